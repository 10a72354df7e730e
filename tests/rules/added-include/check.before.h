#pragma once
#define CHECK(call) if ((call) != cudaSuccess) return 1
