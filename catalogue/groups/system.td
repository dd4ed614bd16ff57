def system : Group<110, "Memory and control"> {
  let introduction = [{
    `T` is any type of 1, 2, 4, 8 or 16 bytes that is aligned to its size, which covers CUDA's.
  }];
  let notes = [{
    The coherent forms are relaxed and order nothing else, so publish data with `__threadfence()` as in
    CUDA. They move 16 bytes as two halves. The host takes part only in fine-grained memory, such as
    `hipHostMalloc`'s. From 500 MHz up, a sleep is within CUDA's range of 0 to twice the time.
  }];
  let prologue = ["access.h"];
  let inCAbi = 0;
}

class Size<int width_, string type_> {
  int width = width_;
  string type = type_;
}
defvar Sizes = [Size<8, "unsigned char">, Size<16, "unsigned short">, Size<32, "unsigned">,
                Size<64, "unsigned long long">, Size<128, "hipintrin_uint4">];

class Access<string stem, string signature, string meaning> : Generic<"__" # stem, signature, meaning> {
  let instances = [Instance<stem # "_8", UChar>, Instance<stem # "_128", UInt4>];
}

// In the host pass, an empty pack makes the template lose to any shim, which may be the host's.
class ForDevice<string result, string parameters, code body>
    : Overload<"template <class T>", result, parameters, body> {
  let condition = "HIPINTRIN_DEVICE_PASS";
}
class ForHost<string result, string parameters, code body>
    : Overload<"template <class T, class... None>", result, parameters # ", None...", body> {
  let condition = "!HIPINTRIN_DEVICE_PASS";
  let isPreferred = 0;
}

// A template would lose to HIP's own overloads for half, which are plain loads.
class PlainLoad<Type type, Symbol symbol_> : Overload<"", type.hip, "const " # type.hip # "* address", ""> {
  let symbol = symbol_;
}

class Load<string stem, string meaning> : Access<stem, "T (const T* address)", meaning> {
  defvar loads = !foreach(size, Sizes, Symbol<stem, stem # "_" # size.width, size.type,
                                              "const " # size.type # "* address", ByAll>);
  defvar body = "return detail::copy_bits<T>((detail::" # stem # ")(detail::bits_at(address)));";
  let kind = "load";
  let symbols = loads;
  let overloads = [ForDevice<"T", "const T* address", body>, ForHost<"T", "const T* address", body>,
                   PlainLoad<Half, loads[1]>, PlainLoad<Half2, loads[2]>];
}

class Store<string stem, string meaning> : Access<stem, "void (T* address, T value)", meaning> {
  defvar parameters = "T* address, typename detail::Access<T>::Value value";
  defvar body = "(detail::" # stem # ")(detail::bits_at(address), detail::bits_of(value));";
  let kind = "store";
  let symbols = !foreach(size, Sizes, Symbol<stem, stem # "_" # size.width, "void",
                                             size.type # "* address, " # size.type # " value", ByAll>);
  let overloads = [ForDevice<"void", parameters, body>, ForHost<"void", parameters, body>];
}

let group = system in {
  def : Load<"ldca", "An ordinary load.">;
  def : Load<"ldcg", "A load that is coherent across the device: a loop on it sees another block's store.">;
  def : Load<"ldcs", "A non-temporal load: the data is first to be evicted.">;
  def : Load<"ldlu", "A non-temporal load: the data is first to be evicted.">;
  def : Load<"ldcv", "A load that is coherent across the system.">;
  def : Store<"stwb", "An ordinary store.">;
  def : Store<"stcg", "A store that is coherent across the device.">;
  def : Store<"stcs", "A non-temporal store: the data is first to be evicted.">;
  def : Store<"stwt", "A store that is coherent across the system.">;
}

let group = system, sharing = ByAll, isPure = 0 in {
  def : Function<"__nanosleep", Void, (args UInt:$nanoseconds),
                 "The whole wave sleeps for about that many clocks, at most a million.">;
  def : Function<"__trap", Void, (args), "Ends the kernel with an error.">;
  def : Function<"__isGlobal", UInt, (args Address:$address),
                 "Whether it is in global memory, which holds __constant__ data too.">;
  def : Function<"__isShared", UInt, (args Address:$address), "Whether it is in shared memory.">;
  def : Function<"__isLocal", UInt, (args Address:$address), "Whether it is in a thread's own memory.">;
}
