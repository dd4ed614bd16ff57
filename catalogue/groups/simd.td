def simd : Group<50, "SIMD"> {
  let introduction = [{
    A name ending in 2 works on each 16-bit half of a word, and one ending in 4 on each byte. `s` and `u`
    are signed and unsigned.
  }];
}

class Packed<string stem, string meaning_, bit isUnary = 0> {
  string name = "__" # stem;
  string meaning = meaning_;
  dag parameters = !if(isUnary, (args UInt:$x), (args UInt:$a, UInt:$b));
}

class Relation<string suffix_, string test_> {
  string suffix = suffix_;
  string test = test_;
}
defvar Relations = [
  Relation<"eq", "a == b">, Relation<"ne", "a != b">,
  Relation<"ges", "a >= b, signed">, Relation<"geu", "a >= b, unsigned">,
  Relation<"gts", "a > b, signed">, Relation<"gtu", "a > b, unsigned">,
  Relation<"les", "a <= b, signed">, Relation<"leu", "a <= b, unsigned">,
  Relation<"lts", "a < b, signed">, Relation<"ltu", "a < b, unsigned">];

defvar PackedOperations = [
  Packed<"vabs", "|x|, wrapping.", 1>,
  Packed<"vabsss", "|x|, saturating.", 1>,
  Packed<"vneg", "-x, wrapping.", 1>,
  Packed<"vnegss", "-x, saturating.", 1>,
  Packed<"vadd", "a + b, wrapping.">,
  Packed<"vaddss", "a + b, signed and saturating.">,
  Packed<"vaddus", "a + b, unsigned and saturating.">,
  Packed<"vsub", "a - b, wrapping.">,
  Packed<"vsubss", "a - b, signed and saturating.">,
  Packed<"vsubus", "a - b, unsigned and saturating.">,
  Packed<"vavgs", "The signed mean, with a half rounded away from zero.">,
  Packed<"vavgu", "The unsigned mean, rounded up.">,
  Packed<"vhaddu", "The unsigned mean, rounded down.">,
  Packed<"vmaxs", "The signed maximum.">,
  Packed<"vmaxu", "The unsigned maximum.">,
  Packed<"vmins", "The signed minimum.">,
  Packed<"vminu", "The unsigned minimum.">,
  Packed<"vabsdiffs", "|a - b|, signed.">,
  Packed<"vabsdiffu", "|a - b|, unsigned.">,
  Packed<"vsads", "The sum of |a - b|, signed.">,
  Packed<"vsadu", "The sum of |a - b|, unsigned.">]
  # !foreach(relation, Relations, Packed<"vcmp" # relation.suffix, "All ones where " # relation.test # ".">)
  # !foreach(relation, Relations, Packed<"vset" # relation.suffix, "1 where " # relation.test # ".">);

let group = simd, sharing = ByAll in
  foreach count = [2, 4] in
    foreach operation = PackedOperations in
      def : Function<operation.name # count, UInt, operation.parameters, operation.meaning> {
        let qualifier = !if(!eq(count, 2), "On two 16-bit halves.", "On four bytes.");
      }
