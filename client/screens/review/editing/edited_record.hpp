#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <set>

#include "common/pgn/record.hpp"

namespace chess::client {

/// A game's record with the player's changes to it, which can be undone, and whether those are saved.
class EditedRecord {
public:
    using Id = pgn::MoveTree::Id;
    using Change = std::function<void(pgn::Record&)>;

    /// Names one state of the record.
    enum class Version : std::uint64_t {};  // NOLINT(performance-enum-size): it counts changes.
    enum class Work : std::uint8_t { moves, analysis, notes };

    /// The oldest steps are forgotten beyond either, but never the last.
    static constexpr std::size_t most_steps = 100;
    static constexpr std::size_t most_bytes = std::size_t{16} << 20U;

    explicit EditedRecord(pgn::Record record) : record_(std::move(record)) {}

    const pgn::Record& record() const { return record_; }
    Version version() const { return version_; }

    /// A change of the player's, made while they were at that move.
    void edit(Work work, Id place, const Change& change);

    /// More of the last edit, to be undone with it.
    void extend(Work work, const Change& change);

    /// A change that is not the player's doing. It needs no saving, and undoing leaves it in.
    void amend(const Change& change);

    /// Returns where the player was. Nothing if there is nothing to undo.
    std::optional<Id> undo();

    bool is_changed() const { return version_ != saved_; }
    bool has_unsaved(Work work) const { return is_changed() && unsaved_.contains(work); }
    void on_saved(Version version);

private:
    struct Step {
        pgn::Record before;
        Version version{};
        Work work = Work::moves;
        Id place = 0;
        std::size_t bytes = 0;
    };

    pgn::Record record_;
    std::deque<Step> steps_;
    std::set<Work> unsaved_;
    Version version_{};
    Version saved_{};
    std::uint64_t changes_ = 0;
};

}  // namespace chess::client
