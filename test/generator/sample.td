def sample : Group<200, "Sample"> {
  let prologue = ["side.h"];
}
defvar Side = Enum<"side", "hipSide", ["hipSide_low", "hipSide_high"]>;

let group = sample, isRecorded = 0 in {
  def : Function<"half_of", UShort, (args UInt:$x, Side:$side), "One of the two halves of x.">;
  def : Function<"operator^", UInt4, (args UInt4:$a, UInt4:$b), "a ^ b, with the members reversed."> {
    let id = "xor_uint4";
  }
  let hostMayCall = 1, sharing = ByAll in
    def : Function<"__swap_members", Bfloat162, (args Bfloat162:$x), "The members in the other order.">;
}
