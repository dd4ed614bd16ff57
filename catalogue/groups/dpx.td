def dpx : Group<60, "DPX"> {
  let introduction = [{
    These also run on the host, in a HIP source file. Sums wrap. A name with `16x2` works on each half of
    a word, and `s` and `u` are signed and unsigned.
  }];
  let notes = [{
    With constant arguments, CUDA 13.0's own `__vibmax_*16x2` and `__vibmin_*16x2` can return other
    predicates than with the same values at run time. The library gives the run-time ones, which are also
    the documented ones.
  }];
}

class Elements<string suffix_, Type type_, string words_, bit isClamped = 0> {
  string suffix = suffix_ # !if(isClamped, "_relu", "");
  Type type = type_;
  string words = words_;
  string clamp = !if(isClamped, ", or 0 if that is negative.", ".");
}
defvar S32 = Elements<"_s32", Int, "">;
defvar S32Relu = Elements<"_s32", Int, "", 1>;
defvar U32 = Elements<"_u32", UInt, "">;
defvar S16x2 = Elements<"_s16x2", UInt, "On two signed halves.">;
defvar S16x2Relu = Elements<"_s16x2", UInt, "On two signed halves.", 1>;
defvar U16x2 = Elements<"_u16x2", UInt, "On two unsigned halves.">;

class Dpx<string stem, Elements elements, dag parameters, string meaning>
    : Function<stem # elements.suffix, elements.type, parameters, meaning # elements.clamp> {
  let qualifier = elements.words;
}

let group = dpx, sharing = ByAll, hostMayCall = 1 in
  foreach which = ["max", "min"] in {
    defvar every = [S32, S32Relu, U32, S16x2, S16x2Relu, U16x2];
    foreach e = [S32Relu, S16x2Relu] in
      def : Dpx<"__vi" # which, e, (args e.type:$a, e.type:$b), which # "(a, b)">;
    foreach e = every in
      def : Dpx<"__vi" # which # "3", e, (args e.type:$a, e.type:$b, e.type:$c), which # "(a, b, c)">;
    foreach e = every in
      def : Dpx<"__viadd" # which, e, (args e.type:$a, e.type:$b, e.type:$c), which # "(a + b, c)">;
    foreach e = [S32, U32] in
      def : Dpx<"__vib" # which, e, (args e.type:$a, e.type:$b, Out<Bool>:$is_a),
                which # "(a, b), and whether that is a, ties included">;
    foreach e = [S16x2, U16x2] in
      def : Dpx<"__vib" # which, e, (args UInt:$a, UInt:$b, Out<Bool>:$high_is_a, Out<Bool>:$low_is_a),
                which # "(a, b), and whether that is a, ties included">;
  }
