"""The parts of scripts/generate.py: tables.py reads, and each other module makes one kind of file."""
