#include "ranks/sharded_counts.hpp"

#include <numeric>

#include "cover/dense/float_rows.hpp"
#include "cover/dense/trip.hpp"
#include "ranks/shared_slots.hpp"
#include "runtime/parallel.hpp"

namespace gridsweep::ranks {
namespace {

// A parcel is the array's number, the piece's, and its rows.
constexpr std::size_t kWordsBeforeRows = 2;

Slots only(Slots slots, SlotMask wanted) {
  std::erase_if(slots, [&](std::uint8_t slot) { return (wanted & cover::slot_bit(slot)) == 0; });
  return slots;
}

}  // namespace

double ShardedCounts::bytes(const cover::DensePlan& plan, std::size_t lane_bytes, unsigned ranks) {
  // The buffers for trips and messages.
  constexpr double kBytesBeside = 4 << 20;
  const ShardedRows::Cut cut(most_shared_slots(plan), ranks);
  const double kept = plan.kept_rows == 0 ? 0 : cut.most_rows(std::countr_zero(plan.kept_rows));
  return ((cut.most_rows(plan.slots) + kept) * static_cast<double>(plan.lanes(lane_bytes) * lane_bytes)) +
         kBytesBeside;
}

ShardedCounts::ShardedCounts(const cover::DenseSweep& sweep, std::size_t lane_bytes, bool is_bound,
                             unsigned threads, Team& team)
    : sweep_(sweep),
      team_(team),
      threads_(threads),
      row_bytes_(sweep.plan.lanes(lane_bytes) * lane_bytes),
      is_bound_(is_bound) {
  const cover::DensePlan& plan = sweep.plan;
  Budget& budget = sweep.job.cover.budget();
  const ShardedRows::Cut cut(most_shared_slots(plan), team.ranks());
  Slots order(plan.slots);
  std::iota(order.begin(), order.end(), 0);
  arrays_.reserve(2);
  arrays_.emplace_back(team, budget, order, cut, row_bytes_);
  if (plan.kept_rows > 0)
    arrays_.emplace_back(team, budget, only(order, occupied(plan.kept)), cut, row_bytes_);
  const auto slab_bytes = static_cast<std::size_t>(plan.bytes(lane_bytes)) / cut.slabs;
  most_block_rows_ = std::ranges::min(
      team.gather({cover::Trip::most_block_rows(slab_bytes, row_bytes_, threads, budget)}))[0];
}

void ShardedCounts::in_runs(std::uint64_t things,
                            const std::function<void(std::uint64_t, std::uint64_t, unsigned)>& visit) const {
  constexpr std::uint64_t kRunsForEachThread = 32;
  const std::uint64_t runs = std::min(things, kRunsForEachThread * threads_);
  parallel_for(threads_, runs, [&](std::size_t run, unsigned worker) {
    visit(things * run / runs, things * (run + 1) / runs, worker);
  });
}

std::size_t ShardedCounts::prepare_trip(std::size_t first) {
  const cover::DensePlan& plan = sweep_.plan;
  ShardedRows& array = arrays_[0];
  const auto trip_length = [&](std::size_t pass) {
    return cover::Trip::length(plan, pass, most_block_rows_, is_bound_);
  };
  const std::size_t most = trip_length(first);
  // An all-to-all that would cut this trip in two comes before it, if that leaves the trip whole.
  if (const std::size_t passes = passes_with(array.shared(), plan, first, most); passes < most) {
    const SlotMask slots = slots_to_share(plan, first, array, trip_length);
    if (passes == 0 || passes_with(slots, plan, first, most) == most)
      array.share(slots, occupied(plan.passes[first].layout));
  }
  return passes_with(array.shared(), plan, first, most);
}

void ShardedCounts::keep() {
  const SlotMask held = occupied(sweep_.plan.kept);
  ShardedRows& array = arrays_[0];
  ShardedRows& kept = arrays_[1];
  kept.set_order(only(array.order(), held));
  assert(kept.shared() == array.shared());
  const cover::SlotSet from(array.within(held), array.strides());
  const cover::SlotSet to(array.within(held), kept.strides());
  for (const std::uint64_t slab : array.own_slabs(held)) {
    in_runs(from.patterns(), [&](std::uint64_t first, std::uint64_t end, unsigned) {
      for (std::uint64_t row = first; row < end; ++row)
        std::memcpy(kept.rows(slab) + to.offset(row), array.rows(slab) + from.offset(row), row_bytes_);
    });
  }
}

float ShardedCounts::largest(const cover::Layout& layout) {
  ShardedRows& array = arrays_[0];
  std::vector<float> largest(threads_);
  for (const std::uint64_t slab : array.own_slabs(occupied(layout))) {
    const cover::FloatRows floats{array.rows(slab),
                                  {array.within(occupied(layout)), array.strides()},
                                  sweep_.plan.lanes_in(layout, sizeof(float))};
    in_runs(floats.slots.patterns(), [&](std::uint64_t first, std::uint64_t end, unsigned worker) {
      largest[worker] = std::max(largest[worker], floats.largest(first, end));
    });
  }
  const Word bits =
      std::ranges::max(team_.gather({std::bit_cast<std::uint32_t>(std::ranges::max(largest))}))[0];
  return std::bit_cast<float>(static_cast<std::uint32_t>(bits));
}

void ShardedCounts::scale(const cover::Layout& layout, int bits, std::uint64_t& /*block*/) {
  ShardedRows& array = arrays_[0];
  for (const std::uint64_t slab : array.own_slabs(occupied(layout))) {
    const cover::FloatRows floats{array.rows(slab),
                                  {array.within(occupied(layout)), array.strides()},
                                  sweep_.plan.lanes_in(layout, sizeof(float))};
    in_runs(floats.slots.patterns(),
            [&](std::uint64_t first, std::uint64_t end, unsigned) { floats.scale(first, end, bits); });
  }
}

void ShardedCounts::save(RecordWriter& out) const {
  for (const ShardedRows& array : arrays_) out.bytes(array.order().data(), array.order().size());
}

void ShardedCounts::load(RecordReader& in) {
  for (ShardedRows& array : arrays_) {
    Slots order(array.order().size());
    in.bytes(order.data(), order.size());
    if (!std::ranges::is_permutation(order, array.order())) in.fail();
    array.set_order(std::move(order));
  }
}

void ShardedCounts::for_each_parcel(const std::function<void(Parcel)>& visit) const {
  for (std::size_t nth = 0; nth < arrays_.size(); ++nth) {
    const ShardedRows& array = arrays_[nth];
    std::vector<Word> parcel(kWordsBeforeRows + (array.piece_bytes() / sizeof(Word)));
    for (std::uint64_t piece = 0; piece < array.pieces(); ++piece) {
      if (!array.owns(array.slab_of(piece))) continue;
      parcel[0] = nth;
      parcel[1] = piece;
      std::memcpy(&parcel[kWordsBeforeRows], array.rows(array.slab_of(piece)) + array.offset_of(piece),
                  array.piece_bytes());
      if (std::any_of(parcel.begin() + kWordsBeforeRows, parcel.end(), [](Word word) { return word != 0; }) ||
          piece == 0)
        visit(parcel);
    }
  }
}

std::optional<unsigned> ShardedCounts::owner(Parcel parcel) const {
  if (parcel.size() < kWordsBeforeRows || parcel[0] >= arrays_.size()) return std::nullopt;
  const ShardedRows& array = arrays_[parcel[0]];
  if (parcel[1] >= array.pieces() || parcel.subspan(kWordsBeforeRows).size_bytes() != array.piece_bytes())
    return std::nullopt;
  return array.owner(array.slab_of(parcel[1]));
}

void ShardedCounts::accept(Parcel parcel) {
  ShardedRows& array = arrays_[parcel[0]];
  std::memcpy(array.rows(array.slab_of(parcel[1])) + array.offset_of(parcel[1]), &parcel[kWordsBeforeRows],
              array.piece_bytes());
}

}  // namespace gridsweep::ranks
