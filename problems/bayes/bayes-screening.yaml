algorithm: bayes
title: {en: A screening test, zh: 筛查}
statement:
  en: One part in ten is faulty (the second class). Find the posteriors of this reading, and decide with the least error.
  zh: 十分之一的零件有缺陷（后一类）。求该读数下的后验概率，并按最小错误率判决。
priors: [0.9, 0.1]
likelihoods: [0.1, 0.6]
answer:
  posteriors: ["3/5", "2/5"]
  decision: 1
