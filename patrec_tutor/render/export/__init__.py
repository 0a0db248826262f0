"""A document as Markdown, LaTeX, HTML or PDF."""
