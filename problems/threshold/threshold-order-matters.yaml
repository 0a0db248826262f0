algorithm: threshold
title: {en: The order matters, zh: 样本次序的影响}
statement:
  en: Cluster the samples in order. Notice that the second is never moved, though a later centre is nearer to it.
  zh: 按顺序聚类。注意第二个样本虽然离后来的中心更近，却不再改动。
samples: [1, 5, 6, 4, 12, 10]
threshold: 4
centre: fixed
answer:
  clusters: [[1, 2], [3, 4], [5, 6]]
