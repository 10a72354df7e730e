// What programs have set for their kernels. See also function_dynamic_shared_limit().
#pragma once

// Forgets what was set on `device`.
void function_restore(int device);
