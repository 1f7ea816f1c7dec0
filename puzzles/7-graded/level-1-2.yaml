version: 1
title: Level 1, no. 2
author: the pegstudio generator
notes: |-
  Grade: beginner 3.0. It has one solution, up to reordering and symmetry.
  Made by: pegstudio generate --board english --pegs 6 --difficulty beginner --unique --count 4 --seed 1
board: english
start: |
  . . o o x . .
  . . x x x . .
  o o o o o o o
  o x o x o o o
  o o o o o o o
  . . o o o . .
  . . o o o . .
goal:
  pegs: [44]
solutions:
  - title: The generator's
    moves: 57-55, 36-56-54-34, 24-44
