// Run-time choice of vector instructions.
//
// A kernel is a class whose `template <int kBytes> static run(...)` is written on Vector<T, kBytes>.
// `dispatch<Kernel>(target, args...)` compiles it once for each target and calls one of them. Only a
// kernel that declares `kHasAvx512` is built 64 bytes wide; the others run their AVX2 code there.
#pragma once

#include <cstring>
#include <utility>
#include <vector>

namespace gridsweep {

/// `baseline` is 16 bytes wide: SSE2, NEON or WebAssembly SIMD.
enum class VectorTarget { baseline, avx2, avx512 };

/// Those that this processor runs, the fastest last.
std::vector<VectorTarget> vector_targets();
VectorTarget best_vector_target();

template <class Lane, int kBytes>
using Vector [[gnu::vector_size(kBytes)]] = Lane;

template <class V>
[[gnu::always_inline]] inline V load(const void* from) {
  V value;
  std::memcpy(&value, from, sizeof value);
  return value;
}

template <class V>
[[gnu::always_inline]] inline void store(void* to, const V& value) {
  std::memcpy(to, &value, sizeof value);
}

/// A vector of 32 bytes, from 16 at each place.
template <class V>
[[gnu::always_inline]] inline V load_halves(const void* low, const void* high) {
  using Half = Vector<long long, 16>;
  const Half a = load<Half>(low);
  const Half b = load<Half>(high);
#if defined(__clang__) || __GNUC__ >= 12
  return reinterpret_cast<V>(__builtin_shufflevector(a, b, 0, 1, 2, 3));
#else
  return reinterpret_cast<V>(Vector<long long, 32>{a[0], a[1], b[0], b[1]});
#endif
}

/// These lanes of the two vectors side by side.
template <int... kLanes, class V>
[[gnu::always_inline]] inline V pick_lanes(V low, V high) {
#if defined(__clang__) || __GNUC__ >= 12
  return __builtin_shufflevector(low, high, kLanes...);
#else
  return __builtin_shuffle(low, high, decltype(low == high){kLanes...});
#endif
}

#if defined(__x86_64__)
template <class Kernel, class... Args>
[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]] auto run_with_avx2(Args&&... args) {
  return Kernel::template run<32>(std::forward<Args>(args)...);
}

template <class Kernel, class... Args>
[[gnu::target("avx512f,avx2,bmi,bmi2,popcnt"), gnu::flatten]] auto run_with_avx512(Args&&... args) {
  return Kernel::template run<64>(std::forward<Args>(args)...);
}
#endif

/// Mark `run` and the functions that it calls [[gnu::always_inline]], so that they take the target's
/// instructions.
template <class Kernel, class... Args>
auto dispatch([[maybe_unused]] VectorTarget target, Args&&... args) {
#if defined(__x86_64__)
  if constexpr (requires { Kernel::kHasAvx512; })
    if (target == VectorTarget::avx512) return run_with_avx512<Kernel>(std::forward<Args>(args)...);
  if (target != VectorTarget::baseline) return run_with_avx2<Kernel>(std::forward<Args>(args)...);
#endif
  return Kernel::template run<16>(std::forward<Args>(args)...);
}

}  // namespace gridsweep
