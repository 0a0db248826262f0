algorithm: naive-bayes
title: {en: Laplace smoothing, zh: 拉普拉斯平滑}
statement:
  en: Classify the message, with Laplace smoothing.
  zh: 作拉普拉斯平滑，判别这封邮件的类别。
features: [link, offer, greeting]
classes:
  spam: [[1, 1, 0], [1, 0, 0], [1, 1, 1]]
  mail: [[0, 0, 1], [1, 0, 1], [0, 0, 0], [0, 0, 1]]
smoothing: 1
points: [[1, 1, 1]]
answer:
  scores: [["32/375", "5/243"]]
  decisions: [1]
