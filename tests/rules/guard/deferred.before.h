#define HAS_POOLS (CUDART_VERSION >= 11020) // manual: guard
