#pragma once

#include "ranks/roster.hpp"

namespace gridsweep::ranks {

/// A whole part that runs on one rank, which may be the leader. Its state is saved as a lone process's is.
class RemotePart : public Part {
 public:
  RemotePart(Roster& roster, const cover::Job& job, const cover::PartMaker::Recipe& recipe,
             std::unique_ptr<Part> part);

  Word id() const override { return here_->id(); }
  bool advance() override { return advance_within(0); }
  bool advance_within(double seconds) override;
  double progress() const override { return is_here() ? here_->progress() : progress_; }
  std::vector<Count> result() const override { return is_here() ? here_->result() : result_; }
  void save(RecordWriter& out) const override;
  void load(RecordReader& in) override;

 private:
  bool is_here() const { return rank_ == kLeader; }
  void start();
  RecordReader ask(const RecordWriter& order) const;

  unsigned rank_;
  Roster::Claim claim_;
  const cover::Job& job_;
  cover::PartMaker::Recipe recipe_;
  std::unique_ptr<Part> here_;
  bool has_started_ = false;
  double progress_ = 0;
  std::vector<Count> result_;
};

}  // namespace gridsweep::ranks
