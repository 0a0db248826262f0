algorithm: svm
title: {en: Three points, zh: 三个样本}
statement:
  en: Solve the dual problem, and find the support vectors, the widest-margin boundary and its margin.
  zh: 求解对偶问题，给出支持向量、最大间隔界面及其间隔。
classes:
  w1: [[3, 3], [4, 3]]
  w2: [[1, 1]]
answer:
  w: ["1/2", "1/2"]
  b: "-2"
  alphas: ["1/4", "0", "1/4"]
  d: "x1/2 + x2/2 - 2"
