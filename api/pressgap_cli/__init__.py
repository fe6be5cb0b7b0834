"""The `pressgap` command."""
