# By template, the variables, .attributes and calls() that had a value in one of the events.
base.html: >-
  .FRONT .address .billing .footer() .picture .site_url .summary .title .under at menu page record
  root show symbols
bout.html: >-
  .a .address .arms() .b .bout .check() .closing .entrant .first .game .hurt .index .index0 .lance
  .last .legend() .log .mark .name .name() .name_in() .note .number .opening .pairing .played
  .result() .ride .round_title .score .sides .step .tallies .title .told .who .wound after
  assumption before chapters describe() earlier later line() meeting own_words() percent() range()
  record root round_page() show story swing terms told() verdict()
bout.j2: >-
  .about .address .after .before .bout .brings .closing .hurt .log .name .note .opening .passes
  .player .points .score .sides .site_url .team .title .told .won billing lance page() terms
  victor wound
bracket.html: >-
  .LEADERBOARD .arms() .bout .bye .champion .cut .feeders .finished .format .kind .league_rounds
  .legend() .level .levels .meeting .name() .next_draw .replace() .result() .ride .rounds .row
  .rules .shields() .stage .third_place .title .to .victor at hopefuls record show terms tree who
  widest
call.j2: >-
  .deadline .intro .items() .name .orders .prize .rules .site_url .source .text .title billing
  blank_form commitment form front_page marks meanings page() rules_page sections terms
entrant.html: >-
  .arms .battle_cry .blazon .bout .bouts .byes .capitalize() .colour .entrant .expected .faces
  .fixture() .format .game .got .horse .hurt .id .items() .kinds .last .league .legend() .losses
  .made .meetings .motto .name .number .played .player .points .rank .replace() .result() .ride
  .rolled .round_title .rules .score .size .stand_in .standings .team .team_names .title .upcoming
  .verdict .wins .withdrew annals career counted() describe() fate luck record root show terms
entrants.html: >-
  .entrant .entrants .field .finder() .shields() .values() annals counted() fates show terms who
fairness.html: >-
  .RECORD .bout .commitment .next_draw .next_seals .number .orders .parade .proof() .round .rounds
  .seal .seed assurance() at claim() draw_title() proof_lines() record round_page() round_title()
  seal_lines() show terms
front.html: >-
  .ENTRANTS .FAIRNESS .LEADERBOARD .RULES .address .arms() .billing .bout .bouts .capitalize()
  .careers .champion .commitment .draw() .entrant .field .finder() .finished .first .fixtures
  .intro .kicker .last .leaderboard() .league .legend() .meetings .name() .next_deadline
  .next_draw .next_seals .number .orders .prize .proof() .result() .rounds .shields() .size .stage
  .teams .teams() .words annals at counted() draw_title() entry_form in_sentence() last news
  own_words() record round_page() round_title() rows seal_lines() show terms upset verdict()
games/joust/entrant.html: >-
  .bar() .capitalize() .colour .entrant .favour() .lady .left .name .ploys() .rounds .worth career
  counted() game record show
games/joust/pass.html: >-
  .by .capitalize() .causes .deed .name .ploys .reasons() game ridden who
games/skirmish/bout.html: >-
  .bout .cost .gear .index0 .label .leads .member .name .number .orders .passes .roster() .sides
  .who game meeting
games/skirmish/entrant.html: >-
  .cost .fell .felled .gear .label .leads .member .muster() career game
games/skirmish/map.html: >-
  .bout .close .depth .get() .in_wall .index .index0 .kind .label .last .map() .markers .member
  .moves .name .number .only .patches .shots .side .sides .size .split() .standing .state .who
  .width .x .y game range()
games/skirmish/result.html: >-
  .bout .cost .detail .fallen() .label .lost .member .name .passes .side .sides .to .turn .weapon
  .who game meeting
games/skirmish/scene.html: >-
  meeting number
honours.html: >-
  .bar() .billing .bout .bouts .careers() .champion .counts .entrants .expected .figure .high
  .index .low .prize .replace() .rolled .shields() .sides .title .upper() annals counted() honours
  record show tallies terms who
honours.j2: >-
  .colour .figure .name .parade .player .prize .title billing champion commitment defender
  fairness_page honours honours_page page() proof_values record_file terms victor
joust/legend.j2: >-
  .stage lance round victor wound
leaderboard.html: >-
  .RULES .arms() .columns .entrant .format .id .leaderboard() .league .league_rounds .legend()
  .lines .name() .number .points .rank .revindex .row .rows .rules .who .x annals at chart
  in_sentence() leaderboard_page() played record root round_title() rows show terms
parts.html: >-
  .ENTRANTS .FAIRNESS .POSTS .RECORD .RESULTS_CSV .STANDINGS_CSV .address .arms .arms() .bout
  .capitalize() .chance .colour .entrant .first .fixture() .format .hurt .id .index .index0 .last
  .losses .lower() .mark .meeting .moved .name .name() .next_deadline .note .notices() .number
  .orders .outcome .passes .player .points .rank .replace() .role .rules .score .seal .shared
  .sides .standing .symbol .tallies .team_names .teams .through .tie .title .who .wins .withdrawn
  .words assumption at beacon_address() claim() draw_notices() percent() proof_lines() record root
  terms verdict() who
placings.html: >-
  .arms() .bout .capitalize() .entrant .format .hurt .items() .kind .lance .legend() .losses
  .name() .rounds .rules .score .team .team_names .teams .teams() .wins .words .wound fates record
  show terms who
post.html: >-
  .POSTS .address .capitalize() .index .length .parts .title at choices page post rich root show
posts.html: >-
  .parts .title posts
receipt.j2: >-
  .orders name terms what words
round.html: >-
  .address .arms() .arrivals .by .byes .byes() .check() .closing .draw() .entrant .format .id
  .intro .leaderboard() .legend() .meetings .name() .next_draw .note .notices() .number .opening
  .pairing .pairings .presentations .result() .rounds .rules .stage .team .team_names .teams
  .teams() .unfought .upset() .words annals describe() die() draw_title() fixtures in_sentence()
  leaderboard_page() loose_die() lots notices other_dice own_words() played posts record root
  round_page() round_title() rows show story told() upset who
round.j2: >-
  .about .byes .cut .deadline .final .given .intro .items() .key .label .name .names .note .number
  .order .orders .pairings .player .points .prize .result .roster .scores_for .site_url .stage
  .table .team .title .told .verdict .words address arrivals billing bouts byes champion claim
  closing draw draw_notices fairness_page game leaderboard notices opening page() proof_notes
  proof_values rosters round teams terms victor
rules.html: >-
  .bar() .index .items() .kind .name .points .rules .source .text .title .upper() .wins balance
  meanings method percent() sections show sources
seal.j2: >-
  .orders .reason .round abandoned beacon_address earlier fairness_page page() proof_values seal
  source terms what when
skirmish/legend.j2: >-
  lance victor wound
tableaux.html: >-
  .bout .entrant .finished .meetings .number .result() .rounds .stage .unfought annals record show
  terms who
