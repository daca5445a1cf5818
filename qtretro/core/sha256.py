"""SHA-256, which is loaded only when it is first used."""


def sha256(data: bytes) -> bytes:
    # Imported here: it loads OpenSSL, which a start does not need.
    import hashlib

    return hashlib.sha256(data).digest()
