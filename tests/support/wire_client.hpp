#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "common/json/value.hpp"
#include "tests/harness/socket.hpp"

namespace chess::test {

using Json = json::Value;

/// A protocol client that shares no code with the product's. All that it receives, and every request that the
/// server accepts from it, is held against the schema.
class WireClient {
public:
    explicit WireClient(Socket socket) : socket_(std::move(socket)) {}

    /// Connects and says hello.
    WireClient(std::uint16_t port, const std::string& name, Json more = Json::object());

    Socket& socket() { return socket_; }
    const Json& greeting() const { return greeting_; }

    Json read();
    Json reply();
    Json ask(const std::string& type, Json fields = Json::object());

    /// Throws if the request is refused.
    Json must(const std::string& type, Json fields = Json::object());

    /// The error code, or "ok".
    std::string outcome_of(const std::string& type, Json fields = Json::object());

    /// Reads until the newest state of the game has all these fields, and returns it.
    Json state(const std::string& game, const Json& wanted = Json::object());

    /// Reads until an event of this type has come with these fields, and forgets the events up to it.
    Json event(const std::string& type, const Json& wanted = Json::object());

private:
    Socket socket_;
    Json greeting_;
    std::map<std::string, Json> states_;
    std::vector<Json> events_;
    int last_id_ = 0;
};

/// Two new players, "wilma" as White and "boris" as Black, in one new game.
struct Pair {
    explicit Pair(std::uint16_t port, Json options = Json::object());

    /// Plays the moves in turn, and returns the state that both then have.
    Json play(std::string_view moves);

    /// The fields of a request about this game.
    Json about(Json more = Json::object()) const;

    WireClient white;
    WireClient black;
    std::string game;
};

}  // namespace chess::test
