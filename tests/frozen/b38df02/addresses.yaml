# By event, the files of its site, without the copies of its posts for other forums.
dark-ages: >-
  arms/1-the-saxons.svg arms/2-the-picts.svg bouts/1-1.html bracket.html copy/00-call-rich.html
  copy/00-call.html copy/00-muster-rich.html copy/00-muster.html copy/01-round-1-rich.html
  copy/01-round-1.html copy/02-honours-rich.html copy/02-honours.html entrants.html
  entrants/1-the-saxons.html entrants/2-the-picts.html fairness.html honours.html index.html
  leaderboard.html leaderboard/1.html posts.html posts/00-call.txt posts/00-muster.txt
  posts/01-round-1.txt posts/02-honours.txt record.json results.csv rounds/0.html rounds/1.html
  rules.html standings.csv static/check.js static/preview.png static/site.css static/site.js
  symbols/blow.png symbols/blow.svg symbols/lance.png symbols/lance.svg symbols/victor.png
  symbols/victor.svg symbols/wound.png symbols/wound.svg
duel: >-
  arms/1-hervor.svg arms/2-angantyr.svg bouts/1-1.html bracket.html copy/00-call-rich.html
  copy/00-call.html copy/00-muster-rich.html copy/00-muster.html copy/01-round-final-rich.html
  copy/01-round-final.html copy/02-honours-rich.html copy/02-honours.html entrants.html
  entrants/1-hervor.html entrants/2-angantyr.html fairness.html honours.html index.html
  leaderboard.html posts.html posts/00-call.txt posts/00-muster.txt posts/01-round-final.txt
  posts/02-honours.txt record.json results.csv rounds/0.html rounds/1.html rules.html
  standings.csv static/check.js static/preview.png static/site.css static/site.js symbols/blow.png
  symbols/blow.svg symbols/lance.png symbols/lance.svg symbols/victor.png symbols/victor.svg
  symbols/wound.png symbols/wound.svg
full-tilt: >-
  arms/1-sir-aubin.svg arms/2-dame-brune.svg arms/3-clovis.svg arms/4-sir-drogo.svg
  arms/house1-the-black-knight.svg bouts/1-1.html bouts/1-2.html bouts/2-1.html bouts/2-2.html
  bracket.html copy/00-call-rich.html copy/00-call.html copy/00-parade-rich.html
  copy/00-parade.html copy/01-round-team-joust-rich.html copy/01-round-team-joust.html
  copy/02-round-tableaux-de-bataille-rich.html copy/02-round-tableaux-de-bataille.html
  copy/03-honours-rich.html copy/03-honours.html entrants.html entrants/1-sir-aubin.html
  entrants/2-dame-brune.html entrants/3-clovis.html entrants/4-sir-drogo.html
  entrants/house1-the-black-knight.html fairness.html honours.html index.html leaderboard.html
  posts.html posts/00-call.txt posts/00-parade.txt posts/01-round-team-joust.txt
  posts/02-round-tableaux-de-bataille.txt posts/03-honours.txt record.json results.csv
  rounds/0.html rounds/1.html rounds/2.html rules.html standings.csv static/check.js
  static/preview.png static/site.css static/site.js symbols/blow.png symbols/blow.svg
  symbols/lance.png symbols/lance.svg symbols/victor.png symbols/victor.svg symbols/wound.png
  symbols/wound.svg
knockout: >-
  arms/1-sir-aubin.svg arms/2-dame-brune.svg arms/3-clovis.svg bouts/1-1.html bouts/2-1.html
  bracket.html copy/00-call-rich.html copy/00-call.html copy/00-parade-rich.html
  copy/00-parade.html copy/01-round-semi-finals-rich.html copy/01-round-semi-finals.html
  copy/02-round-final-rich.html copy/02-round-final.html copy/03-honours-rich.html
  copy/03-honours.html entrants.html entrants/1-sir-aubin.html entrants/2-dame-brune.html
  entrants/3-clovis.html fairness.html honours.html index.html leaderboard.html posts.html
  posts/00-call.txt posts/00-parade.txt posts/01-round-semi-finals.txt posts/02-round-final.txt
  posts/03-honours.txt record.json results.csv rounds/0.html rounds/1.html rounds/2.html
  rules.html standings.csv static/check.js static/preview.png static/site.css static/site.js
  symbols/blow.png symbols/blow.svg symbols/lance.png symbols/lance.svg symbols/victor.png
  symbols/victor.svg symbols/wound.png symbols/wound.svg
league: >-
  arms/1-sir-aubin.svg arms/2-dame-brune.svg arms/3-clovis.svg arms/4-sir-drogo.svg
  arms/5-sir-eudes.svg arms/house0-sir-gindle.svg bouts/1-1.html bouts/1-2.html bouts/1-3.html
  bouts/2-1.html bouts/2-2.html bouts/3-1.html bouts/3-2.html bouts/4-1.html bouts/4-2.html
  bracket.html copy/00-call-rich.html copy/00-call.html copy/00-parade-rich.html
  copy/00-parade.html copy/01-round-1-rich.html copy/01-round-1.html copy/02-round-2-rich.html
  copy/02-round-2.html copy/03-round-semi-finals-rich.html copy/03-round-semi-finals.html
  copy/04-round-final-rich.html copy/04-round-final.html copy/05-honours-rich.html
  copy/05-honours.html entrants.html entrants/1-sir-aubin.html entrants/2-dame-brune.html
  entrants/3-clovis.html entrants/4-sir-drogo.html entrants/5-sir-eudes.html
  entrants/house0-sir-gindle.html fairness.html honours.html index.html leaderboard.html
  leaderboard/1.html leaderboard/2.html posts.html posts/00-call.txt posts/00-parade.txt
  posts/01-round-1.txt posts/02-round-2.txt posts/03-round-semi-finals.txt
  posts/04-round-final.txt posts/05-honours.txt record.json results.csv rounds/0.html
  rounds/1.html rounds/2.html rounds/3.html rounds/4.html rules.html standings.csv static/check.js
  static/preview.png static/site.css static/site.js symbols/blow.png symbols/blow.svg
  symbols/lance.png symbols/lance.svg symbols/victor.png symbols/victor.svg symbols/wound.png
  symbols/wound.svg
midway: >-
  arms/1-sir-aubin.svg arms/2-dame-brune.svg arms/3-clovis.svg arms/4-sir-drogo.svg
  arms/5-sir-eudes.svg arms/house0-sir-gindle.svg bouts/1-1.html bouts/1-2.html bouts/1-3.html
  bracket.html copy/00-call-rich.html copy/00-call.html copy/00-parade-rich.html
  copy/00-parade.html copy/01-orders-01-sealed-rich.html copy/01-orders-01-sealed.html
  copy/01-round-1-rich.html copy/01-round-1.html copy/02-orders-01-sealed-rich.html
  copy/02-orders-01-sealed.html copy/02-orders-01-unsealed-rich.html
  copy/02-orders-01-unsealed.html copy/02-orders-02-sealed-rich.html copy/02-orders-02-sealed.html
  entrants.html entrants/1-sir-aubin.html entrants/2-dame-brune.html entrants/3-clovis.html
  entrants/4-sir-drogo.html entrants/5-sir-eudes.html entrants/house0-sir-gindle.html
  fairness.html honours.html index.html leaderboard.html leaderboard/1.html posts.html
  posts/00-call.txt posts/00-parade.txt posts/01-orders-01-sealed.txt posts/01-round-1.txt
  posts/02-orders-01-sealed.txt posts/02-orders-01-unsealed.txt posts/02-orders-02-sealed.txt
  record.json results.csv rounds/0.html rounds/1.html rules.html standings.csv static/check.js
  static/preview.png static/site.css static/site.js symbols/blow.png symbols/blow.svg
  symbols/lance.png symbols/lance.svg symbols/victor.png symbols/victor.svg symbols/wound.png
  symbols/wound.svg
unplayed: >-
  bracket.html copy/00-call-rich.html copy/00-call.html copy/00-orders-01-sealed-rich.html
  copy/00-orders-01-sealed.html entrants.html fairness.html honours.html index.html
  leaderboard.html posts.html posts/00-call.txt posts/00-orders-01-sealed.txt record.json
  results.csv rules.html standings.csv static/check.js static/preview.png static/site.css
  static/site.js symbols/blow.png symbols/blow.svg symbols/lance.png symbols/lance.svg
  symbols/victor.png symbols/victor.svg symbols/wound.png symbols/wound.svg
