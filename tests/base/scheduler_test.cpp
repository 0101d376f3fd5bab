#include "runtime/scheduler.hpp"

#include <gtest/gtest.h>

#include <unistd.h>

#include <array>
#include <atomic>
#include <cstdio>

namespace gridsweep {
namespace {

constexpr Word kStepsOfAPart = 100;

// Counts up, and meets a limit once its allowance is spent.
class Climb : public Part {
 public:
  Climb(Word id, std::atomic<std::int64_t>& allowance, bool fits)
      : id_(id), allowance_(allowance), fits_(fits) {}

  Word id() const override { return id_; }
  bool advance() override {
    if (allowance_-- <= 0) throw LimitError(LimitError::Kind::time, "spent");
    return ++steps_ == kStepsOfAPart;
  }
  double progress() const override { return 0; }
  std::vector<Count> result() const override { return {id_ * steps_}; }
  void save(RecordWriter& out) const override {
    out.bytes("odd", 3);
    out.number(steps_);
  }
  void load(RecordReader& in) override {
    if (!fits_) throw LimitError(LimitError::Kind::memory, "too large");
    std::array<char, 3> odd{};
    in.bytes(odd.data(), odd.size());
    steps_ = in.number();
  }

 private:
  Word id_;
  std::atomic<std::int64_t>& allowance_;
  bool fits_;
  Word steps_ = 0;
};

class SavedScheduler : public testing::Test {
 protected:
  void TearDown() override { std::remove(path_.c_str()); }

  // One run of the program, which takes these parts in order. Returns the steps taken, if it finishes.
  std::optional<Word> run(const std::vector<Word>& ids, std::int64_t allowance, bool fits = true,
                          unsigned at_once = 1) {
    Budget budget;
    Scheduler scheduler(budget, path_, 1);
    std::atomic<std::int64_t> left = allowance;
    const auto make = [&](std::size_t i) { return std::make_unique<Climb>(ids[i], left, fits); };
    try {
      scheduler.keep_results_of([&] {
        const std::vector<Scheduler::Result> results = scheduler.run(ids.size(), make, at_once);
        for (std::size_t i = 0; i < ids.size(); ++i)
          EXPECT_EQ(results.at(i), std::vector<Count>{ids[i] * kStepsOfAPart});
      });
    } catch (const LimitError&) {
      return std::nullopt;
    }
    return allowance - left;
  }

 private:
  std::string path_ = testing::TempDir() + "gridsweep-scheduler-" + std::to_string(getpid());
};

TEST_F(SavedScheduler, TakesNoStepTwice) {
  EXPECT_EQ(run({1, 2, 3}, 130), std::nullopt);
  EXPECT_EQ(run({1, 2, 3}, 100), std::nullopt);
  EXPECT_EQ(run({1, 2, 3}, 1000), 70);
  EXPECT_EQ(run({1, 2, 3}, 1000), 0);
}

TEST_F(SavedScheduler, TakesNoStepTwiceWithPartsSideBySide) {
  const std::vector<Word> ids{1, 2, 3, 4, 5, 6, 7};
  EXPECT_EQ(run(ids, 130, true, 3), std::nullopt);
  EXPECT_EQ(run(ids, 250, true, 2), std::nullopt);
  EXPECT_EQ(run(ids, 1000, true, 4), 700 - 130 - 250);
}

// Other limits or fewer threads make a run turn to other parts first.
TEST_F(SavedScheduler, KeepsAPartThatARunDoesNotTakeUp) {
  EXPECT_EQ(run({1}, 60), std::nullopt);
  EXPECT_EQ(run({2}, 30), std::nullopt);
  EXPECT_EQ(run({3, 4}, 110), std::nullopt);
  EXPECT_EQ(run({4, 3, 2, 1}, 1000), 90 + 70 + 40);
}

TEST_F(SavedScheduler, KeepsAPartThatDoesNotFitTheMemory) {
  EXPECT_EQ(run({1}, 60), std::nullopt);
  EXPECT_EQ(run({2, 1}, 1000, false), std::nullopt);
  EXPECT_EQ(run({2, 1}, 1000), 40);
}

}  // namespace
}  // namespace gridsweep
