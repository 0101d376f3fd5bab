#include "runtime/scheduler.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <mutex>
#include <utility>

#include "base/text.hpp"
#include "runtime/parallel.hpp"

namespace gridsweep {
namespace {

// A crash costs at most a third of the time so far, or three minutes; saving costs a twentieth if it can.
constexpr double kShortestSavePeriod = 3;
constexpr double kLongestSavePeriod = 180;
constexpr double kWorkPerSecondOfSaving = 20;
// Parts that run side by side meet to report progress and to be saved, and less often as the count goes on.
constexpr double kShortestRound = 0.25;
constexpr double kLongestRound = 3;
constexpr double kRoundsSoFar = 10;

}  // namespace

Scheduler::Scheduler(Budget& budget, std::string path, Word job)
    : budget_(budget), next_save_(kShortestSavePeriod) {
  if (!path.empty()) checkpoint_.emplace(std::move(path), job);
}

std::optional<Scheduler::Result> Scheduler::find(Word id) const {
  return checkpoint_ ? checkpoint_->find(id) : std::nullopt;
}

void Scheduler::record(Word id, const Result& result) {
  if (checkpoint_) checkpoint_->record(id, result);
}

void Scheduler::keep_results_of(const std::function<void()>& work) {
  try {
    work();
  } catch (const LimitError&) {
    if (checkpoint_ && checkpoint_->has_unsaved_results()) checkpoint_->save();
    throw;
  }
  if (!checkpoint_) return;
  checkpoint_->forget_states();
  if (checkpoint_->has_unsaved_results()) save_or_warn({});
}

// A full disk must not end a count that can finish.
bool Scheduler::save_or_warn(std::span<Part* const> under_way) {
  const double began = budget_.seconds();
  bool is_saved = false;
  try {
    checkpoint_->save(under_way);
    is_saved = true;
  } catch (const Error& error) {
    budget_.warn(formatted("{}; the file keeps its earlier save", error.what()));
  }
  last_save_ = budget_.seconds();
  const double period = std::max(last_save_ / 2, kWorkPerSecondOfSaving * (last_save_ - began));
  next_save_ = std::max(next_save_, last_save_ + std::clamp(period, kShortestSavePeriod, kLongestSavePeriod));
  return is_saved;
}

std::optional<Scheduler::Result> Scheduler::start(Part& part) {
  if (!checkpoint_) return std::nullopt;
  std::optional<Result> known = checkpoint_->find(part.id());
  if (!known) checkpoint_->restore(part);
  return known;
}

void Scheduler::work(const std::function<void()>& round,
                     const std::function<std::vector<Part*>()>& under_way) {
  if (!std::exchange(working_, true) && checkpoint_) {
    // Only now, since a finished count can be read from a file that cannot be written.
    check_writable(checkpoint_->path());
    budget_.mark_resumed();
  }
  try {
    round();
  } catch (const LimitError& error) {
    // After the memory limit, the count may go on by another method.
    if (checkpoint_ && error.kind() == LimitError::Kind::memory) save_or_warn(under_way());
    if (checkpoint_ && error.kind() != LimitError::Kind::memory) checkpoint_->save(under_way());
    throw;
  }
}

Scheduler::Result Scheduler::finish(const Part& part) {
  Result result = part.result();
  if (!checkpoint_) return result;
  checkpoint_->record(part.id(), result);
  // The state's own files may go only once the checkpoint no longer names them.
  const bool has_files = part.state_id() != part.id();
  // Between parts a save costs next to nothing, and puts off the next one that holds a state.
  const bool is_worth_it =
      !checkpoint_->has_waiting_states() && budget_.seconds() >= last_save_ + kShortestSavePeriod;
  if ((has_files || is_worth_it || is_save_due()) && save_or_warn({})) part.on_saved(false);
  return result;
}

Scheduler::Result Scheduler::run(Part& part) {
  if (auto known = start(part)) return std::move(*known);
  for (bool is_done = false;;) {
    budget_.set_progress(part.progress());
    work([&] { is_done = part.advance(); }, [&] { return std::vector{&part}; });
    if (is_done) return finish(part);
    if (is_save_due()) save_or_warn(std::array{&part});
  }
}

std::vector<Scheduler::Result> Scheduler::run(std::size_t parts, const Make& make, unsigned at_once) {
  assert(at_once > 0);
  if (at_once > 1) return run_side_by_side(parts, make, at_once);
  std::vector<Result> results;
  const auto total = static_cast<double>(parts);
  for (std::size_t i = 0; i < parts; ++i) {
    const Budget::Stage stage(budget_, static_cast<double>(i) / total, static_cast<double>(i + 1) / total);
    results.push_back(run(*make(i)));
  }
  return results;
}

// A thread whose part ends takes the next at once, so that threads wait for each other only between rounds.
std::vector<Scheduler::Result> Scheduler::run_side_by_side(std::size_t parts, const Make& make,
                                                           unsigned at_once) {
  struct Seat {
    std::size_t index = 0;
    std::unique_ptr<Part> part;
  };
  std::vector<Result> results(parts);
  std::vector<Seat> seats(at_once);
  std::size_t next = 0;
  std::mutex mutex;  // for all but the advancing of a part
  const auto fill = [&](Seat& seat) {
    while (!seat.part && next < parts) {
      const std::size_t index = next++;
      std::unique_ptr<Part> part = make(index);
      assert(part->state_id() == part->id());
      if (auto known = start(*part))
        results[index] = std::move(*known);
      else
        seat = {index, std::move(part)};
    }
  };
  const auto advance = [&](Seat& seat, double until) {
    for (double left = 0; seat.part && left >= 0; left = until - budget_.seconds()) {
      if (!seat.part->advance_within(until - budget_.seconds())) continue;
      const std::scoped_lock lock(mutex);
      results[seat.index] = seat.part->result();
      record(seat.part->id(), results[seat.index]);
      seat.part.reset();
      fill(seat);
    }
  };
  const auto under_way = [&] {
    std::vector<Part*> held;
    for (const Seat& seat : seats)
      if (seat.part) held.push_back(seat.part.get());
    return held;
  };
  for (Seat& seat : seats) fill(seat);
  for (;;) {
    std::erase_if(seats, [](const Seat& seat) { return !seat.part; });
    if (seats.empty()) return results;
    auto progress = static_cast<double>(next - seats.size());
    for (const Seat& seat : seats) progress += seat.part->progress();
    budget_.set_progress(progress / static_cast<double>(parts));
    const double now = budget_.seconds();
    const double until = now + std::clamp(now / kRoundsSoFar, kShortestRound, kLongestRound);
    const auto job = [&](std::size_t i, unsigned) { advance(seats[i], until); };
    work([&] { parallel_for(at_once, seats.size(), job); }, under_way);
    if (is_save_due()) save_or_warn(under_way());
  }
}

}  // namespace gridsweep
