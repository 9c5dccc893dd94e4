import os
import subprocess
import sys
import wave
from queue import SimpleQueue
from typing import get_args
from unittest.mock import MagicMock

import miniaudio
import numpy as np
import pytest

from blackjack import assets
from blackjack.desktop import sound
from blackjack.desktop.sound import SPEAKER_COMMAND, Sounds
from blackjack.room.frames import Sound
from blackjack.store.settings import Settings, Volume
from tools.sounds import write_sounds

FILES = sorted(assets.SOUNDS.iterdir())


def samples_of(path):
    with wave.open(str(path)) as file:
        assert file.getparams()[:3] == (1, 2, sound.RATE)
        return np.frombuffer(file.readframes(file.getnframes()), np.int16).astype(int)


def take(name):
    return samples_of(assets.SOUNDS / f"{name}.wav")


def queue_of(*names):
    queue = SimpleQueue()
    for name in names:
        queue.put(name)
    return queue


def mixer_of(waiting):
    sound.takes_of.cache_clear()
    mixer = sound.mix(waiting)
    next(mixer)
    return mixer


def finish(sounds):
    sounds.close()
    sounds._relay.join(30)
    assert not sounds._relay.is_alive()


@pytest.fixture
def heard(tmp_path, monkeypatch):
    """The file in which a noisy stand-in for the speaker writes what it was told."""
    path = tmp_path / "heard"
    code = "import sys; print('out'); open(sys.argv[1], 'w').write(sys.stdin.read()); exit('err')"
    monkeypatch.setattr(sound, "SPEAKER_COMMAND", [sys.executable, "-c", code, str(path)])
    return path


def test_every_name_has_a_file_and_every_file_a_name():
    assert {path.stem.split("-")[0] for path in FILES} == set(get_args(Sound))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_sound_is_short_and_quiet_and_has_no_click_at_either_end(path):
    samples = samples_of(path)
    assert 0.1 < len(samples) / sound.RATE < 1.5 < sound.LINGER_SECONDS
    assert 0.05 < abs(samples).max() / sound.FULL_SCALE < 0.25
    assert samples[0] == 0
    assert abs(samples[-20:]).max() <= 2


def test_the_files_are_what_the_tool_makes(tmp_path):
    write_sounds(tmp_path / "made")
    for made, shipped in zip(sorted((tmp_path / "made").iterdir()), FILES, strict=True):
        assert made.name == shipped.name
        # Another processor may round a sample the other way.
        assert abs(samples_of(made) - samples_of(shipped)).max() <= 1


def test_overlapping_sounds_add_up_and_silence_follows():
    waiting = queue_of("win")
    mixer = mixer_of(waiting)
    played = list(mixer.send(1000))
    waiting.put("chips")
    for _ in range(70):
        played += mixer.send(700)
    expected = np.zeros(50_000, int)
    for start, samples in [(0, take("win-1")), (1000, take("chips-1"))]:
        expected[start : start + len(samples)] += samples
    assert played == expected.tolist()


def test_a_sound_asked_for_many_times_at_once_plays_once():
    assert list(mixer_of(queue_of(*["win"] * 7)).send(500)) == take("win-1")[:500].tolist()


def test_takes_come_in_turn():
    waiting = queue_of()
    mixer = mixer_of(waiting)
    for samples in map(take, ["flip-1", "flip-2", "flip-1"]):
        waiting.put("flip")
        assert list(mixer.send(len(samples))) == samples.tolist()


def test_a_pile_of_sounds_stops_at_full_scale():
    waiting = queue_of()
    mixer = mixer_of(waiting)
    for _ in range(40):
        waiting.put("bust")
        mixer.send(1)
    block = mixer.send(2000)
    assert (min(block), max(block)) == (-sound.FULL_SCALE, sound.FULL_SCALE)


def test_the_device_is_started_for_a_sound_and_closed_after_a_silence(monkeypatch):
    monkeypatch.setattr(sound, "LINGER_SECONDS", 0.01)
    device = MagicMock()
    device.__enter__.return_value = device
    sound.play_burst(queue_of("win", "bust"), lambda: device)
    [mixer] = device.start.call_args.args
    assert list(mixer.send(500)) == (take("win-1")[:500] + take("bust-1")[:500]).tolist()
    device.__exit__.assert_called_once()


def test_miniaudio_takes_what_the_mixer_gives():
    waiting = queue_of("win")
    with miniaudio.PlaybackDevice(
        nchannels=1, buffersize_msec=5, backends=[miniaudio.Backend.NULL]
    ) as device:
        mixer, blocks = mixer_of(waiting), SimpleQueue()

        def tap():
            count = yield b""
            while True:
                blocks.put(block := mixer.send(count))
                count = yield block

        samples = tap()
        next(samples)
        device.start(samples)
        played = [sample for _ in range(3) for sample in blocks.get(timeout=30)]
    assert played == take("win-1")[: len(played)].tolist()


def test_the_speaker_outlives_a_missing_device_and_ends_with_its_input(tmp_path):
    (tmp_path / "miniaudio.py").write_text(
        "Backend = []\n"
        "class MiniaudioError(Exception): pass\n"
        "def PlaybackDevice(**options):\n"
        "    print('looked', flush=True)\n"
        "    raise MiniaudioError\n"
    )
    with subprocess.Popen(
        SPEAKER_COMMAND,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
    ) as process:
        print("deal\nwin", file=process.stdin, flush=True)
        assert [process.stdout.readline() for _ in range(2)] == ["looked\n"] * 2
    assert process.returncode == 0


def test_sounds_reach_the_speaker_until_closed_and_nothing_is_printed(heard, capfd):
    sounds = Sounds()
    sounds.play("deal")
    sounds.play("win")
    finish(sounds)
    sounds.play("flip")
    assert heard.read_text().split() == ["deal", "win"]
    assert capfd.readouterr() == ("", "")


def test_nothing_starts_before_the_first_sound(heard):
    sounds = Sounds()
    sounds.close()
    sounds.play("deal")
    assert sounds._relay.ident is None


@pytest.mark.filterwarnings("error")
def test_a_speaker_that_cannot_start_is_only_silence(monkeypatch, tmp_path):
    monkeypatch.setattr(sound, "SPEAKER_COMMAND", [str(tmp_path / "missing")])
    sounds = Sounds()
    sounds.play("deal")
    sounds._relay.join(30)
    waiting = sounds._names.qsize()
    sounds.play("deal")
    assert sounds._names.qsize() == waiting


def test_a_program_ends_without_closing_its_sounds_and_loads_no_audio_library():
    code = (
        "import sys; from blackjack.desktop import sound;"
        "sound.SPEAKER_COMMAND = [sys.executable, '-c', 'import sys; sys.stdin.read()'];"
        "sounds = sound.Sounds(); sounds.play('win');"
        "print({'miniaudio', 'numpy'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr) == (0, "set()\n", "")


def test_sound_is_on_until_it_is_turned_off():
    assert Settings.load().sound
    Settings(sound=False).save()
    assert not Settings.load().sound


@pytest.mark.parametrize("volume", get_args(Volume))
def test_a_sound_plays_at_its_volume_and_never_clips(volume):
    played = np.array(mixer_of(queue_of(f"win {volume}")).send(5000))
    assert abs(played - sound.GAINS[volume] * take("win-1")[:5000]).max() <= 0.5
    assert sound.GAINS[volume] * 0.25 < 1
