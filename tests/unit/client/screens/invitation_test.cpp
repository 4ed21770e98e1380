#include "../client_fixture.hpp"
#include "client/app/libqrencode.hpp"
#include "client/app/options/options.hpp"
#include "client/core/narrator.hpp"
#include "client/core/online/game_link.hpp"
#include "client/screens/game/qr_screen.hpp"

namespace chess::client {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Inviting : public ClientFixture {
protected:
    static inline const std::string page = "http://192.168.1.5:6464";
    static inline const std::string link = page + "/g/k7m2qx";
    static inline const std::string command = "chess-client club:6464 --join k7m2qx";

    explicit Inviting(Features features = all_features())
        : ClientFixture(ServerKind::online, false, std::move(features)) {}

    void welcome(const std::optional<std::string>& address, proto::Reach reach = proto::Reach::lan) {
        requests_.clear();
        connect();
        answer(proto::ok_with(
            proto::HelloReply{.player = me, .token = token, .invite = proto::Invite{"club:6464", reach, address}}));
    }

    void create(const std::optional<std::string>& address = page, proto::Reach reach = proto::Reach::lan) {
        welcome(address, reach);
        answer(proto::Ok{});
        type(":create\n");
        match_ = server::Match::replay(
            code,
            server::Events{{.change = server::Opened{.start_fen = std::string(test::start_fen), .time_control = pace_}},
                           {.change = server::Seated{Color::white, me}}},
            now_);
        answer(proto::ok_with(proto::Create::Reply{.game = code}));
        tell_state(server::Detail::full);
    }

    void friend_joins() {
        match_.value().apply({.change = server::Seated{Color::black, rival}}, now_);
        tell_state();
    }

    /// Without the blanks round them.
    std::vector<std::string> rows(Size size = {80, 24}) const {
        const std::string all = canvas(size).text();
        std::vector<std::string> trimmed;
        for (const std::string_view row : text::split(all, "\n")) trimmed.emplace_back(text::trim(row));
        return trimmed;
    }
};

/// The pixels in either of two inks, a row to a string: '#' for dark and '.' for light.
std::vector<std::string> pixels_in(const Canvas& canvas, Shades inks) {
    std::vector<std::string> rows;
    for (int y = 0; y < 2 * canvas.size().height; ++y) {
        std::string row;
        for (int x = 0; x < canvas.size().width; ++x) {
            const Cell& cell = canvas.at({x, y / 2});
            const Ink ink = cell.text == (y % 2 == 0 ? U"▀" : U"▄") ? cell.style.foreground : cell.style.background;
            if (ink == inks.dark || ink == inks.light) row += ink == inks.dark ? '#' : '.';
        }
        if (!row.empty()) rows.push_back(row);
    }
    return rows;
}

TEST_F(Inviting, TheLinkAndTheCommandEachHaveALine) {
    create();
    EXPECT_THAT(rows(), testing::IsSupersetOf({link, command}));
    EXPECT_THAT(rows({40, 12}), testing::IsSupersetOf({link, command}));
    EXPECT_THAT(screen(), AllOf(HasSubstr("Waiting"), HasSubstr("# QR code")));
    EXPECT_THAT(Narrator().narrate(context()), testing::IsSupersetOf({link, command}));
    friend_joins();
    EXPECT_THAT(screen(), AllOf(Not(HasSubstr("http")), Not(HasSubstr("QR"))));
}

TEST_F(Inviting, WithoutAPageThereIsOnlyTheCommand) {
    create(std::nullopt);
    EXPECT_THAT(screen(), AllOf(HasSubstr(command), Not(HasSubstr("link")), Not(HasSubstr("QR"))));
    type("#");
    EXPECT_THAT(screen(), HasSubstr("gives no link"));
}

TEST(LinkFromAServer, IsShownOnlyIfItIsAPlainAddress) {
    const proto::GameCode game("k7m2qx");
    EXPECT_EQ(link_to(game, {.link = "https://[fe80::1]:7/chess"}), "https://[fe80::1]:7/chess/g/k7m2qx");
    for (const std::string& odd : std::vector<std::string>{
             "", "javascript://a", "http://a\n", "http://a\033[2J", "http://a b", "http://a;rm", "http://bank@a",
             "http://a" + text::encode(std::u32string(1, 0x202E)), "http://" + std::string(200, 'a')})
        EXPECT_EQ(link_to(game, {.link = odd}), std::nullopt) << odd;
    EXPECT_EQ(link_to(proto::GameCode("$(a)"), {.link = "http://a"}), std::nullopt);
}

TEST_F(Inviting, TheQrCodeIsDarkOnLightInAQuietZone) {
    create();
    type(":set theme plum\n#");
    const QrCode made = *encode_with_libqrencode(link);
    ASSERT_EQ(made.side, 25);
    std::vector<std::string> expected(34, std::string(33, '.'));
    for (std::size_t i = 0; i < made.is_dark.size(); ++i)
        expected[4 + i / 25][4 + i % 25] = made.is_dark[i] ? '#' : '.';
    EXPECT_THAT(expected[4], AllOf(testing::StartsWith("....#######."), testing::EndsWith(".#######....")));
    EXPECT_EQ(pixels_in(canvas(), {231, 16}), expected);
    EXPECT_EQ(pixels_in(canvas({80, 24}, {ColorDepth::basic, Repertoire::console}), {7, 0}), expected);
    EXPECT_THAT(rows(), testing::Contains(link));
}

TEST_F(Inviting, TheQrCodeOfALongLinkStillFitsTheUsualTerminal) {
    create("https://" + std::string(61, 'a'));
    type("#");
    EXPECT_EQ(pixels_in(canvas(), {231, 16}).size(), 42);
}

TEST_F(Inviting, ATerminalThatCannotShowTheQrCodeIsToldWhy) {
    create();
    type("#");
    EXPECT_THAT(canvas({80, 19}).text(), AllOf(HasSubstr("needs 80x20"), HasSubstr(link), Not(HasSubstr("▄"))));
    EXPECT_THAT(canvas({80, 20}).text(), HasSubstr("▄"));
    EXPECT_THAT(canvas({80, 24}, {.repertoire = Repertoire::ascii}).text(), HasSubstr("needs block characters"));
    EXPECT_THAT(canvas({80, 24}, {.colors = ColorDepth::none}).text(), HasSubstr("with colours"));
}

TEST_F(Inviting, AQrCodeThatNoPhoneCanFollowSaysSo) {
    create("http://localhost:6464", proto::Reach::this_machine);
    type("#");
    EXPECT_THAT(screen(), HasSubstr("no phone can open"));
}

TEST_F(Inviting, TheQrCodeClosesOnAKeyOrWhenTheFriendJoins) {
    create();
    type("##");
    EXPECT_THAT(screen(), HasSubstr("free seat"));
    type("#");
    tell(proto::Spectators{.game = code, .count = 1});
    EXPECT_THAT(screen(), HasSubstr("back to the board"));
    friend_joins();
    EXPECT_THAT(screen(), HasSubstr("Your move"));
    EXPECT_EQ(context().screens().all().size(), 2);
    type("#");
    EXPECT_THAT(screen(), HasSubstr("only while a game waits"));
}

TEST_F(Inviting, TheQrCodeDoesNotStayBehindATimedGame) {
    pace_ = usual_pace;
    create();
    type("#");
    friend_joins();
    EXPECT_EQ(context().screens().all().size(), 2);
}

TEST_F(Inviting, AMateTypedWithoutTheColonOpensNoQrCode) {
    create();
    type("Qh4#");
    EXPECT_THAT(screen(), AllOf(HasSubstr("Qh4#"), HasSubstr("free seat")));
}

class InvitingWithoutTheLibrary : public Inviting {
protected:
    InvitingWithoutTheLibrary() : Inviting(features()) {}

    static Features features() {
        Features all = all_features();
        add_qr_screen(all,
                      [](const std::string&) -> Result<QrCode, std::string> { return std::string("It is missing."); });
        return all;
    }
};

TEST_F(InvitingWithoutTheLibrary, SaysWhatIsMissing) {
    create();
    type("#");
    EXPECT_THAT(screen(), AllOf(HasSubstr("It is missing."), HasSubstr("free seat")));
}

TEST_F(Inviting, ALinkToThisServerStandsForItsCode) {
    welcome(page);
    answer(proto::Ok{});
    type(":join http://elsewhere/g/k7m2qx\n");
    EXPECT_THAT(context().message().text, HasSubstr("chess-client elsewhere:6464 --join k7m2qx"));
    type(":join " + link + "\n");
    EXPECT_EQ(asked<proto::Join>().game, code);
    requests_.clear();
    type(":watch https://club/g/k7m2qx\n");
    EXPECT_EQ(asked<proto::Watch>().game, code);
}

Options options_from(std::vector<const char*> arguments) {
    arguments.insert(arguments.begin(), "chess-client");
    return read_options(static_cast<int>(arguments.size()), arguments.data(), Settings()).value();
}

TEST(LinkAsAnArgument, NamesTheServerAndTheGame) {
    for (const auto& [given, server] : std::initializer_list<std::pair<const char*, std::string>>{
             {"http://host:7000/g/k7m2qx", "host:7000"},
             {"https://chess.example.org/g/k7m2qx", "chess.example.org:6464"},
             {"HTTP://Host/G/K7M2QX/", "host:6464"},
             {"host:7000/g/k7m2qx?from=a/b#top", "host:7000"},
             {" https://host/chess/g/k7m2qx\n", "host:6464"},
             {"http://[::1]:7000/g/k7m2qx", "[::1]:7000"}}) {
        for (const Options& options : {options_from({given}), options_from({"--join", given})}) {
            EXPECT_EQ(options.server.str(), server) << given;
            EXPECT_EQ(std::get<proto::Join>(options.destination).game.str(), "k7m2qx") << given;
        }
    }
    EXPECT_EQ(options_from({"http://host:7000/"}).server.str(), "host:7000");
    const Options watching = options_from({"--watch", "https://host/g/k7m2qx", "host:7000"});
    EXPECT_EQ(watching.server.str(), "host:7000");
    EXPECT_EQ(std::get<proto::Watch>(watching.destination).game.str(), "k7m2qx");
}

TEST(LinkAsAnArgument, IsRefusedIfItIsNone) {
    for (const char* wrong : {"http://", "http:///g/a", "ftp://host/g/a", "http://host/g/", "http://host/x/a",
                              "http://host:0/g/a", "http://a@host/g/a", "http://host/g/a b", "games/club.pgn"})
        EXPECT_THROW(options_from({wrong}), cli::UsageError) << wrong;
    EXPECT_THROW(options_from({"--join", "http://host"}), cli::UsageError);
    EXPECT_THROW(options_from({"http://host/g/a", "--play"}), cli::UsageError);
}

}  // namespace
}  // namespace chess::client
