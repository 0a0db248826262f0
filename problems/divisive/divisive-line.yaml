algorithm: divisive
title: {en: One split on a line, zh: 一维样本一分为二}
statement:
  en: Split the samples into two clusters, moving one sample at a time.
  zh: 每次移动一个样本，把样本分成两类。
samples: [1, 3, 4, 10, 12]
clusters: 2
answer:
  clusters: [[1, 2, 3], [4, 5]]
