algorithm: density
title: {en: Nearest neighbours on a line, zh: 一维的近邻估计}
statement:
  en: Estimate the density from the nearest neighbours.
  zh: 用近邻法估计概率密度。
samples: [0, 1, 3, 7, 8]
k: 2
points: [2, 5, 10]
answer:
  densities: ["1/5", "1/10", "1/15"]
