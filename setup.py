"""Compiles the engine with mypyc. With PANDEMIC_PURE=1 it stays plain Python, for the debugger and for coverage."""

import os
import shutil
import sys
import sysconfig
from pathlib import Path

from setuptools import Extension, setup

PACKAGE = Path("src/pandemic")
COMPILED = ["engine/**/*.py", "bots/*.py", "game.py", "move.py", "odds.py"]


def extensions() -> list[Extension]:
    for stale in Path("src").rglob("*" + sysconfig.get_config_var("EXT_SUFFIX")):
        stale.unlink()
    if os.environ.get("PANDEMIC_PURE") == "1":
        return []

    from mypyc.build import mypycify

    sources = sorted(str(path) for pattern in COMPILED for path in PACKAGE.glob(pattern) if path.stem != "__init__")
    # Modules that are not compiled may import libraries that the build environment lacks.
    checks = ["--follow-imports=silent", "--ignore-missing-imports"]
    modules = mypycify([*checks, *sources], opt_level="3", debug_level="0", group_name="pandemic_engine")
    if sys.platform == "linux":
        for module in modules:
            # Without it gcc may not inline one engine function into another.
            module.extra_compile_args.append("-fno-semantic-interposition")
    return modules


def compiler_requirements() -> list[str]:
    """Zig's C compiler comes from PyPI, for machines that have none."""
    compiler = os.environ.get("CC") or sysconfig.get_config_var("CC")
    if not compiler or shutil.which(compiler.split()[0]):
        return []
    zig = f"{sys.executable} -m ziglang cc -mcpu=baseline"
    os.environ.update(CC=zig, LDSHARED=f"{zig} -shared")
    return ["ziglang"]


setup(ext_modules=extensions(), setup_requires=compiler_requirements())
