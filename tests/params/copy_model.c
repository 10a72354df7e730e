// copy_model SOURCE DESTINATION SHARD-BYTES [device|disk]: opens a model, places it, and saves it.
#include <acc/params.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv) {
  if (argc < 4) return 2;
  accModel_t model = NULL;
  accError_t status = accModelOpen(&model, argv[1]);
  if (status == accSuccess && argc > 4) {
    accDeviceMapEntry map = {"", strcmp(argv[4], "disk") == 0 ? accPlaceDisk : accPlaceDevice, 0};
    status = accModelSetDeviceMap(model, &map, 1);
  }
  if (status == accSuccess) status = accModelSave(model, argv[2], strtoul(argv[3], NULL, 10));
  accModelDestroy(model);
  if (status != accSuccess) fprintf(stderr, "%s\n", accParamsError());
  return status != accSuccess;
}
