from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0006_list_signed_in_devices"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="merged_ids",
            field=models.JSONField(
                db_default=models.Value([], models.JSONField()),
                default=list,
                editable=False,
                help_text="The guests that were merged into this account. Their browsers may still hold games.",
            ),
        ),
    ]
