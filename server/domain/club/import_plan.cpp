#include "server/domain/club/import_plan.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "server/domain/accounts/names.hpp"
#include "server/domain/club/texts.hpp"

namespace chess::server {
namespace {

/// Leaves room for a number.
constexpr std::size_t longest_made_name = proto::longest_name - 4;

std::u32string joined_by_dots(const std::string& words) {
    std::u32string joined;
    for (const char32_t c : text::decode(words)) {
        const bool is_within_a_word = !joined.empty() && text::is_letter_or_digit(joined.back());
        if (text::is_letter_or_digit(c) || (c == '-' && is_within_a_word)) {
            joined += c;
        } else if (is_within_a_word && (c == ' ' || c == ',' || c == '.' || c == '_')) {
            joined += U'.';
        }
    }
    return joined;
}

/// Guests see an account's name, so it does not spell out the real one. A comma follows a last name that comes first.
std::u32string first_name_and_initial(const std::string& name) {
    const std::size_t comma = name.find(',');
    const std::u32string words =
        joined_by_dots(comma == std::string::npos ? name : name.substr(comma + 1) + " " + name.substr(0, comma));
    const std::u32string whole = words.substr(0, words.find_last_not_of(U'.') + 1);
    const std::size_t last = whole.rfind(U'.');
    return last == std::u32string::npos ? whole : whole.substr(0, whole.find(U'.')) + whole.substr(last, 2);
}

std::string cut_to_fit(std::u32string name) {
    name.resize(std::min(name.size(), longest_made_name));
    while (!name.empty() && !text::is_letter_or_digit(name.back())) name.pop_back();
    return text::encode(name);
}

/// Gives the steps that have no account yet the one with the same key, if no step has that. An empty key is nobody's.
void match_accounts(std::vector<ImportStep>& steps, std::span<const KnownAccount> accounts, const auto& key_of_member,
                    const auto& key_of_account) {
    std::set<std::optional<PlayerId>> matched;
    for (const ImportStep& step : steps) matched.insert(step.existing);
    std::multimap<std::string, const PlayerInfo*> unmatched;
    for (const KnownAccount& account : accounts) {
        if (!matched.contains(account.player.id)) unmatched.emplace(key_of_account(account), &account.player);
    }
    unmatched.erase("");
    for (ImportStep& step : steps) {
        const auto found = unmatched.find(key_of_member(step.member));
        if (step.existing || found == unmatched.end()) continue;
        step.existing = found->second->id;
        step.account_name = found->second->name;
        unmatched.erase(found);
    }
}

void name_new_accounts(std::vector<ImportStep>& steps, std::span<const KnownAccount> accounts) {
    std::set<std::string> taken;
    for (const KnownAccount& account : accounts) taken.insert(text::folded(account.player.name));
    std::map<std::string, int> last_numbers;
    for (ImportStep& step : steps) {
        if (step.existing) continue;
        step.account_name = account_name_for(step.member.name);
        const std::string stem = cut_to_fit(text::decode(step.account_name));
        int& number = last_numbers.try_emplace(stem, 1).first->second;
        while (!taken.insert(text::folded(step.account_name)).second)
            step.account_name = stem + std::to_string(++number);
    }
}

}  // namespace

std::string account_name_for(std::string_view name) {
    if (const auto as_it_is = checked_account_name(name)) return *as_it_is;
    // Accents go only where that leaves what any keyboard can type. In other alphabets they make other letters.
    const std::u32string plain = first_name_and_initial(text::unaccented(name));
    const bool is_ascii = std::ranges::all_of(plain, [](char32_t c) { return c < 0x80; });
    const auto made = checked_account_name(cut_to_fit(is_ascii ? plain : first_name_and_initial(text::folded(name))));
    return made ? *made : "member";
}

std::vector<ImportStep> plan_import(std::span<const ListedMember> members, std::span<const KnownAccount> accounts) {
    std::vector<ImportStep> steps;
    for (const ListedMember& member : members) steps.push_back({.member = member});
    match_accounts(
        steps, accounts, [](const ListedMember& row) { return text::folded(row.name); },
        [](const KnownAccount& known) { return text::folded(known.listed_name.value_or("")); });
    match_accounts(
        steps, accounts, [](const ListedMember& row) { return letters_of(row.real_name); },
        [](const KnownAccount& known) { return letters_of(known.real_name.value_or("")); });
    match_accounts(
        steps, accounts, [](const ListedMember& row) { return letters_of(row.name); },
        [](const KnownAccount& known) { return known.real_name ? "" : letters_of(known.player.name); });
    name_new_accounts(steps, accounts);
    return steps;
}

}  // namespace chess::server
