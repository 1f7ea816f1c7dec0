version: 1
title: Level 4, no. 4
author: the pegstudio generator
notes: |-
  Grade: hard 12.6. It has one solution, up to reordering and symmetry.
  Made by: pegstudio generate --board english --pegs 12 --difficulty hard --unique --count 4 --seed 4
board: english
start: |
  . . o o o . .
  . . x x x . .
  x x o o o o o
  o o o o x x o
  o x x o x x o
  . . x o o . .
  . . o o o . .
goal:
  pegs: [44]
solutions:
  - title: The generator's
    moves: 15-35-37, 56-36, 37-35, 32-34, 35-33, 23-43, 64-44-42, 63-43, 42-44
