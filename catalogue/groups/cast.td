def cast : Group<10, "Casts"> {
  let hasSwitch = 0;
  let introduction = "These keep every bit, a NaN's too.";
}

let group = cast, stock = IsRight, sharing = ByAll, keepsBits = 1 in {
  def : Cast<"__float_as_int", Int, Float>;
  def : Cast<"__float_as_uint", UInt, Float>;
  def : Cast<"__int_as_float", Float, Int>;
  def : Cast<"__uint_as_float", Float, UInt>;
  def : Cast<"__double_as_longlong", LongLong, Double>;
  def : Cast<"__longlong_as_double", Double, LongLong>;
  def : Function<"__double2hiint", Int, (args Double:$x), "The high 32 bits of x.">;
  def : Function<"__double2loint", Int, (args Double:$x), "The low 32 bits of x.">;
  def : Function<"__hiloint2double", Double, (args Int:$high, Int:$low),
                 "The double with these two halves.">;
}
