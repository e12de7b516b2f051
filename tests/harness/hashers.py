from django.contrib.auth.hashers import Argon2PasswordHasher


class QuickArgon2(Argon2PasswordHasher):
    """A hash names its own costs, so a server with the real settings can check these too."""

    time_cost = parallelism = 1
    memory_cost = 8
