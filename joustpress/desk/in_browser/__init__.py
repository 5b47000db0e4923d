"""The desk's side of running in a browser, on Pyodide. `browser_desk/` has the browser's side."""
