algorithm: divisive
title: {en: One split in the plane, zh: 平面样本一分为二}
statement:
  en: Split the samples into two clusters, moving one sample at a time.
  zh: 每次移动一个样本，把样本分成两类。
samples: [[0, 0], [2, 0], [1, 3], [7, 5], [9, 7]]
clusters: 2
answer:
  clusters: [[1, 2, 3], [4, 5]]
