"""Django's checks of a new password, in this site's words. Its own translations of them have gaps."""

from django.contrib.auth import password_validation
from django.utils.translation import gettext as _
from django.utils.translation import ngettext


class LongEnough(password_validation.MinimumLengthValidator):
    def get_error_message(self) -> str:
        message = ngettext(
            "This password is too short. It needs at least %(count)s character.",
            "This password is too short. It needs at least %(count)s characters.",
            self.min_length,
        )
        return message % {"count": self.min_length}


class Uncommon(password_validation.CommonPasswordValidator):
    def get_error_message(self) -> str:
        return _("This password is too common.")
