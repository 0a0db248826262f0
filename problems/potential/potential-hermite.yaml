algorithm: potential
title: {en: Hermite polynomials, zh: 埃尔米特多项式}
statement:
  en: Build a potential from the four lowest products of Hermite polynomials, and find a discriminant function.
  zh: 用埃尔米特多项式最低阶的四项构造势函数，求判别函数。
classes:
  w1: [[1, 0], [0, -1]]
  w2: [[-1, 0], [0, 1]]
kernel: hermite
terms: [[0, 0], [1, 0], [0, 1], [1, 1]]
answer:
  d: "4*x1 - 4*x2"
  status: "converged"
