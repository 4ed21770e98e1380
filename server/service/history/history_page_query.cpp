#include "server/service/history/history_page_query.hpp"

#include "server/service/games/game_stream.hpp"

namespace chess::server {

HistoryPageQuery::Page HistoryPageQuery::run(const Records& records) const {
    Page page;
    for (int examined = 0; const auto& entry : records.results.history_of(player_, from_, most_examined + 1)) {
        const bool is_too_far = ++examined > most_examined;
        if (!is_too_far && !is_shown(entry.game, records.streams)) continue;
        if (is_too_far || std::ssize(page.games) == proto::History::most_games) {
            page.next = entry.bookmark;
            break;
        }
        page.games.push_back(entry);
    }
    return page;
}

bool HistoryPageQuery::is_shown(const GameCode& game, StreamReader& streams) const {
    const auto stored = streams.event_at(stream_of(game), 1);
    const auto first = stored ? from_stored(*stored) : std::nullopt;
    const auto* terms = first ? std::get_if<Opened>(&first->change) : nullptr;
    // A damaged game stays in, so that an export can say that it is.
    return terms == nullptr || abilities_.can_show(GameKind::of(*terms));
}

}  // namespace chess::server
