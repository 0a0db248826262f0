# Model-written and model-labelled. `missed` marks an answer that the marker does not yet match in full.
- id: b-adaboost-01
  problem:
    samples: [1, 2, 3, 4, 5]
    labels: [1, 1, -1, -1, 1]
    rounds: 2
  answer: |
    D1=(0.2,0.2,0.2,0.2,0.2)
    第一轮：G1 取 x<2.5 为+1，只错第5个，e1=0.2，α1=½ln4=0.6931
    Z1=0.8，D2=(0.125,0.125,0.125,0.125,0.5)
    第二轮：G2 取 x>4.5 为+1，错第1、2个，e2=0.25
    α2=½ln3=0.5493
    f(x)=sign[0.6931G1(x)+0.5493G2(x)]
  truth: {correct: true}
- id: b-adaboost-02
  problem:
    samples: [0, 1, 2, 3, 4, 5]
    labels: [1, 1, 1, -1, -1, 1]
    rounds: 2
  answer: |
    Round 1: all weights 1/6. Best stump says +1 for x < 2.5, missing only x = 5.
    eps1 = 1/6, alpha1 = 0.5 ln 5 = 0.805
    New weights: 0.1, 0.1, 0.1, 0.1, 0.1, 0.5
    Round 2: best stump says +1 for x > 4.5, missing x = 0, 1, 2.
    eps2 = 3/6 = 0.5
    alpha2 = 0.5 ln 1 = 0
    H(x) = sign(0.805 h1(x) + 0 h2(x))
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: second error is counted without the weights}
- id: b-adaboost-03
  problem:
    samples:
    - [1, 1]
    - [2, 1]
    - [3, 1]
    - [4, 1]
    - [5, 1]
    - [6, 1]
    - [7, 1]
    labels: [1, -1, 1, 1, -1, -1, -1]
    rounds: 1
  answer: |
    初始权值均为 $1/7$，第二维是常数，不用考虑。
    最优树桩：$x_1<4.5$ 判为 $+1$，仅样本 2 分错。
    $\varepsilon_1=1/7$
    $\alpha_1=\frac12\ln\frac{\varepsilon_1}{1-\varepsilon_1}=\frac12\ln\frac16\approx-0.896$
    所以第一个弱分类器的系数为 $-0.896$。
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: inverts the ratio inside the logarithm}
- id: b-adaboost-04
  problem:
    samples: [1, 3, 5, 7, 9]
    labels: [-1, 1, -1, -1, 1]
    rounds: 2
  answer: |
    Weights start at 1/5 each.
    round   stump          error   alpha
    1       +1 if x > 8    1/5     0.69
    2       +1 if x > 2    1/4     0.55
    (weights going into round 2 were 1/8, 1/2, 1/8, 1/8, 1/8)
    Final: H = sign(0.69 h1 + 0.55 h2)
  truth: {correct: true}
- id: d-adaboost-01
  problem:
    samples: [1, 2, 3, 4, 5]
    labels: [1, 1, -1, -1, 1]
    rounds: 2
  answer: |
    初始权值 D1=(0.2,0.2,0.2,0.2,0.2)
    第1轮：G1(x)：x<2.5 取+1，否则取-1，只错 x5，e1=0.2
    α1=½ln4=0.693
    D2=(0.125,0.125,0.125,0.125,0.5)
    第2轮：G2(x)：x>4.5 取+1，错 x1、x2，e2=0.25
    α2=½ln3=0.549
    f(x)=sign[0.693G1(x)+0.549G2(x)]
  truth: {correct: true}
- id: d-adaboost-02
  problem:
    samples: [0, 1, 2, 3, 4, 5]
    labels: [1, 1, 1, -1, 1, -1]
    rounds: 1
  answer: |
    All weights start at 1/6.
    Best stump: +1 if x < 2.5, else -1. It misses only the fifth sample.
    eps_1 = 1/6
    alpha_1 = 0.5*log(5) = 0.349
    H(x) = sign(0.349 h1(x))
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: base 10 logarithm instead of natural}
- id: d-adaboost-03
  problem:
    samples:
    - [1, 1]
    - [2, 4]
    - [3, 2]
    - [4, 5]
    - [5, 3]
    - [6, 0]
    labels: [1, -1, 1, -1, 1, -1]
    rounds: 1
  answer: |
    Cuts on the first feature make at least two mistakes.
    On the second, $h_1=+1$ for $x_2<3.5$ gets only $(6,0)$ wrong.
    $\epsilon_1=\frac16$
    $\alpha_1=\frac12\ln\frac{1-\epsilon_1}{\epsilon_1}=\frac12\ln5\approx0.80$
    $H(x)=\mathrm{sign}(0.80\,h_1(x))$
  truth: {correct: true}
- id: d-adaboost-04
  problem:
    samples: [1, 2, 3, 4, 5, 6]
    labels: [-1, 1, 1, 1, -1, -1]
    rounds: 2
  answer: |
    第一轮 阈值4.5，左边为正，x1 分错，ε1=1/6，α1=0.805
    更新权重：D2=(0.5, 0.1, 0.1, 0.1, 0.1, 0.1)
    第二轮 阈值1.5，右边为正，x5、x6 分错
    ε2=2/6=1/3
    α2=0.5×ln2=0.347
    H(x)=sign(0.805h1+0.347h2)
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: second-round error counted without the weights;
      should be 0.2}
- id: f-adaboost-01
  problem:
    samples: [1, 2, 3, 4, 5]
    labels: [1, 1, -1, -1, 1]
    rounds: 2
  answer: |
    Everyone starts on 0.2. The best stump says + below 2.5 and only trips on x5,
    so the error is 0.2 and alpha1 = 0.5 ln 4 = 0.693.
    After reweighting x5 carries half the weight, and the other four 0.125 each.
    Round two, the best cut is + above 4.5, which misses x1 and x2, error 0.25.
    That earns alpha2 = 0.5 ln 3 = 0.549.
    Final classifier: sign(0.693 h1 + 0.549 h2)
  truth: {correct: true}
- id: f-adaboost-02
  problem:
    samples: [1, 2, 3, 4, 5, 6]
    labels: [1, 1, 1, -1, -1, 1]
    rounds: 1
  answer: |
    初始权重都是 1/6。
    挨个试阈值，x<3.5 判正最好，只错最后一个点。
    错误率 e1=1/6
    它的话语权 α1=½ln(1/e1)=½ln6≈0.896
    只做一轮，所以 H(x)=sign(0.896·h1(x))
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: Uses ln(1/e) instead of ln((1-e)/e); alpha is
      0.805.}
- id: f-adaboost-03
  problem:
    samples: [1, 2, 3, 4, 5]
    labels: [-1, 1, 1, 1, -1]
    rounds: 2
  answer: |
    第一轮：x>1.5 判正，只有 x5 分错，ε1=0.2，α1=0.693
    错的加重，对的减轻，归一化后权重为 (0.1, 0.1, 0.1, 0.1, 0.6)
    第二轮：x<4.5 判正，这回只错 x1，ε2=0.1
    α2=½ln9=1.099
    合起来 H=sign(0.693h1+1.099h2)
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: The new weights are 0.125 (four times) and 0.5.}
- id: f-adaboost-04
  problem:
    samples: [1, 2, 3, 4]
    labels: [1, -1, 1, 1]
    rounds: 1
  answer: |
    Four points, a quarter each.
    Best I can do is predict + for x > 2.5, and that gets just x1 wrong.
    So eps = 0.25,
    and alpha = 1/2 * log(3) = 0.239 on my calculator.
    H(x) = sign(0.239 h1(x))
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: Uses the base-10 logarithm; alpha is 0.549.}
- id: h-adaboost-01
  problem:
    samples: [1, 2, 3, 4, 5]
    labels: [1, 1, -1, -1, 1]
    rounds: 2
  answer: |
    Round 1: all weights 0.2. Best stump says +1 for x < 2.5 and misses only x5.
    e1 = 0.2, alpha1 = 0.5*ln(4) = 0.693
    D2 = (0.125, 0.125, 0.125, 0.125, 0.5)
    Round 2: +1 for x > 4.5, misses x1 and x2.
    e2 = 0.25, alpha2 = 0.5*ln(3) = 0.549
  truth: {correct: true}
- id: h-adaboost-02
  problem:
    samples: [1, 2, 3, 4, 5, 6]
    labels: [1, 1, 1, -1, -1, 1]
    rounds: 1
  answer: |
    初始权值均为1/6
    阈值取3.5，x<3.5判为+1，只有x6分错
    误差率 e1=1/6
    α1=½ln(e1/(1-e1))=½ln(1/5)=-0.805
    答：e1=1/6，α1=-0.805
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: ratio inverted in alpha}
- id: h-adaboost-03
  problem:
    samples: [1, 2, 3, 4, 5]
    labels: [1, 1, -1, -1, 1]
    rounds: 2
  answer: |
    第1轮：阈值2.5，错分x5，ε1=1/5，α1=½ln4=0.6931
    更新权值 D2=(1/8,1/8,1/8,1/8,1/2)
    第2轮：阈值4.5，x>4.5判正，错分x1、x2
    ε2=2/5=0.4
    α2=½ln(0.6/0.4)=0.2027
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: unweighted error in round 2}
