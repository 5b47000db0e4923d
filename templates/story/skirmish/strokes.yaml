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
    Through the [gap|opening|space] [made|won|left] by {his} feint, {name}
    [Making good|Following up|Building on] {his} feint, {name}
    With the guard [drawn aside|pulled wide|lured away] by {his} feint, {name}
    Now, in earnest, {name}
  after-riposte!: |
    Straight [off|from|out of] the parry, {name}
    In the same [breath|movement|instant], {name}
    With a [quick|swift|sudden] riposte, {name}
  deceived!: |
    Even so, {name}
    [Fooled|Tricked] or not, {name}
    For all that, {name}
  pressing!: |
    [Pressing|Seizing|Following] the advantage, {name}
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
    Through the [dizziness|haze], {name}
  persisting!: |
    {name}
    [Undaunted|Unwearied], {name}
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
    {name} [had|found] time for <a-blow> [as well|besides]
  plain unsteady: |
    <a-blow> came hard on its heels
    {name} followed [up|that] with <a-blow>
  plain replying: |
    {name's} [answer|reply] was <a-blow>
    {name} [repaid|answered] that with <a-blow>
    The pain only [roused|angered] {name}, who <duel-stroke>
  plain dazed: |
    {name} [shook|cleared] {his} head and <duel-stroke>
    Even so, {name} managed <a-blow>
  plain persisting: |
    {name's} next [try|attempt] was <a-blow>
    {name} [kept on|persisted] with <a-blow>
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
    sent the {weapon} [whistling|hissing|darting] at the [head|throat|ribs]
    [tried|threw|aimed] a [backhand|rising|looping] cut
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
    sent the spear [darting|flickering|licking] at the [eyes|ribs|knee]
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
    put [everything|all {his} weight|{his} whole back] into [one|a single] mighty blow
    [unleashed|launched|loosed] a mighty blow
    [dealt|tried|risked] a mighty [stroke|blow] that was meant to end it
    [gathered|braced] {himself} and struck a mighty blow
    let fly with a [huge|tremendous|furious] blow
  mighty -tattoo weapon -point!: |
    [whirled|heaved|swung] the {weapon} [up|aloft|high] for a mighty blow
    brought the {weapon} [down|round|over] with all {his} [might|strength]
  mighty -tattoo point!: |
    [threw|flung|put] {his} whole weight behind the spear
  mighty tattoo!: |
    [called on|invoked] the gods of {his} tattoos and launched a mighty blow
    put {his} strength and the luck of {his} tattoos into one mighty blow
  tattoo -mighty!: |
    [called on|invoked|cried to] the gods of {his} tattoos and <duel-weapon>
    <duel-weapon>, trusting to {his} [blue|holy|painted] tattoos
    <duel-weapon> with a [prayer|cry|word] to {his} tattooed gods

# It does not say where.
duel-weapon:
  any: |
    struck [hard|fast|out]
    lashed out
  blade!: |
    [swung|whipped|brought] the {weapon} [round|across|down]
    cut [from the shoulder|backhand|across the body]
    [slashed|hewed|lunged] with the {weapon}
    [turned|rolled|snapped] {his} wrist and [cut|slashed]
    made the {weapon} [sing|flash|whistle]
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
    hacked [savagely|grimly]
  heavy!: |
    [swung|hewed|struck] with both hands
    [brought|heaved|swept] {his} great weapon [round|down]
  blunt!: |
    [swung|whirled] the staff
    [jabbed|struck] with the staff
  fists!: |
    swung a fist
    struck bare-handed

# The foe is the subject of the next two.
duel-parry:
  -foe.shield -foe.buckler: |
    [parried|blocked] [in time|neatly|firmly]
    [turned|beat|put] the [blow|stroke] aside
  foe.shield: |
    [caught|took|met] it [on the shield-boss|square on the shield|on the boss of {foe.his} shield]
    [got|flung|jerked] {foe.his} shield [across|round|up] [in time|to meet it]
    let {foe.his} shield [take|bear] it, and [splinters|chips] flew
    [turned|stopped|checked] it [on|with] {foe.his} [shield-rim|shield|shield-edge]
    was [ready|waiting|there] [with|behind] the shield
    [shed|threw off|blocked] the blow with {foe.his} shield
  foe.buckler: |
    [punched|batted|slapped] it [aside|away|wide] with {foe.his} buckler
    [met|caught|stopped] it on the buckler, which [rang|clanged]
    [flicked|put|snapped] out {foe.his} buckler and parried
  foe.blade blade: |
    parried, blade [on|against] blade, in a [shower|spray] of sparks
  foe.blade: |
    [beat|swept|steered] it [aside|away|off] with the {foe.weapon}
  foe.point: |
    [turned|knocked|swept] it [aside|away|off] with {foe.his} spear-shaft
  foe.axe: |
    [hooked|dragged|struck] it [aside|down|off] with the axe
  narrow: |
    parried with [nothing|a hair|an inch] to spare
  warded!: |
    parried, with the [luck|blessing] of {foe.his} tattoos
    [called on|invoked] {foe.his} tattooed gods and [turned|stopped] it

duel-dodge:
  any: |
    [swayed|leaned|twisted] [aside|clear|away]
    [slipped|jerked|drew] out of [reach|the way|range]
    let it [whistle|hiss|go] [by|past]
    [had seen|had read|had guessed] it, and was [gone|elsewhere]
  narrow: |
    [escaped|got clear|was spared] by [a straw's|a finger's|a hair's] breadth
    felt only the wind of it
  wide: |
    had time to watch it go by
  foe.berserker: |
    only laughed as it went wide
  warded!: |
    had the [luck|blessing] of {foe.his} tattoos, and it [missed|went wide]
    [called on|invoked] {foe.his} tattooed gods and [twisted|slid] clear

duel-harmless:
  -foe.armour: |
    it only [bruised|jarred] {foe}
    {foe} [rolled|went|turned] with the blow and took no hurt
    it reached {foe} with its force spent
  -solid foe.armour: |
    it [only|just|merely] [scraped|scratched|grazed] {foe's} armour
  foe.shield: |
    it [only|merely] [jarred|numbed] {foe's} shield arm
  -solid -foe.armour: |
    it [barely|hardly|scarcely] [touched|reached|brushed] {foe}
    {foe} [took|felt|got] [only|just|merely] a [glancing|slanting] [knock|blow]
  foe.armour -foe.mail: |
    it [glanced|skidded|slid] off {foe's} armour
    {foe's} armour [took|stopped] it
  foe.mail: |
    it [struck sparks from|dented a ring of|left a bright scar on] {foe's} mail, and no more
    it [skidded|grated|rasped] [along|across|over] {foe's} mail
    the rings of {foe's} mail [sang|rang|jingled] and held
    {foe's} [mail|mail shirt|iron shirt] [took|turned|stopped] it
    it [thudded|jarred|clashed|rang] [harmlessly|uselessly|dully] on {foe's} mail
  solid foe.mail: |
    [good|stout|close-knit] mail kept {foe} [whole|from harm|safe]
    {foe} got only a bruise [under|through|beneath] {foe.his} mail

duel-stun:
  unsteady!: |
    {foe} was *stunned* [afresh|all over again]
    it left {foe} more *dazed* than before
  any: |
    {foe} [reeled|staggered|sagged], *stunned*
    the [shock|jolt|force] of it left {foe} *stunned*
    {foe} was left [winded|gasping] and *stunned*
    it [caught|clipped|rapped] {foe} on the [temple|brow|jaw] and *stunned* {foe.him}
  blade: |
    the flat of the blade *stunned* {foe}
  point: |
    the shaft [cracked|rapped] {foe's} [head|skull] and *stunned* {foe.him}
