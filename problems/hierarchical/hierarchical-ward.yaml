algorithm: hierarchical
title: {en: Ward's method on a line, zh: 一维样本的 Ward 法}
statement:
  en: Merge the samples by Ward's linkage until two clusters are left.
  zh: 按 Ward 法合并样本，直到剩下两类。
samples: [0, 2, 7, 10, 18]
linkage: ward
clusters: 2
answer:
  heights: ["2", "3", "15*sqrt(2)/2"]
  clusters: [[1, 2, 3, 4], [5]]
