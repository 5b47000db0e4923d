"""The words of blazon that we know."""

from joustpress.output.arms.coat import COUNTERCHANGED

# Each meaning is followed by its other spellings.
WORDS = {
    "tincture": (
        "or, gold, golden, yellow; argent, silver, white, arg, ar;"
        "gules, red, scarlet, crimson, gu, gueules;"
        "azure, blue, az, azur; vert, green, vt, sinople; sable, black, sa, sab;"
        "purpure, purple, violet, purp;"
        "tenne, tawny, orange; sanguine, dark red; murrey, maroon;"
        "celeste, bleu celeste, sky blue, light blue; cendree, grey, gray; brunatre, brown;"
        "ermine, erm; ermines, counter ermine; erminois; pean; vair; proper, ppr;"
        f"{COUNTERCHANGED}, counter changed, countercharged"
    ),
    # These stand for a tincture that was named before.
    "same": "0, of the first, of the field, of the 1st; 1, of the second, of the 2nd;"
    "2, of the third, of the 3rd; 3, of the fourth;"
    "-1, of the last, of the same",
    "division": (
        "per pale; per fess, per fesse; per bend; per bend sinister; per chevron; per saltire;"
        "quarterly, per cross, quartered, quarters; gyronny, gyrony;"
        "barry, stripes, striped, horizontal stripes; paly, vertical stripes;"
        "bendy, diagonal stripes; bendy sinister;"
        "chevronny, chevronelly; chequy, checky, chequered, checkered, chequey, checks;"
        "lozengy, fusilly; compony, gobony; vairy, vaire"
    ),
    "ordinary": (
        "fess, fesse, bar, bars, barrulet, barrulets; pale, pales, pallet, pallets, palet, palets;"
        "bend, bends, bendlet, bendlets, baston, riband;"
        "bend sinister, bends sinister, bendlets sinister, bendlet sinister;"
        "chevron, chevrons, chevronel, chevronels, chev, chevronnel, chevronnels;"
        "cross; saltire, saltier; pile, piles; pall, pairle; fretty;"
        "chief; base, mount, terrace, champagne; bordure, border; canton, quarter; orle;"
        "tressure; double tressure; flaunches, flanches, pair of flaunches;"
        "label, label of three points"
    ),
    "line": "wavy, undy, onde, undee; indented; dancetty, dancette, dancettee, dancy;"
    "embattled, crenellated, crenelly, embat; engrailed, engr; invected; nebuly, nebule, nebulee;"
    "raguly; dovetailed; rayonny, rayonne, rayonnant",
    "edging": "cotised, cottised, coticed, between two cotises, between two cottises,"
    "betw two cotises, betw two cottises; fimbriated, edged",
    "count": "1, a, an, one; 2, two; 3, three; 4, four; 5, five; 6, six; 7, seven; 8, eight;"
    "9, nine; 10, ten; 11, eleven; 12, twelve; 2, a pair of; as many",
    "place": (
        "in chief, in the chief, in middle chief, in centre chief, in center chief;"
        "in base, in the base; in pale; in fess, in fesse, in a row; in bend; in cross;"
        "in saltire, saltirewise, crossed; in orle;"
        "in canton, in dexter chief, in the dexter chief, in the first quarter, in dexter canton,"
        "in the dexter chief point; in sinister chief, in the sinister chief, in sinister canton,"
        "in the second quarter; in dexter base, in the dexter base; in sinister base,"
        "in the sinister base; in dexter, in dexter flank; in sinister, in sinister flank;"
        "in bend sinister; in chevron; in pall; in annulo, in a circle; in pile;"
        "over all, overall, surtout"
    ),
    "turn": "contourny, contourne, to sinister, facing right, contournee, facing sinister;"
    "inverted, reversed, upside down, point downwards, points downwards, point downward,"
    "points downward, point down, points down, point in base, points in base, point to base,"
    "points to base;"
    "combatant, respectant, combattant, respecting each other; addorsed, endorsed;"
    "fesswise, fessewise, fessways, barwise; bendwise, bendways; bendwise sinister",
    "posture": (
        "rampant, salient, springing, segreant, forcene, rearing, ramp, saliant;"
        "passant, pass, trippant, walking; guardant, gardant, guard; displayed, displ, spread;"
        "naiant, swimming; haurient, hauriant; couped, erased; caboshed, cabossed, affronty;"
        "erect, palewise, upright, point upwards, points upwards, point upward, point in chief,"
        "point to chief, points to chief, points in chief;"
        "close; statant; sejant; couchant; dormant; courant; lodged; at gaze; volant; rising;"
        "regardant, reguardant; fitchy, fitchee, fitche, fitched; pierced; slipped;"
        "of five points; of six points; of seven points; of eight points;"
        "double headed, two headed, with two heads;"
        "in splendour, in his splendour, in its splendour, in splendor; eradicated"
    ),
    "armed": "armed, langued, beaked, membered, hilted, pommelled, pommeled, barbed, seeded,"
    "attired, unguled, crined, fructed, legged, tusked, hoofed, horned, maned, acorned, quilloned,"
    "hilt, hilts, pommel, pommels",
    "semy": "semy, seme, semee, strewn with, powdered with",
    "on": "on, upon",
    "bearing": "bearing, charged with, each charged with",
    "covering": "surmounted by, surmounted of, debruised by, oppressed by",
    "holding": "holding, maintaining, sustaining, grasping, brandishing, supporting, wielding",
    "between": "between, betw, btwn, inter, accompanied by, flanked by, cantoned by",
    "and": "and, &, with, within, all within",
    "of": "of",
    "field": "field, shield, background",
    "party": "party, parted, all, both, in the centre, in the center, in fess point, to dexter",
}

# Each is a drawing in templates/arms. A noun with a plain plural needs only its singular here.
CHARGES = (
    "lion, lioncel; eagle; dragon; griffin, gryphon, griffon; wolf, wolves, wolfs; horse, stallion;"
    "unicorn; pegasus, pegasi, pegasuses, winged horse; boar;"
    "stag's head, stags' heads, stag's heads, hart's head,"
    "buck's head, harts' heads, bucks' heads; martlet, bird; swan;"
    "fish, fishes, luce, pike, salmon, lucy, lucies, trout;"
    "fleur de lis, fleurs de lis, fleur de lys, fleurs de lys, de lis, de lys, lily, lilies,"
    "fleur de luce, fleurs de luce, lis, lys;"
    "rose; trefoil, shamrock; tree, oak, oak tree; mullet, star, molet, mollet;"
    "crescent, moon; sun;"
    "tower, castle; sword; axe, battle axe, battleaxe; arrow; crown, coronet;"
    "chalice, cup, grail, goblet; key; anchor; horseshoe; heart; escallop, scallop, shell;"
    "cross patty, crosses patty, cross pattee, crosses pattee, cross paty, cross formy,"
    "crosses formy, crosses paty, cross patee, crosses patee, cross formee, cross patte;"
    "cross couped, crosses couped, crosses, greek cross; crosslet, cross crosslet,"
    "crosses crosslet; cross flory, crosses flory, cross fleury, crosses fleury;"
    "cross moline, crosses moline;"
    "maltese cross, maltese crosses; lance, spear; hammer, warhammer; trident;"
    "bear; stag, hart, buck, deer; wyvern; raven, crow; boar's head, boars' heads, boar's heads;"
    "lion's head, lions' heads, lion's heads; wolf's head, wolves' heads, wolf's heads;"
    "bear's head, bears' heads, bear's heads;"
    "roundel, disc, circle; annulet, ring; lozenge, diamond, fusil; billet; mascle; fret;"
    "escutcheon, inescutcheon; cinquefoil; quatrefoil; estoile; goutte; increscent; decrescent;"
    "latin cross, latin crosses, passion cross; cross potent, crosses potent"
)
# Roundels whose name gives their tincture.
ROUNDELS = {
    "bezant": "or",
    "plate": "argent",
    "torteau": "gules",
    "hurt": "azure",
    "pomme": "vert",
    "pellet": "sable",
    "ogress": "sable",
    "gunstone": "sable",
    "golpe": "purpure",
}

# These are read as the words that they stand for.
SHORT_FOR = {
    "semy of crosslets": "crusily, crusilly, semy of cross crosslets",
    "semy of billets": "billety, billetty, billette",
    "semy of bezants": "bezanty, bezante, bezantee",
    "semy of plates": "platy",
    "semy of mullets": "mullety, mulletty",
    "semy of estoiles": "estoilly, estoily",
    "semy of gouttes": "goutty, gutty, gutte",
    "barry of ten": "barruly",
    "a base": "on a mount, on a terrace, upon a mount",
    "lion passant guardant": "leopard",
    "lions passant guardant": "leopards",
    "in orle": "an orle of, within an orle of",
    "azure three lilies or": "france modern, france",
    "azure semy of lilies or": "france ancient",
    "gules three lions passant guardant in pale or armed azure": "england",
    "argent": "d'eau",
    "gules": "de sang",
    "or": "d'or",
    "proper": "au naturel",
}
