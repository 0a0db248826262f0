# Model-written and model-labelled. `missed` marks an answer that the marker does not yet match in full.
- id: a-bayes-01
  problem:
    priors: [0.95, 0.05]
    likelihoods: [0.1, 0.6]
  answer: |
    由贝叶斯公式
    P(ω1|x)=0.1×0.95/(0.1×0.95+0.6×0.05)
          =0.095/0.125=0.76
    P(ω2|x)=1-0.76=0.24
    0.76>0.24，按最小错误率准则判x∈ω1（正常）。
  truth: {correct: true}
- id: a-bayes-02
  problem:
    priors: [0.8, 0.2]
    likelihoods: [0.25, 0.5]
    loss:
    - [0, 5]
    - [1, 0]
    loss_rows: decision
  answer: |
    Evidence: p(x) = 0.2 + 0.1 = 0.3
    Posteriors: P(w1|x) = 2/3, P(w2|x) = 1/3
    R(a1|x) = 0*(2/3) + 1*(1/3) = 1/3
    R(a2|x) = 5*(2/3) + 0*(1/3) = 10/3
    Action 1 is cheaper, so decide w1.
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: uses the loss matrix transposed}
- id: a-bayes-03
  problem:
    priors: [0.5, 0.3, 0.2]
    likelihoods: [0.2, 0.4, 0.4]
    reject: 0.3
  answer: |
    class   prior  likelihood  joint  posterior  risk
    1       0.5    0.2         0.10   0.333      0.667
    2       0.3    0.4         0.12   0.400      0.600
    3       0.2    0.4         0.08   0.267      0.733
    Even the best class has risk 0.6, and rejecting costs only 0.3.
    Decision: reject.
  truth: {correct: true}
- id: a-bayes-04
  problem:
    priors: [1/2, 1/2]
    densities:
    - - [0, 1, 2-2*x]
    - - [0, 1, 2*x]
  answer: |
    先验相等，令 $2-2x=2x$，得分界点 $x_0=\frac12$。
    $x<\frac12$ 判 $\omega_1$，否则判 $\omega_2$。
    $$P(e)=\int_0^{1/2}2x\,dx+\int_{1/2}^1(2-2x)\,dx=\frac14+\frac14$$
    $$=\frac12$$
    所以错误率为 0.5。
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: leaves the priors out of the error integral}
- id: a-bayes-05
  problem:
    priors: [0.6, 0.4]
    densities:
    - - [0, 2, 1/2]
    - - [0, 2, x/2]
    point: 1.8
  answer: |
    Set 0.6·(1/2) = 0.4·(x/2), so the threshold is x* = 1.5.
    Below it choose ω₁, above it ω₂.
    P(error) = ∫₀^1.5 0.2x dx + ∫_1.5^2 0.3 dx = 0.225 + 0.15 = 0.375
    At x = 1.8: 0.3 against 0.36, P(ω₂|x) ≈ 0.545.
    So this point goes to ω₂.
  truth: {correct: true}
- id: a-bayes-06
  problem:
    priors: [0.7, 0.3]
    likelihoods: [0.2, 0.5]
    loss:
    - [0, 2]
    - [4, 0]
    loss_rows: truth
  answer: |
    p(x|ω1)P(ω1)＝0.2×0.7＝0.14
    p(x|ω2)P(ω2)＝0.5×0.3＝0.21
    后验：P(ω1|x)＝0.4，P(ω2|x)＝0.6
    条件风险：R(α1|x)＝4×0.6＝2.4，R(α2|x)＝2×0.4＝0.8
    因为R(α1|x)＞R(α2|x)，所以判为ω1。
  truth: {correct: false, first_error_line: 2, errors: 2, mistake: multiplication slip in a joint probability; then
      picks the larger risk}
- id: a-bayes-07
  problem:
    priors: [0.25, 0.75]
    likelihoods: [0.6, 0.3]
  answer: |
    I'll do it as a likelihood ratio test.
    l(x) = p(x|w1)/p(x|w2) = 0.6/0.3 = 2
    threshold θ = 0.25/0.75 = 1/3
    l(x) > θ
    so x is assigned to class 1.
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: inverts the prior ratio in the likelihood-ratio
      threshold}
- id: c-bayes-01
  problem:
    priors: [0.95, 0.05]
    likelihoods: [0.1, 0.7]
    loss:
    - [0, 1]
    - [8, 0]
    loss_rows: truth
  answer: |
    解：由全概率公式 p(x)=0.95×0.1+0.05×0.7=0.13
    后验：P(ω₁|x)=0.095/0.13≈0.731，P(ω₂|x)≈0.269
    条件风险
    R(α₁|x)=8×0.269
    　　　 =2.152
    R(α₂|x)=1×0.731=0.731
    采取风险小的行动α₂，即 x∈ω₂。
  truth: {correct: true}
- id: c-bayes-02
  problem:
    priors: [0.6, 0.4]
    likelihoods: [0.3, 0.5]
    reject: 0.25
  answer: |
    class   prior   lik   joint   posterior
    w1      0.6     0.3   0.18    0.474
    w2      0.4     0.5   0.20    0.526

    Risk of saying w1 is 0.526, risk of saying w2 is 0.474, and rejecting costs 0.25.
    The smallest risk is 0.474, so I decide w2.
  truth: {correct: false, first_error_line: 6, errors: 1, mistake: 'ignores the reject option, whose loss is below
      both risks'}
- id: c-bayes-03
  problem:
    priors: [1/2, 1/2]
    densities:
    - - [0, 2, 1 - x1/2]
    - - [1, 3, (x1 - 1)/2]
  answer: |
    Equal priors, so just cross the densities on the overlap [1,2]:
    $1-\frac{x}{2}=\frac{x-1}{2}\Rightarrow x_0=\frac32$
    Decide $\omega_1$ to the left of it and $\omega_2$ to the right.
    $P(e)=\frac12\int_{1.5}^{2}(1-\frac x2)dx+\frac12\int_1^{1.5}\frac{x-1}{2}dx$
    $=\frac1{32}+\frac1{32}=\frac1{16}$
  truth: {correct: true}
- id: c-bayes-04
  problem:
    priors: [1/2, 1/2]
    densities:
    - - [0, 1, 2 - 2*x1]
    - - [0, 1, 2*x1]
  answer: |
    两类先验相等，令 2-2x=2x，得分界点 x=0.5
    x<0.5 判ω1，x>0.5 判ω2
    第一类错分的概率 P1(e)=0.25
    第二类错分的概率 P2(e)=0.25
    总错误率 P(e)=0.25+0.25=0.5
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: adds the two conditional error rates without
      weighting by the priors; the error is 1/4}
- id: c-bayes-05
  problem:
    priors: [0.2, 0.5, 0.3]
    likelihoods: [0.6, 0.2, 0.1]
  answer: |
    三个分子分别是 0.12、0.10、0.03
    p(x)＝0.12＋0.10＋0.03＝0.35
    P(ω1|x)＝0.343
    P(ω2|x)＝0.286
    P(ω3|x)＝0.086
    第一个最大，故判为ω1类。
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: 'the evidence is 0.25, not 0.35; the decision
      is still right'}
- id: c-bayes-06
  problem:
    priors: [0.75, 0.25]
    likelihoods: [0.2, 0.5]
  answer: |
    I'll do it as a likelihood ratio test.
    l(x) = p(x|w1)/p(x|w2) = 0.2/0.5 = 0.4
    theta = P(w2)/P(w1) = 1/3
    0.4 > 0.333,
    hence x is assigned to class 1.
  truth: {correct: true}
- id: c-bayes-07
  problem:
    priors: [0.4, 0.6]
    likelihoods: [0.5, 0.25]
    loss:
    - [0, 5]
    - [2, 0]
    loss_rows: decision
  answer: |
    p(x) = 0.2 + 0.15 = 0.35
    P(w1|x) = 4/7; P(w2|x) = 3/7
    R(a1|x) = 0*4/7 + 2*3/7 = 6/7
    R(a2|x) = 5*4/7 + 0*3/7 = 20/7
    a1 is cheaper -> class w1
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: the loss rows are decisions but are read as true
      classes}
- id: c-bayes-08
  problem:
    priors: [0.8, 0.2]
    likelihoods: [0.25, 0.5]
    loss:
    - [0, 3]
    - [4, 0]
    loss_rows: truth
  answer: |
    $P(\omega_1|x)=\dfrac{0.2}{0.2+0.1}=\dfrac23$，$P(\omega_2|x)=\dfrac13$
    再算两种决策的风险：
    $R(\alpha_1|x)=4\times\frac13=\frac34$
    $R(\alpha_2|x)=3\times\frac23=2$
    因为 $R(\alpha_2|x)>R(\alpha_1|x)$，所以 $x\in\omega_2$
  truth: {correct: false, first_error_line: 3, errors: 2, mistake: '4 times 1/3 is 4/3, not 3/4; then picks the
      larger risk'}
- id: c-bayes-09
  problem:
    priors: [0.3, 0.7]
    likelihoods: [0.8, 0.1]
  answer: |
    后验概率约为 77.4% 和 22.6%，应归入第一类。
  truth: {correct: true}
- id: e-bayes-01
  problem:
    priors: [0.98, 0.02]
    likelihoods: [0.05, 0.9]
  answer: |
    Think of 1000 people. 980 are healthy (class 1) and 49 of them test positive anyway; 20 are ill and 18 of them test positive.
    So P(w1|x) = 49/67, roughly 73%,
    and the chance of actually being ill is just 18/67 = 0.269.

    Surprising, but even after the positive test I'd still say w1.
  truth: {correct: true}
- id: e-bayes-02
  problem:
    priors: [0.6, 0.4]
    likelihoods: [0.5, 0.25]
    loss:
    - [0, 5]
    - [1, 0]
    loss_rows: decision
  answer: |
    先求后验，分母是 0.3+0.1=0.4，于是两类分别为 0.75 和 0.25。
    判成第一类的风险 R(α1|x)=5×0.25=1.25
    判成第二类的风险 R(α2|x)=1×0.75=0.75

    比一下，1.25 更大，所以 x 归 ω1。
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: Chooses the action with the larger risk.}
- id: e-bayes-03
  problem:
    priors: [0.5, 0.5]
    likelihoods: [0.3, 0.2]
    reject: 0.25
  answer: |
    先验一样，后验就是似然归一化：P(ω1|x)=0.6，P(ω2|x)=0.4。
    硬判第一类风险是0.4，硬判第二类是0.6，
    可拒识只要付0.25，比哪个都划算。
    所以这个样本拒判。
  truth: {correct: true}
- id: e-bayes-04
  problem:
    priors: [0.2, 0.5, 0.3]
    likelihoods: [0.6, 0.2, 0.1]
  answer: |
    Multiplying each prior by its likelihood I get 0.12, 0.10 and 0.03.
    Add them up for the denominator, p(x) = 0.35.
    Dividing through, the posteriors are 0.343, 0.286, 0.086.
    First one's biggest (not by much), so class 1 it is.
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: 'The evidence is 0.25, not 0.35; the decision
      is unaffected.'}
- id: e-bayes-05
  problem:
    priors: [0.8, 0.2]
    likelihoods: [0.25, 0.5]
    loss:
    - [0, 1]
    - [4, 0]
    loss_rows: truth
  answer: |
    联合概率：第一类 0.25×0.8＝0.2，
    第二类 0.5×0.2＝0.01
    归一化以后 P(ω1|x)≈0.952，P(ω2|x)≈0.048
    下面考虑损失。R1＝4×0.048＝0.192
    R2＝4×0.952＝3.808
    显然选风险小的，判为ω1
  truth: {correct: false, first_error_line: 2, errors: 2, mistake: '0.5 x 0.2 is 0.1, not 0.01. Separately the loss
      of deciding class 2 is taken as 4 instead of 1.'}
- id: e-bayes-06
  problem:
    priors: [0.5, 0.5]
    densities:
    - - [0, 1, 2 - 2*x]
    - - [0, 1, 2*x]
    point: 0.7
  answer: |
    Equal priors, so the cut is wherever the two ramps cross: $2-2x=2x$, i.e. $x=1/2$.
    Left of it choose $\omega_1$, right of it $\omega_2$.
    Each wrong-side tail is a little triangle of area $1/4$, hence
    $$P(e)=\tfrac12\cdot\tfrac14+\tfrac12\cdot\tfrac14=\tfrac14$$
    The point 0.7 is to the right, so it gets $\omega_2$.
  truth: {correct: true}
- id: e-bayes-07
  problem:
    priors: [0.25, 0.75]
    likelihoods: [0.6, 0.3]
  answer: |
    I prefer the likelihood ratio form, saves working out p(x).
    l(x) = 0.6/0.3 = 2
    and the thing to beat is theta = 0.25/0.75 = 1/3.
    2 is comfortably over that,
    so x belongs to w1.
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: 'The likelihood-ratio threshold is inverted:
      P2/P1 = 3, so class 2.'}
- id: g-bayes-01
  problem:
    priors: [0.8, 0.2]
    likelihoods: [0.1, 0.6]
  answer: |
    p(x)=0.8×0.1+0.2×0.6=0.2
    P(ω1|x)=0.08/0.2=0.4
    P(ω2|x)=0.12/0.2=0.6
    后者更大，
    所以x∈ω2
  truth: {correct: true}
- id: g-bayes-02
  problem:
    priors: [0.6, 0.4]
    likelihoods: [0.5, 0.25]
    loss:
    - [0, 1]
    - [5, 0]
    loss_rows: truth
  answer: |
    Joint terms are 0.3 and 0.1, giving posteriors 0.75 and 0.25.
    R(a1|x) = 5*0.25
            = 1.25
    R(a2|x) = 1*0.75 = 0.75
    The second action is cheaper, so decide class 2.
  truth: {correct: true}
- id: g-bayes-03
  problem:
    priors: [0.5, 0.5]
    likelihoods: [0.8, 0.2]
    loss:
    - [0, 6]
    - [1, 0]
    loss_rows: decision
  answer: |
    $P(\omega_1|x)=0.8$，$P(\omega_2|x)=0.2$
    条件风险：
    $R(\alpha_1|x)=1\times0.2=0.2$
    $R(\alpha_2|x)=6\times0.8=4.8$
    取风险小者，判为$\omega_1$
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: loss matrix transposed}
- id: g-bayes-04
  problem:
    priors: [0.5, 0.3, 0.2]
    likelihoods: [0.2, 0.4, 0.4]
  answer: |
    p(x|w1)P(w1) = 0.10
    p(x|w2)P(w2) = 0.12
    p(x|w3)P(w3) = 0.4*0.2 = 0.8
    p(x) = 1.02
    posteriors: 0.098, 0.118, 0.784
    Choose w3.
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: product slip}
- id: g-bayes-05
  problem:
    priors: [0.5, 0.5]
    densities:
    - - [0, 1, 2-2*x]
    - - [0, 1, 2*x]
  answer: |
    先验相等，令 2-2x=2x
    得分界点 x=0.5
    x<0.5判ω1，否则判ω2
    P(e)=0.5×0.25+0.5×0.25
    =0.25
  truth: {correct: true}
- id: g-bayes-06
  problem:
    priors: [0.4, 0.6]
    likelihoods: [0.3, 0.3]
    reject: 0.25
  answer: |
    P(w1|x) = 0.12/0.3 = 0.4
    P(w2|x) = 0.18/0.3 = 0.6
    R1 = 0.6, R2 = 0.4
    Rejecting costs 0.25.
    R2 < R1, so I assign x to class 2.
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: decides a class although rejection is cheaper}
- id: i-bayes-01
  problem:
    priors: [0.8, 0.2]
    likelihoods: [0.1, 0.6]
  answer: |
    由全概率公式 p(x)=0.8×0.1+0.2×0.6=0.2
    P(ω1|x)=0.08/0.2=0.4
    P(ω2|x)
    =0.12/0.2=0.6
    后者大，判 x∈ω2
  truth: {correct: true}
- id: i-bayes-02
  problem:
    priors: [0.7, 0.3]
    likelihoods: [0.3, 0.3]
    loss:
    - [0, 1]
    - [5, 0]
    loss_rows: truth
  answer: |
    The likelihoods are equal so the posteriors are the priors.
    P(w1|x) = 0.7, P(w2|x) = 0.3
    R(a1|x) = 0*0.7 + 1*0.3 = 0.3
    R(a2|x) = 5*0.7 + 0*0.3 = 3.5
    Smaller risk: decide w1.
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: loss matrix transposed}
- id: i-bayes-03
  problem:
    priors: [0.5, 0.3, 0.2]
    likelihoods: [0.2, 0.4, 0.4]
    reject: 0.3
  answer: |
    joint: 0.10, 0.12, 0.08; evidence = 0.30
    posteriors = 0.333, 0.400, 0.267
    risks = 0.667, 0.600, 0.733
    Rejecting only costs 0.3, less than any of these.
    Decision: reject
  truth: {correct: true}
- id: i-bayes-04
  problem:
    priors: [0.9, 0.1]
    likelihoods: [0.2, 0.6]
  answer: |
    用最小错误率准则。
    P(ω₁|x)＝0.2/(0.2+0.6)＝0.25
    P(ω₂|x)＝0.75
    P(ω₂|x)＞P(ω₁|x)
    故属于第二类。
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: leaves out the priors}
- id: i-bayes-05
  problem:
    priors: [0.5, 0.5]
    densities:
    - - [0, 1, 2-2*x]
    - - [0, 1, 2*x]
  answer: |
    Equal priors, so set $2-2x=2x$.
    Threshold $x=1/2$; choose $\omega_1$ below it.
    $P(e)=\int_{1/2}^1(2-2x)dx+\int_0^{1/2}2x\,dx$
    $=1/4+1/4$
    $=1/2$
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: error integrals are not weighted by the priors}
  missed: true
- id: i-bayes-06
  problem:
    priors: [0.6, 0.4]
    likelihoods: [0.5, 0.25]
    loss:
    - [0, 4]
    - [1, 0]
    loss_rows: decision
  answer: |
    p(x)=0.3+0.1=0.4
    后验：P(w1|x)=0.75，P(w2|x)=0.25
    R(α1|x)=4×0.25=1
    R(α2|x)=1×0.75=0.75
    因为 R(α1|x)>R(α2|x)，所以判为 w1
  truth: {correct: false, first_error_line: 5, errors: 1, mistake: picks the larger risk}
