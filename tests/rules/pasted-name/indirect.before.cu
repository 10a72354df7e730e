#define CAT(a, b) a##b
#define GPU(name) CAT(cuda, name)
void wait() { GPU(DeviceSynchronize)(); }
