algorithm: adaboost
title:
  en: Stumps in the plane
  zh: 平面上的决策树桩
statement:
  en: Boost decision stumps for three rounds, and give the combined classifier.
  zh: 以决策树桩为弱分类器训练三轮，写出强分类器。
classes:
  w1: [[1, 1], [2, 3], [1, 4], [4, 1]]
  w2: [[3, 3], [4, 4], [3, 2]]
rounds: 3
answer:
  errors: [1/7, 1/6, 3/10]
  alphas: [log(6)/2, log(5)/2, log(7/3)/2]
