algorithm: matrix
title:
  en: A symmetric matrix of order three
  zh: 三阶对称矩阵
statement:
  en: Find the rank, trace and determinant, the inverse if there is one, and the eigenvalues and eigenvectors.
  zh: 求矩阵的秩、迹、行列式、逆矩阵（若存在）以及特征值和特征向量。
matrix: [[2, -1, 0], [-1, 2, -1], [0, -1, 2]]
answer:
  rank: 3
  trace: '6'
  determinant: '4'
  inverse: [[3/4, 1/2, 1/4], [1/2, '1', 1/2], [1/4, 1/2, 3/4]]
  eigenvalues: [sqrt(2) + 2, '2', 2 - sqrt(2)]
