#include "server/app/commands/club_exports.hpp"

#include <fmt/format.h>

#include "server/app/commands/operator_commands.hpp"
#include "server/domain/club/csv.hpp"
#include "server/domain/match/report.hpp"
#include "server/domain/minute_text.hpp"
#include "server/service/games/game_stream.hpp"

namespace chess::server {
namespace {

std::string rating_row(const PlayerRecord& member, std::string_view category, const PlayerRating& rating,
                       WallTime now) {
    const proto::ShownRating shown = rating.shown_at(now);
    return csv_line({member.player.name, member.real_name.value_or(""), std::string(category),
                     std::to_string(shown.value), shown.provisional ? "yes" : "no", std::to_string(rating.games()),
                     rating.games() > 0 ? date_text(rating.last_game()) : ""});
}

std::string rating_rows(const PlayerRecord& member, const PlayerRatings& ratings, WallTime now) {
    std::string rows;
    for (const auto& [category, rating] : ratings.played()) rows += rating_row(member, name_of(category), rating, now);
    if (!rows.empty()) return rows;
    if (const auto starting = ratings.starting()) return rating_row(member, "", *starting, now);
    return csv_line({member.player.name, member.real_name.value_or(""), "", "", "", "0", ""});
}

}  // namespace

ClubExports::ClubExports(const Database& database, std::ostream& out) : sql_(database.open_for_command()), out_(out) {}

void ClubExports::print_games(const GameFilter& filter, const OpeningBook& book) {
    SqlResults::Selection selection;
    if (filter.player) selection.player = find_player(sql_->players(), *filter.player, PlayerKinds::everyone).player.id;
    if (filter.first_day) selection.opened_from = *filter.first_day;
    if (filter.last_day) selection.opened_before = *filter.last_day + std::chrono::days(1);
    std::int64_t damaged = 0;
    sql_->results().for_each_game(selection, [&](const GameCode& game) {
        if (const auto match = read_match(sql_->streams(), game, {})) {
            out_ << pgn_of(*match, book);
        } else {
            out_ << fmt::format("% Game {} is left out. {}\n\n", game.str(), text::printable(match.error().message));
            ++damaged;
        }
    });
    if (damaged > 0)
        throw std::runtime_error(fmt::format("damaged games left out: {}; lines that start with % name them", damaged));
}

void ClubExports::print_ratings() {
    out_ << csv_line({"name", "real_name", "category", "rating", "provisional", "games", "last_game"});
    sql_->members().for_each_member([this, now = wall_time_now()](const PlayerRecord& member) {
        out_ << rating_rows(member, sql_->results().ratings_of(member.player.id), now);
    });
}

void ClubExports::print_acts() {
    out_ << "WHEN\tWHO\tWHAT\n";
    for (std::optional from = std::numeric_limits<std::int64_t>::max(); from;) {
        const proto::ActList page = sql_->records().acts.latest(from);
        for (const proto::Act& act : page.acts)
            out_ << fmt::format("{}\t{}\t{}\n", minute_text(act.at), text::printable(act.by),
                                text::printable(act.what));
        from = page.next;
    }
}

}  // namespace chess::server
