// Counts over several ranks against the general sweep of one process, also across a stop and a change of
// ranks.
#include <gtest/gtest.h>

#include <unistd.h>

#include <filesystem>

#include "cover/count/general_part.hpp"
#include "cover/count/methods.hpp"
#include "cover/matchings/count.hpp"
#include "cover/order.hpp"
#include "numbers/modular.hpp"
#include "ranks/shard.hpp"
#include "ranks/shared_slots.hpp"
#include "thread_link.hpp"
#include "tiling/placements.hpp"

namespace gridsweep::ranks {
namespace {

using namespace cover;
namespace fs = std::filesystem;

constexpr Leader::Thresholds kShardAll{0, 0, 0, -1, 0};
constexpr Leader::Thresholds kWholeResidues{0, 1e18, 0, 1e18};

tiling::Design design_of(Random& random, const char* pieces, int rows, int cols) {
  Grid board(rows, cols, '.');
  const bool is_mirrored = random.below(3) != 0;
  for (auto holes = 3 * random.below(2); holes > 0; --holes) {
    const Cell cell{random.between(0, rows - 1), random.between(0, cols - 1)};
    board[cell] = '#';
    if (is_mirrored) board[{rows - 1 - cell.row, cell.col}] = '#';
  }
  return tiling::Design::of({board, pieces});
}

struct Trial {
  Trial(Random& random, const tiling::Design& design, bool has_stops)
      : budget({.threads = static_cast<unsigned>(random.between(1, 2)), .cancel = &cancel}),
        cover(cover_of(instance_of(design), budget, tiling::Extent::prefixes)) {
    std::vector<Item> stops;
    for (Item stop = 0; has_stops && stop <= cover.size(); stop += random.between(1, 20))
      stops.push_back(stop);
    if (!has_stops) cover = in_best_order(std::move(cover));
    job.emplace(cover, stops);
    GeneralPart general(*job, 0);
    expected = Scheduler(budget).run(general);
  }

  std::vector<Count> modulo(Word modulus) const {
    std::vector<Count> counts = expected;
    for (Count& count : counts) count = reduced(count, modulus);
    return counts;
  }

  std::atomic<bool> cancel = false;
  Budget budget;
  Cover cover;
  std::optional<Job> job;
  std::vector<Count> expected;
};

class Ranks : public testing::Test {
 protected:
  using Make = std::function<std::unique_ptr<Part>(Leader&, Scheduler&)>;

  void TearDown() override {
    fs::remove(path_);
    fs::remove_all(ShardFiles::folder_of(path_));
  }

  unsigned some_ranks() { return static_cast<unsigned>(random_.between(1, 5)); }

  // Returns the part's progress when it was stopped, or none if it ended first.
  std::optional<double> stop_after(std::uint64_t steps, Trial& trial, const Make& make) {
    fs::remove(path_);
    std::optional<double> progress;
    with_ranks(some_ranks(), kShardAll, [&](Leader& leader) {
      Scheduler scheduler(trial.budget, path_, 1);
      const std::unique_ptr<Part> part = make(leader, scheduler);
      while (steps-- > 0)
        if (part->advance()) return;
      trial.cancel = true;
      EXPECT_THROW(scheduler.run(*part), LimitError);
      trial.cancel = false;
      progress = part->progress();
    });
    return progress;
  }

  // Other ranks must go on from the stop, and leave no shard behind.
  std::vector<Count> across_a_stop(std::uint64_t steps, Trial& trial, const Make& make) {
    const std::optional<double> progress = stop_after(steps, trial, make);
    resumed_ += progress.value_or(0) > 0 ? 1 : 0;
    std::vector<Count> counts;
    with_ranks(some_ranks(), kShardAll, [&](Leader& leader) {
      Scheduler scheduler(trial.budget, path_, 1);
      if (progress) {
        const std::unique_ptr<Part> part = make(leader, scheduler);
        Checkpoint(path_, 1).restore(*part);
        EXPECT_EQ(part->progress(), *progress);
      }
      counts = scheduler.run(*make(leader, scheduler));
    });
    EXPECT_FALSE(fs::exists(ShardFiles::folder_of(path_)));
    return counts;
  }

  std::string path_ = testing::TempDir() + "gridsweep-ranks-" + std::to_string(getpid());
  Random random_{17};
  int resumed_ = 0;
};

TEST_F(Ranks, ShardTheDenseArray) {
  constexpr std::array kSets{"L3", "I2", "L3,I2", "I1,I2", "O4,I1"};
  constexpr std::array<Word, 3> kModuli{7, 1'000'000'007, (Word{1} << 63) - 25};
  std::array<int, 3> cut_by_fold{};
  for (int round = 0; round < 40; ++round) {
    const int rows = round % 10 == 3 ? 40 : random_.between(10, 12);
    const tiling::Design design =
        design_of(random_, kSets[round % kSets.size()], rows, random_.between(8, 9));
    SCOPED_TRACE(design.write());
    Trial trial(random_, design, round % 4 == 3);
    const DenseSweep sweep(
        *trial.job, DensePlan::of(*trial.job, {static_cast<unsigned>(random_.between(1, 3)), 3}).value());
    if (most_shared_slots(sweep.plan) >= 2)
      ++cut_by_fold[(sweep.plan.fold ? 1 : 0) + (sweep.plan.kept_rows > 0 ? 1 : 0)];
    with_ranks(some_ranks(), kShardAll, [&](Leader&) {
      Scheduler scheduler(trial.budget);
      EXPECT_EQ(count_dense(sweep, 0, 4, scheduler), trial.expected);
    });
    const Word modulus = kModuli[round % kModuli.size()];
    const auto make = [&](Leader& leader, Scheduler& scheduler) {
      return leader.dense(sweep, modulus, 2, false, scheduler);
    };
    ASSERT_EQ(across_a_stop(random_.below(sweep.plan.passes.size() / 2), trial, make), trial.modulo(modulus));
  }
  for (const int boards : cut_by_fold) EXPECT_GT(boards, 0);
  EXPECT_GT(resumed_, 15);
}

TEST_F(Ranks, ShardTheHashedLayers) {
  constexpr std::array kSets{"tetrominoes,I1:0-3", "trominoes,I2", "L3,T4:2-5,I1:1"};
  for (int round = 0; round < 18; ++round) {
    const tiling::Design design = design_of(random_, kSets[round % kSets.size()], round % 3 == 1 ? 25 : 6, 4);
    SCOPED_TRACE(design.write());
    Trial trial(random_, design, round % 4 == 3);
    const KeyLayout layout = KeyLayout::of(*trial.job).value();
    const HashedPart::Settings settings{.modulus = random_.below(2) * 1'000'003,
                                        .magnify = std::pow(8.0, random_.between(2, 4))};
    const auto make = [&](Leader& leader, Scheduler& scheduler) {
      return leader.hashed(*trial.job, layout, settings, scheduler);
    };
    ASSERT_EQ(across_a_stop(random_.below(20), trial, make), trial.modulo(settings.modulus));
  }
  EXPECT_GT(resumed_, 6);
}

TEST_F(Ranks, ShareASearch) {
  Trial trial(random_, tiling::Design::of({Grid(7, 6, '.'), "trominoes"}), false);
  const Tree tree(trial.cover);
  const auto make = [&](Leader& leader, Scheduler& scheduler) {
    return leader.search(*trial.job, tree, 1e9, HUGE_VAL, scheduler);
  };
  for (const std::uint64_t rounds : {1, 2, 4}) EXPECT_EQ(across_a_stop(rounds, trial, make), trial.expected);
}

TEST_F(Ranks, TakeWholeResidues) {
  Trial trial(random_, tiling::Design::of({Grid(30, 8, '.'), "I2"}), false);
  const DenseSweep sweep(*trial.job, DensePlan::of(*trial.job, {}).value());
  for (const unsigned ranks : {2, 3}) {
    with_ranks(ranks, kWholeResidues, [&](Leader& leader) {
      Scheduler scheduler(trial.budget);
      ASSERT_EQ(leader.ranks_for_residues(1, 1, scheduler), ranks);
      EXPECT_EQ(count_dense(sweep, 0, 2, scheduler), trial.expected);
      EXPECT_EQ(matchings::count_by_pfaffian(*trial.job, 0, scheduler), trial.expected);
    });
  }
}

TEST_F(Ranks, CutALargeArrayOnlyIfTheyAreManyOrItDoesNotFit) {
  constexpr double kBytes = 1e9;
  for (const auto& [ranks, memory, expected] : {std::tuple{2U, 4e9, 2U}, {2U, 2e9, 1U}, {3U, 4e9, 1U}}) {
    Budget budget({.memory_bytes = static_cast<std::uint64_t>(memory)});
    unsigned with_residues = 0;
    with_ranks(ranks, {}, [&](Leader& leader) {
      with_residues = leader.ranks_for_residues(1e9, kBytes, Scheduler(budget));
    });
    EXPECT_EQ(with_residues, expected) << ranks << " ranks with " << memory << " bytes";
  }
}

TEST_F(Ranks, ShardAResidueThatIsLeftOver) {
  std::array<int, 2> boards_by_shared{};
  for (int rows = 12; rows <= 24; rows += 2) {
    Trial trial(random_, tiling::Design::of({Grid(rows, 9, '.'), "L3"}), false);
    const DenseSweep sweep(*trial.job, DensePlan::of(*trial.job, {2, 3}).value());
    std::size_t shared = 0;
    with_ranks(2, {0, 0, 0, 1e18}, [&](Leader&) {
      Scheduler scheduler(trial.budget);
      scheduler.explain_to([&](const std::string&) { ++shared; });
      EXPECT_EQ(count_dense(sweep, 0, 2, scheduler), trial.expected);
    });
    ++boards_by_shared.at(shared);
  }
  for (const int boards : boards_by_shared) EXPECT_GT(boards, 0);
}

TEST_F(Ranks, HandAWholeResidueOverThroughACheckpoint) {
  Trial trial(random_, tiling::Design::of({Grid(12, 9, '.'), "L3"}), false);
  const DenseSweep sweep(*trial.job, DensePlan::of(*trial.job, {}).value());
  const auto first = dense_residue(sweep, 101, 1);
  ASSERT_FALSE(first->advance());
  Checkpoint(path_, 1).save(std::array{first.get()});
  with_ranks(2, kWholeResidues, [&](Leader& leader) {
    const auto make = [&] {
      return leader.on_a_free_rank(*trial.job, {Method::dense, 101, 0, &sweep.plan},
                                   dense_residue(sweep, 101, 1));
    };
    const auto keeps_the_leader_busy = make();
    const auto remote = make();
    Checkpoint file(path_, 1);
    file.restore(*remote);
    file.save(std::array{remote.get()});
  });
  const auto last = dense_residue(sweep, 101, 1);
  Checkpoint(path_, 1).restore(*last);
  EXPECT_EQ(last->progress(), first->progress());
  EXPECT_EQ(Scheduler(trial.budget).run(*last), trial.modulo(101));
}

TEST_F(Ranks, AllStopForADamagedOrMissingShard) {
  Trial trial(random_, tiling::Design::of({Grid(12, 9, '.'), "L3"}), false);
  const DenseSweep sweep(*trial.job, DensePlan::of(*trial.job, {2, 3}).value());
  const Make make = [&](Leader& leader, Scheduler& scheduler) {
    return leader.dense(sweep, 101, 1, false, scheduler);
  };
  for (int round = 0; round < 6; ++round) {
    ASSERT_TRUE(stop_after(5, trial, make));
    const fs::path last =
        std::ranges::max(std::vector<fs::path>(fs::directory_iterator(ShardFiles::folder_of(path_)), {}));
    if (round % 2 == 0) fs::resize_file(last, fs::file_size(last) - 8);
    if (round % 2 == 1) fs::remove(last);
    with_ranks(3, kShardAll, [&](Leader& leader) {
      Scheduler scheduler(trial.budget, path_, 1);
      EXPECT_THROW(scheduler.run(*make(leader, scheduler)), InputError);
      Scheduler afresh(trial.budget);
      EXPECT_EQ(afresh.run(*make(leader, afresh)), trial.modulo(101));
    });
  }
}

}  // namespace
}  // namespace gridsweep::ranks
