# Written by tools/generate from catalogue/.

set(HIPINTRIN_ISAS gfx900 gfx906 gfx90a gfx942 gfx950 gfx1010 gfx1030 gfx1100 gfx1200)
set(HIPINTRIN_SIMULATED_TARGETS gfx90a gfx942 gfx950 gfx1030 gfx1100 gfx1201)
