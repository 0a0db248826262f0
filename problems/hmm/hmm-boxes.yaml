algorithm: hmm
title: {en: Balls from three boxes, zh: 从三个盒子中取球}
statement:
  en: Find the probability of the colours drawn, and the likeliest sequence of boxes.
  zh: 求所取颜色序列的概率和最可能的盒子序列。
symbols: [red, white]
start: [0.2, 0.4, 0.4]
transitions: [[0.5, 0.2, 0.3], [0.3, 0.5, 0.2], [0.2, 0.3, 0.5]]
emissions: [[0.5, 0.5], [0.4, 0.6], [0.7, 0.3]]
observations: [red, white, red]
answer:
  probability: "65109/500000"
  path: [3, 3, 3]
  path_probability: "147/10000"
