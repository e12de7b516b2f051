from django.templatetags.static import static


def test_static_files_are_compressed_and_kept_for_good(site):
    response = site.get(static("admin/css/base.css"), Accept_Encoding="gzip")
    assert response.status == 200
    assert response.headers["Content-Encoding"] == "gzip"
    assert "immutable" in response.headers["Cache-Control"]
