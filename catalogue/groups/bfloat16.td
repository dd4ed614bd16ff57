def bfloat16 : Group<90, "Bfloat16"> {
  let introduction = [{
    As for [half](#half), with `<hip/hip_bf16.h>`. For host code, the library supplies the routines that
    libgcc lacks before GCC 13.
  }];
  let hipHeaders = ["hip_bf16.h", "amd_detail/amd_hip_bf16.h", "amd_detail/amd_hip_fp8.h",
                    "amd_detail/amd_hip_fp6.h", "amd_detail/amd_hip_fp4.h"];
  let hipGuard = "_HIP_INCLUDE_HIP_AMD_DETAIL_HIP_BF16_H_";
  let prologue = ["host_bfloat16.h"];
}
def bfloat16_cast : Subgroup;

let group = bfloat16, sharing = ByBfloat16 in {
  let stock = HasForHost in {
    def : Narrowing<Double, Bfloat16>;
    let sharing = ByAll in
      def : Widening<Bfloat16>;
    def : Narrowing<Float, Bfloat16>;
  }
  foreach mode = Modes in
    def : ToFloat<Float, Bfloat16, mode> {
      let sharing = !if(mode.isNearest, ByBfloat16, ByXnack);
    }

  foreach integer = WiderIntegers in {
    let sharing = ByXnack in
      foreach mode = Modes in
        def : ToInteger<Bfloat16, integer, mode>;
    foreach mode = Modes in
      def : ToFloat<integer, Bfloat16, mode> {
        let stock = !if(!and(mode.isNearest, !eq(integer, Int)), HasForHost, Lacks);
        let sharing = !cond(!or(!eq(integer, LongLong), !eq(integer, ULongLong)) : !if(mode.isNearest, ByIsa, ByConversion),
                            mode.isNearest : ByBfloat16,
                            !or(!eq(integer, Short), !eq(integer, UShort)) : ByAll,
                            true : ByConversion);
      }
  }
  let sharing = ByXnack in
    foreach byte = [Char, UChar] in
      def : ToInteger<Bfloat16, byte, TowardZero>;

  defm : ToPair<Bfloat162>;
  let stock = IsRight in
    def : BothMembers<Bfloat162>;
  let stock = IsRight, sharing = ByAll in
    defm : FromPair<Bfloat162>;

  let subgroup = bfloat16_cast, stock = HasForHost, stockSince = 6, sharing = ByAll in
    defm : Casts<Bfloat16>;
}
