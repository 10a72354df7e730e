"""No modules need each other, and a stage of the tool includes only from earlier ones."""
import graphlib
import json
import re
import shlex
from collections import defaultdict
from pathlib import Path

from harness import BUILD, REPO, run, unsanitized

pytestmark = unsanitized

# It defines functions of the C library, such as fwrite, whose callers do not need it.
WRAPPERS = "accelerator/backends/cpu/check/system_calls"


def module_of(path):
    """NAME.c and NAME.h are one module."""
    return str(path.resolve().relative_to(REPO).with_suffix(""))


def compilations(*folders):
    """(source, command, object file) for the built sources below `folders`."""
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        words, source = shlex.split(entry["command"]), Path(entry["file"]).resolve()
        if any(REPO / folder in source.parents for folder in folders):
            yield source, words, Path(entry["directory"], words[words.index("-o") + 1])


def needs_by_symbol(compiled):
    """{module: the modules that define what it uses}"""
    uses, definers = defaultdict(set), {}
    for source, _, object_file in compiled:
        for symbol, kind, *_ in map(str.split, run("nm", "-gP", object_file).stdout.splitlines()):
            if kind == "U":
                uses[module_of(source)].add(symbol)
            elif module_of(source) != WRAPPERS:
                definers[symbol] = module_of(source)
    return defaultdict(set, {module: {definers[symbol] for symbol in symbols & definers.keys()}
                             for module, symbols in uses.items()})


def add_includes(path, folders, needs):
    for name in re.findall(r'^#include "(.*)"', path.read_text(), re.M):
        header = next(folder / name for folder in [path.parent, *folders]
                      if (folder / name).exists())
        needs[module_of(path)].add(module_of(header))
        add_includes(header, folders, needs)


def refuse_cycles(needs):
    graphlib.TopologicalSorter({module: needs[module] - {module} for module in needs}).prepare()


def test_no_modules_of_the_cpu_backend_need_each_other():
    compiled = [each for each in compilations("accelerator") if "-DACC_BACKEND_CPU" in each[1]]
    needs = needs_by_symbol(compiled)
    for source, words, _ in compiled:
        add_includes(source, [Path(word[2:]) for word in words if word.startswith("-I")], needs)
    runtime = "accelerator/backends/cpu/runtime"
    assert f"{runtime}/error" in needs[f"{runtime}/device"]
    refuse_cycles(needs)


def test_no_modules_of_the_tool_call_each_other():
    # The preloaded library defines functions of the C library.
    needs = needs_by_symbol(each for each in compilations("tool", "rewriters")
                            if each[0].parent.name != "redirect")
    assert "tool/gate/catalog" in needs["tool/gate/waivers"]
    refuse_cycles(needs)


def test_a_stage_includes_only_from_earlier_ones():
    listed = re.findall(r"add_subdirectory\(([^ )]+)", (REPO / "tool/CMakeLists.txt").read_text())
    stages = list(dict.fromkeys(name.removeprefix("../").split("/")[0] for name in listed))
    later = []
    for place, stage in enumerate(stages):
        sources = list((REPO / ("" if stage == "rewriters" else "tool") / stage).rglob("*.[ch]"))
        assert sources
        later += [(path.name, used) for path in sources
                  for used in re.findall(r'^#include "(\w+)/', path.read_text(), re.M)
                  if used in stages[place + 1:]]
    assert later == []
