#include "ranks/follower.hpp"

#include "cover/matchings/kasteleyn.hpp"
#include "cover/matchings/residue_part.hpp"
#include "ranks/orders.hpp"
#include "ranks/sharded_dense.hpp"
#include "ranks/sharded_hashed.hpp"
#include "ranks/shared_search.hpp"

namespace gridsweep::ranks {
namespace {

using cover::Method;
namespace matchings = cover::matchings;

// What the residues of one Pfaffian share.
struct Pfaffian {
  explicit Pfaffian(const cover::Cover& cover)
      : matrix(matchings::kasteleyn_graph(cover).value(), cover.budget()), schedule(matrix) {}

  matchings::Dissection matrix;
  matchings::Schedule schedule;
  std::vector<matchings::PrimeLanes> rings;
};

class Follower {
 public:
  explicit Follower(Link& link) : team_(link) {}

  void run() {
    for (;;) {
      RecordReader in = team_.receive(kLeader);
      const auto order = static_cast<Order>(in.number());
      if (order == Order::quit) return;
      if (order == Order::open)
        open(in);
      else if (order == Order::close)
        close();
      else if (order < Order::start_whole)
        team_.together([&] { do_share(order, in); });
      else
        answer(order, in);
    }
  }

 private:
  void close() {
    shard_ = nullptr;
    part_.reset();
    tree_.reset();
  }

  void open(RecordReader& in) {
    close();
    pfaffian_.reset();
    try {
      sent_.emplace(in);
    } catch (const std::exception&) {
      failure_to_open_ = std::current_exception();
    }
  }

  SentJob& sent() {
    if (!sent_) std::rethrow_exception(failure_to_open_);
    return *sent_;
  }

  template <class Sharded>
  void hold(std::unique_ptr<Sharded> part) {
    shard_ = part.get();
    part_ = std::move(part);
  }

  void start_share(RecordReader& in) {
    const auto method = static_cast<Method>(in.number());
    const Word modulus = in.number();
    const auto size = std::bit_cast<double>(in.number());
    const cover::Job& job = sent().job;
    if (method == Method::dense) {
      hold(std::make_unique<ShardedDense>(sent().dense_sweep(), modulus, sent().budget.threads(), false,
                                          team_));
    } else if (method == Method::hashed) {
      const cover::HashedPart::Settings settings{.modulus = modulus, .reports = false, .magnify = size};
      hold(std::make_unique<ShardedHashed>(job, cover::KeyLayout::of(job).value(), settings, team_));
    } else {
      tree_.emplace(job.cover).prune(size);
      if (cover::TreePart::method(*tree_) != method)
        throw Error("the ranks search differently; give them all the same gridsweep-mpi");
      part_ = std::make_unique<SharedSearch>(job, *tree_, size, HUGE_VAL, team_);
    }
  }

  void do_share(Order order, RecordReader& in) {
    if (order == Order::start_share) return start_share(in);
    if (order == Order::advance_share) {
      part_->advance();
      return;
    }
    const std::string checkpoint = read_text(in);
    const ShardFiles files = ShardFiles::read(in, checkpoint, part_->state_id());
    if (order == Order::load_share) {
      part_->load(in);
      return files.load(*shard_, team_, sent().budget);
    }
    RecordWriter same_as_the_leaders;
    part_->save(same_as_the_leaders);
    if (shard_ != nullptr) files.save(*shard_, team_);
  }

  void start_whole(RecordReader& in) {
    const auto method = static_cast<Method>(in.number());
    const Word number = in.number();
    const Word index = in.number();
    Budget& budget = sent().budget;
    if (method == Method::dense) {
      part_ = cover::dense_residue(sent().dense_sweep(), number, budget.threads());
      return;
    }
    if (!pfaffian_) pfaffian_.emplace(sent().cover);
    part_ =
        matchings::residue_part(pfaffian_->schedule, matchings::lanes_for(number, pfaffian_->rings)[index], 0,
                                budget, budget.threads());
  }

  void do_whole(Order order, RecordReader& in, RecordWriter& out) {
    if (order == Order::start_whole) return start_whole(in);
    if (order == Order::load_whole) return part_->load(in);
    if (order == Order::save_whole) return part_->save(out);
    const Budget& budget = sent().budget;
    const double until = budget.seconds() + std::bit_cast<double>(in.number());
    bool is_done = part_->advance();
    while (!is_done && budget.seconds() < until) is_done = part_->advance();
    out.number(std::bit_cast<Word>(part_->progress()));
    out.number(is_done ? 1 : 0);
    if (is_done) out.counts(part_->result());
  }

  void answer(Order order, RecordReader& in) {
    RecordWriter out;
    try {
      write_failure(nullptr, out);
      do_whole(order, in, out);
    } catch (const std::exception&) {
      RecordWriter failure;
      write_failure(std::current_exception(), failure);
      return team_.send(kLeader, failure);
    }
    team_.send(kLeader, out);
  }

  Team team_;
  std::optional<SentJob> sent_;
  std::exception_ptr failure_to_open_;
  std::optional<cover::Tree> tree_;
  std::optional<Pfaffian> pfaffian_;
  std::unique_ptr<Part> part_;
  Shard* shard_ = nullptr;
};

}  // namespace

void follow(Link& link) { Follower(link).run(); }

}  // namespace gridsweep::ranks
