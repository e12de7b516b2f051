from typing import Any

from allauth.account import forms as allauth
from allauth.core import context
from allauth.mfa.webauthn.internal import auth as passkeys
from allauth.socialaccount import forms as social
from django import forms
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from accounts import codes, guests
from accounts.decency import check_decent
from accounts.models import RetiredName, User
from accounts.names import LONGEST_TYPED, name_key
from accounts.templatetags.account_pages import device_name

RECOVERY_CODE_LENGTH = 20

# allauth's forms say this, and have no hook to replace it. Marking it puts it in this site's catalogues.
gettext_noop("You must type the same password each time.")


class LoginForm(allauth.LoginForm):  # type: ignore[misc]
    def clean_login(self) -> str:
        """Returns the account's stored name, so that every way to type it counts against one limit."""
        typed: str = super().clean_login()
        player = User.objects.signing_in_as(typed)
        return str(player) if player else typed


class SignupForm(allauth.SignupForm):  # type: ignore[misc]
    # The adapter acts on it. It is a field so that a refused form keeps its tick.
    remember = forms.BooleanField(required=False)


class QuickSignupForm(SignupForm):
    """Asks only for a name and a password. It is for someone who has a winning time to keep."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        del self.fields["password2"]


class PasskeySignupForm(SignupForm):
    """Signs up with a name and a passkey. allauth's own form for this insists on an email address."""

    credential = forms.JSONField()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, by_passkey=True, **kwargs)
        self.new_id: int | None = None

    def clean(self) -> Any:
        passkeys.parse_registration_response(credential := self.cleaned_data.get("credential") or {})
        player_id, was_guest = (passkeys.get_state() or {}).get("owner", (None, False))
        guest = guests.find(guests.secret_of(context.request))
        if not player_id or (guest.pk if guest else None) != (player_id if was_guest else None):
            raise ValidationError(
                _("Someone else began to play in this browser meanwhile. Please try again.")
            )
        passkeys.complete_registration(credential)
        self.new_id = None if was_guest else player_id
        return super().clean()

    def custom_signup(self, request: Any, user: User) -> None:
        name = device_name(request.headers.get("User-Agent", ""))
        passkeys.WebAuthn.add(user, name, self.cleaned_data["credential"])

    def offer_a_password(self) -> None:
        self.fields["password1"] = allauth.SetPasswordField()
        self.fields["password2"] = allauth.PasswordField()


class OrganisationSignupForm(social.SignupForm):  # type: ignore[misc]
    """Asks only for the name that everyone will see."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        del self.fields["email"]


class RecoverForm(allauth.PasswordVerificationMixin, forms.Form):  # type: ignore[misc]
    username = forms.CharField(max_length=LONGEST_TYPED)
    code = forms.CharField()
    password1 = allauth.PasswordField(autocomplete="new-password", validators=[validate_password])
    password2 = allauth.PasswordField(autocomplete="new-password")

    def clean_code(self) -> str:
        if not (code := codes.find(self.cleaned_data["code"], RECOVERY_CODE_LENGTH)):
            message = ngettext(
                "A recovery code has %(count)s letter or digit, with no vowel, 0, 1 or 5.",
                "A recovery code has %(count)s letters and digits, with no vowel, 0, 1 or 5.",
                RECOVERY_CODE_LENGTH,
            )
            raise ValidationError(message, params={"count": RECOVERY_CODE_LENGTH})
        return code


class ResetPasswordForm(allauth.ResetPasswordForm):  # type: ignore[misc]
    def clean_email(self) -> str:
        """Finds accounts by confirmed email address only, since a mistyped address is a stranger's."""
        email: str = super().clean_email()
        confirmed = {"emailaddress__email__iexact": email, "emailaddress__verified": True}
        self.users = list(User.objects.filter(**confirmed, is_active=True))
        return email


class NameForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = User
        fields = ["username"]

    def clean_username(self) -> str:
        name: str = self.cleaned_data["username"]
        if name != self.instance.username:
            check_decent(name)
            if RetiredName.objects.filter(key=name_key(name)).exists():
                raise ValidationError(_("Staff have taken that name out of use. Choose another."))
        elif self.instance.must_rename:
            raise ValidationError(_("Choose a name of your own."))
        return name
