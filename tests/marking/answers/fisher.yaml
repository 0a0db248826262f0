# Model-written and model-labelled. `missed` marks an answer that the marker does not yet match in full.
- id: a-fisher-01
  problem:
    classes:
      w1:
      - [0, 0]
      - [2, 0]
      - [1, 3]
      w2:
      - [4, 2]
      - [5, 3]
      - [6, 4]
    points:
    - [2, 5]
  answer: |
    （1）m1=（1，1）T，m2=（5，3）T
    （2）S1=[2 0；0 6]，S2=[2 2；2 2]，Sw=[4 2；2 8]
    （3）w*=Sw^(-1)(m1-m2)
          =1/28·[8 -2；-2 4]·（-4，-2）T
          =（-1，0）T
    （4）投影后均值为-1和-5，阈值 y0=(-1-5)/2=-3
    （5）待判样本 y=-2>y0，判为ω1。
  truth: {correct: true}
- id: a-fisher-02
  problem:
    means:
    - [2, 0]
    - [0, 2]
    scatters:
    - - [2, 1]
      - [1, 2]
    - - [1, 0]
      - [0, 2]
  answer: |
    The within-class scatter is just the sum of the two given matrices,
    $S_W=\begin{pmatrix}3&1\\1&4\end{pmatrix}$, and $\mu_1-\mu_2=(2,-2)^T$.
    The best direction is then
    $w=\begin{pmatrix}3&1\\1&4\end{pmatrix}\begin{pmatrix}2\\-2\end{pmatrix}=\begin{pmatrix}4\\-6\end{pmatrix}$
    so we project onto $w=(4,-6)^T$.
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: multiplies by Sw in place of its inverse}
- id: a-fisher-03
  problem:
    classes:
      w1:
      - [1, 1]
      - [3, 1]
      w2:
      - [4, 3]
      - [4, 5]
      - [7, 4]
    threshold: weighted
    points:
    - [2, 3]
  answer: |
    m₁=(2,1)ᵀ，m₂=(5,4)ᵀ
    S_w=[[2,0],[0,0]]+[[6,0],[0,2]]=[[8,0],[0,2]]
    w=S_w⁻¹(m₁−m₂)=(−0.375,−1.5)ᵀ
    m̃₁=−2.25，m̃₂=−7.875
    w₀=−(m̃₁+m̃₂)/2=5.0625
    g(x)=−0.375x₁−1.5x₂+5.0625
    代入(2,3)：g=−0.1875<0，属于第二类
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: uses the midpoint threshold although the weighted
      one is asked for}
- id: a-fisher-04
  problem:
    classes:
      w1:
      - [0, 2]
      - [2, 4]
      w2:
      - [3, 1]
      - [5, 1]
    within: prior-weighted
    priors: [0.5, 0.5]
  answer: |
    m1: [1. 3.]
    m2: [4. 1.]
    Sw:
    [[1.  0.5]
     [0.5 0.5]]
    inv(Sw):
    [[ 2. -2.]
     [-2.  4.]]
    w: [-10.  14.]
    Normalised to unit length, w = [-0.581  0.814]
  truth: {correct: true}
- id: a-fisher-05
  problem:
    means:
    - [1, 2]
    - [4, 1]
    scatters:
    - - [2, 0]
      - [0, 1]
    - - [1, 1]
      - [1, 1]
  answer: |
    Sw = S1+S2 = [3 1; 1 2], det = 5
    Sw^-1 = [2 -1; -1 3]
    m1 - m2 = (-3, 3)
    w = (2*(-3) - 3, 3 + 3*3)
      = (-9, 12)
  truth: {correct: false, first_error_line: 2, errors: 2, mistake: the inverse is not divided by the determinant;
      then adds the second components in m1 - m2}
- id: a-fisher-06
  problem:
    classes:
      w1:
      - [1, 0]
      - [3, 2]
      - [2, 4]
      w2:
      - [5, 1]
      - [7, 1]
  answer: |
    两类中心是 (2,2) 和 (6,1)，
    总类内离散度 $S_w=\begin{bmatrix}4&2\\2&8\end{bmatrix}$，
    $S_w^{-1}(m_1-m_2)=\frac{1}{28}(-34,12)^T$，
    只关心方向，最佳投影方向 $w\propto(-17,6)^T$。
  truth: {correct: true}
- id: a-fisher-07
  problem:
    classes:
      w1:
      - [0, 0]
      - [2, 2]
      w2:
      - [3, 2]
      - [5, 0]
  answer: |
    mean1 = (1,1)   mean2 = (4,1)
    S1 = [2 2; 2 2]
    S2 = [2 -1; -1 2]
    Sw = [4 1; 1 4]
    Sw^-1 = 1/15 * [4 -1; -1 4]
    w = Sw^-1 * (-3, 0)' = (-0.8, 0.2)'
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: counts only one sample in the off-diagonal of
      S2}
- id: c-fisher-01
  problem:
    classes:
      w1:
      - [0, 1]
      - [2, 1]
      - [1, 4]
      w2:
      - [4, 0]
      - [6, 0]
      - [5, 3]
    points:
    - [2, 0]
  answer: |
    （1）m1=(1,2)T，m2=(5,1)T
    （2）S1=S2=[2 0;0 6]，Sw=[4 0;0 12]
    （3）w*=Sw^(-1)(m1-m2)=(-1, 1/12)T
    （4）投影后的均值为 -5/6 和 -59/12，阈值 y0=-23/8
    （5）待判点 y=w*Tx=-2>y0
    所以 x 属于 ω1。
  truth: {correct: true}
- id: c-fisher-02
  problem:
    means:
    - [3, 1]
    - [0, 2]
    scatters:
    - - [2, 1]
      - [1, 1]
    - - [1, 0]
      - [0, 1]
  answer: |
    \[ S_W = S_1+S_2 = \begin{bmatrix}3&1\\1&2\end{bmatrix} \]
    \[ S_W^{-1} = \begin{bmatrix}0.4&-0.2\\-0.2&0.6\end{bmatrix} \]
    \[ w = S_W^{-1}\begin{bmatrix}3\\-1\end{bmatrix} = \begin{bmatrix}1.4\\-1.2\end{bmatrix} \]
    Scaled to unit length, the Fisher direction is \( w=(0.759,-0.651)^T \).
  truth: {correct: true}
- id: c-fisher-03
  problem:
    means:
    - [1, 3]
    - [3, 2]
    scatters:
    - - [3, 1]
      - [1, 2]
    - - [1, 1]
      - [1, 1]
  answer: |
    类内总离散度 Sw=S1+S2=[[4,2],[2,3]]
    均值差 m1-m2=(-2,1)T
    w=Sw(m1-m2)=(-6,-1)T
    最佳投影方向为 (-6,-1)T
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: multiplies by Sw instead of its inverse}
- id: c-fisher-04
  problem:
    classes:
      w1:
      - [1, 1]
      - [3, 3]
      w2:
      - [4, 2]
      - [6, 0]
    points:
    - [4, 1]
  answer: |
    means: (2,2) and (5,1)
    S1 = [2 2; 2 2], S2 = [2 -2; -2 2], so Sw = 4I
    w = (-3/4, 1/4)
    projected means: M1 = -1, M2 = -3.5
    w0 = -(M1+M2)/2 = 2.25
    For the test point, d = -2.75 + 2.25 = -0.5
    That puts it in class 1.
  truth: {correct: false, first_error_line: 7, errors: 1, mistake: 'the projection is below the threshold, on class
      2''s side, but class 1 is chosen'}
- id: c-fisher-05
  problem:
    classes:
      w1:
      - [0, 0]
      - [2, 2]
      w2:
      - [4, 1]
      - [6, 1]
      - [5, 4]
    threshold: weighted
  answer: |
    $m_1=(1,1)^T$，$m_2=(5,2)^T$
    $S_w=\begin{pmatrix}2&2\\2&2\end{pmatrix}+\begin{pmatrix}2&0\\0&6\end{pmatrix}=\begin{pmatrix}4&2\\2&8\end{pmatrix}$
    $w=\frac1{28}\begin{pmatrix}8&-2\\-2&4\end{pmatrix}\begin{pmatrix}-4\\-1\end{pmatrix}=(-\frac{15}{14},\frac17)^T$
    $\tilde m_1=-\frac{13}{14}$，$\tilde m_2=-\frac{71}{14}$
    $w_0=-\frac12(\tilde m_1+\tilde m_2)=3$
    $d(x)=-\frac{15}{14}x_1+\frac17x_2+3$
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: uses the midpoint although the size-weighted
      threshold is asked for}
- id: c-fisher-06
  problem:
    classes:
      w1:
      - [0, 0]
      - [2, 0]
      - [0, 2]
      - [2, 2]
      w2:
      - [3, 2]
      - [7, 2]
      - [3, 4]
      - [7, 4]
    within: prior-weighted
  answer: |
    μ₁ = (1, 1), μ₂ = (5, 3)
    C₁ = [[1, 0], [0, 1]], C₂ = [[4, 0], [0, 1]]
    Sw = ½C₁ + ½C₂
       = [[2.5, 0], [0, 1]]
    w = Sw⁻¹(μ₁ − μ₂) = (−1.6, −2)
    The line goes through the midpoint (3, 2), giving d(x) = −1.6x₁ − 2x₂ + 8.8
  truth: {correct: true}
- id: c-fisher-07
  problem:
    means:
    - [4, 2]
    - [1, 1]
    scatters:
    - - [2, 1]
      - [1, 2]
    - - [3, 1]
      - [1, 0.5]
  answer: |
    Sw = [5 2; 2 2.5]
    det(Sw) = 12.5 + 4 = 16.5
    inv(Sw) = (1/16.5)*[2.5 -2; -2 5]
    m1 - m2 = [3; 1]
    w = (1/16.5)*[5.5; -1] = [0.333; -0.061]
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: 'the determinant is 12.5 - 4 = 8.5, not 16.5;
      the direction is unaffected'}
- id: c-fisher-08
  problem:
    classes:
      w1:
      - [1, 0]
      - [3, 2]
      w2:
      - [0, 4]
      - [2, 2]
  answer: |
    Fisher 最佳投影方向与 (1，-2)ᵀ 平行，取 w=(1，-2)ᵀ 即可。
  truth: {correct: true}
- id: c-fisher-09
  problem:
    means:
    - [2, 0]
    - [0, 4]
    scatters:
    - - [1, 0]
      - [0, 3]
    - - [1, 0]
      - [0, 1]
    points:
    - [2, 2]
  answer: |
    先求总类内离散度矩阵
    Sw＝[[2，0]，[0，2]]
    w＝Sw⁻¹(m1－m2)＝(1，－2)ᵀ
    wᵀm1＝2，wᵀm2＝－8，阈值取中点 －3
    wᵀx＝2－4＝－2
    －2＞－3，故判 x∈ω2
  truth: {correct: false, first_error_line: 2, errors: 2, mistake: 3 + 1 is written as 2 in Sw; then the point is
      put on the wrong side of the student's own threshold}
- id: e-fisher-01
  problem:
    classes:
      w1:
      - [0, 0]
      - [2, 0]
      - [1, 3]
      w2:
      - [3, 3]
      - [5, 3]
      - [4, 6]
    points:
    - [2, 3]
  answer: |
    The class centres are (1,1) and (4,4). Second class is just the first one shifted, so both scatters are [2 0; 0 6]
    and adding them, Sw = [4 0; 0 12]. Diagonal, thankfully.
    w = (-3/4, -3/12) = (-0.75, -0.25)
    The means land on -1 and -4, so I cut halfway at -2.5.
    The new point projects to -2.25, just on the class 1 side. Class 1.
  truth: {correct: true}
- id: e-fisher-02
  problem:
    means:
    - [3, 1]
    - [1, 2]
    scatters:
    - - [2, 1]
      - [1, 1]
    - - [1, 0]
      - [0, 1]
  answer: |
    均值和离散度都给了，直接加：Sw=[[3,1],[1,2]]
    均值差 m1−m2=(2，−1)ᵀ
    把矩阵乘上去就是最佳投影方向，
    w=(3×2−1，2−2)ᵀ=(5，0)ᵀ
    也就是说往 w=(5，0)ᵀ 上投影最好。
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: Multiplies by Sw instead of its inverse.}
- id: e-fisher-03
  problem:
    means:
    - [2, 2]
    - [0, 1]
    scatters:
    - - [1, 1]
      - [1, 2]
    - - [1, 0]
      - [0, 1]
  answer: |
    先把两个矩阵加起来，$S_w=\begin{bmatrix}2&1\\1&3\end{bmatrix}$，行列式是 5。
    懒得求逆，直接解方程 $S_w w=(2,1)^T$，
    一眼看出 $(2,1)^T$ 就是第一列，所以
    $$w=(1,0)^T$$
    也就是投影到横轴上，阈值取两个投影均值 2 和 0 的中点，$w_0=-1$。
  truth: {correct: true}
- id: e-fisher-04
  problem:
    classes:
      w1:
      - [1, 1]
      - [3, 1]
      w2:
      - [5, 2]
      - [5, 6]
    points:
    - [4, 1]
  answer: |
    means: (2,1) for the first lot, (5,4) for the second
    Class 1 only varies sideways, S1 = [[2,0],[0,0]]
    class 2 only varies up and down, S2 = [[0,0],[0,4]]
    so Sw = diag(2,4) and w = (-1.5, -0.75)
    Projected means are -3.75 and -10.5, halfway is -7.125.
    For the test point, w.x = -1.5*4 - 0.75*1 = -7.75
    which is under the threshold, so I'd call it class 2.
  truth: {correct: false, first_error_line: 3, errors: 2, mistake: 'The second scatter entry is 8, not 4. Separately
      -6 - 0.75 is -6.75, not -7.75.'}
- id: e-fisher-05
  problem:
    classes:
      w1:
      - [0, 1]
      - [2, 3]
      w2:
      - [4, 1]
      - [6, -1]
  answer: |
    In [3]: m1, m2
    Out[3]: (array([1., 2.]), array([5., 0.]))
    In [4]: Sw
    Out[4]:
    array([[4., 0.],
           [0., 4.]])
    The cross terms cancel, so the direction is simply along the line joining the means.
    Normalised to length one, w = [-0.894, 0.447]
  truth: {correct: true}
- id: e-fisher-06
  problem:
    means:
    - [4, 2]
    - [1, 1]
    scatters:
    - - [2, 1]
      - [1, 2]
    - - [2, 1]
      - [1, 1]
  answer: |
    类内总离散度 Sw = [4 2; 2 3]
    求逆先算行列式，det = 4×3+2×2 = 16
    主对角线对调、副对角线变号，Sw^-1 = 1/16 [3 -2; -2 4]
    再乘均值差 (3,1)'，
    得到 w = (7/16, -1/8)'
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: 'The determinant is 12 - 4 = 8, not 16; the direction
      is unaffected.'}
- id: e-fisher-07
  problem:
    classes:
      w1:
      - [0, 0]
      - [2, 0]
      - [0, 2]
      - [2, 2]
      w2:
      - [4, 1]
      - [6, 1]
    threshold: weighted
  answer: |
    这题两类样本数不一样，4 个对 2 个。m1=(1,1)，m2=(5,1)。
    S1=diag(4,4)，S2=diag(2,0)，合起来 Sw=diag(6,4)
    所以 w=(-2/3, 0)，两个均值投影后是 -2/3 和 -10/3。
    阈值放正中间，w0=-(-2/3-10/3)/2=2
    判别函数 d(x)=-2/3·x1+2
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: Uses the midpoint where the size-weighted threshold
      was asked for; w0 should be 14/9.}
- id: g-fisher-01
  problem:
    classes:
      w1:
      - [0, 0]
      - [2, 0]
      w2:
      - [4, 1]
      - [4, 3]
    points:
    - [2, 2]
  answer: |
    m1=(1,0)ᵀ，m2=(4,2)ᵀ
    S1=[2 0;0 0]，S2=[0 0;0 2]，Sw=[2 0;0 2]
    w=Sw⁻¹(m1−m2)=(−1.5,−1)ᵀ
    投影后均值为 −1.5 和 −8，w0=4.75
    d(2,2)=−5+4.75=−0.25<0，判为ω2
  truth: {correct: true}
- id: g-fisher-02
  problem:
    means:
    - [3, 1]
    - [0, 1]
    scatters:
    - - [1, 1]
      - [1, 2]
    - - [1, 0]
      - [0, 0]
  answer: |
    The pooled scatter is $S_W=\begin{bmatrix}2&1\\1&2\end{bmatrix}$, whose inverse is
    $$S_W^{-1}=\tfrac13\begin{bmatrix}2&-1\\-1&2\end{bmatrix}.$$
    With $\mu_1-\mu_2=(3,0)^\top$ we get $w=(2,-1)^\top$.
    As a unit vector, $w=(0.894,-0.447)^\top$.
    Boundary: $2x_1-x_2-2=0$
  truth: {correct: true}
- id: g-fisher-03
  problem:
    means:
    - [4, 3]
    - [2, 1]
    scatters:
    - - [1, 0]
      - [0, 3]
    - - [1, 0]
      - [0, 1]
  answer: |
    类内总离散度 Sw=[[2,0],[0,4]]
    均值差 m1-m2=(2,2)
    w=Sw(m1-m2)=(4,8)
    化简一下
    最佳投影方向 w=(1,2)
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: multiplies by Sw instead of its inverse}
- id: g-fisher-04
  problem:
    classes:
      w1:
      - [1, 1]
      - [3, 3]
      w2:
      - [5, 0]
      - [7, 0]
    points:
    - [4, 2]
  answer: |
    m1 = (2,2); m2 = (6,0)
    Sw = [2 2; 2 2] + [2 0; 0 0] = [4 2; 2 2]
    inv(Sw) = [0.5 -0.5; -0.5 1]
    w = (-3, 4)
    projected means: 2 and -18
    w0 = (2 - 18)/2 = -8
    g(4,2) = -4 - 8 = -12 < 0, so class 2
  truth: {correct: false, first_error_line: 6, errors: 1, mistake: sign of w0 lost}
  missed: true
- id: g-fisher-05
  problem:
    classes:
      w1:
      - [0, 1]
      - [2, 1]
      - [1, 4]
      w2:
      - [3, 0]
      - [5, 0]
    threshold: weighted
  answer: |
    先求均值：m1=（1，2），m2=（4，0）
    Sw=[[2,0],[0,6]]+[[2,0],[0,0]]
      =[[4,0],[0,6]]
    w=（-3/4，1/3）
    w0=-(3×(-1/12)+2×(-3))/5=5/4
    判别函数 d(x)=-3/4*x1+1/3*x2+5/4
  truth: {correct: true}
- id: g-fisher-06
  problem:
    means:
    - [2, 3]
    - [1, 1]
    scatters:
    - - [2, 1]
      - [1, 1]
    - - [1, 0]
      - [0, 1]
  answer: |
    Sw = [[3,1],[1,2]]
    det Sw = 6 + 1 = 7
    Sw^-1 = (1/7)[[2,-1],[-1,3]]
    m1 - m2 = (1, 3)
    Therefore w = (-1/7, 8/7)
  truth: {correct: false, first_error_line: 2, errors: 2, mistake: determinant adds the off-diagonal product; then
      a subtraction slip in the mean difference}
- id: i-fisher-01
  problem:
    classes:
      w1:
      - [0, 0]
      - [2, 2]
      w2:
      - [4, 1]
      - [6, 1]
    points:
    - [1, 0]
  answer: |
    m1=(1,1)ᵀ，m2=(5,1)ᵀ
    S1=[2 2;2 2]，S2=[2 0;0 0]，Sw=[4 2;2 2]
    Sw⁻¹=[0.5 -0.5;-0.5 1]
    w=Sw⁻¹(m1-m2)=(-2,2)ᵀ
    投影均值 0 和 -8，w0=4
    g(x)=-2+4=2>0，判为ω1
  truth: {correct: true}
- id: i-fisher-02
  problem:
    means:
    - [3, 1]
    - [1, 2]
    scatters:
    - - [1, 0]
      - [0, 2]
    - - [1, 0]
      - [0, 2]
  answer: |
    Within-class scatter first:
    Sw = S1 + S2 = [[2,0],[0,4]]
    m1 - m2 = (2,-1)
    w = Sw (m1 - m2) = (4,-4)
    So project onto w = (4,-4).
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: multiplies by Sw instead of its inverse}
- id: i-fisher-03
  problem:
    means:
    - [2, 0]
    - [0, 2]
    scatters:
    - - [2, 1]
      - [1, 1]
    - - [1, 0]
      - [0, 1]
    points:
    - [1, 2]
  answer: |
    $S_w=\begin{bmatrix}3&1\\1&2\end{bmatrix}$, $\det S_w=5$
    $S_w^{-1}=\begin{bmatrix}0.4&-0.2\\-0.2&0.6\end{bmatrix}$
    $w=S_w^{-1}(2,-2)^T=(1.2,-1.6)^T$
    $\tilde m_1=2.4,\ \tilde m_2=-3.2$, threshold $y_0=-0.4$
    For the test point $y=1.2-3.2=-2<y_0$, hence class 2.
  truth: {correct: true}
- id: i-fisher-04
  problem:
    classes:
      w1:
      - [1, 0]
      - [3, 0]
      w2:
      - [0, 2]
      - [0, 6]
  answer: |
    第一类均值 μ1=（2，0）
    第二类均值 μ2=（0，3）
    S1=[[2,0],[0,0]]，S2=[[0,0],[0,10]]
    Sw=[[2,0],[0,10]]
    最佳方向 w=（1，-0.3）
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: 'mean of class 2 is (0,3) instead of (0,4)'}
- id: i-fisher-05
  problem:
    classes:
      w1:
      - [0, 1]
      - [2, 1]
      - [1, 4]
      w2:
      - [4, 0]
      - [6, 0]
    threshold: weighted
    points:
    - [3, 1]
  answer: |
    m1 = (1,2); m2 = (5,0)
    S1 = [2 0; 0 6]; S2 = [2 0; 0 0]; Sw = [4 0; 0 6]
    w = (-1, 1/3)
    M1 = -1/3, M2 = -5
    w0 = -(M1+M2)/2 = 8/3
    d(3,1) = -3 + 1/3 + 8/3 = 0, on the boundary, so class 1
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: uses the midpoint threshold instead of the weighted
      one}
- id: i-fisher-06
  problem:
    classes:
      w1:
      - [1, 1]
      - [1, 3]
      w2:
      - [3, 4]
      - [5, 6]
  answer: |
    m1=(1,2)，m2=(4,5)
    Sw=[0 0;0 2]+[2 2;2 2]=[2 2;2 4]
    |Sw|=8+4=12
    Sw^-1=(1/12)[4 -2;-2 2]
    w*=Sw^-1(m1-m2)=(-1/2, 0)
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: takes the determinant of Sw as 12 instead of
      4}
