#include "common/variants/house/house_variant.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/chess/game.hpp"
#include "common/notation/fen.hpp"
#include "common/variants/built_in.hpp"
#include "common/variants/house/betza_piece.hpp"

namespace chess {
namespace {

using Phrase = std::optional<std::string>;

class HouseVariant final : public Variant {
public:
    HouseVariant(std::string_view name, HouseRules rules, PieceSet pieces)
        : name_(name), rules_(std::move(rules)), pieces_(std::move(pieces)) {}

    std::string_view name() const override { return name_; }
    std::string title() const override { return rules_.title; }
    std::string engine_name() const override { return {}; }
    const HouseRules* house_rules() const override { return &rules_; }
    const PieceSet& pieces() const override { return pieces_; }
    Position start() const override { return *parse_fen(rules_.start, *this); }

    std::string rules() const override {
        std::vector<std::string_view> names;
        for (const Kind kind : pieces_.promotions()) names.push_back(pieces_.find(kind, Color::white)->name());
        return fmt::format("Standard chess, {}from a start of its own. A pawn may become: {}.",
                           rules_.pieces.empty() ? "" : "with more pieces, ", fmt::join(names, ", "));
    }

private:
    std::string name_;
    HouseRules rules_;
    PieceSet pieces_;
};

Phrase flaw_in_name(std::string_view name) {
    if (name.empty() || name.size() > longest_variant_name || !text::is_lower(name.front()) ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string_view::npos) {
        return fmt::format(
            "its name must start with a small letter, and be at most {} of those, digits and underscores",
            longest_variant_name);
    }
    // A variant's name is also that of its rating, and `hello` has a word for all house variants.
    constexpr std::array others{"house", "bullet", "blitz", "rapid", "classical", "untimed", "correspondence"};
    if (built_in_named(name) != nullptr || std::ranges::find(others, name) != others.end()) return "its name is taken";
    return std::nullopt;
}

Phrase flaw_in_title(const std::string& title) {
    if (text::trim(title).empty() || text::decode(title).size() > longest_variant_title ||
        text::printable(title) != title)
        return fmt::format("its title must be one line of 1 to {} characters", longest_variant_title);
    const auto has_it = [&](const Variant* other) { return text::folded(other->title()) == text::folded(title); };
    if (std::ranges::any_of(built_in_variants(), has_it)) return "its title is that of a built-in variant";
    return std::nullopt;
}

bool is_piece_name(std::string_view name) {
    const std::u32string characters = text::decode(name);
    const auto fits = [](char32_t c) { return text::is_letter_or_digit(c) || c == ' ' || c == '-' || c == '\''; };
    return !name.empty() && text::trim(name) == name && characters.size() <= longest_piece_name &&
           std::ranges::all_of(characters, fits);
}

/// One cell wide, and not ASCII, which would be taken for a letter or a mark.
std::optional<char32_t> read_glyph(std::string_view written) {
    std::u32string characters = text::decode(written);
    // Keyboards and editors add these selectors unseen.
    std::erase_if(characters, [](char32_t c) { return c == U'\uFE0E' || c == U'\uFE0F'; });
    if (characters.size() != 1) return std::nullopt;
    const char32_t glyph = characters.front();
    const bool shows = glyph > U'\u00A0' && glyph != U'\uFFFD' && text::is_printable(glyph) && text::width(glyph) == 1;
    return shows ? std::optional(glyph) : std::nullopt;
}

Phrase add_piece(const HousePiece& piece, PieceSet& pieces) {
    if (!is_piece_name(piece.name))
        return fmt::format("its name must be 1 to {} letters, digits, spaces and hyphens", longest_piece_name);
    const auto kind = piece.letter.size() == 1 ? Kind::parse(piece.letter.front()) : std::nullopt;
    if (!kind) return fmt::format("its letter must be one from A to Z, not {}", text::quoted(piece.letter));
    if (const Piece* other = pieces.find(*kind, Color::white))
        return fmt::format("the letter {} is used twice: the {} has it", kind->letter(), other->name());

    const auto glyph = piece.glyph ? read_glyph(*piece.glyph) : std::nullopt;
    if (piece.glyph && !glyph) return "its glyph must be one narrow symbol, such as ✚, or be left out";
    if (const Piece* other = glyph ? pieces.find_glyph(*glyph) : nullptr)
        return fmt::format("its glyph is used twice: the {} has it", other->name());

    auto parts = parse_betza(piece.moves);
    if (!parts) return parts.error();
    pieces.add<BetzaPiece>(BetzaPiece::Design{.kind = *kind, .name = piece.name, .glyph = glyph, .parts = *parts});
    return std::nullopt;
}

Phrase limit_promotions(std::string_view letters, PieceSet& pieces) {
    if (letters.empty()) return "its promotions are empty, and a pawn must become something";
    std::vector<Kind> kinds;
    for (const char32_t letter : text::decode(letters)) {
        const auto kind = letter <= 'z' ? Kind::parse(static_cast<char>(letter)) : std::nullopt;
        if (!kind || std::ranges::count(pieces.promotions(), *kind) == 0)
            return fmt::format("its promotions have {}, which no pawn can become",
                               text::quoted(text::encode({&letter, 1})));
        if (std::ranges::count(kinds, *kind) > 0) return fmt::format("its promotions have {} twice", kind->letter());
        kinds.push_back(*kind);
    }
    pieces.set_promotions(std::move(kinds));
    return std::nullopt;
}

Phrase flaw_in_start(const std::string& fen, const Variant& variant) {
    if (fen.size() > longest_start) return fmt::format("its start is longer than {} characters", longest_start);
    const auto start = parse_fen(fen, variant);
    if (!start) return "its start is impossible: " + start.error().cause;
    if (const auto outcome = Game(*start).outcome())
        return fmt::format("its start is impossible: the game is already over ({})", describe(*outcome));
    return std::nullopt;
}

}  // namespace

Result<SharedVariant, HouseFlaw> make_house_variant(std::string_view name, const HouseRules& rules) {
    using Part = HouseFlaw::Part;
    const auto flaw = [name](Part part, const std::string& phrase) {
        return HouseFlaw{.part = part, .phrase = fmt::format("the variant {}: {}", text::quoted(name), phrase)};
    };
    if (const Phrase phrase = flaw_in_name(name)) return flaw(Part::name, *phrase);
    if (const Phrase phrase = flaw_in_title(rules.title)) return flaw(Part::title, *phrase);
    if (rules.pieces.size() > most_house_pieces)
        return flaw(Part::name, fmt::format("it may add at most {} pieces", most_house_pieces));

    PieceSet pieces = orthodox_pieces();
    for (std::size_t index = 0; index < rules.pieces.size(); ++index) {
        const HousePiece& piece = rules.pieces[index];
        if (const Phrase phrase = add_piece(piece, pieces)) {
            return HouseFlaw{.part = Part::piece,
                             .piece = index,
                             .phrase = fmt::format("the variant {}, piece {}: {}", text::quoted(name),
                                                   text::quoted(piece.name), *phrase)};
        }
    }
    if (const Phrase phrase = rules.promotions ? limit_promotions(*rules.promotions, pieces) : std::nullopt)
        return flaw(Part::promotions, *phrase);

    const SharedVariant variant = std::make_shared<HouseVariant>(name, rules, std::move(pieces));
    if (const Phrase phrase = flaw_in_start(rules.start, *variant)) return flaw(Part::start, *phrase);
    return variant;
}

}  // namespace chess
