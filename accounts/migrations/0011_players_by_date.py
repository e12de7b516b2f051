from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0010_nickname")]

    operations = [
        migrations.AddIndex(
            model_name="user", index=models.Index(fields=["date_joined"], name="player_joined")
        ),
        migrations.AddIndex(
            model_name="user",
            index=models.Index(
                condition=models.Q(("guest_key__isnull", False)), fields=["last_login"], name="guest_seen"
            ),
        ),
    ]
