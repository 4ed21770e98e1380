#pragma once

#include "server/service/ports/records.hpp"
#include "server/storage/sql/sql.hpp"

namespace chess::server {

/// Results and ratings in SQL. It stores what it is given, and works out none of it.
class SqlResults final : public ResultRepository {
public:
    struct Selection {
        std::optional<PlayerId> player;
        WallTime opened_from = WallTime::min();
        WallTime opened_before = WallTime::max();
    };

    explicit SqlResults(Sql& sql) : sql_(sql) {}

    void add(const PlayerResult& result) override;
    std::vector<Entry> history_of(const PlayerId& player, std::optional<proto::Bookmark> from, int most) override;
    std::optional<proto::RatingChange> change_in(const GameCode& game, const PlayerId& player) override;
    std::map<VariantName, proto::Score> scores_of(const PlayerId& player, const PlayerId& opponent) override;
    PlayerRatings ratings_of(const PlayerId& player) override;
    std::vector<int> course_of(const PlayerId& player, Category category) override;
    std::vector<PlayerInfo> leaders_in(Category category, WallTime now) override;

    /// The games that have a result, in the order of those. No read is open during a visit, so that a long export does
    /// not keep the server from folding its journal.
    void for_each_game(const Selection& selection, const std::function<void(const GameCode&)>& visit);

private:
    Sql& sql_;
};

}  // namespace chess::server
