# Each topic says its name, and then the facts and words that it has (see asks.yaml).
# Its second guard never fits: it is there to name all that the topic may use.
entrance:
  any: "«parade/entrance<asks-all-parade>»"
  ? &facts >-
    asked blunt cloud favour-garter favour-girdle favour-kirtle favour-tress favour-veil
    favour-wimple first last late lavish meagre mist mud origin-bretonnian origin-empire
    origin-high-elf origin-wood-elf rain sharp she snubbed stand-in sun they thunder virtue-ardour
    virtue-audacity virtue-confidence virtue-devotion virtue-discipline virtue-disdain virtue-duty
    virtue-empathy virtue-heroism virtue-ideal virtue-impetuous virtue-joust virtue-penitent
    virtue-purity virtue-stoicism virtue-temper virtue-valour vow-grail vow-knightly vow-questing
    wind -she
  : &words >-
    {cry} {dice} {favour} {full} {he} {him} {himself} {his} {horse} {lady} {motto} {name} {name's}
    {origin} {team} {virtue} {worth} {was/were}
paraded: {any: "«parade/paraded<asks-all-parade>»", *facts : *words}
character: {any: "«parade/character<asks-all-parade>»", *facts : *words}
trappings: {any: "«parade/trappings<asks-all-parade>»", *facts : *words}
favour: {any: "«parade/favour<asks-all-parade>»", *facts : *words}
bestowed: {any: "«parade/bestowed<asks-all-parade>»", *facts : *words}
asked: {any: "«parade/asked<asks-all-parade>»", *facts : *words}
refused: {any: "«parade/refused<asks-all-parade>»", *facts : *words}
lady: {any: "«parade/lady<asks-all-parade>»", *facts : *words}
asks-all-parade: "\
  <asks-asked><asks-blunt><asks-cloud><asks-favour-garter>\
  <asks-favour-girdle><asks-favour-kirtle><asks-favour-tress><asks-favour-veil>\
  <asks-favour-wimple><asks-first><asks-last><asks-late>\
  <asks-lavish><asks-meagre><asks-mist><asks-mud>\
  <asks-origin-bretonnian><asks-origin-empire><asks-origin-high-elf><asks-origin-wood-elf>\
  <asks-rain><asks-sharp><asks-she><asks-snubbed>\
  <asks-stand-in><asks-sun><asks-they><asks-thunder>\
  <asks-virtue-ardour><asks-virtue-audacity><asks-virtue-confidence><asks-virtue-devotion>\
  <asks-virtue-discipline><asks-virtue-disdain><asks-virtue-duty><asks-virtue-empathy>\
  <asks-virtue-heroism><asks-virtue-ideal><asks-virtue-impetuous><asks-virtue-joust>\
  <asks-virtue-penitent><asks-virtue-purity><asks-virtue-stoicism><asks-virtue-temper>\
  <asks-virtue-valour><asks-vow-grail><asks-vow-knightly><asks-vow-questing>\
  <asks-wind><asks-cry><asks-favour><asks-full>\
  <asks-he><asks-him><asks-himself><asks-his>\
  <asks-horse><asks-lady><asks-motto><asks-name>\
  <asks-origin><asks-team><asks-virtue><asks-worth>\
  "
