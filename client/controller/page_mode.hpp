#pragma once

#include "client/controller/menu_mode.hpp"
#include "client/model/page_menu.hpp"

namespace chess::client {

/// A profile, the leaderboard or the history.
class PageMode final : public MenuMode {
public:
    PageMode(Context& context, const Page& page)
        : MenuMode(context, listing_of(page, context.model()).rows, context.model().page_row), page_(page) {}

    void on_action(Action action) override;

private:
    void adjust(const MenuItem& item, int direction) override;

    const Page& page_;
};

/// Asks for the page of that action. The argument is a name, a category or "more", and may be empty.
void ask_for_page(Context& context, Action action, const std::string& argument);
void show_page(Context& context, Page page);

/// Takes the row with that number, from 0, of those that text mode reads out.
void pick_from_page(Context& context, const Page& page, std::size_t index);

}  // namespace chess::client
