#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/core/stack/screen.hpp"
#include "client/model/games/my_games.hpp"

namespace chess::client {

/// What others have put to the player, whichever screen is showing: challenges, offers, games that have begun, and
/// chat.
class Inbox {
public:
    static constexpr std::size_t most_items = MyGames::most;

    /// Something to say yes or no to.
    struct Item {
        enum class Kind : std::uint8_t { challenge, offer, start };

        Kind kind = Kind::challenge;
        proto::GameCode game;
        proto::PlayerInfo from;
        proto::Seek game_kind;                            ///< Of a challenge.
        proto::OfferKind offer = proto::OfferKind::draw;  ///< Of an offer.
        bool has_own_start = false;                       ///< Of a challenge.
    };

    explicit Inbox(Context& context) : context_(context) {}

    /// The oldest first.
    const std::vector<Item>& items() const { return items_; }

    /// For the item that is next to be answered. The open game tells of its own offers.
    std::optional<Alert> alert() const;

    /// Answers the open game's offer, or else that item. In the middle of a game, a yes to anything from outside it
    /// must be confirmed: the offer that it was meant for may have just gone.
    void answer(bool yes);

    /// Speaks in the game on the screen, or else in the one where someone spoke last. Without words, it asks for them.
    void chat(const std::string& words);

    void on_event(const proto::Notice& event);
    void tell_of_start(const proto::GameCode& game, const std::string& opponent);
    void on_opened(const proto::GameCode& game);
    void clear();

private:
    /// The one in the highlighted row, or else the oldest. Null if there is none.
    const Item* next() const;
    void add(Item item);
    bool remove(Item::Kind kind, const proto::GameCode& game);
    void reply_to(const Item& item, bool yes);
    void on_state(const proto::State& state);
    void on_challenged(const proto::Challenged& challenge);
    void on_said(const proto::Said& said);

    Context& context_;
    std::vector<Item> items_;
    std::optional<proto::GameCode> last_chat_;
};

}  // namespace chess::client
