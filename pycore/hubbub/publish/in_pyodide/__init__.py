"""Code that a build runs in Pyodide, or puts in its library. A job is a module with a `main(data)`."""
