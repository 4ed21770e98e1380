#include <fmt/format.h>
#include <gmock/gmock.h>

#include "common/base/encoding.hpp"
#include "common/base/text.hpp"
#include "common/chess/setup.hpp"
#include "common/notation/fen.hpp"
#include "common/pgn/reader.hpp"
#include "common/pgn/writer.hpp"
#include "tests/support/chess.hpp"

namespace chess::pgn {
namespace {

using test::game_after;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<Entry> read_all(std::string_view bytes, std::size_t piece = 4096) {
    std::vector<Entry> entries;
    Reader reader([&](Entry entry) { entries.push_back(std::move(entry)); });
    text::Decoder decoder;
    for (std::size_t at = 0; at < bytes.size(); at += piece) reader.feed(decoder.feed(bytes.substr(at, piece)));
    reader.feed(decoder.feed({}));
    reader.finish();
    return entries;
}

/// Each game's movetext as it would be written, or its flaw.
std::vector<std::string> gist_of(std::string_view bytes) {
    std::vector<std::string> gists;
    for (const Entry& entry : read_all(bytes)) {
        const std::string written = write(entry.record);
        gists.push_back(entry.flaw ? fmt::format("{}: {}", entry.flaw->line, entry.flaw->message)
                                   : std::string(text::trim(written.substr(written.find("\n\n")))));
    }
    return gists;
}

TEST(PgnWriter, HasTheSevenTagsWithTextEscaped) {
    Tags tags;
    tags.set("White", R"(a"]\)");
    tags.set("Date", "2026.03.09");
    const std::string written = write(Record::of(game_after("f4 e6 g4 Qh4"), tags));
    EXPECT_EQ(written, R"([Event "?"]
[Site "?"]
[Date "2026.03.09"]
[Round "?"]
[White "a\"]\\"]
[Black "?"]
[Result "0-1"]
[Termination "normal"]

1. f4 e6 2. g4 Qh4# 0-1

)");
    EXPECT_EQ(read_game(written)->record.tags.find("White"), tags.find("White"));
}

TEST(PgnWriter, GivesASetUpPositionAndKeepsLinesShort) {
    EXPECT_THAT(
        write(Record::of(game_after("Kb8 Rh8", "k7/8/1K6/8/8/8/8/7R b - - 0 40"), {})),
        testing::AllOf(HasSubstr("[SetUp \"1\"]"), HasSubstr("[FEN \"k7/"), HasSubstr("40... Kb8 41. Rh8# 1-0")));
    EXPECT_THAT(write(Record::of(Game(chess960_start(518)), {})), HasSubstr("[Variant \"Chess960\"]"));
    Record record = Record::of(game_after("a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6 a4 a5 b4 b5 c4 c5"), {});
    record.moves[3].comment = "} 1-0 " + std::string(75, '%') + " [Event \"x\"]";
    const std::string written = write(record);
    for (const std::string_view line : text::split(written, "\n"))
        EXPECT_TRUE(line.size() < 80 && !line.starts_with('%')) << line;
    EXPECT_EQ(read_all(written).at(0).plies, 22);
}

TEST(PgnWriter, KeepsACommandOnOneLine) {
    for (std::size_t padding = 40; padding < 75; ++padding) {
        const Record record = read_game("1. e4 { " + std::string(padding, 'x') + " [%eval 0.30] } e5 *").value().record;
        EXPECT_THAT(write(record), testing::HasSubstr("[%eval 0.30]"));
    }
}

TEST(PgnReader, ReadsMovetextAsPeopleWriteIt) {
    for (const auto& [given, meant] : std::initializer_list<std::pair<std::string, std::string>>{
             {"1.e4 e5 2.♘f3!? ♞c6 3 Bc4 3...Bc5?? 4. 0-0+-", "1. e4 e5 2. Nf3 $5 2... Nc6 3. Bc4 Bc5 $4 4. O-O $18 *"},
             {"1. e4$1 ; a { b\n1… e5{c ; d}±", "1. e4 $1 { a { b } 1... e5 $16 { c ; d } *"},
             {"{first} 1. e4 ({or} 1. d4 d5 (1... Nf6) 2. c4) (1. c4) e5",
              "{ first } 1. e4 ( { or } 1. d4 d5 ( 1... Nf6 ) 2. c4 ) ( 1. c4 ) 1... e5 *"},
             {"1. e4 -- 2. d4 Z0 (2... e5)", "1. e4 -- 2. d4 -- ( 2... e5 ) *"},
             {"1. e4 a6 2. e5 d5 3. exd6 e.p. cxd6", "1. e4 a6 2. e5 d5 3. exd6 cxd6 *"},
             {"1.\u00A0e4\u00A0e5\n% an escape (\n2. g1f3*", "1. e4 e5 2. Nf3 *"},
             {"Club games (2024) {all\nd4 was the favourite\n[see the website]\n\n[Result \"1-0\"] 1. e4 1-0\nThanks "
              "for reading!",
              "1. e4 1-0"},
             {"[Event \"a\"]\n{among the tags}\n[Result\n\"0-1\"]\n1. e4", "1. e4 0-1"},
             {"[FEN \"4k3/8/8/8/8/8/8/RK6 w A - 0 1\"] 1. O-O-O Ke7", "1. O-O-O Ke7 *"},
             {"1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e4",
              "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e4 *"},
         }) {
        EXPECT_THAT(gist_of(given), ElementsAre(meant)) << given;
    }
}

TEST(PgnReader, TellsGamesApartWithoutTagsResultsOrBlankLines) {
    EXPECT_THAT(gist_of("1. e4 e5 1-0 1. d4 d5 2. c4\n1. c4 e5[Event \"a\"][Event \"b\"]1. g3"),
                ElementsAre("1. e4 e5 1-0", "1. d4 d5 2. c4 *", "1. c4 e5 *", "*", "1. g3 *"));
}

TEST(PgnReader, NamesTheLineAndMoveOfABadGameAndGoesOn) {
    for (const auto& [bad, words] : std::initializer_list<std::pair<std::string, std::string>>{
             {"1. e4 e5\n2. Ke3 Nc6 1-0", "3: move 2. \"Ke3\""},
             {"1. e4 (1. e5) e5", "2: move 1. \"e5\""},
             {"1. e4 f6 2. Qh5+ --", "cannot pass"},
             {"1. e4 {never closed\n", "2: A comment is never closed"},
             {"1. e4 (1. d4 e5 1-0", "never closed"},
             {"[FEN \"8/8/8/8/8/8/8/8 w - -\"]\n1. e4", "2: That FEN"},
             {"[Variant \"Bughouse\"]\n1. e4", "Bughouse"},
             {"1. e4 " + std::string(100'000, 'x'), "not a move"},
             {"1. e4 {" + std::string(100'000, 'x') + "}", "64 KiB"},
         }) {
        EXPECT_THAT(gist_of("[Event \"a\"]\n" + bad + "\n[Event \"b\"]\n1. d4 *"),
                    ElementsAre(HasSubstr(words), "1. d4 *"))
            << bad.substr(0, 50);
    }
}

TEST(PgnReader, BoundsNestingAndKeepsTheMainLine) {
    std::string deep = "[Event \"a\"] 1. e4 ";
    for (int i = 0; i < 10'000; ++i) deep += "(1. d4 ";
    const Entry entry = read_all(deep + std::string(10'000, ')') + " e5").at(0);
    EXPECT_THAT(entry.flaw->message, HasSubstr("64 deep"));
    EXPECT_FALSE(entry.flaw->is_fatal);
    EXPECT_EQ(entry.plies, 2);
}

std::string in_units(std::u32string_view characters, std::size_t size, bool big_endian) {
    std::string bytes;
    for (const char32_t c : characters) {
        for (std::size_t i = 0; i < size; ++i) bytes += static_cast<char>(c >> (8 * (big_endian ? size - 1 - i : i)));
    }
    return bytes;
}

TEST(PgnReader, GivesTheSameGamesInEveryEncodingLineEndAndDivision) {
    for (const std::string end : {"\n", "\r\n", "\r"}) {
        const std::string utf8 = fmt::format(R"([White "Réti "R""]{0}; für{0}1. Nf3{0}d5{0}[White "b"]{0}1. e5)", end);
        const std::u32string plain = text::decode(utf8);
        const std::u32string marked = U'\uFEFF' + plain;
        for (const std::string& bytes :
             {utf8, text::encode(marked), in_units(plain, 1, false), in_units(plain, 2, false),
              in_units(plain, 2, true), in_units(marked, 2, false), in_units(marked, 2, true),
              in_units(marked, 4, false), in_units(marked, 4, true)}) {
            for (const std::size_t piece : {1U, 3U, 4096U}) {
                const std::vector<Entry> games = read_all(bytes, piece);
                ASSERT_EQ(games.size(), 2);
                EXPECT_EQ(games[0].record.tags.find("White"), "Réti \"R\"");
                EXPECT_EQ(games[0].record.moves[MoveTree::root].comment, "für");
                EXPECT_EQ(games[0].plies, 2);
                EXPECT_EQ(games[1].flaw->line, 6);
            }
        }
    }
    EXPECT_EQ(text::from_file(in_units(U"\uFEFF\xD83D\xDE00", 2, false)), "\uFEFF😀");
}

std::string decoded(const std::string& encoding, std::string_view bytes, std::size_t piece) {
    text::Decoder decoder(encoding);
    std::string all;
    for (std::size_t at = 0; at < bytes.size(); at += piece) all += decoder.feed(bytes.substr(at, piece));
    return all.append(decoder.feed({}));
}

TEST(Decoder, GivesTheSameTextHoweverTheBytesArrive) {
    struct Case {
        std::string encoding, bytes, text;
    };
    for (const auto& [encoding, bytes, text] : std::initializer_list<Case>{
             {"", "é\xE9 \x80€😀 \xC3", "éé €€😀 Ã"},
             {"", "a\x81\x9D", "a\uFFFD\uFFFD"},
             {"", "\xF6\x85\xBB\xBB \xED\xA1\xA1", "ö…»» í¡¡"},  // Shaped like UTF-8, but no characters.
             {"", in_units(U"ab\xDE00-\xD83D-", 2, true) + "\n", "ab\uFFFD--"},
             {"", in_units(U"a\x110000😀", 4, false), "a\uFFFD😀"},
             {"", in_units(std::u32string(20'000, U'é'), 2, false), text::encode(std::u32string(20'000, U'é'))},
             {"windows-1251", "\xD2\xE0\xEB\xFC\x98", "Таль\uFFFD"},
             {"windows-1255", "\xF9\xE7", "\u05E9\u05D7"},
             {"shift_jis", "\x89\x48\x90\xB6\x89", "羽生\uFFFD"},
             {"utf-16", in_units(U"\uFEFFЖ\xDE00Ж", 2, true), "Ж\uFFFDЖ"}}) {
        for (const std::size_t piece : {1U, 2U, 3U, 65'536U}) EXPECT_EQ(decoded(encoding, bytes, piece), text) << piece;
    }
}

TEST(PgnReader, LetsNoControlCharacterThrough) {
    const Entry entry = read_all("[White \"a\033[2J\tb\x9b\"] 1. e4 {\033]0;x\007} e5 \x7f\xc2\x9b").at(0);
    for (const std::string& shown :
         {entry.record.tags.value_or("White", ""), entry.record.moves[1].comment, entry.flaw->message})
        EXPECT_EQ(text::printable(shown), shown);
}

TEST(PgnReader, SaysWhereEachGameCanBeReadAgain) {
    const std::string file = "Notes\n[Event \"a\"]\n1. e4 {lost\n[Event \"b\"]\n1. d4 d5 1-0\n\n1. c4 e5 2. g3";
    const std::vector<Entry> games = read_all(file);
    ASSERT_EQ(games.size(), 3);
    for (const Entry& entry : games) {
        const auto again = read_game(
            file.substr(static_cast<std::size_t>(entry.begin), static_cast<std::size_t>(entry.end - entry.begin)),
            entry.line);
        EXPECT_EQ(again->record.tags.pairs(), entry.record.tags.pairs());
        EXPECT_EQ(again->final_position, entry.final_position);
    }
}

}  // namespace

}  // namespace chess::pgn
