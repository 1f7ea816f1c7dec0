version: 1
title: The 9×9 central game
author: traditional
notes: >-
  Eighty pegs, from the centre to the centre. A solution of 34 moves is in print, and this one
  is longer. The stored solution is the solver's.
board: square-9
start:
  vacant: [55]
goal:
  pegs: [55]
solutions:
  - title: A solution
    author: the pegstudio solver
    moves: >-
      75-55, 77-75, 97-77, 99-97, 89-87, 85-65, 87-85, 95-75, 97-95, 74-76, 94-74, 77-75, 79-77,
      92-94, 95-93, 74-76, 77-75, 72-74, 93-73, 81-83, 61-81, 91-71, 41-61, 71-51, 21-41-61,
      73-93, 75-73, 63-83, 61-63, 93-73, 53-51, 73-53, 54-52, 51-53, 32-52-54, 12-32, 14-12,
      11-13, 16-14, 13-15, 24-22-42, 18-16, 34-32-52, 44-42-62, 15-17, 65-63, 62-64, 67-65,
      64-66, 69-67, 38-18-16, 37-17, 16-18, 19-17, 25-27, 17-37, 36-38, 67-65, 39-37, 59-39,
      58-38, 29-49, 37-39-59, 56-58, 59-57, 54-56, 35-55, 65-45, 57-37, 45-47, 37-57-55
