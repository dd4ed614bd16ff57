// What HIPINTRIN_CHECK_MASKS can find, shared by the header and the bitcode.
#pragma once

namespace hipintrin {

enum class MaskFault { none, bad_width, caller_not_named, masks_differ, named_lane_absent };

} // namespace hipintrin
