from django.urls import path

from game.views import play

urlpatterns = [
    path("", play.home, name="home"),
    path("deal/", play.practice, name="practice"),
    path("deal/<int:number>/", play.deal, name="deal"),
    path("embed/pyramid-solitaire", play.embed_board, name="embed-board"),
    path("play/figures", play.figures, name="play-figures"),
]
