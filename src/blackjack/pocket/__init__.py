"""The pocket app: this package's own room, run by Pyodide in a browser, with no host."""
