algorithm: ho-kashyap
title: {en: A solution before the error vanishes, zh: 误差未到零已得解}
statement:
  en: Find weights for the logical AND by the Ho-Kashyap algorithm.
  zh: 用 H-K 算法求实现逻辑与的权向量。
remark:
  en: The course notes would go on, since the error still has a positive component. Here it only tends to zero, and the first weights are already a solution.
  zh: 按课程笔记，误差还有正分量，应继续迭代。但本题的误差只是趋于零，而第一次得到的权向量已经是解。
classes:
  w1: [[1, 1]]
  w2: [[0, 0], [0, 1], [1, 0]]
b: [1, 1, 1, 1]
rate: 1
answer:
  w: ["1", "1", "-3/2"]
  b: ["1", "1", "1", "1"]
  e: ["-1/2", "1/2", "-1/2", "-1/2"]
  iterations: 1
  separable: true
