version: 1
title: Out of reach
notes: >-
  The classes agree, so flips lead from the start to the goal, and still no game does. The proof
  is a pagoda: weights on the holes under which no jump gains, and the start is lighter than the
  goal.
board: english
start: |
  . . o o o . .
  . . o o o . .
  o o o o x o o
  x x o o o o o
  o x x x x o o
  . . o o o . .
  . . o o o . .
goal:
  pegs: [44]
