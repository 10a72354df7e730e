// Reserved addresses, and the memory that is mapped there.
#pragma once

#include "result.h"

bool mapping_is_reserved(ACCDRVdeviceptr address);
// Whether all of the range is mapped, and some device may read it or, with `writes`, write it.
bool mapping_allows(ACCDRVdeviceptr address, size_t bytes, bool writes);
