version: 1
title: "Seventeen: a ball on the watch"
author: Ernest Bergholt
source: The Game of Solitaire, 1920
notes: |
  The peg on c2 waits.

  Then it sweeps six — the last on b4.
board: english
notation: letters
start: |
  . . x x x . .
  . . x x x . .
  x x x x x x x
  x x x o x x x
  x x x x x x x
  . . x x x . .
  . . x x x . .
goal:
  pegs: [a4]
rules:
  watch: c2
  sweep: 6
  max_moves: 17
solutions:
  - title: "1920"
    author: Ernest Bergholt
    moves: |
      d2-d4, f3-d3 {d5-d3}, e1-e3, e4-e2, e6-e4, g5-e5, d5-f5, g3-g5-e5, c3-e3, a3-c3,
      b5-d5-f5-f3-d3-b3, c1-e1-e3-e5, c7-c5, c4-c6, e7-c7-c5, a5-a3-c3,
      c2-c4-c6-e6-e4-c4-a4
