"""The sound device, as a place to push 16-bit mono samples."""

from array import array
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QIODevice
from PySide6.QtMultimedia import QAudioDevice, QAudioFormat, QAudioSink, QMediaDevices

BUFFER_MS = 250


def _on_pulseaudio() -> bool:
    """Whether Qt has a connection to PulseAudio, judged by the thread that serves it."""
    for name in Path("/proc/self/task").glob("*/comm"):
        with suppress(OSError):
            if name.read_bytes().startswith(b"QPulseAudio"):
                return True
    return False


def choose_format(device: QAudioDevice) -> QAudioFormat:
    """Mono Int16 at the device's own rate, or failing that whatever the device prefers."""
    plain = QAudioFormat()
    plain.setSampleRate(device.preferredFormat().sampleRate())
    plain.setChannelCount(1)
    plain.setSampleFormat(QAudioFormat.SampleFormat.Int16)
    return plain if device.isFormatSupported(plain) else device.preferredFormat()


def encode(samples: "array[int]", form: QAudioFormat) -> bytes:
    """The samples in the device's format, the same on every channel."""
    channels = form.channelCount()
    if channels > 1:
        samples = array("h", [sample for sample in samples for _ in range(channels)])
    match form.sampleFormat():
        case QAudioFormat.SampleFormat.Float:
            return array("f", [sample / 0x8000 for sample in samples]).tobytes()
        case QAudioFormat.SampleFormat.Int32:
            return array("i", [sample << 16 for sample in samples]).tobytes()
        case QAudioFormat.SampleFormat.UInt8:
            return bytes((sample >> 8) + 0x80 for sample in samples)
        case _:
            return samples.tobytes()


class Sink:
    """One QAudioSink in push mode, started once and only ever suspended after that."""

    def __init__(self, device: QAudioDevice, output: QAudioSink, stream: QIODevice) -> None:
        self._device = device
        self._output = output
        self._stream = stream
        self._format = output.format()
        self._was_on_pulseaudio = _on_pulseaudio()
        self.rate = self._format.sampleRate()

    @classmethod
    def open(cls) -> "Sink | None":
        """Start the default device, or return None if there is none that works."""
        # With no plug-ins in sight, or Qt loads FFmpeg, which a sink never uses.
        QCoreApplication.setLibraryPaths([])
        device = QMediaDevices.defaultAudioOutput()
        if device.isNull():
            return None
        form = choose_format(device)
        output = QAudioSink(device, form)
        output.setBufferSize(form.bytesForDuration(BUFFER_MS * 1000))
        stream: QIODevice | None = output.start()
        return None if stream is None else cls(device, output, stream)

    def has_stopped(self) -> bool:
        """Whether the sink has stopped, as it does on Windows and macOS when its device goes."""
        return self._state() == "StoppedState"

    def is_stale(self) -> bool:
        """Whether it has lost its device or its server, or another device is now the default."""
        # This must be asked first: listing the devices may open a new connection.
        if self.has_stopped() or (self._was_on_pulseaudio and not _on_pulseaudio()):
            return True
        return QMediaDevices.defaultAudioOutput().id() != self._device.id()

    def wake(self) -> None:
        if self._state() == "SuspendedState":
            self._output.resume()

    def sleep(self) -> None:
        """Stop the device asking for samples, which costs CPU even when they are silence."""
        if not self.has_stopped():
            self._output.suspend()

    def room(self, lead_ms: int) -> int:
        """How many frames to write in order to be `lead_ms` ahead of the device."""
        free = self._output.bytesFree()
        lacking = self._format.bytesForDuration(lead_ms * 1000) - (self._output.bufferSize() - free)
        return self._format.framesForBytes(max(0, min(free, lacking)))

    def write(self, samples: "array[int]") -> None:
        if samples and not self.has_stopped():
            self._stream.write(encode(samples, self._format))

    def _state(self) -> str:
        # By name, because PySide has two State enums, QAudio's and QtAudio's, that compare unequal.
        return self._output.state().name
