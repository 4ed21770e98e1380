#include "client/controller/commands.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include "client/controller/errands.hpp"
#include "client/controller/lobby_mode.hpp"
#include "client/controller/offline.hpp"
#include "client/controller/page_mode.hpp"
#include "client/controller/saver.hpp"
#include "client/controller/settings_mode.hpp"
#include "client/controller/shelf_mode.hpp"

namespace chess::client {
namespace {

struct Words {
    std::string first;
    std::string rest;
};

std::string_view without_colon(std::string_view line) {
    line = text::trim(line);
    return text::trim(line.substr(line.starts_with(':') ? 1 : 0));
}

Words first_word_of(std::string_view line) {
    const std::size_t space = std::min(line.find_first_of(" \t"), line.size());
    return {.first = text::lowercase(line.substr(0, space)), .rest = std::string(text::trim(line.substr(space)))};
}

void set(Context& context, const std::string& arguments) {
    const auto [key, value] = first_word_of(arguments);
    const SettingField* field = find_setting(key);
    if (field == nullptr)
        return context.warn(fmt::format("There is no setting {}. Type settings to see them.", text::quoted(key)));
    if (!change_setting(context, *field, value)) return;
    const Model& model = context.model();
    const bool is_in_vain = field->key == "rated" && model.settings.rated && !model.me.account;
    context.say(fmt::format("{}: {}{}", field->key, field->get(model.settings),
                            is_in_vain ? ", once you register or log in" : ""));
}

void start_game(Context& context, Action action, const std::string& pace) {
    if ((!pace.empty() && !choose_pace(context, pace)) || !clear_the_way(context)) return;
    if (context.model().is_offline()) return play_computer(context, context.model().settings.level);
    action == Action::play ? seek_opponent(context) : create_game(context);
}

void show_lobby(Context& context, const std::string& name) {
    const auto page = context.model().lobby;
    if (name == "more" && page && page->more && !page->entries.empty())
        return look_at_lobby(context, {page->place.list, page->entries.back().number});
    const auto list = from_name<proto::LobbyList>(name.empty() ? "seeks" : name);
    if (!list) return context.warn("The lists are seeks, games and players. If one has more, type lobby more.");
    if (clear_the_way(context)) look_at_lobby(context, {*list});
}

void pick(Context& context, std::size_t index) {
    if (auto& shelf = context.model().shelf) return ShelfMode(context, *shelf).open(index);
    const auto page = context.model().page;
    page ? pick_from_page(context, *page, index) : pick_from_lobby(context, index);
}

void start_computer(Context& context, const std::string& level) {
    Settings chosen = context.model().settings;
    if (!level.empty() && find_setting("level")->set(chosen, level)) return context.warn("The levels are 1 to 8.");
    play_computer(context, chosen.level);
}

void review(Context& context, const std::string& file) {
    if (const auto& table = context.model().table; table && table->is_playing())
        return context.warn("Leave this game first.");
    if (!context.model().is_offline() && context.model().games.timed_game_under_way())
        return context.warn("Finish your timed game first.");
    context.effects().file_to_review = file;
}

void search(Context& context, const std::string& words) {
    Model& model = context.model();
    if (!model.shelf || model.surface() != nullptr || (words.empty() && !model.text_mode))
        return screen_mode(context)->on_action(Action::search);
    model.shelf->search(words);
}

void run(Context& context, const Binding& binding, const std::string& arguments) {
    const bool needs_arguments = !binding.arguments.empty() && !binding.arguments.starts_with('[');
    if (arguments.empty() ? needs_arguments : binding.arguments.empty())
        return context.warn("Type it as: " + usage_of(binding));
    switch (binding.action) {
        case Action::play:
        case Action::create: start_game(context, binding.action, arguments); break;
        case Action::join:
        case Action::watch: ask_for_game(context, proto::GameCode(arguments), binding.action == Action::join); break;
        case Action::lobby: show_lobby(context, text::lowercase(arguments)); break;
        case Action::pick: pick(context, text::to_integer<std::size_t>(arguments).value_or(0) - 1); break;
        case Action::challenge:
            if (!arguments.empty()) return challenge(context, arguments);
            if (context.model().text_mode) return context.warn("Type it as: challenge NAME");
            context.model().prompt = {.purpose = Prompt::Purpose::challenge};
            break;
        case Action::profile:
        case Action::leaderboard:
        case Action::history: ask_for_page(context, binding.action, arguments); break;
        case Action::computer: start_computer(context, arguments); break;
        case Action::review: review(context, arguments); break;
        case Action::search: search(context, arguments); break;
        case Action::save: Saver(context).save_game(arguments); break;
        case Action::save_all: Saver(context).save_all(arguments); break;
        case Action::chat:
            if (const auto& table = context.model().table) {
                context.send(proto::Say{table->game().code(), arguments});
            } else {
                context.warn("That works only at a board.");
            }
            break;
        case Action::set: set(context, arguments); break;
        default: screen_mode(context)->on_action(binding.action);
    }
}

}  // namespace

bool is_command(const std::string& line) {
    return action_named(first_word_of(without_colon(line)).first).has_value();
}

void run_command(Context& context, const std::string& line) {
    const std::string typed(without_colon(line));
    const Words words = first_word_of(typed);
    if (const auto action = action_named(words.first)) {
        run(context, binding_of(*action), words.rest);
    } else {
        screen_mode(context)->on_typed(typed);
    }
}

}  // namespace chess::client
