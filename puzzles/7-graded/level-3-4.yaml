version: 1
title: Level 3, no. 4
author: the pegstudio generator
notes: |-
  Grade: medium 8.5. It has one solution, up to reordering and symmetry.
  Made by: pegstudio generate --board english --pegs 10 --difficulty medium --unique --count 4 --seed 3
board: english
start: |
  . . o o o . .
  . . o o x . .
  o x x o o o o
  x x o o o x o
  o o o o o x x
  . . o x o . .
  . . o x o . .
goal:
  pegs: [44]
solutions:
  - title: The generator's
    moves: 41-43, 73-53-33, 14-34, 25-45, 33-35-55, 56-54, 64-44
