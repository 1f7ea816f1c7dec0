version: 1
title: Compass
board:
  holes:
    "n": [0, 1]
    e: [1, 0]
    s: [0, -1]
    w: [-1, 0]
    "007": [0, 0.25]
  lines:
    - ["n", "007", s]
  loops:
    - ["n", e, s, w]
start:
  vacant: any
goal:
  survivors: 2
solutions:
  - moves: n-s/e-n/007
