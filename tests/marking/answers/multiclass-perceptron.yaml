# Model-written and model-labelled. `missed` marks an answer that the marker does not yet match in full.
- id: a-multiclass-perceptron-01
  problem:
    classes:
      w1:
      - [1, 0]
      w2:
      - [0, 1]
      w3:
      - [-1, -1]
  answer: |
    增广：x①=(1 0 1)T，x②=(0 1 1)T，x③=(-1 -1 1)T；三个权向量初值都是0，C=1
    k=1 输入x①：d1=d2=d3=0，全部调整
    w1=(1 0 1)T，w2=(-1 0 -1)T，w3=(-1 0 -1)T
    k=2 输入x②：d1=1，d2=-1，d3=-1，d2≯d1，d2≯d3
    w1=(1 -1 0)T，w2=(-1 1 0)T，w3=(-1 -1 -2)T
    k=3 输入x③：d1=d2=d3=0
    w1=(2 0 -1)T，w2=(0 2 -1)T，w3=(-2 -2 -1)T
    k=4,5,6 均分类正确。
    d1(x)=2x1-1
    d2(x)=2x2-1
    d3(x)=-2x1-2x2-1
  truth: {correct: true}
- id: a-multiclass-perceptron-02
  problem:
    classes:
      w1:
      - [2, 0]
      w2:
      - [0, 2]
      w3:
      - [-1, 0]
    punish: winner
    ties: first
  answer: |
    t  x         scores      pred  true  update
    1  (2,0,1)   0, 0, 0     1     1     none
    2  (0,2,1)   0, 0, 0     1     2     w1=(0,-2,-1), w2=(0,2,1)
    3  (-1,0,1)  -1, 1, 0    2     3     w2=(1,2,0), w3=(-1,0,1)
    4  (2,0,1)   -1, 2, -1   2     1     w1=(2,-2,0), w2=(-1,2,-1)
    5  (0,2,1)   -4, 3, 1    2     2     none
    6  (-1,0,1)  -2, 0, 2    3     3     none
    7  (2,0,1)   4, -3, -1   1     1     none
    Final: w1=(2,-2,0), w2=(-1,2,-1), w3=(-1,0,1)
  truth: {correct: true}
- id: a-multiclass-perceptron-03
  problem:
    classes:
      w1:
      - [1, 1]
      w2:
      - [-1, 1]
      w3:
      - [0, -2]
    rate: 2
  answer: |
    x1=(1,1,1), x2=(-1,1,1), x3=(0,-2,1), weights all zero
    Step 1 (x1): every score is 0.
      W1=(1,1,1), W2=(-1,-1,-1), W3=(-1,-1,-1)
    Step 2 (x2): g1=1, g2=-1, g3=-1.
      W1=(2,0,0), W2=(-2,0,0), W3=(-1,-1,-1)
    Step 3 (x3): g1=0, g2=0, g3=1, correct.
    Step 4 (x1): g1=2, g2=-2, g3=-3, correct.
    Step 5 (x2): g1=-2, g2=2, g3=-1, correct.
    Answer: g1=2x1, g2=-2x1, g3=-x1-x2-1
  truth: {correct: false, first_error_line: 3, errors: 2, mistake: 'uses a rate of 1 although the problem gives
      2, and does not punish the tied rival w3 at step 2'}
- id: a-multiclass-perceptron-04
  problem:
    classes:
      w1:
      - [2, 1]
      w2:
      - [-1, 2]
      w3:
      - [-1, -1]
  answer: |
    取 $\mathbf w_1(1)=\mathbf w_2(1)=\mathbf w_3(1)=\mathbf 0$。
    对 $\mathbf x_1=(2,1,1)^T$，三个判别值都是 0：
    $\mathbf w_1(2)=(2,1,1)^T,\ \mathbf w_2(2)=\mathbf w_3(2)=(-2,-1,-1)^T$
    对 $\mathbf x_2=(-1,2,1)^T$，$d_1=1,\ d_2=d_3=-1$：
    $\mathbf w_1(3)=(3,-1,0)^T,\ \mathbf w_2(3)=(-3,1,0)^T,\ \mathbf w_3(3)=(-1,-3,-2)^T$
    已经收敛，$d_1(x)=3x_1-x_2,\ d_2(x)=-3x_1+x_2,\ d_3(x)=-x_1-3x_2-2$。
  truth: {correct: false, first_error_line: 6, errors: 1, mistake: stops after the second sample although x3 is
      still misclassified}
- id: a-multiclass-perceptron-05
  problem:
    classes:
      w1:
      - [0, 2]
      w2:
      - [2, 0]
      w3:
      - [-2, -1]
    initial:
    - [1, 0, 0]
    - [0, 1, 0]
    - [0, 0, 1]
  answer: |
    第一次，y1=(0,2,1)：g1=0，g2=2，g3=1，都不比g1小
    a1=(1,0,0)+(0,2,1)=(1,2,1)
    a2=(0,1,0)-(0,2,1)=(0,-1,-1)
    a3=(0,0,1)-(0,2,1)=(0,-2,0)
    第二次，y2=(2,0,1)：g1=3，g2=-1，g3=0
    a1=(1,2,1)-(2,0,1)=(-1,2,0)
    a2=(0,-1,-1)+(2,0,1)=(2,-1,0)
    a3=(0,-2,0)-(2,0,1)
      =(-2,-2,1)
    第三次，y3=(-2,-1,1)：g1=0，g2=-3，g3=7，正确
    再代入y1：4，-2，-3；y2：-2，4，-3，都正确
    答：a1=(-1,2,0)，a2=(2,-1,0)，a3=(-2,-2,1)
  truth: {correct: false, first_error_line: 9, errors: 1, mistake: sign slip in the bias of w3 at the second step}
- id: a-multiclass-perceptron-06
  problem:
    classes:
      w1: [-2]
      w2: [0]
      w3: [2]
  answer: |
    Rows of W are the classes, columns are (slope, bias). Listing W only when it changes.
    after x=-2: W = [[-2, 1], [2, -1], [2, -1]]
    after x=0: W = [[-2, 0], [2, 0], [2, -2]]
    after x=2: W = [[-2, 0], [0, -1], [4, -1]]
    after x=0 again: W = [[-2, -1], [0, 0], [4, -2]]
    Now everything is classified properly:
    d1(x) = -2x - 1, d2(x) = 0, d3(x) = 4x - 2
  truth: {correct: true}
- id: a-multiclass-perceptron-07
  problem:
    classes:
      w1:
      - [1, 2]
      w2:
      - [1, -1]
      w3:
      - [-2, 0]
  answer: |
    修正两次即收敛：d₁(x)=3x₂；d₂(x)=−3x₂；d₃(x)=−2x₁−x₂−2。
  truth: {correct: true}
- id: c-multiclass-perceptron-01
  problem:
    classes:
      w1:
      - [2, 0]
      w2:
      - [0, 2]
      w3:
      - [-2, -1]
  answer: |
    增广：x①=(2 0 1)T，x②=(0 2 1)T，x③=(-2 -1 1)T
    k=1：d1=d2=d3=0，故 w1(2)=(2 0 1)T，w2(2)=w3(2)=(-2 0 -1)T
    k=2：d1=1，d2=-1，d3=-1，d2不是最大
    w1(3)=w1(2)-x②=(2 -2 0)T
    w2(3)=w2(2)+x②=(-2 2 0)T
    w3(3)=w3(2)-x②=(-2 -2 -2)T
    k=3：d1=-2，d2=2，d3=4，正确
    k=4：d1=4，d2=-4，d3=-6，正确
    k=5：d1=-4，d2=4，d3=-6，正确
    判别函数：d1(x)=2x1-2x2，d2(x)=-2x1+2x2，d3(x)=-2x1-2x2-2
  truth: {correct: true}
- id: c-multiclass-perceptron-02
  problem:
    classes:
      w1:
      - [1, 1]
      w2:
      - [-2, 1]
      w3:
      - [0, -2]
    punish: winner
    ties: first
  answer: |
    t | sample    | scores     | w1        | w2       | w3
    1 | (1,1,1)   | 0, 0, 0    | (0,0,0)   | (0,0,0)  | (0,0,0)
    2 | (-2,1,1)  | 0, 0, 0    | (2,-1,-1) | (-2,1,1) | (0,0,0)
    3 | (0,-2,1)  | 1, -1, 0   | (2,1,-2)  | (-2,1,1) | (0,-2,1)
    The next three presentations are all won by the true class.
    Final: w1 = (2,1,-2), w2 = (-2,1,1), w3 = (0,-2,1)
  truth: {correct: true}
- id: c-multiclass-perceptron-03
  problem:
    classes:
      w1:
      - [0, 2]
      w2:
      - [2, 0]
      w3:
      - [-1, -1]
    bias: first
    rate: 2
  answer: |
    After two corrections it converged to
    $g_1(x)=-4x_1+4x_2$, $g_2(x)=4x_1-4x_2$, $g_3(x)=-4-4x_1-4x_2$.
  truth: {correct: true}
- id: c-multiclass-perceptron-04
  problem:
    classes:
      w1:
      - [1, 2]
      w2:
      - [2, -1]
      w3:
      - [-2, 0]
  answer: |
    x1=（1，2，1），x2=（2，-1，1），x3=（-2，0，1），初始权全零
    输入x1，三个值都是0：
    w1=（1，2，1），w2=（-1，-2，-1），w3=（-1，-2，-1）
    输入x2，d=1，-1，-1：
    w1=（1，2，1）-（2，-1，1）=（-1，1，0）
    w2=（1，-3，0）
    w3=（-3，-1，-2）
    输入x3，d=2，-2，4，不改
    输入x1，d=1，-5，-7，不改
    输入x2，d=-3，5，-7，不改
    最终 w1=（-1，1，0），w2=（1，-3，0），w3=（-3，-1，-2）
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: 2-(-1) is taken as 1 in the update of w1}
- id: c-multiclass-perceptron-05
  problem:
    classes:
      w1: [-2]
      w2: [0]
      w3: [2]
  answer: |
    Augmented samples (-2,1), (0,1), (2,1).
    Sample 1: all scores 0. w1 = (-2,1), w2 = (2,-1), w3 = (2,-1)
    Sample 2: scores 1, -1, -1. w1 = (-2,0), w2 = (2,0), w3 = (2,-2)
    Sample 3: scores -4, 4, 2, only class 2 beats it. w1 = (-2,0), w2 = (0,-1), w3 = (4,-1)
    Every sample has been used, so d1(x) = -2x, d2(x) = -1, d3(x) = 4x - 1.
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: stops after one pass although x2 is still misclassified}
- id: c-multiclass-perceptron-06
  problem:
    classes:
      w1:
      - [2, 1]
      w2:
      - [-1, 1]
      w3:
      - [0, -1]
    initial:
    - [1, 0, 0]
    - [0, 1, 0]
    - [0, 0, 1]
  answer: |
    第1步 $x_1=(2,1,1)^T$：$d_1=2,d_2=1,d_3=1$，不用修正。
    第2步 $x_2=(-1,1,1)^T$：$d_1=-1,d_2=1,d_3=1$，$d_2$ 没有严格最大，修正：
    $w_2=(-1,2,1)^T$
    $w_1=(1,0,0)^T-x_2=(2,-1,-1)^T$
    $w_3=(1,-1,0)^T$
    第3步 $x_3=(0,-1,1)^T$：$d_1=0,d_2=-1,d_3=1$，不用修正。
    第4步 $x_1$：$d_1=2,d_2=1,d_3=1$；第5步 $x_2$：$d_1=-4,d_2=4,d_3=-2$，都正确。
    $d_1(x)=2x_1-x_2-1,\ d_2(x)=-x_1+2x_2+1,\ d_3(x)=x_1-x_2$
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: punishes class 1 although its score was already
      lower}
- id: c-multiclass-perceptron-07
  problem:
    classes:
      w1:
      - [1, 1]
      w2:
      - [-1, 1]
      w3:
      - [-1, -1]
      w4:
      - [1, -1]
  answer: |
    % one row of W per class, bias last
    after x1: W = [1 1 1; -1 -1 -1; -1 -1 -1; -1 -1 -1]
    after x2: W = [2 0 0; -2 0 0; 0 -2 -2; 0 -2 -2]
    after x3: W = [2 0 0; -1 1 -1; -1 -3 -1; 1 -1 -3]
    after x4: W = [1 1 -1; -1 1 -1; -2 -2 -2; 2 -2 -2]
    Epoch 2 makes no change, so the result is
    W =
         1     1    -1
        -1     1    -1
        -2    -2    -2
         2    -2    -2
  truth: {correct: true}
- id: c-multiclass-perceptron-08
  problem:
    classes:
      w1:
      - [0, 1]
      w2:
      - [2, 1]
      w3:
      - [-1, -2]
  answer: |
    样本增广为 (0,1,1)ᵀ、(2,1,1)ᵀ、(−1,−2,1)ᵀ
    ① d₁=d₂=d₃=0 → w₁=(0,1,1)ᵀ，w₂=(0,−1,−1)ᵀ，w₃=(0,−1,−1)ᵀ
    ② d₁=2，d₂=−2，d₃=−2 → w₁=(−2,0,0)ᵀ，w₂=(2,0,0)ᵀ，w₃=(−2,−2,−2)ᵀ
    ③ d₁=2，d₂=−2，d₃=4 → 不变
    ④ d₁=0，d₂=0，d₃=−4，d₁已是最大 → 不变
    ⑤ d₁=−4，d₂=4，d₃=−8 → 不变
    故 d₁(x)=−2x₁，d₂(x)=2x₁，d₃(x)=−2x₁−2x₂−2
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: treats the tie d1 = d2 as a correct classification}
- id: c-multiclass-perceptron-09
  problem:
    classes:
      w1:
      - [3, 0]
      w2:
      - [0, 2]
      w3:
      - [-2, -2]
  answer: |
    Present x1 = (3,0,1). Three-way tie at 0, so reward class 1 and punish the rest:
    w1 = (3,0,1), w2 = (-3,0,-1), w3 = (-3,0,-1)
    Present x2 = (0,2,1). d1 = 1, d2 = -1, d3 = -1, wrong again:
    w1 = (3,-2,0), w2 = (-3,2,0), w3 = (-3,-2,-2)

    Present x3 = (-2,-2,1). d1 = -2, d2 = 2, d3 = 12, fine.
    x1 and x2 are now fine as well.
    So d1 = 3x1 - 2x2, d2 = -3x1 + 2x2, d3 = -3x1 - 2x2 - 2
  truth: {correct: false, first_error_line: 6, errors: 1, mistake: 'd3 at the third step is 8, not 12; the final
      weights are right'}
- id: e-multiclass-perceptron-01
  problem:
    classes:
      w1:
      - [2, 0]
      w2:
      - [0, 2]
      w3:
      - [-2, -2]
  answer: |
    Everything starts at zero, so the first sample is a three-way tie and all three get changed:
    w1 = (2,0,1), w2 = w3 = (-2,0,-1)
    The second sample then scores 1, -1, -1. Class 2 should be winning and isn't, so reward it and knock the other two down,
    w1 = (2,-2,0), w2 = (-2,2,0), w3 = (-2,-2,-2)
    Third sample gets 0, 0, 6, good. I rechecked the first two and they're fine as well.

    So d1 = 2x1 - 2x2, d2 = -2x1 + 2x2 and d3 = -2x1 - 2x2 - 2.
  truth: {correct: true}
- id: e-multiclass-perceptron-02
  problem:
    classes:
      w1:
      - [-2]
      w2:
      - [2]
      w3:
      - [0]
  answer: |
    一维的，增广后是 (-2,1)、(2,1)、(0,1)。
    第一个样本，三家都是0，于是 w1=(-2,1)，w2=(2,-1)，w3=(2,-1)
    第二个样本得分 -3、3、3，和第三类打平，w2=(4,0)，w3=(0,-2)，w1不用动
    第三个样本得分 1、0、-2，垫底了，w1=(-2,0)，w2=(4,-1)，w3=(0,-1)
    三个样本都训练过了，最终 d1=-2x，d2=4x-1，d3=-1
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: Stops after one pass although the third sample
      is still misclassified.}
- id: e-multiclass-perceptron-03
  problem:
    classes:
      w1:
      - [1, 0]
      w2:
      - [0, 1]
      w3:
      - [-1, 0]
    punish: winner
    ties: first
  answer: |
    Only the top scorer gets punished here, and ties go to the lowest class.
    x1: all zero, tie goes to class 1, which happens to be right.
    x2: all zero again, predicts 1, wrong. W1 = [0,-1,-1], W2 = [0,1,1]
    x3: scores -1, 1, 0, predicts 2. W2 = [1,1,0], W3 = [-1,0,1]
    x1: scores -1, 1, 0, predicts 2 again. W1 = [1,-1,0], W2 = [0,1,-1]
    x2: scores -1, 0, 1, predicts 3. W2 = [0,2,0], W3 = [-1,-1,0]
    after that x3, x1, x2 all go through untouched

    End result W1 = [1,-1,0], W2 = [0,2,0], W3 = [-1,-1,0]
  truth: {correct: true}
- id: e-multiclass-perceptron-04
  problem:
    classes:
      w1:
      - [1, 1]
      w2:
      - [-2, 1]
      w3:
      - [0, -2]
  answer: |
    权向量都从零开始。第一次输入 $x_1$，判别值全相等，得
    $w_1=(1,1,1)^T,\ w_2=w_3=(-1,-1,-1)^T$
    第二次输入 $x_2$，巧了，又是三个 0，还得全改：
    $w_1=(3,0,0)^T$，$w_2=(-3,0,0)^T$，
    $w_3=(1,-2,-1)^T$
    往后 $x_3,x_1,x_2$ 依次检验都分对。
    故 $d_1=3x_1$，$d_2=-3x_1$，$d_3=x_1-2x_2-1$。
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: 'The bias of w3 is not decreased in the second
      correction: (1,-2,-2).'}
- id: e-multiclass-perceptron-05
  problem:
    classes:
      w1:
      - [1, -1]
      w2:
      - [1, 3]
      w3:
      - [-2, 0]
    initial:
    - [1, 0, 0]
    - [0, 1, 0]
    - [0, 0, 0]
  answer: |
    The given weights already handle x1 (1, -1, 0) and x2 (1, 3, 0).
    x3 is the problem, its scores are -2, 0, 0 so class 3 doesn't win outright.
    Add it to its own class, w3 = (-2,0,1),
    and take it off the others, w1 = (3,0,-1) and w2 = (2,1,-1).
    Another pass shows no errors: (2,0,-1), (2,4,-1), (-7,-5,5).
    Final: w1 = (3,0,-1), w2 = (2,1,-1), w3 = (-2,0,1)
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: Punishes w1 although its score was already lower.}
- id: e-multiclass-perceptron-06
  problem:
    classes:
      w1:
      - [3, 0]
      w2:
      - [0, 3]
      w3:
      - [-1, -1]
    rate: 2
  answer: |
    写了个小程序跑的，改两次就不动了，每行是一类的权向量（最后一列是偏置）：
    W =
         6    -6     0
        -6     6     0
        -6    -6    -4
  truth: {correct: true}
- id: e-multiclass-perceptron-07
  problem:
    classes:
      w1:
      - [0, 2]
      w2:
      - [2, -1]
      w3:
      - [-2, -1]
  answer: |
    只记有改动的步骤。
    ① 送 x1，d 全为 0 → W1=(0，2，1)，W2=(0，-2，-1)，W3=(0，-2，-1)
    ② 送 x2，d1=-1，d2=1，d3=1。第一类本来就低，不罚；第三类并列，要罚
       → W2=(2，-3，0)，W3=(-2，-1，-2)
    后面连着三次都正确。
    答：d1(x)=2x2+1，d2(x)=2x1-3x2，d3(x)=-2x1-x2-2
  truth: {correct: true}
- id: g-multiclass-perceptron-01
  problem:
    classes:
      w1:
      - [2, 0]
      w2:
      - [0, 2]
      w3:
      - [-1, -1]
  answer: |
    x1=(2,0,1)，x2=(0,2,1)，x3=(-1,-1,1)，初值全取0
    第1次：d1=d2=d3=0，W1=(2,0,1)，W2=(-2,0,-1)，W3=(-2,0,-1)
    第2次：d1=1，d2=-1，d3=-1，W1=(2,-2,0)，W2=(-2,2,0)，W3=(-2,-2,-2)
    第3次：d1=0，d2=0，d3=2，不改
    第4次：d1=4，d2=-4，d3=-6，不改
    第5次：d1=-4，d2=4，d3=-6，不改
    d1(x)=2x1-2x2；d2(x)=-2x1+2x2；d3(x)=-2x1-2x2-2
  truth: {correct: true}
- id: g-multiclass-perceptron-02
  problem:
    classes:
      w1:
      - [1, 0]
      w2:
      - [0, 1]
      w3:
      - [-1, -1]
    punish: winner
    ties: first
  answer: |
    Only the top scorer is penalised.
    x1=(1,0,1): scores 0,0,0, tie goes to class 1, right.
    x2=(0,1,1): scores 0,0,0, class 1 wins, wrong. w1=(0,-1,-1), w2=(0,1,1)
    x3=(-1,-1,1): scores 0,0,0, wrong. w1=(1,0,-2), w3=(-1,-1,1)
    x1: scores -1,1,0, wrong. w1=(2,0,-1), w2=(-1,1,0)
    x2: scores -1,1,0 ok
    x3: scores -3,0,3 ok
    x1: scores 1,-1,0 ok
    Final: w1=(2,0,-1), w2=(-1,1,0), w3=(-1,-1,1)
  truth: {correct: true}
- id: g-multiclass-perceptron-03
  problem:
    classes:
      w1:
      - [1, 0]
      w2:
      - [0, 1]
      w3:
      - [-1, -1]
  answer: |
    Augment with a trailing 1, weights start at zero.
    After x1: w1 = [1 0 1], w2 = [-1 0 -1], w3 = [-1 0 -1]
    x2 gives d = (1, -1, -1)
    After x2: w1 = [1 -1 0], w2 = [-1 1 0], w3 = [-1 -1 -2]
    That should do it: d1 = x1 - x2, d2 = -x1 + x2, d3 = -x1 - x2 - 2
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: stops after one pass although x3 ties}
- id: g-multiclass-perceptron-04
  problem:
    classes:
      w1:
      - [3, 0]
      w2:
      - [0, 3]
      w3:
      - [-2, -2]
  answer: |
    三个增广样本：(3,0,1)，(0,3,1)，(-2,-2,1)
    k=1：三个判别值都是0
    w1=(3,0,1)，w2=(-3,0,-1)，w3=(-3,0,-1)
    k=2：d1=1，d2=-1，d3=-1
    w1=(3,-3,0)，w2=(-3,3,0)，w3没超过d2所以保持，w3=(-3,0,-1)
    k=3：d1=0，d2=0，d3=5，正确
    k=4：d1=9，d2=-9，d3=-10，正确
    k=5：d1=-9，d2=9，d3=-1，正确
    结果 w1=(3,-3,0)，w2=(-3,3,0)，w3=(-3,0,-1)
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: does not punish a rival that ties with the true
      class}
- id: g-multiclass-perceptron-05
  problem:
    classes:
      w1:
      - [2, 1]
      w2:
      - [-1, 1]
      w3:
      - [0, -2]
    rate: 1
  answer: |
    $y_1=(2,1,1)^T,\ y_2=(-1,1,1)^T,\ y_3=(0,-2,1)^T$
    Step 1: all scores 0, so $w_1=(2,1,1)^T,\ w_2=w_3=(-2,-1,-1)^T$
    Step 2: $d_1=0,\ d_2=0,\ d_3=0$, so $w_1=(3,0,0)^T,\ w_2=(-3,0,0)^T,\ w_3=(-1,-2,-2)^T$
    Step 3: $d_1=0,\ d_2=0,\ d_3=6$, no update
    Step 4: $d_1=6,\ d_2=-6,\ d_3=-6$, no update
    Step 5: $d_1=-3,\ d_2=3,\ d_3=-3$, no update
    $d_1(x)=3x_1,\ d_2(x)=-3x_1,\ d_3(x)=-x_1-2x_2-2$
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: dot product slip behind a right final answer}
- id: g-multiclass-perceptron-06
  problem:
    classes:
      w1:
      - [2, 0]
      w2:
      - [0, 2]
      w3:
      - [-2, -2]
    initial:
    - [1, 0, 0]
    - [0, 0, 0]
    - [0, 0, 0]
  answer: |
    送入x1=(2,0,1)：d1=2，d2=0，d3=0，对
    送入x2=(0,2,1)：d1=0，d2=0，d3=0，要调整
    w1=(1,-2,-1)
    w2=(0,2,1)
    w3=(0,-2,1)
    送入x3=(-2,-2,1)：d1=1，d2=-3，d3=5，对
    送入x1：d1=1，d2=1，d3=1，要调整
    w1=(3,-2,0)，w2=(-2,2,0)，w3=(-2,-2,0)
    再送x2、x3、x1都正确
    答：d1=3x1-2x2，d2=-2x1+2x2，d3=-2x1-2x2
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: bias of w3 has the wrong sign after subtraction}
- id: i-multiclass-perceptron-01
  problem:
    classes:
      w1:
      - [2, 0]
      w2:
      - [0, 2]
      w3:
      - [-2, -2]
  answer: |
    增广：x1=(2,0,1)，x2=(0,2,1)，x3=(-2,-2,1)，初值全零
    k=1：d1=d2=d3=0，w1=(2,0,1)，w2=(-2,0,-1)，w3=(-2,0,-1)
    k=2：d1=1，d2=-1，d3=-1，w1=(2,-2,0)，w2=(-2,2,0)，w3=(-2,-2,-2)
    k=3：d1=0，d2=0，d3=6，不改
    k=4：d1=4，d2=-4，d3=-6，不改
    k=5：d1=-4，d2=4，d3=-6，不改
    判别函数：d1(x)=2x1-2x2，d2(x)=-2x1+2x2，d3(x)=-2x1-2x2-2
  truth: {correct: true}
- id: i-multiclass-perceptron-02
  problem:
    classes:
      w1:
      - [1, 0]
      w2:
      - [0, 2]
      w3:
      - [-2, -1]
    punish: winner
    ties: first
  answer: |
    All weights start at 0, ties to the first class.
    x1 = (1,0,1): scores 0, 0, 0 -> predict 1, right
    x2 = (0,2,1): scores 0, 0, 0 -> predict 1, wrong. w1 = (0,-2,-1), w2 = (0,2,1)
    x3 = (-2,-1,1): scores 1, -1, 0 -> predict 1, wrong. w1 = (2,-1,-2), w3 = (-2,-1,1)
    x1: scores 0, 1, -1 -> predict 2, wrong. w1 = (3,-1,-1), w2 = (-1,2,0)
    x2: scores -3, 4, -1 ok
    x3: scores -6, 0, 6 ok
    x1: scores 2, -1, -1 ok
    Answer: w1 = (3,-1,-1), w2 = (-1,2,0), w3 = (-2,-1,1)
  truth: {correct: true}
- id: i-multiclass-perceptron-03
  problem:
    classes:
      w1:
      - [1, 1]
      w2:
      - [-2, 1]
      w3:
      - [0, -3]
  answer: |
    样本增广为 (1 1 1)T，(-2 1 1)T，(0 -3 1)T
    第一步 三个判别值都是0：w1(2)=(1 1 1)T，w2(2)=(-1 -1 -1)T，w3(2)=(-1 -1 -1)T
    第二步 d1=0，d2=0，d3=0
    w1(3)=(3 0 0)T，w2(3)=(-3 0 0)T
    w3(3)=w3(2)=(-1 -1 -1)T
    第三步 d1=0，d2=0，d3=2，正确
    第四步 d1=3，d2=-3，d3=-3，正确
    第五步 d1=-6，d2=6，d3=0，正确
    得 w1=(3 0 0)T，w2=(-3 0 0)T，w3=(-1 -1 -1)T
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: does not punish class 3 when it ties with the
      true class}
- id: i-multiclass-perceptron-04
  problem:
    classes:
      w1:
      - [0, 1]
      w2:
      - [2, 0]
      w3:
      - [-1, -1]
  answer: |
    Present $x_1=(0,1,1)$: $d_1=d_2=d_3=0$
    $w_1=(0,1,1),\ w_2=(0,-1,-1),\ w_3=(0,-1,-1)$
    Present $x_2=(2,0,1)$: $d_1=1,\ d_2=-1,\ d_3=-1$
    $w_1=(-2,1,0),\ w_2=(2,-1,0),\ w_3=(-2,-1,-2)$
    Present $x_3=(-1,-1,1)$: $d_1=1,\ d_2=-1,\ d_3=1$
    $w_1=(-1,2,-1),\ w_2=(2,-1,0),\ w_3=(-3,-2,-1)$
    The next three presentations change nothing, so $d_1=-x_1+2x_2-1,\ d_2=2x_1-x_2,\ d_3=-3x_1-2x_2-1$
  truth: {correct: true}
- id: i-multiclass-perceptron-05
  problem:
    classes:
      w1:
      - [3, 0]
      w2:
      - [0, 1]
      w3:
      - [1, -2]
    rate: 2
    initial:
    - [1, 0, 0]
    - [0, 1, 0]
    - [0, 0, 0]
  answer: |
    c = 2
    x1=(3,0,1): d = (3, 0, 0), fine
    x2=(0,1,1): d = (0, 1, 0), fine
    x3=(1,-2,1): d = (1, -2, 0), class 1 beats class 3
    w1 = (0,2,-1), w2 = (0,1,0), w3 = (1,-2,1)
    x1: d = (-1, 0, 4), both rivals are higher
    w1 = (3,2,0), w2 = (-3,1,-1), w3 = (-2,-2,0)
    x2: d = (2, 0, -2), class 1 is higher
    w1 = (3,1,-1), w2 = (-3,2,0), w3 = (-2,-2,0)
    x3: d = (0, -7, 2), fine
    x1: d = (8, -9, -6), fine
    x2: d = (0, 2, -2), fine
    Result: w1 = (3,1,-1), w2 = (-3,2,0), w3 = (-2,-2,0)
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: ignores the rate 2 in the correction}
- id: i-multiclass-perceptron-06
  problem:
    classes:
      w1:
      - [2, 1]
      w2:
      - [-1, 2]
      w3:
      - [0, -2]
  answer: |
    x①=(2,1,1)ᵀ：全为0 → w₁=(2,1,1)ᵀ，w₂=w₃=(−2,−1,−1)ᵀ
    x②=(−1,2,1)ᵀ：d₁=1，d₂=−1，d₃=−1 → w₁=(3,−1,0)ᵀ，w₂=(−3,1,0)ᵀ，w₃=(−1,−3,−2)ᵀ
    x③=(0,−2,1)ᵀ：d₁=2，d₂=−2，d₃=4 → 不变
    x①：d₁=5，d₂=−5，d₃=−7 → 不变
    x②：d₁=−5，d₂=3，d₃=−7 → 不变
    收敛，d₁(x)=3x₁−x₂，d₂(x)=−3x₁+x₂，d₃(x)=−x₁−3x₂−2
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: arithmetic slip in one score (3 for 5); the decision
      and final weights are unaffected}
