algorithm: counting
origin: notes
title:
  en: Coefficients of a linear function
  zh: 线性判别函数的系数个数
statement:
  en: Two classes of three-dimensional patterns are linearly separable. How many coefficients does the weight vector
    need?
  zh: 两类三维模式线性可分，权向量至少需要几个系数？
dimension: 3
degree: 1
answer:
  terms: 4
  capacity: 8
