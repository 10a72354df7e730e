#define TEXT(x) #x
#define NAME(x) TEXT(x)
const char *column() { return cudaGetLastError() ? "" : NAME(accError); } // manual: name-clash
