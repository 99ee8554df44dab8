"""Every limit on what a game may ask for. Each lies well above real use; past one, the finding is `too-large`."""

FILE_BYTES = 8_000_000
GAME_BYTES = 16_000_000
GAME_SPREADSHEET_BYTES = 200_000_000
FILES = 500
FOLDER_ENTRIES = 50_000
NESTING = 64
VALUES = 300_000
"""Keys and values in one file, with every alias written out."""
CHARACTERS = 16_000_000
"""Characters in one file or one game's cards, with every alias and `for_each` written out."""
TEXT_LENGTH = 20_000
COPIES = 10_000
GAME_COPIES = 100_000
CARDS = 20_000
FOR_EACH = 5_000
PLAYERS = 100
EDITIONS = 24
SIDE_MM = 3_000
MARKS = 500
MARK_LENGTH = 200
"""Under `replace:`, for a mark and for what it stands for."""
SLOT_DEPTH = 8
"""How deep `{a}` may lead to a value that holds `{b}`."""
FINDINGS_PER_FILE = 200
RULEBOOK_CHARACTERS = 400_000
"""In a rulebook's Markdown, before and after its loops have run, and in its CSS."""
RULEBOOK_JINJA_TOKENS = 30_000
RULEBOOK_STEPS = 200_000
"""The work that a rulebook's loops, sums and helpers may do, and the extra allowed for each card and rule."""
RULEBOOK_STEPS_A_CARD = 100
HISTORY_BYTES = 1_000_000_000
"""The game files of one git commit."""
RULEBOOK_PAGES = 600
RULEBOOK_SVG_SHAPES = 50_000
"""In one figure, with every `use` written out."""
WORKBOOK_BYTES = 24_000_000
"""The XML of an .xlsx file once unpacked; its pictures are never read."""
WORKBOOK_PARTS = 2_000
PULL_SECONDS = 60
PULL_BYTES = 50_000_000
"""A workbook that `pnp pull` fetches, with its pictures."""
SHEET_CELLS = 250_000
SHEET_ROWS = 50_000
TILES = 2_000
"""Parts that boards larger than the paper are cut into."""
EXPORT_PIXELS = 120_000_000
"""In one exported image."""
FONT_BYTES = 64_000_000
IMAGE_BYTES = 100_000_000
IMAGE_PIXELS = 64_000_000
SVG_BYTES = 30_000_000
SVG_ELEMENTS = 20_000
SVG_PARTS_DRAWN = 200_000
"""Elements in one SVG, with every `<use>`, mask and gradient written out."""
TEMPLATE_BOXES = 5_000
"""Boxes and pips on one face, with every `repeat` written out."""
TEMPLATE_DEPTH = 16
"""How deep boxes, `extends` and `define` may each lead."""
RULEBOOK_NAMES = 2_000
RULEBOOK_MARKS = 40_000
"""Lines and Markdown signs, each of which takes time to parse."""
