# Marks the root of this project, which lies inside another.
version: 1
