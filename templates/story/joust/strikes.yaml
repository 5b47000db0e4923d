# One strike of the lance. {name} strikes and {foe} is struck.
# A pronoun always means {name}, so none may follow {foe} in a sentence.
offers:
  facts: |
    sun rain wind mist mud cloud thunder merry rowdy drowsy knowing partisan sharp blunt final
    shield helm crest swipe dodge no-ploy same-ploy
    opening last-pass extra-pass ahead level behind hurt together
    cold answering reeling falling after-miss after-glance after-blow after-crest-taken
    miss glance blow crest-held crest-taken auto-hit cannot-wound
    hit-fumble hit-wide hit-near hit-just hit-fair hit-six hit-in-vain
    wound-fumble wound-wide wound-near wound-just wound-fair wound-six wound-again wound-in-vain
    crest-fumble crest-near crest-again crest-in-vain
    by-favour by-valour by-audacity by-confidence by-empathy by-duty by-temper by-ardour by-ideal
    by-disdain by-joust against-penitent
    planned under-way blank-again scoreless
  words: |
    attempts gift help lady favour
    device field nth

strike:
  miss -answering: |
    {name} <aim> and <missed>.
    {name} <aim>, but <point> <strayed>.
    <aiming>, {name} <missed>.
    {name's} <attempt> <strayed>.
    {name} <aim>, only to <miss-it>.
    {name} [led|opened|began] with a <attempt>, which <strayed>.
  miss answering after-miss: |
    {name} did no better: {he} <aim> and <missed>.
    {name's} <attempt> was no better, and <strayed>.
    For {his} part, {name} <aim> and <missed>.
  miss answering -after-miss -together -reeling: |
    {name's} answer, a <attempt>, <strayed>.
    {name} [tried to hit back|replied|answered] with a <attempt>, which <strayed>.
    [In reply|Coming back at once|In {his} turn], {name} <aim> and <missed>.
    In return {name} <aim>, but <point> <strayed>.
  miss reeling -together: |
    [Dazed|Half blind with pain|Short of breath|Bent over the saddle], {name} <aim> and <missed>.
    The blow had spoiled {name's} aim, and {his} <attempt> <strayed>.
    {name} got a <attempt> away [somehow|through the pain|all the same], but it <strayed>.
  miss answering together: |
    In the same [stride|instant|moment] {name} <aim> and <missed>.
    {name's} <attempt>, meanwhile, <strayed>.
  miss cold: |
    {name} could not find the range, and {his} <attempt> <strayed>.
    {name} <aim> and missed for the {attempts} time running.
  miss foe.dodge -hit-in-vain!: |
    With [so little|hardly anything|only a shoulder] to aim at, {name} <missed>.
    {name's} <attempt> [followed|chased|went after] {foe}, but <strayed>.
    The dodge worked, for {name's} <attempt> <strayed>.
    {name} [reached|leaned out|stretched] after {foe} with a <attempt>, which <strayed>.
    [Left with half a target|Denied a fair mark|Riding at a moving mark], {name} <missed>.
    {name} [tried to follow|swung to follow|did what could be done], but <point> <strayed>.
  miss hit-in-vain -falling!: |
    [In spite of|Even with|For all the help of] {help}, {name's} <attempt> <strayed>.
    {name} <aim>, [called on|trusted to|leaned on] {help}, and still <missed>.
    {help} [gave|won|bought] {name} a second try, but {his} <attempt> <strayed>.
    {help} could not [mend|save|straighten] {name's} <attempt>, which <strayed>.
    Not even {help} could [guide|steer|correct] {name's} <attempt>, which <strayed>.
    {name} <aim> and <missed>, {help} notwithstanding.
  miss falling!: |
    {name's} own <attempt>, [launched|begun|made] in the same instant, <strayed>.
    {name's} <attempt> was already on its way, but it <strayed>.
    {name} had [thrust|let fly] before the shock came, but <missed>.
  miss planned under-way!: |
    It <strayed>.
    But it <strayed>.
    [For all its speed|Quick as it was], it <strayed>.
    [Hurried, perhaps|A little rushed|Made in haste], it <strayed>.
  miss planned -under-way -answering!: |
    {name} <missed>.
    {name's} [lance|blow] <strayed>.
  miss planned answering -falling -reeling -together!: |
    {name's} <attempt> [followed|came next|came a stride later], and <strayed>.
    [Then came|Now came|Next came] {name's} <attempt>, which <strayed>.
    {name} [struck next|came on regardless|struck in turn] and <missed>.
    When {name's} turn came, <point> <strayed>.
  miss planned reeling -together!: |
    [Badly shaken|Thrown off {his} stride], {name} <missed>.
    {name} still [tried|made|ventured] the <attempt>, but it <strayed>.
    What was left of {name's} <attempt> <strayed>.
  miss planned answering together -falling!: |
    {name's} [lance|blow], in the same stride, <strayed>.
    In the same [instant|stride] {name} <missed>.

  glance -answering: |
    {name} <aim> and <glanced>.
    {name} <aim>, but <point> <skidded>.
    <aiming>, {name} <glanced>.
    {name's} <attempt> <arrived>, but it <skidded>.
    {name} <aim> and hit, but <point> <skidded>.
  glance answering after-miss: |
    {name} [at least made contact|did land|found the mark], though {his} <attempt> <skidded>.
    {name} [did better|aimed better], with a <attempt> that <skidded>.
  glance answering -together: |
    [In reply|In answer|For {his} part], {name} <aim> and <glanced>.
    Back came {name} with a <attempt>, which <skidded>.
    {name's} answering <attempt> <arrived> but <skidded>.
  glance reeling -together: |
    [Though hurt|Wounded as {he} {was/were}|Reeling], {name} got a <attempt> home, but it <skidded>.
  glance answering together: |
    At the same [moment|instant] {name's} <attempt> <skidded>.
    {name's} <attempt>, meanwhile, <skidded>.
  glance cold: |
    {name} [found the target|landed one|hit something] at last, but <point> <skidded>.
  glance auto-hit!: |
    With {gift}, {name} [could not miss|was sure to hit], but the <attempt> <skidded>.
    {gift} [put|laid|set] {name's} <attempt> on the mark, but it <skidded>.
    {name's} <attempt> [hit|landed|found its mark], as {gift} ensures, but <skidded>.
  glance against-penitent: |
    {name's} <attempt> landed, but {foe}, hardened by long penance, [barely felt|rode through|ignored] it.
  glance foe.dodge -wound-in-vain!: |
    {name} [caught|reached|touched] {foe} [all the same|even so], with a <attempt> that <skidded>.
    {name's} <attempt> [found|followed|clipped] {foe} regardless, but <skidded>.
    {name} did well to [touch|reach|find] so small a target, but <point> <skidded>.
  glance wound-in-vain -falling!: |
    {name's} <attempt> <arrived>, but not even {help} could [put weight behind it|drive it in|make it bite].
    {name} <aim> and hit, yet for all {help} could do, <point> <skidded>.
    [Even with|In spite of|Despite] {help}, {name's} <attempt> <skidded>.
    {name} [landed|got in] a <attempt>, but {help} could not make it [count|score|tell].
  glance falling!: |
    {name's} own <attempt> had landed in the same instant, but it <skidded>.
    {name} had hit in the same stride, but the lance <skidded>.
  glance planned under-way!: |
    It <arrived>, but <skidded>.
    It <arrived>, yet <skidded>.
    It [hit|struck|landed], [only to skid away|but the wood held|but too slantwise to score|but without the weight to score].
  glance planned -under-way -answering!: |
    {name} <glanced>.
    {name's} [lance|blow] <arrived>, but <skidded>.
  glance planned answering -falling -together!: |
    {name's} <attempt> [followed|came next|came a stride later], but <skidded>.
    [Then came|Now came|Next came] {name's} <attempt>, which <skidded>.
    {name} [struck next|came on regardless|struck in turn] and <glanced>.
  glance planned answering together -falling!: |
    {name's} [lance|blow] hit in the same stride, but <skidded>.
    In the same [instant|stride] {name} <glanced>.

  blow -answering: |
    {name} <aim> and <broke>.
    {name} <aim> and hit, and the lance <burst>.
    <aiming>, {name} <broke>.
    {name's} <attempt> <arrived>, and the lance <burst>.
    {name's} <attempt> <was-good>, and the shaft <burst>.
    {name} got home with a <attempt>, and the shaft <burst>.
  blow answering after-miss: |
    {name} made no such mistake: {he} <aim> and <broke>.
    {name's} <attempt> [was another matter|was better aimed|was truer], and the lance <burst>.
  blow answering after-miss -together: |
    That [let in|gave an opening to|left the way clear for] {name}, who <aim> and <broke>.
    {name} [took the opening|saw the gap|seized the chance], <aim> and <broke>.
  blow answering after-glance: |
    {name's} <attempt> [had more behind it|was heavier|came in squarer], and the lance <burst>.
    {name} [went one better|made surer work of it] with a <attempt>, and the lance <burst>.
  blow answering after-blow -together: |
    {name} [paid it back|hit back|struck home in turn] with a <attempt>, and {his} own lance <burst>.
    [By way of reply|Straight away|Riding through the splinters], {name} <aim> and <broke>.
  blow answering -together: |
    {name} answered with a <attempt> that hit, and the lance <burst>.
  blow reeling -together: |
    [Hurt as {he} {was/were}|Through the pain|Reeling], {name} <aim> and <broke>.
  blow answering together: |
    In that same [heartbeat|instant|stride] {name} <aim> and <broke>.
  blow behind last-pass: |
    With the joust slipping away, {name} <aim> and <broke>.
  blow cold: |
    [After a run of misses|Finding the range this time], {name} <aim> and <broke>.
  blow auto-hit!: |
    {gift} [saw to the hit|made the hit certain|guided the point], and {name's} lance <burst>.
    {name}, who cannot miss with {gift}, <aim> and <broke>.
    {name's} <attempt> [hit|landed|struck], as {gift} ensures, and the lance <burst>.
  blow by-temper behind: |
    {name} hates to be behind, and in a [fine|black|cold] temper <aim> and <broke>.
  blow by-ardour: |
    [All ardour|Never fiercer than in a first pass|Burning to begin], {name} <aim> and <broke>.
  blow by-duty: |
    {name}, whose Duty steadies {him} as a joust wears on, <aim> and <broke>.
  blow by-ideal: |
    With a <attempt> [straight out of the book|fit to teach squires by], {name} <broke>.
  blow gift -auto-hit: |
    With {gift} [at work|to help|behind it], {name's} <attempt> <arrived>, and the lance <burst>.
  blow foe.dodge -wound-again!: |
    The dodge [was not enough|did not serve|was no use]: {name} followed with a <attempt> and <broke>.
    {name} [hunted|ran|tracked] {foe} down with a <attempt>, and the lance <burst>.
    But {name} [had seen it coming|was ready for that|leaned out to match], and <broke>.
  blow wound-again -falling!: |
    {name's} <attempt> was [sliding off|slipping|skidding away] when {help} made it bite, and the lance <burst>.
    {name} <aim>; the blow would have been a mere [tap|scratch|graze], but {help} gave it weight, and the lance <burst>.
    {name's} <attempt> <arrived>, {help} [supplied the weight|drove it in], and the shaft <burst>.
    {name} <aim> and, [with|thanks to|helped by] {help}, <broke>.
  blow falling!: |
    But {name} had hit in the same instant, and {his} lance <burst>.
    {name's} <attempt> had gone home in the same instant, and the lance <burst>.
    Yet {name's} lance had already gone home, and it <burst>.
  blow planned under-way!: |
    It <arrived>, and the lance <burst>.
    It <was-good>, and the shaft <burst>.
    It <was-good>: the [shaft|lance] <burst>.
    [The aim was true|The line was right|It could not have been better timed], and the [shaft|lance] <burst>.
  blow planned -under-way -answering!: |
    {name} <broke>.
    {name's} blow <arrived>, and the [shaft|lance] <burst>.
  blow planned answering -falling -together!: |
    {name's} <attempt> [landed|hit|struck] [next|a stride later], and the lance <burst>.
    [Then|Now] {name's} <attempt> [went home|struck|landed], and the shaft <burst>.
    {name} [struck next|came on regardless|struck in turn] and <broke>.
    {name's} blow came second, but it <was-good>, and the lance <burst>.
  blow planned answering together -falling!: |
    {name's} blow [landed|went home] in the same stride, and the [shaft|lance] <burst>.
    In the same [instant|stride] {name} <broke>.

  crest-taken: |
    {name} <aim> and <plucked>.
    <aiming>, {name} <plucked>.
    {name} <aim>, and <off-it-came>.
  crest-taken by-disdain: |
    As though anything lower were beneath notice, {name} <plucked>.
  crest-taken crest-again -falling!: |
    {name} <aim>; the plume wobbled, {help} gave it a nudge, and <off-it-came>.
    {name} <aim> and, with {help} to thank, <plucked>.
  crest-taken planned!: |
    {name} [never took {his} eye off the crest|held the point steady on the crest], and <off-it-came>.
    {name} [took {his} time over the crest|rose in the stirrups|reached up] and <plucked>.
  crest-held: |
    {name} <aim> and [touched|caught|clipped] it, but <it-held>.
    {name's} <attempt> <arrived>, but <it-held>.
  crest-held crest-in-vain -falling!: |
    {name} <aim> and hit it, but in spite of {help}, <it-held>.
  crest-held planned!: |
    {name's} point [reached|touched|brushed] the crest, but <it-held>.

# The hit roll was re-rolled, and then passed. `landed` tells the rest.
steadied:
  any: |
    {name's} <attempt> was [drifting wide|going astray|slipping off line] until {help} [drew it back|steadied it].
    {name} <aim> and would have missed, but for {help}.
    {name} <aim>, [wavered|lost the line|faltered], and was [put right|steadied] by {help}.
    It took {help} to [bring|pull|draw] {name's} <attempt> back on line.
    But for {help}, {name's} <attempt> would have [found nothing|gone by|met only air].
    For a [moment|stride] {name's} <attempt> looked [lost|wide|hopeless]; then {help} took a hand.
    {help} [turned|changed] {name's} <attempt> from a miss into a hit.
  by-favour: |
    {name} <aim>, felt the point wander, thought of {lady}, and steadied it.
    {name's} <attempt> was going astray when a [flutter|glimpse|flash] of {help} caught {his} eye.
    {name's} <attempt> began badly and, with {lady} watching, ended on the mark.
  by-valour behind: |
    Being behind brings out the best in {name}, who dragged a straying <attempt> back by sheer Valour.
  by-audacity: |
    {name's} <attempt> had no business landing, but Audacity carried it through.
    {name} had the Audacity to correct {his} <attempt> in mid-stride.
  by-confidence: |
    It never crossed {name's} mind that the <attempt> might miss, and such is Confidence that it did not.
    {name's} <attempt> was going wide, but Confidence would not have it.
  by-empathy: |
    {name's} <attempt> was going wide until the commons, who love {him} for {his} Empathy, roared a warning.
  falling!: |
    {name's} own <attempt> had left in the same instant, and {help} kept it on line.
    But {name's} <attempt> was already on its way, and {help} carried it to its mark.

landed:
  glance: |
    [After all that|Even so|For all that], the blow <skidded>.
    The lance hit, but <skidded>.
    The blow itself <skidded>.
  blow: |
    The [lance|shaft] <burst>.
    The blow <was-good>, and the [shaft|lance] <burst>.
    The rest was {name's} own [work|doing|strength], and the lance <burst>.
  blow wound-again!: |
    The blow needed {help} to make it bite, too, and then the lance <burst>.
  crest-taken: |
    The point hooked under the plume, and <off-it-came>.
    One turn of the wrist, and <off-it-came>.
  crest-held: |
    The point reached the crest, but <it-held>.

# A pass in which neither did any harm. {name} struck first, or they struck together.
dull:
  any: |
    {name's} <attempt> <fizzled> {dice}, and {foe's} <foe.attempt> <foe.fizzled> {dice}.
    {name} <aim> and <failed> {dice}; {foe's} <foe.attempt> <foe.fizzled> {dice}.
    <nothing>: {name's} <attempt> <fizzled> {dice} and {foe's} <foe.attempt> <foe.fizzled> {dice}.
    {name's} <attempt> <fizzled> {dice}; {foe} <foe.aim> and <foe.failed> {dice}.
    <aiming>, {name} <failed> {dice}, while {foe's} <foe.attempt> <foe.fizzled> {dice}.
    {name} came in with a <attempt> and <failed> {dice}, while {foe's} <foe.attempt> <foe.fizzled> {dice}.
    Neither {name's} <attempt> {dice} nor {foe's} <foe.attempt> {dice} [did any harm|troubled the scorer|came to anything|could score|earned a mark].
  shield foe.shield: |
    It was [shield against shield|a plain, straight course]: {name} <failed> {dice} and {foe} <foe.failed> {dice}.
    [Each aimed low|Both rode for the shield|Both kept their points down]; {name's} lance <fizzled> {dice} and {foe's} <foe.fizzled> {dice}.
  helm foe.helm: |
    Both [went for the head|aimed high|tried for the visor]: {name} <failed> {dice} and {foe} <foe.failed> {dice}.
    Two [lances|points] [rose|lifted|came up] together; {name's} <fizzled> {dice} and {foe's} <foe.fizzled> {dice}.
  swipe foe.swipe: |
    Both [swiped|swung across the tilt]; {name} <failed> {dice} and {foe} <foe.failed> {dice}.
    Swipe met swipe: {name's} <fizzled> {dice} and {foe's} <foe.fizzled> {dice}.
  miss foe.miss: |
    {name's} <attempt> <fizzled> {dice}, {foe's} <foe.attempt> <foe.fizzled> {dice}, <two-misses>.
  glance foe.glance: |
    [Both hit and neither scored|Two hits and no harm|Both points struck steel]: {name's} <attempt> <fizzled> {dice} and {foe's} <foe.attempt> <foe.fizzled> {dice}.
  hit-fumble foe.hit-fumble jest: |
    I have been asked by both families not to describe {name's} <attempt> {dice} or {foe's} <foe.attempt> {dice}.
    Between {name's} <attempt> {dice} and {foe's} <foe.attempt> {dice} you could have driven a hay wain.
  blank-again!: |
    <once-more>, {name} <failed> {dice} and {foe} <foe.failed> {dice}.
    <once-more>, {name's} <attempt> <fizzled> {dice} and {foe} <foe.failed> {dice}.
    The {nth} [pass|course|run] [was no better|brought no score|changed nothing|was as empty] for {name} {dice} or for {foe} {dice}.
    Neither {name} {dice} nor {foe} {dice} could [score|make a mark|do anything] in the {nth}.

once-more: |
  in the {nth}
  next time
  on the {nth} [run|course]
  at the {nth} meeting
  when they [came round|met] again
  a pass later

nothing:
  any: |
    Nothing came of it
    No score
    An empty course
    Both lances stayed whole
    Neither could score
    It came to nothing
    No harm was done
    A fine gallop was wasted
    The board did not change

two-misses:
  any: |
    and both rode on untouched
    and the lances came back unmarked
    and the paint was spared
    and the horses galloped through
    and the stands groaned
  jest: |
    and somebody in the stands offered to draw the pair a map
    and a small boy on the wall said that he could do that

fizzled:
  hit-near: |
    [just|only just|narrowly] missed
    was an inch [out|high|wide|low]
    missed by a [whisker|hair|finger]
    [all but|very nearly|almost] landed
    went a [shade|touch|fraction] wide
    [shaved|slipped|whispered] past
  hit-wide: |
    [went|flew|ran|drifted] wide
    [found|met] only air
    [sailed|slid|swept] by
    never [threatened|arrived|found its line]
    was [well off|mistimed|misjudged]
    missed
    [passed|went] overhead
  hit-fumble: |
    went nowhere near
    missed by a [yard|long way]
    [went|flew] [badly|far|hopelessly] astray
    [hit|scraped|rattled along] the tilt
    [jolted|swung|bounced] off line
    was never [close|on line]
  glance: |
    [glanced|skidded|skated|bounced] off
    [slid|slipped|rattled] away
    [merely|only] [scraped|grazed|rang]
    [scuffed|scratched|chipped] the paint
    landed [without weight|too lightly|aslant]
    [would|did] not bite
    was [shrugged|turned|knocked] aside
    struck [sparks|too softly|at an angle]

failed:
  hit-near: |
    [just|only just|narrowly] missed
    was an inch [out|high|wide|low]
    missed by a [hair|finger|whisker]
    was a [shade|touch|fraction] wide
    [all but|very nearly|almost] hit
  hit-wide: |
    missed
    [found|met|struck] only air
    was [well|clearly|a foot] wide
    hit nothing
    [went|rode|thrust] wide
    [mistimed|misjudged] the stroke
    aimed too [high|far ahead]
    let the [lance|blow] drift wide
  hit-fumble: |
    missed [wildly|badly|altogether]
    was nowhere near
    [fumbled|botched] the stroke
    [hit|struck|scraped] the tilt
    was [a yard|far|hopelessly] out
    let the lance [dip|swing] hopelessly
  glance: |
    [struck|landed] only a glancing blow
    [scratched|chipped|scuffed] some paint
    hit too [softly|lightly|obliquely]
    managed only a [tap|graze|scrape]
    made no [impression|dent]
    [hit|struck] [harmlessly|without scoring]
    could not make it [bite|count]
    [struck|raised] only sparks

point:
  any: |
    the [blow|lance]
  -swipe: the point
  sharp -swipe: the steel

# What follows "{name} ...". It must not name the foe.
aim:
  shield: |
    [aimed|rode|went|made|drove] for the shield
    [levelled|thrust|drove|pointed] at the shield
    [couched|aimed] low
    [picked|aimed at] the [middle|boss|centre] of the shield
    [chose|trusted to|kept to] the shield
    took the low line to the shield
    [drove|rode] straight at the shield
    [kept|held|carried] {his} point [low|level]
  helm: |
    [went|rode|tried|reached|made] for the [helm|visor|head]
    [aimed|went] high
    [lifted|raised|tilted] {his} [point|lance] to the visor
    [rose|stood] in the stirrups for the helm
    [picked out|sighted on|chose] the [visor|eye-slit|helm]
    [gambled|staked the pass] on the helm
    [levelled|thrust|drove] at the [helm|head]
    took the high line to the helm
  swipe: |
    swiped
    [swung|swept|brought|hauled] the lance [across|sideways|round]
    [tried|chose|risked|threw] a swipe
    [came in|leaned out|closed] with a swipe
    [cut|swung|swept] across the tilt
    swung [from the shoulder|wide and flat|at chest height]
  crest: |
    [went|reached|tried|rode|stretched] for the crest
    [tipped|raised|angled] {his} lance at the crest
    [staked the pass|gambled] on the crest
  no-ploy: |
    drove straight in
    levelled {his} lance
    came on at full gallop
    put horse and shoulder behind the lance
    rode in hard
    aimed for the body

aiming:
  shield: |
    [aiming|riding|making|going] for the shield
    [holding|keeping] {his} point [low|level]
    [content with|trusting to|intent on] the shield
  helm: |
    [going|trying|riding|reaching] for the [helm|visor|head]
    [aiming|striking|coming in] high
    [hunting|seeking|intent on] the visor
  swipe: |
    swiping
    [swinging|sweeping|cutting] [wide|across|sideways|flat]
    leaning out [to swipe|for a swipe]
    with a [great|long|flat] sideways sweep
  crest: |
    [reaching|aiming|trying|stretching] for the crest
    with an eye on the crest
  no-ploy: |
    coming straight on
    with no thought of finesse
    leaning into the charge

# Each must read well after "a".
attempt:
  shield: |
    [thrust|blow|drive] at the shield
    [straight|low|level] thrust
    try for the shield
    straight blow
  helm: |
    [thrust|lunge|blow] at the [helm|visor]
    try for the [helm|visor|head]
    high [thrust|blow]
    thrust at the head
    bid for the helm
  swipe: |
    swipe
    [broad|wide|heavy] swipe
    [sideways|sweeping] blow
    [swing|sideways cut]
  crest: |
    [try|bid] for the crest
    thrust at the crest
  no-ploy: |
    thrust
    lunge

# What follows "{name} ...".
missed:
  hit-near: |
    missed by [the thickness of a glove|a bare inch|a straw's width|a thumb|a coat of paint]
    missed by [a heartbeat|half a stride|an instant]
    [just|narrowly|only just] missed
    was [a fraction|an inch|a finger] [wide|high|low|out]
    came within [an inch|a finger|a hair] of a hit
    [grazed|brushed] {foe's} cloak and missed the rest
    missed so narrowly that half the stand cheered
  hit-wide: |
    [hit|found|struck|met] [empty air|nothing at all|only air]
    was a [good|clear|full] foot [wide|out]
    [misjudged|mistook] the [stride|distance]
    brought the point [down|round] too [late|soon|far]
    never [found|held] the line
    missed
    [went|was] [wide|well wide|off the mark]
    [mistimed|hurried] the [stroke|blow]
    let the point [drift|wander|ride up]
  hit-fumble: |
    [hit|struck|scraped] only the tilt
    [all but|nearly] dropped the lance
    [caught|tangled|fouled] the lance in the reins
    missed by a [clear|full|good] yard
    missed [badly|wildly|by a long way]
    lost [a stirrup|the rein|the horse's stride] and the aim with it
    was [jolted|thrown|bumped] [right|clean] off line
  hit-fumble jest: |
    frightened a bystander out of his hat
    seemed to have some other opponent in mind
  hit-wide mud: missed as the horse [slithered|slipped|floundered] in the mud
  hit-fumble mist: lost {foe} in the mist
  hit-fumble sun: was [blinded|dazzled] by the sun and missed

# What follows "only to ...".
miss-it:
  hit-near: |
    miss by a [finger's breadth|coat of paint|hair]
    see the point [shave|slip|brush] past
    come up an inch short
  hit-wide: |
    [stab|meet|find] thin air
    watch the point [sail|drift|run] wide
    mistime it
  hit-fumble: |
    lose the point altogether
    [hit|strike|rake] the tilt
    miss by a yard

# What follows "the point ..." or "the swipe ...".
strayed:
  hit-near: |
    [whispered|slipped|hissed|slid] [past|by] with an inch to spare
    missed by [a hand's breadth|the width of a glove]
    missed by [a fingernail|a thread|an inch|a hair|a whisker]
    [lifted|dipped|turned] too soon and missed
    [just|only just|narrowly] missed
    [went|ran|passed] [an inch|a shade|a finger|a fraction] wide
    came within [a rivet|an inch|a finger] of landing
    [fell|stopped] just short
    [shaved|skimmed|brushed] past {foe}
  hit-wide: |
    [wandered|drifted|pulled] [off to the left|off to the right|out of line|wide]
    passed [harmlessly|well|a foot] [overhead|clear]
    [went|ran|flew] wide by a [clear foot|hand's length]
    [met|found] nothing but air
    [bobbed|jumped|shook] with the gallop and went by
    [went|sailed|swung|carried] wide
    missed
    was [off the mark|mistimed|never on line]
    [went|passed|slid] [over|behind] {foe's} shoulder
  hit-fumble: |
    [took|tore|knocked] a pennant off the [railings|tilt]
    went [wrong|astray] from the first stride
    went nowhere near
    missed by a [yard|horse's length]
    [flew|swung|jerked] wildly off line
    [struck|raked|clattered along] the top of the tilt
  hit-fumble -helm -crest: |
    [sagged|dropped|sank] into the turf
    [dug|threw] up a divot
    [went|ran|was] hopelessly wide
  hit-fumble jest: |
    was last seen heading for the pie stall
    went so far astray that the herald ducked
  hit-wide wind: was [carried|pushed|blown] wide by a gust
  hit-near wind: was nudged an inch off by the wind
  hit-wide rain: "[slithered|slipped|turned] in a wet gauntlet and went wide"
  hit-fumble thunder: leapt a yard at a clap of thunder

arrived:
  hit-just: |
    only just [got there|landed|reached]
    [caught|found|took] the very edge
    scraped in
  hit-six: |
    [landed|struck|hit] dead centre
    was [beautifully|perfectly|exactly] [placed|judged]
    ran [dead|perfectly] true
  any: |
    [found|met|reached] its mark
    landed
    was on [target|line]
    [struck|went|came] home
    [ran|flew|held] true
    struck
    hit

was-good: |
  had the [whole horse|full gallop|rider's whole weight] behind it
  [went|drove] in [hard|straight|square]
  was timed to the stride
  [carried|had] real weight
  [struck|landed|hit] [hard|squarely|heavily|fair]
  went [solidly|cleanly|squarely] home

glanced:
  any: |
    left a [long|bright|shallow] scratch and nothing else
    [hit|landed|struck] too [lightly|obliquely] to score
    [struck|raised|drew] sparks, but no more
    [struck|landed|managed] only a glancing blow
    [hit|landed] without scoring
    could not make it [bite|hold|tell]
    [took off|scraped away|chipped] some paint
    felt the point [skate|slide|skid] [away|off]
    caught {foe} too [slantwise|thinly|lightly] to count
  wound-near: |
    saw the lance [bend|bow|flex] and spring back whole
    did not hit quite hard enough
    [rocked|jarred|shook] {foe}, though the wood held
  wound-fumble: |
    [barely|hardly|scarcely] [touched|brushed] {foe}
  wound-fumble jest: |
    dusted {foe's} armour
  cannot-wound!: |
    might as well have hit the keep
    hit, with no hope at all of hurting {foe}

skidded:
  any: |
    [skidded|slid|ran|skated] off the [steel|plate|armour]
    [slid|scraped|tore] away with a [shriek|screech]
    [glanced|bounced|slipped] [off|away]
    found no [purchase|grip|hold]
    [scratched|marked] the paint and no more
    was turned by the [curve|slope|ridge] of the [armour|plate]
    [struck|met|caught] the steel aslant
    [did|would] not bite
    had too little weight behind it
    [rang|clanged|rattled] off [harmlessly|without scoring]
  wound-near: |
    [bit|gripped|caught] for an instant and then [slipped|let go]
    [bent|bowed|flexed] the shaft without breaking it
    [jarred|rocked|shook] {foe}, though the wood held
    lacked only the last ounce
  wound-fumble: |
    [barely|hardly|scarcely] [marked|scratched] the [steel|paint|plate]
    landed with no [force|weight] at all
  wound-fumble jest: would not have cracked an egg
  rain: slid off the [wet|streaming] steel
  sharp: |
    drew a bright line across the plate
    screeched over the steel without finding a way in
  cannot-wound!: |
    could do nothing against so tough a foe
    had no hope of doing harm

broke:
  any: |
    [broke|splintered|shattered|snapped|burst] {his} [lance|shaft] [on|against|across] <mark>
    [shattered|broke|burst|splintered] a lance [against|on|upon] <mark>
    [snapped|split|broke] the [shaft|lance] [across|on] <mark>
    [hit|struck|caught|took] <mark> so hard that the [lance|shaft|wood] [burst|split|snapped|shattered|broke]
    [drove|rode|ran] {his} lance to pieces [against|on] <mark>
    [hit|struck] <mark> in a shower of splinters
    [struck|met] <mark> [squarely|fairly|full on|dead true], and the [ash|shaft|lance] [snapped|burst|shattered|split|broke]
    came away from <mark> with [a broken lance|only the stump of a lance]
    shivered {his} lance to the grip on <mark>
  wound-just: |
    hit <mark> just hard enough to crack the shaft
    split the wood on <mark>, if only just
  wound-six: |
    [blew|smashed|dashed] {his} lance to matchwood on <mark>
    burst {his} lance from tip to grip on <mark>
  sharp: |
    drove the war point into <mark> until the shaft snapped
    broke {his} lance and left the steel head standing in <mark>

burst:
  any: |
    [burst|broke|shattered|snapped|splintered] [on|against|across] <mark>
    broke in [two|three] [against|on|across] <mark>
    [went|flew] to [splinters|pieces]
    snapped with a crack [heard in the town|that rang off the walls|that made the horses flinch]
    flew apart in a shower of [painted ash|splinters|chips]
    split [from end to end|down its length|to the grip]
    broke, sending a yard of it [spinning|whirling|cartwheeling] [over the tilt|into the air]
    [snapped|broke|split] [a foot from the hand|near the grip|behind the head|halfway down]
    [bowed|bent|buckled] and [burst|broke|snapped|split]
    [snapped|broke] [clean in two|off short|cleanly]
    came apart [on|against] <mark>
    [burst|shattered|splintered], [showering the front row|strewing the turf|pelting the judges' awning|littering the tilt]
  wound-just: |
    split just enough to count
    cracked, and then [snapped|broke]
  wound-six: |
    exploded [against|on] <mark>
    burst so thoroughly that splinters were still falling at the turn
  sharp: |
    buried its steel in <mark> and snapped
    snapped, with its point somewhere in {foe's} harness
  sun: burst into splinters that [glittered|flashed|shone] all the way down
  wind: shattered, and the wind [carried|took|blew] the pieces over the wall
  thunder: broke with a crack to rival the thunder

# Each ploy has a mark that its `aim` and `attempt` do not name, so that no noun comes twice.
mark:
  shield: |
    {foe's} [guard|blazon]
  shield planned: |
    {foe's} shield
  shield foe.device: |
    {foe's} painted {foe.device}
  helm: |
    {foe's} [brow-plate|cheek-plate|gorget|brow]
  swipe: |
    {foe's} [breastplate|ribs|side|shoulder|chest]
  no-ploy: |
    {foe's} [breastplate|shield]

plucked: |
  *took the plume* clean off {foe's} helm, two lances' worth at a stroke
  *carried off the plume* on the tip of {his} lance, which counts for two
  *picked off the feathers* for two lances
  *sent the feathers flying*, and two lances went up on the board
  *lifted the plume away*, scoring two
  *knocked the plume clean off* for a count of two
  *took the plume*, which is worth two lances
  *cut the feathers loose*, for two on the board
  *struck the plume off* to score two

off-it-came: |
  *off came the plume*, and two lances with it
  *the feathers went spinning* into the stands, two lances' worth
  {foe's} *plume took flight*, which counts as two lances
  *away went the plume*, for two on the board
  {foe} was suddenly *without a plume*, and the scorer marked two
  *the plume sailed off* over the tilt, for a count of two
  *down came the feathers*, worth two lances
  *the feathers flew*, scoring two

it-held:
  any: |
    the plume [bowed|bent] and sprang upright again
    the [rivets|laces] held
    the plume only [nodded|shook]
    a feather or two was all that came away
  crest-near: |
    the plume hung on by one lace
    the plume tipped, teetered and stayed
  crest-fumble: |
    the crest did not so much as tremble
