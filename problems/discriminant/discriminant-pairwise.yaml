algorithm: discriminant
title: {en: A function for each pair, zh: 两两判别}
statement:
  en: Each function parts two classes. Classify the patterns.
  zh: 每个判别函数分开两类。判别各模式的类别。
functions: {d12: -x1 - x2 + 5, d13: 3 - x1, d23: -x1 + x2}
points: [[4, 3], [2.8, 2.5]]
answer:
  values: [["-2", "-1", "-1"], ["-3/10", "1/5", "-3/10"]]
  decisions: [3, null]
