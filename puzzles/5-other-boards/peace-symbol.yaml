version: 1
title: The peace symbol
source: Peace Symbol Peg Solitaire, author unknown
notes: >-
  Ten holes, and jumps may follow the ring. Choose the vacancy with care, for two of the ten
  cannot win. The original picture was not at hand, so the board is a reconstruction from the
  jumps that its author allows and forbids. The stored solution is the solver's.
board: peace
start:
  vacant: any
goal:
  survivors: 1
solutions:
  - title: Fewest moves
    author: the pegstudio solver
    moves: 10-8, 7-9, 6-10-8, 1-7-9-1-5
