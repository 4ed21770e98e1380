#pragma once

#include "accounts_fixture.hpp"
#include "server/service/club/club_edits.hpp"

namespace chess::sim {

/// Alice is an organiser.
class WithClub : public WithAccounts {
protected:
    WithClub() { set_organiser("alice", true); }

    server::Records records() { return world_.store().records(); }
    server::PlayerRecord account(const std::string& name) { return players().account_named(name).value(); }

    /// As the operator's command does it.
    void set_organiser(const std::string& name, bool is_organiser) {
        players().set_organiser(account(name).player.id, is_organiser);
        players().note_operator_change(account(name).player.id);
        wait(2s);
    }

    /// As an import leaves them.
    proto::PlayerId add_member(const std::string& name) {
        const proto::PlayerInfo player{.id = world_.timeline().player_id(), .name = name};
        players().add_guest(player, {});
        players().make_account(player, {});
        return player.id;
    }

    void restart() {
        world_.crash();
        world_.start();
    }

    /// Logs the client in, and says hello.
    static proto::HelloReply enter_as(ScriptedClient& client, const std::string& name) {
        return client.must(proto::Hello{.token = client.must(proto::LogIn{name, password}).token});
    }

    std::string latest_act() {
        const proto::Act act = alice_.must(proto::ListActs{}).acts.at(0);
        return act.by + " " + act.what;
    }
};

}  // namespace chess::sim
