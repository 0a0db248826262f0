algorithm: min-distance
title: {en: A pooled covariance, zh: 合并协方差}
statement:
  en: Estimate one covariance for both classes, and classify by the Mahalanobis distance.
  zh: 估计两类共用的协方差矩阵，再用马氏距离判别。
classes:
  w1: [[0, 0], [2, 1], [1, 2]]
  w2: [[4, 1], [6, 2], [5, 3]]
metric: mahalanobis
divisor: n-1
points: [[3, 3]]
answer:
  squared_distances: [["16/3", "28/3"]]
  decisions: [1]
