algorithm: mse
title: {en: A far sample pulls the boundary, zh: 远处的样本拉偏界面}
statement:
  en: These classes are linearly separable. Find the minimum squared error weights, and say whether they separate them.
  zh: 这两类是线性可分的。求最小平方误差解，并说明它能否把两类分开。
classes:
  w1: [0, 1]
  w2: [2, 9]
b: [1, 1, 1, 1]
answer:
  w: ["-1/5", "3/5"]
  separates: false
