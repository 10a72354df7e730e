int driver_version(void) { int v; cuDriverGetVersion(&v); return v; }
