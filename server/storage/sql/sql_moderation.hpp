#pragma once

#include "server/service/ports/club_records.hpp"
#include "server/storage/sql/sql.hpp"

// Blocks, sanctions, the record of acts and the message of the day in SQL.
namespace chess::server {

class SqlBlocks final : public BlockRepository {
public:
    explicit SqlBlocks(Sql& sql) : sql_(sql) {}

    bool has_blocked(const PlayerId& who, const PlayerId& whom) override;
    std::vector<PlayerInfo> blocked_by(const PlayerId& who) override;
    void add(const PlayerId& who, const PlayerId& whom) override;
    void remove(const PlayerId& who, const PlayerId& whom) override;

private:
    Sql& sql_;
};

/// Whether a player is banned is in `players`. The table `sanctions` has a ban's terms, if it has any.
class SqlSanctions final : public SanctionRepository {
public:
    explicit SqlSanctions(Sql& sql) : sql_(sql) {}

    void impose(const PlayerId& player, const Sanction& sanction) override;
    void lift(const PlayerId& player, SanctionKind kind) override;
    std::optional<WallTime> next_end() override;
    void lift_lapsed(WallTime now) override;

private:
    Sql& sql_;
};

class SqlActs final : public ActRepository {
public:
    explicit SqlActs(Sql& sql) : sql_(sql) {}

    void add(const proto::Act& act) override;
    proto::ActList latest(std::optional<std::int64_t> from) override;

private:
    Sql& sql_;
};

class SqlNotices final : public NoticeRepository {
public:
    explicit SqlNotices(Sql& sql) : sql_(sql) {}

    std::string message_of_the_day() override;
    void set_message_of_the_day(const std::string& message) override;

private:
    Sql& sql_;
};

}  // namespace chess::server
