"""Runs the built programs as a user would. ACC_BUILD_DIR names the build tree."""
import functools
import json
import os
import platform
import re
import shutil
import subprocess
from pathlib import Path

import pytest

REPO = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("ACC_BUILD_DIR", REPO / "build")).resolve()
ACC_REWRITE = BUILD / "bin" / "acc-rewrite"
ACC_CC = BUILD / "bin" / "acc-cc"
SANITIZED = "ACC_SANITIZE:BOOL=ON" in (BUILD / "CMakeCache.txt").read_text()

# ACC_CUDA_PATH=none hides the toolkit from both programs, and so from the tests.
HAS_NVCC = shutil.which("nvcc") is not None and os.environ.get("ACC_CUDA_PATH") != "none"
needs_nvcc = pytest.mark.skipif(not HAS_NVCC, reason="needs the CUDA toolkit")
# For slow tests whose time goes to other people's programs, where our sanitizers see nothing new.
unsanitized = pytest.mark.skipif(SANITIZED, reason="runs in the build without sanitizers")


COMPILED, FIBERS = "--engine=compiled", "--engine=fibers"
needs_thrust = pytest.mark.skipif(not HAS_NVCC and not Path("/usr/include/thrust").is_dir(),
                                  reason="needs libthrust-dev or the CUDA toolkit")
needs_kernel_compiler = pytest.mark.skipif(
    platform.machine() != "x86_64" or not (BUILD / "libexec/acc-cc/compile-kernels").exists(),
    reason="needs x86-64 and LLVM 22")


def needs(*programs):
    missing = [program for program in programs if not shutil.which(program)]
    return pytest.mark.skipif(bool(missing), reason=f"needs {' and '.join(missing)}")


def run(*command, cwd=None, status=0, env=None, timeout=600, stdin=None):
    """Runs a command and checks its exit status, unless `status` is None."""
    result = subprocess.run(
        [str(word) for word in command], cwd=cwd, env={**os.environ, **(env or {})}, input=stdin,
        capture_output=True, text=True, errors="surrogateescape", timeout=timeout)
    assert status is None or result.returncode == status, (
        f"{command} exited {result.returncode}\n{result.stdout}\n{result.stderr}")
    return result


@functools.cache
def toolkit_root():
    """The toolkit's top folder as nvcc reports it: the nvcc on PATH may be a wrapper script."""
    log = run("nvcc", "-dryrun", "-E", "-x", "cu", os.devnull).stderr
    return Path(re.search(r"^#\$ TOP=(.*)$", log, re.M)[1]).resolve()


def rewrite(cwd, *arguments, status=0, **options):
    return run(ACC_REWRITE, *arguments, cwd=cwd, status=status, **options)


def findings(cwd, *arguments, **options):
    """The findings of a scan, after checking that the exit status agrees with them."""
    result = rewrite(cwd, "--format", "json", *arguments, status=None, **options)
    assert result.returncode in (0, 1), result.stderr
    found = json.loads(result.stdout)["findings"]
    assert result.returncode == (1 if found else 0)
    return found


def write(folder, files):
    """Writes {relative path: text or bytes} below `folder`."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def snapshot(folder):
    """{relative path: bytes} of every file below `folder`."""
    return {str(path.relative_to(folder)): path.read_bytes()
            for path in sorted(folder.rglob("*")) if path.is_file()}


def copy_project(source, destination):
    """Copies a sample project, and puts its new place where its database says @DIR@."""
    shutil.copytree(source, destination, symlinks=True, dirs_exist_ok=True)
    for database in destination.rglob("compile_commands.json"):
        database.write_text(database.read_text().replace("@DIR@", str(destination)))
    return destination
