"""The compiled part of the environments. It needs neither NumPy nor Gymnasium."""
