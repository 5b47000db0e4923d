"""The pictures that the organiser's prose shows."""

import re

from joustpress.record.whole import Record

# From the root of the site. The reader puts it into the prose in place of the file's own name.
PICTURE_ADDRESS = re.compile(r"pictures/[0-9a-f]{16}\.(?:png|jpg|gif)")


def pictures_in_prose(record: Record) -> list[str]:
    """Those of rounds to come are not in the record, and so are not published early."""
    texts = [record.billing.intro]
    for words in (played.words for played in record.rounds):
        texts += [words.intro, words.note, *(aside.before + aside.after for aside in words.asides)]
    return sorted(set(PICTURE_ADDRESS.findall("\n".join(texts))))
