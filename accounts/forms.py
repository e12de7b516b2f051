from allauth.account import forms as allauth
from django import forms

from accounts.models import User


class LoginForm(allauth.LoginForm):  # type: ignore[misc]
    def clean_login(self) -> str:
        """Every way to type a name signs in to the one account, and counts against its one limit."""
        typed: str = super().clean_login()
        player = User.objects.named(typed).first()
        return player.username if player else typed


class NameForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = User
        fields = ["username"]
