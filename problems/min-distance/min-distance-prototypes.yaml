algorithm: min-distance
title: {en: A piecewise linear classifier, zh: 分段线性分类器}
statement:
  en: Classify each pattern by its nearest prototype.
  zh: 按最近的代表点判别各模式的类别。
prototypes:
  w1: [[0, 0], [6, 6]]
  w2: [[5, 0], [0, 5]]
points: [[2, 1], [5, 2]]
answer:
  squared_distances: [["5", "10"], ["17", "4"]]
  decisions: [1, 2]
