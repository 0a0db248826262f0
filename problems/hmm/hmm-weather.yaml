algorithm: hmm
title: {en: Weather from umbrellas, zh: 由雨伞推测天气}
statement:
  en: Find the probability of what was seen, and the likeliest weather.
  zh: 求观测序列的概率和最可能的天气序列。
states: [dry, wet]
symbols: [hat, umbrella]
start: [0.6, 0.4]
transitions: [[0.8, 0.2], [0.3, 0.7]]
emissions: [[0.9, 0.1], [0.2, 0.8]]
observations: [hat, umbrella, umbrella]
answer:
  probability: "2761/31250"
  path: [1, 2, 2]
  path_probability: "756/15625"
