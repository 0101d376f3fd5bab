#include "mpi_link.hpp"

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <string_view>
#include <thread>

namespace gridsweep::ranks {
namespace {

using std::chrono::microseconds;

// MPI counts in an int.
constexpr std::size_t kMostBytesInAMessage = std::size_t{1} << 30;
// MPI's own waits spin, which starves whatever shares the core. Ours spin briefly, and then sleep for a small
// share of the time so far.
constexpr microseconds kSpinning{500};
constexpr microseconds kLongestSleep{2000};
constexpr int kWaitForEachSleep = 32;

// Open MPI looks for network cards for a fifth of a second, which ranks on one machine can do without.
void skip_the_network_on_one_machine() {
  const char* all = std::getenv("OMPI_COMM_WORLD_SIZE");
  const char* here = std::getenv("OMPI_COMM_WORLD_LOCAL_SIZE");
  if (all != nullptr && here != nullptr && std::string_view(all) == here) setenv("OMPI_MCA_pml", "ob1", 0);
}

}  // namespace

MpiLink::MpiLink(int& argc, char**& argv) {
  skip_the_network_on_one_machine();
  int threading = 0;
  MPI_Init_thread(&argc, &argv, MPI_THREAD_SERIALIZED, &threading);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks_);
  MPI_Comm machine = MPI_COMM_NULL;
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
  MPI_Comm_size(machine, &ranks_here_);
  MPI_Comm_free(&machine);
}

MpiLink::~MpiLink() { MPI_Finalize(); }

void MpiLink::wait_for(std::span<MPI_Request> requests) {
  const auto start = std::chrono::steady_clock::now();
  for (int are_done = 0;;) {
    {
      const std::scoped_lock lock(mutex_);
      MPI_Testall(static_cast<int>(requests.size()), requests.data(), &are_done, MPI_STATUSES_IGNORE);
    }
    if (are_done != 0) return;
    const auto waited = std::chrono::duration_cast<microseconds>(std::chrono::steady_clock::now() - start);
    if (waited < kSpinning)
      std::this_thread::yield();
    else
      std::this_thread::sleep_for(std::min(waited / kWaitForEachSleep, kLongestSleep));
  }
}

void MpiLink::exchange(unsigned to, std::span<const char> out, unsigned from, std::span<char> in) {
  while (!out.empty() || !in.empty()) {
    const std::size_t sending = std::min(out.size(), kMostBytesInAMessage);
    const std::size_t coming = std::min(in.size(), kMostBytesInAMessage);
    std::array<MPI_Request, 2> requests{MPI_REQUEST_NULL, MPI_REQUEST_NULL};
    {
      const std::scoped_lock lock(mutex_);
      if (coming > 0)
        MPI_Irecv(in.data(), static_cast<int>(coming), MPI_BYTE, static_cast<int>(from), 0, MPI_COMM_WORLD,
                  &requests.front());
      if (sending > 0)
        MPI_Isend(out.data(), static_cast<int>(sending), MPI_BYTE, static_cast<int>(to), 0, MPI_COMM_WORLD,
                  &requests.back());
    }
    wait_for(requests);
    out = out.subspan(sending);
    in = in.subspan(coming);
  }
}

void MpiLink::all_gather(const Entry& own, std::span<Entry> all) {
  MPI_Request request = MPI_REQUEST_NULL;
  {
    const std::scoped_lock lock(mutex_);
    MPI_Iallgather(&own, sizeof own, MPI_BYTE, all.data(), sizeof own, MPI_BYTE, MPI_COMM_WORLD, &request);
  }
  wait_for({&request, 1});
}

}  // namespace gridsweep::ranks
