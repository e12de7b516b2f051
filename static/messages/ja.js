
'use strict';
{
  const globals = this;
  const django = globals.django || (globals.django = {});

  
  django.pluralidx = function(n) {
    const v = 0;
    if (typeof v === 'boolean') {
      return v ? 1 : 0;
    } else {
      return v;
    }
  };
  

  /* gettext library */

  django.catalog = django.catalog || {};
  
  const newcatalog = {
    "#%(rank)s": "%(rank)s\u4f4d",
    "%(card)s, row %(row)s, place %(column)s, covered": "%(card)s\u3001%(row)s\u6bb5\u76ee\u306e%(column)s\u679a\u76ee\u3001\u4e0b\u306b\u306a\u3063\u3066\u3044\u307e\u3059",
    "%(card)s, row %(row)s, place %(column)s, free": "%(card)s\u3001%(row)s\u6bb5\u76ee\u306e%(column)s\u679a\u76ee\u3001\u53d6\u308c\u307e\u3059",
    "%(card)s, waste, free": "%(card)s\u3001\u6368\u3066\u672d\u3001\u53d6\u308c\u307e\u3059",
    "%(cleared)s of %(count)s day cleared": [
      "%(count)s\u65e5\u4e2d%(cleared)s\u65e5\u30af\u30ea\u30a2"
    ],
    "%(cleared)s of %(count)s day cleared: a Bronze badge": [
      "%(count)s\u65e5\u4e2d%(cleared)s\u65e5\u30af\u30ea\u30a2\uff1a\u30d6\u30ed\u30f3\u30ba\u30d0\u30c3\u30b8"
    ],
    "%(cleared)s of %(count)s day cleared: a Gold badge": [
      "%(count)s\u65e5\u4e2d%(cleared)s\u65e5\u30af\u30ea\u30a2\uff1a\u30b4\u30fc\u30eb\u30c9\u30d0\u30c3\u30b8"
    ],
    "%(cleared)s of %(count)s day cleared: a Perfect badge": [
      "%(count)s\u65e5\u4e2d%(cleared)s\u65e5\u30af\u30ea\u30a2\uff1a\u7686\u52e4\u30d0\u30c3\u30b8"
    ],
    "%(cleared)s of %(count)s day cleared: a Silver badge": [
      "%(count)s\u65e5\u4e2d%(cleared)s\u65e5\u30af\u30ea\u30a2\uff1a\u30b7\u30eb\u30d0\u30fc\u30d0\u30c3\u30b8"
    ],
    "%(cleared)s of %(count)s day to Bronze": [
      "\u30d6\u30ed\u30f3\u30ba\u3078\uff1a%(count)s\u65e5\u4e2d%(cleared)s\u65e5\u9054\u6210"
    ],
    "%(cleared)s of %(count)s day to Gold": [
      "\u30b4\u30fc\u30eb\u30c9\u3078\uff1a%(count)s\u65e5\u4e2d%(cleared)s\u65e5\u9054\u6210"
    ],
    "%(cleared)s of %(count)s day to Perfect": [
      "\u7686\u52e4\u3078\uff1a%(count)s\u65e5\u4e2d%(cleared)s\u65e5\u9054\u6210"
    ],
    "%(cleared)s of %(count)s day to Silver": [
      "\u30b7\u30eb\u30d0\u30fc\u3078\uff1a%(count)s\u65e5\u4e2d%(cleared)s\u65e5\u9054\u6210"
    ],
    "%(count)s away, so the round ends in a moment": [
      "%(count)s\u4eba\u304c\u96e2\u5e2d\u4e2d\u306e\u305f\u3081\u3001\u307e\u3082\u306a\u304f\u30e9\u30a6\u30f3\u30c9\u304c\u7d42\u308f\u308a\u307e\u3059"
    ],
    "%(count)s card left": [
      "\u6b8b\u308a%(count)s\u679a"
    ],
    "%(count)s card left.": [
      "\u6b8b\u308a%(count)s\u679a\u3067\u3059\u3002"
    ],
    "%(count)s cleared": [
      "%(count)s\u4eba\u304c\u30af\u30ea\u30a2"
    ],
    "%(count)s day": [
      "%(count)s\u65e5"
    ],
    "%(count)s day in a row!": [
      "%(count)s\u65e5\u9023\u7d9a\u3067\u3059\uff01"
    ],
    "%(count)s entered": [
      "%(count)s\u4eba\u304c\u30a8\u30f3\u30c8\u30ea\u30fc"
    ],
    "%(count)s left": [
      "\u6b8b\u308a%(count)s"
    ],
    "%(count)s move": [
      "%(count)s\u624b"
    ],
    "%(count)s move did not reach the server before your race ended, and did not count.": [
      "%(count)s\u624b\u304c\u30ec\u30fc\u30b9\u7d42\u4e86\u307e\u3067\u306b\u30b5\u30fc\u30d0\u30fc\u306b\u5c4a\u304b\u305a\u3001\u7121\u52b9\u306b\u306a\u308a\u307e\u3057\u305f\u3002"
    ],
    "%(count)s of %(total)s ready. It starts when all are.": [
      "%(total)s\u4eba\u4e2d%(count)s\u4eba\u304c\u6e96\u5099\u5b8c\u4e86\u3067\u3059\u3002\u5168\u54e1\u305d\u308d\u3046\u3068\u59cb\u307e\u308a\u307e\u3059\u3002"
    ],
    "%(count)s player here": [
      "%(count)s\u4eba\u304c\u5165\u5ba4\u4e2d"
    ],
    "%(count)s point": [
      "%(count)s\u70b9"
    ],
    "%(count)s racing": [
      "%(count)s\u4eba\u304c\u30ec\u30fc\u30b9\u4e2d"
    ],
    "%(count)s racing. You see it half a minute late, so that nobody can copy.": [
      "%(count)s\u4eba\u304c\u30ec\u30fc\u30b9\u4e2d\u3067\u3059\u3002\u307e\u306d\u3092\u9632\u3050\u305f\u3081\u300130\u79d2\u9045\u308c\u3067\u8868\u793a\u3057\u3066\u3044\u307e\u3059\u3002"
    ],
    "%(count)s still racing": [
      "%(count)s\u4eba\u304c\u307e\u3060\u30ec\u30fc\u30b9\u4e2d"
    ],
    "%(count)s tied": [
      "%(count)s\u4eba\u304c\u540c\u9806\u4f4d"
    ],
    "%(date)s \u00b7 deal %(deal)s": "%(date)s \u00b7 \u554f\u984c%(deal)s",
    "%(gap)s to your best": "\u81ea\u5df1\u30d9\u30b9\u30c8\u6bd4 %(gap)s",
    "%(name)s (computer)": "%(name)s\uff08CPU\uff09",
    "%(name)s clears it in %(time)s": "%(name)s\u304c%(time)s\u3067\u30af\u30ea\u30a2",
    "%(name)s takes the lead": "%(name)s\u304c\u5148\u982d\u306b\u7acb\u3061\u307e\u3057\u305f",
    "%(name)s wins": "%(name)s\u306e\u52dd\u3061\u3067\u3059",
    "%(name)s wins by %(margin)s, with %(time)s.": "%(margin)s\u5dee\u3067%(name)s\u306e\u52dd\u3061\u3067\u3059\u3002\u30bf\u30a4\u30e0\u306f%(time)s\u3067\u3057\u305f\u3002",
    "%(name)s wins the round": "\u3053\u306e\u30e9\u30a6\u30f3\u30c9\u306f%(name)s\u306e\u52dd\u3061\u3067\u3059",
    "%(name)s wins the series": "%(name)s\u306e\u7dcf\u5408\u512a\u52dd\u3067\u3059",
    "%(name)s wins, with %(time)s.": "%(name)s\u304c%(time)s\u3067\u52dd\u3061\u307e\u3057\u305f\u3002",
    "%(number)s day streak": [
      "%(number)s\u65e5\u9023\u7d9a"
    ],
    "%(place)s fastest in %(club)s": "%(club)s\u3067\u30bf\u30a4\u30e0%(place)s",
    "%(place)s of %(total)s": "%(total)s\u4eba\u4e2d%(place)s",
    "%(place)s of %(total)s in that race": "\u305d\u306e\u30ec\u30fc\u30b9\u3067%(total)s\u4eba\u4e2d%(place)s",
    "%(place)s of %(total)s in the cup": "\u5927\u4f1a\u3067%(total)s\u4eba\u4e2d%(place)s",
    "%(place)s place": "%(place)s",
    "%(place)s place for now": "\u66ab\u5b9a%(place)s",
    "%(rank)s of %(suit)s": "%(suit)s\u306e%(rank)s",
    "%(seconds)s s": "%(seconds)s\u79d2",
    "%(site)s deal %(deal)s": "%(site)s \u554f\u984c%(deal)s",
    "%(site)s, %(month)s": "%(site)s\uff08%(month)s\uff09",
    "%(site)s: %(title)s": "%(site)s\uff1a%(title)s",
    "%(sum)s, not 13.": "%(sum)s\u3067\u300113\u306b\u306a\u308a\u307e\u305b\u3093\u3002",
    "%(time)s left": "\u6b8b\u308a%(time)s",
    "%(time)s to the start": "\u958b\u59cb\u307e\u3067%(time)s",
    "A King is 13 by itself, so it goes alone. Pick it.": "\u30ad\u30f3\u30b0\uff08K\uff09\u306f1\u679a\u306713\u306a\u306e\u3067\u3001\u305d\u306e\u307e\u307e\u53d6\u308c\u307e\u3059\u3002\u9078\u3093\u3067\u304f\u3060\u3055\u3044\u3002",
    "A new best!": "\u81ea\u5df1\u30d9\u30b9\u30c8\u66f4\u65b0\uff01",
    "A new deal is out. You have until %(time)s to finish this one.": "\u65b0\u3057\u3044\u554f\u984c\u304c\u51fa\u307e\u3057\u305f\u3002\u4eca\u306e\u554f\u984c\u306e\u7de0\u3081\u5207\u308a\u306f%(time)s\u3067\u3059\u3002",
    "A pause of %(time)s": "%(time)s\u306e\u9577\u8003",
    "A race needs a connection. Press Start when you are back online.": "\u30ec\u30fc\u30b9\u306b\u306f\u901a\u4fe1\u304c\u5fc5\u8981\u3067\u3059\u3002\u30aa\u30f3\u30e9\u30a4\u30f3\u306b\u623b\u3063\u305f\u3089\u300c\u30b9\u30bf\u30fc\u30c8\u300d\u3092\u62bc\u3057\u3066\u304f\u3060\u3055\u3044\u3002",
    "A racer\u2019s board": "\u53c2\u52a0\u8005\u306e\u76e4\u9762",
    "A rival races again in %(seconds)s\u2026": "\u76f8\u624b\u306f\u3042\u3068%(seconds)s\u79d2\u3067\u6b21\u306e\u30ec\u30fc\u30b9\u3092\u59cb\u3081\u307e\u3059\u2026",
    "A tie: %(name)s took %(time)s too.": "\u5f15\u304d\u5206\u3051\u3067\u3059\u3002%(name)s\u3082%(time)s\u3067\u3057\u305f\u3002",
    "Added %(count)s move": [
      "%(count)s\u624b\u306e\u9060\u56de\u308a"
    ],
    "Adding up the results\u2026": "\u7d50\u679c\u3092\u96c6\u8a08\u4e2d\u2026",
    "After %(count)s round": [
      "%(count)s\u30e9\u30a6\u30f3\u30c9\u7d42\u4e86\u6642\u70b9"
    ],
    "An Ace is 1 and a Queen is 12, but the 5 covers the Queen. The 5 needs an 8: turn the stock.": "\u30a8\u30fc\u30b9\uff08A\uff09\u306f1\u3001\u30af\u30a4\u30fc\u30f3\uff08Q\uff09\u306f12\u3067\u3059\u304c\u3001\u4e0a\u306b5\u304c\u3042\u308a\u307e\u3059\u30025\u306e\u76f8\u624b\u306f8\u3067\u3059\u3002\u5c71\u672d\u3092\u3081\u304f\u308a\u307e\u3057\u3087\u3046\u3002",
    "Another round is on. You can race in the next.": "\u5225\u306e\u30e9\u30a6\u30f3\u30c9\u304c\u9032\u884c\u4e2d\u3067\u3059\u3002\u6b21\u304b\u3089\u53c2\u52a0\u3067\u304d\u307e\u3059\u3002",
    "Any move can be taken back. Try Undo.": "\u3069\u306e\u624b\u3082\u5143\u306b\u623b\u305b\u307e\u3059\u3002\u300c\u53d6\u308a\u6d88\u3057\u300d\u3092\u62bc\u3057\u3066\u307f\u307e\u3057\u3087\u3046\u3002",
    "Back %(count)s move. You can win from here.": [
      "%(count)s\u624b\u623b\u308a\u307e\u3057\u305f\u3002\u3053\u3053\u304b\u3089\u306a\u3089\u30af\u30ea\u30a2\u3067\u304d\u307e\u3059\u3002"
    ],
    "Before move %(number)s": "%(number)s\u624b\u76ee\u306e\u524d",
    "Best runs of %(date)s": "%(date)s\u306e\u30d9\u30b9\u30c8\u30d7\u30ec\u30a4",
    "Best time: %(time)s": "\u30d9\u30b9\u30c8\u30bf\u30a4\u30e0\uff1a%(time)s",
    "Boards are shown 30 seconds late.": "\u76e4\u9762\u306f30\u79d2\u9045\u308c\u3067\u8868\u793a\u3055\u308c\u307e\u3059\u3002",
    "Call the coach": "\u30b3\u30fc\u30c1\u3092\u547c\u3076",
    "Call the coach?": "\u30b3\u30fc\u30c1\u3092\u547c\u3073\u307e\u3059\u304b\uff1f",
    "Can be won": "\u30af\u30ea\u30a2\u53ef\u80fd",
    "Can you beat it?": "\u3053\u306e\u30bf\u30a4\u30e0\u306b\u52dd\u3066\u307e\u3059\u304b\uff1f",
    "Cannot be won": "\u30af\u30ea\u30a2\u4e0d\u53ef\u80fd",
    "Can\u2019t connect for live play. This network probably blocks it, as some schools and offices do.": "\u30e9\u30a4\u30d6\u5bfe\u6226\u306b\u63a5\u7d9a\u3067\u304d\u307e\u305b\u3093\u3002\u5b66\u6821\u3084\u8077\u5834\u306a\u3069\u3067\u306f\u3001\u30cd\u30c3\u30c8\u30ef\u30fc\u30af\u3067\u5236\u9650\u3055\u308c\u3066\u3044\u308b\u3053\u3068\u304c\u3042\u308a\u307e\u3059\u3002",
    "Catch up on yesterday to keep your streak": "\u6628\u65e5\u306e\u554f\u984c\u3092\u30af\u30ea\u30a2\u3057\u3066\u9023\u7d9a\u8a18\u9332\u3092\u3064\u306a\u3050",
    "Caught up! Your streak is safe, though it is too late for the leaderboard.": "\u7fcc\u65e5\u30af\u30ea\u30a2\u3067\u3059\uff01\u30e9\u30f3\u30ad\u30f3\u30b0\u306b\u306f\u9593\u306b\u5408\u3044\u307e\u305b\u3093\u304c\u3001\u9023\u7d9a\u8a18\u9332\u306f\u3064\u306a\u304c\u308a\u307e\u3057\u305f\u3002",
    "Change your nickname": "\u30cb\u30c3\u30af\u30cd\u30fc\u30e0\u306e\u5909\u66f4",
    "Choose a player": "\u30d7\u30ec\u30a4\u30e4\u30fc\u3092\u9078\u629e",
    "Clear the pyramid with pairs that make 13. Pick the 6, then the 7.": "\u5408\u8a0813\u306b\u306a\u308b\u30da\u30a2\u3092\u53d6\u3063\u3066\u3001\u30d4\u30e9\u30df\u30c3\u30c9\u3092\u306a\u304f\u3057\u307e\u3059\u30026\u30017\u306e\u9806\u306b\u9078\u3093\u3067\u304f\u3060\u3055\u3044\u3002",
    "Cleared in %(count)s move": [
      "%(count)s\u624b\u3067\u30af\u30ea\u30a2"
    ],
    "Cleared in %(time)s": "%(time)s\u3067\u30af\u30ea\u30a2",
    "Cleared in %(time)s.": "%(time)s\u3067\u30af\u30ea\u30a2\u3057\u307e\u3057\u305f\u3002",
    "Cleared with the review\u2019s help. It counts for your calendar, but is not ranked.": "\u632f\u308a\u8fd4\u308a\u306e\u624b\u52a9\u3051\u3092\u53d7\u3051\u3066\u30af\u30ea\u30a2\u3057\u307e\u3057\u305f\u3002\u30ab\u30ec\u30f3\u30c0\u30fc\u306b\u306f\u6570\u3048\u3089\u308c\u307e\u3059\u304c\u3001\u30e9\u30f3\u30ad\u30f3\u30b0\u5bfe\u8c61\u5916\u3067\u3059\u3002",
    "Cleared!": "\u30af\u30ea\u30a2\uff01",
    "Computers": "\u30b3\u30f3\u30d4\u30e5\u30fc\u30bf\u30fc",
    "Confirm it in a quick race": "\u30af\u30a4\u30c3\u30af\u30ec\u30fc\u30b9\u3067\u8a3c\u660e",
    "Copied to the clipboard.": "\u30af\u30ea\u30c3\u30d7\u30dc\u30fc\u30c9\u306b\u30b3\u30d4\u30fc\u3057\u307e\u3057\u305f\u3002",
    "Copied \u2713": "\u30b3\u30d4\u30fc\u6e08\u307f \u2713",
    "Copied.": "\u30b3\u30d4\u30fc\u3057\u307e\u3057\u305f\u3002",
    "Copy the selected text": "\u9078\u629e\u3055\u308c\u305f\u6587\u5b57\u3092\u30b3\u30d4\u30fc\u3057\u3066\u304f\u3060\u3055\u3044",
    "Copy this link:": "\u3053\u306e\u30ea\u30f3\u30af\u3092\u30b3\u30d4\u30fc\u3057\u3066\u304f\u3060\u3055\u3044\uff1a",
    "Copy this text to share it.": "\u3053\u306e\u6587\u7ae0\u3092\u30b3\u30d4\u30fc\u3057\u3066\u5171\u6709\u3057\u3066\u304f\u3060\u3055\u3044\u3002",
    "Could not reach the site, so there is no snippet.": "\u30b5\u30a4\u30c8\u306b\u63a5\u7d9a\u3067\u304d\u305a\u3001\u57cb\u3081\u8fbc\u307f\u30b3\u30fc\u30c9\u3092\u4f5c\u308c\u307e\u305b\u3093\u3067\u3057\u305f\u3002",
    "Deal %(deal)s": "\u554f\u984c%(deal)s",
    "Deal new cards?": "\u65b0\u3057\u3044\u30ab\u30fc\u30c9\u3092\u914d\u308a\u307e\u3059\u304b\uff1f",
    "Deal numbers run from 0 to %(last)s, so this deal is random.": "\u554f\u984c\u756a\u53f7\u306f0\u301c%(last)s\u3067\u3059\u3002\u4ee3\u308f\u308a\u306b\u30e9\u30f3\u30c0\u30e0\u306a\u554f\u984c\u3092\u914d\u308a\u307e\u3057\u305f\u3002",
    "Down %(count)s place": [
      "\u9806\u4f4d\u304c%(count)s\u30c0\u30a6\u30f3"
    ],
    "End the round": "\u30e9\u30a6\u30f3\u30c9\u7d42\u4e86",
    "End this round?": "\u3053\u306e\u30e9\u30a6\u30f3\u30c9\u3092\u7d42\u4e86\u3057\u307e\u3059\u304b\uff1f",
    "Enter the cup: %(countdown)s": "\u5927\u4f1a\u306b\u30a8\u30f3\u30c8\u30ea\u30fc\uff1a%(countdown)s",
    "Everyone who is here will be dealt in.": "\u3053\u3053\u306b\u3044\u308b\u5168\u54e1\u306b\u30ab\u30fc\u30c9\u304c\u914d\u3089\u308c\u307e\u3059\u3002",
    "Find new rivals": "\u5225\u306e\u76f8\u624b\u3092\u63a2\u3059",
    "Finding pairs": "\u30da\u30a2\u63a2\u3057",
    "Finished": "\u7d42\u4e86",
    "First try: %(place)s of %(total)s": "\u521d\u56de\u6311\u6226\uff1a%(total)s\u4eba\u4e2d%(place)s",
    "First try: %(place)s of %(total)s, ahead of %(percent)s of them": "\u521d\u56de\u6311\u6226\uff1a%(total)s\u4eba\u4e2d%(place)s\uff08%(percent)s\u306e\u4eba\u3088\u308a\u4e0a\u4f4d\uff09",
    "Free: %(cards)s.": "\u53d6\u308c\u308b\u30ab\u30fc\u30c9\uff1a%(cards)s\u3002",
    "Full screen isn\u2019t allowed here.": "\u3053\u3053\u3067\u306f\u5168\u753b\u9762\u306b\u3067\u304d\u307e\u305b\u3093\u3002",
    "Game over": "\u30b2\u30fc\u30e0\u7d42\u4e86",
    "Get ready": "\u7528\u610f",
    "Give up": "\u964d\u53c2",
    "Give up this round?": "\u3053\u306e\u30e9\u30a6\u30f3\u30c9\u3092\u964d\u53c2\u3057\u307e\u3059\u304b\uff1f",
    "Give up?": "\u964d\u53c2\u3057\u307e\u3059\u304b\uff1f",
    "Guest": "\u30b2\u30b9\u30c8",
    "Guest %(number)s": "\u30b2\u30b9\u30c8%(number)s",
    "Hint": "\u30d2\u30f3\u30c8",
    "Hint: %(cards)s.": "\u30d2\u30f3\u30c8\uff1a%(cards)s\u3067\u3059\u3002",
    "Hint: turn the stock.": "\u30d2\u30f3\u30c8\uff1a\u5c71\u672d\u3092\u3081\u304f\u308a\u307e\u3057\u3087\u3046\u3002",
    "Invite your rivals": "\u76f8\u624b\u3092\u62db\u5f85\u3057\u307e\u3057\u3087\u3046",
    "It costs only time. Pair the 8 and the 5 again.": "\u304b\u304b\u308b\u306e\u306f\u6642\u9593\u3060\u3051\u3067\u3059\u3002\u3082\u3046\u4e00\u5ea6\u30018\u30685\u3092\u30da\u30a2\u306b\u3057\u307e\u3057\u3087\u3046\u3002",
    "It ended with a win in reach. Play on to find it.": "\u30af\u30ea\u30a2\u3078\u306e\u9053\u304c\u6b8b\u3063\u305f\u307e\u307e\u7d42\u308f\u308a\u307e\u3057\u305f\u3002\u7d9a\u304d\u3092\u904a\u3093\u3067\u63a2\u3057\u3066\u307f\u307e\u3057\u3087\u3046\u3002",
    "It is selected: copy it from there.": "\u9078\u629e\u3057\u307e\u3057\u305f\u306e\u3067\u3001\u305d\u306e\u307e\u307e\u30b3\u30d4\u30fc\u3057\u3066\u304f\u3060\u3055\u3044\u3002",
    "It\u2019s a tie": "\u5f15\u304d\u5206\u3051\u3067\u3059",
    "Join the race": "\u30ec\u30fc\u30b9\u306b\u53c2\u52a0",
    "Leader, %(name)s": "\u30c8\u30c3\u30d7\uff1a%(name)s",
    "Leave for a practice deal?": "\u7df4\u7fd2\u306e\u554f\u984c\u306b\u79fb\u308a\u307e\u3059\u304b\uff1f",
    "Leave the room?": "\u30eb\u30fc\u30e0\u304b\u3089\u9000\u5ba4\u3057\u307e\u3059\u304b\uff1f",
    "Leave this club?": "\u3053\u306e\u30af\u30e9\u30d6\u3092\u9000\u4f1a\u3057\u307e\u3059\u304b\uff1f",
    "Loading\u2026": "\u8aad\u307f\u8fbc\u307f\u4e2d\u2026",
    "Look ahead. A Jack is 11, and either 2 would take the free one. Which leaves a way to finish?": "\u5148\u3092\u8aad\u307f\u307e\u3057\u3087\u3046\u3002\u30b8\u30e3\u30c3\u30af\uff08J\uff09\u306f11\u3067\u3001\u3069\u3061\u3089\u306e2\u3068\u3082\u53d6\u308c\u307e\u3059\u3002\u6700\u5f8c\u307e\u3067\u53d6\u308a\u304d\u308c\u308b\u306e\u306f\u3069\u3061\u3089\u3067\u3057\u3087\u3046\uff1f",
    "Look back at this game, and leave today\u2019s leaderboard?": "\u3053\u306e\u30b2\u30fc\u30e0\u3092\u632f\u308a\u8fd4\u308a\u307e\u3059\u304b\uff1f\u4eca\u65e5\u306e\u30e9\u30f3\u30ad\u30f3\u30b0\u306b\u306f\u8f09\u3089\u306a\u304f\u306a\u308a\u307e\u3059\u3002",
    "Looking for rivals": "\u76f8\u624b\u3092\u63a2\u3057\u3066\u3044\u307e\u3059",
    "Make pairs of 13": "\u5408\u8a0813\u306e\u30da\u30a2\u3092\u4f5c\u308a\u307e\u3057\u3087\u3046",
    "Median, %(name)s": "\u4e2d\u592e\u5024\uff1a%(name)s",
    "Most days in a row: %(days)s": "\u6700\u9577\u9023\u7d9a\u65e5\u6570\uff1a%(days)s",
    "Move %(number)s": "%(number)s\u624b\u76ee",
    "Move %(number)s cost the most time: about %(time)s, for the extra moves that it led to.": "\u4e00\u756a\u6642\u9593\u3092\u5931\u3063\u305f\u306e\u306f%(number)s\u624b\u76ee\u3067\u3059\u3002\u624b\u6570\u304c\u5897\u3048\u3066\u3001\u7d04%(time)s\u304b\u304b\u308a\u307e\u3057\u305f\u3002",
    "Move %(number)s loses": "%(number)s\u624b\u76ee\u304c\u6557\u56e0",
    "Move %(number)s lost the game": "\u6557\u56e0\u306f%(number)s\u624b\u76ee\u3067\u3057\u305f",
    "Move %(number)s undone": "%(number)s\u624b\u76ee\u3092\u53d6\u308a\u6d88\u3057",
    "Move %(number)s: %(move)s": "%(number)s\u624b\u76ee\uff1a%(move)s",
    "Moves taken back": "\u53d6\u308a\u6d88\u3057\u305f\u624b",
    "Moves that were taken back cost the most time: %(time)s.": "\u4e00\u756a\u6642\u9593\u304c\u304b\u304b\u3063\u305f\u306e\u306f\u3001\u53d6\u308a\u6d88\u3057\u305f\u624b\u3067\u3059\uff08%(time)s\uff09\u3002",
    "My answer to your %(time)s:": "\u3042\u306a\u305f\u306e%(time)s\u3078\u306e\u304a\u8fd4\u3057\u3067\u3059\uff1a",
    "New deal": "\u65b0\u3057\u3044\u554f\u984c",
    "Next cup at %(time)s": "\u6b21\u306e\u5927\u4f1a\u306f%(time)s",
    "Next cup in %(countdown)s, at %(time)s": "\u6b21\u306e\u5927\u4f1a\u307e\u3067%(countdown)s\uff08%(time)s\u958b\u59cb\uff09",
    "Next deal in %(countdown)s, at %(time)s": "\u6b21\u306e\u554f\u984c\u307e\u3067%(countdown)s\uff08%(time)s\u516c\u958b\uff09",
    "Next round": "\u6b21\u306e\u30e9\u30a6\u30f3\u30c9",
    "Next to catch: %(name)s, %(time)s.": "\u6b21\u306e\u76ee\u6a19\u306f%(name)s\uff08%(time)s\uff09\u3067\u3059\u3002",
    "No free card has that rank.": "\u305d\u306e\u6570\u5b57\u3067\u53d6\u308c\u308b\u30ab\u30fc\u30c9\u306f\u3042\u308a\u307e\u305b\u3093\u3002",
    "No move put the win at risk.": "\u30af\u30ea\u30a2\u3092\u5371\u3046\u304f\u3059\u308b\u624b\u306f\u3042\u308a\u307e\u305b\u3093\u3067\u3057\u305f\u3002",
    "No one moment cost much time. The pace was even throughout.": "\u7279\u306b\u6642\u9593\u304c\u304b\u304b\u3063\u305f\u5834\u9762\u306f\u3042\u308a\u307e\u305b\u3093\u3002\u6700\u5f8c\u307e\u3067\u5b89\u5b9a\u3057\u305f\u30da\u30fc\u30b9\u3067\u3057\u305f\u3002",
    "No order of moves clears it in one pass, so no move was to blame.": "\u3069\u306e\u9806\u306b\u53d6\u3063\u3066\u30821\u5468\u3067\u306f\u30af\u30ea\u30a2\u3067\u304d\u307e\u305b\u3093\u3002\u3042\u306a\u305f\u306e\u624b\u306e\u305b\u3044\u3067\u306f\u3042\u308a\u307e\u305b\u3093\u3002",
    "No order of moves clears it, so no move was to blame.": "\u3069\u306e\u9806\u306b\u53d6\u3063\u3066\u3082\u30af\u30ea\u30a2\u3067\u304d\u307e\u305b\u3093\u3002\u3042\u306a\u305f\u306e\u624b\u306e\u305b\u3044\u3067\u306f\u3042\u308a\u307e\u305b\u3093\u3002",
    "No passkey was used. You can try again.": "\u30d1\u30b9\u30ad\u30fc\u306f\u4f7f\u308f\u308c\u307e\u305b\u3093\u3067\u3057\u305f\u3002\u3082\u3046\u4e00\u5ea6\u304a\u8a66\u3057\u3044\u305f\u3060\u3051\u307e\u3059\u3002",
    "No race has been recorded yet.": "\u9332\u753b\u3055\u308c\u305f\u30ec\u30fc\u30b9\u306f\u307e\u3060\u3042\u308a\u307e\u305b\u3093\u3002",
    "No win at this deal takes fewer moves.": "\u3053\u306e\u554f\u984c\u306e\u6700\u77ed\u624b\u6570\u3067\u306e\u30af\u30ea\u30a2\u3067\u3059\u3002",
    "Nobody is left to catch.": "\u3082\u3046\u524d\u306b\u306f\u8ab0\u3082\u3044\u307e\u305b\u3093\u3002",
    "Nobody just now.": "\u4eca\u306f\u8ab0\u3082\u3044\u307e\u305b\u3093\u3002",
    "Not ranked": "\u30e9\u30f3\u30ad\u30f3\u30b0\u5bfe\u8c61\u5916",
    "Not ranked yet. That was so fast that staff will check it first.": "\u9806\u4f4d\u306f\u307e\u3060\u3064\u304d\u307e\u305b\u3093\u3002\u3068\u3066\u3082\u901f\u3044\u30bf\u30a4\u30e0\u306e\u305f\u3081\u3001\u5148\u306b\u904b\u55b6\u304c\u78ba\u8a8d\u3057\u307e\u3059\u3002",
    "Not ranked, because you had a hint or other help at this deal.": "\u3053\u306e\u554f\u984c\u3067\u30d2\u30f3\u30c8\u306a\u3069\u306e\u624b\u52a9\u3051\u3092\u53d7\u3051\u305f\u305f\u3081\u3001\u30e9\u30f3\u30ad\u30f3\u30b0\u5bfe\u8c61\u5916\u3067\u3059\u3002",
    "Not ranked, because you played without an account.": "\u30a2\u30ab\u30a6\u30f3\u30c8\u306a\u3057\u3067\u904a\u3093\u3060\u305f\u3081\u3001\u30e9\u30f3\u30ad\u30f3\u30b0\u5bfe\u8c61\u5916\u3067\u3059\u3002",
    "Not ranked.": "\u30e9\u30f3\u30ad\u30f3\u30b0\u5bfe\u8c61\u5916\u3067\u3059\u3002",
    "Not ranked. For so fast a time to count, you had to clear a quick race before this day\u2019s results closed.": "\u30e9\u30f3\u30ad\u30f3\u30b0\u5bfe\u8c61\u5916\u3067\u3059\u3002\u3053\u308c\u307b\u3069\u901f\u3044\u30bf\u30a4\u30e0\u3092\u8f09\u305b\u308b\u306b\u306f\u3001\u3053\u306e\u65e5\u306e\u7de0\u3081\u5207\u308a\u307e\u3067\u306b\u30af\u30a4\u30c3\u30af\u30ec\u30fc\u30b9\u3092\u30af\u30ea\u30a2\u3059\u308b\u5fc5\u8981\u304c\u3042\u308a\u307e\u3057\u305f\u3002",
    "Not ranked. It joins your statistics once the server has checked it.": "\u30e9\u30f3\u30ad\u30f3\u30b0\u5bfe\u8c61\u5916\u3067\u3059\u3002\u30b5\u30fc\u30d0\u30fc\u306e\u78ba\u8a8d\u304c\u6e08\u3080\u3068\u3001\u6210\u7e3e\u306b\u52a0\u308f\u308a\u307e\u3059\u3002",
    "Not ranked: it reached the server too late. It counts for your calendar.": "\u30b5\u30fc\u30d0\u30fc\u306b\u5c4a\u304f\u306e\u304c\u9045\u308c\u305f\u305f\u3081\u3001\u30e9\u30f3\u30ad\u30f3\u30b0\u5bfe\u8c61\u5916\u3067\u3059\u3002\u30ab\u30ec\u30f3\u30c0\u30fc\u306b\u306f\u6570\u3048\u3089\u308c\u307e\u3059\u3002",
    "Not ranked: staff have hidden this result.": "\u904b\u55b6\u304c\u3053\u306e\u7d50\u679c\u3092\u975e\u8868\u793a\u306b\u3057\u305f\u305f\u3081\u3001\u30e9\u30f3\u30ad\u30f3\u30b0\u5bfe\u8c61\u5916\u3067\u3059\u3002",
    "Not ranked: this deal\u2019s day is over.": "\u3053\u306e\u554f\u984c\u306e\u65e5\u306f\u7d42\u308f\u3063\u305f\u305f\u3081\u3001\u30e9\u30f3\u30ad\u30f3\u30b0\u5bfe\u8c61\u5916\u3067\u3059\u3002",
    "Not saved yet": "\u672a\u4fdd\u5b58",
    "Not yet: follow this step first.": "\u305d\u306e\u524d\u306b\u3001\u3053\u306e\u624b\u9806\u3092\u3084\u3063\u3066\u307f\u307e\u3057\u3087\u3046\u3002",
    "Nothing covers the Queen now. Pair her with the Ace.": "\u30af\u30a4\u30fc\u30f3\u306e\u4e0a\u304c\u7a7a\u304d\u307e\u3057\u305f\u3002\u30a8\u30fc\u30b9\u3068\u30da\u30a2\u306b\u3057\u307e\u3057\u3087\u3046\u3002",
    "Nothing has been lost.": "\u8a18\u9332\u306f\u6d88\u3048\u3066\u3044\u307e\u305b\u3093\u3002",
    "Nothing in the %(count)s move after it could help.": [
      "\u305d\u306e\u5f8c\u306e%(count)s\u624b\u3067\u306f\u3001\u3082\u3046\u633d\u56de\u3067\u304d\u307e\u305b\u3093\u3067\u3057\u305f\u3002"
    ],
    "Now free: %(cards)s.": "\u65b0\u305f\u306b\u53d6\u308c\u308b\u30ab\u30fc\u30c9\uff1a%(cards)s\u3002",
    "Offline": "\u30aa\u30d5\u30e9\u30a4\u30f3",
    "Offline. Trying to reconnect\u2026": "\u30aa\u30d5\u30e9\u30a4\u30f3\u3067\u3059\u3002\u518d\u63a5\u7d9a\u3057\u3066\u3044\u307e\u3059\u2026",
    "One pass": "1\u5468",
    "Only a King goes alone.": "1\u679a\u3067\u53d6\u308c\u308b\u306e\u306f\u30ad\u30f3\u30b0\u3060\u3051\u3067\u3059\u3002",
    "Only free cards can be removed.": "\u4e0a\u306b\u4f55\u3082\u91cd\u306a\u3063\u3066\u3044\u306a\u3044\u30ab\u30fc\u30c9\u3060\u3051\u53d6\u308c\u307e\u3059\u3002",
    "Open in a new tab": "\u65b0\u3057\u3044\u30bf\u30d6\u3067\u958b\u304f",
    "Paused.": "\u4e00\u6642\u505c\u6b62\u3057\u307e\u3057\u305f\u3002",
    "Pick any racer to watch them.": "\u89b3\u6226\u3057\u305f\u3044\u4eba\u3092\u9078\u3093\u3067\u304f\u3060\u3055\u3044\u3002",
    "Play again": "\u3082\u3046\u4e00\u5ea6",
    "Practice": "\u7df4\u7fd2",
    "Practice deals are not ranked.": "\u7df4\u7fd2\u306e\u554f\u984c\u306f\u30e9\u30f3\u30ad\u30f3\u30b0\u5bfe\u8c61\u5916\u3067\u3059\u3002",
    "Practice still works.": "\u7df4\u7fd2\u306f\u904a\u3079\u307e\u3059\u3002",
    "Practise deal %(deal)s": "\u554f\u984c%(deal)s\u3092\u7df4\u7fd2",
    "Pyramid board": "\u30d4\u30e9\u30df\u30c3\u30c9\u306e\u76e4\u9762",
    "Pyramid cleared!": "\u30d4\u30e9\u30df\u30c3\u30c9\u30af\u30ea\u30a2\uff01",
    "Quick race": "\u30af\u30a4\u30c3\u30af\u30ec\u30fc\u30b9",
    "Race again": "\u3082\u30461\u30ec\u30fc\u30b9",
    "Rank %(rank)s on the whole site": "\u30b5\u30a4\u30c8\u5168\u4f53\u3067%(rank)s\u4f4d",
    "Rank %(rank)s on the whole site, with your best of %(time)s": "\u30b5\u30a4\u30c8\u5168\u4f53\u3067%(rank)s\u4f4d\uff08\u81ea\u5df1\u30d9\u30b9\u30c8%(time)s\uff09",
    "Rating %(rating)s (%(change)s)": "\u30ec\u30fc\u30c6\u30a3\u30f3\u30b0 %(rating)s\uff08%(change)s\uff09",
    "Ready \u2713": "\u6e96\u5099\u5b8c\u4e86 \u2713",
    "Reconnecting": "\u518d\u63a5\u7d9a\u4e2d",
    "Reconnecting\u2026": "\u518d\u63a5\u7d9a\u4e2d\u2026",
    "Redone.": "\u518d\u5b9f\u884c\u3057\u307e\u3057\u305f\u3002",
    "Rematch": "\u518d\u6226",
    "Removed %(cards)s.": "%(cards)s\u3092\u53d6\u308a\u307e\u3057\u305f\u3002",
    "Replay held": "\u30ea\u30d7\u30ec\u30a4\u4fdd\u7559\u4e2d",
    "Restart": "\u6700\u521d\u304b\u3089",
    "Restart this deal?": "\u3053\u306e\u554f\u984c\u3092\u6700\u521d\u304b\u3089\u59cb\u3081\u307e\u3059\u304b\uff1f",
    "Result": "\u7d50\u679c",
    "Results": "\u7d50\u679c",
    "Review of %(name)s\u2019s game": "%(name)s\u306e\u30b2\u30fc\u30e0\u306e\u632f\u308a\u8fd4\u308a",
    "Review round %(number)s": "\u30e9\u30a6\u30f3\u30c9%(number)s\u306e\u632f\u308a\u8fd4\u308a",
    "Rewind %(count)s move": [
      "%(count)s\u624b\u5dfb\u304d\u623b\u3057"
    ],
    "Rivals found": "\u76f8\u624b\u304c\u898b\u3064\u304b\u308a\u307e\u3057\u305f",
    "Round %(number)s": "\u30e9\u30a6\u30f3\u30c9%(number)s",
    "Round %(number)s of %(total)s": "\u30e9\u30a6\u30f3\u30c9%(number)s/%(total)s",
    "Round %(number)s of %(total)s is on": "\u30e9\u30a6\u30f3\u30c9%(number)s/%(total)s\u304c\u9032\u884c\u4e2d\u3067\u3059",
    "Round %(number)s of %(total)s is starting": "\u30e9\u30a6\u30f3\u30c9%(number)s/%(total)s\u304c\u59cb\u307e\u308a\u307e\u3059",
    "Round %(number)s starts in %(seconds)s\u2026": "\u3042\u3068%(seconds)s\u79d2\u3067\u30e9\u30a6\u30f3\u30c9%(number)s\u304c\u59cb\u307e\u308a\u307e\u3059\u2026",
    "Round %(number)s, in your group": "\u30e9\u30a6\u30f3\u30c9%(number)s\uff08\u3042\u306a\u305f\u306e\u7d44\uff09",
    "Send one back": "\u6311\u6226\u72b6\u3092\u8fd4\u3059",
    "Shuffling\u2026": "\u30b7\u30e3\u30c3\u30d5\u30eb\u4e2d\u2026",
    "Sign in": "\u30ed\u30b0\u30a4\u30f3",
    "Sign in to earn a rating when you race other players.": "\u30ed\u30b0\u30a4\u30f3\u3057\u3066\u307b\u304b\u306e\u4eba\u3068\u30ec\u30fc\u30b9\u3059\u308b\u3068\u3001\u30ec\u30fc\u30c6\u30a3\u30f3\u30b0\u304c\u3064\u304d\u307e\u3059\u3002",
    "Sign up to keep it.": "\u65b0\u898f\u767b\u9332\u3059\u308b\u3068\u8a18\u9332\u3092\u6b8b\u305b\u307e\u3059\u3002",
    "Someone who is signed out has left a game unfinished here.": "\u30ed\u30b0\u30a2\u30a6\u30c8\u3057\u305f\u4eba\u306e\u30b2\u30fc\u30e0\u304c\u3001\u9014\u4e2d\u306e\u307e\u307e\u6b8b\u3063\u3066\u3044\u307e\u3059\u3002",
    "Start now": "\u4eca\u3059\u3050\u958b\u59cb",
    "Start the race": "\u30ec\u30fc\u30b9\u958b\u59cb",
    "Starting in %(seconds)s\u2026": "\u3042\u3068%(seconds)s\u79d2\u3067\u59cb\u307e\u308a\u307e\u3059\u2026",
    "Starting in %(seconds)s\u2026 If nobody comes, you race a recorded run or a computer.": "\u3042\u3068%(seconds)s\u79d2\u3067\u59cb\u307e\u308a\u307e\u3059\u2026 \u8ab0\u3082\u6765\u306a\u3051\u308c\u3070\u3001\u9332\u753b\u304b\u30b3\u30f3\u30d4\u30e5\u30fc\u30bf\u30fc\u304c\u76f8\u624b\u306b\u306a\u308a\u307e\u3059\u3002",
    "Starts in %(time)s": "\u958b\u59cb\u307e\u3067%(time)s",
    "Step %(step)s of %(total)s": "\u30b9\u30c6\u30c3\u30d7%(step)s/%(total)s",
    "Stock, %(count)s card": [
      "\u5c71\u672d\u3001%(count)s\u679a"
    ],
    "Stock, empty, no passes left": "\u5c71\u672d\u3001\u306a\u3057\u3001\u6b8b\u308a\u306e\u5468\u56de\u3082\u306a\u3057",
    "Stock, empty, turn the waste over": "\u5c71\u672d\u3001\u306a\u3057\u3001\u6368\u3066\u672d\u3092\u5c71\u672d\u306b\u623b\u3059",
    "Stopped with %(count)s card left.": [
      "\u6b8b\u308a%(count)s\u679a\u3067\u7d42\u308f\u308a\u307e\u3057\u305f\u3002"
    ],
    "Take a seat": "\u7740\u5e2d",
    "Take the challenge": "\u6311\u6226\u3092\u53d7\u3051\u308b",
    "Tap Share, then Add to Home Screen.": "\u300c\u5171\u6709\u300d\u3001\u300c\u30db\u30fc\u30e0\u753b\u9762\u306b\u8ffd\u52a0\u300d\u306e\u9806\u306b\u30bf\u30c3\u30d7\u3057\u3066\u304f\u3060\u3055\u3044\u3002",
    "Text to share": "\u5171\u6709\u3059\u308b\u6587\u7ae0",
    "That also gives up this round.": "\u3053\u306e\u30e9\u30a6\u30f3\u30c9\u3082\u964d\u53c2\u306b\u306a\u308a\u307e\u3059\u3002",
    "That is %(count)s more than the shortest possible win.": [
      "\u6700\u77ed\u624b\u6570\u3088\u308a%(count)s\u624b\u591a\u304f\u304b\u304b\u308a\u307e\u3057\u305f\u3002"
    ],
    "That is very fast! To get it on the leaderboard, clear a quick race today at a good speed. You need not come first.": "\u3068\u3066\u3082\u901f\u3044\u3067\u3059\u306d\uff01\u30e9\u30f3\u30ad\u30f3\u30b0\u306b\u8f09\u305b\u308b\u306b\u306f\u3001\u4eca\u65e5\u4e2d\u306b\u30af\u30a4\u30c3\u30af\u30ec\u30fc\u30b9\u3092\u3088\u3044\u30da\u30fc\u30b9\u3067\u30af\u30ea\u30a2\u3057\u3066\u304f\u3060\u3055\u3044\u30021\u4f4d\u3067\u306a\u304f\u3066\u3082\u304b\u307e\u3044\u307e\u305b\u3093\u3002",
    "That is very fast! To get it on the leaderboard, sign up, and then clear a quick race today at a good speed.": "\u3068\u3066\u3082\u901f\u3044\u3067\u3059\u306d\uff01\u30e9\u30f3\u30ad\u30f3\u30b0\u306b\u8f09\u305b\u308b\u306b\u306f\u3001\u65b0\u898f\u767b\u9332\u3057\u3066\u304b\u3089\u3001\u4eca\u65e5\u4e2d\u306b\u30af\u30a4\u30c3\u30af\u30ec\u30fc\u30b9\u3092\u3088\u3044\u30da\u30fc\u30b9\u3067\u30af\u30ea\u30a2\u3057\u3066\u304f\u3060\u3055\u3044\u3002",
    "That link does not belong to a member of this club.": "\u3053\u306e\u30af\u30e9\u30d6\u306e\u30e1\u30f3\u30d0\u30fc\u306e\u30ea\u30f3\u30af\u3067\u306f\u3042\u308a\u307e\u305b\u3093\u3002",
    "That needs a connection to the site. You can keep playing meanwhile.": "\u305d\u308c\u306b\u306f\u30b5\u30a4\u30c8\u3078\u306e\u63a5\u7d9a\u304c\u5fc5\u8981\u3067\u3059\u3002\u30b2\u30fc\u30e0\u306f\u305d\u306e\u307e\u307e\u7d9a\u3051\u3089\u308c\u307e\u3059\u3002",
    "That time would rank %(place)s on the whole site.": "\u30b5\u30a4\u30c8\u5168\u4f53\u306a\u3089%(place)s\u306b\u5f53\u305f\u308b\u30bf\u30a4\u30e0\u3067\u3059\u3002",
    "That was so fast that staff will check it before it goes on the leaderboard.": "\u3068\u3066\u3082\u901f\u3044\u30bf\u30a4\u30e0\u306e\u305f\u3081\u3001\u904b\u55b6\u304c\u78ba\u8a8d\u3057\u3066\u304b\u3089\u30e9\u30f3\u30ad\u30f3\u30b0\u306b\u8f09\u308a\u307e\u3059\u3002",
    "That was so fast that staff will check it before you get a place.": "\u3068\u3066\u3082\u901f\u3044\u30bf\u30a4\u30e0\u306e\u305f\u3081\u3001\u904b\u55b6\u304c\u78ba\u8a8d\u3057\u3066\u304b\u3089\u9806\u4f4d\u304c\u3064\u304d\u307e\u3059\u3002",
    "That was so fast that staff will check it before your rating changes.": "\u3068\u3066\u3082\u901f\u3044\u30bf\u30a4\u30e0\u306e\u305f\u3081\u3001\u904b\u55b6\u304c\u78ba\u8a8d\u3057\u3066\u304b\u3089\u30ec\u30fc\u30c6\u30a3\u30f3\u30b0\u306b\u53cd\u6620\u3057\u307e\u3059\u3002",
    "That was the last pass through the stock.": "\u5c71\u672d\u306f\u4eca\u306e\u5468\u3067\u6700\u5f8c\u3067\u3059\u3002",
    "The %(card)s is still covered.": "%(card)s\u306b\u306f\u3001\u307e\u3060\u30ab\u30fc\u30c9\u304c\u91cd\u306a\u3063\u3066\u3044\u307e\u3059\u3002",
    "The %(card)s. Press its key again for another.": "%(card)s\u3067\u3059\u3002\u540c\u3058\u30ad\u30fc\u3092\u3082\u3046\u4e00\u5ea6\u62bc\u3059\u3068\u3001\u5225\u306e\u30ab\u30fc\u30c9\u306b\u79fb\u308a\u307e\u3059\u3002",
    "The 2 that is left lies on the only Jack, so neither can go. Undo, and try the other 2.": "\u6b8b\u3063\u305f2\u304c\u6700\u5f8c\u306e\u30b8\u30e3\u30c3\u30af\u306b\u91cd\u306a\u3063\u3066\u3044\u3066\u3001\u3069\u3061\u3089\u3082\u53d6\u308c\u307e\u305b\u3093\u3002\u300c\u53d6\u308a\u6d88\u3057\u300d\u3092\u62bc\u3057\u3066\u3001\u3082\u3046\u4e00\u65b9\u306e2\u3092\u8a66\u3057\u307e\u3057\u3087\u3046\u3002",
    "The Cup": "\u5927\u4f1a",
    "The Cup is over": "\u5927\u4f1a\u306f\u7d42\u4e86\u3057\u307e\u3057\u305f",
    "The Cup, round %(round)s of 3": "\u5927\u4f1a \u30e9\u30a6\u30f3\u30c9%(round)s/3",
    "The board at this move": "\u3053\u306e\u624b\u306e\u76e4\u9762",
    "The coach is not sure that this move wins.": "\u3053\u306e\u624b\u3067\u30af\u30ea\u30a2\u3067\u304d\u308b\u304b\u306f\u3001\u30b3\u30fc\u30c1\u306b\u3082\u308f\u304b\u308a\u307e\u305b\u3093\u3002",
    "The coach knows a way to win. If you take its help, you give up your rank: no game of yours at this deal can go on the leaderboard. A win still counts for your calendar and your streak.": "\u30b3\u30fc\u30c1\u306f\u30af\u30ea\u30a2\u306e\u3057\u304b\u305f\u3092\u77e5\u3063\u3066\u3044\u307e\u3059\u3002\u624b\u52a9\u3051\u3092\u53d7\u3051\u308b\u3068\u9806\u4f4d\u306f\u3064\u304b\u305a\u3001\u3053\u306e\u554f\u984c\u3067\u306f\u4f55\u5ea6\u904a\u3093\u3067\u3082\u30e9\u30f3\u30ad\u30f3\u30b0\u306b\u8f09\u308a\u307e\u305b\u3093\u3002\u30af\u30ea\u30a2\u3059\u308c\u3070\u3001\u30ab\u30ec\u30f3\u30c0\u30fc\u3068\u9023\u7d9a\u8a18\u9332\u306b\u306f\u6570\u3048\u3089\u308c\u307e\u3059\u3002",
    "The computer ran out of time before it found the move that lost.": "\u6557\u56e0\u306e\u624b\u3092\u898b\u3064\u3051\u308b\u524d\u306b\u3001\u30b3\u30f3\u30d4\u30e5\u30fc\u30bf\u30fc\u304c\u6642\u9593\u5207\u308c\u306b\u306a\u308a\u307e\u3057\u305f\u3002",
    "The cup is over": "\u5927\u4f1a\u306f\u7d42\u4e86\u3057\u307e\u3057\u305f",
    "The game is already won.": "\u3053\u306e\u30b2\u30fc\u30e0\u306f\u30af\u30ea\u30a2\u6e08\u307f\u3067\u3059\u3002",
    "The pause before move %(number)s cost the most time: about %(time)s.": "\u4e00\u756a\u6642\u9593\u304c\u304b\u304b\u3063\u305f\u306e\u306f\u3001%(number)s\u624b\u76ee\u306e\u524d\u306e\u9577\u8003\u3067\u3059\uff08\u7d04%(time)s\uff09\u3002",
    "The pyramid is cleared.": "\u30d4\u30e9\u30df\u30c3\u30c9\u3092\u30af\u30ea\u30a2\u3057\u307e\u3057\u305f\u3002",
    "The race": "\u30ec\u30fc\u30b9",
    "The race is on": "\u30ec\u30fc\u30b9\u4e2d\u3067\u3059",
    "The race is starting": "\u30ec\u30fc\u30b9\u304c\u59cb\u307e\u308a\u307e\u3059",
    "The race starts in": "\u30ec\u30fc\u30b9\u958b\u59cb\u307e\u3067",
    "The race starts soon": "\u307e\u3082\u306a\u304f\u30ec\u30fc\u30b9\u304c\u59cb\u307e\u308a\u307e\u3059",
    "The racer\u2019s board": "\u53c2\u52a0\u8005\u306e\u76e4\u9762",
    "The replay": "\u30ea\u30d7\u30ec\u30a4",
    "The review did not load": "\u632f\u308a\u8fd4\u308a\u3092\u8aad\u307f\u8fbc\u3081\u307e\u305b\u3093\u3067\u3057\u305f",
    "The server could not be reached.": "\u30b5\u30fc\u30d0\u30fc\u306b\u63a5\u7d9a\u3067\u304d\u307e\u305b\u3093\u3067\u3057\u305f\u3002",
    "The site cannot reach your record just now. This page will keep trying.": "\u305f\u3060\u3044\u307e\u8a18\u9332\u3092\u8aad\u307f\u8fbc\u3081\u307e\u305b\u3093\u3002\u3053\u306e\u30da\u30fc\u30b8\u304c\u81ea\u52d5\u3067\u518d\u8a66\u884c\u3057\u307e\u3059\u3002",
    "The site could not be reached. Try again in a moment.": "\u30b5\u30a4\u30c8\u306b\u63a5\u7d9a\u3067\u304d\u307e\u305b\u3093\u3067\u3057\u305f\u3002\u5c11\u3057\u5f85\u3063\u3066\u304b\u3089\u304a\u8a66\u3057\u304f\u3060\u3055\u3044\u3002",
    "The site could not be reached. Try again.": "\u30b5\u30a4\u30c8\u306b\u63a5\u7d9a\u3067\u304d\u307e\u305b\u3093\u3067\u3057\u305f\u3002\u3082\u3046\u4e00\u5ea6\u304a\u8a66\u3057\u304f\u3060\u3055\u3044\u3002",
    "The site was down, so the cup is running late, and is not rated.": "\u30b5\u30a4\u30c8\u304c\u505c\u6b62\u3057\u3066\u3044\u305f\u305f\u3081\u3001\u5927\u4f1a\u304c\u9045\u308c\u3066\u3044\u307e\u3059\u3002\u30ec\u30fc\u30c6\u30a3\u30f3\u30b0\u306e\u5bfe\u8c61\u5916\u306b\u306a\u308a\u307e\u3059\u3002",
    "The site was down, so this cup is not rated.": "\u30b5\u30a4\u30c8\u304c\u505c\u6b62\u3057\u3066\u3044\u305f\u305f\u3081\u3001\u3053\u306e\u5927\u4f1a\u306f\u30ec\u30fc\u30c6\u30a3\u30f3\u30b0\u306e\u5bfe\u8c61\u5916\u3067\u3059\u3002",
    "The standings": "\u9806\u4f4d\u8868",
    "The stock and the waste are empty.": "\u5c71\u672d\u3082\u6368\u3066\u672d\u3082\u3042\u308a\u307e\u305b\u3093\u3002",
    "The top of the waste is free to play. Pair the 8 with the 5.": "\u6368\u3066\u672d\u306e\u4e00\u756a\u4e0a\u306f\u53d6\u308c\u308b\u30ab\u30fc\u30c9\u3067\u3059\u30028\u30685\u3092\u30da\u30a2\u306b\u3057\u307e\u3057\u3087\u3046\u3002",
    "There is a new card back in Options.": "\u300c\u8a2d\u5b9a\u300d\u306b\u65b0\u3057\u3044\u30ab\u30fc\u30c9\u306e\u88cf\u9762\u304c\u52a0\u308f\u308a\u307e\u3057\u305f\u3002",
    "There is a new felt in Options.": "\u300c\u8a2d\u5b9a\u300d\u306b\u65b0\u3057\u3044\u30de\u30c3\u30c8\u304c\u52a0\u308f\u308a\u307e\u3057\u305f\u3002",
    "There is no snippet to copy yet.": "\u30b3\u30d4\u30fc\u3067\u304d\u308b\u57cb\u3081\u8fbc\u307f\u30b3\u30fc\u30c9\u306f\u307e\u3060\u3042\u308a\u307e\u305b\u3093\u3002",
    "There is nothing to redo.": "\u518d\u5b9f\u884c\u3067\u304d\u308b\u624b\u306f\u3042\u308a\u307e\u305b\u3093\u3002",
    "There is nothing to undo.": "\u53d6\u308a\u6d88\u305b\u308b\u624b\u306f\u3042\u308a\u307e\u305b\u3093\u3002",
    "This browser holds %(number)s game that someone played without an account.": [
      "\u3053\u306e\u30d6\u30e9\u30a6\u30b6\u30fc\u306b\u306f\u3001\u30a2\u30ab\u30a6\u30f3\u30c8\u306a\u3057\u3067\u904a\u3093\u3060\u30b2\u30fc\u30e0\u304c%(number)s\u4ef6\u3042\u308a\u307e\u3059\u3002"
    ],
    "This browser will not remember you. Keep your private link to come back under this name.": "\u3053\u306e\u30d6\u30e9\u30a6\u30b6\u30fc\u306f\u3042\u306a\u305f\u3092\u8a18\u61b6\u3057\u307e\u305b\u3093\u3002\u540c\u3058\u540d\u524d\u3067\u623b\u308c\u308b\u3088\u3046\u3001\u5c02\u7528\u30ea\u30f3\u30af\u3092\u4fdd\u7ba1\u3057\u3066\u304f\u3060\u3055\u3044\u3002",
    "This deal can\u2019t be won.": "\u3053\u306e\u554f\u984c\u306f\u30af\u30ea\u30a2\u3067\u304d\u307e\u305b\u3093\u3002",
    "This deal could never be won": "\u3082\u3068\u3082\u3068\u30af\u30ea\u30a2\u3067\u304d\u306a\u3044\u554f\u984c\u3067\u3057\u305f",
    "This deal\u2019s day is over. A win will still keep your streak, but is too late for the leaderboard.": "\u3053\u306e\u554f\u984c\u306e\u65e5\u306f\u7d42\u308f\u308a\u307e\u3057\u305f\u3002\u30e9\u30f3\u30ad\u30f3\u30b0\u306b\u306f\u9593\u306b\u5408\u3044\u307e\u305b\u3093\u304c\u3001\u30af\u30ea\u30a2\u3059\u308c\u3070\u9023\u7d9a\u8a18\u9332\u306f\u7d9a\u304d\u307e\u3059\u3002",
    "This device has a passkey for your account already.": "\u3053\u306e\u7aef\u672b\u306b\u306f\u3001\u3053\u306e\u30a2\u30ab\u30a6\u30f3\u30c8\u306e\u30d1\u30b9\u30ad\u30fc\u304c\u3059\u3067\u306b\u3042\u308a\u307e\u3059\u3002",
    "This game": "\u3053\u306e\u30b2\u30fc\u30e0",
    "This game began in a review, so it is not counted.": "\u632f\u308a\u8fd4\u308a\u304b\u3089\u59cb\u3081\u305f\u30b2\u30fc\u30e0\u306e\u305f\u3081\u3001\u6210\u7e3e\u306b\u306f\u5165\u308a\u307e\u305b\u3093\u3002",
    "This game can\u2019t be won from here.": "\u3053\u3053\u304b\u3089\u306f\u30af\u30ea\u30a2\u3067\u304d\u307e\u305b\u3093\u3002",
    "This game could still be won": "\u307e\u3060\u30af\u30ea\u30a2\u3067\u304d\u308b\u30b2\u30fc\u30e0\u3067\u3057\u305f",
    "This game will count as a loss.": "\u3053\u306e\u30b2\u30fc\u30e0\u306f\u8ca0\u3051\u306b\u306a\u308a\u307e\u3059\u3002",
    "This game won\u2019t count in your statistics.": "\u3053\u306e\u30b2\u30fc\u30e0\u306f\u6210\u7e3e\u306b\u5165\u308a\u307e\u305b\u3093\u3002",
    "This is not happening now.": "\u3053\u308c\u306f\u30e9\u30a4\u30d6\u3067\u306f\u3042\u308a\u307e\u305b\u3093\u3002",
    "This link holds no game to review": "\u3053\u306e\u30ea\u30f3\u30af\u306b\u306f\u3001\u632f\u308a\u8fd4\u308b\u30b2\u30fc\u30e0\u304c\u3042\u308a\u307e\u305b\u3093",
    "This race will count as a loss.": "\u3053\u306e\u30ec\u30fc\u30b9\u306f\u8ca0\u3051\u306b\u306a\u308a\u307e\u3059\u3002",
    "This wins": "\u6b63\u89e3\u306e\u624b",
    "Three computers race": "\u30b3\u30f3\u30d4\u30e5\u30fc\u30bf\u30fc3\u53f0\u306e\u30ec\u30fc\u30b9",
    "Three passes": "3\u5468",
    "Time is up, and you are offline. Only saved moves count.": "\u30aa\u30d5\u30e9\u30a4\u30f3\u306e\u307e\u307e\u6642\u9593\u5207\u308c\u306b\u306a\u308a\u307e\u3057\u305f\u3002\u4fdd\u5b58\u6e08\u307f\u306e\u624b\u3060\u3051\u304c\u6709\u52b9\u3067\u3059\u3002",
    "Today\u2019s deal": "\u4eca\u65e5\u306e\u554f\u984c",
    "Too hard to judge": "\u5224\u5b9a\u3067\u304d\u307e\u305b\u3093\u3067\u3057\u305f",
    "Try again": "\u518d\u6311\u6226",
    "Try the same cards:": "\u540c\u3058\u30ab\u30fc\u30c9\u3067\u6311\u6226\u3057\u3066\u307f\u3066\u304f\u3060\u3055\u3044\uff1a",
    "Turned %(card)s.": "%(card)s\u3092\u3081\u304f\u308a\u307e\u3057\u305f\u3002",
    "Turned cards land on the waste. This 2 is no help yet, so turn again.": "\u3081\u304f\u3063\u305f\u30ab\u30fc\u30c9\u306f\u6368\u3066\u672d\u306b\u306a\u308a\u307e\u3059\u3002\u3053\u306e2\u306f\u307e\u3060\u4f7f\u3048\u306a\u3044\u306e\u3067\u3001\u3082\u3046\u4e00\u5ea6\u3081\u304f\u308a\u307e\u3057\u3087\u3046\u3002",
    "Turned past a pair": "\u30da\u30a2\u3092\u898b\u9003\u3057\u3066\u3081\u304f\u3063\u305f\u624b",
    "Turning the stock": "\u5c71\u672d\u3081\u304f\u308a",
    "Undo": "\u53d6\u308a\u6d88\u3057",
    "Undo took back %(count)s losing move.": [
      "\u8ca0\u3051\u306b\u3064\u306a\u304c\u308b\u624b\u3092%(count)s\u624b\u3001\u53d6\u308a\u6d88\u3057\u307e\u3057\u305f\u3002"
    ],
    "Undone.": "\u53d6\u308a\u6d88\u3057\u307e\u3057\u305f\u3002",
    "Until then the deal could be won.": "\u305d\u3053\u307e\u3067\u306f\u30af\u30ea\u30a2\u3067\u304d\u308b\u72b6\u614b\u3067\u3057\u305f\u3002",
    "Up %(count)s place": [
      "\u9806\u4f4d\u304c%(count)s\u30a2\u30c3\u30d7"
    ],
    "Waiting for staff to check it": "\u904b\u55b6\u306e\u78ba\u8a8d\u5f85\u3061",
    "Waiting for the host to start.": "\u30db\u30b9\u30c8\u304c\u958b\u59cb\u3059\u308b\u306e\u3092\u5f85\u3063\u3066\u3044\u307e\u3059\u3002",
    "Waiting for the other groups": "\u307b\u304b\u306e\u7d44\u3092\u5f85\u3063\u3066\u3044\u307e\u3059",
    "Waste turned over. Pass %(pass)s of %(total)s.": "\u6368\u3066\u672d\u3092\u5c71\u672d\u306b\u623b\u3057\u307e\u3057\u305f\u3002%(total)s\u5468\u306e\u3046\u3061%(pass)s\u5468\u76ee\u3067\u3059\u3002",
    "Waste, empty": "\u6368\u3066\u672d\u3001\u306a\u3057",
    "What a first try! Clear a quick race about as fast, and it goes on the first-try leaderboard too.": "\u898b\u4e8b\u306a\u521d\u56de\u6311\u6226\u3067\u3059\uff01\u540c\u3058\u304f\u3089\u3044\u306e\u901f\u3055\u3067\u30af\u30a4\u30c3\u30af\u30ec\u30fc\u30b9\u3092\u30af\u30ea\u30a2\u3059\u308b\u3068\u3001\u521d\u56de\u6311\u6226\u306e\u30e9\u30f3\u30ad\u30f3\u30b0\u306b\u3082\u8f09\u308a\u307e\u3059\u3002",
    "Whoever is still racing is ranked by their cards left.": "\u307e\u3060\u30ec\u30fc\u30b9\u4e2d\u306e\u4eba\u306f\u3001\u6b8b\u308a\u306e\u30ab\u30fc\u30c9\u306e\u679a\u6570\u3067\u9806\u4f4d\u304c\u6c7a\u307e\u308a\u307e\u3059\u3002",
    "Whoever leads": "\u5148\u982d\u306e\u4eba",
    "Yes: the pyramid\u2019s 2 had to go first. Finish with the 2 on the waste.": "\u6b63\u89e3\u3067\u3059\u3002\u30d4\u30e9\u30df\u30c3\u30c9\u306e2\u304c\u5148\u3067\u3057\u305f\u3002\u6368\u3066\u672d\u306e2\u3067\u4ed5\u4e0a\u3052\u307e\u3057\u3087\u3046\u3002",
    "Yesterday you cleared it in %(time)s, but were not on the leaderboard.": "\u6628\u65e5\u306f%(time)s\u3067\u30af\u30ea\u30a2\u3057\u307e\u3057\u305f\u304c\u3001\u30e9\u30f3\u30ad\u30f3\u30b0\u306b\u306f\u8f09\u308a\u307e\u305b\u3093\u3067\u3057\u305f\u3002",
    "Yesterday you cleared it, but were not on the leaderboard.": "\u6628\u65e5\u306f\u30af\u30ea\u30a2\u3057\u307e\u3057\u305f\u304c\u3001\u30e9\u30f3\u30ad\u30f3\u30b0\u306b\u306f\u8f09\u308a\u307e\u305b\u3093\u3067\u3057\u305f\u3002",
    "Yesterday you finished %(place)s of %(total)s in %(time)s.": "\u6628\u65e5\u306f%(time)s\u3067\u3001%(total)s\u4eba\u4e2d%(place)s\u3067\u3057\u305f\u3002",
    "Yesterday you tried, but did not clear it.": "\u6628\u65e5\u306f\u6311\u6226\u3057\u307e\u3057\u305f\u304c\u3001\u30af\u30ea\u30a2\u3067\u304d\u307e\u305b\u3093\u3067\u3057\u305f\u3002",
    "You": "\u3042\u306a\u305f",
    "You are %(name)s.": "%(name)s\u3068\u3057\u3066\u53c2\u52a0\u3057\u3066\u3044\u307e\u3059\u3002",
    "You are %(place)s of %(total)s": "\u73fe\u5728%(total)s\u4eba\u4e2d%(place)s\u3067\u3059",
    "You are in the next round \u2713": "\u6b21\u306e\u30e9\u30a6\u30f3\u30c9\u306b\u53c2\u52a0 \u2713",
    "You are in. Keep this page open, and the cards will come by themselves.": "\u30a8\u30f3\u30c8\u30ea\u30fc\u3057\u307e\u3057\u305f\u3002\u3053\u306e\u30da\u30fc\u30b8\u3092\u958b\u3044\u305f\u307e\u307e\u304a\u5f85\u3061\u304f\u3060\u3055\u3044\u3002\u30ab\u30fc\u30c9\u306f\u81ea\u52d5\u3067\u914d\u3089\u308c\u307e\u3059\u3002",
    "You are offline, so nothing was changed. Try again in a moment.": "\u30aa\u30d5\u30e9\u30a4\u30f3\u306e\u305f\u3081\u3001\u5909\u66f4\u3067\u304d\u307e\u305b\u3093\u3067\u3057\u305f\u3002\u5c11\u3057\u5f85\u3063\u3066\u304b\u3089\u304a\u8a66\u3057\u304f\u3060\u3055\u3044\u3002",
    "You are offline. Try again in a moment.": "\u30aa\u30d5\u30e9\u30a4\u30f3\u3067\u3059\u3002\u5c11\u3057\u5f85\u3063\u3066\u304b\u3089\u304a\u8a66\u3057\u304f\u3060\u3055\u3044\u3002",
    "You beat %(name)s and %(count)s more.": [
      "%(name)s\u307b\u304b%(count)s\u4eba\u306b\u52dd\u3061\u307e\u3057\u305f\u3002"
    ],
    "You beat %(name)s and %(other)s.": "%(name)s\u3068%(other)s\u306b\u52dd\u3061\u307e\u3057\u305f\u3002",
    "You beat %(name)s.": "%(name)s\u306b\u52dd\u3061\u307e\u3057\u305f\u3002",
    "You came %(place)s of %(total)s": "%(total)s\u4eba\u4e2d%(place)s\u3067\u3057\u305f",
    "You can also start alone.": "\u3072\u3068\u308a\u3067\u3082\u59cb\u3081\u3089\u308c\u307e\u3059\u3002",
    "You can keep practising.": "\u7df4\u7fd2\u306f\u305d\u306e\u307e\u307e\u7d9a\u3051\u3089\u308c\u307e\u3059\u3002",
    "You can still watch.": "\u89b3\u6226\u306f\u3067\u304d\u307e\u3059\u3002",
    "You caught up on yesterday in %(time)s.": "\u6628\u65e5\u306e\u554f\u984c\u3092%(time)s\u3067\u7fcc\u65e5\u30af\u30ea\u30a2\u3057\u307e\u3057\u305f\u3002",
    "You caught up on yesterday.": "\u6628\u65e5\u306e\u554f\u984c\u3092\u7fcc\u65e5\u30af\u30ea\u30a2\u3057\u307e\u3057\u305f\u3002",
    "You cleared it in %(time)s.": "%(time)s\u3067\u30af\u30ea\u30a2\u3057\u307e\u3057\u305f\u3002",
    "You cleared it late in %(time)s.": "\u5f8c\u65e5\u3001%(time)s\u3067\u30af\u30ea\u30a2\u3057\u307e\u3057\u305f\u3002",
    "You cleared it late.": "\u5f8c\u65e5\u30af\u30ea\u30a2\u3057\u307e\u3057\u305f\u3002",
    "You cleared it the next day in %(time)s.": "\u7fcc\u65e5\u306b%(time)s\u3067\u30af\u30ea\u30a2\u3057\u307e\u3057\u305f\u3002",
    "You cleared it the next day.": "\u7fcc\u65e5\u306b\u30af\u30ea\u30a2\u3057\u307e\u3057\u305f\u3002",
    "You cleared it.": "\u30af\u30ea\u30a2\u3057\u307e\u3057\u305f\u3002",
    "You have cleared it in %(time)s.": "%(time)s\u3067\u30af\u30ea\u30a2\u6e08\u307f\u3067\u3059\u3002",
    "You have cleared it.": "\u30af\u30ea\u30a2\u6e08\u307f\u3067\u3059\u3002",
    "You have earned the Bronze badge!": "\u30d6\u30ed\u30f3\u30ba\u30d0\u30c3\u30b8\u3092\u7372\u5f97\u3057\u307e\u3057\u305f\uff01",
    "You have earned the Gold badge!": "\u30b4\u30fc\u30eb\u30c9\u30d0\u30c3\u30b8\u3092\u7372\u5f97\u3057\u307e\u3057\u305f\uff01",
    "You have earned the Perfect badge!": "\u7686\u52e4\u30d0\u30c3\u30b8\u3092\u7372\u5f97\u3057\u307e\u3057\u305f\uff01",
    "You have earned the Silver badge!": "\u30b7\u30eb\u30d0\u30fc\u30d0\u30c3\u30b8\u3092\u7372\u5f97\u3057\u307e\u3057\u305f\uff01",
    "You missed yesterday.": "\u6628\u65e5\u306f\u304a\u4f11\u307f\u3067\u3057\u305f\u3002",
    "You race in round %(number)s.": "\u30e9\u30a6\u30f3\u30c9%(number)s\u304b\u3089\u53c2\u52a0\u3057\u307e\u3059\u3002",
    "You will be dealt in next round.": "\u6b21\u306e\u30e9\u30a6\u30f3\u30c9\u304b\u3089\u53c2\u52a0\u3067\u304d\u307e\u3059\u3002",
    "You will be ranked by the cards that you have left.": "\u6b8b\u308a\u306e\u30ab\u30fc\u30c9\u306e\u679a\u6570\u3067\u9806\u4f4d\u304c\u6c7a\u307e\u308a\u307e\u3059\u3002",
    "You win by %(margin)s! %(name)s took %(time)s.": "%(margin)s\u5dee\u3067\u3042\u306a\u305f\u306e\u52dd\u3061\u3067\u3059\uff01%(name)s\u306f%(time)s\u3067\u3057\u305f\u3002",
    "You win the cup!": "\u5927\u4f1a\u3067\u512a\u52dd\u3057\u307e\u3057\u305f\uff01",
    "You win the round!": "\u3053\u306e\u30e9\u30a6\u30f3\u30c9\u306f\u3042\u306a\u305f\u306e\u52dd\u3061\u3067\u3059\uff01",
    "You win the series!": "\u3042\u306a\u305f\u306e\u7dcf\u5408\u512a\u52dd\u3067\u3059\uff01",
    "You win!": "\u3042\u306a\u305f\u306e\u52dd\u3061\u3067\u3059\uff01",
    "Your clock keeps running on this one, and you can come back to it.": "\u3053\u306e\u30b2\u30fc\u30e0\u306e\u6642\u8a08\u306f\u9032\u307f\u7d9a\u3051\u307e\u3059\u3002\u3042\u3068\u3067\u7d9a\u304d\u306b\u623b\u308c\u307e\u3059\u3002",
    "Your next new deal will use that option.": "\u3053\u306e\u8a2d\u5b9a\u306f\u3001\u6b21\u306e\u65b0\u3057\u3044\u554f\u984c\u304b\u3089\u4f7f\u308f\u308c\u307e\u3059\u3002",
    "Your race is over": "\u3042\u306a\u305f\u306e\u30ec\u30fc\u30b9\u306f\u7d42\u4e86\u3067\u3059",
    "Your rating stays the same, because no other signed-in player finished this race.": "\u30ed\u30b0\u30a4\u30f3\u3057\u3066\u3053\u306e\u30ec\u30fc\u30b9\u3092\u7d42\u3048\u305f\u4eba\u304c\u307b\u304b\u306b\u3044\u306a\u3044\u305f\u3081\u3001\u30ec\u30fc\u30c6\u30a3\u30f3\u30b0\u306f\u5909\u308f\u308a\u307e\u305b\u3093\u3002",
    "Your result": "\u3042\u306a\u305f\u306e\u7d50\u679c",
    "Your results will be taken off its leaderboard.": "\u3042\u306a\u305f\u306e\u7d50\u679c\u306f\u3001\u30af\u30e9\u30d6\u306e\u30e9\u30f3\u30ad\u30f3\u30b0\u304b\u3089\u5916\u308c\u307e\u3059\u3002",
    "Your saved game could not be restored.": "\u4fdd\u5b58\u3057\u305f\u30b2\u30fc\u30e0\u3092\u5fa9\u5143\u3067\u304d\u307e\u305b\u3093\u3067\u3057\u305f\u3002",
    "You\u2019re stuck.": "\u624b\u8a70\u307e\u308a\u3067\u3059\u3002",
    "a computer's name\u0004Camel": "\u30e9\u30af\u30c0",
    "a computer's name\u0004Falcon": "\u30cf\u30e4\u30d6\u30b5",
    "a computer's name\u0004Scarab": "\u30b9\u30ab\u30e9\u30d9",
    "a day's deal\u0004Cleared": "\u30af\u30ea\u30a2\u6e08\u307f",
    "a day's deal\u0004caught up": "\u7fcc\u65e5\u30af\u30ea\u30a2",
    "a day's deal\u0004cleared": "\u30af\u30ea\u30a2",
    "a day's deal\u0004cleared late": "\u5f8c\u65e5\u30af\u30ea\u30a2",
    "a day's deal\u0004missed": "\u304a\u4f11\u307f",
    "a day's deal\u0004not played": "\u672a\u30d7\u30ec\u30a4",
    "a day's deal\u0004tried": "\u6311\u6226\u6e08\u307f",
    "a mark on a card\u0004hinted": "\u30d2\u30f3\u30c8",
    "a mark on a card\u0004played": "\u9078\u3093\u3060\u624b",
    "a mark on a card\u0004played next": "\u6b21\u306e\u624b",
    "a mark on a card\u0004the better move": "\u3088\u308a\u3088\u3044\u624b",
    "a move in a replay\u0004redo": "\u518d\u5b9f\u884c",
    "a move in a replay\u0004turn the stock": "\u5c71\u672d\u3092\u3081\u304f\u308b",
    "a move in a replay\u0004turn the waste over": "\u6368\u3066\u672d\u3092\u5c71\u672d\u306b\u623b\u3059",
    "a move in a replay\u0004undo": "\u53d6\u308a\u6d88\u3057",
    "a pile's label, one card wide\u0004stock": "\u5c71\u672d",
    "a pile's label, one card wide\u0004waste": "\u6368\u3066\u672d",
    "a racer's result: removed, or walked out\u0004Out": "\u30ea\u30bf\u30a4\u30a2",
    "a rating\u0004provisional": "\u66ab\u5b9a",
    "a replay, a button\u0004Pause": "\u4e00\u6642\u505c\u6b62",
    "a replay, a button\u0004Play": "\u518d\u751f",
    "a replay, before its first move\u0004The deal": "\u6700\u521d\u306e\u76e4\u9762",
    "a rival's state\u0004finished": "\u7d42\u4e86",
    "a rival's state\u0004playing": "\u30d7\u30ec\u30a4\u4e2d",
    "a room\u0004locked": "\u30ed\u30c3\u30af\u4e2d",
    "badge\u0004Bronze": "\u30d6\u30ed\u30f3\u30ba",
    "badge\u0004Gold": "\u30b4\u30fc\u30eb\u30c9",
    "badge\u0004Perfect": "\u7686\u52e4",
    "badge\u0004Silver": "\u30b7\u30eb\u30d0\u30fc",
    "card rank\u0004Ace": "\u30a8\u30fc\u30b9",
    "card rank\u0004Jack": "\u30b8\u30e3\u30c3\u30af",
    "card rank\u0004King": "\u30ad\u30f3\u30b0",
    "card rank\u0004Queen": "\u30af\u30a4\u30fc\u30f3",
    "card suit\u0004clubs": "\u30af\u30e9\u30d6",
    "card suit\u0004diamonds": "\u30c0\u30a4\u30e4",
    "card suit\u0004hearts": "\u30cf\u30fc\u30c8",
    "card suit\u0004spades": "\u30b9\u30da\u30fc\u30c9",
    "happening now\u0004Live": "\u30e9\u30a4\u30d6",
    "kind of rival\u0004challenge": "\u6311\u6226\u72b6",
    "kind of rival\u0004computer": "CPU",
    "kind of rival\u0004recording": "\u9332\u753b",
    "label beside a racer's name\u0004away": "\u96e2\u5e2d\u4e2d",
    "label beside a racer's name\u0004computer": "CPU",
    "label beside a racer's name\u0004ghost": "\u30b4\u30fc\u30b9\u30c8",
    "label beside a racer's name\u0004guest": "\u30b2\u30b9\u30c8",
    "label beside a racer's name\u0004host": "\u30db\u30b9\u30c8",
    "label beside a racer's name\u0004out": "\u30ea\u30bf\u30a4\u30a2",
    "label beside a racer's name\u0004ready": "\u6e96\u5099\u5b8c\u4e86",
    "label beside a racer's name\u0004you": "\u3042\u306a\u305f",
    "noun, a heading\u0004Race": "\u30ec\u30fc\u30b9",
    "noun, a race that is not live\u0004Recording": "\u9332\u753b",
    "one pass": "1\u5468",
    "par %(par)s": "\u6700\u77ed%(par)s\u624b",
    "place\u0004%(number)snd": "%(number)s\u4f4d",
    "place\u0004%(number)srd": "%(number)s\u4f4d",
    "place\u0004%(number)sst": "%(number)s\u4f4d",
    "place\u0004%(number)sth": "%(number)s\u4f4d",
    "place\u00041st": "1\u4f4d",
    "rank %(rank)s": "%(rank)s\u4f4d",
    "the end of a countdown\u0004Go": "\u30b9\u30bf\u30fc\u30c8",
    "the lesson is finished\u0004Done": "\u5b8c\u4e86",
    "the pyramid, at the end of a replay\u0004Cleared": "\u30af\u30ea\u30a2",
    "under a gap in seconds\u0004to %(name)s": "\u5bfe%(name)s",
    "under a gap in seconds\u0004to your best": "\u81ea\u5df1\u30d9\u30b9\u30c8\u6bd4",
    "verb, a button\u0004Close": "\u9589\u3058\u308b",
    "verb, a button\u0004Join": "\u53c2\u52a0",
    "verb, a button\u0004Leave": "\u9000\u5ba4",
    "verb, a button\u0004Review": "\u632f\u308a\u8fd4\u308a",
    "verb, a button\u0004Rewind": "\u5dfb\u304d\u623b\u3057",
    "verb, a button\u0004Save": "\u4fdd\u5b58",
    "verb, a button\u0004Share": "\u5171\u6709",
    "verb, a button that leaves a club\u0004Leave": "\u9000\u4f1a",
    "whose recording\u0004followed": "\u30d5\u30a9\u30ed\u30fc\u4e2d",
    "whose recording\u0004leader": "\u30c8\u30c3\u30d7",
    "whose recording\u0004median": "\u4e2d\u592e\u5024",
    "whose recording\u0004your best": "\u81ea\u5df1\u30d9\u30b9\u30c8",
    "whose recording\u0004your club": "\u30af\u30e9\u30d6",
    "with help": "\u624b\u52a9\u3051\u3042\u308a"
  };
  for (const key in newcatalog) {
    django.catalog[key] = newcatalog[key];
  }
  

  if (!django.jsi18n_initialized) {
    django.gettext = function(msgid) {
      const value = django.catalog[msgid];
      if (typeof value === 'undefined') {
        return msgid;
      } else {
        return (typeof value === 'string') ? value : value[0];
      }
    };

    django.ngettext = function(singular, plural, count) {
      const value = django.catalog[singular];
      if (typeof value === 'undefined') {
        return (count == 1) ? singular : plural;
      } else {
        return value.constructor === Array ? value[django.pluralidx(count)] : value;
      }
    };

    django.gettext_noop = function(msgid) { return msgid; };

    django.pgettext = function(context, msgid) {
      let value = django.gettext(context + '\x04' + msgid);
      if (value.includes('\x04')) {
        value = msgid;
      }
      return value;
    };

    django.npgettext = function(context, singular, plural, count) {
      let value = django.ngettext(context + '\x04' + singular, context + '\x04' + plural, count);
      if (value.includes('\x04')) {
        value = django.ngettext(singular, plural, count);
      }
      return value;
    };

    django.interpolate = function(fmt, obj, named) {
      if (named) {
        return fmt.replace(/%\(\w+\)s/g, function(match){return String(obj[match.slice(2,-2)])});
      } else {
        return fmt.replace(/%s/g, function(match){return String(obj.shift())});
      }
    };


    /* formatting library */

    django.formats = {
    "DATETIME_FORMAT": "Y\u5e74n\u6708j\u65e5G:i",
    "DATETIME_INPUT_FORMATS": [
      "%Y-%m-%d %H:%M:%S",
      "%Y-%m-%d %H:%M:%S.%f",
      "%Y-%m-%d %H:%M",
      "%m/%d/%Y %H:%M:%S",
      "%m/%d/%Y %H:%M:%S.%f",
      "%m/%d/%Y %H:%M",
      "%m/%d/%y %H:%M:%S",
      "%m/%d/%y %H:%M:%S.%f",
      "%m/%d/%y %H:%M"
    ],
    "DATE_FORMAT": "Y\u5e74n\u6708j\u65e5",
    "DATE_INPUT_FORMATS": [
      "%Y-%m-%d",
      "%m/%d/%Y",
      "%m/%d/%y",
      "%b %d %Y",
      "%b %d, %Y",
      "%d %b %Y",
      "%d %b, %Y",
      "%B %d %Y",
      "%B %d, %Y",
      "%d %B %Y",
      "%d %B, %Y"
    ],
    "DECIMAL_SEPARATOR": ".",
    "FIRST_DAY_OF_WEEK": 0,
    "MONTH_DAY_FORMAT": "n\u6708j\u65e5",
    "NUMBER_GROUPING": 3,
    "SHORT_DATETIME_FORMAT": "Y/m/d G:i",
    "SHORT_DATE_FORMAT": "Y/m/d",
    "THOUSAND_SEPARATOR": ",",
    "TIME_FORMAT": "G:i",
    "TIME_INPUT_FORMATS": [
      "%H:%M:%S",
      "%H:%M:%S.%f",
      "%H:%M"
    ],
    "YEAR_MONTH_FORMAT": "Y\u5e74n\u6708"
  };

    django.get_format = function(format_type) {
      const value = django.formats[format_type];
      if (typeof value === 'undefined') {
        return format_type;
      } else {
        return value;
      }
    };

    /* add to global namespace */
    globals.pluralidx = django.pluralidx;
    globals.gettext = django.gettext;
    globals.ngettext = django.ngettext;
    globals.gettext_noop = django.gettext_noop;
    globals.pgettext = django.pgettext;
    globals.npgettext = django.npgettext;
    globals.interpolate = django.interpolate;
    globals.get_format = django.get_format;

    django.jsi18n_initialized = true;
  }
};

