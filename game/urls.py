from django.urls import path, register_converter

from game.converters import DayConverter, MonthConverter
from game.views import (
    about,
    api,
    calendar,
    claims,
    embedding,
    leaderboards,
    live,
    monitoring,
    play,
    replays,
    review,
    rooms,
    stats,
)

register_converter(MonthConverter, "year_month")
register_converter(DayConverter, "year_month_day")

urlpatterns = [
    # Playing
    path("", play.home, name="home"),
    path("deal/", play.practice, name="practice"),
    path("deal/<int:number>/", play.deal, name="deal"),
    path("play/figures", play.figures, name="play_figures"),
    path("play/week", play.week, name="play_week"),
    path("play/claim", claims.claim, name="claim"),
    path("race/", rooms.race, name="race"),
    path("race/<code>/", rooms.room, name="room"),
    path("race/<code>/<path:stray>", rooms.mangled),
    # Records
    path("live/", live.live, name="live"),
    path("daily/", calendar.month_grid, name="calendar"),
    path("daily/<year_month:month>/", calendar.month_grid, name="month"),
    path("daily/<year_month:month>/table/", leaderboards.month, name="month_table"),
    path("daily/<year_month_day:date>/", leaderboards.day, name="day"),
    path("ladder/", leaderboards.ladder, name="ladder"),
    path("stats/", stats.own, name="stats"),
    path("players/<name>/", stats.profile, name="player"),
    path("players/<name>/follow/", stats.follow, name="follow"),
    path("replay/<int:attempt_id>/", replays.replay, name="replay"),
    # Reviews
    path("review/", review.of_link, name="review_link"),
    path("review/<int:attempt_id>/", review.of_attempt, name="review"),
    path("review/verdicts", review.verdicts, name="review_verdicts"),
    path("review/pay", review.pay, name="review_pay"),
    path("review/par", review.par, name="review_par"),
    # Embedding
    path("embed/", embedding.builder, name="embed_builder"),
    path("embed/pyramid-solitaire", play.embed_board, name="embed_board"),
    path("oembed", embedding.oembed, name="oembed"),
    # Reading
    path("learn/", about.learn, name="learn"),
    path("how-to-play/", about.how_to_play, name="how_to_play"),
    path("fair-play/", about.fair_play, name="fair_play"),
    # For programs
    path("api/v1/daily/<day>", api.standings, name="standings"),
    path("api/v1/daily/<day>/ghosts", api.rivals, name="ghosts"),
    path("healthz", monitoring.health, name="health"),
    path("metrics", monitoring.metrics, name="metrics"),
]
