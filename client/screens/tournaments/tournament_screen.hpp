#pragma once

#include <memory>
#include <string>
#include <vector>

#include "client/core/online/chat_room.hpp"
#include "client/screens/tournaments/table_cursor.hpp"

namespace chess::client {

/// One tournament, live: its tables and its chat. It waits behind the games that are played or watched from it.
class TournamentScreen final : public Screen {
public:
    /// Those for finding one's way about it.
    static void add_commands(CommandTable& commands);

    TournamentScreen(Context& context, const proto::TournamentCode& code);

    const std::shared_ptr<FollowedTournament>& followed() const { return tournament_; }
    const proto::TournamentCode& code() const { return tournament_->code(); }
    const proto::TournamentPage& page() const { return tournament_->page(); }
    TableCursor& cursor() { return cursor_; }
    const TableCursor& cursor() const { return cursor_; }

    /// Text mode reads it out, as the server has it now.
    void show(TournamentView view);

    /// Sends a request about this tournament, and says those words if the server agrees.
    template <class Request>
    bool ask(const Request& request, const std::string& when_done = "") {
        return context().send(request, {life_.guard([this, when_done](const auto& /*done*/) { on_done(when_done); })});
    }

    Frame draw(Canvas& canvas, const Appearance& look) const override;
    KeyHints hints() const override;
    std::vector<std::string> describe() const override;
    std::vector<std::string> take_news() override;
    std::optional<Instant> next_tick() const override { return tournament_->next_tick(); }

    void on_pointer(const Pointer& pointer) override;
    void on_event(const proto::Notice& event) override;
    void on_link(LinkChange change) override;
    void on_shown(bool shown) override;
    void on_closed() override;

    Lifetime lifetime() const override { return Lifetime::behind_games; }
    bool is_busy() const override { return tournament_->is_awaited(); }

private:
    void on_done(const std::string& words);
    void step_view(int direction);
    void show_round(const std::string& number);
    void show_page(const std::string& number);
    void pick(const std::string& number);
    void watch_marked();

    std::shared_ptr<FollowedTournament> tournament_;  ///< Shared with the projector.
    TableCursor cursor_{*tournament_};
    ChatRoom chat_;
    bool must_read_out_ = true;
    LifeSign life_;
};

/// Goes to that tournament's screen, which covers any game that the player is in the middle of.
void show_tournament(Context& context, const proto::TournamentCode& code);

}  // namespace chess::client
