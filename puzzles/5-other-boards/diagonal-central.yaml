version: 1
title: The central game with diagonals
author: traditional
notes: >-
  The English board, with jumps along the diagonals as well. De Bruijn's A and B no longer hold.
  The stored solution is the solver's.
board:
  shape: |
    . . o o o . .
    . . o o o . .
    o o o o o o o
    o o o o o o o
    o o o o o o o
    . . o o o . .
    . . o o o . .
  diagonals: true
start:
  vacant: [44]
goal:
  pegs: [44]
solutions:
  - title: A solution
    author: the pegstudio solver
    moves: >-
      42-44, 63-43, 41-63, 74-52, 51-53, 43-63, 73-53, 23-43, 31-33, 43-63, 75-53, 63-43-23,
      13-33, 65-43-23, 15-13-33, 56-54, 33-55, 54-56, 24-44, 56-34, 25-45, 37-35, 34-36, 57-35,
      44-46, 47-25-45, 46-44
