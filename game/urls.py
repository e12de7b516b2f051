from django.urls import path, register_converter

from game.converters import CupIdConverter, DayConverter, KeyConverter, MonthConverter
from game.views import about, live, monitoring, reports, rooms
from game.views.clubs import actions as club_actions
from game.views.clubs import api as club_api
from game.views.clubs import managing as club_managing
from game.views.clubs import pages as clubs
from game.views.clubs import results as club_results
from game.views.cups import feeds as cup_feeds
from game.views.cups import pages as cups
from game.views.cups import scheduling
from game.views.embed import builder, framed
from game.views.feeds import daily as daily_feeds
from game.views.play import api, carried, earlier_win, lessons, own_part, review, uploads
from game.views.play import pages as play
from game.views.players import exports, guests
from game.views.records import calendar, leaderboards, progress, stats

register_converter(CupIdConverter, "cup_id")
register_converter(KeyConverter, "key")
register_converter(MonthConverter, "year_month")
register_converter(DayConverter, "year_month_day")

urlpatterns = [
    # Playing
    path("", play.home, name="home"),
    path("deal/", play.practice, name="practice"),
    path("deal/<int:number>/", play.deal, name="deal"),
    path("play/me", own_part.answer, name="own_part"),
    path("play/win", earlier_win.earlier_win),
    path("play/carried", carried.describe),
    path("play/claim", uploads.upload, name="claim"),
    path("guest/", guests.own_page, name="guest"),
    path("race/", rooms.race, name="race"),
    path("race/cup-<cup_id:slug>/", cups.heat, name="cup_heat"),
    path("race/<code>/", rooms.room, name="room"),
    # Cups
    path("cup/", cups.public_cup, name="next_cup"),
    path("cup/calendar.ics", cup_feeds.calendar_feed, name="cup_feed"),
    path("cup/table/", leaderboards.cup_month, name="cup_table"),
    path("cup/table/<year_month:month>/", leaderboards.cup_month, name="cup_table"),
    path("cup/new/", scheduling.edit, name="schedule_cup"),
    path("cup/<cup_id:slug>/", cups.one_cup, name="cup"),
    path("cup/<cup_id:slug>/report/", reports.cup, name="report_cup"),
    path("cup/<key:key>/", cups.next_cup, name="own_cup"),
    path("cup/<key:key>/edit/", scheduling.edit, name="schedule_cup"),
    path("cup/<key:key>/calendar.ics", cup_feeds.calendar_feed, name="cup_feed"),
    # Clubs
    path("clubs/", clubs.index, name="clubs"),
    path("clubs/code/", club_actions.by_code, name="club_code"),
    path("clubs/place/<path:pasted>/", guests.follow_link, name="guest_link"),
    path("clubs/<key>/", clubs.club, name="club"),
    path("clubs/<key>/<year_month_day:date>/", clubs.club, name="club_day"),
    path("clubs/<key>/projector/", clubs.projector, name="club_projector"),
    path("clubs/<key>/race/", club_actions.race, name="club_race"),
    path("clubs/<key>/leave/", club_actions.leave, name="club_leave"),
    path("clubs/<key>/manage/", club_managing.manage, name="club_manage"),
    path("clubs/<key>/results.csv", club_results.as_csv, name="club_results"),
    path("clubs/<key>/results.xlsx", club_results.as_workbook, name="club_workbook"),
    path("clubs/<key>/feed.atom", daily_feeds.of_club, name="club_feed"),
    path("clubs/<key>/grid/", club_results.grid, name="club_grid"),
    path("clubs/<key>/report/", reports.club, name="report_club"),
    path("clubs/<key>/reader", club_api.reader, name="club_reader"),
    # Records
    path("live/", live.page, name="live"),
    path("daily/", calendar.month_grid, name="calendar"),
    path("daily/calendar.ics", daily_feeds.calendar, name="daily_calendar"),
    path("daily/feed.atom", daily_feeds.of_site, name="daily_feed"),
    path("daily/<year_month:month>/", calendar.month_grid, name="month"),
    path("daily/<year_month:month>/table/", leaderboards.month, name="month_table"),
    path("daily/<year_month_day:date>/", leaderboards.day, name="day"),
    path("leaderboards/", leaderboards.overview, name="leaderboards"),
    path("ladder/", leaderboards.ladder, name="ladder"),
    path("stats/", stats.own, name="stats"),
    path("stats/progress", progress.panel),
    path("players/<name>/", stats.profile, name="player"),
    path("follow/<int:player_id>/", stats.follow, name="follow"),
    path("accounts/export/", exports.download, name="account_export"),
    path("players/<name>/report/", reports.player, name="report_player"),
    path("replay/<int:attempt_id>/", review.of_attempt, name="replay"),
    path("replay/<int:attempt_id>/report/", reports.replay, name="report_replay"),
    # Reviews
    path("review/", review.of_link, name="review_link"),
    path("review/<int:attempt_id>/", review.of_attempt, name="review"),
    path("review/verdicts", review.verdicts, name="review_verdicts"),
    path("review/detours", review.detours),
    path("review/pay", review.pay, name="review_pay"),
    path("review/par", review.par, name="review_par"),
    # Embedding
    path("embed/", builder.builder, name="embed_builder"),
    path("embed/pyramid-solitaire", framed.frame, name="embed_board"),
    path("embed/host.js", framed.host_script, name="embed_script"),
    path("embed/picture.jpg", builder.picture, name="embed_picture"),
    path("oembed", builder.oembed, name="oembed"),
    # Reading
    path("learn/", lessons.learn, name="learn"),
    path("learn/habits/", lessons.habits, name="habits"),
    path("learn/habits/drill", lessons.drill, name="drill"),
    path("how-to-play/", about.how_to_play, name="how_to_play"),
    path("fair-play/", about.fair_play, name="fair_play"),
    # For programs
    path("api/v1/daily/<day>", api.standings, name="standings"),
    path("api/v1/daily/<day>/ghosts", api.rivals, name="ghosts"),
    path("api/v1/clubs/<key>/daily/<day>", club_api.standings),
    path("api/v1/cups/<slug>", cup_feeds.standings),
    path("healthz", monitoring.health, name="health"),
    path("metrics", monitoring.metrics, name="metrics"),
]
