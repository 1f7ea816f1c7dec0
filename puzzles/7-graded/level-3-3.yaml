version: 1
title: Level 3, no. 3
author: the pegstudio generator
notes: |-
  Grade: medium 7.8. It has one solution, up to reordering and symmetry.
  Made by: pegstudio generate --board english --pegs 10 --difficulty medium --unique --count 4 --seed 3
board: english
start: |
  . . o o o . .
  . . o x o . .
  o o o o o o o
  o o x x x o o
  x x o x o x x
  . . o x o . .
  . . o o o . .
goal:
  pegs: [44]
solutions:
  - title: The generator's
    moves: 44-64, 13-33, 34-32-52, 73-53, 52-54, 64-44, 43-45, 46-44
