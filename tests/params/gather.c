// gather FROM TO STAGES: shards a GPT-2 or a Llama, gathers it again, and saves that.
#include <acc/params_gather.h>
#include <acc/process.h>

#include <stdio.h>
#include <stdlib.h>

// Where stages share a tensor, the first one's values must count.
static bool spoil_later_copies(accModel_t model) {
  accTensor head;
  if (accModelGetStageTies(model, NULL) == 0 || accModelGetTensor(model, "lm_head.weight", &head))
    return false;
  return accModelAcquire(model, head.name, accParamsReadWrite) ||
         accModelGetTensor(model, head.name, &head) || accMemset(head.data, 0, head.bytes) ||
         accModelRelease(model, head.name);
}

int main(int count, char **arguments) {
  if (count != 4) return 2;
  accShardOptions options = {.stages = (int)strtol(arguments[3], NULL, 10)};
  accDeviceMapEntry map = {"", accPlaceDevice, 0};
  accclUniqueId id;
  accclComm_t comm;
  accModel_t model = NULL, whole = NULL;
  if (accclGetUniqueId(&id) || accBroadcastFromMainProcess(&id, sizeof id) ||
      accclCommInitRank(&comm, accNumProcesses(), id, accProcessIndex()))
    return 2;
  bool fails = accModelOpen(&model, arguments[1]) || accModelShard(model, &options) ||
               accModelSetDeviceMap(model, &map, 1) || spoil_later_copies(model) ||
               accModelGather(model, &whole, comm) || accModelSave(whole, arguments[2], 0);
  if (fails) fprintf(stderr, "%s\n", accParamsError());
  accModelDestroy(whole);
  accModelDestroy(model);
  accclCommDestroy(comm);
  return fails;
}
