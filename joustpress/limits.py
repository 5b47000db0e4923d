"""Limits on input, well above real use. Past one, we refuse at once."""

ENTRANTS = 4096
LEAGUE_ROUNDS = 50
# The league, then a knock-out of the largest field.
ROUNDS = LEAGUE_ROUNDS + 12
# The bouts of one series, draws aside.
BEST_OF = 9
NAME_LENGTH = 100
RECORD_BYTES = 128 * 2**20
# Each value in a record costs far more memory than the few bytes that spell it.
RECORD_VALUES = 12_000_000

# A tourney file, or a sheet beside it.
FILE_BYTES = 8 * 2**20
# Keys, values and lists in a tourney file, with each alias counted at its full size.
VALUES = 500_000
NESTING = 20
ALIASES = 50_000
LINE_LENGTH = 500
# A player's entrance, taunt, or line for victory or defeat.
SPOKEN_LENGTH = 300
# Edits to one round's story, and tellings of one paragraph.
EDITS = 20_000
TELLINGS = 999
PROSE_LENGTH = 20_000
# A player's message, in characters and at most in bytes.
MESSAGE_LENGTH = 20_000
MESSAGE_BYTES = 8 * MESSAGE_LENGTH
# Of each: Virtues, origins, favours, and the effects of one Virtue or origin.
HOUSE_ITEMS = 100
SHEET_ROWS = 20_000
SHEET_COLUMNS = 256
SHEET_CELLS = 1_000_000
WORKBOOK_UNPACKED_BYTES = 32 * 2**20
PICTURE_BYTES = 2**20
PICTURE_PIXELS = 4096
ALL_PICTURES_BYTES = 128 * 2**20
# Anything that is uploaded to the desk, and what a zip may hold.
UPLOAD_BYTES = 256 * 2**20
ZIP_FILES = 100_000
ZIP_UNPACKED_BYTES = 512 * 2**20
# We stop reading after this many.
PROBLEMS = 200
