version: 1
title: An eight-ball sweep
source: Martin Gardner, Scientific American, June 1962
notes: >-
  Bergholt gave many games that end by taking eight pegs in one move. His were not at hand, so
  this one is set in their manner. The stored solution is the solver's.
board: english
start:
  vacant: [37]
goal:
  survivors: 1
rules:
  sweep: 8
solutions:
  - title: A sweep of eight
    author: the pegstudio solver
    moves: >-
      35-37, 15-35, 45-25, 65-45, 57-55, 37-57, 54-56, 57-55, 45-65, 33-35, 25-45, 14-34, 31-33,
      34-32, 13-33, 75-55, 52-54, 33-53, 51-31, 55-35, 53-55, 31-33, 73-53,
      74-54-56-36-34-54-52-32-34
