"""Runs clang-tidy on the C++ sources of some CMake builds, and on the headers that they include.

Nearly all of its time goes to the headers, so sources with the same flags are checked as one unit.
"""

import argparse
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BATCH = 32

Flags = tuple[str, ...]


def parse_flags(command: str) -> Flags:
    """The flags that change how a source parses, or what it is warned of."""
    words = shlex.split(command.replace("-isystem ", "-isystem"))
    return tuple(word for word in words if word.startswith(("-D", "-I", "-isystem", "-m", "-W")))


def sources_by_flags(builds: list[Path], pattern: str) -> dict[Flags, list[Path]]:
    groups: dict[Flags, list[Path]] = defaultdict(list)
    seen: set[Path] = set()
    listed = subprocess.check_output(["git", "ls-files", "-co", "--exclude-standard", "*.cpp"], cwd=ROOT, text=True)
    ours = {ROOT / name for name in listed.splitlines()}
    for entry in (entry for build in builds for entry in json.loads((build / "compile_commands.json").read_text())):
        source = Path(entry["file"]).resolve()
        if source in ours and source not in seen and re.search(pattern, str(source)):
            seen.add(source)
            groups[parse_flags(entry["command"])].append(source)
    return groups


def stands_alone(source: Path) -> bool:
    return re.search(r"^#\s*(define|if)|operator new", source.read_text(), re.MULTILINE) is not None


def has_main(source: Path) -> bool:
    return re.search(r"^int main\(", source.read_text(), re.MULTILINE) is not None


def batches_of(sources: list[Path]) -> list[list[Path]]:
    """A batch has at most one `main`."""
    programs = [source for source in sources if has_main(source) and not stands_alone(source)]
    alone = [source for source in sources if stands_alone(source)] + programs[1:]
    rest = [source for source in sources if source not in alone]
    return [[source] for source in alone] + [rest[start : start + BATCH] for start in range(0, len(rest), BATCH)]


def unit_of(sources: list[Path]) -> str:
    """Includes the sources. One that only holds test cases gets a namespace, so that its names meet no others."""
    lines = []
    for index, source in enumerate(sources):
        text = source.read_text()
        include = f'#include "{source}"'
        if len(sources) > 1 and "TEST_CASE" in text and not re.search(r"^(namespace \w|template <>)", text, re.M):
            lines += re.findall(r"^#include .*", text, re.MULTILINE)
            lines += [f"namespace unit_{index} {{", include, "}"]
        else:
            lines.append(include)
    return "\n".join(lines) + "\n"


def parted(sources: list[Path], output: str) -> tuple[list[Path], list[Path]]:
    """The sources that the compiler's errors name, and the others; or else two halves."""
    named = set(re.findall(r"^([^:\s]+):.*\[clang-diagnostic-error\]$", output, re.MULTILINE))
    blamed = [source for source in sources if str(source) in named]
    if 0 < len(blamed) < len(sources):
        return blamed, [source for source in sources if source not in blamed]
    return sources[: len(sources) // 2], sources[len(sources) // 2 :]


def check(flags: Flags, sources: list[Path]) -> list[str]:
    """The findings. Sources that do not compile together are split up."""
    folders = [f"-iquote{folder}" for folder in sorted({source.parent for source in sources})]
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as unit:
        unit.write(unit_of(sources))
        unit.flush()
        command = ["clang-tidy-22", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", unit.name]
        result = subprocess.run([*command, "--", "-std=c++20", *flags, *folders], capture_output=True, text=True)
    if result.returncode == 0:
        return []
    if len(sources) > 1 and "[clang-diagnostic-error]" in result.stdout:
        return [finding for part in parted(sources, result.stdout) for finding in check(flags, part)]
    return re.split(r"^(?=\S+: error: )", result.stdout or f"{sources}: {result.stderr}", flags=re.MULTILINE)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("builds", type=Path, nargs="+", help="folders with compile_commands.json")
    parser.add_argument("--pattern", default="", help="check only the sources whose path matches")
    arguments = parser.parse_args()

    groups = sources_by_flags(arguments.builds, arguments.pattern)
    batches = [(flags, batch) for flags, sources in groups.items() for batch in batches_of(sources)]
    batches.sort(key=lambda batch: -len(batch[1]))

    with ThreadPoolExecutor(int(os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL", "2"))) as pool:
        results = list(pool.map(lambda batch: check(*batch), batches))
    # Every unit that includes a header repeats its findings.
    findings = {finding.splitlines()[0]: finding for result in results for finding in result if finding.strip()}
    print("".join(finding for _, finding in sorted(findings.items())), end="")
    print(f"{len(findings)} findings in {sum(len(batch[1]) for batch in batches)} sources")
    return 1 if findings or not batches else 0


if __name__ == "__main__":
    sys.exit(main())
