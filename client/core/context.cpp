#include "client/core/context.hpp"

#include <algorithm>
#include <iterator>
#include <variant>

#include <fmt/format.h>

#include "client/core/dialogs/confirmation.hpp"
#include "client/model/wording/game_text.hpp"

namespace chess::client {

Context::Context(Features features, Setup setup)
    : features_(std::move(features)),
      interface_(setup.interface),
      settings_(std::move(setup.settings)),
      options_(setup.options),
      variants_(std::move(setup.variants)),
      has_engine_(std::move(setup.has_engine)),
      calendar_(std::move(setup.calendar)),
      openings_(std::move(setup.openings)),
      session_(*this, std::move(setup.session)) {
    screens_.push(features_.home(*this));
    if (std::holds_alternative<proto::Seek>(setup.destination)) run("play");
    games_.head_for(std::move(setup.destination));
}

bool Context::keeps_line_open() const {
    return settings_.quick_entry && !is_text_mode() && screens_.top().open_game() != nullptr;
}

proto::Seek Context::wish() const {
    const auto days = session_.offers(feature::correspondence) ? options_.days : std::nullopt;
    return {.clock = days ? std::nullopt : options_.pace,
            .variant = options_.variant,
            .rated = settings_.rated && session_.me().account,
            .days = days};
}

proto::Seek Context::wish_for_seek() const {
    proto::Seek seek = wish();
    if (!seek.days) seek.clock = session_.abilities().seeks.fitted(seek.clock);
    return seek;
}

std::string Context::describe(const proto::Seek& kind) const {
    return client::describe(kind, variants_);
}

bool Context::choose_pace(const std::string& text) {
    if (text.empty()) return true;
    const auto days = parse_days(text);
    if (!days) {
        const auto pace = parse_pace(text);
        if (!pace) return check(pace.error());
        if (!check(session_.abilities().objection_to(*pace, std::nullopt))) return false;
        options_.pace = *pace;
    } else if (!session_.offers(feature::correspondence)) {
        return check("There are no correspondence games here.");
    } else if (*days < 1 || *days > proto::most_days_a_move) {
        return check(fmt::format("A correspondence game has 1 to {} days a move.", proto::most_days_a_move));
    } else if (!check(session_.abilities().challenges.objection_to(std::nullopt, days))) {
        return false;
    }
    options_.days = days;
    return true;
}

bool Context::is_playing() const {
    const OpenGame* open = screens_.open_game();
    return open != nullptr && open->is_playing() && !open->game().is_correspondence();
}

bool Context::uses_servers_computer() const {
    return session_.offers("computer") && (session_.abilities().prefers_own_computer || !has_engine_(settings_));
}

std::optional<std::string> Context::obstacle_to_help() const {
    if (!session_.abilities().bars_all_help) return std::nullopt;
    if (games_.mine().has_game_under_way())
        return fmt::format("No engine, explorer or offline play while you have a game on {}.", session_.server());
    if (session_.link() == Link::connecting || session_.is_catching_up())
        return fmt::format("That must wait until {} has told of your games.", session_.server());
    return std::nullopt;
}

bool Context::ends_help(const proto::Notice& event) const {
    const auto* state = std::get_if<proto::State>(&event);
    return state != nullptr && state->status == proto::Status::active && !session_.is_offline() &&
           (state->clock || session_.abilities().bars_all_help) && color_in(*state, session_.me().id);
}

void Context::warn(std::string text) {
    say(std::move(text));
    message_.is_warning = true;
}

void Context::show_chat(const proto::GameCode& game, std::string line) {
    say(std::move(line));
    message_.chat_in = game;
}

void Context::confirm(std::string question, std::function<void()> on_yes, Dialog::Scope scope) {
    screens_.show(std::make_unique<Confirmation>(*this, scope, std::move(question), std::move(on_yes)));
}

std::vector<Alert> Context::alerts() const {
    if (session_.link() == Link::reconnecting) return {{"Lost the connection. Reconnecting..."}};
    std::vector<Alert> alerts;
    for (const Screen* screen : screens_.all()) std::ranges::move(screen->alerts(), std::back_inserter(alerts));
    if (const auto waiting = inbox_.alert()) {
        const OpenGame* open = screens_.open_game();
        const bool game_comes_first = open != nullptr && (open->is_playing() || open->offer_to_answer());
        alerts.insert(game_comes_first ? alerts.end() : alerts.begin(), *waiting);
    }
    std::ranges::move(notices_.alerts(), std::back_inserter(alerts));
    return alerts;
}

std::string Context::way_to(std::string_view command) const {
    const Key key = features_.commands.find(screens_.top(), command)->keys.at(0);
    return is_text_mode() || (keeps_line_open() && character_of(key)) ? text::quoted(command) : label_of(key);
}

void Context::announce(const proto::Notice& event) {
    for (Screen* screen : screens_.all()) screen->on_event(event);
    inbox_.on_event(event);
    notices_.on_event(event);
    games_.on_event(event);
}

void Context::announce(LinkChange change) {
    games_.on_link(change);
    notices_.on_link(change);
    for (Screen* screen : screens_.all()) screen->on_link(change);
    if (Dialog* dialog = screens_.dialog()) dialog->on_link(change);
}

void Context::press(Key key) {
    if (const Command* command = features_.commands.find(screens_.top(), key)) carry_out(*command, "");
}

void Context::run(const std::string& line) {
    const TypedCommand typed(line);
    const Command* command = features_.commands.find(screens_.top(), typed.name);
    if (command == nullptr && features_.commands.was_withdrawn(typed.name))
        return warn(fmt::format("There is no {} over ssh. It needs chess-client on your own machine.", typed.name));
    if (command == nullptr) return screens_.top().on_typed(typed.line);
    const std::string_view arguments = text::trim(command->usage.substr(typed.name.size()));
    const bool needs_arguments = !arguments.empty() && !arguments.starts_with('[');
    if (typed.arguments.empty() ? needs_arguments : arguments.empty())
        return warn(fmt::format("Type it as: {}", command->usage));
    carry_out(*command, typed.arguments);
}

bool Context::check(const std::optional<std::string>& obstacle) {
    if (obstacle) warn(*obstacle);
    return !obstacle;
}

bool Context::check_no_clock_runs() {
    return session_.is_offline() || !games_.mine().timed_game_under_way() || check("Finish your timed game first.");
}

bool Context::check_engine_is_fair() {
    if (!check(obstacle_to_help())) return false;
    const OpenGame* open = screens_.open_game();
    return session_.is_offline() || open == nullptr || !open->own_color() || open->game().is_finished() ||
           check("No engine helps in your own online game. It can once the game is over.");
}

bool Context::make_way() {
    if (is_playing() && !session_.is_offline()) return check("Leave this game first.");
    screens_.clear();
    return true;
}

void Context::leave() {
    const Screen& screen = screens_.top();
    if (screens_.all().front() == &screen) return quit();
    const std::string question = screen.question_before(Screen::Leaving::screen);
    if (question.empty()) return screens_.close(screen);
    confirm(question, [this, &screen] { screens_.close(screen); }, Dialog::Scope::game);
}

void Context::quit() {
    std::string questions;
    for (const Screen* screen : screens_.all()) {
        const std::string question = screen->question_before(Screen::Leaving::program);
        if (questions.find(question) == std::string::npos)
            questions.append(questions.empty() ? "" : " ").append(question);
    }
    const auto exit = [this] { effects_.exit.emplace(); };
    if (questions.empty()) return exit();
    confirm(questions, exit, Dialog::Scope::game);
}

void Context::carry_out(const Command& command, const std::string& arguments) {
    if (!session_.abilities().takes(command.needs)) {
        check(session_.obstacle_to(command.needs));
    } else if (command.applies_to(screens_.top())) {
        command.handler.run(screens_.top(), arguments);
    } else if (!command.usage.empty()) {
        warn(fmt::format("That works only {}.", command.place));
    }
}

}  // namespace chess::client
