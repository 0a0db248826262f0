# Model-written and model-labelled. `missed` marks an answer that the marker does not yet match in full.
- id: b-svm-01
  problem:
    classes:
      w1:
      - [2, 2]
      - [4, 3]
      w2:
      - [0, 0]
      - [-1, 0]
  answer: |
    画图可见最近的两点是 x1=(2,2) 和 x3=(0,0)，它们是支持向量，α2=α4=0。
    由 Σαᵢyᵢ=0 得 α1=α3=α
    L=2α−4α²，求导得 α=1/4
    w=¼(2,2)−¼(0,0)=(0.5,0.5)
    b=1−w·x1=1−2=−1
    间隔 2/‖w‖=2√2
    分类面：x1+x2−2=0
  truth: {correct: true}
- id: b-svm-02
  problem:
    classes:
      w1:
      - [3, 1]
      - [5, 2]
      w2:
      - [1, 1]
  answer: |
    Support vectors: $(3,1)$ and $(1,1)$.
    $\alpha_1=\alpha_3=\frac12,\ \alpha_2=0$
    $w=\frac12(3,1)^T-\frac12(1,1)^T=(1,0)^T$
    $b=y_1+w^Tx_1=1+3=4$
    $f(x)=\mathrm{sign}(x_1+4)$
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: bias computed with the wrong sign on w.x}
- id: b-svm-03
  problem:
    classes:
      w1:
      - [1, 2]
      w2:
      - [-1, 0]
  answer: |
    只有两个样本，都是支持向量，α1=α2=α。
    x1·x1=5，x2·x2=1，x1·x2=-1
    对偶目标 W(α)=2α-(5+1+2)α²=2α-8α²
    令导数为0，α=1/8
    w=(1/8)(2,2)=(1/4,1/4)
    b=1-w·x1=1/4
    d(x)=0.25x1+0.25x2+0.25
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: 'drops the 1/2 in the dual objective, which halves
      the multipliers'}
  missed: true
- id: b-svm-04
  problem:
    classes:
      w1: [-1, 1]
      w2: [0]
    kernel: polynomial
    degree: 2
  answer: |
    K(x,y) = (xy+1)^2, Gram matrix
    K = [4 0 1; 0 4 1; 1 1 1]
    By symmetry a1 = a2 = a, and then a3 = 2a.
    At x=0: a + a - 2a + b = -1, so b = -1
    At x=1: 4a - 2a + b = 1, so a = 1
    alpha = (1, 1, 2)
    g(x) = (1-x)^2 + (1+x)^2 - 2 - 1
         = 2x^2 - 1
  truth: {correct: true}
- id: d-svm-01
  problem:
    classes:
      w1:
      - [2, 2]
      - [4, 3]
      w2:
      - [0, 0]
      - [-1, 0]
  answer: |
    由图可知支持向量是 $x_1=(2,2)^T$ 和 $x_3=(0,0)^T$，$\alpha_2=\alpha_4=0$。
    由 $\sum\alpha_iy_i=0$ 得 $\alpha_1=\alpha_3=\alpha$，对偶目标为 $2\alpha-4\alpha^2$
    求导得 $\alpha_1=\alpha_3=\frac14$
    $w=\frac14(2,2)^T=(\frac12,\frac12)^T$，$b=1-w^Tx_1=-1$
    分类超平面：$x_1+x_2-2=0$
  truth: {correct: true}
- id: d-svm-02
  problem:
    classes:
      w1:
      - [3, 1]
      - [5, 2]
      w2:
      - [1, 1]
  answer: |
    Support vectors are (3,1) and (1,1); (5,2) is well outside the margin.
    alpha1 = alpha3 = 2/||x1 - x3||^2 = 0.5, alpha2 = 0
    w = 0.5*(3,1) - 0.5*(1,1) = (1, 0)
    b = 1 + w.x1 = 4
    d(x) = x1 + 4
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: sign error in solving for b; should be -2}
- id: d-svm-03
  problem:
    classes:
      w1:
      - [2, 0]
      - [0, 2]
      w2:
      - [0, 0]
    kernel: linear
  answer: |
    All three points sit on the margin:
    2w1 + b = 1, 2w2 + b = 1, b = -1
    ⇒ w = (1, 1), b = −1
    From w = Σαᵢyᵢxᵢ: α₁ = α₂ = 1/2, α₃ = 1
    margin = 2/‖w‖ = √2
    f(x) = sign(x₁ + x₂ − 1)
  truth: {correct: true}
- id: d-svm-04
  problem:
    classes:
      w1:
      - [1, 3]
      w2:
      - [1, -1]
      - [2, -3]
  answer: |
    支持向量为 x1、x2，α3=0，设 α1=α2=α
    L(α)=2α－8α²
    令导数为零，α=1/4
    w=α(x1－x2)=（0，1）
    b=1－w·x1=－2
    判别函数 d(x)=x2－2
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: differentiates 8a^2 as 8a; alpha is 1/8}
  missed: true
- id: f-svm-01
  problem:
    classes:
      w1:
      - [2, 2]
      - [4, 3]
      w2:
      - [0, 0]
  answer: |
    Sketching it, (2,2) and the origin are the closest pair, and (4,3) is too far back to matter.
    The boundary is their perpendicular bisector, scaled so they score +1 and -1.
    That gives w = (0.5, 0.5) and b = -1.
    Since w = alpha*(2,2), the multipliers are 1/4, 0, 1/4.
    So d(x) = 0.5x1 + 0.5x2 - 1.
  truth: {correct: true}
- id: f-svm-02
  problem:
    classes:
      w1:
      - [3, 1]
      - [5, 2]
      w2:
      - [1, 1]
  answer: |
    支持向量显然是 x1 和 x3，x2 的乘子为零。
    由约束 α1=α3=α，对偶函数是 2α－2α²，求导得 α=1/2。
    w=1/2×(3,1)－1/2×(1,1)=(1,0)
    把 x1 代进去求偏置，b=1+3=4
    所以判别函数 d(x)=x1+4
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: 'b is 1 - 3 = -2, not 4.'}
- id: f-svm-03
  problem:
    classes:
      w1:
      - [0, 3]
      - [1, 5]
      w2:
      - [0, -1]
      - [2, -2]
  answer: |
    画图可知离得最近的是 (0,3) 和 (0,-1)，分界线就是正中间那条水平线。
    让这两点的函数值恰为 ±1，解得 w＝(0，0.5)ᵀ，b＝－0.5。
    另外两个点代入是 2 和 －1.5，都在间隔外面，没问题。
    α＝(1/8，0，1/8，0)
    最优分类面：x2＝1
  truth: {correct: true}
- id: f-svm-04
  problem:
    classes:
      w1:
      - [1, 2]
      w2:
      - [-1, 0]
  answer: |
    Only two points so both must be support vectors, with equal multipliers.
    I'll take alpha1 = alpha2 = 1/2 so they add up to one.
    Then w = 1/2*(1,2) - 1/2*(-1,0) = (1, 1).
    From the first point, b = 1 - 3 = -2.
    Decision function: d(x) = x1 + x2 - 2
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: The multipliers are guessed; they are 1/4 each.}
- id: h-svm-01
  problem:
    classes:
      w1:
      - [3, 1]
      - [5, 2]
      w2:
      - [1, 1]
  answer: |
    画图可知支持向量为 x1=(3,1) 与 x3=(1,1)，α2=0
    由约束 α1=α3=α，L=2α-2α²，得 α=1/2
    w=1/2·(3,1)-1/2·(1,1)=(1,0)
    b=1-3=-2
    α=(1/2,0,1/2)，判别函数 d(x)=x1-2
  truth: {correct: true}
- id: h-svm-02
  problem:
    classes:
      w1:
      - [2, 3]
      w2:
      - [0, 1]
  answer: |
    Both points are support vectors, $\alpha_1=\alpha_2=2/8=1/4$.
    $w=\frac14(2,3)^T-\frac14(0,1)^T=(0.5,0.5)^T$
    Using $x_1$:
    $b=-w^Tx_1=-2.5$
    $d(x)=0.5x_1+0.5x_2-2.5$
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: sets w.x+b to 0 rather than 1 at a support vector}
- id: h-svm-03
  problem:
    classes:
      w1:
      - [1, 2]
      - [2, 4]
      w2:
      - [-1, -2]
    kernel: linear
  answer: |
    最近的一对是x1和x3，
    α1=α3=0.1，α2=0
    w=(0.2，0.4)ᵀ
    b=0
    最优分类面：x1+2x2=0
  truth: {correct: true}
