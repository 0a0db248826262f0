algorithm: fisher
title: {en: A threshold weighted by class size, zh: 按样本数加权的阈值}
statement:
  en: Find Fisher's discriminant, weighting the threshold by the sizes of the classes, and classify the pattern.
  zh: 求 Fisher 判别函数，阈值按两类样本数加权，并判别该模式的类别。
classes:
  w1: [[0, 0], [2, 0], [0, 2], [2, 2]]
  w2: [[4, 3], [6, 3]]
threshold: weighted
points: [[3, 2]]
answer:
  Sw: [["6", "0"], ["0", "4"]]
  w: ["-2/3", "-1/2"]
  w0: "43/18"
  decisions: [2]
