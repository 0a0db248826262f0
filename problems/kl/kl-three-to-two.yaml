algorithm: kl
title:
  en: From three dimensions to two
  zh: 从三维降到二维
statement:
  en: Reduce the samples to two dimensions by the K-L transform.
  zh: 用 K-L 变换把样本降到二维。
samples: [[3, 1, 0], [1, 3, 0], [-3, -1, 0], [-1, -3, 0], [0, 0, 1], [0, 0, -1]]
dimensions: 2
answer:
  matrix: [[10/3, '2', '0'], ['2', 10/3, '0'], ['0', '0', 1/3]]
  eigenvalues: [16/3, 4/3, 1/3]
  basis: [[sqrt(2)/2, sqrt(2)/2, '0'], [sqrt(2)/2, -sqrt(2)/2, '0']]
  projections: [[2*sqrt(2), sqrt(2)], [2*sqrt(2), -sqrt(2)], [-2*sqrt(2), -sqrt(2)], [-2*sqrt(2), sqrt(2)], ['0', '0'], ['0', '0']]
