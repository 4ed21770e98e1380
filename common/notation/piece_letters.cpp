#include "common/notation/piece_letters.hpp"

#include <algorithm>

#include "common/base/text.hpp"

namespace chess {
namespace {

constexpr std::string_view english_letters = "KQRBN";

constexpr auto letters_by_language =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"en", "K Q R B N"},
                                                                  {"de", "K D T L S"},
                                                                  {"es", "R D T A C"},
                                                                  {"fr", "R D T F C"},
                                                                  {"ru", "Кр Ф Л С К"},
                                                                  {"pt", "R D T B C"},
                                                                  {"it", "R D T A C"},
                                                                  {"nl", "K D T L P"},
                                                                  {"pl", "K H W G S"},
                                                                  {"cs", "K D V S J"},
                                                                  {"hu", "K V B F H"},
                                                                  {"ro", "R D T N C"},
                                                                  {"tr", "Ş V K F A"},
                                                                  {"sv", "K D T L S"},
                                                                  {"da", "K D T L S"},
                                                                  {"no", "K D T L S"},
                                                                  {"fi", "K D T L R"},
                                                                  {"et", "K L V O R"},
                                                                  {"is", "K D H B R"}});

}  // namespace

std::optional<PieceLetters> PieceLetters::parse(std::string_view name) {
    PieceLetters parsed;
    for (const auto& [language, letters] : letters_by_language) {
        if (language != text::lowercase(name)) continue;
        std::ranges::copy(text::split(letters), parsed.letters_.begin());
        return parsed;
    }
    if (name.size() != english_letters.size()) return std::nullopt;
    for (std::size_t i = 0; i < name.size(); ++i) {
        if (!text::is_upper(name[i]) || name.find(name[i]) != i) return std::nullopt;
        parsed.letters_[i] = name[i];
    }
    return parsed;
}

std::vector<std::string> PieceLetters::languages() {
    std::vector<std::string> codes;
    codes.reserve(letters_by_language.size());
    for (const auto& language : letters_by_language) codes.emplace_back(language.first);
    return codes;
}

std::string PieceLetters::to_english(std::string_view move) const {
    if (!is_named() || move.starts_with("O-")) return std::string(move);
    std::string english;
    while (!move.empty()) {
        // A piece is named first, or last as a promotion. The king is tried first, since Russian's Кр starts with К.
        const auto* const piece = std::ranges::find_if(letters_, [&](const std::string& letter) {
            return move.starts_with(letter) &&
                   (english.empty() || move.find_first_not_of("+#", letter.size()) == std::string_view::npos);
        });
        if (piece == letters_.end()) {
            english += move.front();
            move.remove_prefix(1);
        } else {
            english += english_letters[static_cast<std::size_t>(piece - letters_.begin())];
            move.remove_prefix(piece->size());
        }
    }
    return english;
}

std::string PieceLetters::from_english(std::string_view san) const {
    if (!is_named()) return std::string(san);
    std::string own;
    for (const char c : san) {
        if (const std::size_t piece = english_letters.find(c); piece != std::string_view::npos) {
            own += letters_[piece];
        } else {
            own += c;
        }
    }
    return own;
}

}  // namespace chess
