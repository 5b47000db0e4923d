# Each of these says only its claim, as «KIND;word;word», for test_claims.py to check. A claim that
# names models starts with a warband's name, so that none of them is introduced with his own.
replace: >
  saga-count saga-last-one saga-holds saga-wavers saga-rallies saga-routs saga-fall saga-quiet
  saga-press duel-breather saga-hero saga-worthy saga-repute saga-payoff saga-feud
  saga-need saga-settled saga-end-routed saga-road blow-grievous blow-fallen shot-fallen saga-closes
  saga-last-blow duel-quicker saga-near-thing saga-rush saga-advance saga-chase
saga-count: "«left;{name};{left};{foe.left}»."
saga-last-one: "«left;{name};{left};{foe.left}» «survivor;{name};{survivor}»."
saga-holds: "«left;{name};{left};{foe.left}» «nerve;{name};holds»."
saga-wavers: "«left;{name};{left};{foe.left}» «nerve;{name};wavers»."
saga-rallies: "«nerve;{name};rallies»."
saga-routs: "«left;{name};{left};{foe.left}» «nerve;{name};routs»."
saga-fall:
  avenging!: "«avenged;{band};{foe};{avenged}»."
  helped!: "«wounded;{band};{helper};{foe}»."
  answering!: "«wounded;{foe.band};{foe};{name}»."
  wearing!: "«wounds;{band};{name};{foe};{wounds}»."
  reaping!: "«nth;{band};{name};{nth}»."
  by-the-last!: "«alone;{band};{name}»."
  any: "Down."
saga-quiet: "«quiet;{turns}»."
saga-rush: "«ran;{name};yes»."
saga-chase: "«ran;{name};yes»."
saga-advance: "«ran;{name};no»."
saga-press:
  knots: "«fighting;{fighting}» «melees;{knots}»."
  -knots: "«fighting;{fighting}» «melees;one»."
blow-grievous: &earlier
  old-wound band!: "«old;{band};{foe}»."
  fresh-wound band -helper!: "«fresh;{band};{foe}»."
  helper band!: "«wounded;{band};{helper};{foe}»."
  any: "Hurt."
blow-fallen: *earlier
shot-fallen: *earlier
saga-closes:
  band: "«engaged;{band};{name};{foe}»."
  -band: "Closed."
saga-last-blow:
  band: "«crowned;{band}»."
  -band: "«crowned;{name}»."
duel-breather:
  one-sided!: "«pressed;{name}»."
  any: "Level."
duel-quicker: "«began;{name}»."
saga-near-thing:
  stunned band!: "«near;{band};{name};{foe};stunned»."
  turned band!: "«near;{band};{name};{foe};turned»."
  miss band!: "«near;{band};{name};{foe};miss»."
  any: "Near."
saga-hero: "«felled;{band};{name};{felled}» «most;{band};{name}»."
saga-worthy:
  victim!: "«slew;{band};{name};{victim}»."
  felled -victim!: "«felled;{band};{name};{felled}»."
  any: "Well done."
saga-repute:
  fled!: "«previous;{name};{previous};routed»."
  won!: "«previous;{name};{previous};won»."
  lost!: "«previous;{name};{previous};lost»."
  unbeaten!: "«record;{name};{wins};no»."
  winless!: "«winless;{name};{fights}»."
  feared!: "«feared;{name};{best};{total}»."
  unmarked!: "«unmarked;{name}»."
  any: "Known."
saga-road:
  wins losses!: "«record;{name};{wins};{losses}»."
  wins -losses!: "«record;{name};{wins};no»."
  any: "Here."
saga-feud: "«beat;{name};{foe}»."
saga-payoff:
  revenge!: "«beat;{foe};{name}» «wins;{name}»."
  first-defeat!: "«record;{name};{wins};no» «wins;{foe}»."
  streak!: "«running;{name};{running}»."
  any: "Paid."
saga-need:
  safe!: "«through;{name}»."
  hopeless!: "«out;{name}»."
  any: "Open."
saga-settled:
  through: "«through;{names}»."
  -through: "«out;{names}»."
saga-end-routed:
  dead foe.dead!: "«dead;{name};{dead}» «dead;{foe};{foe.dead}»."
  any: "Routed."
