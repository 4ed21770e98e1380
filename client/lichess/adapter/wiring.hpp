#pragma once

#include <deque>
#include <map>
#include <optional>

#include "client/lichess/adapter/states.hpp"
#include "client/lichess/api/api.hpp"
#include "client/model/abilities.hpp"
#include "proto/codec.hpp"

// What the parts of the adapter share.
namespace chess::client::lichess {

/// The way to the screens. Nothing that goes in comes back before the call has returned.
class Outlet : public Api::Listener {
public:
    virtual void deliver(proto::DecodedNotice notice) = 0;
    void tell(proto::Notice event) { deliver({.notice = std::move(event)}); }
};

/// The way to answer one request, once.
template <class Reply>
class Answer {
public:
    Answer(Outlet& outlet, std::optional<proto::RequestId> id) : outlet_(&outlet), id_(std::move(id)) {}

    void accept(const Reply& reply = {}) const { outlet_->deliver({id_, proto::ok_with(reply)}); }
    void refuse(const proto::Error& refusal) const { outlet_->deliver({id_, refusal}); }

    Api::OnBody on_body() const {
        return [answer = *this](const std::string& /*body*/) { answer.accept(); };
    }
    OnRefused on_refused() const { return std::bind_front(&Answer::refuse, *this); }

private:
    Outlet* outlet_;
    std::optional<proto::RequestId> id_;
};

/// The ids behind the codes that the screens know, which have no capitals.
class GameIds {
public:
    static constexpr std::size_t most = 10'000;  ///< The oldest are forgotten.

    proto::GameCode note(const GameId& id);

    /// One that was never noted is taken as it is. Nothing if it could be no id.
    std::optional<GameId> find(const proto::GameCode& code) const;

private:
    std::map<proto::GameCode, GameId> ids_;
    std::deque<proto::GameCode> order_;
};

/// The first game of a page of the history. Its bookmark is `began`, just after its start.
struct PageStart {
    static constexpr std::size_t most_kept = 64;

    GameId game;
    proto::Bookmark began = 0;
};

/// What outlasts a connection.
struct Memory {
    Pause pause;
    GameIds ids;
    std::deque<PageStart> page_starts;
    std::optional<proto::Seek> slow_seek;  ///< The one by correspondence that is being waited for.
    bool is_muted = false;
};

struct Wiring {
    Api& api;
    Outlet& outlet;
    Memory& memory;
    const proto::PlayerInfo& me;  ///< Known once `hello` has been answered.
};

proto::Error no_such_game(const proto::GameCode& code);

/// Why a game of that kind may not be asked for.
std::optional<proto::Error> objection_to(const proto::Seek& kind, const PaceLimits& limits);

}  // namespace chess::client::lichess
