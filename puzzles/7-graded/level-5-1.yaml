version: 1
title: Level 5, no. 1
author: the pegstudio generator
notes: |-
  Grade: expert 15.5. It has one solution, up to reordering and symmetry.
  Made by: pegstudio generate --board english --pegs 14 --difficulty expert --unique --count 4 --seed 5
board: english
start: |
  . . o o o . .
  . . x o o . .
  o x x o x x x
  o o o x o x x
  o o o x x x o
  . . o o x . .
  . . o x o . .
goal:
  pegs: [44]
solutions:
  - title: The generator's
    moves: 52-54, 75-73-53, 44-42, 41-43, 53-33, 36-34, 33-35, 25-45, 64-44-46, 65-45, 46-44
