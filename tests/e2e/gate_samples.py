"""What the tests of the command line and the gate share.

They test what surrounds the scanner, so their sources are C, read without a toolkit: the cheapest
kind to parse.
"""
import json

from harness import rewrite, run

NO_TOOLKIT = "--no-cuda-toolkit"
CLEAN = "int clean(void) { return 0; }\n"
AUTOMATIC = "void automatic(void *p) { cudaFree(p); }\n"
MANUAL = "void manual(void) { cuGLInit(0); }\n"


def gate(cwd, *arguments, **options):
    return rewrite(cwd, NO_TOOLKIT, *arguments, **options)


def report(cwd, *arguments, status=None):
    """The JSON report. Unless `status` is given, it has to agree with the findings."""
    result = gate(cwd, "--format", "json", *arguments, status=status)
    assert result.stdout, result.stderr
    parsed = json.loads(result.stdout)
    assert status is not None or result.returncode == bool(parsed["findings"]), result.stderr
    return parsed


def places(cwd, *arguments, keys=("file", "line")):
    return [tuple(item[key] for key in keys) for item in report(cwd, *arguments)["findings"]]


def files(cwd, *arguments):
    return sorted({name for name, _ in places(cwd, *arguments)})


def refusal(cwd, *arguments):
    """The one line with which a run is refused."""
    result = rewrite(cwd, *arguments, status=2)
    assert result.stdout == ""
    [line] = result.stderr.splitlines()
    assert line.startswith("acc-rewrite: error: ")
    return line


def git(cwd, *arguments):
    return run("git", "-c", "user.name=Test", "-c", "user.email=test@example.com",
               "-c", "commit.gpgsign=false", *arguments, cwd=cwd).stdout


def commit(folder):
    if not (folder / ".git").exists():
        git(folder, "init", "-b", "main")
    git(folder, "add", "-A")
    git(folder, "commit", "--allow-empty", "-m", "Change")
    return folder


def database(folder, *names, flags=()):
    return json.dumps([{"directory": str(folder), "file": name,
                        "arguments": ["cc", *flags, "-c", name]} for name in names])
