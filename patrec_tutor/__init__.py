"""A tutor for Pattern Recognition exams."""

__version__ = "0.1.0"
