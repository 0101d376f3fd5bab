// A dense array, cut into slabs by the patterns of a few slots.
//
// A pass that touches none of those *shared* slots runs within each slab. Before one that would, they change
// places with other slots in one all-to-all, in place. Simulators of quantum circuits swap their global
// qubits in the same way.
#pragma once

#include "cover/dense/slot_set.hpp"
#include "ranks/shard.hpp"

namespace gridsweep::ranks {

using cover::SlotMask;
using Slots = std::vector<std::uint8_t>;

class ShardedRows {
 public:
  /// How an array is cut.
  struct Cut {
    /// Enough slabs for these ranks to hold about as many each, as far as `most_shared` allows.
    Cut(unsigned most_shared_slots, unsigned ranks);
    /// Of an array with so many slots, the rows of the rank that has the most.
    double most_rows(std::size_t slots) const;

    unsigned most_shared;
    unsigned shared;
    std::uint64_t slabs;
    std::uint64_t most_slabs_of_a_rank;
  };

  /// Zeros. The last slots of `order` are the shared ones.
  ShardedRows(Team& team, Budget& budget, Slots order, Cut cut, std::size_t row_bytes);

  const Slots& order() const { return order_; }
  /// For a caller that fills the rows anew.
  void set_order(Slots order);
  /// Within a slab; 0 for a shared slot.
  cover::Strides strides() const;
  SlotMask shared() const { return covered_in(cut_.slabs - 1); }
  /// Those of the shared slots that are covered in a slab.
  SlotMask covered_in(std::uint64_t slab) const;
  /// Those of these slots that are not shared, the nearest rows first.
  Slots within(SlotMask slots) const;

  std::uint64_t slabs() const { return cut_.slabs; }
  unsigned owner(std::uint64_t slab) const { return static_cast<unsigned>(slab % team_.ranks()); }
  bool owns(std::uint64_t slab) const { return owner(slab) == team_.rank(); }
  char* rows(std::uint64_t slab) { return slabs_[slab / team_.ranks()].data(); }
  const char* rows(std::uint64_t slab) const { return slabs_[slab / team_.ranks()].data(); }
  /// This rank's slabs that mean something while just these slots are occupied.
  std::vector<std::uint64_t> own_slabs(SlotMask occupied) const;

  /// All ranks call it, and these become the shared slots.
  void share(SlotMask slots, SlotMask occupied);

  // A checkpoint holds the array in pieces that lie within one slab for any number of ranks.
  std::size_t piece_bytes() const;
  std::uint64_t pieces() const { return std::uint64_t{1} << (order_.size() - piece_slots_); }
  std::uint64_t slab_of(std::uint64_t piece) const { return piece >> (local_ - piece_slots_); }
  std::size_t offset_of(std::uint64_t piece) const;

 private:
  class Swap;

  Team& team_;
  Budget& budget_;
  Slots order_;
  Cut cut_;
  std::size_t row_bytes_;
  std::size_t local_;  // the slots that are not shared
  std::size_t piece_slots_;
  std::vector<Buffer<char>> slabs_;
};

}  // namespace gridsweep::ranks
