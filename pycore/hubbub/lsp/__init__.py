"""The language server: `tools/editor/`, in the words of the Language Server Protocol."""
