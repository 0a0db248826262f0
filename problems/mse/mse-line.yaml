algorithm: mse
title: {en: Four points on a line, zh: 直线上的四个点}
statement:
  en: Find the minimum squared error weights by the pseudo-inverse. Do they separate the classes?
  zh: 用伪逆法求最小平方误差解，并判断它能否把两类分开。
classes:
  w1: [0, 1]
  w2: [3, 4]
b: [1, 1, 1, 1]
answer:
  w: ["-3/5", "6/5"]
  separates: true
