# Each topic says its name, and then the facts and words that it has (see asks.yaml).
# Its second guard never fits: it is there to name all that the topic may use.
strike:
  any: "«strikes/strike<asks-all-strikes>»"
  ? &facts >-
    after-blow after-crest-taken after-glance after-miss against-penitent ahead answering auto-hit
    behind blow blunt by-ardour by-audacity by-confidence by-disdain by-duty by-empathy by-favour
    by-ideal by-joust by-temper by-valour cannot-wound cloud cold crest crest-again crest-fumble
    crest-held crest-in-vain crest-near crest-taken dodge drowsy extra-pass falling final glance
    helm hit-fair hit-fumble hit-in-vain hit-just hit-near hit-six hit-wide hurt knowing last-pass
    level merry miss mist mud no-ploy opening partisan rain reeling rowdy same-ploy sharp she
    shield stand-in sun swipe they thunder together wind wound-again wound-fair wound-fumble
    wound-in-vain wound-just wound-near wound-six wound-wide -she foe.she
  : &words >-
    {attempts} {cry} {dice} {favour} {full} {gift} {he} {help} {him} {himself} {his} {horse}
    {lady} {motto} {name} {name's} {was/were} {foe} {foe's} {foe.full}
steadied: {any: "«strikes/steadied<asks-all-strikes>»", *facts : *words}
landed: {any: "«strikes/landed<asks-all-strikes>»", *facts : *words}
dull: {any: "«strikes/dull<asks-all-strikes>»", *facts : *words}
nothing: {any: "«strikes/nothing<asks-all-strikes>»", *facts : *words}
two-misses: {any: "«strikes/two-misses<asks-all-strikes>»", *facts : *words}
fizzled: {any: "«strikes/fizzled<asks-all-strikes>»", *facts : *words}
failed: {any: "«strikes/failed<asks-all-strikes>»", *facts : *words}
point: {any: "«strikes/point<asks-all-strikes>»", *facts : *words}
aim: {any: "«strikes/aim<asks-all-strikes>»", *facts : *words}
aiming: {any: "«strikes/aiming<asks-all-strikes>»", *facts : *words}
attempt: {any: "«strikes/attempt<asks-all-strikes>»", *facts : *words}
missed: {any: "«strikes/missed<asks-all-strikes>»", *facts : *words}
miss-it: {any: "«strikes/miss-it<asks-all-strikes>»", *facts : *words}
strayed: {any: "«strikes/strayed<asks-all-strikes>»", *facts : *words}
arrived: {any: "«strikes/arrived<asks-all-strikes>»", *facts : *words}
was-good: {any: "«strikes/was-good<asks-all-strikes>»", *facts : *words}
glanced: {any: "«strikes/glanced<asks-all-strikes>»", *facts : *words}
skidded: {any: "«strikes/skidded<asks-all-strikes>»", *facts : *words}
broke: {any: "«strikes/broke<asks-all-strikes>»", *facts : *words}
burst: {any: "«strikes/burst<asks-all-strikes>»", *facts : *words}
mark: {any: "«strikes/mark<asks-all-strikes>»", *facts : *words}
plucked: {any: "«strikes/plucked<asks-all-strikes>»", *facts : *words}
off-it-came: {any: "«strikes/off-it-came<asks-all-strikes>»", *facts : *words}
it-held: {any: "«strikes/it-held<asks-all-strikes>»", *facts : *words}
asks-all-strikes: "\
  <asks-after-blow><asks-after-crest-taken><asks-after-glance><asks-after-miss>\
  <asks-against-penitent><asks-ahead><asks-answering><asks-auto-hit>\
  <asks-behind><asks-blow><asks-blunt><asks-by-ardour>\
  <asks-by-audacity><asks-by-confidence><asks-by-disdain><asks-by-duty>\
  <asks-by-empathy><asks-by-favour><asks-by-ideal><asks-by-joust>\
  <asks-by-temper><asks-by-valour><asks-cannot-wound><asks-cloud>\
  <asks-cold><asks-crest><asks-crest-again><asks-crest-fumble>\
  <asks-crest-held><asks-crest-in-vain><asks-crest-near><asks-crest-taken>\
  <asks-dodge><asks-drowsy><asks-extra-pass><asks-falling>\
  <asks-final><asks-glance><asks-helm><asks-hit-fair>\
  <asks-hit-fumble><asks-hit-in-vain><asks-hit-just><asks-hit-near>\
  <asks-hit-six><asks-hit-wide><asks-hurt><asks-knowing>\
  <asks-last-pass><asks-level><asks-merry><asks-miss>\
  <asks-mist><asks-mud><asks-no-ploy><asks-opening>\
  <asks-partisan><asks-rain><asks-reeling><asks-rowdy>\
  <asks-same-ploy><asks-sharp><asks-she><asks-shield>\
  <asks-stand-in><asks-sun><asks-swipe><asks-they>\
  <asks-thunder><asks-together><asks-wind><asks-wound-again>\
  <asks-wound-fair><asks-wound-fumble><asks-wound-in-vain><asks-wound-just>\
  <asks-wound-near><asks-wound-six><asks-wound-wide><asks-attempts>\
  <asks-cry><asks-favour><asks-full><asks-gift>\
  <asks-he><asks-help><asks-him><asks-himself>\
  <asks-his><asks-horse><asks-lady><asks-motto>\
  <asks-name>\
  "
