#include "server/full/puzzle_writer.hpp"

#include <algorithm>
#include <thread>

namespace chess::server {

void PuzzleWriter::add(std::span<const Puzzle> batch) {
    std::this_thread::sleep_until(next_turn_);
    const Instant began = std::chrono::steady_clock::now();
    records_->sql().in_transaction([&] { records_->records().puzzles.add_puzzles(batch); });

    // A writer that SQLite has kept waiting sleeps between tries: no longer than it has waited, and at most this long.
    constexpr Millis longest_sleep{100};
    const Instant ended = std::chrono::steady_clock::now();
    next_turn_ = ended + std::min(elapsed(began, ended), longest_sleep);
    records_->after_bulk_write();
}

}  // namespace chess::server
