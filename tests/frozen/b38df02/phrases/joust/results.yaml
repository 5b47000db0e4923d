# Each topic says its name, and then the facts and words that it has (see asks.yaml).
# Its second guard never fits: it is there to name all that the topic may use.
result:
  any: "«results/result<asks-all-results>»"
  ? &facts >-
    again ahead behind blunt by-the-crest climbs collector comeback dearly defender dodged-home
    dodged-in-vain draw entrant final first-win gained kept knocked-out knockout league
    led-and-fell level long lost lost-to-spare lots narrow nearly-lost on-lances outsider
    quarter-finals quick re-ride revenge rose run-ended sank semi-finals sharp she shut-out slips
    spare stand-in still-winless streak tableaux teams they third-place unhorsed untouched
    walkover -she foe.she
  : &words >-
    {chance} {consolation} {count} {cry} {cut} {dice} {favour} {full} {he} {him} {himself} {his}
    {horse} {hue} {lady} {lances} {motto} {name} {name's} {next} {nth} {passes} {place} {ploys}
    {points} {round} {score} {team} {turn} {was} {when} {wins} {was/were} {foe} {foe's} {foe.full}
verdict: {any: "«results/verdict<asks-all-results>»", *facts : *words}
purse: {any: "«results/purse<asks-all-results>»", *facts : *words}
remark: {any: "«results/remark<asks-all-results>»", *facts : *words}
swing: {any: "«results/swing<asks-all-results>»", *facts : *words}
cut: {any: "«results/cut<asks-all-results>»", *facts : *words}
onward: {any: "«results/onward<asks-all-results>»", *facts : *words}
ovation: {any: "«results/ovation<asks-all-results>»", *facts : *words}
runner-up: {any: "«results/runner-up<asks-all-results>»", *facts : *words}
exit: {any: "«results/exit<asks-all-results>»", *facts : *words}
spare-ploys: {any: "«results/spare-ploys<asks-all-results>»", *facts : *words}
asks-all-results: "\
  <asks-again><asks-ahead><asks-behind><asks-blunt>\
  <asks-by-the-crest><asks-climbs><asks-collector><asks-comeback>\
  <asks-dearly><asks-defender><asks-dodged-home><asks-dodged-in-vain>\
  <asks-draw><asks-entrant><asks-final><asks-first-win>\
  <asks-gained><asks-kept><asks-knocked-out><asks-knockout>\
  <asks-league><asks-led-and-fell><asks-level><asks-long>\
  <asks-lost><asks-lost-to-spare><asks-lots><asks-narrow>\
  <asks-nearly-lost><asks-on-lances><asks-outsider><asks-quarter-finals>\
  <asks-quick><asks-re-ride><asks-revenge><asks-rose>\
  <asks-run-ended><asks-sank><asks-semi-finals><asks-sharp>\
  <asks-she><asks-shut-out><asks-slips><asks-spare>\
  <asks-stand-in><asks-still-winless><asks-streak><asks-tableaux>\
  <asks-teams><asks-they><asks-third-place><asks-unhorsed>\
  <asks-untouched><asks-walkover><asks-chance><asks-consolation>\
  <asks-count><asks-cry><asks-cut><asks-favour>\
  <asks-full><asks-he><asks-him><asks-himself>\
  <asks-his><asks-horse><asks-hue><asks-lady>\
  <asks-lances><asks-motto><asks-name><asks-next>\
  <asks-nth><asks-passes><asks-place><asks-ploys>\
  <asks-points><asks-round><asks-score><asks-team>\
  <asks-turn><asks-was><asks-when><asks-wins>\
  "
