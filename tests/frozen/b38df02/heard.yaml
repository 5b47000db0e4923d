# By phrase file, the topics and the +facts and +words that came up three times or more in the
# events when every topic was replaced. The weather and the crowd's mood are left out as invention.
blows: >-
  +alone +armour +axe +band +blade +blunt +by-favour +cry +favour +final +full +gift +he +helm
  +help +him +himself +his +horse +hurt +lady +lance +leader +mace +mail +motto +name +named
  +no-save +origin-wood-elf +parry +save-fumble +save-in-vain +save-just +save-near +save-six
  +save-wide +seat-again +seat-fair +seat-fumble +seat-near +seat-six +seat-wide +sharp +she
  +shield +solid +stand-in +swipe +they +weapon blow-fallen blow-miss saved shaken stayed unhorsed
  wounded
days: >-
  +count +duels +final +first +knockout +last +league +round
evenings: >-
  +blunt +chance +cry +favour +favoured +felled +final-day +first-round +full +he +him +himself
  +his +horse +hue +jousts +knockout +knockout-event +lady +last-league-round +league
  +league-event +left +mild +motto +name +next +parade +place +prize +round +score +semi-finals
  +sharp +teams +teams-event +they +title +wins evening farewell favours upset
fights: >-
  +alone +armour +axe +blade +chief +count +cry +following +hits +mail +name +one +she +shield
  +shields +shots +weapon saga-boast saga-rush saga-volley
mornings: >-
  +blue +blunt +final-day +first-round +hue +knights +knockout +knockout-event +last-league-round
  +league +league-event +left +next +parade +prize +red +round +semi-finals +sharp +tableaux
  +teams +teams-event +title crowd custom day odds-note weather
openings: >-
  +against +blunt +chance +count +cry +entrant +favour +final +first-joust +first-round +full +he
  +him +himself +his +horse +hue +knockout +lady +last +last-joust +last-league-round +league
  +motto +name +next +origin +origin-bretonnian +origin-empire +origin-wood-elf +rerolls +round
  +semi-finals +sharp +she +slight +stand-in +tableaux +team +teams +they +third-place +virtue
  +virtue-purity +virtue-valour +vow-grail call colour finalist form odds vigil
parade: >-
  +asked +blunt +cry +favour +favour-garter +favour-girdle +first +full +he +him +himself +his
  +horse +lady +last +lavish +motto +name +origin +origin-bretonnian +origin-empire
  +origin-wood-elf +sharp +she +snubbed +team +they +virtue +virtue-ardour +virtue-duty
  +virtue-purity +virtue-valour +vow-grail +worth character entrance favour lady trappings
passes: >-
  +all-missed +answering +behind +blow +blows +blunt +by-wood-elf +cry +defender +entrant
  +extra-pass +favour +final +fresh +full +gap +gift +he +him +himself +his +horse +hue +hurt
  +knockout +lady +lance +lances +last-pass +later +leading +level +mace +motto +name +nth +opener
  +opening +origin-empire +origin-wood-elf +score +scoreless +second-pass +several +sharp +she
  +stand-in +tableaux +team +they +third-place +together +too-late +unhorsed +virtue +vow-grail
  +won aftermath charge first-strike leads mace-blow mace-wasted score stakes
results: >-
  +blunt +chance +consolation +count +cry +defender +entrant +favour +final +full +he +him
  +himself +his +horse +hue +knocked-out +knockout +lady +lances +league +long +motto +name
  +narrow +next +nth +on-lances +passes +points +quick +round +score +semi-finals +sharp +she
  +shut-out +spare +stand-in +tableaux +team +teams +they +third-place +turn +unhorsed onward
  remark result swing
strikes: >-
  +after-blow +after-glance +after-miss +ahead +answering +behind +blow +blunt +by-favour +cry
  +extra-pass +favour +final +full +glance +he +helm +help +him +himself +his +hit-fair
  +hit-fumble +hit-in-vain +hit-just +hit-six +hit-wide +horse +hurt +lady +last-pass +level +miss
  +motto +name +no-ploy +opening +reeling +same-ploy +sharp +she +shield +stand-in +swipe +they
  +together +wound-again +wound-fair +wound-fumble +wound-just +wound-six dull landed steadied
  strike
