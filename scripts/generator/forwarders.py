"""A forwarding backend's functions: each translates its arguments and calls the vendor's.

For the public header acc/NAME.h there are two files. BACKEND/enumerations/NAME.h translates each
enumeration in both directions, by name. BACKEND/forwarders/NAME.h declares every function, and
defines those that the table does not call `own`. acc/hip/forwarding.h has what they stand on.
"""
import re
import textwrap
from pathlib import Path
from typing import Iterable, Iterator

from .coverage import Coverage, matches, text_for
from .output import API, INCLUDE, Files, guarded, marked
from .prototypes import Parameter, Prototype, read_prototypes
from .tables import Backend, Enumeration, Interface, Part


def _wrapped(line: str) -> str:
    return textwrap.fill(line, 100, subsequent_indent="    ", break_long_words=False)


def _type_name(enumeration: Enumeration) -> str:
    return enumeration.typedefs[0] if enumeration.typedefs else enumeration.tag


class _Writer:
    def __init__(self, interface: Interface, backend: Backend) -> None:
        self.backend = backend.name
        self.prefix = f"acc{backend.name.capitalize()}"
        self.macro = f"ACC_{backend.name.upper()}"
        self.originals = {name.neutral: name.originals[backend.name] for part in interface.parts
                          for name in part.types if backend.name in name.originals}
        self.originals["__half"] = f"{self.prefix}Half_"
        self.enumerations = {name: _type_name(each) for part in interface.parts
                             for each in part.enumerations
                             for name in filter(None, [each.tag, *each.typedefs])}
        self.converted = {name.neutral for part in interface.parts for name in part.types
                          if matches(name.neutral, part.coverage[backend.name].own)}

    def since(self, coverage: Coverage, name: str, lines: Iterable[str],
              otherwise: Iterable[str] = ()) -> list[str]:
        release = text_for(name, coverage.since)
        if not release:
            return list(lines)
        older = ["#else", *otherwise] if otherwise else []
        return [f"#if {self.macro}_SINCE_({release.replace('.', ', ')})", *lines, *older, "#endif"]

    def enumeration(self, coverage: Coverage, enumeration: Enumeration) -> Iterator[str]:
        for direction in ("From", "To"):
            function = f"{self.prefix}{direction}_{_type_name(enumeration)}"
            yield f"{self.macro}_API_ int {function}(int value) {{"
            yield "  (void)value;"
            for name in enumeration.members:
                if original := name.originals.get(self.backend):
                    given, result = ((name.neutral, original) if direction == "From"
                                     else (original, name.neutral))
                    yield from self.since(coverage, name.neutral,
                                          [f"  if (value == {given}) return {result};"])
            yield f"  return {self.macro}_NONE_;\n}}"

    def enumerations_of(self, part: Part) -> Iterator[str]:
        coverage = part.coverage[self.backend]
        for name in part.constants:
            original = name.originals.get(self.backend)
            if original and re.fullmatch(r"\(?-?\d\w*\)?", name.value):
                yield f"#if defined({original}) && {original} != {name.neutral}"
                yield f'#error "{name.neutral} is passed on as it is, and {original} differs"'
                yield "#endif"
        for each in part.enumerations:
            if _type_name(each) in self.originals.keys() - self.converted:
                yield from self.enumeration(coverage, each)

    def argument(self, parameter: Parameter, refusal: str) -> tuple[list[str], str, list[str]]:
        """The statements before the call, the argument, and the statements after a good call."""
        name, base = parameter.name, parameter.base
        if parameter.type.count("*") > 1 and "*const" in parameter.type:
            return [], f"{self.macro}_POINTERS_({name})", []
        if base not in self.originals:
            return [], name, []
        if base == "accStream_t" and not parameter.is_pointer:
            return [], f"{self.prefix}Stream_({name})", []
        theirs, local = self.originals[base], f"{name}_"
        pointer = f"{name} ? &{local} : NULL"
        if base in self.enumerations:
            kind = self.enumerations[base]
            if parameter.is_pointer:
                ours = parameter.type.replace("*", "").strip()
                return ([f"{theirs} {local};"], pointer,
                        [f"if ({name}) *{name} = ({ours}){self.prefix}To_{kind}({local});"])
            return ([f"const int {local} = {self.prefix}From_{kind}({name});",
                     f"if ({local} == {self.macro}_NONE_) {refusal}"], f"({theirs}){local}", [])
        if base not in self.converted:
            cast = re.sub(rf"(struct )?\b{base}\b", theirs, parameter.type).strip()
            return [], f"({cast}){name}", []
        before = [f"{theirs} {local};", f"memset((void *)&{local}, 0, sizeof {local});"]
        if parameter.is_result:
            return before, pointer, [f"if ({name}) {self.prefix}To_{base}({name}, &{local});"]
        conversion = f"!{self.prefix}From_{base}(&{local}, "
        if parameter.is_pointer:
            return [*before, f"if ({name} && {conversion}{name})) {refusal}"], pointer, []
        return [*before, f"if ({conversion}&{name})) {refusal}"], local, []

    def body(self, prototype: Prototype, original: str) -> Iterator[str]:
        refusal = f"return {self.prefix}Invalid_{prototype.result}();"
        pieces = [self.argument(parameter, refusal) for parameter in prototype.parameters]
        arguments = ", ".join(argument for _, argument, _ in pieces)
        call = f"{self.macro}_CALL_({prototype.result}, {original}({arguments}))"
        after = [line for _, _, lines in pieces for line in lines]
        yield from (line for lines, _, _ in pieces for line in lines)
        if after:
            yield from [f"const {prototype.result} outcome = {call};",
                        "if (outcome) return outcome;", *after, "return outcome;"]
        else:
            yield f"return {call};"

    def head(self, prototype: Prototype, with_defaults: bool) -> str:
        parameters = [each.type + each.name + (f" {self.macro}_DEFAULT_({each.default})"
                                               if with_defaults and each.default else "")
                      for each in prototype.parameters]
        return _wrapped(f"{self.macro}_API_ {prototype.result} {prototype.name}"
                        f"({', '.join(parameters) or 'void'})")

    def function(self, part: Part, prototype: Prototype, original: str | None) -> Iterator[str]:
        coverage = part.coverage[self.backend]
        is_own = matches(prototype.name, coverage.own)
        if is_own:
            lines = [self.head(prototype, True) + ";"]
        else:
            refusal = [*(f"  (void){each.name};" for each in prototype.parameters),
                       f"  return {self.prefix}Unsupported_{prototype.result}();"]
            body = refusal if not original else self.since(
                coverage, prototype.name,
                (_wrapped(f"  {line}") for line in self.body(prototype, original)), refusal)
            lines = [self.head(prototype, True) + " {", *body, "}"]
        # Only C++ has this type.
        in_c = all(each.base != "__half" for each in prototype.parameters)
        yield from lines if in_c else ["#ifdef __cplusplus", *lines, "#endif"]


def _is_forwarded(part: Part, backend: Backend) -> bool:
    return any(backend.name in name.originals for name in part.functions + part.values)


def generate(root: Path, interface: Interface) -> Files:
    prototypes = read_prototypes(root, interface)
    texts: dict[str, list[str]] = {}
    for backend in filter(lambda each: each.forwards, interface.backends):
        writer = _Writer(interface, backend)
        for part in filter(lambda each: _is_forwarded(each, backend), interface.parts):
            name = part.declared_in.removeprefix("acc/")
            texts.setdefault(f"acc/{backend.name}/enumerations/{name}", []).extend(
                writer.enumerations_of(part))
            for function in part.functions:
                prototype = prototypes.get(function.neutral)
                if prototype and prototype.result != "void":
                    texts.setdefault(f"acc/{backend.name}/forwarders/{name}", []).extend(
                        writer.function(part, prototype, function.originals.get(backend.name)))
    files: Files = {}
    for header, lines in texts.items():
        files |= marked(INCLUDE / header, API, guarded(header, lines))
    return files
