#pragma once

#include "server/service/ports/club_records.hpp"
#include "server/storage/sql/sql.hpp"

namespace chess::server {

/// The club's side of the accounts in SQL, with what only the operator's commands need.
class SqlMembers final : public MemberRepository {
public:
    explicit SqlMembers(Sql& sql) : sql_(sql) {}

    Page members_after(const std::string& after, int most, Among among) override;
    void rename(const PlayerId& member, const std::string& name) override;
    void set_last_visit(const PlayerId& member, WallTime at) override;
    void add_invitation(const PlayerId& member, const TokenHash& code, WallTime expires_at) override;
    std::optional<PlayerRecord> invited_by(const TokenHash& code, WallTime now) override;

    /// By name. No read is open during a visit.
    void for_each_member(const std::function<void(const PlayerRecord&)>& visit);

    /// Keeps the name that the imported file had, by which a later import knows the member whatever they are called.
    void set_imported(const PlayerId& member, const std::string& listed_name, std::optional<int> rating);
    std::map<PlayerId, std::string> listed_names();

private:
    Sql& sql_;
};

}  // namespace chess::server
