#include "ranks/shared_slots.hpp"

namespace gridsweep::ranks {

using cover::Pass;

std::optional<std::size_t> near_slot(const cover::DensePlan& plan, const cover::Layout& far,
                                     std::size_t slot) {
  const auto found = std::ranges::find(plan.kept.slots, plan.fold->image[far.slots[slot]]);
  if (found == plan.kept.slots.end()) return std::nullopt;
  return found - plan.kept.slots.begin();
}

SlotMask barred_slots(const cover::DensePlan& plan, std::size_t pass) {
  const Pass& it = plan.passes[pass];
  // The kept copy has only the occupied slots, and is cut as the array is.
  if (it.kind == Pass::Kind::keep) return (cover::slot_bit(plan.slots) - 1) & ~occupied(it.layout);
  SlotMask barred = cover::mask_of(it.inputs) | cover::mask_of(it.outputs);
  // A whole row of the near side must pair with one slab of the far side.
  for (std::size_t slot = 0; it.kind == Pass::Kind::join && slot < it.layout.slots.size(); ++slot)
    if (it.layout.slots[slot] != cover::kNone && !near_slot(plan, it.layout, slot))
      barred |= cover::slot_bit(slot);
  return barred;
}

unsigned most_shared_slots(const cover::DensePlan& plan) {
  int most_barred = 0;
  for (std::size_t pass = 0; pass < plan.passes.size(); ++pass)
    most_barred = std::max(most_barred, std::popcount(barred_slots(plan, pass)));
  return static_cast<unsigned>(plan.slots - most_barred);
}

std::size_t passes_with(SlotMask shared, const cover::DensePlan& plan, std::size_t first, std::size_t most) {
  std::size_t passes = 0;
  while (passes < most && (barred_slots(plan, first + passes) & shared) == 0) ++passes;
  return passes;
}

SlotMask slots_to_share(const cover::DensePlan& plan, std::size_t pass, const ShardedRows& array,
                        const std::function<std::size_t(std::size_t)>& trip_length) {
  // Several rows of any board.
  constexpr std::size_t kPassesAhead = 256;
  // The passes of the first trip, and after it the whole trips, for which each slot is free.
  std::vector<std::size_t> free_for(plan.slots);
  const std::size_t first_trip_end = pass + trip_length(pass);
  SlotMask free = cover::slot_bit(plan.slots) - 1;
  for (std::size_t ahead = pass; free != 0 && ahead < std::min(pass + kPassesAhead, plan.passes.size());) {
    for (const std::size_t end = ahead + (ahead < first_trip_end ? 1 : trip_length(ahead)); ahead < end;
         ++ahead)
      free &= ~barred_slots(plan, ahead);
    for (SlotMask left = free; left != 0; left &= left - 1) ++free_for[std::countr_zero(left)];
  }
  const SlotMask held = occupied(plan.passes[pass].layout);
  const cover::Strides strides = array.strides();
  Slots slots = array.order();
  std::ranges::sort(slots, std::greater(), [&](std::uint8_t slot) {
    return std::tuple(free_for[slot] > 0, (held & cover::slot_bit(slot)) != 0, free_for[slot],
                      strides[slot] == 0, strides[slot], slot);
  });
  slots.resize(std::popcount(array.shared()));
  assert((cover::mask_of(slots) & barred_slots(plan, pass)) == 0);
  return cover::mask_of(slots);
}

}  // namespace gridsweep::ranks
