# Each topic says its name, and then the facts and words that it has (see asks.yaml).
# Its second guard never fits: it is there to name all that the topic may use.
blow-miss:
  any: "«blows/blow-miss<asks-all-blows>»"
  ? &facts >-
    again aimed alone armour axe back berserker blade blunt chariot close cover far feinted first
    fists heavy knife large leader mail melee mighty missile mounted moved named narrow outright
    parry point range run she shield shoot solid stand-in tattoo tattooed they thrown trained wide
    wounded -she foe.she
  : &words >-
    {band} {cry} {dice} {felled} {full} {he} {him} {himself} {his} {horse} {motto} {name} {name's}
    {shaft} {weapon} {was/were} {foe} {foe's} {foe.full}
blow-turned: {any: "«blows/blow-turned<asks-all-blows>»", *facts : *words}
blow-stunned: {any: "«blows/blow-stunned<asks-all-blows>»", *facts : *words}
blow-light: {any: "«blows/blow-light<asks-all-blows>»", *facts : *words}
blow-grievous: {any: "«blows/blow-grievous<asks-all-blows>»", *facts : *words}
blow-fallen: {any: "«blows/blow-fallen<asks-all-blows>»", *facts : *words}
shot-unsighted: {any: "«blows/shot-unsighted<asks-all-blows>»", *facts : *words}
shot-miss: {any: "«blows/shot-miss<asks-all-blows>»", *facts : *words}
shot-turned: {any: "«blows/shot-turned<asks-all-blows>»", *facts : *words}
shot-stunned: {any: "«blows/shot-stunned<asks-all-blows>»", *facts : *words}
shot-light: {any: "«blows/shot-light<asks-all-blows>»", *facts : *words}
shot-grievous: {any: "«blows/shot-grievous<asks-all-blows>»", *facts : *words}
shot-fallen: {any: "«blows/shot-fallen<asks-all-blows>»", *facts : *words}
saga-closes: {any: "«blows/saga-closes<asks-all-blows>»", *facts : *words}
saga-form-up: {any: "«blows/saga-form-up<asks-all-blows>»", *facts : *words}
saga-hero: {any: "«blows/saga-hero<asks-all-blows>»", *facts : *words}
duel-feint: {any: "«blows/duel-feint<asks-all-blows>»", *facts : *words}
duel-riposte: {any: "«blows/duel-riposte<asks-all-blows>»", *facts : *words}
duel-move: {any: "«blows/duel-move<asks-all-blows>»", *facts : *words}
duel-aim: {any: "«blows/duel-aim<asks-all-blows>»", *facts : *words}
duel-reload: {any: "«blows/duel-reload<asks-all-blows>»", *facts : *words}
asks-all-blows: "\
  <asks-again><asks-aimed><asks-alone><asks-armour>\
  <asks-axe><asks-back><asks-berserker><asks-blade>\
  <asks-blunt><asks-chariot><asks-close><asks-cover>\
  <asks-far><asks-feinted><asks-first><asks-fists>\
  <asks-heavy><asks-knife><asks-large><asks-leader>\
  <asks-mail><asks-melee><asks-mighty><asks-missile>\
  <asks-mounted><asks-moved><asks-named><asks-narrow>\
  <asks-outright><asks-parry><asks-point><asks-range>\
  <asks-run><asks-she><asks-shield><asks-shoot>\
  <asks-solid><asks-stand-in><asks-tattoo><asks-tattooed>\
  <asks-they><asks-thrown><asks-trained><asks-wide>\
  <asks-wounded><asks-band><asks-cry><asks-felled>\
  \
  <asks-horse><asks-motto><asks-name>\
  <asks-shaft><asks-weapon>\
  "
