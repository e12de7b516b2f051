from django.urls import path

from game.views import review

urlpatterns = [
    path("review/", review.of_link, name="review_link"),
    path("review/<int:attempt_id>/", review.of_attempt, name="review"),
    path("review/verdicts", review.verdicts, name="review_verdicts"),
    path("review/par", review.par, name="review_par"),
]
