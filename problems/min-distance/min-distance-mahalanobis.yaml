algorithm: min-distance
title: {en: Correlated features, zh: 特征相关时的马氏距离}
statement:
  en: Classify the pattern by the Mahalanobis distance, and give the linear discriminant.
  zh: 用马氏距离判别该模式的类别，并写出线性判别函数。
means: [[0, 0], [3, 3]]
covariance: [[1.1, 0.3], [0.3, 1.9]]
metric: mahalanobis
points: [[1, 2.2]]
answer:
  squared_distances: [["369/125", "459/125"]]
  decisions: [1]
