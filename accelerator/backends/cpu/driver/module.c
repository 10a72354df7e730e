// Loads modules, and finds their kernels and variables.
#include "context.h"
#include "jit_options.h"
#include "loaded.h"

ACCDRVresult accdrvModuleLoadDataEx(ACCDRVmodule *loaded, const void *image, unsigned optionCount,
                                    ACCDRVjit_option *options, void **values) {
  TRY(context_check());
  REQUIRE(loaded && image, ACCDRV_ERROR_INVALID_VALUE);
  JitOptions jit;
  TRY(jit_options_read(optionCount, options, values, &jit));
  ACCDRVcontext context = NULL;
  TRY(accdrvCtxGetCurrent(&context));
  Image opened;
  Complaint complaint;
  TRY(jit_options_report(&jit, image_open(image, &opened, &complaint), &complaint));
  return loaded_add(opened, context, loaded);
}

ACCDRVresult accdrvModuleLoadData(ACCDRVmodule *loaded, const void *image) {
  return accdrvModuleLoadDataEx(loaded, image, 0, NULL, NULL);
}

ACCDRVresult accdrvModuleLoadFatBinary(ACCDRVmodule *loaded, const void *image) {
  return accdrvModuleLoadData(loaded, image);
}

ACCDRVresult accdrvModuleLoad(ACCDRVmodule *loaded, const char *path) {
  TRY(context_check());
  REQUIRE(loaded && path, ACCDRV_ERROR_INVALID_VALUE);
  char *image = image_read_file(path, &(size_t){0});
  REQUIRE(image, ACCDRV_ERROR_FILE_NOT_FOUND);
  ACCDRVresult result = accdrvModuleLoadData(loaded, image);
  free(image);
  return result;
}

ACCDRVresult accdrvModuleUnload(ACCDRVmodule loaded) {
  TRY(driver_check_started());
  return loaded_remove(loaded);
}

ACCDRVresult accdrvModuleGetFunction(ACCDRVfunction *kernel, ACCDRVmodule loaded,
                                     const char *name) {
  TRY(driver_check_started());
  void *address;
  TRY(loaded_find_symbol(loaded, name, &address));
  ACCDRVresult result = RUNTIME(accGetFuncBySymbol(kernel, address));
  return result == ACCDRV_ERROR_INVALID_HANDLE ? ACCDRV_ERROR_NOT_FOUND : result;
}

ACCDRVresult accdrvModuleGetGlobal(ACCDRVdeviceptr *address, size_t *bytes, ACCDRVmodule loaded,
                                   const char *name) {
  TRY(context_check());
  REQUIRE(address || bytes, ACCDRV_ERROR_INVALID_VALUE);
  void *symbol, *copy = NULL;
  size_t size = 0;
  TRY(loaded_find_symbol(loaded, name, &symbol));
  ACCDRVresult result = RUNTIME(accGetSymbolSize(&size, symbol));
  TRY(result == ACCDRV_ERROR_INVALID_VALUE || result == ACCDRV_ERROR_NOT_SUPPORTED
          ? ACCDRV_ERROR_NOT_FOUND
          : result);
  TRY(RUNTIME(accGetSymbolAddress(&copy, symbol)));
  if (address) *address = (uintptr_t)copy;
  if (bytes) *bytes = size;
  return ACCDRV_SUCCESS;
}
