#include "common/notation/pgn_writer.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/chess/setup.hpp"
#include "common/notation/fen.hpp"
#include "common/notation/san.hpp"

namespace chess {
namespace {

constexpr std::size_t longest_line = 79;

std::string tag_line(const PgnTag& tag) {
    std::string escaped;
    for (const char c : text::printable(tag.value)) {
        if (c == '"' || c == '\\') escaped += '\\';
        escaped += c;
    }
    return fmt::format("[{} \"{}\"]\n", tag.name, escaped);
}

std::string termination_of(const std::optional<Outcome>& outcome) {
    if (!outcome) return "unterminated";
    if (outcome->reason == Reason::timeout) return "time forfeit";
    return outcome->reason == Reason::abandonment || outcome->reason == Reason::aborted ? "abandoned" : "normal";
}

/// The seven required tags in their order, then the others by name.
std::vector<PgnTag> tags_of(const Game& game, const Position& start, const PgnHeader& header) {
    std::vector<PgnTag> more = header.more;
    more.push_back({"Termination", termination_of(game.outcome())});
    if (start.variant() == Variant::chess960) more.push_back({"Variant", "Chess960"});
    if (start.variant() != Variant::standard || to_fen(start) != to_fen(standard_start())) {
        more.push_back({"SetUp", "1"});
        more.push_back({"FEN", to_fen(start)});
    }
    std::ranges::sort(more, {}, &PgnTag::name);

    std::vector<PgnTag> tags{{"Event", header.event},
                             {"Site", header.site},
                             {"Date", header.date ? date_text(*header.date, '.') : "????.??.??"},
                             {"Round", "-"},
                             {"White", header.players.white},
                             {"Black", header.players.black},
                             {"Result", std::string(result_of(game.outcome()))}};
    tags.insert(tags.end(), more.begin(), more.end());
    return tags;
}

std::string movetext(const Game& game, const Position& start) {
    std::string lines;
    std::size_t line_start = 0;
    const auto write = [&](std::string_view token) {
        if (lines.size() - line_start + 1 + token.size() > longest_line) {
            lines += '\n';
            line_start = lines.size();
        } else if (!lines.empty()) {
            lines += ' ';
        }
        lines += token;
    };

    int number = start.state().move_number;
    Color turn = start.turn();
    for (const std::string& san : san_moves(game)) {
        if (turn == Color::white || lines.empty())
            write(fmt::format("{}{}", number, turn == Color::white ? "." : "..."));
        write(san);
        if (turn == Color::black) ++number;
        turn = opposite(turn);
    }
    write(result_of(game.outcome()));
    return lines;
}

}  // namespace

std::string to_pgn(const Game& game, const PgnHeader& header) {
    const Position start = game.position_at(0);
    std::string pgn;
    for (const PgnTag& tag : tags_of(game, start, header)) pgn += tag_line(tag);
    return pgn + '\n' + movetext(game, start) + "\n\n";
}

}  // namespace chess
