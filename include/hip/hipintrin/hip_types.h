// The catalogue's class types as HIP and CUDA programs spell them.
#pragma once

using hipintrin_char4 = char4;
