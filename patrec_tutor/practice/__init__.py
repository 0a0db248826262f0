"""Fresh problems, the quiz, its memory, and mock papers."""
