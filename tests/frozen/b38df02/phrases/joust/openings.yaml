# Each topic says its name, and then the facts and words that it has (see asks.yaml).
# Its second guard never fits: it is there to name all that the topic may use.
call:
  any: "«openings/call<asks-all-openings>»"
  ? &facts >-
    beat-before blunt carrying chasing clear clinging cloud defender defending dodged-last
    drew-before drowsy entrant even fell-last felled-before felled-last final first-joust
    first-round heavy knockout knowing last-joust last-league-round latecomer leader league
    lost-last merry mist mud on-a-run origin-bretonnian origin-empire origin-high-elf
    origin-wood-elf partisan quarter-finals rain re-ride renamed rested rowdy seeded semi-finals
    sharp she slight spare stand-in sun tableaux teams they third-place thunder top-seed unbeaten
    unridden untried virtue-ardour virtue-audacity virtue-confidence virtue-devotion
    virtue-discipline virtue-disdain virtue-duty virtue-empathy virtue-heroism virtue-ideal
    virtue-impetuous virtue-joust virtue-penitent virtue-purity virtue-stoicism virtue-temper
    virtue-valour vow-grail vow-knightly vow-questing wind winless won-last -she foe.she
  : &words >-
    {against} {chance} {count} {cry} {cut} {dice} {favour} {felled} {full} {he} {him} {himself}
    {his} {horse} {hue} {lady} {last} {motto} {name} {name's} {next} {old} {origin} {place}
    {rerolls} {round} {team} {virtue} {when} {was/were} {foe} {foe's} {foe.full}
interval: {any: "«openings/interval<asks-all-openings>»", *facts : *words}
manner: {any: "«openings/manner<asks-all-openings>»", *facts : *words}
entered: {any: "«openings/entered<asks-all-openings>»", *facts : *words}
awaited: {any: "«openings/awaited<asks-all-openings>»", *facts : *words}
form: {any: "«openings/form<asks-all-openings>»", *facts : *words}
finalist: {any: "«openings/finalist<asks-all-openings>»", *facts : *words}
vigil: {any: "«openings/vigil<asks-all-openings>»", *facts : *words}
brink: {any: "«openings/brink<asks-all-openings>»", *facts : *words}
colour: {any: "«openings/colour<asks-all-openings>»", *facts : *words}
odds: {any: "«openings/odds<asks-all-openings>»", *facts : *words}
bookmakers: {any: "«openings/bookmakers<asks-all-openings>»", *facts : *words}
shrug: {any: "«openings/shrug<asks-all-openings>»", *facts : *words}
asks-all-openings: "\
  <asks-beat-before><asks-blunt><asks-carrying><asks-chasing>\
  <asks-clear><asks-clinging><asks-cloud><asks-defender>\
  <asks-defending><asks-dodged-last><asks-drew-before><asks-drowsy>\
  <asks-entrant><asks-even><asks-fell-last><asks-felled-before>\
  <asks-felled-last><asks-final><asks-first-joust><asks-first-round>\
  <asks-heavy><asks-knockout><asks-knowing><asks-last-joust>\
  <asks-last-league-round><asks-latecomer><asks-leader><asks-league>\
  <asks-lost-last><asks-merry><asks-mist><asks-mud>\
  <asks-on-a-run><asks-origin-bretonnian><asks-origin-empire><asks-origin-high-elf>\
  <asks-origin-wood-elf><asks-partisan><asks-quarter-finals><asks-rain>\
  <asks-re-ride><asks-renamed><asks-rested><asks-rowdy>\
  <asks-seeded><asks-semi-finals><asks-sharp><asks-she>\
  <asks-slight><asks-spare><asks-stand-in><asks-sun>\
  <asks-tableaux><asks-teams><asks-they><asks-third-place>\
  <asks-thunder><asks-top-seed><asks-unbeaten><asks-unridden>\
  <asks-untried><asks-virtue-ardour><asks-virtue-audacity><asks-virtue-confidence>\
  <asks-virtue-devotion><asks-virtue-discipline><asks-virtue-disdain><asks-virtue-duty>\
  <asks-virtue-empathy><asks-virtue-heroism><asks-virtue-ideal><asks-virtue-impetuous>\
  <asks-virtue-joust><asks-virtue-penitent><asks-virtue-purity><asks-virtue-stoicism>\
  <asks-virtue-temper><asks-virtue-valour><asks-vow-grail><asks-vow-knightly>\
  <asks-vow-questing><asks-wind><asks-winless><asks-won-last>\
  <asks-against><asks-chance><asks-count><asks-cry>\
  <asks-cut><asks-favour><asks-felled><asks-full>\
  <asks-he><asks-him><asks-himself><asks-his>\
  <asks-horse><asks-hue><asks-lady><asks-last>\
  <asks-motto><asks-name><asks-next><asks-old>\
  <asks-origin><asks-place><asks-rerolls><asks-round>\
  <asks-team><asks-virtue><asks-when>\
  "
