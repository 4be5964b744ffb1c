"""On the Brink (2013 edition): roles, events and two challenges."""
