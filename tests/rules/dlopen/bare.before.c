void *open(void) { return LoadLibraryW(L"nvcuda"); } // manual: dlopen
