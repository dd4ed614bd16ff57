def half : Group<80, "Half"> {
  let introduction = [{
    The types are HIP's own: include `<hip/hip_fp16.h>` as usual, before or after the library's header.
    Each conversion rounds once, and those to integers follow the rules [above](#conversions).

    These are device functions. Host code gets what HIP has, whose `__float2half_rz`, `_ru` and `_rd` round
    to nearest. The types' constructors, their arithmetic, and the functions that only rearrange a pair
    (`__halves2half2`, `__lowhigh2highlow`, …) stay HIP's too.
  }];
  let hipHeaders = ["hip_fp16.h", "amd_detail/amd_hip_fp16.h", "amd_detail/amd_hip_fp8.h",
                    "amd_detail/amd_hip_fp6.h", "amd_detail/amd_hip_fp4.h"];
  let hipGuard = "HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP16_H";
  let epilogue = ["unnamed_namespace.h"];
  let isUnnamedBeforeRocm7 = 1;
}
def half_cast : Subgroup;

let group = half, stock = Has, sharing = ByXnack in {
  def : Narrowing<Double, Half>;
  let stock = IsRight, sharing = ByAll in
    def : Widening<Half>;
  let stock = HasForHost in
    def : Narrowing<Float, Half>;
  foreach mode = Modes in
    def : ToFloat<Float, Half, mode> {
      let stock = !if(mode.isNearest, HasForHost, Has);
    }

  foreach integer = WiderIntegers in {
    foreach mode = Modes in
      def : ToInteger<Half, integer, mode>;
    foreach mode = Modes in
      def : ToFloat<integer, Half, mode>;
  }
  foreach byte = [Char, UChar] in
    def : ToInteger<Half, byte, TowardZero>;

  let stock = HasForHost in {
    defm : ToPair<Half2>;
    def : BothMembers<Half2>;
  }
  let stock = IsRight, sharing = ByAll in
    defm : FromPair<Half2>;

  let subgroup = half_cast, stock = IsRight, sharing = ByAll in
    defm : Casts<Half>;
}
