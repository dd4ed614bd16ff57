def fast_math : Group<100, "Fast math"> {
  let notes = [{
    These are the bounds that CUDA's programming guide gives. The tests hold the library to them, and the
    recorder holds the H100 to the same tests. **The simulator only models the hardware's
    approximations**, from their documented error, so only a run on an AMD GPU can confirm a bound.

    | Function | Bound | Difference from stock HIP |
    |---|---|---|
    | `__fdividef(x, y)` | 2 ulp. For 2^126 < \|y\| < 2^128: 0, or NaN if x is infinite | stock's is a full division, without that case |
    | `__expf(x)` | 2 + floor(\|1.173 x\|) ulp | stock's flushes subnormal results |
    | `__exp10f(x)` | 2 + floor(\|2.97 x\|) ulp | the same |
    | `__log2f(x)` | 2^-22 absolute in [0.5, 2]; otherwise 2 ulp | stock's gives -∞ for a subnormal |
    | `__logf(x)` | 2^-21.41 absolute in [0.5, 2]; otherwise 3 ulp | |
    | `__log10f(x)` | 2^-24 absolute in [0.5, 2]; otherwise 3 ulp | |
    | `__sinf`, `__cosf`, `__sincosf` | 2^-21.41 and 2^-21.19 absolute in [-π, π] | |
    | `__tanf(x)` | what follows from `__sinf(x) * (1 / __cosf(x))` | |
    | `__powf(x, y)` | what follows from `exp2f(y * __log2f(x))` | |
    | `__tanhf(x)` | 2^-11 relative | missing from stock |

    - Keeping subnormals costs `__expf`, `__exp10f` and `__log2f` four or five instructions, and on CDNA up
      to three constant loads. Under `-fgpu-flush-denormals-to-zero` they are as short as stock's.
    - Under that flag, the compiler may work out a † function of a constant subnormal without flushing it.
    - HIP's `__logf`, `__log10f` and `__powf` are the accurate functions, and stay so. `hipintrin::logf`,
      `log10f` and `powf` are CUDA's short forms; like CUDA's, that `powf` is NaN for a negative base.
  }];
}

class Approximation<string name, string value>
    : Function<name, Float, (args Float:$x), "Approximates " # value # ".">;

let group = fast_math, stock = Has, sharing = ByXnack in {
  def : Function<"__fdividef", Float, (args Float:$x, Float:$y), "Approximates x / y.">;
  let sharing = ByAll in {
    def : Approximation<"__expf", "e^x">;
    def : Approximation<"__exp10f", "10^x">;
  }
  def : Approximation<"__log2f", "the base-2 logarithm">;
  let stock = MayHave in
    def : Approximation<"__tanhf", "the hyperbolic tangent">;

  let stock = IsRight in {
    def : Approximation<"__logf", "the natural logarithm">;
    def : Approximation<"__log10f", "the base-10 logarithm">;
    def : Approximation<"__sinf", "the sine">;
    def : Approximation<"__cosf", "the cosine">;
    def : Approximation<"__tanf", "the tangent">;
    def : Function<"__sincosf", Void, (args Float:$x, Out<Float>:$sine, Out<Float>:$cosine),
                   "Approximates the sine and the cosine.">;
    def : Function<"__powf", Float, (args Float:$x, Float:$y), "Approximates x^y.">;
  }
}
