#include <fmt/core.h>
#include <fmt/format.h>

#include "client/model/wording/game_text.hpp"
#include "client/saved_state/settings_file.hpp"
#include "client_fixture.hpp"
#include "tests/harness/paths.hpp"

namespace chess::client {
namespace {

using testing::HasSubstr;

class Stored : public testing::Test {
protected:
    test::TemporaryFolder folder_;
    std::filesystem::path path_ = folder_ / "config/settings.toml";
};

TEST_F(Stored, SettingsRoundTrip) {
    const Settings changed{Theme::colour_blind, PieceStyle::letters, true, true, true, "[::1]:7", R"(Zoë "Z" \#)"};
    EXPECT_EQ(SettingsFile(path_).save(changed), std::nullopt);
    EXPECT_EQ(SettingsFile(path_).settings(), changed);
}

TEST_F(Stored, SettingsKeepTheUsersCommentsByteOrderMarkAndLineEnds) {
    test::write_file(path_, "\xEF\xBB\xBFname = 'Zoë' # me\r\n# Colours\r\ntheme = \"moss\"\r\nauto_queen = true");
    SettingsFile file(path_);
    EXPECT_EQ(file.settings(), (Settings{.theme = Theme::moss, .auto_queen = true, .name = "Zoë"}));
    EXPECT_EQ(file.save({.theme = Theme::plum, .bell = true, .name = "Al"}), std::nullopt);
    EXPECT_EQ(
        test::read_file(path_),
        "\xEF\xBB\xBFname = \"Al\" # me\r\n# Colours\r\ntheme = \"plum\"\r\nauto_queen = false\r\nbell = true\r\n");
}

TEST_F(Stored, AMistakeIsNamedByLineAndNeverOverwritten) {
    for (const std::string wrong : {"theme = 'pink'", "bell = maybe", "colour = 'red'", "server = 'a:b'", "[board]"}) {
        SettingsFile opened_while_sound(folder_ / "config/settings.toml");
        const std::string content = "pieces = 'letters'\n" + wrong + "\n";
        test::write_file(path_, content);
        EXPECT_THAT(SettingsFile(path_).mistake().value(), HasSubstr("settings.toml, line 2"));
        EXPECT_THAT(opened_while_sound.save({.bell = true}).value(), HasSubstr("line 2"));
        EXPECT_EQ(test::read_file(path_), content);
    }
}

using SettingsScreen = ClientFixture;

TEST_F(SettingsScreen, TellsAGuestThatRatedGamesNeedAnAccount) {
    type(":set rated true\n");
    EXPECT_NE(screen().find("rated: on, once you register or log in"), std::string::npos) << screen();
}

TEST_F(SettingsScreen, PreviewsEachChange) {
    type("s");
    const Canvas wood = canvas();
    press({Key::right});
    EXPECT_EQ(context().settings().theme, Theme::ocean);
    const auto count_cells = [](const Canvas& drawn, Ink background) {
        int count = 0;
        for (int i = 0; i < 80 * 24; ++i) count += drawn.at({i % 80, i / 80}).style.background == background ? 1 : 0;
        return count;
    };
    EXPECT_GT(count_cells(wood, 137), 0);
    EXPECT_EQ(count_cells(canvas(), 137), 0);
    press({Key::down, Key::left});
    EXPECT_THAT(screen(), HasSubstr("R    B    N"));
    press({Key::up, Key::up, Key::enter});
    type("Zoë\n");
    EXPECT_EQ(context().settings().name, "Zoë");
}

TEST(PlayersManual, HasEveryKeyCommandAndSetting) {
    const std::string manual = test::read_file(test::source_file("docs/playing.md"));
    const Features features = all_features();
    std::vector<std::string_view> places;
    for (const Command& command : features.commands.all()) {
        if (std::ranges::count(places, command.place) == 0) places.push_back(command.place);
    }
    std::string table = "| Keys | Command | Meaning |\n| --- | --- | --- |\n";
    for (const std::string_view place : places) {
        table += fmt::format("| | | **{}** |\n", place.empty() ? "Everywhere" : text::capitalized(place));
        for (const Command& command : features.commands.all()) {
            std::string keys;
            for (const Key pressed : command.keys) keys += "`" + label_of(pressed) + "` ";
            if (command.place == place)
                table += fmt::format("| {}| {}| {} |\n", keys,
                                     command.usage.empty() ? "" : fmt::format("`{}` ", command.usage), command.help);
        }
    }
    EXPECT_NE(manual.find(table + "\n"), std::string::npos) << "the manual should have:\n" << table;
    for (const SettingField& field : setting_fields()) {
        EXPECT_NE(manual.find(fmt::format("| `{}` |", field.key)), std::string::npos) << field.key;
    }
}

TEST(Words, TellEveryKindOfMove) {
    for (const auto& [moves, words] : std::initializer_list<std::pair<std::string, std::string>>{
             {"Nf3", "knight from g1 to f3"},
             {"e4 a6 e5 d5 exd6", "pawn from e5 to d6, takes en passant"},
             {"e4 e5 Nf3 a6 Be2 a5 O-O", "castles kingside"},
             {"a4 b5 axb5 a6 bxa6 Bb7 axb7 h6 bxa8=N", "pawn from b7 takes rook on a8, promotes to knight"},
             {"f3 e5 g4 Qh4", "queen from d8 to h4, checkmate"}}) {
        const Game game = test::game_after(moves);
        EXPECT_EQ(move_in_words(game.position_at(game.ply() - 1), game.history().back().move()), words);
    }
}

TEST(SettingsEncodings, KeepANoBreakSpaceInAStringOrAComment) {
    const test::TemporaryFolder folder;
    const std::string comment = "# Ann's\u00A0own\n";
    test::write_file(folder / "settings.toml", comment + "engine\u00A0= \"a\\\"\u00A0#\"\u00A0\n");
    SettingsFile file(folder / "settings.toml");
    Settings settings = file.settings();
    EXPECT_EQ(settings.engine, "a\"\u00A0#");
    settings.bell = true;
    EXPECT_EQ(file.save(settings), std::nullopt);
    EXPECT_THAT(test::read_file(folder / "settings.toml"), HasSubstr(comment));
}

TEST(SettingsEncodings, AreReadAndWrittenBackWhateverTheEditorChose) {
    const test::TemporaryFolder folder;
    std::string utf16 = "\xFF\xFE";
    for (const char c : std::string("name = 'Jos\xE9'\r\nlevel = 5\r\n")) utf16 += {c, '\0'};
    for (const std::string& content :
         {utf16, std::string("name = 'Jos\xE9'\rlevel = 5\r"), std::string("\tname='José' \n\n  level\t=\t5"),
          std::string("name\u00A0=\u00A0'José'\u00A0\n\u00A0level = 5\u00A0\n")}) {
        test::write_file(folder / "settings.toml", content);
        SettingsFile file(folder / "settings.toml");
        Settings settings = file.settings();
        EXPECT_EQ(settings, (Settings{.name = "José", .level = Level(5)}));
        settings.bell = true;
        EXPECT_EQ(file.save(settings), std::nullopt);
        EXPECT_EQ(SettingsFile(folder / "settings.toml").settings(), settings);
    }
}

}  // namespace
}  // namespace chess::client
