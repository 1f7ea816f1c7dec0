version: 1
title: Square
author: traditional
source: Martin Gardner, Scientific American, June 1962
notes: >-
  Open as in the central game, and leave eight pegs in a square round the empty centre.
  Gardner's picture was not at hand, so this is a reconstruction: the traditional figure of that
  name. The stored solution is the solver's.
board: english
start:
  vacant: [44]
goal: |
  . . o o o . .
  . . o o o . .
  o o x x x o o
  o o x o x o o
  o o x x x o o
  . . o o o . .
  . . o o o . .
