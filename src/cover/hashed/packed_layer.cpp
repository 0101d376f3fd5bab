#include "cover/hashed/packed_layer.hpp"

#include <algorithm>
#include <bit>

#include "base/hash.hpp"
#include "cover/hashed/tuning.hpp"

namespace gridsweep::cover {
namespace {

constexpr std::size_t kSmallestChunk = 4096;
// Whole words are stored and loaded at the end of a chunk's last entry.
constexpr std::size_t kChunkSlack = 8;

}  // namespace

PackedLayer::PackedLayer(Format format, unsigned writers, std::shared_ptr<ChunkPool>& pool, Budget& budget)
    : format_(format), writers_(writers) {
  const std::size_t chunk_bytes = std::max(kSmallestChunk, std::bit_ceil(8 * entry_bytes()));
  if (!pool || pool->chunk_bytes() < chunk_bytes) pool = std::make_shared<ChunkPool>(budget, chunk_bytes);
  pool_ = pool;
  used_bytes_ = (pool_->chunk_bytes() - kChunkSlack) / entry_bytes() * entry_bytes();
  for (Writer& writer : writers_) writer.streams.resize(format_.partitions);
}

PackedLayer::~PackedLayer() {
  for (Writer& writer : writers_) {
    pool_->drain(writer.spare);
    for (Stream& stream : writer.streams) pool_->drain(stream.chunks);
  }
}

std::size_t PackedLayer::size_of(std::size_t partition) const {
  std::size_t bytes = 0;
  for (const Writer& writer : writers_) {
    const Stream& stream = writer.streams[partition];
    bytes += (stream.chunks.size() * used_bytes_) - (stream.limit - stream.next);
  }
  return bytes / entry_bytes();
}

std::size_t PackedLayer::count_bits() const {
  return std::ranges::max_element(writers_, {}, &Writer::count_bits)->count_bits;
}

template <std::size_t kWords, class Key>
void PackedLayer::scatter(Writer& writer, std::span<const Word> entries) {
  constexpr std::size_t kKeyWords = kWordsIn<Key>;
  const std::size_t stored = kWords == 0 ? count_words() : kWords;
  const std::size_t key_bytes = format_.key_bytes;
  const std::size_t stride = entry_bytes();
  const Format format = format_;
  Stream* streams = writer.streams.data();
  std::conditional_t<kWords == 0, std::vector<Word>, std::array<Word, kWords>> seen{};
  if constexpr (kWords == 0) seen.resize(stored);

  const std::size_t ahead = tuning::kPrefetchDistance * (kKeyWords + stored);
  const Word* end = entries.data() + entries.size();
  for (const Word* entry = entries.data(); entry != end; entry += kKeyWords + stored) {
    if (ahead < static_cast<std::size_t>(end - entry)) {
      const char* coming = streams[format.partition_of(gridsweep::load<Key>(entry + ahead))].next;
      if (coming != nullptr) __builtin_prefetch(coming + 8, 1);
    }
    const Key key = gridsweep::load<Key>(entry);
    const Word* count = entry + kKeyWords;
    Stream& stream = streams[format.partition_of(key)];
    if (stream.next == stream.limit) open_chunk(writer, stream);
    char* packed = std::exchange(stream.next, stream.next + stride);
    Word checksum = stream.checksum + sum_of_words(key);
    store(packed, static_cast<Word>(key));
    if (kKeyWords > 1 && key_bytes > 8) store(packed, key);
    for (std::size_t i = 0; i < stored; ++i) {
      store(packed + key_bytes + (8 * i), count[i]);
      checksum += count[i];
      seen[i] |= count[i];
    }
    stream.checksum = checksum;
  }
  for (std::size_t i = 0; i < stored; ++i)
    if (seen[i] != 0)
      writer.count_bits = std::max<std::size_t>(writer.count_bits, (64 * i) + std::bit_width(seen[i]));
}

template <class Key>
void PackedLayer::add(unsigned writer, std::span<const Word> entries) {
  assert(format_.key_bytes <= sizeof(Key));
  const std::size_t count = entries.size() / (kWordsIn<Key> + count_words());
  Writer& own = writers_[writer];
  pool_->fill(own.spare,
              (count * entry_bytes() / used_bytes_) + std::min<std::size_t>(count, format_.partitions));
  if (count_words() == 1) {
    scatter<1, Key>(own, entries);
  } else if (count_words() == 2) {
    scatter<2, Key>(own, entries);
  } else {
    scatter<0, Key>(own, entries);
  }
  size_ += count;
}

template void PackedLayer::add<Word>(unsigned, std::span<const Word>);
template void PackedLayer::add<WideKey>(unsigned, std::span<const Word>);

std::vector<WideKey> PackedLayer::sample(std::size_t size) const {
  std::vector<std::size_t> held;
  for (std::size_t partition = 0; partition < format_.partitions; ++partition)
    if (size_of(partition) > 0) held.push_back(partition);
  std::vector<WideKey> keys;
  for (Word draw = 1; draw <= size && !held.empty(); ++draw) {
    Word digits = scramble(draw);
    const auto below = [&](Word bound) {
      return static_cast<std::size_t>(std::exchange(digits, digits / bound) % bound);
    };
    const Writer& writer = writers_[below(writers_.size())];
    const Stream& stream = writer.streams[held[below(held.size())]];
    if (stream.chunks.empty()) continue;
    const char* chunk = stream.chunks[below(stream.chunks.size())];
    const std::size_t entry = below(bytes_in(stream, chunk) / entry_bytes());
    keys.push_back(key_at<WideKey>(chunk + (entry * entry_bytes()), format_.key_bytes));
  }
  return keys;
}

void PackedLayer::drop(std::size_t partition) {
  for (Writer& writer : writers_) {
    Stream& stream = writer.streams[partition];
    pool_->drain(stream.chunks);
    stream = {.chunks = std::move(stream.chunks)};
  }
}

Word PackedLayer::copy_packed(std::size_t partition, char* to) const {
  Word checksum = 0;
  for (const Writer& writer : writers_) {
    const Stream& stream = writer.streams[partition];
    for (const char* chunk : stream.chunks) to = std::copy_n(chunk, bytes_in(stream, chunk), to);
    checksum += stream.checksum;
  }
  return checksum;
}

void PackedLayer::make_room(std::size_t bytes, std::size_t partitions) {
  pool_->fill(writers_[0].spare,
              (bytes / used_bytes_) + std::min<std::size_t>(partitions, format_.partitions));
}

void PackedLayer::add_packed(std::size_t partition, std::span<const char> entries, Word checksum) {
  assert(entries.size() % entry_bytes() == 0);
  Stream& stream = writers_[0].streams[partition];
  while (!entries.empty()) {
    if (stream.next == stream.limit) open_chunk(writers_[0], stream);
    const std::size_t bytes = std::min<std::size_t>(entries.size(), stream.limit - stream.next);
    stream.next = std::copy_n(entries.data(), bytes, stream.next);
    entries = entries.subspan(bytes);
  }
  stream.checksum += checksum;
}

void PackedLayer::set_totals(std::uint64_t size, std::size_t count_bits) {
  size_ = size;
  writers_[0].count_bits = count_bits;
}

void PackedLayer::report_fault() {
  throw Error("a checksum shows that this machine's memory changed under the count; run it again");
}

}  // namespace gridsweep::cover
