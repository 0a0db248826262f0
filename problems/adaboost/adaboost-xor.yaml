algorithm: adaboost
title:
  en: No stump helps
  zh: 没有可用的树桩
statement:
  en: Try to boost decision stumps on the exclusive-or problem.
  zh: 试用 AdaBoost 和决策树桩解异或问题。
classes:
  w1: [[0, 0], [1, 1]]
  w2: [[0, 1], [1, 0]]
rounds: 2
answer:
  errors: [1/2]
  alphas: ['0']
