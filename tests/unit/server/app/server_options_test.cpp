#include <cstdlib>

#include <gmock/gmock.h>

#include "server/app/options.hpp"
#include "tests/harness/paths.hpp"

namespace chess::server {
namespace {

Options options_from(std::vector<const char*> arguments) {
    arguments.insert(arguments.begin(), {"chess-server", "--data-dir", "unused"});
    return read_options(static_cast<int>(arguments.size()), arguments.data()).value();
}

TEST(ServerOptions, ACommandsOwnComeFromTheCommandLineAlone) {
    setenv("CHESS_PLAYER", "ann", 1);  // NOLINT(concurrency-mt-unsafe): the test has one thread.
    EXPECT_NO_THROW(options_from({}));
    EXPECT_EQ(options_from({"export-games"}).command.games.player, std::nullopt);
    EXPECT_EQ(options_from({"export-games", "--player", "bob"}).command.games.player, "bob");
    unsetenv("CHESS_PLAYER");  // NOLINT(concurrency-mt-unsafe)
}

TEST(ServerOptions, TheVariantsFileIsASettingAndABadOneIsRefusedByItsLine) {
    const test::TemporaryFolder folder;
    const std::string config = folder / "server.toml";
    const std::string house = folder / "house.toml";
    test::write_file(config, "variants-file = '" + house + "'");
    const std::string start = "[variants.camels]\ntitle = 'Camels'\nstart = '4k3/p7/8/8/8/8/P7/L3K3 w - - 0 1'\n";
    test::write_file(house, start + "pieces = [{letter = 'L', name = 'camel', moves = 'C'}]");
    EXPECT_NE(options_from({"--config", config.c_str()}).variants.find("camels"), nullptr);

    test::write_file(house, start + "pieces = [{letter = 'L', name = 'camel', moves = 'Y'}]");
    EXPECT_THAT([&] { options_from({"--config", config.c_str()}); },
                testing::ThrowsMessage<cli::UsageError>(testing::HasSubstr("house.toml, line 4")));
}

}  // namespace
}  // namespace chess::server
