#pragma once

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/enums.hpp"

namespace chess::cli {

inline constexpr int exit_success = 0;
inline constexpr int exit_failure = 1;
inline constexpr int exit_usage = 2;

/// The user asked for something in a way that cannot be understood.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// One option or positional argument. Parsing, `--help`, the manual and completion all follow from it.
struct Option {
    enum class Takes : unsigned char { nothing, value, optional_value, values };

    std::string name;  ///< "--port", or "DEPTH" for a positional argument.
    Takes takes = Takes::value;
    std::string value_name;
    std::string help;
    /// Called for each value given; for a flag, once. Throws `UsageError` with what was expected.
    std::function<void(const std::string&)> apply;

    std::vector<std::string> choices;  ///< For a shell to offer. Without any, it offers files.

    /// An empty variable or list counts as not set. With this, it is applied as an empty value if there is no other.
    bool notices_empty = false;

    /// Without this it is read from the command line alone, and never from the environment or a file.
    bool is_setting = true;

    bool is_positional() const { return !name.starts_with('-'); }
};

/// An option that takes nothing, and sets its target. The environment or a file may also say "false".
Option flag(std::string name, std::string help, bool& target);

template <NamedEnum Enum>
std::vector<std::string> names_of() {
    std::vector<std::string> names;
    for (const Enum value : values_of(Enum{})) names.emplace_back(name_of(value));
    return names;
}

/// What a program accepts. This is the one place that includes CLI11, which is slow to compile.
struct CommandLine {
    std::string program;
    std::string summary;
    std::string examples;
    std::vector<Option> options;

    /// If given, a long option that is not on the command line is looked for in the environment, under this prefix,
    /// and then in the TOML file that `--config` names.
    std::string environment_prefix;

    /// Those that start with a word of their own, for the manual and for completion. The caller tells them apart.
    std::vector<CommandLine> other_forms;

    /// Applies the options in the order in which they are listed here. Returns false if it has answered `--help`,
    /// `--version` or `--generate`, and the program is done. Throws `UsageError`.
    bool parse(int argc, const char* const* argv) const;
};

/// The text as a whole number in that range. Throws `UsageError`.
int integer_in(std::string_view text, int least, int most);

/// Runs a program's body, and turns an exception into one line on standard error and the right exit status.
int run_program(std::string_view program, const std::function<int()>& body);

}  // namespace chess::cli
