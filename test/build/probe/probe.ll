; The probe as a JIT would emit it: plain symbols, and no header.
target triple = "amdgcn-amd-amdhsa"

declare float @atan2f(float, float)
declare float @hypotf(float, float)
declare float @sqrtf(float)
declare float @sinf(float)
declare signext i16 @__hipintrin_float2short_rd(float)

define protected amdgpu_kernel void @probe(ptr addrspace(1) %p) {
start:
  %inputs = load <3 x float>, ptr addrspace(1) %p, align 4
  %x = extractelement <3 x float> %inputs, i32 0
  %y = extractelement <3 x float> %inputs, i32 1
  %large_angle = extractelement <3 x float> %inputs, i32 2
  %arc_tangent = call float @atan2f(float %y, float %x)
  %hypotenuse = call float @hypotf(float %x, float %y)
  %root = call float @sqrtf(float %x)
  %sine = call float @sinf(float %large_angle)
  %one = insertelement <4 x float> poison, float %arc_tangent, i32 0
  %two = insertelement <4 x float> %one, float %hypotenuse, i32 1
  %three = insertelement <4 x float> %two, float %root, i32 2
  %four = insertelement <4 x float> %three, float %sine, i32 3
  %results = getelementptr i8, ptr addrspace(1) %p, i64 12
  store <4 x float> %four, ptr addrspace(1) %results, align 4
  %to_floor = getelementptr i8, ptr addrspace(1) %p, i64 28
  %floors = getelementptr i8, ptr addrspace(1) %p, i64 44
  br label %loop

loop:
  %i = phi i64 [ 0, %start ], [ %next, %loop ]
  %from = getelementptr float, ptr addrspace(1) %to_floor, i64 %i
  %to = getelementptr i16, ptr addrspace(1) %floors, i64 %i
  %value = load float, ptr addrspace(1) %from
  %floor = call signext i16 @__hipintrin_float2short_rd(float %value)
  store i16 %floor, ptr addrspace(1) %to
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 4
  br i1 %more, label %loop, label %end

end:
  ret void
}
