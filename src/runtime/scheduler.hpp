#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gridsweep/explain.hpp"
#include "runtime/budget.hpp"
#include "runtime/checkpoint.hpp"

namespace gridsweep {

/// Runs the parts of one count. With a checkpoint file it keeps their results and the state of those under
/// way: after a few seconds, then ever less often down to every three minutes, and whenever a limit stops it.
class Scheduler {
 public:
  using Result = Checkpoint::Result;
  using Make = std::function<std::unique_ptr<Part>(std::size_t)>;

  /// Keeps nothing.
  explicit Scheduler(Budget& budget) : budget_(budget) {}
  /// Keeps a Checkpoint, unless the path is empty.
  Scheduler(Budget& budget, std::string path, Word job);

  Budget& budget() const { return budget_; }
  bool is_saved() const { return checkpoint_.has_value(); }
  /// Empty without a checkpoint.
  std::string checkpoint_path() const { return checkpoint_ ? checkpoint_->path() : ""; }
  bool is_blank() const { return !checkpoint_ || checkpoint_->is_blank(); }

  /// Whether the checkpoint holds this part's result or some of its work.
  bool has_begun(Word id) const { return checkpoint_ && checkpoint_->has_begun(id); }

  void explain_to(Explain listener) { listener_ = std::move(listener); }
  /// Tells of a choice of method. `line` returns the text, and is called only if someone listens.
  void explain(const auto& line) const {
    if (listener_) listener_(line());
  }

  Result run(Part& part);
  /// The results of `make(0)` to `make(parts - 1)`, with up to `at_once` parts under way on their own
  /// threads. `make` is called by one of those at a time, and with `at_once` of 1 by the caller.
  std::vector<Result> run(std::size_t parts, const Make& make, unsigned at_once);

  /// A result that was put together from parts can be kept as well.
  std::optional<Result> find(Word id) const;
  void record(Word id, const Result& result);
  /// Calls `work`, and saves any new results once it returns or a limit stops it.
  void keep_results_of(const std::function<void()>& work);

 private:
  std::vector<Result> run_side_by_side(std::size_t parts, const Make& make, unsigned at_once);
  /// Returns the part's result if it is known already.
  std::optional<Result> start(Part& part);
  /// Calls `round`, and saves the parts that are `under_way` if a limit stops it.
  void work(const std::function<void()>& round, const std::function<std::vector<Part*>()>& under_way);
  Result finish(const Part& part);
  bool is_save_due() const { return checkpoint_ && budget_.seconds() >= next_save_; }
  /// Returns whether it saved.
  bool save_or_warn(std::span<Part* const> under_way);

  Budget& budget_;
  std::optional<Checkpoint> checkpoint_;
  Explain listener_;
  bool working_ = false;
  double last_save_ = 0;
  double next_save_ = 0;
};

}  // namespace gridsweep
