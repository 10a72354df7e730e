// The modules that are loaded. Each is an image that belongs to a context.
#pragma once

#include "image.h"

// Takes the image, even if it fails.
ACCDRVresult loaded_add(Image image, ACCDRVcontext context, ACCDRVmodule *module);
ACCDRVresult loaded_remove(ACCDRVmodule module);
void loaded_remove_all(ACCDRVcontext context);
// The address may also be of something in a library that the module uses.
ACCDRVresult loaded_find_symbol(ACCDRVmodule module, const char *name, void **address);
