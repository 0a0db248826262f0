algorithm: fisher
origin: notes
title: {en: From means and scatter matrices, zh: 由均值和离散度矩阵求解}
statement:
  en: From the two means and scatter matrices, find Fisher's direction and the boundary midway between the projected means.
  zh: 已知两类的均值和类内离散度矩阵，求 Fisher 最佳投影方向，以及过投影均值中点的界面。
means: [[2, 0], [2, 2]]
scatters: [[[1, 1/2], [1/2, 1]], [[1, -1/2], [-1/2, 1]]]
answer:
  Sw: [["2", "0"], ["0", "2"]]
  w: ["0", "-1"]
  w0: "1"
