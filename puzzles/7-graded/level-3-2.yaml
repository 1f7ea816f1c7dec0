version: 1
title: Level 3, no. 2
author: the pegstudio generator
notes: |-
  Grade: medium 8.8. It has one solution, up to reordering and symmetry.
  Made by: pegstudio generate --board english --pegs 10 --difficulty medium --unique --count 4 --seed 3
board: english
start: |
  . . o o o . .
  . . o o x . .
  o x o o x o o
  o x o o o x o
  x x o o o x o
  . . o o x . .
  . . o o x . .
goal:
  pegs: [44]
solutions:
  - title: The generator's
    moves: 56-54, 64-44, 13-33, 25-23, 51-53, 23-43, 44-42, 63-43, 42-44
