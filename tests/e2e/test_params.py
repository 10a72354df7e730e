"""<acc/params.h> with files: bad ones, interrupted saves, the reference package, the examples."""
import json
import math
import os
import random
import re
import resource
import signal
import struct
import subprocess

import pytest

from harness import BUILD, REPO, needs_nvcc, run, snapshot, unsanitized, write
from launching import PROGRAMS, build, build_example, mpirun, needs_open_mpi

pytestmark = pytest.mark.skipif(not (BUILD / "lib" / "libacc_params_cpu.so").exists(),
                                reason="needs libjansson-dev at build time")
INDEX = "model.safetensors.index.json"
REFERENCE = os.environ.get("ACC_SAFETENSORS_PYTHON", "python3")


@pytest.fixture(name="copy", scope="module")
def build_copy_model(tmp_path_factory):
    return build(PROGRAMS / "copy_model.c", tmp_path_factory.mktemp("params") / "copy_model")


def raw(header, data=b""):
    text = header if isinstance(header, bytes) else json.dumps(header).encode()
    return struct.pack("<Q", len(text)) + text + data


def entry(begin, end, shape=None, dtype="U8"):
    return {"dtype": dtype, "shape": [end - begin] if shape is None else shape,
            "data_offsets": [begin, end]}


def packed(tensors, metadata=None):
    """A file of {name: bytes}."""
    header, data = {"__metadata__": metadata}, b""
    for name, values in tensors.items():
        header[name] = entry(len(data), len(data) + len(values))
        data += values
    return raw(header, data)


def unpacked(path):
    content = path.read_bytes()
    start = 8 + struct.unpack_from("<Q", content)[0]
    header = json.loads(content[8:start])
    del header["__metadata__"]
    return {name: content[start:][slice(*about["data_offsets"])] for name, about in header.items()}


def shards_of(folder):
    names = json.loads((folder / INDEX).read_text())["weight_map"].values()
    return {name: unpacked(folder / name) for name in sorted(names)}


def refusal(copy, source):
    message = run(copy, source, source.parent / "out", 0, status=1).stderr
    assert message.count("\n") == 1 and str(source) in message
    return message


BAD_FILES = [
    (b"", "truncated"),
    (packed({"a": b"1234"})[:20], "truncated"),
    (packed({"a": b"1234"})[:-1], "truncated"),
    (struct.pack("<Q", 100_000_001) + b"{}", "header is too large"),
    (b"\xff" * 16, "header is too large"),
    (raw(b""), "does not start with '{'"),
    (raw(b" {}"), "does not start with '{'"),
    (raw(b'{"a": '), "not valid JSON"),
    (raw(b'{"\xff": 1}'), "not valid JSON"),
    (raw(b'{"a": 1, "a": 2}'), "duplicate"),
    (raw({"a": 1}), "'a' has no dtype"),
    (raw({"a\nb": entry(0, 1, dtype="F128")}, b"1"), "unknown type 'F128'"),
    (raw({"a": entry(0, 1, [-1])}, b"1"), "shape of tensor 'a'"),
    (raw({"a": entry(0, 1, [1.0])}, b"1"), "shape of tensor 'a'"),
    (raw({"a": entry(0, 0, [2**32, 2**32])}), "too large"),
    (raw({"a": entry(0, 1, [3], "F4")}, b"1"), "whole number of bytes"),
    (raw({"a": entry(0, 4, [2], "F32")}, b"1234"), "needs 8 bytes"),
    (raw({"a": entry(2, 1, [1])}, b"12"), "data_offsets"),
    (raw({"a": entry(2**62, 2**62 + 1)}, b"1"), "out of range"),
    (raw({"a": entry(0, 3), "b": entry(2, 4)}, b"1234"), "'a' and 'b' overlap"),
    (raw({"a": entry(0, 1), "b": entry(2, 3)}, b"123"), "gap before tensor 'b'"),
    (raw({"a": entry(0, 1)}, b"123"), "last 2 bytes"),
    (packed({}, {"a": 1}), "not a map of strings"),
    (packed({}, {"acc.format": "2"}), "newer version"),
    (packed({"a": b"1"}, {"acc.tied.b": "c"}), "cannot tie 'b' to 'c'"),
]


@pytest.mark.parametrize("content, cause", BAD_FILES, ids=[cause for _, cause in BAD_FILES])
def test_a_bad_file_is_named_with_the_cause(copy, tmp_path, content, cause):
    assert cause in refusal(copy, write(tmp_path, {"m.safetensors": content}) / "m.safetensors")


@pytest.mark.parametrize("weight_map, cause", [
    ({"a": "absent"}, "shard 'absent' is missing"),
    ({"a": "../secret"}, "outside the index's folder"),
    ({"a": "sub/../../secret"}, "outside the index's folder"),
    ({"a": "@ABSOLUTE@"}, "outside the index's folder"),
    ({"a": "link"}, "link to outside"),
    ({"a": "pipe"}, "not a regular file"),
    ({"a": "shard", "b": "shard"}, "shard 'shard' lacks tensor 'b'"),
    ({"b": "shard"}, "tensor 'a', which the index does not list"),
    ({"a": 1}, "not a file name"),
    ([], 'no "weight_map"'),
])
def test_a_bad_index_is_named_with_the_cause(copy, tmp_path, weight_map, cause):
    index = json.dumps({"weight_map": weight_map}).replace("@ABSOLUTE@", str(tmp_path / "secret"))
    write(tmp_path, {f"model/{INDEX}": index, "model/shard": packed({"a": b"1"}),
                     "secret": packed({"a": b"2"})})
    (tmp_path / "model" / "link").symlink_to("../secret")
    os.mkfifo(tmp_path / "model" / "pipe")
    assert cause in refusal(copy, tmp_path / "model")


def test_a_missing_model_is_named(copy, tmp_path):
    assert "No such file" in refusal(copy, tmp_path / "absent")
    assert "has neither" in refusal(copy, write(tmp_path, {"folder/other": ""}) / "folder")


def test_a_download_cache_of_links_opens(copy, tmp_path):
    write(tmp_path, {"blobs/1": json.dumps({"weight_map": {"a": "shard"}}), "snapshot/config": "",
                     "blobs/2": packed({"a": b"12"})})
    (tmp_path / "snapshot" / INDEX).symlink_to("../blobs/1")
    (tmp_path / "snapshot" / "shard").symlink_to("../blobs/2")
    run(copy, tmp_path / "snapshot", tmp_path / "one.safetensors", 0)
    assert unpacked(tmp_path / "one.safetensors") == {"a": b"12"}


def test_shards_keep_to_their_size_and_store_ties_once(copy, tmp_path):
    tensors = {"a": b"1" * 6, "b": b"2" * 4, "c": b"3" * 11, "d": b"4"}
    write(tmp_path, {"model.safetensors": packed(tensors, {"acc.tied.z": "c"}), "notes": "mine"})
    run(copy, tmp_path, tmp_path, 10, "disk")
    shards = shards_of(tmp_path)
    assert list(shards.values()) == [{name: tensors[name] for name in names}
                                     for names in ("ab", "c", "d")]
    assert list(shards) == [f"model-0000{i}-of-00003.safetensors" for i in (1, 2, 3)]
    assert set(snapshot(tmp_path)) == {INDEX, "notes", *shards}
    assert json.loads((tmp_path / INDEX).read_text())["metadata"] == {"total_size": 22}
    assert "would hide it" in run(copy, tmp_path, tmp_path / "model.safetensors", 0,
                                  status=1).stderr


@pytest.mark.parametrize("destination", ["save", "save/one.safetensors"])
@pytest.mark.parametrize("killed", [False, True])
def test_an_interrupted_save_leaves_the_previous_one(copy, tmp_path, destination, killed):
    def limit_file_size():
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL if killed else signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))

    new = {"a": b"new", "b": b"n" * 8192}
    write(tmp_path, {"old": packed({"a": b"old", "b": b"old"}), "new": packed(new), "save/x": ""})
    run(copy, "old", destination, 3, cwd=tmp_path)
    before = snapshot(tmp_path / "save")
    result = subprocess.run([copy, "new", destination, "3"], cwd=tmp_path, capture_output=True,
                            text=True, preexec_fn=limit_file_size, check=False)
    after = snapshot(tmp_path / "save")
    if killed:
        assert result.returncode == -signal.SIGXFSZ and before.items() < after.items()
    else:
        assert "File too large" in result.stderr and before == after

    run(copy, "new", destination, 3, cwd=tmp_path)
    assert len(snapshot(tmp_path / "save")) == len(before)
    run(copy, destination, "check.safetensors", 0, cwd=tmp_path)
    assert unpacked(tmp_path / "check.safetensors") == new


def test_only_the_main_process_writes(copy, tmp_path):
    write(tmp_path, {"in": packed({"a": b"1"})})
    run(copy, "in", "out", 0, cwd=tmp_path, env={"RANK": "1", "WORLD_SIZE": "2"})
    assert "not saved" in run(copy, "in", "out", 0, cwd=tmp_path, env={"RANK": "0"},
                              status=1).stderr
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("place", [[], ["device"], ["disk"]])
def test_the_reference_package_and_ours_read_each_other(copy, tmp_path, place):
    if run("env", REFERENCE, "-c", "import safetensors, numpy", status=None).returncode != 0:
        pytest.skip("needs a Python with safetensors and numpy: set ACC_SAFETENSORS_PYTHON")
    run(REFERENCE, PROGRAMS / "reference.py", "write", "theirs", cwd=tmp_path)
    run(copy, "theirs", "ours", 200, *place, cwd=tmp_path)
    assert len(shards_of(tmp_path / "ours")) > 3
    compared = run(REFERENCE, PROGRAMS / "reference.py", "compare", "theirs", "ours", cwd=tmp_path)
    assert compared.stdout == "19\n"


def test_the_example_runs(tmp_path):
    tensors = {"layers.0.weight": b"1" * 8, "layers.1.weight": b"2" * 8}
    write(tmp_path, {"model.safetensors": packed(tensors)})
    result = run(build_example("params.md", tmp_path), "model.safetensors", "out", cwd=tmp_path)
    assert result.stdout == "layers.1 is offloaded\n"
    assert list(shards_of(tmp_path / "out").values()) == [{**tensors, "layers.1.weight": bytes(8)}]


@needs_nvcc
@unsanitized
def test_the_example_builds_for_cuda(tmp_path):
    program = build_example("params.md", tmp_path, "--backend=cuda")
    assert "absent: cannot open" in run(program, "absent", "out", cwd=tmp_path, status=1).stderr


def expected_network():
    """The example's network, whose numbers are whole, so every order of sums agrees."""
    def matrix(rows, columns, seed):
        return [[(7 * (r * columns + c) + seed) % 5 - 2 for c in range(columns)]
                for r in range(rows)]

    hidden = [max(0, sum(w * x for w, x in zip(row, (1, 2, 3, 4))) + bias)
              for row, bias in zip(matrix(8, 4, 1), matrix(1, 8, 2)[0])]
    assert any(hidden[:4]) and any(hidden[4:])
    return " ".join(str(sum(w * h for w, h in zip(row, hidden))) for row in matrix(3, 8, 3)) + "\n"


@needs_open_mpi
def test_a_network_sharded_over_two_processes_gives_the_one_process_result(tmp_path):
    program = build(REPO / "docs" / "examples" / "sharded_network.cu", tmp_path / "network")
    assert run(program, "one", cwd=tmp_path).stdout == "8 hidden units here: " + expected_network()
    result = mpirun(program, tmp_path / "two", tmp_path / "whole")
    assert result.stdout == "4 hidden units here: " + expected_network()
    assert shards_of(tmp_path / "whole") == shards_of(tmp_path / "two")


@needs_open_mpi
@pytest.mark.parametrize("stages, has_head", [(1, True), (2, True), (2, False)])
def test_gathering_gives_back_the_model_that_was_sharded(tmp_path, stages, has_head):
    shapes = {"wte.weight": [5, 1 << 20], "ln_f.bias": [4]}
    for layer in "01":
        shapes |= {f"h.{layer}.{name}.weight": shape for name, shape in [
            ("attn.c_attn", [4, 12]), ("attn.c_proj", [4, 4]), ("mlp.c_fc", [4, 8]),
            ("mlp.c_proj", [8, 4])]}
    ties = {"acc.tied.lm_head.weight": "wte.weight"} if has_head else {}
    header, data = {"__metadata__": ties}, b""
    for name, shape in shapes.items():
        header[name] = entry(len(data), len(data) + math.prod(shape), shape)
        data += random.Random(name).randbytes(math.prod(shape))
    source, copied, gathered = (tmp_path / f"{name}.safetensors" for name in "abc")
    source.write_bytes(raw(header, data))
    run(build(PROGRAMS / "copy_model.c", tmp_path / "copy"), source, copied, 0)
    mpirun(build(PROGRAMS / "gather.c", tmp_path / "gather"), source, gathered, stages, processes=4)
    assert gathered.read_bytes() == copied.read_bytes()


def test_a_folder_with_two_saves_is_refused_unless_the_index_names_the_single_file(copy, tmp_path):
    folder = tmp_path / "checkpoint"
    folder.mkdir()
    (folder / "old.safetensors").write_bytes(packed({"w": b"1"}))
    (folder / "model.safetensors").write_bytes(packed({"w": b"2"}))
    (folder / INDEX).write_text('{"weight_map": {"w": "old.safetensors"}}')
    assert "another save" in refusal(copy, folder)
    (folder / INDEX).write_text('{"weight_map": {"w": "model.safetensors"}}')
    run(copy, folder, tmp_path / "out", 0)
    assert list(shards_of(tmp_path / "out").values()) == [{"w": b"2"}]


@unsanitized
@pytest.mark.skipif(not (BUILD / "lib" / "libacc_blas_cpu.so").exists(),
                    reason="needs libopenblas-dev")
def test_released_layers_do_not_stay_resident():
    table = run(REPO / "bench" / "libraries.py", BUILD, "--only", "offload", "--quick").stdout
    assert int(re.search(r"model \| (\d+) MB", table)[1]) <= 256
