version: 1
title: The dead ball
source: Martin Gardner, Scientific American, June 1962
notes: >-
  The centre peg plays dead: it never moves, and it is the last to be taken. Bergholt set
  problems of this kind; this one is in his manner. The stored solution is the solver's.
board: english
start:
  vacant: [34]
goal:
  pegs: [34]
rules:
  dead: 44
solutions:
  - title: The centre goes last
    author: the pegstudio solver
    moves: >-
      36-34, 15-35, 34-36, 14-34, 33-35, 45-25, 13-33, 37-35, 25-45, 43-23, 31-33, 23-43, 57-37,
      45-47, 37-57, 65-45, 57-55, 45-65, 51-31, 43-41, 31-51, 63-43, 51-53, 65-63, 54-52, 73-53,
      75-73, 43-63, 73-53, 52-54-34
