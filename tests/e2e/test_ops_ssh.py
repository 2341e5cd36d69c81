"""The SSH door: its socket, its shell, and the recipe itself on a private copy of /etc."""

import getpass
import os
import re
import shutil
import socket
import subprocess

import pytest
from harness import BUILD, PATIENCE, SOURCE, run
from harness.operator import ctl, ctl_json
from harness.programs import optional

SHELL = BUILD / "clients/ringrace-ssh"


def visitors(daemon):
    return [each["address"] for each in ctl_json(daemon, "who")["players"]]


@pytest.fixture
def door(start_daemon, scratch, monkeypatch):
    monkeypatch.setenv("RINGRACE_SSH_SOCKET", str(scratch / "run/ssh.sock"))
    return lambda user: start_daemon(settings={
        "server.ssh_user": user, "server.ssh_socket": scratch / "run/ssh.sock",
        "server.tls_only": "yes"})


@pytest.mark.parametrize("connection, address", [
    ("192.0.2.7 50000 192.0.2.1 22", "192.0.2.7"), ("fe80::7%eth0 1 fe80::1%eth0 22", "fe80::7"),
    ("", "127.0.0.1")])
def test_the_shell_runs_only_the_game_and_names_the_visitor(door, spawn, scratch, monkeypatch,
                                                            connection, address):
    daemon = door(getpass.getuser())
    monkeypatch.setenv("SSH_CONNECTION", connection)
    visitor = spawn(SHELL, "-c", "touch ran")
    visitor.ask("name ann", "You are ann")
    visitor.ask("register a chosen password", "ann is yours")
    assert visitors(daemon) == [address]
    visitor.send("quit")
    assert visitor.wait() == 0
    assert not (scratch / "ran").exists() and not (scratch / ".local").exists()


def test_no_other_user_may_name_a_visitor(door):
    daemon = door("nobody")
    assert "server.ssh_user names another user" in run(SHELL, input="who\n").stdout
    assert visitors(daemon) == []


def test_the_socket_outlives_a_crash_and_a_missing_account_stops_nothing(door):
    daemon = door(getpass.getuser())
    daemon.kill()
    daemon.start()
    assert f"ssh {getpass.getuser()}@localhost\n" in ctl(daemon, "links")
    assert "You are ann" in run(SHELL, input="name ann\n").stdout
    daemon.settings["server.ssh_user"] = "no-such-user"
    daemon.restart()
    daemon.wait_for_log("event=ssh_door_shut")


class Machine:
    """A view of this machine with an /etc and a /run of its own, and the door's files installed."""

    def __init__(self, scratch, spawn):
        self.scratch, self.spawn, self.servers = scratch, spawn, []
        scratch.chmod(0o755)
        shutil.copy(SHELL, scratch)
        shutil.copy(SOURCE / "contrib/ssh/ringrace.conf", scratch)
        script = (SOURCE / "contrib/ssh/ssh-door.in").read_text()
        (scratch / "ssh-door").write_text(script.replace("@pkglibexecdir@", str(scratch)))
        # Its own table of processes too, since the recipe ends those of the account.
        self.holder = spawn("unshare", "--mount", "--pid", "--fork", "--kill-child", "--mount-proc",
                            "sh", "-ec", "cp -a /etc etc; mount --bind etc /etc; "
                            "for d in /run /var/log /var/spool; do mount -t tmpfs none $d; done; "
                            "echo entered; read _")
        if "entered" not in self.holder.expect("\n"):
            pytest.skip("no mount namespace can be made here")
        pid = self.holder.popen.pid
        self.enter = ["nsenter", f"--mount=/proc/{pid}/ns/mnt", f"--wd={scratch}",
                      f"--pid=/proc/{pid}/ns/pid_for_children"]

    def sh(self, script):
        return run(*self.enter, "sh", "-ec", script,
                   env=os.environ | {"PATH": "/usr/sbin:/usr/bin"})

    def succeed(self, script):
        done = self.sh(script)
        assert done.returncode == 0, done
        return done.stdout

    def su(self, flags):
        """What a local user gets."""
        done = self.sh(f"setpriv --reuid nobody --regid nogroup --clear-groups su {flags}")
        return done.stdout + done.stderr

    def ssh(self, *options, command=(), pty=False):
        with socket.create_server(("127.0.0.1", 0)) as listener:
            visitor = self.spawn(
                optional("ssh"), "-F", "none", "-b", "127.0.0.7", "-p", listener.getsockname()[1],
                "-oStrictHostKeyChecking=no", f"-oUserKnownHostsFile={self.scratch}/known",
                "-oBatchMode=yes", "-oPubkeyAuthentication=no", *options, "play@127.0.0.1",
                *command, pty=pty)
            listener.settimeout(PATIENCE)
            with listener.accept()[0] as line:
                self.servers.append(subprocess.Popen(
                    [*self.enter, optional("sshd"), "-i"], stdin=line, stdout=line,
                    stderr=subprocess.DEVNULL))
        return visitor


@pytest.fixture
def machine(scratch, spawn):
    optional("sshd")
    if os.geteuid() != 0:
        pytest.skip("only root can make an account")
    machine = Machine(scratch, spawn)
    machine.succeed("! getent passwd play || userdel --force play")
    yield machine
    machine.holder.close()
    for server in machine.servers:
        server.wait()


@pytest.fixture
def opened(machine, spawn, scratch):
    """The recipe, followed to the letter; gives a way to ask the daemon."""
    machine.succeed("sh ./ssh-door open")
    spawn(*machine.enter, BUILD / "daemon/ringraced", "--data", scratch / "data", "--listen",
          "127.0.0.1:0", "--tls-listen", "off", "--set", "server.ssh_user=play",
          "--set", "server.tls_only=yes").expect("listening ssh /run/ringrace/ssh.sock")
    return lambda *words: run(BUILD / "clients/ringracectl", "-d", scratch / "data", *words).stdout


def test_the_recipe_closes_the_old_hole_works_twice_and_is_undone(machine):
    before = machine.succeed("cat /etc/pam.d/sshd")
    machine.succeed("useradd --system --home-dir / --shell /bin/sh --password '' play")
    assert "uid=" in machine.su("play -c id")
    assert "That is closed now" in machine.succeed("sh ./ssh-door open")
    assert "closed now" not in machine.succeed("sh ./ssh-door open")
    assert machine.succeed("grep -c ringrace /etc/pam.d/sshd") == "1\n"
    for flags in ("play -c id", "- play", "-s /bin/sh play -c id", "-m play -c id"):
        assert "Authentication failure" in machine.su(flags)
    assert "uid=" not in machine.sh("su play -c id").stdout

    machine.succeed("sh ./ssh-door close; sh ./ssh-door close; ! getent passwd play")
    assert machine.succeed("cat /etc/pam.d/sshd") == before


def test_a_person_who_is_later_called_play_is_left_alone_and_needs_a_password(machine):
    machine.succeed("sh ./ssh-door open; userdel play; useradd --no-create-home play")
    assert "Permission denied" in machine.ssh("-T").wait_closed()
    assert "somebody's own account" in machine.sh("sh ./ssh-door open").stderr
    machine.succeed("sh ./ssh-door close; getent passwd play")
    assert machine.sh("grep -r ringrace /etc/pam.d /etc/ssh").stdout == ""


def test_ssh_lands_in_the_full_screen_game_from_its_own_address(machine, opened, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    machine.ssh("-tt", pty=True).expect("\x1b[?1049h")
    assert re.search(r"127\.0\.0\.7$", opened("who"), re.M)


def test_ssh_runs_no_other_command_and_forwards_nothing(machine, opened):
    visitor = machine.ssh("-T", "-oSetEnv=RINGRACE_SSH_SOCKET=/elsewhere", command=["id"])
    assert "uid=" not in visitor.ask("name ann", "You are ann")
    port = re.search(r"listening plain \S+:(\d+)", opened("status"))[1]
    assert "administratively prohibited" in machine.ssh("-W", f"127.0.0.1:{port}").wait_closed()
    remote = machine.ssh("-N", "-oExitOnForwardFailure=yes", "-R", f"0:127.0.0.1:{port}")
    assert "forwarding failed" in remote.wait_closed()
