"""What the trial runs on, all on 127.0.0.1: PostgreSQL, a relay to it for each server, two servers, and HAProxy."""

import asyncio
import contextlib
import os
import random
import shutil
import socket
import time
from asyncio.subprocess import PIPE, Process
from collections.abc import Awaitable, Callable
from pathlib import Path
from signal import SIGCONT, SIGSTOP
from urllib.parse import urlsplit

ROOT = Path(__file__).resolve().parents[2]
HOST = "127.0.0.1"
PATIENCE = 60.0


class TrialError(Exception):
    """The trial cannot go on."""


async def until(what: str, condition: Callable[[], bool | Awaitable[bool]], interval: float = 0.02) -> None:
    deadline = time.monotonic() + PATIENCE
    while True:
        holds = condition()
        if holds if isinstance(holds, bool) else await holds:
            return
        if time.monotonic() > deadline:
            raise TrialError(f"waited {PATIENCE:.0f} s in vain for {what}")
        await asyncio.sleep(interval)


def free_ports(count: int) -> list[int]:
    """Below those that the system hands out, so that each is still free while its server is dead."""
    found = []
    for port in random.sample(range(10_000, 30_000), 1000):
        with socket.socket() as probe, contextlib.suppress(OSError):
            probe.bind((HOST, port))
            found.append(port)
        if len(found) == count:
            break
    return found


async def launch(command: list[str], environment: dict[str, str], log: Path) -> Process:
    """The process cannot outlive this one."""
    with log.open("ab") as output:
        return await asyncio.create_subprocess_exec(
            "setpriv", "--pdeathsig", "KILL", *command, stdout=output, stderr=output,
            env={"PATH": os.defpath, **environment})


async def end(process: Process | None) -> None:
    if process and process.returncode is None:
        process.kill()
        await process.wait()


class Database:
    def __init__(self, script: Process, url: str) -> None:
        self.script, self.url = script, urlsplit(url + "postgres")

    @classmethod
    async def start(cls) -> "Database":
        script = await asyncio.create_subprocess_exec(
            ROOT / "tests/harness/postgres-cluster", stdin=PIPE, stdout=PIPE, start_new_session=True)
        assert script.stdout
        url = (await script.stdout.readline()).decode().strip()
        if not url.startswith("postgresql://"):
            raise TrialError(url)
        return cls(script, url)

    async def order(self, command: str) -> None:
        assert self.script.stdin and self.script.stdout
        self.script.stdin.write(command.encode() + b"\n")
        if not (answer := await self.script.stdout.readline()).startswith(b"ok"):
            raise TrialError(f"PostgreSQL: {command}: {answer.decode()}")

    async def rows(self, statements: str) -> list[list[str]]:
        psql = await asyncio.create_subprocess_exec(
            "psql", "-XAtq", "-F", "\t", "-v", "ON_ERROR_STOP=1", "-d", self.url.geturl(), "-c", statements,
            stdout=PIPE)
        output, _ = await psql.communicate()
        if psql.returncode != 0:
            raise TrialError("psql failed")
        return [line.split("\t") for line in output.decode().splitlines()]

    async def close(self) -> None:
        assert self.script.stdin
        self.script.stdin.close()
        await self.script.wait()


def haproxy_with(configuration: Path) -> list[str]:
    program = shutil.which("haproxy", path=f"{os.environ['PATH']}:/usr/sbin")
    if not program:
        raise TrialError("HAProxy is not installed; run scripts/setup test")
    return [program, "-db", "-n", "4000", "-f", str(configuration)]


class Relay:
    """A server's way to the database. While it is cut nothing passes, not even a close; afterwards all of it does.

    It is a process that can be stopped. One in this script would wait its turn behind a thousand players."""

    def __init__(self, port: int, target: int, folder: Path) -> None:
        self.port, self.configuration = port, folder / f"relay-{port}.cfg"
        self.configuration.write_text(f"""
            listen relay
                bind {HOST}:{port}
                server database {HOST}:{target}
                retries 0
                timeout connect 1h
                timeout client 1h
                timeout server 1h
""")
        self.process: Process | None = None

    async def start(self) -> None:
        self.process = await launch(haproxy_with(self.configuration), {}, self.configuration.with_suffix(".log"))
        await until("the relay", self.is_listening)

    def is_listening(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex((HOST, self.port)) == 0

    def set_cut(self, is_cut: bool) -> None:
        assert self.process
        self.process.send_signal(SIGSTOP if is_cut else SIGCONT)


class Server:
    def __init__(self, name: str, ports: list[int], database: Database, command: list[str], folder: Path) -> None:
        self.name, self.log = name, folder / f"{name}.log"
        self.port, self.health_port, relay_port = ports
        self.relay = Relay(relay_port, database.url.port or 0, folder)
        login = database.url.netloc.rpartition("@")[0]
        # The audit knows a writer by this setting, of which the server knows nothing.
        self.url = f"postgresql://{login}@{HOST}:{relay_port}/postgres?options=-ctrial.server%3D{name}"
        self.command = [*command, "--bind", HOST, "--port", str(self.port), "--metrics-port", str(self.health_port),
                        "--proxy-protocol", HOST]
        self.process: Process | None = None

    async def start(self) -> None:
        self.process = await launch(self.command, {"CHESS_DATABASE": self.url}, self.log)

    async def close(self) -> None:
        await end(self.process)
        await end(self.relay.process)

    def signal(self, number: int) -> None:
        assert self.process
        self.process.send_signal(number)

    async def exit_status(self) -> int:
        assert self.process
        return await asyncio.wait_for(self.process.wait(), PATIENCE)

    async def get(self, path: str) -> bytes:
        if self.process and self.process.returncode is not None:
            raise TrialError(f"server {self.name} has ended with status {self.process.returncode}")
        try:
            async with asyncio.timeout(1):
                reader, writer = await asyncio.open_connection(HOST, self.health_port)
                with contextlib.closing(writer):
                    writer.write(f"GET {path} HTTP/1.0\r\n\r\n".encode())
                    return await reader.read()
        except OSError:
            return b""

    async def leads(self) -> bool:
        return (await self.get("/leader")).startswith(b"HTTP/1.1 200")

    async def has_no_games(self) -> bool:
        return b"\nchess_games 0\n" in await self.get("/metrics")

    async def stands_by(self) -> bool:
        return await self.has_no_games() and (await self.get("/health")).startswith(b"HTTP/1.1 200")


async def start_haproxy(port: int, servers: list[Server], folder: Path) -> Process:
    """With the configuration that is shipped."""
    environment = {"PLAYERS": f"{HOST}:{port}"}
    for server in servers:
        name = server.name.upper()
        environment |= {f"SERVER_{name}": HOST, f"PORT_{name}": str(server.port),
                        f"HEALTH_{name}": str(server.health_port)}
    return await launch(haproxy_with(ROOT / "docker/haproxy.cfg"), environment, folder / "haproxy.log")
