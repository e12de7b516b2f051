from django.urls import path

from game.views import api, monitoring

urlpatterns = [
    path("api/v1/daily/<day>", api.daily, name="api-daily"),
    path("healthz", monitoring.health, name="health"),
    path("metrics", monitoring.metrics, name="metrics"),
]
