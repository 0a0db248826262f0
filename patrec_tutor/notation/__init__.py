"""Text to values: one grammar for problem files, answers and quiz prompts."""
