algorithm: distance
title: {en: Cosines of binary patterns, zh: 二值模式的夹角余弦}
statement:
  en: Each 1 marks a feature that a pattern has. Find the cosine between each pair.
  zh: 分量为 1 表示模式具有该特征。求各模式两两之间的夹角余弦。
samples: [[1, 1, 0, 1, 1], [1, 0, 0, 1, 0], [0, 1, 1, 1, 1]]
metric: cosine
answer:
  matrix: [["1", "sqrt(2)/2", "3/4"], ["sqrt(2)/2", "1", "sqrt(2)/4"], ["3/4", "sqrt(2)/4", "1"]]
