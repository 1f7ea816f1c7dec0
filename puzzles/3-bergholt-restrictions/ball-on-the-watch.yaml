version: 1
title: The ball on the watch
author: Ernest Bergholt
source: The Game of Solitaire, 1920, by way of Martin Gardner
notes: >-
  The peg on 36 stands by for the whole game, and then makes the last move. With only 17 moves
  allowed, none can be wasted. The first stored solution is Bergholt's, and the second the
  solver's.
board: english
start:
  vacant: [44]
goal:
  pegs: [14]
rules:
  watch: 36
  max_moves: 17
solutions:
  - title: Bergholt's 17 moves
    author: Ernest Bergholt
    moves: >-
      46-44, 65-45, 57-55, 54-56, 52-54, 73-53, 43-63, 75-73-53, 35-55, 15-35,
      23-43-63-65-45-25, 37-57-55-53, 31-33, 34-32, 51-31-33, 13-15-35, 36-34-32-52-54-34-14
  - title: Another 17 moves
    author: the pegstudio solver
    moves: >-
      46-44, 65-45, 57-55, 54-56, 52-54, 73-53, 43-63, 75-73-53, 35-55, 15-35,
      23-43-63-65-45-25, 37-57-55-53, 13-15-35, 31-33, 34-32, 51-31-33, 36-34-54-52-32-34-14
