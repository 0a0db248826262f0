# Model-written and model-labelled. `missed` marks an answer that the marker does not yet match in full.
- id: b-divisive-01
  problem:
    samples: [0, 1, 7, 10]
  answer: |
    E=N1N2/N·(m1−m2)²
    第一次，分别试着移出 x1、x2、x3、x4：E=27，16.33，8.33，40.33
    x4 最大，G2={x4}
    第二次，再移 x1：E=1；x2：E=4；x3：E=64
    64>40.33，G2={x3,x4}
    第三次，移 x1：E=16.33；移 x2：E=27，都比 64 小，停止。
    G1={x1,x2}，G2={x3,x4}
  truth: {correct: true}
- id: b-divisive-02
  problem:
    samples: [1, 2, 8, 11]
  answer: |
    Try splitting off each sample, factor is 3/4.
    x1: E = 27
    x2: E = 16.33
    x3: E = 8.33
    x4: E = 40.33
    x4 gives the biggest E so it moves.
    Final split: {x1, x2, x3} and {x4}
  truth: {correct: false, first_error_line: 7, errors: 1, mistake: stops after the first move although E would rise}
- id: b-divisive-03
  problem:
    samples:
    - [0, 0]
    - [0, 2]
    - [6, 1]
    clusters: 2
  answer: |
    $E(x_1)=\frac23\cdot 11.25=7.5$, $E(x_2)=7.5$, $E(x_3)=\frac23\cdot36=24$
    Move $x_3$ into the new group.
    Moving $x_1$ or $x_2$ as well only gives $E=7.5<24$,
    so we stop.
    $G_1=\{x_1,x_2\},\ G_2=\{x_3\}$
  truth: {correct: true}
- id: b-divisive-04
  problem:
    samples: [0, 2, 10]
  answer: |
    N=3，系数 N1N2/N=2/3
    移出x1：两类均值 6 和 0，E=2/3×6=4
    移出x2：均值 5 和 2，E=2/3×3=2
    移出x3：均值 1 和 10，E=2/3×9=6
    先移 x3；再移的话 E 只有 2 或 4，不再增大。
    分为 {x1,x2} 与 {x3}
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: does not square the difference of the means;
      the split is still right}
  missed: true
- id: d-divisive-01
  problem:
    samples: [0, 1, 7, 10]
  answer: |
    目标函数 E=(N1N2/N)(m1−m2)²
    第一次：分别把 x1,x2,x3,x4 划出，E 为 27，16.33，8.33，40.33
    x4 最大，G2={x4}，E(1)=40.33
    第二次：再移 x1 得 E=1，移 x2 得 E=4，移 x3 得 E=64
    移入 x3，E(2)=64>40.33
    第三次：移 x1 得 16.33，移 x2 得 27，都比 64 小，停止
    G1={x1,x2}，G2={x3,x4}
  truth: {correct: true}
- id: d-divisive-02
  problem:
    samples:
    - [0, 0]
    - [2, 0]
    - [6, 0]
    - [8, 4]
    clusters: 2
  answer: |
    Try splitting off each sample on its own:
    x1: E = 22.67
    x2: E = 6.67
    x3: E = 6.67
    x4: E = 33.33
    Largest is x4, so it moves to the new group.
    Final split: {x1, x2, x3} and {x4}
  truth: {correct: false, first_error_line: 7, errors: 1, mistake: stops after one move although moving x3 raises
      E to 40}
- id: d-divisive-03
  problem:
    samples: [1, 2, 4, 13, 14]
    clusters: 2
  answer: |
    Moved x5 first, then x4, and after that E only goes down.
    Answer: {x1, x2, x3}, {x4, x5}
  truth: {correct: true}
- id: d-divisive-04
  problem:
    samples: [1, 3, 8, 12]
  answer: |
    $E=\frac{N_1N_2}{N}\|m_1-m_2\|^2$
    第1步 移出 $x_4$ 时最大：$m_1=4,\ m_2=12$，$E=\frac34\times64=48$
    第2步 移出 $x_3$ 时最大：$m_1=2,\ m_2=10$，$E=\frac{2\times2}{4}\times 8^2=56$
    第3步 移出 $x_2$：$E=33.33$，下降了，不再移动
    最终分成 $\{x_1,x_2\}$ 和 $\{x_3,x_4\}$
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: 'E is 64, not 56; the final split is right'}
- id: f-divisive-01
  problem:
    samples: [0, 1, 7, 10]
  answer: |
    Everyone starts in G1 and I try pulling each one out on its own.
    E comes to 27, 16.33, 8.33 and 40.33, so x4 is the one to leave.
    Next try sending a second one after it: x1 gives 1, x2 gives 4, x3 gives 64.
    64 beats 40.33, so x3 moves too.
    A third move would manage 27 at best, which is a drop, so stop there.
    Split: {x1, x2} vs {x3, x4}
  truth: {correct: true}
- id: f-divisive-02
  problem:
    samples: [1, 2, 8, 13]
  answer: |
    用 E=N1N2/N·(m1−m2)² 做目标。
    第一轮分别把每个样本单独拿出去，E 依次是 33.33，21.33，5.33，65.33
    x4 的最大，把它移到 G2。

    这样已经有两类了，答案就是 G1={x1,x2,x3}，G2={x4}。
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: 'Stops after one move, although moving x3 raises
      E to 81.'}
- id: f-divisive-03
  problem:
    samples:
    - [0, 0]
    - [0, 2]
    - [6, 1]
    clusters: 2
  answer: |
    就三个点，挨个试。
    移出x1：剩下的均值(3,1.5)，E=2/3×11.25=7.5
    移出x2：对称的，也是 7.5
    移出x3：剩下的均值(0,1)，E=2/3×36=24，最大，就它了
    再往外移的话 E 只有 7.5，反而变小，停。
    所以 x1、x2 一类，x3 自己一类。
  truth: {correct: true}
- id: f-divisive-04
  problem:
    samples: [0, 3, 9, 10]
  answer: |
    Round one, one sample out at a time:
    move x1: E = 40.33
    move x2: E = 3/4 * (3.33)^2 = 11.11
    move x3: E = 16.33
    move x4: E = 27
    x1 wins and goes over to the new group. Adding x2 to it gives E = 64, better still, so that goes too.
    After that the best on offer is x3, with E = 36, lower than 64, so I stop.
    Answer {x1,x2}, {x3,x4}
  truth: {correct: false, first_error_line: 3, errors: 2, mistake: 'E for x2 is 8.33; the factor 3/4 was not applied.
      Separately: Moving x3 in round three gives 27, not 36.'}
  missed: true
- id: h-divisive-01
  problem:
    samples: [0, 2, 7, 11]
  answer: |
    E = N1N2/N·(m1-m2)²
    第一步，分别试着移出一个样本：
    x1: E=33.33；x2: E=12；x3: E=5.33；x4: E=48
    x4最大，G2={x4}
    第二步：再移x1: E=1；再移x2: E=9；再移x3: E=64
    64>48，G2={x3,x4}
    第三步：移x1: E=12；移x2: E=33.33，均小于64，停止
    结果 G1={x1,x2}，G2={x3,x4}
  truth: {correct: true}
- id: h-divisive-02
  problem:
    samples: [1, 2, 8, 13]
  answer: |
    Try each sample alone in G2, E = (3/4)(m1 - m2)^2
    move x1: E = 33.33
    move x2: E = 21.33
    move x3: E = 5.33
    move x4: E = 65.33, the maximum
    So the split is {x1, x2, x3} and {x4}.
  truth: {correct: false, first_error_line: 6, errors: 1, mistake: 'stops after one move, though moving x3 raises
      E to 81'}
- id: h-divisive-03
  problem:
    samples:
    - [0, 0]
    - [0, 2]
    - [6, 1]
    clusters: 2
  answer: |
    移出x1：m1=(3,1.5)，m2=(0,0)，E=2/3×11.25=7.5
    移出x2：m1=(3,0.5)，m2=(0,2)，E=7.5
    移出x3：m1=(0,1)，m2=(6,1)，E=2/3×36=18
    先移出x3。再移x1或x2，E都是7.5，变小，停止。
    分为{x1,x2}和{x3}
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: 2/3 x 36 is 24; the partition is right}
