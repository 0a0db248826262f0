algorithm: multiclass-perceptron
title: {en: Four quadrants, zh: 四个象限}
statement:
  en: Each class has a sample in its own quadrant. Find the four discriminant functions, starting from zero weights.
  zh: 四类样本各占一个象限。从零向量出发，求四个判别函数。
classes:
  w1: [[1, 1]]
  w2: [[-1, 1]]
  w3: [[-1, -1]]
  w4: [[1, -1]]
rate: 1
answer:
  weights: [["1", "1", "-1"], ["-1", "1", "-1"], ["-2", "-2", "-2"], ["2", "-2", "-2"]]
  corrections: 4
  status: "converged"
