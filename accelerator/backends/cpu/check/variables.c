#include "variables.h"

#include "allocations.h"
#include "module.h"
#include "symbol.h"
#include "turn.h"
#include "written.h"

static accCpuChecks *sources;
static atomic_bool has_unknown;

// Sources share an inline or a template's variable.
static void add_variable(const accCpuCheckedVariable *variable) {
  static const RegionKind kinds[] = {[accCpuStorageDevice] = REGION_DEVICE,
                                     [accCpuStorageManaged] = REGION_MANAGED,
                                     [accCpuStorageConstant] = REGION_CONSTANT,
                                     [accCpuStorageLiteral] = REGION_CONSTANT};
  char *start = variable->address;
  const Region *known = regions_find(start);
  if (!variable->bytes || (known && known->name)) return;
  Region region = {.start = start,
                   .bytes = variable->bytes,
                   .kind = kinds[variable->storage],
                   .name = variable->name};
  region.is_variable = variable->storage != accCpuStorageLiteral && start == page_of(start);
  if (region.is_variable) region.span = (Range){start, page_from(start + variable->bytes + 1)};
  // Host code that reads a __constant__ variable gets its initial value, and some counts on that.
  if (region.kind != REGION_CONSTANT) region.guarded = region.span;
  allocations_add_region(region);
}

void variables_register(accCpuChecks *checks) {
  turn_take();
  checks->next = sources;
  sources = checks;
  for (size_t i = 0; i < checks->variableCount; i++) add_variable(&checks->variables[i]);
  turn_end();
}

void accCpuCheckUnregister(accCpuChecks *checks) {
  turn_take();
  accCpuChecks **link = &sources;
  while (*link != checks) link = &(*link)->next;
  *link = checks->next;
  for (size_t i = 0; i < checks->variableCount; i++) {
    Region *region = regions_find(checks->variables[i].address);
    if (region && region->name == checks->variables[i].name) allocations_drop_region(region);
  }
  turn_end();
}

bool variables_module_is_checked(const accCpuModule *module) {
  for (const accCpuChecks *checks = sources; checks; checks = checks->next)
    if (checks->module == module) return true;
  return false;
}

Region *variables_find_region(const void *address) {
  Region *region = regions_find(address);
  if (region) return region;
  VariableCopy copy;
  Resource resource;
  if (module_find_variable(address, &copy)) {
    const Region *original = regions_find(copy.variable->address);
    bool is_device = copy.variable->space == accCpuSpaceDevice;
    return allocations_add_region((Region){.start = copy.start,
                                           .bytes = copy.variable->bytes,
                                           .kind = is_device ? REGION_DEVICE : REGION_CONSTANT,
                                           .name = original ? original->name : NULL});
  }
  if (registry_find(address, 1, RESOURCE_ALLOCATED | RESOURCE_REGISTERED, &resource))
    allocations_adopt(&resource);
  return regions_find(address);
}

void variables_meet_unknown(void) { has_unknown = true; }

bool variables_may_be_unknown(const void *address) {
  return has_unknown && symbol_is_static(address, 1, false);
}

// ---- Shared memory ----

static Region *add_shared(Block *block, Region described) {
  described.kind = REGION_SHARED;
  described.usable = described.bytes;
  described.next = block->shared;
  return block->shared = allocations_add_region(described);
}

static void renew(const Block *block, Region *region) {
  written_clear(region);
  region->block_start = block->started;
}

void accCpuCheckShared(accCpuCheckedShared *variable, void *address) {
  Block *block = this_block;
  if (!block || !variable->bytes) return;
  Region *region = variable->lastRegion;
  if (!region || region->start != address || region->kind != REGION_SHARED) {
    region = regions_find(address);
    if (!region || region->kind != REGION_SHARED)
      region = add_shared(
          block, (Region){.start = address, .bytes = variable->bytes, .name = variable->name});
    variable->lastRegion = region;
  }
  if (region->block_start != block->started) renew(block, region);
}

void variables_start_block(Block *block) {
  char *start = this_worker->dynamic_shared;
  Region *dynamic = block->shared;
  while (dynamic && dynamic->start != start) dynamic = dynamic->next;
  if (!dynamic)
    dynamic = add_shared(block, (Region){.start = start,
                                         .bytes = this_worker->grid->launch->sharedBytes,
                                         .span = {start, start + DEVICE_SHARED_PER_BLOCK_OPT_IN}});
  renew(block, dynamic);
}

void variables_drop_shared(Block *block) {
  for (Region *region; (region = block->shared);) {
    block->shared = region->next;
    allocations_drop_region(region);
  }
}
