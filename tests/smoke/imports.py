"""All that the program imports, at its start or later, and code that imports it."""

import ast

from tests.desk import ROOT


def program_imports():
    """Our own modules, and each that an import statement names anywhere in them."""
    found = set()
    for file in (ROOT / "qtretro").rglob("*.py"):
        found.add(".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"))
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                found |= {each.name for each in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                found.add(node.module)
    return found


def importer(modules):
    return "".join(f"import {name}\n" for name in sorted(modules))
