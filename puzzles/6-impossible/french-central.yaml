version: 1
title: The French central game
author: traditional
notes: >-
  The French board with its centre empty is in the class of the empty board, so no game from it
  ends with one peg, wherever that may stand.
board: french
start:
  vacant: [44]
goal:
  survivors: 1
