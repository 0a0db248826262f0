algorithm: perceptron
title: {en: Exclusive or, zh: 异或问题}
statement:
  en: Run the perceptron algorithm on the exclusive or. Does it converge? Give a reason.
  zh: 对异或问题运行感知器算法。它收敛吗？说明理由。
classes:
  w1: [[0, 0], [1, 1]]
  w2: [[0, 1], [1, 0]]
initial: [0, 0, 0]
rate: 1
answer:
  status: "not-separable"
