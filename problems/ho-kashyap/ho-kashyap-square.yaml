algorithm: ho-kashyap
title: {en: Solved at the first iteration, zh: 一次迭代即得解}
statement:
  en: Find a solution vector by the Ho-Kashyap algorithm.
  zh: 用 H-K 算法求解向量。
classes:
  w1: [[0, 0], [0, 1]]
  w2: [[1, 0], [1, 1]]
b: [1, 1, 1, 1]
rate: 1
answer:
  w: ["-2", "0", "1"]
  b: ["1", "1", "1", "1"]
  e: ["0", "0", "0", "0"]
  iterations: 1
  separable: true
