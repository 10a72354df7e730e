# AMD's GPUs. Programs see the interface's own types and values, and inline functions call HIP's.
version: 1
forwards: true
