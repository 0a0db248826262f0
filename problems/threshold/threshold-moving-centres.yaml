algorithm: threshold
title: {en: Moving centres, zh: 随时修正中心的简单聚类}
statement:
  en: Cluster the samples in order, moving each centre to its cluster's mean as samples join.
  zh: 按顺序聚类，每归入一个样本就把中心改为该类的均值。
samples: [[0, 0], [2, 0], [4, 0], [8, 5], [6, 7], [2, 4]]
threshold: 3
centre: mean
answer:
  clusters: [[1, 2, 3], [4, 5], [6]]
