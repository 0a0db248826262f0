# Model-written and model-labelled. `missed` marks an answer that the marker does not yet match in full.
- id: b-backprop-01
  problem:
    weights:
    - - [0.2, -0.4]
      - [0.6, 0.1]
    - - [0.5, -0.3]
    biases:
    - [0.1, -0.2]
    - [0.2]
    inputs:
    - [1, 2]
    targets:
    - [1]
    rate: 0.5
    activation: sigmoid
  answer: |
    前向：
    net_h1=0.2-0.8+0.1=-0.5，h1=0.3775；net_h2=0.6+0.2-0.2=0.6，h2=0.6457
    net_o=0.5×0.3775-0.3×0.6457+0.2=0.195，y=0.5486
    反向：
    δo=(1-0.5486)×0.5486×0.4514=0.1118
    δh1=0.3775×0.6225×0.5×0.1118=0.0131
    δh2=0.6457×0.3543×(-0.3)×0.1118=-0.0077
    更新（η=0.5）：
    输出层 W2=[0.5211, -0.2639]，b2=0.2559
    隐层 W1=[[0.2066, -0.3869], [0.5962, 0.0923]]，b1=[0.1066, -0.2038]
  truth: {correct: true}
- id: b-backprop-02
  problem:
    weights:
    - - [1, 0]
      - [1, 1]
    - - [1, -1]
    inputs:
    - [1, 1]
    targets:
    - [1]
    rate: 0.1
    activation: linear
  answer: |
    Forward: h1 = 1, h2 = 2, y = 1 - 2 = -1
    E = 0.5*(1 - (-1))^2 = 2
    delta_out = t - y = 2
    v1 = 1 + 0.1*2*1 = 1.2, v2 = -1 + 0.1*2*2 = -0.6
    delta_h1 = 1.2*2 = 2.4, delta_h2 = -0.6*2 = -1.2
    New weights:
    W1 = [[1.24, 0.24], [0.88, 0.88]]
    W2 = [1.2, -0.6]
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: hidden deltas use the already updated output
      weights}
- id: b-backprop-03
  problem:
    weights:
    - - [0.3, 0.2]
    biases:
    - [0.1]
    inputs:
    - [2, -1]
    targets:
    - [1]
    rate: 0.5
    activation: tanh
  answer: |
    $net=0.6-0.2+0.1=0.5$，$y=\tanh 0.5=0.4621$
    误差 $t-y=0.5379$
    $\delta=(t-y)\,y(1-y)=0.5379\times0.4621\times0.5379=0.1337$
    $w_1'=0.3+0.5\times0.1337\times2=0.4337$
    $w_2'=0.2-0.5\times0.1337=0.1332$
    $b'=0.1+0.5\times 0.1337=0.1668$
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: uses the sigmoid's derivative y(1-y) for tanh}
- id: b-backprop-04
  problem:
    weights:
    - - [1, 1]
      - [-1, 1]
    - - [0.5, 2]
    biases:
    - [0, 0]
    - [0.5]
    inputs:
    - [2, 1]
    targets:
    - [1]
    rate: 0.1
    activation: relu
    update_biases: false
  answer: |
    z1 = (3, -1) → h = (3, 0), second unit is off
    ŷ = 0.5·3 + 2·0 + 0.5 = 2
    I use gradients and subtract: ∂E/∂ŷ = ŷ − t = 1
    ∂E/∂W2 = (3, 0)
    ∂E/∂z1 = (0.5, 0)
    ∂E/∂W1 = [[1, 0.5], [0, 0]]
    W2 ← (0.5, 2) − 0.1(3, 0) = (0.2, 2)
    W1 ← [[0.9, 0.95], [−1, 1]]
    Biases stay as they were.
  truth: {correct: true}
- id: d-backprop-01
  problem:
    weights:
    - - [0.5, -0.5]
    biases:
    - [0]
    inputs:
    - [2, 2]
    targets:
    - [1]
    rate: 0.4
    activation: sigmoid
  answer: |
    net=0.5×2−0.5×2+0=0，y=f(0)=0.5
    δ=(t−y)y(1−y)=0.5×0.25=0.125
    Δw=ηδx=0.4×0.125×(2,2)=(0.1,0.1)
    更新后 w=(0.6,−0.4)
    偏置 b=0+0.4×0.125=0.05
  truth: {correct: true}
- id: d-backprop-02
  problem:
    weights:
    - - [1, 0]
      - [-1, 1]
    - - [2, 1]
    inputs:
    - [2, 1]
    targets:
    - [3]
    rate: 0.1
    activation: relu
  answer: |
    Forward: z = (2, -1), h = relu(z) = (2, 0), y = 4
    E = 0.5*(3 - 4)^2 = 0.5
    dE/dy = y - t = 1
    dE/dW2 = (2, 0)
    The second hidden unit is off, so dE/dW1 = [[4, 2], [0, 0]]
    New W2 = [1.8, 1]
    New W1 = [[0.6, -0.2], [-1, 1]]
  truth: {correct: true}
- id: d-backprop-03
  problem:
    weights:
    - - [1, 2]
    - - [0.5]
    inputs:
    - [1, 1]
    targets:
    - [2.5]
    rate: 0.1
    activation: linear
  answer: |
    前向：h=1×1+2×1=3，y=0.5×3=1.5
    输出层 δo=2.5-1.5=1
    W2=0.5+0.1×1×3=0.8
    隐层 δh=δo×0.8=0.8
    W1=(1,2)+0.1×0.8×(1,1)=(1.08,2.08)
    结果：W1=(1.08,2.08)，W2=0.8
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: hidden delta uses the updated output weight}
- id: d-backprop-04
  problem:
    weights:
    - - [1, -1]
    biases:
    - [0.5]
    update_biases: false
    inputs:
    - [1, 0.5]
    targets:
    - [0]
    rate: 1
    activation: sigmoid
  answer: |
    $net = 1 - 0.5 + 0.5 = 1$
    $o = \sigma(1) = 0.731$
    $\delta = t - o = -0.731$
    $w_1 = 1 + (-0.731)(1) = 0.269$
    $w_2 = -1 + (-0.731)(0.5) = -1.366$
    The bias stays fixed; new weights are $(0.269, -1.366)$.
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: omits the sigmoid derivative}
- id: f-backprop-01
  problem:
    weights:
    - - [0.5, -0.5]
    biases:
    - [0]
    inputs:
    - [1, 1]
    targets:
    - [1]
    rate: 1
    activation: sigmoid
  answer: |
    It's only one neuron. The net input cancels to 0, so the output is 0.5.
    delta = (1 - 0.5) * 0.5 * 0.5 = 0.125
    Both inputs are 1 and the rate is 1, so everything just goes up by that much.
    New weights are (0.625, -0.375)
    and the new bias is 0.125.
  truth: {correct: true}
- id: f-backprop-02
  problem:
    weights:
    - - [2]
    - - [0.5]
    inputs:
    - [1]
    targets:
    - [3]
    rate: 0.1
    activation: linear
  answer: |
    线性激活，导数都是1，很省事。
    前向：h=2，y=1
    输出层 δ=3-1=2，所以 W2=0.5+0.1×2×2=0.9
    往回传，隐层 δ=2×0.9=1.8
    W1=2+0.1×1.8×1=2.18
    更新完两个权值分别是 2.18 和 0.9。
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: The hidden delta uses the updated weight 0.9
      instead of 0.5.}
- id: f-backprop-03
  problem:
    weights:
    - - [1, 1]
      - [-1, 0]
    - - [0.5, 2]
    inputs:
    - [1, 1]
    targets:
    - [2]
    rate: 0.2
    activation: relu
  answer: |
    隐层净输入是 2 和 -1，过 ReLU 后第二个结点就"死"了，h=(2,0)。
    输出 y=1，比目标少 1，输出层 δ=1。
    隐层的 δ 是 0.5 和 0，死掉的那个不更新。
    W2=(0.9, 2)
    W1=[[1.1, 1.1], [-1, 0]]
  truth: {correct: true}
- id: f-backprop-04
  problem:
    weights:
    - - [1, -2]
    biases:
    - [0]
    inputs:
    - [2, 1]
    targets:
    - [0]
    rate: 0.4
    activation: sigmoid
  answer: |
    net = 2 - 2 = 0, and the sigmoid of that is y = 0.5
    We wanted 0, so it's too high.
    delta = t - y = -0.5
    Nudging each weight by rate * delta * input,
    w = (0.6, -2.2), and the bias ends up at -0.2.
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: The sigmoid's derivative 0.25 is left out; delta
      is -0.125.}
- id: h-backprop-01
  problem:
    weights:
    - - [1, -1]
    biases:
    - [0]
    inputs:
    - [1, 1]
    targets:
    - [1]
    rate: 1
    activation: sigmoid
  answer: |
    net = 1 - 1 + 0 = 0
    y = σ(0) = 0.5
    δ = (t - y)·y·(1 - y) = 0.125
    w1 = 1 + 0.125 = 1.125, w2 = -1 + 0.125 = -0.875
    b = 0.125
  truth: {correct: true}
- id: h-backprop-02
  problem:
    weights:
    - - [1, 0.5]
    - - [2]
    inputs:
    - [1, 2]
    targets:
    - [3]
    rate: 0.1
    activation: linear
  answer: |
    前向：h=1×1+0.5×2=2，y=2×2=4
    输出层 δo=t-y=-1
    W2=2+0.1×(-1)×2=1.8
    隐层 δh=1.8×(-1)=-1.8
    W1=(1,0.5)+0.1×(-1.8)×(1,2)=(0.82,0.14)
    更新后 W1=(0.82,0.14)，W2=1.8
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: hidden delta uses the updated weight}
- id: h-backprop-03
  problem:
    weights:
    - - [1, 1]
      - [1, -2]
    - - [0.5, 1]
    inputs:
    - [1, 1]
    targets:
    - [2]
    rate: 0.1
    activation: relu
  answer: |
    hidden net = (2, -1), after ReLU h = (2, 0)
    output y = 1
    delta_out = 2 - 1 = 1
    delta_hidden = (0.5, 0), since the second unit is off
    new W2 = [0.7, 1]
    new W1 = [[1.05, 1.05], [1, -2]]
  truth: {correct: true}
