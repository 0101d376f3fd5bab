#include "cover/count/methods.hpp"

#include <algorithm>
#include <cmath>

#include "cover/count/general_part.hpp"
#include "cover/count/split_bound.hpp"
#include "cover/dense/dense_part.hpp"
#include "cover/hashed/density.hpp"
#include "cover/hints.hpp"
#include "cover/matchings/count.hpp"
#include "cover/part_maker.hpp"
#include "cover/tree/tree_part.hpp"
#include "numbers/modular.hpp"
#include "runtime/residues.hpp"

namespace gridsweep::cover {
namespace {

// Rough costs in nanoseconds. Only their ratios matter, and only to the choice of method.
constexpr double kDenseUnit = 0.2;
constexpr double kHashedState = 9;
constexpr double kHashedWord = 0.8;
constexpr double kLongRun = 10e9;

constexpr double kArrayWorthSharing = 16 << 20;
constexpr double kLargestArrayForEachThread = 128 << 20;
constexpr std::uint32_t kFewestDenseItems = 12;
// Estimates of searches are seldom out by more than this factor.
constexpr double kOverrun = 4;
// A trial is a narrow board, and says too little of a solid or of a file to rule a search out.
constexpr std::uint32_t kLiveItemsLikeATrial = 40;
constexpr double kMostResidues = 200'000;

bool is_whole(const Job& job) { return job.stops == std::vector{job.cover.size()}; }

double primes_needed(const Cover& cover) { return 1 + (rough_bits(cover) / 2 / 31); }

double bytes_here(const DensePlan& plan, std::size_t lane_bytes) {
  return PartMaker::current().shard_bytes(plan, lane_bytes).value_or(plan.bytes(lane_bytes));
}

}  // namespace

std::vector<Count> count_dense(const DenseSweep& sweep, Word modulus, std::size_t lane_bytes,
                               Scheduler& scheduler) {
  Budget& budget = scheduler.budget();
  const DensePlan& plan = sweep.plan;
  const bool is_brief = plan.work * kDenseUnit < 1e6;
  // Threads can share a large array, but they go faster with a residue each, where the memory is to spare.
  const bool shared = plan.bytes(lane_bytes) >= kArrayWorthSharing;
  const unsigned threads = shared || (modulus != 0 && !is_brief) ? budget.threads() : 1;
  PartMaker& maker = PartMaker::current();
  if (modulus != 0) return scheduler.run(*maker.dense(sweep, modulus, threads, true, scheduler));

  ResiduePlan residues{.prime_bits = lane_bytes == 2 ? 15U : 31U};
  const unsigned ranks = maker.ranks_for_residues(plan.work * kDenseUnit, plan.bytes(lane_bytes), scheduler);
  if (plan.bytes(lane_bytes) <= kLargestArrayForEachThread && !is_brief &&
      !maker.shard_bytes(plan, lane_bytes))
    residues.at_once = budget.threads();
  while (residues.at_once > 1 && !budget.can_hold(2 * plan.bytes(lane_bytes) * residues.at_once))
    --residues.at_once;
  if (ranks > 1) residues.at_once = ranks;
  const double rough = rough_bits(sweep.job.cover);
  const double passes = 1 + (rough / 2 / residues.prime_bits);
  residues.spare = plan.work * kDenseUnit * passes >= kLongRun;
  residues.bits.assign(sweep.job.stops.size(), static_cast<Word>(rough) + 1);
  double bound_share = 0;
  if (lane_bytes == 4 && rough > 2 * residues.prime_bits) {
    bound_share = 1 / (passes + 1);
    const Budget::Stage stage(budget, 0, bound_share);
    const std::vector<Count> bounds = scheduler.run(*maker.dense(sweep, 0, threads, false, scheduler));
    for (std::size_t i = 0; i < residues.bits.size(); ++i)
      residues.bits[i] = std::min(residues.bits[i], bits_of_bound(bounds.at(i)));
    if (std::ranges::max(residues.bits) == 0) return std::vector<Count>(bounds.size());
  } else if (lane_bytes == 2 && is_whole(sweep.job)) {
    // There is no room for floats.
    const Budget::Stage stage(budget, 0, 0);
    residues.bits[0] = std::min(residues.bits[0], split_bound(sweep.job.cover).value_or(residues.bits[0]));
  }
  const Budget::Stage stage(budget, bound_share, 1);
  return count_by_residues(
      residues,
      [&](Word prime, unsigned together) {
        if (ranks == 1 || together == 1)
          return maker.dense(sweep, prime, std::max(threads / together, 1U), false, scheduler);
        return maker.on_a_free_rank(sweep.job, {Method::dense, prime, 0, &plan},
                                    dense_residue(sweep, prime, threads));
      },
      scheduler);
}

std::vector<Count> count_hashed(const Job& job, const KeyLayout& layout, HashedPart::Settings settings,
                                Scheduler& scheduler) {
  constexpr unsigned kNarrowPrimeBits = 16;
  const auto narrow_marker = [&] { return job.id(Method::narrow_marker, 0); };
  if (settings.modulus != 0 || !scheduler.is_saved() || !scheduler.find(narrow_marker())) {
    const auto part = PartMaker::current().hashed(job, layout, settings, scheduler);
    try {
      return scheduler.run(*part);
    } catch (const LimitError& error) {
      const double narrowing = part->narrowing(kNarrowPrimeBits / 8);
      const bool may_fit = narrowing < 0.8 && part->expected_bytes() * narrowing <
                                                  static_cast<double>(scheduler.budget().memory_limit());
      if (error.kind() != LimitError::Kind::memory || settings.modulus != 0 || !may_fit) throw;
    }
  }
  scheduler.record(narrow_marker(), {});
  settings.reports = false;
  const ResiduePlan residues{
      kNarrowPrimeBits, std::vector(job.stops.size(), static_cast<Word>(rough_bits(job.cover)) + 1), true};
  return count_by_residues(
      residues,
      [&](Word prime, unsigned /*together*/) {
        settings.modulus = prime;
        return PartMaker::current().hashed(job, layout, settings, scheduler);
      },
      scheduler);
}

bool MethodChooser::has_begun(const Job& job, Method method, Word modulus) const {
  return scheduler_.is_saved() && scheduler_.has_begun(job.id(method, modulus));
}

double MethodChooser::density(const Cover& cover) {
  if (!density_) density_ = measure_density(cover);
  return *density_;
}

std::optional<DensePlan> MethodChooser::dense_plan(const Job& job, Word modulus) {
  if (job.frontier.most_live < kFewestDenseItems || !job.cover.rules().is_free()) return std::nullopt;
  const double primes = modulus == 0 ? primes_needed(job.cover) : 0;
  // Every residue of every stop is held until the last pass.
  if (primes * static_cast<double>(job.stops.size()) > kMostResidues) return std::nullopt;
  const double per_state = (kHashedState + (kHashedWord * primes / 4)) / Weights(job.cover).classes;
  const double bits_per_item = density(job.cover);
  double hashed_cost = 0;
  for (const std::uint32_t live : job.frontier.live)
    hashed_cost += per_state * std::exp2(std::min(bits_per_item * live, 200.0));
  if (hashed_cost < 1e6) return std::nullopt;

  auto plan = DensePlan::of(job, {});
  if (!plan || plan->work * kDenseUnit * (1 + primes) > hashed_cost) return std::nullopt;
  return plan;
}

std::optional<std::vector<Count>> MethodChooser::try_dense(const Job& job, DensePlan& plan, Word modulus) {
  const auto fits = [&](std::size_t lane_bytes) {
    return budget().can_hold((1.01 * bytes_here(plan, lane_bytes)) + (1 << 20));
  };
  std::size_t lane_bytes = modulus == 0 ? 4 : lane_bytes_for(modulus);
  if (fits(lane_bytes)) return count_dense(DenseSweep(job, std::move(plan)), modulus, lane_bytes, scheduler_);

  // Narrower counters take more passes.
  lane_bytes = lane_bytes == 8 && fits(4) ? 4 : 2;
  if (!fits(lane_bytes)) return std::nullopt;
  std::vector<Count> counts = count_dense(DenseSweep(job, std::move(plan)), 0, lane_bytes, scheduler_);
  for (Count& count : counts) count = reduced(count, modulus);
  return counts;
}

std::vector<Count> MethodChooser::by_sweep(const Job& job, Word modulus, std::optional<DensePlan> plan,
                                           const Forecast& forecast) {
  if (plan) {
    tell(job, Method::dense, forecast);
    if (auto counts = try_dense(job, *plan, modulus)) return std::move(*counts);
  }
  const double known_density = density_ ? trusted_density(*density_, job.cover) : 0;
  try {
    const auto layout = has_begun(job, Method::general, modulus) ? std::nullopt : KeyLayout::of(job);
    tell(job, layout ? Method::hashed : Method::general, forecast);
    if (layout) return count_hashed(job, *layout, {.modulus = modulus, .density = known_density}, scheduler_);
    GeneralPart part(job, modulus, known_density);
    return scheduler_.run(part);
  } catch (const LimitError& error) {
    if (error.kind() != LimitError::Kind::memory || !plan) throw;
    throw budget().memory_error((1.02 * bytes_here(*plan, 2)) + (2 << 20));
  }
}

Forecast MethodChooser::forecast_for(const Job& job, Word modulus,
                                     const std::optional<DensePlan>& plan) const {
  Forecast::Prior prior;
  if (density_.value_or(0) > 0 && job.cover.rules().is_free() && job.cover.hints().is_local() &&
      job.frontier.most_live <= kLiveItemsLikeATrial)
    prior.density = *density_;
  if (plan) prior.dense_work = plan->work * kDenseUnit * (1 + (modulus == 0 ? primes_needed(job.cover) : 0));
  // Work that a checkpoint holds goes on by the method that began it.
  const bool is_sweeping =
      has_begun(job, Method::hashed, modulus) || has_begun(job, Method::hashed_live, modulus) ||
      has_begun(job, Method::general, modulus) || has_begun(job, Method::dense, modulus) ||
      has_begun(job, Method::dense_bound) || has_begun(job, Method::narrow_marker) ||
      has_begun(job, Method::dense_shards, modulus) || has_begun(job, Method::hashed_shards, modulus);
  prior.may_search = is_whole(job) && !is_sweeping;
  try {
    return Forecast::of(job, prior);
  } catch (const LimitError& error) {
    if (error.kind() != LimitError::Kind::memory) throw;
    prior.may_search = false;
    return Forecast::of(job, prior);
  }
}

std::vector<Count> MethodChooser::by_best_method(const Job& job, Word modulus) {
  if (has_begun(job, Method::backtracking)) return {reduced(in_little_memory(job).value(), modulus)};
  try {
    std::optional<DensePlan> plan =
        has_begun(job, Method::general, modulus) ? std::nullopt : dense_plan(job, modulus);
    Forecast forecast = forecast_for(job, modulus, plan);
    if (const std::unique_ptr<Tree> tree = std::move(forecast.tree)) {
      tell(job, TreePart::method(*tree), forecast);
      // An estimate can be far too low, so a search gives way once it has cost as much as the sweep would.
      const double work = forecast.search->work;
      const double most_work =
          forecast.is_sweep_cut_short ? HUGE_VAL : std::max(forecast.sweep_work, kOverrun * work);
      if (auto count = by_search(job, *tree, work, most_work)) return {reduced(*count, modulus)};
    }
    return by_sweep(job, modulus, std::move(plan), forecast);
  } catch (const LimitError& error) {
    if (error.kind() != LimitError::Kind::memory || !is_whole(job)) throw;
    if (auto count = in_little_memory(job)) return {reduced(*count, modulus)};
    throw;
  }
}

std::vector<Count> MethodChooser::count(const Job& job, Word modulus) {
  if (modulus == 1) return std::vector<Count>(job.stops.size());
  if (scheduler_.is_saved())
    if (auto counts = scheduler_.find(job.id(Method::any, modulus))) return std::move(*counts);
  if (matchings::is_worth_a_pfaffian(job, modulus)) {
    if (auto counts = matchings::count_by_pfaffian(job, modulus, scheduler_)) {
      tell(job, Method::pfaffian, "the options are the edges of a planar graph, so it takes polynomial time");
      return std::move(*counts);
    }
  }
  std::vector<Count> counts = by_best_method(job, modulus);
  if (scheduler_.is_saved()) scheduler_.record(job.id(Method::any, modulus), counts);
  return counts;
}

}  // namespace gridsweep::cover
