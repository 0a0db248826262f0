algorithm: threshold
title: {en: Fixed centres, zh: 中心固定的简单聚类}
statement:
  en: Take the samples in order, and cluster them with the given threshold.
  zh: 按顺序处理样本，用给定的阈值聚类。
samples: [[1, 1], [2, 3], [7, 2], [0, 2], [6, 7], [8, 4], [5, 8]]
threshold: 3
centre: fixed
answer:
  clusters: [[1, 2, 4], [3, 6], [5, 7]]
