#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/model/model.hpp"

namespace chess::client {

/// The view for text mode: it says what has changed since it last spoke.
class Narrator {
public:
    /// Printable lines, without their ends.
    std::vector<std::string> narrate(const Model& model, Instant now);

private:
    using Lines = std::vector<std::string>;

    void tell_of_game(const Table& table, bool offline, Lines& lines);
    /// On a screen, an alert's going is news enough. Here it has to be said.
    void tell_of_relief(const Model& model, Lines& lines);
    void tell_of_study(const Model& model, Lines& lines);

    /// Says the text if it differs from what was last said in that slot.
    static void tell_once(std::string& slot, const std::string& text, Lines& lines);

    std::optional<proto::GameCode> game_;
    int ply_ = 0;
    int message_number_ = 0;
    std::string greeting_;
    std::string place_;
    std::string turn_;
    std::string list_;
    std::string aftermath_;
    std::string study_place_;
    std::string evaluation_;
    std::string survey_;
    std::string question_;
    Lines alert_topics_;
    ByColor<bool> away_{};
    bool paused_ = false;
};

}  // namespace chess::client
