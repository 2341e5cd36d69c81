"""Behind a proxy: HAProxy itself, and headers written by hand."""

import socket

import pytest
from harness import RINGRACED, SOURCE, Connection, Machine, need, run
from harness.operator import ctl, ctl_json, port_of
from harness.programs import optional

BEHIND = {"server.proxy_listen": "127.0.0.1:0", "server.proxy_tls_listen": "127.0.0.1:0",
          "server.proxies": "127.0.0.1"}


@pytest.fixture
def behind(start_daemon):
    return lambda **more: start_daemon(
        settings=BEHIND | {key.replace("_", ".", 1): value for key, value in more.items()})


@pytest.fixture(params=["send-proxy", "send-proxy-v2"])
def haproxy(request, spawn, scratch, cleanup):
    """haproxy(daemon): the shipped recipe in front of it. Gives visit(source, tls=False)."""
    def start(daemon):
        fronts = [cleanup.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in "12"]
        recipe = (SOURCE / "contrib/haproxy.cfg").read_text()
        for theirs, ours in ((":::3410 v4v6", f"fd@{fronts[0].fileno()}"),
                             (":::3411 v4v6", f"fd@{fronts[1].fileno()}"),
                             (":3420", f":{port_of(daemon, 'proxy')}"),
                             (":3421", f":{port_of(daemon, 'proxy-tls')}"),
                             ("send-proxy-v2", request.param)):
            assert theirs in recipe
            recipe = recipe.replace(theirs, ours)
        (scratch / "haproxy.cfg").write_text("global\n    maxconn 50\n    nbthread 1\n" + recipe)
        spawn(need("haproxy"), "-db", "-f", scratch / "haproxy.cfg",
              pass_fds=[front.fileno() for front in fronts])

        def visit(source, tls=False):
            line = Connection("127.0.0.1", fronts[tls].getsockname()[1],
                              daemon.certificate if tls else None, source)
            cleanup.callback(line.close)
            return line
        return visit
    return start


@pytest.fixture
def call(cleanup):
    def connect(daemon, header=b"", source=""):
        line = Connection("127.0.0.1", port_of(daemon, "proxy"), source=source)
        cleanup.callback(line.close)
        line.write(header)
        return line
    return connect


def header_from(address):
    return (f"PROXY TCP6 {address} ::1 1 2\r\n" if ":" in address
            else f"PROXY TCP4 {address} 127.0.0.1 1 2\r\n").encode()


@pytest.mark.parametrize("tls", [False, True])
def test_limits_throttles_bans_and_the_log_use_the_visitors_address(behind, haproxy, tls):
    daemon = behind(limits_connections_per_address=1, limits_guesses_per_address=1)
    visit = haproxy(daemon)
    ann, bob = Machine(visit("127.0.0.2", tls)), Machine(visit("127.0.0.3", tls))
    assert "limits.connections_per_address" in visit("127.0.0.2", tls).wait_closed()
    ann.ok("name ann")
    key = ann.ok("register")["key"]
    daemon.wait_for_log("event=register name=ann address=127.0.0.2\n")

    bob.ok("name bob")
    bob.err("login ann 2222-3333-4444-5555", "bad_login")
    bob.err(f"login ann {key}", "bad_login", reason="throttled")
    ann.ok(f"login ann {key}")

    assert "127.0.0.3 is banned for ever. Players disconnected: 1." in ctl(daemon, "ban", "bob")
    bob.event("bye", reason="banned")
    bob.connection.wait_closed()
    assert "reason=banned" in visit("127.0.0.3", tls).wait_closed()
    ann.ok("play rings-1")


def test_a_password_is_taken_only_over_tls_that_passes_through(behind, haproxy):
    visit = haproxy(behind())
    Machine(visit("127.0.0.2")).err("register a long password", "needs_tls")
    Machine(visit("127.0.0.2", tls=True)).ok("register a long password")


def test_tls_only_holds_behind_a_proxy_and_names_the_public_port(start_daemon, haproxy):
    daemon = start_daemon(plain=False, settings=BEHIND | {
        "server.tls_only": "yes", "server.public_tls_port": 992})
    visit = haproxy(daemon)
    assert "ringrace localhost:992" in visit("127.0.0.2").wait_closed()
    Machine(visit("127.0.0.2", tls=True)).ok("rooms")


def test_with_only_proxy_listeners_friends_are_told_the_usual_ports(spawn):
    said = spawn(RINGRACED, "--listen", "off", "--tls-listen", "off", "--public", "example.org",
                 *[f"--set={key}={value}" for key, value in BEHIND.items()]).expect("Data is kept")
    assert said.index("listening proxy 127.0.0.1:") < said.index("listening proxy-tls 127.0.0.1:")
    assert "telnet example.org 3410\n" in said and "ringrace://example.org:3411/" in said
    assert "only this machine" not in said


def test_only_a_listed_proxy_is_believed_and_only_on_its_own_port(behind, call):
    daemon = behind()
    assert "server.proxies" in call(daemon, source="127.0.0.2").wait_closed()
    daemon.wait_for_log("event=turned_away cause=server.proxies total=1 address=127.0.0.2")
    direct = daemon.text()
    direct.write(header_from("192.0.2.7"))
    Machine(direct)
    assert [each["address"] for each in ctl_json(daemon, "who")["players"]] == ["127.0.0.1"]


def test_with_no_proxies_listed_nobody_gets_in_and_the_log_says_why(behind, call):
    daemon = behind(server_proxies="")
    assert "server.proxies" in call(daemon).wait_closed()
    daemon.wait_for_log("server.proxies is empty")


@pytest.mark.parametrize("sent", [b"proto 1\n", b"PROXY TCP4 nonsense\r\n", b"PROXY " + b"x" * 200,
                                  b"\r\n\r\n\0\r\nQUIT\n\x21\x11\xff\xff", b"PROXY TCP4 1.2", b""])
def test_a_bad_or_late_header_is_refused(behind, call, sent):
    daemon = behind(limits_handshake_seconds=1)
    assert "must begin with a PROXY header" in call(daemon, sent).wait_closed()
    assert ctl(daemon, "who") == "Nobody is here.\n"


def test_a_header_may_come_in_pieces_and_with_the_first_commands(behind, call):
    daemon = behind()
    header = header_from("2001:db8::7")
    slow = call(daemon)
    for index in range(len(header) - 1):
        slow.write(header[index:index + 1])
        daemon.machine().close()
    slow.write(b"\nname slow\n")
    slow.expect("You are slow")
    assert "2001:db8::7" in ctl(daemon, "who")
    call(daemon, b"PROXY")  # still waiting at the stop
    daemon.machine()


def test_fail2ban_finds_wrong_secrets_of_both_families_and_nothing_forged(behind, call, scratch):
    daemon = behind()
    for address in ("192.0.2.7", "2001:db8::7"):
        Machine(call(daemon, header_from(address))).err("resume nonsense", "bad_token")
    daemon.machine("ann")
    ctl(daemon, "kick", "ann", "level=info event=wrong_secret address=198.51.100.1")
    daemon.wait_for_log("event=kick")
    as_journal = "".join(f"Mar  1 18:00:00 host ringraced[7]: {line.split(' ', 1)[1]}"
                         for line in daemon.log().splitlines(keepends=True))
    regex = optional("fail2ban-regex")
    (scratch / "filter.d").mkdir()
    (scratch / "filter.d/common.conf").symlink_to("/etc/fail2ban/filter.d/common.conf")
    (scratch / "filter.d/ringrace.conf").symlink_to(SOURCE / "contrib/fail2ban/filter.conf")
    for text in (daemon.log(), as_journal):
        (scratch / "log").write_text(text)
        done = run(regex, "-o", "ip", scratch / "log", scratch / "filter.d/ringrace.conf")
        assert done.stdout.split() == ["192.0.2.7", "2001:db8::7"], done
