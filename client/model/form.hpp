#pragma once

#include "client/model/actions.hpp"
#include "client/model/line_editor.hpp"

namespace chess::client {

/// Lines to fill in, for what must stay out of the command line and its history.
struct Form {
    struct Field {
        std::string label;
        bool is_secret = false;
        LineEditor line;
    };

    Action purpose;
    std::string title;
    std::vector<Field> fields;
    std::size_t current = 0;
    bool is_sent = false;
};

}  // namespace chess::client
