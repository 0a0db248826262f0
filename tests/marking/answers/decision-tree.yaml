# Model-written and model-labelled. `missed` marks an answer that the marker does not yet match in full.
- id: b-decision-tree-01
  problem:
    features: [天气, 风]
    samples:
    - [晴, 弱]
    - [晴, 强]
    - [晴, 弱]
    - [雨, 弱]
    - [雨, 强]
    - [雨, 强]
    labels: [去, 去, 去, 去, 不去, 不去]
  answer: |
    6个样本，4正2负，H(D)=0.918
    按天气：晴(3,0) 熵0；雨(1,2) 熵0.918
    g(D,天气)=0.918−0.5×0.918=0.459
    按风：弱(3,0) 熵0；强(1,2) 熵0.918
    g(D,风)=0.918−0.459=0.459
    两者增益一样，任取其一，我选“风”作根结点。
  truth: {correct: true}
- id: b-decision-tree-02
  problem:
    features: [size, colour]
    samples:
    - [big, red]
    - [big, blue]
    - [big, red]
    - [small, red]
    - [small, blue]
    - [small, blue]
    labels: [P, P, P, N, N, P]
    criterion: gini
  answer: |
    size: big has 3 P / 0 N, gini 0; small has 1 P / 2 N, gini 4/9
    Gini(size) = (3/6)(0) + (3/6)(4/9) = 2/9
    colour: red has 2 P / 1 N, blue has 2 P / 1 N, both 4/9
    Gini(colour) = 4/9
    4/9 > 2/9, so split on colour at the root.
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: picks the larger Gini index}
- id: b-decision-tree-03
  problem:
    features: [A, B]
    samples:
    - [a, u]
    - [a, v]
    - [a, u]
    - [b, v]
    labels: [P, P, N, N]
  answer: |
    $H(D)=1$
    A=a：2正1负，熵 0.918；A=b：熵 0
    $H(D|A)=(0.918+0)/2=0.459$
    $Gain(A)=1-0.459=0.541$
    B=u、B=v 都是一正一负，$H(D|B)=1$，$Gain(B)=0$
    根节点选 A。
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: branch entropies are averaged without weighting
      by size; the root is still right}
- id: b-decision-tree-04
  problem:
    features: [shape, shade]
    samples:
    - [round, dark]
    - [round, dark]
    - [square, dark]
    - [oval, light]
    labels: [good, good, bad, bad]
    criterion: gain-ratio
  answer: |
    Entropy(S) = 1 bit
    shape: all three branches are pure, gain = 1, SplitInfo = 1.5
    GainRatio(shape) = 1/1.5 = 0.667
    shade: gain = 1 - 0.75*0.918 = 0.311, SplitInfo = 0.811
    GainRatio(shade) = 0.311/0.811 = 0.383
    Root: shape
  truth: {correct: true}
- id: d-decision-tree-01
  problem:
    features: [天气, 风]
    classes:
      去:
      - [晴, 小]
      - [晴, 大]
      - [阴, 小]
      不去:
      - [雨, 小]
      - [雨, 大]
      - [阴, 大]
  answer: |
    H(D)=1
    天气：晴、雨都是纯的，阴的熵为1，H(D|天气)=2/6=0.333
    g(D,天气)=1-0.333=0.667
    风：两个分支都是2比1，H(D|风)=0.918
    g(D,风)=0.082
    天气的信息增益最大，选天气作根结点。
  truth: {correct: true}
- id: d-decision-tree-02
  problem:
    features: [shape, size]
    classes:
      pos:
      - [round, big]
      - [round, small]
      - [round, big]
      neg:
      - [flat, big]
      - [flat, small]
      - [round, small]
    criterion: gini
  answer: |
    shape: round has 3 pos 1 neg (gini 0.375), flat is pure
    Gini(shape) = 4/6 * 0.375 = 0.25
    size: both branches are 2 to 1 (gini 4/9)
    Gini(size) = 0.444
    size scores higher, so the root is size.
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: picks the largest Gini index instead of the smallest}
- id: d-decision-tree-03
  problem:
    features: [A, B]
    classes:
      w1:
      - [a, p]
      - [b, p]
      w2:
      - [c, q]
      - [c, q]
    criterion: gain-ratio
  answer: |
    Entropy(S) = 1 bit
    Both attributes give pure branches: Gain(A) = 1, Gain(B) = 1
    SplitInfo(A) = 1.5, SplitInfo(B) = 1
    GainRatio(A) = 1/1.5 = 0.67
    GainRatio(B) = 1
    Split on B first.
  truth: {correct: true}
- id: d-decision-tree-04
  problem:
    features: [A, B]
    classes:
      w1:
      - [u, p]
      - [u, q]
      - [u, p]
      w2:
      - [u, q]
      - [v, p]
    criterion: gain
  answer: |
    $H(D)=-\frac35\log_2\frac35-\frac25\log_2\frac25=0.971$
    A=u 时熵为 0.811，A=v 时熵为 0
    $H(D|A)=\frac12(0.811+0)=0.406$
    $Gain(A)=0.971-0.406=0.565$
    $H(D|B)=\frac35\times0.918+\frac25\times1=0.951$
    $Gain(B)=0.020$
    根节点选 A
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: branch entropies for A averaged without size
      weights; root is right}
- id: f-decision-tree-01
  problem:
    features: [A, B]
    classes:
      w1:
      - [1, 0]
      - [1, 1]
      - [1, 0]
      w2:
      - [0, 0]
      - [0, 1]
      - [1, 1]
  answer: |
    Three of each, so we start with exactly 1 bit.
    Splitting on A, the 0 side is pure and the 1 side is 3 to 1 (entropy 0.811), so the gain is 1 - 4/6*0.811 = 0.459.
    B leaves a 2 to 1 mix on both sides, 0.918 each, so it gains a measly 0.082.

    A goes at the root.
  truth: {correct: true}
- id: f-decision-tree-02
  problem:
    features: [A, B]
    classes:
      w1:
      - [1, 0]
      - [1, 1]
      w2:
      - [0, 0]
      - [1, 1]
    criterion: gini
  answer: |
    按 A 分：A=0 那支是纯的，A=1 那支两正一负，基尼值 4/9，
    加权后 Gini(A)=3/4×4/9=1/3
    按 B 分：两边都是一半一半，Gini(B)=1/2

    B 的指数更大，所以根结点选 B。
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: 'The smallest Gini index wins, so the root is
      A.'}
- id: f-decision-tree-03
  problem:
    features: [天气, 风]
    classes:
      w1:
      - [晴, 小]
      - [阴, 小]
      w2:
      - [雨, 大]
      - [晴, 大]
    criterion: gain-ratio
  answer: |
    总熵是 1。
    天气：只有"晴"那支不纯，增益 0.5；它有三个取值，分裂信息 1.5，增益率 1/3。
    风：一刀切得干干净净，增益 1，分裂信息也是 1，增益率就是 1。
    没什么悬念，
    根结点用"风"。
  truth: {correct: true}
- id: f-decision-tree-04
  problem:
    features: [size, shape]
    classes:
      w1:
      - [big, round]
      - [big, flat]
      w2:
      - [small, round]
      - [small, flat]
      - [big, flat]
  answer: |
    Two positives and three negatives, H = 0.971.
    For size, the small ones are pure and the big ones have entropy 0.918.
    Averaging the two branches, H(D|size) = (0 + 0.918)/2 = 0.459
    so Gain(size) = 0.512.
    For shape it's 2/5*1 + 3/5*0.918 = 0.951, so Gain(shape) = 0.020.
    Size wins by a mile and becomes the root.
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: The branches of size are not weighted by their
      counts; the conditional entropy is 0.551.}
- id: h-decision-tree-01
  problem:
    features: [wind, sky]
    classes:
      w1:
      - [weak, sun]
      - [weak, sun]
      - [strong, sun]
      w2:
      - [weak, rain]
      - [strong, rain]
      - [strong, sun]
  answer: |
    H(D)=1
    H(D|wind)=0.918，g(D,wind)=1-0.918=0.082
    H(D|sky)=4/6×0.811+2/6×0=0.541
    g(D,sky)=0.459
    sky的信息增益最大，作为根结点。
  truth: {correct: true}
- id: h-decision-tree-02
  problem:
    features: [wind, sky]
    classes:
      w1:
      - [weak, sun]
      - [weak, sun]
      - [strong, sun]
      w2:
      - [weak, rain]
      - [strong, rain]
      - [strong, sun]
    criterion: gini
  answer: |
    wind: both branches split 2 to 1
    Gini(wind) = 4/9 = 0.444
    sky: sun splits 3 to 1, rain is pure
    Gini(sky) = 4/6 * 3/8 = 0.25
    Taking the larger, the root is wind.
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: chooses the largest Gini index}
- id: h-decision-tree-03
  problem:
    features: [A, B]
    classes:
      w1:
      - [p, u]
      - [p, v]
      w2:
      - [p, u]
      - [q, v]
    criterion: gain
  answer: |
    Entropy(S) = 1
    A = p holds 2 against 1, entropy 0.918; A = q is pure
    Gain(A) = 1 - (0.918 + 0)/2 = 0.541
    Gain(B) = 1 - 1 = 0
    Root: A
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: branch entropies not weighted by size; the root
      is right}
