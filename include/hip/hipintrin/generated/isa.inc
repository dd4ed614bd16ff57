// The ISA being compiled for, and the suffix that each kind of symbol then has.
// Written by tools/generate from catalogue/.

#if !HIPINTRIN_DEVICE_PASS || defined(HIPINTRIN_UNSUPPORTED)
#elif defined(HIPINTRIN_BUILD_gfx900) || defined(__gfx900__) || defined(__gfx902__) || defined(__gfx904__) || defined(__gfx909__) || defined(__gfx90c__) || defined(__gfx9_generic__)
#define HIPINTRIN_ISA 0x900
#define HIPINTRIN_WAVE_SIZE 64
#define HIPINTRIN_SUFFIX_ByAll ".gfx900.100"
#define HIPINTRIN_SUFFIX_ByBfloat16 ".gfx900.100"
#define HIPINTRIN_SUFFIX_ByConversion ".gfx900.100"
#define HIPINTRIN_SUFFIX_ByGeneration ".gfx900.100"
#define HIPINTRIN_SUFFIX_ByIsa ".gfx900.100"
#define HIPINTRIN_SUFFIX_ByLanes ".gfx900.100"
#define HIPINTRIN_SUFFIX_ByMode ".gfx900.100"
#define HIPINTRIN_SUFFIX_ByXnack ".gfx900.100"
#elif defined(HIPINTRIN_BUILD_gfx906) || defined(__gfx906__) || defined(__gfx908__)
#define HIPINTRIN_ISA 0x906
#define HIPINTRIN_WAVE_SIZE 64
#define HIPINTRIN_SUFFIX_ByAll ".gfx900.100"
#define HIPINTRIN_SUFFIX_ByBfloat16 ".gfx900.100"
#define HIPINTRIN_SUFFIX_ByConversion ".gfx900.100"
#define HIPINTRIN_SUFFIX_ByGeneration ".gfx906.100"
#define HIPINTRIN_SUFFIX_ByIsa ".gfx906.100"
#define HIPINTRIN_SUFFIX_ByLanes ".gfx900.100"
#define HIPINTRIN_SUFFIX_ByMode ".gfx906.100"
#define HIPINTRIN_SUFFIX_ByXnack ".gfx900.100"
#elif defined(HIPINTRIN_BUILD_gfx90a) || defined(__gfx90a__)
#define HIPINTRIN_ISA 0x90a
#define HIPINTRIN_WAVE_SIZE 64
#define HIPINTRIN_SUFFIX_ByAll ".gfx900.100"
#define HIPINTRIN_SUFFIX_ByBfloat16 ".gfx900.100"
#define HIPINTRIN_SUFFIX_ByConversion ".gfx90a.100"
#define HIPINTRIN_SUFFIX_ByGeneration ".gfx90a.100"
#define HIPINTRIN_SUFFIX_ByIsa ".gfx90a.100"
#define HIPINTRIN_SUFFIX_ByLanes ".gfx900.100"
#define HIPINTRIN_SUFFIX_ByMode ".gfx906.100"
#define HIPINTRIN_SUFFIX_ByXnack ".gfx900.100"
#elif defined(HIPINTRIN_BUILD_gfx942) || defined(__gfx940__) || defined(__gfx941__) || defined(__gfx942__) || defined(__gfx9_4_generic__)
#define HIPINTRIN_ISA 0x942
#define HIPINTRIN_WAVE_SIZE 64
#define HIPINTRIN_SUFFIX_ByAll ".gfx900.100"
#define HIPINTRIN_SUFFIX_ByBfloat16 ".gfx900.100"
#define HIPINTRIN_SUFFIX_ByConversion ".gfx90a.100"
#define HIPINTRIN_SUFFIX_ByGeneration ".gfx90a.100"
#define HIPINTRIN_SUFFIX_ByIsa ".gfx942.100"
#define HIPINTRIN_SUFFIX_ByLanes ".gfx900.100"
#define HIPINTRIN_SUFFIX_ByMode ".gfx906.100"
#define HIPINTRIN_SUFFIX_ByXnack ".gfx900.100"
#elif defined(HIPINTRIN_BUILD_gfx950) || defined(__gfx950__)
#define HIPINTRIN_ISA 0x950
#define HIPINTRIN_WAVE_SIZE 64
#define HIPINTRIN_SUFFIX_ByAll ".gfx900.100"
#define HIPINTRIN_SUFFIX_ByBfloat16 ".gfx950.100"
#define HIPINTRIN_SUFFIX_ByConversion ".gfx90a.100"
#define HIPINTRIN_SUFFIX_ByGeneration ".gfx90a.100"
#define HIPINTRIN_SUFFIX_ByIsa ".gfx950.100"
#define HIPINTRIN_SUFFIX_ByLanes ".gfx900.100"
#define HIPINTRIN_SUFFIX_ByMode ".gfx906.100"
#define HIPINTRIN_SUFFIX_ByXnack ".gfx900.100"
#elif defined(HIPINTRIN_BUILD_gfx1010) || defined(__gfx1010__) || defined(__gfx1011__) || defined(__gfx1012__) || defined(__gfx1013__) || defined(__gfx10_1_generic__)
#define HIPINTRIN_ISA 0x1010
#define HIPINTRIN_WAVE_SIZE 32
#define HIPINTRIN_SUFFIX_ByAll ".gfx900.100"
#define HIPINTRIN_SUFFIX_ByBfloat16 ".gfx1010.100"
#define HIPINTRIN_SUFFIX_ByConversion ".gfx1010.100"
#define HIPINTRIN_SUFFIX_ByGeneration ".gfx1010.100"
#define HIPINTRIN_SUFFIX_ByIsa ".gfx1010.100"
#define HIPINTRIN_SUFFIX_ByLanes ".gfx1010.100"
#define HIPINTRIN_SUFFIX_ByMode ".gfx1010.100"
#define HIPINTRIN_SUFFIX_ByXnack ".gfx900.100"
#elif defined(HIPINTRIN_BUILD_gfx1030) || defined(__gfx1030__) || defined(__gfx1031__) || defined(__gfx1032__) || defined(__gfx1033__) || defined(__gfx1034__) || defined(__gfx1035__) || defined(__gfx1036__) || defined(__gfx10_3_generic__)
#define HIPINTRIN_ISA 0x1030
#define HIPINTRIN_WAVE_SIZE 32
#define HIPINTRIN_SUFFIX_ByAll ".gfx900.100"
#define HIPINTRIN_SUFFIX_ByBfloat16 ".gfx1030.100"
#define HIPINTRIN_SUFFIX_ByConversion ".gfx1010.100"
#define HIPINTRIN_SUFFIX_ByGeneration ".gfx1030.100"
#define HIPINTRIN_SUFFIX_ByIsa ".gfx1030.100"
#define HIPINTRIN_SUFFIX_ByLanes ".gfx1030.100"
#define HIPINTRIN_SUFFIX_ByMode ".gfx1030.100"
#define HIPINTRIN_SUFFIX_ByXnack ".gfx1030.100"
#elif defined(HIPINTRIN_BUILD_gfx1100) || defined(__gfx1100__) || defined(__gfx1101__) || defined(__gfx1102__) || defined(__gfx1103__) || defined(__gfx1150__) || defined(__gfx1151__) || defined(__gfx1152__) || defined(__gfx1153__) || defined(__gfx1154__) || defined(__gfx11_generic__)
#define HIPINTRIN_ISA 0x1100
#define HIPINTRIN_WAVE_SIZE 32
#define HIPINTRIN_SUFFIX_ByAll ".gfx900.100"
#define HIPINTRIN_SUFFIX_ByBfloat16 ".gfx1030.100"
#define HIPINTRIN_SUFFIX_ByConversion ".gfx1100.100"
#define HIPINTRIN_SUFFIX_ByGeneration ".gfx1100.100"
#define HIPINTRIN_SUFFIX_ByIsa ".gfx1100.100"
#define HIPINTRIN_SUFFIX_ByLanes ".gfx1030.100"
#define HIPINTRIN_SUFFIX_ByMode ".gfx1100.100"
#define HIPINTRIN_SUFFIX_ByXnack ".gfx1030.100"
#elif defined(HIPINTRIN_BUILD_gfx1200) || defined(__gfx1200__) || defined(__gfx1201__) || defined(__gfx12_generic__)
#define HIPINTRIN_ISA 0x1200
#define HIPINTRIN_WAVE_SIZE 32
#define HIPINTRIN_SUFFIX_ByAll ".gfx900.100"
#define HIPINTRIN_SUFFIX_ByBfloat16 ".gfx1030.100"
#define HIPINTRIN_SUFFIX_ByConversion ".gfx1200.100"
#define HIPINTRIN_SUFFIX_ByGeneration ".gfx1100.100"
#define HIPINTRIN_SUFFIX_ByIsa ".gfx1200.100"
#define HIPINTRIN_SUFFIX_ByLanes ".gfx1030.100"
#define HIPINTRIN_SUFFIX_ByMode ".gfx1200.100"
#define HIPINTRIN_SUFFIX_ByXnack ".gfx1030.100"
#endif

#ifndef HIPINTRIN_ISA
#define HIPINTRIN_ISA 0
#define HIPINTRIN_SUFFIX_ByAll ".unsupported.100"
#define HIPINTRIN_SUFFIX_ByBfloat16 ".unsupported.100"
#define HIPINTRIN_SUFFIX_ByConversion ".unsupported.100"
#define HIPINTRIN_SUFFIX_ByGeneration ".unsupported.100"
#define HIPINTRIN_SUFFIX_ByIsa ".unsupported.100"
#define HIPINTRIN_SUFFIX_ByLanes ".unsupported.100"
#define HIPINTRIN_SUFFIX_ByMode ".unsupported.100"
#define HIPINTRIN_SUFFIX_ByXnack ".unsupported.100"
#endif

#define HIPINTRIN_HOST_SUFFIX ".host.100"
