"""The output formats."""
import html
import json
import os
import re
from urllib.parse import unquote

import pytest

from gate_samples import AUTOMATIC, CLEAN, MANUAL, gate, report
from harness import needs, run, write

ODD_NAME = "<img src=x onerror=alert(1)>,%0A:\n::error::\x1b[2J.c"
ODD_TEXT = "/* </script><script>document.title='x'</script><!-- \x1b[2J \u202e */ " + MANUAL


@pytest.fixture
def project(tmp_path):
    return write(tmp_path, {"src/a.c": AUTOMATIC + MANUAL, "src/b.c": MANUAL, "c.c": AUTOMATIC,
                            "clean.c": CLEAN})


def test_text_has_the_line_and_a_caret_under_the_use(tmp_path):
    write(tmp_path, {"a.c": "void f(void) {\r\n\t/* \u4e2d */ cudaFree(0);\r\n}\r\n"})
    lines = gate(tmp_path, status=1).stdout.splitlines()
    assert re.fullmatch(r"a\.c:2:12: warning: .*cudaFree.* \[[a-z-]+\]", lines[0])
    assert lines[1:3] == ["    2 |     /* \u4e2d */ cudaFree(0);", "      |              ^~~~~~~~"]
    assert any("no CUDA toolkit was used" in line for line in lines)
    assert lines[-1] == "Checked 1 file: 1 finding, 1 automatic (--fix) and 0 manual."


def test_a_long_line_is_cut_around_the_use(tmp_path):
    write(tmp_path, {"a.c": " " * 9000 + AUTOMATIC.strip() + " " * 9000})
    source, caret = gate(tmp_path, status=1).stdout.splitlines()[1:3]
    assert len(source) < 400 and source.index("cudaFree") == caret.index("^")


def test_text_shows_only_the_first_notes_of_the_scan(tmp_path):
    write(tmp_path, {f"{i}.c": '#include "missing.h"\n' + AUTOMATIC for i in range(12)})
    text = gate(tmp_path, status=1).stdout
    assert text.count("missing.h") == 10 and "and 2 more" in text
    assert sum("missing.h" in note for note in report(tmp_path)["summary"]["notes"]) == 12


def test_json(project):
    result = report(project)
    first = result["findings"][0]
    assert result["version"] == 1 and "accFree" in first["message"] and first["rule"]
    assert [first[key] for key in ("file", "line", "column", "name", "fix")] == [
        "c.c", 1, 27, "cudaFree", "auto"]
    assert [result["summary"][key] for key in ("files", "findings", "auto", "cuda_toolkit")] == [
        4, 4, 2, False]


def test_stats(project):
    stats = report(project, "--stats")["stats"]
    assert [(row["name"], row["findings"], row["automatic"]) for row in stats["folders"]] == [
        ("src", 3, 1), (".", 1, 1)]
    assert sorted(row["share"] for row in stats["libraries"]) == [0, 1]
    assert sum(row["findings"] for row in stats["rules"]) == 4
    assert re.search(r"^ +3 +1 +33%  src$", gate(project, "--stats", status=1).stdout, re.M)


def test_names_and_source_stay_text(tmp_path):
    write(tmp_path, {ODD_NAME: ODD_TEXT, os.fsdecode(b"caf\xe9.c"): b"/*\xe9*/" + MANUAL.encode()})
    text = gate(tmp_path, status=1).stdout
    assert "<U+001B>" in text and "caf<E9>.c" in text
    assert not re.search("[\x1b\u202e\udce9]|^::", text, re.M)
    assert [item["file"] for item in report(tmp_path)["findings"]] == [ODD_NAME, "caf\ufffd.c"]
    first, _ = gate(tmp_path, "--format", "github", status=1).stdout.splitlines()
    assert "onerror=alert(1)>%2C%250A%3A%0A%3A%3Aerror%3A%3A<U+001B>[2J.c,line=1," in first
    [location] = sarif(tmp_path)["results"][0]["locations"]
    uri = location["physicalLocation"]["artifactLocation"]["uri"]
    assert re.fullmatch(r"[\w%.]+", uri) and unquote(uri) == ODD_NAME


def test_github_annotations_name_the_path_in_the_repository(project):
    write(project, {".git/HEAD": "", "src/wide.c": b"\0"})
    result = gate(project, "--format", "github", "--root", "src", status=2)
    lines = result.stdout.splitlines()
    assert lines[0].startswith("::error title=acc-rewrite::") and "wide.c" in lines[0]
    assert lines[1].startswith("::warning file=src/a.c,line=1,endLine=1,col=27,endColumn=35,title=")
    assert len(lines) == 4 and "Checked" in result.stderr


def sarif(folder, *arguments, status=1):
    log = json.loads(gate(folder, "--format", "sarif", *arguments, status=status).stdout)
    assert log["version"] == "2.1.0"
    [only] = log["runs"]
    return only


def test_sarif_results_refer_to_their_rules(project):
    log = sarif(project)
    assert log["invocations"][0]["executionSuccessful"]
    assert log["originalUriBaseIds"]["%SRCROOT%"]["uri"] == project.as_uri() + "/"
    assert ["fixes" in result for result in log["results"]] == [True, True, False, False]
    for result in log["results"]:
        assert log["tool"]["driver"]["rules"][result["ruleIndex"]]["id"] == result["ruleId"]
        assert result["message"]["text"] and result["level"] == "warning"
    assert sarif(project, "clean.c", status=0)["results"] == []
    write(project, {"wide.c": b"\0"})
    assert not sarif(project, status=2)["invocations"][0]["executionSuccessful"]


@pytest.mark.parametrize("source", ["/* \u00e9\U0001f600 */ " + AUTOMATIC, "cudaError_t e;\n"])
def test_a_sarif_fix_makes_the_same_change_as_fix(tmp_path, source):
    write(tmp_path, {"a.c": source})
    [result] = sarif(tmp_path)["results"]
    units = source.encode("utf-16-le")
    for replacement in reversed(result["fixes"][0]["artifactChanges"][0]["replacements"]):
        region = replacement["deletedRegion"]
        assert region["startLine"] == region["endLine"] == 1
        units = (units[:2 * region["startColumn"] - 2]
                 + replacement["insertedContent"]["text"].encode("utf-16-le")
                 + units[2 * region["endColumn"] - 2:])
    gate(tmp_path, "--fix")
    assert units.decode("utf-16-le") == (tmp_path / "a.c").read_text()


def test_sarif_fingerprints_are_distinct_and_survive_reformatting(tmp_path):
    def fingerprints(source):
        results = sarif(write(tmp_path, {"a.c": source}))["results"]
        return [result["partialFingerprints"]["accRewrite/v1"] for result in results]

    before = fingerprints("void f(void) { cudaFree(0); cudaFree(0); }")
    after = fingerprints("\nvoid f(void *p) {\n cudaFree(p);\n cudaFree (0);\n cudaFree(\n0);\n}")
    assert len(set(after)) == 3 and after[1:] == before


# Runs after the page's own script, as a user's clicks and typing would.
USE_THE_PAGE = """<script>
const all = selector => [...document.querySelectorAll(selector)];
const texts = selector => all(selector).map(node => node.textContent);
const enter = (id, value) => {
  document.getElementById(id).value = value;
  document.getElementById(id).dispatchEvent(new Event("input"));
  return texts(".place");
};
const seen = {title: document.title, totals: texts("#totals strong"), images: all("img").length,
              blockers: texts("#blockers .row"), first: texts(".finding code")[0],
              page: texts(".place").length};
all("#more")[0].click();
seen.more = texts(".place").length;
all("#blockers .row")[0].click();
seen.blocked = texts(".place").length;
seen.searched = enter("search", "SRC/B");
all("#reset")[0].click();
seen.folder = enter("folder", "src");
seen.automatic = enter("fix", "auto");
document.body.textContent = JSON.stringify(seen);
</script>"""


def in_browser(page, folder):
    """The JSON that the page's last script leaves as the whole of its body."""
    write(folder, {"page.html": page})
    dom = run("chromium", "--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
              "--disable-background-networking", "--disable-component-update", "--disable-sync",
              *(["--no-sandbox"] if os.geteuid() == 0 else []), f"--user-data-dir={folder}/profile",
              "--dump-dom", (folder / "page.html").as_uri(), env={"HOME": str(folder)}).stdout
    return json.loads(html.unescape(re.search("<body>(.*)</body>", dom, re.S)[1]))


@needs("chromium")
def test_html_in_a_browser(project, tmp_path_factory):
    write(project, {ODD_NAME: ODD_TEXT, "many.py": "x.cuda()\n" * 200})
    page = gate(project, "--format", "html", "--policy", "torch", status=1).stdout
    assert not re.search(r"https?:|<link|<script src", page)
    assert in_browser(page + USE_THE_PAGE, tmp_path_factory.mktemp("browser")) == {
        "title": f"CUDA migration report: {project.name}", "totals": ["205", "98%", "2", "3"],
        "images": 0, "blockers": ["cuGLInit3 files"], "first": ODD_TEXT.strip(), "page": 200,
        "more": 205, "blocked": 3, "searched": ["src/b.c:1:21"],
        "folder": ["src/a.c:1:27", "src/a.c:2:21", "src/b.c:1:21"], "automatic": ["src/a.c:1:27"]}
