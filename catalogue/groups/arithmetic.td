def arithmetic : Group<40, "Directed arithmetic"> {
  let introduction = [{
    Each result is correctly rounded, subnormals, overflow and signed zeros included. No flag fuses or
    regroups these with the arithmetic around them.
  }];
  let notes = [{
    | Operation | How it is done |
    |---|---|
    | Directed add, subtract, multiply, fma | the instruction between two writes of the MODE register. CDNA takes one more, which makes the compiler wait for a matrix instruction that still holds the registers |
    | The same to nearest | one fused multiply-add. Add and multiply also load a constant, once for the kernel |
    | Directed division, reciprocal | Newton steps on the significands, and a last step between two MODE writes |
    | Square roots | Newton steps and an exact remainder; no MODE write |

    The kernel's rounding mode must be the default, to nearest, as that is what these restore. The H100
    lacks the `float2` forms, so their records are of its scalar intrinsics, lane by lane.
  }];
}

multiclass Operation<string stem, Type type, dag parameters, string meaning,
                     Sharing nearest = ByXnack, Sharing directed = ByMode> {
  foreach mode = Modes in
    def : Rounded<stem, mode, type, parameters, meaning> {
      let sharing = !if(mode.isNearest, nearest, directed);
    }
}

let group = arithmetic, stock = MayHave in {
  defm : Operation<"__fadd", Float, (args Float:$a, Float:$b), "a + b.">;
  defm : Operation<"__fsub", Float, (args Float:$a, Float:$b), "a - b.">;
  defm : Operation<"__fmul", Float, (args Float:$a, Float:$b), "a * b.">;
  defm : Operation<"__fdiv", Float, (args Float:$a, Float:$b), "a / b.">;
  defm : Operation<"__fmaf", Float, (args Float:$a, Float:$b, Float:$c), "a * b + c.">;
  defm : Operation<"__fmaf_ieee", Float, (args Float:$a, Float:$b, Float:$c),
                   "a * b + c, with subnormals even when flushing.", ByMode>;
  defm : Operation<"__frcp", Float, (args Float:$x), "1 / x.">;
  defm : Operation<"__fsqrt", Float, (args Float:$x), "The square root.", ByXnack, ByXnack>;
  let sharing = ByXnack in {
    def : Rounded<"__frsqrt", Nearest, Float, (args Float:$x), "The reciprocal of the square root.">;
    def : Function<"__saturatef", Float, (args Float:$x), "Clamps x to [0, 1]. A NaN and -0 give +0.">;
  }

  defm : Operation<"__dadd", Double, (args Double:$a, Double:$b), "a + b.">;
  defm : Operation<"__dsub", Double, (args Double:$a, Double:$b), "a - b.">;
  defm : Operation<"__dmul", Double, (args Double:$a, Double:$b), "a * b.">;
  defm : Operation<"__ddiv", Double, (args Double:$a, Double:$b), "a / b.">;
  defm : Operation<"__fma", Double, (args Double:$a, Double:$b, Double:$c), "a * b + c.">;
  defm : Operation<"__drcp", Double, (args Double:$x), "1 / x.">;
  defm : Operation<"__dsqrt", Double, (args Double:$x), "The square root.", ByXnack, ByXnack>;
}

let group = arithmetic in {
  defm : Operation<"__fadd2", Float2, (args Float2:$a, Float2:$b), "a + b in each member.", ByGeneration, ByIsa>;
  defm : Operation<"__fmul2", Float2, (args Float2:$a, Float2:$b), "a * b in each member.", ByGeneration, ByIsa>;
  defm : Operation<"__ffma2", Float2, (args Float2:$a, Float2:$b, Float2:$c),
                   "a * b + c in each member.", ByGeneration, ByIsa>;
}
