auto path = R"(C:\CUDA\bin\cudart64_12.dll)"; // manual: dlopen
auto marked = R"path(libcufft.so)path"; // manual: dlopen
auto empty = R"()";
