# The event's own Virtues, origins and favours.
offers:
  facts: |
    hit wound save seat wounds well own-gift
  words: |
    boon terms lady favour

# A gift changed how something went for {name}. It is {foe's}, unless `own-gift`.
difference:
  hit well: |
    Without <whose>, {name} would have missed.
    {name's} hit was owed to <whose>.
    It took <whose> to make a hit of {name's} attempt.
  hit -well: |
    But for <whose>, {name} would have hit.
    {name's} aim was good enough, and it was <whose> that spoiled it.
    <whose> had cost {name} a hit.
  wound well: |
    Without <whose>, {name's} lance would not have broken.
    {name} owed that broken lance to <whose>.
  wound -well: |
    But for <whose>, {name} would have scored.
    <whose> had cost {name} a lance on the board.
  save well: |
    Without <whose>, {name's} armour would not have held.
    It was <whose> that kept the blow out for {name}.
  save -well: |
    But for <whose>, {name's} armour would have held.
    {name} had <whose> to blame for the wound.
  seat well: |
    Without <whose>, {name} would have been on the ground.
    It was <whose> that kept {name} mounted.
  seat -well: |
    But for <whose>, {name} would have stayed in the saddle.
    {name} had <whose> to blame for the fall.
  wounds well: |
    But for <whose>, that wound would have been {name's} last.
    Only <whose> let {name} ride on after such a wound.
  wounds -well: |
    But for <whose>, {name} could have borne that wound.

whose:
  own-gift: |
    the {boon}
  -own-gift: |
    {foe's} {boon}

# At the Parade, for the first knight to have a favour with a description or effects.
favour-terms: |
  The heralds read out what goes with it: "{terms}"
  A scroll came with it, which says: "{terms}"

# The last re-roll of a favour whose effects go on.
rerolls-spent: |
  That used up the second chances in {name's} {favour}, and left its other powers as they were.
  The {favour} had no more second chances for {name}, though its other effects remained.
