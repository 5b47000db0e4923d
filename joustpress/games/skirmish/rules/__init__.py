"""Dark Ages foot combat. A Pass is one turn, and places are in tenths of an inch.

Rolls are of kind priority, initiative, attack, defence, hawkeye, shot and morale. The rolls of an
action come first, then the fact that says what came of them. `by` is the warband; in `detail`,
`model` is a place in its roster and `foe` a place in the other's, both counted from 1.

    priority     it moves first
    move         model, path, and foe if it ends in contact. Its causes are the pace (short,
                 normal, run or wall), then `back` if he is giving ground
    form_up      model gives the order
    wall_parts   the wall breaks ranks, to get past something
    wall_broken  it has lost its commander, or all who touched him
    aim, reload  model
    shot         model, foe, weapon, result, and unless the Hawkeye test failed: hit
    combat       models and counters (Attack, Defence) of each side; by nobody. Its initiative
                 rolls each have a model and a score, and are in the order of the rosters
    attack       model, foe, weapon, scores (his and the foe's), hit, result
    feint        model, foe
    riposte      model, foe
    morale       score, rating, result (holds, rallies, wavers or routs)

A result is unsighted, miss, turned, stunned, light, grievous or critical. One that hit also has
`wound`, the wound score, and one that wounded has `now`, the foe's state after it. A cause is a
word, with what it adds after a colon where it adds anything: `parry`, `range:-2`.

A turn's detail holds, for each side as the turn ends: `models` (x, y and state: unhurt, light,
grievous or fallen), `wall` (who stood in it for the Combat phase), `lost` (the points of the
fallen) and `nerve` (steady, wavering or routed). The first also holds `start` (x and y) and
`orders` (action, target and stance, as each model takes them).
"""
