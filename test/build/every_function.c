// Makes the compiler emit each function of the C ABI.
#include <hip/hipintrin_c.h>

void* const every_function[] = {
#define CATALOGUE_SYMBOL(id) (void*)__hipintrin_##id,
#include "../../conformance/generated/catalogue.def"
};
