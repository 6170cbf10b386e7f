"""Builds a row's program. An object is kept until its command or any source changes, and rows share it."""

import hashlib
import os
import subprocess
import threading
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from rows import Row, Unit
from toolchains import Compiler

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("DECANT_BUILD_DIR") or ROOT / "build").resolve() / "matrix"

LOCKS: dict[Path, threading.Lock] = defaultdict(threading.Lock)


class RowError(Exception):
    """Its arguments are a few words for the table, and the output that explains them."""


def call(reason: str, command: Sequence[str | Path]) -> str:
    result = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if result.returncode != 0:
        raise RowError(reason, " ".join(map(str, command)) + "\n" + result.stdout)
    return result.stdout


@cache
def sources_digest() -> str:
    digest = hashlib.sha256()
    for folder in ("include", "cuda", "tests/matrix", "tests/support"):
        for path in sorted((ROOT / folder).rglob("*")):
            if path.suffix in (".hpp", ".inl", ".cpp", ".cuh", ".cu"):
                digest.update(str(path).encode() + path.read_bytes())
    return digest.hexdigest()


def compiled(compiler: Compiler, unit: Unit) -> Path:
    command = [compiler.program, "-std=c++20", *compiler.flags.split(), *unit.flags.split()]
    command += ["-Iinclude", "-Icuda", "-Itests", f'-DDECANT_TEST_DATA="{ROOT}/tests/data"']
    output = BUILD / (hashlib.sha256(repr((command, unit.sources)).encode()).hexdigest()[:16] + ".o")
    source, stamp = output.with_suffix(".cpp"), output.with_suffix(".stamp")
    with LOCKS[output]:
        state = sources_digest() + call("no version", [compiler.program, "--version"])
        if not (output.exists() and stamp.exists() and stamp.read_text() == state):
            stamp.unlink(missing_ok=True)
            source.write_text("".join(f'#include "{name}"\n' for name in unit.sources.split()))
            call("it does not compile", [*command, "-c", source, "-o", output])
            stamp.write_text(state)
    return output


def with_own_standard_library(original: Path, output: Path) -> Path:
    """Leaves decant's inline functions as the only ones that the linker can share with other objects."""
    symbols = [line.split()[:2] for line in call("nm failed", ["nm", "--portability", original]).splitlines()]
    # An 'n' names the group that holds a constructor's or a destructor's variants.
    names = {name for name, kind in symbols if kind in "WVun" and name.startswith("_Z") and "6decant" not in name}
    names |= {name for name, kind in symbols if kind in "WVun" and "6matrix" in name}
    listing = output.with_suffix(".names")
    listing.write_text("".join(f"{name} {name}.own\n" for name in sorted(names)))
    call("objcopy failed", ["objcopy", f"--redefine-syms={listing}", original, output])
    return output


def program_of(row: Row) -> Path:
    BUILD.mkdir(parents=True, exist_ok=True)
    objects = []
    for index, unit in enumerate(row.units):
        path = compiled(row.compiler, unit)
        if unit.own_standard_library:
            path = with_own_standard_library(path, BUILD / f"{row.name}.{index}.o")
        objects.append(path)

    # Linking with -ffast-math would turn flush-to-zero on for good, and each program also runs without it.
    flags = row.units[0].flags.split()
    late = [*row.compiler.flags.split(), *flags] if "-flto" in flags else []
    late = [flag for flag in late if flag.startswith(("-O", "-W", "-flto"))]
    if late and "g++" in Path(row.compiler.program).name.split("-"):
        late.append("-flto-partition=one")  # Otherwise GCC warns that it links serially.
    program = BUILD / f"{row.name}.exe"
    call("it does not link", [row.compiler.program, *late, *objects, *row.compiler.link_flags.split(), "-o", program])
    return program
