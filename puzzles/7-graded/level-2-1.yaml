version: 1
title: Level 2, no. 1
author: the pegstudio generator
notes: |-
  Grade: easy 4.0. It has one solution, up to reordering and symmetry.
  Made by: pegstudio generate --board english --pegs 8 --difficulty easy --unique --count 4 --seed 2
board: english
start: |
  . . o o o . .
  . . o x o . .
  x x o o x o o
  o o o o o x o
  o o x o o o o
  . . o x x . .
  . . o o o . .
goal:
  pegs: [44]
solutions:
  - title: The generator's
    moves: 52-32-34, 15-35, 34-36-56-54, 64-44
