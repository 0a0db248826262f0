"""Finite automata and regular grammars: turn each into the other, and run strings through both.

δ(q, a) = p   gives   q → ap,   and also q → a where p is a final state
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, count
from math import cos, pi, sin, tau
from random import Random
from string import ascii_uppercase
from typing import Any

import msgspec

from patrec_tutor.algorithms.common.machine import STUCK, Listener, Machine, Move, as_set, members, plainly
from patrec_tutor.algorithms.declaration import Algorithm
from patrec_tutor.algorithms.figure import Edge, Figure, Layer, Node
from patrec_tutor.algorithms.problem import Problem, need
from patrec_tutor.steps import Kind, Note, Run, Working

LONGEST_STRING, MOST_MOVES = 500, 1000


class Automaton(Problem, kw_only=True):
    transitions: dict[str, dict[str, tuple[str, ...]]] = msgspec.field(default_factory=dict)
    start: str | None = None
    accepting: tuple[str, ...] = ()
    names: dict[str, str] = msgspec.field(default_factory=dict)
    grammar: dict[str, tuple[str, ...]] = msgspec.field(default_factory=dict)
    strings: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        key = "grammar" if self.grammar else "transitions"
        need(
            bool(self.grammar) != bool(self.transitions or self.accepting or self.names),
            key,
            "Give either `transitions` with `start` and `accepting`, or a `grammar`.",
            "请给出 `transitions`、`start` 和 `accepting`，或者给出 `grammar`，二者取其一。",
        )
        need(
            0 < len(self.given) <= MOST_MOVES
            and all(len(string) <= LONGEST_STRING for string in self.strings),
            key if self.given else "transitions",
            f"Give 1 to {MOST_MOVES} moves or productions, and at most {LONGEST_STRING} symbols a string.",
            f"状态转移或产生式应有 1 到 {MOST_MOVES} 条，每个字符串至多 {LONGEST_STRING} 个符号。",
        )
        for source, symbol, target in self.given:
            is_known = not self.grammar or not target or target in self.grammar or target[0].isupper()
            shown = symbol + target if self.grammar else symbol
            need(
                len(symbol) == 1 and symbol not in "ελ" and symbol not in self.grammar and is_known,
                key,
                f"`{shown}`, under `{source}`, must read exactly one terminal character"
                + (", then at most one nonterminal, as in `1A`." if self.grammar else ", such as `0`."),
                f"`{source}` 下的 `{shown}` 应恰好读入一个终结符"
                + ("，后面至多跟一个非终结符，例如 `1A`。" if self.grammar else "，例如 `0`。"),
            )
        states = self.states
        for name in [*states, *self.names.values()]:
            need(
                bool(re.fullmatch(r"[\w']+", name)),
                key if name in states else "names",
                f"`{name}` cannot be a name. Use letters and digits, such as q0 or A.",
                f"`{name}` 不能用作名称。请使用字母和数字，例如 q0 或 A。",
            )
        self.start = self.start or states[0]
        for own, listed in (("start", [self.start]), ("accepting", self.accepting), ("names", self.names)):
            for state in listed:
                need(
                    state in states,
                    own,
                    f"`{state}` is not one of the states in `{key}`. Check its spelling.",
                    f"`{state}` 不是 `{key}` 中的状态，请检查拼写。",
                )
        need(
            len(set(self.names.values())) == len(self.names),
            "names",
            "Two states have the same name. Give each its own nonterminal.",
            "有两个状态同名。请给每个状态取不同的非终结符。",
        )

    @property
    def given(self) -> list[Move]:
        """The moves or the productions, without repeats."""
        moves = [Move(q, a, p) for q, row in self.transitions.items() for a, ps in row.items() for p in ps]
        sides = ((left, right.replace(" ", "")) for left, rights in self.grammar.items() for right in rights)
        return list(dict.fromkeys([*moves, *(Move(left, right[:1], right[1:]) for left, right in sides)]))

    @property
    def states(self) -> list[str]:
        return list(
            dict.fromkeys([*self.transitions, *self.grammar, *(m.target for m in self.given if m.target)])
        )

    def shown(self) -> dict[str, object]:
        return {"grammar": list(self.grammar), **_rows(self.given)}


def _rows(moves: Sequence[Move]) -> dict[str, list[list[str]]]:
    """The parts of the moves, in a row for each source."""
    rows: dict[str, list[Move]] = {}
    for move in moves:
        rows.setdefault(move.source, []).append(move)
    return {f"{part}s": [[getattr(m, part) for m in row] for row in rows.values()] for part in Move._fields}


def _letters(first: str, taken: set[str]) -> Iterator[str]:
    names = chain(first, ascii_uppercase, (f"N{i}" for i in count(1)))
    return (name for name in names if name not in taken)


def machines(p: Automaton) -> tuple[Machine, Machine, dict[str, str]]:
    """The automaton, the grammar, and each state's nonterminal."""
    start, taken = p.start or "", {*p.names.values(), *(move.symbol for move in p.given)}
    if p.grammar:
        final = next(_letters("TFZ", taken | set(p.states)))
        moves = [move._replace(target=move.target or final) for move in p.given]
        names = {state: state for state in p.states}
        return Machine(moves, start, frozenset([final])), Machine(p.given, start, frozenset([""])), names
    names = {start: p.names.get(start) or next(_letters("S", taken))}
    letters = _letters("", taken | {"S", names[start]})
    names |= {state: p.names.get(state) or next(letters) for state in p.states if state != start}
    rules = dict.fromkeys(rule for move in p.given for rule in productions_of(move, names, p.accepting))
    return (
        Machine(p.given, start, frozenset(p.accepting)),
        Machine([*rules], names[start], frozenset([""])),
        names,
    )


def productions_of(move: Move, names: dict[str, str], accepting: tuple[str, ...]) -> list[Move]:
    ends = [names[move.target], *([""] if move.target in accepting else [])]
    return [Move(names[move.source], move.symbol, end) for end in ends]


def route(automaton: Machine, string: str) -> str:
    return "->".join(map(as_set, automaton.trace(string)))


def derivation(grammar: Machine, string: str) -> str:
    """Of a string that has none, as far as it goes."""
    return "=>".join(string[:read] + name for read, name in enumerate(grammar.path(string)))


def _is_derivation(written: str, grammar: Machine, string: str) -> bool:
    forms = written.split("=>")
    in_step = all(form.startswith(string[:read]) for read, form in enumerate(forms))
    return in_step and grammar.is_path([form[read:] for read, form in enumerate(forms)], string)


def _is_route(written: str, automaton: Machine, string: str) -> bool:
    return automaton.is_path(written.removesuffix(f"->{STUCK}").split("->"), string)


MOVE = Kind(
    "move", lambda move: move.as_move, about=("node",), goal="automaton", asked=lambda derived: derived
)
PRODUCTION = Kind(
    "production",
    lambda rule: rule.as_production,
    about=("node",),
    slips={
        "sides-swapped": lambda rule: (Move(*rule[::-1]) if rule.target else rule).as_production,
        "terminal-last": lambda rule: f"{rule.source}->{rule.target}{rule.symbol}",
    },
    goal="grammar",
    listed=True,
    asked=lambda derived: derived,
)
NAMING = Note("naming")
ROUTE = Kind(
    "route",
    route,
    about=("point",),
    accepts=_is_route,
    slips={
        "symbol-unread": lambda automaton, string: route(automaton, string[:-1]),
        "read-backwards": lambda automaton, string: route(automaton, string[::-1]),
    },
)
ACCEPTED = Kind(
    "accepted",
    lambda ends, automaton: not automaton.accepting.isdisjoint(ends),
    about=("point",),
    slips={"passed-through": lambda visited, automaton: not automaton.accepting.isdisjoint(visited)},
    goal="strings",
)
DERIVATION = Kind("derivation", derivation, about=("point",), accepts=_is_derivation, asked=False)
ANSWER = Note("answer")
VERDICT = Kind(
    "verdict",
    lambda string, accepted: _verdict(string, accepted),
    about=("point",),
    goal="strings",
    asked=False,
)


def _verdict(string: str, accepted: bool) -> str:
    return f"{string or 'ε'} {'∈' if accepted else '∉'} L"


def convert(
    p: Automaton, automaton: Machine, grammar: Machine, names: dict[str, str]
) -> Working[list[list[Move]]]:
    """The moves and the productions, each beside the one that it comes from."""
    moves, rules, wanted = list[Move](), list[Move](), set(grammar.moves)

    def state_move(move: Move) -> Working[None]:
        shown = {"derived": bool(p.grammar), "because": rules[-1].target if p.grammar else None}
        moves.append(Move.of((yield MOVE(0, len(moves) + 1, move=move, **move._asdict(), **shown))))

    def state_rule(rule: Move, move: Move) -> Working[None]:
        shown = {"derived": not p.grammar, "q": move.source, "p": move.target, "continues": bool(rule.target)}
        rules.append(Move.of((yield PRODUCTION(0, len(rules) + 1, rule=rule, **rule._asdict(), **shown))))

    for move, given in zip(automaton.moves, p.given, strict=True):
        if p.grammar:
            yield from state_rule(given, move)
        yield from state_move(move)
        for rule in [] if p.grammar else productions_of(move, names, p.accepting):
            if rule in wanted:
                wanted.remove(rule)
                yield from state_rule(rule, move)
    return [moves, rules]


def automata(p: Automaton) -> Working[dict[str, Any]]:
    automaton, grammar, names = machines(p)
    parts = {
        "states": list(names),
        "nonterminals": list(names.values()),
        "terminals": sorted({move.symbol for move in p.given}),
        "finals": sorted(automaton.accepting),
        "head": grammar.start,
    }
    yield NAMING(0, **parts)
    moves, rules = yield from convert(p, automaton, grammar, names)
    automaton, grammar = replace(automaton, moves=moves), replace(grammar, moves=rules)

    verdicts = []
    for j, string in enumerate(p.strings, 1):
        trace, shown = automaton.trace(string), {"string": string, "word": string or "ε"}
        stated = yield ROUTE(0, j, automaton=automaton, stops=list(map(as_set, trace)), **shown)
        if not _is_route(stated, automaton, string):
            trace = list(map(members, stated.split("->")))
        ends, visited = trace[-1], list(chain(*trace))
        accepted = yield ACCEPTED(
            0, j, automaton=automaton, ends=ends, visited=visited, last=as_set(ends), **shown
        )
        verdicts.append(accepted)
        if string:
            forms = derivation(grammar, string).split("=>")
            yield DERIVATION(0, j, grammar=grammar, forms=forms, whole=forms[-1] == string, **shown)

    empty = automaton.start in automaton.accepting
    yield ANSWER(0, empty=empty, **_rows(moves if p.grammar else rules), **parts)
    for j, (string, accepted) in enumerate(zip(p.strings, verdicts, strict=True), 1):
        yield VERDICT(0, j, string=string, word=string or "ε", accepted=accepted)
    return {"productions": [rule.as_production for rule in rules], "accepted": verdicts}


_REJECTS = re.compile(
    r"reject|(?:not|n't) (?:be )?accept(?!ing)|∉|notin|拒绝|不.{0,8}接受(?!状?态)|不属于", re.IGNORECASE
)
_ACCEPTS = re.compile(r"accept(?:ed|s)?\b(?! state)|(?:∈|\bin) ?[LT]\b|接受(?!状?态)", re.IGNORECASE)

_GENERAL = re.compile(r"language|strings|\b(?:if|when|a string)\b|语言|若|如果|是否|所有", re.IGNORECASE)


def reads(p: Automaton, line: str) -> list[tuple[str, str]]:
    """States and nonterminals may be called by each other's names, or by any letter with their number."""
    automaton, grammar, names = machines(p)
    states = {f"{letter}{i}": state for i, state in enumerate(names) for letter in "qQxXAN" if not p.names}
    states |= {f"q{name}": state for state, name in names.items()} | {n: s for s, n in names.items()}
    states = {
        plainly(name): state
        for name, state in (states | {s: s for s in [*names, *automaton.accepting]}).items()
    }
    nonterminals = {name: names[state] for name, state in states.items() if state in names}
    nonterminals |= {plainly(name): name for name in names.values()}
    unnamed = min(automaton.accepting) if p.grammar else None
    heard = Listener(automaton, grammar, states, nonterminals, unnamed).hear(line)

    named: list[str] = []
    heading = ""
    for clause in re.split(r"[,;，；。]|\. |\bbut\b|\bwhile\b", plainly(line)):
        words = re.findall(
            r"(?<![>(])\b[A-Za-z0-9ε]+\b(?! ?[-=]>)", re.sub(r"[-=]> ?\w+", "", clause), re.ASCII
        )
        named += [string for string in p.strings if string in words and (len(string) > 1 or len(words) < 4)]
        if _REJECTS.search(clause) or _ACCEPTS.search(clause):
            traced = [string for string in p.strings if ("route", route(automaton, string)) in heard]
            implied = [] if _GENERAL.search(line) else list(p.strings) if len(p.strings) == 1 else traced
            named = named or (implied if len(implied) == 1 else [])
            heard += [("verdict", _verdict(string, not _REJECTS.search(clause))) for string in named]
            named = []
        elif heading:
            heard += [("verdict", _verdict(string, heading == "accepts")) for string in named]
            named = []
        if opening := re.match(r"\s*([^:：]*)[:：]", clause):
            heading = (
                "rejects" if _REJECTS.search(opening[1]) else "accepts" * bool(_ACCEPTS.search(opening[1]))
            )
    return heard


def draw(rng: Random, level: int) -> dict[str, Any]:
    states, alphabet = [f"q{i}" for i in range(2 + (level > 1))], rng.choice(["01", "ab"])
    strings = list(
        dict.fromkeys("".join(rng.choices(alphabet, k=rng.randint(3, 3 + level))) for _ in range(2))
    )
    if level == 3:
        rights = [a + name for a in alphabet for name in ["", *"SAB"]]
        return {"grammar": {name: sorted(rng.sample(rights, 2)) for name in "SAB"}, "strings": strings}
    transitions = {q: {a: rng.choice(states) for a in alphabet} for q in states}
    return {"transitions": transitions, "start": "q0", "accepting": states[-1:], "strings": strings}


def suits(p: Automaton, run: Run, level: int) -> bool:
    """Every state is reached, and one string is accepted and the other not."""
    reached = {state for step in run.of(ACCEPTED) for state in step.operands["visited"]}
    return len(set(run.result["accepted"])) == 2 and reached >= set(p.states)


def figure(p: Automaton, run: Run) -> Figure:
    automaton = machines(p)[0]
    states = list(dict.fromkeys([automaton.start, *p.states, *sorted(automaton.accepting)]))
    turns = [pi - tau * place / len(states) for place in range(len(states))]
    nodes = {
        state: Node(
            (cos(turn), sin(turn)), f"→{state}" if turn == pi else state, state in automaton.accepting
        )
        for state, turn in zip(states, turns, strict=True)
    }
    symbols: dict[tuple[str, str], list[str]] = {}
    for source, symbol, target in automaton.moves:
        symbols.setdefault((source, target), []).append(symbol)
    edges: list[Layer] = [Edge(nodes[a], nodes[b], ",".join(read)) for (a, b), read in symbols.items()]
    return Figure([*edges, *nodes.values()], axes=None)


ALGORITHM = Algorithm(Automaton, automata, draw, suits, figure, reads=reads)
