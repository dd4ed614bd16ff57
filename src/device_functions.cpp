// The unit that is compiled to bitcode, once for each ISA family.
#include "entry.h"
