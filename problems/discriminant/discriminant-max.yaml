algorithm: discriminant
title: {en: The largest function wins, zh: 取最大判别值}
statement:
  en: Find the boundary between each pair of classes.
  zh: 求每两类之间的判别界面。
functions: {d1: -x1, d2: x1 + x2 - 1, d3: x1 - x2 - 1}
case: max
answer:
  boundaries: ["-2*x1 - x2 + 1", "-2*x1 + x2 + 1", "2*x2"]
