// What the declarations of cast.h need.
// Written by tools/generate from catalogue/.

#include "../detail/routing.h"
