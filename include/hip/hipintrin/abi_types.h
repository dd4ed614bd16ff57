// The catalogue's class types as the bitcode takes them: plain types with the same bits, and the
// first member lowest. The amdgcn calling convention passes both alike.
#pragma once

typedef unsigned hipintrin_char4;
