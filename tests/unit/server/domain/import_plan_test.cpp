#include "server/domain/club/import_plan.hpp"

#include <gmock/gmock.h>

#include "server/domain/accounts/names.hpp"

namespace chess::server {
namespace {

/// The accounts' names, with "=" before those that are there already.
std::vector<std::string> planned_for(const std::vector<std::string>& names, const std::vector<KnownAccount>& accounts) {
    std::vector<ListedMember> members;
    members.reserve(names.size());
    for (const std::string& name : names) members.push_back({.name = name, .real_name = name});
    std::vector<std::string> planned;
    for (const ImportStep& step : plan_import(members, accounts))
        planned.push_back((step.existing ? "=" : "") + step.account_name);
    return planned;
}

PlayerInfo account_called(const std::string& name) {
    return {.id = PlayerId("id of " + name), .name = name};
}

TEST(ImportPlan, MakesANameThatCanBeTypedAndHidesTheLastName) {
    for (const auto& [listed, made] : std::initializer_list<std::pair<std::string, std::string>>{
             {"Anna Schmidt", "anna.s"},
             {"Seán O’Brien", "sean.o"},
             {"Weiß, Anne-Marie J.", "anne-marie.w"},
             {"Сергей Белый", "сергей.б"},
             {"Lan", "Lan"},
             {"=cmd()", "cmd"},
             {"Guest", "member"},
             {"李", "member"},
             {"Maximiliane Featherstonehau Cholmondeley", "maximiliane.c"},
             {"Maximiliane-Featherstonehau-Cholmondeley", "maximiliane-featherstonehau"}}) {
        EXPECT_EQ(account_name_for(listed), made);
        EXPECT_TRUE(checked_account_name(made)) << made;
    }
}

TEST(ImportPlan, KeepsLookAlikesApartAndNumbersOnlyTheSameName) {
    EXPECT_THAT(planned_for({"Lan", "Seán O'Brien", "Sean OBrien", "李", "王"}, {{account_called("Ian")}}),
                testing::ElementsAre("Lan", "sean.o", "sean.o2", "member", "member2"));
    EXPECT_THAT(planned_for({"Anna Schmidt"}, {{account_called("Anna.S"), "Anna Other"}}),
                testing::ElementsAre("anna.s2"));
}

TEST(ImportPlan, KnowsAMemberAgainWhateverTheyAreCalledNow) {
    EXPECT_THAT(planned_for({"ANA SCHMIDT", "Jürgen Müller", "Bo Li", "New One"},
                            {{account_called("queen"), "Anna Smith", "Ana Schmidt"},
                             {account_called("jm"), "Jurgen Muller"},
                             {account_called("Bo_Li")}}),
                testing::ElementsAre("=queen", "=jm", "=Bo_Li", "new.o"));
}

TEST(ImportPlan, GivesNoAccountToTwoRows) {
    EXPECT_THAT(planned_for({"Sean Li", "Seán Li"}, {{account_called("sean.li"), "Seán Li", "Seán Li"}}),
                testing::ElementsAre("sean.l", "=sean.li"));
}

}  // namespace
}  // namespace chess::server
