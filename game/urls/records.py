from django.urls import path

from game.views import ghosts, live, replays, stats

urlpatterns = [
    path("stats/", stats.own, name="stats"),
    path("players/<str:name>/", stats.profile, name="player"),
    path("players/<str:name>/follow/", stats.follow, name="follow"),
    path("replay/<int:attempt_id>/", replays.replay, name="replay"),
    path("live/", live.live, name="live"),
    path("api/v1/daily/<str:day>/ghosts", ghosts.for_day, name="ghosts"),
]
