"""The server's bounds that this package must know."""

MAX_REQUEST_BYTES = 16 << 20
MAX_PAYLOAD_BYTES = 4 << 20  # an output, a checkpoint or a step's input
MAX_FRAME_BYTES = 64 << 10
MAX_MESSAGE_BYTES = 16 << 10  # of a failure
MAX_DEPTH = 256  # of a payload
MAX_TASKS_PER_CLAIM = 256
MAX_WAIT_MS = 60_000  # of a long poll
MAX_DEFERRAL_MS = 24 * 60 * 60 * 1000


def size_text(size: int) -> str:
    """Write a number of bytes for an error message, such as "4 MiB"."""
    return f"{size >> 20} MiB" if size >= 1 << 20 else f"{size >> 10} KiB"
