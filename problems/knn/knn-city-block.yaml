algorithm: knn
title: {en: Three classes by city blocks, zh: 街坊距离下的三类问题}
statement:
  en: Classify both patterns by their three nearest neighbours, with the city-block distance.
  zh: 采用街坊距离，用 3-近邻法对两个模式分类。
classes:
  w1: [[0, 0], [1, 3]]
  w2: [[5, 1], [7, 2]]
  w3: [[3, 7], [6, 6]]
k: 3
metric: manhattan
points: [[1, 1], [5, 5]]
answer:
  decisions: [1, 3]
