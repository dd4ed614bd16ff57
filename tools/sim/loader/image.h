#pragma once

#include "isa/target.h"

#include <stdexcept>
#include <vector>

namespace hipintrin::sim {

/// Thrown for bytes that are no sound code object or offload bundle.
struct BadImage : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Thrown for a sound image that has no code for the target.
struct WrongTarget : BadImage {
  using BadImage::BadImage;
};

/// Device code as compilers hand it over: a bare ELF code object, or a plain or compressed offload
/// bundle with one for each target.
class Image {
public:
  /// `bytes` may run on past the image's end, and must outlive this.
  explicit Image(std::string_view bytes);
  Image(const Image&) = delete;

  /// The first simulated target that it holds code for.
  const Target& first_target() const;
  std::string_view code_for(const Target& target) const;

private:
  struct Entry {
    std::string processor;
    std::string_view code;
  };

  void read_bundle(std::string_view bytes);
  std::string processors() const;

  std::string decompressed_;
  std::vector<Entry> entries_;
};

/// The memory from `start` to the end of what is readable. HIP's interfaces give no image's size.
std::string_view readable_bytes_at(const void* start);

} // namespace hipintrin::sim
