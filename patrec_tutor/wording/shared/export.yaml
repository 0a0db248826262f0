# Labels that any figure may need, and notes on exported files.
figure:
  undecided: {en: undecided, zh: 不确定区域}
  earlier: {en: earlier boundaries, zh: 此前的界面}
  across: {en: "across: ", zh: 横轴：}
  up: {en: "up: ", zh: 纵轴：}
  principal-1: {en: first principal axis, zh: 第一主轴}
  principal-2: {en: second principal axis, zh: 第二主轴}
  from-boundary: {en: signed distance from the boundary, zh: 到判别界面的有向距离}
  along-boundary: {en: along the boundary, zh: 沿判别界面的方向}

projection:
  principal:
    en: "A projection of {size} dimensions onto the two principal axes, which keep {kept}% of the variance."
    zh: "本图是 {size} 维数据在前两个主轴上的投影，保留了 {kept}% 的方差。"
  edge-on:
    en: >-
      A projection of {size} dimensions that sees the boundary edge on, so each point keeps its side.
      It shows {kept}% of the variance.
    zh: "本图是 {size} 维数据沿判别界面的投影，各点在界面的哪一侧保持不变，保留了 {kept}% 的方差。"
  left-out:
    en: Boundaries and regions that do not project are left out.
    zh: 无法投影的界面和区域未画出。

caption: {en: Figure, zh: 图}
