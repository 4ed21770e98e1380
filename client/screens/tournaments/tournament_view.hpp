#pragma once

#include <string>
#include <vector>

#include "client/core/online/chat_room.hpp"
#include "client/screens/tournaments/table_cursor.hpp"
#include "client/widgets/table.hpp"

namespace chess::client {

/// The view of a tournament's screen: a heading, the tabs, and a table or the chat.
class TournamentPainter {
public:
    TournamentPainter(const Context& context, const FollowedTournament& tournament, const TableCursor& cursor,
                      const ChatRoom& chat)
        : context_(context), tournament_(tournament), page_(tournament.page()), cursor_(cursor), chat_(chat) {}

    Frame draw(Canvas& canvas, const Appearance& look) const;
    KeyHints hints() const;

    /// Where the player stands, or what they could do next.
    std::string advice() const;

    /// The table, for text mode.
    std::vector<std::string> lines() const;

private:
    void draw_tabs(Canvas& canvas, Rect row, const Appearance& look) const;
    void draw_table(Canvas& canvas, Rect area, const Appearance& look) const;
    Table table() const;
    std::string why_empty() const;
    std::string unpaired() const;
    KeyHints organisers_hints() const;

    const Context& context_;
    const FollowedTournament& tournament_;
    const proto::TournamentPage& page_;
    const TableCursor& cursor_;
    const ChatRoom& chat_;
};

}  // namespace chess::client
