from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("game", "0012_a_row_for_each_guest")]

    operations = [
        migrations.RemoveIndex("attempt", "attempt_of_guest"),
        migrations.RemoveConstraint("member", "one_place_per_guest"),
        migrations.RemoveConstraint("seat", "one_seat_per_guest"),
        migrations.RemoveField("attempt", "guest_key"),
        migrations.RemoveField("member", "guest_key"),
        migrations.RemoveField("member", "seen_at"),
        migrations.RemoveField("seat", "guest_key"),
        migrations.AlterField(
            "attempt",
            "player",
            models.ForeignKey(
                settings.AUTH_USER_MODEL, models.CASCADE, related_name="attempts", db_index=False
            ),
        ),
        migrations.AlterField(
            "member",
            "player",
            models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships"),
        ),
        migrations.AlterField(
            "seat",
            "player",
            models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="seats"),
        ),
        migrations.AlterField(
            "attempt",
            "mode",
            models.CharField(choices=[("solo", "Solo"), ("room", "Room")], default="solo", max_length=8),
        ),
        migrations.AlterField(
            "member",
            "nickname",
            models.CharField(blank=True, help_text="Without one, the account's name shows.", max_length=30),
        ),
        migrations.AddConstraint(
            "attempt",
            models.UniqueConstraint(
                condition=models.Q(("mode", "solo"), ("status", "open"), ("trust", "live")),
                fields=("player", "deal", "passes"),
                name="one_open_attempt_per_deal",
            ),
        ),
    ]
