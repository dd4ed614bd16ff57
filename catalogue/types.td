// The types of parameters and results.

class Type<string hip_> {
  string hip = hip_;
  string cuda = hip_;
  // The spelling that the C ABI and the suite use.
  string neutral = hip_;
  // The word for it in CUDA's names.
  string word = hip_;
  // The values that CUDA defines, where that is not all.
  list<int> range = [];
}

class Integer<string hip_, string word_> : Type<hip_> {
  let word = word_;
}
def Void : Type<"void">;
def Bool : Type<"bool">;
def Char : Integer<"signed char", "char">;
def UChar : Integer<"unsigned char", "uchar">;
def Short : Integer<"short", "short">;
def UShort : Integer<"unsigned short", "ushort">;
def Int : Integer<"int", "int">;
def UInt : Integer<"unsigned", "uint">;
def LongLong : Integer<"long long", "ll">;
def ULongLong : Integer<"unsigned long long", "ull">;
def Float : Type<"float">;
def Double : Type<"double">;
def Address : Type<"const void*">;

// A result that goes through a pointer. These come last.
class Out<Type type> : Type<type.hip # "*">;

class Range<Type type, int lowest, int highest> : Type<type.hip> {
  let range = [lowest, highest];
}

// `carrier` is the C type that holds its bits, the first member lowest. `standIn` is the suite's, from
// conformance/common/values.h.
class Class<string word_, string hip_, string carrier_, string standIn_> : Type<hip_> {
  let word = word_;
  let neutral = "hipintrin_" # word_;
  string carrier = carrier_;
  string standIn = standIn_;
  // It has a copy constructor in some release, and so is not passed as its bits are.
  bit isPassedInMemory = 0;
}
def Char4 : Class<"char4", "char4", "unsigned", "Vector<signed char, 4>">;
def UChar4 : Class<"uchar4", "uchar4", "unsigned", "Vector<unsigned char, 4>">;
def Short2 : Class<"short2", "short2", "unsigned", "Vector<short, 2>">;
def UShort2 : Class<"ushort2", "ushort2", "unsigned", "Vector<unsigned short, 2>">;
def UInt4 : Class<"uint4", "uint4", "unsigned __attribute__((ext_vector_type(4)))", "Vector<unsigned, 4>">;
def Float2 : Class<"float2", "float2", "struct { float x, y; }", "Vector<float, 2>">;
def Half : Class<"half", "__half", "unsigned short", "Half">;
def Half2 : Class<"half2", "__half2", "unsigned", "Vector<Half, 2>">;
def Bfloat16 : Class<"bfloat16", "__hip_bfloat16", "unsigned short", "Bfloat16"> {
  let cuda = "__nv_bfloat16";
}
def Bfloat162 : Class<"bfloat162", "__hip_bfloat162", "unsigned", "Vector<Bfloat16, 2>"> {
  let cuda = "__nv_bfloat162";
  let isPassedInMemory = 1;
}

// Its enumerators have the values 0, 1 and so on. The suite passes each at run time and as a constant.
class Enum<string word_, string hip_, list<string> enumerators_>
    : Class<word_, hip_, "unsigned", "Enum<struct " # word_ # "_tag>"> {
  list<string> enumerators = enumerators_;
  let range = [0, !sub(!size(enumerators_), 1)];
}
