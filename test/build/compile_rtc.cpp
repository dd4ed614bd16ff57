// compile-rtc SOURCE CODE-OBJECT OPTION...: compiles with hipRTC, as CuPy and PyTorch do.
// lint-flags: -x hip
#include <hip/hiprtc.h>

#include <fstream>
#include <iostream>
#include <sstream>

int main(int argc, const char** argv) {
  if (argc < 3)
    return 2;
  std::ostringstream source;
  source << std::ifstream(argv[1]).rdbuf();
  hiprtcProgram program = nullptr;
  hiprtcCreateProgram(&program, source.str().c_str(), "kernel.hip", 0, nullptr, nullptr);
  const hiprtcResult result = hiprtcCompileProgram(program, argc - 3, argv + 3);

  std::size_t size = 0;
  hiprtcGetProgramLogSize(program, &size);
  std::string text(size, '\0');
  hiprtcGetProgramLog(program, text.data());
  std::cerr << text.c_str();
  if (result != HIPRTC_SUCCESS)
    return 1;

  hiprtcGetCodeSize(program, &size);
  text.resize(size);
  hiprtcGetCode(program, text.data());
  std::ofstream(argv[2], std::ios::binary) << text;
}
