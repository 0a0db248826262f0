# Model-written and model-labelled. `missed` marks an answer that the marker does not yet match in full.
- id: b-min-distance-01
  problem:
    classes:
      w1:
      - [0, 0]
      - [2, 2]
      w2:
      - [4, 0]
      - [6, 2]
      w3:
      - [1, 5]
      - [3, 7]
    points:
    - [4, 3]
  answer: |
    centroids: (1,1), (5,1), (2,6)
    to class 1: sqrt(9+4) = 3.61
    to class 2: sqrt(1+4) = 2.24
    to class 3: sqrt(4+9) = 3.61
    The second is closest, so (4,3) -> w2
  truth: {correct: true}
- id: b-min-distance-02
  problem:
    means:
    - [0, 0]
    - [3, 2]
    covariance:
    - [4, 0]
    - [0, 1]
    metric: mahalanobis
    points:
    - [2, 0]
  answer: |
    x−m₁=(2,0)ᵀ，x−m₂=(−1,−2)ᵀ
    马氏距离平方：
    D₁²=4×2²+1×0²=16
    D₂²=4×1+1×4=8
    D₂²<D₁²，判 x∈ω₂
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: uses the covariance in place of its inverse}
- id: b-min-distance-03
  problem:
    prototypes:
      w1:
      - [0, 0]
      - [5, 5]
      w2:
      - [3, 0]
      - [0, 4]
    points:
    - [4, 3]
  answer: |
    每类取离 x 最近的那个原型（比较距离的平方）。
    ω1：到(0,0)为25，到(5,5)为5，取 5
    ω2：到(3,0)为10，到(0,4)为17，取 10
    5＜10，
    所以 x 归入 ω1。
  truth: {correct: true}
- id: b-min-distance-04
  problem:
    classes:
      w1:
      - [0, 1]
      - [2, 1]
      w2:
      - [3, 3]
      - [4, 5]
      - [5, 4]
    points:
    - [3, 3]
  answer: |
    m1 = (1, 1)
    m2 = (12, 12)/2 = (6, 6)
    ||x - m1||^2 = 4 + 4 = 8
    ||x - m2||^2 = 9 + 9 = 18
    8 < 18, assign x to class 1.
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: divides the class-2 sum by 2 instead of 3}
- id: d-min-distance-01
  problem:
    classes:
      w1:
      - [0, 1]
      - [2, 1]
      - [1, 4]
      w2:
      - [4, 4]
      - [6, 4]
      - [5, 7]
    points:
    - [3, 3]
  answer: |
    先求两类的中心
    m₁ = (1/3)(3, 6)ᵀ = (1, 2)ᵀ，m₂ = (5, 5)ᵀ
    ‖x−m₁‖ = √(2²+1²) = √5 ≈ 2.24
    ‖x−m₂‖ = √(2²+2²)
    = 2√2 ≈ 2.83
    离 m₁ 更近，故 x∈ω₁
  truth: {correct: true}
- id: d-min-distance-02
  problem:
    means:
    - [0, 0]
    - [4, 1]
    covariance:
    - [4, 0]
    - [0, 1]
    metric: mahalanobis
    points:
    - [1, 2]
  answer: |
    x - mu1 = [1 2]', x - mu2 = [-3 1]'
    Squared Mahalanobis distances:
    D1^2 = 4*1^2 + 1*2^2 = 8
    D2^2 = 4*(-3)^2 + 1*1^2 = 37
    8 < 37, so I assign x to class 1.
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: uses C in place of its inverse; final decision
      is wrong as 4.25 > 3.25}
- id: d-min-distance-03
  problem:
    prototypes:
      w1:
      - [0, 0]
      - [6, 0]
      w2:
      - [3, 2]
      - [3, 5]
    points:
    - [5, 1]
    - [2, 3]
  answer: |
    Each class counts as near as its closest prototype. Squared distances:
    | point | (0,0) | (6,0) | (3,2) | (3,5) |
    |---|---|---|---|---|
    | (5,1) | 26 | 2 | 5 | 20 |
    | (2,3) | 13 | 25 | 2 | 5 |
    (5,1): 2 < 5 -> w1
    (2,3): 13 > 2 -> w2
  truth: {correct: true}
- id: d-min-distance-04
  problem:
    means:
    - [1, 1]
    - [5, 2]
    - [2, 6]
    points:
    - [4, 4]
  answer: |
    待分样本 $x=(4,4)^T$，比较距离的平方即可：
    $D_1^2=(4-1)^2+(4-1)^2=18$
    $D_2^2=(4-5)^2+(4-2)^2=9$
    $D_3^2=(4-2)^2+(4-6)^2=8$
    $D_3^2$ 最小，判 $x\in\omega_3$。
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: 1 + 4 evaluated as 9}
- id: f-min-distance-01
  problem:
    classes:
      w1:
      - [0, 1]
      - [2, 3]
      w2:
      - [5, 0]
      - [7, 2]
    points:
    - [4, 3]
  answer: |
    Each class gets boiled down to its centroid, which is (1,2) for the first and (6,1) for the second.
    Our point is 3 across and 1 up from m1, so the distance is sqrt(10), about 3.16.
    From m2 it is sqrt(4+4) = 2.83.
    Close-ish, but m2 is nearer,
    so I'm going with class 2.
  truth: {correct: true}
- id: f-min-distance-02
  problem:
    means:
    - [0, 0]
    - [3, 2]
    covariance:
    - [4, 0]
    - [0, 1]
    metric: mahalanobis
    points:
    - [3, 0.5]
  answer: |
    马氏距离要用协方差的逆，对角阵好办：
    $\Sigma^{-1}=\begin{pmatrix}1/2&0\\0&1\end{pmatrix}$
    到第一类：$D_1^2=9/2+0.25=4.75$
    到第二类，差向量是 $(0,-1.5)^T$，于是 $D_2^2=2.25$
    后者小一些，所以判给 $\omega_2$。
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: 'Inverts the standard deviation: the first entry
      of the inverse is 1/4, not 1/2.'}
- id: f-min-distance-03
  problem:
    prototypes:
      w1:
      - [0, 0]
      - [6, 0]
      w2:
      - [3, 3]
      - [3, -4]
    points:
    - [5, 1]
  answer: |
    每类有两个代表点，取离得近的那个算，根号我就不开了。
    第一类的两个：26 和 2，取 2
    第二类的两个：8 和 29，取 8

    2＜8，x 应该分到第一类去。
  truth: {correct: true}
- id: f-min-distance-04
  problem:
    classes:
      w1:
      - [1, 0]
      - [2, 2]
      - [3, 1]
      w2:
      - [5, 5]
      - [6, 3]
      - [7, 4]
    points:
    - [4, 2]
    - [5, 3]
  answer: |
    means first: m1 = (2, 1), m2 = (6, 4)
    (squared distances throughout, same ordering anyway)
    for (4,2) that's 5 to m1 and 8 to m2 -> class 1
    for (5,3) that's 13 to m1 and 4 to m2 -> class 2
    so one point each, w1 then w2
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: 'The squared distance from (5,3) to m2 is 2,
      not 4.'}
- id: h-min-distance-01
  problem:
    classes:
      w1:
      - [0, 1]
      - [2, 3]
      w2:
      - [4, 0]
      - [6, 2]
    points:
    - [3, 3]
    - [4, 2]
  answer: |
    class centres m1 = (1, 2), m2 = (5, 1)

    point | dist to m1 | dist to m2 | class
    (3,3) | 2.24 | 2.83 | 1
    (4,2) | 3 | 1.41 | 2

    So (3,3) is in ω1 and (4,2) is in ω2.
  truth: {correct: true}
- id: h-min-distance-02
  problem:
    means:
    - [0, 0]
    - [3, 2]
    covariance:
    - [4, 0]
    - [0, 1]
    metric: mahalanobis
    points:
    - [3, 0]
  answer: |
    马氏距离 D²=(x-m)ᵀΣ⁻¹(x-m)
    x-m1=(3,0)ᵀ，x-m2=(0,-2)ᵀ
    D1²=4×9+1×0=36
    D2²=4×0+1×4=4
    D2²<D1²，所以 x∈ω2
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: uses the covariance instead of its inverse}
- id: h-min-distance-03
  problem:
    prototypes:
      w1:
      - [0, 0]
      - [5, 4]
      w2:
      - [2, 2]
      - [7, 0]
    points:
    - [4, 4]
  answer: |
    每类取离 x 最近的那个原型（比较距离平方即可）
    ω1：到(0,0)为32，到(5,4)为1，取1
    ω2：到(2,2)为8，到(7,0)为25，取8
    1<8
    判为第一类
  truth: {correct: true}
