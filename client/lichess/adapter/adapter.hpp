#pragma once

#include "client/lichess/adapter/account.hpp"
#include "client/lichess/adapter/archive.hpp"
#include "client/lichess/adapter/play.hpp"

namespace chess::client::lichess {

/// One connection: it serves our protocol's requests from a site's API, and makes events of the site's streams. A
/// request is served if one of its parts has a `handle` for it.
class Adapter {
public:
    Adapter(Outside& outside, Outlet& outlet, Memory& memory)
        : api_(outside, memory.pause, outlet), wiring_{api_, outlet, memory, me_} {}
    Adapter(const Adapter&) = delete;
    Adapter& operator=(const Adapter&) = delete;
    ~Adapter() = default;

    static std::vector<std::string_view> served_types();

    void serve(const proto::Request& request, const std::optional<proto::RequestId>& id);

private:
    proto::PlayerInfo me_;
    Api api_;
    Wiring wiring_;
    Games games_{wiring_};
    Challenges challenges_{wiring_, games_};
    Play play_{wiring_, games_, challenges_};
    Seeker seeker_{wiring_};
    Archive archive_{wiring_};
    Account account_{wiring_, me_, games_, challenges_, seeker_};
};

}  // namespace chess::client::lichess
