// Each overload has the very shape of HIP's, or HIP's would win silently.

class WarpSymbol<string id, string result, string parameters, Sharing sharing = ByLanes>
    : Symbol<id, id, result, parameters, sharing> {
  let isConvergent = 1;
}

def warp : Group<120, "Warp functions"> {
  let introduction = [{
    [warp.md](warp.md) has their mask and value types, and how each is done.
  }];
  let prologue = ["warp_dispatch.h"];
  let epilogue = ["warp_models.h"];
  let inCAbi = 0;
  let symbols = [WarpSymbol<"lane_id", "int", "int size">,
                 // For HIPINTRIN_CHECK_MASKS. It gives a MaskFault.
                 WarpSymbol<"find_mask_fault", "int",
                            "unsigned long long mask, int width, int threads, int thread, int size">];
}

// `size` is the warp's: the wave's, or 32.
class Collective<string id, string result, string value>
    : WarpSymbol<id, result, "unsigned long long mask, " # value # " value, int size">;

class Masked<string head, string result, string parameters, code body>
    : Overload<"template <class MaskT" # head # ">", result,
               "MaskT mask" # parameters # " HIPINTRIN_AND_CALL_SITE", body>;

class WarpFunction<string stem, string signature, string meaning> : Generic<"__" # stem, signature, meaning> {
  let kind = "collective";
  let knowsCallSite = 1;
}

class Cuda<string id, Type value, string signature_> : Instance<id, value> {
  let signature = signature_;
}

//===- Shuffles -===//

// The _sync symbols read the operand as CUDA does, and the others as HIP does.
class ShuffleSymbol<string id, Sharing sharing>
    : WarpSymbol<id, "unsigned", "unsigned word, int operand, int width, bool is_integer", sharing>;

class Maskless<string Operand, string operand, string type, code call>
    : Overload<"", type,
               "HIPINTRIN_MAYBE_UNDEF " # type # " value, " # Operand # " " # operand #
                   ", int width = detail::warp_size",
               "return " # call # ";">;

multiclass Shuffle<string stem, string Operand, string operand, Type narrow, Type wide, Sharing sharing,
                   string meaning> {
  defvar parameters = ", HIPINTRIN_MAYBE_UNDEF T value, " # Operand # " " # operand;
  defvar result = "detail::Shuffled<T>";
  defvar call = "return detail::shuffle_sync<detail::" # stem # ", detail::" # stem # "_sync, MaskT>(value, " #
                operand;
  def : WarpFunction<stem # "_sync", "T (mask, T value, " # Operand # " " # operand # ", int width = warpSize)",
                     meaning> {
    let kind = "masked_shuffle";
    let symbols = [ShuffleSymbol<stem # "_sync", sharing>];
    // With a width, a 32-bit mask is not ambiguous, so the form without one is a separate overload.
    let overloads = [
      Masked<", class T", result, parameters # ", int width", "HIPINTRIN_CHECK(mask, width); " # call # ", width);">,
      Masked<", class T", result, parameters,
             "static_cast<void>(HIPINTRIN_CHECKED(mask)); " # call # ", detail::warp_size);">];
    let instances = [Cuda<stem # "_sync_32", UInt, "unsigned(unsigned, unsigned, " # Operand # ", int)">,
                     Cuda<stem # "_sync_64", Double, "double(unsigned, double, " # Operand # ", int)">];
    let besideShims = ["HIPINTRIN_SHUFFLE_TO_SHIM(NAME)"];
  }

  defvar rest = operand # ", width";
  defvar word = "(detail::" # stem # ")";
  defvar words = "detail::shuffle_wide<detail::" # stem # ">";
  def : WarpFunction<stem, "T (T value, " # Operand # " " # operand # ", int width = warpSize)", meaning> {
    let kind = "maskless_shuffle";
    let symbols = [ShuffleSymbol<stem, sharing>];
    let overloads =
        !foreach(type, ["int", "unsigned"], Maskless<Operand, operand, type, word # "(value, " # rest # ", true)">)
      # !foreach(type, ["long", "unsigned long", "long long", "unsigned long long"],
                 Maskless<Operand, operand, type, words # "(value, " # rest # ")">)
      # [Maskless<Operand, operand, "float",
                  "__builtin_bit_cast(float, " # word # "(__builtin_bit_cast(unsigned, value), " # rest # ", false))">,
         Maskless<Operand, operand, "double",
                  "__builtin_bit_cast(double, " # words # "(__builtin_bit_cast(detail::Mask, value), " # rest # "))">];
    let instances = [Instance<stem # "_32", narrow>, Instance<stem # "_64", wide>];
  }
}

let group = warp in {
  defm : Shuffle<"shfl", "int", "source", Int, Double, ByGeneration,
                 "The value of lane source, counted in this lane's segment of width lanes.">;
  defm : Shuffle<"shfl_up", "unsigned", "delta", Float, LongLong, ByLanes,
                 "The value of the lane delta below, or this lane's own at the segment's start.">;
  defm : Shuffle<"shfl_down", "unsigned", "delta", UInt, Double, ByLanes,
                 "The value of the lane delta above, or this lane's own at the segment's end.">;
  defm : Shuffle<"shfl_xor", "int", "flip", Float, ULongLong, ByLanes,
                 "The value of lane (this lane ^ flip), unless that is in a later segment.">;
}

//===- Votes and matches -===//

class Vote<string stem, string cudaResult, string meaning>
    : WarpFunction<stem, !if(!eq(cudaResult, "int"), "int", "mask") # " (mask, int predicate)", meaning> {
  defvar isMask = !ne(cudaResult, "int");
  let symbols = [Collective<stem, !if(isMask, "unsigned long long", "int"), "int">];
  let overloads = [Masked<"", !if(isMask, "detail::MaskResult", "int"), ", int predicate",
                          "return (detail::" # stem # ")(HIPINTRIN_CHECKED(mask), predicate, detail::warp_size);">];
  let instances = [Cuda<stem, Int, cudaResult # "(unsigned, int)">];
  let besideShims = ["HIPINTRIN_VOTE_TO_SHIM(NAME)"];
}

class Match<string stem, string parameter, code body, string meaning>
    : WarpFunction<stem, "mask (mask, T value" # parameter # ")", meaning> {
  let symbols = [Collective<stem # "_32", "unsigned long long", "unsigned">,
                 Collective<stem # "_64", "unsigned long long", "unsigned long long">];
  let overloads = [Masked<", class T", "detail::MaskResult", ", T value" # parameter, body>];
  let instances = [Cuda<stem # "_32", Float, "unsigned(unsigned, float" # parameter # ")">,
                   Cuda<stem # "_64", LongLong, "unsigned(unsigned, long long" # parameter # ")">];
  let besideShims = ["HIPINTRIN_YIELDING_VALUE(detail::MaskResult, NAME" # parameter # ")"];
}

let group = warp in {
  def : WarpFunction<"activemask", "mask ()", "The warp's active lanes."> {
    let stock = Has;
    let symbols = [WarpSymbol<"activemask", "unsigned long long", "int size">];
    let overloads = [Overload<"", "detail::MaskResult", "", "return (detail::activemask)(detail::warp_size);">];
    let instances = [Cuda<"activemask", UInt, "unsigned()">];
  }

  def : WarpFunction<"syncwarp", "void (mask = all)", "Orders the wave's memory accesses."> {
    defvar body = "HIPINTRIN_CHECK(mask, 32); (detail::syncwarp)();";
    let symbols = [WarpSymbol<"syncwarp", "void", "", ByAll>];
    let overloads = [Overload<"", "void", "", "(detail::syncwarp)();">,
                     Overload<"", "void", "unsigned mask HIPINTRIN_AND_CALL_SITE", body>,
                     Masked<"", "void", "", body>];
    let instances = [Cuda<"syncwarp", UInt, "void(unsigned)">];
    let besideShims = ["HIPINTRIN_YIELDING_WITHOUT_ARGUMENTS(NAME)",
                       "HIPINTRIN_YIELD_TO_HOST(void(NAME)(detail::Reluctant<detail::Mask>))"];
  }

  def : Vote<"ballot_sync", "unsigned", "The lanes of mask in which predicate holds.">;
  def : Vote<"all_sync", "int", "Whether predicate holds in all lanes of mask.">;
  def : Vote<"any_sync", "int", "Whether predicate holds in any lane of mask.">;
  def : Vote<"uni_sync", "int", "Whether predicate holds in all or in none of the lanes of mask.">;

  def : Match<"match_any_sync", "", "return detail::match_any(HIPINTRIN_CHECKED(mask), value);",
              "The lanes of mask whose value has the bits of this lane's.">;
  def : Match<"match_all_sync", ", int* equal", "return detail::match_all(HIPINTRIN_CHECKED(mask), value, equal);",
              "The lanes of mask if all their values have the same bits, and otherwise 0.">;
}

//===- Reductions -===//

class Reducer<string stem, string result, string type, string suffix>
    : Masked<"", result, ", " # type # " value",
             "return (detail::" # stem # suffix # ")(HIPINTRIN_CHECKED(mask), value, detail::warp_size);">;

// Only a minimum or a maximum depends on the sign, so the rest share the unsigned symbols.
class Reduction<string operation, string what, bit takesFloats, bit hasSign>
    : WarpFunction<"reduce_" # operation # "_sync", "T (mask, T value)", "The " # what # " of the values in mask."> {
  defvar stem = "reduce_" # operation # "_sync";
  defvar signed = !if(hasSign, "_i", "_u");
  // In CUDA, and in HIP without its extra types, bitwise results are unsigned even for an int.
  defvar intResult = !if(takesFloats, "int", "detail::IntBitsResult");
  defvar half = Masked<"", "detail::Half<MaskT>", ", const __half& value",
                       "return detail::reduce_half<detail::" # stem # "_f16, MaskT>(HIPINTRIN_CHECKED(mask), value);">;

  let symbols =
      [Collective<stem # "_u32", "unsigned", "unsigned">,
       Collective<stem # "_u64", "unsigned long long", "unsigned long long">]
    # !if(hasSign, [Collective<stem # "_i32", "int", "int">, Collective<stem # "_i64", "long long", "long long">], [])
    # !if(takesFloats, [Collective<stem # "_f16", "unsigned", "unsigned">, Collective<stem # "_f32", "float", "float">,
                        Collective<stem # "_f64", "double", "double">], []);
  let overloads =
      [Reducer<stem, intResult, "int", signed # 32>, Reducer<stem, "unsigned", "unsigned", "_u32">]
    # !foreach(type, ["long", "long long"], Reducer<stem, type, type, signed # 64>)
    # !foreach(type, ["unsigned long", "unsigned long long"], Reducer<stem, type, type, "_u64">)
    # !if(takesFloats, [Reducer<stem, "float", "float", "_f32">, Reducer<stem, "double", "double", "_f64">]
                           # [half], []);
  let instances =
      !if(takesFloats, [Cuda<stem # "_i32", Int, "int(unsigned, int)">], [])
    # [Cuda<stem # "_u32", UInt, "unsigned(unsigned, unsigned)">]
    # !if(takesFloats, [Instance<stem # "_i64", LongLong>], [])
    # !if(!or(hasSign, !not(takesFloats)), [Instance<stem # "_u64", ULongLong>], [])
    # !if(takesFloats, [Instance<stem # "_f16", Half>, Instance<stem # "_f32", Float>,
                        Instance<stem # "_f64", Double>], []);
  let besideShims = ["HIPINTRIN_YIELDING_VALUE(detail::Reduced" # !if(takesFloats, "Number", "Bits") # "<T>, NAME)"];
}

let group = warp in {
  def : Reduction<"add", "sum", 1, 0>;
  def : Reduction<"min", "minimum", 1, 1>;
  def : Reduction<"max", "maximum", 1, 1>;
  foreach operation = ["and", "or", "xor"] in
    def : Reduction<operation, "bitwise " # !toupper(operation), 0, 0>;
}

//===- HIP's own lane moves -===//

// The suite checks these, and the library leaves them alone.
class HipMove<string stem, string kind_, Type value> : Generic<"__hip_" # stem, "", ""> {
  let stock = IsRight;
  let kind = kind_;
  let instances = [Instance<stem, value>];
}

let group = warp in {
  def : HipMove<"ds_bpermute", "permute", Int>;
  def : HipMove<"ds_bpermutef", "permute", Float>;
  def : HipMove<"ds_permute", "permute", Int>;
  def : HipMove<"ds_permutef", "permute", Float>;
  def : HipMove<"ds_swizzle", "fixed_pattern", UInt>;
  def : HipMove<"ds_swizzlef", "fixed_pattern", Float>;
  def : HipMove<"move_dpp", "fixed_pattern", Int>;
}
