algorithm: gaussian-bayes
title: {en: Equal covariances, zh: 协方差相等}
statement:
  en: The classes are normal and equally likely. Find the Bayes boundary.
  zh: 两类服从正态分布且先验概率相等，求贝叶斯判别界面。
classes:
  w1: [[0, 0], [2, 0], [2, 2], [0, 2]]
  w2: [[4, 4], [6, 4], [6, 6], [4, 6]]
answer:
  means: [["1", "1"], ["5", "5"]]
  covariances: [[["1", "0"], ["0", "1"]], [["1", "0"], ["0", "1"]]]
  boundary: "-4*x1 - 4*x2 + 24"
