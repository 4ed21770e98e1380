#include <regex>

#include <openssl/evp.h>
#include <openssl/sha.h>

#include "client_terminal.hpp"
#include "mock_lichess.hpp"

namespace chess::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class ClientOnAMockOfLichess : public testing::Test {
protected:
    using Request = MockLichess::Request;

    ClientTerminal& start(Environment environment = {}) {
        environment["HOME"] = home_.path();
        ClientTerminal& client = client_.emplace(Arguments{"--lichess", site_.url()}, environment, 400, 30);
        site_.watch([&client] { return client.screen(); });
        return client;
    }

    Program& run(const Arguments& more, Environment environment = {}) {
        Arguments command{program("chess-client"), "--lichess", site_.url(), "--text"};
        command.insert(command.end(), more.begin(), more.end());
        environment["HOME"] = home_.path();
        Program& script = script_.emplace(command, environment);
        site_.watch([&script] { return script.output(); });
        return script;
    }

    static Environment given_token() { return {{"LICHESS_TOKEN", "lip_given"}}; }

    /// Returns the address that the player is to open.
    std::string offer_oauth(ClientTerminal& client) {
        site_.expect("GET /oauth ").reply("", 400);
        client.await("Or paste a token");
        return first_match(client.screen(), R"((http://\S+/oauth\?\S+))");
    }

    void paste_token(ClientTerminal& client, const std::string& token) {
        site_.expect("GET /oauth ").reply("", 404);
        client.await("Paste the token");
        client.type(token + "\n");
        site_.confirm(token);
    }

    static std::string first_match(const std::string& text, const std::string& pattern) {
        std::smatch found;
        return std::regex_search(text, found, std::regex(pattern)) ? found.str(1) : "";
    }
    static std::string value_in(const std::string& form, const std::string& name) {
        return first_match(form, "(?:^|[?&])" + name + "=([^&]*)");
    }

    static std::string s256_of(const std::string& verifier) {
        std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
        std::array<unsigned char, 64> digits{};
        EVP_Digest(verifier.data(), verifier.size(), digest.data(), nullptr, EVP_sha256(), nullptr);
        EVP_EncodeBlock(digits.data(), digest.data(), SHA256_DIGEST_LENGTH);
        std::string challenge(digits.begin(), digits.begin() + 43);
        std::ranges::replace(challenge, '+', '-');
        std::ranges::replace(challenge, '/', '_');
        return challenge;
    }

    /// As the site would, it gives a token only for the verifier of that address.
    void expect_exchange(const std::string& address) {
        const Request& exchange = site_.expect("POST /api/token ");
        EXPECT_EQ(value_in(address, "code_challenge_method"), "S256");
        EXPECT_EQ(s256_of(value_in(exchange.body, "code_verifier")), value_in(address, "code_challenge"));
        EXPECT_EQ(value_in(exchange.body, "code"), "the_code");
        EXPECT_EQ(value_in(exchange.body, "grant_type"), "authorization_code");
        for (const char* name : {"redirect_uri", "client_id"})
            EXPECT_EQ(value_in(exchange.body, name), value_in(address, name));
        exchange.reply(R"({"token_type":"Bearer","access_token":"lio_granted","expires_in":31536000})");
    }

    /// Comes back as a browser does. Returns the status line.
    static std::string redirect(const std::string& address, const std::string& query) {
        const std::string port = first_match(value_in(address, "redirect_uri"), R"(127\.0\.0\.1%3A(\d+))");
        const Socket unused = Socket::connect(static_cast<std::uint16_t>(std::stoi(port)));
        Socket browser = Socket::connect(static_cast<std::uint16_t>(std::stoi(port)));
        browser.write("GET /?" + query + " HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n");
        return browser.read_line().value();
    }

    std::vector<std::filesystem::path> saved_logins() const {
        std::vector<std::filesystem::path> files;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(home_.path())) {
            if (entry.path().parent_path().filename() == "lichess") files.push_back(entry.path());
        }
        return files;
    }

    TemporaryFolder home_;
    MockLichess site_;
    std::optional<ClientTerminal> client_;
    std::optional<Program> script_;
};

TEST_F(ClientOnAMockOfLichess, LogsInByOAuthKeepsTheTokenPrivateAndRevokesItOnLoggingOut) {
    write_file(home_ / "browser", "#!/bin/sh\necho \"$1\" >\"$0.new\"; /bin/mv \"$0.new\" \"$0.opened\"\n");
    std::filesystem::permissions(home_ / "browser", std::filesystem::perms::owner_all);
    ClientTerminal& client = start({{"BROWSER", home_ / "browser"}});
    const std::string address = offer_oauth(client);
    eventually([&] { return exists(home_ / "browser.opened"); }, [] { return "a browser"; });
    EXPECT_EQ(read_file(home_ / "browser.opened"), address + "\n");

    EXPECT_THAT(redirect(address, "code=forged&state=guessed"), HasSubstr("400"));
    EXPECT_THAT(redirect(address, "code=the_code&state=" + value_in(address, "state")), HasSubstr("200"));
    expect_exchange(address);
    EXPECT_THAT(site_.welcome().head, HasSubstr("Authorization: Bearer lio_granted\r\n"));
    client.await("Alice on 127.0.0.1:");
    using std::filesystem::perms;
    EXPECT_EQ(status(saved_logins().at(0)).permissions(), perms::owner_read | perms::owner_write);

    ClientTerminal& again = start();
    site_.confirm("lio_granted");
    site_.welcome();
    again.await("Alice on");
    again.type(":logout\r");
    const Request& revocation = site_.expect("DELETE /api/token ");
    EXPECT_THAT(revocation.head, HasSubstr("Bearer lio_granted"));
    revocation.reply("", 204);
    EXPECT_EQ(again.await_exit(), 0);
    EXPECT_THAT(again.screen(), HasSubstr("You are logged out"));
    EXPECT_THAT(saved_logins(), testing::IsEmpty());
}

TEST_F(ClientOnAMockOfLichess, OnARemoteTerminalTheAddressThatTheBrowserEndsAtIsPasted) {
    ClientTerminal& client = start();
    const std::string address = offer_oauth(client);
    client.type("http://127.0.0.1:1/?code=the_code&state=another\n");
    client.await("not the answer to this login");
    client.type("http://127.0.0.1:1/?code=the_code&state=" + value_in(address, "state") + "\n");
    expect_exchange(address);
    site_.welcome();
    client.await("Alice on");
}

TEST_F(ClientOnAMockOfLichess, APastedTokenIsHiddenAndCheckedAndGivingUpRestoresTheTerminal) {
    ClientTerminal& client = start();
    offer_oauth(client);
    client.type("lip_reader\n");
    site_.confirm("lip_reader", "puzzle:read");
    client.await("lacks the scope board:play");
    client.type("\003");
    EXPECT_EQ(client.await_exit(), 1);
    EXPECT_THAT(client.raw_output(), Not(HasSubstr("lip_reader")));
    EXPECT_EQ(client.leftovers(), "");
    EXPECT_THAT(saved_logins(), testing::IsEmpty());
}

TEST_F(ClientOnAMockOfLichess, A401AsksForANewLoginAndGoesOn) {
    ClientTerminal& client = start();
    paste_token(client, "lip_first");
    site_.welcome();
    client.await("Alice on");
    client.type(":history\r");
    site_.expect("GET /api/games/user/alice").reply(R"({"error":"No such token"})", 401);
    client.await("no longer takes your login");
    site_.expect("GET /oauth ").reply("", 400);
    client.await("Or paste a token");
    client.type("lip_second\n");
    site_.confirm("lip_second");
    EXPECT_THAT(site_.welcome().head, HasSubstr("Bearer lip_second"));
    client.await("Alice on");
    client.type("q");
    EXPECT_EQ(client.await_exit(), 0);
    EXPECT_EQ(client.leftovers(), "");
}

TEST_F(ClientOnAMockOfLichess, ATokenGoesToNoOtherOriginByRedirectProxyOrMistake) {
    const MockLichess other;
    ClientTerminal& client = start({{"http_proxy", other.url()}, {"ALL_PROXY", other.url()}});
    paste_token(client, "lip_secret");
    site_.welcome();
    client.await("Alice on");
    client.type(":profile\r");
    site_.expect("GET /api/account ").reply("", 307, "Location: " + other.url() + "/api/account\r\n");
    client.await("redirects to another address");

    Program elsewhere({program("chess-client"), "--lichess", other.url(), "--text"}, {{"HOME", home_.path()}});
    EXPECT_EQ(elsewhere.process().wait(), 1);
    EXPECT_THAT(elsewhere.output(), HasSubstr("You are not logged in"));
    EXPECT_FALSE(other.has_visitor());

    Program& script = run({}, given_token());
    site_.confirm("lip_secret");
    EXPECT_EQ(script.process().wait(), 1) << "the variable overrides the saved login, and the site does not know it";
    EXPECT_THAT(script.output(), HasSubstr("LICHESS_TOKEN"));
    EXPECT_THAT(read_file(saved_logins().at(0)), HasSubstr("lip_secret"));
}

TEST_F(ClientOnAMockOfLichess, NoEngineInheritsTheToken) {
    write_file(home_ / "engine", "#!/bin/sh\necho \"${LICHESS_TOKEN:-nothing}\" >\"$0.saw\"\n");
    std::filesystem::permissions(home_ / "engine", std::filesystem::perms::owner_all);
    Program& script = run({"--engine", home_ / "engine"}, given_token());
    EXPECT_EQ(script.process().wait(), 1) << script.output();
    EXPECT_EQ(read_file(home_ / "engine.saw"), "nothing\n");
}

TEST_F(ClientOnAMockOfLichess, PlaysThroughRubbishAStreamCutMidLineAndA429) {
    ClientTerminal& client = start(given_token());
    site_.confirm("lip_given");
    site_.welcome().send("\n{\"type\":\"novelty\"}\n\n" + lichess_json::game_event("gameStart"));
    const Request& first = site_.expect("GET /api/board/game/stream/AbCd1234 ");
    first.begin_stream();
    first.send(lichess_json::FullGame().line());
    client.move_by_arrows("e2e4", true);
    site_.expect("POST /api/board/game/AbCd1234/move/e2e4 ").reply(R"({"ok":true})");
    first.send("\n" + lichess_json::progress("e2e4").substr(0, 30));
    first.cut();

    const Request& second = site_.expect("GET /api/board/game/stream/AbCd1234 ");
    second.begin_stream();
    second.send(lichess_json::FullGame{.state = lichess_json::progress("e2e4 c7c5")}.line());
    client.await("c5");
    client.type(":say hello\r");
    site_.expect("POST /api/board/game/AbCd1234/chat ").reply("", 429);
    client.await("Try again in");
    second.send(lichess_json::progress("e2e4 c7c5", R"("winner":"white",)", "resign") + "\n");
    client.await("White wins by resignation");
    EXPECT_FALSE(site_.has_visitor());
    EXPECT_THAT(saved_logins(), testing::IsEmpty());
}

TEST_F(ClientOnAMockOfLichess, WhatTheSiteWouldRefuseIsWrongUsage) {
    for (const Arguments& more : {Arguments{"--play", "5+3"}, Arguments{"--computer", "--time", "1+0"},
                                  Arguments{"--local"}, Arguments{"--plain"}}) {
        Program& script = run(more);
        EXPECT_EQ(script.process().wait(), 2) << script.output();
    }
    EXPECT_FALSE(site_.has_visitor());
}

}  // namespace
}  // namespace chess::test
