version: 1
title: The quickest stalemate
source: Martin Gardner, Scientific American, June 1962
notes: >-
  Lose as fast as you can: open in the centre, and leave no jump after only six moves. The
  record is in print. The stored solution is the solver's.
board: english
start:
  vacant: [44]
goal:
  stalemate: true
rules:
  max_moves: 6
solutions:
  - title: Six moves
    author: the pegstudio solver
    moves: 46-44, 43-45, 41-43, 24-44, 54-34, 74-54
