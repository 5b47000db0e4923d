"""Where the templates and example tourneys are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# A wheel holds them inside the package; a checkout, beside it.
_ROOT = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent

TEMPLATES = _ROOT / "templates"
TOURNEYS = _ROOT / "tourneys"
