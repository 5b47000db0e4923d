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
    {name} owed the hit to <whose>.
    It had taken <whose> to bring {name's} lance to its mark.
  hit -well: |
    But for <whose>, {name} would have hit.
    It was <whose> that had spoiled {name's} aim.
    <whose> had cost {name} a hit.
  wound well: |
    Without <whose>, {name's} lance would not have broken.
    {name} owed {his} broken lance to <whose>.
  wound -well: |
    But for <whose>, {name} would have scored.
    <whose> had cost {name} a lance on the board.
  save well: |
    Without <whose>, {name's} armour would not have held.
    It was <whose> that had kept {name} from harm.
  save -well: |
    But for <whose>, {name's} armour would have held.
    {name} had <whose> to blame for {his} wound.
  seat well: |
    Without <whose>, {name} would have been on the ground.
    It was <whose> that kept {name} mounted.
  seat -well: |
    But for <whose>, {name} would have stayed in the saddle.
    {name} had <whose> to blame for {his} fall.
  wounds well: |
    But for <whose>, {name's} wound would have ended the joust.
    Only <whose> kept {name} from fainting.
  wounds -well: |
    But for <whose>, {name} could have borne {his} wound.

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
  {name's} {favour} had no second chances left in it, but kept its other powers.
  The {favour} had no more second chances for {name}, though its other effects remained.
