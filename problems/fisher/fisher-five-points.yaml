algorithm: fisher
title: {en: Five points and two to classify, zh: 五个样本与两个待分类模式}
statement:
  en: Find Fisher's discriminant with the threshold at the midpoint, and classify the two patterns.
  zh: 求 Fisher 判别函数（阈值取中点），并判别两个模式的类别。
classes:
  w1: [[1, 2], [2, 1], [3, 3]]
  w2: [[6, 5], [7, 8]]
points: [[4, 0], [5, 5]]
answer:
  Sw: [["5/2", "5/2"], ["5/2", "13/2"]]
  w: ["-9/5", "0"]
  w0: "153/20"
  decisions: [1, 2]
