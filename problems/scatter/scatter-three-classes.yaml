algorithm: scatter
title:
  en: Scatter of three classes
  zh: 三类样本的散布矩阵
statement:
  en: Find the within-class, between-class and total scatter matrices.
  zh: 求类内、类间和总体散布矩阵。
classes:
  w1: [[1, 0], [2, 0], [1, 1]]
  w2: [[-1, 0], [0, 1], [-1, 1]]
  w3: [[-1, -1], [0, -1], [0, -2]]
priors: [1/3, 1/3, 1/3]
answer:
  Sw: [[2/9, -1/27], [-1/27, 2/9]]
  Sb: [[62/81, 13/81], [13/81, 62/81]]
  St: [[80/81, 10/81], [10/81, 80/81]]
