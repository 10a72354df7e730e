"""Runs in an interpreter that has the reference safetensors package, and NumPy.

reference.py write FILE         writes tensors of every type and odd shapes
reference.py compare FILE SAVE  checks that the folder SAVE has the same, byte for byte
"""
import json
import random
import sys
from pathlib import Path

import safetensors

SIZES = {"bool": 1, "uint8": 1, "int8": 1, "uint16": 2, "int16": 2, "uint32": 4, "int32": 4,
         "uint64": 8, "int64": 8, "float16": 2, "bfloat16": 2, "float32": 4, "float64": 8,
         "float8_e4m3fn": 1, "float8_e5m2": 1}


def write(path):
    def tensor(dtype, shape, count):
        return {"dtype": dtype, "shape": shape, "data": random.randbytes(count * SIZES[dtype])}

    random.seed(1)
    tensors = {f"layers.{i}.{dtype}": tensor(dtype, [3, 5], 15) for i, dtype in enumerate(SIZES)}
    tensors["scalar"] = tensor("float64", [], 1)
    tensors["empty"] = tensor("float32", [4, 0], 0)
    tensors['odd "name"\né'] = tensor("int16", [1] * 12, 1)
    tensors["larger_than_the_staging_buffer"] = tensor("float32", [1100, 1000], 1100000)
    Path(path).write_bytes(safetensors.serialize(tensors, metadata={"author": "reference"}))


def compare(path, save):
    shards = json.loads((Path(save) / "model.safetensors.index.json").read_text())["weight_map"]
    saved = {}
    for shard in set(shards.values()):
        for name, tensor in safetensors.deserialize((Path(save) / shard).read_bytes()):
            assert shards[name] == shard and name not in saved
            saved[name] = tensor
        with safetensors.safe_open(Path(save) / shard, "numpy") as opened:
            assert opened.metadata()["author"] == "reference"
    assert saved == dict(safetensors.deserialize(Path(path).read_bytes()))
    print(len(saved))


{"write": write, "compare": compare}[sys.argv[1]](*sys.argv[2:])
