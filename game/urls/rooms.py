from django.urls import path

from game.views import rooms

urlpatterns = [
    path("race/", rooms.race, name="race"),
    path("race/<str:code>/", rooms.room, name="room"),
]
