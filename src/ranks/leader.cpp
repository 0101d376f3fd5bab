#include "ranks/leader.hpp"

#include <filesystem>

#include "ranks/leading.hpp"
#include "ranks/remote_part.hpp"
#include "ranks/sharded_dense.hpp"
#include "ranks/sharded_hashed.hpp"
#include "ranks/shared_search.hpp"

namespace gridsweep::ranks {

unsigned Leader::ranks_for_residues(double work, double bytes, const Scheduler& scheduler) const {
  // On its way into a checkpoint, a whole state is copied twice.
  constexpr double kCopies = 3;
  std::error_code none;
  const bool has_shards = bytes > 0 && scheduler.is_saved() &&
                          std::filesystem::exists(ShardFiles::folder_of(scheduler.checkpoint_path()), none);
  const bool is_worth_cutting =
      bytes > least_.bytes_of_a_whole_array && roster_.ranks() >= least_.ranks_to_cut_an_array;
  const bool fits = !is_worth_cutting && scheduler.budget().can_hold(kCopies * bytes);
  return roster_.are_all_free() && work >= least_.nanoseconds && fits && !has_shards ? roster_.ranks() : 1;
}

std::unique_ptr<Part> Leader::on_a_free_rank(const cover::Job& job, const Recipe& recipe,
                                             std::unique_ptr<Part> part) {
  return std::make_unique<RemotePart>(roster_, job, recipe, std::move(part));
}

std::optional<double> Leader::shard_bytes(const cover::DensePlan& plan, std::size_t lane_bytes) const {
  if (!roster_.are_all_free() || plan.bytes(lane_bytes) < least_.array_bytes) return std::nullopt;
  return ShardedCounts::bytes(plan, lane_bytes, roster_.ranks());
}

// What one process has begun, one process finishes.
std::unique_ptr<Part> Leader::dense(const cover::DenseSweep& sweep, Word modulus, unsigned threads,
                                    bool reports, Scheduler& scheduler) {
  auto whole = PartMaker::dense(sweep, modulus, threads, reports, scheduler);
  const std::size_t lane_bytes = cover::lane_bytes_for(modulus);
  if (!shard_bytes(sweep.plan, lane_bytes) || scheduler.find(whole->id()) ||
      (scheduler.has_begun(whole->id()) && scheduler.budget().can_hold(sweep.plan.bytes(lane_bytes))))
    return whole;
  return std::make_unique<Leading<ShardedDense>>(claim_all(), scheduler, sweep.job,
                                                 ShareRecipe{cover::Method::dense, modulus, 0, &sweep.plan},
                                                 sweep, modulus, threads, reports);
}

std::unique_ptr<cover::HashedPart> Leader::hashed(const cover::Job& job, const cover::KeyLayout& layout,
                                                  cover::HashedPart::Settings settings,
                                                  Scheduler& scheduler) {
  auto whole = PartMaker::hashed(job, layout, settings, scheduler);
  if (!roster_.are_all_free() || job.frontier.most_live + layout.quota_bits() < least_.key_bits ||
      scheduler.has_begun(whole->id()))
    return whole;
  return std::make_unique<Leading<ShardedHashed>>(
      claim_all(), scheduler, job, ShareRecipe{cover::Method::hashed, settings.modulus, settings.magnify},
      job, layout, settings);
}

std::unique_ptr<Part> Leader::search(const cover::Job& job, const cover::Tree& tree, double work,
                                     double most_work, Scheduler& scheduler) {
  if (!roster_.are_all_free() || work < least_.nanoseconds)
    return PartMaker::search(job, tree, work, most_work, scheduler);
  return std::make_unique<Leading<SharedSearch>>(claim_all(), scheduler, job,
                                                 ShareRecipe{cover::TreePart::method(tree), 0, work}, job,
                                                 tree, work, most_work);
}

}  // namespace gridsweep::ranks
