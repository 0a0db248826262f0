# The verdict on two classes, and the proof that they cannot be separated.
steps:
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
           "(never|not|n't) converge", "can(no|')t be separated", "no (separating|straight )?(line|plane|hyperplane) (exists|separates|can)",
           "no separating", 不可分, 不是线性可分, 非线性可分, 无解, 不收敛, 不会收敛]
