#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "client/core/stack/screen.hpp"

namespace chess::client {

/// A function of a screen, or of the context, which may also take what was typed after the command.
template <class Subject>
struct CommandHandler {
    template <class Function>
        requires std::invocable<Function, Subject&, const std::string&>
    CommandHandler(Function function) : run(std::move(function)) {}  // NOLINT(google-explicit-constructor)

    template <std::invocable<Subject&> Function>
    CommandHandler(Function function)  // NOLINT(google-explicit-constructor)
        : run([function](Subject& subject, const std::string& /*none*/) { std::invoke(function, subject); }) {}

    std::function<void(Subject&, const std::string&)> run;
};

/// All that there is to a command. The keys, the command line, the help screen and the manual follow these rows.
template <class Subject>
struct CommandRow {
    std::string_view
        usage;  ///< Its name and any arguments, in brackets if they may be left out. Empty if it has only keys.
    std::vector<Key> keys;
    std::string_view help;
    CommandHandler<Subject> handler;  ///< From a key, it gets no arguments.
    std::string_view needs;           ///< A type of request. It is hidden on a server that takes none such.

    std::string_view name() const { return usage.substr(0, usage.find(' ')); }
};

/// A row, and the screens on which it works.
struct Command : CommandRow<Screen> {
    std::string_view place;  ///< As in "That works only at a board". Empty for everywhere.
    std::function<bool(const Screen&)> applies_to;
    bool is_for_any_screen = false;
};

/// Every key and command. Where two rows with the same key or name apply, the one for particular screens wins, and of
/// those the one that was added last.
class CommandTable {
public:
    void add_everywhere(const std::vector<CommandRow<Context>>& rows);

    /// For any screen, while `when` holds.
    void add_where(std::string_view place, const std::vector<CommandRow<Context>>& rows,
                   const std::function<bool(const Context&)>& when);

    /// For screens of that class, and of those only the ones for which `when` holds.
    template <std::derived_from<Screen> Subject>
    void add(std::string_view place, const std::vector<CommandRow<Subject>>& rows,
             const std::function<bool(const Subject&)>& when = {}) {
        const auto applies_to = [when](const Screen& screen) {
            const auto* subject = dynamic_cast<const Subject*>(&screen);
            return subject != nullptr && (!when || when(*subject));
        };
        for (const CommandRow<Subject>& row : rows) {
            const auto run = [run = row.handler.run](Screen& screen, const std::string& arguments) {
                run(dynamic_cast<Subject&>(screen), arguments);
            };
            commands_.push_back({{row.usage, row.keys, row.help, run, row.needs}, place, applies_to});
        }
    }

    /// Takes out every row of that name, and remembers that there was one.
    void withdraw(std::string_view name);
    bool was_withdrawn(std::string_view name) const;

    /// The one that wins on that screen, or else one that works on another, or else null.
    const Command* find(const Screen& screen, Key key) const;
    const Command* find(const Screen& screen, std::string_view name) const;

    /// Those that can be reached on that screen, its own first.
    std::vector<const Command*> on(const Screen& screen) const;

    /// Those for everywhere come first.
    const std::vector<Command>& all() const { return commands_; }

private:
    const Command* best(const Screen& screen, const std::function<bool(const Command&)>& matches) const;

    std::vector<Command> commands_;
    std::vector<std::string> withdrawn_;
};

/// A typed line, taken apart. A colon before it does no harm.
struct TypedCommand {
    explicit TypedCommand(std::string_view typed);

    std::string line;
    std::string name;  ///< The first word, in small letters.
    std::string arguments;
};

}  // namespace chess::client
