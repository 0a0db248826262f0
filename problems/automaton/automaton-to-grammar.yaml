algorithm: automaton
origin: notes
title:
  en: From an automaton to its grammar
  zh: 由自动机求正则文法
statement:
  en: Find a regular grammar for the language of this automaton. Trace the string through both.
  zh: 求与该自动机等价的正则文法，并分别用自动机和文法分析所给的字符串。
transitions:
  q0: {0: q2, 1: q1}
  q1: {0: q2, 1: q0}
  q2: {0: q2, 1: q1}
start: q0
accepting: [q2]
names: {q0: S, q1: x1, q2: x2}
strings: ['1110']
answer:
  productions: [S->0x2, S->0, S->1x1, x1->0x2, x1->0, x1->1S, x2->0x2, x2->0, x2->1x1]
  accepted: [true]
