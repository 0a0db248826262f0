algorithm: counting
title:
  en: Functions for ten classes
  zh: 十类问题的判别函数个数
statement:
  en: Of ten classes, three can each be cut off from all the rest, and the others are separable in pairs. How many
    discriminant functions are needed?
  zh: 十类模式中，三类各自能与其余所有类分开，其余各类两两可分。至少需要多少个判别函数？
one_vs_rest: 3
pairwise: 7
answer:
  functions: 24
