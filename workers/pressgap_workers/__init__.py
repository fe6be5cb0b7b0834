"""Jobs: the table that holds them, and the runner that computes each exactly one result."""
