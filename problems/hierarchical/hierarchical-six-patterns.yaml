algorithm: hierarchical
origin: notes
title: {en: Single linkage on six patterns, zh: 六个五维样本的最短距离法}
statement:
  en: Merge the samples by single linkage until three clusters are left.
  zh: 按最短距离法合并样本，直到剩下三类。
samples: [[0, 3, 1, 2, 0], [1, 3, 0, 1, 0], [3, 3, 0, 0, 1], [1, 1, 0, 2, 0], [3, 2, 1, 2, 1], [4, 1, 1, 1, 0]]
linkage: single
clusters: 3
answer:
  heights: ["sqrt(3)", "2", "sqrt(5)"]
  clusters: [[1, 2, 4], [3], [5, 6]]
