# Each topic says its name, and then the facts and words that it has (see asks.yaml).
# Its second guard never fits: it is there to name all that the topic may use.
saga-muster:
  any: "«days/saga-muster<asks-all-days>»"
  ? &facts >-
    duels final first knockout last league she stand-in they -she
  : &words >-
    {count} {cry} {dice} {full} {he} {him} {himself} {his} {horse} {motto} {name} {name's} {round}
    {was/were}
saga-eve: {any: "«days/saga-eve<asks-all-days>»", *facts : *words}
saga-dawn: {any: "«days/saga-dawn<asks-all-days>»", *facts : *words}
saga-day: {any: "«days/saga-day<asks-all-days>»", *facts : *words}
saga-dusk: {any: "«days/saga-dusk<asks-all-days>»", *facts : *words}
asks-all-days: "\
  <asks-duels><asks-final><asks-first><asks-knockout>\
  <asks-last><asks-league><asks-she><asks-stand-in>\
  <asks-they><asks-count><asks-cry>\
  \
  <asks-horse><asks-motto><asks-name><asks-round>\
  "
