algorithm: widrow-hoff
title: {en: Margins of different sizes, zh: 各不相同的余量}
statement:
  en: Apply the Widrow-Hoff rule with the given margins, going back to the first sample after the last.
  zh: 按给定的余量运行 Widrow-Hoff 算法，最后一个样本之后回到第一个。
classes:
  w1: [[1, 0], [1, 1]]
  w2: [[0, 1]]
b: [2, 1, 1]
initial: [0, 0, 0]
rate: 1/2
steps: 4
answer:
  w: ["5/4", "-1", "3/4"]
