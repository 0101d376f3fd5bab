// Cut the items in two along the sweep. A solution leaves an exact cover of each side, by the parts of its
// options that lie there, and those two covers tell the solution. So the product of their counts is a bound.
#include "cover/count/split_bound.hpp"

#include <algorithm>
#include <set>

#include "cover/dense/dense_part.hpp"
#include "cover/hints.hpp"
#include "runtime/scheduler.hpp"

namespace gridsweep::cover {
namespace {

// The near side tells which options cross the cut, so the far side needs each of their parts only once.
Cover side_of(const Cover& cover, const std::vector<bool>& is_far, bool far) {
  std::vector<Site> sites;
  std::vector<Item> place(cover.size());
  for (Item item = 0; item < cover.size(); ++item) {
    place[item] = static_cast<Item>(sites.size());
    if (is_far[item] == far) sites.push_back(cover.sites()[item]);
  }
  std::vector<std::vector<Item>> parts;
  std::set<std::vector<Item>> crossing;
  for (Option option = 0; option < cover.options(); ++option) {
    std::vector<Item> part;
    for (const Item item : cover.items(option))
      if (is_far[item] == far) part.push_back(place[item]);
    if (part.empty() || (far && part.size() < cover.items(option).size() && !crossing.insert(part).second))
      continue;
    parts.push_back(std::move(part));
  }
  std::ranges::sort(parts);
  Cover side(std::move(sites), {{}, {{}}}, cover.budget());
  for (const std::vector<Item>& part : parts) side.add(part, 0);
  side.finish();
  return side;
}

std::optional<std::array<Cover, 2>> cut_across(const Cover& cover, std::size_t axis) {
  std::vector<int> places;
  for (const Site site : cover.sites()) {
    const auto position = cover.hints().position(site);
    if (!position) return std::nullopt;
    places.push_back((*position)[axis]);
  }
  const auto [least, most] = std::ranges::minmax(places);
  if (least == most) return std::nullopt;
  std::vector<bool> is_far(places.size());
  for (Item item = 0; item < cover.size(); ++item) is_far[item] = 2 * places[item] > least + most;
  return std::array{side_of(cover, is_far, false), side_of(cover, is_far, true)};
}

std::optional<Word> bits_of(const Cover& side) {
  const Job job(side);
  std::optional<DensePlan> plan = DensePlan::of(job, {});
  if (!plan || !side.budget().can_hold(2 * plan->bytes(sizeof(float)))) return std::nullopt;
  const DenseSweep sweep(job, std::move(*plan));
  return bits_of_bound(Scheduler(side.budget()).run(*dense_residue(sweep, 0, 1)).at(0));
}

}  // namespace

std::optional<Word> split_bound(const Cover& cover) {
  assert(cover.rules().is_free());
  std::optional<std::array<Cover, 2>> best;
  std::uint32_t fewest_live = Frontier(cover).most_live;
  for (std::size_t axis = 0; axis < Hints::Position().size() && cover.size() > 0; ++axis) {
    auto sides = cut_across(cover, axis);
    if (!sides) continue;
    const std::uint32_t live =
        std::max(Frontier(sides->front()).most_live, Frontier(sides->back()).most_live);
    if (live >= fewest_live) continue;
    fewest_live = live;
    best = std::move(sides);
  }
  const std::optional<Word> near = best ? bits_of(best->front()) : std::nullopt;
  const std::optional<Word> far = near ? bits_of(best->back()) : std::nullopt;
  return far ? std::optional(*near + *far) : std::nullopt;
}

}  // namespace gridsweep::cover
