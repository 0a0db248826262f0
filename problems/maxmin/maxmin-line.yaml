algorithm: maxmin
title: {en: Max-min on a line, zh: 一维样本的最大最小距离算法}
statement:
  en: Find the centres and the clusters. One candidate lies exactly at the threshold.
  zh: 求聚类中心并分类。注意有一个样本恰好落在阈值上。
samples: [0, 1, 4, 10, 15, 16]
theta: 1/4
first: 1
answer:
  centres: [1, 6, 4]
  clusters: [[1, 2, 3], [5, 6], [4]]
