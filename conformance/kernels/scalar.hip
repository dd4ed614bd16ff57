// The kernels of every scalar function.
#include "conformance/kernels/scalar.h"

#define CATALOGUE_FUNCTION(id, ...) CONFORMANCE_SCALAR_KERNELS(id)
#include "conformance/generated/catalogue.def"
