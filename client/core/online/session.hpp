#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "client/core/effects.hpp"
#include "client/core/online/requests.hpp"
#include "client/model/abilities.hpp"
#include "client/model/backoff.hpp"
#include "client/model/identity.hpp"

namespace chess::client {

class Context;

enum class Link : std::uint8_t {
    connecting,
    online,
    reconnecting,
    logged_out,  ///< At a server that takes no guests.
    switching,   ///< Connecting again as another player.
    absent,      ///< No server has answered, or none was wanted.
};

/// What a server may list in its welcome, of the things that need other people.
namespace feature {
inline constexpr const char* tournaments = "tournaments";
inline constexpr const char* club = "club";
inline constexpr const char* correspondence = "correspondence";
inline constexpr const char* watch_player = "watch_player";
}  // namespace feature

/// The client's standing with its server: getting online and staying so, who the player is, and what was asked.
class Session {
public:
    struct Plan {
        std::string server;  ///< As shown to the player.
        ServerKind kind = ServerKind::online;
        bool needs_server = true;  ///< If none answers at first, the program ends.
        Identity identity;
        std::uint32_t seed = 0;  ///< For the waits between attempts to connect.
        Abilities abilities;     ///< Of the server that is online.
    };

    /// A script outlasts a restart of its server, and gives up when that has been gone for this long.
    static constexpr std::chrono::seconds scripts_patience{10};

    Session(Context& context, Plan plan);

    Link link() const { return link_; }
    bool is_online() const { return link_ == Link::online; }
    ServerKind kind() const { return plan_.kind; }
    bool is_offline() const { return kind() == ServerKind::offline; }
    const std::string& server() const { return plan_.server; }
    const Identity& identity() const { return plan_.identity; }
    const std::optional<Millis>& ping() const { return ping_; }

    /// These are as the server last said.
    const proto::PlayerInfo& me() const { return welcome_.player; }
    const std::optional<proto::Invite>& invite() const { return welcome_.invite; }
    const std::optional<proto::Registration>& registration() const { return welcome_.registration; }
    bool has_feature(const std::string& name) const;
    bool is_organiser() const { return welcome_.organiser; }

    const Abilities& abilities() const { return kind() == ServerKind::online ? plan_.abilities : offline_abilities_; }

    /// Whether the server has any use for such a request.
    template <class Request>
    bool takes() const {
        return abilities().takes(Request::type);
    }

    /// Whether the server has one of the `feature` names, and is not the private one.
    bool offers(const std::string& name) const { return !is_offline() && has_feature(name); }

    /// A server that takes no guests does not say what it has.
    bool may_have_invitations() const { return link_ == Link::logged_out || offers(feature::club); }

    /// Such as "alice on club:6464, as a guest".
    std::string greeting() const;

    /// States that come meanwhile are no news.
    bool is_catching_up() const { return catching_up_; }

    /// Whether the server has wanted a login from the start, and has had none.
    bool is_shut_out() const { return link_ == Link::logged_out && !was_welcomed_; }

    PendingRequests& requests() { return requests_; }
    const PendingRequests& requests() const { return requests_; }

    /// Why a request of that type cannot go now.
    std::optional<std::string> obstacle_to(std::string_view type) const;

    void on_connected();
    void on_disconnected(const std::string& explanation);
    void on_notice(const proto::DecodedNotice& decoded);
    void on_logged_in(const proto::LoginReply& login);
    void on_logged_out();
    void set_engagement(Engagement engagement) { plan_.identity.engagement = engagement; }
    void toggle_mute();

    /// Leaves every screen that belongs to this server. Returns false, and tells the player, if a game holds them here.
    bool move_to(ServerKind kind);

    /// That move has been carried out, or has failed.
    void on_moved(std::string server, Identity identity);
    void on_stranded(const std::string& explanation);

private:
    void say_hello();
    void on_welcomed(const proto::HelloReply& welcome);
    void on_turned_away(const proto::Error& refusal);
    void on_renamed(const proto::PlayerInfo& player);
    void keep_token(const proto::PlayerInfo& player, const proto::Token& token);

    /// Drops all that belonged to the player who was here.
    void forget_player(Link link);
    void switch_player();

    Context& context_;
    Plan plan_;
    Abilities offline_abilities_;
    Link link_;
    proto::HelloReply welcome_;
    PendingRequests requests_;
    std::optional<Millis> ping_;
    std::size_t token_index_ = 0;
    Backoff backoff_{plan_.seed};
    std::optional<Instant> lost_at_;
    bool was_welcomed_ = false;
    bool catching_up_ = false;
    bool muted_ = false;
};

}  // namespace chess::client
