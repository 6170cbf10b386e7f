"""Hold the public API to the declarations in surface.txt, and to the manual.

A line of surface.txt is a promise: it fails if a listed declaration is gone or has changed. It also fails if a public
declaration is not listed, which --add mends, or if the manual never names it. What is in `detail`, or has a type from
there, is not public. Arguments after the options go to Clang, and should let it find llama.h and mpi.h.
"""

from __future__ import annotations

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from clang.cindex import AccessSpecifier, Cursor, CursorKind, Diagnostic, Index, TranslationUnit

ROOT = Path(__file__).resolve().parents[2]
PINNED = Path(__file__).with_name("surface.txt")
HEADERS = ("decant.hpp", "adapters/generation_config.hpp", "adapters/llama.hpp", "adapters/mpi.hpp", "cuda/options.cuh")

CLASSES = {CursorKind.STRUCT_DECL, CursorKind.CLASS_DECL, CursorKind.CLASS_TEMPLATE}
CLASSES |= {CursorKind.CLASS_TEMPLATE_PARTIAL_SPECIALIZATION}
FUNCTIONS = {CursorKind.FUNCTION_DECL, CursorKind.FUNCTION_TEMPLATE, CursorKind.CXX_METHOD, CursorKind.CONSTRUCTOR}
FUNCTIONS |= {CursorKind.CONVERSION_FUNCTION}
HIDDEN = {AccessSpecifier.PRIVATE, AccessSpecifier.PROTECTED}

# Policies get these as `auto&`, so their members are public although their names are not.
HANDLES = {"Editor": "row", "Kept": "kept"}
OWN_USE = re.compile(r"// The rest is for decant's own")


def source_of(cursor: Cursor, more: int = 0) -> str:
    # A function with an `auto` parameter has no start.
    start, end = cursor.extent.start if cursor.extent.start.file else cursor.location, cursor.extent.end
    return Path(start.file.name).read_bytes()[start.offset : end.offset + more].decode(errors="ignore")


def initial_value(cursor: Cursor) -> str:
    """What follows the name in a declaration, such as ` = 1`."""
    return (
        " ".join(re.split(rf"\b{cursor.spelling}\b", source_of(cursor), maxsplit=1)[-1].split())
        if cursor.spelling
        else ""
    )


def signature(cursor: Cursor) -> str:
    defaults = [initial_value(c) for c in cursor.get_children() if c.kind == CursorKind.PARM_DECL]
    given = [value.removeprefix("= ") for value in defaults if value.startswith("=")]
    # Clang works out whether a defaulted function throws only once something calls it.
    kind = str(cursor.type.spelling)
    kind = kind.split(" noexcept")[0] if cursor.spelling == "operator==" or kind.startswith("void ()") else kind
    return kind + (f", defaults {', '.join(given)}" if given else "")


def members(parent: Cursor, scope: str) -> Iterator[tuple[str, str]]:
    """Each public declaration's qualified name, and what a program may rely on about it."""
    fields = 0
    own_use = OWN_USE.search(source_of(parent)) if parent.kind in CLASSES else None
    for cursor in parent.get_children():
        if cursor.kind == CursorKind.FRIEND_DECL:
            yield from members(cursor, "")
        if cursor.access_specifier in HIDDEN or (cursor.kind in FUNCTIONS and "= delete" in source_of(cursor, 10)):
            continue
        if own_use and cursor.location.offset > parent.extent.start.offset + own_use.start():
            break
        name = scope + cursor.spelling.split("<")[0]
        if cursor.kind == CursorKind.NAMESPACE and cursor.spelling == "detail":
            for handle in cursor.get_children():
                if handle.spelling in HANDLES:
                    calls = members(handle, HANDLES[handle.spelling] + ".")
                    yield from (call for call in calls if not call[0].endswith(handle.spelling))
        elif cursor.kind == CursorKind.NAMESPACE:
            yield from members(cursor, scope if re.fullmatch(r"decant|v\d+_\d+", cursor.spelling) else name + "::")
        elif cursor.kind in CLASSES | {CursorKind.ENUM_DECL} and cursor.is_definition():
            yield name, "type"
            yield from members(cursor, name + "::")
        elif cursor.kind == CursorKind.ENUM_CONSTANT_DECL:
            yield name, f"= {cursor.enum_value}"
        elif cursor.kind == CursorKind.FIELD_DECL:
            fields += 1
            yield name, f"field {fields}, {cursor.type.spelling} {initial_value(cursor)}"
        elif cursor.kind == CursorKind.VAR_DECL:
            yield name, f"{cursor.type.spelling} {initial_value(cursor)}"
        elif cursor.kind == CursorKind.USING_DECLARATION:
            yield name, "inherited"
        elif cursor.kind == CursorKind.TYPE_ALIAS_DECL:
            yield name, f"= {cursor.underlying_typedef_type.spelling}"
        elif cursor.kind in FUNCTIONS and cursor.spelling[0] != "<":
            yield name, signature(cursor)
        elif cursor.kind == CursorKind.UNEXPOSED_DECL and re.search(r"\bconcept\b", source_of(cursor)):
            yield name, "concept"


def surface(flags: list[str]) -> list[str]:
    text = "".join(f"#include <decant/{header}>\n" for header in HEADERS)
    unit = Index.create().parse(
        "surface.cpp",
        ["-std=c++20", f"-I{ROOT / 'include'}", f"-I{ROOT / 'cuda'}", *flags],
        [("surface.cpp", text)],
        TranslationUnit.PARSE_NONE,
    )
    if errors := [str(fault) for fault in unit.diagnostics if fault.severity >= Diagnostic.Error]:
        raise SystemExit("\n".join(errors))
    roots = (cursor for cursor in unit.cursor.get_children() if cursor.spelling == "decant")
    lines = (f"{name}\t{facts}".strip() for root in roots for name, facts in members(root, ""))
    return list(dict.fromkeys(re.sub(r"decant::(v\d+_\d+::)?", "", line) for line in lines if "detail::" not in line))


def undocumented(lines: list[str]) -> list[str]:
    manual = "".join(page.read_text(encoding="utf-8") for page in (ROOT / "docs").glob("*.md"))
    words = set(re.findall(r"\w+", " ".join(re.findall(r"```.*?```|`[^`]*`", manual, re.DOTALL))))
    names = dict.fromkeys(line.split("\t")[0] for line in lines)
    return [name for name in names if "operator" not in name and re.split(r"::|\.", name)[-1] not in words]


def unpinned_keys() -> list[str]:
    """The keys of the text forms that no stored line uses."""
    sources = ("engine/text/fields.hpp", "engine/edit_table.hpp", "policy/cut_table.hpp")
    text = "".join((ROOT / "include/decant" / source).read_text(encoding="utf-8") for source in sources)
    keys = re.findall(r'\b(?:field|key)\("(\w+)"', text)
    stored = (ROOT / "tests/data/pinned_answers.tsv").read_text(encoding="utf-8")
    return [key for key in keys if not re.search(rf"\b{key}=", stored)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--add", action="store_true", help="list the declarations that are new")
    options, flags = parser.parse_known_args()
    found = surface(flags)
    pinned = PINNED.read_text(encoding="utf-8").splitlines()
    new = [line for line in found if line not in pinned]
    if options.add:
        PINNED.write_text("".join(line + "\n" for line in sorted(pinned + new)), encoding="utf-8")

    faults = [f"gone or changed: {line}" for line in pinned if line not in found]
    faults += [] if options.add else [f"not in {PINNED.name}: {line}" for line in new]
    faults += [f"not in the manual: {name}" for name in undocumented(found)]
    faults += [f"not in a stored line: {key}" for key in unpinned_keys()]
    print("\n".join(faults) or f"The {len(found)} public declarations are as promised, and in the manual.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
