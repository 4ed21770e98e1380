#include "server/domain/tournaments/trf/trf_player_line.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "common/base/text.hpp"

namespace chess::server::trf {
namespace {

struct Field {
    std::size_t column;  ///< From 1, as FIDE counts.
    std::size_t width;
};

constexpr Field number_field{5, 4};
constexpr Field name_field{15, 33};
constexpr Field rating_field{49, 4};
constexpr Field points_field{81, 4};
constexpr Field rank_field{86, 4};

/// With the two blanks before it.
constexpr Field round_field(std::size_t round) {
    return {80 + 10 * round, 10};
}

/// A line by its columns, each of which holds one character.
class Columns {
public:
    explicit Columns(std::string_view line) : characters_(text::decode(line)) {
        // Some programs pad a name to 33 bytes, which pulls all that follows it to the left.
        constexpr std::size_t decimal_point = points_field.column + 1;
        const auto has_point = [](const auto& units) {
            return units.size() > decimal_point && units[decimal_point] == '.';
        };
        if (has_point(characters_) || !has_point(line)) return;
        const std::size_t name_end = text::decode(line.substr(0, rating_field.column - 1)).size();
        characters_.insert(name_end, rating_field.column - 1 - name_end, U' ');
    }

    bool reaches(Field field) const { return characters_.size() >= field.column; }

    /// Blanks stand for what is past the end.
    std::string whole(Field field) const {
        std::u32string part = reaches(field) ? characters_.substr(field.column - 1, field.width) : U"";
        part.resize(field.width, U' ');
        return text::encode(part);
    }
    std::string trimmed(Field field) const { return std::string(text::trim(whole(field))); }

    TrfError lacks(Field field, std::string_view expected) const {
        return {fmt::format("columns {} to {} should hold {}, but hold {}", field.column,
                            field.column + field.width - 1, expected, text::quoted(whole(field)))};
    }

    void set(Field field, std::string_view content) {
        const std::u32string part = text::decode(content).substr(0, field.width);
        characters_.resize(std::max(characters_.size(), field.column - 1 + part.size()), U' ');
        characters_.replace(field.column - 1, part.size(), part);
    }

    std::string line() const { return text::encode(characters_); }

private:
    std::u32string characters_;
};

using Letter = std::pair<char, RoundResult>;

/// W, D and L are games that are not rated.
constexpr std::array letters_with_opponent{
    Letter{'1', RoundResult::win},         Letter{'=', RoundResult::draw},         Letter{'0', RoundResult::loss},
    Letter{'W', RoundResult::win},         Letter{'D', RoundResult::draw},         Letter{'L', RoundResult::loss},
    Letter{'+', RoundResult::forfeit_win}, Letter{'-', RoundResult::forfeit_loss}, Letter{' ', RoundResult::pending}};

/// Older programs write byes with the signs of results.
constexpr std::array letters_without_opponent{
    Letter{'U', RoundResult::pairing_bye}, Letter{'F', RoundResult::full_bye}, Letter{'H', RoundResult::half_bye},
    Letter{'Z', RoundResult::absent},      Letter{' ', RoundResult::absent},   Letter{'+', RoundResult::pairing_bye},
    Letter{'=', RoundResult::half_bye},    Letter{'-', RoundResult::absent},   Letter{'0', RoundResult::absent}};

std::optional<RoundResult> result_for(char letter, bool has_opponent) {
    for (const auto& [known, result] : has_opponent ? letters_with_opponent : letters_without_opponent) {
        if (known == text::to_upper(letter)) return result;
    }
    return std::nullopt;
}

/// A blank field is 0.
std::optional<int> count_in(std::string_view field) {
    if (text::trim(field).empty()) return 0;
    const auto number = text::to_integer<int>(text::trim(field));
    return number >= 0 ? number : std::nullopt;
}

/// From ten columns such as "    12 w 1".
std::optional<RoundEntry> entry_in(std::string_view cell) {
    if (!cell.starts_with("  ") || cell[6] != ' ' || cell[8] != ' ') return std::nullopt;
    const std::optional<int> opponent = count_in(cell.substr(2, 4));
    const std::optional<RoundResult> result = result_for(cell[9], opponent > 0);
    const char color = text::to_lower(cell[7]);
    if (!opponent || !result || std::string_view("wb- ").find(color) == std::string_view::npos) return std::nullopt;
    if (opponent == 0) return RoundEntry{.result = *result};
    if (color == 'w' || color == 'b') return RoundEntry{*result, opponent, color == 'w' ? Color::white : Color::black};
    if (result != RoundResult::forfeit_win && result != RoundResult::forfeit_loss) return std::nullopt;
    return RoundEntry{.result = *result, .opponent = opponent};
}

std::string cell_for(const RoundEntry& entry) {
    const std::string_view result = entry.result == RoundResult::pending ? " " : name_of(entry.result);
    if (!entry.opponent || entry.result == RoundResult::absent) return fmt::format("  0000 - {}", result);
    return fmt::format("{:6} {} {}", *entry.opponent, entry.color ? name_of(*entry.color).front() : '-', result);
}

std::optional<int> half_points_in(std::string_view field) {
    const std::size_t point = std::min(field.find_first_of(".,"), field.size());
    const std::optional<int> whole = count_in(field.substr(0, point));
    const std::string_view tenths = point == field.size() ? "0" : field.substr(point + 1);
    if (!whole || (tenths != "0" && tenths != "5")) return std::nullopt;
    return 2 * *whole + (tenths == "5" ? 1 : 0);
}

}  // namespace

Result<PlayerLine, TrfError> read_player_line(std::string_view line) {
    const Columns columns(text::trim(line));
    PlayerLine player{.number = count_in(columns.whole(number_field)).value_or(0),
                      .row = {.name = columns.trimmed(name_field)}};
    if (player.number == 0) return columns.lacks(number_field, "a starting number");

    const std::optional<int> rating = count_in(columns.whole(rating_field));
    if (!rating) return columns.lacks(rating_field, "a rating");
    if (rating > 0) player.row.rating = rating;

    if (const std::string points = columns.trimmed(points_field); !points.empty()) {
        player.half_points = half_points_in(points);
        if (!player.half_points) return columns.lacks(points_field, "points, such as 2.5");
    }

    for (std::size_t round = 1; columns.reaches(round_field(round)); ++round) {
        if (round > most_trf_rounds) return TrfError{fmt::format("there are more than {} rounds", most_trf_rounds)};
        const std::optional<RoundEntry> entry = entry_in(columns.whole(round_field(round)));
        if (!entry) {
            return columns.lacks(round_field(round),
                                 fmt::format(R"(round {}, such as "    12 w 1" or "  0000 - H")", round));
        }
        player.row.rounds.push_back(*entry);
    }
    return player;
}

std::string write_player_line(const CrosstableRow& row, const Ranked& standing) {
    Columns columns("001");
    columns.set(number_field, fmt::format("{:4}", standing.player));
    columns.set(name_field, text::printable(row.name));
    if (row.rating) columns.set(rating_field, fmt::format("{:4}", std::clamp(*row.rating, 0, 9999)));
    columns.set(points_field, fmt::format("{:4.1f}", standing.half_points / 2.0));
    columns.set(rank_field, fmt::format("{:4}", standing.rank));
    std::size_t round = 0;
    for (const RoundEntry& entry : row.rounds) columns.set(round_field(++round), cell_for(entry));
    return columns.line();
}

}  // namespace chess::server::trf
