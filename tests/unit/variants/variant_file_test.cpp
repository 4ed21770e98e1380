#include "common/variant_file/variant_file.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "common/base/files.hpp"
#include "common/notation/typed_move.hpp"
#include "tests/harness/paths.hpp"
#include "tests/support/chess.hpp"

namespace chess::test {
namespace {

using testing::HasSubstr;

class VariantFile : public testing::Test {
protected:
    Result<VariantCatalog, std::string> read(std::string_view content) const {
        files::replace(folder_ / "house.toml", content);
        return read_variants_file(folder_ / "house.toml");
    }

    /// What is said of the good file with one piece of its text replaced.
    std::string fault_with(std::string_view good, std::string_view bad) const {
        std::string content(camels);
        const auto catalog = read(content.replace(content.find(good), good.size(), bad));
        return catalog ? "none" : catalog.error();
    }

    static constexpr std::string_view camels = R"([variants.camels]
title = "Camels"
start = "rlbqkblr/pppppppp/8/8/8/8/PPPPPPPP/RLBQKBLR w KQkq - 0 1"
promotions = "QL"
pieces = [
    { letter = "W", name = "wazir", moves = "W" },
    { letter = "L", name = "camel", moves = "C", glyph = "☾" },
]
)";

    TemporaryFolder folder_;
};

TEST_F(VariantFile, AddsItsVariantsAfterTheOthers) {
    const auto catalog = read(camels);
    const Variant& variant = *catalog->all().back();
    EXPECT_EQ(variant.title(), "Camels");
    Game game(variant.start());
    play(game, "Lc4 e5 ☾d7");
    const Position promoting = position("7k/P7/8/8/8/8/8/K7 w - -", variant);
    EXPECT_EQ(read_move(promoting, "a8=R").error().message, "Promote to one of these: queen (Q), camel (L).");
    EXPECT_TRUE(read_move(promoting, "a7a8l"));
}

TEST_F(VariantFile, TakesThePlaceOfAnExample) {
    std::string content(camels);
    const auto catalog = read(content.replace(content.find("camels"), 6, "plusser"));
    EXPECT_EQ(catalog->find("plusser")->title(), "Camels");
    EXPECT_EQ(catalog->all().size(), VariantCatalog().all().size());
}

TEST_F(VariantFile, AFaultIsNamedWithItsLine) {
    for (const auto& [good, bad, words] : std::initializer_list<std::array<std::string, 3>>{
             {"\"C\"", "\"CsW\"", R"(line 7: the variant "camels", piece "camel": the part "sW" is unknown notation)"},
             {"\"L\", name", "\"W\", name",
              R"(line 7: the variant "camels", piece "camel": the letter W is used twice)"},
             {"\"W\", name", "\"n\", name",
              R"(line 6: the variant "camels", piece "wazir": the letter N is used twice)"},
             {"\"W\", name", "\"WZ\", name", R"(line 6: the variant "camels", piece "wazir": its letter must be one)"},
             {"☾", "♞", "its glyph is used twice: the knight has it"},
             {"☾", "🐪", "its glyph must be one narrow symbol"},
             {"wazir", "wa\\u001bzir", "its name must be"},
             {"rlbqk", "rlbqq", "line 3: the variant \"camels\": its start is impossible: Black has no king"},
             {"rlbqk", "rzbqk", "\"z\" is not a piece"},
             {"rlbqkblr/pppppppp/8/8/8/8/PPPPPPPP/RLBQKBLR w KQkq", "k7/8/8/8/8/8/8/K7 w -", "already over"},
             {"QL", "ＱL", "its promotions have \"Ｑ\""},
             {"QL", "QK", R"(line 4: the variant "camels": its promotions have "K")"},
             {"\"QL\"", "[\"Q\"]", "line 4: the variant \"camels\" must have its promotions as text"},
             {"promotions", "promotion", R"(line 4: the variant "camels" has the key "promotion")"},
             {"title = \"Camels\"", "", R"(line 1: the variant "camels" lacks the key "title")"},
             {"\"Camels\"", "\"atomic\"", "line 2: the variant \"camels\": its title is that of a built-in variant"},
             {".camels", ".horde", "line 1: the variant \"horde\": its name is taken"},
             {".camels", ".blitz", "its name is taken"},
             {".camels", ".Camels", "its name must start with a small letter"},
             {"variants.", "variant.", "line 1: \"variant\" is outside any section such as [variants.plusser]"},
             {"\"Camels\"", "Camels", "house.toml, line 2: "},
         }) {
        EXPECT_THAT(fault_with(good, bad), HasSubstr(words)) << bad;
    }
}

TEST_F(VariantFile, IsBounded) {
    std::string many;
    for (int i = 0; i < 33; ++i) many += fmt::format("[variants.v{}]\ntitle = 'V'\nstart = '{}'\n", i, start_fen);
    EXPECT_THAT(read(many).error(), HasSubstr("line 97: a file may have 32 variants"));
    EXPECT_THAT(read_variants_file(folder_ / "missing.toml").error(), HasSubstr("there is no file"));
}

}  // namespace
}  // namespace chess::test
