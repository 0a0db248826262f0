algorithm: kmeans
title: {en: One sample at a time, zh: 逐个样本修正}
statement:
  en: Make one pass of K-means, moving a centre as soon as a sample joins it.
  zh: 用 K-均值算法扫描一遍，每归入一个样本就修正中心。
samples: [[1, 1], [7, 5], [3, 1], [5, 7], [2, 4], [9, 6]]
k: 2
centres: [[1, 1], [7, 5]]
mode: online
answer:
  centres: [["2", "2"], ["7", "6"]]
  clusters: [[1, 3, 5], [2, 4, 6]]
  J: "18"
