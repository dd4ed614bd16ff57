// An auditing library for the dynamic linker (rtld-audit(7)). A program's DT_RPATH is searched
// before LD_LIBRARY_PATH, so this hides any libamdhip64 there. It is loaded into every child
// process, and so uses no other library.
#include <link.h>

namespace {

bool contains(const char* text, const char* part) {
  for (; *text != 0; ++text)
    for (unsigned i = 0; text[i] == part[i]; ++i)
      if (part[i + 1] == 0)
        return true;
  return false;
}

} // namespace

unsigned la_version(unsigned version) { return version; }

char* la_objsearch(const char* name, uintptr_t*, unsigned flag) {
  return flag == LA_SER_RUNPATH && contains(name, "/libamdhip64.so") ? nullptr
                                                                     : const_cast<char*>(name);
}
