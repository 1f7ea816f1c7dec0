version: 1
title: One hole off
source: Martin Gardner, Scientific American, June 1962
notes: >-
  The central game cannot end next to the centre. The start is in one class, a lone peg on 45 is
  in another, and no jump changes a class.
board: english
start:
  vacant: [44]
goal:
  pegs: [45]
