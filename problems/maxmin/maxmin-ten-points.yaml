algorithm: maxmin
origin: notes
title: {en: Max-min on ten points, zh: 十个样本的最大最小距离算法}
statement:
  en: Starting from the first sample, find the centres and the clusters by the max-min distance method.
  zh: 从第一个样本开始，用最大最小距离算法求聚类中心并分类。
samples: [[0, 0], [3, 8], [2, 2], [1, 1], [5, 3], [4, 8], [6, 3], [5, 4], [6, 4], [7, 5]]
theta: 1/2
first: 1
answer:
  centres: [1, 6, 7]
  clusters: [[1, 3, 4], [2, 6], [5, 7, 8, 9, 10]]
