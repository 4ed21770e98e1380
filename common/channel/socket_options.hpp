#pragma once

#include <chrono>

namespace chess {

/// Has a TCP socket send short messages at once, and find a dead peer in two minutes where the system would wait two
/// hours. That fails only if the peer has gone already, which the first read reports.
void tune_for_messages(int socket);

/// Whether a read would find the end, or an error. It takes nothing from the socket, and does not wait.
bool is_input_over(int socket);

/// Has the kernel end the connection when the peer has acknowledged nothing for that long, whether or not it is sent
/// to.
void give_up_after_silence(int socket, std::chrono::milliseconds limit);

}  // namespace chess
