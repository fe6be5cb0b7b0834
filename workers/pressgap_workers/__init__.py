"""Durable comparison jobs: the job table, and the workers that run it."""
