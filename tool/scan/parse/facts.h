// What a parse finds out about the project's code. Positions are byte offsets in one file.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
  // Of the name at `offset`. The text is qualified, as in "ns::f" or "Type.field", but for a local.
  FACT_TOOLKIT_NAME,  // The token refers to a declaration in the toolkit.
  FACT_OTHER_NAME,    // ... in another library, or to a member of a toolkit class.
  FACT_OWN_NAME,      // ... in the project.
  FACT_DECLARATION,   // The project declares the token's name here.
  FACT_REDECLARATION, // ... although the toolkit has done so already.
  FACT_PASTED_NAME,   // The macro that is used here pastes a toolkit name together.

  FACT_TOOLKIT_INCLUDE, // The directive includes a header of the toolkit.
  FACT_MISSING_INCLUDE,

  // Of the function named at `offset`, with its plain name and its identity.
  FACT_FUNCTION,           // It is defined here, and the range is its body.
  FACT_DEVICE_DECLARATION, // It is declared here, as a kernel or for the device.
  FACT_CALL,               // Device code calls it here.

  FACT_OTHER_BRACES, // The range is a class, a namespace or an initialiser, and so no function.

  // Of expressions. `offset` is the name of the field or of the variable, and the range is the
  // whole.
  FACT_FIELD,   // `object.field`, for a field that a policy may list.
  FACT_ELEMENT, // `array[i]` or `*pointer` in device code. See TRAIT_VOLATILE for which are given.
  FACT_WRITE,   // One of those two is assigned to, incremented or decremented.
  FACT_ADDRESS, // ... has its address taken, or is bound to a reference that is not const.

  FACT_LAUNCH, // `offset` is the `<<<`, and the range runs from the kernel to the `>>>`.
  // Arguments of a launch that have no type of their own. The identity is the kernel's.
  FACT_NULL_ARGUMENT,   // 0 or NULL, passed as a pointer.
  FACT_BRACED_ARGUMENT, // Braces. The text is the parameter's type, if that is a known class.

  // Of CUDA code that nvcc may read otherwise than C++ does.
  FACT_LESS_AFTER_MEMBER, // This `<` follows a member of a dependent type, and so compares.
  FACT_PARTIAL_FUNCTION,  // The name of this function template has arguments after it.
} FactKind;

typedef enum {
  // Of names.
  TRAIT_LOCAL = 1 << 0,  // It is a parameter, or declared in a function.
  TRAIT_SCOPED = 1 << 1, // It is in a class or a namespace.
  // Of functions. A function has neither TRAIT_HOST nor TRAIT_DEVICE if the parse could not tell:
  // it is a lambda or local function with no qualifier, its source was parsed as plain C or C++, or
  // its head has an error.
  TRAIT_HOST = 1 << 2,
  TRAIT_DEVICE = 1 << 3,
  TRAIT_KERNEL = 1 << 4,
  TRAIT_TEMPLATE = 1 << 5,
  TRAIT_OWN = 1 << 6, // The function that is called is the project's.
  // Of elements. Every volatile or shared access gets a FACT_ELEMENT. Of other accesses, only the
  // first to each variable in a function gets one, which shows that the parse understood that
  // variable.
  TRAIT_VOLATILE = 1 << 7,
  TRAIT_SHARED = 1 << 8, // The variable is declared __shared__.
  TRAIT_GLOBAL = 1 << 9, // It is sure not to lie in shared memory.
  // Of launches.
  TRAIT_EFFECTS = 1 << 10, // Working out the kernel calls a function or changes a variable.
} Trait;

typedef struct {
  FactKind kind;
  guint32 traits; // A set of Trait.
  guint32 offset;
  guint32 start, end; // The range, for the kinds that have one.
  guint64 identity;   // Tells a function from its overloads, and is the same in every unit.
  const char *text;   // Interned in the scan.
} Fact;

// The same fields, as they travel and are cached.
#define FACT_TYPE "(yuuuutay)"

// Sorts an array of Fact by offset and then by kind, and drops the repeats.
void facts_sort(GArray *facts);
