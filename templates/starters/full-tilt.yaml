# A joustpress tourney. A line that starts with # is a comment: take the # off to use it.
# Indent with spaces, and put text in "quotes" if it holds a colon or a #.
# After each change, run: joustpress check (and this file's name)

title: The Spring Challenge

# Every die follows from the seed. Keep this file private until the final, and keep a copy.
seed: SEED

# Played round by round with joustpress next. Until then, joustpress run only rehearses.
live: true

# Two teams joust, and then the winners challenge the Black Knight.
rules: full-tilt
teams: [Red, Blue]

# phpbb, smf, mybb, xenforo, vbulletin, discourse, reddit or discord
forum: phpbb

# Where you will put the site, so that posts can link to it.
# site_url: https://example.org/tourney/

prize: Glory, and a place at the high table
# deadline: Sunday at noon
intro: |
  Welcome to the lists, and may the **best lance** win.

# Where your event differs from the usual rules. Some of the choices:
# house_rules:
#   black_knight: The Knight of the Bridge
#   outrance: true       # sharp lances, for +2 Strength
#   ban: [joust]         # Virtues that nobody may take

# Entries from a web form: save its answers beside this file, as CSV or xlsx.
# signups: signups.csv

# Put your players' knights in place of these. Only the name is needed.
# The ploys are shield, helm, crest (once a joust), swipe and dodge: one for each pass.
knights:
  - name: Dame Isaut of the Ford
    player: her_forum_name
    pronouns: she            # he, she or they
    team: Red                # without this, a knight joins the smaller team
    virtue: discipline       # Bretonnians only
    arms: Azure, a chevron or
    ploys: helm, swipe, dodge if ahead else crest
  - name: Konrad von Falkenau
    origin: empire           # bretonnian, empire, high elf or wood elf
    team: Blue
    motto: Hold fast
    ploys: shield, helm, helm
  - name: Sir Amaury
    virtue: valour
    horse: Thistle
    rerolls: [save, seat]    # what he spends a lady's favour on: all, never, or a list
  - name: Saelith Dawnleaf
    pronouns: they
    origin: wood elf

# Each round's ploys go in the text sheet that joustpress next leaves beside this file.
# Anything else about a round goes here.
# rounds:
#   1:
#     deadline: Wednesday at dusk
#     intro: Rain fell all night.
#     withdraw: [Sir Amaury]
