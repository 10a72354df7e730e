"""Waivers, the configuration file, baselines, --changed-since and --shard."""
import pytest

from gate_samples import (AUTOMATIC, CLEAN, MANUAL, commit, database, files, gate, git, places,
                          refusal, report)
from harness import needs, snapshot, write

HEADER = "# acc-rewrite baseline, version 1\n"


def function(*lines):
    """Line 1 is the function's own, so `lines` start at 2."""
    return "void f(void *p) {\n" + "".join(line + "\n" for line in lines) + "}\n"


def test_each_form_of_waiver_covers_its_lines_and_fix_leaves_them(tmp_path):
    source = function(
        "cudaFree(p); // ignore-cuda",
        "cudaFree(p); /* ignore-cuda: the allocator is CUDA's */",
        "cudaFree(p); // NOLINT, ignore-cuda",
        "/* ignore-cuda-next-line: a reason",
        "   of two lines */",
        "cudaFree(p);",
        "cudaFree(p);",  # 8
        "// ignore-cuda-begin",
        "// ignore-cuda-begin",
        "cudaFree(p);",
        "// ignore-cuda-end",
        "cudaFree(p);",
        "// ignore-cuda-end",
        'cudaFree("// ignore-cuda");',  # 15
        "cudaFree(p); // we do not ignore-cuda here")  # 16
    write(tmp_path, {"a.c": source, "b.c": AUTOMATIC + "// ignore-cuda-file\n"})
    result = report(tmp_path)
    assert [(item["file"], item["line"]) for item in result["findings"]] == [
        ("a.c", 8), ("a.c", 15), ("a.c", 16)]
    assert result["summary"]["waived"] == 7
    gate(tmp_path, "--fix")
    text = (tmp_path / "a.c").read_text()
    assert (text.count("cudaFree"), text.count("accFree")) == (6, 3)
    assert (tmp_path / "b.c").read_text().startswith(AUTOMATIC)


def test_a_waiver_covers_a_launch_that_continues_onto_its_line(tmp_path):
    write(tmp_path, {"a.cu": "__global__ void k() {}\n" + function(
        "cudaFree(p); k", "    <<<1, 1>>>(); // ignore-cuda")})
    assert places(tmp_path, keys=("line", "name")) == [(3, "cudaFree")]


def test_a_waiver_with_rules_covers_only_those(tmp_path):
    write(tmp_path, {"a.py": "x.cuda().is_cuda  # ignore-cuda(tensor-cuda): why\n"
                             "x.cuda().is_cuda  # ignore-cuda[tensor-cuda, tensor-is-cuda]\n"
                             "x.cuda()  # ignore-cuda(tensor-cuda, torch-cuda)\n"})
    assert places(tmp_path, "--policy", "torch", keys=("line", "rule")) == [
        (1, "tensor-is-cuda"), (3, "unused-waiver")]


def test_an_unused_waiver_is_found_in_a_file_without_cuda(tmp_path):
    write(tmp_path, {"a.c": CLEAN + "// ignore-cuda\n// ignore-cuda-file\n"})
    assert places(tmp_path, keys=("line", "rule")) == [(2, "unused-waiver"), (3, "unused-waiver")]


@pytest.mark.parametrize("comment, words", [
    ("ignore-cuda-begin", "not closed"),
    ("ignore-cuda-end", "no region is open"),
    ("ignore-cuda-nextline", "did you mean 'ignore-cuda-next-line'"),
    ("ignore-cuda(torch-cuad)", "did you mean 'torch-cuda'"),
    ("ignore-cuda(torch-cuda", "not closed"),
    ("ignore-cuda()", "empty"),
])
def test_a_faulty_waiver_hides_nothing_and_stops_the_rewrite(tmp_path, comment, words):
    before = snapshot(write(tmp_path, {"a.c": function(f"cudaFree(p); // {comment}")}))
    use, fault = report(tmp_path, "--fix")["findings"]
    assert (use["name"], use["fix"]) == ("cudaFree", "manual")
    assert fault["rule"] == "invalid-waiver" and words in fault["message"]
    assert snapshot(tmp_path) == before


CONFIG = """\
version: 1
exclude: [third_party/, "*_gen.c"]
allow:
  - backends/cuda
rules:
  tensor-is-cuda: off
  tensor-cuda: on
policies: [torch, ci/team.yml]
baseline: ci/baseline
python:
  accelerator-module: team.device
"""


@pytest.mark.parametrize("saved", [CONFIG, "\ufeff" + CONFIG.replace("\n", "\r\n"),
                                   CONFIG.replace("ci/", "ci\\")])
def test_configuration(tmp_path, saved):
    write(tmp_path, {
        ".acc-rewrite.yml": saved, "ci/baseline": HEADER + "a.py torch-cuda torch.cuda 00000000\n",
        "ci/team.yml": "version: 1\nlibrary: team\nfunctions:\n  teamSync: {manual: Remove it.}\n",
        "third_party/t.c": AUTOMATIC, "x_gen.c": AUTOMATIC, "backends/cuda/b.c": AUTOMATIC,
        "a.c": "void f(void) { teamSync(); }\n",
        "a.py": "x.is_cuda\nx.is_cuda  # ignore-cuda\nx.cuda()\ntorch.cuda\n"})
    result = report(tmp_path / "ci", "..")
    assert [item["name"] for item in result["findings"]] == ["teamSync", ".cuda()"]
    counts = {"files": 3, "allowed": 1, "switched_off": 1, "waived": 1, "baselined": 1}
    assert {key: result["summary"][key] for key in counts} == counts
    gate(tmp_path, "--fix", status=1)
    assert "from team.device import" in (tmp_path / "a.py").read_text()
    assert (tmp_path / "backends/cuda/b.c").read_text() == AUTOMATIC


@pytest.mark.parametrize("text, words", [
    ("version: 1\nexlude: [a]", ":2: unknown key 'exlude'"),
    ("exlude: [a]", "'exclude'"),
    ("verify: {test_cmd: x}", "'test-cmd'"),
    ("python: {module: x}", "unknown key"),
    ("rules: {torch-cuad: off}", "did you mean 'torch-cuda'"),
    ("rules: {torch-cuda: maybe}", "on or off"),
    ("rules: [torch-cuda]", "key: value"),
    ("version: 2\nnew: x", "reads version 1"),
    ("exclude: {a: b}", "list of paths"),
    ("baseline: [a]", "one value"),
    ("baseline: gone", "--write-baseline"),
    ("verify: {timeout: 5m}", "seconds"),
    ("exclude: [", ".acc-rewrite.yml"),
    ("- a", "key: value"),
])
def test_a_broken_configuration_fails(tmp_path, text, words):
    assert words in refusal(write(tmp_path, {".acc-rewrite.yml": text, "a.c": CLEAN}))


@needs("cc")
def test_the_configuration_gives_the_verify_commands_unless_options_do(tmp_path):
    write(tmp_path, {"a.c": "int main(void) { return cudaFree(0); }\n",
                     ".acc-rewrite.yml": "verify: {build-cmd: cc a.c -o a, test-cmd: '! ./a'}"})
    before = snapshot(tmp_path)
    arguments = ("--fix", "--verify", "--stages", "cpu")
    assert report(tmp_path, *arguments, status=3)["verify"]["status"] == "failed"
    assert snapshot(tmp_path) == before
    assert report(tmp_path, *arguments, "--test-cmd", "./a", status=0)["summary"]["fixed"] == 1


@pytest.fixture
def indebted(tmp_path):
    write(tmp_path, {"a.c": function("cudaFree(p);", "cudaFree(0);", "cuGLInit(0);"),
                     "my dir/b#.c": AUTOMATIC})
    gate(tmp_path, "--write-baseline", "base")
    return tmp_path


def test_a_baseline_is_sorted_text_with_a_line_for_each_use(indebted):
    text = (indebted / "base").read_text()
    lines = text.splitlines()[1:]
    assert text.startswith(HEADER) and lines == sorted(lines) and len(lines) == 4
    assert lines[-1].startswith("my%20dir/b%23.c ")
    assert report(indebted, "--baseline", "base")["summary"]["baselined"] == 4
    write(indebted, {"base": "\ufeff" + text.replace(" cu", "\t cu").replace("\n", " \r\n\r\n")})
    gate(indebted, "--baseline", "base")


def test_a_baseline_survives_moving_reformatting_and_editing(indebted):
    before = (indebted / "base").read_text()
    moved = function("cuGLInit (0); cudaFree(", "  0", ");", "cudaFree( p );")
    write(indebted, {"a.c": CLEAN + moved})
    gate(indebted, "--write-baseline", "base")
    assert (indebted / "base").read_text() == before
    write(indebted, {"a.c": function("cudaFree((char *)p + 1);", "cudaFree(0);", "cuGLInit(1);")})
    assert report(indebted, "--baseline", "base", status=0)["summary"]["paid_off"] == []


def test_a_baseline_points_at_the_new_use_among_old_ones(indebted):
    write(indebted, {"a.c": function("cudaFree(p);", "cudaFree(&p);", "cudaFree(0);",
                                     "cuGLInit(0);"),
                     "my dir/b#.c": AUTOMATIC + function("cudaFree(p);"), "c.c": AUTOMATIC})
    assert places(indebted, "--baseline", "base") == [("a.c", 3), ("c.c", 1), ("my dir/b#.c", 3)]


def test_paid_off_entries_are_reported_only_for_what_was_checked(indebted):
    def paid_off(*arguments):
        summary = report(indebted, "--baseline", "base", *arguments, status=0)["summary"]
        return [(item["file"], item["name"]) for item in summary["paid_off"]]

    assert paid_off("a.c") == []
    assert paid_off("--fix", "a.c") == [("a.c", "cudaFree")] * 2
    (indebted / "my dir/b#.c").unlink()
    assert paid_off()[2:] == [("my dir/b#.c", "cudaFree")]
    assert "3 baseline entries were paid off" in gate(indebted, "--baseline", "base").stdout


def test_writing_part_of_a_baseline_keeps_the_rest(indebted):
    write(indebted, {"a.c": CLEAN})
    gate(indebted, "--write-baseline", "base", "a.c")
    assert len((indebted / "base").read_text().splitlines()) == 2
    gate(indebted, "--baseline", "base")


def test_a_source_is_never_overwritten_with_a_baseline(indebted):
    before = snapshot(indebted)
    assert "not a baseline" in refusal(indebted, "--no-cuda-toolkit", "--write-baseline", "a.c")
    assert snapshot(indebted) == before


@pytest.mark.parametrize("text, words", [
    ("", "not a baseline"),
    ("a.c rule name 00000000\n", "not a baseline"),
    (HEADER.replace("1", "2"), "reads version 1"),
    (HEADER + "a.c rule name\n", "base:2: expected"),
    (HEADER + "a.c rule name 0000", "base:2: expected"),
    (HEADER + "<<<<<<< HEAD\n", "merge conflict"),
    (HEADER.encode("utf-16"), "UTF-8"),
])
def test_a_broken_baseline_fails(tmp_path, text, words):
    assert words in refusal(write(tmp_path, {"base": text, "a.c": CLEAN}), "--baseline", "base")


@needs("git")
def test_baselines_of_two_branches_merge(tmp_path):
    def pay(*remaining):
        write(tmp_path, {f"{name}.c": AUTOMATIC if name in remaining else CLEAN for name in "abc"})
        gate(tmp_path, "--write-baseline", "base")
        commit(tmp_path)

    pay("a", "b", "c")
    git(tmp_path, "branch", "other")
    pay("b", "c")
    git(tmp_path, "checkout", "other")
    pay("a", "b")
    git(tmp_path, "merge", "--no-edit", "main")
    summary = report(tmp_path, "--baseline", "base", status=0)["summary"]
    assert (summary["baselined"], summary["paid_off"]) == (1, [])


@needs("git")
def test_changed_since_covers_this_branch_committed_or_not(tmp_path):
    names = ["old.c", "theirs.c", "committed.c", "edited.c", "deleted.c"]
    commit(write(tmp_path, dict.fromkeys(names, AUTOMATIC)))
    assert "no source file has changed" in gate(tmp_path, "--changed-since", "main").stdout
    git(tmp_path, "branch", "ours")
    commit(write(tmp_path, {"theirs.c": MANUAL}))
    git(tmp_path, "checkout", "ours")
    commit(write(tmp_path, {"committed.c": MANUAL}))
    write(tmp_path, {"edited.c": MANUAL, 'n\u00e9w "file".c': MANUAL})
    (tmp_path / "deleted.c").unlink()
    assert files(tmp_path, "--changed-since", "main") == [
        "committed.c", "edited.c", 'n\u00e9w "file".c']
    for ref in ["nowhere", "--output=x", ""]:
        assert "cannot find the commit" in refusal(tmp_path, f"--changed-since={ref}")


@needs("git")
def test_changed_since_with_a_root_below_the_top_and_a_database(tmp_path):
    root = tmp_path / "sub"
    commit(write(root, {"a.c": AUTOMATIC, "compile_commands.json": database(root, "a.c")}).parent)
    write(tmp_path, {"README": ""})
    arguments = ("--root", ".", "-p", ".", "--changed-since", "HEAD")
    assert "nothing was checked" in gate(root, *arguments).stdout
    write(root, {"unlisted.c": AUTOMATIC})
    assert files(root, *arguments) == ["unlisted.c"]


# Alone, the fragment seems to call CUDA twice. Its includer defines one of the names itself.
INCLUDER = 'static void cudaFree(void *p) {}\nvoid f(void *p) {\n#include "%s"\n}\n'
FRAGMENT = "cudaFree(p);\ncudaDeviceReset();\n"


@needs("git")
def test_a_changed_header_is_read_inside_its_unchanged_includer(tmp_path):
    commit(write(tmp_path, {"a.c": INCLUDER % "body.inc" + MANUAL, "body.inc": ""}))
    write(tmp_path, {"body.inc": FRAGMENT})
    assert places(tmp_path, "--changed-since", "HEAD") == [("body.inc", 2)]
    # The fragment lies inside a function, so the includer has to bring in the interface first.
    gate(tmp_path, "--changed-since", "HEAD", "--fix")
    assert (tmp_path / "a.c").read_text().startswith("#include <acc/runtime.h>\n")


@pytest.mark.parametrize("selection", [["--policy", "torch"], ["-p", "."]])
def test_shards_together_are_the_whole(tmp_path, selection):
    sources = {f"s{i}.c": '#include "shared.h"\n' + INCLUDER % f"f{i}.inc" for i in range(4)}
    write(tmp_path, {**sources, **{f"f{i}.inc": FRAGMENT for i in range(4)},
                     "shared.h": MANUAL + "// ignore-cuda\n", "a.py": "x.cuda()\n",
                     "compile_commands.json": database(tmp_path, *sources),
                     "base": HEADER + "gone.c rule name 00000000\n"})
    arguments = (*selection, "--baseline", "base")
    whole = report(tmp_path, *arguments)
    shards = [report(tmp_path, *arguments, "--shard", f"{i}/3") for i in (1, 2, 3)]
    together = [item for shard in shards for item in shard["findings"]]
    assert sorted(together, key=lambda item: item["file"]) == whole["findings"]
    assert len(together) >= 6 and all(len(shard["findings"]) < len(together) for shard in shards)
    assert sum(shard["summary"]["files"] for shard in shards) == whole["summary"]["files"]
    assert sum(len(shard["summary"]["paid_off"]) for shard in shards) == 1


@needs("git")
def test_changed_since_follows_a_new_link(tmp_path):
    commit(write(tmp_path, {".gitignore": "made/\n", "made/a.c": AUTOMATIC, "src/b.c": CLEAN}))
    (tmp_path / "a.c").symlink_to("made/a.c")
    assert files(tmp_path, "--changed-since", "main") == ["made/a.c"]
    assert "of the given paths" in gate(tmp_path, "--changed-since", "main", "src").stdout


@needs("git")
def test_what_a_submodule_tracks_is_checked_although_ignored_above(tmp_path):
    library = commit(write(tmp_path / "library", {"build/a.c": AUTOMATIC}))
    top = commit(write(tmp_path / "top", {".gitignore": "build/\n", "b.c": CLEAN}))
    git(top, "-c", "protocol.file.allow=always", "submodule", "add", library, "library")
    assert files(top) == ["library/build/a.c"]
