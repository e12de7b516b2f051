from django.urls import path

from game.views import embedding

urlpatterns = [
    path("embed/", embedding.builder, name="embed_builder"),
    path("oembed", embedding.oembed, name="oembed"),
]
