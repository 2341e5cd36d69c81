"""--check judges as the daemon will run, and a bad certificate is told of everywhere."""

import os
import re
import shutil
import ssl
import urllib.request
from pathlib import Path

import pytest
from harness import RINGRACE, RINGRACED, SOURCE, run
from harness.operator import ctl, ctl_json, make_certificate

as_root = pytest.mark.skipif(os.geteuid() != 0, reason="only root can change user")
FIRST_FREE = Path("/proc/sys/net/ipv4/ip_unprivileged_port_start")
low_ports_are_roots = pytest.mark.skipif(FIRST_FREE.exists() and int(FIRST_FREE.read_text()) <= 23,
                                         reason="this machine lets anybody bind a low port")


@pytest.fixture
def service(scratch, monkeypatch):
    """service(settings, drop_in): --check on the file that the shipped unit reads, for nobody."""
    scratch.chmod(0o755)
    config, units = scratch / "ringraced.conf", scratch / "units"
    (units / "ringraced.service.d").mkdir(parents=True)
    unit = (SOURCE / "contrib/ringraced.service.in").read_text()
    (units / "ringraced.service").write_text(
        unit.replace("/etc/ringrace/ringraced.conf", str(config)).replace("Group=ringrace\n", "")
        .replace("User=ringrace", "User=nobody").replace("var/lib/ringrace", "var/lib/rr-test")
        .replace("StateDirectory=ringrace", "StateDirectory=rr-test"))
    monkeypatch.setenv("SYSTEMD_UNIT_PATH", str(units))

    def check(settings, drop_in="PrivateTmp=no"):
        config.write_text(settings)
        (units / "ringraced.service.d/own.conf").write_text(f"[Service]\n{drop_in}\n")
        done = run(RINGRACED, "--config", config, "--check")
        assert "Judged as ringraced.service runs" in done.stderr
        assert ("OK" in done.stdout) == (done.returncode == 0)
        return done
    return check


def fails(done, words):
    return done.returncode == 1 and words in done.stderr


@as_root
def test_the_service_must_be_able_to_read_its_files(service, scratch):
    certificate, key = make_certificate(scratch, "own")
    settings = f"[tls]\ncertificate = {certificate}\nkey = {key}\n"
    key.chmod(0o640)
    assert fails(service(settings), "Permission denied; the service reads it as the user nobody")
    assert service(settings, "PrivateTmp=no\nSupplementaryGroups=root").returncode == 0
    if scratch.is_relative_to("/tmp"):
        assert fails(service(settings, "SupplementaryGroups=root"), f"unit hides {key}")
    (scratch / "ringraced.conf").chmod(0o600)
    assert fails(service(""), "ringraced.conf: Permission denied")


@as_root
@low_ports_are_roots
def test_a_low_port_needs_the_capability(service):
    assert fails(service("[server]\nlisten = 23\n"), "conf:2: cannot listen on 127.0.0.1:23")
    ambient = "AmbientCapabilities=CAP_NET_BIND_SERVICE"
    assert fails(service("[server]\nlisten = 23\n", ambient), "CAP_NET_BIND_SERVICE")
    for bound in ("CAP_NET_BIND_SERVICE", "~"):
        assert service("[server]\nlisten = 23\n",
                       f"{ambient}\nCapabilityBoundingSet={bound}").returncode == 0


@as_root
def test_what_the_unit_overrules_is_an_error(service, scratch):
    assert fails(service("[server]\ndata = /srv/rr\n"), "conf:2: the service ignores server.data")
    assert service("[server]\ndata = /var/lib/rr-test/\n").returncode == 0
    door = "[server]\nssh_user = nobody\n"
    assert service(door).returncode == 0
    assert fails(service(door, "RuntimeDirectory="), "cannot write to /run/ringrace")
    moved = f"ExecStart=\nExecStart=/bin/ringraced \\\n -c {scratch}/ringraced.conf\n"
    opened, elsewhere = moved + f"ReadWritePaths=-{scratch}/", f"[server]\ndata = {scratch}/rr\n"
    assert fails(service(elsewhere, moved), "add it to the unit's ReadWritePaths")
    assert fails(service(elsewhere, opened), "cannot use the data directory")
    (scratch / "rr").mkdir()
    shutil.chown(scratch / "rr", "nobody")
    assert service(elsewhere, opened).returncode == 0
    (scratch / "rr/signing.key").touch(0o600)
    assert fails(service(elsewhere, opened), "signing.key: Permission denied")
    (scratch / "other.conf").write_text("[server]\ndata = elsewhere\n")
    assert run(RINGRACED, "--config", "other.conf", "--check").stderr == ""


def test_a_start_says_that_it_ignores_the_files_data(start_daemon, scratch):
    (scratch / "r.conf").write_text("[server]\ndata = /srv/rr\n")
    start_daemon("--config", "r.conf").wait_for_log("r.conf:2: server.data is ignored")


@pytest.mark.parametrize("setting, words", [
    ("server.listen=192.0.2.1:3410", "not an address of this machine"),
    ("server.proxy_listen=3411", "server.proxy_listen has the same port as server.tls_listen"),
    ("server.listen=0.0.0.0:3411", "same port"),
    ("server.listen=localhost:3410 3410", "same port as another of its addresses"),
    ("server.ssh_socket=no/such/ssh.sock", "no is missing"),
    ("server.proxies=proxy.example.org", "takes IP addresses"),
    ("server.data=/dev/null/data", "cannot use the data directory"),
])
def test_what_cannot_start_does_not_pass(setting, words):
    assert fails(run(RINGRACED, "--set", setting, "--set", "server.ssh_user=root", "-n"), words)


def test_a_port_that_the_running_daemon_holds_passes(daemon):
    done = run(RINGRACED, "--listen", f"127.0.0.1:{daemon.port}", "--data", daemon.data, "--check")
    assert (done.returncode, done.stderr) == (0, "")


@as_root
def test_a_key_that_only_root_reads_is_a_warning_when_root_starts_the_daemon(scratch):
    scratch.chmod(0o755)
    certificate, key = make_certificate(scratch, "own")
    done = run(RINGRACED, "--check", "--data", "data", "--set", "server.user=nobody",
               "--set", f"tls.certificate={certificate}", "--set", f"tls.key={key}")
    assert done.returncode == 0 and f"cannot read {key}: the daemon starts, but" in done.stderr


@pytest.mark.parametrize("days, host, warning", [
    (-1, "localhost", "the certificate expired on"),
    (13, "localhost", "the certificate expires soon"),
    (15, "play.example.org", "not for the host play.example.org"),
    (15, "localhost", None),
])
def test_a_faulty_certificate_is_a_warning_everywhere(start_daemon, scratch, days, host, warning):
    certificate, key = make_certificate(scratch, "own", days)
    settings = {"tls.certificate": certificate, "tls.key": key, "server.public": host}
    checked = run(RINGRACED, "--check", *[f"--set={name}={to}" for name, to in settings.items()])
    daemon = start_daemon(settings=settings | {"metrics.listen": 0})
    status, reloaded = ctl(daemon, "status"), ctl(daemon, "reload")
    daemon.wait_for_log("event=reloaded")
    assert checked.returncode == 0
    for said in (checked.stderr, status, reloaded, daemon.log()):
        assert warning in said if warning else "the certificate" not in said

    ends = run("openssl", "x509", "-noout", "-enddate", "-in", certificate).stdout[9:].strip()
    address = re.search(r"listening metrics (\S+)", status)[1]
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(f"http://{address}/metrics") as page:
        sample = re.search(r"\nringrace_certificate_expiry_timestamp_seconds (\S+)",
                           page.read().decode())
    assert float(sample[1]) == ssl.cert_time_to_seconds(ends)


def test_the_check_foresees_a_new_self_made_certificate(daemon):
    before = daemon.certificate.read_text()
    done = run(RINGRACED, "--data", daemon.data, "--public", "play.example.org", "--check")
    assert "friends need a new link" in done.stderr and daemon.certificate.read_text() == before


def test_a_reload_says_when_it_changed_the_certificate(start_daemon, scratch):
    files = make_certificate(scratch, "old")
    daemon = start_daemon(settings=dict(zip(("tls.certificate", "tls.key"), files)))
    assert "certificate" not in ctl(daemon, "reload")
    for renewed, path in zip(make_certificate(scratch, "new"), files):
        renewed.replace(path)
    assert "The certificate changed" in ctl(daemon, "reload")
    served = ctl_json(daemon, "status")["certificate_sha256"]
    daemon.wait_for_log(f"event=certificate_changed sha256={served}")


@pytest.mark.parametrize("folder", ["nowhere", "usr/local/share", "usr/share"])
def test_the_printed_link_works_as_it_is(start_daemon, scratch, monkeypatch, folder):
    """Friends have only the authorities that came with the system."""
    authority = make_certificate(scratch, "authority")
    certificate, key = make_certificate(scratch, "server", signer=authority)
    public = folder == "usr/share"
    (scratch / folder).mkdir(parents=True)
    shutil.copy(authority[0], scratch / folder)
    assert run("openssl", "rehash", folder).returncode == 0
    if folder != "nowhere":
        monkeypatch.setenv("SSL_CERT_DIR", str(scratch / folder))
    daemon = start_daemon(settings={"tls.certificate": certificate, "tls.key": key,
                                    "server.public": "localhost"})
    link = re.search(r"'(ringrace://.*)'", ctl(daemon, "links"))[1]
    assert ("#sha256=" in link) != public
    if not public:
        monkeypatch.delenv("SSL_CERT_DIR", raising=False)
    assert "room friends" in run(RINGRACE, link, input="who\n").stdout
