"""This project's own options. Their numbers are settings, which each record carries."""
