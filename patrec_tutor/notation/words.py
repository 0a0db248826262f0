"""Numbers and operations that are spelled out: 负三分之一, 二倍根号三, `two thirds`, `x1 squared`."""

import re

from patrec_tutor.notation.patterns import Rule

_HAN_DIGITS = {digit: value for value, digit in enumerate("零一二三四五六七八九")} | {"〇": 0, "两": 2}
_HAN_PLACES = {"十": 10, "百": 100, "千": 1000}
HAN_FIGURES = "".join(_HAN_DIGITS) + "十"
_FIGURE = f"[{''.join(_HAN_DIGITS)}]"
_NUMERAL = f"[{HAN_FIGURES}百千]"
HAN_NUMBER = rf"(?<!{_NUMERAL})(?![百千]){_NUMERAL}{{1,8}}(?:点{_FIGURE}{{1,12}})?(?!{_NUMERAL})"
HAN_TRIGGERS = " ".join(HAN_FIGURES)

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_PARTS = "half third quarter fifth sixth seventh eighth ninth tenth"
_VALUES = {word: value for value, word in enumerate(_UNITS.split())}
_VALUES |= {word: 10 * value for value, word in enumerate(_TENS.split(), 2)}
_DENOMINATORS = {word: value for value, word in enumerate(_PARTS.split(), 2)} | {"halve": 2, "fourth": 4}
_DIGIT = "|".join(_UNITS.split()[:10])
_SMALL = rf"(?:(?:{_TENS.replace(' ', '|')})(?:[- ](?:{_DIGIT}))?|{_UNITS.replace(' ', '|')})\b"
ENGLISH_NUMBER = rf"\b{_SMALL}(?: hundred\b(?:(?: and)? {_SMALL})?)?(?: point(?: (?:{_DIGIT})\b){{1,12}})?"
ENGLISH_FRACTION = rf"\b(a|\d{{1,3}}|{_SMALL})[- ]({'|'.join(_DENOMINATORS)})s?\b"
ENGLISH_TRIGGERS = " ".join(f"{word} {word.title()}" for word in [*_VALUES, *_DENOMINATORS])


def han_digits(match: re.Match[str]) -> str:
    """十二 as 12 and 零点五 as 0.5. What is no one number, such as 三四 or 一百二, stays."""
    whole, point, decimals = match[0].partition("点")
    if re.search(f"(?![零〇]){_FIGURE}{{2}}|[百千]{_FIGURE}$|[十百千]{{2}}", whole):
        return match[0]
    terms = re.findall(f"(?=.)({_FIGURE}?)([十百千]?)", whole.replace("零十", "十"))
    total = sum(_HAN_DIGITS.get(digit, 1) * _HAN_PLACES.get(place, 1) for digit, place in terms)
    return f"{total}{point and '.'}{''.join(str(_HAN_DIGITS[digit]) for digit in decimals)}"


def english_digits(words: str) -> str:
    whole, point, decimals = words.lower().partition(" point ")
    total = 0
    for word in re.findall("[a-z]+", whole):
        total = total * 100 if word == "hundred" else total + _VALUES.get(word, 0)
    return f"{total}{point and '.'}{''.join(str(_VALUES[word]) for word in decimals.split())}"


def english_fraction(match: re.Match[str]) -> str:
    top = match[1] if match[1].isdecimal() else "1" if match[1] in "aA" else english_digits(match[1])
    return f"({top}/{_DENOMINATORS[match[2].lower()]})"


_NUMBER = r"\d{1,9}(?:\.\d{1,12})?"
_TERM = rf"(?:(?:{_NUMBER})?(?:√{_NUMBER}|√?\([^()\n]{{1,40}}\)|π)|{_NUMBER})"
_AFTER = r"(?<=[\d)\]])"
_BEFORE = r"(?=-?[\d(√\[])"

CERTAIN: list[Rule] = [
    ("分之 根号 次方 次幂", rf"{HAN_NUMBER}(?=分之|倍?的?根号|次[方幂]|又.{{1,4}}分之)", han_digits),
    ("分之 根号 负", rf"(?:(?<=分之)|(?<=根号)|(?<=根号下)|(?<=负)){HAN_NUMBER}(?![类样侧半方])", han_digits),
    ("零点", rf"(?=零点{_FIGURE}){HAN_NUMBER}(?![个定般共])", han_digits),
    ("转置", r"(?<=[)\]]) ?的?转置", "^T"),
    ("根号下", r"根号下(\d{1,9})分之(\d{1,9})", r"√(\2/\1)"),
    ("次根号", r"[3三]次根号下?", "∛"),
    ("根号", r"(?:(?<=\d)倍的?)?根号下?", "√"),
    ("root", r"(?i)\b(?:the )?cube root (?:of )?(?=[\d(])", "∛"),
    ("root", r"(?i)\b(?:the )?square root (?:of )?(?=[\d(])", "√"),
    ("∛", rf"∛ ?({_NUMBER}|\([^()\n]{{1,40}}\))", r"(\1^(1/3))"),
    ("∜", rf"∜ ?({_NUMBER}|\([^()\n]{{1,40}}\))", r"(\1^(1/4))"),
    ("百分之", rf"百分之({_NUMBER})", r"\1%"),
    ("千分之", rf"千分之({_NUMBER})", r"(\1/1000)"),
    ("cent", r"(?<=\d) ?per ?cent\b", "%"),
    ("分之", r"(?<![\d.])(\d{1,9})又(\d{1,9})分之(\d{1,9})", r"(\1+\3/\2)"),
    ("分之", rf"(?<![\d.√])({_NUMBER})分之(负?)({_TERM})", r"\2(\3/\1)"),
    ("分之", rf"(?<![\d.])({_TERM})分之(负?)({_TERM})", r"\2(\3/(\1))"),
    ("次方 次幂", rf"(?<=[\d)\]eπx])的(负?-?{_TERM})次[方幂]", r"^(\1)"),
    ("正负", r"正负(?=[\d√(])(?!\d[个类])", "±"),
    ("负", r"(?<![正胜为是得于])负的?(?=[\d√]|\([\d√])|(?<=[为是得于])负的?(?=[\d√]|\(\d+/)", "-"),
    ("的平方", r"(?<=[\d)])的平方(?![根和距误])", "^2"),
    ("的立方", r"(?<=[\d)])的立方(?!根)", "^3"),
    ("乘", rf"{_AFTER} ?乘[以上]? ?{_BEFORE}", "×"),
    ("除以", rf"{_AFTER} ?除以 ?{_BEFORE}", "/"),
    ("等于", r"(?<=[\w)\]]) ?(?<![不大小于或])(?:约等于|等于) ?(?=[-\d(√\[])", "="),
]
"""Safe in any text: these words are mathematics wherever they stand."""
