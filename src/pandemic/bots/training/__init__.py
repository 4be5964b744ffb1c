"""Learns the value network by self-play. It needs the extra `train`; playing does not."""
