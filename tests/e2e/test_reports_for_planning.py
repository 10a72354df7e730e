"""What blocks which sources, and advice that is given once."""
import json
import re

import pytest
from gate_samples import AUTOMATIC, CLEAN, MANUAL, database, gate, report
from harness import needs, write
from test_reports import in_browser


@pytest.fixture
def project(tmp_path):
    return write(tmp_path, {
        "base.h": '#pragma once\n#include "middle.h"\n#include <cupti.h>\n',
        "middle.h": '#pragma once\n#include "base.h"\n',
        "top.h": '#include "middle.h"\n',
        "direct.c": '#include "base.h"\n' + AUTOMATIC,
        "deep.c": '#include "top.h"\n' + AUTOMATIC + MANUAL,
        "no_use_of_its_own.c": '#include "top.h"\n' + CLEAN,
        "easy.h": AUTOMATIC, "free.c": '#include "easy.h"\n', "clean.c": CLEAN})


BLOCKED = ["deep.c", "direct.c", "no_use_of_its_own.c"]


@pytest.mark.parametrize("options, automatic", [([], 1), (["--fix"], 0)])
def test_a_manual_finding_in_a_header_blocks_every_source_that_includes_it(
        project, options, automatic):
    stats = report(project, "--stats", *options)["stats"]
    assert [(row["name"], row["findings"], row["sources"]) for row in stats["blockers"]] == [
        ("cupti.h", 1, 3), ("cuGLInit", 1, 1)]
    assert (stats["blocked_sources"], stats["automatic_sources"]) == (BLOCKED, automatic)


def test_the_text_says_the_same(project):
    text = gate(project, "--stats", status=1).stdout
    assert re.search(r"^ +3 +1  cupti\.h$", text, re.M)
    assert re.search(r"need only --fix: 1\. Blocked .*: 3\.$", text, re.M)


def test_a_forced_include_blocks_too(tmp_path):
    write(tmp_path, {"a.c": AUTOMATIC, "forced.h": MANUAL, "compile_commands.json":
                     database(tmp_path, "a.c", flags=["-include", "forced.h"])})
    assert report(tmp_path, "-p", ".", "--stats")["stats"]["blocked_sources"] == ["a.c"]


def test_a_stand_in_for_a_build_without_cuda_blocks_nothing(tmp_path):
    write(tmp_path, {
        "stream.h": "#ifdef USE_CUDA\n#include <cuda_runtime.h>\n"
                    "#else\n#define cudaStream_t int\n#endif\n",
        "a.c": '#include "stream.h"\ncudaStream_t stream;\n'})
    result = report(tmp_path, "--stats")
    assert result["summary"]["manual"] == 1
    assert (result["stats"]["blocked_sources"], result["stats"]["automatic_sources"]) == ([], 1)


def test_headers_that_no_source_includes_count_themselves(tmp_path):
    write(tmp_path, {"a.h": MANUAL, "b.h": '#include "a.h"\n' + AUTOMATIC, "c.h": AUTOMATIC})
    stats = report(tmp_path, "--stats")["stats"]
    assert (stats["blocked_sources"], stats["automatic_sources"]) == (["a.h", "b.h"], 1)


DNN_CALLS = "".join(f"void f{i}(void) {{ cudnnDestroy({i}); cudnnCreate(); }}\n" for i in range(76))

READ_THE_PAGE = """<script>
const texts = selector => [...document.querySelectorAll(selector)].map(node => node.textContent);
document.body.textContent = JSON.stringify({
  totals: texts("#totals strong").slice(2), blockers: texts("#blockers .row"),
  blocked: texts("#blocked code")[0].split("\\n"), advice: texts("#advice p").join(),
  findings: texts("#findings").join()});
</script>"""


@needs("chromium")
def test_the_page_says_the_same(project, tmp_path_factory):
    write(project, {"dnn.c": DNN_CALLS})
    [advice] = report(project)["advice"]
    page = gate(project, "--format", "html", status=1).stdout
    seen = in_browser(page + READ_THE_PAGE, tmp_path_factory.mktemp("browser"))
    assert seen["totals"] == ["1", "4"] and seen["blockers"][0] == "cupti.h3 files"
    assert seen["blocked"] == sorted([*BLOCKED, "dnn.c"])
    assert seen["advice"] == f"1. cudnn, 152 findings. {advice['text']}"
    assert advice["text"] not in seen["findings"]


def test_advice_is_given_once_for_a_library(tmp_path):
    write(tmp_path, {"a.c": DNN_CALLS + MANUAL})
    result = report(tmp_path)
    [advice] = result["advice"]
    assert (advice["library"], advice["findings"]) == ("cudnn", 152)
    *shared, single = result["findings"]
    assert all(item["advice"] == 0 and item["message"].endswith(advice["text"]) for item in shared)
    assert "advice" not in single
    for text in gate(tmp_path, status=1).stdout, gate(tmp_path, "--diff", status=1).stderr:
        assert text.count(advice["text"]) == 1 and text.count("See advice 1.") == 152
        assert "Advice 1, for 152 findings of cudnn (cudnnDestroy, cudnnCreate):" in text
        assert single["message"] in text


def test_json_is_laid_out_as_one_document(project):
    for arguments in [".", "--stats"], ["clean.c"]:
        text = gate(project, "--format", "json", *arguments, status=None).stdout
        assert text == json.dumps(json.loads(text), indent=2) + "\n"
