"""The organiser's desk: a web app on `operations`. It uses no thread, socket or cookie."""
