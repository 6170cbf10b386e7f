"""The compilers and emulators of the matrix, where `install` puts them."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

HOME_CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
CACHE = Path(os.environ.get("DECANT_CACHE_DIR") or HOME_CACHE / "decant")
WARNINGS = "-Wall -Wextra -Wpedantic -Wconversion -Werror"


@dataclass(frozen=True)
class Compiler:
    title: str
    program: str
    flags: str = WARNINGS
    link_flags: str = ""
    needs: tuple[str, ...] = ()  # Programs or files, beside `program`.


@dataclass(frozen=True)
class Machine:
    title: str
    paths: tuple[str, ...]  # "fastest:" before a name leaves the choice to decant, which must choose that one.
    launcher: tuple[str, ...] = ()
    most_vocab: int = 262144


def clang(version: int) -> Compiler:
    return Compiler(f"Clang {version}", f"clang++-{version}", link_flags="-fuse-ld=lld", needs=(f"ld.lld-{version}",))


def with_libcxx(compiler: Compiler, version: int) -> Compiler:
    root = CACHE / f"libc++-{version}/usr/lib/llvm-{version}"
    return replace(
        compiler,
        title=f"{compiler.title}, libc++",
        flags=f"{compiler.flags} -nostdinc++ -isystem {root}/include/c++/v1",
        link_flags=f"{compiler.link_flags} -nostdlib++ {root}/lib/libc++.a {root}/lib/libc++abi.a",
        needs=(*compiler.needs, f"{root}/lib/libc++.a"),
    )


def mingw(title: str, program: str, flags: str = "") -> Compiler:
    return Compiler(title, program, f"{WARNINGS} -include matrix/windows_first.hpp {flags}", "-static")


def nvcc(flags: str) -> Compiler:
    # The C++ that nvcc hands to GCC has line markers that -Wpedantic refuses.
    warnings = "-Werror=all-warnings -Xcompiler=-Wall,-Wextra,-Wconversion,-Werror"
    return Compiler("nvcc 13", "nvcc", f"-x cu {warnings} {flags}", "-cudart shared")


GCC_12 = Compiler("GCC 12", "g++-12")
GCC_16 = Compiler("GCC 16", f"{CACHE}/gcc-16/bin/x86_64-conda-linux-gnu-g++", link_flags="-static-libstdc++")
CLANG_14 = clang(14)
CLANG_22 = clang(22)
NVCC_HOST = nvcc("-arch=compute_90")
NVCC_DEVICE = nvcc("-arch=compute_75")
ARM_GCC_12 = Compiler("GCC 12", "aarch64-linux-gnu-g++", f"{WARNINGS} -Wno-psabi", "-static")
ARM_CLANG_22 = replace(
    CLANG_22,
    flags=f"{WARNINGS} --target=aarch64-linux-gnu",
    link_flags="--target=aarch64-linux-gnu -fuse-ld=lld -static",
    needs=(*CLANG_22.needs, ARM_GCC_12.program),
)
MINGW_12 = mingw("MinGW GCC 12", "x86_64-w64-mingw32-g++-posix")
# Both are patched to avoid aligned vector moves, which hides GCC's bug 54412. This one can turn its patch off.
MINGW_15 = mingw("MinGW GCC 15", f"{CACHE}/mingw-15/bin/x86_64-w64-mingw32-g++", "-malign-vector-insn")

X86 = Machine("x86-64", ("scalar", "avx2", "avx512"))
SLOW_X86 = replace(X86, most_vocab=50257)
NO_AVX = Machine("x86-64 without AVX (qemu)", ("fastest:scalar",), ("qemu-x86_64", "-cpu", "qemu64"), 4099)
ARM = Machine("AArch64 (qemu)", ("scalar", "fastest:neon"), ("qemu-aarch64",), 4099)
WINE = replace(SLOW_X86, title="Windows (Wine)", launcher=("/usr/lib/wine/wine64",))
EMULATED_GPU = Machine("CUDA (emulator)", ("fastest:cuda",), (os.environ.get("DECANT_CUDA_EMULATOR", ""),), 300)
