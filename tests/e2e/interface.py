"""The interface as its tables and policies describe it, and the flags that compile against it."""
import re
import shutil
import sys
from pathlib import Path

import yaml

from harness import BUILD, REPO, run, toolkit_root

sys.path.insert(0, str(REPO / "scripts"))
from generator.libraries import extras_of  # noqa: E402
from generator.tables import read_interface  # noqa: E402

TABLES = read_interface(REPO)
EXTRAS = extras_of(REPO)
POLICIES = [yaml.load(path.read_text(), yaml.CBaseLoader)
            for path in sorted((REPO / "rewriters" / "policies").glob("*.yml"))]

INCLUDE = REPO / "accelerator" / "include"
CPU = ["-DACC_BACKEND_CPU", f"-I{INCLUDE}"]
CPU_KERNEL = [*CPU, "-DACC_KERNEL_SOURCE=1", "-include", "acc/runtime.h", "-x", "c++", "-std=c++17"]
CPU_LINK = [f"-L{BUILD}/lib", f"-Wl,-rpath,{BUILD}/lib", "-lacc_cpu"]
NVCC = ["nvcc", "-arch=compute_80", f"-I{INCLUDE}"]

# NCCL is installed apart from the toolkit.
LACKS_NCCL = shutil.which("nvcc") and run("nvcc", "-E", "-x", "c", "-include", "nccl.h",
                                          "/dev/null", status=None).returncode != 0
ABSENT = {"acc/ccl.h"} if LACKS_NCCL else set()

# The headers that the tables list. Thrust is an optional package, with tests of its own.
HEADERS = sorted(header.path for part in TABLES.parts for header in part.headers
                 if "thrust" not in header.path and "cuda_names" not in header.path
                 and header.path not in ABSENT)
# Those that declare functions or values, which is all that needs no kernel compiler.
C_HEADERS = sorted({part.header for part in TABLES.parts if part.values or part.functions}
                   - {"acc/rand_kernel.h", *ABSENT})


def toolkit_flags():
    """What a host compiler needs to use the CUDA backend: (to compile, to link)."""
    root = toolkit_root()
    return ([f"-I{INCLUDE}", "-isystem", root / "include", "-isystem", root / "include" / "cccl"],
            [f"-L{root}/lib64", f"-L{root}/lib", "-lcudart_static", "-ldl", "-lpthread", "-lrt"])


def entries(*sections):
    """(old name, entry, header) for each entry of the given sections, in every policy."""
    for policy in POLICIES:
        for section in sections:
            for name, value in (policy.get(section) or {}).items():
                entry = {"to": value} if isinstance(value, str) else value
                yield name, entry, entry.get("header", policy.get("header"))


def replacements(*sections):
    return {name: entry["to"] for name, entry, _ in entries(*sections) if "to" in entry}


def includes(headers):
    return "".join(f"#include <{header}>\n" for header in headers)


def code_of(path):
    return re.sub(r'/\*.*?\*/|//[^\n]*|"[^"\n]*"', " ", path.read_text(), flags=re.S)


def public_headers():
    private = {"detail", "neutral", *(backend.name for backend in TABLES.backends)}
    return sorted(path for path in (INCLUDE / "acc").rglob("*.h")
                  if path.relative_to(INCLUDE).parts[1] not in private)


def words_from(folder, *command, **options):
    """The words in a preprocessor's output that come from files below `folder`."""
    pieces = re.split(r'^# \d+ "([^"]*)".*', run(*command, **options).stdout, flags=re.M)
    inside = {file for file in set(pieces[1::2]) if Path(file).resolve().is_relative_to(folder)}
    text = "".join(code for file, code in zip(pieces[1::2], pieces[2::2]) if file in inside)
    return set(re.findall(r"(?<![\w.])[A-Za-z_]\w*", re.sub(r'"[^"\n]*"|#pragma.*', "", text)))
