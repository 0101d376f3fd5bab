#include "cover/hashed/chunk_pool.hpp"

#include <algorithm>

namespace gridsweep::cover {
namespace {

// Slabs grow by a quarter of the pool, up to a few huge pages.
constexpr std::size_t kLargestSlab = std::size_t{8} << 20;

}  // namespace

void ChunkPool::fill(std::vector<char*>& chunks, std::size_t wanted) {
  if (chunks.size() >= wanted) return;
  const std::lock_guard lock(mutex_);
  while (chunks.size() < wanted) {
    if (free_.empty()) {
      const std::size_t count = std::max<std::size_t>(std::min(chunks_ / 4, kLargestSlab / chunk_bytes_), 2);
      char* slab = slabs_.emplace_back(budget_, count * chunk_bytes_).data();
      for (std::size_t i = count; i-- > 0;) free_.push_back(slab + (i * chunk_bytes_));
      chunks_ += count;
    }
    chunks.push_back(free_.back());
    free_.pop_back();
  }
}

void ChunkPool::drain(std::vector<char*>& chunks) {
  const std::lock_guard lock(mutex_);
  free_.insert(free_.end(), chunks.begin(), chunks.end());
  chunks.clear();
}

}  // namespace gridsweep::cover
