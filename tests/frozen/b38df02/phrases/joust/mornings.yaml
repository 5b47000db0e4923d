# Each topic says its name, and then the facts and words that it has (see asks.yaml).
# Its second guard never fits: it is there to name all that the topic may use.
weather:
  any: "«mornings/weather<asks-all-mornings>»"
  ? &facts >-
    alone blunt cloud drowsy final-day first-round knockout knockout-event knowing
    last-league-round league league-event merry mist mud parade partisan priced quarter-finals
    rain rowdy semi-finals sharp she stand-in sun tableaux teams teams-event they thunder wind
    wounds-carry -she
  : &words >-
    {blue} {cry} {cut} {dice} {full} {group} {he} {him} {himself} {his} {horse} {hue} {knights}
    {left} {motto} {name} {name's} {next} {prize} {race} {red} {round} {title} {was/were}
crowd: {any: "«mornings/crowd<asks-all-mornings>»", *facts : *words}
day: {any: "«mornings/day<asks-all-mornings>»", *facts : *words}
custom: {any: "«mornings/custom<asks-all-mornings>»", *facts : *words}
byes: {any: "«mornings/byes<asks-all-mornings>»", *facts : *words}
departed: {any: "«mornings/departed<asks-all-mornings>»", *facts : *words}
odds-note: {any: "«mornings/odds-note<asks-all-mornings>»", *facts : *words}
asks-all-mornings: "\
  <asks-alone><asks-blunt><asks-cloud><asks-drowsy>\
  <asks-final-day><asks-first-round><asks-knockout><asks-knockout-event>\
  <asks-knowing><asks-last-league-round><asks-league><asks-league-event>\
  <asks-merry><asks-mist><asks-mud><asks-parade>\
  <asks-partisan><asks-priced><asks-quarter-finals><asks-rain>\
  <asks-rowdy><asks-semi-finals><asks-sharp><asks-she>\
  <asks-stand-in><asks-sun><asks-tableaux><asks-teams>\
  <asks-teams-event><asks-they><asks-thunder><asks-wind>\
  <asks-wounds-carry><asks-blue><asks-cry><asks-cut>\
  <asks-full><asks-group><asks-he><asks-him>\
  <asks-himself><asks-his><asks-horse><asks-hue>\
  <asks-knights><asks-left><asks-motto><asks-name>\
  <asks-next><asks-prize><asks-race><asks-red>\
  <asks-round><asks-title>\
  "
