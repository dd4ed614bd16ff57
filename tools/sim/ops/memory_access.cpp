// Loads, stores and atomics. They take effect at once; the pipeline checks that code waits for them
// all the same.
#include "ops/addressing.h"
#include "ops/atomics.h"
#include "ops/lower.h"

#include <cstring>

namespace hipintrin::sim {
namespace {

std::vector<std::string_view> split_name(std::string_view name) {
  std::vector<std::string_view> words;
  for (std::size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
    end = name.find('_', start);
    words.push_back(name.substr(start, end - start));
  }
  return words;
}

/// What a load or a store moves, from the end of its mnemonic.
struct Element {
  u32 bytes = 0;
  bool is_signed = false;
  bool is_half = false; ///< d16: it occupies half of a register.
  bool is_high = false;

  explicit Element(std::span<const std::string_view> words) {
    for (const std::string_view word : words) {
      if (word == "d16" || word == "hi")
        (word == "hi" ? is_high : is_half) = true;
      else
        read_type(word);
    }
  }

  unsigned slots() const { return (bytes + 3) / 4; }

  u32 extended(u32 bits) const {
    const u32 sign = is_signed ? 1U << (8 * bytes - 1) : 0;
    return (bits ^ sign) - sign;
  }

private:
  void read_type(std::string_view word) {
    const auto number = [&] {
      return std::stoi(std::string(word.substr(word.find_first_of("123456789"))));
    };
    is_signed = word == "sbyte" || word == "sshort" || word == "i8" || word == "i16";
    if (word.ends_with("byte") || word.ends_with("short"))
      bytes = word.ends_with("byte") ? 1 : 2;
    else if (word.starts_with("dword"))
      bytes = word == "dword" ? 4 : 4 * number();
    else if (word.find_first_of("biu") == 0 && word.find_first_of("123456789") == 1)
      bytes = number() / 8;
    else
      throw Unsupported("unknown instruction");
  }
};

template <class T> T read_bytes(const std::byte* from) {
  T value;
  std::memcpy(&value, from, sizeof value);
  return value;
}

u32 read_narrow(const Element& element, const std::byte* from) {
  return element.extended(element.bytes == 1 ? read_bytes<u8>(from) : read_bytes<u16>(from));
}

void load(Wave& wave, const Element& element, Slot first, const LanePointers& from, u64 lanes) {
  u32* to = wave[first];
  if (element.bytes < 4) {
    const u32 shift = element.is_high ? 16 : 0, mask = element.is_half ? 0xffffU << shift : ~0U;
    return for_each_set_lane(lanes, [&](unsigned lane) {
      to[lane] = (to[lane] & ~mask) | (read_narrow(element, from[lane]) << shift & mask);
    });
  }
  // Two words at a time, since programs may rely on a 64-bit access being atomic.
  for (std::size_t done = 0; done < element.bytes;
       done += 8, to += std::size_t{2} * max_wave_size) {
    if (element.bytes - done == 4)
      return for_each_set_lane(
          lanes, [&](unsigned lane) { to[lane] = read_bytes<u32>(from[lane] + done); });
    for_each_set_lane(lanes, [&](unsigned lane) {
      const auto pair = read_bytes<u64>(from[lane] + done);
      to[lane] = static_cast<u32>(pair);
      to[lane + max_wave_size] = pair >> 32;
    });
  }
}

void store(Wave& wave, const Element& element, Slot first, const LanePointers& to, u64 lanes) {
  const u32* from = wave[first];
  const auto store_each = [&](std::size_t offset, auto value_in) {
    for_each_set_lane(lanes, [&](unsigned lane) {
      const auto value = value_in(lane);
      std::memcpy(to[lane] + offset, &value, sizeof value);
    });
  };
  const u32 shift = element.is_high ? 16 : 0;
  if (element.bytes == 1)
    return store_each(0, [&](unsigned lane) -> u8 { return from[lane] >> shift; });
  if (element.bytes == 2)
    return store_each(0, [&](unsigned lane) -> u16 { return from[lane] >> shift; });
  for (std::size_t done = 0; done < element.bytes;
       done += 8, from += std::size_t{2} * max_wave_size) {
    if (element.bytes - done == 4)
      return store_each(done, [&](unsigned lane) { return from[lane]; });
    store_each(done,
               [&](unsigned lane) { return from[lane] | u64{from[lane + max_wave_size]} << 32; });
  }
}

/// A d16 access touches only one half of its register.
Operand part_of(Operand data, const Element& element) {
  if (element.is_half)
    data.part = element.is_high ? Operand::Part::high : Operand::Part::low;
  return data;
}

void emit_load(Builder& builder, Addressing access, const Element& element, Slot result) {
  access.bytes = element.bytes;
  builder.emit([access = builder.keep(access), element, result](Wave& wave) {
    LanePointers pointers;
    load(wave, element, result, pointers, access->resolve(wave, pointers));
  });
}

void emit_store(Builder& builder, Addressing access, const Element& element, Operand data) {
  access.bytes = element.bytes;
  access.writes = true;
  if (element.bytes < 4)
    data.part = element.is_high ? Operand::Part::high : Operand::Part::low;
  builder.emit(
      [access = builder.keep(access), element, source = builder.read_vector(data)](Wave& wave) {
        LanePointers pointers;
        store(wave, element, source, pointers, access->resolve(wave, pointers));
      });
}

void emit_atomic(Builder& builder, Addressing access, const Atomic& atomic, Slot data, Slot second,
                 const Operand* result) {
  access.bytes = atomic.bytes;
  access.writes = access.is_atomic = true;
  const Slot old = result ? builder.write_vector(*result) : builder.temporary(2);
  builder.emit([access = builder.keep(access), atomic, data, second, old](Wave& wave) {
    wave.use_host_mode(HostMode::nearest);
    const auto value = [&](Slot slot, unsigned lane) {
      return wave[slot][lane] | u64{wave[slot + 1][lane]} << 32;
    };
    LanePointers pointers;
    for_each_set_lane(access->resolve(wave, pointers), [&](unsigned lane) {
      const u64 previous = atomic.apply(pointers[lane], value(data, lane), value(second, lane));
      for (unsigned i = 0; i < atomic.bytes / 4; ++i)
        wave[old + i][lane] = previous >> 32 * i;
    });
  });
}

/// The simulator has no caches, so their controls change nothing. Returns whether they ask an
/// atomic for the old value.
bool read_cache_policy(const Modifiers& modifiers) {
  for (const char* name : {"slc", "dlc", "scc", "sc1", "nt", "nv", "scope"})
    modifiers.ignore(name);
  return modifiers.has("glc") || modifiers.has("sc0") ||
         modifiers.text("th").value_or("").ends_with("RETURN");
}

void read_lane_address(Builder& builder, Addressing& access, const Operand& address) {
  if (address.kind == Operand::Kind::off)
    return;
  access.low = builder.read_vector(address);
  if (address.count == 2)
    access.high = *access.low + 1;
}

/// `operands` are the vector address, and then the scalar parts, without any data between them.
Addressing vector_addressing(Builder& builder, const Operation& operation, Space space,
                             const std::vector<Operand>& operands) {
  Addressing access{.instruction = builder.instruction(), .space = space};
  access.offset = operation.modifiers.number("offset");
  if (operands.size() != (space == Space::buffer ? 3 : space == Space::flat ? 1 : 2))
    throw Unsupported("an operand of this instruction is not simulated");
  read_lane_address(builder, access, operands[0]);
  if (space != Space::flat)
    access.base = builder.read_scalar(operands.back(), Type::b64);
  if (space == Space::buffer) {
    operation.modifiers.ignore("offen");
    access.resource = builder.read_scalar(operands[1]).sgpr;
  }
  return access;
}

bool lower_vector_memory(Builder& builder, const Operation& operation, Space space,
                         std::span<const std::string_view> words) {
  const bool is_load = words[1] == "load", is_store = words[1] == "store";
  const Atomic* atomic =
      words[1] == "atomic" && words.size() > 2
          ? find_atomic(operation.name.substr(operation.name.find("_atomic_") + 8))
          : nullptr;
  if (!is_load && !is_store && !atomic)
    return false;
  const bool returns = read_cache_policy(operation.modifiers) && atomic;

  Effects& effects = builder.effects();
  effects.traits |= vector_memory | drains_valu;
  // From gfx10 on, stores have a counter of their own.
  if (is_load || returns || builder.target.is_cdna())
    effects.enter(Queue::vector);
  if (space == Space::flat)
    effects.enter(Queue::lds);

  // A buffer instruction has one data operand, which comes first. The others put their result
  // first, and what they write after the address.
  std::vector<Operand> operands = operation.operands;
  const auto take = [&](std::size_t index) {
    if (index >= operands.size())
      throw Unsupported("an operand of this instruction is not simulated");
    const Operand taken = operands[index];
    operands.erase(operands.begin() + static_cast<std::ptrdiff_t>(index));
    return taken;
  };
  const bool is_buffer = space == Space::buffer;
  const Operand result = is_load || returns || is_buffer ? take(0) : Operand{};
  const Operand data = is_load || is_buffer ? result : take(1);
  Addressing access = vector_addressing(builder, operation, space, operands);
  access.delivers = is_load || returns;
  if (!is_load)
    effects.traits |= stores;
  if (atomic && (operation.name_has("_f") || operation.name_has("_bf16")))
    effects.traits |= float_atomic;
  // Data of over two words is read late. For a buffer, that depends on its offset.
  if (!is_load && !is_buffer && data.count > 2)
    builder.read_vector(data, Type::b32, Role::stored);

  if (atomic) {
    const Slot first = builder.read_vector(data);
    emit_atomic(builder, access, *atomic, first,
                first + (atomic->takes_second ? atomic->bytes / 4 : 0),
                returns ? &result : nullptr);
  } else if (const Element element(words.subspan(2)); is_load) {
    emit_load(builder, access, element, builder.write_vector(part_of(result, element)));
  } else {
    emit_store(builder, access, element, data);
  }
  // Which waits it needs depends on its addresses, so the next step must.
  if (space == Space::flat && access.delivers)
    builder.end_with([](Wave&) {});
  return true;
}

/// ds_read2 and ds_write2: two accesses, whose offsets count elements, or 64 elements.
void lower_lds_pair(Builder& builder, const Operation& operation, Addressing access, bool is_load) {
  const std::vector<std::string_view> words = split_name(operation.name);
  const Element element(std::span{words}.last(1));
  const i64 stride =
      i64{element.bytes} * (operation.name_has("st64") || operation.name_has("stride64") ? 64 : 1);
  Slot result;
  if (is_load) {
    // The first load may overwrite the address.
    const Slot saved = builder.temporary();
    builder.emit([saved, address = *access.low](Wave& wave) {
      std::memcpy(wave[saved], wave[address], sizeof wave.slots[0]);
    });
    access.low = saved;
    result = builder.write_vector(operation.operand(0));
  }
  for (unsigned i = 0; i < 2; ++i) {
    access.offset = operation.modifiers.number(i == 0 ? "offset0" : "offset1") * stride;
    if (is_load)
      emit_load(builder, access, element, result + i * element.slots());
    else
      emit_store(builder, access, element, operation.operand(1 + i));
  }
}

bool lower_lds_atomic(Builder& builder, const Operation& operation, Addressing access) {
  std::string name = operation.name.substr(std::string_view("ds_").size());
  const bool returns = operation.name_has("_rtn");
  if (returns)
    name.erase(name.find("_rtn"), std::string_view("_rtn").size());
  const Atomic* atomic = find_atomic(name);
  if (!atomic)
    return false;
  read_lane_address(builder, access, operation.operand(returns));
  Slot data = builder.read_vector(operation.operand(returns + 1));
  Slot second = atomic->takes_second ? builder.read_vector(operation.operand(returns + 2)) : data;
  if (name.starts_with("cmpst_")) // Its comparand comes first.
    std::swap(data, second);
  emit_atomic(builder, access, *atomic, data, second, returns ? &operation.operand(0) : nullptr);
  return true;
}

bool lower_lds(Builder& builder, const Operation& operation,
               std::span<const std::string_view> words) {
  const bool is_load = words[1].starts_with("read") || words[1] == "load";
  const bool is_store = words[1].starts_with("write") || words[1] == "store";
  Addressing access{.instruction = builder.instruction(), .space = Space::lds};
  access.offset = operation.modifiers.number("offset");
  if (is_load || is_store) {
    read_lane_address(builder, access, operation.operand(is_load));
    if (words[1].find('2') != std::string_view::npos || operation.name_has("2addr"))
      lower_lds_pair(builder, operation, access, is_load);
    else if (const Element element(words.subspan(2)); is_load)
      emit_load(builder, access, element,
                builder.write_vector(part_of(operation.operand(0), element)));
    else
      emit_store(builder, access, element, operation.operand(1));
  } else if (!lower_lds_atomic(builder, operation, access)) {
    return false;
  }
  builder.effects().traits |= drains_valu;
  builder.effects().enter(Queue::lds);
  return true;
}

void lower_scalar_load(Builder& builder, const Operation& operation, const Element& element) {
  read_cache_policy(operation.modifiers);
  builder.effects().traits |= scalar_memory;
  builder.effects().enter(Queue::scalar);
  Scalar offset = builder.read_scalar(operation.operand(2));
  const i32 immediate =
      static_cast<i32>(std::exchange(offset.constant, 0) + operation.modifiers.number("offset"));
  builder.emit([at = builder.instruction(), element, immediate, offset = offset.sgpr,
                base = builder.read_scalar(operation.operand(1)).sgpr,
                result = builder.write_scalar(operation.operand(0))](Wave& wave) {
    const u64 alignment = std::min(element.bytes, 4U);
    const u64 address = (wave.pair(base) + wave[offset] + immediate) & ~(alignment - 1);
    const std::byte* from = resolve_scalar_load(wave, *at, address, element.bytes);
    if (element.bytes < 4)
      wave[result] = read_narrow(element, from);
    else if (result != Sgpr::discard)
      std::memcpy(&wave[result], from, element.bytes);
  });
}

} // namespace

bool lower_memory(Builder& builder, const Operation& operation) {
  static constexpr std::pair<std::string_view, Space> spaces[] = {{"global", Space::global},
                                                                  {"flat", Space::flat},
                                                                  {"scratch", Space::scratch},
                                                                  {"buffer", Space::buffer}};
  const std::vector<std::string_view> words = split_name(operation.name);
  if (words.size() < 3)
    return false;
  for (const auto& [prefix, space] : spaces)
    if (words[0] == prefix)
      return lower_vector_memory(builder, operation, space, words);
  if (words[0] == "ds")
    return lower_lds(builder, operation, words);
  if (words[0] != "s" || words[1] != "load")
    return false;
  lower_scalar_load(builder, operation, Element(std::span{words}.subspan(2)));
  return true;
}

} // namespace hipintrin::sim
