algorithm: fisher
title: {en: Three dimensions, zh: 三维样本}
statement:
  en: Find Fisher's direction and the discriminant function for the corners of the unit cube.
  zh: 对单位立方体的顶点求 Fisher 最佳投影方向和判别函数。
classes:
  w1: [[0, 0, 0], [1, 0, 0], [1, 0, 1], [1, 1, 0]]
  w2: [[0, 0, 1], [0, 1, 1], [0, 1, 0], [1, 1, 1]]
answer:
  Sw: [["3/2", "1/2", "1/2"], ["1/2", "3/2", "-1/2"], ["1/2", "-1/2", "3/2"]]
  w: ["1", "-1", "-1"]
  w0: "1/2"
