#include "client/controller/page_mode.hpp"

#include "client/controller/commands.hpp"
#include "client/controller/cycle.hpp"
#include "client/controller/errands.hpp"
#include "client/controller/saver.hpp"

namespace chess::client {

void PageMode::on_action(Action action) {
    if (action == Action::cancel || action == Action::leave) {
        model().page.reset();
    } else {
        MenuMode::on_action(action);
    }
}

void PageMode::adjust(const MenuItem& /*item*/, int direction) {
    const auto* leaders = std::get_if<LeadersPage>(&page_);
    if (leaders == nullptr) return;
    proto::GetLeaders request{leaders->category};
    cycle(request.category, direction);
    context().send(request);
}

void ask_for_page(Context& context, Action action, const std::string& argument) {
    Model& model = context.model();
    if (action == Action::profile) {
        if (model.link == Link::logged_out) return show_page(context, proto::Profile());
        context.send(proto::GetProfile{argument.empty() ? std::nullopt : std::optional(argument)});
    } else if (action == Action::leaderboard) {
        const auto category = argument.empty() ? category_of(model.variant, model.pace)
                                               : from_name<proto::Category>(text::lowercase(argument));
        if (!category) return context.warn("The kinds are bullet, blitz, rapid, classical, untimed and chess960.");
        context.send(proto::GetLeaders{*category});
    } else {
        const auto* shown = model.page ? std::get_if<HistoryPage>(&*model.page) : nullptr;
        const auto next = shown != nullptr ? shown->history.next : std::nullopt;
        if (!argument.empty() && !next) return context.warn("There are no older games to show.");
        context.send(proto::GetHistory{argument.empty() ? std::nullopt : next});
    }
}

void show_page(Context& context, Page page) {
    if (!clear_the_way(context)) return;
    context.model().shelf.reset();
    context.model().page = std::move(page);
    context.model().page_row = 0;
}

void pick_from_page(Context& context, const Page& page, std::size_t index) {
    std::vector<MenuItem> rows = listing_of(page, context.model()).rows;
    std::erase_if(rows, [](const MenuItem& row) { return row.command.empty(); });
    index < rows.size() ? run_command(context, rows[index].command) : context.warn("The list has no such row.");
}

}  // namespace chess::client
