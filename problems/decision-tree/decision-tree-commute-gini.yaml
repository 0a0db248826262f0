algorithm: decision-tree
title:
  en: Cycling or the bus, by the Gini index
  zh: 按基尼指数生成决策树
statement:
  en: Grow the tree by the Gini index.
  zh: 用基尼指数准则生成决策树。
features: [Sky, Wind, Day]
samples:
  - [clear, calm, work]
  - [clear, windy, free]
  - [clear, windy, work]
  - [rain, calm, free]
  - [rain, windy, work]
  - [cloud, calm, work]
  - [cloud, windy, free]
  - [cloud, calm, free]
labels: [cycle, cycle, cycle, bus, bus, cycle, bus, cycle]
criterion: gini
answer:
  scores: [1/6, 7/16, 7/16]
  root: 1
