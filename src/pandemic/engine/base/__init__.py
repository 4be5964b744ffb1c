"""The base game: its two editions, their roles and their events."""
