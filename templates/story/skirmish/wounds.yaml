# What comes of a stroke in a duel that draws blood. The facts are those of strokes.yaml.
offers:
  facts: >
    mounted chariot armour mail shield blade knife axe point blunt heavy fists
    mighty parry tattoo warded solid outright again old-wound fresh-wound after-feint
    winning winning-ploy winning-reply
  words: weapon

duel-light:
  any: |
    {foe} [took|got|caught] a *light wound* [in|on] the [arm|shoulder|thigh]
    *blood* [showed|started|ran] on {foe's} [sleeve|wrist|cheek]
  blade: |
    the blade *nicked* {foe's} [forearm|cheek|shin]
    it left a *shallow gash* [on|across|along] {foe's} [brow|arm|thigh]
  knife: |
    the point *scored* {foe's} [ribs|forearm]
  point: |
    the point *pricked* {foe} in the [thigh|shoulder|arm]
    the iron *grazed* {foe's} [neck|hip|calf]
  axe: |
    the edge *grazed* {foe's} [shoulder|shin|forearm]
  heavy: |
    the very tip *grazed* {foe's} [scalp|shoulder|thigh]
  blunt: |
    it *split* {foe's} [lip|eyebrow]
  parry: |
    it [slid|slipped|got] past {foe's} parry to *draw blood*
    {foe} parried too [late|slowly] and took a *light wound*
  mighty!: |
    {foe} was [lucky|fortunate] to [escape|get off] with a *light wound*
    enough of it [landed|got through] to *draw blood* from {foe}
  warded -mighty!: |
    {foe's} tattoos could not [ward off|prevent] a *light wound*

duel-grievous:
  -again: |
    {foe} [doubled over|cried out|went white], *grievously wounded*
    {foe} [took|got] a *grievous wound* in the [side|hip|shoulder]
  -again blade: |
    the blade *bit deep* into {foe's} [thigh|shoulder|side]
    it *laid open* {foe's} [arm|leg] to the bone
  -again point: |
    the point *sank deep* into {foe's} [side|thigh|shoulder]
    the iron came back red from a *grievous wound* in {foe's} [hip|flank]
  -again axe: |
    the edge *bit deep* into {foe's} [hip|shoulder]
  -again blunt: |
    {foe} felt bones break: a *grievous wound*
  -again foe.mail -fists -blunt: |
    {foe's} mail [burst|parted|split] over a *grievous wound*
    rings [flew|sprang] from {foe's} mail, with a *deep wound* beneath
  -again parry -fists -blunt: |
    it [broke|crashed|tore] through {foe's} parry and *bit deep*
  -again warded!: |
    not even {foe's} tattoos could [ward off|prevent] a *grievous wound*
  again: |
    a second wound left {foe} *sorely hurt*
    {foe}, [bleeding|hurt] in two places now, was *grievously weakened*
    one wound on top of another left {foe} *badly hurt*
    {foe} [took|got] a second wound, which with the first was *grievous*

duel-fall:
  -foe.mounted: |
    {foe} *went down* [hard|in a heap|like a cut tree]
    {foe} *fell* [full length|headlong|backward] [in|on] the grass
    {foe's} [knees|legs] [folded|buckled|gave], and {foe.he} *fell*
    {foe} [spun|swayed|lurched] and *dropped*
    it *stretched* {foe} on the [turf|ground]
  -foe.mounted -outright: |
    that was one wound too many: {foe} *sank down*
    {foe}, with no strength left, *toppled*
  -foe.mounted parry: |
    it [beat|broke|drove] through the parry and *felled* {foe}
  -foe.mounted foe.mail outright: |
    mail or no mail, {foe} *fell*
  -foe.mounted warded!: |
    {foe} *fell*, for all the magic of {foe.his} tattoos
    {foe} trusted to {foe.his} tattoos in vain, and *fell*
  foe.mounted: |
    {foe} was <felled>

# The blow that wins the final. A `winning-ploy` comes straight after a feint or a riposte, and a
# `winning-reply` from a fighter who has just been grievously wounded.
duel-winning:
  winning -after-feint -mighty -tattoo: |
    Then {name} saw the [opening|gap|chance] that {he} needed, and <fells>.
    {name} [steadied|collected|braced] {himself}, [picked|chose] {his} moment, and <fells>.
    {foe's} guard [dropped|strayed|wavered] by a hand's breadth, and in that instant {name} <fells>.
    {name} drew one long breath, got inside the guard, and <fells>.
    The front row started to its feet as {name} <fells>.
    Then came the stroke that the poets have kept: {name} went in low and <fells>.
    It ended between one heartbeat and the next, when {name} <fells>.
    Few saw the last stroke begin, but all saw how {name} <fells>.
  winning: |
    <duel-lead> <duel-stroke>, and before the eyes of the whole camp {foe} was <felled>.
    <duel-lead> <duel-stroke>; the crowd caught its breath as {foe} was <felled>.
    <duel-lead> <duel-stroke>, and there was no stopping it: {foe} was <felled>.
  winning-ploy: |
    It was all the opening that {name} needed: {he} <duel-stroke>, and <duel-fall>.
    The danger was seen a heartbeat too late, for {name} <duel-stroke> and {foe} was <felled>.
    For one instant the way lay open. {name} <duel-stroke>, and <duel-fall>.
  winning-reply: |
    The crowd thought {name} finished, but {he} <duel-stroke>, and <duel-fall>.
    With the last of {his} strength {name} <duel-stroke>, and <duel-fall>.
    Hardly able to see for the pain, {name} <duel-stroke>, and <duel-fall>.
