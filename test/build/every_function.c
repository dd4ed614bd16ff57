// Makes the compiler emit each function of the C ABI.
#include <hip/hipintrin_c.h>

void* const every_function[] = {
#define HIPINTRIN_ROW(family, provider, id, ...) (void*)__hipintrin_##id,
#include <hip/hipintrin/catalogue.def>
};
