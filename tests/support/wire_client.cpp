#include "tests/support/wire_client.hpp"

#include <algorithm>
#include <fstream>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "common/base/environment.hpp"
#include "common/base/text.hpp"
#include "tests/support/schema.hpp"

namespace chess::test {
namespace {

bool has_fields(const Json& message, const Json& wanted) {
    return std::ranges::all_of(wanted.get_ref<const Json::object_t&>(), [&](const auto& field) {
        return message.contains(field.first) && message[field.first] == field.second;
    });
}

/// Keeps a connection's lines as seeds for the fuzzers, if scripts/fuzz has asked for them.
void keep(const Socket& socket, const char* kind, const std::string& line) {
    if (const auto folder = environment("CHESS_TEST_TRAFFIC"))
        std::ofstream(fmt::format("{}/{}.{}", *folder, socket.port(), kind), std::ios::app) << line << '\n';
}

}  // namespace

WireClient::WireClient(std::uint16_t port, const std::string& name, Json more) : socket_(Socket::connect(port)) {
    more.update({{"protocol", 1}, {"name", name}});
    greeting_ = must("hello", more);
}

Json WireClient::read() {
    const auto line = socket_.read_line();
    if (!line) throw std::runtime_error("the server closed the connection");
    keep(socket_, "notices", *line);
    Json message = Json::parse(*line);
    EXPECT_EQ(schema_objections(message), "");
    if (message["type"] == "state") states_[message["game"]] = message;
    if (message["type"] != "ok" && message["type"] != "error") events_.push_back(message);
    return message;
}

Json WireClient::reply() {
    while (true) {
        if (Json message = read(); message["type"] == "ok" || message["type"] == "error") return message;
    }
}

Json WireClient::ask(const std::string& type, Json fields) {
    fields.update({{"type", type}, {"id", ++last_id_}});
    keep(socket_, "requests", fields.dump());
    socket_.write(fields.dump() + '\n');
    Json answer = reply();
    EXPECT_EQ(answer.value("id", 0), last_id_) << answer;
    if (answer["type"] == "ok") {
        EXPECT_EQ(schema_objections(fields), "");
    }
    return answer;
}

Json WireClient::must(const std::string& type, Json fields) {
    Json answer = ask(type, std::move(fields));
    if (answer["type"] != "ok") throw std::runtime_error(type + " was refused: " + answer.dump());
    return answer;
}

std::string WireClient::outcome_of(const std::string& type, Json fields) {
    return ask(type, std::move(fields)).value("code", "ok");
}

Json WireClient::state(const std::string& game, const Json& wanted) {
    while (!states_.contains(game) || !has_fields(states_[game], wanted)) read();
    return states_[game];
}

Json WireClient::event(const std::string& type, const Json& wanted) {
    while (true) {
        if (events_.empty()) {
            read();
            continue;
        }
        Json next = events_.front();
        events_.erase(events_.begin());
        if (next["type"] == type && has_fields(next, wanted)) return next;
    }
}

Pair::Pair(std::uint16_t port, Json options) : white(port, "wilma"), black(port, "boris") {
    options["color"] = "white";
    game = white.must("create", options)["game"];
    black.must("join", about());
    for (WireClient* player : {&white, &black}) player->state(game, {{"status", "active"}});
}

Json Pair::play(std::string_view moves) {
    for (const std::string_view move : text::split(moves)) {
        const Json before = white.state(game);
        (before["turn"] == "white" ? white : black).must("move", about({{"move", std::string(move)}}));
        const Json next{{"ply", before["ply"].get<int>() + 1}};
        EXPECT_EQ(white.state(game, next)["fen"], black.state(game, next)["fen"]);
    }
    return white.state(game);
}

Json Pair::about(Json more) const {
    more["game"] = game;
    return more;
}

}  // namespace chess::test
