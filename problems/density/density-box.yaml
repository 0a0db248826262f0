algorithm: density
title: {en: A box window, zh: 方窗}
statement:
  en: Estimate the density with a box window.
  zh: 用方窗估计概率密度。
samples: [1, 2, 4, 5, 6, 9]
window: box
h: 4
points: [3, 8]
answer:
  densities: ["1/6", "1/12"]
