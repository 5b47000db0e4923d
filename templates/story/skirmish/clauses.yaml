# Clauses for the blows of a skirmish, and what is seen in a turn without a wound.
offers:
  facts: >
    shot mounted chariot armour mail shield blade sword knife axe point blunt heavy fists
    parry narrow miss turned stunned old-wound fresh-wound alike
  words: weapon shaft hurt helper

a-blow:
  any: |
    a [hard|swift|sudden|fierce] [blow|stroke|blow]
  shot!: |
    {shaft}
  -shot sword!: |
    a [heavy|swift|savage|whistling] sword-stroke
    [a backhand|an overarm|a rising|a sweeping|a slanting] cut
    a [quick|deft|straight] sword-thrust
    a [slash|sweep|swing] of the sword
  -shot blade -sword!: |
    [a backhand|an overarm|a rising|a short|a slanting] cut
    a [quick|deft|straight] thrust
    a [slash|stroke|stab] of the {weapon}
  -shot knife weapon!: |
    a [stab|slash] of the {weapon}
    a [quick|sudden] {weapon}-thrust
  -shot point!: |
    a [quick|hard|deft|high|savage] spear-thrust
    [an overarm|a straight|an underarm|a lunging|a darting] thrust
    a [short|sudden|vicious] spear-jab
    a [jab|lunge|stab] of the spear
  -shot axe!: |
    [an|a heavy|a savage|a whistling] axe-blow
    [a backhand|an overarm|a short] chop
    a [swing|sweep] of the axe
  -shot heavy!: |
    a [great|huge|whirling] two-handed [blow|swing]
    a two-handed [stroke|sweep]
  -shot blunt!: |
    a [crack|swing|jab] of the staff
  -shot fists!: |
    a bare fist

# It follows "was".
felled:
  -foe.mounted: |
    [*felled*|*struck down*|*brought down*|*laid low*|*knocked flat*|*sent sprawling*|*stretched on the grass*]
  foe.chariot: |
    *tumbled out of the chariot*
  foe.mounted -foe.chariot: |
    *struck from the saddle*

# A second light wound. The first is told with it, as {hurt}, unless the reader knows of it.
second-wound:
  fresh-wound -hurt: |
    <a-blow> from {name} gave {foe} a second wound, and the two together were *grievous*.
  -old-wound -fresh-wound: |
    {foe} had a slight wound already, and <a-blow> from {name} made the harm *grievous*.
    {foe} had picked up one small wound before, and <a-blow> from {name} added another: together they were *grievous*.
    {foe} was carrying a light wound that few had noticed, until <a-blow> from {name} made it *grievous*.
  old-wound: |
    <a-blow> from {name} gave {foe} a second wound, and the two together were *grievous*.
    {foe} was bleeding already, and <a-blow> from {name} made the harm *grievous*.
    {name} wounded {foe} afresh with <a-blow>, and the two hurts together were *grievous*.
  hurt helper alike: |
    {foe} took {hurt} from {helper} and another from {name}, and was *sorely hurt*.
  hurt helper -alike: |
    {foe} took {hurt} from {helper} and <a-blow> from {name}, and was *sorely hurt*.
    {helper} wounded {foe} with {hurt}, and <a-blow> from {name} made the harm *grievous*.
  hurt -helper alike: |
    {name} drew blood with {hurt} and then with another, and left {foe} *sorely hurt*.
    {hurt} from {name} wounded {foe}, and a second made the harm *grievous*.
  hurt -helper -alike: |
    {name} drew blood with {hurt} and then with <a-blow>, and left {foe} *sorely hurt*.

# The blow that came nearest to wounding. The foe may have been hit by others too.
saga-near-thing:
  shot miss: |
    {name} sent {shaft} at {foe}, and it buried itself in the turf.
    {shaft} from {name} [hissed|whirred|flew] past {foe}.
    {name} tried {shaft} at {foe}, but it [fell short|went wide].
    {foe} saw {shaft} from {name} sail [overhead|by].
  shot turned: |
    {shaft} from {name} glanced off {foe} without biting.
    {name} hit {foe} with {shaft}, but it left only a bruise.
  shot turned foe.shield: |
    {shaft} from {name} [thudded into|rattled off] {foe's} shield.
  shot turned foe.armour: |
    {name} found {foe} with {shaft}, but the armour held.
  -shot miss: |
    {foe} escaped <a-blow> from {name}.
    {name} tried <a-blow> on {foe}, and met only air.
  -shot miss parry!: |
    {foe} turned aside <a-blow> from {name}.
    {name} tried <a-blow>, but {foe} parried.
  -shot turned: |
    {name} got <a-blow> home, but {foe} was only bruised.
    {foe} shrugged off <a-blow> from {name}.
  -shot turned foe.armour: |
    <a-blow> from {name} rang on {foe's} armour.
  stunned: |
    <a-blow> from {name} left {foe} *stunned* for a moment.
    {foe} was *stunned* by <a-blow> from {name}, but soon shook it off.

# The sides have not yet met, but are near.
saga-gap: |
  By now each side could make out the other's faces.
  Only a strip of grass now lay between the foremost of the two sides.
  Insults could now be heard from one side to the other, and were returned.
  The foremost on each side began to pick their foes.
  Now the two sides were close enough to count each other's weapons.
  The onlookers fell quiet, for the gap was nearly gone.
