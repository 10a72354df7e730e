"""The torch policy."""
import sys

import pytest

from gate_samples import CLEAN, gate, places, report
from harness import run, snapshot, write
from verifying import MAKEFILE, NO_TOOLKIT, PROGRAM, verify

TORCH = ("--policy", "torch")
IMPORT = "from deepspeed.accelerator import get_accelerator\n"
DEVICE = "get_accelerator().device_name"
HAS_GPU = f'{DEVICE}() != "cpu"'


def scan(folder, sources):
    """The findings of each source, as lists of (name, fix)."""
    write(folder, {f"m{i}.py": source + "\n" for i, source in enumerate(sources)})
    found = places(folder, *TORCH, keys=("file", "name", "fix"))
    return {source: [item[1:] for item in found if item[0] == f"m{i}.py"]
            for i, source in enumerate(sources)}


def test_python_is_checked_only_under_the_policy(tmp_path):
    write(tmp_path, {"a.c": CLEAN, "a.py": "torch.cuda.synchronize()\n"})
    assert places(tmp_path) == []
    [finding] = report(tmp_path, *TORCH)["findings"]
    assert "get_accelerator().synchronize" in finding["message"]


def test_prose_and_other_names_are_no_finding(tmp_path):
    sources = [
        "# torch.cuda.synchronize()", '"""x.cuda()\ntorch.cuda"""', 'def f():\n    "cuda"',
        'print("call torch.cuda.init() or x.cuda()")', "mytorch.cuda.f()", "torch.cuda_like",
        "x.is_cuda_graph", "cuda = 1; cuda + 1", "from numba import cuda\ncuda.jit", "x = b'cuda'",
        "from .torch import cuda", "x = 'cudart', 'cuda: none found'", "x = r'\\'torch.cuda.f()'",
        "x = f'{{torch.cuda.f()}} \\N{DASH} x.cuda()'", "x = '''a ' torch.cuda.f() '' b'''",
        "x = 'a\\\ntorch.cuda.f()'", "torch.cuda.init()  #ignore-cuda",
        "x.cuda()  # noqa #ignore-cuda", "x = f'{y:x.cuda()}'",
        "torch.backends.mkl.is_available()", "my.backends.cudnn", "CUDAExtension()",
        "from torch.utils import cpp_extension\ncpp_extension.CppExtension()"]
    assert scan(tmp_path, sources) == {source: [] for source in sources}


def test_uses_that_need_a_person(tmp_path):
    expected = {
        "torch.cuda.get_device_capability()": ["torch.cuda.get_device_capability"],
        "torch.cuda.synchronize(device=d)": ["torch.cuda.synchronize"],
        "torch.cuda.synchronize(**options)": ["torch.cuda.synchronize"],
        "f = torch.cuda.synchronize": ["torch.cuda.synchronize"],
        "x: torch.cuda.Stream": ["torch.cuda.Stream"],
        "self.torch.cuda.synchronize()": ["torch.cuda.synchronize"],
        "hasattr(torch.cuda, 'x')": ["torch.cuda"],
        "(torch  # why\n .cuda.synchronize())": ["torch.cuda.synchronize"],
        "import os, torch.cuda": ["torch.cuda"],
        "from torch import (nn,\n cuda as c)\nc.init()": ["torch.cuda", "torch.cuda.init"],
        "if x: from torch.cuda import amp\namp.f()": ["torch.cuda.amp"] * 2,
        "from torch.cuda.amp import *": ["torch.cuda.amp.*"],
        "patch('torch.cuda.is_available')": ["torch.cuda.is_available"],
        "x.cuda(rank)": [".cuda()"],
        "x.cuda(non_blocking=True, device=1)": [".cuda()"],
        "super().cuda()": [".cuda()"],
        "def cuda(self): pass\nx.cuda()": [".cuda()"],
        "def get_accelerator(): pass\nx.cuda()": [".cuda()"],
        "f(x).is_cuda; x[0].y.is_cuda; self.is_cuda": [".is_cuda"] * 3,
        "x.is_cuda = True\nprint(x.is_cuda)": [".is_cuda"] * 2,
        "d = 'cuda'; getattr(torch, 'cuda')": ['"cuda"'] * 2,
        "x.to(f'cuda:{i}'); x.to('cuda:%d' % i); x.to('cuda:' + i)": ['"cuda:N"'] * 3,
        "torch.cuda.FloatTensor(3); torch.cuda.FloatTensor(n); torch.cuda.FloatTensor([1][0], 2)":
            ["torch.cuda.FloatTensor"] * 3,
        "match v:\n case A(device='cuda'): pass": ['"cuda"'],
        "match v:\n case [torch.cuda.Stream()] if v: pass": ["torch.cuda.Stream"],
        "def f(get_accelerator): x.cuda()": [".cuda()"],
        "class A:\n def is_cuda(self): pass\na.is_cuda": [".is_cuda"],
        "class A:\n def f():\n  pass\n is_cuda: bool\na.is_cuda": [".is_cuda"],
        "class A:\n def device_name(self): pass\n def synchronize(self): torch.cuda.synchronize()":
            ["torch.cuda.synchronize"],
        "a.is_cuda, b = f()": [".is_cuda"],
        "a.is_cuda: bool = True": [".is_cuda"],
        "with f() as a.is_cuda: pass": [".is_cuda"],
        "x.to('cuda' ':1')": ['"cuda"'],
        "self.d = torch.cuda.current_device()\nx.to(self.d)": ["torch.cuda.current_device"],
        "f'{f\"{x.is_cuda}\"}'": [".is_cuda"],
        "torch.backends.cudnn.benchmark = True": ["torch.backends.cudnn"],
        "import torch as th\nth.backends.cuda.matmul.allow_tf32": ["torch.backends.cuda"],
        "import torch.backends.cudnn as c\nc.enabled": ["torch.backends.cudnn"] * 2,
        "from torch import backends\nbackends.cudnn.version()": ["torch.backends.cudnn"],
        "torch.version.cuda": ["torch.version.cuda"],
        "from torch.utils.cpp_extension import BuildExtension, CUDAExtension\nCUDAExtension()":
            ["torch.utils.cpp_extension.CUDAExtension"] * 2,
        "from torch.utils.cpp_extension import *\nCUDAExtension()":
            ["torch.utils.cpp_extension.CUDAExtension"],
        "from torch.utils import cpp_extension as e\ne.CUDA_HOME":
            ["torch.utils.cpp_extension.CUDA_HOME"],
    }
    assert scan(tmp_path, list(expected)) == {
        source: [(name, "manual") for name in names] for source, names in expected.items()}
    before = snapshot(tmp_path)
    gate(tmp_path, *TORCH, "--fix", status=1)
    assert snapshot(tmp_path) == before


def test_plain_substitutions(tmp_path):
    pairs = {
        "torch.cuda.synchronize()": "get_accelerator().synchronize()",
        "torch . \\\n cuda .set_device(f(x=1))": "get_accelerator().set_device(f(x=1))",
        "th.cuda.Event(enable_timing=True)": "get_accelerator().Event(enable_timing=True)",
        "x.cuda()": f"x.to({DEVICE}())",
        "f(x).cuda (1).y": f"f(x).to({DEVICE}(1)).y",
        "x.cuda(non_blocking=True)": f"x.to({DEVICE}(), non_blocking=True)",
        "not self.w.is_cuda": f"not (get_accelerator().on_accelerator(self.w) and {HAS_GPU})",
        "assert x.is_cuda, 'why'": "assert get_accelerator().on_accelerator(x), 'why'",
        "f(device=torch.cuda.current_device())":
            "f(device=get_accelerator().current_device_name())",
        "th.device('cuda', th.cuda.current_device())":
            f"th.device({DEVICE}(), get_accelerator().current_device())",
        "f(1, device='cuda:1')": f"f(1, device={DEVICE}(1))",
        'th.device("cuda", 0)': f"th.device({DEVICE}(), 0)",
        "d = 'cuda' if torch.cuda.is_available() else 'cpu'":
            f"d = {DEVICE}() if get_accelerator().is_available() else 'cpu'",
        "f'{x:{torch.cuda.device_count()}}'":
            f"f'{{x:{{(get_accelerator().device_count() if {HAS_GPU} else 0)}}}}'",
        'f"{x.is_cuda}"': f"f\"{{(get_accelerator().on_accelerator(x) and {DEVICE}() != 'cpu')}}\"",
        "f'{d[\"}\"]} {x.cuda()!r}'": f"f'{{d[\"}}\"]}} {{x.to({DEVICE}())!r}}'",
        "torch.cuda.LongTensor([1, 2])": "get_accelerator().LongTensor([1, 2])",
        "if x.is_cuda: y = 1": f"if get_accelerator().on_accelerator(x) and {HAS_GPU}: y = 1",
        "def g():\n is_cuda = x.is_cuda":
            f"def g():\n is_cuda = get_accelerator().on_accelerator(x) and {HAS_GPU}",
        "case = x.cuda() if a else b": f"case = x.to({DEVICE}()) if a else b",
    }
    head = "import torch as th\n"
    write(tmp_path, {"a.py": head + "\n".join(pairs)})
    gate(tmp_path, *TORCH, "--fix")
    text = (tmp_path / "a.py").read_text()
    assert text == head + IMPORT + "\n".join(pairs.values())
    compile(text, "a.py", "exec")


@pytest.mark.parametrize("before, after", [
    ("", ""),
    ("\ufeff#!/usr/bin/env python\n# coding: utf-8\n", ""),
    ('"""Doc."""\nfrom __future__ import annotations\nimport os  # why\n', "\n"),
    ("import os\nos.environ['A'] = '1'\nimport torch\nfrom a import (b,\n  c)\n", "x = 1\n"),
    ("import os\nos.environ['A'] = '1'\nimport numpy, torch\n", ""),
    ("import os\n", "try:\n    import torch\nexcept ImportError:\n    pass\n"),
    ("import torch\n", "def g():\n    " + IMPORT),
])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_the_import_is_placed_once(tmp_path, before, after, line_end):
    write(tmp_path, {"a.py": (before + after + "x.cuda(); y.cuda()\n").replace("\n", line_end)})
    gate(tmp_path, *TORCH, "--fix")
    expected = before + IMPORT + after + f"x.to({DEVICE}()); y.to({DEVICE}())\n"
    assert (tmp_path / "a.py").read_bytes() == expected.replace("\n", line_end).encode()


def test_an_existing_import_is_enough(tmp_path):
    write(tmp_path, {"a.py": "from deepspeed import comm, get_accelerator\nx.cuda()\n"})
    gate(tmp_path, *TORCH, "--fix")
    assert (tmp_path / "a.py").read_text().count("import") == 1


def test_the_rewritten_program_runs_on_another_accelerator(tmp_path):
    write(tmp_path, {
        "torch.py": "class Tensor:\n    def to(self, device):\n        self.device = device\n"
                    "        return self\n",
        "vendor.py": "class get_accelerator:\n"
                     "    def device_name(self, index=0): return f'xpu:{index}'\n"
                     "    def device_count(self): return 2\n"
                     "    def on_accelerator(self, x): return x.device.startswith('xpu')\n",
        "main.py": "import torch\nx = torch.Tensor().cuda(1)\n"
                   "print(x.device, x.is_cuda, torch.cuda.device_count())\n"})
    gate(tmp_path, *TORCH, "--fix", "--accelerator-module", "vendor")
    assert run(sys.executable, "main.py", cwd=tmp_path).stdout == "xpu:1 True 2\n"


# DeepSpeed's CPU accelerator says that it is available and holds every tensor, but has no events.
NO_GPU = {
    "mock/torch.py": """
class cuda:
    is_available = staticmethod(lambda: False)
    device_count = staticmethod(lambda: 0)
class Tensor:
    is_cuda = False
    def to(self, device):
        assert device == "cpu", "a bare index means a GPU"
""",
    "mock/deepspeed/accelerator.py": """
class get_accelerator:
    Event = None
    def is_available(self): return True
    def on_accelerator(self, x): return True
    def device_count(self): return 1
    def device_name(self, index=None): return "cpu"
    def current_device(self): return 0
    def current_device_name(self): return "cpu"
    def current_stream(self): return None
"""}


def test_what_ran_with_no_gpu_still_runs(tmp_path):
    script = """import torch
x = torch.Tensor()
if torch.cuda.is_available():
    torch.cuda.Event(enable_timing=True)
use_gpu = True and torch.cuda.is_available()
use_gpu and torch.cuda.current_stream().synchronize()
for i in range(torch.cuda.device_count()):
    torch.cuda.get_device_name(i)
assert not x.is_cuda and x.is_cuda == False
assert [1 for _ in "a" if torch.cuda.device_count()] == []
x.to("cuda" if torch.cuda.is_available() else "cpu")
print(not torch.cuda.is_available(), torch.cuda.device_count() + 1)
"""
    write(tmp_path, {**NO_GPU, "a.py": script})
    before = run(sys.executable, "a.py", cwd=tmp_path, env={"PYTHONPATH": "mock"}).stdout
    gate(tmp_path, *TORCH, "--fix", "a.py", status=1)
    assert places(tmp_path, *TORCH, "a.py", keys=("name",)) == [("torch.cuda.get_device_name",)]
    assert run(sys.executable, "a.py", cwd=tmp_path, env={"PYTHONPATH": "mock"}).stdout == before


def test_the_current_device_is_passed_by_name(tmp_path):
    script = "import torch\ntorch.Tensor().to(torch.cuda.current_device())\n"
    write(tmp_path, {**NO_GPU, "a.py": script})
    gate(tmp_path, *TORCH, "--fix", "a.py")
    run(sys.executable, "a.py", cwd=tmp_path, env={"PYTHONPATH": "mock"})


def test_broken_python_is_still_checked(tmp_path):
    sources = ["x = 'open\nx.cuda()", ")]}\nx.cuda()", "x.cuda()\nf'{" + "f'{" * 5000,
               "x.cuda()\nfrom", "x.cuda()\nimport torch as", "x.cuda()\n'''\\", "x.cuda("]
    assert all(len(found) == 1 for found in scan(tmp_path, sources).values())


def test_verification_rescans_python(tmp_path):
    write(tmp_path, {"main.c": PROGRAM, "Makefile": MAKEFILE,
                     "a.py": "import torch\nx.cuda()\ntorch.cuda.init()\n",
                     "b.py": "x.cuda(rank)\ntorch.cuda.init()  # ignore-cuda\n"})
    result = verify(tmp_path, *TORCH, status=1, env=NO_TOOLKIT)
    assert [line.split(": ")[:2] for line in result["rescan"]["details"]] == [
        ["manual", "a.py:3"], ["manual", "b.py:1"]]
