algorithm: svm
title: {en: Three support vectors, zh: 三个支持向量}
statement:
  en: Find the multipliers, the support vectors and the widest-margin boundary, and check the KKT conditions.
  zh: 求拉格朗日乘子、支持向量和最大间隔界面，并检验 KKT 条件。
classes:
  w1: [[1, 2], [2, 3], [3, 3]]
  w2: [[2, 1], [3, 2]]
answer:
  w: ["-1", "2"]
  b: "-2"
  alphas: ["1/2", "0", "2", "0", "5/2"]
  d: "-x1 + 2*x2 - 2"
