// Encloses the roots of a polynomial by interval Newton iteration, in float and in double. Every
// lower bound is rounded down and every upper bound up, so each enclosure is a proof.
//
// expected.txt is what an NVIDIA H100 printed, from: nvcc -x cu -arch=sm_90 interval_roots.hip
#ifdef __NVCC__
#define hipFree cudaFree
#define hipMalloc cudaMalloc
#define hipMemcpy cudaMemcpy
#define hipMemcpyDeviceToHost cudaMemcpyDeviceToHost
#define hipSuccess cudaSuccess
#else
#include <hip/hip_runtime.h>
#endif

#include <cstdio>

namespace {

template <class Float> struct Interval {
  Float low, high;
};

// The four operations are written once, over these.
template <class Float> struct Directed;
template <> struct Directed<float> {
  static __device__ float add_down(float a, float b) { return __fadd_rd(a, b); }
  static __device__ float add_up(float a, float b) { return __fadd_ru(a, b); }
  static __device__ float multiply_down(float a, float b) { return __fmul_rd(a, b); }
  static __device__ float multiply_up(float a, float b) { return __fmul_ru(a, b); }
  static __device__ float invert_down(float a) { return __frcp_rd(a); }
  static __device__ float invert_up(float a) { return __frcp_ru(a); }
};
template <> struct Directed<double> {
  static __device__ double add_down(double a, double b) { return __dadd_rd(a, b); }
  static __device__ double add_up(double a, double b) { return __dadd_ru(a, b); }
  static __device__ double multiply_down(double a, double b) { return __dmul_rd(a, b); }
  static __device__ double multiply_up(double a, double b) { return __dmul_ru(a, b); }
  static __device__ double invert_down(double a) { return __drcp_rd(a); }
  static __device__ double invert_up(double a) { return __drcp_ru(a); }
};

template <class Float> __device__ Interval<Float> operator+(Interval<Float> a, Interval<Float> b) {
  return {Directed<Float>::add_down(a.low, b.low), Directed<Float>::add_up(a.high, b.high)};
}

template <class Float> __device__ Interval<Float> operator-(Interval<Float> a, Interval<Float> b) {
  return a + Interval<Float>{-b.high, -b.low};
}

template <class Float> __device__ Interval<Float> operator*(Interval<Float> a, Interval<Float> b) {
  Interval<Float> product{INFINITY, -INFINITY};
  for (int corner = 0; corner < 4; ++corner) {
    const Float x = corner & 1 ? a.high : a.low;
    const Float y = corner & 2 ? b.high : b.low;
    product = {fmin(product.low, Directed<Float>::multiply_down(x, y)),
               fmax(product.high, Directed<Float>::multiply_up(x, y))};
  }
  return product;
}

// b must not contain zero.
template <class Float> __device__ Interval<Float> operator/(Interval<Float> a, Interval<Float> b) {
  return a *
         Interval<Float>{Directed<Float>::invert_down(b.high), Directed<Float>::invert_up(b.low)};
}

template <class Float> __device__ bool contains_zero(Interval<Float> x) {
  return x.low <= 0 && x.high >= 0;
}

template <class Float, int size>
__device__ Interval<Float> horner(const Float (&coefficients)[size], Interval<Float> x) {
  Interval<Float> sum{0, 0};
  for (const Float coefficient : coefficients)
    sum = sum * x + Interval<Float>{coefficient, coefficient};
  return sum;
}

enum class Finding { no_root, undecided, one_root };

template <class Float> struct Cell {
  Interval<Float> bounds;
  Finding finding;
};

constexpr int cell_count = 512;
constexpr int root_count = 5;

// Each thread searches one cell of [-2, 2].
template <class Float> __global__ void search(Cell<Float>* cells) {
  // (x^2 - 2) (x^2 - x - 1) (3x - 1), and its derivative.
  const Float polynomial[] = {3, -4, -8, 9, 4, -2};
  const Float derivative[] = {15, -16, -24, 18, 4};

  const Float width = Float{4} / cell_count;
  const Float start = static_cast<Float>(threadIdx.x) * width - 2;
  Interval<Float> x{start, start + width};
  Finding finding = contains_zero(horner(polynomial, x)) ? Finding::undecided : Finding::no_root;

  for (int step = 0; step < 8 && finding != Finding::no_root; ++step) {
    const Interval<Float> slope = horner(derivative, x);
    if (contains_zero(slope))
      break;
    const Float middle = (x.low + x.high) / 2;
    const Interval<Float> point{middle, middle};
    // Every root in x is in `next`; if that lies strictly inside x, there is exactly one.
    const Interval<Float> next = point - horner(polynomial, point) / slope;
    if (next.low > x.low && next.high < x.high)
      finding = Finding::one_root;
    x = {fmax(x.low, next.low), fmin(x.high, next.high)};
    if (x.low > x.high)
      finding = Finding::no_root;
  }
  cells[threadIdx.x] = {x, finding};
}

template <class Float> bool print_roots(const char* type, int digits) {
  Cell<Float> cells[cell_count];
  Cell<Float>* on_device = nullptr;
  if (hipMalloc(&on_device, sizeof cells) != hipSuccess)
    return false;
  search<<<1, cell_count>>>(on_device);
  const bool ran = hipMemcpy(cells, on_device, sizeof cells, hipMemcpyDeviceToHost) == hipSuccess;
  if (hipFree(on_device) != hipSuccess || !ran)
    return false;

  std::printf("Roots of 3x^5 - 4x^4 - 8x^3 + 9x^2 + 4x - 2, in %s:\n", type);
  int proven = 0;
  for (const Cell<Float>& cell : cells) {
    if (cell.finding == Finding::no_root)
      continue;
    proven += cell.finding == Finding::one_root;
    std::printf("  [% .*f, % .*f] %s\n", digits, cell.bounds.low, digits, cell.bounds.high,
                cell.finding == Finding::one_root ? "holds exactly one" : "undecided");
  }
  return proven == root_count;
}

} // namespace

int main() {
  if (print_roots<float>("float", 9) && print_roots<double>("double", 17))
    return 0;
  std::fprintf(stderr, "the search did not prove all %d roots\n", root_count);
  return 1;
}
