# Model-written and model-labelled. `missed` marks an answer that the marker does not yet match in full.
- id: b-naive-bayes-01
  problem:
    features: [色, 形]
    samples:
    - [红, 圆]
    - [红, 长]
    - [绿, 圆]
    - [绿, 长]
    - [绿, 圆]
    labels: [甜, 甜, 甜, 酸, 酸]
    smoothing: 1
    points:
    - [红, 圆]
  answer: |
    拉普拉斯平滑，λ=1。
    P(甜)=4/7，P(酸)=3/7
    P(红|甜)=3/5，P(圆|甜)=3/5
    P(红|酸)=1/4，P(圆|酸)=2/4
    甜：4/7×3/5×3/5=36/175≈0.206
    酸：3/7×1/4×1/2=3/56≈0.054
    前者大，判为“甜”。
  truth: {correct: true}
- id: b-naive-bayes-02
  problem:
    features: [link, sender]
    samples:
    - [has, known]
    - [none, known]
    - [has, new]
    - [none, new]
    - [has, known]
    - [has, new]
    - [none, known]
    labels: [ham, ham, ham, ham, ham, spam, spam]
    points:
    - [has, new]
  answer: |
    5 ham, 2 spam.
    P(has|ham) = 3/5, P(new|ham) = 2/5
    P(has|spam) = 1/2, P(new|spam) = 1/2
    score(ham) = 3/5 * 2/5 = 0.24
    score(spam) = 1/2 * 1/2 = 0.25
    Close, but it's spam.
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: 'leaves out the priors, which flips the decision'}
  missed: true
- id: b-naive-bayes-03
  problem:
    classes:
      w1:
      - [0, 1]
      - [2, 3]
      w2:
      - [3, 0]
      - [5, 2]
    model: gaussian
    points:
    - [2, 2]
  answer: |
    Class 1: means (1, 2), variances (1, 1). Class 2: means (4, 1), variances (1, 1). Priors 0.5 each.
    $p(x_1=2|\omega_1)=0.242,\ p(x_2=2|\omega_1)=0.399$
    $p(x_1=2|\omega_2)=0.054,\ p(x_2=2|\omega_2)=0.242$
    $P(\omega_1)p(x|\omega_1)=0.5\times0.242\times0.399=0.0483$
    $P(\omega_2)p(x|\omega_2)=0.5\times0.054\times0.242=0.0065$
    Choose $\omega_1$.
  truth: {correct: true}
- id: b-naive-bayes-04
  problem:
    features: [A, B]
    samples:
    - [a, S]
    - [a, M]
    - [b, M]
    - [a, M]
    - [b, S]
    - [a, S]
    - [b, M]
    labels: [1, 1, 1, 1, -1, -1, -1]
    points:
    - [a, M]
  answer: |
    P(Y=1)=4/7，P(Y=-1)=3/7
    P(A=a|Y=1)=3/4
    P(B=M|Y=1)=2/4
    P(A=a|Y=-1)=1/3，P(B=M|Y=-1)=1/3
    Y=1：4/7·3/4·2/4=3/14
    Y=-1：3/7·1/3·1/3=1/21
    所以 y=1。
  truth: {correct: false, first_error_line: 3, errors: 1, mistake: miscounts one conditional frequency; the decision
      is unchanged}
- id: d-naive-bayes-01
  problem:
    features: [sky, wind]
    classes:
      play:
      - [sun, weak]
      - [sun, strong]
      - [rain, weak]
      - [sun, weak]
      stay:
      - [rain, strong]
      - [sun, strong]
      - [rain, weak]
    points:
    - [rain, weak]
  answer: |
    Priors: P(play) = 4/7, P(stay) = 3/7
    P(rain|play) = 1/4, P(weak|play) = 3/4
    P(rain|stay) = 2/3, P(weak|stay) = 1/3
    play: 4/7 * 1/4 * 3/4 = 3/28 = 0.107
    stay: 3/7 * 2/3 * 1/3 = 2/21 = 0.095
    Close, but the answer is play.
  truth: {correct: true}
- id: d-naive-bayes-02
  problem:
    features: [颜色, 大小]
    classes:
      好:
      - [红, 大]
      - [红, 小]
      - [青, 大]
      坏:
      - [青, 小]
      - [青, 小]
    smoothing: 1
    points:
    - [红, 小]
  answer: |
    拉普拉斯平滑，λ=1
    P(好)=4/7，P(坏)=3/7
    P(红|好)=3/5，P(小|好)=2/5
    P(红|坏)=(0+1)/(2+1)=1/3，P(小|坏)=3/4
    好：4/7×3/5×2/5=24/175≈0.137
    坏：3/7×1/3×3/4=3/28≈0.107
    前者大，判为“好”。
  truth: {correct: false, first_error_line: 4, errors: 1, mistake: adds 1 rather than the number of values to one
      denominator}
- id: d-naive-bayes-03
  problem:
    model: gaussian
    classes:
      w1:
      - [0, 1]
      - [2, 3]
      w2:
      - [3, 0]
      - [5, 4]
    points:
    - [2, 2]
  answer: |
    第一类：均值 $(1,2)$，方差 $(1,1)$；第二类：均值 $(4,2)$，方差 $(1,4)$
    先验各为 $1/2$
    $P(\omega_1)p(x|\omega_1)=0.5\times0.2420\times0.3989=0.0483$
    $P(\omega_2)p(x|\omega_2)=0.5\times0.0540\times0.1995=0.0054$
    故 $x\in\omega_1$
  truth: {correct: true}
- id: d-naive-bayes-04
  problem:
    features: [link, caps]
    classes:
      spam:
      - [1, 1]
      - [1, 0]
      - [1, 1]
      - [0, 1]
      ham:
      - [0, 0]
      - [1, 0]
      - [0, 1]
      - [0, 0]
    priors: [0.05, 0.95]
    points:
    - [1, 1]
  answer: |
    P(spam) = 4/8 = 0.5, P(ham) = 0.5
    P(link=1|spam) = 0.75, P(caps=1|spam) = 0.75
    P(link=1|ham) = 0.25, P(caps=1|ham) = 0.25
    score(spam) = 0.5 × 0.75 × 0.75 = 0.281
    score(ham) = 0.5 × 0.25 × 0.25 = 0.031
    → classify as spam
  truth: {correct: false, first_error_line: 1, errors: 1, mistake: uses class sizes instead of the given priors}
- id: f-naive-bayes-01
  problem:
    features: [sky, wind]
    classes:
      w1:
      - [sun, low]
      - [sun, high]
      - [rain, low]
      w2:
      - [rain, high]
      - [sun, high]
    points:
    - [sun, high]
  answer: |
    Three of the five days are class 1, so priors 3/5 and 2/5.
    In class 1, sun turns up 2 times out of 3 and high wind just 1 out of 3.
    In class 2 sun is 1/2 and high is a certainty.
    Multiplying through, class 1 scores 3/5 * 2/3 * 1/3 = 2/15 and class 2 scores 2/5 * 1/2 * 1 = 1/5.
    1/5 is more, so class 2 it is.
  truth: {correct: true}
- id: f-naive-bayes-02
  problem:
    features: [A, B]
    classes:
      w1:
      - [1, 0]
      - [1, 1]
      - [1, 0]
      w2:
      - [0, 1]
      - [0, 0]
      - [1, 1]
    smoothing: 1
    points:
    - [0, 0]
  answer: |
    有零频率，得做拉普拉斯平滑。先验平滑完还是各 1/2。
    P(A=0|ω1)=(0+1)/(3+1)=1/4，P(B=0|ω1)=(2+1)/(3+1)=3/4
    P(A=0|ω2)=3/4，P(B=0|ω2)=2/4
    乘起来，第一类 3/32，第二类 3/16
    第二类大，选 ω2。
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: 'Adds 1 to each denominator instead of the number
      of values, 2 (throughout).'}
- id: f-naive-bayes-03
  problem:
    features: [颜色, 大小]
    classes:
      w1:
      - [红, 大]
      - [红, 小]
      - [红, 大]
      - [绿, 大]
      w2:
      - [绿, 小]
      - [红, 小]
      - [绿, 大]
      - [绿, 小]
    priors: [0.2, 0.8]
    points:
    - [红, 大]
  answer: |
    先验题目给了，不用自己数。
    第一类里红的占 3/4，大的也占 3/4；第二类里这两项都只有 1/4。
    ω1：0.2×0.75×0.75＝0.1125
    ω2：0.8×0.25×0.25＝0.05
    先验虽然吃亏，还是第一类胜出。
  truth: {correct: true}
- id: f-naive-bayes-04
  problem:
    features: [A, B]
    classes:
      w1:
      - [1, 1]
      - [1, 0]
      - [0, 1]
      - [1, 1]
      w2:
      - [0, 1]
      - [1, 0]
    points:
    - [1, 0]
  answer: |
    Priors from the counts: P(w1) = 2/3, P(w2) = 1/3
    P(A=1|w1) = 2/4, and P(B=0|w1) = 1/4
    for w2 both are a half
    score for w1 = 2/3 x 1/2 x 1/4 = 1/12
    score for w2 = 1/3 x 1/2 x 1/2 = 1/6
    so the naive Bayes guess is w2
  truth: {correct: false, first_error_line: 2, errors: 2, mistake: 'P(A=1|w1) is 3/4. Separately: 1/3 x 1/2 x 1/2
      is 1/12, not 1/6.'}
- id: h-naive-bayes-01
  problem:
    features: [size, colour]
    classes:
      w1:
      - [big, red]
      - [big, green]
      - [small, red]
      w2:
      - [small, green]
      - [small, red]
    points:
    - [small, red]
  answer: |
    P(w1) = 3/5, P(w2) = 2/5
    P(small|w1) = 1/3, P(red|w1) = 2/3
    P(small|w2) = 1, P(red|w2) = 1/2
    w1: 3/5 * 1/3 * 2/3 = 2/15 ≈ 0.133
    w2: 2/5 * 1 * 1/2 = 0.2
    The second is bigger, predict w2.
  truth: {correct: true}
- id: h-naive-bayes-02
  problem:
    features: [size, colour]
    classes:
      w1:
      - [big, red]
      - [big, green]
      - [small, red]
      w2:
      - [small, green]
      - [small, red]
    smoothing: 1
    points:
    - [big, green]
  answer: |
    拉普拉斯平滑：P(ω1)=4/7，P(ω2)=3/7
    P(big|ω1)=(2+1)/(3+1)=3/4，P(green|ω1)=(1+1)/(3+1)=1/2
    P(big|ω2)=1/3，P(green|ω2)=2/3
    ω1：4/7×3/4×1/2=3/14
    ω2：3/7×1/3×2/3=2/21
    判为ω1
  truth: {correct: false, first_error_line: 2, errors: 1, mistake: adds 1 to the denominator instead of the number
      of values}
- id: h-naive-bayes-03
  problem:
    features: [A, B]
    classes:
      w1:
      - [y, p]
      - [y, q]
      - [n, p]
      - [y, p]
      w2:
      - [n, q]
      - [y, q]
      - [n, p]
      - [n, q]
    priors: [0.2, 0.8]
    points:
    - [y, p]
  answer: |
    Given priors 0.2 and 0.8.
    P(A=y|ω1) = 2/4, P(B=p|ω1) = 3/4
    P(A=y|ω2) = 1/4, P(B=p|ω2) = 1/4
    score1 = 0.2 × 0.5 × 0.75 = 0.075
    score2 = 0.8 × 0.25 × 0.25 = 0.5
    Decide ω2.
  truth: {correct: false, first_error_line: 2, errors: 2, mistake: 'miscounts A=y in class 1; then a decimal slip,
      0.5 for 0.05'}
