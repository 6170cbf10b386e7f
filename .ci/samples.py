"""Check that each C++ or Python sample in the docs is an excerpt of a file that the build compiles or a test runs.

A source marks an excerpt with the lines `// doc: NAME` and `// doc: end`, or the same with `#`. A page puts
`<!-- doc: NAME -->` on the line before its code fence. With --write, the pages are brought up to date.
"""

from __future__ import annotations

import re
import subprocess
import sys
import textwrap
from pathlib import Path

EXCERPT = re.compile(r"^ *(?://|#) doc: (?!end$)(\S+)\n(.*?)^ *(?://|#) doc: end$", re.MULTILINE | re.DOTALL)
SAMPLE = re.compile(r"^(?:<!-- doc: (\S+) -->\n)?```(?:cpp|cuda|python)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def tracked(*patterns: str) -> list[Path]:
    command = ["git", "ls-files", *patterns, ":!tests/data"]
    return [Path(line) for line in subprocess.check_output(command, text=True).splitlines()]


def main() -> int:
    excerpts = {
        name: textwrap.dedent(code)
        for source in tracked("*.cpp", "*.hpp", "*.cu", "*.cuh", "*.py")
        for name, code in EXCERPT.findall(source.read_text(encoding="utf-8"))
    }
    faults = []
    for page in tracked("*.md"):
        text = page.read_text(encoding="utf-8")
        for sample in reversed(list(SAMPLE.finditer(text))):
            name, code = sample.groups()
            line = text.count("\n", 0, sample.start()) + 1
            if name not in excerpts:
                faults.append(f"{page}:{line}: this sample names no excerpt that exists")
            elif code != excerpts[name] and "--write" in sys.argv:
                text = text[: sample.start(2)] + excerpts[name] + text[sample.end(2) :]
                page.write_text(text, encoding="utf-8")
            elif code != excerpts[name]:
                faults.append(f"{page}:{line}: this sample differs from the excerpt '{name}'")
    print("\n".join(faults) or f"The samples match their {len(excerpts)} excerpts.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
