algorithm: distance
title: {en: City-block distances, zh: 街坊距离}
statement:
  en: Find the matrix of city-block distances.
  zh: 求街坊距离矩阵。
samples: [[1, 2], [4, -2], [0, 5], [-3, 1], [2, 2]]
metric: manhattan
answer:
  matrix: [["0", "7", "4", "5", "1"], ["7", "0", "11", "10", "6"], ["4", "11", "0", "7", "5"], ["5", "10", "7", "0", "6"], ["1", "6", "5", "6", "0"]]
