#pragma once

#include <map>
#include <set>

#include "client/engine/engine_player.hpp"

namespace chess::client {

/// Keeps an engine in a server's lobby: it seeks and takes challenges for as long as it has room for a game.
class Bot final : public EnginePlayer {
public:
    /// Which games it looks for, and when it has had enough.
    struct Policy {
        std::vector<proto::Seek> seeks;                   ///< At least one.
        std::optional<std::string> rival;                 ///< Is challenged to the first of those, in place of seeking.
        std::optional<proto::TournamentCode> tournament;  ///< If given, it plays nothing else, and ends with that.
        std::optional<int> games_in_all;
        std::optional<std::string> password;
        bool plays_chess960 = true;  ///< It is up to the engine for standard chess. Some engine plays every other.
    };

    /// What a bot needs of the program that runs it.
    class Host {
    public:
        virtual ~Host() = default;
        virtual bool accepts(const PeerCertificate& certificate) = 0;
        virtual void keep(const Identity& identity) = 0;
        virtual void report(const std::string& line) = 0;

        /// With the reason, if it is a failure.
        virtual void on_finished(const std::optional<std::string>& failure) = 0;
    };

    Bot(ClientLoop& loop, const Config& config, Policy policy, Host& host);

private:
    using Trouble = std::variant<LinkFailure, proto::ErrorCode>;

    static constexpr std::chrono::seconds poll_interval{2};

    bool accepts(const PeerCertificate& certificate) override { return host_.accepts(certificate); }
    void on_welcomed(const Identity& identity) override;
    void on_lost(LinkFailure failure) override;
    void on_game(const KnownGame& game) override;
    void on_event(const proto::Notice& event) override;
    void on_refused(const proto::Request& request, const proto::Error& refusal) override;
    void on_engine_failure(const KnownGame& game, const std::string& sentence) override;
    void on_unplayable(const proto::State& state) override;

    void on_challenged(const proto::Challenged& challenge);
    void on_presence(const proto::Presence& presence);
    void on_tournament(const proto::TournamentPage& page);
    void give_up(const proto::GameCode& game, bool may_abort, const std::string& sentence);
    void log_in();

    /// False if this was the last trouble too, so that retrying does not fill the log.
    bool is_news(Trouble trouble) { return std::exchange(last_reported_, trouble) != trouble; }

    /// Claims what is due, and seeks if there is room. It then repeats at `poll_interval`.
    void poll();

    /// An untimed game whose opponent is away takes none, or one visitor could block the bot for a month.
    bool has_room() const;

    Address server_;
    std::string name_;
    int at_once_;
    Policy policy_;
    Host& host_;
    Timer next_poll_;
    std::set<proto::GameCode> under_way_;
    std::set<proto::GameCode> promised_;  ///< Challenges and rematches that it has said yes to.
    std::map<proto::GameCode, std::optional<Instant>>
        opponent_away_;  ///< With the time from which each can be claimed.
    int finished_ = 0;
    bool online_ = false;
    bool seeking_ = false;
    bool must_look_ = false;    ///< At its tournament, on this connection.
    bool may_enter_ = false;    ///< Once for each look, so that a bot that cannot move does not spoil every round.
    bool was_present_ = false;  ///< In its tournament. From then on, an organiser's withdrawal of it stands.
    bool is_event_over_ = false;
    std::optional<Trouble> last_reported_;
};

}  // namespace chess::client
