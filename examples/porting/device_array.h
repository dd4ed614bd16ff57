// Plain CUDA, as the programs beside it are.
#pragma once

#include <cuda_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <vector>

inline void check(cudaError_t status) {
  if (status != cudaSuccess) {
    std::fprintf(stderr, "device error: %s\n", cudaGetErrorString(status));
    std::exit(EXIT_FAILURE);
  }
}

template <class T> class DeviceArray {
public:
  explicit DeviceArray(const std::vector<T>& values) : size_(values.size()) {
    check(cudaMalloc(&data_, size_ * sizeof(T)));
    check(cudaMemcpy(data_, values.data(), size_ * sizeof(T), cudaMemcpyHostToDevice));
  }
  explicit DeviceArray(size_t size) : DeviceArray(std::vector<T>(size)) {}
  DeviceArray(const DeviceArray&) = delete;
  DeviceArray& operator=(const DeviceArray&) = delete;
  ~DeviceArray() { check(cudaFree(data_)); }

  T* data() const { return data_; }

  std::vector<T> read() const {
    check(cudaGetLastError());
    std::vector<T> values(size_);
    check(cudaMemcpy(values.data(), data_, size_ * sizeof(T), cudaMemcpyDeviceToHost));
    return values;
  }

private:
  T* data_ = nullptr;
  size_t size_;
};

// The same on every platform, unlike the standard distributions.
inline std::vector<unsigned> random_words(size_t count) {
  std::vector<unsigned> words(count);
  unsigned long long state = 1;
  for (unsigned& word : words) {
    state = state * 6364136223846793005ULL + 1442695040888963407ULL;
    word = static_cast<unsigned>(state >> 32);
  }
  return words;
}

// Depends on the order as well as the values.
inline unsigned checksum(const std::vector<unsigned>& words) {
  unsigned sum = 0;
  for (const unsigned word : words)
    sum = sum * 31 + word;
  return sum;
}
