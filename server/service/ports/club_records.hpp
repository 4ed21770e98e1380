#pragma once

#include "server/service/ports/records.hpp"

// The part of the records that only the club's own requests use.

namespace chess::server {

/// The accounts, as a club's members.
class MemberRepository {
public:
    /// A member keeps this many invitations. A further one ends the oldest.
    static constexpr int most_invitations = 10;

    enum class Among : std::uint8_t { everyone, invited };

    struct Page {
        std::vector<PlayerRecord> members;
        std::optional<std::string> next;  ///< The `after` of the next page.
    };

    virtual ~MemberRepository() = default;

    /// By name. An empty `after` starts at the first.
    virtual Page members_after(const std::string& after, int most, Among among) = 0;

    /// It is for the caller to see that the name is free.
    virtual void rename(const PlayerId& member, const std::string& name) = 0;
    virtual void set_last_visit(const PlayerId& member, WallTime at) = 0;

    /// Setting a password ends all of a member's invitations.
    virtual void add_invitation(const PlayerId& member, const TokenHash& code, WallTime expires_at) = 0;
    virtual std::optional<PlayerRecord> invited_by(const TokenHash& code, WallTime now) = 0;
};

/// Bans and silences. One is in force, and in its player's record, until it is lifted.
class SanctionRepository {
public:
    virtual ~SanctionRepository() = default;

    /// Takes the place of any of its kind.
    virtual void impose(const PlayerId& player, const Sanction& sanction) = 0;
    virtual void lift(const PlayerId& player, SanctionKind kind) = 0;

    /// The earliest of those in force, which may have passed.
    virtual std::optional<WallTime> next_end() = 0;
    virtual void lift_lapsed(WallTime now) = 0;
};

/// The reports that are open. Nothing is kept of a closed one.
class ReportRepository {
public:
    virtual ~ReportRepository() = default;

    /// Returns its number, which no other report ever has.
    virtual std::int64_t add(const proto::Report& report) = 0;
    virtual std::vector<proto::Report> oldest(int most) = 0;
    virtual int count() = 0;
    virtual int count_from(const PlayerId& reporter) = 0;

    /// Returns what it was, if there was one.
    virtual std::optional<proto::Report> close(std::int64_t number) = 0;
};

/// What the club tells everyone who comes.
class NoticeRepository {
public:
    virtual ~NoticeRepository() = default;

    /// Empty if there is none.
    virtual std::string message_of_the_day() = 0;
    virtual void set_message_of_the_day(const std::string& message) = 0;
};

}  // namespace chess::server
