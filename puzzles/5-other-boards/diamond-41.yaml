version: 1
title: The diamond
author: traditional
notes: >-
  Of the 17 problems that the classes allow on this board, solutions are known for just four.
  This is one of them, and it is hard. The stored solution is the solver's.
board: diamond-41
start:
  vacant: [24]
goal:
  pegs: [26]
solutions:
  - title: A solution
    author: the pegstudio solver
    moves: >-
      26-24, 45-25, 65-45, 37-35, 56-36, 67-65, 47-67, 59-57, 67-47, 48-46, 86-66, 65-67, 36-56,
      68-66, 85-65, 56-76, 73-75, 65-85, 54-74, 84-64, 95-75, 63-65-85, 77-75, 85-65, 43-63,
      62-64, 65-63, 51-53, 45-43, 42-44, 63-43, 25-45, 33-35, 45-25, 43-45, 15-35, 45-25, 24-26
