version: 1
title: Level 2, no. 4
author: the pegstudio generator
notes: |-
  Grade: easy 6.4. It has one solution, up to reordering and symmetry.
  Made by: pegstudio generate --board english --pegs 8 --difficulty easy --unique --count 4 --seed 2
board: english
start: |
  . . o x o . .
  . . o o o . .
  o o o x o x x
  o o o x o x o
  o o o o x o o
  . . o x o . .
  . . o o o . .
goal:
  pegs: [44]
solutions:
  - title: The generator's
    moves: 75-55, 44-46, 47-45-65-63-43, 42-44
