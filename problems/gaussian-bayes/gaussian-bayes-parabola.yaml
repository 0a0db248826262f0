algorithm: gaussian-bayes
title: {en: Unequal covariances, zh: 协方差不等}
statement:
  en: The classes are normal. Find the Bayes boundary, and classify the pattern.
  zh: 两类服从正态分布，求贝叶斯判别界面，并判别该模式的类别。
classes:
  w1: [[3, 4], [3, 8], [2, 6], [4, 6]]
  w2: [[3, 0], [3, -4], [1, -2], [5, -2]]
points: [[5, 2]]
answer:
  boundary: "-3*x1**2/4 + 9*x1/2 + 4*x2 - 59/4 + log(2)"
  decisions: [2]
