#pragma once

#include <string>
#include <vector>

#include "client/core/context.hpp"

namespace chess::client {

/// The view for text mode: it says what has changed since it last spoke.
class Narrator {
public:
    /// Printable lines, without their ends.
    std::vector<std::string> narrate(const Context& context);

private:
    std::string greeting_;
    std::vector<std::string> description_;
    std::vector<std::string> alert_topics_;
    std::string question_;
    int message_number_ = 0;
};

/// Adds the text to the lines if it differs from what was last in that slot.
void tell_once(std::string& slot, const std::string& text, std::vector<std::string>& lines);

}  // namespace chess::client
