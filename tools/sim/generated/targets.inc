// The simulated targets. gfxNNxy is of generation NN, and minor version x.
// Written by tools/generate from catalogue/.

{"gfx90a", 0x3f, "", 0x0, Generation::gfx9, 0},
{"gfx942", 0x4c, "gfx9-4-generic", 0x5f, Generation::gfx9, 4},
{"gfx950", 0x4f, "gfx9-4-generic", 0x5f, Generation::gfx9, 5},
{"gfx1030", 0x36, "gfx10-3-generic", 0x53, Generation::gfx10, 3},
{"gfx1100", 0x41, "gfx11-generic", 0x54, Generation::gfx11, 0},
{"gfx1201", 0x4e, "gfx12-generic", 0x59, Generation::gfx12, 0},
