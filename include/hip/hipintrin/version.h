// The release, as major * 10000 + minor * 100 + patch. The build and the packages read it from
// here.
#pragma once

#define HIPINTRIN_VERSION 100
