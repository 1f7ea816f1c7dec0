version: 1
title: Two vacancies
source: Martin Gardner, Scientific American, June 1962
notes: >-
  With 37 and 46 empty, the start is in a class that has no lone peg at all. Flips reduce it to
  two diagonal neighbours.
board: english
start:
  vacant: [37, 46]
goal:
  survivors: 1
