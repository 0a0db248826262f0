algorithm: mse
title: {en: Logical AND, zh: 逻辑与}
statement:
  en: Fit weights for the logical AND by least squares, and check them on every sample.
  zh: 用最小平方误差法求实现逻辑与的权向量，并逐个样本验证。
classes:
  w1: [[1, 1]]
  w2: [[0, 0], [0, 1], [1, 0]]
b: [1, 1, 1, 1]
answer:
  w: ["1", "1", "-3/2"]
  separates: true
