algorithm: kl
origin: notes
title:
  en: K-L transform of ten points
  zh: 十个样本的 K-L 变换
statement:
  en: Two equally likely classes are given. Use the autocorrelation matrix to reduce the samples to one dimension.
  zh: 两类的先验概率相等。用自相关矩阵作 K-L 变换，把样本降到一维。
classes:
  w1: [[-5, -5], [-5, -4], [-4, -5], [-5, -6], [-6, -5]]
  w2: [[5, 5], [5, 6], [6, 5], [5, 4], [4, 5]]
priors: [1/2, 1/2]
matrix: autocorrelation
dimensions: 1
answer:
  matrix: [[127/5, '25'], ['25', 127/5]]
  eigenvalues: [252/5, 2/5]
  basis: [[sqrt(2)/2, sqrt(2)/2]]
  projections: [[-5*sqrt(2)], [-9*sqrt(2)/2], [-9*sqrt(2)/2], [-11*sqrt(2)/2], [-11*sqrt(2)/2], [5*sqrt(2)], [11*sqrt(2)/2], [11*sqrt(2)/2], [9*sqrt(2)/2], [9*sqrt(2)/2]]
