#include "loader/metadata.h"

#include "loader/image.h"
#include "machine/wave.h"

#include <llvm/BinaryFormat/MsgPackReader.h>
#include <llvm/Demangle/Demangle.h>
#include <llvm/Support/AMDHSAKernelDescriptor.h>

namespace hipintrin::sim {
namespace {

namespace msgpack = llvm::msgpack;

[[noreturn]] void reject() { throw BadImage("the code object's metadata is damaged"); }

/// A MessagePack value. LLVM's own tree of them aborts on some damaged input.
class Fields {
public:
  explicit Fields(msgpack::Reader& reader, unsigned depth = 0) {
    constexpr unsigned deepest = 16;
    if (depth > deepest || !llvm::expectedToOptional(reader.read(value_)).value_or(false))
      reject();
    const bool is_map = value_.Kind == msgpack::Type::Map;
    if (is_map || value_.Kind == msgpack::Type::Array)
      for (std::size_t i = 0; i < value_.Length * (is_map ? 2 : 1); ++i)
        parts_.emplace_back(reader, depth + 1);
  }

  // These look up a key of a map. One that is absent gives an empty value.
  u32 number(const char* key) const {
    const Fields* found = find(key, msgpack::Type::UInt);
    return found ? found->value_.UInt : 0;
  }
  std::string text(const char* key) const {
    const Fields* found = find(key, msgpack::Type::String);
    return found ? found->value_.Raw.str() : "";
  }
  std::span<const Fields> maps(const char* key) const {
    const Fields* found = find(key, msgpack::Type::Array);
    return found ? found->parts_ : std::span<const Fields>();
  }

private:
  const Fields* find(const char* key, msgpack::Type type) const {
    if (value_.Kind != msgpack::Type::Map)
      reject();
    for (std::size_t i = 0; i < parts_.size(); i += 2) {
      if (parts_[i].value_.Kind != msgpack::Type::String || parts_[i].value_.Raw != key)
        continue;
      if (parts_[i + 1].value_.Kind != type)
        reject();
      return &parts_[i + 1];
    }
    return nullptr;
  }

  msgpack::Object value_;
  std::vector<Fields> parts_; ///< An array's elements, or a map's keys and values in turn.
};

KernelMetadata read_kernel(const Fields& fields) {
  constexpr u32 most_kernarg_bytes = 1 << 24, most_registers = 1024;
  Kernel kernel;
  kernel.name = fields.text(".name");
  kernel.kind = fields.text(".kind");
  kernel.kernarg_bytes = fields.number(".kernarg_segment_size");
  kernel.sgprs = fields.number(".sgpr_count");
  kernel.vgprs = fields.number(".vgpr_count");
  kernel.agprs = fields.number(".agpr_count");
  kernel.max_threads = fields.number(".max_flat_workgroup_size");
  if (kernel.kernarg_bytes > most_kernarg_bytes || kernel.vgprs > most_registers)
    reject();
  for (const Fields& argument : fields.maps(".args")) {
    kernel.arguments.push_back(
        {argument.text(".value_kind"), argument.number(".offset"), argument.number(".size")});
    if (u64{kernel.arguments.back().offset} + kernel.arguments.back().size > kernel.kernarg_bytes)
      reject();
  }
  return {kernel, fields.text(".symbol")};
}

} // namespace

std::string Kernel::readable_name() const { return llvm::demangle(name); }

std::vector<KernelMetadata> read_metadata(std::string_view note) {
  msgpack::Reader reader(note);
  const Fields root(reader);
  std::vector<KernelMetadata> kernels;
  for (const Fields& fields : root.maps("amdhsa.kernels"))
    kernels.push_back(read_kernel(fields));
  return kernels;
}

void read_descriptor(Kernel& kernel, u64 address, const Target& target) {
  using namespace llvm::amdhsa;
  kernel_descriptor_t descriptor;
  static_assert(sizeof descriptor == kernel_descriptor_bytes);
  std::memcpy(&descriptor, pointer_to(address), sizeof descriptor);
  const u32 rsrc1 = descriptor.compute_pgm_rsrc1, rsrc2 = descriptor.compute_pgm_rsrc2;
  const u16 properties = descriptor.kernel_code_properties;

  kernel.lds_bytes = descriptor.group_segment_fixed_size;
  kernel.scratch_bytes = descriptor.private_segment_fixed_size;
  kernel.uses_dynamic_stack = properties & KERNEL_CODE_PROPERTY_USES_DYNAMIC_STACK;
  kernel.wave_size =
      !target.is_cdna() && properties & KERNEL_CODE_PROPERTY_ENABLE_WAVEFRONT_SIZE32 ? 32 : 64;
  kernel.user_sgprs = properties;
  kernel.first_system_sgpr = AMDHSA_BITS_GET(rsrc2, COMPUTE_PGM_RSRC2_GFX6_GFX120_USER_SGPR_COUNT);
  kernel.workgroup_id_axes =
      bit_field(rsrc2, COMPUTE_PGM_RSRC2_ENABLE_SGPR_WORKGROUP_ID_X_SHIFT, 3);
  kernel.wants_workgroup_info = rsrc2 & COMPUTE_PGM_RSRC2_ENABLE_SGPR_WORKGROUP_INFO;

  kernel.preloaded_words = AMDHSA_BITS_GET(descriptor.kernarg_preload, KERNARG_PRELOAD_SPEC_LENGTH);
  kernel.first_preloaded_word =
      AMDHSA_BITS_GET(descriptor.kernarg_preload, KERNARG_PRELOAD_SPEC_OFFSET);
  if (kernel.preloaded_words > kernel.first_system_sgpr ||
      (kernel.first_preloaded_word + kernel.preloaded_words) * sizeof(u32) >
          align_up(kernel.kernarg_bytes, 4))
    throw BadImage("the descriptor of kernel " + kernel.name + " is damaged");
  // Firmware that preloads arguments skips the prologue that stands in for it.
  constexpr u64 preload_prologue_bytes = 256;
  kernel.entry = address + descriptor.kernel_code_entry_byte_offset +
                 (kernel.preloaded_words != 0 ? preload_prologue_bytes : 0);

  kernel.initial_mode = bit_field(rsrc1, COMPUTE_PGM_RSRC1_FLOAT_ROUND_MODE_32_SHIFT, 8);
  if (target.generation < Generation::gfx12) {
    kernel.initial_mode |=
        rsrc1 & COMPUTE_PGM_RSRC1_GFX6_GFX11_ENABLE_DX10_CLAMP ? Mode::dx10_clamp : 0;
    kernel.initial_mode |= rsrc1 & COMPUTE_PGM_RSRC1_GFX6_GFX11_ENABLE_IEEE_MODE ? Mode::ieee : 0;
    if (~kernel.initial_mode & (Mode::dx10_clamp | Mode::ieee))
      throw BadImage("kernel " + kernel.name +
                     " turns off MODE.IEEE or DX10_CLAMP, which is not simulated");
  }
}

} // namespace hipintrin::sim
