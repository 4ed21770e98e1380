#pragma once

#include <optional>
#include <vector>

#include "server/service/core/session.hpp"

namespace chess::server {

/// Finds one page of a player's finished games, without those that their client cannot show. It keeps nothing of the
/// session's by reference, so it may run on a thread of the store's.
class HistoryPageQuery {
public:
    /// A page ends after so many games, shown or not. It may then be short or empty, and still have a next one.
    static constexpr int most_examined = 200;

    struct Page {
        std::vector<ResultRepository::Entry> games;  ///< The latest first.
        std::optional<proto::Bookmark> next;
    };

    HistoryPageQuery(const Session& session, std::optional<proto::Bookmark> from)
        : player_(session.player().id), abilities_(session.abilities()), from_(from) {}

    Page run(const Records& records) const;

private:
    bool is_shown(const GameCode& game, StreamReader& streams) const;

    PlayerId player_;
    ClientAbilities abilities_;
    std::optional<proto::Bookmark> from_;
};

}  // namespace chess::server
