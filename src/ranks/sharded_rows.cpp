#include "ranks/sharded_rows.hpp"

#if defined(__SSE2__)
#include <emmintrin.h>
#endif

#include "base/simd.hpp"

namespace gridsweep::ranks {
namespace {

using cover::DensePlan;
using cover::slot_bit;
using cover::SlotSet;

// Four slabs or more for each rank keep the largest share within a quarter of the mean.
constexpr unsigned kSlotsForBalance = 2;
// A message's rows stay in cache from when they leave until their places are filled. A shorter one would cost
// more in latency than packing does.
constexpr std::ptrdiff_t kMostSlotsOfAMessage = 11;
constexpr std::ptrdiff_t kFewestSlotsOfAMessage = 8;
// Checkpoints depend on this.
constexpr std::size_t kMostSlotsOfAPiece = 12;

std::size_t bytes_of_slots(std::size_t slots, std::size_t row_bytes) {
  return DensePlan::slot_stride(slots) * row_bytes;
}

// Another rank's core may just have read these rows, and plain stores would fetch each line back from it.
void overwrite(char* rows, std::span<const char> with) {
#if defined(__SSE2__)
  assert(with.size() % sizeof(__m128i) == 0);
  for (std::size_t at = 0; at < with.size(); at += sizeof(__m128i))
    _mm_stream_si128(reinterpret_cast<__m128i*>(rows + at), load<__m128i>(&with[at]));
  _mm_sfence();
#else
  std::ranges::copy(with, rows);
#endif
}

}  // namespace

ShardedRows::Cut::Cut(unsigned most_shared_slots, unsigned ranks)
    : most_shared(most_shared_slots),
      shared(std::min(most_shared, static_cast<unsigned>(std::bit_width(ranks - 1)) +
                                       (std::has_single_bit(ranks) ? 0 : kSlotsForBalance))),
      slabs(std::uint64_t{1} << shared),
      most_slabs_of_a_rank((slabs + ranks - 1) / ranks) {}

double ShardedRows::Cut::most_rows(std::size_t slots) const {
  return static_cast<double>(most_slabs_of_a_rank) *
         static_cast<double>(DensePlan::slot_stride(slots - shared));
}

ShardedRows::ShardedRows(Team& team, Budget& budget, Slots order, Cut cut, std::size_t row_bytes)
    : team_(team),
      budget_(budget),
      order_(std::move(order)),
      cut_(cut),
      row_bytes_(row_bytes),
      local_(order_.size() - cut.shared),
      piece_slots_(std::min(order_.size() - cut.most_shared, kMostSlotsOfAPiece)) {
  assert(cut.most_shared <= order_.size());
  for (std::uint64_t slab = team.rank(); slab < cut.slabs; slab += team.ranks())
    slabs_.emplace_back(budget, bytes_of_slots(local_, row_bytes));
}

void ShardedRows::set_order(Slots order) {
  assert(order.size() == order_.size());
  order_ = std::move(order);
}

cover::Strides ShardedRows::strides() const {
  cover::Strides strides{};
  for (std::size_t place = 0; place < local_; ++place)
    strides[order_[place]] = bytes_of_slots(place, row_bytes_);
  return strides;
}

SlotMask ShardedRows::covered_in(std::uint64_t slab) const {
  SlotMask covered = 0;
  for (; slab != 0; slab &= slab - 1) covered |= slot_bit(order_[local_ + std::countr_zero(slab)]);
  return covered;
}

Slots ShardedRows::within(SlotMask slots) const {
  Slots found;
  for (const std::uint8_t slot : std::span(order_).first(local_))
    if ((slots & slot_bit(slot)) != 0) found.push_back(slot);
  return found;
}

std::vector<std::uint64_t> ShardedRows::own_slabs(SlotMask occupied) const {
  std::vector<std::uint64_t> own;
  for (std::uint64_t slab = team_.rank(); slab < cut_.slabs; slab += team_.ranks())
    if ((covered_in(slab) & ~occupied) == 0) own.push_back(slab);
  return own;
}

std::size_t ShardedRows::piece_bytes() const { return bytes_of_slots(piece_slots_, row_bytes_); }

std::size_t ShardedRows::offset_of(std::uint64_t piece) const {
  std::size_t offset = 0;
  for (std::size_t place = piece_slots_; place < local_; ++place, piece >>= 1)
    offset += (piece & 1) * bytes_of_slots(place, row_bytes_);
  return offset;
}

// Exchanges the rows of some slots' patterns between two slabs. Those of the nearest slots lie in one run,
// and a long run is sent from where it lies.
class ShardedRows::Swap {
 public:
  /// `slots` has the nearest rows first.
  Swap(ShardedRows& array, const Slots& slots) : team_(array.team_), out_(array.budget_), in_(array.budget_) {
    const auto most = slots.begin() + std::min(std::ssize(slots), kMostSlotsOfAMessage);
    const auto end_of_run = std::mismatch(slots.begin(), most, array.order_.begin()).first;
    const auto end_of_message = end_of_run - slots.begin() >= kFewestSlotsOfAMessage ? end_of_run : most;
    const SlotSet run(Slots(slots.begin(), end_of_run), array.strides());
    run_bytes_ = run.offset(run.patterns() - 1) + array.row_bytes_;
    runs_ = SlotSet(Slots(end_of_run, end_of_message), array.strides()).offsets();
    messages_ = SlotSet(Slots(end_of_message, slots.end()), array.strides());
    in_.resize(runs_.size() * run_bytes_);
    out_.resize(runs_.size() == 1 ? 0 : in_.size());
  }

  void here(char* one, char* other) const {
    for (std::uint64_t message = 0; message < messages_.patterns(); ++message)
      for (const std::size_t base = messages_.offset(message); const std::size_t run : runs_)
        std::swap_ranges(one + base + run, one + base + run + run_bytes_, other + base + run);
  }

  void with(unsigned peer, char* own) {
    for (std::uint64_t message = 0; message < messages_.patterns(); ++message) {
      char* base = own + messages_.offset(message);
      if (runs_.size() == 1) {
        team_.exchange(peer, {base, run_bytes_}, peer, in_);
        overwrite(base, in_);
      } else {
        exchange_packed(peer, base);
      }
    }
  }

 private:
  void exchange_packed(unsigned peer, char* base) {
    for (std::size_t i = 0; i < runs_.size(); ++i)
      std::memcpy(&out_[i * run_bytes_], base + runs_[i], run_bytes_);
    team_.exchange(peer, out_, peer, in_);
    for (std::size_t i = 0; i < runs_.size(); ++i)
      std::memcpy(base + runs_[i], &in_[i * run_bytes_], run_bytes_);
  }

  Team& team_;
  std::size_t run_bytes_;
  std::vector<std::size_t> runs_;  // of one message
  SlotSet messages_{SlotMask{0}, {}};
  Buffer<char> out_;
  Buffer<char> in_;
};

// The slots that come take the bits of a slab's number from those that leave, which take their strides. So
// the rows of slab a in which the coming slots spell b change places with those of slab b in which they spell
// a.
void ShardedRows::share(SlotMask slots, SlotMask occupied) {
  assert(std::popcount(slots) == static_cast<int>(cut_.shared));
  const Slots coming = within(slots);
  const cover::Strides old_strides = strides();
  std::vector<std::size_t> stride_of_bit(cut_.shared);
  Slots order = order_;
  std::uint64_t changing = 0;
  for (std::size_t bit = 0, next = 0; bit < cut_.shared; ++bit) {
    if ((slots & slot_bit(order_[local_ + bit])) != 0) continue;
    changing |= std::uint64_t{1} << bit;
    stride_of_bit[bit] = old_strides[coming[next]];
    std::swap(order[local_ + bit], *std::ranges::find(order, coming[next++]));
  }
  const auto part = [&](std::uint64_t slab, std::uint64_t spelling) {
    char* start = rows(slab);
    for (; spelling != 0; spelling &= spelling - 1) start += stride_of_bit[std::countr_zero(spelling)];
    return start;
  };

  Swap swap(*this, within(occupied & ~slots));
  team_.gather();
  // All ranks take the pairs in one order, so that none waits for another in a circle.
  for (std::uint64_t apart = changing; apart != 0; apart = (apart - 1) & changing) {
    for (std::uint64_t a = 0; a < cut_.slabs; ++a) {
      const std::uint64_t b = a ^ apart;
      if (b < a || (covered_in(a & ~changing) & ~occupied) != 0) continue;
      if (owns(a) && owns(b))
        swap.here(part(a, b), part(b, a));
      else if (owns(a))
        swap.with(owner(b), part(a, b));
      else if (owns(b))
        swap.with(owner(a), part(b, a));
    }
  }
  order_ = std::move(order);
}

}  // namespace gridsweep::ranks
