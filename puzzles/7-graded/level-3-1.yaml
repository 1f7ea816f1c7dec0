version: 1
title: Level 3, no. 1
author: the pegstudio generator
notes: |-
  Grade: medium 8.2. It has one solution, up to reordering and symmetry.
  Made by: pegstudio generate --board english --pegs 10 --difficulty medium --unique --count 4 --seed 3
board: english
start: |
  . . o x o . .
  . . o x x . .
  o x o o o o o
  x x x o o x x
  x o o o o o o
  . . o o o . .
  . . o o o . .
goal:
  pegs: [44]
solutions:
  - title: The generator's
    moves: 13-15, 74-54, 24-44, 15-35, 47-45, 44-64, 35-55, 56-54, 64-44
