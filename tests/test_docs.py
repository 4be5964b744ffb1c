"""Runs the examples of the README and of every page in docs/.

A page's fenced blocks run in order, in one namespace and an empty folder. `python` is executed, `pycon` is a doctest,
and `toml` and `json` must parse. A block with title="NAME" is written to that file instead of being run. The line
`<!-- not run: REASON -->` right before a block leaves it out.
"""

import doctest
import json
import re
import textwrap
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
BLOCK = re.compile(r"(<!-- not run: .+? -->\s*?)?^ *```(\w*)([^\n]*)\n((?s:.*?))^ *```$", re.MULTILINE)
PARSERS = {"toml": tomllib.loads, "json": json.loads}


def run_examples(text, name):
    namespace = {"__name__": "__main__"}
    for block in BLOCK.finditer(text):
        skipped, language, attributes, code = *block.groups()[:3], textwrap.dedent(block[4])
        line = text.count("\n", 0, block.start(4))
        if skipped:
            continue
        if language in PARSERS:
            PARSERS[language](code)
        if title := re.search('title="(.+?)"', attributes):
            Path(title[1]).parent.mkdir(parents=True, exist_ok=True)
            Path(title[1]).write_text(code, encoding="utf-8")
        elif language == "python":
            exec(compile("\n" * line + code, name, "exec"), namespace)
        elif language == "pycon":
            session = doctest.DocTestParser().get_doctest(code, namespace, name, name, line)
            runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
            assert runner.run(session, clear_globs=False).failed == 0
            namespace |= session.globs


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    run_examples(page.read_text(encoding="utf-8"), str(page))


@pytest.mark.parametrize(
    ("block", "error"),
    [("python\n1 / 0", ZeroDivisionError), ("pycon\n>>> 1 + 1\n3", AssertionError), ("toml\na =", ValueError)],
)
def test_a_wrong_example_fails_unless_it_is_left_out(block, error):
    with pytest.raises(error):
        run_examples(f"```sh\nls\n```\n\nText\n\n```{block}\n```\n", "page")
    run_examples(f"<!-- not run: slow -->\n```{block}\n```\n", "page")
