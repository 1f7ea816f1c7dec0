version: 1
title: Level 4, no. 1
author: the pegstudio generator
notes: |-
  Grade: hard 12.6. It has one solution, up to reordering and symmetry.
  Made by: pegstudio generate --board english --pegs 12 --difficulty hard --unique --count 4 --seed 4
board: english
start: |
  . . o o o . .
  . . o x o . .
  x o o x x x o
  x x o o o x o
  o x x o o o o
  . . o x o . .
  . . o x o . .
goal:
  pegs: [44]
solutions:
  - title: The generator's
    moves: 41-43, 33-53, 65-63, 15-13-33, 63-43-23-25, 55-35, 25-45, 46-44
