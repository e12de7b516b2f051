from django.db import migrations, models

import game.models.room


class Migration(migrations.Migration):
    dependencies = [("game", "0019_club_codes")]

    operations = [
        migrations.AlterField(
            "club", "code", models.CharField(default=game.models.room.new_code, max_length=6, unique=True)
        ),
        migrations.AddField(
            "member",
            "is_ranked",
            models.BooleanField(db_default=True, default=True, help_text="An owner may stay out."),
        ),
        migrations.AddField(
            "member", "return_by", models.DateTimeField(help_text="When that code runs out.", null=True)
        ),
        migrations.AddField(
            "member",
            "return_secret",
            models.CharField(
                db_default="",
                db_index=True,
                default="",
                help_text="The digest of a return code.",
                max_length=64,
            ),
        ),
    ]
