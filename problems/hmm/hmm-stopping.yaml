algorithm: hmm
title: {en: A model that stops, zh: 带终止概率的模型}
statement:
  en: Find the probability that the model gives this sequence and stops, and the likeliest path.
  zh: 求模型产生该序列后终止的概率，以及最优路径。
start: [0.8, 0.2]
transitions: [[0.5, 0.4], [0.1, 0.4]]
end: [0.1, 0.5]
emissions: [[0.7, 0.3], [0.4, 0.6]]
observations: [1, 2, 1]
answer:
  probability: "7281/312500"
  path: [1, 2, 2]
  path_probability: "168/15625"
