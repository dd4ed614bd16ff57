def dot : Group<70, "Dot products"> {
  let introduction = "The sum wraps.";
}

class Dot<string stem, string suffix, Type first, Type second, Type sum, string meaning>
    : Function<"__" # stem, sum, (args first:$a, second:$b, sum:$sum), meaning> {
  let id = stem # suffix;
}

multiclass Dots<string stem, Type signed, Type unsigned, string meaning> {
  def : Dot<stem, "_i32", Int, Int, Int, meaning>;
  def : Dot<stem, "_u32", UInt, UInt, UInt, meaning>;
  def : Dot<stem, "_char4", signed, Char4, Int, meaning>;
  def : Dot<stem, "_uchar4", unsigned, UChar4, UInt, meaning>;
}

let group = dot, sharing = ByGeneration in {
  defm : Dots<"dp4a", Char4, UChar4, "sum + the dot product of the four bytes of a and of b.">;
  defm : Dots<"dp2a_lo", Short2, UShort2, "sum + the dot product of a's halves and b's low two bytes.">;
  defm : Dots<"dp2a_hi", Short2, UShort2, "sum + the dot product of a's halves and b's high two bytes.">;
}
