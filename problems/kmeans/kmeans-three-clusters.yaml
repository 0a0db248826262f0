algorithm: kmeans
title: {en: Three clusters in the plane, zh: 平面上的三类}
statement:
  en: Find three clusters by K-means from the given centres.
  zh: 从给定的初始中心出发，用 K-均值算法分成三类。
samples: [[0, 0], [2, 0], [1, 3], [7, 1], [9, 1], [4, 8], [6, 8]]
k: 3
centres: [[0, 0], [2, 0], [4, 8]]
answer:
  centres: [["1", "1"], ["8", "1"], ["5", "8"]]
  clusters: [[1, 2, 3], [4, 5], [6, 7]]
  J: "12"
