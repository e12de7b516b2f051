"""The account pages that allauth lacks, and some of its own made safer. docs/accounts.md lists them."""
