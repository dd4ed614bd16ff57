#include "ops/modifiers.h"

#include "ops/integers.h"

namespace hipintrin::sim {

Slot extracted(Builder& builder, Slot source, Field field, bool extends_sign) {
  if (field.width == 32)
    return source;
  const auto extractor = [field]<class T>(T) {
    return per_lane([field](T x) { return extract_field(x, field.offset, field.width); });
  };
  return computed(builder, extends_sign ? extractor(i32{}) : extractor(u32{}), {source});
}

Slot with_sign(Builder& builder, Slot source, Type type, bool absolute, bool negate) {
  if (!absolute && !negate)
    return source;
  const auto changer = [=]<class T>(T) {
    const T sign = T{1} << (bits_in(type) - 1);
    return per_lane([kept = absolute ? ~sign : ~T{0}, flipped = negate ? sign : 0](T x) {
      return (x & kept) ^ flipped;
    });
  };
  return computed(builder, bits_in(type) == 64 ? changer(u64{}) : changer(u32{}), {source});
}

void insert(Builder& builder, Slot result, Slot old, Slot value, Field field, Unused unused) {
  const bool extends = unused == Unused::sign_extended;
  if (extends)
    value = extracted(builder, value, {0, field.width}, true);
  const u32 taken = extends ? ~0U : field.mask(), kept = unused == Unused::kept ? ~taken : 0;
  compute(builder, per_lane([taken, kept, offset = field.offset](u32 fresh, u32 previous) {
            return (fresh << offset & taken) | (previous & kept);
          }),
          {result, {value, old}});
}

void copy(Builder& builder, Slot result, Slot source, unsigned slots) {
  compute(builder, vector_op(slots == 2 ? "v_mov_b64" : "v_mov_b32"), {result, {source}});
}

Slot clamped(Builder& builder, Slot source, Type type) {
  return computed(builder, vector_op("clamp_" + float_name(type)), {source});
}

std::string float_name(Type type) { return "f" + std::to_string(bits_in(type)); }

} // namespace hipintrin::sim
