"""LaTeX to plain notation. Every line break of the source is kept, so that lines keep their numbers."""

import re

from patrec_tutor.notation.patterns import lazy

ROW_BREAK = "\v"
"""Stands for `\\\\` outside a matrix: a new row on the same source line."""

GREEK = {
    "alpha": "α", "beta": "β", "gamma": "γ", "delta": "δ", "epsilon": "ε", "varepsilon": "ε", "eta": "η",
    "theta": "θ", "lambda": "λ", "lamda": "λ", "mu": "μ", "miu": "μ", "nu": "ν", "xi": "ξ", "pi": "π",
    "rho": "ρ", "sigma": "σ", "tau": "τ", "phi": "φ", "varphi": "φ", "psi": "ψ", "omega": "ω", "Gamma": "Γ",
    "Delta": "Δ", "Theta": "Θ", "Lambda": "Λ", "Pi": "Π", "Sigma": "Σ", "Phi": "Φ", "Psi": "Ψ", "Omega": "Ω",
}  # fmt: skip
_SPELLINGS = {
    "×": "times", "·": "cdot bullet ast odot", "/": "div", "±": "pm mp", "≈": "approx simeq doteq",
    "≤": "le leq leqslant ngtr", "≥": "ge geq geqslant nless", "≠": "ne neq", "<": "lt", ">": "gt",
    "=": "equiv triangleq coloneqq", "∝": "propto", "~": "sim", "∈": "in", "∉": "notin", "∪": "cup",
    "→": "to rightarrow longrightarrow mapsto xrightarrow", "←": "leftarrow gets", "∴": "therefore",
    "⇒": "Rightarrow implies Longrightarrow iff Leftrightarrow", "∵": "because", "∞": "infty",
    "…": "dots ldots cdots vdots ddots", "T": "top intercal", "'": "prime", "#": "# sharp dagger",
    "|": "mid vert lvert rvert", "||": "| Vert lVert rVert", "{": "{ lbrace", "}": "} rbrace",
    "⟨": "langle", "⟩": "rangle", "%": "%", "_": "_", "∑": "sum", "∏": "prod", "∂": "partial",
    "∇": "nabla", "∫": "int", "*": "star", "∅": "emptyset varnothing", "✓": "checkmark", "- ": "item",
    "  ": "quad qquad enspace", " ": ", : > & hfill", "≷": "gtrless lessgtr",
    "⌊": "lfloor", "⌋": "rfloor", "⌈": "lceil", "⌉": "rceil",
    "": "left right middle big Big bigg Bigg bigl bigr Bigl Bigr biggl biggr rm bf it cal displaystyle "
    "textstyle notag nonumber hline toprule midrule bottomrule limits centering noindent small "
    "allowbreak ! ( ) [ ]",
}  # fmt: skip
_SYMBOLS = GREEK | {name: sign for sign, names in _SPELLINGS.items() for name in names.split()}
_SYMBOLS |= {" ": "  ", ";": "  ", "\n": "\n"} | {digit: f"\\{digit}" for digit in "0123456789"}
_WRAPPER = lazy(
    "math(?:bf|rm|sf|it|cal|bb|tt)|boldsymbol|bm|pmb|vec|(?:wide)?(?:hat|tilde)|bar|overline|underline"
    "|overrightarrow|boxed|fbox|operatorname|underbrace|emph"
)
_TEXT = lazy("text(?:bf|it|rm)?|mbox|(?:sub)?section|paragraph|caption")
_DISCARDED = lazy("label|tag|(?:text)?color|[hv]space|phantom|cline|documentclass|usepackage")
_PIECE = lazy(r"\\(?:begin|end) *\{[A-Za-z*]+\}|\\\\(?:\[\d\w*\])?|\\[A-Za-z]+|\\.|~~+|.", re.S)
_ONE_PIECE = lazy(r"√?[\w.]+")
_ROW_START = lazy(f"({ROW_BREAK})[|]([ \\n]*)")
_BRACED_LETTER = lazy(r"\{[A-Za-z]\}_")
_ACTIVE = frozenset("\\{}]^_$~&\n")
"""Any other piece stands for itself."""
_DEEPEST = 40


def from_latex(text: str) -> str:
    if "\\" not in text and "$" not in text and not ("}_" in text and _BRACED_LETTER.search(text)):
        return text
    return _ROW_START.sub(r"\1\2|", _Converter(text).until(None, 0))


class _Converter:
    def __init__(self, text: str) -> None:
        self.pieces = _PIECE.findall(text)[::-1]
        self.settings = ["text"]

    def until(self, closer: str | None, depth: int) -> str:
        out: list[str] = []
        while self.pieces:
            piece = self.pieces.pop()
            if piece[0] not in _ACTIVE:
                out.append(piece)
                continue
            if closer and piece == "\n" and self.settings[-1] != "matrix" and self.pieces[-1:] == ["\n"]:
                self.pieces.append(piece)
                break
            if piece == closer:
                break
            if piece == "\\over" and depth <= _DEEPEST:
                return f"(({''.join(out).strip(' ')})/({self.until(closer, depth + 1).strip(' ')}))"
            out.append(self._convert(piece, depth, out))
        return "".join(out)

    def _is_tie(self, out: list[str]) -> bool:
        """Whether a tilde is a space here, and neither a range nor `about`."""
        return self.settings[-1] == "matrix" or "".join(out[-2:]).endswith((",", ";", "=", "(", "[", ", "))

    def _convert(self, piece: str, depth: int, out: list[str]) -> str:
        if piece == "$":
            return ""
        if piece.startswith("~~"):
            return " " * len(piece)
        if piece == "~" and self._is_tie(out):
            return " "
        if piece == "&" and "".join(out[-3:]).rstrip(" ").endswith(",") and self.settings[-1] == "matrix":
            return " "
        if piece == "&":
            return {"matrix": ",", "table": "|"}.get(self.settings[-1], " ")
        if depth > _DEEPEST or piece[0] not in "\\{^_":
            return piece
        if piece == "{":
            styled = bool(self.pieces) and self.pieces[-1][1:] in {"bf", "rm", "it", "cal", "color"}
            scripted = self.pieces[-1:] == ["{"] and self.pieces[-4:-2] == ["_", "}"]
            body = self.until("}", depth + 1)
            styled = styled or scripted or (self.pieces[-1:] == ["_"] and body.strip(" ").isalpha())
            return body.strip(" ") if styled else "" if not body else f"{{{body}}}"
        if piece in "^_":
            return self._script(piece, depth)
        if piece.startswith("\\\\") or piece == "\\cr":
            return {"matrix": ";", "table": f"|{ROW_BREAK}|"}.get(self.settings[-1], ROW_BREAK)
        if piece.endswith("}") and len(piece) > 2:
            return self._environment(piece, depth, "".join(out[-12:]).rstrip())
        return self._command(piece[1:], depth, out)

    def _script(self, mark: str, depth: int) -> str:
        if not self.pieces or self.pieces[-1][0] not in "{\\":
            return mark
        return f"{mark}{{{self._argument(depth)}}}"

    def _command(self, name: str, depth: int, out: list[str]) -> str:
        if name in ("frac", "dfrac", "tfrac", "cfrac", "nicefrac", "sfrac"):
            top, bottom = self._operand(depth), self._operand(depth)
            whole = re.search(r"(?<![\w.^/])\d+$", "".join(out[-4:]))
            if whole and top.isdigit() and bottom.isdigit() and (len(top), top) < (len(bottom), bottom):
                del out[-len(whole[0]) :]
                return f"({whole[0]}+{top}/{bottom})"
            return f"({top}/{bottom})"
        if name == "sqrt":
            if self.pieces[-1:] == ["("]:
                return "√"
            if self.pieces[-1:] != ["["]:
                return f"√({self._tight(depth)})"
            self.pieces.pop()
            degree = self.until("]", depth + 1)
            return f"(({self._tight(depth)})^(1/{degree}))"
        if name in ("binom", "dbinom", "tbinom"):
            return f"C({self._argument(depth)},{self._argument(depth)})"
        if name in ("matrix", "pmatrix", "bmatrix"):
            self.settings.append("matrix")
            body = self._argument(depth)
            self.settings[1:] = self.settings[1:-1]
            return f"[{body}]"
        if _WRAPPER.fullmatch(name):
            return self._argument(depth)
        if _TEXT.fullmatch(name):
            return self._argument(depth, keep_spaces=True)
        if _DISCARDED.fullmatch(name):
            return "  " * (name == "hspace") + "\n" * self._argument(depth).count("\n")
        if name in ("left", "right") and self.pieces[-1:] == ["."]:
            self.pieces.pop()
        if name.removeprefix("l") in ("vert", "Vert") and self.pieces[-1:] == [" "]:
            ends_command = "".join(self.pieces[-2:-1]).isalpha()
            del self.pieces[len(self.pieces) - ends_command :]
        if name == "not":
            negated = self._argument(depth)
            return {">": "≤", "<": "≥", "=": "≠", "∈": "∉"}.get(negated, f"?{negated}")
        if name in _SYMBOLS:
            return _SYMBOLS[name]
        return f" {name}" if out and out[-1][-1:].isalpha() else name

    def _argument(self, depth: int, keep_spaces: bool = False) -> str:
        while self.pieces[-1:] == [" "]:
            self.pieces.pop()
        if not self.pieces:
            return ""
        piece = self.pieces.pop()
        body = self.until("}", depth + 1) if piece == "{" else self._convert(piece, depth + 1, [])
        return body if keep_spaces else body.strip(" ")

    def _tight(self, depth: int) -> str:
        """An argument without the spaces that would read as the gaps of a vector."""
        return re.sub(r"(?<![\w ]) +|(?<! ) +(?![\w ])", "", self._argument(depth))

    def _operand(self, depth: int) -> str:
        body = self._tight(depth)
        return body if _ONE_PIECE.fullmatch(body) and not re.match(r"[\d.]+[^\d.]", body) else f"({body})"

    def _environment(self, piece: str, depth: int, preceding: str) -> str:
        name = piece[piece.index("{") + 1 : -1].rstrip("*")
        if piece.startswith("\\end"):
            setting = self.settings.pop() if len(self.settings) > 1 else "text"
            return {"matrix": "]", "table": f"|{ROW_BREAK}.{ROW_BREAK}"}.get(setting, "")
        has_columns = name in ("array", "tabular") and self.pieces[-1:] == ["{"]
        columns = self._argument(depth) if has_columns else ""
        breaks = "\n" * columns.count("\n")
        framed = preceding.endswith(("(", "[")) or (preceding.endswith(("|", "=")) and "|" not in columns)
        if name.endswith("matrix") or (name == "array" and framed and columns.strip("l")):
            self.settings.append("matrix")
            return ("det[" if name == "vmatrix" else "[") + breaks
        ruled = name == "tabular" or (name == "array" and len(columns) > 2)
        self.settings.append("table" if ruled else "text")
        return breaks + (f"{ROW_BREAK}|" if ruled else "")
