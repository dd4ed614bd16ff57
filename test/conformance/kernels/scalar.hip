// The kernels of every scalar row.
#include "test/conformance/kernels/scalar.h"

#define HIPINTRIN_ROW(family, provider, id, name, Result, Parameters) CONFORMANCE_ROW(id)
#include <hip/hipintrin/catalogue.def>
