"""Measurements on real news. Each module is a command that takes the data folder."""
