#include "client/core/commands/commands.hpp"

#include <algorithm>

#include "client/core/context.hpp"

namespace chess::client {

void CommandTable::add_everywhere(const std::vector<CommandRow<Context>>& rows) {
    add_where("", rows, [](const Context&) { return true; });
}

void CommandTable::add_where(std::string_view place, const std::vector<CommandRow<Context>>& rows,
                             const std::function<bool(const Context&)>& when) {
    const auto applies_to = [when](const Screen& screen) { return when(screen.context()); };
    for (const CommandRow<Context>& row : rows) {
        const auto run = [run = row.handler.run](Screen& screen, const std::string& arguments) {
            run(screen.context(), arguments);
        };
        const auto comes_later = [place](const Command& other) {
            return !other.is_for_any_screen || (place.empty() && !other.place.empty());
        };
        commands_.insert(std::ranges::find_if(commands_, comes_later),
                         {{row.usage, row.keys, row.help, run, row.needs}, place, applies_to, true});
    }
}

void CommandTable::withdraw(std::string_view name) {
    std::erase_if(commands_, [name](const Command& command) { return command.name() == name; });
    withdrawn_.emplace_back(name);
}

bool CommandTable::was_withdrawn(std::string_view name) const {
    return std::ranges::count(withdrawn_, name) > 0;
}

const Command* CommandTable::find(const Screen& screen, Key key) const {
    return best(screen, [key](const Command& command) { return std::ranges::count(command.keys, key) > 0; });
}

const Command* CommandTable::find(const Screen& screen, std::string_view name) const {
    return best(screen, [name](const Command& command) { return !name.empty() && command.name() == name; });
}

std::vector<const Command*> CommandTable::on(const Screen& screen) const {
    std::vector<const Command*> found;
    for (const Command& command : commands_) {
        const bool wins = find(screen, command.name()) == &command ||
                          (!command.keys.empty() && find(screen, command.keys.front()) == &command);
        if (wins && command.applies_to(screen) && screen.context().session().abilities().takes(command.needs))
            found.push_back(&command);
    }
    std::ranges::rotate(found, std::ranges::find_if(found, [](const Command* one) { return !one->is_for_any_screen; }));
    return found;
}

const Command* CommandTable::best(const Screen& screen, const std::function<bool(const Command&)>& matches) const {
    const Command* found = nullptr;
    for (const Command& command : commands_) {
        if (matches(command) && (found == nullptr || command.applies_to(screen))) found = &command;
    }
    return found;
}

TypedCommand::TypedCommand(std::string_view typed) {
    typed = text::trim(typed);
    typed = text::trim(typed.substr(typed.starts_with(':') ? 1 : 0));
    const std::size_t space = std::min(typed.find_first_of(" \t"), typed.size());
    line = typed;
    name = text::lowercase(typed.substr(0, space));
    arguments = text::trim(typed.substr(space));
}

}  // namespace chess::client
