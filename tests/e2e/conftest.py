"""Keeps the tests apart from the user's cache and settings, and tells CTest of a skipped file."""
import os

import pytest
from harness import BUILD, COMPILED, FIBERS, needs_kernel_compiler

ALL_SKIPPED = 77

os.environ["XDG_CACHE_HOME"] = str(BUILD / "tests" / "cache")
# A developer's shell, `make test` or a git hook may have set these.
for name in ("ACC_BACKEND ACC_COMPILE_LOG ACC_NO_MOUNTS NVCC_PREPEND_FLAGS NVCC_APPEND_FLAGS "
             "ACC_CPU_ARCH ACC_CPU_ENGINE ACC_CPU_ENGINE_LOG ACC_CPU_PROFILE "
             "ACC_CHECK ACC_CHECK_IGNORE ACC_CHECK_LOG ACC_CHECK_SUPPRESSIONS ACC_HIP_ARCH "
             "MAKEFLAGS GIT_DIR GIT_INDEX_FILE GIT_WORK_TREE").split():
    os.environ.pop(name, None)


def pytest_sessionfinish(session, exitstatus):
    outcomes = session.config.pluginmanager.get_plugin("terminalreporter").stats
    if exitstatus == 0 and "passed" not in outcomes:
        session.exitstatus = ALL_SKIPPED


@pytest.fixture(scope="session", ids=["compiled", "fibers"],
                params=[pytest.param(COMPILED, marks=needs_kernel_compiler), FIBERS])
def engine(request):
    """Runs a test with each engine's option of acc-cc."""
    return request.param
