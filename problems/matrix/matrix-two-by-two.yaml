algorithm: matrix
title:
  en: A matrix of order two
  zh: 二阶矩阵
statement:
  en: Find the rank, trace and determinant, the inverse if there is one, and the eigenvalues and eigenvectors.
  zh: 求矩阵的秩、迹、行列式、逆矩阵（若存在）以及特征值和特征向量。
matrix: [[4, 1], [2, 3]]
answer:
  rank: 2
  trace: '7'
  determinant: '10'
  inverse: [[3/10, -1/10], [-1/5, 2/5]]
  eigenvalues: ['5', '2']
