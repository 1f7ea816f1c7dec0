version: 1
title: Level 5, no. 4
author: the pegstudio generator
notes: |-
  Grade: expert 16.4. It has one solution, up to reordering and symmetry.
  Made by: pegstudio generate --board english --pegs 14 --difficulty expert --unique --count 4 --seed 5
board: english
start: |
  . . o o o . .
  . . x x o . .
  o o x x o x x
  o o o o o o o
  o x x o x o x
  . . x x x . .
  . . o x o . .
goal:
  pegs: [44]
solutions:
  - title: The generator's
    moves: 41-43-63, 73-53, 75-55, 52-54, 55-53, 23-43, 53-33, 32-34, 46-44-24, 36-34, 24-44
