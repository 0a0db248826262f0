algorithm: knn
title: {en: Nearest by angle, zh: 按夹角取最近邻}
statement:
  en: Give the pattern the class of the sample with the largest cosine to it.
  zh: 把该模式判为与它夹角余弦最大的样本所属的类。
classes:
  w1: [[4, 0], [3, 1]]
  w2: [[6, 8], [0, 2]]
k: 1
metric: cosine
points: [[2, 2]]
answer:
  decisions: [2]
