// Until now the styles have kept a replay's result hidden. From here on, replay.js does.
document.documentElement.classList.add("started");
