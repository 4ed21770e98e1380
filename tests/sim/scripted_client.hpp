#pragma once

#include <ranges>

#include <gmock/gmock.h>

#include "world.hpp"

namespace chess::sim {

/// A client of the simulated world that a test steers, for what takes too long in real time.
class ScriptedClient {
public:
    /// Has not said hello.
    explicit ScriptedClient(World& world, server::Origin origin = {.address = "here", .loopback = true})
        : world_(world),
          wire_(world.connect([this](std::string_view line) { heard_.push_back(decode(line)); }, std::move(origin))) {}

    ScriptedClient(World& world, const std::string& name) : ScriptedClient(world) { ask(proto::Hello{.name = name}); }

    ScriptedClient(const ScriptedClient&) = delete;
    ScriptedClient& operator=(const ScriptedClient&) = delete;
    ~ScriptedClient() { disconnect(); }

    /// Requires the request to be accepted.
    template <class Request>
    typename Request::Reply must(const Request& request) {
        EXPECT_EQ(ask(request), "ok") << encode(request);
        return last_reply<typename Request::Reply>();
    }

    template <class Reply>
    Reply last_reply() const {
        return *proto::read_reply<Reply>(last<proto::Ok>());
    }

    bool is_connected() const { return wire_->is_up(); }

    void send(const proto::Request& request) { wire_->to_server(encode(request)); }

    /// "ok", or the error code.
    std::string ask(const proto::Request& request) {
        const std::size_t before = replies();
        const auto seen = std::ssize(heard_);
        send(request);
        for (int i = 0; i < 1000 && replies() == before; ++i) world_.timeline().run_for(10ms);
        EXPECT_GT(replies(), before);
        for (const proto::Notice& notice : heard_ | std::views::drop(seen)) {
            if (const auto* refusal = std::get_if<proto::Error>(&notice)) return std::string(name_of(refusal->code));
            if (std::holds_alternative<proto::Ok>(notice)) break;
        }
        return "ok";
    }

    void disconnect() { wire_->cut(true); }
    void fault_once() { wire_->throws_once = true; }
    void choke(bool choked) { wire_->is_choked = choked; }

    template <class Notice>
    std::size_t count() const {
        return static_cast<std::size_t>(
            std::ranges::count_if(heard_, [](const auto& n) { return std::holds_alternative<Notice>(n); }));
    }

    template <class Notice>
    Notice last() const {
        std::optional<Notice> found;
        for (const proto::Notice& notice : heard_) {
            if (const auto* specific = std::get_if<Notice>(&notice)) found = *specific;
        }
        return found.value();
    }

private:
    static proto::Notice decode(std::string_view line) { return proto::decode_notice(line)->notice.value(); }
    std::size_t replies() const { return count<proto::Ok>() + count<proto::Error>(); }

    World& world_;
    Wire* wire_;
    std::vector<proto::Notice> heard_;
};

/// Two players in a game of one minute, after 1. e4 e5.
class ScriptedGame : public testing::Test {
protected:
    ScriptedGame() {
        white_.ask(proto::Create{.color = proto::SeatChoice::white, .clock = proto::TimeControl{1min, 0s}});
        game_ = white_.last_reply<proto::CreateReply>().game;
        black_.ask(proto::Join{game_});
        white_.ask(proto::PlayMove{game_, "e4"});
        black_.ask(proto::PlayMove{game_, "e5"});
        wait(1s);
    }

    void wait(Millis time) { world_.timeline().run_for(time); }

    World world_{1};
    ScriptedClient white_{world_, "wilma"};
    ScriptedClient black_{world_, "boris"};
    proto::GameCode game_;
};

}  // namespace chess::sim
