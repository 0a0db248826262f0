# Model-written and model-labelled. `missed` marks an answer that the marker does not yet match in full.
- id: a-kl-01
  problem:
    samples:
    - [3, 3]
    - [-1, -1]
    - [2, 0]
    - [0, 2]
  answer: |
    均值 m=(1,1)ᵀ，去均值后：(2,2)，(−2,−2)，(1,−1)，(−1,1)
    C=(1/4)[[10,6],[6,10]]=[[2.5,1.5],[1.5,2.5]]
    |C−λI|=(2.5−λ)²−2.25=0 ⇒ λ₁=4，λ₂=1
    取λ₁对应的 φ₁=(1/√2)(1,1)ᵀ
    降到一维：y₁=2√2，y₂=−2√2，y₃=0，y₄=0
  truth: {correct: true}
- id: a-kl-02
  problem:
    samples:
    - [0, 0]
    - [1, 2]
    - [2, 4]
    divisor: n-1
  answer: |
    mean = (1, 2)
    cov = [1 2; 2 4]  (dividing by n-1 = 2)
    trace 5 and determinant 0, so the eigenvalues are 5 and 0
    unit eigenvector for 5: u = (1, 2)
    PC1 scores u'(x - mean): -5, 0, 5
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: eigenvector not normalised before projecting}
- id: a-kl-03
  problem:
    classes:
      w1:
      - [2, 1]
      - [1, 2]
      w2:
      - [-2, -1]
      - [-1, -2]
    matrix: autocorrelation
    priors: [0.5, 0.5]
  answer: |
    $$R=\sum_i P(\omega_i)E[xx^T]=\begin{pmatrix}2.5&2\\2&2.5\end{pmatrix}$$
    特征值 $\lambda_1=4.5,\ \lambda_2=0.5$
    特征向量 $\phi_1=\frac{1}{\sqrt2}(1,1)^T,\ \phi_2=\frac{1}{\sqrt2}(1,-1)^T$
    为使误差最小，取变换矩阵 $\Phi=\phi_2=\frac{1}{\sqrt2}(1,-1)^T$
    $\omega_1:\{\frac{\sqrt2}{2},-\frac{\sqrt2}{2}\}$，$\omega_2:\{-\frac{\sqrt2}{2},\frac{\sqrt2}{2}\}$
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: keeps the eigenvector of the smallest eigenvalue}
- id: a-kl-04
  problem:
    samples:
    - [0, 1]
    - [4, 3]
    - [2, 2]
    - [6, 4]
  answer: |
    In [3]: X.mean(0)
    Out[3]: array([3. , 2.5])
    In [4]: C = np.cov(X.T, bias=True); C
    Out[4]:
    array([[5.  , 2.5 ],
           [2.5 , 1.25]])
    eigenvalues: 6.25, 0
    first principal axis: [-0.8944, -0.4472]
    projected data: [ 3.3541, -1.118 ,  1.118 , -3.3541]
  truth: {correct: true}
- id: a-kl-05
  problem:
    samples:
    - [1, 2]
    - [7, 2]
    - [4, 3]
    - [4, 1]
    matrix: covariance
  answer: |
    Mean vector μ = (4, 2).
    Σ = [[4.5, 0], [0, 0.5]], already diagonal.
    λ1 = 4.5 with e1 = (1, 0); λ2 = 0.5 with e2 = (0, 1).
    Keep e1, which has 90% of the variance.
    New coordinates y = e1·(x − μ): 1, 7, 4, 4
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: projects the raw samples without subtracting
      the mean}
- id: a-kl-06
  problem:
    samples:
    - [2, -2]
    - [-2, 2]
    - [1, 1]
    - [-1, -1]
    divisor: n
  answer: |
    样本均值为（0，0），无需平移。
    协方差矩阵 C＝[10 -6；-6 10]
    特征值 λ1＝16，λ2＝4
    u1＝（0.707，-0.707）T
    压缩结果：2.83，-2.83，0，0
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: scatter not divided by N; the projections are
      right}
- id: a-kl-07
  problem:
    classes:
      w1:
      - [-2, 0]
      - [2, 0]
      w2:
      - [0, 3]
      - [0, 5]
    matrix: within
    keep: smallest
  answer: |
    Class means (0,0) and (0,4), overall mean (0,2), each class has weight 1/2.
    C1 = diag(4, 0), C2 = diag(0, 1)
    Sw = diag(2, 0.5)
    Eigenvalues 2 and 0.5; we want the smaller one, whose eigenvector is u = (0, 1)^T.
    After centring, class 1 maps to -2, -2 and class 2 to 1, 3.
  truth: {correct: true}
- id: c-kl-01
  problem:
    samples:
    - [1, 2]
    - [3, 4]
    - [3, 2]
    - [5, 4]
    matrix: covariance
  answer: |
    mean = (3, 3)
    centred: (-2,-1), (0,1), (0,-1), (2,1)
    C = [2 1; 1 1]
    λ^2 - 3λ + 1 = 0 gives λ1 = 2.618, λ2 = 0.382
    unit eigenvector for λ1: u = (0.851, 0.526)
    scores: -2.227, 0.526, -0.526, 2.227
  truth: {correct: true}
- id: c-kl-02
  problem:
    samples:
    - [2, 2]
    - [-2, -2]
    - [1, -1]
    - [-1, 1]
    matrix: autocorrelation
  answer: |
    $R=\frac14\sum x_ix_i^T=\begin{bmatrix}2.5&1.5\\1.5&2.5\end{bmatrix}$
    特征值 $\lambda_1=4$，$\lambda_2=1$
    取最大特征值的单位特征向量 $u_1=-\frac{\sqrt2}{2}(1,1)^T$
    降维结果：
    $y_1=-2\sqrt2,\ y_2=2\sqrt2,\ y_3=0,\ y_4=0$
  truth: {correct: true}
- id: c-kl-03
  problem:
    samples:
    - [1, 1]
    - [5, 1]
    - [3, 0]
    - [3, 2]
    matrix: covariance
  answer: |
    均值 m=(3,1)T
    协方差矩阵 C=[[2,0],[0,0.5]]
    λ1=2，λ2=0.5
    φ1=(1,0)T
    投影 y=φ1T(x-m)：1，5，3，3
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: projects the samples without centring them}
- id: c-kl-04
  problem:
    samples:
    - [3, 0]
    - [0, 3]
    - [0, 0]
    divisor: n-1
  answer: |
    >> C = cov(X)
    C =
        3.0000   -1.5000
       -1.5000    3.0000
    The eigenvalues are 4.5 and 1.5. I keep the first, whose eigenvector is v = [0.7071; -0.7071].
    >> y = ((X - mean(X))*v)'
    y =
        2.1213   -2.1213         0
  truth: {correct: true}
- id: c-kl-05
  problem:
    samples:
    - [4, 2]
    - [-4, -2]
    - [1, -2]
    - [-1, 2]
    divisor: n
  answer: |
    The data are already centred.
    Covariance Σ = [[34, 12], [12, 16]]
    trace 50, determinant 400, so λ₁ = 40 and λ₂ = 10
    e₁ = (2, 1)ᵀ/√5
    Projections: 2√5, −2√5, 0, 0
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: does not divide by N; the projections are right}
- id: c-kl-06
  problem:
    samples:
    - [1, 3]
    - [-1, -3]
    - [3, 1]
    - [-3, -1]
    - [0, 0]
  answer: |
    均值为零向量，C=(1/5)[20 12;12 20]=[4 2.4;2.4 4]
    解得 λ1=6.4，λ2=1.6
    对应 φ1=(0.707,0.707)T，φ2=(0.707,-0.707)T
    要使误差最小，选变换矩阵 Φ=φ2
    一维样本为 -1.414，1.414，1.414，-1.414，0
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: keeps the eigenvector of the smaller eigenvalue}
- id: c-kl-07
  problem:
    classes:
      w1:
      - [0, 0]
      - [2, 2]
      w2:
      - [4, 0]
      - [6, 2]
    matrix: within
  answer: |
    m1=(1，1)ᵀ，m2=(5，1)ᵀ，总均值 m=(3，1)ᵀ
    Sw=0.5C1+0.5C2=[[1，1]，[1，1]]
    λ1=2，λ2=0
    u=(1/√2)(1，1)ᵀ
    去均值后投影：
    ω1：−2√2，0
    ω2：0，2√2
  truth: {correct: true}
- id: c-kl-08
  problem:
    samples:
    - [2, 5]
    - [4, 1]
    - [3, 3]
  answer: |
    $\bar x=(3,3)^T$, deviations $(-1,2),(1,-2),(0,0)$
    $C=\frac13\begin{pmatrix}2&4\\4&8\end{pmatrix}$
    $\lambda_1=10/3,\quad\lambda_2=0$
    The principal axis is $\Phi=(1,2)^T$
    so the 1-D features are $y=3,\,-3,\,0$.
  truth: {correct: false, first_error_line: 2, errors: 2, mistake: the off-diagonal covariance has the wrong sign;
      then the eigenvector is not normalised}
- id: c-kl-09
  problem:
    samples:
    - [3, 2]
    - [-1, 2]
    - [1, 3]
    - [1, 1]
    keep: smallest
  answer: |
    Subtract the mean (1,2) first. The covariance turns out diagonal, C = diag(2, 0.5).
    So the eigenvalues are just 2 and 0.5.
    We're asked for the smallest one, and its eigenvector is (0,1).
    The new coordinates are
    y1 = 0, y2 = 0, y3 = 1, y4 = -1
  truth: {correct: true}
- id: e-kl-01
  problem:
    samples:
    - [2, 2]
    - [-2, -2]
    - [1, -1]
    - [-1, 1]
  answer: |
    Points are symmetric about the origin so there's nothing to subtract.
    Averaging the outer products gives C = [2.5 1.5; 1.5 2.5].
    For that kind of matrix the eigenvalues are just the sum and difference, 4 and 1,
    and the big one goes with the diagonal direction u = (0.707, 0.707).
    Dropping each point onto it I get 2.83, -2.83, 0, 0.
  truth: {correct: true}
- id: e-kl-02
  problem:
    samples:
    - [1, 2]
    - [5, 2]
    - [3, 1]
    - [3, 3]
  answer: |
    均值是 (3,2)，减掉以后协方差阵是对角的：C=[[2,0],[0,0.5]]
    特征值不用算了，就是 2 和 0.5。
    留大的那个，对应 φ=(1,0)ᵀ。

    于是降维就是取横坐标，四个样本变成 1，5，3，3
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: Projects the raw samples without centring.}
- id: e-kl-03
  problem:
    samples:
    - [1, 2]
    - [2, 4]
    - [-1, -2]
    - [-2, -4]
    matrix: autocorrelation
  answer: |
    四个点都在一条直线上，可以预见有一个特征值是零。
    $$R=\frac14\sum x_ix_i^T=\begin{pmatrix}2.5&5\\5&10\end{pmatrix}$$
    迹 12.5，行列式 0，果然 $\lambda_1=12.5,\lambda_2=0$。
    单位化后 $u_1=\frac{1}{\sqrt5}(1,2)^T$，
    变换结果依次是 $\sqrt5,\ 2\sqrt5,\ -\sqrt5,\ -2\sqrt5$，一点信息都没丢。
  truth: {correct: true}
- id: e-kl-04
  problem:
    samples:
    - [3, 0]
    - [-3, 0]
    - [0, 1]
    - [0, -1]
  answer: |
    Mean's already zero.
    Covariance matrix is [[18, 0], [0, 2]]
    and since that's diagonal I can read off the eigenvalues, 18 and 2.
    We want as little error as possible, so I keep the one for 2, which is e = (0,1).
    The 1-D features are then 0, 0, 1, -1.
  truth: {correct: false, first_error_line: 2, errors: 2, mistake: Does not divide by N. Separately keeps the eigenvector
      of the smaller eigenvalue.}
  missed: true
- id: e-kl-05
  problem:
    samples:
    - [0, 0]
    - [2, 2]
    - [4, 4]
    divisor: n-1
  answer: |
    Did this in MATLAB, whose cov divides by n-1 as required.
    C =
         4     4
         4     4
    eig says 0 and 8. For the 8 it hands back v = [-0.7071; -0.7071], the sign shouldn't matter.
    After taking off the mean (2,2) the scores are
        2.8284         0   -2.8284
  truth: {correct: true}
- id: e-kl-06
  problem:
    samples:
    - [4, 2]
    - [-4, -2]
    - [1, -2]
    - [-1, 2]
  answer: |
    均值为零，C=[[8.5, 3], [3, 4]]
    特征方程 λ²−12.5λ+25=0，解出来 10 和 2.5
    把 10 代回去，特征向量单位化得 φ1=(1/√5, 2/√5)ᵀ
    逐个做内积，
    y = 8/√5，−8/√5，−3/√5，3/√5
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: 'The eigenvector for 10 is (2,1)/sqrt5; its components
      are swapped.'}
- id: e-kl-07
  problem:
    samples:
    - [3, 3]
    - [-3, -3]
    - [1, -1]
    - [-1, 1]
  answer: |
    零均值，不用平移。协方差矩阵 [5 4; 4 5]
    令 (5-λ)^2=16，
    得两个根 λ1=9，λ2=-1
    反正只要最大的，它的方向是 (1,1)/√2
    投影完是 3√2、-3√2、0、0
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: 'The second eigenvalue is 1, not -1; the projections
      are unaffected.'}
- id: g-kl-01
  problem:
    samples:
    - [2, 2]
    - [-2, -2]
    - [1, -1]
    - [-1, 1]
    matrix: autocorrelation
  answer: |
    R=(1/4)Σxxᵀ=[2.5 1.5；1.5 2.5]
    |λI−R|=0 ⇒ λ1=4，λ2=1
    取大的那个，φ1=(1/√2)(1,1)ᵀ
    y=φ1ᵀx
    降维结果：2√2，−2√2，0，0
  truth: {correct: true}
- id: g-kl-02
  problem:
    samples:
    - [1, 2]
    - [3, 4]
    - [5, 6]
    divisor: n-1
  answer: |
    mean = [3 4]
    C =
         4     4
         4     4
    eigenvalues: 8, 0
    I took u = [-0.7071 -0.7071]'
    scores = [2.8284 0 -2.8284]
  truth: {correct: true}
- id: g-kl-03
  problem:
    samples:
    - [3, 1]
    - [-3, -1]
    - [1, 3]
    - [-1, -3]
  answer: |
    均值为(0,0)
    C=[[5,3],[3,5]]
    特征值 λ1=8，λ2=2
    λ1对应的单位特征向量 u=(1,1)T
    投影 y1=4，y2=-4，y3=4，y4=-4
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: eigenvector not normalised}
- id: g-kl-04
  problem:
    samples:
    - [0, 1]
    - [4, 1]
    - [2, 0]
    - [2, 2]
  answer: |
    m = (2, 1)
    centred: (-2,0), (2,0), (0,-1), (0,1)
    Covariance C = [[8,0],[0,2]]
    λ1 = 8, λ2 = 2
    The principal axis is u = (0,1)
    Projections: 0, 0, -1, 1
  truth: {correct: false, first_error_line: 3, errors: 2, mistake: scatter not divided by N; then keeps the smallest
      eigenvalue's vector}
- id: g-kl-05
  problem:
    samples:
    - [2, 1]
    - [-2, -1]
    matrix: autocorrelation
  answer: |
    $R=\begin{pmatrix}4&2\\2&1\end{pmatrix}$
    $\lambda^2-5\lambda=0$，$\lambda_1=5,\lambda_2=0$
    $u_1=\frac{1}{\sqrt5}(2,1)^T$
    一维表示：
    $y_1=\sqrt5,\ y_2=-\sqrt5$
  truth: {correct: true}
- id: g-kl-06
  problem:
    samples:
    - [0, 0]
    - [6, 8]
    matrix: covariance
  answer: |
    mean (3,4), so the deviations are (-3,-4) and (3,4)
    Σ = [9 12; 12 16]
    eigenvalues 25 and 0
    e1 = (0.6, 0.8)
    centred projections: y1 = 0, y2 = 10
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: projects the samples without centring}
- id: i-kl-01
  problem:
    samples:
    - [1, 1]
    - [3, 3]
    - [4, 0]
    - [0, 4]
  answer: |
    均值 m=(2,2)ᵀ
    C=[2.5 -1.5; -1.5 2.5]
    |C-λI|=0 ⇒ λ1=4，λ2=1
    取 φ1=(1/√2)(1,-1)ᵀ
    降维结果：0，0，2√2，-2√2
  truth: {correct: true}
- id: i-kl-02
  problem:
    samples:
    - [2, 1]
    - [-2, -1]
    - [1, 2]
    - [-1, -2]
    matrix: autocorrelation
  answer: |
    R = (1/4) sum x x^T = [[2.5, 2], [2, 2.5]]
    eigenvalues 4.5 and 0.5
    keep the bigger one
    unit eigenvector u = (1, 1)
    y = u^T x = 3, -3, 3, -3
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: eigenvector not normalised}
- id: i-kl-03
  problem:
    samples:
    - [0, 1]
    - [4, 1]
    - [2, 0]
    - [2, 2]
    divisor: n-1
  answer: |
    mu = [2 1]
    C =
        2.6667         0
             0    0.6667
    lambda = 2.6667, 0.6667
    first PC v = [-1 0]'
    scores: 2, -2, 0, 0
  truth: {correct: true}
- id: i-kl-04
  problem:
    samples:
    - [1, 0]
    - [1, 6]
    - [0, 3]
    - [2, 3]
  answer: |
    $m=(1,3)^T$
    $C=\begin{pmatrix}0.5&0\\0&4.5\end{pmatrix}$
    特征值 $4.5$、$0.5$
    变换矩阵取 $\Phi=(1,0)^T$
    一维样本为 $y_1=0,\ y_2=0,\ y_3=-1,\ y_4=1$
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: keeps the smaller eigenvalue's vector}
- id: i-kl-05
  problem:
    samples:
    - [0, 0]
    - [3, 4]
    - [6, 8]
    divisor: n
  answer: |
    mean = (3,4), centred: (-3,-4), (0,0), (3,4)
    Cov = [[18,24],[24,32]]
    λ1 = 50, λ2 = 0
    e1 = (0.6, 0.8)
    projections: -5, 0, 5
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: covariance not divided by N}
- id: i-kl-06
  problem:
    classes:
      w1:
      - [2, 2]
      - [4, 4]
      w2:
      - [-2, -2]
      - [-4, -4]
    priors: [0.5, 0.5]
    matrix: autocorrelation
  answer: |
    两类等概率，R=0.5R1+0.5R2=[[10,10],[10,10]]
    λ₁＝20，λ₂＝0
    u₁＝（0.707，0.707）
    ω1 变换后：2.83，5.66
    ω2 变换后：-2.83，-5.66
  truth: {correct: true}
