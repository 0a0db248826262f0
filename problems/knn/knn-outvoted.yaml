algorithm: knn
title: {en: The nearest is outvoted, zh: 最近邻被多数否决}
statement:
  en: Classify the pattern by its three nearest neighbours. Would the nearest alone agree?
  zh: 用 3-近邻法对该模式分类，并与最近邻法的结果比较。
classes:
  w1: [[1, 1], [2, 4], [4, 3]]
  w2: [[6, 4], [5, 1], [7, 0]]
k: 3
points: [[5, 3]]
answer:
  decisions: [2]
