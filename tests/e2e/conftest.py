"""Keeps the tests out of the user's cache, and tells CTest when a whole file was skipped."""
import os

from harness import BUILD

ALL_SKIPPED = 77

os.environ["XDG_CACHE_HOME"] = str(BUILD / "tests" / "cache")


def pytest_sessionfinish(session, exitstatus):
    outcomes = session.config.pluginmanager.get_plugin("terminalreporter").stats
    if exitstatus == 0 and "passed" not in outcomes:
        session.exitstatus = ALL_SKIPPED
