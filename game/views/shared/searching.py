from django import forms


class SearchForm(forms.Form):
    """A search for a name."""

    find = forms.CharField(required=False)

    @property
    def text(self) -> str:
        return self.cleaned_data["find"] if self.is_valid() else ""
