// The processors that the library supports.

// Processors that take the same code. It is named after the least capable of them.
class Isa<int waveSize_, list<string> targets_> {
  int waveSize = waveSize_;
  list<string> targets = targets_;
}
def gfx900 : Isa<64, ["gfx900", "gfx902", "gfx904", "gfx909", "gfx90c", "gfx9-generic"]>;
def gfx906 : Isa<64, ["gfx906", "gfx908"]>;
def gfx90a : Isa<64, ["gfx90a"]>;
def gfx942 : Isa<64, ["gfx940", "gfx941", "gfx942", "gfx9-4-generic"]>;
def gfx950 : Isa<64, ["gfx950"]>;
def gfx1010 : Isa<32, ["gfx1010", "gfx1011", "gfx1012", "gfx1013", "gfx10-1-generic"]>;
def gfx1030 : Isa<32, ["gfx1030", "gfx1031", "gfx1032", "gfx1033", "gfx1034", "gfx1035", "gfx1036",
                       "gfx10-3-generic"]>;
def gfx1100 : Isa<32, ["gfx1100", "gfx1101", "gfx1102", "gfx1103", "gfx1150", "gfx1151", "gfx1152",
                       "gfx1153", "gfx1154", "gfx11-generic"]>;
def gfx1200 : Isa<32, ["gfx1200", "gfx1201", "gfx12-generic"]>;

// The numbers are the EF_AMDGPU_MACH values of the target and of the generic one that it runs.
class Simulated<int machine_, string generic_ = "", int genericMachine_ = 0> {
  int machine = machine_;
  string generic = generic_;
  int genericMachine = genericMachine_;
}
def simulated_gfx90a : Simulated<0x3f>;
def simulated_gfx942 : Simulated<0x4c, "gfx9-4-generic", 0x5f>;
def simulated_gfx950 : Simulated<0x4f, "gfx9-4-generic", 0x5f>;
def simulated_gfx1030 : Simulated<0x36, "gfx10-3-generic", 0x53>;
def simulated_gfx1100 : Simulated<0x41, "gfx11-generic", 0x54>;
def simulated_gfx1201 : Simulated<0x4e, "gfx12-generic", 0x59>;

// Which ISAs have one copy of a body between them: each of `firsts`, and those up to the next.
//
// clang rewrites the attributes of every function in hipintrin.bc, called or not, in each compilation,
// so fewer copies compile faster. ByIsa is always right. The test build.sharing fails if any other is
// not. Each is named for what sets its copies apart.
class Sharing<list<Isa> firsts_> {
  list<Isa> firsts = firsts_;
}
def ByAll : Sharing<[gfx900]>;
def ByXnack : Sharing<[gfx900, gfx1030]>;
def ByLanes : Sharing<[gfx900, gfx1010, gfx1030]>;
def ByConversion : Sharing<[gfx900, gfx90a, gfx1010, gfx1100, gfx1200]>;
def ByBfloat16 : Sharing<[gfx900, gfx950, gfx1010, gfx1030]>;
def ByGeneration : Sharing<[gfx900, gfx906, gfx90a, gfx1010, gfx1030, gfx1100]>;
def ByMode : Sharing<[gfx900, gfx906, gfx1010, gfx1030, gfx1100, gfx1200]>;
def ByIsa : Sharing<[gfx900, gfx906, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200]>;
