// The dense kernel's inner loops at every vector width, which the compiler splits where this processor lacks
// it.
#include "cover/dense/row_kernels.hpp"

#include <gtest/gtest.h>

#include <numeric>

#include "base/random.hpp"

namespace gridsweep::cover {
namespace {

template <class Lane, int kBytes>
void check_additions(Lane modulus) {
  Random random(kBytes);
  for (const std::size_t row_bytes : {32, 64, 96, 160, 192, 352}) {
    const std::size_t lanes = row_bytes / sizeof(Lane);
    std::vector<Lane> counts(5 * lanes);
    for (Lane& count : counts) count = static_cast<Lane>(random.below(modulus));
    std::vector<char*> places(5);
    for (std::size_t row = 0; row < 5; ++row) places[row] = reinterpret_cast<char*>(&counts[row * lanes]);
    const std::vector<Program::Add> adds{{2, 0, 1}, {3, 2, 2}, {1, 1, 3}};
    std::vector<Lane> expected = counts;
    for (const Program::Add add : adds)
      for (std::size_t lane = 0; lane < lanes; ++lane)
        expected[(add.to * lanes) + lane] =
            (expected[(add.left * lanes) + lane] + expected[(add.right * lanes) + lane]) % modulus;
    AddRows<Lane>::template run<kBytes>({adds, places.data(), row_bytes, modulus, true});
    EXPECT_EQ(counts, expected) << row_bytes << " bytes in a row, " << kBytes << " in a vector";
  }
}

template <class Lane>
void check_transposition(VectorTarget target) {
  for (const auto& [sources, targets] : {std::pair<std::size_t, std::size_t>{16, 8}, {48, 24}, {96, 88}}) {
    std::vector<Lane> from(sources * targets);
    std::vector<Lane> to(from.size());
    std::vector<Lane> expected(from.size());
    std::vector<const char*> source_rows(sources);
    std::vector<char*> target_rows(targets);
    std::iota(from.begin(), from.end(), 1);
    for (std::size_t i = 0; i < sources; ++i) {
      source_rows[i] = reinterpret_cast<const char*>(&from[i * targets]);
      for (std::size_t j = 0; j < targets; ++j) expected[(j * sources) + i] = from[(i * targets) + j];
    }
    for (std::size_t j = 0; j < targets; ++j) target_rows[j] = reinterpret_cast<char*>(&to[j * sources]);
    dispatch<TransposeRows<Lane>>(target, std::span(source_rows), std::span(target_rows));
    EXPECT_EQ(to, expected) << sources << " rows of lanes of " << sizeof(Lane) << " bytes";
  }
}

TEST(RowKernels, TransposeAsOneLaneAtATimeDoes) {
  for (const VectorTarget target : vector_targets()) {
    check_transposition<std::uint16_t>(target);
    check_transposition<std::uint32_t>(target);
    check_transposition<std::uint64_t>(target);
    check_transposition<float>(target);
  }
}

template <int kBytes>
void check_each_lane() {
  check_additions<std::uint16_t, kBytes>(1U << 15);
  check_additions<std::uint32_t, kBytes>(2'147'483'647);
  check_additions<std::uint64_t, kBytes>((std::uint64_t{1} << 63) - 25);
}

TEST(RowKernels, AddAsOneLaneAtATimeDoes) {
  check_each_lane<16>();
  check_each_lane<32>();
  check_each_lane<64>();
}

}  // namespace
}  // namespace gridsweep::cover
