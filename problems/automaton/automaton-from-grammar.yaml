algorithm: automaton
title:
  en: From a grammar to its automaton
  zh: 由正则文法求自动机
statement:
  en: Build a finite automaton for this grammar, and test the strings.
  zh: 构造与该文法等价的有限态自动机，并识别各字符串。
grammar:
  S: [aA]
  A: [aA, bA, b]
strings: [abab, aba, bb]
answer:
  productions: [S->aA, A->aA, A->bA, A->b]
  accepted: [true, false, false]
