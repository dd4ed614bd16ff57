// A kernel for each case and type, in plain C, shaped as the conformance suite's are.
// lint-flags: -Iinclude/hip/hipintrin/libm
#include "evaluate.h"

#include <math.h>

typedef __UINT64_TYPE__ Word;

enum { group_size = 64, words_per_input = 3 };

#define KERNEL(name, expression)                                                                   \
  static Real evaluate_##name(const Word* words) { LIBM_EVALUATE(expression); }                    \
  __attribute__((amdgpu_kernel, visibility("protected"))) void name(const Word* inputs,            \
                                                                    Word* results) {               \
    const Word thread =                                                                            \
        __builtin_amdgcn_workgroup_id_x() * group_size + __builtin_amdgcn_workitem_id_x();         \
    const Real result = evaluate_##name(inputs + thread * words_per_input);                        \
    results[thread] = 0;                                                                           \
    __builtin_memcpy(&results[thread], &result, sizeof result);                                    \
  }
#define LIBM_ROUNDED(id, arity, expression, ...) LIBM_EXACT(id, arity, expression)

#define Real float
#define F(name) name##f
#define LIBM_EXACT(id, arity, expression) KERNEL(id##_float, expression)
#include "cases.def"
#undef Real
#undef F
#undef LIBM_EXACT

#define Real double
#define F(name) name
#define LIBM_EXACT(id, arity, expression) KERNEL(id##_double, expression)
#include "cases.def"
