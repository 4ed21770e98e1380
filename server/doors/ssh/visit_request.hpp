#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/result.hpp"

namespace chess::server {

struct WindowSize {
    int columns = 0;
    int rows = 0;

    friend bool operator==(const WindowSize&, const WindowSize&) = default;
};

/// What a visitor's ssh has asked for, in its own words.
struct VisitRequest {
    struct Terminal {
        std::string type;
        WindowSize size;
    };

    std::string user;
    std::optional<Terminal> terminal;
    std::map<std::string, std::string, std::less<>> variables;  ///< Only those that `is_heeded`.
    std::string command;                                        ///< Empty for a shell.
    bool wants_subsystem = false;
};

/// How to start the client. Of the visitor's words it holds only a checked name, game code or time control.
struct ClientLaunch {
    std::vector<std::string> arguments;
    std::vector<std::string> variables;  ///< The whole environment.
    std::optional<WindowSize> window;    ///< Without one, it gets no terminal.
};

/// Whether a variable of that name has any say. Even then it is not passed on as it is.
bool is_heeded(std::string_view variable);

/// Within what the client is given memory for. A side of 0 is unknown, and gets the usual.
WindowSize bounded(WindowSize size);

/// The refusal is for the visitor.
Result<ClientLaunch, std::string> launch_for(const VisitRequest& request);

}  // namespace chess::server
