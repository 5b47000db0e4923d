# Each topic says its name, and then the facts and words that it has (see asks.yaml).
# Its second guard never fits: it is there to name all that the topic may use.
charge:
  any: "«passes/charge<asks-all-passes>»"
  ? &facts >-
    ahead all-missed answering behind blunt by-impetuous by-wood-elf cloud defender drowsy entrant
    extra-pass far-behind final fresh hurt knocked-out knockout knowing lance last-pass later
    leading level mace merry mist mud one-to-go opener opening origin-empire origin-high-elf
    origin-wood-elf partisan rain rowdy scoreless second-pass several sharp she spare stand-in sun
    tableaux they third-place thunder together too-late unhorsed vow-grail vow-questing well
    well-ahead wind won -she foe.she
  : &words >-
    {blow} {blows} {cry} {dice} {favour} {full} {gap} {gift} {he} {him} {himself} {his} {horse}
    {hue} {lady} {lances} {motto} {name} {name's} {nth} {race} {score} {team} {virtue} {was/were}
    {foe} {foe's} {foe.full}
signal: {any: "«passes/signal<asks-all-passes>»", *facts : *words}
away: {any: "«passes/away<asks-all-passes>»", *facts : *words}
hush: {any: "«passes/hush<asks-all-passes>»", *facts : *words}
readied: {any: "«passes/readied<asks-all-passes>»", *facts : *words}
spurred: {any: "«passes/spurred<asks-all-passes>»", *facts : *words}
turned: {any: "«passes/turned<asks-all-passes>»", *facts : *words}
stakes: {any: "«passes/stakes<asks-all-passes>»", *facts : *words}
trailing: {any: "«passes/trailing<asks-all-passes>»", *facts : *words}
resolve: {any: "«passes/resolve<asks-all-passes>»", *facts : *words}
score: {any: "«passes/score<asks-all-passes>»", *facts : *words}
breather: {any: "«passes/breather<asks-all-passes>»", *facts : *words}
leads: {any: "«passes/leads<asks-all-passes>»", *facts : *words}
first-strike: {any: "«passes/first-strike<asks-all-passes>»", *facts : *words}
sooner: {any: "«passes/sooner<asks-all-passes>»", *facts : *words}
by-little: {any: "«passes/by-little<asks-all-passes>»", *facts : *words}
second-crest: {any: "«passes/second-crest<asks-all-passes>»", *facts : *words}
dodge: {any: "«passes/dodge<asks-all-passes>»", *facts : *words}
dodged: {any: "«passes/dodged<asks-all-passes>»", *facts : *words}
jeers: {any: "«passes/jeers<asks-all-passes>»", *facts : *words}
both-dodge: {any: "«passes/both-dodge<asks-all-passes>»", *facts : *words}
aftermath: {any: "«passes/aftermath<asks-all-passes>»", *facts : *words}
tended: {any: "«passes/tended<asks-all-passes>»", *facts : *words}
triumph: {any: "«passes/triumph<asks-all-passes>»", *facts : *words}
uproar: {any: "«passes/uproar<asks-all-passes>»", *facts : *words}
both-down: {any: "«passes/both-down<asks-all-passes>»", *facts : *words}
favour-spent: {any: "«passes/favour-spent<asks-all-passes>»", *facts : *words}
lots: {any: "«passes/lots<asks-all-passes>»", *facts : *words}
maces: {any: "«passes/maces<asks-all-passes>»", *facts : *words}
mace-wasted: {any: "«passes/mace-wasted<asks-all-passes>»", *facts : *words}
mace-failed: {any: "«passes/mace-failed<asks-all-passes>»", *facts : *words}
all-failed: {any: "«passes/all-failed<asks-all-passes>»", *facts : *words}
mace-blow: {any: "«passes/mace-blow<asks-all-passes>»", *facts : *words}
mace-told: {any: "«passes/mace-told<asks-all-passes>»", *facts : *words}
asks-all-passes: "\
  <asks-ahead><asks-all-missed><asks-answering><asks-behind>\
  <asks-blunt><asks-by-impetuous><asks-by-wood-elf><asks-cloud>\
  <asks-defender><asks-drowsy><asks-entrant><asks-extra-pass>\
  <asks-far-behind><asks-final><asks-fresh><asks-hurt>\
  <asks-knocked-out><asks-knockout><asks-knowing><asks-lance>\
  <asks-last-pass><asks-later><asks-leading><asks-level>\
  <asks-mace><asks-merry><asks-mist><asks-mud>\
  <asks-one-to-go><asks-opener><asks-opening><asks-origin-empire>\
  <asks-origin-high-elf><asks-origin-wood-elf><asks-partisan><asks-rain>\
  <asks-rowdy><asks-scoreless><asks-second-pass><asks-several>\
  <asks-sharp><asks-she><asks-spare><asks-stand-in>\
  <asks-sun><asks-tableaux><asks-they><asks-third-place>\
  <asks-thunder><asks-together><asks-too-late><asks-unhorsed>\
  <asks-vow-grail><asks-vow-questing><asks-well><asks-well-ahead>\
  <asks-wind><asks-won><asks-blow><asks-blows>\
  <asks-cry><asks-favour><asks-full><asks-gap>\
  <asks-gift><asks-he><asks-him><asks-himself>\
  <asks-his><asks-horse><asks-hue><asks-lady>\
  <asks-lances><asks-motto><asks-name><asks-nth>\
  <asks-race><asks-score><asks-team><asks-virtue>\
  "
