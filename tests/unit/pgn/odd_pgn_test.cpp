#include <random>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "common/base/text.hpp"
#include "common/chess/legality.hpp"
#include "common/chess/setup.hpp"
#include "common/notation/fen.hpp"
#include "common/notation/san.hpp"
#include "common/pgn/phrases.hpp"
#include "common/pgn/reader.hpp"
#include "common/pgn/writer.hpp"

namespace chess::pgn {
namespace {

using testing::HasSubstr;
using Readings = std::initializer_list<std::pair<std::string, std::string>>;

Entry game_in(const std::string& given, std::string_view letters = "") {
    return read_game(given, 1, PieceLetters::parse(letters).value_or(PieceLetters())).value();
}

/// The Result tag and the movetext as they would be written, or the flaw.
std::string reading_of(const std::string& given, std::string_view letters = "") {
    const Entry entry = game_in(given, letters);
    if (entry.flaw) return entry.flaw->message;
    const std::string written = write(entry.record);
    return game_in(written).record.tags.value_or("Result", "") + " | " +
           std::string(text::trim(written.substr(written.find("\n\n"))));
}

void expect_readings(const Readings& readings) {
    for (const auto& [given, meant] : readings) EXPECT_EQ(reading_of(given), meant) << given;
}

TEST(PgnResults, ADrawHasOneSpelling) {
    for (const std::string draw :
         {"½-½", "½–½", "1/2", "½", "1/2–1/2", "0.5-0.5", "½:½", "0,5-0,5", "0,5:0,5", "=-=", "1/2 - 1/2"}) {
        EXPECT_EQ(reading_of("[Result \"" + draw + "\"] 1. e4"), "1/2-1/2 | 1. e4 1/2-1/2") << draw;
        EXPECT_EQ(reading_of("1. e4 e5 " + draw), "1/2-1/2 | 1. e4 e5 1/2-1/2") << draw;
    }
}

TEST(PgnResults, AreTheTagOrElseTheMarker) {
    expect_readings({{"1. e4 e5 1:0", "1-0 | 1. e4 e5 1-0"},
                     {"1. e4 e5 1-0.", "1-0 | 1. e4 e5 1-0"},
                     {"1. e4, e5, 1 - 0, well played", "1-0 | 1. e4 e5 1-0"},
                     {"1. e4 e5 +:-", "+:- | 1. e4 e5 *"},
                     {"[Result \"1-0\"] 1. e4 +:-", "1-0 | 1. e4 1-0"},
                     {"1. e4 e5 1 - 0", "1-0 | 1. e4 e5 1-0"},
                     {"1. e4 e5 0 – 1", "0-1 | 1. e4 e5 0-1"},
                     {"[Result \"\"] 1. e4 0-1", "0-1 | 1. e4 0-1"},
                     {"[Result \"1 – 0\"] 1. e4", "1-0 | 1. e4 1-0"},
                     {"[Result \"*\"] 1. e4 0-1", "* | 1. e4 0-1"},
                     {"[Result \"+:-\"] +:-", "+:- | *"}});
}

TEST(PgnResults, ADoubleForfeitIsNotCastling) {
    const std::string ready = "[Result \"0-0\"] 1. Nf3 Nf6 2. g3 g6 3. Bg2 Bg7 ";
    const std::string read = "0-0 | 1. Nf3 Nf6 2. g3 g6 3. Bg2 Bg7 ";
    expect_readings({{ready + "0-0", read + "*"},
                     {ready + "0-0 {absent}\n[Event \"b\"]", read + "* { absent }"},
                     {ready + "4. 0-0", read + "4. O-O *"},
                     {ready + "4. 0-0 0-0", read + "4. O-O *"},
                     {ready + "4. 0-0 0-0 {safe} 5. d3 0-0", read + "4. O-O O-O { safe } 5. d3 *"},
                     {"[Result \"0-0\"] 0-0", "0-0 | *"}});
}

TEST(PgnResults, ADoubleForfeitMayBeSpeltTwoWaysInOneGame) {
    const std::string moves = "1. Nf3 Nf6 2. g3 g6 3. Bg2 Bg7";
    for (const std::string tag : {"0-0", "0:0", "0–0", "0 - 0", "-:-"}) {
        for (const std::string marker : {" 0-0", " 0:0", " 0–0", " 0 - 0", " -:-", "0-0"})
            EXPECT_EQ(reading_of(fmt::format("[Result \"{}\"] {}{}", tag, moves, marker)),
                      fmt::format("{} | {} *", tag, moves))
                << marker;
    }
}

TEST(PgnResults, WithoutATagADoubleForfeitIsKnownByItsMissingNumber) {
    const std::string moves = "1. Nf3 Nf6 2. g3 g6 3. Bg2 Bg7 ";
    expect_readings({{moves + "0-0", "0-0 | " + moves + "*"},
                     {moves + "4. 0-0", "* | " + moves + "4. O-O *"},
                     {moves + "0-0 0-0", "* | " + moves + "4. O-O O-O *"},
                     {moves + "0-0 1-0", "1-0 | " + moves + "4. O-O 1-0"},
                     {"Nf3 Nf6 g3 g6 Bg2 Bg7 0-0", "* | " + moves + "4. O-O *"}});
}

TEST(PgnWords, MayBeGluedTogether) {
    expect_readings(
        {{"1. f3 e5 2. g4 Qh4#0-1", "0-1 | 1. f3 e5 2. g4 Qh4# 0-1"},
         {"1. e4 e51/2-1/2", "1/2-1/2 | 1. e4 e5 1/2-1/2"},
         {"1. e4 e5!½-½", "1/2-1/2 | 1. e4 e5 $1 1/2-1/2"},
         {"1.Nf3 Nf62.g3 g63.Bg2 Bg74.0-0 0-05.Re11-0", "1-0 | 1. Nf3 Nf6 2. g3 g6 3. Bg2 Bg7 4. O-O O-O 5. Re1 1-0"},
         {"1.e41...f62.Qh5+2...g6", "* | 1. e4 f6 2. Qh5+ g6 *"}});
}

TEST(PgnWords, SymbolsMayBeStackedOrGluedToAMove) {
    for (const auto& [symbols, nags] : Readings{{"⨀", "$22"},
                                                {"↑↑", "$32"},
                                                {"→", "$40"},
                                                {"⇆", "$132"},
                                                {"⊕", "$138"},
                                                {"=∞", "$44"},
                                                {"∆", "$140"},
                                                {"‼", "$3"},
                                                {"⁈", "$6"},
                                                {"!?±", "$5 $16"},
                                                {"!N", "$1 $146"},
                                                {"N", "$146"},
                                                {"□+−", "$7 $18"},
                                                {"!!!", "$3 $1"},
                                                {"$1+=", "$1 $14"},
                                                {"(!)", "$1"}}) {
        for (const char* gap : {"", " "})
            EXPECT_EQ(reading_of("1. d4" + (gap + symbols) + " d5"), "* | 1. d4 " + nags + " 1... d5 *") << symbols;
    }
    expect_readings({{"1. d4 D d5 (⌓1... Nf6)", "* | 1. d4 $220 1... d5 ( 1... Nf6 $142 ) *"},
                     {"1. e4 f6 2. Qh5++-", "* | 1. e4 f6 2. Qh5+ $18 *"},
                     {"[FEN \"8/P6k/8/8/8/8/7P/K7 w - -\"] 1. a8=N!", "* | 1. a8=N $1 *"}});
}

TEST(PgnWords, ANullMoveHasManySpellings) {
    for (const std::string pass : {"--", "Z0", "z0", "<>", "null", "Pass", "—", "––", "0000"})
        EXPECT_EQ(reading_of("1. e4 " + pass + " 2. d4"), "* | 1. e4 -- 2. d4 *") << pass;
}

TEST(PgnTags, MayHaveOtherQuotesOrNone) {
    for (const std::string tag : {"“Ann Lee”", "„Ann Lee“", "«Ann Lee»", "‹Ann Lee›", "＂Ann Lee＂", "“Ann Lee",
                                  "'Ann Lee'", "\"Ann Lee”", "“Ann Lee\"", "Ann Lee"}) {
        const Entry entry = game_in("[White " + tag + "]\n[Black \"Ben\"]\n\n1. e4 *");
        EXPECT_EQ(entry.record.tags.find("White"), "Ann Lee") << tag;
        EXPECT_EQ(entry.plies, 1);
    }
    EXPECT_EQ(to_fen(game_in("[FEN 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1]\n1. e4").final_position),
              "4k3/8/8/8/4P3/8/8/4K3 b - - 0 1");
}

TEST(PgnTags, ABracketInsideTypographicQuotesEndsNothing) {
    const Entry entry = game_in("[Event “Open [B] 2020”][White «Ann [GM]»] 1. e4 *");
    EXPECT_EQ(entry.record.tags.find("Event"), "Open [B] 2020");
    EXPECT_EQ(entry.record.tags.find("White"), "Ann [GM]");
    EXPECT_EQ(entry.plies, 1);
}

TEST(PgnTags, AFenUnderAnOddlySpeltNameIsReadAndSavedUnderTheUsual) {
    const std::string fen = "\"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"]";
    for (const std::string start : {"[FEN: ", "[FEN=", "[fen "})
        EXPECT_THAT(write(game_in(start + fen + " 1. e4").record), HasSubstr("[FEN " + fen + "\n[SetUp")) << start;
    EXPECT_EQ(game_in("[White: \"Ann\"] 1. e4").record.tags.find("White"), "Ann");
}

TEST(PgnTags, ARemarkInBracketsIsNone) {
    const Entry entry = game_in("[White to move]\n\n[White \"Ann\"]\n1. e4\n[White thinks]\ne5 *");
    EXPECT_EQ(entry.record.tags.find("White"), "Ann");
    EXPECT_EQ(entry.plies, 2);
    EXPECT_TRUE(entry.omits_text);
}

TEST(PgnTags, ImpossibleCastlingRightsAreDroppedAndMakeNoChess960) {
    for (const auto& [given, kept] : Readings{{"6k1/8/8/8/8/8/8/3R2K1 w KQkq", "6k1/8/8/8/8/8/8/3R2K1 w -"},
                                              {"6k1/8/8/8/8/8/8/3R2K1 w Q", "6k1/8/8/8/8/8/8/3R2K1 w -"},
                                              {"r3k3/8/8/8/8/8/8/4K1R1 w Kq", "r3k3/8/8/8/8/8/8/4K1R1 w q"}}) {
        const Position start = game_in("[FEN \"" + given + " - 0 1\"] *").record.moves.start();
        EXPECT_EQ(to_fen(start), kept + " - 0 1");
        EXPECT_EQ(start.variant(), Variant::standard);
    }
}

TEST(PgnTags, Chess960WithoutItsTagIsKnownByItsStartOrByCastling) {
    EXPECT_EQ(game_in("[FEN \"" + to_fen(chess960_start(0)) + "\"] *").final_position, chess960_start(0));
    const Entry entry = game_in("[FEN \"6k1/8/8/8/8/8/P7/R5K1 w Q - 0 1\"] 1. a3 Kh8 2. a4 (2. O-O-O) Kg8 3. O-O-O");
    EXPECT_FALSE(entry.flaw);
    EXPECT_EQ(to_fen(entry.final_position), "6k1/8/8/8/P7/8/8/2KR4 b - - 2 3");
}

TEST(PieceLettersInFiles, AreNamedAsTheCauseAndReadOnRequest) {
    const std::string english = "* | 1. d4 d5 2. Nf3 Nf6 3. Bf4 e6 4. Qd2 Kd7 5. Rg1 *";
    for (const auto& [language, moves] : Readings{{"de", "2. Sf3 Sf6 3. Lf4 e6 4. Dd2 Kd7 5. Tg1"},
                                                  {"fr", "2. Cf3 Cf6 3. Ff4 e6 4. Dd2 Rd7 5. Tg1"},
                                                  {"ru", "2. Кf3 Кf6 3. Сf4 e6 4. Фd2 Крd7 5. Лg1"}}) {
        EXPECT_THAT(reading_of("1. d4 d5 " + moves), testing::ContainsRegex("--piece-letters .*" + language));
        EXPECT_EQ(reading_of("1. d4 d5 " + moves, language), english);
        EXPECT_THAT(write(game_in("1. d4 d5 " + moves, language).record, *PieceLetters::parse(language)),
                    HasSubstr(moves));
    }
    EXPECT_THAT(reading_of("1. Sf3 Sf6"), HasSubstr("--piece-letters de"));
    EXPECT_EQ(reading_of("[FEN \"8/P6k/8/8/8/8/7P/K7 w - -\"] 1. a8D", "KDTLS"), "* | 1. a8=Q *");
    EXPECT_FALSE(PieceLetters::parse("KDTLL"));
}

TEST(PieceLettersInFiles, CyrillicLettersMayStandForTheFilesThatTheyLookLike) {
    EXPECT_EQ(reading_of("1. \u04354 \u04415 2. Кf3 \u04306 3. С\u0445\u04306", "ru"),
              "* | 1. e4 c5 2. Nf3 a6 3. Bxa6 *");
}

TEST(PieceLettersInFiles, AFrenchKnightIsNotTakenForAPawn) {
    EXPECT_THAT(reading_of("1. e4 e5 2. Cc3"), HasSubstr("or en if it is a pawn's move"));
    EXPECT_EQ(reading_of("1. e4 e5 2. Cc3", "en"), "* | 1. e4 e5 2. c3 *");
    EXPECT_EQ(reading_of("1. E4 D5 2. EXD5 C6 3. DXC6"), "* | 1. e4 d5 2. exd5 c6 3. dxc6 *");
}

TEST(PgnSaving, KeepsEachCommentInItsPlace) {
    const std::string url = "https://example.org/" + std::string(100, 'x');
    const std::string arrows =
        "[%cal " + fmt::format("{}", fmt::join(std::vector<std::string>(20, "Gd2d4"), ",")) + "]";
    expect_readings(
        {{"1. d4 d5 {a} (1... Nf6) {b} (1... f5) {c} 2. c4",
          "* | 1. d4 d5 { a } ( 1... Nf6 ) { b } ( 1... f5 ) { c } 2. c4 *"},
         {"{one\ntwo\n \n\nthree} 1. d4 d5", "* | { one two\n\nthree } 1. d4 d5 *"},
         {"1. d4 d5 1-0 {after}\n\n{the next}", "1-0 | 1. d4 d5 1-0 { after }"},
         {"1. d4 ; a } b\nd5", "* | 1. d4 ; a } b\n1... d5 *"},
         {"1. d4 d5 (1... f5 1-0) (1... e6 *) 2. c4", "* | 1. d4 d5 ( 1... f5 { 1-0 } ) ( 1... e6 ) 2. c4 *"},
         {"1. d4 ({aside}) d5", "* | 1. d4 { aside } 1... d5 *"},
         {"1. d4 d5 {" + url + "}", "* | 1. d4 d5 {\n" + url + "\n} *"},
         {"1. d4 d5 {" + arrows + "}", "* | 1. d4 d5 {\n " + arrows + "\n} *"}});
    EXPECT_EQ(remarks_on(game_in("1. d4 {a\n\nb [%clk 1]} (1. e4) {c} d5").record.moves, 1), "a b c");
}

TEST(PgnSaving, KeepsOddTagsAndAPositionThatCannotBePlayed) {
    const std::string tags = "[A+B \"y\"]\n[FEN \"8/pp6/8/8/8/8/PP6/8 w - - 0 1\"]\n[Time-Left \"5\"]\n[X:Y \"z\"]\n";
    EXPECT_THAT(write(game_in(tags + "{Pawns.} *").record), HasSubstr(tags + "\n{ Pawns. } *"));
}

TEST(PgnSaving, MegabytesOfCommandsOnOneMoveSurviveAndAreHidden) {
    std::string given = "1. e4 e5 ";
    for (int i = 0; i < 200'000; ++i) given += "{[%clk 0:05:00]}";
    const Record record = game_in(given + "{end}").record;
    const Entry again = game_in(write(record));
    EXPECT_FALSE(again.flaw);
    EXPECT_TRUE(again.record.moves[2].comment == record.moves[2].comment);
    EXPECT_EQ(without_commands(record.moves[2].comment), "end");
}

TEST(PgnSaving, TimeControlHasWholeSeconds) {
    EXPECT_EQ(time_control(Millis(19'980), Millis(1'400)), "20+1");
}

/// Makes up the text of a game, with remarks wherever they may stand.
class GameInventor {
public:
    explicit GameInventor(unsigned seed) : luck_(seed) {}

    std::string game() {
        const Position start = one_in(4) ? chess960_start(static_cast<int>(luck_() % 960)) : standard_start();
        const std::string result = any({"1-0", "½-½", "*", "0-0"});
        return fmt::format("[Event \"{}\"]\n[{} “x”]\n[FEN \"{}\"]\n[Result \"{}\"]\n\n{} {} {} {}",
                           any({"a", "é \\\" ]", "\\\\"}), any({"A+B", "1_x", "Time-Left"}), to_fen(start), result,
                           remarks(), line(start, 0), one_in(5) ? "0-1" : result, comments());
    }

private:
    bool one_in(unsigned count) { return luck_() % count == 0; }
    std::string any(const std::vector<std::string>& choices) { return choices[luck_() % choices.size()]; }

    std::string comments() {
        std::string all;
        while (one_in(4)) {
            const bool is_braced = !one_in(4);
            all += is_braced ? "{" : ";";
            while (!one_in(8)) {
                all += any({"word", "ход", "%", "[Event \"", "1-0", "(", ";", "{", "[%eval 0.3]", "[%", "]",
                            std::string(90, 'u'), is_braced ? "\n\n " : "}"});
                all += any({" ", " ", "", "\t"});
            }
            all += is_braced ? "} " : "\n";
        }
        return all;
    }

    std::string remarks() { return (one_in(4) ? any({"!? ", "$1 $14 ", "⇆ ", "$255 "}) : "") + comments(); }

    std::string line(Position position, int depth) {
        std::string all;
        do {
            const MoveList moves = legal_moves(position);
            if (moves.begin() == moves.end()) break;
            Step step = *(moves.begin() + luck_() % moves.size());
            if (one_in(30) && !in_check(position)) step.reset();
            all += numbered(position, san_of(position, step)) + " " + remarks();
            while (depth < 3 && one_in(6)) all += "(" + remarks() + line(position, depth + 1) + ") " + remarks();
            play(position, step);
        } while (!one_in(depth == 0 ? 30 : 3));
        return all;
    }

    std::mt19937 luck_;
};

void expect_same_lines(const MoveTree& one, MoveTree::Id in_one, const MoveTree& other, MoveTree::Id in_other) {
    const auto content = [](const MoveTree::Node& node) {
        return std::tuple(node.step, node.nags, node.preface, node.comment, node.afterword, node.children.size());
    };
    ASSERT_EQ(content(one[in_one]), content(other[in_other]));
    for (std::size_t i = 0; i < one[in_one].children.size(); ++i)
        expect_same_lines(one, one[in_one].children[i], other, other[in_other].children[i]);
}

TEST(PgnSaving, ReadingWritingAndReadingAgainGivesTheSameGame) {
    for (unsigned seed = 0; seed < 500 && !HasFailure(); ++seed) {
        const std::string given = GameInventor(seed).game();
        SCOPED_TRACE(fmt::format("seed {}:\n{}", seed, given));
        const Entry first = game_in(given);
        const Entry second = game_in(write(first.record));
        ASSERT_FALSE(first.flaw || first.omits_text || second.flaw || second.omits_text);
        for (const auto& [name, value] : first.record.tags.pairs()) EXPECT_EQ(second.record.tags.find(name), value);
        EXPECT_EQ(second.record.marker, first.record.marker);
        EXPECT_EQ(second.record.postscript, first.record.postscript);
        EXPECT_EQ(second.record.moves.start(), first.record.moves.start());
        expect_same_lines(first.record.moves, MoveTree::root, second.record.moves, MoveTree::root);
    }
}

}  // namespace
}  // namespace chess::pgn
