#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <optional>

#include "server/storage/sql/batch_worker.hpp"
#include "server/storage/sqlite/checkpointer.hpp"

namespace chess::server {

/// Keeps a server's journal short without holding its commits up. A thread of its own folds nearly all of the journal
/// while commits go on. The journal starts again only once all is folded, so the writer folds the last few pages
/// itself, between two transactions.
class JournalKeeper {
public:
    /// Folding costs much the same however long the journal has grown, so it is seldom done.
    static constexpr int usual_pages = 4000;

    /// There is no thread and no connection until the journal is first that long.
    explicit JournalKeeper(std::filesystem::path database) : checkpointer_(std::move(database)) {}

    /// For the writer, between transactions, with the journal's length.
    void keep_short(int pages);

    bool has_given_up() const { return checkpointer_.has_given_up(); }

    /// To be held during a read. The journal starts again only at a moment when no read uses it, which reads without a
    /// break would never allow.
    std::unique_lock<std::mutex> begin_read();

private:
    enum class Stage : std::uint8_t { idle, folding, nearly_folded };
    struct Round {};

    void catch_up();
    int fold();

    std::mutex folding_;
    Checkpointer checkpointer_;
    std::atomic<Stage> stage_ = Stage::idle;
    std::mutex read_under_way_;
    std::mutex next_read_;  ///< Held to wait for the one above, so that the reader cannot keep taking it back.
    std::optional<BatchWorker<Round>> thread_;
};

}  // namespace chess::server
