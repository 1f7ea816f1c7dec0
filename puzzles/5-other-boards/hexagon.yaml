version: 1
title: The hexagon
notes: >-
  A triangular grid with 37 holes, where a peg can jump six ways. The stored solution is the
  solver's.
board: hexagon-4
start:
  vacant: [c3]
goal:
  survivors: 1
solutions:
  - title: A solution
    author: the pegstudio solver
    moves: >-
      e3-c3, b1-d3, e2-c2, d1-b1, c3-e3, b1-d3, a1-c3, a3-a1, c3-a3, a4-a2, a1-a3, b5-b3,
      c4-a2-a4, d7-b5, a4-c6, d5-b5, d3-d5, b5-d7, e5-c5, e3-e5, f5-d5, c5-e5, d7-d5-f5, g4-e2,
      f5-f3, g6-g4, e6-g6, g7-g5, e7-g7, g4-g6, e2-g4, g7-g5, g4-g6
