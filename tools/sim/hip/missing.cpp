// Every HIP function that has no other definition stops the program, and says its name. So a
// program that merely refers to one still links and runs.
#include "support/diagnostics.h"

#define HIP_FUNCTION(name)                                                                         \
  extern "C" [[gnu::weak, gnu::visibility("default")]] void name() { refuse(#name); }

namespace {

[[noreturn, gnu::noinline]] void refuse(const char* name) {
  hipintrin::sim::stop(std::string("the program calls ") + name + ", which is not simulated");
}

} // namespace

#include "hip_functions.def"
HIP_FUNCTION(__hipRegisterTexture)
HIP_FUNCTION(__hipRegisterSurface)
