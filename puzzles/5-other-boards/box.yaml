version: 1
title: Three layers
notes: >-
  Solitaire in three dimensions: pegs also jump from the first layer to the third, and back. The
  last digit of a hole is its layer. The stored solution is the solver's.
board: box-4x3x3
start:
  vacant: [111]
goal:
  survivors: 1
solutions:
  - title: A solution
    author: the pegstudio solver
    moves: >-
      311-111, 313-311, 411-211, 413-411, 111-311, 112-312, 113-313, 411-211, 313-311, 211-411,
      131-111, 123-121, 111-131, 321-121, 223-221, 121-321, 331-311, 131-331, 323-321, 133-131,
      332-132, 333-133, 431-231, 433-431, 131-331, 133-131, 431-231, 131-331, 411-431, 423-421,
      431-231, 421-221, 231-211, 311-111
