def integer : Group<30, "Integers and bits"> {
  let introduction = [{
    In the native model, a function that HIP has keeps HIP's return type; in CUDA's model it has CUDA's.
    The `__hip_hc_*` functions are HIP's own.
  }];
  let prologue = ["hip_results.h"];
  let epilogue = ["native_integers.h"];
}
def hip_only : Subgroup;

class Funnel<string name, string half, string way, string count>
    : Function<name, UInt, (args UInt:$low, UInt:$high, UInt:$shift),
               "The " # half # " word of high:low, shifted " # way # " by " # count # ".">;
class Average<string name, Type type, string rounded>
    : Function<name, type, (args type:$a, type:$b), "(a + b) / 2 with no overflow, rounded " # rounded # ".">;
class Product<string name, Type type, string meaning> : Function<name, type, (args type:$a, type:$b), meaning>;

let group = integer, stock = Has, sharing = ByAll in {
  let stock = IsRight in {
    let keepsHipResult = 1 in {
      def : Function<"__popc", Int, (args UInt:$x), "The number of set bits.">;
      def : Function<"__popcll", Int, (args ULongLong:$x), "The number of set bits.">;
    }
    def : Function<"__clz", Int, (args Int:$x), "The number of leading zeros.">;
    def : Function<"__clzll", Int, (args LongLong:$x), "The number of leading zeros.">;
    def : Function<"__brev", UInt, (args UInt:$x), "The bits in reverse order.">;
    def : Function<"__brevll", ULongLong, (args ULongLong:$x), "The bits in reverse order.">;
  }
  let keepsHipResult = 1 in {
    def : Function<"__ffs", Int, (args Int:$x), "The lowest set bit's position, from 1; or 0.">;
    def : Function<"__ffsll", Int, (args LongLong:$x), "The lowest set bit's position, from 1; or 0.">;
    def : Function<"__fns", UInt, (args UInt:$mask, Range<UInt, 0, 31>:$base, Int:$offset),
                   "The position of the offset-th set bit from base, downward if negative; or all ones.">;
  }

  def : Function<"__byte_perm", UInt, (args UInt:$low, UInt:$high, UInt:$selectors),
                 "Byte i is the byte of high:low that the low three bits of nibble i of selectors name.">;
  def : Funnel<"__funnelshift_l", "high", "left", "shift % 32">;
  def : Funnel<"__funnelshift_lc", "high", "left", "at most 32">;
  let stock = IsRight in {
    def : Funnel<"__funnelshift_r", "low", "right", "shift % 32">;
    def : Funnel<"__funnelshift_rc", "low", "right", "at most 32">;
  }
  let stock = MayHave in {
    def : Function<"__nv_bswap16", UShort, (args UShort:$x), "The bytes in reverse order.">;
    def : Function<"__nv_bswap32", UInt, (args UInt:$x), "The bytes in reverse order.">;
    def : Function<"__nv_bswap64", ULongLong, (args ULongLong:$x), "The bytes in reverse order.">;
  }

  let sharing = ByXnack in {
    let isOverloadedLater = 1 in
      def : Average<"__hadd", Int, "down">;
    def : Average<"__rhadd", Int, "up">;
    let sharing = ByAll in
      def : Average<"__uhadd", UInt, "down">;
    def : Average<"__urhadd", UInt, "up">;
  }
  def : Function<"__sad", UInt, (args Int:$a, Int:$b, UInt:$sum), "|a - b| + sum.">;
  def : Function<"__usad", UInt, (args UInt:$a, UInt:$b, UInt:$sum), "|a - b| + sum.">;

  let stock = IsRight in {
    def : Product<"__mul24", Int, "The product of the low 24 bits of each, cut to 32.">;
    let keepsHipResult = 1 in
      def : Product<"__umul24", UInt, "The product of the low 24 bits of each, cut to 32.">;
    def : Product<"__mulhi", Int, "The high half of the product.">;
    def : Product<"__umulhi", UInt, "The high half of the product.">;
    def : Product<"__mul64hi", LongLong, "The high half of the product.">;
    def : Product<"__umul64hi", ULongLong, "The high half of the product.">;
  }

  let subgroup = hip_only, isRecorded = 0 in {
    def : Function<"__hip_hc_add8pk", Char4, (args Char4:$a, Char4:$b), "a + b in each byte, wrapping.">;
    def : Function<"__hip_hc_sub8pk", Char4, (args Char4:$a, Char4:$b), "a - b in each byte, wrapping.">;
    def : Function<"__hip_hc_mul8pk", Char4, (args Char4:$a, Char4:$b), "a * b in each byte, wrapping.">;
  }
}
