def conversion : Group<20, "Conversions"> {
  let introduction = [{
    A conversion to an integer saturates. A NaN gives only the top bit if the source or the result has
    64 bits, and otherwise 0. CUDA has the conversions to 8 and 16 bits only as PTX instructions, whose
    results they follow.
  }];
}
def ptx_only : Subgroup;

let group = conversion, stock = Has in {
  foreach from = [Float, Double] in
    foreach to = [Int, UInt, LongLong, ULongLong] in
      foreach mode = Modes in
        def : ToInteger<from, to, mode>;

  foreach to = [Float, Double] in
    foreach from = [Int, UInt, LongLong, ULongLong] in
      // Every 32-bit integer is a double, so CUDA has one mode of those.
      foreach mode = !if(!and(!eq(to, Double), !or(!eq(from, Int), !eq(from, UInt))), [Nearest], Modes) in
        def : ToFloat<from, to, mode> {
          let stock = !if(mode.isNearest, IsRight, Has);
          let sharing = !if(mode.isNearest, ByAll, ByConversion);
        }

  foreach mode = Modes in
    def : ToFloat<Double, Float, mode> {
      let sharing = !if(mode.isNearest, ByXnack, ByMode);
    }
}

let group = conversion, subgroup = ptx_only in
  foreach from = [Float, Double] in
    foreach to = [Char, UChar, Short, UShort] in
      foreach mode = Modes in
        def : ToInteger<from, to, mode>;
