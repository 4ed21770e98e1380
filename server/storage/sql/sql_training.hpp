#pragma once

#include "server/service/ports/learning_records.hpp"
#include "server/storage/sql/sql.hpp"

namespace chess::server {

/// Players' puzzle ratings, and the puzzles that they keep and have seen, in SQL.
class SqlTraining final : public TrainingRepository {
public:
    explicit SqlTraining(Sql& sql) : sql_(sql) {}

    PlayerRating rating_of(const PlayerId& player) override;
    void set_rating(const PlayerId& player, const PlayerRating& rating) override;
    std::vector<Entry> schedule_of(const PlayerId& player) override;
    std::optional<KeptPuzzle> kept(const PlayerId& player, const std::string& id) override;
    void keep(const PlayerId& player, const KeptPuzzle& kept) override;
    void retire(const PlayerId& player, const std::string& id) override;
    bool has_seen(const PlayerId& player, const std::string& id) override;
    bool mark_seen(const PlayerId& player, const std::string& id) override;

    void drop_all_of(const PlayerId& player);

private:
    Sql& sql_;
};

}  // namespace chess::server
