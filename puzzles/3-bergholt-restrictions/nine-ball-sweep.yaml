version: 1
title: The nine-ball sweep
author: Ernest Bergholt
source: The Game of Solitaire, 1920, by way of Martin Gardner
notes: >-
  Bergholt's boast: from a vacancy on 37, end with one move that takes nine pegs. Ten cannot be
  done. The stored solution is the solver's.
board: english
start:
  vacant: [37]
goal:
  survivors: 1
rules:
  sweep: 9
solutions:
  - title: A sweep of nine
    author: the pegstudio solver
    moves: >-
      57-37, 45-47, 25-45, 23-25, 43-23, 63-43, 51-53, 13-33, 43-23, 41-43, 31-33, 43-63, 37-35,
      34-36, 54-34, 56-54, 75-55, 63-65, 54-56, 15-35, 45-25, 34-32,
      73-75-55-57-37-35-15-13-33-31
