"""The ways in which a student would type a step's value."""

from patrec_tutor.exact import Mat, Number, Vec, is_approximate
from patrec_tutor.render.plain import Typist


def typed_number(value):
    if is_approximate(value) and value.is_number:
        return f"{float(value):.4g}"
    return str(value.evalf(4) if is_approximate(value) else value).replace("**", "^").replace("E", "e")


def typed(value):
    """On an ASCII keyboard, with no label."""
    if isinstance(value, bool):
        return "y" if value else "n"
    if isinstance(value, Number):
        return typed_number(value)
    if isinstance(value, Vec):
        return f"({', '.join(map(typed, value))})"
    if isinstance(value, Mat):
        return f"[{'; '.join(', '.join(map(typed, row)) for row in value)}]"
    if isinstance(value, frozenset):
        return "{" + ", ".join(f"x{i}" for i in sorted(value)) + "}"
    if isinstance(value, tuple):
        return " ".join(map(typed, value))
    return "none" if value is None else str(value).replace("→", "->")


def printed(narrator, step):
    return Typist().inline(narrator.value(step, step.value))
