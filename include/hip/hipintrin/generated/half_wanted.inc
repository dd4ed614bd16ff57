// Declares half.h now or, if the library's header is yet to come, then.
// Written by tools/generate from catalogue/.

#define HIPINTRIN_WANTS_HALF

#if defined(HIPINTRIN_IS_DECLARED)
#include <hip/hipintrin/half.h>
#endif
