from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0024_one_rule_for_nicknames"),
    ]

    operations = [
        migrations.AlterField(
            model_name="rating",
            name="raced_at",
            field=models.DateTimeField(
                blank=True, db_index=True, help_text="The start of the latest rated round.", null=True
            ),
        ),
        migrations.AlterField(
            model_name="rating",
            name="score",
            field=models.IntegerField(),
        ),
    ]
