# Model-written and model-labelled. `missed` marks an answer that the marker does not yet match in full.
- id: a-hierarchical-01
  problem:
    distances:
    - [0, 2, 6, 10, 9]
    - [2, 0, 5, 9, 8]
    - [6, 5, 0, 4, 7]
    - [10, 9, 4, 0, 3]
    - [9, 8, 7, 3, 0]
    linkage: complete
    names: [a, b, c, d, e]
  answer: |
    Smallest entry is d(a,b) = 2, merge a and b.
          ab   c   d
    c     6
    d     10   4
    e     9    7   3
    Merge d and e at 3.
          ab   c
    c     6
    de    10   7
    Merge ab with c at 6, and finally abc with de at 10.
    Dendrogram heights: 2, 3, 6, 10
  truth: {correct: true}
- id: a-hierarchical-02
  problem:
    samples: [0, 1, 3, 7, 12]
    linkage: single
    clusters: 2
  answer: |
    最短距离法。D(0)中最小元素为 d(x1,x2)=1，合并得 G6={x1,x2}
    D(G6,x3)=3，D(G6,x4)=6，D(G6,x5)=11
    最小为3，合并得 G7={x1,x2,x3}
    D(G7,x4)=4，D(G7,x5)=9，D(x4,x5)=5
    最小为4，把x4并入
    最终两类：{x1,x2,x3,x4}，{x5}
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: takes the maximum instead of the minimum for
      one entry under single linkage}
- id: a-hierarchical-03
  problem:
    samples:
    - [0, 0]
    - [2, 0]
    - [1, 3]
    - [7, 1]
    linkage: centroid
    clusters: 2
  answer: |
    用重心法，表中都是距离的平方。
    D²  x1  x2  x3
    x2  4
    x3  10  10
    x4  50  26  40
    先合并x1、x2（距离2），重心为(1,0)
    它到x3的距离平方是9，到x4是37；x3到x4是40
    再并入x3（距离3）
    得 {x1,x2,x3} 与 {x4}
  truth: {correct: true}
- id: a-hierarchical-04
  problem:
    samples:
    - [0, 0]
    - [1, 0]
    - [4, 0]
    - [4, 2]
    - [10, 0]
    linkage: single
    threshold: 2.5
  answer: |
    d12 = 1, d13 = 4, d14 = √20, d15 = 10
    d23 = 3, d24 = √13, d25 = 9
    d34 = 2, d35 = 6, d45 = √40
    merge {1},{2} at 1
    merge {3},{4} at 2
    merge {1,2},{3,4} at 3
    The next distance is 6, over the threshold.
    Result: {1,2,3,4}, {5}
  truth: {correct: false, first_error_line: 6, errors: 1, mistake: merges at a distance above the threshold}
- id: a-hierarchical-05
  problem:
    samples: [0, 1, 4, 10]
    linkage: average-mean
  answer: |
    Group average linkage (UPGMA).
    Step 1: join $x_1,x_2$ at height $1$.
    $d(\{x_1,x_2\},x_3)=(4+3)/2=3.5$, $d(\{x_1,x_2\},x_4)=(10+9)/2=9.5$, $d(x_3,x_4)=6$
    Step 2: join $\{x_1,x_2\}$ and $x_3$ at height $3.5$.
    $d(\{x_1,x_2,x_3\},x_4)=(9.5+6)/2=7.75$
    Step 3: everything joins at height $7.75$.
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: averages the two old distances without weighting
      by cluster size}
- id: a-hierarchical-06
  problem:
    samples: [1, 3, 5, 10, 11]
    linkage: complete
    clusters: 3
  answer: |
    最长距离法：
    ①x4与x5距离1，最先合并；
    ②d(x1,x2)=d(x2,x3)=2，并列，这里合并x2与x3；
    此时已剩三类，停止。
    答：{x1}、{x2,x3}、{x4,x5}。
  truth: {correct: true}
- id: a-hierarchical-07
  problem:
    samples:
    - [0, 0]
    - [0, 2]
    - [5, 0]
    - [6, 0]
    - [12, 5]
    linkage: ward
    clusters: 3
  answer: |
    Cutting the tree at three groups leaves (x1, x2), (x3, x4) and x5 on its own.
  truth: {correct: true}
- id: c-hierarchical-01
  problem:
    samples: [0, 1, 4, 6, 11]
    linkage: single
    threshold: 3
  answer: |
    最短距离法，阈值T=3。
    第1次：x1与x2合并，距离1
    第2次：x3与x4合并，距离2
    第3次：{x1,x2}与{x3,x4}距离为3，未超过T，合并
    此时与x5的距离为5>3，停止。
    结果为 {x1,x2,x3,x4}，{x5}
  truth: {correct: true}
- id: c-hierarchical-02
  problem:
    distances:
    - [0, 2, 6, 10]
    - [2, 0, 4, 8]
    - [6, 4, 0, 7]
    - [10, 8, 7, 0]
    names: [P, Q, R, S]
    linkage: average-mean
  answer: |
    Merge P and Q at 2.
    d(PQ,R) = (6+4)/2 = 5, d(PQ,S) = (10+8)/2 = 9, d(R,S) = 7
    Merge PQ and R at 5.
    d(PQR,S) = (10+8+7)/3
             = 8.33
    Everything joins at 8.33. Merge heights: 2, 5, 8.33
  truth: {correct: true}
- id: c-hierarchical-03
  problem:
    distances:
    - [0, 1, 7, 9]
    - [1, 0, 3, 8]
    - [7, 3, 0, 5]
    - [9, 8, 5, 0]
    linkage: complete
    clusters: 2
  answer: |
    D(0)中最小元素为1，合并G1、G2，得D(1)：
           G12   G3   G4
    G12    0
    G3     3     0
    G4     9     5    0
    最小元素为3，合并G12与G3。
    最后分为 {x1,x2,x3} 和 {x4} 两类。
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: 'takes the minimum for D(G12,G3) under complete
      linkage'}
- id: c-hierarchical-04
  problem:
    samples:
    - [0, 0]
    - [2, 0]
    - [1, 4]
    - [7, 4]
    linkage: centroid
    clusters: 2
  answer: |
    $d_{12}=2,\ d_{13}=d_{23}=\sqrt{17},\ d_{14}=\sqrt{65},\ d_{24}=\sqrt{41},\ d_{34}=6$
    Join $x_1,x_2$ into $G_5$, whose centroid is $(1,0)$.
    $d(G_5,x_3)=4$, $d(G_5,x_4)=\sqrt{52}$
    The least is 4, so $x_3$ joins $G_5$.
    Two clusters remain: $\{x_1,x_2,x_3\}$, $\{x_4\}$.
  truth: {correct: true}
- id: c-hierarchical-05
  problem:
    distances:
    - [0, 2, 5, 12]
    - [2, 0, 3, 10]
    - [5, 3, 0, 5]
    - [12, 10, 5, 0]
    linkage: weighted
  answer: |
    1 and 2 merge first, height 2.
    d({1,2},3) = 4; d({1,2},4) = 11; d(3,4) = 5
    {1,2} and 3 merge next, height 4.
    d({1,2,3},4) = (2*11 + 5)/3 = 9
    Heights are 2, 4, 9.
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: weights by cluster size instead of averaging
      the two old distances; the last height should be 8}
- id: c-hierarchical-06
  problem:
    samples:
    - [0, 0]
    - [0, 1]
    - [2, 1]
    - [6, 1]
    - [6, 4]
    linkage: single
    clusters: 2
  answer: |
    距离矩阵（上三角）：
          x2    x3    x4    x5
    x1    1     √5    √35   √52
    x2          2     6     √45
    x3                4     5
    x4                      3
    依次合并：x1与x2（距离1）；再并入x3（距离2）；x4与x5（距离3）。
    得两类：｛x1，x2，x3｝，｛x4，x5｝
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: 'the distance between x1 and x4 is √37, not √35;
      the clusters are right'}
- id: c-hierarchical-07
  problem:
    samples: [0, 2, 5, 12]
    linkage: complete
    threshold: 6
  answer: |
    Closest pair: x1, x2 at distance 2, merge.
    Furthest-neighbour distances now:
    D({x1,x2}, x3) = 5
    D({x1,x2}, x4) = 12
    D(x3, x4) = 7
    Some of these exceed 6, so I stop with {x1,x2}, {x3}, {x4}.
  truth: {correct: false, first_error_line: 6, errors: 1, mistake: stops although the smallest distance 5 is within
      the threshold 6}
- id: c-hierarchical-08
  problem:
    samples: [0, 2, 4, 9]
    linkage: complete
    clusters: 3
  answer: |
    D12=2，D13=4，D14=9，D23=2，D24=7，D34=5
    最小距离2出现了两次，任选其一，这里合并x2和x3。
    已经只剩三类，停止。
    G1={x1}，G2={x2,x3}，G3={x4}
  truth: {correct: true}
- id: c-hierarchical-09
  problem:
    samples:
    - [0, 0]
    - [2, 0]
    - [1, 3]
    - [8, 0]
    linkage: average-rms
    clusters: 2
  answer: |
    用平方距离：$D_{12}^2=4$，$D_{13}^2=D_{23}^2=10$，$D_{14}^2=64$，$D_{24}^2=36$，$D_{34}^2=58$
    先合并 $G_5=\{x_1,x_2\}$
    $D_{53}^2=\frac12(10+10)=10$，$D_{54}^2=\frac12(64+36)=50$
    再把 $x_3$ 并入 $G_5$，合并距离 $\sqrt{10}$。
    答案：$\{x_1,x_2,x_3\}$ 与 $\{x_4\}$
  truth: {correct: true}
- id: e-hierarchical-01
  problem:
    samples: [0, 1, 4, 9, 11]
    linkage: complete
    clusters: 2
  answer: |
    The closest two are x1 and x2, only 1 apart, so glue those first. After that x4 and x5 at 2.
    Now x3 has to choose. Measuring to the far member, it's 4 from the left pair and 7 from the right pair
    (the two pairs are 11 from each other), so it goes left, at height 4.

    Two clusters remain and I stop: {x1,x2,x3}, {x4,x5}.
  truth: {correct: true}
- id: e-hierarchical-02
  problem:
    distances:
    - [0, 2, 6, 10]
    - [2, 0, 3, 9]
    - [6, 3, 0, 4]
    - [10, 9, 4, 0]
    names: [A, B, C, D]
    linkage: single
    clusters: 2
  answer: |
    最短距离法。表里 A、B 之间的 2 最小，先并它俩。
    新表：
          AB   C
    C     6
    D     9    4
    这回最小的是 4，把 C、D 合起来。
    正好剩两类，{A,B} 和 {C,D}。
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: 'The distance from AB to C is min(6,3) = 3, not
      6.'}
- id: e-hierarchical-03
  problem:
    samples:
    - [0, 0]
    - [0, 1]
    - [3, 1]
    - [7, 4]
    - [9, 4]
    linkage: single
    threshold: 3
  answer: |
    阈值是3，距离不超过3就接着合。
    x1和x2挨得最近，距离1，合并；接下来是x4和x5，距离2。
    x3到{x1,x2}取 min(√10, 3)=3，刚好卡在阈值上，也合。
    最后两堆之间最近的是x3与x4，距离5，超了，到此为止。
    结果：G1={x1,x2,x3}，G2={x4,x5}
  truth: {correct: true}
- id: e-hierarchical-04
  problem:
    distances:
    - [0, 1, 5, 9]
    - [1, 0, 3, 7]
    - [5, 3, 0, 6]
    - [9, 7, 6, 0]
    linkage: average-mean
  answer: |
    UPGMA. Points 1 and 2 merge at 1.
    d(12,3) = (5+3)/2 = 4, d(12,4) = (9+7)/2 = 8, and d(3,4) is still 6
    so 3 gets pulled in next, at 4.
    For the last join I average again, d(123,4) = (8+6)/2 = 7.
    Merge heights are 1, 4, 7 and everything ends up in {1,2,3,4}.
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: 'The last height averages the two old distances
      without weighting by size: 22/3, not 7.'}
- id: e-hierarchical-05
  problem:
    samples:
    - [0, 0]
    - [2, 0]
    - [1, 4]
    - [9, 4]
    linkage: centroid
    clusters: 2
  answer: |
    重心法我直接算重心之间的距离，没套递推公式。
    最近的一对是 x1、x2（距离 2），合并后重心在 (1,0)。
    它到 x3 是 4，到 x4 是 √80≈8.94，而 x3 到 x4 是 8，
    所以把 x3 并进来，合并距离 4。
    答：{x1,x2,x3} 一类，{x4} 单独一类。
  truth: {correct: true}
- id: e-hierarchical-06
  problem:
    distances:
    - [0, 2, 7, 9, 8]
    - [2, 0, 5, 10, 6]
    - [7, 5, 0, 3, 4]
    - [9, 10, 3, 0, 11]
    - [8, 6, 4, 11, 0]
    names: [P, Q, R, S, T]
    linkage: complete
    clusters: 2
  answer: |
    P and Q go first (2). Furthest-neighbour updates:
    d(PQ,R) = 7, d(PQ,S) = 9, d(PQ,T) = 8
    Smallest thing left is R-S at 3, so merge those.
    d(PQ,RS) = 9
    d(RS,T) = 4
    4 beats 8 and 9, so T joins RS, and that's two clusters.
    {P,Q} and {R,S,T}
  truth: {correct: false, first_error_line: 2, errors: 2, mistake: 'd(PQ,S) is 10, not 9. Separately d(RS,T) takes
      the minimum 4 instead of the maximum 11.'}
  missed: true
- id: e-hierarchical-07
  problem:
    samples: [1, 2, 5, 10, 17]
    linkage: single
    clusters: 2
  answer: |
    Gaps between neighbours are 1, 3, 5, 7, and single link just closes the gaps smallest first.
    Merge x1 with x2 at distance 1.
    Then x3 joins them at distance 3.

    That's two merges like the question wants, so the clusters are {x1,x2,x3}, {x4}, {x5}.
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: Stops at three clusters when two were asked for.}
- id: g-hierarchical-01
  problem:
    samples: [0, 1, 4, 9, 11]
    linkage: single
    clusters: 2
  answer: |
    最短距离法。
    合并x1、x2，距离1
    合并x4、x5，距离2
    {x1,x2}到x3为3，x3到{x4,x5}为5，{x1,x2}到{x4,x5}为8
    合并{x1,x2}与x3，距离3
    最后两类：{x1,x2,x3}，{x4,x5}
  truth: {correct: true}
- id: g-hierarchical-02
  problem:
    distances:
    - [0, 2, 6, 9]
    - [2, 0, 5, 8]
    - [6, 5, 0, 4]
    - [9, 8, 4, 0]
    linkage: complete
  answer: |
    Smallest entry is 2: join 1 and 2.
           {1,2}  3
    3      6
    4      9      4
    Join 3 and 4 at height 4.
    Last, {1,2} and {3,4} at height 9.
    Merge heights: 2, 4, 9
  truth: {correct: true}
- id: g-hierarchical-03
  problem:
    samples: [0, 2, 5, 9]
    linkage: complete
    clusters: 2
  answer: |
    d12=2 最小，G5={x1,x2}
    D(G5,x3)=3，D(G5,x4)=7
    D(x3,x4)=4
    把x3并入G5，距离3
    分为{x1,x2,x3}和{x4}
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: takes the minimum under complete linkage}
- id: g-hierarchical-04
  problem:
    samples: [1, 2, 5, 10]
    linkage: single
    threshold: 3
  answer: |
    d(1,2)=1, d(1,3)=4, d(1,4)=9, d(2,3)=3, d(2,4)=8, d(3,4)=5
    Merge x1 and x2 at 1.
    d({x1,x2},x3) = 4
    d({x1,x2},x4) = 8
    4 is over the threshold, so stop.
    Clusters: {x1,x2}, {x3}, {x4}
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: takes the larger distance under single linkage}
- id: g-hierarchical-05
  problem:
    samples:
    - [0, 0]
    - [2, 0]
    - [1, 3]
    - [7, 1]
    linkage: centroid
    clusters: 2
  answer: |
    两两距离最小的是d12=2，先合并x1，x2，重心（1，0）
    它到x3距离为3，到x4为√37≈6.08
    x3与x4距离√40≈6.32
    再合并{x1，x2}和x3，距离3
    答：{x1，x2，x3}，{x4}
  truth: {correct: true}
- id: g-hierarchical-06
  problem:
    samples: [0, 1, 3, 8]
    linkage: average-mean
  answer: |
    Merge x1, x2 at 1
    D({x1,x2},x3) = 2.5, D({x1,x2},x4) = 7.5
    Merge {x1,x2} with x3 at 2.5
    D({x1,x2,x3},x4) = (7.5+5)/2 = 6.25
    Heights: 1, 2.5, 6.25
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: averages the two old distances without weighting
      by size}
- id: i-hierarchical-01
  problem:
    samples: [0, 1, 4, 9, 11]
    linkage: complete
    clusters: 2
  answer: |
    最长距离法
    ① 合并 x1、x2，距离 1
    ② 合并 x4、x5，距离 2
    ③ D({x1,x2},x3)=4，D(x3,{x4,x5})=7，D({x1,x2},{x4,x5})=11，合并前两者
    剩两类：{x1,x2,x3}，{x4,x5}
  truth: {correct: true}
- id: i-hierarchical-02
  problem:
    distances:
    - [0, 2, 6, 10]
    - [2, 0, 5, 9]
    - [6, 5, 0, 4]
    - [10, 9, 4, 0]
    linkage: average-mean
    names: [A, B, C, D]
  answer: |
    Merge A and B at 2.
          AB    C
    C     5.5
    D     9.5   4
    Merge C and D at 4.
    d(AB,CD) = (6+10+5+9)/4 = 7.5
    Last merge at 7.5 gives {A,B,C,D}; heights 2, 4, 7.5.
  truth: {correct: true}
- id: i-hierarchical-03
  problem:
    distances:
    - [0, 1, 3, 8]
    - [1, 0, 6, 7]
    - [3, 6, 0, 4]
    - [8, 7, 4, 0]
    linkage: single
    clusters: 2
  answer: |
    最小元素 d12=1，G5={x1,x2}
    D(G5,x3)=6
    D(G5,x4)=7，D(x3,x4)=4
    最小的是 4，合并 x3 与 x4
    答：{x1,x2}，{x3,x4}
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: 'takes the maximum for d({1,2},3)'}
- id: i-hierarchical-04
  problem:
    samples:
    - [0, 0]
    - [1, 0]
    - [3, 0]
    - [3, 4]
    - [9, 4]
    linkage: single
    threshold: 3
  answer: |
    x1 and x2 join at distance 1
    x3 joins {x1,x2} at distance 2
    closest remaining: d({x1,x2,x3}, x4) = 4
    merge them into {x1,x2,x3,x4}
    x5 is 6 away, over the threshold
    Final clusters: {x1,x2,x3,x4}, {x5}
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: 'merges at distance 4, above the threshold'}
  missed: true
- id: i-hierarchical-05
  problem:
    samples:
    - [0, 0]
    - [2, 0]
    - [1, 3]
    - [9, 1]
    linkage: centroid
    clusters: 2
  answer: |
    $d_{12}=2$ 最小，合并 $\{x_1,x_2\}$，重心 $(1,0)$
    到 $x_3$ 的距离为 $3$，到 $x_4$ 为 $\sqrt{65}$
    $d_{34}=\sqrt{68}$
    于是在距离 3 处并入 $x_3$
    最终 $\{x_1,x_2,x_3\}$，$\{x_4\}$
  truth: {correct: true}
- id: i-hierarchical-06
  problem:
    samples: [1, 3, 7, 14]
    linkage: complete
  answer: |
    Complete link.
    step 1: {x1,x2}, height 2
    d({x1,x2},x3) = 6, d(x3,x4) = 7
    step 2: {x1,x2,x3}, height 6
    step 3: {x1,x2,x3,x4}, height 11
    Merge heights are 2, 6, 11.
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: last height is measured from the wrong member
      (11 instead of 13)}
