#pragma once

#include <array>
#include <map>
#include <set>

#include "server/service/core/session.hpp"

namespace chess::server {

/// The public lists, and those who are looking at them.
///
/// A change only updates its list, in logarithmic time. Twice a second at most, the pages that someone is looking at
/// are made again, and sent if they differ. A page and its total leave out the games that its reader cannot show.
class Lobby {
public:
    explicit Lobby(Scheduler& scheduler);

    /// Gives the entry its number.
    proto::EntryNumber add(proto::LobbyList list, proto::LobbyEntry entry);
    void remove(proto::EntryNumber number);

    /// Sends the page now and when it changes. A session looks at one page at a time.
    void handle(const proto::LookAtLobby& place, const Call<>& call);
    void handle(const proto::LeaveLobby& request, const Call<>& call);
    void look_away(Session& session);

private:
    static constexpr Millis batch_interval{500};

    struct Subscribers {
        std::set<Session*> sessions;
        proto::LobbyPage last_sent;
    };

    /// Those with the same view get the same page.
    struct View {
        proto::LookAtLobby place;
        ClientAbilities abilities;

        friend auto operator<=>(const View&, const View&) = default;
    };

    /// Each kind is kept apart, so that a page costs the same however many games are left out of it.
    using List = std::map<GameKind, std::map<proto::EntryNumber, proto::LobbyEntry>>;

    proto::LobbyPage page_in(const View& view) const;
    void on_change();
    void send_changes();

    Scheduler& scheduler_;
    std::array<List, values_of(proto::LobbyList{}).size()> lists_;
    proto::EntryNumber last_number_;
    std::map<View, Subscribers> subscribers_;
    std::map<Session*, View> views_;
    std::unique_ptr<Timer> timer_;
    bool batch_due_ = false;
};

}  // namespace chess::server
