"""What an operator has at hand."""

import json
from pathlib import Path
from typing import Any

from .daemon import Daemon
from .programs import RINGRACECTL, need, run


def ctl(daemon: Daemon, *words: object, status: int = 0) -> str:
    """What ringracectl says, on the stream that fits the status which it must have."""
    done = run(RINGRACECTL, "--data", daemon.data, *words)
    assert done.returncode == status, done
    return done.stdout if status == 0 else done.stderr


def ctl_json(daemon: Daemon, *words: object, status: int = 0) -> Any:
    done = run(RINGRACECTL, "--data", daemon.data, "--json", *words)
    assert done.returncode == status, done
    return json.loads(done.stdout)


def port_of(daemon: Daemon, kind: str) -> int:
    listeners = ctl_json(daemon, "status")["listeners"]
    return int(next(each for each in listeners if each["kind"] == kind)["address"].split(":")[-1])


def make_certificate(folder: Path, name: str, days: int = 30,
                     signer: tuple[Path, Path] | None = None) -> tuple[Path, Path]:
    """A certificate for localhost and its key. Negative days make one that has expired."""
    certificate, key, request = (folder / f"{name}.{kind}" for kind in ("crt", "key", "csr"))
    signing = ("-CA", signer[0], "-CAkey", signer[1]) if signer else ("-key", key)
    for words in (
        ("req", "-new", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes",
         "-subj", f"/CN={name}", "-addext", "subjectAltName=DNS:localhost",
         "-addext", f"basicConstraints=CA:{'FALSE' if signer else 'TRUE'}",
         "-out", request, "-keyout", key),
        ("x509", "-req", "-in", request, "-copy_extensions", "copy", "-days", days, *signing,
         "-out", certificate),
    ):
        done = run(need("openssl"), *words)
        assert done.returncode == 0, done.stderr
    return certificate, key
