algorithm: kmeans
title: {en: K-means on a line, zh: 一维样本的 K-均值算法}
statement:
  en: Find two clusters by K-means from the given centres.
  zh: 从给定的初始中心出发，用 K-均值算法分成两类。
samples: [1, 3, 4, 9, 11, 14]
k: 2
centres: [1, 4]
answer:
  centres: [["8/3"], ["34/3"]]
  clusters: [[1, 2, 3], [4, 5, 6]]
  J: "52/3"
