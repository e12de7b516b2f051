"""A device that makes and shows passkeys, for tests that need no browser."""

import json
import os

from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from fido2.cose import ES256
from fido2.utils import sha256, websafe_encode
from fido2.webauthn import AttestationObject, AttestedCredentialData, AuthenticatorData, CollectedClientData

VERIFIED = AuthenticatorData.FLAG.UP | AuthenticatorData.FLAG.UV


class Passkey:
    """Made from the site's `creation_options`. `made` is what a browser would post."""

    def __init__(self, options):
        asked = options["publicKey"]
        self.id, self.key = os.urandom(16), ec.generate_private_key(ec.SECP256R1())
        self.host, self.owner = asked["rp"]["id"], asked["user"]["id"]
        public = AttestedCredentialData.create(
            bytes(16), self.id, ES256.from_cryptography_key(self.key.public_key())
        )
        data = AuthenticatorData.create(
            sha256(self.host.encode()), VERIFIED | AuthenticatorData.FLAG.AT, 0, public
        )
        self.made = self._credential(
            clientDataJSON=self._client_data("webauthn.create", asked),
            attestationObject=AttestationObject.create("none", data, {}),
        )

    def show(self, options):
        """What a browser would post in answer to the site's `request_options`."""
        client_data = self._client_data("webauthn.get", options["publicKey"])
        data = AuthenticatorData.create(sha256(self.host.encode()), VERIFIED, 0)
        signature = self.key.sign(data + client_data.hash, ec.ECDSA(hashes.SHA256()))
        shown = self._credential(clientDataJSON=client_data, authenticatorData=data, signature=signature)
        shown["response"]["userHandle"] = self.owner
        return shown

    def _client_data(self, kind, asked):
        return CollectedClientData.create(kind, asked["challenge"], f"https://{self.host}")

    def _credential(self, **parts):
        name, response = websafe_encode(self.id), {key: websafe_encode(part) for key, part in parts.items()}
        return {
            "type": "public-key",
            "id": name,
            "rawId": name,
            "response": response,
            "clientExtensionResults": {},
        }


def field(credential):
    return {"credential": json.dumps(credential)}


def to_add(client):
    return Passkey(client.get("/accounts/passkeys/add/").context["js_data"]["creation_options"])


def add(client):
    passkey = to_add(client)
    client.post("/accounts/passkeys/add/", field(passkey.made))
    return passkey


def to_sign_up(client, name):
    return Passkey(client.post("/accounts/passkeys/signup/", {"username": name}).json()["creation_options"])


def to_sign_in(client, passkey):
    answer = client.get("/accounts/passkeys/login/", headers={"X-Requested-With": "XMLHttpRequest"})
    return passkey.show(answer.json()["request_options"])


def to_confirm(client, passkey):
    return passkey.show(client.get("/accounts/passkeys/confirm/").context["js_data"]["request_options"])
