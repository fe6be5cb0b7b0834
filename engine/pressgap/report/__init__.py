"""A result as people read it: terminal text, Markdown, CSV and HTML. None needs the numerical stack."""
