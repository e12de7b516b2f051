from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0009_search_keys")]

    operations = [
        migrations.AddField(
            model_name="user",
            name="nickname",
            field=models.CharField(
                db_default="",
                default="",
                editable=False,
                help_text="The one that a guest last chose.",
                max_length=30,
            ),
        ),
    ]
