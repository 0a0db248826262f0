algorithm: naive-bayes
title: {en: Numerical features, zh: 连续特征}
statement:
  en: Take each feature to be normal within each class, and classify the pattern.
  zh: 设各特征在每一类内服从正态分布，判别该模式的类别。
features: [length, width]
classes:
  w1: [[1, 2], [3, 6]]
  w2: [[4, 1], [8, 3]]
model: gaussian
points: [[3, 3]]
answer:
  scores: [["exp(-5/8)/(8*pi)", "exp(-13/8)/(8*pi)"]]
  decisions: [1]
