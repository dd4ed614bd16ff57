// Gives the catalogue's neutral names of classes to HIP's own.
#pragma once

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

namespace with_hip_classes {
#define CATALOGUE_CLASS(neutral, hip, ...) using neutral = ::hip;
#include "../../conformance/generated/catalogue.def"
} // namespace with_hip_classes
