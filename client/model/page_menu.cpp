#include "client/model/page_menu.hpp"

#include <fmt/format.h>

#include "client/model/ratings_text.hpp"

namespace chess::client {
namespace {

MenuItem history_row(const proto::GameSummary& game, const proto::PlayerId& me) {
    const Color own = game.players.white.id == me ? Color::white : Color::black;
    std::string outcome = game.result == result_of(win_for(own, Reason::resignation)) ? "Won" : "Lost";
    if (game.result == result_of(draw_by(Reason::agreement))) outcome = "Drew";
    const bool alone = game.players.white.id == game.players.black.id;
    const std::string label =
        alone ? game.result + ", both sides" : fmt::format("{:<4} v {}", outcome, game.players[opposite(own)].name);
    return {.label = label,
            .detail = fmt::format("{:>4} {:>8}{} {}", change_text(game.changes, own), pace_text(game.clock),
                                  game.variant == Variant::chess960 ? " 960" : "", date_text(game.finished_at)),
            .command = "watch " + game.game.str(),
            .game = game.game};
}

void add_group(std::vector<MenuItem>& rows, std::vector<MenuItem> group) {
    group.front().starts_group = !rows.empty();
    rows.insert(rows.end(), group.begin(), group.end());
}

class Lister {
public:
    explicit Lister(const Model& model) : model_(model) {}

    Listing operator()(const proto::Profile& profile) const {
        Listing listing{.title = profile.player.name.empty() ? "Not logged in" : tagged_name(profile.player)};
        for (const proto::Standing& standing : profile.standings) {
            listing.rows.push_back({.label = fmt::format("{:<10} {}", text::capitalized(name_of(standing.category)),
                                                         rating_text(standing.rating)),
                                    .detail = fmt::format("{} game{}, deviation {}", standing.games,
                                                          standing.games == 1 ? "" : "s", standing.deviation),
                                    .command = fmt::format("leaders {}", name_of(standing.category))});
        }
        if (profile.standings.empty())
            listing.remark =
                profile.player.account ? "No rated games yet." : "An account has ratings, and works on any machine.";
        if (profile.player.id != model_.me.id) {
            add_group(listing.rows, {{.label = "Challenge",
                                      .detail = describe(model_.wish()),
                                      .command = "challenge " + profile.player.name}});
        } else if (profile.player.account) {
            add_group(listing.rows,
                      {{.label = "Change password", .command = "password"}, {.label = "Log out", .command = "logout"}});
        } else {
            add_group(listing.rows, {{.label = "Register",
                                      .detail = model_.link == Link::online ? "and keep your games" : "",
                                      .command = "register"},
                                     {.label = "Log in", .command = "login"}});
        }
        return listing;
    }

    Listing operator()(const LeadersPage& page) const {
        Listing listing{.title = "Leaderboard",
                        .rows = {{.id = MenuItem::Id::list,
                                  .label = "Kind of game",
                                  .detail = text::capitalized(name_of(page.category)),
                                  .adjustable = true}},
                        .remark = page.leaders.empty() ? "Nobody has a rating here yet."
                                                       : "Ratings with ? are provisional, and come last."};
        for (const proto::PlayerInfo& player : page.leaders) {
            listing.rows.push_back({.label = fmt::format("{:>2}. {}", listing.rows.size(), player.name),
                                    .detail = fmt::format("{:<5}", tag_of(player)),
                                    .starts_group = listing.rows.size() == 1,
                                    .command = "profile " + player.name});
        }
        return listing;
    }

    Listing operator()(const HistoryPage& page) const {
        Listing listing{.title = "Your games", .remark = page.history.games.empty() ? "No finished games yet." : ""};
        for (const proto::GameSummary& game : page.history.games)
            listing.rows.push_back(history_row(game, model_.me.id));
        std::vector<MenuItem> ways;
        if (page.history.next) ways.push_back({.label = "Older games", .command = "history more"});
        if (!page.is_first) ways.push_back({.label = "Latest games", .command = "history"});
        ways.push_back(page.history.games.empty() ? MenuItem{.label = "Back", .command = "leave"}
                                                  : MenuItem{.label = "Save all as PGN", .command = "save-all"});
        add_group(listing.rows, std::move(ways));
        return listing;
    }

private:
    const Model& model_;
};

}  // namespace

Listing listing_of(const Page& page, const Model& model) {
    return std::visit(Lister(model), page);
}

}  // namespace chess::client
