// Declares bfloat16.h now or, if the library's header is yet to come, then.
// Written by tools/generate from catalogue/.

#define HIPINTRIN_WANTS_BFLOAT16

#if defined(HIPINTRIN_IS_DECLARED)
#include <hip/hipintrin/bfloat16.h>
#endif
