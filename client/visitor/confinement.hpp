#pragma once

namespace chess::client {

/// From now on this process can use the descriptors that it has, its terminal's modes, memory and the time, within
/// limits on memory and CPU. An attempt to open a file, start a program or a thread, make a socket, trace or signal
/// kills it, and every other system call fails. Throws `std::system_error` if the kernel will not have that.
///
/// So whatever a library would load on first use must be loaded before.
void confine_this_process();

}  // namespace chess::client
