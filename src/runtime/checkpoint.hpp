// The file that lets a count go on in another run: the results of finished parts, and the states of the rest.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "runtime/part.hpp"

namespace gridsweep {

class Checkpoint {
 public:
  using Result = std::vector<Count>;

  /// Reads the file, or starts it. `job` tells puzzles apart. Throws InputError for a file that is damaged or
  /// from another job, and Error if a new one cannot be written.
  Checkpoint(std::string path, Word job);

  const std::string& path() const { return path_; }
  /// It holds no result and no saved state.
  bool is_blank() const { return results_.empty() && states_.empty(); }

  std::optional<Result> find(Word id) const;
  void record(Word id, const Result& result);
  bool has_unsaved_results() const { return has_unsaved_results_; }

  bool has_begun(Word id) const { return results_.contains(id) || states_.contains(id); }
  /// Gives the part its saved state, if there is one.
  void restore(Part& part);
  bool has_waiting_states() const { return !states_.empty(); }
  /// Drops the states that no part took up.
  void forget_states();
  /// Replaces the file, or throws Error and leaves it.
  void save(std::span<Part* const> under_way = {});

 private:
  std::string path_;
  Word job_;
  std::map<Word, Result> results_;
  bool has_unsaved_results_ = false;
  std::optional<RecordReader> old_file_;
  std::map<Word, std::uint64_t> states_;  // where each state that is not taken up yet lies in old_file_
};

}  // namespace gridsweep
