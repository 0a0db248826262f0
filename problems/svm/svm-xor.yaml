algorithm: svm
title: {en: Exclusive or with a polynomial kernel, zh: 用多项式核解异或问题}
statement:
  en: No line separates these classes. Find the support vector machine with the quadratic kernel.
  zh: 这两类线性不可分。用二次多项式核求支持向量机。
classes:
  w1: [[-1, 1], [1, -1]]
  w2: [[-1, -1], [1, 1]]
kernel: polynomial
degree: 2
answer:
  w: null
  b: "0"
  alphas: ["1/8", "1/8", "1/8", "1/8"]
  d: "-x1*x2"
