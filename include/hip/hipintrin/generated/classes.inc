// Their headers are slow to compile and obey the source's macros, so are left to it.
// Written by tools/generate from catalogue/.

struct __hip_bfloat16;
struct __hip_bfloat162;
struct __half;
struct __half2;
