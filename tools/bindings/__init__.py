"""Writes the plain parts of each language's binding from the public headers."""
