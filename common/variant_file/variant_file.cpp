#include "common/variant_file/variant_file.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>
#include <toml++/toml.h>

#include "common/base/files.hpp"
#include "common/base/text.hpp"
#include "common/cli/toml_file.hpp"

namespace chess {
namespace {

/// Unwinds the reading of a file, as the library's own errors do.
class MistakeInFile : public std::runtime_error {
public:
    MistakeInFile(const toml::source_region& where, const std::string& what)
        : std::runtime_error(what), line(where.begin.line) {}

    toml::source_index line;
};

/// A table that may hold only certain keys.
class CheckedTable {
public:
    CheckedTable(const toml::node& node, std::string subject, std::initializer_list<std::string_view> keys)
        : table_(node.as_table()), subject_(std::move(subject)) {
        if (table_ == nullptr)
            throw MistakeInFile(node.source(),
                                fmt::format("{} must be a table of {}", subject_, fmt::join(keys, ", ")));
        for (const auto& [key, value] : *table_) {
            if (std::ranges::count(keys, key.str()) > 0) continue;
            throw MistakeInFile(key.source(), fmt::format("{} has the key {}, which is none of {}", subject_,
                                                          text::quoted(key.str()), fmt::join(keys, ", ")));
        }
    }

    const toml::node* find(std::string_view key) const { return table_->get(key); }

    /// The key's place, or the table's if it has no such key.
    const toml::source_region& place_of(std::string_view key) const {
        return find(key) != nullptr ? find(key)->source() : table_->source();
    }

    std::optional<std::string> optional_text(std::string_view key) const {
        if (find(key) == nullptr) return std::nullopt;
        if (const auto value = find(key)->value_exact<std::string>()) return std::string(text::trim(*value));
        throw MistakeInFile(place_of(key), fmt::format("{} must have its {} as text in quotes", subject_, key));
    }

    std::string required_text(std::string_view key) const {
        if (auto value = optional_text(key)) return *std::move(value);
        throw MistakeInFile(place_of(key), fmt::format("{} lacks the key \"{}\"", subject_, key));
    }

private:
    const toml::table* table_;
    std::string subject_;
};

HousePiece piece_from(const toml::node& node, const std::string& variant) {
    const CheckedTable table(node, "a piece of " + variant, {"letter", "name", "moves", "glyph"});
    return {.letter = table.required_text("letter"),
            .name = table.required_text("name"),
            .moves = table.required_text("moves"),
            .glyph = table.optional_text("glyph")};
}

SharedVariant house_variant_from(const toml::key& name, const toml::node& node) {
    const std::string subject = "the variant " + text::quoted(name.str());
    const CheckedTable table(node, subject, {"title", "start", "pieces", "promotions"});
    HouseRules rules{.title = table.required_text("title"),
                     .start = table.required_text("start"),
                     .promotions = table.optional_text("promotions")};
    const toml::node* listed = table.find("pieces");
    const toml::array* pieces = listed != nullptr ? listed->as_array() : nullptr;
    if (listed != nullptr && pieces == nullptr)
        throw MistakeInFile(listed->source(), subject + " must have its pieces as a list in square brackets");
    if (pieces != nullptr) {
        for (const toml::node& piece : *pieces) rules.pieces.push_back(piece_from(piece, subject));
    }

    auto variant = make_house_variant(name.str(), rules);
    if (variant) return *std::move(variant);
    const HouseFlaw& flaw = variant.error();
    if (flaw.part == HouseFlaw::Part::piece && pieces != nullptr)
        throw MistakeInFile((*pieces)[flaw.piece].source(), flaw.phrase);
    if (flaw.part == HouseFlaw::Part::title) throw MistakeInFile(table.place_of("title"), flaw.phrase);
    if (flaw.part == HouseFlaw::Part::start) throw MistakeInFile(table.place_of("start"), flaw.phrase);
    if (flaw.part == HouseFlaw::Part::promotions) throw MistakeInFile(table.place_of("promotions"), flaw.phrase);
    throw MistakeInFile(name.source(), flaw.phrase);
}

VariantCatalog catalog_from(const toml::table& file) {
    for (const auto& [key, node] : file) {
        if (key == "variants" && node.is_table()) continue;
        throw MistakeInFile(
            key.source(), fmt::format("{} is outside any section such as [variants.plusser]", text::quoted(key.str())));
    }
    VariantCatalog catalog;
    const toml::table* sections = file["variants"].as_table();
    if (sections == nullptr) return catalog;

    // The library sorts keys, and menus should follow the file.
    std::vector<std::pair<const toml::key*, const toml::node*>> entries;
    for (const auto& [name, node] : *sections) entries.emplace_back(&name, &node);
    std::ranges::sort(entries, {}, [](const auto& entry) { return entry.first->source().begin.line; });
    for (std::size_t count = 0; const auto& [name, node] : entries) {
        if (++count > VariantCatalog::most_house_variants) {
            throw MistakeInFile(name->source(),
                                fmt::format("a file may have {} variants", VariantCatalog::most_house_variants));
        }
        catalog.add(house_variant_from(*name, *node));
    }
    return catalog;
}

}  // namespace

Result<VariantCatalog, std::string> read_variants_file(const std::filesystem::path& file) {
    const auto at_line = [&](toml::source_index line, std::string_view what) {
        return text::printable(fmt::format("{}, line {}: {}", file.string(), line, what));
    };
    try {
        const auto content = files::read_small(file);
        if (!content) return fmt::format("there is no file {}", file.string());
        return catalog_from(toml::parse(cli::toml_text(*content)));
    } catch (const toml::parse_error& error) {
        return at_line(error.source().begin.line, error.description());
    } catch (const MistakeInFile& mistake) {
        return at_line(mistake.line, mistake.what());
    } catch (const std::runtime_error& error) {
        return std::string(error.what());
    }
}

cli::Option variants_file_option(VariantCatalog& catalog) {
    return {"--variants-file", cli::Option::Takes::value, "FILE", "House variants: pieces and a start, in TOML",
            [&catalog](const std::string& file) {
                auto read = read_variants_file(file);
                if (!read) throw cli::UsageError(read.error());
                catalog = *std::move(read);
            }};
}

}  // namespace chess
