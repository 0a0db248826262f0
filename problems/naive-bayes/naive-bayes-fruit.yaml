algorithm: naive-bayes
title: {en: Counting values, zh: 按取值计数}
statement:
  en: Classify the fruit by naive Bayes.
  zh: 用朴素贝叶斯方法判别这个水果的类别。
features: [colour, size, skin]
classes:
  apple: [[red, big, smooth], [green, big, smooth], [red, small, smooth], [green, big, rough]]
  lychee: [[red, small, rough], [red, small, rough], [green, small, smooth]]
points: [[red, small, smooth]]
answer:
  scores: [["3/56", "2/21"]]
  decisions: [2]
