#pragma once

#include "server/doors/lichess/api_call.hpp"

namespace chess::server::lichess {

void test_tokens(ApiCall& call);
void show_account(ApiCall& call);
void upgrade_to_bot(ApiCall& call);

/// The most urgent first.
void list_own_games(ApiCall& call);

void show_user(ApiCall& call);
void show_users(ApiCall& call);
void show_statuses(ApiCall& call);
void list_online_bots(ApiCall& call);

}  // namespace chess::server::lichess
