version: 1
title: Across and up
board:
  shape: |
    o o o .
    o o o .
    o o o .

    . . . .
    . . . .
    . . o .

    . . . .
    . . . .
    . . o .
  diagonals: true
  layers: 3
start: |
  x o o .
  o x o .
  x o o .

  . . . .
  . . . .
  . . x .

  . . . .
  . . . .
  . . o .
goal: |
  o o o .
  o o o .
  x o o .

  . . . .
  . . . .
  . . o .

  . . . .
  . . . .
  . . x .
rules:
  dead: 312
solutions:
  - moves: "131-311-313"
