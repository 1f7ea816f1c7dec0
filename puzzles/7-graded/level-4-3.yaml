version: 1
title: Level 4, no. 3
author: the pegstudio generator
notes: |-
  Grade: hard 10.1. It has one solution, up to reordering and symmetry.
  Made by: pegstudio generate --board english --pegs 12 --difficulty hard --unique --count 4 --seed 4
board: english
start: |
  . . o x o . .
  . . x x x . .
  o o o x o o o
  o x x o x x o
  o o x o o x o
  . . o x o . .
  . . o o o . .
goal:
  pegs: [44]
solutions:
  - title: The generator's
    moves: 33-35-37-57-55, 46-44, 63-65-45, 54-34, 24-44, 45-43, 42-44
