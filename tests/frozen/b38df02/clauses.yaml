# By phrase file, the topics that only the chronicler's own sentences led to, in three events or more.
blows: >-
  fell gave-way held kept-seat unhurt
parade: >-
  asked bestowed paraded refused
passes: >-
  away readied signal spurred uproar
results: >-
  verdict
strikes: >-
  aim attempt broke burst strayed
