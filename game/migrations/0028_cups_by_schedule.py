import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0027_who_was_rated_in_a_cup"),
    ]

    operations = [
        migrations.AlterField(
            model_name="cup",
            name="schedule",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="cups",
                to="game.cupschedule",
            ),
        ),
        migrations.AddIndex(
            model_name="cup",
            index=models.Index(fields=["schedule", "due_at"], name="cup_by_schedule"),
        ),
    ]
