"""Runs SQL through the command-line client of a server that scripts/with-servers.sh started."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path
from typing import Callable, Iterator
from urllib.parse import parse_qs, unquote, urlsplit

ROOT: Path = Path(__file__).resolve().parent.parent
Run = Callable[[str], list[str]]


def server_urls() -> list[str]:
    return list(dict.fromkeys(os.environ[f"TYPED_ULID_{name}_URL"] for name in ("POSTGRES", "MARIADB", "MYSQL")))


def dialect(url: str) -> str:
    return "postgres" if url.startswith("postgres") else "mysql"


def client(url: str, database: str | None = None) -> Run:
    parts = urlsplit(url)
    if database:
        parts = parts._replace(path=f"/{database}")
    if dialect(url) == "postgres":
        command = ["psql", "-XqAt", "-F\t", "-v", "ON_ERROR_STOP=1", parts.geturl()]
    else:
        socket = parse_qs(parts.query).get("socket")
        address = [f"--socket={socket[0]}"] if socket else [f"--host={parts.hostname}", f"--port={parts.port or 3306}"]
        password = [f"--password={unquote(parts.password)}"] if parts.password else []
        command = ["mariadb", "--no-defaults", "-N", "--default-character-set=utf8mb4",
                   f"--user={parts.username}", *password, *address, parts.path[1:]]
    return lambda sql: subprocess.run(command, input=sql, text=True, stdout=subprocess.PIPE, check=True).stdout.splitlines()


def server_name(url: str) -> str:
    version: str = client(url)("SELECT version()")[0]
    if dialect(url) == "postgres":
        return " ".join(version.split()[:2])
    return ("MariaDB " if "MariaDB" in version else "MySQL ") + version.split("-")[0]


@contextmanager
def database_with_functions(url: str) -> Iterator[Run]:
    name = f"typed_ulid_bench_{os.getpid()}"
    client(url)(f"CREATE DATABASE {name}")
    try:
        run: Run = client(url, name)
        run((ROOT / f"ulid-cli/sql/{dialect(url)}.sql").read_text())
        yield run
    finally:
        client(url)(f"DROP DATABASE {name}")
