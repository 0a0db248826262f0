"""Passes through the samples, as the methods that correct their mistakes share them."""

from patrec_tutor.steps import Kind, Note

PASSES_BEFORE_PROOF = 3

PASS = Note("pass")
SETTLED = Kind("settled", lambda corrected: not corrected, stops=True, asked=False)
GIVEN_UP = Kind("given-up", lambda hopeless: hopeless, stops=True, asked=False)
CAPPED = Note("capped")
