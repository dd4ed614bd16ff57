// The shapes of conversion that several groups have.

defvar WiderIntegers = [Short, UShort, Int, UInt, LongLong, ULongLong];

class Cast<string name, Type to, Type from>
    : Function<name, to, (args from:$x), "The bits of x, as the other type."> {
  let keepsBits = 1;
}

class Conversion<Type from, Type to, Mode mode, string meaning>
    : Rounded<"__" # from.word # "2" # to.word, mode, to, (args from:$x), meaning>;

class ToInteger<Type from, Type to, Mode mode>
    : Conversion<from, to, mode, "Converts x to an integer, and saturates."> {
  let sharing = ByXnack;
}

class ToFloat<Type from, Type to, Mode mode>
    : Conversion<from, to, mode, "Converts x to " # to.word # ".">;

// With no suffix, to nearest.
class Narrowing<Type from, Type to> : ToFloat<from, to, Nearest> {
  let name = "__" # from.word # "2" # to.word;
}

class Widening<Type from>
    : Function<"__" # from.word # "2float", Float, (args from:$x), "Converts x to float, exactly.">;

multiclass Casts<Type type> {
  foreach integer = [Short, UShort] in {
    def : Cast<"__" # type.word # "_as_" # integer.word, integer, type>;
    def : Cast<"__" # integer.word # "_as_" # type.word, type, integer>;
  }
}

multiclass ToPair<Type pair> {
  def : Rounded<"__float2" # pair.word, Nearest, pair, (args Float:$x), "A pair with x in both members.">;
  def : Rounded<"__floats2" # pair.word, Nearest, pair, (args Float:$low, Float:$high),
                "The pair of low and high.">;
}

class BothMembers<Type pair>
    : Rounded<"__float22" # pair.word, Nearest, pair, (args Float2:$x), "Converts both members.">;

multiclass FromPair<Type pair> {
  def : Function<"__" # pair.word # "2float2", Float2, (args pair:$x), "Converts both members, exactly.">;
  foreach member = ["low", "high"] in
    def : Function<"__" # member # "2float", Float, (args pair:$x), "The " # member # " member, as a float."> {
      let id = member # "2float_" # pair.word;
    }
}
