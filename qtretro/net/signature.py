"""How a copy shows that it is the one that was met before. Importing this loads libsodium."""

from nacl.exceptions import CryptoError
from nacl.signing import SigningKey, VerifyKey

from qtretro.core.messages import InputError, tr


def sign(seed: str, id: str, key: str) -> tuple[str, str]:
    """Our public key, and its signature of our id on the link whose ticket has this `key`."""
    signer = SigningKey(bytes.fromhex(seed))
    return bytes(signer.verify_key).hex(), signer.sign(_claim(id, key)).signature.hex()


def verify(public_key: str, signature: str, id: str, key: str) -> None:
    try:
        VerifyKey(bytes.fromhex(public_key)).verify(_claim(id, key), bytes.fromhex(signature))
    except (CryptoError, ValueError):
        raise InputError(tr("the other computer is not the one that it claims to be")) from None


def _claim(id: str, key: str) -> bytes:
    return f"qtretro hello {id} {key}".encode()
