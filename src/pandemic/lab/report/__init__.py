"""One self-contained HTML page about the rows of one or more simulations."""

from pandemic.lab.report.figures import Figures
from pandemic.lab.report.page import render

__all__ = ["Figures", "render"]
