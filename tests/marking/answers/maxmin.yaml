# Model-written and model-labelled. `missed` marks an answer that the marker does not yet match in full.
- id: a-maxmin-01
  problem:
    samples:
    - [0, 0]
    - [1, 1]
    - [8, 0]
    - [7, 1]
    - [4, 6]
    theta: 1/2
  answer: |
    Z1=x1，其余各点到Z1的距离：√2，8，√50，√52
    最远的是x3，Z2=x3，阈值T=θ‖Z1−Z2‖=4
    min(D1,D2)：x2为√2，x4为√2，x5为√52
    max=√52>4，所以Z3=x5
    再算一次，最大的最小距离为√2<4，没有新中心
    按最近邻分类：{x1,x2}，{x3,x4}，{x5}
  truth: {correct: true}
- id: a-maxmin-02
  problem:
    samples:
    - [0, 0]
    - [2, 1]
    - [6, 0]
    - [6, 1]
    theta: 0.5
  answer: |
    c1 = x1. Squared distances from it: x2 5, x3 36, x4 37.
    c2 = x4, threshold = 0.5*sqrt(37) = 3.04
    Smallest squared distance to a centre: x2 5, x3 1
    5 > 3.04, so c3 = x2
    x3 has only 1 < 3.04, stop.
    Clusters {x1}, {x3, x4}, {x2}
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: compares a squared distance with the unsquared
      threshold and opens a third centre}
  missed: true
- id: a-maxmin-03
  problem:
    samples: [0, 2, 5, 11, 12, 20]
    theta: 0.3
    first: 3
  answer: |
    First centre is x3 = 5. The farthest point from it is x6 = 20 (distance 15), so T = 0.3 × 15 = 4.5.

    | | x1 | x2 | x4 | x5 |
    |---|---|---|---|---|
    | min distance, 2 centres | 5 | 3 | 6 | 7 |
    | min distance, 3 centres | 5 | 3 | 1 | 0 |
    | min distance, 4 centres | 0 | 2 | 1 | 0 |

    7 > 4.5 makes x5 a centre, 5 > 4.5 makes x1 a centre, and 2 < 4.5 ends it.
    Centres: x3, x6, x5, x1
    Clusters: {x3}, {x6}, {x4, x5}, {x1, x2}
  truth: {correct: true}
- id: a-maxmin-04
  problem:
    samples:
    - [0, 0]
    - [0, 1]
    - [6, 8]
    - [6, 0]
    - [5, 8]
    theta: 1/2
  answer: |
    取 $z_1=x_1$，$D_{21}=1,\ D_{31}=10,\ D_{41}=6,\ D_{51}=\sqrt{89}$
    故 $z_2=x_3$，$T=5$
    $D_{22}=\sqrt{85},\ D_{42}=8,\ D_{52}=1$
    各样本的最小距离为 1，6，1
    不再产生新的中心，聚类中心只有 $x_1,x_3$
    结果：$\{x_1,x_2,x_4\}$，$\{x_3,x_5\}$
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: stops at two centres although the largest minimum
      distance exceeds the threshold}
- id: a-maxmin-05
  problem:
    samples:
    - [0, 0]
    - [4, 3]
    - [3, 4]
    - [1, 0]
    theta: 0.6
  answer: |
    x2、x3到x1的距离都是5，任取一个，我取x3作第二个中心。
    门限＝0.6×5＝3
    x2：min（5，1.41）＝1.41；x4：min（1，4.47）＝1
    1.41＜3，结束。
    共两类：｛x1，x4｝，｛x2，x3｝，中心为x1、x3。
  truth: {correct: true}
- id: a-maxmin-06
  problem:
    samples:
    - [1, 1]
    - [2, 1]
    - [9, 1]
    - [4, 5]
    - [9, 3]
    theta: 0.4
  answer: |
    z1 = x1
    d(x2,z1) = 1, d(x3,z1) = 8
    d(x4,z1) = 7, d(x5,z1) = 8.25
    z2 = x5, T = 0.4*8.25 = 3.3
    d(x2,z2) = 7.28, d(x3,z2) = 2, d(x4,z2) = 5.39
    max of the minima = 5.39 > 3.3 => z3 = x4
    next max of the minima = 2 < 3.3, finished
    {x1,x2} {x3,x5} {x4}
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: wrong distance from x4 to x1 (city-block); the
      result is unaffected}
- id: a-maxmin-07
  problem:
    samples: [1, 2, 7, 9, 10]
    theta: 1/2
  answer: |
    第一个中心 Z1=x1=1，第二个中心 Z2=x5=10，T=4.5
    x2: min(1,8)=1
    x3: min(6,3)=3
    x4: min(8,1)=1
    3<4.5，中心找完。
    归类：第一类{x1,x2,x3}，第二类{x4,x5}
  truth: {correct: false, first_error_line: 6, errors: 1, mistake: assigns x3 to the farther centre}
- id: c-maxmin-01
  problem:
    samples:
    - [0, 0]
    - [1, 0]
    - [6, 8]
    - [6, 7]
    - [8, 0]
    - [7, 1]
  answer: |
    取 Z1=x1，各点到Z1的距离：0，1，10，9.22，8，7.07
    Z2=x3，T=θ‖Z1−Z2‖=5
    样本   到Z1    到Z2    min
    x2     1       9.43    1
    x4     9.22    1       1
    x5     8       8.25    8
    x6     7.07    7.07    7.07
    max=8>5，Z3=x5
    再算一次，最小距离中最大的是 1.41<5，停止。
    分类：{x1,x2}，{x3,x4}，{x5,x6}
  truth: {correct: true}
- id: c-maxmin-02
  problem:
    samples: [0, 1, 5, 6, 12, 13]
    theta: 0.3
  answer: |
    On a line this is easy. First centre x1, farthest from it is x6 (13 away).
    Threshold 0.3*13 = 3.9.
    Nearest-centre distances for x2..x5: 1, 5, 6, 1. Max is 6 > 3.9, so x4 is the third centre.
    After that everything is within 1 of a centre.
    Centres: x1, x6, x4
    Clusters: {x1,x2}, {x5,x6}, {x3,x4}
  truth: {correct: true}
- id: c-maxmin-03
  problem:
    samples:
    - [0, 0]
    - [2, 1]
    - [3, 1]
    - [9, 9]
    - [8, 7]
    first: 3
  answer: |
    第一个聚类中心 z1=x1=(0,0)
    离它最远的是x4，距离12.73，z2=x4
    阈值 T=6.36
    x2、x3、x5 的最小距离分别为 2.24、3.16、2.24，都小于T
    中心为 x1、x4，两类为 {x1,x2,x3}、{x4,x5}
  truth: {correct: false, first_error_line: 1, errors: 1, mistake: starts at x1 although the problem says x3; the
      clusters are the same}
- id: c-maxmin-04
  problem:
    samples:
    - [0, 0]
    - [1, 1]
    - [12, 0]
    - [10, 1]
    - [3, 0]
    theta: 1/2
  answer: |
    z1 = x1
    distances to z1 = [0, 1.41, 12, 10.05, 3]
    farthest point: z2 = x4
    T = 0.5 * 10.05 = 5.02
    min distances = [0, 1.41, 2.24, 0, 3], max 3 < T, stop
    centres x1 and x4, clusters {x1, x2, x5} and {x3, x4}
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: picks x4 as the farthest sample although x3 is
      farther; the clusters are the same}
- id: c-maxmin-05
  problem:
    samples:
    - [0, 0]
    - [0, 1]
    - [12, 5]
    - [11, 5]
    - [6, 0]
    - [0, 9]
    theta: 0.4
  answer: |
    $z_1=x_1$; the farthest sample is $x_3$ with $D=13$, so $z_2=x_3$ and $T=5.2$.
    $\min(D_{i1},D_{i2})$: $x_2$: 1, $x_4$: 1, $x_5$: 6, $x_6$: 9
    $9>5.2$, so $z_3=x_6$.

    That gives three clusters, $\{x_1,x_2,x_5\},\{x_3,x_4\},\{x_6\}$.
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: 'stops at three centres although x5 is 6 from
      its nearest centre, above 5.2'}
- id: c-maxmin-06
  problem:
    samples:
    - [1, 1]
    - [2, 3]
    - [9, 7]
    - [8, 5]
    - [3, 1]
    theta: 0.6
  answer: |
    两个聚类中心 x1 和 x3；ω1=｛x1，x2，x5｝，ω2=｛x3，x4｝。
  truth: {correct: true}
- id: c-maxmin-07
  problem:
    samples:
    - [0, 0]
    - [2, 0]
    - [10, 0]
    - [6, 1]
    - [9, 2]
    theta: 1/2
  answer: |
    z₁=x₁，z₂=x₃，‖z₁−z₂‖=10，门限5
    x₂：d₁=2，d₂=8
    x₄：d₁=√37，d₂=√17
    x₅：d₁=√85，d₂=√5
    最大的最小距离 √17≈4.12<5，只有两个中心。
    按最近邻归类：{x₁,x₂,x₄}，{x₃,x₅}
  truth: {correct: false, first_error_line: 6, errors: 1, mistake: x4 is nearer z2 but is put with z1}
- id: c-maxmin-08
  problem:
    samples:
    - [5, 5]
    - [0, 0]
    - [1, 0]
    - [8, 9]
    - [6, 5]
    names: [A, B, C, D, E]
    first: 2
    theta: 0.5
  answer: |
    Start at B. Working with squared distances throughout.
    from B: A 50, C 1, D 145, E 61
    So D is centre 2, and the squared threshold is 145/4 = 36.25.
    from D: A 25, C 130, E 20
    minima: A 25, C 1, E 20
    25 < 36.25, no new centre.
    Groups: {B, C} and {A, D, E}
  truth: {correct: true}
- id: c-maxmin-09
  problem:
    samples:
    - [0, 0]
    - [1, 2]
    - [8, 6]
    - [7, 6]
    - [4, 0]
    theta: 0.5
  answer: |
    z1=x1，最远点x3，z2=x3，距离10，T=5
    x2：到z1 3，到z2 8.06，取3
    x4：到z1 9.22，到z2 1，取1
    x5：到z1 4，到z2 7.21，取4
    其中最大为4，所以 z3=x5
    剩下的都小于T。
    三类：{x1,x2} {x3,x4} {x5}
  truth: {correct: false, first_error_line: 2, errors: 2, mistake: 'the distance from x2 to z1 is √5, not 3; then
      makes x5 a centre although 4 is below the threshold'}
- id: e-maxmin-01
  problem:
    samples:
    - [0, 0]
    - [1, 0]
    - [12, 5]
    - [11, 5]
    - [0, 8]
    - [1, 7]
    theta: 0.5
  answer: |
    老规矩 x1 当第一个中心。扫一眼，离它最远的是 x3，正好 13，那第二个中心就是 x3，门限取一半 6.5。
    剩下的点各看离自己较近的那个中心：x2 是 1，x4 是 1，x5 是 8，x6 约 7.07。
    8 比 6.5 大，x5 也升为中心。
    再往下最大才 1.41，不够了。
    所以分三堆：{x1,x2}，{x3,x4}，{x5,x6}
  truth: {correct: true}
- id: e-maxmin-02
  problem:
    samples: [0, 2, 9, 11, 20, 19]
    theta: 0.4
  answer: |
    It's all on a line so this is easy. First centre x1, and the far end x5 is the second, 20 away.
    Cut-off is 0.4*20 = 8.
    Nearest-centre distances for x2, x3, x4, x6 are 2, 9, 9, 1.
    None of those gets past the cut-off so there's no third centre.
    Clusters: {x1,x2,x3} and {x4,x5,x6}
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: Stops at two centres although 9 exceeds the threshold
      8.}
- id: e-maxmin-03
  problem:
    samples:
    - [1, 1]
    - [4, 5]
    - [5, 5]
    - [10, 13]
    - [10, 12]
    theta: 0.5
    first: 2
  answer: |
    Question says begin at x2, so Z1 = (4,5).
    From there the others are 5 (x1), 1 (x3), 10 (x4) and 9.22 (x5) away, making Z2 = x4 and T = 5.
    The worst-off point is then x1, at exactly 5. It has to be strictly more than T, so it just misses out.

    Two centres only, x2 and x4. Groups {x1, x2, x3}, {x4, x5}.
  truth: {correct: true}
- id: e-maxmin-04
  problem:
    samples:
    - [0, 0]
    - [2, 1]
    - [8, 6]
    - [7, 7]
    - [7, 0]
    - [8, 1]
    theta: 0.4
  answer: |
    取 z₁=x₁，先算各点到它的距离
    x₂：√5，x₃：10，x₄：√98，x₅：7，x₆：√63
    x₃ 最远，z₂=x₃，阈值 T=0.4×10=4
    各点到两个中心的较小距离里，x₅ 的 √37≈6.08 最大，超过 4，于是 z₃=x₅
    之后最大的只有 √5，不到 4，中心就这三个。
    按就近原则分一下：
    {x₁,x₂}，{x₃}，{x₄,x₅,x₆}
  truth: {correct: false, first_error_line: 2, errors: 2, mistake: 'The distance from x6 to x1 is sqrt65, not sqrt63.
      Separately x4 is assigned to z3 although z2 is nearest.'}
- id: e-maxmin-05
  problem:
    samples:
    - [0, 0]
    - [0, 2]
    - [6, 8]
    - [5, 8]
    - [6, 0]
    theta: 0.5
  answer: |
    z1 = x1, and z2 = x3 since it's the furthest out (10). So the bar is 5.
    Distances to (z1, z2): x2 (2, 8.49), x4 (9.43, 1), x5 (6, 8)
    Keeping the smaller of each, x5 wins with 6 > 5 and becomes z3.
    Next round, x4 is only 1 from a centre,
    but x2 scores 8.49, which clears the bar, so z4 = x2.
    That leaves x4, which tags along with z2.
    Answer: {x1}, {x3,x4}, {x5}, {x2}
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: 'Takes the larger of the two distances for x2
      instead of the smaller, making it a centre.'}
  missed: true
- id: e-maxmin-06
  problem:
    samples:
    - [2, 2]
    - [3, 2]
    - [10, 8]
    - [9, 9]
    - [10, 1]
    - [2, 3]
  answer: |
    过程在草稿纸上，没来得及打。中心依次是 x1、x3、x5，聚成 {x1,x2,x6}、{x3,x4}、{x5} 三类。
  truth: {correct: true}
- id: e-maxmin-07
  problem:
    samples:
    - [0, 0]
    - [1, 1]
    - [9, 12]
    - [8, 11]
    - [8, 0]
    theta: 0.6
  answer: |
    第一个中心 $z_1=x_1$，最远点是 $x_3$，$\|z_1-z_2\|=15$。
    门限照例取 $T=\frac12\times15=7.5$。
    其余三个点到最近中心的距离是 $\sqrt2,\ \sqrt2,\ 8$，
    其中 $8>7.5$，所以 $x_5$ 是第三个中心，之后就没有超过门限的了。
    聚类结果 $\{x_1,x_2\},\{x_3,x_4\},\{x_5\}$
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: 'The threshold uses 1/2 instead of the given
      0.6, so x5 becomes a centre.'}
- id: g-maxmin-01
  problem:
    samples:
    - [0, 0]
    - [1, 0]
    - [6, 8]
    - [6, 7]
    - [8, 0]
    theta: 1/2
  answer: |
    Z1=x1，其余各点到它的距离：1，10，9.22，8
    Z2=x3，门限 T=0.5×10=5
    最小距离：x2为1，x4为1，x5为8
    8>5，Z3=x5
    再算最大的最小距离是1<5，停止
    三类：{x1,x2}，{x3,x4}，{x5}
  truth: {correct: true}
- id: g-maxmin-02
  problem:
    samples: [0, 1, 4, 9, 10]
    theta: 0.3
  answer: |
    Start from z1 = x1. Farthest is x5, at distance 10, so z2 = x5 and the cutoff is 3.
    min distances: x2: 1, x3: 4, x4: 1
    4 > 3, so z3 = x3.
    Now the largest is 1, below the cutoff.
    Centres x1, x5, x3; clusters {x1,x2}, {x4,x5}, {x3}
  truth: {correct: true}
- id: g-maxmin-03
  problem:
    samples: [0, 2, 5, 11, 12]
    theta: 1/3
  answer: |
    z1=x1，z2=x5，D12=12
    阈值 T=6
    x2、x3、x4的最小距离分别为2、5、1
    最大为5<6，没有新中心
    结果：{x1,x2,x3}，{x4,x5}
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: uses theta 1/2 instead of 1/3}
- id: g-maxmin-04
  problem:
    samples:
    - [0, 0]
    - [0, 1]
    - [3, 4]
    - [4, 4]
    first: 2
  answer: |
    z1 = x2 = (0,1)
    d(x1,z1) = 1
    d(x3,z1) = sqrt(13) = 3.61
    d(x4,z1) = 5
    z2 = x4, threshold 2.5
    Nearest-centre distances are 1 for x1 and 1 for x3, so no more centres.
    Clusters: {x1,x2}, {x3,x4}
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: distance slip behind a right final answer}
- id: g-maxmin-05
  problem:
    samples:
    - [0, 0]
    - [2, 0]
    - [7, 0]
    - [10, 0]
    theta: 0.5
  answer: |
    第一个中心取x1，最远的x4作第二个中心，T=5
    x2：min(2,8)=2
    x3：min(7,3)=3
    3<5，只有两个中心
    按最近距离归类：{x1,x2,x3}，{x4}
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: assigns x3 to the farther centre}
- id: g-maxmin-06
  problem:
    samples:
    - [1, 1]
    - [2, 2]
    - [9, 1]
    - [8, 2]
    - [5, 8]
    theta: 0.6
  answer: |
    $z_1=x_1$; distances to it: $\sqrt2,\ 8,\ \sqrt{50},\ \sqrt{65}$
    $z_2=x_5$, $T=0.6\sqrt{65}\approx4.84$
    Largest minimum distance is 8, at $x_3$, hence $z_3=x_3$.
    The rest are only $\sqrt2$ from a centre.
    $\{x_1,x_2\},\ \{x_5\},\ \{x_3,x_4\}$
  truth: {correct: true}
- id: i-maxmin-01
  problem:
    samples:
    - [0, 0]
    - [1, 0]
    - [8, 6]
    - [7, 6]
    - [0, 7]
  answer: |
    取 z1=x1，各点到它的距离：0，1，10，9.22，7
    z2=x3，T=0.5×10=5
    其余点的最小距离：x2:1，x4:1，x5:7
    7>5，z3=x5
    再算最大的最小距离为 1<5，结束
    三类：{x1,x2}，{x3,x4}，{x5}
  truth: {correct: true}
- id: i-maxmin-02
  problem:
    samples: [0, 1, 5, 11, 12]
    theta: 0.3
  answer: |
    Z1 = x1. Farthest is x5 at 12, so Z2 = x5 and the threshold is 3.6.
    min distances: x2 -> 1, x3 -> 5, x4 -> 1
    5 > 3.6 so Z3 = x3
    now the largest min distance is 1, below 3.6
    clusters {x1,x2}, {x4,x5}, {x3}
  truth: {correct: true}
- id: i-maxmin-03
  problem:
    samples:
    - [0, 0]
    - [0, 1]
    - [6, 8]
    - [3, 0]
    - [6, 7]
  answer: |
    z1=x1，最远的是 x3，z2=x3，‖z1-z2‖=10
    阈值 θ‖z1-z2‖=5
    最小距离的平方：x2 为 1，x4 为 9，x5 为 1
    9>5，所以 x4 是第三个中心
    剩下的都是 1<5
    结果 {x1,x2}、{x3,x5}、{x4}
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: compares a squared distance with the unsquared
      threshold and creates a third centre}
- id: i-maxmin-04
  problem:
    samples:
    - [0, 0]
    - [2, 0]
    - [9, 0]
    - [10, 0]
    first: 2
  answer: |
    First centre z1 = x1 = (0,0)
    distances: 2, 9, 10, so z2 = x4
    T = 5
    min distances: x2: 2, x3: 1; max is 2 < 5, stop
    {x1, x2} and {x3, x4}
  truth: {correct: false, first_error_line: 1, errors: 1, mistake: starts from x1 although the problem says x2}
- id: i-maxmin-05
  problem:
    samples:
    - [1, 1]
    - [2, 2]
    - [9, 1]
    - [6, 1]
    - [9, 2]
    theta: 0.5
  answer: |
    $z_1=x_1$，$z_2=x_5$，$D_{12}=\sqrt{65}\approx8.06$，$T=4.03$
    $x_2$：$\min(\sqrt2,7)=\sqrt2$
    $x_3$：$\min(8,1)=1$
    $x_4$：$\min(5,\sqrt{10})=\sqrt{10}$
    $\sqrt{10}<T$，不再有新中心
    归类：$\{x_1,x_2,x_4\}$，$\{x_3,x_5\}$
  truth: {correct: false, first_error_line: 6, errors: 1, mistake: assigns x4 to the farther centre}
- id: i-maxmin-06
  problem:
    samples:
    - [0, 0]
    - [5, 12]
    - [1, 1]
    - [5, 10]
    theta: 0.4
  answer: |
    z1 = x1
    d(x2,z1) = 13
    d(x3,z1) = 2
    d(x4,z1) = 11.18
    z2 = x2, threshold 5.2
    Both leftover points are within 2 of a centre, so no third centre.
    Answer: {x1,x3}, {x2,x4}
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: distance from x1 to x3 is 2 instead of sqrt 2;
      result unaffected}
