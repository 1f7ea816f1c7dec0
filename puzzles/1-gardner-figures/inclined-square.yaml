version: 1
title: Inclined square
author: traditional
source: Martin Gardner, Scientific American, June 1962
notes: >-
  Twenty-four pegs round an empty centre. Long chains clear them in eight moves. Gardner's
  picture was not at hand, so this is a reconstruction: the traditional figure of that name. The
  stored solution is the solver's.
board: english
start: |
  . . o x o . .
  . . x x x . .
  o x x x x x o
  x x x o x x x
  o x x x x x o
  . . x x x . .
  . . o x o . .
goal:
  pegs: [44]
