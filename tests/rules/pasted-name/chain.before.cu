#define JOIN(a, b) a##b
#define EXPANDED(a, b) JOIN(a, b)
#ifdef ON_OTHER
#define VENDOR other
#else
#define VENDOR cuda
#endif
#define GPU(name) EXPANDED(VENDOR, name)
#define RELEASE Free
#define CHECKED(name, ...) if (GPU(name)(__VA_ARGS__) != GPU(Success)) return 1
int main() {
  void *p;
  CHECKED(Malloc, &p, 4);
  CHECKED(RELEASE, p);
}
