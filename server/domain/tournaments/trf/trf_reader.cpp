#include <algorithm>
#include <array>
#include <map>
#include <sstream>
#include <utility>

#include <fmt/core.h>

#include "common/base/encoding.hpp"
#include "common/base/text.hpp"
#include "server/domain/tournaments/swiss/player.hpp"
#include "server/domain/tournaments/trf/trf.hpp"
#include "server/domain/tournaments/trf/trf_player_line.hpp"

namespace chess::server {
namespace trf {
namespace {

using Fault = std::optional<TrfError>;

/// Lines that would change the pairing, so that to skip them would give a wrong one.
constexpr std::array<std::pair<std::string_view, std::string_view>, 7> refused_lines{{
    {"xxa", "accelerated pairings"},
    {"250", "accelerated pairings"},
    {"xxp", "forbidden pairs"},
    {"260", "forbidden pairs"},
    {"xxz", "absences outside the players' lines"},
    {"240", "absences outside the players' lines"},
    {"299", "points outside the players' lines"},
}};

TrfError on_line(int line, std::string_view cause) {
    return {fmt::format("line {}: {}", line, cause)};
}

/// Both may lose a game, by forfeit or as a penalty, but they cannot have more than its point between them.
bool results_agree(RoundResult one, RoundResult other) {
    const auto is_forfeit = [](RoundResult result) {
        return result == RoundResult::forfeit_win || result == RoundResult::forfeit_loss;
    };
    return is_forfeit(one) == is_forfeit(other) && (one == RoundResult::pending) == (other == RoundResult::pending) &&
           half_points_of(one) + half_points_of(other) <= 2;
}

/// Takes a file line by line, and then checks the lines against each other.
class Reader {
public:
    Fault take(std::string_view line, int line_number) {
        const std::string code = text::lowercase(line.substr(0, 3));
        const std::string_view rest = text::trim(line.substr(code.size()));
        if (code == "001") return take_player(line, line_number);
        if (code == "xxr" || code == "142") return take_total_rounds(rest);
        if (code == "xxc" || code == "152") return take_first_color(rest);
        for (const auto& [refused, what] : refused_lines) {
            if (code == refused) return TrfError{fmt::format("{} are not supported", what)};
        }
        return std::nullopt;
    }

    Result<Crosstable, TrfError> finish() {
        if (players_.empty()) return TrfError{"there are no players: in TRF, each has a line that starts with 001"};
        if (!total_rounds_) return TrfError{"the number of rounds is missing: add a line such as \"XXR 7\""};
        const std::size_t begun = rounds_begun();
        if (std::cmp_greater(begun, *total_rounds_))
            return TrfError{fmt::format("round {} is paired, but the number of rounds is {}", begun, *total_rounds_)};
        for (auto& [number, player] : players_) player.row.rounds.resize(std::max(player.row.rounds.size(), begun));

        Crosstable table{.rounds_begun = static_cast<int>(begun),
                         .total_rounds = *total_rounds_,
                         .first_color = first_color_.value_or(first_color_played(begun))};
        for (const auto& [number, player] : players_) {
            const auto expected = std::ssize(table.rows) + 1;
            if (number != expected) return TrfError{fmt::format("no player has the starting number {}", expected)};
            if (const Fault fault = check(player, begun)) return on_line(line_numbers_.at(number), fault->message);
            std::vector<RoundEntry>& rounds = table.rows.emplace_back(player.row).rounds;
            rounds.resize(std::min(rounds.size(), begun + 1));
        }
        return table;
    }

private:
    Fault take_player(std::string_view line, int line_number) {
        const auto player = read_player_line(line);
        if (!player) return player.error();
        if (const auto [first, is_new] = line_numbers_.emplace(player->number, line_number); !is_new)
            return TrfError{fmt::format("the starting number {} is also on line {}", player->number, first->second)};
        players_.emplace(player->number, *player);
        return std::nullopt;
    }

    Fault take_total_rounds(std::string_view value) {
        total_rounds_ = text::to_integer<int>(value);
        if (total_rounds_ >= 0 && total_rounds_ <= most_trf_rounds) return std::nullopt;
        return TrfError{fmt::format("{} is not a number of rounds up to {}", text::quoted(value), most_trf_rounds)};
    }

    Fault take_first_color(std::string_view value) {
        const std::string word = text::lowercase(value);
        const bool is_white = word == "white1" || word == "w";
        if (!is_white && word != "black1" && word != "b")
            return TrfError{fmt::format("the first colour should be white1 or black1, not {}", text::quoted(value))};
        first_color_ = is_white ? Color::white : Color::black;
        return std::nullopt;
    }

    /// Those in which someone was paired, or for which everyone has an entry. Later ones hold only byes asked for.
    std::size_t rounds_begun() const {
        std::size_t paired = 0;
        std::size_t complete = most_trf_rounds;
        for (const auto& [number, player] : players_) {
            const std::vector<RoundEntry>& rounds = player.row.rounds;
            const auto latest = std::ranges::find_if(rounds.rbegin(), rounds.rend(), dutch::was_paired);
            paired = std::max(paired, static_cast<std::size_t>(rounds.rend() - latest));
            complete = std::min(complete, rounds.size());
        }
        return std::max(paired, complete);
    }

    /// What the first round shows of the draw, in which colours alternate down the seeding. Without one, White.
    Color first_color_played(std::size_t begun) const {
        if (begun == 0) return Color::white;
        bool is_odd = true;
        for (const auto& [number, player] : players_) {
            const RoundEntry& first = player.row.rounds.front();
            if (first.color) return is_odd ? *first.color : opposite(*first.color);
            if (dutch::was_paired(first)) is_odd = !is_odd;
        }
        return Color::white;
    }

    Fault check(const PlayerLine& player, std::size_t begun) const {
        int earned = 0;
        for (std::size_t round = 0; round < begun; ++round) {
            if (const Fault fault = check_game(player, round))
                return TrfError{fmt::format("in round {}, {}", round + 1, fault->message)};
            earned += half_points_of(player.row.rounds[round].result);
        }
        // Programs differ on whether the points include byes to come.
        int with_byes = 0;
        for (const RoundEntry& entry : player.row.rounds) with_byes += half_points_of(entry.result);
        const int stated = player.half_points.value_or(earned);
        if (stated >= earned && stated <= with_byes) return std::nullopt;
        return TrfError{fmt::format("the points are {}, but the results add up to {}, at 1 for a win",
                                    points_text(2 * stated), points_text(2 * earned))};
    }

    Fault check_game(const PlayerLine& player, std::size_t round) const {
        const RoundEntry& own = player.row.rounds[round];
        if (!own.opponent) return std::nullopt;
        const StartNumber opponent = *own.opponent;
        if (opponent == player.number) return TrfError{"the player is their own opponent"};
        if (!players_.contains(opponent)) return TrfError{fmt::format("the opponent {} has no line", opponent)};

        const RoundEntry& other = players_.at(opponent).row.rounds[round];
        const auto differs = [&](std::string_view what) {
            return TrfError{fmt::format("the {} does not agree with that of player {}, on line {}", what, opponent,
                                        line_numbers_.at(opponent))};
        };
        if (other.opponent != player.number) return differs("opponent");
        if (own.color && own.color == other.color) return differs("colour");
        if (!results_agree(own.result, other.result)) return differs("result");
        return std::nullopt;
    }

    std::map<StartNumber, PlayerLine> players_;
    std::map<StartNumber, int> line_numbers_;
    std::optional<int> total_rounds_;
    std::optional<Color> first_color_;
};

}  // namespace
}  // namespace trf

Result<Crosstable, TrfError> read_trf(std::string_view bytes) {
    std::istringstream lines(text::from_file(bytes));
    trf::Reader reader;
    int line_number = 0;
    for (std::string line; std::getline(lines, line);) {
        ++line_number;
        if (const trf::Fault fault = reader.take(text::trim(text::without_byte_order_mark(line)), line_number))
            return trf::on_line(line_number, fault->message);
    }
    return reader.finish();
}

}  // namespace chess::server
