version: 1
title: Pinwheel
author: traditional
source: Martin Gardner, Scientific American, June 1962
notes: >-
  Open as in the central game, and leave twelve pegs of which none can jump. Gardner's picture
  was not at hand, so this is a reconstruction: the traditional figure of that name. The stored
  solution is the solver's.
board: english
start:
  vacant: [44]
goal: |
  . . o o x . .
  . . o x o . .
  x o x o x o o
  o x o o o x o
  o o x o x o x
  . . o x o . .
  . . x o o . .
