from django.urls import path

from game.views import ghosts

urlpatterns = [path("api/v1/daily/<str:day>/ghosts", ghosts.for_day, name="ghosts")]
