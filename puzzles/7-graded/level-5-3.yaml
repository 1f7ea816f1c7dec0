version: 1
title: Level 5, no. 3
author: the pegstudio generator
notes: |-
  Grade: expert 20.7. It has one solution, up to reordering and symmetry.
  Made by: pegstudio generate --board english --pegs 14 --difficulty expert --unique --count 4 --seed 5
board: english
start: |
  . . o x o . .
  . . o o x . .
  o x x o x x o
  o x x x o o o
  o x x x o x x
  . . o o o . .
  . . o o o . .
goal:
  pegs: [44]
solutions:
  - title: The generator's
    moves: 44-42, 23-43, 73-53, 56-54, 53-55, 65-45, 42-44-46, 47-45, 24-44-46, 25-45, 46-44
