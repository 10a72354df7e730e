"""SARIF and annotations keep within GitHub's limits, and say what they leave out."""
import base64
import gzip
import json
import random

import pytest
from gate_samples import AUTOMATIC, MANUAL, gate
from harness import write
from test_reports import sarif


def warnings_of(log):
    return [item["message"]["text"] for item in log["invocations"][0]["toolExecutionNotifications"]
            if item["level"] == "warning"]


def test_sarif_has_at_most_25000_results_and_keeps_the_manual_ones(tmp_path):
    write(tmp_path, {"a.c": "".join(f"extern cudaError_t e{i};\n" for i in range(25001)),
                     "z.c": MANUAL})
    result = gate(tmp_path, "--format", "sarif", status=1)
    [log] = json.loads(result.stdout)["runs"]
    assert len(log["results"]) == 25000 and log["results"][-1]["properties"]["name"] == "cuGLInit"
    cut, shown = warnings_of(log)
    assert "leaves out 2 of the 25002 findings (2 automatic and 0 manual)" in cut
    assert "25,000" in cut and "only 5,000" in shown
    assert f"acc-rewrite: warning: {cut}\n" in result.stderr


def test_sarif_is_at_most_10_mb_after_gzip(tmp_path):
    noise = random.Random(0)
    write(tmp_path, {"a.c": "#if 0\n" + "".join(
        f"cuptiX{base64.b64encode(noise.randbytes(30000), b'Z_').decode()}();\n"
        for _ in range(190)) + "#endif\n"})
    text = gate(tmp_path, "--format", "sarif", status=1).stdout
    assert 5e6 < len(gzip.compress(text.encode(), 1)) <= 10e6
    [log] = json.loads(text)["runs"]
    assert f"leaves out {190 - len(log['results'])} of the 190" in warnings_of(log)[0]


def line_hashes(content):
    """By GitHub's definition, from the text as JavaScript holds it."""
    text = content.decode(errors="replace").replace("\r\n", "\n").replace("\r", "\n")
    data = text.replace(" ", "").replace("\t", "").encode("utf-16-le")
    units = [int.from_bytes(data[i:i + 2], "little") for i in range(0, len(data), 2)] + [0xFFFF]
    starts = [0] + [i + 1 for i, unit in enumerate(units) if unit == ord("\n")]
    hashes = [sum(unit * 37 ** (99 - i) for i, unit in enumerate(units[start:start + 100])) % 2**64
              for start in starts]
    return [f"{value:x}:{hashes[:i + 1].count(value)}" for i, value in enumerate(hashes)]


def test_the_reference_gives_the_values_that_githubs_upload_action_is_tested_for():
    assert line_hashes(b"") == ["c129715d7a2bc9a3:1"]
    assert line_hashes(b" a\nb\n  \t\tc\n d") == [
        "271789c17abda88f:1", "54703d4cd895b18:1", "180aee12dab6264:1", "a23a3dc5e078b07b:1"]


@pytest.mark.parametrize("content", [
    b"\tcudaError_t e;\n" * 12,
    b"\xef\xbb\xbfcudaError_t a;\r\n/* \xf0\x9f\x98\x80 \xc3\xa9 */\r\rcudaError_t b;",
    b"cudaError_t a; /* \xe9 \xe9\x80 \xf0\x9f\x98 \xff */\n",
])
def test_sarif_carries_the_fingerprint_that_github_reads(tmp_path, content):
    log = sarif(write(tmp_path, {"a.c": content}))
    assert len(log["results"]) == content.count(b"cuda") and warnings_of(log) == []
    for result in log["results"]:
        line = result["locations"][0]["physicalLocation"]["region"]["startLine"]
        assert result["partialFingerprints"]["primaryLocationLineHash"] == \
            line_hashes(content)[line - 1]


def test_ten_annotations_of_a_kind_and_the_rest_in_the_log(tmp_path):
    write(tmp_path, {"a.c": "cudaError_t e;\n" * 11, "x::error::##[error].c": AUTOMATIC,
                     "z.c": MANUAL, **{f"binary{i}.c": b"\0" for i in range(11)}})
    result = gate(tmp_path, "--format", "github", status=2)
    lines = result.stdout.splitlines()
    kinds = [line.split()[0] for line in lines]
    assert [kinds.count(kind) for kind in ("::error", "::warning", "::notice", "-")] == [
        10, 10, 2, 3]
    assert any(line.startswith("::warning file=z.c,") for line in lines)
    assert "1 of the 11 errors" in result.stdout and "3 of the 13 findings" in result.stdout
    assert "##[" not in result.stdout and result.stderr.count("acc-rewrite: error: ") == 11
