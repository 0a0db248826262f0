algorithm: discriminant
origin: notes
title: {en: A quadric surface as a linear function, zh: 二次曲面的广义线性形式}
statement:
  en: >-
    Two classes in three dimensions are divided by this quadric surface. Give its generalised feature vector, its
    weight vector and their dimension, and classify the pattern.
  zh: 三维空间中的两类模式由下面的二次曲面分开。求广义样本向量、广义权向量及其维数，并判别该模式的类别。
remark:
  en: The course notes set this with letters for the coefficients. Numbers stand in for them here.
  zh: 课程笔记中这道题的系数用字母表示，这里换成了具体的数。
functions: {d: x1^2 + 2*x2^2 + 3*x3^2 - x1*x2 + 4*x1*x3 - 2*x2*x3 + 5*x1 - 3*x2 + 6*x3 - 7}
points: [[1, 1, 0]]
answer:
  values: [["-3"]]
  decisions: [2]
