# A pass as one thought: what each meant to do, how the plans met, and what came of it.
# A pronoun always means {name}, so none may follow {foe} in a sentence.
# `terse` holds on a long day, for the jousts that have the fewest words to spend.
offers:
  facts: |
    sun rain wind mist mud cloud thunder sharp blunt final lance terse announced
    shield helm crest swipe no-ploy same-ploy alike by-speed together
    opening last-pass extra-pass ahead level behind hurt
    cold answering reeling after-miss after-glance after-blow after-crest-taken miss glance blow
    hit-again hit-in-vain wound-again wound-in-vain
    saved shaken unhorsed no-save save-just save-six save-again save-in-vain
    firm-seat seat-just seat-near seat-fumble seat-again seat-in-vain
    by-empire by-ardour by-temper by-duty
  words: device field attempts misses gift help

# Before the blows of a joust that has room. {name} strikes first, or they strike together.
# Under `by-speed` a phrase ends on {name's} blow, for the next sentence may call it "it".
plans:
  by-speed: |
    {foe} <foe.meant>, but <foe.slow>. {name's} <attempt> <was-first>.
    While {foe} was still <foe.readying>, {name} [came in|closed|arrived] with a <attempt>.
    {foe} <foe.meant>; {name} [wanted to strike first|meant to be quicker|counted on speed], and chose a <attempt>.
    {foe} <foe.meant>, but {name} [was quicker|got in ahead|struck sooner], with a <attempt>.
    {foe} was <foe.readying> when {name's} <attempt> [came in|arrived].
    Seeing {foe} <foe.readying>, {name} [got in ahead|cut in first|struck at once] with a <attempt>.
  alike together: |
    Both <both-meant>, [so neither would have the first blow|and the lances came in together|and neither was the quicker].
    {name} and {foe} [had the same idea|thought alike|were of one mind]: both <both-meant>.
    [There would be no first blow|The lances would arrive as one|Neither could be first], for both <both-meant>.
    Each <both-meant>, and each [saw|watched] the other [do the same|follow suit|do likewise].
  alike -together: |
    Both <both-meant>.
    {name} and {foe} [had the same idea|thought alike|were of one mind]: each <both-meant>.
  -by-speed -alike: |
    {name} <meant>, and {foe} <foe.meant>.
    {foe} <foe.meant>, while {name} <meant>.

meant:
  shield: |
    [meant|intended|planned] to [ride straight at|hit|strike|batter] the shield
    [had picked|had chosen|was aiming for] the shield
  helm: |
    [meant|intended|planned|hoped] to [go high|strike the helm|find the visor]
    [had chosen|was aiming for|had settled on] the [helm|visor|head]
    had an eye on the [visor|helm]
  swipe: |
    [meant|intended|planned|hoped] to [swipe|swing across the tilt|strike sideways]
    [had chosen|had settled on|was trusting to|preferred] the swipe
    was [planning|preparing] a [broad|long|heavy] swipe
  crest: |
    [wanted|coveted|was after|had marked|had an eye on] the crest
    [meant|hoped|intended] to [lift|carry off] the crest

both-meant:
  shield: |
    [rode|aimed|made] [straight|low] for the shield
    [chose|sighted on|picked] the shield
  helm: |
    [went|rode|aimed] for the [head|visor|helm|eye-slit]
    [aimed|went|came in] high
  swipe: |
    [drew back|leaned out|wound up] [to swipe|for a swipe]
    [chose|trusted to|picked] the swipe
  crest: |
    [aimed|went|rode] for the crest

# Why {name's} ploy is the slower.
slow:
  helm: |
    [lifting|raising] a point [so high|that high|that far] takes a moment
    the high line is the [longer|slower] one
    so small a mark [needs|asks for|wants] a [careful|long] aim
  crest: |
    so small a mark [needs|takes|asks for] a [long|patient] aim
    such work [cannot be hurried|takes time|is slow]
  swipe: |
    [that stroke|so wide a stroke|such a blow] [takes time|is slow|needs room|comes late]
    a swung lance is slower than a [straight|level] one
    a swung lance [comes late|has far to travel|is slow to arrive]

readying:
  helm: |
    [lifting|raising] {his} point to the [helm|visor|head]
    [searching|feeling|looking] for the [eye-slit|visor]
    [rising|standing up] to strike high
  crest: |
    [aiming for|taking aim at] the crest
  swipe: |
    [drawing back|winding up|leaning out] [for a swipe|to swipe]
    [hauling|drawing] {his} lance back to swipe

was-first: |
  [came in|got in] first
  had the start
  was the quicker
  was already [on its way|coming]

# The rest of this file is for jousts that are told briskly.
# {name} did no harm, and {foe} broke a lance. The dice are {name's}, then {foe's}.
exchange:
  any: |
    {name} <failed> {dice}, but {foe} <foe.broke> {dice}.
    {name's} <attempt> <fizzled> {dice}. {foe} <foe.broke> {dice}.
  -together: |
    {name's} <attempt> <fizzled> {dice}, [and then|whereupon] {foe} <foe.broke> {dice}.
    {name's} <attempt> <fizzled> {dice}. [A stride later|In reply|In return], {foe} <foe.broke> {dice}.
  -together -terse: |
    {name's} <attempt> <fizzled> {dice}. {foe} [took the opening|saw the gap|seized the chance] and <foe.broke> {dice}.
    <aiming>, {name} <failed> {dice}. {foe} [took more care|was surer|did better], and <foe.broke> {dice}.
    {name} <missed-or-glanced> {dice}. In [answer|return|reply], {foe} <foe.broke> {dice}.
  -together -terse -announced: |
    {name's} <attempt> [came first|was the quicker|led], but <fizzled> {dice}. <foe.riding>, {foe} <foe.broke> {dice}.
  together -terse: |
    The lances [crossed|came in together|arrived as one]. {name's} <fizzled> {dice}, while {foe} <foe.broke> {dice}.
    {name} <missed-or-glanced> {dice}. In the same [stride|instant|moment], {foe} <foe.broke> {dice}.
  together: |
    {name's} <attempt> <fizzled> {dice}, [just as|even as|while] {foe} <foe.broke> {dice}.

# {name} broke a lance. `upshot` follows.
thrust:
  -answering: |
    {name} <broke>.
  -answering -terse: |
    {name} <rode> and <broke>.
    <riding>, {name} <broke>.
  -answering -together -announced -terse: |
    [Arriving first|Getting in first|Quicker to the blow], {name} <broke>.
  -answering by-ardour -terse: |
    [All ardour|Fiercest in the first pass], {name} <broke>.
  by-temper behind -terse: |
    [Furious|Angry|Galled] at being behind, {name} <broke>.
  -answering cold -terse: |
    After {misses} misses running, {name} <broke>.
  answering -together: |
    In [return|answer|reply], {name} <broke>.
    [Hitting back|Striking back|Undaunted], {name} <broke>.
  answering reeling -together: |
    [Stung|Nothing daunted|Teeth set], {name} <broke>.
  answering together: |
    [In the same instant|At the same moment|In that same stride], {name} <broke>.
    {name}, striking at the same [moment|instant], <broke>.
  hit-again -wound-again!: |
    [Steadied|Guided|Set right|Kept on line] by {help}, {name} <broke>.
    With {his} aim [mended|corrected] by {help}, {name} <broke>.
  wound-again!: |
    {help} [lent|added] the weight, and {name} <broke>.
    [Thanks to|Strengthened by|Urged on by] {help}, {name} <broke>.

# {name} broke a lance {dice}, and {foe's} armour held {dice}.
turned-aside:
  -answering: |
    {name} <broke> {dice}, but <foe.no-harm> {dice}.
  -answering -terse: |
    <riding>, {name} <broke> {dice}, but <foe.no-harm> {dice}.
    {name} <rode> and <broke> {dice}. {foe} <foe.unhurt> {dice}.
  answering -together: |
    In [return|answer|reply], {name} <broke> {dice}, but <foe.no-harm> {dice}.
  answering together: |
    [At the same moment|In the same instant|In that same stride], {name} <broke> {dice}, but <foe.no-harm> {dice}.

no-harm:
  any: |
    the <piece> <held>
    the blow did no [harm|damage]
    {name} <unhurt>
  by-empire: |
    the Imperial [plate|steel|harness] <held>
  jest: |
    the armour earned its price
    only the paint suffered
  by-empire jest: |
    Imperial smiths believe in rivets

# What the blow did to {name}.
upshot:
  saved: |
    {name's} <piece> <held>.
    {name} <unhurt>.
  saved -terse: |
    The blow [scored|counted], but {name} <unhurt>.
  saved by-empire: |
    {name's} Imperial [plate|steel|harness] <held>.
  saved save-again!: |
    [Thanks to|Shielded by|Guarded by] {help}, {name} <unhurt>.
    Only {help} [kept|saved] {name} from [harm|injury|hurt].
  shaken: |
    {name} <was-hurt>, but <kept-seat>.
    [Though wounded|Though hurt|Wound or no wound], {name} <kept-seat>.
  shaken -terse: |
    {name} <was-hurt>, yet <kept-seat>.
  shaken save-in-vain -seat-again -firm-seat -terse!: |
    {help} could not [stop|prevent] the wound, but {name} <kept-seat>.
  shaken seat-again!: |
    {name} <was-hurt>, and only {help} kept {him} [up|mounted|on the horse].
    {name} <was-hurt>, but {help} [kept {him} seated|stopped the fall|hauled {him} upright].
  shaken firm-seat!: |
    {name} <was-hurt>, [but|though|yet] {gift} [kept {him} mounted|held {him} fast|allowed no fall|kept {him} upright].
  unhorsed: |
    {name} took a wound, <fell> and <landing>.
    [Wounded|Hurt], {name} <fell> and <landing>.
  unhorsed -terse: |
    {name} <was-hurt>, <fell> and <landing>.
  unhorsed seat-in-vain!: |
    {name} <was-hurt> and, [despite|in spite of] {help}, <fell>.

piece: |
  armour
  harness
  plate

# {name} strikes first, or they strike together, and does no harm.
false-start:
  any: |
    {name's} <attempt> <fizzled>.
    <aiming>, {name} <failed>.
  -terse: |
    {name} <missed-or-glanced>.
  help!: <second-chance>

# {name} strikes second, and does no harm.
reply:
  -together: |
    {name's} [answering|own] <attempt> <fizzled>.
    {name's} reply <fizzled>.
    In [turn|reply|answer], {name's} <attempt> <fizzled>.
  -together -terse: |
    {name} [answered|replied|came back] with a <attempt> that <fizzled>.
    In [return|reply], {name} <missed-or-glanced>.
  reeling -together -terse: |
    [Dazed|Shaken|Short of breath|Wincing], {name} <missed-or-glanced>.
    {name} [forced out|managed] a <attempt>, but it <fizzled>.
  together: |
    {name's} own <attempt> <fizzled>.
    [Meanwhile|In the same instant|At the same moment], {name's} <attempt> <fizzled>.
  together -terse: |
    In the same [stride|moment], {name} <missed-or-glanced>.
  help!: <second-chance>

# A re-roll, and still no harm done.
second-chance:
  -hit-again: |
    [Even with|Despite|In spite of] {help}, {name's} <attempt> <fizzled>.
    {name's} <attempt> <fizzled>, [despite|even with] {help}.
    {help} could not [mend|save|help] {name's} <attempt>, which <fizzled>.
  hit-again -wound-in-vain: |
    {help} [steadied|guided|rescued] {name's} <attempt>, which even so <fizzled>.
    [Steadied|Guided|Kept on line] by {help}, {name} hit, but too [lightly|softly] to score.
  hit-again wound-in-vain: |
    {name's} <attempt> landed on a second chance, but {help} could not make it [count|bite|tell].
