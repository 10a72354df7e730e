# The host's processors. This backend implements the interface itself.
version: 1
vendor: false
