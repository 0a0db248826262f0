algorithm: perceptron
title: {en: Two sides of a square, zh: 正方形的两条边}
statement:
  en: Starting from zero weights, find a solution vector by the perceptron algorithm, and write down the discriminant function.
  zh: 从零向量出发，用感知器算法求解向量，并写出判别函数。
classes:
  w1: [[0, 0], [0, 1]]
  w2: [[1, 0], [1, 1]]
initial: [0, 0, 0]
rate: 1
answer:
  w: ["-2", "0", "1"]
  corrections: 5
  status: "converged"
