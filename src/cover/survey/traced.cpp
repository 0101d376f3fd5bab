#include "cover/survey/traced.hpp"

#include "cover/count/plan.hpp"
#include "cover/search/cursors.hpp"

namespace gridsweep::cover {
namespace {

Cover with_kinds(const Cover& cover, Rules rules, const auto& kind_of) {
  Cover result = cover.with(cover.sites(), std::move(rules));
  for (Option option = 0; option < cover.options(); ++option)
    result.add(cover.items(option), kind_of(option));
  result.finish();
  return result;
}

Rules rules_by_option(const Cover& cover) {
  Rules rules{cover.quotas(), {}};
  for (Option option = 0; option < cover.options(); ++option) rules.kinds.push_back(cover.uses(option));
  return rules;
}

// A cover's solutions, by their options' kinds.
class Listing {
 public:
  Listing(const Cover& cover, const Symmetries& symmetries)
      : kinds_(cover.budget()), ends_(cover.budget(), 1) {
    Solved first(copy_of(cover), symmetries);
    if (first.finding.options) cursor_ = list_solutions(std::move(first), symmetries);
  }

  /// Holds up to so many for a later visit, and returns whether the list has ended.
  bool read_ahead(std::size_t most) {
    while (cursor_ && ends_.size() <= most) {
      if (const std::vector<Option>* solution = cursor_->next()) {
        for (const Option option : *solution) kinds_.push_back(cursor_->cover().kind(option));
        ends_.push_back(kinds_.size());
      } else {
        cursor_.reset();
      }
    }
    return !cursor_;
  }

  void visit_all(const std::function<void(std::span<const Kind>)>& visit) {
    while (ends_.size() > 1 || cursor_) {
      for (std::size_t i = 1; i < ends_.size(); ++i) visit({&kinds_[ends_[i - 1]], &kinds_[ends_[i]]});
      kinds_.clear();
      ends_.truncate(1);
      read_ahead(1);
    }
  }

 private:
  std::unique_ptr<Cursor> cursor_;
  Buffer<Kind> kinds_;
  Buffer<std::size_t> ends_;
};

}  // namespace

Traced::Traced(const Cover& original, const Symmetries& known)
    : cover(with_kinds(original, rules_by_option(original), std::identity())),
      symmetries{.conjugacy_classes = known.conjugacy_classes, .scarce = known.scarce} {
  if (!known.group) return;
  symmetries.group = [&original, &known, found = std::make_shared<Group>()] {
    if (!found->empty()) return *found;
    const ItemIndex index(original);
    Group group;
    for (const Symmetry& symmetry : known.group()) {
      const auto images = std::make_shared<Buffer<Option>>(Permutation(symmetry, original, index).options());
      group.push_back({symmetry.site, [images](Kind kind) { return (*images)[kind]; }});
    }
    return *found = group;
  };
}

Cover copy_of(const Cover& cover) {
  return with_kinds(cover, cover.rules(), [&](Option option) { return cover.kind(option); });
}

void sweep_or_visit(const Cover& cover, const Symmetries& symmetries, const std::function<bool(bool)>& sweep,
                    const std::function<void(std::span<const Kind>)>& visit) {
  // A search takes some microseconds for each solution of a set of pieces.
  constexpr Word kMostSolutionsToVisit = 20'000'000;
  // Such a set is listed about as fast as it is counted.
  constexpr Item kItemsOfASmallSet = 50;
  constexpr std::size_t kFewSolutions = 50'000;
  if (sweep(true)) return;
  std::optional<Listing> listing;
  if (symmetries.scarce && cover.size() <= kItemsOfASmallSet &&
      listing.emplace(cover, symmetries).read_ahead(kFewSolutions))
    return listing->visit_all(visit);
  Budget& budget = cover.budget();
  Scheduler scheduler(budget);
  Count solutions;
  {
    const Budget::Stage stage(budget, 0, 0.3);
    solutions = run(plan_count(copy_of(cover), symmetries), 0, scheduler);
  }
  const Budget::Stage stage(budget, 0.3, 1);
  if (solutions > kMostSolutionsToVisit) {
    listing.reset();
    sweep(false);
  } else if (!solutions.is_zero()) {
    (listing ? *listing : listing.emplace(cover, symmetries)).visit_all(visit);
  }
}

}  // namespace gridsweep::cover
