// y = W2 relu(W1 x + b1), over any number of processes that divides the hidden layer. Each process
// computes some of the hidden units and their share of y, and one all-reduce joins the shares. Then
// the parts are gathered and saved.
//
//   acc-cc sharded_network.cu -o network
//   mpirun -n 2 ./network checkpoint gathered
#include <acc/params_gather.h>
#include <acc/process.h>

#include <stdio.h>
#include <stdlib.h>

enum { INPUTS = 4, HIDDEN = 8, OUTPUTS = 3 };

static void check(accError_t status) {
  if (status == accSuccess) return;
  const char *why = *accParamsError() ? accParamsError() : accProcessError();
  fprintf(stderr, "%s\n", why ? why : accGetErrorString(status));
  exit(1);
}

static void check(accclResult_t result) {
  if (result == accclSuccess) return;
  fprintf(stderr, "%s: %s\n", accclGetErrorString(result), accclGetLastError(nullptr));
  exit(1);
}

static accclComm_t join_all_processes() {
  accclUniqueId id;
  accclComm_t comm;
  ACC_ON_MAIN_PROCESS { check(accclGetUniqueId(&id)); }
  check(accBroadcastFromMainProcess(&id, sizeof id));
  check(accclCommInitRank(&comm, accNumProcesses(), id, accProcessIndex()));
  return comm;
}

// With a bias, the layer ends in a ReLU.
__global__ void layer(const float *weight, const float *bias, const float *x, int inputs,
                      float *y) {
  float sum = 0;
  for (int i = 0; i < inputs; i++) sum += weight[threadIdx.x * inputs + i] * x[i];
  y[threadIdx.x] = bias ? fmaxf(0, sum + bias[threadIdx.x]) : sum;
}

static void save_made_up_weights(const char *folder) {
  const char *names[] = {"layers.0.weight", "layers.0.bias", "layers.1.weight"};
  const size_t ranks[] = {2, 1, 2}, shapes[][2] = {{HIDDEN, INPUTS}, {HIDDEN}, {OUTPUTS, HIDDEN}};
  accModel_t model;
  check(accModelCreate(&model));
  for (int t = 0; t < 3; t++) {
    float values[HIDDEN * INPUTS];
    for (int i = 0; i < HIDDEN * INPUTS; i++) values[i] = (float)((7 * i + t + 1) % 5 - 2);
    check(accModelAddTensor(model, names[t], accTensorF32, ranks[t], shapes[t], values));
  }
  check(accModelSave(model, folder, 0));
  accModelDestroy(model);
}

static accModel_t open_own_part(const char *folder) {
  accShardRule rules[2] = {};
  rules[0].pattern = "layers.0.*";
  rules[0].action = accShardRows;
  rules[1].pattern = "layers.1.weight";
  rules[1].action = accShardColumns;
  accShardOptions options = {};
  options.rules = rules;
  options.ruleCount = 2;
  accDeviceMapEntry map = {"", accPlaceDevice, 0};
  check(accGetDevice(&map.device));

  accModel_t model;
  check(accModelOpen(&model, folder));
  check(accModelShard(model, &options));
  check(accModelSetDeviceMap(model, &map, 1));
  return model;
}

int main(int argc, char **argv) {
  const char *folder = argc > 1 ? argv[1] : "checkpoint";
  check(accSelectProcessDevice());
  ACC_ON_MAIN_PROCESS { save_made_up_weights(folder); }
  check(accWaitForEveryone()); // With several processes, this starts MPI.
  accclComm_t comm = join_all_processes();

  accModel_t model = open_own_part(folder);
  accTensor w1, b1, w2;
  check(accModelAcquire(model, "", accParamsRead));
  check(accModelGetTensor(model, "layers.0.weight", &w1));
  check(accModelGetTensor(model, "layers.0.bias", &b1));
  check(accModelGetTensor(model, "layers.1.weight", &w2));

  float input[INPUTS] = {1, 2, 3, 4}, output[OUTPUTS], *x;
  check(accMalloc(&x, (INPUTS + HIDDEN + OUTPUTS) * sizeof(float)));
  float *hidden = x + INPUTS, *y = hidden + HIDDEN;
  int units = (int)w1.shape[0];
  check(accMemcpy(x, input, sizeof input, accMemcpyHostToDevice));
  accLaunch(layer)(1, units)((float *)w1.data, (float *)b1.data, x, INPUTS, hidden);
  accLaunch(layer)(1, OUTPUTS)((float *)w2.data, nullptr, hidden, units, y);
  check(accclAllReduce(y, y, OUTPUTS, accclFloat, accclSum, comm, 0));
  check(accMemcpy(output, y, sizeof output, accMemcpyDeviceToHost));
  ACC_ON_MAIN_PROCESS {
    printf("%d hidden units here: %g %g %g\n", units, output[0], output[1], output[2]);
  }

  check(accFree(x));
  check(accModelRelease(model, ""));

  accModel_t whole;
  check(accModelGather(model, &whole, comm));
  check(accModelSave(whole, argc > 2 ? argv[2] : "gathered", 0));
  accModelDestroy(whole);
  accModelDestroy(model);
  check(accclCommDestroy(comm));
}
