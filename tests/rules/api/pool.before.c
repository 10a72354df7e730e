int cuStreamPoolSize(void) { return 4; }
