"""The HTTP API. It stores and serves jobs; the analysis runs in other processes."""
