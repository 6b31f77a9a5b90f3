"""The language server: `assist`, in the terms of the Language Server Protocol."""
