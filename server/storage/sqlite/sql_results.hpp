#pragma once

#include "server/service/ports/store.hpp"
#include "server/storage/sqlite/sql.hpp"

namespace chess::server {

class SqlResults final : public ResultRepository {
public:
    explicit SqlResults(Sql& sql) : sql_(sql) {}

    std::optional<proto::GameSummary> summary_of(const GameCode& game) override;
    proto::History history_of(const PlayerId& player, std::optional<proto::Bookmark> from, int most) override;
    Events events_of(const GameCode& game) override;
    proto::Score score_of(const PlayerId& player, const PlayerId& opponent) override;
    PlayerRatings ratings_of(const PlayerId& player) override;
    std::vector<int> course_of(const PlayerId& player, Category category) override;
    std::vector<PlayerInfo> leaders_in(Category category, WallTime now) override;

    Store::StoredGame log_of(const GameCode& game);

    /// Records the result of a game whose ending has just been written, and changes the ratings. It must run in that
    /// transaction: a game ends once, so they then change exactly once.
    void enter(const GameCode& game, const Outcome& outcome);

private:
    /// From the log alone.
    std::optional<proto::GameSummary> outline_of(const GameCode& game);
    void rate(const proto::GameSummary& game, const Outcome& outcome);

    Sql& sql_;
};

}  // namespace chess::server
