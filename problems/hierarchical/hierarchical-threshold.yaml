algorithm: hierarchical
title: {en: Average linkage with a threshold, zh: 带阈值的平均距离法}
statement:
  en: Merge the samples by their mean distance, for as long as it is within the threshold.
  zh: 按平均距离合并样本，直到类间距离超过阈值。
samples: [1, 2, 5, 11, 13, 20]
linkage: average-mean
threshold: 5
answer:
  heights: ["1", "2", "7/2"]
  clusters: [[1, 2, 3], [4, 5], [6]]
