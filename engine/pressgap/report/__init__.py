"""A result as people read it: terminal text, Markdown, CSV and HTML. Nothing here needs the numerical stack."""
