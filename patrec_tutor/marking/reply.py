"""Mark one answer to one step, as typed at a prompt."""

from dataclasses import dataclass
from typing import Any

from patrec_tutor.exact import Mat, Vec
from patrec_tutor.marking.facts import DEAD_ENDS, Fact, facts_of, value_from
from patrec_tutor.marking.hypothesis import holds
from patrec_tutor.marking.quantities import FORMULA, Quantity, agreement, quantity
from patrec_tutor.marking.repairs import fitting_slips
from patrec_tutor.marking.vocabulary import general, pattern
from patrec_tutor.notation.values import Pick, Route
from patrec_tutor.reading.answer import read_reply
from patrec_tutor.reading.posed import Posed
from patrec_tutor.steps import Step
from patrec_tutor.wording.catalogue import wording_of


@dataclass(frozen=True)
class Judgement:
    is_right: bool
    slips: tuple[str, ...] = ()
    written: Any = None


def judge(posed: Posed, step: Step, text: str) -> Judgement:
    """Raises ValueError where the text is no value of the step's shape; that should cost the student nothing."""
    own = facts_of(step, forms=False)
    fact = next((f for f in own if not f.place), own[0])
    for written in _readings(posed, step, fact, text):
        if written.shape != fact.quantity.shape and {written.shape, fact.quantity.shape} != {
            FORMULA,
            ("number",),
        }:
            continue
        try:
            value = value_from(fact, written.value)
        except DEAD_ENDS:
            continue
        agrees = agreement(written, fact.quantity, fact.up_to) is not None
        if agrees or value in step.tied() or holds(step, step.kind.accepts, value):
            return Judgement(True, written=value)
        return Judgement(False, tuple(fitting_slips(written, fact)), value)
    raise ValueError(f"not an answer to this step: {text!r}")


def _readings(posed: Posed, step: Step, fact: Fact, text: str) -> list[Quantity]:
    if isinstance(step.value, bool):
        entry = wording_of(posed.method)["steps"][step.kind.name]
        for outcome, name in ((False, "no"), (True, "yes")):
            if general(name).match(text.strip()) or pattern(tuple(entry.get(name, ()))).search(text):
                return [quantity(outcome)]
        return []
    if isinstance(step.value, str) and posed.algorithm.reads:
        told = posed.algorithm.reads(posed.problem, text)
        return [quantity(value) for kind, value in told if kind == step.kind.name] or [quantity(text.strip())]

    readings = []
    for kind in _kinds(fact):
        try:
            written = read_reply(text, kind, posed.names)
        except ValueError:
            continue
        value = written.value
        if isinstance(fact.quantity.value, Route) and not isinstance(value, Route):
            value = Route(tuple(map(int, value)))
        elif isinstance(fact.quantity.value, Pick):
            value = Pick("", value.number if isinstance(value, Pick) else min(value))
        readings.append(quantity(value, written.units))
    return readings


def _kinds(fact: Fact) -> tuple[str, ...]:
    value = fact.quantity.value
    if fact.quantity.shape == FORMULA:
        return "expression", "equation"
    by_type = {Pick: ("class",), Route: ("vector",), Vec: ("vector",), Mat: ("matrix",), frozenset: ("set",)}
    return ("partition",) if type(value) is tuple else by_type.get(type(value), ("scalar",))
