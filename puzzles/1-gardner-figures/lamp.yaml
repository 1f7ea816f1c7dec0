version: 1
title: Lamp
author: traditional
source: Martin Gardner, Scientific American, June 1962
notes: >-
  Seventeen pegs: a shade, a stem and a foot. It can be done in nine moves. Gardner's picture
  was not at hand, so this is a reconstruction: the traditional figure of that name. The stored
  solution is the solver's.
board: english
start: |
  . . o x o . .
  . . x x x . .
  o x x x x x o
  o o o x o o o
  o o o x o o o
  . . x x x . .
  . . x x x . .
goal:
  pegs: [44]
