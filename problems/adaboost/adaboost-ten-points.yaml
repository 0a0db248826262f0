algorithm: adaboost
title:
  en: Ten points on a line
  zh: 直线上的十个样本
statement:
  en: Boost decision stumps for three rounds, and give the combined classifier.
  zh: 以决策树桩为弱分类器训练三轮，写出强分类器。
samples: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
labels: [1, 1, 1, -1, -1, -1, 1, 1, 1, -1]
rounds: 3
answer:
  errors: [3/10, 3/14, 2/11]
  alphas: [log(7/3)/2, log(11/3)/2, log(9/2)/2]
