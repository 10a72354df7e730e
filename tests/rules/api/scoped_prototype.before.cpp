namespace driver {
extern "C" int cuGLInit(unsigned); // manual: unmapped
struct Own { int cuCtxDetach(); };
}
