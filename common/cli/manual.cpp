#include "common/cli/manual.hpp"

#include <string>
#include <string_view>

#include <fmt/format.h>

#include "common/base/text.hpp"

namespace chess::cli {

namespace {

/// Text that roff shows as it is, so that a command can be copied from the page.
std::string roff(std::string_view plain) {
    std::string escaped = "\\&";
    for (const char c : plain) {
        switch (c) {
            case '\\': escaped += "\\e"; break;
            case '-': escaped += "\\-"; break;
            case '\'': escaped += "\\(aq"; break;
            case '\n': escaped += "\n\\&"; break;
            default: escaped += c;
        }
    }
    return escaped;
}

std::string synopsis(const CommandLine& form) {
    std::string words = "[OPTION]...";
    for (const Option& option : form.options) {
        if (option.is_positional()) words += fmt::format(" [{}{}]", option.name, option.value_name);
    }
    return fmt::format(".PP\n\\fB{}\\fR {}\n", roff(form.program), roff(words));
}

std::string details(const CommandLine& form) {
    std::string page;
    for (const Option& option : form.options) {
        page += fmt::format(".TP\n\\fB{}\\fR{}\\fI{}\\fR\n{}\n", roff(option.name), option.is_positional() ? "" : " ",
                            roff(option.value_name), roff(option.help));
    }
    return page + fmt::format(".PP\n.nf\n{}\n.fi\n", roff(form.examples));
}

}  // namespace

std::string manual_page(const CommandLine& command_line, std::string_view version) {
    std::string page = fmt::format(".TH {0} 1 \"\" \"{0} {1}\"\n.nh\n.ad l\n.SH NAME\n{0} \\- {2}\n.SH SYNOPSIS\n{3}",
                                   command_line.program, version, command_line.summary, synopsis(command_line));
    for (const CommandLine& form : command_line.other_forms) page += synopsis(form);
    page += ".SH OPTIONS\n" + details(command_line);
    for (const CommandLine& form : command_line.other_forms)
        page += fmt::format(".SS {}\n{}\n{}", roff(form.program), roff(form.summary), details(form));
    return page +
           ".SH EXIT STATUS\n0 on success, 1 on failure, and 2 on wrong usage.\n.SH SEE ALSO\n"
           "\\fBchess\\-client\\fR(1), \\fBchess\\-server\\fR(1) and \\fBchess\\-bot\\fR(1).\n"
           "The whole manual is installed in \\fIshare/doc/terminal\\-chess\\fR.\n";
}

}  // namespace chess::cli
