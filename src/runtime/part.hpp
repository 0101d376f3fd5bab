#pragma once

#include <vector>

#include "runtime/record.hpp"

namespace gridsweep {

/// One independent share of a long count, such as one residue or one class of states. A part needs nothing
/// from the others, so they may run in any order, at once, or in different runs.
class Part {
 public:
  virtual ~Part() = default;

  /// The same for parts that must have the same result, in every run and version.
  virtual Word id() const = 0;
  /// Parts with one result may save their states in different ways. Such a state may have files of its own.
  virtual Word state_id() const { return id(); }
  /// Does some of the work, and returns true once it is all done. It may throw LimitError at any moment, and
  /// can still be saved then.
  virtual bool advance() = 0;
  /// The same, for a part that gains by knowing how long it may take.
  virtual bool advance_within(double /*seconds*/) { return advance(); }
  /// From 0 to 1.
  virtual double progress() const = 0;
  /// Once the work is done.
  virtual std::vector<Count> result() const = 0;

  virtual void save(RecordWriter& out) const = 0;
  /// Called before the first `advance`.
  virtual void load(RecordReader& in) = 0;
  /// The checkpoint has been replaced, by one with the state that was just saved or by one with the result.
  virtual void on_saved(bool /*holds_state*/) const {}
};

}  // namespace gridsweep
