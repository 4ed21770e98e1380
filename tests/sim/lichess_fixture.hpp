#pragma once

#include <fmt/format.h>

#include "common/json/value.hpp"
#include "scripted_client.hpp"

namespace chess::sim {

/// One HTTP request on a connection of its own, and as much of its response as has come.
class HttpCall {
public:
    HttpCall(World& world, const std::string& request, std::string_view from)
        : wire_(world.connect_by_http([this](std::string_view bytes) { received_ += bytes; }, from)) {
        wire_.to_server(request);
    }
    HttpCall(const HttpCall&) = delete;
    HttpCall& operator=(const HttpCall&) = delete;
    ~HttpCall() { close(); }

    Wire& wire() const { return wire_; }
    void close() { wire_.cut(true); }
    bool is_open() const { return wire_.is_up(); }
    const std::string& received() const { return received_; }

    /// 0 until it has come.
    int status() const { return received_.empty() ? 0 : std::stoi(received_.substr(9, 3)); }
    std::string head() const { return received_.substr(0, received_.find("\r\n\r\n") + 2); }

    /// Whether a stream has ended as one that is complete does.
    bool has_last_chunk() const { return received_.ends_with("\r\n0\r\n\r\n"); }

    std::string body() const {
        std::string rest = received_.substr(std::min(head().size() + 2, received_.size()));
        if (head().find("chunked") == std::string::npos) return rest;
        std::string joined;
        while (!rest.empty()) {
            const std::size_t size = std::stoul(rest, nullptr, 16);
            const std::size_t start = rest.find('\n') + 1;
            joined += rest.substr(start, size);
            rest.erase(0, start + size + 2);
        }
        return joined;
    }

    json::Value json() const { return json::Value::parse(body()); }
    std::string error() const { return json().value("error", ""); }

    /// Those that are not empty.
    std::vector<json::Value> lines() const {
        const std::string all = body();
        std::vector<json::Value> parsed;
        for (const std::string_view line : text::split(all, "\n")) parsed.push_back(json::Value::parse(line));
        return parsed;
    }
    json::Value last() const { return lines().at(lines().size() - 1); }

    /// That field of each line.
    std::vector<std::string> each(const char* field = "type") const {
        std::vector<std::string> values;
        for (const json::Value& line : lines()) values.push_back(line.value(field, ""));
        return values;
    }

private:
    std::string received_;
    Wire& wire_;
};

/// The value has those fields as they are written there, and perhaps others.
MATCHER_P(HasFields, text, std::string("has ") + text) {
    const json::Value wanted = json::Value::parse(text).flatten();
    const json::Value found = arg.flatten();
    std::string differing;
    for (const auto& [path, value] : wanted.items()) {
        if (found.value(path, json::Value()) != value) differing += path + ' ';
    }
    if (!differing.empty()) *result_listener << "which differs in " << differing << "from " << arg.dump();
    return differing.empty();
}

/// Alice and bob are people and Robo is a bot, each with a token of every scope. Only gus, a guest, is connected.
class WithLichessApi : public testing::Test {
protected:
    static constexpr proto::TimeControl blitz{5min, 3s};
    static constexpr const char* form_type = "Content-Type: application/x-www-form-urlencoded\r\n";
    static constexpr const char* five_plus_three = "clock.limit=300&clock.increment=3";

    struct Account {
        std::string name;
        proto::Token login;
        proto::Token token;
    };

    WithLichessApi() {
        EXPECT_EQ(post(robo_, "/api/bot/account/upgrade").status(), 200);
        wait(1s);
    }

    void wait(Millis time) { world_.timeline().run_for(time); }

    /// The same account with another token.
    Account with_scopes(Account account, const proto::Scopes& scopes) {
        ScriptedClient client(world_);
        client.must(proto::Hello{.token = account.login});
        account.token = client.must(proto::CreateApiToken{"tests", scopes}).token;
        return account;
    }

    Account sign_up(const std::string& name) {
        using enum proto::Scope;
        const proto::Token login = ScriptedClient(world_).must(proto::Register{name, "correct horse"}).token;
        return with_scopes({name, login}, {challenge_read, challenge_write, board_play, bot_play});
    }

    /// Through the server's own protocol.
    ScriptedClient& log_in(const Account& account) {
        clients_.emplace_back(world_).must(
            proto::Hello{.token = account.login, .correspondence = true, .variants = proto::known_variants()});
        return clients_.back();
    }

    void restart() {
        world_.crash();
        world_.start();
        wait(1s);
    }

    static std::string http_request(const Account& account, const std::string& line, const std::string& body = "",
                                    std::string fields = "") {
        if (account.token != proto::Token()) fields += "Authorization: Bearer " + account.token.str() + "\r\n";
        return fmt::format("{} HTTP/1.1\r\nHost: chess.test\r\n{}Content-Length: {}\r\n\r\n{}", line, fields,
                           body.size(), body);
    }

    /// Returns once the response has begun, and what follows from it has had time to arrive.
    HttpCall& send(const std::string& request, std::string_view from = "127.0.0.1") {
        HttpCall& call = calls_.emplace_back(world_, request, from);
        for (int i = 0; i < 500 && call.status() == 0; ++i) wait(10ms);
        wait(500ms);
        if (call.head().find("Content-Length") != std::string::npos) call.close();
        return call;
    }

    HttpCall& get(const Account& account, const std::string& target, const std::string& fields = "") {
        return send(http_request(account, "GET " + target, "", fields));
    }
    HttpCall& post(const Account& account, const std::string& target, const std::string& form = "") {
        return send(http_request(account, "POST " + target, form, form_type));
    }

    /// Such as "/api/bot/game/", as fits the account.
    std::string games_of(const Account& account) const {
        return account.name == robo_.name ? "/api/bot/game/" : "/api/board/game/";
    }
    HttpCall& act(const Account& account, const std::string& game, const std::string& action) {
        return post(account, games_of(account) + game + '/' + action);
    }
    HttpCall& stream(const Account& account, const std::string& game) {
        return get(account, games_of(account) + "stream/" + game);
    }
    HttpCall& events(const Account& account) { return get(account, "/api/stream/event"); }

    /// Black must be online if the terms have a clock.
    std::string start(const Account& white, const Account& black, const std::string& terms = "") {
        const json::Value challenge = post(white, "/api/challenge/" + black.name, "color=white&" + terms).json();
        std::string game = challenge.value("id", "");
        EXPECT_EQ(post(black, "/api/challenge/" + game + "/accept").status(), 200) << challenge;
        return game;
    }

    /// From White on.
    void play(const Account& white, const Account& black, const std::string& game, std::string_view moves) {
        for (bool is_whites = true; const std::string_view move : text::split(moves)) {
            const HttpCall& call = act(is_whites ? white : black, game, "move/" + std::string(move));
            EXPECT_EQ(call.body(), R"({"ok":true})") << move;
            is_whites = !is_whites;
        }
    }

    World world_{1};
    std::deque<ScriptedClient> clients_;
    std::deque<HttpCall> calls_;
    Account nobody_;
    Account alice_ = sign_up("Alice");
    Account bob_ = sign_up("bob");
    Account robo_ = sign_up("Robo");
    ScriptedClient guest_{world_, "gus"};
};

}  // namespace chess::sim
