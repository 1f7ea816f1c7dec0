version: 1
title: Carlson's square
author: Noble Carlson
source: Martin Gardner, Scientific American, June 1962
notes: >-
  Noble Carlson's 6×6 board, with the holes numbered in reading order. By the classes, a game
  from corner 1 can only end on 1, 4, 19 or 22. Carlson reached 22 in 29 moves; his list was not
  at hand. The stored solution is the solver's.
board: square-6
notation: serial
start:
  vacant: [1]
goal:
  pegs: [22]
solutions:
  - title: To 22
    author: the pegstudio solver
    moves: >-
      13-1, 25-13, 27-25, 31-19-7, 14-26, 15-27-25, 33-31-19, 1-13, 19-7, 3-15, 7-9, 5-3, 2-4,
      15-3-5, 16-4, 12-10, 4-16, 6-4, 22-10, 4-16, 34-22, 36-34, 16-28, 34-22, 30-28-16,
      24-22-10, 18-16, 10-22
