# Model-written and model-labelled. `missed` marks an answer that the marker does not yet match in full.
- id: a-perceptron-01
  problem:
    classes:
      w1:
      - [1, 2]
      - [0, 3]
      w2:
      - [2, 0]
      - [3, 1]
  answer: |
    Append a 1 and flip the second class: y1=[1,2,1], y2=[0,3,1], y3=[-2,0,-1], y4=[-3,-1,-1].

    | step | sample | a (before) | a·y | a (after) |
    |---|---|---|---|---|
    | 1 | y1 | [0,0,0] | 0 | [1,2,1] |
    | 2 | y2 | [1,2,1] | 7 | same |
    | 3 | y3 | [1,2,1] | -3 | [-1,2,0] |
    | 4 | y4 | [-1,2,0] | 1 | same |

    On the second sweep the products are 3, 6, 2, 1, all positive.
    Solution vector a = [-1,2,0], i.e. the line x2 = x1/2.
  truth: {correct: true}
- id: a-perceptron-02
  problem:
    classes:
      w1:
      - [2, 0]
      - [3, 2]
      w2:
      - [0, 1]
      - [-1, 2]
    bias: first
    rate: 1/2
    initial: [1, -1, 1]
  answer: |
    解：常数项放最前，规范化得 y₁=(1,2,0)ᵀ，y₂=(1,3,2)ᵀ，y₃=(−1,0,−1)ᵀ，y₄=(−1,1,−2)ᵀ
    a₀=(1,−1,1)ᵀ，ρ=0.5，只写出错的样本
    a₀ᵀy₁=−1<0 ⇒ a₁=a₀+0.5y₁=(1.5,0,1)ᵀ
    a₁ᵀy₃=−2.5<0 ⇒ a₂=(1,0,0.5)ᵀ
    a₂ᵀy₄=−2<0 ⇒ a₃=(0.5,0.5,−0.5)ᵀ
    a₃ᵀy₃=0 ⇒ a₄=(0,0.5,−1)ᵀ
    a₄ᵀy₂=−0.5<0 ⇒ a₅=(0.5,2,0)ᵀ
    a₅ᵀy₃=−0.5<0 ⇒ a₆=(0,2,−0.5)ᵀ
    a₆对四个样本均为正，∴ g(x)=2x₁−0.5x₂，分界面 4x₁−x₂=0
  truth: {correct: true}
- id: a-perceptron-03
  problem:
    classes:
      w1:
      - [1, 1]
      - [2, 0]
      w2:
      - [-1, 1]
      - [0, -2]
    mode: batch
    initial: [0, 1, 0]
  answer: |
    Batch rule. Normalised samples: y1=(1,1,1), y2=(2,0,1), y3=(1,-1,-1), y4=(0,2,-1)
    w(1) = (0,1,0)
    scores: 1, 0, -1, 2
    misclassified: only y3, so w(2) = w(1) + y3 = (1,0,-1)
    scores: 0, 1, 2, 1
    None is negative so I stop.
    w* = (1,0,-1)
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: 'treats a score of 0 as correct in the batch,
      leaving y2 out of the first update'}
- id: a-perceptron-04
  problem:
    classes:
      w1:
      - [1, 0, 1]
      - [1, 1, 0]
      w2:
      - [0, 0, 1]
      - [0, 1, 1]
  answer: |
    X1=(1 0 1 1)' X2=(1 1 0 1)' X3=(0 0 -1 -1)' X4=(0 -1 -1 -1)'，W初值取零
    第一轮：
    X1：0，W=(1 0 1 1)'；X2：2，不变
    X3：-2，W=(1 0 0 0)'；X4：0，W=(1 -1 -1 -1)'
    第二轮：
    X1：-1，W=(2 -1 0 0)'；X2：1，不变
    X3：0，W=(2 -1 0 -1)'；X4：2，不变
    第三轮：
    X1：1，不变；X2：0，W=(3 0 0 0)'
    X3：0，W=(3 0 -1 -1)'；X4：2，不变
    第四轮：1，2，2，2，全部大于0
    判别函数 d(X)=3x1-x3-1
  truth: {correct: false, first_error_line: 7, errors: 1, mistake: third component not added in the fifth correction}
- id: a-perceptron-05
  problem:
    classes:
      w1: [2, 3]
      w2: [0, -1]
    margin: 1
  answer: |
    With margin 1 the samples are $z_1=(2,1)$, $z_2=(3,1)$, $z_3=(0,-1)$, $z_4=(1,-1)$.
    $w^{(0)}=(0,0)$
    $w^{(0)}\cdot z_1=0\le 1 \Rightarrow w^{(1)}=(2,1)$
    $w^{(1)}\cdot z_2=7$, ok
    $w^{(1)}\cdot z_3=-1\le 1 \Rightarrow w^{(2)}=(2,0)$
    $w^{(2)}\cdot z_4=2$, $w^{(2)}\cdot z_1=4$, $w^{(2)}\cdot z_2=6$, ok
    $w^{(2)}\cdot z_3=0\le 1 \Rightarrow w^{(3)}=(2,-1)$
    That clears the margin everywhere, so $\boxed{w=(2,-1)^\top}$
  truth: {correct: false, first_error_line: 8, errors: 1, mistake: ignores the margin at a score equal to 1 and
      stops one correction early}
- id: a-perceptron-06
  problem:
    classes:
      w1:
      - [0, 2]
      - [1, 1]
      w2:
      - [1, -1]
      - [2, 0]
    rate: 2
    initial: [1, 0, 0]
    form: labelled
  answer: |
    不对第二类取负，ω1错分就加，ω2错分就减，c＝2。
    w（1）＝（1，0，0）
    x1＝（0，2，1）∈ω1，d＝0，错，w（2）＝w（1）＋2x1＝（1，4，2）
    x2＝（1，1，1）∈ω1，d＝7＞0，w（3）＝w（2）
    x3＝（1，－1，1）∈ω2，d＝－1＜0，w（4）＝w（3）
    x4＝（2，0，1）∈ω2，d＝4＞0，错，
    w（5）＝w（4）－2x4
    　　＝（1，4，2）－（4，0，2）
    　　＝（－3，4，0）
    再验一遍：d（x1）＝8，d（x2）＝1，d（x3）＝－7，d（x4）＝－6，都对了。
    所以 d（x）＝－3x1＋4x2
  truth: {correct: true}
- id: a-perceptron-07
  problem:
    classes:
      w1:
      - [1, 1]
      - [0, 2]
      w2:
      - [1, 0]
      - [-1, -1]
  answer: |
    >>> train(X, y, lr=1)
    epoch 1  w = [0. 1. 0.]
    epoch 2  w = [-1.  1. -1.]
    epoch 3  w = [-1.  2. -1.]
    epoch 4  w = [-1.  3. -1.]
    epoch 5  w = [-1.  3. -1.]
    converged after 7 updates
    The last entry is the bias, so the classifier is sign(-x1 + 3*x2 - 1).
  truth: {correct: true}
- id: a-perceptron-08
  problem:
    classes:
      w1:
      - [-1, 0]
      - [0, 1]
      w2:
      - [1, 0]
      - [2, 2]
  answer: |
    增广规范化：$x_1=(-1,0,1)^T,x_2=(0,1,1)^T,x_3=(-1,0,-1)^T,x_4=(-2,-2,-1)^T$
    $w^T(1)x_1=0$，故 $w(2)=(-1,0,1)^T$
    $w^T(2)x_2=1>0$，故 $w(3)=w(2)$
    $w^T(3)x_3=0$，故 $w(4)=(-2,0,0)^T$
    $w^T(4)x_4=3>0$，故 $w(5)=w(4)$
    $w^T(5)x_1=2>0$，故 $w(6)=w(5)$
    $w^T(6)x_2=0$，故 $w(7)=(-2,1,1)^T$
    其后 $x_3,x_4,x_1,x_2$ 的内积依次为 1、1、3、2，收敛。
    $$d(x)=-2x_1+x_2+1$$
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: miscalculates one inner product (3 for 4); the
      decision and result are unaffected}
- id: a-perceptron-09
  problem:
    classes:
      w1:
      - [3, 1]
      - [2, 2]
      w2:
      - [0, 0]
      - [-1, 1]
  answer: |
    I keep w and b apart, targets t = +1, +1, -1, -1, starting at w=(0,0), b=0.
    Point (3,1) has activation 0, which counts as a miss, so w=(3,1), b=1.
    Point (2,2) has activation 9, good.
    Point (0,0) has activation 1 but should be negative, so w=(3,1), b=0.
    Point (-1,1) has activation -2, good.
    Next time round only (0,0) fails (activation 0), giving w=(3,1), b=-1.
    A third pass changes nothing.
    Decision boundary: x2 = -3x1 - 1
  truth: {correct: false, first_error_line: 8, errors: 1, mistake: 'weights right, but the boundary is solved for
      x2 with the wrong sign of the constant'}
- id: a-perceptron-10
  problem:
    classes:
      w1:
      - [0, 1]
      - [-2, 1]
      w2:
      - [1, -1]
      - [2, 1]
    mode: batch
    initial: [1, 1, 1]
  answer: |
    批处理：y1=(0,1,1)，y2=(-2,1,1)，y3=(-1,1,-1)，y4=(-2,-1,-1)
    a(1)=(1,1,1)，内积分别为2，0，-1，-4，错分集Y={y2,y3,y4}
    Σy=(-5,1,-1)
    a(2)=a(1)+Σy=(-4,2,0)
    内积分别为2，10，6，6，Y=∅
    解向量a*=(-4,2,0)，分界线即x2=2x1。
  truth: {correct: true}
- id: a-perceptron-11
  problem:
    classes:
      w1:
      - [1, 3]
      - [2, 2]
      w2:
      - [2, -1]
      - [0, -1]
    initial: [-1, 0, 2]
  answer: |
    Y = [1 3 1; 2 2 1; -2 1 -1; 0 1 -1]
    w = [0 0 0]   % start
    w*Y(1,:)' = 0  -> w = [1 3 1]
    w*Y(2,:)' = 9
    w*Y(3,:)' = 0  -> w = [-1 4 0]
    w*Y(4,:)' = 4
    second pass: 11 6 6 4, no change
    final w = [-1 4 0]
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: starts from zero although the problem gives an
      initial vector}
- id: a-perceptron-12
  problem:
    classes:
      w1:
      - [2, 1]
      - [3, 0]
      w2:
      - [1, 0]
      - [0, 2]
  answer: |
    迭代过程略，最后得到权向量 w=(2,0,-1)^T，判别函数 d(x)=2x1-1。
  truth: {correct: false, first_error_line: 1, errors: 1, mistake: 'final answer alone, a line that misclassifies
      the class-2 sample (1,0)'}
- id: c-perceptron-01
  problem:
    classes:
      w1:
      - [1, 2]
      - [0, 3]
      w2:
      - [2, 0]
      - [3, 1]
    rate: 1/2
  answer: |
    规范化增广：y1=(1,2,1)，y2=(0,3,1)，y3=(-2,0,-1)，y4=(-3,-1,-1)；ρ=0.5

    k   样本   内积    修正后的a
    1   y1     0       (0.5, 1, 0.5)
    2   y2     3.5     不变
    3   y3     -1.5    (-0.5, 1, 0)
    4   y4     0.5     不变
    5   y1     1.5     不变
    6   y2     3       不变
    7   y3     1       不变

    连续四次正确，a*=(-0.5, 1, 0)，分界面即 x1=2x2。
  truth: {correct: true}
- id: c-perceptron-02
  problem:
    classes:
      w1:
      - [3, 1]
      - [2, 2]
      w2:
      - [0, 1]
      - [-1, 0]
    bias: first
    initial: [-1, 0, 0]
  answer: |
    With the 1 in front and class 2 sign-flipped:
    $y_1=[1,3,1]^\top,\ y_2=[1,2,2]^\top,\ y_3=[-1,0,-1]^\top,\ y_4=[-1,1,0]^\top$
    $a_0^\top y_1=-1\le0 \Rightarrow a_1=a_0+y_1=[0,3,1]^\top$
    $a_1^\top y_2=8$, ok
    $a_1^\top y_3=-1\le0 \Rightarrow a_2=a_1+y_3=[-1,3,0]^\top$
    $a_2$ scores 8, 5, 1, 4 on the four samples, so we are done.
    $\boxed{g(x)=3x_1-1}$
  truth: {correct: true}
- id: c-perceptron-03
  problem:
    classes:
      w1:
      - [2, 0]
      - [3, 1]
      w2:
      - [0, 1]
      - [-1, 2]
    margin: 2
  answer: |
    y1 = (2,0,1), y2 = (3,1,1), y3 = (0,-1,-1), y4 = (1,-2,-1)
    Pass 1
    w.y1 = 0, update: w = (2,0,1)
    w.y2 = 7, keep
    w.y3 = -1, update: w = (2,-1,0)
    w.y4 = 4, keep
    Pass 2
    w.y1 = 4, keep; w.y2 = 5, keep
    w.y3 = 1, positive so keep
    w.y4 = 4, keep
    No updates in this pass. Solution w = (2,-1,0)
  truth: {correct: false, first_error_line: 9, errors: 1, mistake: accepts a score of 1 although the margin is 2}
- id: c-perceptron-04
  problem:
    classes:
      w1:
      - [1, 1]
      - [2, -1]
      w2:
      - [-1, 0]
      - [0, 2]
  answer: |
    X1=[1 1 1]T X2=[2 -1 1]T X3=[1 0 -1]T X4=[0 -2 -1]T（后两个已乘-1）
    W(1)=[0 0 0]T
    W(1)·X1=0，W(2)=W(1)+X1=[1 1 1]T
    W(2)·X2=2>0，W(3)=W(2)
    W(3)·X3=0，W(4)=W(3)+X3
    =[2 1 2]T
    W(4)·X4=-4，W(5)=W(4)+X4=[2 -1 1]T
    再验一轮，内积依次为 2、6、1、1，全部大于0
    所以 d(X)=2x1-x2+1
  truth: {correct: false, first_error_line: 6, errors: 1, mistake: 'adds y3 wrongly: (1,1,1)+(1,0,-1) is (2,1,0)'}
- id: c-perceptron-05
  problem:
    classes:
      w1:
      - [0, 2]
      - [1, 3]
      w2:
      - [2, 1]
      - [1, 0]
    mode: batch
  answer: |
    Batch rule, starting at zero. Rows after normalising: (0,2,1), (1,3,1), (-2,-1,-1), (-1,0,-1).
    At the start all four are wrong, so I add all of them.
    w(2) = (-2, 4, 0)
    The scores are now 8, 10, 0, 2.
    Nothing is negative, so the final weight vector is w = (-2, 4, 0).
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: takes a score of 0 as right and stops one batch
      update early}
- id: c-perceptron-06
  problem:
    classes:
      w1: [2, 3]
      w2: [-1, 0]
    initial: [-1, 1]
  answer: |
    一维样本增广、规范化后为 ①(2,1) ②(3,1) ③(1,−1) ④(0,−1)
    只写出错的步骤：
    第一轮 ①错，w=(1,2)；③错，w=(2,1)；④错，w=(2,0)
    第二轮 ④错，w=(2,−1)
    第三轮全对。
    共修正4次，判别函数 d(x)=2x−1。
  truth: {correct: true}
- id: c-perceptron-07
  problem:
    samples:
    - [1, 0, 1]
    - [0, 1, 1]
    - [1, 1, 0]
    - [0, 0, 1]
    labels: [1, -1, 1, -1]
    form: labelled
  answer: |
    I add x for a missed positive and subtract it for a missed negative.
    step 1  x=[1 0 1 1]  label=+1  score=0  ->  w=[ 1  0  1  1]
    step 2  x=[0 1 1 1]  label=-1  score=2  ->  w=[ 1 -1  0  0]
    step 3  x=[1 1 0 1]  label=+1  score=0  ->  w=[ 2  0  0  1]
    step 4  x=[0 0 1 1]  label=-1  score=1  ->  w=[ 2  0 -1  0]
    second epoch: no mistakes
    final weights: [ 2  0 -1  0]
  truth: {correct: true}
- id: c-perceptron-08
  problem:
    classes:
      w1:
      - [2, 1]
      - [1, 1]
      w2:
      - [-1, -2]
      - [-2, 0]
  answer: |
    $x_1=(2,1,1)^T,x_2=(1,1,1)^T,x_3=(1,2,-1)^T,x_4=(2,0,-1)^T$
    $w^T(1)x_1=0$，需修正，$w(2)=(2,1,1)^T$
    $w^T(2)x_2=2>0$，$w(3)=w(2)$
    $w^T(3)x_3=3>0$，$w(4)=w(3)$
    $w^T(4)x_4=3>0$，$w(5)=w(4)$
    $w^T(5)x_1=6>0$，收敛。
    解向量 $w=(2,1,1)^T$
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: 'the inner product is 4, not 2; the final answer
      is right'}
- id: c-perceptron-09
  problem:
    classes:
      w1:
      - [1, 2]
      - [2, 2]
      w2:
      - [-1, -1]
      - [0, -2]
    rate: 2
  answer: |
    Augment, and negate the second class:
    z1 = (1, 2, 1)ᵀ, z2 = (2, 2, 1)ᵀ, z3 = (1, 1, −1)ᵀ, z4 = (0, 2, −1)ᵀ
    w = 0 misclassifies z1, therefore
    w ← w + z1 = (1, 2, 1)ᵀ
    w·z2 = 7 ✓, w·z3 = 2 ✓, w·z4 = 3 ✓, w·z1 = 6 ✓
    Answer: w = (1, 2, 1)ᵀ
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: ignores the rate 2 in the update}
- id: e-perceptron-01
  problem:
    classes:
      w1:
      - [1, 1]
      - [2, 0]
      w2:
      - [-1, 0]
      - [0, -2]
  answer: |
    补个1，第二类再乘-1，四个样本就成了 (1,1,1)、(2,0,1)、(1,0,-1)、(0,2,-1)。
    从零向量出发，第一个肯定过不了，加上去 w=(1,1,1)。
    第二个得3没问题；第三个刚好是0，也得算错，w 变成 (2,1,0)；第四个得2。

    又过了一遍，3、4、2、2 全是正的，收工。
    判别函数 d(x)=2x1+x2
  truth: {correct: true}
- id: e-perceptron-02
  problem:
    classes:
      w1: [2, 3]
      w2: [0]
  answer: |
    One-dimensional, so after augmenting and flipping I have a = (2,1), b = (3,1), c = (0,-1).
    a scores zero against the empty weights, so w = (2,1). b is fine with 7.
    c comes out at -1, add it on and w = (2,0).
    On the next lap the scores are 4, 6 and 0.
    Nothing's negative any more, so the final weights are w = (2,0).
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: Takes a score of 0 as correct and stops.}
- id: e-perceptron-03
  problem:
    classes:
      w1:
      - [2, 0]
      - [1, 2]
      w2:
      - [-1, 1]
      - [0, -1]
    mode: batch
  answer: |
    With $w=0$ all four samples count as wrong, so the first batch step just adds up the whole (sign-flipped) lot:
    $$w=(2,0,1)+(1,2,1)+(1,-1,-1)+(0,1,-1)=(4,2,0)$$
    Checking, the scores are $8, 8, 2, 2$. Lucky, one update was enough.
    The separating line is $2x_1+x_2=0$.
  truth: {correct: true}
- id: e-perceptron-04
  problem:
    classes:
      w1:
      - [0, 2]
      - [1, 3]
      w2:
      - [2, 0]
    initial: [1, 0, 0]
    rate: 0.5
  answer: |
    规范化后 y1=(0 2 1)T，y2=(1 3 1)T，y3=(-2 0 -1)T，步长0.5
    初始权向量碰上 y1 得 0，要改，w(2)=(1 1 0.5)T
    y2 算出来 4.5＞0，不动
    y3 是 -2.5，又错了，
    把它加上得 w(4)=(-1 1 -0.5)T
    回头再验一轮：1.5，1.5，2.5，都对了。
    解向量 w=(-1 1 -0.5)T
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: Forgets the rate 1/2 in the second correction;
      the final vector happens to be right.}
- id: e-perceptron-05
  problem:
    classes:
      w1:
      - [1, 2]
      w2:
      - [2, 0]
      - [3, 1]
    bias: first
  answer: |
    Our lecturer puts the 1 in front, so a = (a0, a1, a2).

    sample        score   new a
    (1,1,2)       0       (1,1,2)
    (-1,-2,0)     -3      (0,-1,2)
    (-1,-3,-1)    1       same
    (1,1,2)       3       same
    (-1,-2,0)     2       same

    Three clean ones in a row, so g(x) = -x1 + 2x2 does the job.
  truth: {correct: true}
- id: e-perceptron-06
  problem:
    classes:
      w1:
      - [2, 1]
      - [0, 2]
      w2:
      - [1, -1]
  answer: |
    I'll use y1 = [2,1,1], y2 = [0,2,1] and y3 = [-1,1,-1] (last one negated).
    The first sample always triggers an update from zero, giving w = [2,1,1].
    Trying y2, the dot product is 5, positive, leave it alone.
    y3 gives -2 though, so
    w = [2,1,1] + [-1,1,-1] = [1,3,0]
    Going through again I get 5, 6, 2 and there's nothing left to fix.
    Final answer w = [1,3,0]
  truth: {correct: false, first_error_line: 3, errors: 2, mistake: 'The score of y2 is 3, not 5. Separately the
      second update gives (1,2,0), not (1,3,0).'}
- id: e-perceptron-07
  problem:
    classes:
      w1:
      - [1, 0]
      w2:
      - [0, 1]
    margin: 1
  answer: |
    只有两个样本：y₁=(1,0,1)ᵀ，y₂=(0,−1,−1)ᵀ
    先用 y₁，得分 0，修正为 w=(1,0,1)ᵀ
    再用 y₂，得分 −1，修正为 w=(1,−1,0)ᵀ
    这时两个样本的得分都是 1。

    都是正数，算法收敛，w*=(1,−1,0)ᵀ，一共改了两次。
  truth: {correct: false, first_error_line: 6, errors: 1, mistake: 'Stops with both scores equal to the margin 1,
      which still need correcting.'}
- id: g-perceptron-01
  problem:
    classes:
      w1:
      - [1, 1]
      - [2, 0]
      w2:
      - [-1, 0]
      - [0, -2]
  answer: |
    规范化：y1=(1,1,1)，y2=(2,0,1)，y3=(1,0,-1)，y4=(0,2,-1)
    | 步 | 样本 | 内积 | 新的权向量 |
    |---|---|---|---|
    | 1 | y1 | 0 | (1,1,1) |
    | 2 | y2 | 3 | 不变 |
    | 3 | y3 | 0 | (2,1,0) |
    | 4 | y4 | 2 | 不变 |
    再验一轮，内积依次为3，4，2，2，全为正。
    故分界面为 2x1+x2=0
  truth: {correct: true}
- id: g-perceptron-02
  problem:
    classes:
      w1: [2]
      w2: [0]
    bias: first
    rate: 1/2
  answer: |
    With the 1 in front, y1 = [1 2]' and y2 = [-1 0]'. Start at a = [0 0]'.
    a'y1 = 0, so a <- a + 0.5*y1 = [0.5 1]'
    a'y2 = -0.5, so a <- [0 1]'
    a'y1 = 2 ok; a'y2 = 0 not ok, a <- [-0.5 1]'
    a'y1 = 1.5, a'y2 = 0.5, both fine now.
    g(x) = x - 0.5
  truth: {correct: true}
- id: g-perceptron-03
  problem:
    classes:
      w1:
      - [2, 1]
      - [0, 2]
      w2:
      - [1, 0]
      - [-1, -1]
    mode: batch
  answer: |
    y₁=(2,1,1)ᵀ y₂=(0,2,1)ᵀ y₃=(−1,0,−1)ᵀ y₄=(1,1,−1)ᵀ
    w(1)=0时四个全错，w(2)=y₁+y₂+y₃+y₄=(2,4,0)ᵀ
    各内积：8，8，−2，6，只有y₃错
    w(3)=w(2)+y₃=(1,4,−1)ᵀ
    各内积：5，7，0，6
    没有负值，收敛，w*=(1,4,−1)ᵀ
  truth: {correct: false, first_error_line: 6, errors: 1, mistake: takes a zero score as correct and stops}
- id: g-perceptron-04
  problem:
    classes:
      w1:
      - [1, 2]
      w2:
      - [2, -1]
      - [-1, -1]
    initial: [1, 0, 0]
  answer: |
    Normalised: z1=(1,2,1), z2=(-2,1,-1), z3=(1,1,-1)
    w.z1 = 1 > 0 keep
    w.z2 = -2 < 0, w = (1,0,0)+(-2,1,-1) = (-1,1,-1)
    w.z3 = 1 > 0 keep
    w.z1 = -1+2-1 = 0, w = (-1,1,-1)+(1,2,1) = (0,1,0)
    w.z2 = 1, w.z3 = 1, w.z1 = 2, all positive
    Answer: w = (0,1,0)
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: adds -1 + 2 as -1 in a correction}
- id: g-perceptron-05
  problem:
    classes:
      w1:
      - [2, 0]
      w2:
      - [0, 1]
    rate: 2
  answer: |
    增广并取反得 $x_1=(2,0,1)^T$，$x_2=(0,-1,-1)^T$
    $w^T(1)x_1=0$，修正：$w(2)=(2,0,1)^T$
    $w^T(2)x_2=-1$，修正：$w(3)=(2,-1,0)^T$
    $w^T(3)x_1=4>0$，$w^T(3)x_2=1>0$
    所以 $d(x)=2x_1-x_2$
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: uses step 1 instead of the given 2}
- id: g-perceptron-06
  problem:
    classes:
      w1:
      - [1, 1]
      w2:
      - [-1, 0]
    margin: 2
  answer: |
    Need every score above 2. y1 = (1 1 1), y2 = (1 0 -1)
    y1: score 0 -> w = (1 1 1)
    y2: score 0 -> w = (2 1 0)
    y1: score 3, fine
    y2: score 2, not above the margin -> w = (3 1 -1)
    y1: 3, y2: 4, done
    final weights (3 1 -1)
  truth: {correct: true}
- id: i-perceptron-01
  problem:
    classes:
      w1:
      - [1, 1]
      - [2, 0]
      w2:
      - [-1, 0]
      - [0, -2]
  answer: |
    规范化：y1=(1,1,1)，y2=(2,0,1)，y3=(1,0,-1)，y4=(0,2,-1)
    | 步 | 样本 | 内积 | 新的权向量 |
    |---|---|---|---|
    | 1 | y1 | 0 | (1,1,1) |
    | 2 | y2 | 3 | 不变 |
    | 3 | y3 | 0 | (2,1,0) |
    | 4 | y4 | 2 | 不变 |
    再过一遍，内积依次为 3，4，2，2，全正。
    故 a*=(2,1,0)ᵀ，分界面 2x₁+x₂=0
  truth: {correct: true}
- id: i-perceptron-02
  problem:
    classes:
      w1: [3, 4]
      w2: [1]
    bias: first
  answer: |
    Leading 1, class 2 flipped: y1 = (1,3), y2 = (1,4), y3 = (-1,-1).
    I only list the weight when it changes.
    (0,0) -> (1,3) -> (0,2) -> (-1,1) -> (-2,0)
    -> (-1,3) -> (-2,2) -> (-3,1) -> (-2,4) -> (-3,3) -> (-4,2)
    Check: a.y1 = 2, a.y2 = 4, a.y3 = 2, all positive
    g(x) = 2x - 4
  truth: {correct: true}
- id: i-perceptron-03
  problem:
    classes:
      w1:
      - [2, 1]
      - [0, 2]
      w2:
      - [1, -1]
      - [2, 0]
    mode: batch
  answer: |
    批处理，增广取反后 (2,1,1)，(0,2,1)，(-1,1,-1)，(-2,0,-1)
    w(1)=0 时四个样本全错
    w(2)=w(1)+(2,1,1)+(0,2,1)+(-1,1,-1)+(-2,0,-1)
        =(-1,3,0)
    此时四个内积为 1，6，4，2，没有错分样本
    所以 d(x)=-x1+3x2
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: second component of the batch sum is 3 instead
      of 4}
- id: i-perceptron-04
  problem:
    classes:
      w1:
      - [0, 2]
      w2:
      - [2, 0]
      - [0, -2]
    initial: [1, 0, 0]
    rate: 0.5
  answer: |
    z1 = [0 2 1], z2 = [-2 0 -1], z3 = [0 2 -1]; w = [1 0 0]
    w*z1' = 0, mistake, so w = [1 2 1]
    w*z2' = -3, mistake, so w = [-1 2 0]
    w*z3' = 4 ok
    second epoch: 4, 2, 4, no mistakes
    final w = [-1 2 0]
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: ignores the rate 0.5 in every update}
- id: i-perceptron-05
  problem:
    classes:
      w1:
      - [1, 0]
      - [2, 2]
      w2:
      - [-2, 1]
    margin: 1
  answer: |
    With margin $b=1$ we update whenever $a^Ty\le 1$.
    $y_1=(1,0,1)^T,\ y_2=(2,2,1)^T,\ y_3=(2,-1,-1)^T$
    $a^Ty_1=0\le 1 \Rightarrow a=(1,0,1)^T$
    $a^Ty_2=3>1$
    $a^Ty_3=2-1=1\le 1 \Rightarrow a=(3,-1,0)^T$
    Next sweep gives $3, 4, 7$, each above the margin.
    $\boxed{a=(3,-1,0)^T}$
  truth: {correct: true}
- id: i-perceptron-06
  problem:
    classes:
      w1:
      - [1, 1]
      - [0, 1]
      w2:
      - [2, 1]
      - [3, 0]
  answer: |
    x1=（1，1，1），x2=（0，1，1），x3=（-2，-1，-1），x4=（-3，0，-1）
    W0=（0，0，0）
    W0·x1=0，修正：W1=（1，1，1）
    W1·x2=2＞0
    W1·x3=-4＜0，修正：W2=（-1，0，0）
    W2·x4=3＞0
    一轮结束，解向量为 W=（-1，0，0）
  truth: {correct: false, first_error_line: 7, errors: 1, mistake: stops after one pass while samples 1 and 2 are
      misclassified}
