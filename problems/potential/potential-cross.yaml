algorithm: potential
origin: notes
title: {en: Exponential potentials on a cross, zh: 十字形分布的指数型势函数}
statement:
  en: Each class lies on one of the axes. Find a discriminant function with exponential potentials.
  zh: 两类样本各在一条坐标轴上。用指数型势函数求判别函数。
remark:
  en: The course notes set these samples, but then solve those of potential-diamond, so their answer differs from this one.
  zh: 课程笔记的题面给出这组样本，求解的却是 potential-diamond 中的那一组，因此答案与这里不同。
classes:
  w1: [[0, 1], [0, -1]]
  w2: [[1, 0], [-1, 0]]
kernel: exponential
alpha: 1
answer:
  d: "exp(-x1**2 - (x2 - 1)**2) + exp(-x1**2 - (x2 + 1)**2) - exp(-x2**2 - (x1 - 1)**2) - exp(-x2**2 - (x1 + 1)**2)"
  status: "converged"
