// The dense kernel's inner loops. Lanes are residues of 16, 32 or 64 bits, or floats for the bound.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <type_traits>

#include "base/simd.hpp"
#include "cover/dense/program.hpp"

namespace gridsweep::cover {

/// The modulus is at most half the lane's range.
template <class Lane, int kBytes>
[[gnu::always_inline]] inline Vector<Lane, kBytes> add_lanes(Vector<Lane, kBytes> a, Vector<Lane, kBytes> b,
                                                             Lane modulus) {
  const Vector<Lane, kBytes> sum = a + b;
  if constexpr (std::is_floating_point_v<Lane>) {
    return sum;
  } else if constexpr (kBytes > 16 && sizeof(Lane) < 8) {
    const auto less = sum - modulus;
    return less < sum ? less : sum;
  } else {
    const auto less = sum - modulus;
    return less + (modulus & -(less >> ((8 * sizeof(Lane)) - 1)));
  }
}

/// Runs a program.
template <class Lane>
struct AddRows {
  static constexpr bool kHasAvx512 = true;

  std::span<const Program::Add> adds;
  /// Of each of the program's rows.
  char* const* places;
  /// A multiple of 32.
  std::size_t row_bytes;
  Lane modulus;
  bool prefetches;

  template <int kBytes>
  [[gnu::always_inline]] static void add_vector(char* to, const char* left, const char* right, Lane modulus) {
    using V = Vector<Lane, kBytes>;
    store(to, add_lanes<Lane, kBytes>(load<V>(left), load<V>(right), modulus));
  }

  template <int kBytes, std::size_t kRowBytes>
  [[gnu::always_inline]] static void run_rows(const AddRows pass) {
    const std::size_t width = kRowBytes == 0 ? pass.row_bytes : kRowBytes;
    for (const Program::Add add : pass.adds) {
      if (pass.prefetches)
        for (std::size_t at = 0; at < width; at += 64) __builtin_prefetch(pass.places[add.fetch] + at);
      char* to = pass.places[add.to];
      const char* left = pass.places[add.left];
      const char* right = pass.places[add.right];
      std::size_t at = 0;
      for (; at + kBytes <= width; at += kBytes)
        add_vector<kBytes>(to + at, left + at, right + at, pass.modulus);
      if (kBytes == 64 && at < width) add_vector<32>(to + at, left + at, right + at, pass.modulus);
    }
  }

  template <int kBytes>
  [[gnu::always_inline]] static void run(const AddRows& pass) {
    // AVX-512F has no lanes of 16 bits.
    constexpr int kWidth = sizeof(Lane) == 2 && kBytes == 64 ? 32 : kBytes;
    // Short rows are worth unrolling.
    if constexpr (sizeof(Lane) <= 4 && kBytes >= 32) {
      if (pass.row_bytes == 96) return run_rows<kWidth, 96>(pass);
      if (pass.row_bytes == 192) return run_rows<kWidth, 192>(pass);
      if (pass.row_bytes == 352) return run_rows<kWidth, 352>(pass);
    }
    run_rows<kWidth, 0>(pass);
  }
};

/// Lane j of source row i goes to lane i of target row j. The sources are a multiple of 8 and of 32 bytes of
/// lanes, and the targets a multiple of 8.
///
/// A square of 16-byte rows is transposed by interleaving its upper half with its lower, once for each bit of
/// its side. A wider vector takes a square in each half, which is how its instructions interleave.
template <class Lane>
struct TransposeRows {
  static constexpr std::size_t kSide = 16 / sizeof(Lane);

  template <std::size_t kFirst, class V, std::size_t... kLanes>
  [[gnu::always_inline]] static V interleaved(V a, V b, std::index_sequence<kLanes...> /*lanes*/) {
    return pick_lanes<((kLanes / kSide * kSide) + kFirst + (kLanes % kSide / 2) +
                       (kLanes % 2 * sizeof...(kLanes)))...>(a, b);
  }

  // Reads from byte `from` of the sources, and writes from byte `to` of the targets.
  template <int kBytes>
  [[gnu::always_inline]] static void transpose_squares(const char* const* sources, std::size_t from,
                                                       char* const* targets, std::size_t to) {
    using V = Vector<Lane, kBytes>;
    // As a template's argument, V would lose its width.
    struct SquareRow {
      V lanes;
    };
    std::array<SquareRow, kSide> rows;
#pragma GCC unroll 8
    for (std::size_t k = 0; k < kSide; ++k) {
      if constexpr (kBytes == 16)
        rows[k].lanes = load<V>(sources[k] + from);
      else
        rows[k].lanes = load_halves<V>(sources[k] + from, sources[kSide + k] + from);
    }
    for (int bit = 0; bit < std::countr_zero(kSide); ++bit) {
      const std::array<SquareRow, kSide> old = rows;
      constexpr std::make_index_sequence<kBytes / sizeof(Lane)> kAll;
      for (std::size_t k = 0; k < kSide / 2; ++k) {
        rows[2 * k].lanes = interleaved<0>(old[k].lanes, old[k + (kSide / 2)].lanes, kAll);
        rows[(2 * k) + 1].lanes = interleaved<kSide / 2>(old[k].lanes, old[k + (kSide / 2)].lanes, kAll);
      }
    }
#pragma GCC unroll 8
    for (std::size_t k = 0; k < kSide; ++k) store(targets[k] + to, rows[k].lanes);
  }

  template <int kBytes>
  [[gnu::always_inline]] static void run(std::span<const char*> sources, std::span<char*> targets) {
    constexpr std::size_t kSources = kBytes / sizeof(Lane);
    constexpr std::size_t kTargets = 8;
    constexpr std::size_t kTurnsOfALine = 64 / (kTargets * sizeof(Lane));
    for (std::size_t j = 0; j < targets.size(); j += kTargets) {
      const auto target = load<std::array<char*, kTargets>>(&targets[j]);
      for (std::size_t i = 0; i < sources.size(); i += kSources) {
        // Each turn fetches its share of the sources' next lines.
        for (std::size_t k = 0; k < kSources; k += kTurnsOfALine)
          __builtin_prefetch(sources[i + k + (j / kTargets % kTurnsOfALine)] + (j * sizeof(Lane)) + 64);
#pragma GCC unroll 4
        for (std::size_t k = 0; k < kTargets; k += kSide)
          transpose_squares<kBytes>(&sources[i], (j + k) * sizeof(Lane), &target[k], i * sizeof(Lane));
      }
    }
  }
};

}  // namespace gridsweep::cover
