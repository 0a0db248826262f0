algorithm: scatter
title:
  en: Scatter with unequal priors
  zh: 先验概率不等时的散布矩阵
statement:
  en: Find the within-class, between-class and total scatter matrices.
  zh: 求类内、类间和总体散布矩阵。
classes:
  w1: [[0, 0], [2, 4]]
  w2: [[4, 7], [6, 5]]
priors: [1/4, 3/4]
answer:
  Sw: [['1', -1/4], [-1/4, 7/4]]
  Sb: [['3', '3'], ['3', '3']]
  St: [['4', 11/4], [11/4, 19/4]]
