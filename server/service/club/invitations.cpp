#include "server/service/club/invitations.hpp"

#include <fmt/format.h>

#include "server/service/accounts/accounts.hpp"
#include "server/service/accounts/tokens.hpp"
#include "server/service/club/club_edits.hpp"
#include "server/service/club/edit_or_refuse.hpp"
#include "server/service/club/named_player.hpp"
#include "server/service/ports/club_records.hpp"

namespace chess::server {
namespace {

Result<PlayerRecord, Refusal> holder_of_invitation(const TokenHash& code, WallTime now, const Records& records) {
    const auto member = records.members.invited_by(code, now);
    if (!member) {
        return Refusal{ErrorCode::bad_invitation,
                       "That invitation is mistyped, used or out of date. Log in if you have set a password, or ask "
                       "an organiser for a new one."};
    }
    if (member->banned) return member->ban.refusal();
    return *member;
}

Result<MemberRepository::Page, Refusal> members_to_invite(const std::optional<NamedPlayer>& named,
                                                          const std::string& after, const Records& records) {
    if (!named) {
        return records.members.members_after(after, proto::MemberInvitations::most_invitations,
                                             MemberRepository::Among::invited);
    }
    const auto member = named->find_account(records);
    if (!member) return member.error();
    if (!member->is_invited()) {
        return Refusal{ErrorCode::not_allowed,
                       member->player.name + " has set a password already. Only the operator can reset it."};
    }
    return MemberRepository::Page{.members = {*member}};
}

}  // namespace

void Invitations::handle(const proto::InviteMembers& request, const Call<proto::MemberInvitations>& call) {
    const auto named = request.name ? std::optional(NamedPlayer(*request.name, players_)) : std::nullopt;
    // They are drawn here, since the dice belong to the loop.
    std::vector<std::string> codes(named ? 1 : proto::MemberInvitations::most_invitations);
    for (std::string& code : codes) code = ports_.random.password();
    edit_or_refuse(
        ports_.store, call,
        [named, after = request.after.value_or(""), codes, page = page_,
         author = ActAuthor::of(call)](const Records& records) -> Result<proto::MemberInvitations, Refusal> {
            const auto invited = members_to_invite(named, after, records);
            if (!invited) return invited.error();
            proto::MemberInvitations reply{.next = invited->next};
            auto& made = reply.invitations;
            for (const PlayerRecord& member : invited->members)
                made.push_back(invite_member(records, member, codes.at(made.size()), page, author.time()));
            if (made.size() == 1) author.record(records, "invited " + made.front().name);
            if (made.size() > 1) author.record(records, fmt::format("invited {} members", made.size()));
            return reply;
        },
        [call](const proto::MemberInvitations& invitations) { call.accept(invitations); });
}

void Invitations::handle(const proto::AcceptInvitation& request, const Call<proto::LoginReply>& call) {
    if (const auto unfit = call.session().unfit_for_secrets()) return call.refuse(*unfit);
    const auto password = Password::checked(request.password, "password");
    if (!password) return call.refuse(password.error());
    const std::string& address = call.session().origin().address;
    if (wrong_codes_.is_blocked(address, call.arrival().instant))
        return call.refuse(
            {ErrorCode::rate_limited, "Too many wrong invitations from your address. Wait five minutes."});
    // It counts as wrong until it is known to be right, so that attempts made all at once count too.
    wrong_codes_.strike(address, call.arrival().instant);
    const TokenHash code = hash_of_invitation(request.code);
    ports_.store.read(
        [code, now = call.arrival().wall](const Records& records) { return holder_of_invitation(code, now, records); },
        [this, code, to_hash = *password, call](const Result<PlayerRecord, Refusal>& member) {
            if (!member) return call.refuse(member.error());
            wrong_codes_.pardon(call.session().origin().address);
            ports_.hasher.submit({.to_hash = to_hash}, [this, code, call](const Hasher::Answer& hash) {
                if (!hash) return call.refuse(refusal_for(hash.error()));
                spend(code, *hash, call);
            });
        },
        call.if_unavailable());
}

void Invitations::spend(const TokenHash& code, const PasswordHash& password, const Call<proto::LoginReply>& call) {
    const proto::Token token = ports_.random.token();
    edit_or_refuse(
        ports_.store, call,
        [code, password, credential = account_credential(call.session().origin(), token),
         now = call.arrival().wall](const Records& records) {
            // Someone else may have spent it while the password was being hashed.
            auto member = holder_of_invitation(code, now, records);
            if (member) {
                records.players.set_password(member->player.id, password);
                records.players.add_token(member->player.id, credential, now);
            }
            return member;
        },
        [token, call](const PlayerRecord& account) { call.accept({.player = account.player, .token = token}); });
}

}  // namespace chess::server
