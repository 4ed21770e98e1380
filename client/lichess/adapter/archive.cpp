#include "client/lichess/adapter/archive.hpp"

#include <algorithm>

namespace chess::client::lichess {

void Archive::handle(const proto::GetProfile& request, const Answer<proto::ProfileReply>& answer) const {
    const auto on_body = [this, answer](const std::string& body) {
        const auto profile = read_user(body);
        if (!profile) return answer.refuse(wiring_.api.unreadable());
        answer.accept({*profile});
    };
    wiring_.api.ask(request.name ? calls::user(*request.name) : calls::account(), on_body, answer.on_refused());
}

void Archive::handle(const proto::GetHistory& request, const Answer<proto::HistoryReply>& answer) const {
    const auto on_page = [this, answer](const Page& page) {
        proto::History history{.next = page.next};
        for (const ExportedGame& exported : page.games) {
            wiring_.memory.ids.note(exported.game.id);
            history.games.push_back(summary_of(exported));
        }
        answer.accept({history});
    };
    fetch({wiring_.me.id, request.from, proto::History::most_games + 1}, start_at(request.from), on_page,
          answer.on_refused());
}

void Archive::handle(const proto::ExportGames& request, const Answer<proto::ExportReply>& answer) const {
    const auto on_page = [answer](const Page& page) {
        proto::ExportReply reply{.next = page.next};
        for (const ExportedGame& exported : page.games) reply.pgn.append(text::trim(exported.pgn)).append("\n\n");
        answer.accept(reply);
    };
    fetch({wiring_.me.id, request.from, games_in_an_export + 1, true}, start_at(request.from), on_page,
          answer.on_refused());
}

void Archive::handle(const proto::GetSummary& request, const Answer<proto::SummaryReply>& answer) const {
    const auto id = wiring_.memory.ids.find(request.game);
    if (!id) return answer.refuse(no_such_game(request.game));
    const auto on_body = [this, answer](const std::string& body) {
        const auto exported = read_exported_game(body);
        if (!exported) return answer.refuse(wiring_.api.unreadable());
        answer.accept({.summary = summary_of(*exported)});
    };
    wiring_.api.ask(calls::game_as_json(*id), on_body, answer.on_refused());
}

void Archive::handle(const proto::GetPgn& request, const Answer<proto::PgnReply>& answer) const {
    const auto id = wiring_.memory.ids.find(request.game);
    if (!id) return answer.refuse(no_such_game(request.game));
    wiring_.api.ask(
        calls::game_as_pgn(*id), [answer](const std::string& pgn) { answer.accept({pgn}); }, answer.on_refused());
}

/// It asks for one game more than a page has, which is the start of the next.
void Archive::fetch(const calls::GamePage& wanted, const std::optional<PageStart>& start, const OnPage& then,
                    const OnRefused& otherwise) const {
    const auto on_body = [this, wanted, start, then](const std::string& body) {
        std::vector<ExportedGame> games;
        for (const std::string_view line : text::split(body, "\r\n")) {
            if (games.size() == wanted.count) break;
            if (auto exported = read_exported_game(line)) games.push_back(*std::move(exported));
        }
        const bool is_full = games.size() == wanted.count;
        const auto first =
            std::ranges::find_if(games, [&](const auto& one) { return !start || one.game.id == start->game; });
        if (first != games.end()) games.erase(games.begin(), first);
        const bool has_more = is_full && games.size() > 1;
        then(page_of(std::move(games), has_more));
    };
    wiring_.api.ask(calls::games(wanted), on_body, otherwise);
}

std::optional<PageStart> Archive::start_at(const std::optional<proto::Bookmark>& bookmark) const {
    const auto& starts = wiring_.memory.page_starts;
    const auto found = std::ranges::find_if(starts, [&](const PageStart& start) { return start.began == bookmark; });
    return found != starts.end() ? std::optional(*found) : std::nullopt;
}

Archive::Page Archive::page_of(std::vector<ExportedGame> games, bool has_more) const {
    Page page;
    if (has_more) {
        const ExportedGame& next = games.back();
        auto& starts = wiring_.memory.page_starts;
        // The specification does not say whether `until` takes in a game of that very millisecond.
        starts.push_front({next.game.id, next.created_at.time_since_epoch().count() + 1});
        starts.resize(std::min(starts.size(), PageStart::most_kept));
        page.next = starts.front().began;
        games.pop_back();
    }
    std::erase_if(games, [](const ExportedGame& one) { return summary_of(one).result == "*"; });
    page.games = std::move(games);
    return page;
}

}  // namespace chess::client::lichess
