// Which of a dense plan's slots the ranks may share at each pass.
#pragma once

#include "ranks/sharded_rows.hpp"

namespace gridsweep::ranks {

/// For a join: the near side's slot whose item is the image of this far slot's, or none if it is a lane item.
std::optional<std::size_t> near_slot(const cover::DensePlan& plan, const cover::Layout& far,
                                     std::size_t slot);

/// The slots that must not be shared during a pass.
SlotMask barred_slots(const cover::DensePlan& plan, std::size_t pass);
/// So many can be shared during every pass.
unsigned most_shared_slots(const cover::DensePlan& plan);
/// How many passes from `first` on, up to `most`, can run while these slots are shared.
std::size_t passes_with(SlotMask shared, const cover::DensePlan& plan, std::size_t first, std::size_t most);
/// The slots to share from this pass on: occupied ones, and of those the ones that are barred last, which is
/// Belady's rule. A tie goes to the slot whose rows move in the longest runs.
SlotMask slots_to_share(const cover::DensePlan& plan, std::size_t pass, const ShardedRows& array,
                        const std::function<std::size_t(std::size_t)>& trip_length);

}  // namespace gridsweep::ranks
