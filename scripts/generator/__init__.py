"""The parts of scripts/generate.py: tables.py reads, and the others each make one output."""
