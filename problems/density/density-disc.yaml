algorithm: density
title: {en: Nearest neighbours in the plane, zh: 二维的近邻估计}
statement:
  en: Estimate the density from the nearest neighbours.
  zh: 用近邻法估计概率密度。
samples: [[0, 0], [2, 1], [1, 3], [4, 4], [3, 0]]
k: 3
points: [[2, 2]]
answer:
  densities: ["3/(25*pi)"]
