algorithm: gaussian-bayes
title: {en: A boundary moved by losses, zh: 考虑损失的判别界面}
statement:
  en: The classes are normal. Find the boundary with the least risk, and classify the pattern.
  zh: 两类服从正态分布，求最小风险判别界面，并判别该模式的类别。
means: [[1, 0], [-1, 0]]
covariance: [[2, 1], [1, 1]]
loss: [[0, 1], [3, 0]]
loss_rows: truth
points: [[1, 1]]
answer:
  boundary: "2*x1 - 2*x2 - log(3)"
  decisions: [2]
