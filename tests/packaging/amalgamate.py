"""Writes decant as one header, which needs the standard library alone."""

import argparse
import re
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
INCLUDE = re.compile(r'\s*#\s*include\s*"(decant/[^"]+)"')
OPENING = re.compile(r"\s*#\s*if")
CLOSING = re.compile(r"\s*#\s*endif")


def expanded(name: str, seen: set[str], conditional: bool = False) -> Iterator[str]:
    """A header with `#pragma once` appears at its first mention. Any other, such as a kernel, appears at each."""
    lines = (ROOT / "include" / name).read_text(encoding="utf-8").splitlines()
    if "#pragma once" in lines:
        if name in seen:
            return
        if conditional:
            raise SystemExit(f"{name} is first included under an #if, so later mentions could miss it")
        seen.add(name)
        lines.remove("#pragma once")

    yield f"// {name}"
    depth = 0
    for line in lines:
        depth += bool(OPENING.match(line)) - bool(CLOSING.match(line))
        if match := INCLUDE.match(line):
            yield from expanded(match[1], seen, conditional or depth > 0)
        else:
            yield line


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="the file to write, such as decant.hpp")
    output = parser.parse_args().output

    licence = [f"// {line}".rstrip() for line in (ROOT / "LICENSE").read_text(encoding="utf-8").splitlines()]
    heading = ["// decant as one header. amalgamate.py made it from include/.", "//", *licence, "#pragma once", ""]
    text = "\n".join([*heading, *expanded("decant/decant.hpp", set())]) + "\n"
    try:
        output.write_text(text, encoding="utf-8", newline="\n")
    except OSError as error:
        parser.error(f"cannot write {output}: {error.strerror}")


if __name__ == "__main__":
    main()
