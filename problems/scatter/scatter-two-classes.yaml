algorithm: scatter
title:
  en: Scatter of two classes
  zh: 两类样本的散布矩阵
statement:
  en: Find the within-class, between-class and total scatter matrices.
  zh: 求类内、类间和总体散布矩阵。
classes:
  w1: [[0, 0], [2, 0], [2, 2], [0, 2]]
  w2: [[4, 3], [6, 5], [5, 3], [5, 5]]
answer:
  Sw: [[3/4, 1/4], [1/4, '1']]
  Sb: [['4', '3'], ['3', 9/4]]
  St: [[19/4, 13/4], [13/4, 13/4]]
