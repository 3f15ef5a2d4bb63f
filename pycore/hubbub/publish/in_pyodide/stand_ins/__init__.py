"""Stand-ins for modules that Pyodide imports as it starts, but that the engine never uses.

The worker only calls a Python function with a string and gets one back. Pyodide's event loop,
package loader and typed JavaScript bindings would bring in asyncio, ssl, logging, shutil and
some sixty other modules. Each stand-in has just the names that the pinned Pyodide looks up. Only
the trimmed library has them, and it is started once as a test.
"""

PATCHES = {
    "No event loop or package loader": {
        "asyncio/__init__.py": "asyncio.py",
        "pyodide/__init__.py": "pyodide.py",
        "pyodide/code.py": "pyodide_code.py",
        "pyodide/_package_loader.py": "package_loader.py",
    },
    "Plain tracebacks": {"traceback.py": "traceback.py"},
    "No inspection or typed bindings": {
        "inspect.py": "inspect.py",
        "_pyodide/docstring.py": "docstring.py",
        "_pyodide/jsbind.py": "jsbind.py",
    },
    "Modules are unzipped once": {"sitecustomize.py": "sitecustomize.py"},
}
"""For each patch, the files of the library that it replaces, and the file here that takes each place.

A later patch needs the earlier ones.
"""
