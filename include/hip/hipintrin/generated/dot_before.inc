// What the declarations of dot.h need.
// Written by tools/generate from catalogue/.

#include "../detail/routing.h"
