# The priors and the overall mean of several classes. It goes with `moments`.
steps:
  priors:
    heading: {en: Means, zh: 均值}
    name: {en: the prior probabilities, zh: 各类的先验概率}
    text: &each-prior "$[[, |P_({n}) = {value}]]$"
    worked: *each-prior
    rule:
      en: Use the priors that are given, or else each class's share of the samples.
      zh: 用给定的先验概率；未给出时取各类样本所占的比例。
    symbols: [P, P(w), π]
    words: [prior, 先验]
  overall-mean:
    name: {en: the overall mean, zh: 总体均值}
    label: m
    formula: ΣP_im_i
    numbers: "[[ + |{P}·{means:row}]]"
    symbols: [m0, μ, u, M, x̄, E(x)]
    words: [overall, global, total mean, mean, 总体均值, 总均值, 均值]

slips:
  priors-ignored:
    en: each class is weighted by its prior
    zh: 各类要按先验概率加权
  sizes-for-priors:
    en: "the priors are given, so they weight the classes, not the numbers of samples"
    zh: 已给出先验概率，应按先验概率而不是样本数加权
