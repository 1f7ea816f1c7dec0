version: 1
title: Level 4, no. 2
author: the pegstudio generator
notes: |-
  Grade: hard 12.5. It has one solution, up to reordering and symmetry.
  Made by: pegstudio generate --board english --pegs 12 --difficulty hard --unique --count 4 --seed 4
board: english
start: |
  . . o o o . .
  . . o o o . .
  o o o o x o x
  x o x x x x x
  o o o x o o o
  . . x x o . .
  . . x o o . .
goal:
  pegs: [44]
solutions:
  - title: The generator's
    moves: 31-33, 44-24, 14-34, 75-73, 34-32-52, 55-53, 43-63, 73-53, 52-54, 64-44
