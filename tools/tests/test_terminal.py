"""Runs the program that the DENIZEN variable names in a pseudo-terminal and in tmux."""

import fcntl
import os
import re
import resource
import select
import shlex
import signal
import subprocess
import tempfile
import termios
import time
import unittest
from pathlib import Path

PROGRAM = str(Path(os.environ["DENIZEN"]).resolve())
CHASE = str(Path(__file__).resolve().parents[2] / "docs/images/chase.scenario.json")
PATIENCE_S = 60
ENTER, LEAVE = b"\x1b[?1049h\x1b[?25l", b"\x1b[0m\x1b[?25h\x1b[?1049l"


def become_foreground_job():
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    for number in (signal.SIGINT, signal.SIGQUIT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


class InFolder(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))


class InPty(InFolder):
    def start(self, *arguments, term="xterm"):
        self.master, self.slave = os.openpty()
        self.addCleanup(os.close, self.master)
        self.addCleanup(os.close, self.slave)
        # Not the defaults, so that putting the defaults back would not pass.
        modes = termios.tcgetattr(self.slave)
        modes[0] |= termios.IXOFF
        modes[6][termios.VERASE] = b"\x08"
        termios.tcsetattr(self.slave, termios.TCSANOW, modes)
        self.modes = termios.tcgetattr(self.slave)
        self.output = b""
        self.process = subprocess.Popen(
            [PROGRAM, *arguments],
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            cwd=self.folder,
            env={**os.environ, "TERM": term},
            start_new_session=True,
            preexec_fn=become_foreground_job,
        )
        self.addCleanup(self.process.wait)
        self.addCleanup(self.process.kill)

    def read_until(self, happened):
        deadline = time.monotonic() + PATIENCE_S
        while True:
            over = happened()
            if select.select([self.master], [], [], 0.05)[0]:
                self.output += os.read(self.master, 1 << 16)
            elif over:
                return
            self.assertLess(time.monotonic(), deadline, self.output[-2000:])

    def see(self, text):
        self.read_until(lambda: text in self.output)

    def ends_cleanly(self, status):
        self.read_until(lambda: self.process.poll() is not None)
        self.assertEqual(self.process.returncode, status)
        self.assertEqual(termios.tcgetattr(self.slave), self.modes)
        self.assertEqual(self.output.count(ENTER), self.output.count(LEAVE))
        if ENTER in self.output:
            self.assertTrue(self.output.endswith(LEAVE), self.output[-200:])

    def test_keys_that_quit(self):
        for keys, status in [(b"q", 0), (b"\x04", 0), (b"\x03", -signal.SIGINT), (b"<q", 0)]:
            with self.subTest(keys):
                self.start("play")
                self.see(b"q quit")
                self.assertNotEqual(termios.tcgetattr(self.slave), self.modes)
                os.write(self.master, keys)
                self.ends_cleanly(status)

    def test_signals(self):
        for name in ["SIGTERM", "SIGHUP", "SIGQUIT", "SIGABRT", "SIGSEGV"]:
            with self.subTest(name):
                self.start("play")
                self.see(b"q quit")
                self.process.send_signal(signal.Signals[name])
                self.ends_cleanly(-signal.Signals[name])

    def test_errors_before_the_game_leave_the_screen_alone(self):
        for arguments, term, cause in [
            (["gone.json"], "xterm", b"gone.json"),
            (["--from", "0,0"], "xterm", b"--from"),
            ([], "dumb", b"TERM is dumb"),
        ]:
            with self.subTest(cause):
                self.start("play", *arguments, term=term)
                self.ends_cleanly(2)
                self.assertIn(cause, self.output)
                self.assertNotIn(b"\x1b", self.output)

    def test_a_failed_save_is_reported_and_the_game_goes_on(self):
        self.start("play", "--save", "nowhere/game.save")
        self.see(b"q quit")
        os.write(self.master, b"S")
        self.see(b"nowhere/game.save")
        os.write(self.master, b"q")
        self.ends_cleanly(0)

    def test_a_bare_map_is_played_from_its_first_free_square(self):
        (self.folder / "map.txt").write_text("####\n##.#\n")
        self.start("play", "map.txt")
        self.see(b"at 2,1")

    def test_play_is_refused_without_a_terminal(self):
        ran = subprocess.run([PROGRAM, "play"], input=b"q", capture_output=True)
        self.assertEqual((ran.returncode, ran.stdout), (2, b""))
        self.assertIn(b"needs a terminal", ran.stderr)

    def test_a_sweep_shows_its_progress(self):
        self.start("sweep", CHASE, "--seeds", "1000000", "--threads", "1")
        deadline = time.monotonic() + PATIENCE_S
        while not re.search(rb"\[-+\] [1-9]\d*/1000000, \d+ s left", self.output):
            self.assertLess(time.monotonic(), deadline)
            if select.select([self.master], [], [], 1)[0]:
                self.output += os.read(self.master, 1 << 16)
        os.write(self.master, b"\x03")
        self.ends_cleanly(-signal.SIGINT)


class InTmux(InFolder):
    """The game is started from a shell, on a tmux server of the test's own."""

    def setUp(self):
        super().setUp()
        shell = "env PS1='ready> ' HISTFILE=/dev/null bash --norc --noprofile"
        self.tmux("new-session", "-d", "-x", "80", "-y", "24", "-c", self.folder, shell)
        self.addCleanup(self.tmux, "kill-server")
        self.see("ready>")
        self.type(f"stty -g > before; echo mark$((6*7)); {shlex.join([PROGRAM, 'play', CHASE])}\n")
        self.see("q quit")

    def tmux(self, *arguments):
        command = ["tmux", "-f", "/dev/null", "-S", self.folder / "socket", *arguments]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout

    def type(self, text):
        self.tmux("send-keys", "-l", text)

    def see(self, pattern):
        deadline = time.monotonic() + PATIENCE_S
        while not re.search(pattern, screen := self.tmux("capture-pane", "-p"), re.MULTILINE):
            self.assertLess(time.monotonic(), deadline, f"no {pattern} in\n{screen}")
            time.sleep(0.05)
        return screen

    def shell_is_as_it_was(self):
        self.assertNotIn("q quit", self.see(r"(?s)^mark42.*ready>\s*\Z"))
        self.assertEqual(self.tmux("display", "-p", "#{alternate_on}#{cursor_flag}"), "01\n")
        self.type("stty -g | cmp before && echo same$((6*7))\n")
        self.see("same42")

    def test_a_chase_up_a_ladder(self):
        self.tmux("send-keys", "Right", "Down", "Left")
        self.see(r"crypt +at 13,3")
        self.type("a<..")
        self.see(r"hall +at 22,3")
        screen = self.see(r"ladder +hall \[=*[RGT][RGT=]*\] crypt")
        self.assertRegex(screen, r"crypt +below")
        self.type("S")
        self.see("Saved as denizen.save")
        self.type("kk.....")
        self.see("comes out at hall")
        self.type("f")
        self.see(r"strikes \w+ dead")
        self.type("g")
        self.see(r"loots \w+")
        self.type("L")
        self.assertRegex(self.see("Loaded denizen.save"), r"\[=*[RGT][RGT=]*\]")
        self.type("?")
        self.see("Any key goes back")
        self.type(" q")
        self.shell_is_as_it_was()

    def test_a_rest_out_of_sight(self):
        self.type("<<r")
        self.see(r"belfry +at 5,3")
        self.see("rests an hour|rest is broken")

    def test_suspending_and_resuming(self):
        self.tmux("send-keys", "C-z")
        self.see("Stopped")
        self.shell_is_as_it_was()
        self.type("bg\n")
        self.type("echo behind$((6*7))\n")
        self.assertNotIn("q quit", self.see("^behind42"))
        self.type("clear; echo mark42; fg\n")
        self.see("q quit")
        self.type("l")
        self.see("at 14,2")
        self.type("q")
        self.shell_is_as_it_was()

    def test_resizing(self):
        self.tmux("resize-window", "-x", "40", "-y", "8")
        self.see(r"(?s)\A crypt .*\n#\.\.ss\.+@\.+<")
