algorithm: potential
origin: notes
title: {en: Exponential potentials on a diamond, zh: 菱形顶点上的指数型势函数}
statement:
  en: No line separates these classes. Find a discriminant function with exponential potentials.
  zh: 这两类线性不可分。用指数型势函数求判别函数。
remark:
  en: These are the samples that the course notes solve; their question lists those of potential-cross. The distance in the exponent is squared, as in their working.
  zh: 课程笔记实际求解的是这组样本，题面列出的却是 potential-cross 中的那一组。指数中的距离应取平方，与笔记的演算一致。
classes:
  w1: [[0, 0], [2, 0]]
  w2: [[1, 1], [1, -1]]
kernel: exponential
alpha: 1
answer:
  d: "exp(-x1**2 - x2**2) + exp(-x2**2 - (x1 - 2)**2) - exp(-(x1 - 1)**2 - (x2 - 1)**2) - exp(-(x1 - 1)**2 - (x2 + 1)**2)"
  status: "converged"
