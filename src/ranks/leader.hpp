#pragma once

#include "ranks/roster.hpp"

namespace gridsweep::ranks {

/// While it lives, the counts that its thread makes use the other ranks, which must be in `follow`.
class Leader : public cover::PartMaker {
 public:
  /// Smaller work stays with the leader, where it costs less than its messages would.
  struct Thresholds {
    double nanoseconds = 1e7;
    double array_bytes = 16 << 20;
    unsigned key_bits = 24;
    /// Up to this size each rank takes whole residues, which needs no messages and little memory.
    double bytes_of_a_whole_array = 96 << 20;
    /// Fewer ranks take whole residues of any size that fits. Halving an array saves too little memory
    /// to pay for the messages.
    unsigned ranks_to_cut_an_array = 3;
  };

  Leader(Link& link, Thresholds thresholds) : roster_(link), least_(thresholds) { install(this); }
  ~Leader() override { install(nullptr); }

  unsigned ranks_for_residues(double work, double bytes, const Scheduler& scheduler) const override;
  std::unique_ptr<Part> on_a_free_rank(const cover::Job& job, const Recipe& recipe,
                                       std::unique_ptr<Part> part) override;
  std::optional<double> shard_bytes(const cover::DensePlan& plan, std::size_t lane_bytes) const override;
  std::unique_ptr<Part> dense(const cover::DenseSweep& sweep, Word modulus, unsigned threads, bool reports,
                              Scheduler& scheduler) override;
  std::unique_ptr<cover::HashedPart> hashed(const cover::Job& job, const cover::KeyLayout& layout,
                                            cover::HashedPart::Settings settings,
                                            Scheduler& scheduler) override;
  std::unique_ptr<Part> search(const cover::Job& job, const cover::Tree& tree, double work, double most_work,
                               Scheduler& scheduler) override;

 private:
  std::unique_ptr<Roster::Claim> claim_all() {
    return std::make_unique<Roster::Claim>(roster_, 0, roster_.ranks());
  }

  Roster roster_;
  Thresholds least_;
};

}  // namespace gridsweep::ranks
