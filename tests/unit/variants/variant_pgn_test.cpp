#include <random>

#include <gmock/gmock.h>

#include "common/chess/legality.hpp"
#include "common/notation/fen.hpp"
#include "common/pgn/reader.hpp"
#include "common/pgn/writer.hpp"
#include "common/variants/catalog.hpp"
#include "tests/support/chess.hpp"

namespace chess::test {
namespace {

using testing::HasSubstr;
using testing::Not;

pgn::Entry only_game_in(std::string_view text) {
    std::vector<pgn::Entry> entries;
    pgn::Reader reader([&](pgn::Entry entry) { entries.push_back(std::move(entry)); });
    reader.feed(text);
    reader.finish();
    EXPECT_EQ(entries.size(), 1);
    return entries.at(0);
}

/// The final FEN, or the flaw.
std::string end_of(std::string_view text) {
    const pgn::Entry entry = only_game_in(text);
    return entry.flaw ? entry.flaw->message : to_fen(entry.final_position);
}

void expect_to_survive_pgn(const Variant& variant, std::mt19937& random) {
    Game game(variant.start());
    while (!game.outcome() && game.ply() < 150) {
        const MoveList moves = legal_moves(game.position());
        game.play_unchecked(moves[random() % moves.size()]);
    }
    const std::string written = pgn::write(pgn::Record::of(game, {}));
    EXPECT_EQ(end_of(written), to_fen(game.position())) << written;
    EXPECT_EQ(pgn::write(only_game_in(written).record), written);
}

TEST(VariantPgn, ARandomGameOfEachVariantSurvives) {
    std::mt19937 random(6464);
    for (const VariantCatalog catalog; const Variant* variant : catalog.all()) expect_to_survive_pgn(*variant, random);
}

TEST(VariantPgn, SoDoesOneWhoseLettersMeanSomethingElseInPgn) {
    std::mt19937 random(6464);
    HouseRules rules{.title = "Odd \"letters\"", .start = "xoeakdzs/pppppppp/8/8/8/8/PPPPPPPP/XOEAKDZS w - - 0 1"};
    for (const char letter : std::string_view("XOEADZS")) rules.pieces.push_back({{letter}, "piece", "NR2"});
    for (int game = 0; game < 3; ++game) expect_to_survive_pgn(**make_house_variant("odd", rules), random);
}

TEST(VariantPgn, NamesTheVariantAsLichessDoes) {
    const std::string written = pgn::write(pgn::Record::of(variant_game("three_check", "e4"), {}));
    EXPECT_THAT(written, HasSubstr("[Variant \"Three-check\"]"));
    EXPECT_THAT(written, Not(HasSubstr("[FEN")));
}

TEST(VariantPgn, ReadsTheUsualSpellings) {
    for (const auto& [spelling, name] :
         std::initializer_list<std::pair<std::string, std::string>>{{"Crazy House", "crazyhouse"},
                                                                    {"zh", "crazyhouse"},
                                                                    {"Giveaway", "antichess"},
                                                                    {"Anti chess", "antichess"},
                                                                    {"Horde chess", "horde"},
                                                                    {"KOTH", "king_of_the_hill"},
                                                                    {"kingOfTheHill", "king_of_the_hill"},
                                                                    {"3-Check", "three_check"},
                                                                    {"Three check chess", "three_check"},
                                                                    {"Racing Kings", "racing_kings"},
                                                                    {"Fischerandom", "chess960"},
                                                                    {"From Position", "standard"}}) {
        const pgn::Entry entry = only_game_in("[Variant \"" + spelling + "\"]\n\n*");
        EXPECT_FALSE(entry.flaw) << spelling;
        EXPECT_EQ(entry.final_position.variant().name(), name);
    }
}

TEST(VariantPgn, ReadsDropsInEachSpellingAndInVariations) {
    EXPECT_EQ(end_of("[Variant \"Crazyhouse\"]\n1. e4 d5 2. exd5 Qxd5 3. P@e4! (3. Nc3 @e4) 3... @e3?? *"),
              "rnb1kbnr/ppp1pppp/8/3q4/4P3/4p3/PPPP1PPP/RNBQKBNR[] w KQkq - 0 4");
    EXPECT_THAT(end_of("[Variant \"Crazyhouse\"]\n[FEN \"7k/8/8/8/8/8/8/K7[NN] w - - 0 1\"]\n1.N@f7+ Kg8 2.N@h6+ *"),
                HasSubstr("6k1/5N2/7N/8/8/8/8/K7[] b"));
}

TEST(VariantPgn, AHouseGameCarriesItsDefinitionWhichIsChecked) {
    std::string written = pgn::write(pgn::Record::of(variant_game("plusser", "c4 e5 Uc3"), {}));
    EXPECT_THAT(written, HasSubstr("[HousePieces \"U:plusser:R2:✚\"]"));
    written.replace(written.find("R2"), 2, "W");
    EXPECT_THAT(end_of(written), HasSubstr("No plusser of yours can go to c3"));
    written.replace(written.find(":W:"), 3, ":xW:");
    EXPECT_THAT(end_of(written), HasSubstr("The variant \"plusser\", piece \"plusser\": the part \"xW\""));
}

}  // namespace
}  // namespace chess::test
