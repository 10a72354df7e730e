// Events, for the reset of their device.
#pragma once

#include "registry.h"

// Destroys an event that has left the registry. Commands that name it keep it alive.
void event_destroy(Resource resource);
