algorithm: distance
title: {en: Tanimoto similarity, zh: Tanimoto 测度}
statement:
  en: Each 1 marks a feature that a pattern has. Find the Tanimoto similarity of each pair.
  zh: 分量为 1 表示模式具有该特征。求各模式两两之间的 Tanimoto 测度。
samples: [[1, 1, 0, 1, 1], [1, 0, 0, 1, 0], [0, 1, 1, 1, 1]]
metric: tanimoto
answer:
  matrix: [["1", "1/2", "3/5"], ["1/2", "1", "1/5"], ["3/5", "1/5", "1"]]
