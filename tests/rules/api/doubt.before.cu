namespace pool { void cudaFree(int slot); }
#ifdef OTHER_VENDOR
#define cudaMemset otherMemset // manual: api
namespace pool { void drop() { cudaFree(1); } } // manual: api
#endif
