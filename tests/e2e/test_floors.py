"""CI's check of the code's shape fails on each kind of fault, shown on a tiny tree."""

import subprocess
import sys

import pytest

from harness import SOURCE

CHECK = SOURCE / ".ci/floors"
pytestmark = pytest.mark.skipif(not CHECK.exists(), reason="a release tarball has no .ci/")


def function(name, *called):
    declared = "".join(f"void {each}(void);\n" for each in called)
    return declared + f"void {name}(void) {{ {''.join(each + '();' for each in called)} }}\n"


def ring_of(*names):
    return {f"daemon/net/{name}.c": function(f"{name}_go", f"{after}_go")
            for name, after in zip(names, names[1:] + names[:1])}


SOUND = {
    "docs/architecture.md": "| upper/ |\n| lower/ |\n",
    "protocol/engine/families.def": "FAMILY(FAMILY_RINGS, rings_rules)\n",
    "protocol/engine/rings.c": "enum { FAMILY_RINGS };\n",
    "daemon/core/upper/roof.c": function("roof_go", "cellar_go"),
    "daemon/core/upper/attic.c": function("attic_go"),
    "daemon/core/upper/attic.h": "void attic_go(void);\n",
    "daemon/core/lower/cellar.c": function("cellar_go"),
    **ring_of("a", "b", "c"),
}


def check(top, files):
    for name, text in files.items():
        (top / name).parent.mkdir(parents=True, exist_ok=True)
        (top / name).write_text(text)
    for source in top.rglob("*.c"):
        subprocess.run(["cc", "-I", top, "-c", source, "-o", source.with_suffix(".o")], check=True)
    return subprocess.run([sys.executable, CHECK, "."], cwd=top, capture_output=True, text=True)


def test_a_sound_tree_passes(tmp_path):
    done = check(tmp_path, SOUND)
    assert done.stdout == "7 files keep their shape. Circles of two or three: 1.\n"
    assert done.returncode == 0


@pytest.mark.parametrize("change, fault", [
    ({"daemon/core/lower/cellar.c": function("cellar_go", "attic_go")}, "depend on each other"),
    ({"daemon/core/lower/cellar.c": function("cellar_go", "attic_go"),
      "daemon/core/upper/roof.c": function("roof_go")}, "attic.c, which is on a higher floor"),
    ({"daemon/core/lower/cellar.h": '#include "daemon/core/upper/attic.h"\n'}, "higher floor"),
    ({"daemon/core/annex/shed.c": function("shed_go")}, "not among the floors"),
    (ring_of("a", "b", "c", "d"), "a circle of 4 files"),
    ({"daemon/core/upper/attic.c": function("atticus")}, "begin with attic_"),
    ({"daemon/core/upper/attic.h": "void roof_go(void);\n"}, "declares roof_go"),
    ({"daemon/core/upper/roof.h": "int is_rings = FAMILY_RINGS;\n"}, "names FAMILY_RINGS"),
], ids=["folders", "call", "include", "folder", "circle", "prefix", "header", "family"])
def test_a_fault_is_named(tmp_path, change, fault):
    done = check(tmp_path, SOUND | change)
    assert done.returncode == 1 and fault in done.stdout, done.stdout + done.stderr
