algorithm: bayes
title: {en: Two triangular densities, zh: 两个三角形密度}
statement:
  en: Find the rule with the least error, and its probability of error.
  zh: 求最小错误率判决规则及其错误率。
priors: [0.6, 0.4]
densities:
  - [[0, 1, x], [1, 2, 2 - x]]
  - [[1, 2, x - 1], [2, 3, 3 - x]]
answer:
  thresholds: ["8/5"]
  error: "3/25"
