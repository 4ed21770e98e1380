#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "proto/messages.hpp"
#include "server/domain/vocabulary.hpp"

namespace chess::server {

/// A line of chat. All who heard it share one.
struct SpokenLine {
    PlayerId speaker;
    std::optional<GameCode> game;  ///< Nothing for a line in a room.
    proto::ChatLine line;

    /// Null unless the event is chat.
    static std::shared_ptr<const SpokenLine> in(const proto::Event& event);
};

/// The chat that one connection was last sent, as evidence for a report. Lines of games and lines of rooms are bounded
/// apart, so that a busy lobby does not push out what an opponent said. It allocates nothing until the first line.
class HeardChat {
public:
    /// A line that it holds already, as a room's history brings them again, keeps its place.
    void add(const std::shared_ptr<const SpokenLine>& spoken);

    /// In the order heard. Where not all fit in a report, those of that player and that game go last.
    std::vector<proto::ChatLine> evidence(const PlayerId& about, const std::optional<GameCode>& game) const;

    /// In the order heard.
    std::vector<proto::ChatLine> said_in(const GameCode& game) const;

private:
    std::vector<std::shared_ptr<const SpokenLine>> lines_;
};

}  // namespace chess::server
