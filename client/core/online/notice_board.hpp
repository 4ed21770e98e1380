#pragma once

#include <cstddef>
#include <deque>
#include <string>
#include <vector>

#include "client/core/stack/screen.hpp"

namespace chess::client {

/// What the player is told, whichever screen is showing, and need not answer: announcements, a tournament's news, and
/// reports for an organiser. A notice stays until they have had time to read it, and have shown that they are there.
class NoticeBoard {
public:
    static constexpr std::size_t most_notices = 50;
    static constexpr std::chrono::seconds shortest_stay{5};

    explicit NoticeBoard(Context& context) : context_(context) {}

    /// Empty if there is none.
    const std::string& message_of_the_day() const { return of_the_day_; }

    std::vector<Alert> alerts() const;

    /// Shows all that are kept, also those that have been taken down.
    void show_all() const;

    void post(const std::string& words);
    void on_event(const proto::Notice& event);
    void on_link(LinkChange change);
    void on_input();
    void clear();

private:
    struct Posted {
        std::string text;
        Instant at;
        bool is_up = true;
    };

    void on_announcement(const proto::Announcement& announcement);

    Context& context_;
    std::deque<Posted> notices_;  ///< The oldest first.
    std::string of_the_day_;
};

}  // namespace chess::client
