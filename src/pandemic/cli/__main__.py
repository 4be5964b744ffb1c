"""`python -m pandemic.cli` is the command too."""

import sys

from pandemic.cli import main

if __name__ == "__main__":
    sys.exit(main())
