// A file of games, in any encoding.

#include <string>
#include <string_view>
#include <vector>

#include "common/base/encoding.hpp"
#include "common/base/text.hpp"
#include "common/notation/fen.hpp"
#include "common/pgn/reader.hpp"
#include "common/pgn/writer.hpp"
#include "tests/fuzz/target.hpp"

namespace chess::fuzz {

namespace {

std::vector<pgn::Entry> read_in_pieces(std::string_view bytes, std::size_t piece) {
    std::vector<pgn::Entry> games;
    text::Decoder decoder;
    pgn::Reader reader([&](pgn::Entry game) { games.push_back(std::move(game)); });
    for (std::size_t at = 0; at < bytes.size(); at += piece) reader.feed(decoder.feed(bytes.substr(at, piece)));
    reader.feed(decoder.feed({}));
    reader.finish();
    return games;
}

bool is_same_game(const pgn::Entry& one, const pgn::Entry& other) {
    return one.plies == other.plies && to_fen(one.final_position) == to_fen(other.final_position);
}

}  // namespace

void try_input(std::string_view input) {
    const std::vector<pgn::Entry> games = read_in_pieces(input, input.size());
    require(std::ranges::equal(games, read_in_pieces(input, 1 + input.size() % 7), is_same_game),
            "games do not depend on how the bytes arrive");
    for (const pgn::Entry& game : games) {
        if (game.flaw) {
            require(text::printable(game.flaw->message) == game.flaw->message, "the cause is printable");
            continue;
        }
        const std::string written = pgn::write(game.record);
        for (const std::string_view line : text::split(written, "\n"))
            require(text::printable(line) == line, "what is written is printable");
        const std::vector<pgn::Entry> again = read_in_pieces(written, written.size());
        require(again.size() == 1 && !again.front().flaw && is_same_game(game, again.front()),
                "a game survives export");
        require(pgn::write(again.front().record) == written, "so do its tags, marks and comments");
    }
}

}  // namespace chess::fuzz
