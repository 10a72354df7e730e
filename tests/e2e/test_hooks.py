"""The pre-commit hooks, the GitHub Action's step and the GitLab example."""
import json
import os
import re
import shutil

import pytest

from gate_samples import AUTOMATIC, CLEAN, commit, git
from harness import ACC_REWRITE, REPO, needs, run, write

pytestmark = needs("git")
ON_PATH = {"PATH": f"{ACC_REWRITE.parent}:{os.environ['PATH']}", "ACC_CUDA_PATH": "none"}


@pytest.fixture
def hooks(tmp_path):
    """A repository with our hooks, as pre-commit would clone it."""
    shutil.copytree(REPO / "hooks", tmp_path / "tool" / "hooks")
    shutil.copy(REPO / ".pre-commit-hooks.yaml", tmp_path / "tool")
    return commit(tmp_path / "tool")


@needs("pre-commit")
def test_pre_commit_stops_a_commit_until_the_use_is_gone(tmp_path, hooks):
    config = {"repos": [{"repo": str(hooks), "rev": git(hooks, "rev-parse", "HEAD").strip(),
                         "hooks": [{"id": "acc-rewrite"}, {"id": "acc-rewrite-torch"}]}]}
    project = commit(write(tmp_path / "project", {".pre-commit-config.yaml": json.dumps(config),
                                                  "old.c": AUTOMATIC}))
    environment = {**ON_PATH, "PRE_COMMIT_HOME": str(tmp_path / "store")}
    run("pre-commit", "install", cwd=project, env=environment)

    def try_commit(contents, status):
        git(write(project, contents), "add", "-A")
        return run("git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit",
                   "-m", "Change", cwd=project, env=environment, status=status).stderr

    output = try_commit({"my file.c": AUTOMATIC, "a.py": "x.cuda()\n", "notes.md": AUTOMATIC}, 1)
    assert "my file.c:1:" in output and "a.py:1:" in output and "old.c" not in output
    output = try_commit({"my file.c": CLEAN, "a.py": "x.cuda()  #ignore-cuda\n"}, 0)
    assert output.count("Passed") == 2


def test_the_hook_takes_the_extensions_that_the_tool_checks():
    yaml = pytest.importorskip("yaml")
    pattern = yaml.safe_load((REPO / ".pre-commit-hooks.yaml").read_text())[0]["files"]
    sources = re.findall(r'"\.?([\w+]+)"', (REPO / "tool/database/language.c").read_text())
    templates = re.findall(r'"(\.\w+)"', (REPO / "tool/source/template.c").read_text())
    assert "cu" in sources and ".in" in templates
    checked = [f"a.{source}{template}" for source in sources for template in ["", *templates]]
    others = ["a.py", "a.cmake", "a.c.orig", "a.txt.in", "a.hip"]
    assert [name for name in checked + others if re.search(pattern, name)] == checked


@needs("cmake")
@pytest.mark.skipif(shutil.which("acc-rewrite") is not None, reason="acc-rewrite is on PATH")
def test_the_hook_builds_the_tool_once_and_fails_if_it_cannot(hooks):
    script = hooks / "hooks" / "run-acc-rewrite"
    assert "the build failed" in run(script, "--version", status=2).stderr
    # Building the real tool again would take minutes, so this project links to the built one.
    write(hooks, {"CMakeLists.txt": "cmake_minimum_required(VERSION 3.25)\nproject(tool NONE)\n"
                  f'file(CREATE_LINK "{ACC_REWRITE.parent}" ${{CMAKE_BINARY_DIR}}/bin SYMBOLIC)\n'})
    assert "building" in run(script, "--version").stderr
    second = run(script, "--version")
    assert second.stdout.startswith("acc-rewrite ") and second.stderr == ""


def test_the_action_annotates_writes_sarif_and_fails(tmp_path):
    name = "a $(touch x).c"
    commit(write(tmp_path, {name: AUTOMATIC, "other.c": AUTOMATIC, "a.py": "x.cuda()\n"}))

    def step(status, **inputs):
        action = (REPO / "action.yml").read_text()
        for key in inputs:
            assert f"INPUT_{key}: ${{{{ inputs.{key.lower().replace('_', '-')} }}}}" in action
        environment = {**ON_PATH, **{f"INPUT_{key}": value for key, value in inputs.items()}}
        return run(REPO / "hooks/github-action", cwd=tmp_path, status=status,
                   env=environment).stdout

    output = step(1, PATHS=f"{name}\na.py\n", ARGUMENTS="--policy=torch", SARIF_FILE="out.sarif")
    assert re.findall("::warning file=(.*?),", output) == [name, "a.py"]
    assert len(json.loads((tmp_path / "out.sarif").read_text())["runs"][0]["results"]) == 2
    assert step(0, CHANGED_SINCE="HEAD", SHARD="1/2", BASELINE="", DATABASE="") == ""
    step(2, PATHS="missing", SARIF_FILE="out.sarif")


def test_the_gitlab_example(tmp_path):
    yaml = pytest.importorskip("yaml")
    job = yaml.safe_load((REPO / "hooks/gitlab-ci.yml").read_text())["acc-rewrite"]
    commit(write(tmp_path, {"old.c": AUTOMATIC}))
    for variables, status in [({}, 1), ({"CI_MERGE_REQUEST_DIFF_BASE_SHA": "HEAD"}, 0),
                              ({"CI_MERGE_REQUEST_DIFF_BASE_SHA": "missing"}, 2)]:
        run("sh", "-ec", "\n".join(job["script"]), cwd=tmp_path, env={**ON_PATH, **variables},
            status=status)
        assert status == 2 or "<html" in (tmp_path / job["artifacts"]["paths"][0]).read_text()
