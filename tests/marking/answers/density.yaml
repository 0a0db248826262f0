# Model-written and model-labelled. `missed` marks an answer that the marker does not yet match in full.
- id: b-density-01
  problem:
    samples: [1, 2, 2.5, 4, 6]
    window: box
    h: 2
    points: [2.2, 5.5]
  answer: |
    方窗宽 h=2，N=5，数一数 |x−xi|≤1 的样本。
    x=2.2：窗口 [1.2, 3.2]，落入 2、2.5，k=2
    p(2.2)=2/(5×2)=0.2
    x=5.5：窗口 [4.5, 6.5]，只有 6，k=1
    p(5.5)=1/10=0.1
  truth: {correct: true}
- id: b-density-02
  problem:
    samples: [0, 1, 3, 4.5, 8]
    k: 3
    points: [2]
  answer: |
    Distances from 2: 2, 1, 1, 2.5, 6
    Third nearest is at r = 2.
    V = 2
    p(2) = k/(NV) = 3/(5*2)
         = 0.3
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: takes the volume as r rather than 2r}
- id: b-density-03
  problem:
    samples: [0, 2, 3]
    window: gaussian
    h: 2
    points: [2]
  answer: |
    $u_i=(x-x_i)/h=1,\ 0,\ -0.5$
    查表：$\varphi(1)=0.2420$，$\varphi(0)=0.3989$，$\varphi(-0.5)=0.3521$
    三项之和为 $0.9930$
    $\hat p(2)=\frac13\times0.9930$
    $=0.331$
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: does not divide by the window width}
  missed: true
- id: b-density-04
  problem:
    samples:
    - [1, 0]
    - [0, 2]
    - [3, 3]
    - [-3, 1]
    k: 2
    points:
    - [0, 0]
  answer: |
    distances: 1, 2, 4.24, 3.16
    The 2nd neighbour sits at radius 2,
    and we're in the plane so V = π·2² = 4π
    p̂ = 2/(4·4π) = 1/(8π)
    ≈ 0.040
  truth: {correct: true}
- id: d-density-01
  problem:
    samples: [1, 2, 2.5, 4, 6]
    window: box
    h: 2
    points: [3, 5.5]
  answer: |
    方窗宽 h=2，N=5，V=2
    x=3：窗口 [2,4]，落入 2、2.5、4 共 3 个（含边界）
    p(3)=3/(5×2)=0.3
    x=5.5：窗口 [4.5,6.5]，只有 6
    p(5.5)=1/10=0.1
  truth: {correct: true}
- id: d-density-02
  problem:
    samples: [0, 1, 3, 4, 7, 9]
    k: 3
    points: [2.5]
  answer: |
    distances from 2.5: 2.5, 1.5, 0.5, 1.5, 4.5, 6.5
    the third nearest is at r = 1.5
    V = 1.5
    p(2.5) = k/(N V) = 3/(6*1.5)
           = 0.333
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: volume r instead of 2r}
- id: d-density-03
  problem:
    samples: [0, 1, 3]
    window: gaussian
    h: 1
    points: [1]
  answer: |
    \begin{align*}
    \hat p(1) &= \frac{1}{3}\sum_i \frac{1}{\sqrt{2\pi}} e^{-(1-x_i)^2/2} \\
    &= \frac13(0.2420+0.3989+0.0540) \\
    &\approx 0.232
    \end{align*}
  truth: {correct: true}
- id: d-density-04
  problem:
    samples:
    - [0, 0]
    - [1, 1]
    - [0.5, -0.5]
    - [3, 1]
    - [2, 4]
    window: box
    h: 3
    points:
    - [1, 0]
  answer: |
    以（1，0）为中心、边长为3的正方形窗
    落在窗内的有 x1，x2，x3，k＝3
    N＝5
    V＝h＝3
    p(x)＝k/(NV)＝3/15＝0.2
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: uses h rather than h^2 as the volume in two dimensions}
- id: f-density-01
  problem:
    samples: [1, 2, 2.5, 4, 6]
    window: box
    h: 2
    points: [2, 5]
  answer: |
    A box of width 2 reaches 1 either side, and I count points on the edge as in.
    Around x = 2 it catches 1, 2 and 2.5, that's three of the five,
    so p(2) = 3/(5*2) = 0.3.
    Around 5 it only just catches 4 and 6,
    so p(5) = 0.2.
  truth: {correct: true}
- id: f-density-02
  problem:
    samples: [0, 1, 3, 4, 8, 9]
    k: 3
    points: [2.5]
  answer: |
    k近邻估计，先找第3近的点。
    距离从小到大排：0.5，1.5，1.5，2.5，5.5，6.5，第三个是 1.5
    所以体积 V＝1.5
    p＝k/(NV)＝3/(6×1.5)
    ＝1/3
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: Takes V = r instead of 2r = 3.}
- id: f-density-03
  problem:
    samples: [0, 1, 3]
    window: gaussian
    h: 1
    points: [1]
  answer: |
    每个样本上放一个标准正态的小鼓包，再求平均。
    $$\hat p(1)=\frac13[\varphi(1)+\varphi(0)+\varphi(2)]$$
    $$=\frac13(0.2420+0.3989+0.0540)$$
    $$\approx 0.232$$
    查表算的，估计值大约 0.232。
  truth: {correct: true}
- id: f-density-04
  problem:
    samples:
    - [0, 0]
    - [1, 1]
    - [2, 0]
    - [1, -1]
    - [5, 5]
    window: box
    h: 3
    points:
    - [1, 0]
  answer: |
    The window is a square centred on (1,0), sticking out 1.5 each way.
    Everything's inside apart from (5,5), so k = 4 out of N = 5.
    Volume is V = h = 3.
    Then the estimate is 4/(5*3),
    roughly 0.267.
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: 'In two dimensions V is h squared = 9, not 3.'}
- id: h-density-01
  problem:
    samples: [1, 2, 2.5, 4, 6]
    window: box
    h: 2
    points: [3]
  answer: |
    The window is $[2,4]$, edges included.
    It contains 2, 2.5 and 4, so $k=3$.
    $$\hat p(3)=\frac{k}{Nh}
    =\frac{3}{5\cdot 2}
    =0.3$$
  truth: {correct: true}
- id: h-density-02
  problem:
    samples: [0, 1, 3, 4, 8]
    k: 3
    points: [2.5]
  answer: |
    到各样本距离：2.5，1.5，0.5，1.5，5.5
    第3近邻的距离 r=1.5
    V=1.5
    p(2.5)=k/(NV)=3/(5×1.5)
    =0.4
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: volume r instead of 2r}
- id: h-density-03
  problem:
    samples: [0, 1, 3]
    window: gaussian
    h: 1
    points: [1]
  answer: |
    正态窗，h=1，N=3
    φ(1)=0.2420，φ(0)=0.3989，φ(2)=0.0540
    p(1)=(0.2420+0.3989+0.0540)/3
       =0.6949/3
       ≈0.232
  truth: {correct: true}
