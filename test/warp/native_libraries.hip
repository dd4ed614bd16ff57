#define WARP_SUITE "NativeLibraries"
#include "libraries.h"
