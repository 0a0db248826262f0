algorithm: perceptron
title: {en: Batch corrections, zh: 批量修正}
statement:
  en: Find a solution vector by the batch perceptron rule, from the given weights.
  zh: 从给定的初始权向量出发，用批量修正法求解向量。
classes:
  w1: [[0, 0], [0, 1]]
  w2: [[1, 0], [1, 1]]
initial: [1, 1, 1]
rate: 1
mode: batch
answer:
  w: ["-3", "1", "1"]
  corrections: 4
  status: "converged"
