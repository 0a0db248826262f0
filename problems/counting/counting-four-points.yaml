algorithm: counting
title:
  en: Dichotomies of four points in the plane
  zh: 平面上四个点的二分法
statement:
  en: In how many ways can a line split four points in general position into two classes, and what share of all
    splits is that?
  zh: 平面上四个良好分布的点，能用直线实现的二分法有多少种？二分概率是多少？
dimension: 2
patterns: 4
answer:
  terms: 3
  dichotomies: 14
  probability: 7/8
  capacity: 6
