# Model-written and model-labelled. `missed` marks an answer that the marker does not yet match in full.
- id: b-mse-01
  problem:
    classes:
      w1: [1, 2]
      w2: [4]
  answer: |
    解：增广，第二类乘 −1，得
    $$X=\begin{pmatrix}1&1\\2&1\\-4&-1\end{pmatrix},\quad b=(1,1,1)^T$$
    $$X^TX=\begin{pmatrix}21&7\\7&3\end{pmatrix},\quad (X^TX)^{-1}=\frac1{14}\begin{pmatrix}3&-7\\-7&21\end{pmatrix}$$
    $X^Tb=(-1,1)^T$
    $w=(X^TX)^{-1}X^Tb=\frac1{14}(-10,28)^T$
    $=(-\frac57,2)^T$
    验算 $Xw=(9/7,4/7,6/7)^T>0$，三个样本都分对，$d(x)=-\frac57x+2$。
  truth: {correct: true}
- id: b-mse-02
  problem:
    classes:
      w1:
      - [0, 2]
      - [1, 3]
      w2:
      - [2, 0]
      - [3, 2]
    b: [1, 2, 1, 2]
    bias: first
  answer: |
    >> Y = [1 0 2; 1 1 3; -1 -2 0; -1 -3 -2];
    >> b = [1 2 1 2]';
    >> Y'*Y
    ans =
         4     6     7
         6    14     9
         7     9    17
    >> a = pinv(Y)*b
    a =
        0.6744
       -1.0465
        0.5116

    Ya = (1.70, 1.16, 1.42, 1.44), all positive so it separates them.
    g(x) = 0.674 - 1.047 x1 + 0.512 x2
  truth: {correct: true}
- id: b-mse-03
  problem:
    classes:
      w1:
      - [0, 1]
      - [1, 2]
      w2:
      - [2, 0]
      - [2, 1]
  answer: |
    Put a 1 on the end of each sample and stack them up.
    X = [[0,1,1],[1,2,1],[2,0,1],[2,1,1]], b = (1,1,1,1)
    X^T X = [[9,4,5],[4,6,4],[5,4,4]], det = 18
    X^T b = (5,4,4)
    Solving the normal equations gives w = (0, 0, 1)
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: class 2 is not negated although b is all ones}
- id: b-mse-04
  problem:
    classes:
      w1: [0, 3]
      w2: [2, 5]
  answer: |
    规范化增广样本：（0，1），（3，1），（-2，-1），（-5，-1）
    XᵀX＝[38 10；10 4]，行列式＝152－100＝52
    (XᵀX)⁻¹＝1/52·[4 -10；-10 38]
    Xᵀb＝（-4，0）ᵀ
    w＝（-16/52，-40/52）ᵀ＝（-4/13，-10/13）ᵀ
    Xw＝（-10/13，-22/13，18/13，30/13）ᵀ
    所以 w＝（-4/13，-10/13）ᵀ，它能把两类样本全部正确分开。
  truth: {correct: false, first_error_line: 5, errors: 2, mistake: sign slip in the second component of the product;
      then declares the samples separated although Xw has negative entries}
  missed: true
- id: d-mse-01
  problem:
    classes:
      w1: [2, 3]
      w2: [0, 1]
  answer: |
    规范化增广矩阵 X = [2 1; 3 1; 0 -1; -1 -1]，b = [1 1 1 1]'
    X'X = [14 6; 6 4]，X'b = [4 0]'
    (X'X)^-1 = (1/20)[4 -6; -6 14]
    w = [0.8 -1.2]'
    验证 Xw = [0.4 1.2 1.2 0.4]' 全为正，可以正确分开
    d(x) = 0.8x - 1.2
  truth: {correct: true}
- id: d-mse-02
  problem:
    classes:
      w1:
      - [1, 0]
      - [0, 1]
      w2:
      - [2, 2]
    b: [1, 2, 1]
    bias: first
  answer: |
    Y = [[1,1,0],[1,0,1],[-1,-2,-2]] is square, so just solve Ya = b.
    a0 + a1 = 1
    a0 + a2 = 2
    -a0 - 2a1 - 2a2 = 1
    Substituting, 3a0 - 6 = 1.
    a = (7/3, -4/3, -1/3)^T, and it separates the classes since Ya = b > 0.
  truth: {correct: true}
- id: d-mse-03
  problem:
    classes:
      w1: [0, 1]
      w2: [3]
  answer: |
    $X=\begin{pmatrix}0&1\\1&1\\-3&-1\end{pmatrix}$
    $X^TX=\begin{pmatrix}10&4\\4&3\end{pmatrix}$, $X^Tb=(-2,1)^T$
    $(X^TX)^{-1}=\frac1{14}\begin{pmatrix}10&-4\\-4&3\end{pmatrix}$
    Therefore
    $w=\frac1{14}(-24,11)^T$
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: does not swap the diagonal in the 2x2 inverse}
- id: d-mse-04
  problem:
    classes:
      w1: [1, 2]
      w2: [-1]
    b: [1, 1, 2]
  answer: |
    增广后第二类取负：
    X=[[1,1],[2,1],[1,1]]
    XᵀX=[[6,4],[4,3]]
    Xᵀb=(5,4)ᵀ
    (XᵀX)⁻¹=(1/2)[[3,-4],[-4,6]]
    w=(-0.5,2)ᵀ
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: augmented component of the class 2 sample not
      negated}
- id: f-mse-01
  problem:
    classes:
      w1: [0, 1]
      w2: [2, 3]
  answer: |
    Tack on a 1 and flip class 2, so the rows are (0,1), (1,1), (-2,-1), (-3,-1), with b all ones.
    Normal equations: X'X = [14 6; 6 4] and X'b = [-4; 0].
    The determinant is 20, and out pops w = (-0.8, 1.2).
    Quick sanity check, Xw = (1.2, 0.4, 0.4, 1.2), all positive,
    so yes, it does separate them.
  truth: {correct: true}
- id: f-mse-02
  problem:
    classes:
      w1: [2]
      w2: [0, -1]
    b: [1, 1, 1]
  answer: |
    规范化以后三行是 (2,1)、(0,-1)、(1,-1)。
    XᵀX=[[5,1],[1,3]]，Xᵀb=(3,-1)ᵀ
    行列式 14，求个逆：
    (XᵀX)⁻¹=1/14×[[3,1],[1,5]]
    乘上去得 w=(4/7，-1/7)ᵀ
    代回去三个都大于零，能分开。
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: 'The off-diagonal entries of the inverse are
      not negated; w is (5/7, -4/7).'}
- id: f-mse-03
  problem:
    classes:
      w1: [1, 2]
      w2: [-1]
    b: [1, 2, 1]
    bias: first
  answer: |
    偷懒用 MATLAB 算的，常数项放在最前面。
    >> X=[1 1;1 2;-1 1]; b=[1;2;1];
    >> w=pinv(X)*b
    w =
       -0.0000
        1.0000
    误差刚好是零，判别函数就是 d(x)=x1，两类能正确分开。
  truth: {correct: true}
- id: f-mse-04
  problem:
    classes:
      w1: [3, 4]
      w2: [0, 1]
  answer: |
    Rows after augmenting and negating: (3,1), (4,1), (0,-1), (-1,-1)
    X^T X = [[26, 8], [8, 4]]
    and the right-hand side is the column sums, X^T b = (8, 0)
    Solving the 2x2 system (det 40) I get
    w = (0.8, -1.6)
    which puts the cut at x = 2 and separates the classes nicely.
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: 'X^T b is (6,0), not (8,0); w is (0.6,-1.2).'}
- id: h-mse-01
  problem:
    classes:
      w1: [2, 3]
      w2: [0, -1]
  answer: |
    >> X = [2 1; 3 1; 0 -1; 1 -1]; b = ones(4,1);
    >> w = pinv(X)*b
    w =
        0.6000
       -0.6000
    All of Xw is positive, so d(x) = 0.6x - 0.6 separates the classes.
  truth: {correct: true}
- id: h-mse-02
  problem:
    classes:
      w1: [1, 2]
      w2: [-1]
  answer: |
    增广并规范化 X=[1 1; 2 1; 1 -1]，b=(1,1,1)T
    XᵀX=[6 2; 2 3]
    (XᵀX)⁻¹=1/14·[3 -2; -2 6]
    Xᵀb=(4,3)T
    w=1/14·(6,10)T=(3/7,5/7)T
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: 'second component of X^T b is 1, not 3'}
- id: h-mse-03
  problem:
    classes:
      w1: [3]
      w2: [1]
    b: [2, 1]
    bias: first
  answer: |
    偏置放在最前，X=[1 3; -1 -1]
    X可逆，直接解 Xw=b：
    X⁻¹=1/2[-1 -3; 1 1]
    w=X⁻¹b=(-2.5，1.5)ᵀ
    Xw=(2，1)ᵀ>0，能正确分类，d(x)=1.5x-2.5
  truth: {correct: true}
