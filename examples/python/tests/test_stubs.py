"""The type stubs that the package ships."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest
from decant import _core

PROGRAM = """
import numpy as np
import decant

batch = decant.Batch(2, 8)
slot: int = batch.admit(decant.Request(seed=1, top_p=0.9), np.array([1]))
batch.step(np.zeros((2, 8))).tokens.tolist()
batch.step([0.5])
"""


def check_members(nodes, bound):
    """The stub has the same public names, and each function the same parameters as in its nanobind signature."""
    stubs = {getattr(node, "name", None) or ast.unparse(node).split()[0].strip(":"): node for node in nodes}
    assert {name for name in vars(bound) if name[0] != "_"} <= set(stubs) | set(dir(getattr(bound, "__base__", None)))
    for name, node in stubs.items():
        if isinstance(node, ast.ClassDef) and name not in ("_Array", "Error"):
            check_members(node.body, getattr(bound, name))
        elif isinstance(node, ast.FunctionDef) and (name[0] != "_" or name == "__init__"):
            member = getattr(bound, name)
            assert isinstance(member, property) == bool(node.decorator_list)
            if not node.decorator_list:
                stub = [arg.arg for arg in ast.walk(node.args) if isinstance(arg, ast.arg)]
                assert re.findall(r"[(*]?(self\b|\w+(?=:)|(?<=\*\*)\w+)", member.__doc__.splitlines()[0]) == stub


def test_the_stubs_name_what_the_module_has():
    check_members(ast.parse(Path(_core.__file__).with_name("_core.pyi").read_text()).body, _core)


def test_a_type_checker_finds_a_wrong_argument(tmp_path):
    pytest.importorskip("mypy")
    (tmp_path / "mypy.ini").write_text("[mypy]\n[mypy-torch.*,transformers.*]\nfollow_imports = skip")
    command = [sys.executable, "-m", "mypy", "--strict", "-c", PROGRAM]
    output = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    errors = [line for line in output.splitlines() if "error:" in line]
    assert len(errors) == 1
    assert errors[0].startswith("<string>:8:")
