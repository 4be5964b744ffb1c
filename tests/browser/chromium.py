"""Finds Chromium, or installs it. Without one the browser tests fail: they are never skipped."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from filelock import FileLock

NAMES = ["chromium", "chromium-browser", "google-chrome"]
PLAYWRIGHT_INSTALL = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
APT = ["apt-get", "-o", "DPkg::Lock::Timeout=600", "-y", "-qq"]


def find(playwright):
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, NAMES)), own if Path(own).exists() else None)


def launch(playwright):
    with FileLock(Path(sys.prefix) / "chromium.lock"):  # The tests run in several processes.
        install_if_missing(playwright)
    return playwright.chromium.launch(executable_path=find(playwright), args=["--disable-gpu"])


def install_if_missing(playwright):
    if not find(playwright) and shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run([*APT, "update"], check=False)
        subprocess.run([*APT, "install", "--no-install-recommends", "chromium"], check=False)
    if not find(playwright):
        subprocess.run(PLAYWRIGHT_INSTALL, check=False)
    if not find(playwright):
        raise RuntimeError("The browser tests need Chromium, and it could not be installed. Put `chromium` on PATH.")
