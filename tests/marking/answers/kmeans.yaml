# Model-written and model-labelled. `missed` marks an answer that the marker does not yet match in full.
- id: a-kmeans-01
  problem:
    samples:
    - [1, 1]
    - [2, 1]
    - [4, 3]
    - [5, 4]
    k: 2
  answer: |
    初始中心取前两个样本 z1=(1,1)，z2=(2,1)
    样本  到z1   到z2   归类
    x1    0      1      1
    x2    1      0      2
    x3    3.61   2.83   2
    x4    5      4.24   2
    新中心 z1=(1,1)，z2=(3.67,2.67)
    第二次：x2到z1为1，到z2为2.36，改归第1类，其余不变
    z1=(1.5,1)，z2=(4.5,3.5)
    第三次分类不变。ω1={x1,x2}，ω2={x3,x4}，J=1.5
  truth: {correct: true}
- id: a-kmeans-02
  problem:
    samples: [1, 2, 4, 9, 11, 12]
    centres: [1, 2]
    k: 2
  answer: |
    Start m1 = 1, m2 = 2
    Round 1: C1 = {1}, C2 = {2, 4, 9, 11, 12} -> m1 = 1, m2 = 7.6
    Round 2: C1 = {1, 2, 4}, C2 = {9, 11, 12} -> m1 = 2.33, m2 = 10.67
    Round 3: same clusters, stop.
    Centres 2.33 and 10.67
    SSE = (1.33 + 0.33 + 1.67) + (1.67 + 0.33 + 1.33) = 6.67
  truth: {correct: false, first_error_line: 6, errors: 1, mistake: sums distances in place of squared distances
      for J}
- id: a-kmeans-03
  problem:
    samples:
    - [0, 0]
    - [6, 0]
    - [2, 0]
    - [8, 2]
    - [1, 3]
    k: 2
    mode: online
    names: [A, B, C, D, E]
  answer: |
    Seeds are A and B; the centre is moved straight after each point.
    C is 2 from the first centre and 4 from the second, so it joins A; c1 = (1, 0).
    D is closer to B (2.83 against 7.28); c2 = (7, 1).
    E is 3 from c1 and 6.32 from c2; c1 = (1, 1).
    Clusters: {A, C, E} with centre (1, 1) and {B, D} with centre (7, 1).
  truth: {correct: true}
- id: a-kmeans-04
  problem:
    samples:
    - [0, 0]
    - [1, 2]
    - [2, 1]
    - [6, 6]
    - [8, 4]
    - [7, 8]
    centres:
    - [0, 0]
    - [6, 6]
  answer: |
    第一次迭代：$S_1=\{x_1,x_2,x_3\}$，$S_2=\{x_4,x_5,x_6\}$
    $z_1(2)=\frac13(x_1+x_2+x_3)=(1,1)^T$
    $z_2(2)=\frac13(x_4+x_5+x_6)$
    $=(7,\frac{16}{3})^T$
    第二次迭代分类结果不变，算法收敛。
    聚类中心为 $(1,1)^T$ 和 $(7,\frac{16}{3})^T$。
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: addition slip in the second coordinate of a centre}
- id: a-kmeans-05
  problem:
    samples:
    - [0, 0]
    - [0, 2]
    - [5, 5]
    - [7, 5]
    - [10, 0]
    - [12, 0]
    k: 3
    centres:
    - [0, 2]
    - [5, 5]
    - [12, 0]
  answer: |
    运行结果如下
    idx =
         1     1     2     2     3     3
    C =
         0     1
         6     5
        11     0
    即三类分别为{x1,x2}，{x3,x4}，{x5,x6}，误差平方和为6。
  truth: {correct: true}
- id: a-kmeans-06
  problem:
    samples:
    - [0, 0]
    - [2, 0]
    - [8, 0]
    - [10, 4]
    k: 2
  answer: |
    μ1 = (0,0), μ2 = (2,0)
    Assignment: x1 → μ1; x2, x3, x4 → μ2
    μ1 = (0,0)
    μ2 = (20,4)/4 = (5,1)
    Those are the final centroids, with clusters {x1} and {x2,x3,x4}.
  truth: {correct: false, first_error_line: 4, errors: 2, mistake: divides by the wrong count for the second centre;
      then stops after one update although x2 would move}
- id: c-kmeans-01
  problem:
    samples: [1, 2, 4, 9, 11, 12]
    k: 2
  answer: |
    初始中心 z1=1，z2=2
    第一轮：{1}，{2,4,9,11,12}，新中心 z1=1，z2=7.6
    第二轮：{1,2,4}，{9,11,12}，新中心 z1=2.33，z2=10.67
    第三轮划分不变，收敛。
    聚类结果 {x1,x2,x3}，{x4,x5,x6}，中心为 2.33 和 10.67。
  truth: {correct: true}
- id: c-kmeans-02
  problem:
    samples:
    - [1, 1]
    - [2, 1]
    - [1, 4]
    - [6, 5]
    - [8, 5]
    names: [A, B, C, D, E]
    centres:
    - [1, 1]
    - [8, 5]
  answer: |
    | point | d to m1 | d to m2 | cluster |
    |---|---|---|---|
    | A | 0 | 8.06 | 1 |
    | B | 1 | 7.21 | 1 |
    | C | 3 | 7.07 | 1 |
    | D | 6.40 | 2 | 2 |
    | E | 8.06 | 0 | 2 |

    m1 = (1.33, 2), m2 = (7, 5)
    Reassigning changes nothing, so the clusters are {A, B, C} and {D, E}.
  truth: {correct: true}
- id: c-kmeans-03
  problem:
    samples:
    - [0, 0]
    - [1, 0]
    - [2, 1]
    - [7, 4]
    - [8, 3]
    k: 2
  answer: |
    Take z1 = x1, z2 = x2.
    Only x1 is nearer z1: S1 = {x1}, S2 = {x2, x3, x4, x5}
    z1 = (0, 0)
    z2 = (18/4, 8/4) = (4.5, 2)
    z1 did not move, so it has converged. Result: {x1}, {x2, x3, x4, x5}
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: stops after one update although x2 and x3 would
      move}
- id: c-kmeans-04
  problem:
    samples:
    - [0, 2]
    - [2, 0]
    - [1, 1]
    - [6, 6]
    - [8, 4]
    centres:
    - [0, 2]
    - [6, 6]
  answer: |
    $S_1(1)=\{x_1,x_2,x_3\}$，$S_2(1)=\{x_4,x_5\}$
    $z_1(2)=(1,1)^T$，$z_2(2)=(7,5)^T$
    再次分类结果相同，$z_j(3)=z_j(2)$，算法结束。
    最终两类：$\{x_1,x_2,x_3\}$，$\{x_4,x_5\}$
    准则函数 $J=\sqrt2+\sqrt2+0+\sqrt2+\sqrt2=4\sqrt2$
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: J sums distances rather than squared distances;
      it should be 8}
- id: c-kmeans-05
  problem:
    samples:
    - [0, 0]
    - [6, 0]
    - [2, 2]
    - [8, 2]
    - [1, 4]
    k: 2
    mode: online
  answer: |
    Sequential version, the winning centre moves at once.
    x1 and x2 seed the clusters: c1 = (0,0), c2 = (6,0)
    x3 -> cluster 1, c1 = (1,1)
    x4 -> cluster 2, c2 = (7,1)
    x5 -> cluster 1, c1 = (1,2)
    End: {x1,x3,x5} with centre (1,2); {x2,x4} with centre (7,1)
  truth: {correct: true}
- id: c-kmeans-06
  problem:
    samples:
    - [1, 0]
    - [1, 2]
    - [5, 5]
    - [7, 5]
    - [9, 0]
    - [9, 2]
    k: 3
    centres:
    - [1, 0]
    - [5, 5]
    - [9, 0]
  answer: |
    按最近中心分：第一类 x1、x2；第二类 x3、x4；第三类 x5、x6
    Z1＝（1，1）
    Z2＝（（5＋7）/2，（5＋5）/2）＝（6.5，5）
    Z3＝（9，1）
    用新中心再分一次，没有样本改变类别。
    答：三个中心为（1，1）、（6.5，5）、（9，1）。
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: 'the mean of 5 and 7 is 6, not 6.5'}
- id: c-kmeans-07
  problem:
    samples: [0, 2, 4, 6, 8]
    centres: [2, 6]
  answer: |
    x3=4 到两个中心的距离都是2，我把它分给第二类。
    S1={x1,x2}，S2={x3,x4,x5}
    c1=1，c2=6
    第二次迭代：x3 到c1为3，到c2为2，仍在第二类，其余也不变。
    结果：{x1,x2}、{x3,x4,x5}，J=2+8=10
  truth: {correct: true}
- id: c-kmeans-08
  problem:
    samples:
    - [0, 0]
    - [1, 2]
    - [5, 3]
    - [6, 5]
    centres:
    - [0, 0]
    - [6, 5]
  answer: |
    squared distances (to c1, to c2)
    x1: 0, 61 → c1
    x2: 5, 28 → c1
    x3: 34, 5 → c2
    x4: 61, 0 → c2
    c1 = (0.5, 1), c2 = (5.5, 4)
    Same assignment next time, stop. Clusters {x1, x2} and {x3, x4}.
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: 'the squared distance from x2 to c2 is 34, not
      28; the result is right'}
- id: c-kmeans-09
  problem:
    samples:
    - [0, 0]
    - [0, 3]
    - [3, 0]
    - [8, 8]
    - [10, 8]
    centres:
    - [0, 0]
    - [10, 8]
  answer: |
    Iteration 1: $C_1=\{x_1,x_2,x_3\}$, $C_2=\{x_4,x_5\}$
    $\mu_1=\frac14[(0,0)+(0,0)+(0,3)+(3,0)]=(0.75,0.75)$
    $\mu_2=(9,8)$
    Iteration 2: the memberships are identical, so we stop.
    Final centres $(0.75,0.75)$ and $(9,8)$.
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: counts the old centre as an extra member when
      averaging cluster 1}
- id: e-kmeans-01
  problem:
    samples: [1, 2, 4, 9, 11, 15]
    k: 2
  answer: |
    No seeds given so I just grabbed the first two numbers, 1 and 2.
    Everything except the 1 itself is nearer to 2, so the means move to 1 and 41/5 = 8.2.
    The halfway mark is now 4.6, which drags x2 and x3 over to the left group.
    Averaging again gives 7/3 and 35/3, and after that nobody switches sides.

    So I end up with {x1,x2,x3} and {x4,x5,x6}, centres about 2.33 and 11.67.
  truth: {correct: true}
- id: e-kmeans-02
  problem:
    samples:
    - [1, 1]
    - [1, 3]
    - [4, 2]
    - [7, 5]
    - [9, 5]
    - [8, 8]
    centres:
    - [1, 1]
    - [9, 5]
  answer: |
    初始中心题目给了，直接分。前三个点明显靠近(1,1)，后三个靠近(9,5)。
    第一类取平均得 z1=(2，2)
    第二类同理，z2=((7+9+8)/3，(5+5+8)/3)=(8，5)
    拿新中心再分一遍，谁也没换组，那就收敛了。
    最后 {x1,x2,x3}，{x4,x5,x6}，误差平方和 J=8+11=19
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: 'The second centre''s ordinate is 18/3 = 6, not
      5; J follows from it.'}
- id: e-kmeans-03
  problem:
    samples:
    - [0, 0]
    - [2, 0]
    - [4, 0]
    - [10, 0]
    - [12, 2]
    k: 2
  answer: |
    Take x1 and x2 as the starting centroids.
    x3, x4 and x5 all sit to the right of x2, so they go with it, and x1 is left on its own.
    Recomputing, c1 stays at (0,0) while c2 shifts to (7, 0.5).

    That's the means updated so we're done: {x1} and {x2, x3, x4, x5}.
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: Stops after one update although x2 would move
      to the first centre.}
- id: e-kmeans-04
  problem:
    samples:
    - [0, 0]
    - [6, 6]
    - [2, 0]
    - [8, 6]
    - [1, 3]
    - [7, 3]
    k: 2
    mode: online
  answer: |
    在线的做法，来一个点就改一次中心。先令 z1=(0,0)，z2=(6,6)
    x3 来了，离 z1 近，z1 挪到 (1,0)
    x4 来了，归第二类，z2 挪到 (7,6)
    x5：距离平方 9 对 45，进第一类，z1=(1,1)
    x6：40 对 9，进第二类，z2=(7,5)
    一遍走完，两类分别是｛x1，x3，x5｝和｛x2，x4，x6｝
  truth: {correct: true}
- id: e-kmeans-05
  problem:
    samples:
    - [0, 1]
    - [2, 1]
    - [5, 5]
    - [5, 7]
    - [10, 0]
    - [12, 2]
    k: 3
    centres:
    - [0, 1]
    - [5, 5]
    - [10, 0]
  answer: |
    >> [idx,C] = kmeans(X,3,'Start',X([1 3 5],:));
    >> C
    C =
         1     1
         5     6
        11     1
    so the pairs just stay together: {x1,x2}, {x3,x4}, {x5,x6}
    I did the cost by hand, adding up how far each point is from its centre,
    J = 1+1+1+1+1.41+1.41 = 6.82
  truth: {correct: false, first_error_line: 9, errors: 1, mistake: J sums plain distances instead of squared ones.}
- id: e-kmeans-06
  problem:
    samples:
    - [1, 0]
    - [3, 0]
    - [2, 3]
    - [8, 4]
    - [10, 6]
    centres:
    - [1, 0]
    - [10, 6]
  answer: |
    比距离平方就行，不开根号了
    点   到z1  到z2  归属
    x1   0    117   1
    x2   4    85    1
    x3   10   67    1
    x4   65   8     2
    x5   117  0     2
    然后重新求中心，第一类是 (2,1)，
    第二类是 (9,4)。
    再分一次没有变化，答：{x1,x2,x3}、{x4,x5}
  truth: {correct: false, first_error_line: 5, errors: 2, mistake: 'The squared distance of x3 to z2 is 73, not
      67. Separately the centre of x4 and x5 is (9,5), not (9,4).'}
- id: e-kmeans-07
  problem:
    samples:
    - [0, 0]
    - [4, 0]
    - [2, 2]
    - [6, 0]
    - [0, 2]
    k: 2
    names: [A, B, C, D, E]
  answer: |
    Start from $\mu_1=A$, $\mu_2=B$. C is exactly $\sqrt8$ from both, so I put it with A; E goes to A, D to B.
    The means become
    $$\mu_1=\left(\tfrac23,\tfrac43\right),\quad \mu_2=(5,0)$$
    and a second sweep changes nothing (C is now clearly on the left).
    Final grouping is {A, C, E} / {B, D}, with $J=\frac{16}{3}+2=\frac{22}{3}$.
  truth: {correct: true}
- id: g-kmeans-01
  problem:
    samples: [1, 2, 6, 9]
    k: 2
  answer: |
    初始中心 z1=1，z2=2
    第一次：S1={x1}，S2={x2,x3,x4}；z1=1，z2=17/3≈5.67
    第二次：S1={x1,x2}，S2={x3,x4}；z1=1.5，z2=7.5
    第三次划分不变，结束。
    最终 {x1,x2}、{x3,x4}，J=5
  truth: {correct: true}
- id: g-kmeans-02
  problem:
    samples:
    - [0, 0]
    - [0, 2]
    - [4, 0]
    - [6, 2]
    centres:
    - [0, 0]
    - [4, 0]
  answer: |
    | point | d² to c1 | d² to c2 | cluster |
    | x1 | 0 | 16 | 1 |
    | x2 | 4 | 20 | 1 |
    | x3 | 16 | 0 | 2 |
    | x4 | 40 | 8 | 2 |
    New centroids c1 = (0,1), c2 = (5,1). Nobody switches on the next round.
    Clusters {x1,x2} and {x3,x4}, SSE = 6
  truth: {correct: true}
- id: g-kmeans-03
  problem:
    samples:
    - [0, 0]
    - [1, 0]
    - [5, 0]
    - [6, 3]
    k: 2
  answer: |
    z1(1)=(0,0)，z2(1)=(1,0)
    x2、x3、x4都离z2近
    S1={x1}，S2={x2,x3,x4}
    z1(2)=(0,0)，z2(2)=(4,1)
    聚类结果就是{x1}，{x2,x3,x4}，中心(0,0)和(4,1)
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: stops after one iteration}
- id: g-kmeans-04
  problem:
    samples:
    - [1, 1]
    - [2, 1]
    - [3, 4]
    - [8, 8]
    - [10, 8]
    centres:
    - [1, 1]
    - [8, 8]
  answer: |
    Round 1: C1 = {x1,x2,x3}, C2 = {x4,x5}
    m1 = (3, 3)
    m2 = (9, 8)
    Round 2 gives the same groups.
    Final centres (3,3) and (9,8)
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: divides a sum of three samples by two}
- id: g-kmeans-05
  problem:
    samples: [0, 2, 7, 9, 11]
    centres: [0, 9]
  answer: |
    按最近原则：第一类{x1,x2}，第二类{x3,x4,x5}
    新中心：z1=(0+2)/2=1，z2=(7+9+11)/3=9
    重新分配后没变化，收敛
    中心为1和9
    J=1+1+2+0+2=6
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: J sums distances rather than their squares}
- id: g-kmeans-06
  problem:
    samples:
    - [0, 1]
    - [7, 7]
    - [2, 1]
    - [7, 5]
    - [1, 4]
    k: 2
  answer: |
    I get centres (1, 2) and (7, 6), with clusters {x1, x3, x5} and {x2, x4}.
  truth: {correct: true}
- id: i-kmeans-01
  problem:
    samples: [1, 2, 6, 8, 10]
    k: 2
  answer: |
    初始中心 z1=1，z2=2
    第一轮：{1}，{2,6,8,10}，z1=1，z2=6.5
    第二轮：{1,2}，{6,8,10}，z1=1.5，z2=8
    第三轮划分不变，停止
    最终中心 1.5 和 8，J=0.5+8=8.5
  truth: {correct: true}
- id: i-kmeans-02
  problem:
    samples:
    - [0, 0]
    - [0, 2]
    - [4, 0]
    - [6, 2]
    - [5, 4]
    centres:
    - [0, 0]
    - [4, 0]
    names: [A, B, C, D, E]
  answer: |
    | point | d² to c1 | d² to c2 | cluster |
    | A | 0 | 16 | 1 |
    | B | 4 | 20 | 1 |
    | C | 16 | 0 | 2 |
    | D | 40 | 8 | 2 |
    | E | 41 | 17 | 2 |
    new centroids c1 = (0,1), c2 = (5,2)
    Nobody switches next time. Clusters {A,B} and {C,D,E}.
  truth: {correct: true}
- id: i-kmeans-03
  problem:
    samples:
    - [0, 0]
    - [1, 0]
    - [2, 1]
    - [7, 2]
    - [8, 3]
    k: 2
  answer: |
    z1(1)=(0,0)，z2(1)=(1,0)
    按最近距离：S1={x1}，S2={x2,x3,x4,x5}
    z1(2)=(0,0)
    z2(2)=(4.5,1.5)
    聚类结果为 {x1}，{x2,x3,x4,x5}
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: stops after one update although the assignment
      would change}
- id: i-kmeans-04
  problem:
    samples:
    - [1, 1]
    - [1, 5]
    - [7, 1]
    - [7, 5]
    centres:
    - [1, 1]
    - [7, 5]
  answer: |
    Iter 1: C1 = {x1,x2}, C2 = {x3,x4}
    mu1 = (1,3), mu2 = (7,3)
    Iter 2: same assignment, converged
    J = 2+2+2+2 = 8
    Final: {x1,x2}, {x3,x4} with centres (1,3), (7,3)
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: J sums distances rather than squared distances}
- id: i-kmeans-05
  problem:
    samples:
    - [0, 1]
    - [2, 1]
    - [1, 4]
    - [8, 6]
    - [10, 8]
    centres:
    - [0, 1]
    - [8, 6]
  answer: |
    第1次：$S_1=\{x_1,x_2,x_3\}$，$S_2=\{x_4,x_5\}$
    $z_1=\frac13(x_1+x_2+x_3)$
    $=(1,3)^T$
    $z_2=(9,7)^T$
    第2次分类相同，算法收敛，中心为 $(1,3)^T$、$(9,7)^T$
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: y mean of cluster 1 is 3 instead of 2}
- id: i-kmeans-06
  problem:
    samples:
    - [0, 0]
    - [1, 1]
    - [5, 5]
    - [6, 5]
    - [0, 9]
    k: 3
    centres:
    - [0, 0]
    - [5, 5]
    - [0, 9]
  answer: |
    Got {x1, x2}, {x3, x4}, {x5}; centres (0.5, 0.5), (5.5, 5), (0, 9).
  truth: {correct: true}
