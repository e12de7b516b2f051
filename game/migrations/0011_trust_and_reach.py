from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0003_guests"), ("game", "0010_signing_keys_and_served_days")]

    operations = [
        migrations.AddField(
            "attempt",
            "trust",
            models.CharField(
                choices=[
                    ("live", "Stored live"),
                    ("receipt", "Signed by a receipt"),
                    ("local", "Timed by a browser"),
                ],
                default="live",
                db_default="live",
                max_length=8,
            ),
        ),
        migrations.AddField(
            "attempt",
            "reach",
            models.PositiveSmallIntegerField(
                choices=[(0, "None"), (1, "Clubs"), (2, "Site")], default=2, db_default=2
            ),
        ),
        migrations.AddField(
            "member",
            "came_by_embed",
            models.BooleanField(default=False, help_text="They are never shown the invite."),
        ),
        migrations.RemoveConstraint("attempt", "one_open_attempt_per_deal"),
    ]
