# Model-written and model-labelled. `missed` marks an answer that the marker does not yet match in full.
- id: b-distance-01
  problem:
    samples:
    - [1, 2]
    - [4, 0]
    - [-1, 3]
    - [2, 2]
    metric: manhattan
  answer: |
    街区距离，各分量差的绝对值相加，矩阵对称只写下三角：
          x1  x2  x3  x4
    x1    0
    x2    5   0
    x3    3   8   0
    x4    1   4   4   0
  truth: {correct: true}
- id: b-distance-02
  problem:
    samples:
    - [1, 1, 0, 1, 0]
    - [1, 0, 1, 1, 1]
    metric: tanimoto
  answer: |
    x.y = 2 (positions 1 and 4)
    x.x = 3, y.y = 4
    S(x,y) = 2/(3+4)
           = 2/7
    Tanimoto similarity is about 0.286.
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: Tanimoto denominator does not subtract the inner
      product}
- id: b-distance-03
  problem:
    samples:
    - [1, 0]
    - [3, 1]
    metric: mahalanobis
    covariance:
    - [2, 1]
    - [1, 2]
  answer: |
    $x_2-x_1=(2,1)^T$
    $\Sigma^{-1}=\frac13\begin{bmatrix}2&-1\\-1&2\end{bmatrix}$
    $D^2=\frac13(8-4+2)=2$
    Taking the root,
    $D=\sqrt2\approx1.41$
  truth: {correct: true}
- id: b-distance-04
  problem:
    samples:
    - [0, 3, 1]
    - [2, -2, 1]
    - [4, 1, 0]
    metric: chebyshev
  answer: |
    切比雪夫距离取最大的分量差。
    d12=max{2，1，0}=2
    d13=max{4，2，1}=4
    d23=max{2，3，1}=3
    D=[0 2 4; 2 0 3; 4 3 0]
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: subtracts -2 as if it were 2 in one pair}
- id: d-distance-01
  problem:
    samples:
    - [1, 2, 0]
    - [3, -1, 1]
    - [0, 2, 4]
    metric: manhattan
  answer: |
    >>> cdist(X, X, 'cityblock')
    array([[0., 6., 5.],
           [6., 0., 9.],
           [5., 9., 0.]])
    that's the city block matrix
  truth: {correct: true}
- id: d-distance-02
  problem:
    samples:
    - [1, 1, 0, 1]
    - [1, 0, 1, 1]
    - [0, 1, 0, 0]
    metric: tanimoto
  answer: |
    Tanimoto 测度 S = 共有特征数 / 两者占有的特征总数
    S(x1,x2) = 2/(3+3-2) = 0.5
    S(x1,x3) = 1/(3+1) = 0.25
    S(x2,x3) = 0
    相似度矩阵为 [[1, 0.5, 0.25], [0.5, 1, 0], [0.25, 0, 1]]
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: 'does not subtract x.y in the denominator for
      the pair (1,3)'}
- id: d-distance-03
  problem:
    samples:
    - [2, 1]
    - [0, 2]
    metric: mahalanobis
    covariance:
    - [2, 1]
    - [1, 2]
  answer: |
    $\Sigma^{-1}=\frac13\begin{bmatrix}2&-1\\-1&2\end{bmatrix}$，$x_1-x_2=(2,-1)^T$
    $$D^2=(x_1-x_2)^T\Sigma^{-1}(x_1-x_2)
    =\frac13(8+4+2)
    =\frac{14}{3}$$
    所以马氏距离 $D=\sqrt{14/3}\approx 2.16$
  truth: {correct: true}
- id: d-distance-04
  problem:
    samples:
    - [0, 3]
    - [4, 1]
    - [-2, 2]
    names: [A, B, C]
    metric: chebyshev
  answer: |
    Chebyshev = biggest coordinate gap.
    d(A,B) = max(4, 2) = 4; d(A,C) = max(2, 1) = 2
    d(B,C) = max(2, 1) = 2

         A  B  C
    A    0
    B    4  0
    C    2  2  0
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: 4 - (-2) taken as 2}
- id: f-distance-01
  problem:
    samples:
    - [1, 2]
    - [4, -2]
    - [0, 5]
    metric: manhattan
  answer: |
    City block, so just walk along the grid and add up the legs.
    x1 to x2 is 3 + 4 = 7, x1 to x3 is only 1 + 3 = 4,
    and the long one is x2 to x3, 4 + 7 = 11.
    It's symmetric with zeros down the diagonal:
    D = [0 7 4; 7 0 11; 4 11 0]
  truth: {correct: true}
- id: f-distance-02
  problem:
    samples:
    - [1, 0, 3]
    - [2, -4, 1]
    - [5, 1, 2]
    metric: chebyshev
  answer: |
    切比雪夫距离就是各分量差里挑最大的那个。
    x1和x2：差是 1、4、2，所以 d12=2
    x1和x3：差是 4、1、1，所以 d13=4
    x2和x3：差是 3、5、1，所以 d23=5
    写成矩阵 [[0,2,4],[2,0,5],[4,5,0]]
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: 'The largest of 1, 4, 2 is 4, so d12 is 4, not
      2.'}
- id: f-distance-03
  problem:
    samples:
    - [3, 4]
    - [4, 3]
    - [0, 2]
    metric: cosine
  answer: |
    先把模长求了，分别是 5、5、2。
    夹角余弦＝内积除以模长之积，
    s12＝24/25＝0.96；s13＝8/10＝0.8；s23＝6/10＝0.6
    自己和自己当然是1，相似度矩阵如下
    1     0.96  0.8
    0.96  1     0.6
    0.8   0.6   1
  truth: {correct: true}
- id: f-distance-04
  problem:
    samples:
    - [1, 1, 0, 1]
    - [1, 0, 1, 1]
    - [0, 1, 0, 0]
    metric: tanimoto
  answer: |
    Tanimoto is basically shared ones over total ones.
    x1 and x2 share two, and have three each, so S(x1,x2) = 2/(3+3) = 1/3
    x1 and x3 share one: S(x1,x3) = 1/(3+1) = 1/4
    x2 and x3 have nothing in common, S(x2,x3) = 0
    So the first two are the most alike, and S = [[1, 1/3, 1/4], [1/3, 1, 0], [1/4, 0, 1]]
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: Does not subtract x.y in the denominator (throughout);
      S12 is 1/2.}
- id: h-distance-01
  problem:
    samples:
    - [1, -2]
    - [4, 2]
    - [-1, 3]
    metric: manhattan
  answer: |
    街区距离：
    d12=|1-4|+|-2-2|=7
    d13=|1+1|+|-2-3|=2+1=3
    d23=|4+1|+|2-3|=6
    D=[0 7 3; 7 0 6; 3 6 0]
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: '|-2-3| taken as 1'}
- id: h-distance-02
  problem:
    samples:
    - [1, 2, 2]
    - [2, 0, 0]
    - [0, 3, 4]
    metric: cosine
  answer: |
    >>> U = X / np.linalg.norm(X, axis=1, keepdims=True)
    >>> np.round(U @ U.T, 4)
    array([[1.    , 0.3333, 0.9333],
           [0.3333, 1.    , 0.    ],
           [0.9333, 0.    , 1.    ]])
  truth: {correct: true}
- id: h-distance-03
  problem:
    samples:
    - [1, 1, 0, 1]
    - [1, 0, 1, 1]
    - [0, 1, 0, 0]
    metric: tanimoto
  answer: |
    x1·x1 = 3, x2·x2 = 3, x3·x3 = 1
    x1·x2 = 2, x1·x3 = 1, x2·x3 = 0
    S(x1,x2) = 2/(3+3) = 1/3
    S(x1,x3) = 1/(3+1) = 1/4
    S(x2,x3) = 0
    Similarities: S12 = 1/3, S13 = 1/4, S23 = 0
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: does not subtract x.y in the denominator}
