algorithm: matrix
title:
  en: A singular matrix with a repeated eigenvalue
  zh: 有重特征值的奇异矩阵
statement:
  en: Find the rank, trace and determinant, the inverse if there is one, and the eigenvalues and eigenvectors.
  zh: 求矩阵的秩、迹、行列式、逆矩阵（若存在）以及特征值和特征向量。
matrix: [[2, -1, -1], [-1, 2, -1], [-1, -1, 2]]
answer:
  rank: 2
  trace: '6'
  determinant: '0'
  eigenvalues: ['3', '3', '0']
