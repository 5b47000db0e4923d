"""Writes the desk as static files."""

import argparse
from pathlib import Path

from browser_desk.building import ROOT, build

parser = argparse.ArgumentParser("python -m browser_desk", description=__doc__)
parser.add_argument("--out", type=Path, default=ROOT / "dist" / "desk", metavar="DIR")
out = parser.parse_args().out
print(f"Wrote {out}: {build(out) / 1e6:.1f} MB compressed.")
