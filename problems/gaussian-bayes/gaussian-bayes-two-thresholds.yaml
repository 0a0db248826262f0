algorithm: gaussian-bayes
title: {en: Two thresholds on a line, zh: 一维的两个阈值}
statement:
  en: From the means and variances of two normal classes, find the thresholds.
  zh: 已知两个正态类的均值和方差，求判决阈值。
means: [0, 3]
covariances: [1, 4]
answer:
  thresholds: ["-2*sqrt(3)*sqrt(2*log(2) + 3)/3 - 1", "-1 + 2*sqrt(3)*sqrt(2*log(2) + 3)/3"]
