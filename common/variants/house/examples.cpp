#include "common/variants/house/examples.hpp"

#include <array>

#include <fmt/core.h>

#include "common/base/text.hpp"

namespace chess {
namespace {

SharedVariant example(std::string_view name, std::string title, std::string_view back_rank, HousePiece piece) {
    const std::string start =
        fmt::format("{}/pppppppp/8/8/8/8/PPPPPPPP/{} w KQkq - 0 1", text::lowercase(back_rank), back_rank);
    return *make_house_variant(name, {.title = std::move(title), .start = start, .pieces = {std::move(piece)}});
}

}  // namespace

std::span<const SharedVariant> house_examples() {
    static const std::array examples{
        example("plusser", "Plussers", "RNUQKUNR", {.letter = "U", .name = "plusser", .moves = "R2", .glyph = "✚"}),
        example("amazon", "Amazons", "RNBAKBNR", {.letter = "A", .name = "amazon", .moves = "QN"}),
        example("cannon", "Cannons", "RCBQKBCR", {.letter = "C", .name = "cannon", .moves = "mRcpR", .glyph = "◉"}),
    };
    return examples;
}

}  // namespace chess
