// The kernels of every memory function.
#include "conformance/kernels/memory.h"

#define CATALOGUE_MEMORY(id, ...) CONFORMANCE_MEMORY_KERNELS(id)
#include "conformance/generated/catalogue.def"
