#pragma once

#include "server/domain/club/member_list.hpp"
#include "server/domain/vocabulary.hpp"

// Which rows of a list are accounts already, and what the others' accounts will be called.
namespace chess::server {

struct KnownAccount {
    PlayerInfo player;
    std::optional<std::string> real_name;
    std::optional<std::string> listed_name;  ///< What an earlier import knew them by.
};

struct ImportStep {
    ListedMember member;
    std::string account_name;
    std::optional<PlayerId> existing;  ///< Nothing if the account is to be made.
};

/// A name that will do for an account stays as it is. Of another, the first name and an initial: "sean.o".
std::string account_name_for(std::string_view name);

/// A step for each member, in their order, and no two with one account. A row is the account that was imported under
/// its name; else one with that real name; else one that has no real name, and is called so but for accents and
/// punctuation. A new account may look like another, since the list says that they are different people, and gets a
/// number only if its very name is taken.
std::vector<ImportStep> plan_import(std::span<const ListedMember> members, std::span<const KnownAccount> accounts);

}  // namespace chess::server
