algorithm: kmeans
origin: notes
title: {en: K-means on twenty points, zh: 二十个样本的 K-均值算法}
statement:
  en: Find two clusters by K-means, starting from the first two samples.
  zh: 取前两个样本作为初始中心，用 K-均值算法分成两类。
samples: [[0, 0], [1, 0], [0, 1], [1, 1], [2, 1], [1, 2], [2, 2], [3, 2], [6, 6], [7, 6], [8, 6], [6, 7], [7, 7], [8, 7], [9, 7], [7, 8], [8, 8], [9, 8], [8, 9], [9, 9]]
k: 2
centres: [[0, 0], [1, 0]]
answer:
  centres: [["5/4", "9/8"], ["23/3", "22/3"]]
  clusters: [[1, 2, 3, 4, 5, 6, 7, 8], [9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20]]
  J: "905/24"
