algorithm: kl
title:
  en: The direction of least scatter within the classes
  zh: 类内散布最小的方向
statement:
  en: Use the within-class scatter matrix to find the axis along which the classes are tightest, and project on
    it.
  zh: 用类内散布矩阵求类内最紧凑的方向，并把样本投影到该方向上。
classes:
  w1: [[0, 2], [2, 3], [4, 7]]
  w2: [[3, 0], [7, 2], [5, 1]]
matrix: within
keep: smallest
answer:
  matrix: [[8/3, 7/3], [7/3, 8/3]]
  eigenvalues: ['5', 1/3]
