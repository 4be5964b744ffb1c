"""The rules, once, in Python that mypyc compiles. Nothing here reads or writes a file."""
