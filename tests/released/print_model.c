// print_model PATH: prints each tensor of a saved model, with its bytes.
#include <acc/params.h>

#include <stdio.h>

static accError_t print_tensor(accModel_t model, const char *name) {
  accTensor tensor;
  unsigned char bytes[256];
  accError_t status = accModelGetTensor(model, name, &tensor);
  if (status != accSuccess) return status;
  if (tensor.bytes > sizeof bytes) return accErrorInvalidValue;
  status = accModelReadTensor(model, name, bytes, tensor.bytes);
  if (status != accSuccess) return status;
  printf("%s type %d shape", name, (int)tensor.type);
  for (size_t i = 0; i < tensor.rank; i++) printf(" %zu", tensor.shape[i]);
  printf(" bytes ");
  for (size_t i = 0; i < tensor.bytes; i++) printf("%02x", bytes[i]);
  printf("\n");
  return accSuccess;
}

int main(int argc, char **argv) {
  if (argc != 2) return 2;
  accModel_t model = NULL;
  accError_t status = accModelOpen(&model, argv[1]);
  for (size_t i = 0; status == accSuccess && i < accModelTensorCount(model); i++)
    status = print_tensor(model, accModelTensorName(model, i));
  if (status != accSuccess) fprintf(stderr, "%s\n", accParamsError());
  accModelDestroy(model);
  return status != accSuccess;
}
