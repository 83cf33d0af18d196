#!/usr/bin/env bash
# Usage: with-servers.sh [--redis] [--mysql] COMMAND...
#
# Runs COMMAND with throw-away PostgreSQL and MariaDB servers, each on a private socket, and stops
# them on any exit. Their URLs are in TYPED_ULID_POSTGRES_URL, TYPED_ULID_MARIADB_URL and
# TYPED_ULID_MYSQL_URL; one that is already set is used instead of starting that server.
# With --mysql, Oracle's MySQL 8.4 is started too. Without it the MySQL URL points at MariaDB, which
# serves the tests of portable SQL; a test named `on_mysql` is ignored by default, and refuses that.
# With --redis, Redis is started too, and its URL is in TYPED_ULID_REDIS_URL. That one is never taken from outside.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"
PATH=$PATH:/usr/sbin

oracle_mysql=false
redis=false
while true; do
    case ${1:-} in
    --mysql) oracle_mysql=true ;;
    --redis) redis=true ;;
    *) break ;;
    esac
    shift
done

# Not under TMPDIR: a socket's path must be short, and the servers' user must reach it.
folder=$(mktemp -d /tmp/typed-ulid.XXXXXX)
stops=()

clean_up() {
    for stop in ${stops[@]+"${stops[@]}"}; do
        kill "-${stop% *}" "${stop#* }" 2>/dev/null || true
    done
    wait 2>/dev/null
    rm -rf "$folder"
}
trap clean_up EXIT
trap 'exit 130' INT TERM HUP

# Usage: run_logged NAME COMMAND...
run_logged() {
    (cd "$folder" && "${@:2}") >>"$folder/$1.log" 2>&1 || fail "$1"
}

fail() {
    cat "$folder/$1.log" >&2
    echo "$1 did not start" >&2
    exit 1
}

# Usage: start NAME STOP_SIGNAL READY_PATTERN COMMAND...
start() {
    echo "Starting $1" >&2
    : >"$folder/$1.log"
    (cd "$folder" && exec "${@:4}") >>"$folder/$1.log" 2>&1 &
    local pid=$!
    stops+=("$2 $pid")
    for _ in {1..600}; do
        grep -q "$3" "$folder/$1.log" && return
        kill -0 "$pid" 2>/dev/null || break
        sleep 0.1
    done
    fail "$1"
}

postgres_bin() {
    local initdb
    initdb=$(command -v initdb || compgen -G '/usr/lib/postgresql/*/bin/initdb' | sort -V | tail -n 1) || true
    [[ -n $initdb ]] && dirname "$initdb"
}

start_postgres() {
    local bin data=$folder/postgres as_owner=(env)
    bin=$(postgres_bin)
    mkdir -m 700 "$data"
    if ((EUID == 0)); then
        # PostgreSQL refuses to run as root.
        chmod 711 "$folder"
        chown nobody "$data"
        as_owner=(setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups)
    fi
    run_logged PostgreSQL "${as_owner[@]}" "$bin/initdb" -D "$data" -U postgres -A trust -E UTF8 --no-locale --no-sync
    # The locale keeps that message in English.
    start PostgreSQL QUIT 'ready to accept connections' \
        env LC_ALL=C "${as_owner[@]}" "$bin/postgres" -D "$data" -k "$data" -c listen_addresses= -c fsync=off
    export TYPED_ULID_POSTGRES_URL=postgres://postgres@${data//\//%2F}/postgres
}

# Usage: start_mysql_like NAME SERVER [OPTION...], after its data folder is made.
# The binary log is on, as it is by default in MySQL 8, because it limits who may create a function.
start_mysql_like() {
    local data=$folder/$1
    start "$1" KILL 'ready for connections' "$2" --no-defaults --user="$(id -un)" --datadir="$data" \
        --socket="$data/socket" --skip-networking --innodb-flush-log-at-trx-commit=0 \
        --log-bin=binlog --sync-binlog=0 "${@:3}"
    url="mysql://root@localhost/mysql?socket=$data/socket"
}

start_mariadb() {
    mkdir -m 700 "$folder/MariaDB"
    run_logged MariaDB mariadb-install-db --no-defaults --datadir="$folder/MariaDB" \
        --auth-root-authentication-method=normal --skip-test-db --skip-name-resolve
    start_mysql_like MariaDB mariadbd --character-set-server=utf8mb4
    export TYPED_ULID_MARIADB_URL=$url
}

start_mysql() {
    local prefix=$root/target/tools/mysql
    install_from_conda_forge "$prefix" mysql-server=8.4
    mkdir -m 700 "$folder/MySQL"
    run_logged MySQL "$prefix/bin/mysqld" --no-defaults --user="$(id -un)" --datadir="$folder/MySQL" --initialize-insecure
    start_mysql_like MySQL "$prefix/bin/mysqld" --mysqlx=OFF
    export TYPED_ULID_MYSQL_URL=$url
}

start_redis() {
    mkdir -m 700 "$folder/Redis"
    start Redis KILL '[Rr]eady to accept connections' redis-server --port 0 --unixsocket "$folder/Redis/socket" --save ''
    export TYPED_ULID_REDIS_URL=unix://$folder/Redis/socket
}

missing=()
has cc || missing+=(build-essential)
has pkg-config || missing+=(pkg-config)
pkg-config --exists libpq 2>/dev/null || missing+=(libpq-dev)
pkg-config --exists libmariadb 2>/dev/null || pkg-config --exists mysqlclient 2>/dev/null || missing+=(libmariadb-dev)
[[ -n ${TYPED_ULID_POSTGRES_URL:-} ]] || postgres_bin >/dev/null || missing+=(postgresql)
[[ -n ${TYPED_ULID_MARIADB_URL:-} ]] || has mariadbd my_print_defaults || missing+=(mariadb-server-core mariadb-client-core)
# The manual's scripts are tested through the clients that a reader would use.
has psql || missing+=(postgresql-client)
has mariadb || missing+=(mariadb-client-core)
has sqlite3 || missing+=(sqlite3)
! $redis || has redis-server || missing+=(redis-server)
install_from_apt 'With Homebrew: brew install pkgconf mariadb postgresql@18 redis && brew link --force postgresql@18' \
    ${missing[@]+"${missing[@]}"}

[[ -n ${TYPED_ULID_POSTGRES_URL:-} ]] || start_postgres
[[ -n ${TYPED_ULID_MARIADB_URL:-} ]] || start_mariadb
if [[ -z ${TYPED_ULID_MYSQL_URL:-} ]]; then
    export TYPED_ULID_MYSQL_URL=$TYPED_ULID_MARIADB_URL
    if $oracle_mysql; then start_mysql; fi
fi
if $redis; then start_redis; fi

# In the background, so that a signal is handled at once and not when the command ends.
"$@" <&0 &
stops+=("TERM $!")
wait $!
