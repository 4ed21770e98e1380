#include "server/full/member_file.hpp"

#include <gmock/gmock.h>

#include "common/base/encoding.hpp"

namespace chess::server {
namespace {

/// Each member as "NAME RATING", or else the problems.
std::vector<std::string> members_read_from(std::string_view file) {
    const auto list = parse_member_file(file);
    if (!list) return list.error();
    std::vector<std::string> members;
    for (const ListedMember& member : list->members)
        members.push_back(member.real_name + " " + (member.rating ? std::to_string(*member.rating) : "unrated"));
    return members;
}

TEST(MemberFile, IsTheSameHoweverItWasSaved) {
    const std::string tabs = "Name\tRating\r\nAnna Schmidt\t1650\r\nSeán O'Brien\t\r\n";
    for (const std::string& file : std::vector<std::string>{
             "name,rating\nAnna Schmidt,1650\nSeán O'Brien",
             "\uFEFFsep=;\r\nNAME;Rating\r\nAnna Schmidt;1.650\r\n;\r\n\r\nSeán O'Brien;0\r\n",
             "Name:,Rooks,\nMembers; 2026,,\n,,\nNo.,Name,Elo\n1, Anna\u00A0 Schmidt ,\"1,650\"\n2,Seán O'Brien,n/a\n",
             "Last Name,first_name,FIDE rating\rSchmidt,Anna,1649.5\rO'Brien,Seán,-\r",
             "Name;Vorname;DWZ;Notiz\nSchmidt;Anna;1650,0;\"two\nlines\"\nName;Vorname;DWZ;Notiz\nO'Brien;Seán;;\n",
             "name,real_name,rating\nqueen,Anna Schmidt,1650\nking,Seán O'Brien,\n",
             text::in_encoding(tabs, "WINDOWS-1252").value(), text::in_encoding("\uFEFF" + tabs, "UTF-16LE").value()}) {
        EXPECT_THAT(members_read_from(file), testing::ElementsAre("Anna Schmidt 1650", "Seán O'Brien unrated")) << file;
    }
}

TEST(MemberFile, KeepsCommasAndQuotesWithinAName) {
    EXPECT_THAT(members_read_from("name\nSchmidt, Anna\n\"Li, Bo\"\nAl \"Rook\" Jones\n"),
                testing::ElementsAre("Schmidt, Anna unrated", "Li, Bo unrated", "Al \"Rook\" Jones unrated"));
}

TEST(MemberFile, HasEveryBadRowNamedByItsLine) {
    using testing::StartsWith;
    EXPECT_THAT(
        members_read_from("Our club\r\n\r\nname,rating,notes\r\nAnna,1650,\"two\r\nlines\"\r\n,1500\r\nBo,strong\r\n"
                          "ANNA,\r\nCy,99\r\n\r\nLi, Di,1500,x\r\n\"E\nd\"\r\n17\r\nTotal,3000\r\nFine,\r\n" +
                          std::string(61, 'a')),
        testing::ElementsAre("line 6: There is no name.", StartsWith("line 7: The rating \"strong\""),
                             StartsWith("line 8: \"ANNA\" is on line 4 too."), StartsWith("line 9: The rating"),
                             StartsWith("line 11: \"x\" is under no heading."), StartsWith("line 12: The name"),
                             StartsWith("line 14: The name \"17\" has no letter."),
                             StartsWith("line 15: \"Total\" looks like a sum"), StartsWith("line 17: The name")));
}

TEST(MemberFile, SaysWhyItIsNoList) {
    std::string too_long = "name\n";
    for (std::size_t row = 0; row <= MemberList::most_members; ++row) too_long += "a\n";
    for (const auto& [file, cause] : std::initializer_list<std::pair<std::string, std::string>>{
             {"", "no header"},
             {"Anna,1650\n", "no header"},
             {"first name,rating\nAnna,1650\n", "no header"},
             {"name\n", "nobody below the header"},
             {"name\nAnna,1650\n", "line 2: The name \"Anna,1650\" looks like several cells"},
             {"name,rating\nAnna,1\n\"Bo,2\nCy,3\n", "line 3: A quote is never closed"},
             {"name,blitz rating,rapid rating\nAnna,1500,1600\n", R"(line 1: Both "blitz rating" and "rapid rating")"},
             {"PK\x03\x04", "Save it as CSV"},
             {too_long, "one import takes 5000"}}) {
        EXPECT_THAT(members_read_from(file), testing::ElementsAre(testing::HasSubstr(cause)));
    }
}

}  // namespace
}  // namespace chess::server
