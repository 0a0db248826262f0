algorithm: counting
origin: notes
title:
  en: Coefficients of a quadratic function
  zh: 二次判别函数的系数个数
statement:
  en: How many coefficients does a quadratic discriminant function of three-dimensional patterns have?
  zh: 三维模式的二次多项式判别函数有几个系数？
dimension: 3
degree: 2
answer:
  terms: 10
  capacity: 20
