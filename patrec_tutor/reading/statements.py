"""The claims of one passage, each with the words and the subjects that came with it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from patrec_tutor.exact import Vec
from patrec_tutor.notation.labels import name_parts
from patrec_tutor.notation.tokens import Token, tokenize
from patrec_tutor.notation.values import Label, Pick, Route, Written
from patrec_tutor.reading import cues, lists
from patrec_tutor.reading.chains import Chain, Passage, read_run
from patrec_tutor.reading.claims import Claim, Formula, Mention, Script
from patrec_tutor.reading.merges import Operand, add_merges
from patrec_tutor.reading.phrases import find_phrases, named_by
from patrec_tutor.reading.runs import gather_runs, opened
from patrec_tutor.reading.subjects import Subjects

_BETWEEN_NUMBERS = re.compile(r" ?(?:|,|,? ?(?:and|vs\.?|versus|or|和|与|及|或|对)) ?")
_NUMBERS = re.compile(r"-?[\d.]*\d(?:[-\d./, √]*\d)?|[①-⑳]")
_NEAR = 160
"""How many characters of prose beside a value are looked at."""
_END = Token("stop", "", 0, 0)


@dataclass
class Setting:
    """What a passage inherits from its heading, or a cell from its row and column."""

    mentions: tuple[Mention, ...] = ()
    before: str = ""
    labels: tuple[Label, ...] = ()
    decides: bool = True
    """A class that stands alone is a decision."""


@dataclass
class Found:
    claims: list[Claim] = field(default_factory=list)
    opening: tuple[Mention, ...] = ()
    """The subjects named before the first claim."""
    name: Chain | None = None
    """The label, where the passage holds nothing else."""


def read_passage(passage: Passage, script: Script, subjects: Subjects, setting: Setting) -> Found:
    """Adds what it cannot read, and formulas, to the script; the claims are the caller's to add."""
    return _Reader(passage, script, subjects, setting).read()


def _family(mention: Mention) -> str:
    return "sample" if mention.role == "group" else mention.role


class _Reader:
    def __init__(self, passage: Passage, script: Script, subjects: Subjects, setting: Setting) -> None:
        self.passage, self.script, self.subjects, self.setting = passage, script, subjects, setting
        self.text = passage.text
        self.found = Found()
        self.spans: list[tuple[int, int]] = []
        self.operands: list[Operand] = []
        self.context = list(setting.mentions)
        self.fresh: set[str] = set()
        """The kinds of subject named since the last claim or comma. Another of a kind replaces older ones."""
        self.listed: tuple[Mention, ...] = ()
        self.clause = self.sentence = 0
        self.name: Chain | None = None
        self.awaited: Chain | None = None
        """A label whose equals sign was followed by words."""
        self.rule = False
        self.wording = _NUMBERS.sub("#", self.text[:_NEAR].strip().lower())

        tokens = opened(tokenize(self.text, list(find_phrases(self.text))))
        self.tokens = gather_runs(
            lists.gather_samples(lists.gather_routes(tokens, self.text.lower()), subjects)
        )
        self.chains: dict[int, list[Chain]] = {}
        self.place = 0

    def read(self) -> Found:
        while self.place < len(self.tokens):
            token = self.tokens[self.place]
            if token.kind == "run":
                for chain in self._chains(self.place):
                    self._chain(chain)
            elif token.kind == "phrase":
                self._subject(named_by(token.text), token, certain=True)
            elif token.kind == "samples":
                self._samples(token)
            elif token.kind == "route":
                route = self.passage.written(Route(tuple(map(int, token.text.split()))), [token])
                self._claim(Chain(token.start, token.end, [route]))
            elif token.kind in ("comma", "stop", "bar") and token.text != ":":
                self._end_clause(token)
            self.place += 1
        if not self.found.claims:
            self.found.opening = tuple(self.context)
        for place, (claim, (_, end)) in enumerate(zip(self.found.claims, self.spans, strict=True)):
            stop = next(
                (start for start, _ in self.spans[place + 1 : place + 9] if start >= end), len(self.text)
            )
            for each in (claim, *claim.parts):
                each.after = self._prose(end, min(stop, end + _NEAR)).strip(" ,")
        add_merges(self.passage, self.found.claims, self.spans, self.operands, self.subjects)
        return self.found

    def _chains(self, place: int) -> list[Chain]:
        if place not in self.chains:
            token = self._token(place)
            self.chains[place] = (
                read_run(token.inner, self.passage, self.subjects) if token.kind == "run" else []
            )
        return self.chains[place]

    def _token(self, place: int) -> Token:
        return self.tokens[place] if 0 <= place < len(self.tokens) else _END

    def _prose(self, start: int, end: int) -> str:
        return re.sub(r"\s+", " ", self.text[max(0, start, end - _NEAR) : end].lower())

    def _end_clause(self, token: Token) -> None:
        self.clause, self.fresh = token.end, set()
        if token.text in (".", "。", ";", "!"):
            self.sentence, self.rule, self.awaited = token.end, False, None
        if token.text in (".", "。") and self.found.claims:
            self.context = list(self.found.opening)

    def _note(self, mentions: Sequence[Mention]) -> None:
        replaced = {_family(mention) for mention in mentions} - self.fresh
        self.context = [*mentions, *(m for m in self.context if _family(m) not in replaced)][
            : max(8, len(mentions))
        ]
        self.fresh |= replaced

    def _chain(self, chain: Chain) -> None:
        for tokens in chain.unread:
            self._unread(tokens[0].start, self.passage.of(tokens), chain)
        after = self._token(self.place + 1)
        if chain.dangling and chain.labels and after.kind in ("word", "phrase", "route", "samples"):
            self.awaited = chain
        elif chain.dangling:
            self._unread(chain.end - 1, self._prose(chain.start, chain.end), chain)
            chain.broken = True
        if chain.links:
            self._value(chain)
        elif chain.is_name:
            self._name(chain)
        elif chain.labels and not chain.unread:
            line = self.passage.line_at(chain.start)
            self.script.formulas.append(Formula(line, tuple(chain.labels), chain.bound))
            self.name = chain if chain.head and not (chain.compared or chain.dangling) else None
            self.rule |= chain.compared and self._states_rule(chain)
            self._carry(chain)

    def _states_rule(self, chain: Chain) -> bool:
        label = chain.labels[0]
        both_ways = "<" in self.text and ">" in self.text.replace("->", "").replace("=>", "")
        return label.text == "x" or (both_ways and label.key.endswith("(x)") and not label.indices)

    def _unread(self, offset: int, text: str, chain: Chain) -> None:
        line = self.passage.line_at(offset)
        self.script.unread.setdefault(line, text[:_NEAR])
        if chain.labels and (chain.broken or chain.dangling or not chain.links):
            self.script.unread_labels.setdefault(line, chain.labels[0])

    def _name(self, chain: Chain) -> None:
        """A name on its own: a subject, a decision, or the label of a value that follows."""
        self.name = chain
        if len(self.tokens) == 1:
            self.found.name = chain
        token = Token("name", "", chain.start, chain.end, inner=list(chain.head))
        key, indices = name_parts(chain.head[0].text) if chain.head[0].kind == "name" else ("", ())
        mentions = self.subjects.of_name(chain.head)
        if (
            not mentions
            and key in ("w", "s", "c")
            and chain.labels[0].key == key
            and indices
            and not indices[0].timed
        ):
            guess = Mention("class" if key == "w" else "cluster", (int(indices[0].digits),))
            if (
                not self._decision(guess, token, certain=False)
                and self._token(self.place + 1).text == ":"
                and key != "w"
            ):
                self._note([guess])
        elif mentions:
            self._subject(mentions, token, certain=key == "w")
        elif chain.mentions and self.subjects.pair(chain.head) and not self._value_follows():
            self._carry(chain)
        elif chain.mentions:
            self._subject(tuple(chain.mentions), token, certain=False, decides=False)

    def _subject(
        self, mentions: tuple[Mention, ...], token: Token, certain: bool, decides: bool = True
    ) -> None:
        if not mentions:
            return
        first = mentions[0]
        lead = self._prose(self.clause, token.start)
        if decides and len(mentions) == 1 and first.role in ("class", "cluster"):
            if self._decision(first, token, certain) or not first.numbers or cues.is_negated(lead[-8:]):
                return
        elif (
            decides
            and len(mentions) == 1
            and first.role == "sample"
            and self._lone_sample(first, token, lead)
        ):
            return
        elif token.kind == "phrase" and len(mentions) > 1 and first.role == "sample":
            self._sample_list(mentions, token)
            return
        self.operands += [Operand(token, frozenset(m.numbers)) for m in mentions if _family(m) == "sample"]
        claims = self.found.claims
        gap = self._prose(self.spans[-1][1], token.start).strip() if claims else ""
        if (
            gap in ("to", "at", "from", "for", "in", "(", "(to", "(at", "(for", "(from")
            and not self._value_follows()
        ):
            for claim in (claims[-1], *claims[-1].parts):
                claim.mentions = (*mentions, *(m for m in claim.mentions if _family(m) != _family(first)))
        else:
            self._note(mentions)

    def _value_follows(self) -> bool:
        place = self.place + 1 + (self._token(self.place + 1).text == ":")
        return any(chain.links for chain in self._chains(place))

    def _lone_sample(self, sample: Mention, token: Token, lead: str) -> bool:
        """A sample that is announced as a centre, or that is all of its cluster."""
        value: Pick | frozenset[int]
        ends = (
            self._token(self.place + 1).kind in ("stop", "comma") and self._token(self.place + 1).text != ":"
        )
        if self._value_follows():
            return False
        if cues.CENTRE_NEXT.match(self._prose(token.end, token.end + 40)) or cues.CENTRE_BEFORE.search(lead):
            value = Pick("sample", sample.numbers[0])
        elif (
            ends and cues.LISTS.search(lead) and any(m.role in ("class", "cluster") for m in self.context[:1])
        ):
            if re.search(r"[远近大小]|est\b", lead):
                return False
            value = frozenset(sample.numbers)
        else:
            return False
        if not cues.is_negated(lead):
            self._claim(Chain(token.start, token.end, [self.passage.written(value, [token])]))
        return True

    def _clause_tail(self) -> tuple[str, bool]:
        """The rest of the clause, and whether it holds a value."""
        place, valued = self.place + 1, False
        while place < self.place + 12 and (token := self._token(place)) is not _END:
            if token.kind in ("comma", "stop", "arrow") and token.text != ":":
                break
            valued = valued or any(chain.links for chain in self._chains(place))
            place += 1
        end = self._token(place).start or len(self.text)
        start = self.tokens[self.place].end
        return self._prose(start, min(end, start + _NEAR)), valued

    def _decision(self, mention: Mention, token: Token, certain: bool) -> bool:
        since = max(self.clause, self.spans[-1][1] if self.spans else 0)
        lead, (tail, valued) = self._prose(since, token.start), self._clause_tail()
        sentence = self._prose(self.sentence, token.start)
        if not lead.strip():
            lead = sentence if re.search(r"(?:so|hence|thus|therefore|所以|因此), ?$", sentence) else lead
        ends = self._token(self.place + 1).kind != "comma" and not tail.strip(" 类!✓")
        alone = (
            not lead.strip()
            and ends
            and self.clause != self._aside_start()
            and (bool(self.clause) or self.setting.decides)
        )
        if not (alone or cues.announces(lead, tail, mention, certain=certain, valued=valued)):
            return False
        if self.rule or cues.is_negated(lead) or cues.is_supposed(sentence):
            return True
        pick = Pick(mention.role, mention.numbers[0] if mention.numbers else None)
        repeated = bool(self.found.claims) and self.found.claims[-1].stated.value == pick
        if repeated and set(self.context) <= set(self.found.claims[-1].mentions):
            return True
        samples = [m for m in self.context if m.role == "sample"]
        several = len(samples) > 1 and set(samples) == set(self.listed)
        self.context = [m for m in self.context if m.role not in ("class", "cluster")]
        for sample in self.listed if several else [None]:
            claim = self._claim(Chain(token.start, token.end, [self.passage.written(pick, [token])]))
            if sample:
                claim.mentions = (sample, *(m for m in claim.mentions if m.role != "sample"))
        return True

    def _aside_start(self) -> int:
        before = self._token(self.place - 1)
        return before.end if before.text == "(" else -1

    def _samples(self, token: Token) -> None:
        members = self.subjects.members([replace(token, kind="bracket")])
        numbers = [self.subjects.sample(inner) for inner in token.inner]
        named = list(dict.fromkeys(filter(None, numbers)))
        order = named if members is None or len(members) == len(named) else sorted(members)
        self._sample_list(tuple(Mention("sample", (number,)) for number in order), token)

    def _sample_list(self, samples: tuple[Mention, ...], token: Token) -> None:
        lead, (tail, valued) = self._prose(self.clause, token.start), self._clause_tail()
        ends = not tail.strip() and self._token(self.place + 1).kind != "arrow"
        together = re.match(
            r" ?(?:[为是成聚归分在]+同?一[类组簇]|(?:form|are|make) (?:one|a|the other|another) (?:cl|gr))",
            tail,
        )
        if (together or (ends and (cues.LISTS.search(lead) or not lead.strip()))) and not valued:
            group = frozenset(mention.numbers[0] for mention in samples)
            self._claim(Chain(token.start, token.end, [self.passage.written(group, [token])])).loose = True
        else:
            self.operands += [Operand(token, frozenset(mention.numbers)) for mention in samples]
            self._note(samples)
            self.listed = samples

    def _value(self, chain: Chain) -> None:
        lead = self._prose(self.clause, chain.start)
        stated = chain.links[-1]
        if not chain.labels and len(chain.links) == 1:
            is_string = re.fullmatch(r"0\d+", stated.text)
            if is_string or (stated.value == 0 and cues.BOUNDS_ZERO.search(lead)):
                return
            ends = [self.subjects.sample(token) for token in self.tokens[self.place].inner[::2]]
            if (
                len(ends) == 2
                and all(ends)
                and (cues.MERGES.search(self.text.lower()) or self._value_follows())
            ):
                pair = tuple(Mention("sample", (end,)) for end in ends if end)
                self._subject(pair, self.tokens[self.place], certain=False)
                return
        self.rule |= (
            chain.compared and any(label.text == "x" for label in chain.labels) and chain.bound is None
        )
        items = self._rest_of_list(chain)
        if len(items) > 1:
            if (
                any(item.worked for item in items[:1])
                and "," not in self.text[chain.start : chain.end]
                and " vs" not in self.text
            ):
                self._unread(chain.start, self._prose(chain.start, chain.end), replace(chain, links=[]))
                return
            start = self.text.find(stated.text, chain.start, chain.end)
            chain.links = [
                lists.joined(items, " ".join(self.text[max(start, chain.start) : chain.end].split()))
            ]
        elif isinstance(stated.value, Vec) and not stated.worked:
            items = lists.entries_of(stated)
        loose = chain.links[-1] is not stated
        claim = self._claim(chain)
        if loose and claim.labels and self._labels_listed(claim.labels[0], chain.start):
            claim.labels, claim.mentions = (replace(claim.labels[0], indices=()),), ()
        if len(items) > 1:
            claim.loose, claim.alternative = loose, lists.decimal_comma(claim.stated) if loose else None
            lists.add_parts(
                claim, items, self.listed if self.listed and self.listed[0] in claim.mentions else ()
            )

    def _labels_listed(self, label: Label, start: int) -> bool:
        """In `λ1, λ2 = 8, 2` the last label is not that of the list."""
        pattern = rf"(?<![=\w]){re.escape(label.text[0].lower())}\w{{1,6}}(?:, ?| and |和)(?:{re.escape(label.text.lower())}|$)"
        return bool(label.indices) and bool(re.search(pattern, self._prose(start - 24, start)))

    def _rest_of_list(self, chain: Chain) -> list[Written]:
        """Take in the bare numbers that follow this one."""
        items = chain.links[-1:]
        if (
            len(chain.links) > 1
            or chain.compared
            or len(self._chains(self.place)) > 1
            or not lists.is_number(items[0])
        ):
            return items
        while True:
            place = next(
                (p for p in range(self.place + 1, self.place + 4) if self._token(p).kind == "run"), None
            )
            if place is None or not _BETWEEN_NUMBERS.fullmatch(
                gap := self._prose(chain.end, self.tokens[place].start)
            ):
                return items
            others = self._chains(place)
            if len(others) == 1 and others[0].unread and not others[0].labels:
                chain.broken = True
            if len(others) != 1 or others[0].labels or len(others[0].links) != 1 or others[0].unread:
                return items
            other, follower = others[0], self._token(place + 1)
            if not gap.strip() and re.fullmatch(r"\([^/]*\)", other.links[0].text):
                return items
            counts = (
                follower.kind in ("word", "run") and len(items) == 1 and gap.strip() in (",", "and", ", and")
            )
            if counts and follower.text not in ("and", "or", "和", "与", "respectively"):
                return items
            if not lists.is_number(other.links[0]) or (other.compared and (gap.strip() or len(items) < 2)):
                return items
            items.append(other.links[0])
            chain.end, self.place = other.end, place

    def _label_from_prose(self, chain: Chain) -> None:
        """`w is (1, 2)` has the label w, and in `z1 = the mean of x1 and x3 = (0, 1)` x3 is no label."""
        scalar = lists.is_number(chain.links[-1])
        merely_named = bool(chain.head) and bool(self.subjects.of_name(chain.head))
        if self.awaited and (not chain.labels or merely_named):
            lead = self._prose(self.awaited.end, chain.start)
            if not chain.labels or not lead.rstrip().endswith(","):
                chain.labels, chain.mentions = self.awaited.labels, self.awaited.mentions
                chain.head = self.awaited.head
        elif merely_named and scalar and cues.PREPOSITION.search(self._prose(self.clause, chain.start)):
            self._note(chain.mentions)
            chain.labels, chain.mentions = chain.labels[1:], []
        elif not chain.labels and self.name and not isinstance(chain.links[-1].value, Pick):
            gap = self._prose(self.name.end, chain.start)
            subject = self.subjects.of_name(self.name.head)
            only_subject = subject and (
                lists.is_number(chain.links[-1]) or subject[0].role == "sample" and gap.strip()
            )
            if (
                cues.NAMES_VALUE.fullmatch(gap)
                and not only_subject
                and not cues.PREPOSITION.search(self._prose(self.clause, self.name.start))
            ):
                chain.labels, chain.head = self.name.labels, self.name.head
                if isinstance(chain.links[-1].value, frozenset):
                    self.subjects.define(chain.head, chain.links[-1].value)
        self.awaited = self.name = None

    def _claim(self, chain: Chain) -> Claim:
        self._label_from_prose(chain)
        if not self.found.claims:
            self.found.opening = tuple(dict.fromkeys([*self.context, *self._carried(chain)]))
        own = {_family(mention) for mention in chain.mentions}
        context = [mention for mention in self.context if _family(mention) not in own]
        since = max(self.clause, self.spans[-1][1] if self.spans else 0)
        before = self._prose(since, chain.start).strip()
        claim = Claim(
            tuple(chain.links),
            tuple(chain.labels) or self.setting.labels,
            f"{self.setting.before} {before}".strip() if not self.found.claims or not before else before,
            mentions=tuple(dict.fromkeys([*chain.mentions, *context])),
            bound=chain.bound,
            pattern=f"{len(self.found.claims)}|{self.wording}",
            broken=chain.broken,
        )
        if isinstance(claim.stated.value, frozenset):
            self.operands.append(Operand(Token("set", "", chain.start, chain.end), claim.stated.value, claim))
            self.context = [mention for mention in self.context if mention.role not in ("class", "cluster")]
        self.found.claims.append(claim)
        self.spans.append((chain.start, chain.end))
        self.fresh = set()
        self._carry(chain)
        return claim

    def _carried(self, chain: Chain) -> list[Mention]:
        samples = [mention for mention in chain.mentions if _family(mention) == "sample"]
        return samples if len(samples) == 1 else []

    def _carry(self, chain: Chain) -> None:
        """The one sample that a label names stays the subject of what follows it."""
        ends = [mention for mention in chain.mentions if _family(mention) == "sample"]
        if len(ends) == 2:
            token = Token("pair", "", chain.start, chain.end)
            self.operands += [Operand(token, frozenset(end.numbers)) for end in ends]
        elif len(ends) == 1:
            self.fresh = set()
            self._note(ends)
            self.fresh = set()
