#pragma once

#include <atomic>
#include <filesystem>
#include <memory>

#include "server/storage/sqlite/schema.hpp"

namespace chess::server {

/// Folds a database's journal into its file, on connections of its own, while others may be writing.
///
/// Up to SQLite 3.51.2, a commit that starts the journal again during a checkpoint can corrupt the database. So a read
/// is held open around each checkpoint. A read that uses the journal keeps every process from starting it again. One
/// that does not, since all is folded already, keeps the checkpoint from touching the file.
class Checkpointer {
public:
    /// It opens nothing until it is used.
    explicit Checkpointer(std::filesystem::path file);
    Checkpointer(const Checkpointer&) = delete;
    Checkpointer& operator=(const Checkpointer&) = delete;
    ~Checkpointer();

    /// Folds what was committed before the call, as far as other reads allow, and syncs it. Returns how many of the
    /// journal's pages are now in the file. A failure loses nothing, and gives 0.
    int fold() noexcept;

    /// After a failed sync, pages that SQLite counts as folded may not be on the disk, and no later sync would say so.
    /// The read then stays open for as long as this lives, which keeps the journal whole for the next start.
    bool has_given_up() const { return has_given_up_; }

private:
    std::filesystem::path file_;
    std::unique_ptr<SQLite::Database> reading_;
    std::unique_ptr<SQLite::Database> folding_;
    std::atomic<bool> has_given_up_ = false;
};

}  // namespace chess::server
