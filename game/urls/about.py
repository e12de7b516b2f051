from django.urls import path

from game.views import about

urlpatterns = [
    path("how-to-play/", about.how_to_play, name="how_to_play"),
    path("fair-play/", about.fair_play, name="fair_play"),
]
