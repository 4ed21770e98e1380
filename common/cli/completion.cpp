#include "common/cli/completion.hpp"

#include <map>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/base/text.hpp"

namespace chess::cli {

namespace {

/// What a shell may offer, over all of a program's forms.
struct Completions {
    std::map<std::string, Option> flags;
    std::vector<std::string> words;
};

Completions completions_of(const CommandLine& command_line) {
    Completions all;
    for (const CommandLine& form : command_line.other_forms) {
        all.flags.merge(completions_of(form).flags);
        all.words.emplace_back(text::split(form.program).back());
    }
    for (const Option& option : command_line.options) {
        if (option.is_positional()) {
            all.words.insert(all.words.end(), option.choices.begin(), option.choices.end());
        } else {
            all.flags.insert_or_assign(option.name, option);
        }
    }
    return all;
}

bool needs_value(const Option& option) {
    return option.takes == Option::Takes::value || option.takes == Option::Takes::values;
}

}  // namespace

std::string bash_completion(const CommandLine& command_line) {
    const Completions all = completions_of(command_line);
    std::string flags;
    std::string cases;
    for (const auto& [name, option] : all.flags) {
        flags += name + ' ';
        if (needs_value(option))
            cases += fmt::format("        {}) words='{}' ;;\n", name, fmt::join(option.choices, " "));
    }
    return fmt::format(R"(_{0}() {{
    local words='{1}' word
    for word in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
        [[ " $words " != *" $word "* ]] || words=
    done
    [[ $2 != -* ]] || words='{2}'
    case $3 in
{3}    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}}
complete -o default -F _{0} {0}
)",
                       command_line.program, fmt::join(all.words, " "), flags, cases);
}

std::string zsh_completion(const CommandLine& command_line) {
    const Completions all = completions_of(command_line);
    std::string script = fmt::format("#compdef {}\n_arguments", command_line.program);
    for (const auto& [name, option] : all.flags) {
        const std::string action =
            option.choices.empty() ? "_files" : fmt::format("({})", fmt::join(option.choices, " "));
        script += " \\\n    " + text::for_shell(fmt::format("*{}[{}]{}", name, option.help,
                                                            needs_value(option) ? ":value:" + action : ""));
    }
    return script + fmt::format(" \\\n    '1:word:({})' '*:file:_files'\n", fmt::join(all.words, " "));
}

std::string fish_completion(const CommandLine& command_line) {
    const Completions all = completions_of(command_line);
    std::string script = fmt::format("complete -c {} -n __fish_use_subcommand -a '{}'\n", command_line.program,
                                     fmt::join(all.words, " "));
    for (const auto& [name, option] : all.flags) {
        const std::string values =
            option.choices.empty() ? " -r" : fmt::format(" -x -a '{}'", fmt::join(option.choices, " "));
        script += fmt::format("complete -c {} -l {}{} -d {}\n", command_line.program, name.substr(2),
                              needs_value(option) ? values : "", text::for_shell(option.help));
    }
    return script;
}

}  // namespace chess::cli
