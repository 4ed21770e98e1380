#include "server/storage/sqlite/journal_keeper.hpp"

namespace chess::server {

void JournalKeeper::keep_short(int pages) {
    if (pages >= 2 * usual_pages) {
        const auto no_reading = begin_read();
        fold();
    } else if (stage_ == Stage::nearly_folded) {
        if (pages >= usual_pages) fold();
        stage_ = Stage::idle;
    } else if (stage_ == Stage::idle && pages >= usual_pages) {
        if (!thread_) thread_.emplace([this](const std::vector<Round>& /*asked*/) { catch_up(); });
        stage_ = Stage::folding;
        thread_->push({});
    }
}

std::unique_lock<std::mutex> JournalKeeper::begin_read() {
    const std::lock_guard turn(next_read_);
    return std::unique_lock(read_under_way_);
}

/// Each pass has only what was committed during the last.
void JournalKeeper::catch_up() {
    constexpr int most_passes = 5;
    constexpr int few_pages = 16;
    int folded = 0;
    for (int pass = 0; pass < most_passes; ++pass) {
        const int before = std::exchange(folded, fold());
        if (folded - before <= few_pages) break;
    }
    stage_ = Stage::nearly_folded;
}

int JournalKeeper::fold() {
    const std::lock_guard lock(folding_);
    return checkpointer_.fold();
}

}  // namespace chess::server
