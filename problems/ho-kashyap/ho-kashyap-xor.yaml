algorithm: ho-kashyap
title: {en: Exclusive or, zh: 异或问题}
statement:
  en: Use the Ho-Kashyap algorithm to decide whether the classes are linearly separable.
  zh: 用 H-K 算法判断两类是否线性可分。
classes:
  w1: [[0, 0], [1, 1]]
  w2: [[0, 1], [1, 0]]
b: [1, 1, 1, 1]
rate: 1
answer:
  w: ["0", "0", "0"]
  b: ["1", "1", "1", "1"]
  e: ["-1", "-1", "-1", "-1"]
  iterations: 1
  separable: false
