# Model-written and model-labelled. `missed` marks an answer that the marker does not yet match in full.
- id: a-potential-01
  problem:
    classes:
      w1:
      - [0, 0]
      - [1, 0]
      w2:
      - [0, 2]
    kernel: inverse-quadratic
    alpha: 1
  answer: |
    势函数取 K(x,xk)=1/(1+‖x−xk‖²)
    ① 送入(0,0)：K1(x)=1/(1+x1²+x2²)
    ② 送入(1,0)：K1=1/2>0，不修正
    ③ 送入(0,2)：K2=1/5>0，但它属于ω2，K3(x)=K2(x)−1/(1+x1²+(x2−2)²)
    第二轮三个值：1−1/5=4/5>0，1/2−1/6=1/3>0，1/5−1=−4/5<0
    全对，d(x)=1/(1+x1²+x2²)−1/(1+x1²+(x2−2)²)
  truth: {correct: true}
- id: a-potential-02
  problem:
    classes:
      w1:
      - [1, 1]
      w2:
      - [-1, 1]
      - [-1, 0]
    alpha: 0.5
  answer: |
    The first sample always gets a potential:
    K_1(x) = exp(-((x1-1)^2 + (x2-1)^2))
    At (-1,1): K_1 = e^-4 = 0.018 > 0, but it's class 2, so
    K_2(x) = K_1(x) - exp(-((x1+1)^2 + (x2-1)^2))
    At (-1,0): e^-5 - e^-1 = -0.361 < 0 ok
    At (1,1): 1 - e^-4 > 0 ok; at (-1,1): e^-4 - 1 < 0 ok
    d(x) = exp(-((x1-1)^2 + (x2-1)^2)) - exp(-((x1+1)^2 + (x2-1)^2))
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: ignores alpha = 0.5 and uses 1}
- id: a-potential-03
  problem:
    classes:
      w1:
      - [1, 0]
      - [1, 1]
      w2:
      - [-1, 0]
      - [-1, 1]
    kernel: hermite
    terms:
    - [0, 0]
    - [1, 0]
    - [0, 1]
  answer: |
    Basis: $\varphi_1=1,\ \varphi_2=2x_1,\ \varphi_3=2x_2$, so $K(x,y)=1+4x_1y_1+4x_2y_2$.
    - $(1,0)\in\omega_1$: $K_1(x)=1+4x_1$
    - $(1,1)\in\omega_1$: value $5>0$, keep
    - $(-1,0)\in\omega_2$: value $-3<0$, keep
    - $(-1,1)\in\omega_2$: value $-3<0$, keep
    - $(1,0)$ once more: $5>0$
    Hence $d(x)=4x_1+1$.
  truth: {correct: true}
- id: a-potential-04
  problem:
    classes:
      w1:
      - [1, 1]
      w2:
      - [0, 1]
    kernel: hermite
    terms:
    - [0, 0]
    - [1, 0]
    - [0, 1]
  answer: |
    K(x,xk)=1+4x1·xk1+4x2·xk2
    K1(x)=K(x,x①)=1+4x1+4x2
    K1(x②)=5>0，x②∈ω2，需修正
    K2(x)=K1(x)-(1+4x2)
         =4x1-1
    K2(x①)=3>0，K2(x②)=-1<0，均正确
    判别函数：d(x)=4x1-1
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: gets the constant as -1 instead of 0 when subtracting
      the kernel of x2}
- id: a-potential-05
  problem:
    classes:
      w1: [0, 3]
      w2: [2]
  answer: |
    d(x) = e^{-x^2} - e^{-(x-2)^2} + e^{-(x-3)^2}
  truth: {correct: true}
- id: a-potential-06
  problem:
    classes:
      w1:
      - [0, 1]
      w2:
      - [2, 1]
      - [2, 2]
  answer: |
    第一步 $K_1(X)=e^{-[x_1^2+(x_2-1)^2]}$
    第二步 $K_1(X_2)=e^{4}>0$，而 $X_2\in\omega_2$，所以
    $K_2(X)=e^{-[x_1^2+(x_2-1)^2]}-e^{-[(x_1-2)^2+(x_2-1)^2]}$
    第三步 $K_2(X_3)=e^{-5}-e^{-1}<0$，$K_3(X)=K_2(X)$
    再把 $X_1$、$X_2$ 代入，一正一负，不必修正。
    $d(X)=e^{-[x_1^2+(x_2-1)^2]}-e^{-[(x_1-2)^2+(x_2-1)^2]}$
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: writes e^4 for e^-4; the sign and result are
      unaffected}
- id: c-potential-01
  problem:
    classes:
      w1:
      - [0, 0]
      - [1, 0]
      w2:
      - [0, 2]
    kernel: inverse-quadratic
  answer: |
    取 K(x,xk)=1/(1+‖x−xk‖²)
    x①∈ω1：K1(x)=1/(1+x1²+x2²)
    x②∈ω1：K1(x②)=1/2>0，不修正
    x③∈ω2：K2(x③)=1/5>0，错，减去K(x,x③)
    第二轮：x①处 1−1/5=4/5>0；x②处 1/2−1/6=1/3>0；x③处 1/5−1=−4/5<0
    全部正确，d(x)=1/(1+x1²+x2²)−1/(1+x1²+(x2−2)²)
  truth: {correct: true}
- id: c-potential-02
  problem:
    classes:
      w1:
      - [1, 1]
      w2:
      - [2, 0]
      - [3, 1]
    alpha: 0.5
  answer: |
    Start with $K_1(x)=\exp(-0.5[(x_1-1)^2+(x_2-1)^2])$.
    $K_1(x_2)=e^{-1}=0.368$, but it ought to be negative, so $K_2(x)=K_1(x)-K(x,x_2)$.
    $K_2(x_3)=e^{-2}-e^{-1}=-0.233<0$, good.
    $K_3(x_1)=1-e^{-1}=0.632>0$, good.
    $K_4(x_2)=-0.632<0$, good.
    $$d(x)=e^{-0.5[(x_1-1)^2+(x_2-1)^2]}-e^{-0.5[(x_1-2)^2+x_2^2]}$$
  truth: {correct: true}
- id: c-potential-03
  problem:
    classes:
      w1:
      - [1, 0]
      - [1, 1]
      w2:
      - [-1, 0]
      - [-1, 1]
    kernel: hermite
    terms:
    - [0, 0]
    - [1, 0]
    - [0, 1]
  answer: |
    基函数取 1、2x1、2x2，则 K(x,xk)=1+4x1·xk1+4x2·xk2
    K1(x)=K(x,x①)=1+4x1
    K1(x②)=5>0，不变
    K2(x③)=-3<0，不变
    K3(x④)=-3<0，不变
    K4(x①)=5>0，不变
    判别函数 d(x)=4x1+1
  truth: {correct: true}
- id: c-potential-04
  problem:
    classes:
      w1:
      - [0, 1]
      w2:
      - [1, 0]
    kernel: hermite
    terms:
    - [0, 0]
    - [1, 0]
    - [0, 1]
  answer: |
    The kernel is K(x,y) = 1 + 4*x1*y1 + 4*x2*y2.
    First sample (0,1): K1(x) = 1 + 4*x2
    Second sample (1,0): K1 = 1 > 0 but it is class 2, so subtract.
    K2(x) = (1 + 4*x2) - (1 + 4*x1)
          = 2 - 4*x1 + 4*x2
    Check: K2(0,1) = 6 > 0, K2(1,0) = -2 < 0.
    d(x) = 2 - 4*x1 + 4*x2
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: 'the constants should cancel: (1+4x2)-(1+4x1)
      has no constant term'}
- id: c-potential-05
  problem:
    classes:
      w1:
      - [0, 0]
      - [0, 1]
      w2:
      - [2, 1]
  answer: |
    K₁(x)=exp[−(x₁²+x₂²)]
    代入第二个样本：K₁(x②)=e⁻¹>0，K₂=K₁
    代入第三个样本：K₂(x③)=e⁵>0，应为负，K₃(x)=K₂(x)−K(x,x③)
    再循环一遍三个样本，符号都对。
    d(x)=exp[−(x₁²+x₂²)]−exp[−((x₁−2)²+(x₂−1)²)]
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: writes e^5 for e^-5; the final d(x) is right}
- id: c-potential-06
  problem:
    classes:
      w1: [0, 3]
      w2: [2]
  answer: |
    One dimension, kernel exp(-(x-xk)^2).
    x=0: potential is 0, so add. K(x) = exp(-x^2)
    x=3: K = exp(-9) > 0 ok
    x=2: K = exp(-4) > 0 wrong, K(x) = exp(-x^2) - exp(-(x-2)^2)
    x=0: K = 0.982 ok
    x=3: K = exp(-9) - exp(-1) = -0.368 ok
    x=2: K = -0.982 ok
    d(x) = exp(-x^2) - exp(-(x-2)^2)
  truth: {correct: false, first_error_line: 6, errors: 1, mistake: passes a negative value on a class-1 sample}
- id: c-potential-07
  problem:
    classes:
      w1:
      - [1, 0]
      w2:
      - [0, 2]
    alpha: 2
  answer: |
    第一步，积累位势为
    $K_1(x)=e^{-[(x_1-1)^2+x_2^2]}$
    第二步，$K_1(x_2)=e^{-5}>0$ 而 $x_2\in\omega_2$，要减去它的位势。
    第三步，$K_2(x_1)=1-e^{-5}>0$；第四步，$K_3(x_2)=e^{-5}-1<0$。
    $d(x)=e^{-[(x_1-1)^2+x_2^2]}-e^{-[x_1^2+(x_2-2)^2]}$
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: leaves alpha = 2 out of the kernel}
- id: c-potential-08
  problem:
    classes:
      w1: [0, 3]
      w2: [2]
    kernel: inverse-quadratic
  answer: |
    step  sample  value   action
    1     x1      0       add
    2     x2      0.1     none
    3     x3      0.2     subtract
    4     x1      0.8     none
    5     x2      -0.4    add
    6     x3      -0.3    none
    7     x1      0.9     none
    8     x2      0.6     none
    d(x) = 1/(1+x^2) - 1/(1+(x-2)^2) + 1/(1+(x-3)^2)
  truth: {correct: true}
- id: c-potential-09
  problem:
    classes:
      w1:
      - [0, 0]
      - [2, 0]
      w2:
      - [1, 0]
    kernel: inverse-quadratic
  answer: |
    x1=(0,0)：加入，K1(x)=1/(1+x1^2+x2^2)
    x2=(2,0)：K1(x2)=0.2>0，保持
    x3=(1,0)：K2(x3)=0.5>0，错分，减去K(x,x3)
    样本用完。
    故 d(x)=1/(1+x1^2+x2^2)-1/(1+(x1-1)^2+x2^2)
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: stops after one pass although x2 now has a negative
      potential}
- id: e-potential-01
  problem:
    classes:
      w1:
      - [0, 0]
      - [1, 0]
      w2:
      - [3, 0]
  answer: |
    Put a positive bump on x1 to get started. At x2 that's worth e^-1 = 0.368, right sign, so no change.
    At x3 it's e^-9, tiny but still positive, and x3 is class 2, so it gets a negative bump.
    Going round again the three values are about 1.000, 0.350 and -1.000, all as they should be.

    d(x) = exp(-(x1^2+x2^2)) - exp(-((x1-3)^2+x2^2))
  truth: {correct: true}
- id: e-potential-02
  problem:
    classes:
      w1:
      - [0, 0]
      w2:
      - [1, 1]
      - [2, 1]
    kernel: inverse-quadratic
  answer: |
    势函数用 1/(1+距离平方)。
    第一个样本直接放进去，K1(x)=1/(1+x1²+x2²)
    x② 处的值是 1/3，它是第二类却为正，减掉一项。
    x③ 处：1/6−1/2=−1/3，符号对，不改。
    再回头看 x①：1−1/3=2/3＞0；x②：−2/3＜0。都对了。
    d(x)=1/(1+x1²+x2²)−1/(1+(x1−1)²+(x2−1)²)
  truth: {correct: true}
- id: e-potential-03
  problem:
    classes:
      w1:
      - [1, 0]
      w2:
      - [0, 1]
    alpha: 2
  answer: |
    Only two points so this is short.
    The first one gives $K_1(x)=e^{-[(x_1-1)^2+x_2^2]}$.
    At the second point that is $e^{-2}>0$, the wrong sign for $\omega_2$, so subtract its potential.
    Now they score $1-e^{-2}$ and $e^{-2}-1$, both fine, and
    $$d(x)=e^{-[(x_1-1)^2+x_2^2]}-e^{-[x_1^2+(x_2-1)^2]}$$
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: Uses alpha 1 instead of the given 2.}
- id: e-potential-04
  problem:
    classes:
      w1:
      - [1, 0]
      - [1, 1]
      w2:
      - [-1, 0]
    kernel: hermite
    terms:
    - [0, 0]
    - [1, 0]
    - [0, 1]
  answer: |
    取前三项埃尔米特多项式，K(x,y)=1+4x1y1+4x2y2。
    把第一个样本代进去，K1(x)=1+4x1
    第二个样本处是 5，正的，对；第三个样本处是 -3，负的，也对。
    回到第一个也是 5。居然一步就好了，
    判别函数 d(x)=4x1+1
  truth: {correct: true}
- id: e-potential-05
  problem:
    classes:
      w1:
      - [0, 0]
      - [0, 1]
      w2:
      - [2, 0]
  answer: |
    先有 K1(x)=exp(-(x1^2+x2^2))
    代入第二个样本得 e^(-1)>0，属于第一类，不用修正
    代入第三个样本得 K2(x3)=e^4≈54.6>0，可它是第二类的，要减去它的势函数
    第二轮三个点的符号依次是正、正、负，全对。
    所以 d(x)=exp(-(x1^2+x2^2))-exp(-((x1-2)^2+x2^2))
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: Writes e^4 for e^-4; the sign and the final function
      are unaffected.}
- id: e-potential-06
  problem:
    classes:
      w1: [0, 3]
      w2: [2]
    kernel: inverse-quadratic
  answer: |
    Start with a charge at 0, K(x) = 1/(1+x^2).
    At 3 this is 0.1, positive, good.
    At 2 it's 0.2 but ought to be negative, so I subtract a charge there.
    That's every sample dealt with, so
    d(x) = 1/(1+x^2) - 1/(1+(x-2)^2)
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: Stops after one pass although the sample at 3
      is now negative.}
- id: e-potential-07
  problem:
    samples:
    - [0, 0]
    - [2, 0]
    - [0, 1]
    - [2, 1]
    labels: [1, 2, 1, 2]
    alpha: 0.5
  answer: |
    step  point   value before   action
    1     (0,0)   0              add
    2     (2,0)   0.135          subtract
    3     (0,1)   0.524          none
    4     (2,1)   -0.524         none
    5     (0,0)   0.865          none
    6     (2,0)   -0.865         none
    Four in a row with no change, so I'm left with just the two terms,
    d(x) = exp(-0.5*(x1^2+x2^2)) - exp(-0.5*((x1-2)^2+x2^2))
  truth: {correct: true}
- id: g-potential-01
  problem:
    classes:
      w1:
      - [0, 0]
      w2:
      - [1, 1]
  answer: |
    取 K(x,xk)=exp(-‖x-xk‖²)
    K1(x)=exp(-(x1²+x2²))
    代入第二个样本：K1(x2)=e^-2=0.135>0，但它属于ω2，要减
    K2(x)=exp(-(x1²+x2²))-exp(-((x1-1)²+(x2-1)²))
    K2(x1)=0.865>0，K2(x2)=-0.865<0，都正确
    d(x)=exp(-(x1²+x2²))-exp(-((x1-1)²+(x2-1)²))
  truth: {correct: true}
- id: g-potential-02
  problem:
    classes:
      w1:
      - [0, 0]
      w2:
      - [2, 0]
    kernel: inverse-quadratic
  answer: |
    First sample scores 0, so add it: K1(x) = 1/(1+x1^2+x2^2)
    At (2,0): K1 = 1/5 > 0, wrong for class 2, subtract.
    Second sweep: at (0,0) we get 4/5, at (2,0) we get -4/5. Both right.
    So
    d(x) = 1/(1+x1^2+x2^2) - 1/(1+(x1-2)^2+x2^2)
  truth: {correct: true}
- id: g-potential-03
  problem:
    classes:
      w1:
      - [1, 0]
      w2:
      - [0, 1]
    kernel: hermite
  answer: |
    势函数 K(x,y)=1+x1*y1+x2*y2+x1*x2*y1*y2
    K1(x)=1+x1
    K1(0,1)=1>0，错分
    K2(x)=1+x1-(1+x2)=x1-x2
    K2(1,0)=1>0，K2(0,1)=-1<0
    d(x)=x1-x2
  truth: {correct: false, first_error_line: 1, errors: 1, mistake: uses x for H1 instead of 2x}
  missed: true
- id: g-potential-04
  problem:
    classes:
      w1:
      - [0, 0]
      w2:
      - [1, 0]
    alpha: 2
  answer: |
    $K_1(x)=e^{-(x_1^2+x_2^2)}$
    $K_1(1,0)=e^{-1}>0$, misclassified
    $K_2(x)=K_1(x)-e^{-((x_1-1)^2+x_2^2)}$
    $K_2(0,0)=0.632$, $K_2(1,0)=-0.632$
    $d(x)=e^{-(x_1^2+x_2^2)}-e^{-((x_1-1)^2+x_2^2)}$
  truth: {correct: false, first_error_line: 1, errors: 1, mistake: ignores alpha = 2}
- id: g-potential-05
  problem:
    classes:
      w1:
      - [1, 1]
      - [1, 0]
      w2:
      - [-1, 0]
    kernel: hermite
    terms:
    - [0, 0]
    - [1, 0]
    - [0, 1]
  answer: |
    K(x,y)=1+4x1y1+4x2y2
    ① K1(x)=1+4x1+4x2
    ② K1(1,0)=5>0，不修正
    ③ K1(-1,0)=-3<0，不修正
    ④ K1(1,1)=9>0，不修正
    所以 d(x)=4x1+4x2+1
  truth: {correct: true}
- id: g-potential-06
  problem:
    classes:
      w1: [0, 3]
      w2: [2]
    kernel: inverse-quadratic
  answer: |
    x=0: potential 0, add. K(x) = 1/(1+x^2)
    x=3: K = 0.1 > 0, leave it
    x=2: K = 0.2 > 0 but class 2, subtract
    All three samples have been used.
    d(x) = 1/(1+x^2) - 1/(1+(x-2)^2)
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: stops after one pass while x = 3 is misclassified}
- id: i-potential-01
  problem:
    classes:
      w1:
      - [0, 0]
      w2:
      - [1, 1]
      - [2, 0]
    kernel: inverse-quadratic
  answer: |
    势函数取 K(x,xk)=1/(1+‖x-xk‖²)
    K1(x)=1/(1+x1²+x2²)
    K1(x②)=1/3>0，而它属于ω2，K2(x)=K1(x)-K(x,x②)
    K2(x③)=1/5-1/3=-2/15<0，不修正
    K3(x①)=1-1/3=2/3>0；K4(x②)=1/3-1=-2/3<0
    d(x)=1/(1+x1²+x2²)-1/(1+(x1-1)²+(x2-1)²)
  truth: {correct: true}
- id: i-potential-02
  problem:
    classes:
      w1:
      - [1, 0]
      - [1, 1]
      w2:
      - [-1, 0]
    alpha: 0.5
  answer: |
    Start with K1(x) = exp(-0.5((x1-1)^2+x2^2)).
    at (1,1): 0.607 > 0, keep
    at (-1,0): 0.135 > 0 but class 2, subtract
    round two: (1,0) gives 0.865, (1,1) gives 0.524, (-1,0) gives -0.865
    no errors, so d(x) = exp(-0.5((x1-1)^2+x2^2)) - exp(-0.5((x1+1)^2+x2^2))
  truth: {correct: true}
- id: i-potential-03
  problem:
    classes:
      w1:
      - [0, 1]
      w2:
      - [2, 1]
    alpha: 2
  answer: |
    $K_1(x)=e^{-[x_1^2+(x_2-1)^2]}$
    代入第二个样本：$K_1(x_2)=e^{-4}>0$，需修正
    $K_2(x)=K_1(x)-e^{-[(x_1-2)^2+(x_2-1)^2]}$
    $K_2(x_1)=1-e^{-4}>0$，$K_2(x_2)=e^{-4}-1<0$
    故 $d(x)=e^{-[x_1^2+(x_2-1)^2]}-e^{-[(x_1-2)^2+(x_2-1)^2]}$
  truth: {correct: false, first_error_line: 1, errors: 1, mistake: drops alpha = 2 from the kernel}
- id: i-potential-04
  problem:
    classes:
      w1:
      - [1, 0]
      w2:
      - [-1, 1]
    kernel: hermite
    terms:
    - [0, 0]
    - [1, 0]
    - [0, 1]
  answer: |
    Basis 1, 2x1, 2x2, so K(x,y) = 1 + 4 x1 y1 + 4 x2 y2
    First sample: K1(x) = 1 + 4x1
    K1(-1,1) = -3 < 0, right for class 2
    K1(1,0) = 5 > 0, right for class 1
    d(x) = 4x1 + 1
  truth: {correct: true}
- id: i-potential-05
  problem:
    classes:
      w1:
      - [0, 0]
      - [3, 0]
      w2:
      - [2, 0]
  answer: |
    第1步 K1(x)=exp(-(x1²+x2²))
    第2步 K1(3,0)=e^-9>0，保持
    第3步 K2(2,0)=e^-4>0，错分，减去该点的势函数
    三个样本都用完了
    d(x)=exp(-(x1²+x2²))-exp(-((x1-2)²+x2²))
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: stops after one pass with sample 2 misclassified}
- id: i-potential-06
  problem:
    classes:
      w1:
      - [1, 1]
      w2:
      - [0, 0]
      - [0, -1]
    kernel: inverse-quadratic
  answer: |
    K₁(x) = 1/(1+(x₁−1)²+(x₂−1)²)
    Sample 2: K₁ = 1/3 > 0, wrong, so K₂(x) = K₁(x) − 1/(1+x₁²+x₂²)
    Sample 3: K₂ = 1/4 − 1/2 = −1/4 < 0 ✓
    Sample 1: K₂ = 2/3 > 0 ✓
    Sample 2: K₂ = −2/3 < 0 ✓
    d(x) = 1/(1+(x₁−1)²+(x₂−1)²) − 1/(1+x₁²+x₂²)
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: 'squared distance from (1,1) to (0,-1) taken
      as 3; the final result is unaffected'}
