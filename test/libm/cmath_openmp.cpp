// Every case through <cmath>'s float overloads, which call clang's builtins and not the plain
// names.
// lint-flags: -std=c++17
#include "evaluate.h"

#include <cinttypes>
#include <cmath>

using namespace std;

#pragma omp begin declare target device_type(nohost)
// These three are not in <cmath>, and the device has no type for the host's long double.
extern "C" float rsqrtf(float);
#define rsqrt rsqrtf
#define exp10 exp10f
#define sincos sincosf
#define nexttoward nextafter

using Real = float;
#define F(name) name
#define LIBM_EXACT(id, arity, expression) +[&] { LIBM_EVALUATE(expression); }()
#define LIBM_ROUNDED(id, arity, expression, ...) LIBM_EXACT(id, arity, expression)

static float sum_of_cases(const unsigned long* words) {
  return 0
#include "cases.def"
      ;
}
#pragma omp end declare target

void launch(const unsigned long* words, float* sum) {
#pragma omp target teams ompx_bare num_teams(1) thread_limit(1) is_device_ptr(words, sum)
  *sum = sum_of_cases(words);
}
