"""--verify leaves the user's tree alone, and leaves no process and no scratch copy behind."""
import json
import os
import shlex
import signal
import subprocess
import time
from pathlib import Path

import pytest

from harness import ACC_REWRITE, run, snapshot, write
from verifying import MAKE_PROJECT, NO_TOOLKIT, PROGRAM, verify

MOUNTS_WORK = run("sh", "-c", "unshare -m true || unshare -Urm true", status=None).returncode == 0


@pytest.fixture(autouse=True)
def without_toolkit(monkeypatch):
    monkeypatch.setenv("ACC_CUDA_PATH", NO_TOOLKIT["ACC_CUDA_PATH"])


@pytest.fixture(params=["with mounts", "without"])
def either_way(request, monkeypatch):
    if request.param == "without":
        monkeypatch.setenv("ACC_NO_MOUNTS", "1")


def test_links_and_absolute_paths_lead_to_the_copy(tmp_path, either_way):
    project = tmp_path / "app"
    (tmp_path / "alias").symlink_to("app")
    write(tmp_path, {"app/src/main.c": PROGRAM, "elsewhere/kept": "old", "app/Makefile": (
        f"TOP = {tmp_path}/alias\nall:\n\tnvcc $(TOP)/src/main.c -o {project}/app\n"
        "\tnvcc -c absolute/main.c -o absolute/main.o\n\tnvcc -c up/app/src/main.c -o up/app/x.o\n"
        "\techo new > out/kept; echo new > dangling; echo new >> file.c\n")})
    (project / "absolute").symlink_to(project / "src")
    (project / "file.c").symlink_to(project / "src/main.c")
    (project / "up").symlink_to("..")
    (project / "out").symlink_to("../elsewhere")
    (project / "dangling").symlink_to(project / "made")
    report = verify(project, "src", "--test-cmd", f"{project}/app && touch {project}/t $RESULT",
                    fix=False, status=1, env={"RESULT": f"{project}/result"})
    assert report["tested"] and snapshot(tmp_path / "elsewhere") == {"kept": b"old"}


@pytest.mark.skipif(not MOUNTS_WORK, reason="needs mount namespaces")
def test_a_computed_path_leads_to_the_copy_and_git_is_read_only(tmp_path):
    project = write(tmp_path / "app", {**MAKE_PROJECT, ".git/HEAD": "head"})
    command = 'cd "$PARENT/app" && grep -q accFree main.c && grep head .git/HEAD && ! touch .git/x'
    report = verify(project, "--root", ".", "--test-cmd", f"{command} && ./app && touch made",
                    env={"PARENT": str(tmp_path)})
    assert report["tested"]


def test_odd_characters_stay_text(tmp_path, either_way):
    project = tmp_path / "a b'\"$(touch x)`touch y`;"
    source = "it's $HOME.c"
    write(project, {source: PROGRAM, "compile_commands.json": json.dumps([{
        "directory": str(project), "file": source,
        "arguments": ["cc", "-c", str(project / source), "-o", "obj dir/$x.o"]}])})
    test = f"cc 'obj dir/$x.o' -o {shlex.quote(str(project / 'app'))} && ./app"
    assert verify(project, "-p", ".", "--test-cmd", test)["tested"]
    assert [path.name for path in tmp_path.iterdir()] == [project.name]


def test_untracked_and_ignored_files_are_copied_and_build_folders_are_not(tmp_path, either_way):
    write(tmp_path, {
        "app/main.c": '#include "../common/local.h"\n' + PROGRAM, "common/local.h": "",
        "app/Makefile": "include settings.mk\n" + MAKE_PROJECT["Makefile"], "app/settings.mk": "",
        ".gitignore": "local.h\n*.mk\n", "app/old/CMakeCache.txt": "", "app/old/stale.o": ""})
    run("git", "init", "-q", tmp_path)
    report = verify(tmp_path / "app", "--root", ".", "--test-cmd", "./app && test ! -e old/stale.o")
    assert report["tested"]


# Leaves a child, and a daemon in a session of its own. Neither heeds a polite signal.
HANG = """trap '' INT TERM HUP
sleep 300 & echo $! > "$PIDS.new"
(setsid sleep 300 & echo $! >> "$PIDS.new")
mv "$PIDS.new" "$PIDS"; wait"""


def assert_ended(pids):
    numbers = pids.read_text().split()
    assert len(numbers) == 2 and not any(Path("/proc", pid).exists() for pid in numbers)


def test_a_timeout_ends_every_process(tmp_path):
    project, pids = write(tmp_path / "app", MAKE_PROJECT), tmp_path / "pids"
    for seconds in 1, 8, 64:  # On a busy machine the time may be up before the processes start.
        report = verify(project, "--build-cmd", HANG, "--timeout", seconds, status=3,
                        env={"PIDS": str(pids)})
        assert "--timeout" in report["cpu-build"]["reason"]
        if pids.exists():
            break
    assert_ended(pids)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_ends_every_process_and_removes_the_copy(tmp_path, number):
    project, pids = write(tmp_path / "app", MAKE_PROJECT), tmp_path / "pids"
    (tmp_path / "tmp").mkdir()
    before = snapshot(project)
    process = subprocess.Popen(
        [ACC_REWRITE, "--fix", "--verify", "--test-cmd", HANG], cwd=project,
        env={**os.environ, "PIDS": str(pids), "TMPDIR": str(tmp_path / "tmp")},
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL))
    while not pids.exists() and process.poll() is None:
        time.sleep(0.05)
    process.send_signal(number)
    assert process.wait() == -number
    assert_ended(pids)
    assert snapshot(project) == before and list((tmp_path / "tmp").iterdir()) == []
