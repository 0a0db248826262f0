# Model-written and model-labelled. `missed` marks an answer that the marker does not yet match in full.
- id: b-hmm-01
  problem:
    start: [0.6, 0.4]
    transitions:
    - [0.7, 0.3]
    - [0.2, 0.8]
    emissions:
    - [0.5, 0.5]
    - [0.1, 0.9]
    symbols: [红, 白]
    observations: [红, 白]
  answer: |
    前向算法：
    α1(1)=0.6×0.5=0.3，α1(2)=0.4×0.1=0.04
    α2(1)=(0.3×0.7+0.04×0.2)×0.5=0.109
    α2(2)=(0.3×0.3+0.04×0.8)×0.9=0.1098
    P(O|λ)=0.109+0.1098=0.2188
    维特比：
    δ2(1)=max(0.21,0.008)×0.5=0.105，δ2(2)=max(0.09,0.032)×0.9=0.081
    最优路径 I*=(1,1)，P*=0.105
  truth: {correct: true}
- id: b-hmm-02
  problem:
    start: [0.5, 0.5]
    transitions:
    - [0.9, 0.1]
    - [0.4, 0.6]
    emissions:
    - [0.8, 0.2]
    - [0.4, 0.6]
    observations: [1, 2]
  answer: |
    t=1: alpha_1(1) = 0.4, alpha_1(2) = 0.2
    t=2:
    alpha_2(1) = (0.4*0.9 + 0.2*0.1)*0.2 = 0.076
    alpha_2(2) = (0.4*0.4 + 0.2*0.6)*0.6 = 0.168
    P(O) = 0.076 + 0.168 = 0.244
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: reads the transition matrix by columns}
- id: b-hmm-03
  problem:
    start: [1, 0]
    transitions:
    - [0.5, 0.4]
    - [0, 0.5]
    end: [0.1, 0.5]
    emissions:
    - [0.8, 0.2]
    - [0.3, 0.7]
    states: [H, L]
    symbols: [a, b]
    observations: [a, b]
  answer: |
    We must start in H, so there are just two paths.
    H H: 0.8 × 0.5 × 0.2 × 0.1 = 0.008
    H L: 0.8 × 0.4 × 0.7 × 0.5 = 0.112
    P(ab) = 0.008 + 0.112 = 0.12
    Most likely path is H → L, with probability 0.112.
  truth: {correct: true}
- id: b-hmm-04
  problem:
    start: [0.5, 0.5]
    transitions:
    - [0.6, 0.4]
    - [0.5, 0.5]
    emissions:
    - [0.8, 0.2]
    - [0.2, 0.8]
    observations: [1, 2]
  answer: |
    用 Viterbi 算法求最优状态序列。
    $\delta_1(1)=0.4,\quad\delta_1(2)=0.1$

    $\delta_2(1)=(0.4\times0.6+0.1\times0.5)\times0.2=0.058$
    $\delta_2(2)=(0.4\times0.4+0.1\times0.5)\times0.8=0.168$
    终点取状态 2，回溯得前一时刻为状态 1。
    最优路径为 $1\to2$，其概率 $P^*=0.168$。
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: Viterbi sums over the predecessors instead of
      taking the maximum}
- id: d-hmm-01
  problem:
    start: [0.6, 0.4]
    transitions:
    - [0.7, 0.3]
    - [0.2, 0.8]
    emissions:
    - [0.5, 0.5]
    - [0.1, 0.9]
    symbols: [a, b]
    observations: [a, b]
  answer: |
    前向算法：
    α1(1)=0.6×0.5=0.3，α1(2)=0.4×0.1=0.04
    α2(1)=(0.3×0.7+0.04×0.2)×0.5=0.109
    α2(2)=(0.3×0.3+0.04×0.8)×0.9=0.1098
    P(O|λ)=0.109+0.1098=0.2188
    维特比：
    δ2(1)=max(0.21,0.008)×0.5=0.105，δ2(2)=max(0.09,0.032)×0.9=0.081
    最优路径为 1→1，概率 0.105
  truth: {correct: true}
- id: d-hmm-02
  problem:
    start: [0.5, 0.5]
    transitions:
    - [0.9, 0.1]
    - [0.4, 0.6]
    emissions:
    - [0.2, 0.8]
    - [0.6, 0.4]
    observations: [1, 2]
  answer: |
    alpha_1 = [0.1, 0.3]
    alpha_2(1) = (0.1*0.9 + 0.3*0.1)*0.8 = 0.096
    alpha_2(2) = (0.1*0.4 + 0.3*0.6)*0.4 = 0.088
    P(O) = 0.184
    Viterbi: delta_2(1) = max(0.09, 0.03)*0.8 = 0.072, delta_2(2) = max(0.04, 0.18)*0.4 = 0.072
    It's a tie, I take the first: best path 1, 1 with probability 0.072
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: transition matrix read transposed throughout}
- id: d-hmm-03
  problem:
    states: [H, C]
    start: [0.8, 0.2]
    transitions:
    - [0.5, 0.5]
    - [0.25, 0.75]
    emissions:
    - [0.75, 0.25]
    - [0.2, 0.8]
    symbols: [x, y]
    observations: [x, y, y]
  answer: |
    Forward table
    t   H        C
    1   0.6      0.04
    2   0.0775   0.264
    3   0.0262   0.1894
    P(xyy) ≈ 0.2156

    Viterbi table
    t   H        C
    1   0.6      0.04
    2   0.075    0.24
    3   0.015    0.144
    Backtracking gives H C C, with probability 0.144.
  truth: {correct: true}
- id: d-hmm-04
  problem:
    start: [1, 0]
    transitions:
    - [0.4, 0.6]
    - [0.3, 0.7]
    emissions:
    - [0.5, 0.5]
    - [0.8, 0.2]
    symbols: [红, 白]
    observations: [白, 红, 白]
  answer: |
    $\alpha_1(1)=0.5,\ \alpha_1(2)=0$
    $\alpha_2(1)=0.5\times0.4\times0.5=0.1,\ \alpha_2(2)=0.5\times0.6\times0.8=0.24$
    $\alpha_3(1)=(0.04+0.072)\times0.5=0.056$
    $\alpha_3(2)=(0.06+0.168)\times0.8=0.1824$
    $P(O|\lambda)=0.056+0.1824=0.2384$
    再用 Viterbi 得 $\delta_3(1)=0.036,\ \delta_3(2)=0.0336$
    最可能的状态序列是 $(1,2,1)$，$P^*=0.036$
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: uses the emission of the wrong symbol in alpha_3(2)}
- id: f-hmm-01
  problem:
    start: [0.5, 0.5]
    transitions:
    - [0.8, 0.2]
    - [0.3, 0.7]
    emissions:
    - [0.6, 0.4]
    - [0.2, 0.8]
    observations: [1, 2]
  answer: |
    Forward pass first. After the first symbol the alphas are 0.3 and 0.1.
    Then state 1 gets (0.24 + 0.03) * 0.4 = 0.108 and state 2 gets (0.06 + 0.07) * 0.8 = 0.104.
    Adding up, the sequence has probability 0.212.

    Viterbi is the same thing with max: delta2 = (0.096, 0.056).
    Best is to end in state 1, having come from state 1, so the path is 1, 1 with probability 0.096.
  truth: {correct: true}
- id: f-hmm-02
  problem:
    start: [0.4, 0.6]
    transitions:
    - [0.9, 0.1]
    - [0.5, 0.5]
    emissions:
    - [0.5, 0.5]
    - [0.1, 0.9]
    observations: [2, 1]
  answer: |
    初始化：α1(1)=0.4×0.5=0.2，α1(2)=0.6×0.9=0.54
    往后推一步，
    α2(1)=(0.2×0.9+0.54×0.1)×0.5=0.117
    α2(2)=(0.2×0.5+0.54×0.5)×0.1=0.037
    两个加起来，观测序列的概率是 0.154。
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: Reads the transition matrix transposed; alpha2(1)
      is 0.225.}
- id: f-hmm-03
  problem:
    start: [1, 0]
    transitions:
    - [0.6, 0.4]
    - [0, 1]
    emissions:
    - [0.7, 0.3]
    - [0.1, 0.9]
    symbols: [a, b]
    observations: [a, b, b]
  answer: |
    一开始肯定在状态1，而且进了状态2就出不来。
    t    α(1)     α(2)
    1    0.7      0
    2    0.126    0.252
    3    0.02268  0.27216
    末行求和得 P(O)=0.29484
    最可能的走法是 1→2→2，概率 0.7×0.4×0.9×0.9=0.2268。
  truth: {correct: true}
- id: f-hmm-04
  problem:
    start: [0.5, 0.5]
    transitions:
    - [0.9, 0.1]
    - [0.2, 0.8]
    emissions:
    - [0.6, 0.4]
    - [0.4, 0.6]
    observations: [2, 1]
  answer: |
    Forward: alpha_1 = [0.2, 0.3], alpha_2 = [0.144, 0.104], so P(O) = 0.248.
    Now the decoding bit.
    delta_1 = [0.2, 0.3]
    delta_2 = [0.108, 0.096]
    Just reading off the bigger one at each time, the best path is 2 -> 1,
    with probability 0.108.
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: 'Takes the best state at each time instead of
      backtracking; the path is 1, 1.'}
- id: h-hmm-01
  problem:
    start: [0.6, 0.4]
    transitions:
    - [0.7, 0.3]
    - [0.2, 0.8]
    emissions:
    - [0.5, 0.5]
    - [0.1, 0.9]
    symbols: [a, b]
    observations: [a, b]
  answer: |
    前向：α1(1)=0.6×0.5=0.3，α1(2)=0.4×0.1=0.04
    α2(1)=(0.3×0.7+0.04×0.2)×0.5=0.109
    α2(2)=(0.3×0.3+0.04×0.8)×0.9=0.1098
    P(O|λ)=0.2188
    维特比：δ2(1)=max(0.21,0.008)×0.5=0.105，δ2(2)=max(0.09,0.032)×0.9=0.081
    最优路径 1→1，P*=0.105
  truth: {correct: true}
- id: h-hmm-02
  problem:
    start: [0.6, 0.4]
    transitions:
    - [0.7, 0.3]
    - [0.2, 0.8]
    emissions:
    - [0.5, 0.5]
    - [0.1, 0.9]
    symbols: [a, b]
    observations: [b, a]
  answer: |
    alpha_1(1) = 0.3, alpha_1(2) = 0.36
    alpha_2(1) = (0.3*0.7 + 0.36*0.3)*0.5 = 0.159
    alpha_2(2) = (0.3*0.2 + 0.36*0.8)*0.1 = 0.0348
    P(O) = 0.1938
    Viterbi: delta_2(1) = 0.105, delta_2(2) = 0.0288
    best path (1, 1) with probability 0.105
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: transition matrix transposed}
- id: h-hmm-03
  problem:
    start: [0.6, 0.4]
    transitions:
    - [0.7, 0.3]
    - [0.2, 0.8]
    emissions:
    - [0.5, 0.5]
    - [0.1, 0.9]
    symbols: [a, b]
    observations: [b, b]
  answer: |
    $\alpha_1=(0.3,\ 0.36)$
    $\alpha_2(1)=0.282\times0.5=0.141$，$\alpha_2(2)=0.378\times0.9=0.3402$
    $P(O|\lambda)=0.4812$
    $\delta_2(1)=0.21\times0.5=0.105$
    $\delta_2(2)=(0.09+0.288)\times0.9=0.3402$
    最优状态序列为 $(2,2)$，其概率为 $0.3402$
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: sums instead of maximising in Viterbi}
