version: 1
title: Wiegleb's central game
author: traditional
notes: >-
  The English cross with longer arms: 45 holes, from the centre to the centre. The stored
  solution is the solver's.
board: wiegleb
start:
  vacant: [55]
goal:
  pegs: [55]
solutions:
  - title: A solution
    author: the pegstudio solver
    moves: >-
      75-55, 63-65, 61-63, 41-61, 84-64-62, 61-63, 42-62-64, 95-75, 76-74, 96-76, 55-75, 53-55,
      64-84, 94-74, 66-86, 74-76, 86-66, 34-54, 14-34, 46-44, 43-45, 26-46, 34-36, 46-26, 66-46,
      54-56, 15-35-55, 16-36, 68-66, 47-67, 66-68, 55-57, 49-47, 46-48, 69-67-47, 48-46, 36-56,
      59-57-55
