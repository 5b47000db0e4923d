"""Changes to a tourney file that keep its comments, layout, line endings and encoding."""

from joustpress.reading.editing.drafts import FileDraft, drafted, edited
from joustpress.reading.editing.paths import Append, Edit, Named, Remove, Set

__all__ = ["Append", "Edit", "FileDraft", "Named", "Remove", "Set", "drafted", "edited"]
