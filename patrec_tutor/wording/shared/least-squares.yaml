# The pseudo-inverse, and how far Xw is from b. It goes after `linear` and `inverse`.
let: {matrix_name: "X^TX"}

steps:
  stacked:
    text: [{en: "These are the rows of", zh: 以它们为行，得}, "${work}$"]
  gram:
    heading: {en: The pseudo-inverse, zh: 伪逆矩阵}
    name: {en: "the matrix $X^TX$", zh: "矩阵 $X^TX$"}
    label: "X^TX"
    rule: {en: Each entry is the dot product of two columns of $X$., zh: 每个元素是 $X$ 的两列的内积。}
    symbols: [XX, YY, ZZ, A, G]
    forms:
      transpose: {symbols: [X, Y, Z], words: [transpose, 转置]}
    slips:
      squares-only:
        en: the entries off the diagonal of $X^TX$ are the dot products of different columns
        zh: $X^TX$ 的非对角元是不同列的内积，不能略去
  determinant:
    symbols: [det, Δ, "|XX|", "|YY|", det(XX), det(YY)]
  inverse:
    label: "(X^TX)^(−1)"
    symbols: ["(YY)^-1", "A^-1", inv(XX)]
  singular:
    text:
      - en: >-
          $X^TX$ is singular: the samples lie in one hyperplane, and $Xv$ vanishes for $[[, |v_{n} = {flat}]]$.
          Many weight vectors then fit equally well. Either drop a redundant feature, or take the shortest of
          them, as here, by the Moore-Penrose inverse. For that, invert in place of $X^TX$ the matrix
        zh: "$X^TX$ 奇异：样本落在同一个超平面内，$[[, |v_{n} = {flat}]]$ 使 $Xv$ 为零向量，因而最小二乘解不唯一。可以去掉冗余特征，也可以像这里一样，用 Moore-Penrose 广义逆取长度最小的解。为此，用下面的矩阵代替 $X^TX$ 求逆："
      - "$A = X^TX + [[ + |v_{n}v_{n}^T{flat:nothing}]] = {mended}$"
  pseudo-inverse:
    name: {en: "the pseudo-inverse $X^#$", zh: "伪逆矩阵 $X^#$"}
    label: "X^#"
    formula: {by: flat, none: "(X^TX)^(−1)X^T", else: "A^(−1)X^T"}
    worked: "$X^# = {inverse}{transpose} = {value}$"
    rule: {en: Multiply the inverse of $X^TX$ by the transpose of $X$., zh: 用 $X^TX$ 的逆乘以 $X$ 的转置。}
    symbols: ["X#", "Y#", "X+", "Y+", "X†", "Y†", pinv(X), pinv(Y), "(XX)^-1X", "(YY)^-1Y"]
    words: [pseudo, pinv, 伪逆, 广义逆, 规范逆]
    forms:
      labelled: {symbols: ["X#", "X+", "X†", pinv(X)], words: [pseudo, 伪逆]}
    slips:
      inverse-left-out:
        en: the pseudo-inverse uses the inverse of $X^TX$, not $X^TX$ itself
        zh: 伪逆用的是 $X^TX$ 的逆，而不是 $X^TX$ 本身
  image:
    name: {en: "the scores $Xw$", zh: "各样本的判别值 $Xw$"}
    label: Xw
    rule: {en: "Take the dot product of each row of $X$ with ${w}$.", zh: "求 $X$ 的每一行与 ${w}$ 的内积。"}
    symbols: [Xw, Ya, Yw, Xa, wy, wx, ay]
    words: [score, 判别值]
    forms:
      discriminants: {symbols: [d(x), g(x), d, g]}
  error:
    name: {en: the error vector, zh: 误差向量}
    label: e
    formula: Xw − b
    rule: {en: "Subtract the margins ${b}$ from the scores ${image}$.", zh: "用判别值 ${image}$ 减去余量 ${b}$。"}
    symbols: [e, Xw-b, Ya-b]
    words: [error, residual, 误差, 残差]
    forms:
      absolute: {symbols: ["|e|"], words: [absolute, 绝对值]}
      squared: {symbols: [J, Js, "|e|^2", ee], words: [squared error, 平方误差, 误差平方和]}
      slope: {symbols: [Xe, Ye]}
      halved: {symbols: [J, E]}
    slips:
      error-reversed:
        en: the error is $Xw − b$, not $b − Xw$
        zh: 误差是 $Xw − b$，而不是 $b − Xw$
