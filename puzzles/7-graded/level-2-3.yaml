version: 1
title: Level 2, no. 3
author: the pegstudio generator
notes: |-
  Grade: easy 6.0. It has one solution, up to reordering and symmetry.
  Made by: pegstudio generate --board english --pegs 8 --difficulty easy --unique --count 4 --seed 2
board: english
start: |
  . . o o o . .
  . . x x o . .
  o o o o o x o
  o o o o x o x
  o o o x o o x
  . . o x o . .
  . . o o o . .
goal:
  pegs: [44]
solutions:
  - title: The generator's
    moves: 36-56, 73-75, 42-44, 75-55, 44-64, 56-54, 64-44
