# Model-written and model-labelled. `missed` marks an answer that the marker does not yet match in full.
- id: a-gaussian-bayes-01
  problem:
    classes:
      w1:
      - [0, 0]
      - [2, 0]
      - [0, 2]
      - [2, 2]
      w2:
      - [4, 2]
      - [6, 2]
      - [4, 4]
      - [6, 4]
  answer: |
    $m_1=(1,1)^T$，$m_2=(5,3)^T$
    $C_1=C_2=C=\begin{pmatrix}1&0\\0&1\end{pmatrix}$，先验相等
    \begin{aligned}
    d_1(x)-d_2(x)&=(m_1-m_2)^TC^{-1}x-\tfrac12m_1^TC^{-1}m_1+\tfrac12m_2^TC^{-1}m_2\\
    &=-4x_1-2x_2-1+17\\
    &=-4x_1-2x_2+16
    \end{aligned}
    判别界面：$2x_1+x_2-8=0$
  truth: {correct: true}
- id: a-gaussian-bayes-02
  problem:
    means:
    - [2, 1]
    - [0, -1]
    covariance:
    - [2, 0]
    - [0, 4]
    points:
    - [2, -1]
  answer: |
    Shared covariance and equal priors, so the boundary is linear.
    μ1 − μ2 = (2, 2), midpoint x0 = (1, 0)
    w = Σ⁻¹(μ1 − μ2) = (4, 8)
    g(x) = w·(x − x0) = 4x1 + 8x2 − 4
    g(2, −1) = −4 < 0 → class 2
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: uses the covariance in place of its inverse}
- id: a-gaussian-bayes-03
  problem:
    means: [0, 4]
    covariances: [2, 2]
    priors: [0.8, 0.2]
    points: [2.5]
  answer: |
    g1(x) = -x^2/4 + ln 0.8, g2(x) = -(x-4)^2/4 + ln 0.2 (common terms dropped)
    g1 - g2 = -2x + 4 + ln 4
    Zero at x = 2 + ln 2 ≈ 2.69
    The threshold has shifted toward the rarer class, as you'd expect.
    2.5 < 2.69, so the test point is class 1.
  truth: {correct: true}
- id: a-gaussian-bayes-04
  problem:
    means: [0, 3]
    covariances: [1, 4]
  answer: |
    两类先验相同，方差分别为1和4。
    分界点满足 x²/2=(x−3)²/8
    4x²=x²−6x+9
    x²+2x−3=0
    解得 x=−3 或 x=1
    −3<x<1 时判ω1，其余判ω2。
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: drops the log-variance term although the variances
      differ}
- id: a-gaussian-bayes-05
  problem:
    means:
    - [0, 0]
    - [0, 0]
    covariances:
    - - [1, 0]
      - [0, 1]
    - - [4, 0]
      - [0, 4]
    points:
    - [1, 1]
    - [2, 2]
  answer: |
    |Σ1|=1，|Σ2|=16
    g1(x)=-(x1²+x2²)/2
    g2(x)=-(x1²+x2²)/8-ln4
    g1-g2=-3(x1²+x2²)/8+ln4=0
    分界面是圆：x1²+x2²=3.697
    点(1,1)在圆内，属ω1；点(2,2)在圆外，属ω2。
  truth: {correct: true}
- id: a-gaussian-bayes-06
  problem:
    means:
    - [1, 0]
    - [-1, 2]
    covariance:
    - [1, 0]
    - [0, 1]
    priors: [2/3, 1/3]
  answer: |
    With $\Sigma=I$:
    $w=\mu_1-\mu_2=(2,-2)^T$
    $\|\mu_1\|^2=1$, $\|\mu_2\|^2=5$
    $w_0=-\frac12(1-5)-\ln 2=1.307$
    Boundary: $2x_1-2x_2+1.307=0$
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: wrong sign on the log prior ratio}
- id: a-gaussian-bayes-07
  problem:
    classes:
      w1: [1, 2, 3]
      w2: [6, 7, 8]
    divisor: n-1
    points: [4]
  answer: |
    均值：μ1=2，μ2=7
    方差：σ1²=(1+0+1)/3=2/3，σ2²=2/3
    方差相同、先验相同，分界点在两均值中点
    x0=(2+7)/2=4.5
    4<4.5，故x=4判为第一类。
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: divides by n although the problem asks for n-1;
      the threshold is unaffected}
- id: c-gaussian-bayes-01
  problem:
    means: [1, 5]
    covariances: [4, 4]
    priors: [0.2, 0.8]
    points: [2]
  answer: |
    g1(x) = -(x-1)^2/8 + ln 0.2   (common constant dropped)
    g2(x) = -(x-5)^2/8 + ln 0.8
    g1 - g2 = -x + 3 - ln 4
            = -x + 1.614
    Cut-off x* = 1.61, class 1 lies below it.
    x = 2 is to the right of that, so class 2.
  truth: {correct: true}
- id: c-gaussian-bayes-02
  problem:
    means:
    - [0, 0]
    - [2, 4]
    covariance:
    - [1, 0]
    - [0, 2]
    points:
    - [2, 1]
  answer: |
    协方差阵相同、先验相等，判别界面为线性。
    μ1−μ2=(−2,−4)ᵀ
    w=Σ⁻¹(μ1−μ2)=(−2,−8)ᵀ
    界面过中点 x0=(1,2)ᵀ
    g(x)=−2x₁−8x₂+18
    代入(2,1)：g=6>0，属于ω1
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: uses the covariance in place of its inverse}
- id: c-gaussian-bayes-03
  problem:
    classes:
      w1:
      - [0, 0]
      - [4, 0]
      - [4, 2]
      - [0, 2]
      w2:
      - [4, 4]
      - [8, 4]
      - [8, 6]
      - [4, 6]
  answer: |
    $m_1=(2,1)^T,\quad m_2=(6,5)^T$
    $$C_1=C_2=\frac14\begin{bmatrix}16&0\\0&4\end{bmatrix}=\begin{bmatrix}4&0\\0&1\end{bmatrix}$$
    $$C^{-1}=\begin{bmatrix}1/4&0\\0&1\end{bmatrix}$$
    于是 $d_1(x)-d_2(x)=-x_1-4x_2+16$，
    判别界面方程为 $x_1+4x_2-16=0$。
  truth: {correct: true}
- id: c-gaussian-bayes-04
  problem:
    means: [0, 0]
    covariances: [1, 4]
    points: [1]
  answer: |
    Both means are 0, so the boundary is quadratic.
    d1(x) = -x²/2
    d2(x) = -x²/8 - ln 4
    d1 - d2 = -3x²/8 + 1.386 = 0
    x = ±1.92
    |1| < 1.92, so the point goes in ω1.
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: uses ln of the variance rather than of the standard
      deviation; the thresholds should be ±1.36}
  missed: true
- id: c-gaussian-bayes-05
  problem:
    classes:
      w1:
      - [1, 1]
      - [3, 1]
      - [3, 3]
      - [1, 3]
      w2:
      - [5, -1]
      - [7, -1]
      - [7, 1]
      - [5, 1]
    priors: [2/3, 1/3]
  answer: |
    mean1 = [2 2]', mean2 = [6 0]'
    C1 = C2 = [4 0; 0 4]
    inv(C) = [0.25 0; 0 0.25]
    d1(x) = 0.5*x1 + 0.5*x2 - 1 + ln(2/3)
    d2(x) = 1.5*x1 - 4.5 + ln(1/3)
    Boundary: -x1 + 0.5*x2 + 3.5 + ln(2) = 0
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: drops 1/N from the covariance}
- id: c-gaussian-bayes-06
  problem:
    means:
    - [0, 0]
    - [4, 0]
    - [0, 3]
    covariance:
    - [1, 0]
    - [0, 1]
    points:
    - [3, 2]
  answer: |
    Σ=I 且等先验，退化成最小距离分类器。
    ‖x−μ1‖²=9+4=13
    ‖x−μ2‖²=1+4=5
    ‖x−μ3‖²=9+1=10
    离μ2最近，x 判给第二类。
  truth: {correct: true}
- id: c-gaussian-bayes-07
  problem:
    classes:
      w1: [1, 2, 3]
      w2: [5, 6, 7]
    divisor: n-1
    priors: [0.75, 0.25]
    points: [4.2]
  answer: |
    均值 μ1=2，μ2=6
    无偏方差 σ1²=σ2²=1
    d1(x)-d2(x)=-4x+16+ln3
    令其为零，阈值 x0=4+ln3/4≈4.27
    待识样本 4.2<4.27，故属于ω2
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: the threshold is right but the point below it
      is given to class 2}
- id: c-gaussian-bayes-08
  problem:
    means:
    - [1, 0]
    - [-1, 0]
    covariance:
    - [2, 1]
    - [1, 2]
    points:
    - [1, 3]
  answer: |
    >>> Si = np.linalg.inv(S); Si
    array([[ 0.66666667, -0.33333333],
           [-0.33333333,  0.66666667]])
    >>> w = Si @ (m1 - m2); w
    array([ 1.33333333, -0.66666667])
    The means are symmetric about the origin so w0 = 0, and the boundary is x2 = 2*x1.
    At (1,3) the discriminant is -0.667, negative, so it is class 2.
  truth: {correct: true}
- id: c-gaussian-bayes-09
  problem:
    means: [0, 2]
    covariances: [1, 1]
    loss:
    - [0, 1]
    - [3, 0]
    loss_rows: truth
    points: [0.8]
  answer: |
    似然比 l(x)=exp(2-2x)
    最小风险的似然比门限 θ=1/3
    取对数：2-2x>-1.099 时判ω1
    即分界点 x=1.549
    0.8<1.549，判为ω1。
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: the loss ratio is upside down; the threshold
      should be 0.451 and the point class 2}
- id: e-gaussian-bayes-01
  problem:
    means: [1, 5]
    covariances: [4, 4]
    priors: [0.2, 0.8]
    points: [2]
  answer: |
    两边方差都是4，二次项会消掉，只有一个分界点。
    g(x) = -(x-1)²/8 + (x-5)²/8 + ln(0.2/0.8)
         = -x + 3 - 1.386
    令它为零得 x0≈1.61，比中点3往左偏了不少，因为第二类先验大。
    x=2 在分界点右边，判给第二类。
  truth: {correct: true}
- id: e-gaussian-bayes-02
  problem:
    means:
    - [2, 0]
    - [0, 2]
    covariance:
    - [2, 0]
    - [0, 4]
    points:
    - [1, 2]
  answer: |
    Shared covariance and equal priors, so it's a straight line through the midpoint (1,1).
    The difference of the means is (2,-2), and the normal comes out as
    w = Σ^-1 (m1-m2) = (2*2, 4*(-2)) = (4,-8)
    Pinning it to the midpoint gives the boundary 4x1 - 8x2 + 4 = 0.
    Plug in (1,2) and you get -8, negative, so class 2.
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: Uses the covariance in place of its inverse.}
- id: e-gaussian-bayes-03
  problem:
    means: [0, 0]
    covariances: [1, 4]
    points: [1, 2]
  answer: |
    Same mean, different spread, so I expect two cut points with the narrow class in the middle.
    d1 - d2 = -x^2/2 + x^2/8 + ln 2 = -3x^2/8 + 0.693
    That vanishes when x^2 = 1.848, so the thresholds are ±1.36.

    x = 1 is inside, class 1. x = 2 is outside, class 2.
  truth: {correct: true}
- id: e-gaussian-bayes-04
  problem:
    classes:
      w1:
      - [0, 0]
      - [2, 0]
      - [0, 4]
      - [2, 4]
      w2:
      - [4, 2]
      - [6, 2]
      - [4, 6]
      - [6, 6]
  answer: |
    均值好算，m1=(1,2)ᵀ，m2=(5,4)ᵀ。
    两类形状一模一样，只是平移了一下，协方差相同：
    C1=C2=[[4,0],[0,16]]
    求逆就是对角线取倒数，C⁻¹=[[1/4,0],[0,1/16]]
    代公式 d1−d2=−x1−x2/8+27/8
    两边乘8整理一下，分界面是 8x1+x2=27
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: The 1/N is left out of the covariances; the boundary
      is unaffected.}
- id: e-gaussian-bayes-05
  problem:
    classes:
      w1: [1, 2, 3]
      w2: [6, 7, 8]
    divisor: n-1
    points: [4]
  answer: |
    样本均值分别是 2 和 7，题目要无偏估计，方差都是 (1+0+1)/2=1。
    等方差又等先验，那分界点不就是中点嘛，x=4.5。
    4 比它小，属于 ω1。
  truth: {correct: true}
- id: e-gaussian-bayes-06
  problem:
    means:
    - [0, 0]
    - [2, 2]
    covariance:
    - [1, 0]
    - [0, 1]
    priors: [0.8, 0.2]
    points:
    - [1, 1.5]
  answer: |
    Identity covariance makes life easy, $w = \mu_1-\mu_2 = (-2,-2)^T$.
    For the constant I only need the lengths of the means:
    $w_0 = -\frac12(0-8) = 4$
    so the boundary is $-2x_1-2x_2+4=0$.
    At the test point this is $-1$, and I assign it to $\omega_2$.
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: The prior term is left out of the boundary; the
      point should be class 1.}
- id: e-gaussian-bayes-07
  problem:
    classes:
      w1: [0, 2, 4]
      w2: [8, 10, 12]
    points: [5]
  answer: |
    μ1=2，μ2=10，两类方差都等于 8/3
    先验没给，按相等处理。
    d1(x)−d2(x)=−3x+18，所以阈值是 6
    把 x=5 代进去得 3，是正的，
    因此 x 属于第二类。
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: 'The threshold 6 is right, but the point below
      it is given to class 2.'}
- id: g-gaussian-bayes-01
  problem:
    means:
    - [0, 0]
    - [2, 4]
    covariance:
    - [1, 0]
    - [0, 2]
    points:
    - [1, 1]
  answer: |
    Σ⁻¹=[1 0；0 0.5]，先验相同
    d1(x)=0
    d2(x)=2x1+2x2−6
    d1−d2=−2x1−2x2+6，即分界面 x1+x2=3
    (1,1)处 d1−d2=2>0，属于ω1
  truth: {correct: true}
- id: g-gaussian-bayes-02
  problem:
    means: [0, 2]
    covariances: [1, 1]
    priors: [0.75, 0.25]
  answer: |
    Equal variances, so the quadratic terms cancel.
    g1 - g2 = -x^2/2 + (x-2)^2/2 + ln 3
            = -2x + 3.099
    Setting that to zero, x = 1.549.
    Decide class 1 when x < 1.549, otherwise class 2.
  truth: {correct: true}
- id: g-gaussian-bayes-03
  problem:
    means:
    - [2, 1]
    - [0, 0]
    covariance:
    - [2, 0]
    - [0, 1]
  answer: |
    两类协方差相同，判别面是直线
    m1-m2=(2,1)
    w=C⁻¹(m1-m2)=(4,1)
    直线过中点(1,0.5)，w0=-4.5
    判别界面：4x1+x2-4.5=0
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: uses C for its inverse}
- id: g-gaussian-bayes-04
  problem:
    means: [1, 5]
    covariances: [4, 4]
    priors: [0.2, 0.8]
    points: [2]
  answer: |
    Both classes have variance 4.
    d1 - d2 = -x + 3 + ln 4
    threshold x0 = 4.386
    Class 1 lies to the left of it.
    x = 2 goes to class 2.
  truth: {correct: false, first_error_line: 2, errors: 2, mistake: prior ratio inverted; then a decision against
      the student's own threshold}
- id: g-gaussian-bayes-05
  problem:
    classes:
      w1:
      - [0, 0]
      - [2, 0]
      - [0, 4]
      - [2, 4]
      w2:
      - [4, 2]
      - [6, 2]
      - [4, 6]
      - [6, 6]
  answer: |
    $m_1=(1,2)^T,\quad m_2=(5,4)^T$
    $C_1=C_2=\begin{pmatrix}1&0\\0&4\end{pmatrix}$
    $C^{-1}(m_1-m_2)=(-4,-0.5)^T$
    $d_1(x)-d_2(x)=-4x_1-0.5x_2+13.5$
    分界面为 $8x_1+x_2-27=0$
  truth: {correct: true}
- id: g-gaussian-bayes-06
  problem:
    means: [0, 0]
    covariances: [1, 4]
  answer: |
    Same means, different spreads, equal priors.
    d1 - d2 = -x^2/2 + x^2/8 + ln 4
    3x^2/8 = 1.386
    x^2 = 3.697
    Thresholds: x = -1.92 and x = 1.92, class 1 in between.
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: uses the log of the variance ratio without the
      half}
- id: i-gaussian-bayes-01
  problem:
    means:
    - [1, 0]
    - [3, 2]
    covariance:
    - [2, 0]
    - [0, 1]
    points:
    - [2, 2]
  answer: |
    协方差相同且先验相等，界面是直线。
    Σ⁻¹=[0.5 0;0 1]
    d1(x)=0.5x1-0.25
    d2(x)=1.5x1+2x2-4.25
    d1-d2=-x1-2x2+4=0，即 x1+2x2=4
    点(2,2)代入得 -2<0，属于ω2
  truth: {correct: true}
- id: i-gaussian-bayes-02
  problem:
    means: [0, 2]
    covariances: [1, 1]
    priors: [0.75, 0.25]
    points: [1.3]
  answer: |
    Same variance, so one threshold.
    d1 - d2 = -2x + 2 + ln(1/3)
    x0 = 1 - 0.549 = 0.451
    1.3 > 0.451
    so the point goes to class 2
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: prior ratio inverted}
- id: i-gaussian-bayes-03
  problem:
    means: [0, 0]
    covariances: [1, 4]
    points: [1]
  answer: |
    $g_1=-x^2/2$, $g_2=-x^2/8-\ln 2$ (common constants dropped)
    $g_1-g_2=-\frac38x^2+\ln2=0$
    $x^2=\frac{8\ln 2}{3}\approx1.848$
    thresholds $x=\pm1.36$
    $x=1$ is between them, so $\omega_1$.
  truth: {correct: true}
- id: i-gaussian-bayes-04
  problem:
    classes:
      w1:
      - [0, 0]
      - [4, 0]
      - [0, 2]
      - [4, 2]
      w2:
      - [4, 4]
      - [8, 4]
      - [4, 6]
      - [8, 6]
  answer: |
    m1=(2,1)T，m2=(6,5)T
    C1=C2=C=[4 0;0 1]
    w=C(m1-m2)=(-16,-4)T
    界面过中点(4,3)，w0=76
    判别界面：-16x1-4x2+76=0
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: uses the covariance in place of its inverse}
- id: i-gaussian-bayes-05
  problem:
    means:
    - [2, 1]
    - [0, -1]
    covariance:
    - [1, 0]
    - [0, 1]
    points:
    - [0, 0]
    - [3, 1]
  answer: |
    Identity covariance, equal priors.
    w = m1 - m2 = (2, 2)
    w0 = -(5 - 1) = -4
    boundary: 2x1 + 2x2 - 4 = 0
    (0,0): d = -4, class 2
    (3,1): d = 4, class 2
  truth: {correct: false, first_error_line: 3, errors: 2, mistake: drops the half in the constant term; then assigns
      a point with positive d to class 2}
- id: i-gaussian-bayes-06
  problem:
    classes:
      w1: [1, 2, 3]
      w2: [6, 7, 8]
    divisor: n-1
    points: [4]
  answer: |
    μ1=2，μ2=7
    无偏方差 σ1²=σ2²=1
    先验相等，分界点取中点 x0=4.5
    4＜4.5
    所以 x=4 判为第一类
  truth: {correct: true}
