namespace driver {
extern "C" int cuInit(unsigned); // manual: unmapped
struct Own { int cuCtxSynchronize(); };
}
