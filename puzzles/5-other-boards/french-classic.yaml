version: 1
title: The French board
author: traditional
notes: >-
  Four more holes than the English board, and the central game is gone. Start at the edge
  instead, and end across the board. The stored solution is the solver's.
board: french
start:
  vacant: [37]
goal:
  pegs: [51]
solutions:
  - title: A solution
    author: the pegstudio solver
    moves: >-
      57-37, 45-47, 66-46, 47-45, 26-46, 34-36, 15-35, 36-34, 45-47, 37-57, 54-56, 57-55, 13-15,
      34-54, 23-25, 15-35, 65-45-25, 43-23, 22-24, 25-23, 31-33, 23-43, 63-65, 75-55, 43-63,
      62-64, 55-53, 74-54, 41-43-63, 51-53, 54-52, 73-53-51
