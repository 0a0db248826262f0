algorithm: maxmin
title: {en: Max-min from an inner sample, zh: 从中间的样本开始}
statement:
  en: Take the third sample as the first centre, and cluster by the max-min distance method.
  zh: 取第三个样本作为第一个中心，用最大最小距离算法聚类。
samples: [[0, 1], [1, 0], [4, 4], [5, 3], [9, 8], [8, 9], [9, 0]]
theta: 1/2
first: 3
answer:
  centres: [3, 5, 7, 1]
  clusters: [[3, 4], [5, 6], [7], [1, 2]]
