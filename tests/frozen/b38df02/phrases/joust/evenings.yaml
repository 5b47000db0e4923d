# Each topic says its name, and then the facts and words that it has (see asks.yaml).
# Its second guard never fits: it is there to name all that the topic may use.
tally:
  any: "«evenings/tally<asks-all-evenings>»"
  ? &facts >-
    all alone blunt bruising by-die cloud draw drowsy final-day first-round held knocked-out
    knockout knockout-event knowing last-league-round league league-event lots merry mild mist mud
    on-lances on-wins parade partisan quarter-finals rain rowdy same semi-finals shared sharp she
    spare stand-in still sun tableaux teams teams-event they thunder tied top-seed unbeaten
    unhorsed wind wounds-carry -she foe.she
  : &words >-
    {chance} {cry} {cut} {dice} {falls} {favour} {favoured} {felled} {full} {gap} {group} {he}
    {him} {himself} {his} {horse} {hue} {jousts} {lady} {lances} {left} {losers} {motto} {name}
    {name's} {next} {passes} {place} {points} {prize} {round} {score} {team} {title} {winners}
    {wins} {was/were} {foe} {foe's} {foe.full}
best: {any: "«evenings/best<asks-all-evenings>»", *facts : *words}
why: {any: "«evenings/why<asks-all-evenings>»", *facts : *words}
upset: {any: "«evenings/upset<asks-all-evenings>»", *facts : *words}
favours: {any: "«evenings/favours<asks-all-evenings>»", *facts : *words}
table: {any: "«evenings/table<asks-all-evenings>»", *facts : *words}
last-place: {any: "«evenings/last-place<asks-all-evenings>»", *facts : *words}
final-ahead: {any: "«evenings/final-ahead<asks-all-evenings>»", *facts : *words}
team-result: {any: "«evenings/team-result<asks-all-evenings>»", *facts : *words}
evening: {any: "«evenings/evening<asks-all-evenings>»", *facts : *words}
champion: {any: "«evenings/champion<asks-all-evenings>»", *facts : *words}
road: {any: "«evenings/road<asks-all-evenings>»", *facts : *words}
homage: {any: "«evenings/homage<asks-all-evenings>»", *facts : *words}
prize: {any: "«evenings/prize<asks-all-evenings>»", *facts : *words}
no-champion: {any: "«evenings/no-champion<asks-all-evenings>»", *facts : *words}
farewell: {any: "«evenings/farewell<asks-all-evenings>»", *facts : *words}
asks-all-evenings: "\
  <asks-all><asks-alone><asks-blunt><asks-bruising>\
  <asks-by-die><asks-cloud><asks-draw><asks-drowsy>\
  <asks-final-day><asks-first-round><asks-held><asks-knocked-out>\
  <asks-knockout><asks-knockout-event><asks-knowing><asks-last-league-round>\
  <asks-league><asks-league-event><asks-lots><asks-merry>\
  <asks-mild><asks-mist><asks-mud><asks-on-lances>\
  <asks-on-wins><asks-parade><asks-partisan><asks-quarter-finals>\
  <asks-rain><asks-rowdy><asks-same><asks-semi-finals>\
  <asks-shared><asks-sharp><asks-she><asks-spare>\
  <asks-stand-in><asks-still><asks-sun><asks-tableaux>\
  <asks-teams><asks-teams-event><asks-they><asks-thunder>\
  <asks-tied><asks-top-seed><asks-unbeaten><asks-unhorsed>\
  <asks-wind><asks-wounds-carry><asks-chance><asks-cry>\
  <asks-cut><asks-falls><asks-favour><asks-favoured>\
  <asks-felled><asks-full><asks-gap><asks-group>\
  <asks-he><asks-him><asks-himself><asks-his>\
  <asks-horse><asks-hue><asks-jousts><asks-lady>\
  <asks-lances><asks-left><asks-losers><asks-motto>\
  <asks-name><asks-next><asks-passes><asks-place>\
  <asks-points><asks-prize><asks-round><asks-score>\
  <asks-team><asks-title><asks-winners><asks-wins>\
  "
