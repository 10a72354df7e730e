"""--verify --check: the stage cpu-checks, and its reports in each format."""
import json

import pytest

from harness import needs_kernel_compiler, rewrite, snapshot, unsanitized, write

pytestmark = [needs_kernel_compiler, unsanitized]

# The rewrite adds an include, and so moves these lines.
SOURCE = """__global__ void kernel(int *x) {
  if (threadIdx.x == 0) x[0] = 1;
  if (threadIdx.x == 1) x[1] = x[0];
}
int main() {
  int *x;
  cudaMalloc(&x, 8);
  kernel<<<1, 2>>>(x);
}
"""
FIXED = SOURCE.replace("= 1;", "= 1; __syncwarp();")
# The tests hide both the reports and the exit status.
MAKEFILE = "app: a,b.cu\n\tnvcc $^ -o $@\ntest: app\n\t./app 2>/dev/null; ./app 2>/dev/null; true\n"


def verify(folder, *options, status, **more):
    return rewrite(folder, "--no-cuda-toolkit", "--verify", "--check", *options, ".",
                   status=status, **more)


def stage_of(result):
    report = json.loads(result.stdout)["verify"]
    assert report["stages"][-1]["name"] == "cpu-checks"
    return report["stages"][-1], report["summary"]


@pytest.fixture
def racy(tmp_path):
    return write(tmp_path, {"a,b.cu": SOURCE, "Makefile": MAKEFILE})


def test_a_report_fails_the_stage_and_is_the_projects_own(racy):
    before = snapshot(racy)
    text = verify(racy, "--fix", status=3).stdout
    assert "the project's own bugs, not the rewrite's" in text and snapshot(racy) == before
    assert "      a,b.cu:3:32: error: a read races with a write by another lane" in text
    assert "      a,b.cu:2:30: note: the other access is a write" in text


def test_json_merges_the_reports_of_several_processes(racy):
    stage, _ = stage_of(verify(racy, "--format=json", status=3))
    [report] = stage["reports"]
    assert [report[key] for key in ("kind", "file", "line", "count")] == ["race", "a,b.cu", 3, 2]
    assert report["thread"] == "in kernel kernel, block (0,0,0), thread (1,0,0)"
    assert [note.get("line") for note in report["notes"]] == [2, 7, None]


def test_sarif_has_both_places(racy):
    [run] = json.loads(verify(racy, "--format=sarif", status=3).stdout)["runs"]
    result = run["results"][0]
    assert (result["ruleId"], result["level"]) == ("race", "error")
    assert "race" in [rule["id"] for rule in run["tool"]["driver"]["rules"]]
    assert [place["physicalLocation"]["region"]["startLine"]
            for place in result["locations"] + result["relatedLocations"]] == [3, 2, 7]


def test_an_annotation_says_whose_bug_it_is(racy):
    first = verify(racy, "--format=github", status=3).stdout.splitlines()[0]
    assert first.startswith("::error file=a%2Cb.cu,line=3,title=acc-rewrite (race)::a read races")
    assert first.endswith("This is the project's own bug, not the rewrite's.")


def test_a_suppressed_report_passes(racy):
    write(racy, {"known": "version 1\nrace a,b.cu\n"})
    verify(racy, "--fix", status=0, env={"ACC_CHECK_SUPPRESSIONS": "known"})


def test_a_source_for_fibers_is_never_counted_as_checked(tmp_path):
    nested = """__global__ void child() {}
        __global__ void parent() { child<<<1, 1>>>(); }
        struct Early { Early() { parent<<<1, 1>>>(); } } early;
        """
    write(tmp_path, {"a,b.cu": FIXED, "nested.cu": nested,
                     "Makefile": MAKEFILE.replace("a,b.cu", "a,b.cu nested.cu")})
    stage, summary = stage_of(verify(tmp_path, "--format=json", status=1))
    assert stage["shown"].endswith("with no report on the 1 kernel that was checked")
    assert stage["unchecked"][0] == "nested.cu, which was built for the fiber engine"
    assert "The checker did not see all of the code." in summary

    write(tmp_path, {"a,b.cu": "int main() {}"})
    stage, summary = stage_of(verify(tmp_path, "--format=json", status=1))
    assert stage["status"] == "skipped" and "no kernel ran with the checker" in stage["reason"]
    assert "no report from the checker" in summary.split("Not shown")[1]


def test_the_option_needs_verify(racy):
    assert "without --verify" in rewrite(racy, "--check", ".", status=2).stderr
