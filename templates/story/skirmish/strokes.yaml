# The parts of one stroke in a duel, from the side of the fighter who made it. A sentence is a
# duel-lead, then a duel-swing (for a miss) or a duel-stroke (for a hit), then what came of it.
# The fact from `after-feint` to `deceived` ties it to the stroke told before. Others may have
# come between the two, unless it is `after-riposte`.
# `tattoo`: the striker re-rolled a die. `warded`: the foe did.
offers:
  facts: >
    mounted chariot berserker armour mail shield buckler blade knife axe point blunt heavy fists
    plain mighty parry tattoo warded solid narrow wide outright again old-wound fresh-wound
    after-feint after-riposte pressing replying unsteady dazed persisting returning deceived
  words: weapon

duel-lead:
  any: |
    {name}
  after-feint!: |
    While {his} feint still [held the eye|did its work], {name}
    [Following up|Making the most of] {his} feint, {name}
    With the guard [drawn aside|pulled wide|lured away] by {his} feint, {name}
    [Now, in earnest|After {his} feint], {name}
    [Following|Exploiting] {his} feint, {name}
  after-riposte!: |
    Straight [off|from|out of] the parry, {name}
    In the same [breath|heartbeat|instant], {name}
    With a [quick|swift|sudden] riposte, {name}
  deceived!: |
    Even so, {name}
    [Fooled|Tricked] or not, {name}
    For all that, {name}
  pressing!: |
    [Pressing|Seizing] the advantage, {name}
    At the sight of blood, {name}
    Giving no [respite|rest|pause], {name}
    Then {name}
    Not [content|satisfied] with that, {name}
  replying!: |
    [Bleeding|Wincing|Stung], {name}
    Hurt as {he} {was/were}, {name}
    With [teeth set|a gasp|a curse], {name}
    [Despite|Ignoring] the [wound|pain], {name}
  unsteady!: |
    Allowing no time to recover, {name}
    Seeing {his} [chance|moment], {name}
    Then {name}
  dazed!: |
    Still [reeling|dizzy|groggy], {name}
    Dazed as {he} {was/were}, {name}
  persisting!: |
    {name}
    Undaunted, {name}
    Trying again, {name}
    Then {name}
  returning!: |
    {name}
    In [reply|answer|return], {name}
    Then {name}
    Now {name}

# A whole clause, which has the blow for its subject where it can.
duel-blow:
  -plain: |
    <duel-lead> <duel-stroke>
  plain -pressing -replying -unsteady -dazed -persisting -returning: |
    {name} [led|opened|began] with <a-blow>
    {name} <duel-stroke>
  plain pressing: |
    <a-blow> [followed|came next]
    {name} followed [up|that] with <a-blow>
  plain unsteady: |
    {name} followed [up|that] with <a-blow>
  plain replying: |
    {name's} [answer|reply] was <a-blow>
    {name} [repaid|answered] that with <a-blow>
    The pain only [roused|angered] {name}, who <duel-stroke>
  plain dazed: |
    {name} [shook|cleared] {his} head and <duel-stroke>
    {name} still managed <a-blow>
  plain persisting: |
    {name's} next [try|attempt] was <a-blow>
    {name} tried again with <a-blow>
  plain returning: |
    {name's} [answer|reply] was <a-blow>
    Back came <a-blow> from {name}
    {name} [countered|replied|came back] with <a-blow>

duel-swing:
  any: |
    <duel-aimed>
  mighty!: |
    <duel-stroke>
  tattoo!: |
    <duel-stroke>

# It says where the stroke was aimed.
duel-aimed:
  any: |
    struck [high|low|hard]
    tried for the [head|ribs|shoulder]
  blade!: |
    cut at the [knee|neck|wrist|thigh]
    slashed [high|low|backhand]
    sent the {weapon} [whistling|darting] at the [head|throat|ribs]
    [tried|aimed] a [backhand|rising|looping] cut
    hewed at the [shoulder|legs|collarbone]
    [lunged|stabbed|probed] with the {weapon}
  knife!: |
    drove the {weapon} at the [ribs|belly|arm]
    slashed [high|low|backhand] with the {weapon}
    flicked the {weapon} at the [face|wrist]
    tried to get under the guard with the {weapon}
    jabbed the {weapon} at the [throat|thigh]
  point!: |
    thrust at the [throat|belly|thigh|face]
    [jabbed|stabbed|probed] [high|low] with the spear
    sent the spear [darting|flickering] at the [eyes|ribs|knee]
    tried an [overarm|underarm] thrust
    lunged for the [hip|shoulder|chest]
  axe!: |
    chopped at the [neck|knee|shoulder]
    swung the axe [backhand|overarm|low]
    hooked at the [arm|ankle] with the axe
    hacked at the [head|ribs]
  heavy!: |
    swung two-handed at the [head|waist|legs]
    aimed a [sweeping|whirling|ponderous] two-handed blow
    heaved {his} great weapon [round|overhead]
  blunt!: |
    swung the staff at the [head|shins|ribs]
    jabbed with the end of the staff
  fists!: |
    threw a punch at the [jaw|ribs]
    swung a fist

duel-stroke:
  any: |
    <duel-weapon>
  mighty -tattoo!: |
    put [everything|all {his} weight] into [one|a single] mighty blow
    [unleashed|launched] a mighty blow
    [tried|risked] a mighty [stroke|blow] that was meant to end it
    [gathered|braced] {himself} and struck a mighty blow
    let fly with a [huge|tremendous|furious] blow
  mighty -tattoo weapon -point!: |
    [whirled|heaved|swung] the {weapon} [up|aloft|high] for a mighty blow
    brought the {weapon} [down|round] with all {his} [might|strength]
  mighty -tattoo point!: |
    [threw|flung|put] {his} whole weight behind the spear
  mighty tattoo!: |
    [called on|invoked] the gods of {his} tattoos and launched a mighty blow
    put {his} strength and the luck of {his} tattoos into one mighty blow
  tattoo -mighty!: |
    [called on|invoked|cried to] the gods of {his} tattoos and <duel-weapon>
    [trusted|put {his} faith] in {his} [blue|holy] tattoos and <duel-weapon>

# It does not say where.
duel-weapon:
  any: |
    struck [hard|fast|out]
    lashed out
  blade!: |
    [swung|whipped|brought] the {weapon} [round|across|down]
    cut [from the shoulder|backhand|across the body|at full stretch]
    [slashed|hewed|lunged] with the {weapon}
    [turned|rolled] {his} wrist and [cut|slashed]
    [drove|sent] the {weapon} in [hard|fast]
  knife!: |
    [stabbed|slashed|jabbed] with the {weapon}
    slipped the {weapon} in
  point!: |
    [drove|sent|rammed] the spear [forward|in]
    thrust [from the hip|at full stretch|straight and hard]
    [lunged|stabbed|jabbed] with the spear
    shortened {his} grip and [stabbed|thrust]
    [leaned|put {his} shoulder] into a thrust
  axe!: |
    [swung|whipped|brought] the axe [round|across|down]
    [chopped|hacked|hewed] with the axe
    [whirled|swept] the axe in a [short|wide] arc
  heavy!: |
    [swung|hewed|struck] with both hands
    [brought|heaved|swept] {his} great weapon [round|down]
  blunt!: |
    [swung|whirled] the staff
    [jabbed|struck] with the staff
  fists!: |
    swung a fist
    struck bare-handed

# The next three are whole sentences, for a plain blow that came to nothing.
duel-met:
  foe.shield: |
    {foe} [caught|took|stopped] <a-blow> from {name} on {foe.his} [shield|shield-boss|shield-rim]
    {foe's} shield was [there|up in time] to meet <a-blow> from {name}
    {foe} [blocked|parried|warded off] <a-blow> from {name}
  -foe.shield: |
    {foe} [turned aside|beat off|parried|knocked away] <a-blow> from {name}
    {foe} was ready for <a-blow> from {name}, and parried

duel-stopped:
  foe.shield: |
    <a-blow> from {name} [thudded on|skidded off|took a chip out of|scarred] {foe's} shield
    [splinters|chips] flew from {foe's} shield under <a-blow> from {name}
  foe.buckler: |
    <a-blow> from {name} [rang on|clanged off] {foe's} buckler
  -foe.shield -foe.buckler: |
    <a-blow> from {name} [got no further than|could not pass] {foe's} parry

duel-spent:
  foe.mail -persisting: |
    {foe's} mail [turned|stopped|held against] <a-blow> from {name}
  foe.mail: |
    <a-blow> from {name} [grated along|rang harmlessly on|skidded off] {foe's} mail
  -foe.mail: |
    {foe} [shrugged off|was only bruised by] <a-blow> from {name}
    <a-blow> from {name} [landed|got through] without drawing blood

# The foe is the subject of the next two. They follow "at the head" and the like, so have no "it".
duel-parry:
  -foe.shield -foe.buckler: |
    [parried|blocked] [in time|neatly|firmly]
    [turned|beat|put] the [blow|stroke] aside
  foe.shield: |
    [caught|took|met] the blow [on the shield-boss|square on the shield|on the boss of {foe.his} shield]
    [got|flung|jerked] {foe.his} shield [across|round|up] in time
    [turned|stopped|checked] the blow [on|with] {foe.his} [shield-rim|shield]
    was [ready|waiting|there] [with|behind] the shield
    [blocked|parried] with {foe.his} shield
  foe.buckler: |
    [punched|batted|slapped] the blow [aside|away|wide] with {foe.his} buckler
    [met|caught|stopped] the blow on {foe.his} buckler
    [parried|blocked] with {foe.his} buckler
  foe.blade blade: |
    parried, blade [on|against] blade, in a [shower|spray] of sparks
  foe.blade: |
    [beat|swept] the blow [aside|away] with the {foe.weapon}
  foe.point: |
    [turned|knocked|swept] the blow [aside|away] with {foe.his} spear-shaft
  foe.axe: |
    [hooked|knocked|struck] the blow aside with the axe
  narrow: |
    parried with [nothing|a hair|an inch] to spare
  warded!: |
    parried, with the [luck|blessing] of {foe.his} tattoos
    [called on|invoked] the gods of {foe.his} tattoos and parried

duel-dodge:
  any: |
    [swayed|leaned|twisted] [aside|clear|away]
    [slipped|jerked|drew] out of [reach|the way|range]
    let the blow [whistle|go] [by|past]
    [saw|read] the danger and [dodged|stepped aside]
  narrow: |
    [escaped|got clear|was spared] by [a straw's|a finger's|a hair's] breadth
    felt only the wind of the blow
  wide: |
    [dodged|stepped aside] with time to spare
  foe.berserker: |
    only laughed as the blow went wide
  warded!: |
    had the [luck|blessing] of {foe.his} tattoos, and was not touched
    [called on|invoked] the gods of {foe.his} tattoos and [twisted|slid] clear

duel-harmless:
  -foe.armour: |
    it only [bruised|jarred] {foe}
    {foe} [rolled|turned] with the blow and took no hurt
    it reached {foe} with its force spent
  -solid foe.armour: |
    it [only|just|merely] [scraped|scratched|grazed] {foe's} armour
  foe.shield: |
    it [only|merely] [jarred|numbed] {foe's} shield arm
  -solid -foe.armour: |
    it [barely|hardly|scarcely] touched {foe}
    {foe} [took|felt] only a glancing [knock|blow]
  foe.armour -foe.mail: |
    it [glanced|skidded|slid] off {foe's} armour
    {foe's} armour [took|stopped] it
  foe.mail: |
    it [struck sparks from|dented a ring of|left a bright scar on] {foe's} mail, and no more
    it [skidded|grated|rasped] [along|across|over] {foe's} mail
    the rings of {foe's} mail held
    {foe's} [mail|mail shirt] [took|turned|stopped] it
    it [thudded|clashed|rang] [harmlessly|uselessly] on {foe's} mail
  solid foe.mail: |
    [good|stout|close-knit] mail kept {foe} [whole|from harm|safe]
    {foe} got only a bruise [under|through|beneath] {foe.his} mail

duel-stun:
  unsteady!: |
    {foe} was *stunned* [afresh|all over again]
    {foe} was left more *dazed* than before
  any: |
    {foe} [reeled|staggered|sagged], *stunned*
    the [shock|jolt] left {foe} *stunned*
    {foe} was left [winded|gasping] and *stunned*
    {foe} was *stunned* by the force of the blow
