// The dense kernel: the broken-profile transfer matrix, with an array entry for every state that the weights
// allow, so that a step is additions of whole rows and nothing is looked up. Counts are residues, which the
// Chinese remainder theorem joins. plan.hpp has the layout, and docs/kernels.md works an example.
#pragma once

#include <memory>

#include "cover/dense/dense_counts.hpp"
#include "runtime/part.hpp"

namespace gridsweep::cover {

/// One sweep modulo any number from 2 to 2^63. With a modulus of 0 it is in floating point, and its results
/// are proven bounds on the counts' widths in bits.
class DensePart : public Part {
 public:
  /// `reports` is Tally's.
  DensePart(const DenseSweep& sweep, Word modulus, unsigned threads, bool reports = false);

  Word id() const override {
    return sweep_.job.id(is_bound() ? Method::dense_bound : Method::dense, modulus_);
  }
  bool advance() override;
  double progress() const override;
  std::vector<Count> result() const override { return tally_.counts(); }
  void save(RecordWriter& out) const override;
  void load(RecordReader& in) override;

 protected:
  virtual std::unique_ptr<DenseCounts> make_counts();

  const DenseSweep& sweep_;
  Word modulus_;
  unsigned threads_;

 private:
  struct Place {
    std::uint64_t pass = 0;
    std::uint64_t block = 0;
    // A float stands for its value times 2^exponent.
    std::int64_t exponent = -kFirstExponent;
    std::int64_t kept_exponent = 0;
    std::int64_t scaling_by = 0;
  };

  bool is_bound() const { return modulus_ == 0; }
  // Partway through a trip, the blocks that are done are so many passes ahead of the others.
  Word fingerprint(std::size_t ahead) const { return sweep_.plan.fingerprint() + ahead - 1; }
  void run(const Pass& pass);
  void rescale(const Layout& layout);
  void record(DenseCounts::Total total, std::int64_t exponent);

  Tally tally_;
  Place place_;
  std::size_t fused_ = 1;  // the passes that are under way together
  std::unique_ptr<DenseCounts> counts_;
};

/// The bits that a result of the floating-point sweep stands for.
inline Word bits_of_bound(const Count& result) { return result.is_zero() ? 0 : result.words()[0]; }

inline std::unique_ptr<Part> dense_residue(const DenseSweep& sweep, Word modulus, unsigned threads) {
  return std::make_unique<DensePart>(sweep, modulus, threads);
}

}  // namespace gridsweep::cover
