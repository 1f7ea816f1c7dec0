version: 1
title: The triangle, as you like
author: traditional
notes: >-
  On the 15-hole triangle every vacancy works, but only those in the middle of a side allow nine
  moves. The stored solution is the solver's.
board: triangle-5
start:
  vacant: any
goal:
  survivors: 1
solutions:
  - title: Fewest moves
    author: the pegstudio solver
    moves: a5-c5, d5-b5, a3-a5-c5-a3, d4-b4, b2-d4, a2-a4, e5-c3-a3, a4-a2, a1-a3-c5
