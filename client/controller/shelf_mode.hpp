#pragma once

#include "client/controller/mode.hpp"

namespace chess::client {

/// The list of a file's games.
class ShelfMode final : public Mode {
public:
    ShelfMode(Context& context, Shelf& shelf) : Mode(context), shelf_(shelf) {}

    void on_action(Action action) override;
    void on_pointer(const Pointer& pointer) override;

    /// Opens the match with that number, from 0.
    void open(std::size_t row);

private:
    Shelf& shelf_;
};

void take_cards(Context& context, Shelf::Delivery delivery);

/// The text of the highlighted game has been fetched.
void study_from_shelf(Context& context, const std::string& text);

}  // namespace chess::client
