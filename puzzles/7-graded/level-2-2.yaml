version: 1
title: Level 2, no. 2
author: the pegstudio generator
notes: |-
  Grade: easy 5.0. It has one solution, up to reordering and symmetry.
  Made by: pegstudio generate --board english --pegs 8 --difficulty easy --unique --count 4 --seed 2
board: english
start: |
  . . o o o . .
  . . o x x . .
  x x o o o o o
  o o o x o o o
  x x o o o o o
  . . x o o . .
  . . o o o . .
goal:
  pegs: [44]
solutions:
  - title: The generator's
    moves: 56-36, 13-33, 32-34, 44-24, 15-35, 36-34, 24-44
