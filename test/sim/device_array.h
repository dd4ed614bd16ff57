#pragma once

#include <cstdio>
#include <cstdlib>
#include <hip/hip_runtime_api.h>
#include <vector>

namespace hipintrin::test {

inline void require(hipError_t error) {
  if (error == hipSuccess)
    return;
  std::fprintf(stderr, "a HIP call failed: %s\n", hipGetErrorName(error));
  std::exit(EXIT_FAILURE);
}

inline hipDeviceProp_t device_properties() {
  hipDeviceProp_t properties;
  require(hipGetDeviceProperties(&properties, 0));
  return properties;
}

template <class T> class DeviceArray {
public:
  explicit DeviceArray(const std::vector<T>& values) : size_(values.size()) {
    require(hipMalloc(&data_, size_ * sizeof(T)));
    require(hipMemcpy(data_, values.data(), size_ * sizeof(T), hipMemcpyHostToDevice));
  }
  explicit DeviceArray(std::size_t size) : DeviceArray(std::vector<T>(size)) {}
  ~DeviceArray() { require(hipFree(data_)); }
  DeviceArray(const DeviceArray&) = delete;
  DeviceArray& operator=(const DeviceArray&) = delete;

  T* data() const { return data_; }

  /// Also checks that the last launch succeeded.
  std::vector<T> read() const {
    require(hipGetLastError());
    std::vector<T> values(size_);
    require(hipMemcpy(values.data(), data_, size_ * sizeof(T), hipMemcpyDeviceToHost));
    return values;
  }

private:
  T* data_ = nullptr;
  std::size_t size_;
};

} // namespace hipintrin::test
