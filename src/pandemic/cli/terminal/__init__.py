"""The game in a terminal. It knows no role, card or challenge by name: all that it shows comes from the library."""
