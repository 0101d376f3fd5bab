#include "runtime/residues.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "numbers/modular.hpp"

namespace gridsweep {
namespace {

// A little under the truth, whatever the rounding of log2.
double bits_in(Word prime) { return std::log2(static_cast<double>(prime)) - 1e-9; }

}  // namespace

std::vector<Word> primes_for(Word bits, unsigned prime_bits, bool spare) {
  std::vector<Word> primes;
  Word prime = Word{1} << prime_bits;
  double held = 0;
  while (held < static_cast<double>(bits) || primes.empty() || std::exchange(spare, false)) {
    prime = prime_below(prime);
    if (prime == 0) return {};
    primes.push_back(prime);
    held += bits_in(prime);
  }
  return primes;
}

Error disagreeing_residues() {
  return Error(
      "the residues of the count disagree, which points to a fault in this machine; "
      "delete any checkpoint and run it again");
}

std::vector<Count> count_by_residues(
    const ResiduePlan& plan, const std::function<std::unique_ptr<Part>(Word prime, unsigned together)>& make,
    Scheduler& scheduler) {
  const std::vector<Word> primes = primes_for(std::ranges::max(plan.bits), plan.prime_bits, plan.spare);
  if (primes.empty())
    throw LimitError(LimitError::Kind::memory,
                     "the memory limit leaves counters too narrow for a count this long");
  const auto make_part = [&](std::size_t i) {
    const std::size_t from_its_round_on = primes.size() - (i / plan.at_once * plan.at_once);
    return make(primes[i], static_cast<unsigned>(std::min<std::size_t>(plan.at_once, from_its_round_on)));
  };
  // A last residue that has no companion starts once all the threads or ranks are free for it.
  const std::size_t accompanied = primes.size() - (primes.size() % plan.at_once == 1 ? 1 : 0);
  const double their_share = static_cast<double>(accompanied) / static_cast<double>(primes.size());
  std::vector<Scheduler::Result> parts;
  {
    const Budget::Stage stage(scheduler.budget(), 0, their_share);
    parts = scheduler.run(accompanied, make_part, plan.at_once);
  }
  if (accompanied < primes.size()) {
    const Budget::Stage stage(scheduler.budget(), their_share, 1);
    parts.push_back(scheduler.run(*make_part(accompanied)));
  }

  std::vector<Count> counts;
  for (std::size_t result = 0; result < plan.bits.size(); ++result) {
    scheduler.budget().check();
    const auto residue = [&](std::size_t i) { return residue_of(parts[i].at(result), primes[i]); };
    std::vector<Word> residues;
    double held = 0;
    for (std::size_t i = 0; held < static_cast<double>(plan.bits[result]); ++i) {
      residues.push_back(residue(i));
      held += bits_in(primes[i]);
    }
    const Count& count =
        counts.emplace_back(from_residues(residues, std::span(primes).first(residues.size())));
    if (count.bit_width() > plan.bits[result] ||
        residue_of(count, primes.back()) != residue(primes.size() - 1))
      throw disagreeing_residues();
  }
  return counts;
}

}  // namespace gridsweep
