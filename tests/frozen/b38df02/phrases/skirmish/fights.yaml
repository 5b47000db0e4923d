# Each topic says its name, and then the facts and words that it has (see asks.yaml).
# Its second guard never fits: it is there to name all that the topic may use.
saga-present:
  any: "«fights/saga-present<asks-all-fights>»"
  ? &facts >-
    alone armour axe berserker berserkers blade blood blunt chariot close fists grievous heavy
    hits knife knockout leaderless level light mail missile mounted one opening point shared she
    shield shields stand-in still swift tattooed tattoos they unhurt wheels -she foe.she
  : &words >-
    {chief} {count} {cry} {dead} {dice} {fighting} {following} {full} {he} {him} {himself} {his}
    {horse} {landmark} {left} {motto} {name} {name's} {points} {shots} {stance} {weapon}
    {was/were} {foe} {foe's} {foe.full}
duel-present: {any: "«fights/duel-present<asks-all-fights>»", *facts : *words}
saga-boast: {any: "«fights/saga-boast<asks-all-fights>»", *facts : *words}
saga-call: {any: "«fights/saga-call<asks-all-fights>»", *facts : *words}
duel-call: {any: "«fights/duel-call<asks-all-fights>»", *facts : *words}
saga-again: {any: "«fights/saga-again<asks-all-fights>»", *facts : *words}
saga-spare-stance: {any: "«fights/saga-spare-stance<asks-all-fights>»", *facts : *words}
saga-feud: {any: "«fights/saga-feud<asks-all-fights>»", *facts : *words}
duel-quicker: {any: "«fights/duel-quicker<asks-all-fights>»", *facts : *words}
duel-pause: {any: "«fights/duel-pause<asks-all-fights>»", *facts : *words}
saga-chase: {any: "«fights/saga-chase<asks-all-fights>»", *facts : *words}
saga-rush: {any: "«fights/saga-rush<asks-all-fights>»", *facts : *words}
saga-advance: {any: "«fights/saga-advance<asks-all-fights>»", *facts : *words}
saga-edge-forward: {any: "«fights/saga-edge-forward<asks-all-fights>»", *facts : *words}
saga-stand: {any: "«fights/saga-stand<asks-all-fights>»", *facts : *words}
saga-give-ground: {any: "«fights/saga-give-ground<asks-all-fights>»", *facts : *words}
saga-wall-marches: {any: "«fights/saga-wall-marches<asks-all-fights>»", *facts : *words}
saga-wall-parts: {any: "«fights/saga-wall-parts<asks-all-fights>»", *facts : *words}
saga-wall-broken: {any: "«fights/saga-wall-broken<asks-all-fights>»", *facts : *words}
saga-volley: {any: "«fights/saga-volley<asks-all-fights>»", *facts : *words}
saga-deadlock: {any: "«fights/saga-deadlock<asks-all-fights>»", *facts : *words}
saga-press: {any: "«fights/saga-press<asks-all-fights>»", *facts : *words}
saga-lull: {any: "«fights/saga-lull<asks-all-fights>»", *facts : *words}
saga-leaderless: {any: "«fights/saga-leaderless<asks-all-fights>»", *facts : *words}
saga-count: {any: "«fights/saga-count<asks-all-fights>»", *facts : *words}
saga-holds: {any: "«fights/saga-holds<asks-all-fights>»", *facts : *words}
saga-rallies: {any: "«fights/saga-rallies<asks-all-fights>»", *facts : *words}
saga-wavers: {any: "«fights/saga-wavers<asks-all-fights>»", *facts : *words}
saga-routs: {any: "«fights/saga-routs<asks-all-fights>»", *facts : *words}
saga-end-felled: {any: "«fights/saga-end-felled<asks-all-fights>»", *facts : *words}
saga-end-wiped-out: {any: "«fights/saga-end-wiped-out<asks-all-fights>»", *facts : *words}
saga-end-routed: {any: "«fights/saga-end-routed<asks-all-fights>»", *facts : *words}
saga-end-well-ahead: {any: "«fights/saga-end-well-ahead<asks-all-fights>»", *facts : *words}
saga-end-ahead: {any: "«fights/saga-end-ahead<asks-all-fights>»", *facts : *words}
saga-end-draw: {any: "«fights/saga-end-draw<asks-all-fights>»", *facts : *words}
saga-end-both-routed: {any: "«fights/saga-end-both-routed<asks-all-fights>»", *facts : *words}
saga-walkover: {any: "«fights/saga-walkover<asks-all-fights>»", *facts : *words}
saga-lots: {any: "«fights/saga-lots<asks-all-fights>»", *facts : *words}
saga-ahead: {any: "«fights/saga-ahead<asks-all-fights>»", *facts : *words}
saga-champion: {any: "«fights/saga-champion<asks-all-fights>»", *facts : *words}
asks-all-fights: "\
  <asks-alone><asks-armour><asks-axe><asks-berserker>\
  <asks-berserkers><asks-blade><asks-blood><asks-blunt>\
  <asks-chariot><asks-close><asks-fists><asks-grievous>\
  <asks-heavy><asks-hits><asks-knife><asks-knockout>\
  <asks-leaderless><asks-level><asks-light><asks-mail>\
  <asks-missile><asks-mounted><asks-one><asks-opening>\
  <asks-point><asks-shared><asks-she><asks-shield>\
  <asks-shields><asks-stand-in><asks-still><asks-swift>\
  <asks-tattooed><asks-tattoos><asks-they><asks-unhurt>\
  <asks-wheels><asks-chief><asks-count><asks-cry>\
  <asks-dead><asks-fighting><asks-following>\
  \
  <asks-horse><asks-landmark><asks-left><asks-motto>\
  <asks-name><asks-points><asks-shots><asks-stance>\
  <asks-weapon>\
  "
