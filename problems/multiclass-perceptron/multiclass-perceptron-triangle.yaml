algorithm: multiclass-perceptron
title: {en: One sample a class, zh: 每类一个样本}
statement:
  en: Starting from zero weights, find the three discriminant functions by the multi-class perceptron algorithm.
  zh: 从零向量出发，用多类感知器算法求三个判别函数。
classes:
  w1: [[0, 0]]
  w2: [[1, 1]]
  w3: [[-1, 1]]
rate: 1
answer:
  weights: [["0", "-2", "0"], ["2", "0", "-2"], ["-2", "0", "-2"]]
  corrections: 4
  status: "converged"
