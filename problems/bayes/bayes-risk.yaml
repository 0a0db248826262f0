algorithm: bayes
title: {en: A risk that overturns the posterior, zh: 风险改变判决}
statement:
  en: Cells are normal (the first class) or abnormal. Decide this one with the least risk.
  zh: 细胞分为正常（前一类）和异常两类。按最小风险判别这个细胞。
priors: [0.9, 0.1]
likelihoods: [0.2, 0.4]
loss: [[0, 6], [1, 0]]
loss_rows: decision
answer:
  posteriors: ["9/11", "2/11"]
  risks: ["12/11", "9/11"]
  decision: 2
