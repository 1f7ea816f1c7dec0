version: 1
title: Three by three
source: Martin Gardner, Scientific American, June 1962
notes: >-
  The classes allow this, as on every square whose side is a multiple of three. Yet there is no
  solution: agreeing classes are needed for one, but never promise one.
board: square-3
notation: serial
start:
  vacant: [1]
goal:
  survivors: 1
