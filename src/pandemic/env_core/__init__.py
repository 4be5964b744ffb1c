"""The compiled part of `pandemic.envs`. It stands apart since the build runs it, with no NumPy or Gymnasium."""
