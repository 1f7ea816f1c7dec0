version: 1
title: Level 5, no. 2
author: the pegstudio generator
notes: |-
  Grade: expert 22.2. It has one solution, up to reordering and symmetry.
  Made by: pegstudio generate --board english --pegs 14 --difficulty expert --unique --count 4 --seed 5
board: english
start: |
  . . o o o . .
  . . x x o . .
  o o x x o o o
  x o o o o x x
  o o x x o x x
  . . x x x . .
  . . o o o . .
goal:
  pegs: [44]
solutions:
  - title: The generator's
    moves: 73-53, 74-54, 32-34, 42-44-64, 52-54, 64-44-24, 14-34, 46-44-24, 36-34, 24-44
