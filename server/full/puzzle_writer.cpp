#include "server/full/puzzle_writer.hpp"

#include <algorithm>
#include <thread>

#include <SQLiteCpp/Database.h>

#include "server/storage/sqlite/data_folder.hpp"

namespace chess::server {

PuzzleWriter::PuzzleWriter(const std::filesystem::path& data_dir)
    : sql_(DataFolder::open_beside_server(data_dir)), lock_holder_(DataFolder::open_beside_server(data_dir)) {}

void PuzzleWriter::add(std::span<const Puzzle> batch) {
    std::this_thread::sleep_until(next_turn_);
    const Instant began = std::chrono::steady_clock::now();
    sql_.in_transaction([&] { puzzles_.add_puzzles(batch); });

    // Left to the server, which may be idle or absent, the journal would grow by gigabytes. A checkpoint is unsafe
    // beside another connection's commit, and the write lock keeps those out.
    lock_holder_.in_transaction([&] { sql_.fold_journal(); });

    // A writer that SQLite has kept waiting sleeps between tries: no longer than it has waited, and at most this long.
    constexpr Millis longest_sleep{100};
    const Instant ended = std::chrono::steady_clock::now();
    next_turn_ = ended + std::min(elapsed(began, ended), longest_sleep);
}

}  // namespace chess::server
