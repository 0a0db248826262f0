"""Features that a script calls by name: in a label, `Gain(S, Wind)`, or in a choice, "the root is Wind"."""

import re
from collections.abc import Iterator, Sequence

from patrec_tutor.marking.statements import Statement
from patrec_tutor.marking.vocabulary import general, key_of, pattern
from patrec_tutor.notation.values import Pick, Written

_CLAUSE_END, _SUM = re.compile(r"[,;，；。]|\.(?!\d)"), re.compile(r"[=≈] ?\d")


class FeatureNames:
    def __init__(self, features: Sequence[str]) -> None:
        self._patterns = [
            re.compile(
                rf"(?<![A-Za-z0-9])(?:{re.escape(name)}|(?:[Ax]_?|[Ff]eature |特征 ?){j})(?![A-Za-z0-9])",
                re.IGNORECASE if len(name) > 2 else 0,
            )
            for j, name in enumerate(features, 1)
        ]

    def found_in(self, text: str) -> list[int]:
        return [j for j, name in enumerate(self._patterns, 1) if name.search(text)]

    def name_in(self, statement: Statement) -> None:
        """`Gain(S, Wind)` is a `Gain` that is about that feature."""
        head, _, arguments = (
            statement.claim.labels[0].text.partition("(") if statement.claim.labels else ("", "", "")
        )
        if named := self.found_in(arguments):
            statement.keys = (*filter(None, [head.strip() and key_of(head)]), *statement.keys)
            statement.mentions["feature"].append((named[-1],))

    def announced(self, lines: Sequence[str], words: str) -> Iterator[Written]:
        """Each feature that a clause with these words chooses."""
        for line, text in enumerate(lines, 1):
            named: list[int] = []
            for clause in () if general("supposing").search(text) else _CLAUSE_END.split(text):
                named = self.found_in(clause) or named
                if len(named) == 1 and pattern((words,)).search(clause) and not _SUM.search(clause):
                    yield Written(Pick("feature", named[0]), line, clause.strip())
