algorithm: decision-tree
title:
  en: Cycling or the bus, by information gain
  zh: 按信息增益生成决策树
statement:
  en: Grow the tree by information gain.
  zh: 用信息增益准则生成决策树。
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
answer:
  scores: [-5*log(5)/(8*log(2)) - 3*log(3)/(4*log(2)) + 13/4, -5*log(5)/(8*log(2)) + 3/2, -5*log(5)/(8*log(2)) + 3/2]
  root: 1
