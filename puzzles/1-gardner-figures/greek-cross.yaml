version: 1
title: Greek cross
author: traditional
source: Martin Gardner, Scientific American, June 1962
notes: >-
  Nine pegs with four equal arms. It can be done in six moves. Gardner's picture was not at
  hand, so this is a reconstruction: the traditional figure of that name. The stored solution is
  the solver's.
board: english
start: |
  . . o o o . .
  . . o x o . .
  o o o x o o o
  o x x x x x o
  o o o x o o o
  . . o x o . .
  . . o o o . .
goal:
  pegs: [44]
