"""The rows of the matrix."""

from dataclasses import dataclass, replace

import toolchains as t


@dataclass(frozen=True)
class Unit:
    """A translation unit. Its flags follow the compiler's own and -std=c++20."""

    sources: str  # Relative to tests/. Several are compiled as one.
    flags: str
    own_standard_library: bool = False  # Its copies of inline functions that are not decant's get other names.


@dataclass(frozen=True)
class Row:
    name: str
    compiler: t.Compiler
    machine: t.Machine
    units: tuple[Unit, ...]  # In the order of linking.
    flags: str  # As the table shows them.
    must_trap: bool = False  # A control: the program has to die of an illegal instruction.


FAST = "-O2 -ffast-math"
TUNED = "-O3 -march=native -ffast-math -ffp-contract=fast -fno-exceptions -fno-rtti"
WIDE = "-march=x86-64-v4"


def answers(flags: str) -> Unit:
    return Unit("matrix/answers.cpp", flags)


def plain(name: str, compiler: t.Compiler, flags: str, machine: t.Machine = t.X86) -> Row:
    return Row(name, compiler, machine, (answers(flags),), flags)


def mixed(level: str) -> list[Row]:
    """Programs with a unit for AVX-512, which never runs, on a processor without AVX."""
    shared = Unit("matrix/peer.cpp", f"{level} {WIDE}")
    separate = Unit("matrix/peer.cpp", f"{level} {WIDE} -DDECANT_ABI=wide", own_standard_library=True)
    control = Unit(shared.sources, shared.flags, own_standard_library=True)
    main = answers(level)
    machine = replace(t.NO_AVX, most_vocab=33) if level == "-O0" else t.NO_AVX
    return [
        Row(f"mixed-last{level}", t.GCC_12, machine, (main, shared), f"{level}; a {WIDE} unit last"),
        Row(f"mixed-abi{level}", t.GCC_12, machine, (separate, main), f"{level}; that unit first, with DECANT_ABI"),
        Row(f"mixed-control{level}", t.GCC_12, machine, (control, main), f"{level}; the same without: traps", True),
    ]


def audits(name: str, compiler: t.Compiler, flags: str, machine: t.Machine = t.X86) -> Row:
    """Seeded cases against the reference, which is compiled without the row's flags."""
    library = "matrix/audits.cpp support/rig_host.cpp support/rig_native.cpp"
    helpers = "audit_answers audit_properties cases data engine_rows reference sampling stored"
    units = (
        Unit(library, f"{flags} -DDECANT_RIG_JOBS=<matrix/audits_jobs.inl>"),
        Unit(" ".join(f"support/{helper}.cpp" for helper in helpers.split()), "-O1 -ffp-contract=off"),
    )
    return Row(name, compiler, machine, units, f"{flags}; against the reference")


CROSSING = (
    Unit("matrix/peer.cpp", "-O0 -march=native -ffast-math"),
    Unit("matrix/crossing.cpp", "-O0"),
    answers("-O2"),
)

ROWS = [
    plain("gcc-12", t.GCC_12, "-O2"),
    plain("gcc-12-O0", t.GCC_12, "-O0", t.SLOW_X86),
    plain("gcc-12-fast", t.GCC_12, FAST),
    plain("gcc-12-tuned", t.GCC_12, f"{TUNED} -flto"),
    plain("gcc-16-fast", t.GCC_16, f"{FAST} -flto"),
    plain("gcc-16-tuned", t.GCC_16, f"-std=c++23 {TUNED}"),
    plain("clang-14-fast", t.CLANG_14, FAST),
    plain("clang-14-tuned", t.with_libcxx(t.CLANG_14, 14), f"{TUNED} -flto"),
    plain("clang-22-O0", t.CLANG_22, "-O0 -ffast-math", t.SLOW_X86),
    plain("clang-22-fast", t.CLANG_22, f"{FAST} -flto"),
    plain("clang-22-tuned", t.with_libcxx(t.CLANG_22, 22), f"-std=c++23 {TUNED}"),
    plain("nvcc-host", t.NVCC_HOST, "-O2 --use_fast_math"),
    Row(
        "nvcc-device", t.NVCC_DEVICE, t.EMULATED_GPU, (Unit("matrix/answers.cu", "--use_fast_math"),), "--use_fast_math"
    ),
    plain("arm-gcc-12", t.ARM_GCC_12, FAST, t.ARM),
    plain("arm-clang-22", t.ARM_CLANG_22, f"{FAST} -ffp-contract=fast", t.ARM),
    plain("no-avx", t.GCC_12, FAST, t.NO_AVX),
    plain("windows-12", t.MINGW_12, "-O2", t.WINE),
    plain("windows-15", t.MINGW_15, "-O2", t.WINE),
    plain("windows-15-O0", t.MINGW_15, "-O0 -Wa,-mbig-obj", t.WINE),
    Row("mixed-crossing", t.GCC_12, t.SLOW_X86, CROSSING, "-O2; a Batch goes to a -march=native -ffast-math unit"),
    *mixed("-O0"),
    *mixed("-O2"),
    audits("audits-gcc-12", t.GCC_12, TUNED),
    audits("audits-clang-14", t.CLANG_14, FAST),
    audits("audits-arm", t.ARM_GCC_12, FAST, t.ARM),
]
