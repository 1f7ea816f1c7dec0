version: 1
title: Level 1, no. 3
author: the pegstudio generator
notes: |-
  Grade: beginner 3.0. It has one solution, up to reordering and symmetry.
  Made by: pegstudio generate --board english --pegs 6 --difficulty beginner --unique --count 4 --seed 1
board: english
start: |
  . . x x o . .
  . . o o x . .
  o o o o o o o
  o o o o x o o
  o o o o o x o
  . . o x o . .
  . . o o o . .
goal:
  pegs: [44]
solutions:
  - title: The generator's
    moves: 37-57-55-53, 63-43, 42-44
