// The classes that the catalogue is written in. Each file of groups/ lists one group's functions, and
// tools/generate writes everything that follows from them.

include "targets.td"
include "types.td"

// A function of the bitcode that only the header calls, as detail::<name>.
class Symbol<string name_, string id_, string result_, string parameters_, Sharing sharing_> {
  string name = name_;
  string id = id_;
  string result = result_;
  string parameters = parameters_;
  Sharing sharing = sharing_;
  // Lanes must reach it together.
  bit isConvergent = 0;
}

// What a file of groups/ may define. tools/generate collects them in the order in which they stand.
class Listed;
class Listing<list<Listed> all_> {
  list<Listed> all = all_;
}

// Functions that share a header, a folder of src/, a switch and a section of the reference page.
class Group<int position_, string title_> : Listed {
  int position = position_;
  string title = title_;
  // Markdown for the reference page, before and after the table.
  code introduction = "";
  code notes = "";
  // HIP's headers that define the group's types, if a file has to include one. The group is then
  // declared only where it does.
  list<string> hipHeaders = [];
  // The macro that shows that HIP's header has been read.
  string hipGuard = "";
  // Hand-written headers, included before the declarations and after the global names.
  list<string> prologue = [];
  list<string> epilogue = [];
  // What those call.
  list<Symbol> symbols = [];
  bit hasSwitch = 1;
  bit inCAbi = 1;
  // Before ROCm 7, HIP defines these names in the unnamed namespace.
  bit isUnnamedBeforeRocm7 = 0;
}

// Some of a group's functions, with their own file of records and their own name in hipintrin-check.
class Subgroup : Listed;

// What stock HIP has under a function's name. This decides how the name comes to mean the library's.
class Stock;
def Lacks : Stock;
def MayHave : Stock;    // in some releases, or under some macro
def Has : Stock;        // for the device
def HasForHost : Stock; // for the host too, where HIP's stays
def IsRight : Stock;    // and as fast, so the global name stays HIP's

class Entry<string name_, string meaning_> : Listed {
  Group group;
  string name = name_;
  // One line, for the header and the reference page.
  string meaning = meaning_;
  Stock stock = Lacks;
}

// Parameters are written (args Type:$name, ...). Range<> narrows one's domain.
def args;

// A function with one signature, whose body is entry::__<id> in src/.
class Function<string name_, Type result_, dag parameters_, string meaning_> : Entry<name_, meaning_> {
  Type result = result_;
  dag parameters = parameters_;
  // By default the name, less its leading underscores. Overloads and operators need their own.
  string id = "";
  // What tells it from its neighbours of the same meaning.
  string qualifier = "";
  Subgroup subgroup = ?;
  Sharing sharing = ByIsa;
  // Its body is then portable::<id>, in include/hip/hipintrin/portable/<group>.h.
  bit hostMayCall = 0;
  // It only moves bits: it keeps a NaN's, and never flushes.
  bit keepsBits = 0;
  // An NVIDIA GPU has it, or the instruction that it follows.
  bit isRecorded = 1;
  // Its result depends on its arguments alone, so the suite can check it from its signature.
  bit isPure = 1;
  // In the native model it keeps HIP's result type, which is not CUDA's.
  bit keepsHipResult = 0;
  // The first ROCm in which `stock` holds; earlier ones have it for the device.
  int stockSince = 0;
  // A later header of HIP's overloads the name.
  bit isOverloadedLater = 0;
}

class Mode<string suffix_, string words_> {
  string suffix = suffix_;
  string words = words_;
  bit isNearest = !eq(suffix_, "_rn");
}
def Nearest : Mode<"_rn", "to nearest even">;
def TowardZero : Mode<"_rz", "toward zero">;
defvar Modes = [Nearest, TowardZero, Mode<"_ru", "up">, Mode<"_rd", "down">];

class Rounded<string stem, Mode mode, Type result_, dag parameters_, string meaning_>
    : Function<stem # mode.suffix, result_, parameters_, meaning_> {
  let qualifier = "Rounds " # mode.words # ".";
}

// One declaration of a Generic: a wrapper with this body, or else the symbol itself.
class Overload<string head_, string result_, string parameters_, code body_> {
  string head = head_;
  string result = result_;
  string parameters = parameters_;
  code body = body_;
  Symbol symbol = ?;
  string condition = "";
  bit isPreferred = 1;
}

// The types with which the suite checks a Generic.
class Instance<string id_, Type value_> {
  string id = id_;
  Type value = value_;
  // CUDA's signature for that value. With none, only HIP has it.
  string signature = "";
}

// A function of many types, which the header maps onto a few symbols.
class Generic<string name_, string signature_, string meaning_> : Entry<name_, meaning_> {
  // As the reference page shows it.
  string signature = signature_;
  // How the suite calls it: a WarpKind or a MemoryKind.
  string kind;
  list<Overload> overloads = [];
  list<Symbol> symbols = [];
  list<Instance> instances = [];
  // Uses of the macros in detail/overloads.h, with NAME for the name.
  list<code> besideShims = [];
  // Under HIPINTRIN_CHECK_MASKS its overloads take the place of the call.
  bit knowsCallSite = 0;
}

include "conversions.td"
