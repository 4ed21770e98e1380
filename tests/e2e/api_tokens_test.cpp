// API tokens from the operator's command and from text mode, on a server that is running.
#include <gmock/gmock.h>

#include "common/base/text.hpp"
#include "tests/harness/process.hpp"
#include "tests/support/wire_client.hpp"

namespace chess::test {
namespace {

class ApiTokenCommands : public testing::Test {
protected:
    std::string operate(Arguments command, int status = 0) const {
        command.insert(command.begin(), {program("chess-server"), "--data-dir", folder_ / "data"});
        Program run(command);
        EXPECT_EQ(run.process().wait(), status) << run.output();
        return run.output();
    }
    std::string token_from(const Arguments& command) const {
        return std::string(text::split(operate(command), "\n").back());
    }
    Json grants_of(const std::string& token) {
        return asker_.must("check_api_tokens", {{"tokens", Json::array({token})}})["grants"];
    }

    TemporaryFolder folder_;
    ServerProgram server_{{"--data-dir", folder_ / "data", "--log-level", "debug"}};
    WireClient asker_{server_.port(), "asker"};
};

TEST_F(ApiTokenCommands, OneCommandMakesABotAndItsToken) {
    EXPECT_THAT(operate({"create-token", "fish", "--bot"}, 1), testing::HasSubstr("no account \"fish\"; add --new"));
    const std::string token = token_from({"create-token", "fish", "--bot", "--new"});
    const Json grant = grants_of(token).at(0);
    EXPECT_EQ(grant["player"]["bot"], true);
    EXPECT_EQ(grant["scopes"].size(), 4U);
    EXPECT_THAT(operate({"players"}), testing::ContainsRegex("account,bot\t[0-9-]+\tfish\n"));
    const std::string acts = operate({"acts"});
    EXPECT_THAT(acts, testing::ContainsRegex("created API token [0-9a-f]{12} for fish, and made the account a bot"));
    EXPECT_THAT(
        acts + server_.output() + read_file(folder_ / "data/chess.db") + read_file(folder_ / "data/chess.db-wal"),
        testing::Not(testing::HasSubstr(token)));

    EXPECT_THAT(operate({"create-token", "fish", "--new"}, 1), testing::HasSubstr("already"));
    operate({"create-token", asker_.greeting()["player"]["id"]}, 1);
    operate({"ban", "fish", "--bot"}, 2);
    operate({"reset-password", "fish"});
    EXPECT_EQ(grants_of(token).size(), 0U);
}

TEST_F(ApiTokenCommands, AnAccountThatIsConnectedHearsThatItIsABot) {
    WireClient owner(server_.port(), "someone");
    owner.must("register", {{"name", "fish"}, {"password", "correct horse"}});
    const std::string token = token_from({"create-token", "fish"});
    EXPECT_FALSE(grants_of(token).at(0)["player"].contains("bot"));
    operate({"create-token", "fish", "--bot"});
    const Json bot{{"id", owner.greeting()["player"]["id"]}, {"name", "fish"}, {"account", true}, {"bot", true}};
    owner.event("renamed", {{"player", bot}});
    EXPECT_EQ(owner.must("api_tokens")["api_tokens"].size(), 2U);
    operate({"delete-account", "fish"});
    EXPECT_EQ(grants_of(token).size(), 0U);
}

TEST_F(ApiTokenCommands, AScriptGetsATokenOnALineOfItsOwn) {
    Program client({program("chess-client"), server_.address(), "--text"}, {{"HOME", folder_.path()}},
                   "register\nalice\ncorrect horse\ncorrect horse\ntokens\npick 1\nMy board\npick 3\npick 1\n");
    EXPECT_EQ(client.process().wait(), 0);
    const std::string output = client.output();
    const Json grants = grants_of(std::string(text::split(output, "\n").back()));
    ASSERT_EQ(grants.size(), 1U) << output;
    EXPECT_EQ(grants[0]["scopes"], Json::array({"challenge:read", "board:play"}));
}

}  // namespace
}  // namespace chess::test
