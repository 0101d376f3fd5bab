#include "ranks/remote_part.hpp"

namespace gridsweep::ranks {

RemotePart::RemotePart(Roster& roster, const cover::Job& job, const cover::PartMaker::Recipe& recipe,
                       std::unique_ptr<Part> part)
    : rank_(roster.free_rank()),
      claim_(roster, rank_, rank_ + 1),
      job_(job),
      recipe_(recipe),
      here_(std::move(part)) {
  claim_.open(job, recipe.plan);
}

RecordReader RemotePart::ask(const RecordWriter& order) const {
  claim_.send(order);
  RecordReader answer = claim_.team().receive(rank_);
  rethrow_any_failure(answer);
  return answer;
}

void RemotePart::start() {
  RecordWriter order;
  order << Order::start_whole;
  for (const Word word : {static_cast<Word>(recipe_.method), recipe_.number, recipe_.index})
    order.number(word);
  ask(order);
  has_started_ = true;
}

bool RemotePart::advance_within(double seconds) {
  // The other rank learns of a limit only between orders.
  constexpr double kLongestOrder = 0.25;
  if (is_here()) return here_->advance();
  job_.cover.budget().check();
  if (!has_started_) start();
  RecordWriter order;
  (order << Order::advance_whole).number(std::bit_cast<Word>(std::min(seconds, kLongestOrder)));
  RecordReader answer = ask(order);
  progress_ = std::bit_cast<double>(answer.number());
  if (answer.number() == 0) return false;
  result_ = answer.counts();
  return true;
}

void RemotePart::save(RecordWriter& out) const {
  if (!has_started_) return here_->save(out);
  RecordWriter order;
  ask(order << Order::save_whole).copy_rest(out);
}

void RemotePart::load(RecordReader& in) {
  if (is_here()) return here_->load(in);
  start();
  RecordWriter order;
  in.copy_group(order << Order::load_whole);
  try {
    ask(order);
  } catch (const InputError&) {
    in.fail();
  }
}

}  // namespace gridsweep::ranks
