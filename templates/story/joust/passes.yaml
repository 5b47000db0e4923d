lady: Lady [Alix|Blanche|Clemence|Melisende|Oriane]
day: The trumpets sounded for {round}.
evening: So ended {round}.
present:
  favour: "{full} wore {lady}'s {favour}."
  -favour: "{full} rode without a favour."
call: "{full} met {foe.full}."
result:
  won: "{name} had the victory."
  -won: It was a draw.
charge: "{name} put in the spurs."
stakes: The lances stood at {score} as {name} turned for the {nth} pass.
maces: Out came the maces.
second-crest: "{name} had already tried for the crest, and took the shield instead."
dodge: "{name} dodged."
both-dodge: Both knights dodged.
both-down: Both knights were down.
aftermath: The squires ran to {name}.
leads: "{name} struck first, thanks to {gift}."
first-strike:
  won: "{name} was the quicker."
  -won: "{name} was the slower."
lots:
  won: "{name} won the drawing of lots."
  -won: "{name} lost the drawing of lots."
dull: "{name} <did> {dice}, and {foe} <foe.did> {dice}."
strike: "{name} <did>."
landed: "{name} <did>."
steadied: It took {help} to bring {name's} point on line.
did:
  miss: missed
  glance: struck a glancing blow
  blow: broke a lance on {foe}
  crest-taken: "*took the crest*"
  crest-held: touched the crest, which held
saved: "{name's} armour held."
wounded: "{name} was wounded."
shaken: "{name} was wounded {dice} but kept {his} seat {dice}."
stayed: "{name} kept {his} seat."
unhorsed: "{name} was *unhorsed*."
knocked-out: "{name} was *knocked out*."
fall-wound: The fall cost a further wound.
favour-spent: That was the last of {lady}'s {favour}.
mace-blow: "{name's} {blow} blow told."
mace-wasted: "{name} swung to no purpose."
