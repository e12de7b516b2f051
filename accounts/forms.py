from typing import Any

from allauth.account import forms as allauth
from django import forms
from django.core.exceptions import ValidationError

from accounts.decency import check_decent
from accounts.models import RetiredName, User
from accounts.names import name_key


class LoginForm(allauth.LoginForm):  # type: ignore[misc]
    def clean_login(self) -> str:
        """Every way to type a name signs in to the one account, and counts against its one limit."""
        typed: str = super().clean_login()
        player = User.objects.signing_in_as(typed)
        return str(player) if player else typed


class SignupForm(allauth.SignupForm):  # type: ignore[misc]
    # allauth asks this only on signing in.
    remember = forms.BooleanField(required=False)


class QuickSignupForm(SignupForm):
    """For a guest who has a time to keep: a name and a password, and nothing else."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        del self.fields["password2"]


class ResetPasswordForm(allauth.ResetPasswordForm):  # type: ignore[misc]
    def clean_email(self) -> str:
        """allauth falls back to unconfirmed addresses, and a mistyped one is a stranger's."""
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
                raise ValidationError("Staff have taken that name out of use. Choose another.")
        elif self.instance.must_rename:
            raise ValidationError("Choose a name of your own.")
        return name
