// The release's version. The build and the packages read it from here.
#pragma once

#define HIPINTRIN_VERSION_MAJOR 0
#define HIPINTRIN_VERSION_MINOR 1
#define HIPINTRIN_VERSION_PATCH 0
