algorithm: distance
title: {en: Euclidean distances, zh: 欧氏距离}
statement:
  en: Find the matrix of Euclidean distances.
  zh: 求欧氏距离矩阵。
samples: [[0, 0, 1], [2, 1, 3], [-1, 2, 1], [2, 4, -1]]
metric: euclidean
answer:
  matrix: [["0", "3", "sqrt(5)", "2*sqrt(6)"], ["3", "0", "sqrt(14)", "5"], ["sqrt(5)", "sqrt(14)", "0", "sqrt(17)"], ["2*sqrt(6)", "5", "sqrt(17)", "0"]]
