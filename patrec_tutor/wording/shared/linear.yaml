# Augmented samples, and the proof that two classes cannot be separated.
keys:
  initial:
    meaning: {en: "the first weight vector, bias included", zh: 初始权向量（含常数项）}
    symbols: [w, a]

forms:
  normal: {symbols: [w]}
  offset: {symbols: [b, w0, θ], words: [bias, 偏置, 常数项]}
  function:
    symbols: [d(x), g(x), f(x), d, g]
    words: [boundary, discriminant, 判别函数, 界面, 分界, 决策面, 超平面]
    concludes: true

steps:
  prepare:
    heading: {en: Augmented samples, zh: 样本增广}
    text:
      by: negates
      "true":
        en: "Give each sample an extra component 1, and multiply those of $ω_2$ by −1:"
        zh: "每个样本增加一个分量 1，并将 $ω_2$ 的样本乘以 −1（规范化）："
      "false": {en: "Give each sample an extra component 1:", zh: 每个样本增加一个分量 1：}
  row:
    name: {en: "the augmented sample for {sample:x}", zh: "{sample:x} 的增广向量"}
    label: "y_{sample}"
    rule:
      by: t
      "1": {en: "Add a component 1 to ${x}$.", zh: "给 ${x}$ 增加一个分量 1。"}
      else:
        en: "Add a component 1 to ${x}$, then negate every component, since it is of $ω_2$."
        zh: "给 ${x}$ 增加一个分量 1；它属于 $ω_2$，再把所有分量变号。"
    symbols: [x, y, z]
    words: [augment, 增广, 规范化]
    forms:
      augmented: {symbols: [x, y, z]}
      negated: {symbols: [x, -x]}
    slips:
      not-negated:
        en: a sample of the second class must be multiplied by −1
        zh: 第二类样本要乘以 −1
      one-not-negated:
        en: augment first and negate afterwards, so that the added 1 becomes −1 too
        zh: 应先增广再变号，增加的分量 1 也要变成 −1
      only-one-negated:
        en: every component of a sample of the second class changes sign, not only the added 1
        zh: 第二类样本的每个分量都要变号，而不只是增加的那个 1
  stacked:
    name: {en: the matrix of augmented samples, zh: 增广样本矩阵}
    label: X
    text: ""
    symbols: [X, Y, Z]
  proof:
    heading: {en: Why no weight vector can do, zh: 不可分的证明}
    text:
      - en: "With $ω_2$ negated, a solution would give every sample a positive score. But"
        zh: "$ω_2$ 的样本变号后，解向量应使每个样本的判别值都为正。然而"
      - "$[[ + |{weights}·{ys:row}]] = {zero:row}$"
      - en: >-
          is a sum of the samples $[[, |y_{used}]]$ with positive coefficients. Whatever $w$ is, the same sum of
          their scores is therefore zero, so those scores cannot all be positive.
        zh: "这是样本 $[[, |y_{used}]]$ 的正系数组合。无论 $w$ 取何值，它们的判别值按同样的系数相加都得零，所以不可能全为正。"
  separable:
    name: {en: whether the classes are linearly separable, zh: 两类是否线性可分}
    ask: {en: "Are the classes linearly separable?", zh: 两类线性可分吗？}
    rule:
      en: They are separable if some weight vector puts every sample on its own side.
      zh: 若存在权向量使每个样本都落在本类一侧，则线性可分。
    box: true
    text:
      by: value
      "true": {en: The classes are linearly separable., zh: 两类线性可分。}
      "false": {en: "The classes are not linearly separable, so there is no solution.", zh: 两类线性不可分，无解。}
    "yes": [separable, 线性可分]
    "no": ["not (linearly )?separable", "non-?separable", inseparable, "n't (linearly )?separable", no solution,
           "(never|not|n't) converge", "cannot be separated", 不可分, 不是线性可分, 非线性可分, 无解, 不收敛, 不会收敛]
