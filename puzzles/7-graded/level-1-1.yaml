version: 1
title: Level 1, no. 1
author: the pegstudio generator
notes: |-
  Grade: beginner 3.8. It has one solution, up to reordering and symmetry.
  Made by: pegstudio generate --board english --pegs 6 --difficulty beginner --unique --count 4 --seed 1
board: english
start: |
  . . x o o . .
  . . x x x . .
  o o o o o o o
  o o x x o o o
  o o o o o o o
  . . o o o . .
  . . o o o . .
goal:
  pegs: [44]
solutions:
  - title: The generator's
    moves: 44-24, 37-35, 56-36-34, 24-44
