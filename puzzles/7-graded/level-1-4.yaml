version: 1
title: Level 1, no. 4
author: the pegstudio generator
notes: |-
  Grade: beginner 3.0. It has one solution, up to reordering and symmetry.
  Made by: pegstudio generate --board english --pegs 6 --difficulty beginner --unique --count 4 --seed 1
board: english
start: |
  . . o o o . .
  . . o x o . .
  o o o o o x o
  o o o o x o o
  o o o o o o o
  . . x x o . .
  . . o o x . .
goal:
  pegs: [44]
solutions:
  - title: The generator's
    moves: 32-52, 51-53-55, 65-45, 46-44
