"""The sound device, as a place to push 16-bit mono samples."""

from array import array
from contextlib import suppress
from pathlib import Path
from typing import ClassVar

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


def _default_device() -> QAudioDevice:
    """Asked for with the plug-ins out of sight, or Qt loads FFmpeg, which a sink never uses."""
    paths = QCoreApplication.libraryPaths()
    QCoreApplication.setLibraryPaths([])
    try:
        return QMediaDevices.defaultAudioOutput()
    finally:
        QCoreApplication.setLibraryPaths(paths)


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

    # Kept for the whole process because Qt's connection is: it outlives the application.
    _has_used_pulseaudio: ClassVar[bool] = False

    def __init__(self, output: QAudioSink, stream: QIODevice) -> None:
        self._output = output
        self._stream = stream
        self._format = output.format()
        self.rate = self._format.sampleRate()

    @classmethod
    def open(cls) -> "Sink | None":
        """Start the default device, or return None if there is none that works."""
        # When the server dies Qt discards the connection that its sinks share. If the server comes
        # back, a new application is offered a device all the same, and start() aborts the process.
        # This must be asked first: listing the devices opens a second connection.
        if cls._has_used_pulseaudio and not _on_pulseaudio():
            return None
        device = _default_device()
        if device.isNull():
            return None
        form = choose_format(device)
        output = QAudioSink(device, form)
        output.setBufferSize(form.bytesForDuration(BUFFER_MS * 1000))
        stream: QIODevice | None = output.start()
        cls._has_used_pulseaudio = _on_pulseaudio()
        return None if stream is None else cls(output, stream)

    def wake(self) -> None:
        if self._state() == "SuspendedState":
            self._output.resume()

    def sleep(self) -> None:
        """Stop the device asking for samples, which costs CPU even when they are silence."""
        if self._state() != "StoppedState":
            self._output.suspend()

    def room(self, lead_ms: int) -> int:
        """How many frames to write in order to be `lead_ms` ahead of the device."""
        free = self._output.bytesFree()
        lacking = self._format.bytesForDuration(lead_ms * 1000) - (self._output.bufferSize() - free)
        return self._format.framesForBytes(max(0, min(free, lacking)))

    def write(self, samples: "array[int]") -> None:
        if samples and self._state() != "StoppedState":
            self._stream.write(encode(samples, self._format))

    def close(self) -> None:
        self._output.reset()

    def _state(self) -> str:
        # By name, because PySide has two State enums, QAudio's and QtAudio's, that compare unequal.
        return self._output.state().name
