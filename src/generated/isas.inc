// The enumerators of target::Isa.
// Written by tools/generate from catalogue/.

gfx900 = 0x900,
gfx906 = 0x906,
gfx90a = 0x90a,
gfx942 = 0x942,
gfx950 = 0x950,
gfx1010 = 0x1010,
gfx1030 = 0x1030,
gfx1100 = 0x1100,
gfx1200 = 0x1200,
