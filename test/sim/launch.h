#pragma once

#include "device_array.h"

#include <type_traits>

namespace hipintrin::test {

struct Shape {
  dim3 grid, block;
  std::size_t shared_bytes = 0;
};

/// Launches a kernel from a file that is plain C++, where its name stands for its handle.
template <class... Parameters>
hipError_t try_launch(void (*kernel)(Parameters...), Shape shape,
                      std::type_identity_t<Parameters>... arguments) {
  void* pointers[] = {static_cast<void*>(&arguments)...};
  return hipLaunchKernel(reinterpret_cast<const void*>(kernel), shape.grid, shape.block, pointers,
                         shape.shared_bytes, nullptr);
}

template <class... Parameters>
void launch(void (*kernel)(Parameters...), Shape shape,
            std::type_identity_t<Parameters>... arguments) {
  require(try_launch(kernel, shape, arguments...));
}

} // namespace hipintrin::test
