"""State of Emergency (2015): roles, events, Quarantines and three challenges."""
