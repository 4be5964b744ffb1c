"""Measures the model of `pandemic.difficulty`: `sampling` picks the games, `fitting` weighs them, `tables` tells."""
