# Model-written and model-labelled. `missed` marks an answer that the marker does not yet match in full.
- id: a-ho-kashyap-01
  problem:
    classes:
      w1:
      - [1, 1]
      - [1, 3]
      w2:
      - [3, 1]
      - [3, 3]
  answer: |
    \[ Y=\begin{bmatrix}1&1&1\\1&3&1\\-3&-1&-1\\-3&-3&-1\end{bmatrix},\qquad Y^TY=\begin{bmatrix}20&16&8\\16&20&8\\8&8&4\end{bmatrix} \]
    \[ Y^\dagger=\frac14\begin{bmatrix}
    -1&-1&-1&-1\\
    -1&1&1&-1\\
    5&1&-1&3
    \end{bmatrix} \]
    Taking $b_1=(1,1,1,1)^t$ gives $a_1=Y^\dagger b_1=(-1,0,2)^t$.
    Then $Ya_1=(1,1,1,1)^t$ and $e_1=Ya_1-b_1=\mathbf{0}$.
    The data are separable, and the boundary is $x_1=2$.
  truth: {correct: true}
- id: a-ho-kashyap-02
  problem:
    classes:
      w1: [0, 2]
      w2: [1]
  answer: |
    规范化增广矩阵 X=[0 1；2 1；-1 -1]
    XᵀX=[5 3；3 3]，其逆为 (1/6)[3 -3；-3 5]
    X#=(1/6)[-3 3 0；5 -1 -2]
    b(1)=(1 1 1)ᵀ，w(1)=X#b(1)=(0 1/3)ᵀ
    e(1)=Xw(1)-b(1)=(-2/3 -2/3 -4/3)ᵀ
    e(1)各分量全负，b无法再增大，该样本集线性不可分。
  truth: {correct: true}
- id: a-ho-kashyap-03
  problem:
    classes:
      w1: [0, 1]
      w2: [2, 5]
    b: [1, 1, 1, 2]
    rate: 1/2
  answer: |
    >> X = [0 1; 1 1; -2 -1; -5 -1]; b = [1;1;1;2];
    >> w = pinv(X)*b
    w =
       -0.6429
        1.0357
    >> e = X*w - b
    e =
        0.0357
       -0.6071
       -0.7500
        0.1786
    e has negative entries, therefore the classes are not linearly separable.
  truth: {correct: false, first_error_line: 12, errors: 1, mistake: concludes not separable from the negative entries
      of e although Xw > 0}
- id: a-ho-kashyap-04
  problem:
    classes:
      w1: [3, 2]
      w2: [0]
  answer: |
    X=[[3,1],[2,1],[0,-1]]，b=(1,1,1)T
    X^T X=[[13,5],[5,3]]，行列式14
    伪逆 X#=1/14·[[4,1,5],[-2,3,-13]]
    w(1)=(5/7,-6/7)T
    Xw(1)=(9/7,4/7,6/7)T
    e(1)=(-2/7,3/7,1/7)T
    因为Xw(1)>0，已经得到解，线性可分，d(x)=5x/7-6/7
  truth: {correct: false, first_error_line: 6, errors: 1, mistake: computes e as b - Xw; the result is right}
- id: a-ho-kashyap-05
  problem:
    classes:
      w1:
      - [1, 0]
      - [0, 1]
      w2:
      - [-1, 0]
      - [0, -1]
    b: [2, 1, 1, 1]
    max_iterations: 1
  answer: |
    X = [1 0 1; 0 1 1; 1 0 -1; 0 1 -1]
    X'X = [2 0 0; 0 2 0; 0 0 4]
    inv(X'X) = [0.5 0 0; 0 0.5 0; 0 0 0.5]
    X'b = (3, 2, 1)
    w = (1.5, 1, 0.5)
    Xw = (2, 1.5, 1, 0.5) > 0
    Separable, d(x) = 1.5x1 + x2 + 0.5
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: omits the 1/4 of the bias entry when inverting
      X'X}
- id: a-ho-kashyap-06
  problem:
    classes:
      w1: [0, 1]
      w2: [2]
    b: [1, 1, 6]
  answer: |
    X=[0 1; 1 1; -2 -1]，X#=[-1/2 0 -1/2; 5/6 1/3 1/6]，c=1，保留三位小数
    k=1：w=(-3.5, 2.167)，e=(1.167, -2.333, -1.167)
    b(2)=b(1)+e+|e|=(3.333, 1, 6)
    k=2：w=(-4.667, 4.111)，e=(0.778, -1.556, -0.778)
    b(3)=(4.889, 1, 6)
    k=3：w=(-5.444, 5.407)，e=(0.519, -1.037, -0.519)
    b(4)=(5.926, 1, 6)
    k=4：w=(-5.963, 6.272)，Xw=(6.272, 0.309, 5.654)>0
    故线性可分，解为 w=(-5.963, 6.272)
  truth: {correct: true}
- id: a-ho-kashyap-07
  problem:
    classes:
      w1: [0, 3]
      w2: [4]
  answer: |
    Add a column of ones to the samples:
    X = [[0, 1], [3, 1], [4, 1]]
    XᵀX = [[25, 7], [7, 3]], Xᵀb = (7, 3)
    w(1) = (1/26)·(21 − 21, −49 + 75) = (0, 1)
    e(1) = Xw − b = (0, 0, 0)
    Zero error at once, so it's separable with w = (0, 1).
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: 'does not negate the class-2 row, and takes the
      resulting zero error as a solution'}
- id: c-ho-kashyap-01
  problem:
    classes:
      w1: [1, 2]
      w2: [4, 5]
  answer: |
    X = [1 1; 2 1; -4 -1; -5 -1], b(1) = ones
    X^T X = [46 12; 12 4], det 40
    X# = [-0.2 -0.1 -0.1 -0.2; 0.85 0.55 0.05 0.35]
    w(1) = X# b(1) = (-0.6, 1.8)
    Xw(1) = (1.2, 0.6, 0.6, 1.2) > 0
    So it separates straight away: d(x) = -0.6x + 1.8, i.e. the cut is at x = 3.
  truth: {correct: true}
- id: c-ho-kashyap-02
  problem:
    classes:
      w1: [0, 3]
      w2: [1]
  answer: |
    $X=\begin{bmatrix}0&1\\3&1\\-1&-1\end{bmatrix}$，$b(1)=(1,1,1)^T$
    $X^\#=\frac1{14}\begin{bmatrix}-4&5&1\\10&-2&-6\end{bmatrix}$
    $w(1)=X^\#b(1)=(\frac17,\frac17)^T$
    $e(1)=Xw(1)-b(1)=-\frac17(6,3,9)^T$
    误差向量全是负分量，迭代终止，样本线性不可分。
  truth: {correct: true}
- id: c-ho-kashyap-03
  problem:
    classes:
      w1: [0, 1]
      w2: [2]
    b: [1, 1, 3]
    method: 2
  answer: |
    X=[0 1;1 1;-2 -1]
    X#=(1/6)[-3 0 -3;5 2 1]
    第一次：w(1)=(-2, 1.667)T，Xw(1)=(1.667, -0.333, 2.333)T
    e(1)=(0.667, -1.333, -0.667)T，有正分量，继续
    b(2)=b(1)+e(1)+|e(1)|=(2.333, 1, 3)T
    第二次：w(2)=X#b(2)=(-2.667, 2.778)T
    Xw(2)=(2.778, 0.111, 2.556)T，全为正
    线性可分，解向量 w=(-2.667, 2.778)T
  truth: {correct: true}
- id: c-ho-kashyap-04
  problem:
    classes:
      w1: [0, 1]
      w2: [2]
    b: [1, 1, 7]
    rate: 1/2
  answer: |
    The normalised matrix has rows (0,1), (1,1), (-2,-1).
    pinv(X) = [[-1/2, 0, -1/2], [5/6, 1/3, 1/6]]
    w(1) = (-4, 7/3)
    Xw(1) = (7/3, -5/3, 17/3)
    e(1) = (4/3, -8/3, -4/3)
    The error has negative entries, which means the classes are not linearly separable.
  truth: {correct: false, first_error_line: 6, errors: 1, mistake: concludes not separable although e has a positive
      component}
- id: c-ho-kashyap-05
  problem:
    classes:
      w1:
      - [1, 0]
      - [0, 1]
      w2:
      - [-1, 0]
      - [0, -1]
    b: [1, 2, 1, 1]
  answer: |
    规范化增广样本矩阵 X=[[1,0,1],[0,1,1],[1,0,−1],[0,1,−1]]
    XᵀX=diag(2,2,4)
    w(1)=(XᵀX)⁻¹Xᵀb(1)=(1，3/2，1/4)ᵀ
    Xw(1)=(5/4，7/4，3/4，5/4)ᵀ
    e(1)=Xw(1)−b(1)=(−1/4，1/4，1/4，−1/4)ᵀ
    因 Xw(1)>0，线性可分，d(x)=x₁+1.5x₂+0.25
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: computes e as b - Xw; the final answer is right}
- id: c-ho-kashyap-06
  problem:
    classes:
      w1:
      - [1, 1]
      - [1, -1]
      w2:
      - [-1, 1]
      - [-1, -1]
    b: [2, 1, 1, 1]
  answer: |
    >>> X
    array([[ 1,  1,  1],
           [ 1, -1,  1],
           [ 1, -1, -1],
           [ 1,  1, -1]])
    >>> w = np.linalg.pinv(X) @ b; w
    array([1.25, 0.25, 0.25])
    >>> X @ w
    array([1.75, 1.25, 0.75, 1.25])
    All positive on the first iteration. Separable, with boundary 5x1 + x2 + 1 = 0.
  truth: {correct: true}
- id: c-ho-kashyap-07
  problem:
    classes:
      w1:
      - [2, 0]
      - [0, 2]
      w2:
      - [0, 0]
    bias: first
    b: [1, 1, 2]
  answer: |
    常数项放最前，X=[1 2 0;1 0 2;-1 0 0]
    X是可逆方阵，X#=[0 0 -1;0.5 0 0.5;0 0.5 0.5]
    w(1)=(-2 1.5 1.5)T
    e(1)=Xw(1)-b(1)=(0 0 0)T
    e没有正分量，b无法再调整，所以两类线性不可分。
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: reads e = 0 as not separable}
- id: c-ho-kashyap-08
  problem:
    classes:
      w1: [0, 1]
      w2: [2]
    b: [1, 1, 3]
    rate: 1
  answer: |
    X = [0 1; 1 1; -2 -1], X# = (1/6)*[-3 0 -3; 5 2 1]
    w1 = X#*b1 = [-2; 5/3]
    e1 = X*w1 - b1 = [2/3; -4/3; -2/3]
    Mixed signs, so go round again.
    b2 = b1 + e1 + |e1| = [7/3; 1; 5/3]
    w2 = X#*b2 = [-2; 23/9]
    X*w2 = [23/9; 5/9; 13/9], all positive
    Separable, w = [-2; 23/9]
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: lowers the third component of b by 2e although
      it should stay 3}
- id: c-ho-kashyap-09
  problem:
    classes:
      w1: [1, 3]
      w2: [-1, -3]
  answer: |
    $X=\begin{pmatrix}1&1\\3&1\\1&-1\\3&-1\end{pmatrix}$, $X^TX=\begin{pmatrix}20&0\\0&4\end{pmatrix}$
    $(X^TX)^{-1}=\begin{pmatrix}0.1&0\\0&0.25\end{pmatrix}$
    $X^Tb=(8,0)^T$
    $w(1)=(0.8,0)^T$
    $Xw(1)=(0.8,2.4,0.8,2.4)^T>0$
    Linearly separable, $w=(0.8,0)^T$.
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: the inverse of 20 is written as 1/10}
- id: e-ho-kashyap-01
  problem:
    classes:
      w1: [0, 1]
      w2: [2]
  answer: |
    Rows of X are (0,1), (1,1) and (-2,-1), and I start with all the margins at 1.
    X'X = [5 3; 3 3] has determinant 6, so the least squares solution is w = (-1, 4/3).
    Multiplying back, Xw = (4/3, 1/3, 2/3).
    The error (1/3, -2/3, -1/3) isn't zero, but all three outputs are already positive so why carry on.
    Separable, with d(x) = -x + 4/3.
  truth: {correct: true}
- id: e-ho-kashyap-02
  problem:
    classes:
      w1: [0, 2]
      w2: [1]
  answer: |
    第二类夹在第一类中间，估计分不开，算一下验证。
    X=[0 1; 2 1; -1 -1]，b 取全1
    w(1)=X#b=(0, 1/3)ᵀ
    误差 e(1)=(-2/3, -2/3, -4/3)ᵀ
    一个正分量都没有，b 没法再往上加了，果然线性不可分。
  truth: {correct: true}
- id: e-ho-kashyap-03
  problem:
    classes:
      w1: [0, 1]
      w2: [2]
    b: [1, 1, 7]
  answer: |
    Using the b we were given, the pseudo-inverse gives w1 = (-4, 2.33).
    Then X*w1 = (2.33, -1.67, 5.67), so the middle sample is on the wrong side,
    and e1 = (1.33, -2.67, -1.33).

    Negative entries in the error are the signal to give up, so the classes are not linearly separable.
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: Concludes not separable although e has a positive
      component.}
- id: e-ho-kashyap-04
  problem:
    classes:
      w1: [1]
      w2: [2, 3]
  answer: |
    规范化增广矩阵 $X=\begin{pmatrix}1&1\\-2&-1\\-3&-1\end{pmatrix}$，$b=(1,1,1)^T$
    伪逆乘上去得 $w=(-1,\frac53)^T$，
    代回去 $Xw=(\frac23,\frac13,\frac43)^T$，
    所以 $e=Xw-b=(\frac13,\frac23,-\frac13)^T$。
    反正 $Xw$ 已经全正，线性可分，取 $w=(-1,\frac53)^T$ 即可。
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: The error is computed as b - Xw; the answer is
      unaffected.}
- id: e-ho-kashyap-05
  problem:
    classes:
      w1:
      - [1, 0]
      - [0, 1]
      w2:
      - [-1, 0]
      - [0, -1]
  answer: |
    Nice symmetric data, X.T @ X is just diag(2, 2, 4).
    >>> w = np.linalg.pinv(X) @ np.ones(4)
    >>> w.round(3)
    array([1., 1., 0.])
    >>> (X @ w - b).round(3)
    array([0., 0., 0., 0.])
    Zero error on the very first go, so it's separable and the boundary is x1 + x2 = 0.
  truth: {correct: true}
- id: e-ho-kashyap-06
  problem:
    classes:
      w1:
      - [1, 1]
      - [-1, -1]
      w2:
      - [1, -1]
      - [-1, 1]
  answer: |
    XᵀX 正好是 4I，所以伪逆就是 Xᵀ/4。
    b(1)=(1,1,1,1)ᵀ，算得 w(1)=(0,0,0)ᵀ
    e(1)=(−1,−1,−1,−1)ᵀ
    e+|e| 是零，b 和 w 都不会再变了。
    既然收敛了，说明样本线性可分，解就是 w=(0,0,0)ᵀ。
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: Reads an all-negative error as convergence and
      declares XOR separable.}
- id: e-ho-kashyap-07
  problem:
    classes:
      w1: [0, 1]
      w2: [2]
    b: [6, 1, 1]
  answer: |
    I got the pseudo-inverse as
    X# = 1/6 * [[-3, 0, -3],
                [ 5, 2,  1]]
    and hitting b = (6,1,1) with it gives w = (-3.5, 6).
    Quick check: Xw = (6, 2.5, 1), all above zero.
    No need for a second iteration, it's separable with w = (-3.5, 6).
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: 'The second weight is 5 + 1/3 + 1/6 = 11/2, not
      6.'}
- id: g-ho-kashyap-01
  problem:
    classes:
      w1: [0, 1]
      w2: [2]
  answer: |
    X=[0 1; 1 1; -2 -1]，b(1)=(1,1,1)T
    XᵀX=[5 3; 3 3]
    X#=(1/6)[-3 0 -3; 5 2 1]
    w(1)=X#b(1)=(-1, 4/3)T
    Xw(1)=(4/3, 1/3, 2/3)T>0
    已经全部为正，线性可分，d(x)=-3x+4
  truth: {correct: true}
- id: g-ho-kashyap-02
  problem:
    classes:
      w1: [0, 2]
      w2: [1]
  answer: |
    >>> w = np.linalg.pinv(X) @ b
    >>> w
    array([0.    , 0.3333])
    >>> X @ w - b
    array([-0.6667, -0.6667, -1.3333])
    No entry of the error is positive and it isn't zero, so no separating threshold exists: not linearly separable.
  truth: {correct: true}
- id: g-ho-kashyap-03
  problem:
    classes:
      w1: [0, 1]
      w2: [2]
    b: [1, 1, 5]
    rate: 1
  answer: |
    pinv(X) = 1/6 * [-3 0 -3; 5 2 1]
    it 1: w = (-3, 2), e = (1, -2, -1)
    it 2: b = (3, 1, 5), w = (-4, 3.667), e = (0.667, -1.333, -0.667)
    it 3: b = (4.333, 1, 5), w = (-4.667, 4.778)
    Xw = (4.778, 0.111, 4.556), all positive
    Separable, w = (-4.667, 4.778)
  truth: {correct: true}
- id: g-ho-kashyap-04
  problem:
    classes:
      w1: [1, 2]
      w2: [3]
    b: [1, 1, 5]
  answer: |
    $X=\begin{bmatrix}1&1\\2&1\\-3&-1\end{bmatrix}$
    $w(1)=X^\#b(1)=(-3,5)^T$
    $Xw(1)=(2,-1,4)^T$
    $e(1)=(1,-2,-1)^T$
    误差出现负分量，因此模式线性不可分。
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: declares non-separability although e has a positive
      component}
- id: g-ho-kashyap-05
  problem:
    classes:
      w1: [1]
      w2: [-1, 0]
    b: [1, 1, 1]
  answer: |
    X = [1 1; 1 -1; 0 -1]
    X'X = [2 0; 0 3]
    X# = [1/2 1/2 0; 1/3 -1/3 -1/3]
    w = X# b
      = (1, -2/3)
    Xw = (1/3, 5/3, 2/3) > 0
    so they are separable with d(x) = x - 2/3
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: slip in the product of the pseudo-inverse and
      b}
- id: g-ho-kashyap-06
  problem:
    classes:
      w1:
      - [1, 1]
      - [1, -1]
      w2:
      - [-1, 1]
      - [-1, -1]
    b: [2, 2, 1, 1]
  answer: |
    X=[1 1 1；1 -1 1；1 -1 -1；1 1 -1]
    XᵀX=[4 0 0；0 4 0；0 0 4]
    (XᵀX)⁻¹=[0.5 0 0；0 0.5 0；0 0 0.5]
    Xᵀb=（6，0，2）
    w（1）=（3，0，1）
    Xw=（4，4，2，2）＞0，可分，解为w=（3，0，1）
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: uses 1/2 for 1/4 in the inverse}
- id: i-ho-kashyap-01
  problem:
    classes:
      w1: [0, 1]
      w2: [3]
  answer: |
    X=[0 1; 1 1; -3 -1]，b(1)=(1,1,1)ᵀ
    XᵀX=[10 4; 4 3]，行列式为14
    w(1)=X#b(1)=(-5/7, 9/7)ᵀ
    Xw(1)=(9/7, 4/7, 6/7)ᵀ＞0
    各分量已全为正，线性可分，d(x)=-5x+9（同乘了7）
  truth: {correct: true}
- id: i-ho-kashyap-02
  problem:
    classes:
      w1: [0, 3]
      w2: [1]
  answer: |
    >>> Y = np.array([[0,1],[3,1],[-1,-1]]); b = np.ones(3)
    >>> w = np.linalg.pinv(Y) @ b; w
    array([0.14285714, 0.14285714])
    >>> e = Y @ w - b; e
    array([-0.85714286, -0.42857143, -1.28571429])
    b can't grow since e has nothing positive, and e isn't zero: not linearly separable.
  truth: {correct: true}
- id: i-ho-kashyap-03
  problem:
    classes:
      w1:
      - [1, 0]
      - [1, 2]
      w2:
      - [-1, 0]
      - [-1, 2]
    b: [1, 1, 1, 3]
    stop: zero-error
  answer: |
    X = [1 0 1; 1 2 1; 1 0 -1; 1 -2 -1], c = 1
    w(1) = (1.5, -0.5, 0)
    e(1) = Xw(1) - b(1) = (0.5, -0.5, 0.5, -0.5)
    b(2) = (1.5, 1, 1.5, 3)
    w(2) = (1.75, -0.5, 0)
    e(2) = (0.25, -0.25, 0.25, -0.25)
    Small enough, so I stop: separable with w = (1.75, -0.5, 0)
  truth: {correct: false, first_error_line: 4, errors: 2, mistake: 'adds e + |e| halved although the rate is 1,
      then stops with a non-zero error'}
- id: i-ho-kashyap-04
  problem:
    classes:
      w1: [2, 3]
      w2: [0]
  answer: |
    $X=\begin{pmatrix}2&1\\3&1\\0&-1\end{pmatrix}$，$b(1)=(1,1,1)^T$
    $X^TX=\begin{pmatrix}13&5\\5&3\end{pmatrix}$
    $w(1)=\frac{1}{7}(5,-6)^T$
    $e(1)=Xw(1)-b(1)=\frac17(-3,2,-1)^T$
    误差向量出现负分量，所以两类线性不可分。
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: concludes not separable from negative components
      of e although Xw > 0}
- id: i-ho-kashyap-05
  problem:
    classes:
      w1: [1, 2]
      w2: [-1]
    b: [1, 2, 1]
    rate: 0.5
  answer: |
    Rows are the augmented samples, with class 2 times -1:
    X = [1 1; 2 1; 1 1]
    X'X = [6 4; 4 3]
    X'b = [6; 4]
    w = [1; 0]
    e = Xw - b = [0; 0; 0]
    Zero error, so separable, d(x) = x
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: does not negate the bias entry of the class-2
      row}
- id: i-ho-kashyap-06
  problem:
    classes:
      w1:
      - [0, 1]
      - [2, 1]
      w2:
      - [0, 3]
      - [2, 3]
  answer: |
    解：X=[0 1 1; 2 1 1; 0 -3 -1; -2 -3 -1]
    取 b(1)=(1 1 1 1)T
    w(1)=(XᵀX)⁻¹Xᵀb(1)
    =(0 -1 2)T
    e(1)=(0 0 0 0)T，一次即收敛
    可分，判别界面为 x2=2，d(x)=-x2+2
  truth: {correct: true}
