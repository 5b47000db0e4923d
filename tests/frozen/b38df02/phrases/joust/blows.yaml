# Each topic says its name, and then the facts and words that it has (see asks.yaml).
# Its second guard never fits: it is there to name all that the topic may use.
saved:
  any: "«blows/saved<asks-all-blows>»"
  ? &facts >-
    against-heroism blunt by-discipline by-empathy by-empire by-favour by-purity by-stoicism cloud
    defender drowsy final firm-seat helm hurt knowing lance mace merry mist mud no-save
    origin-high-elf origin-wood-elf partisan rain rowdy save-again save-fair save-fumble
    save-in-vain save-just save-near save-six save-wide seat-again seat-fair seat-fumble
    seat-in-vain seat-just seat-near seat-six seat-wide sharp she shield spare stand-in sun swipe
    they thunder wind -she foe.she
  : &words >-
    {cry} {dice} {favour} {full} {gift} {he} {help} {him} {himself} {his} {horse} {lady} {motto}
    {name} {name's} {was/were} {foe} {foe's} {foe.full}
held: {any: "«blows/held<asks-all-blows>»", *facts : *words}
unhurt: {any: "«blows/unhurt<asks-all-blows>»", *facts : *words}
wounded: {any: "«blows/wounded<asks-all-blows>»", *facts : *words}
shaken: {any: "«blows/shaken<asks-all-blows>»", *facts : *words}
stayed: {any: "«blows/stayed<asks-all-blows>»", *facts : *words}
got-through: {any: "«blows/got-through<asks-all-blows>»", *facts : *words}
pierced: {any: "«blows/pierced<asks-all-blows>»", *facts : *words}
gave-way: {any: "«blows/gave-way<asks-all-blows>»", *facts : *words}
was-hurt: {any: "«blows/was-hurt<asks-all-blows>»", *facts : *words}
kept-seat: {any: "«blows/kept-seat<asks-all-blows>»", *facts : *words}
unhorsed: {any: "«blows/unhorsed<asks-all-blows>»", *facts : *words}
fell: {any: "«blows/fell<asks-all-blows>»", *facts : *words}
landing: {any: "«blows/landing<asks-all-blows>»", *facts : *words}
fall-wound: {any: "«blows/fall-wound<asks-all-blows>»", *facts : *words}
knocked-out: {any: "«blows/knocked-out<asks-all-blows>»", *facts : *words}
senseless: {any: "«blows/senseless<asks-all-blows>»", *facts : *words}
asks-all-blows: "\
  <asks-against-heroism><asks-blunt><asks-by-discipline><asks-by-empathy>\
  <asks-by-empire><asks-by-favour><asks-by-purity><asks-by-stoicism>\
  <asks-cloud><asks-defender><asks-drowsy><asks-final>\
  <asks-firm-seat><asks-helm><asks-hurt><asks-knowing>\
  <asks-lance><asks-mace><asks-merry><asks-mist>\
  <asks-mud><asks-no-save><asks-origin-high-elf><asks-origin-wood-elf>\
  <asks-partisan><asks-rain><asks-rowdy><asks-save-again>\
  <asks-save-fair><asks-save-fumble><asks-save-in-vain><asks-save-just>\
  <asks-save-near><asks-save-six><asks-save-wide><asks-seat-again>\
  <asks-seat-fair><asks-seat-fumble><asks-seat-in-vain><asks-seat-just>\
  <asks-seat-near><asks-seat-six><asks-seat-wide><asks-sharp>\
  <asks-she><asks-shield><asks-spare><asks-stand-in>\
  <asks-sun><asks-swipe><asks-they><asks-thunder>\
  <asks-wind><asks-cry><asks-favour><asks-full>\
  <asks-gift><asks-he><asks-help><asks-him>\
  <asks-himself><asks-his><asks-horse><asks-lady>\
  <asks-motto><asks-name>\
  "
