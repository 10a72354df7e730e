"""Options, exit statuses, the root, and which files are checked."""
import os
import subprocess

import pytest

from gate_samples import (AUTOMATIC, CLEAN, MANUAL, NO_TOOLKIT, commit, database, files, gate, git,
                          places, refusal, report)
from harness import ACC_REWRITE, REPO, findings, needs, rewrite, run, snapshot, write


def test_version(tmp_path):
    assert rewrite(tmp_path, "--version").stdout.startswith("acc-rewrite 0.")


def test_help_and_manual_list_the_same_options(tmp_path):
    text = rewrite(tmp_path, "--help").stdout
    options = {word.split("=")[0] for line in text.splitlines() if line.startswith("  -")
               for word in line.split()[:2] if word.startswith("--")}
    assert {"--fix", "--verify", "--shard", "--timeout"} <= options
    manual = (REPO / "docs" / "command-line.md").read_text()
    assert [option for option in options if f"`{option}" not in manual] == []
    assert "Exit status" in text


def test_every_rule_is_explained(tmp_path):
    names = [line.split()[0] for line in rewrite(tmp_path, "--list-rules").stdout.splitlines()]
    assert len(names) == len(set(names)) and {"torch-cuda", "unused-waiver"} < set(names)
    for name in names:
        text = rewrite(tmp_path, "--explain", name).stdout
        assert text.startswith(name + ": ") and len(text.splitlines()) > 2


@pytest.mark.parametrize("arguments, words", [
    (["missing.c"], "missing.c: No such file"),
    ([""], "No such file"),
    (["--fixx"], "did you mean '--fix'"),
    (["--frobnicate"], "see --help"),
    (["-fopenmp"], "after --"),
    (["-I", "include"], "after --"),
    (["--root"], "--root"),
    (["--root", "a.c"], "Not a directory"),
    (["--format", "xml"], "unknown format 'xml'"),
    (["--diff"], "cannot be combined"),
    (["--baseline", "old", "--write-baseline", "new"], "cannot be combined"),
    (["-p", "empty", "-p", "broken"], "one database"),
    (["--accelerator-module", "team.device"], "without --policy torch"),
    (["-j", "0"], "-j takes"),
    (["--shard", "3/2"], "--shard takes"),
    (["--shard", "0/2"], "--shard takes"),
    (["--explain", "torch-cuad"], "did you mean 'torch-cuda'"),
    (["-p", "empty"], "compile_commands.json"),
    (["-p", "broken"], "compile_commands.json"),
    (["--config", "missing.yml"], "missing.yml"),
    (["--policy", "missing.yml"], "missing.yml"),
    (["--policy", "missing.yml", "absent.c"], "missing.yml"),
    (["--baseline", "missing"], "--write-baseline"),
    (["--cuda-path", "empty"], "empty"),
    (["--changed-since", "HEAD"], "cannot find the commit"),
    (["--accelerator-module", "os; import x"], "not a Python module"),
    (["empty/notes.txt"], "its extension"),
    (["a.py"], "--policy torch"),
    (["broken/compile_commands.json"], "with -p"),
    (["empty"], "nothing to check in empty"),
    (["--root", "empty"], "outside the root"),
])
def test_bad_input_gets_one_line_and_changes_nothing(tmp_path, arguments, words):
    write(tmp_path, {"a.c": AUTOMATIC, "a.py": "", "empty/notes.txt": "",
                     "broken/compile_commands.json": "[{"})
    before = snapshot(tmp_path)
    assert words in refusal(tmp_path, "--fix", "a.c", *arguments)
    assert snapshot(tmp_path) == before


def test_statuses_follow_what_is_left(tmp_path):
    write(tmp_path, {"clean.c": CLEAN, "a.c": AUTOMATIC, "m.c": AUTOMATIC + MANUAL})
    assert "Checked 1 file: no findings." in gate(tmp_path, "clean.c").stdout
    gate(tmp_path, "a.c", status=1)
    assert "Rewrote 1 use in 1 file." in gate(tmp_path, "--fix", "a.c").stdout
    gate(tmp_path, "a.c")
    gate(tmp_path, "--fix", "m.c", status=1)


def test_findings_after_fix_point_into_the_new_text(tmp_path):
    write(tmp_path, {"m.c": "void f(void *p) { cudaFree(p); cuGLInit(0); }\n"})
    keys = ("line", "column", "name")
    left = places(tmp_path, "--fix", keys=keys)
    assert left == places(tmp_path, keys=keys)
    [(line, column, name)] = left
    assert line > 1
    assert (tmp_path / "m.c").read_text().splitlines()[line - 1][column - 1:].startswith(name)


@needs("git")
def test_diff_prints_only_the_patch(tmp_path):
    write(tmp_path, {"a.c": AUTOMATIC + MANUAL})
    result = gate(tmp_path, "--diff", "--stats", status=1)
    assert "cuGLInit" in result.stderr and "Checked" not in result.stdout
    assert "cudaFree" in (tmp_path / "a.c").read_text()
    run("git", "apply", cwd=tmp_path, stdin=result.stdout)
    assert places(tmp_path, keys=["name"]) == [("cuGLInit",)]


@pytest.mark.parametrize("action", [["--fix"], ["--fix", "--verify"], ["--write-baseline", "base"]])
def test_an_incomplete_check_reports_the_rest_and_writes_nothing(tmp_path, action):
    write(tmp_path, {"a.c": AUTOMATIC, "wide.c": AUTOMATIC.encode("utf-16")})
    before = snapshot(tmp_path)
    result = gate(tmp_path, *action, status=2)
    assert "a.c:1:" in result.stdout and "incomplete" in result.stdout
    assert "wide.c" in result.stderr
    assert snapshot(tmp_path) == before


@pytest.mark.skipif(os.geteuid() == 0, reason="root can read everything")
@pytest.mark.parametrize("name", ["locked", "locked/a.c"])
def test_unreadable_paths_fail(tmp_path, name):
    write(tmp_path, {"clean.c": CLEAN, "locked/a.c": CLEAN})
    (tmp_path / name).chmod(0)
    try:
        assert "Permission denied" in gate(tmp_path, status=2).stderr
    finally:
        (tmp_path / name).chmod(0o700)


def test_results_that_cannot_be_written_fail(tmp_path):
    write(tmp_path, {"clean.c": CLEAN})
    with open("/dev/full", "w") as full:
        result = subprocess.run([ACC_REWRITE, NO_TOOLKIT], cwd=tmp_path, stdout=full,
                                stderr=subprocess.PIPE, text=True)
    assert result.returncode == 2 and "cannot write the results" in result.stderr


def test_root_is_the_config_else_the_checkout_else_the_current_folder(tmp_path):
    write(tmp_path, {"top/middle/deep/a.c": AUTOMATIC})
    deep = tmp_path / "top/middle/deep"
    assert files(deep) == ["a.c"]
    write(tmp_path, {"top/.git/HEAD": "", ".acc-rewrite.yml": "exclude: [a.c]"})
    assert files(deep) == ["middle/deep/a.c"]
    write(tmp_path, {"top/middle/.acc-rewrite.yml": ""})
    assert files(deep) == ["deep/a.c"]
    assert files(deep, "--root", ".") == ["a.c"]
    assert files(tmp_path, "--root", "top", "top") == ["middle/deep/a.c"]
    assert files(tmp_path, "--config", "top/middle/.acc-rewrite.yml") == ["deep/a.c"]


IGNORE_FILES = {
    ".gitignore": "# comment\nbuild*/\n/top.py\n*_gen.py \r\n!keep_gen.py\ndocs/**/x.py\n[ab]?.py\n"
                  "out/*\n!out/in/\n\\#hash.py\n**/deep/er\n",
    "sub/.gitignore": "!other_gen.py\n/local.py\nnamed.py/\n",
}
CANDIDATES = """build/f.py build2/f.py sub/build/f.py builder.py top.py sub/top.py a_gen.py
    keep_gen.py build/keep_gen.py sub/other_gen.py sub/more_gen.py docs/x.py docs/a/b/x.py docs/y.py
    a1.py c1.py out/f.py out/in/f.py #hash.py sub/local.py sub/in/local.py local.py sub/named.py
    deep/er/f.py q/deep/er/f.py deep/f.py .hidden/f.py""".split()


@needs("git")
def test_folders_honour_gitignore_as_git_does_without_a_checkout(tmp_path):
    write(tmp_path, {**IGNORE_FILES, **dict.fromkeys(CANDIDATES, "x.cuda()\n")})
    everything = files(tmp_path, "--policy", "torch")
    below = files(tmp_path, "--policy", "torch", "sub")
    git(tmp_path, "init")
    listed = sorted(git(tmp_path, "ls-files", "-o", "--exclude-standard", "*.py").split())
    assert everything == listed and 5 < len(listed) < len(CANDIDATES)
    assert below == [name for name in listed if name.startswith("sub/")]


@needs("git")
def test_tracked_and_named_files_are_checked_although_ignored(tmp_path):
    commit(write(tmp_path, {"gen/tracked.c": AUTOMATIC}))
    write(tmp_path, {".gitignore": "gen/\n", "gen/made.c": AUTOMATIC})
    assert files(tmp_path) == ["gen/tracked.c"]
    assert files(tmp_path, "gen/made.c") == ["gen/made.c"]


def test_exclude(tmp_path):
    write(tmp_path, {"a.c": '#include "vendor/v.h"\n' + AUTOMATIC, "vendor/v.h": MANUAL,
                     "vendor/v.c": AUTOMATIC, "src/a.c": AUTOMATIC})
    for pattern in ["vendor", "vendor/", "./vendor", "v.*", "vendor/**", tmp_path / "vendor"]:
        assert files(tmp_path, "--exclude", pattern) == ["a.c", "src/a.c"]
    assert files(tmp_path, "--exclude", "/a.c", "--exclude=vendor") == ["src/a.c"]
    assert "every file is excluded" in gate(tmp_path, "--exclude", "vendor", "vendor/v.c").stdout


def test_links_are_followed_once_and_only_inside_the_root(tmp_path):
    write(tmp_path, {"root/real/a.c": AUTOMATIC, "root/view/b.c": CLEAN, "outside/o.c": AUTOMATIC})
    root = tmp_path / "root"
    for name, target in {"same.c": "../real/a.c", "folder": "../real", "loop": ".",
                         "out": "../../outside"}.items():
        (root / "view" / name).symlink_to(target)
    result = report(root, "view")
    assert [item["file"] for item in result["findings"]] == ["real/a.c"]
    assert any("view/out links outside" in note for note in result["summary"]["notes"])


@pytest.mark.parametrize("target", ["nowhere.c", "clean.c/below.c", "gone.c"])
def test_a_link_to_nothing_is_a_note_in_a_folder_and_an_error_when_named(tmp_path, target):
    (write(tmp_path, {"clean.c": CLEAN}) / "gone.c").symlink_to(target)
    assert "note: gone.c links to nothing" in gate(tmp_path).stdout
    assert "cannot read gone.c" in refusal(tmp_path, "gone.c")


def test_capitals_and_templates_are_checked_and_rewritten(tmp_path):
    names = ["a.CU", "b.Hpp", "c.cu.in", "d.h.cmake", "e.CPP.IN"]
    write(tmp_path, dict.fromkeys([*names, "Makefile.in", "f.cu.orig"], "@TOP@\n" + AUTOMATIC))
    assert files(tmp_path) == files(tmp_path, *names) == names
    gate(tmp_path, "--fix")
    assert [name for name, text in snapshot(tmp_path).items()
            if b"<acc/runtime.h>" in text and b"accFree" in text and b"@TOP@" in text] == names


def test_no_edit_cuts_a_placeholder_and_none_hides_a_use(tmp_path):
    write(tmp_path, {
        "a.cu.in": "void f(int *x) { add_@TYPE@_kernel<<<1, 1>>>(x); }\n"
                   "void g(int *x) { ${NAME}_kernel<<<1, 1>>>(x); }\n"
                   "extern __shared__ float s_@TYPE@_buffer[];\n",
        "b.cu.j2": "{# the kernel's launcher #} void h(void *p) { cudaFree(p); }\n"
                   "void i(void *p) { f({{ n // 2 }}); cudaFree(p); }\n"
                   "{% if x == '/*' %} cudaStream_t s; {% endif %}\n",
        "c.cu.tpl": "void j(void *p) { cudaFree(p); }\n"})
    before = snapshot(tmp_path)
    assert [(found["file"], found["line"], found["fix"]) for found in findings(tmp_path)] == [
        *((name, line, "manual") for name in ("a.cu.in", "b.cu.j2") for line in (1, 2, 3)),
        ("c.cu.tpl", 1, "manual")]
    gate(tmp_path, "--fix", status=1)
    assert snapshot(tmp_path) == before


def test_other_languages_that_can_call_cuda_are_said_to_be_left_out(tmp_path):
    write(tmp_path, {"clean.c": CLEAN, "amd/a.hip": AUTOMATIC, "b.CUF": "", "c.hip.in": ""})
    assert "were not checked: 3 (amd/a.hip, b.CUF, c.hip.in)" in gate(tmp_path).stdout
    assert "not checked: 1 (b.CUF)" in gate(tmp_path, "--exclude", "*.hip*").stdout
    assert "nothing to check in amd" in refusal(tmp_path, "amd")
    assert "cannot check amd/a.hip" in refusal(tmp_path, "amd/a.hip")


def test_database_without_paths_means_its_entries(tmp_path):
    root = tmp_path / "root"
    write(tmp_path, {"root/a.c": AUTOMATIC, "root/unlisted.c": AUTOMATIC, "o.c": AUTOMATIC,
                     "root/build/compile_commands.json": database(root, "a.c", "../o.c")})
    assert files(root, "-p", "build") == files(root, "-p=build", "-j2") == ["a.c"]
    assert "outside the root were not checked: 1" in gate(root, "-p", "build", status=1).stdout
    assert files(root, "-p", "build", ".") == ["a.c", "unlisted.c"]
    assert "lists no C" in refusal(root / "build", "-p", ".")


def test_flags_after_the_separator_reach_the_parser(tmp_path):
    write(tmp_path, {"a.c": "#include <dep.h>\n", "inc/dep.h": AUTOMATIC})
    assert files(tmp_path, "a.c", "--", "-Iinc") == ["inc/dep.h"]


def test_cache_is_in_the_users_cache_folder_unless_refused(tmp_path):
    project = write(tmp_path / "project", {"a.c": AUTOMATIC})
    environment = {"XDG_CACHE_HOME": str(tmp_path / "cache")}
    gate(project, "--no-cache", status=1, env=environment)
    assert not (tmp_path / "cache").exists()
    gate(project, status=1, env=environment)
    assert snapshot(tmp_path / "cache" / "acc-rewrite")
    assert list(snapshot(project)) == ["a.c"]


def test_a_cache_inside_the_root_is_not_part_of_the_project(tmp_path):
    write(tmp_path, {"a.c": "#include <cuda_runtime.h>\n" + AUTOMATIC})
    env = {"XDG_CACHE_HOME": str(tmp_path / "cache")}
    outputs = [gate(tmp_path, status=1, env=env).stdout for _ in range(2)]
    assert outputs == [gate(tmp_path, "a.c", "--no-cache", status=1).stdout] * 2
