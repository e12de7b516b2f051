"""The account URLs. allauth's are listed one by one, so that features that are off have no pages."""

from allauth.account import views as allauth
from allauth.account.decorators import reauthentication_required
from allauth.mfa.webauthn.views import reauthenticate_webauthn
from django.urls import path, re_path

from accounts.challenges import one_for_each_tab
from accounts.views import account, organisation, passkeys, recovery, signing_up

urlpatterns = [
    path("", account.home, name="account_home"),
    path("signup/", one_for_each_tab(signing_up.SignupView.as_view()), name="account_signup"),
    path("login/", allauth.login, name="account_login"),
    path("logout/", allauth.logout, name="account_logout"),
    path("inactive/", allauth.account_inactive, name="account_inactive"),
    path("reauthenticate/", allauth.reauthenticate, name="account_reauthenticate"),
    path("name/", account.change_name, name="account_change_name"),
    path("delete/", account.delete_account, name="account_delete"),
    path("devices/sign-out/", account.sign_others_out, name="account_sign_others_out"),
    path("recovery-code/", recovery.new_code, name="account_recovery_code"),
    path("recover/", recovery.recover, name="account_recover"),
    path("other-ways-in/", recovery.other_ways_in, name="account_other_ways_in"),
    path("passkeys/add/", one_for_each_tab(passkeys.AddView.as_view()), name="mfa_add_webauthn"),
    path("passkeys/<int:passkey>/remove/", account.remove_way_in, name="account_remove_passkey"),
    path("passkeys/signup/", one_for_each_tab(passkeys.for_a_new_account), name="account_passkey_signup"),
    path("passkeys/login/", one_for_each_tab(passkeys.SignInView.as_view()), name="mfa_login_webauthn"),
    path("passkeys/confirm/", one_for_each_tab(reauthenticate_webauthn), name="mfa_reauthenticate_webauthn"),
    re_path(r"^(?P<provider_id>organisation)/$", organisation.start, name="openid_connect_login"),
    re_path(
        r"^(?P<provider_id>organisation)/callback/$", organisation.finish, name="openid_connect_callback"
    ),
    path("organisation/signup/", organisation.SignupView.as_view(), name="socialaccount_signup"),
    path("organisation/refused/", organisation.refused, name="socialaccount_login_cancelled"),
    path("organisation/remove/", account.remove_way_in, name="account_remove_organisation"),
    path("email/", allauth.email, name="account_email"),
    re_path(
        r"^confirm-email/(?P<key>[-:\w]+)/$", account.ConfirmEmailView.as_view(), name="account_confirm_email"
    ),
    path("password/change/", account.PasswordChangeView.as_view(), name="account_change_password"),
    path("password/set/", reauthentication_required(allauth.password_set), name="account_set_password"),
    path("password/reset/", account.PasswordResetView.as_view(), name="account_reset_password"),
    path("password/reset/done/", allauth.password_reset_done, name="account_reset_password_done"),
    path(
        "password/reset/key/done/",
        allauth.password_reset_from_key_done,
        name="account_reset_password_from_key_done",
    ),
    re_path(
        r"^password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$",
        account.NewPasswordView.as_view(),
        name="account_reset_password_from_key",
    ),
]
