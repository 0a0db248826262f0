algorithm: hierarchical
title: {en: Centroid linkage, zh: 重心法}
statement:
  en: Merge the samples by centroid linkage until two clusters are left.
  zh: 按重心法合并样本，直到剩下两类。
samples: [[0, 0], [2, 0], [1, 3], [7, 1], [7, 5]]
linkage: centroid
clusters: 2
answer:
  heights: ["2", "3", "4"]
  clusters: [[1, 2, 3], [4, 5]]
