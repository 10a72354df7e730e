"""What was written against a release, or stored with it, keeps working. See tests/released."""
import json
import re

import pytest
import yaml
from gate_samples import gate, report
from harness import (ACC_CC, ACC_REWRITE, BUILD, HAS_NVCC, REPO, copy_project, findings,
                     needs_nvcc, rewrite, run, unsanitized, write)

RELEASED = REPO / "tests" / "released"
FLAGS = ("--", "-Ithird_party")


@pytest.fixture(params=sorted(path.name for path in RELEASED.iterdir() if path.is_dir()))
def release(request):
    return RELEASED / request.param


@pytest.fixture
def project(release, tmp_path):
    folder = copy_project(release / "project", tmp_path / "project")
    log = folder / "commands.jsonl"
    log.write_text(log.read_text().replace("@DIR@", str(folder)))
    return folder


def load(path):
    return yaml.safe_load(path.read_text())


def fields(value, path=""):
    """Each field of a JSON value as (path, type). The items of a list share one path."""
    found = {(path, type(value).__name__)}
    if isinstance(value, dict):
        found.update(*(fields(item, f"{path}.{key}") for key, item in value.items()))
    if isinstance(value, list):
        found.update(*(fields(item, f"{path}[]") for item in value))
    return found


def test_the_config_and_the_policy_give_the_same_report(release, project):
    def essence(finding):
        return {key: finding[key] for key in ("file", "line", "column", "rule", "name", "library")}

    then = json.loads((release / "report.json").read_text())
    now = report(project, "--no-baseline", "--stats", ".", *FLAGS)
    assert fields(then) - fields(now) <= {(".findings[].note", "str")}
    assert now["version"] == then["version"]
    assert list(map(essence, now["findings"])) == list(map(essence, then["findings"]))
    for count in "files", "waived", "allowed", "switched_off":
        assert now["summary"][count] == then["summary"][count]


def test_the_policy_gives_the_same_rewrite(release, project):
    result = gate(project, "--diff", "src/wrapped.c", *FLAGS)
    assert result.stdout == (release / "wrapped.diff").read_text()


def test_the_configs_python_module_is_imported(project):
    assert "+from team.device import get_accelerator" in gate(
        project, "--diff", "train.py").stdout


def test_the_baseline_covers_the_old_uses_and_no_new_one(project):
    stored = (project / ".acc-rewrite-baseline").read_text()
    summary = report(project, ".", *FLAGS, status=0)["summary"]
    assert summary["baselined"] == len(stored.splitlines()) - 1 and summary["paid_off"] == []
    gate(project, "--write-baseline", "again", ".", *FLAGS)
    assert (project / "again").read_text() == stored

    # Only the stored context can tell this call from the old one below it.
    main = project / "src/main.cu"
    main.write_text("void drop(void *p) { cudaFree(p); }\n" + main.read_text())
    assert [(f["file"], f["line"]) for f in report(project, ".", *FLAGS)["findings"]] == [
        ("src/main.cu", 1)]


def test_a_use_stays_covered_when_it_gets_a_neutral_form(release, tmp_path):
    folder = copy_project(release / "unsupported", tmp_path / "project")
    summary = report(folder, "--baseline", "baseline", ".", status=0)["summary"]
    assert summary["baselined"] > 30 and summary["waived"] > 10


def test_the_compile_log_is_a_database(release, project):
    # wrapped.c finds its header only through the flags in the log.
    result = gate(project, "-p", "commands.jsonl", "--diff")
    assert (release / "wrapped.diff").read_text() in result.stdout
    assert "+++ b/src/main.cu" in result.stdout and "not found" not in result.stderr


def test_a_new_compile_log_has_the_old_fields(project):
    log = project / "commands.jsonl"
    then = json.loads(log.read_text().splitlines()[0])
    log.unlink()
    run(ACC_CC, "--exec", "make", cwd=project, env={"ACC_COMPILE_LOG": str(log)}, status=None)
    [now] = map(json.loads, log.read_text().splitlines())
    assert then.items() <= now.items()


@unsanitized
def test_verification_reports_the_old_fields_and_stages(release, project):
    then = json.loads((release / "verified.json").read_text())["verify"]
    result = rewrite(project, "--verify", "--stages", "cpu", "--format", "json", "src/main.cu")
    now = json.loads(result.stdout)["verify"]
    assert fields(then) <= fields(now)
    stages = [[(stage["name"], stage["status"]) for stage in v["stages"]] for v in (then, now)]
    assert stages[1][:len(stages[0])] == stages[0]


def test_the_saved_models_open_whole(release, tmp_path):
    run(ACC_CC, RELEASED / "print_model.c", "-o", tmp_path / "print_model")
    for model in "single.safetensors", "sharded":
        printed = run(tmp_path / "print_model", release / "models" / model).stdout
        assert sorted(printed.splitlines()) == (
            release / "models/tensors.txt").read_text().splitlines()


@unsanitized
def test_the_migrated_program_is_clean_and_runs(release, tmp_path):
    program = copy_project(release / "migrated", tmp_path / "program")
    assert report(program, ".")["findings"] == []
    run(ACC_CC, "main.cu", "host.c", "-o", "app", cwd=program)
    assert run(program / "app").stdout == "1120 13 1 1 cudaSuccess\n"


@needs_nvcc
@unsanitized
def test_the_migrated_program_builds_with_plain_nvcc(release, tmp_path):
    run("nvcc", f"-I{BUILD}/include", "main.cu", "host.c", "-lcublas", "-lcurand",
        "-o", tmp_path / "app", cwd=release / "migrated")


@unsanitized
@pytest.mark.parametrize("options", [
    pytest.param(["--backend=cpu", "-c", "-Xcompiler", "-fsyntax-only"], id="cpu"),
    pytest.param(["--backend=cuda", "-ptx"], id="cuda", marks=needs_nvcc)])
def test_the_public_headers_and_names_remain(release, tmp_path, options):
    def use_of(name):
        """Compiles if the name is a macro or is declared."""
        if "::" in name:
            return f"namespace in_{name.replace('::', '_')} {{ using ::{name}; }}\n"
        return f"#ifndef {name}\nnamespace probe {{ using ::{name}; }}\n#endif\n"

    headers = load(release / "names.yml")
    # That one is defined on one backend only.
    names = {name for names in headers.values() for name in names} - {"ACC_BACKEND_CPU"}
    text = "".join([f"#include <{header}>\n" for header in headers] + sorted(map(use_of, names)))
    run(ACC_CC, *options, "all.cu", cwd=write(tmp_path, {"all.cu": text}))


def test_options_rules_and_formats_remain(release, project):
    listed = load(release / "commands.yml")
    for program in ACC_REWRITE, ACC_CC:
        words = re.findall(r"[\w-]+", run(program, "--help").stdout)
        assert set(listed[program.name]) <= set(words)
    rules = {line.split()[0] for line in rewrite(project, "--list-rules").stdout.splitlines()}
    assert set(listed["rules"]) <= rules
    for name in listed["formats"]:
        assert "train.py" in gate(project, "--no-baseline", "--format", name, "train.py",
                                  status=1).stdout


@unsanitized
def test_cmake_targets_and_pkg_config_modules_remain(release, tmp_path):
    libraries = load(release / "commands.yml")["libraries"]
    wanted = libraries["cpu"] + (libraries["cuda"] if HAS_NVCC else [])
    run("cmake", "--install", BUILD, "--prefix", tmp_path)
    exported = "".join(path.read_text() for path in tmp_path.glob("lib/cmake/acc/*.cmake"))
    assert set(wanted) <= set(re.findall(r"add_library\(acc::(\w+)", exported))
    run("pkg-config", "--exists", *("acc-" + name.replace("_", "-") for name in wanted),
        env={"PKG_CONFIG_PATH": str(tmp_path / "lib/pkgconfig")})


def test_a_waiver_of_a_name_that_was_unmapped_holds_for_that_name_alone(tmp_path):
    write(tmp_path, {"a.cu": """\
        cub::BlockExchange<int, 32, 2> *exchange; // ignore-cuda(unmapped): not ported yet
        curandStateSobol32 *state; // ignore-cuda(unmapped): not ported yet
        auto type = CURAND_RNG_QUASI_SOBOL32; // ignore-cuda(unmapped): not ported yet
        cub::BlockReduce<int, 32> *reduce; // ignore-cuda(unmapped): never was
        """})
    assert {found["line"] for found in findings(tmp_path, "--no-cuda-toolkit", "a.cu")} == {4}
