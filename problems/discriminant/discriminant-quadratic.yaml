algorithm: discriminant
title: {en: A generalised linear function, zh: 广义线性判别函数}
statement:
  en: Write the function in generalised linear form, and classify the patterns.
  zh: 把判别函数写成广义线性形式，并判别各模式的类别。
functions: {d: x1^2 + 2*x2^2 - 2*x1 - 3}
points: [[1, 1], [3, 2]]
answer:
  values: [["-2"], ["8"]]
  decisions: [2, 1]
