from django.db import migrations, models

import accounts.models
import accounts.names


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_invites")]

    operations = [
        migrations.AddField(
            "user", "guest_key", models.CharField(editable=False, max_length=64, null=True, unique=True)
        ),
        migrations.AlterField(
            "user",
            "name_key",
            accounts.models.NameKeyField(editable=False, max_length=90, null=True, unique=True),
        ),
        migrations.AlterField(
            "user",
            "username",
            models.CharField(
                error_messages={
                    "unique": "That name is taken, or looks just like one that is. Capital letters make no difference."
                },
                max_length=30,
                null=True,
                unique=True,
                validators=[accounts.names.validate_name],
                verbose_name="name",
            ),
        ),
    ]
