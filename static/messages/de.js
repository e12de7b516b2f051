
'use strict';
{
  const globals = this;
  const django = globals.django || (globals.django = {});

  
  django.pluralidx = function(n) {
    const v = (n != 1);
    if (typeof v === 'boolean') {
      return v ? 1 : 0;
    } else {
      return v;
    }
  };
  

  /* gettext library */

  django.catalog = django.catalog || {};
  
  const newcatalog = {
    "#%(rank)s": "%(rank)s.",
    "%(card)s, row %(row)s, place %(column)s, covered": "%(card)s, Reihe %(row)s, Position %(column)s, bedeckt",
    "%(card)s, row %(row)s, place %(column)s, free": "%(card)s, Reihe %(row)s, Position %(column)s, frei",
    "%(card)s, waste, free": "%(card)s, Ablage, frei",
    "%(cleared)s of %(count)s day cleared": [
      "%(cleared)s von %(count)s Tag gel\u00f6st",
      "%(cleared)s von %(count)s Tagen gel\u00f6st"
    ],
    "%(cleared)s of %(count)s day cleared: a Bronze badge": [
      "%(cleared)s von %(count)s Tag gel\u00f6st: Bronze-Abzeichen",
      "%(cleared)s von %(count)s Tagen gel\u00f6st: Bronze-Abzeichen"
    ],
    "%(cleared)s of %(count)s day cleared: a Gold badge": [
      "%(cleared)s von %(count)s Tag gel\u00f6st: Gold-Abzeichen",
      "%(cleared)s von %(count)s Tagen gel\u00f6st: Gold-Abzeichen"
    ],
    "%(cleared)s of %(count)s day cleared: a Perfect badge": [
      "%(cleared)s von %(count)s Tag gel\u00f6st: Abzeichen \u201ePerfekt\u201c",
      "%(cleared)s von %(count)s Tagen gel\u00f6st: Abzeichen \u201ePerfekt\u201c"
    ],
    "%(cleared)s of %(count)s day cleared: a Silver badge": [
      "%(cleared)s von %(count)s Tag gel\u00f6st: Silber-Abzeichen",
      "%(cleared)s von %(count)s Tagen gel\u00f6st: Silber-Abzeichen"
    ],
    "%(cleared)s of %(count)s day to Bronze": [
      "%(cleared)s von %(count)s Tag f\u00fcr Bronze",
      "%(cleared)s von %(count)s Tagen f\u00fcr Bronze"
    ],
    "%(cleared)s of %(count)s day to Gold": [
      "%(cleared)s von %(count)s Tag f\u00fcr Gold",
      "%(cleared)s von %(count)s Tagen f\u00fcr Gold"
    ],
    "%(cleared)s of %(count)s day to Perfect": [
      "%(cleared)s von %(count)s Tag f\u00fcr \u201ePerfekt\u201c",
      "%(cleared)s von %(count)s Tagen f\u00fcr \u201ePerfekt\u201c"
    ],
    "%(cleared)s of %(count)s day to Silver": [
      "%(cleared)s von %(count)s Tag f\u00fcr Silber",
      "%(cleared)s von %(count)s Tagen f\u00fcr Silber"
    ],
    "%(count)s away, so the round ends in a moment": [
      "%(count)s abwesend, die Runde endet deshalb gleich",
      "%(count)s abwesend, die Runde endet deshalb gleich"
    ],
    "%(count)s card left": [
      "%(count)s Karte \u00fcbrig",
      "%(count)s Karten \u00fcbrig"
    ],
    "%(count)s card left.": [
      "%(count)s Karte \u00fcbrig.",
      "%(count)s Karten \u00fcbrig."
    ],
    "%(count)s cleared": [
      "%(count)s im Ziel",
      "%(count)s im Ziel"
    ],
    "%(count)s day": [
      "%(count)s Tag",
      "%(count)s Tage"
    ],
    "%(count)s day in a row!": [
      "%(count)s Tag in Folge!",
      "%(count)s Tage in Folge!"
    ],
    "%(count)s entered": [
      "%(count)s dabei",
      "%(count)s dabei"
    ],
    "%(count)s left": [
      "noch %(count)s",
      "noch %(count)s"
    ],
    "%(count)s move": [
      "%(count)s Zug",
      "%(count)s Z\u00fcge"
    ],
    "%(count)s move did not reach the server before your race ended, and did not count.": [
      "%(count)s Zug kam nicht vor dem Ende deines Rennens beim Server an und z\u00e4hlt nicht.",
      "%(count)s Z\u00fcge kamen nicht vor dem Ende deines Rennens beim Server an und z\u00e4hlen nicht."
    ],
    "%(count)s of %(total)s ready. It starts when all are.": [
      "%(count)s von %(total)s ist bereit. Los geht\u2019s, wenn alle so weit sind.",
      "%(count)s von %(total)s sind bereit. Los geht\u2019s, wenn alle so weit sind."
    ],
    "%(count)s player here": [
      "%(count)s Person hier",
      "%(count)s Personen hier"
    ],
    "%(count)s point": [
      "%(count)s Punkt",
      "%(count)s Punkte"
    ],
    "%(count)s racing": [
      "%(count)s im Rennen",
      "%(count)s im Rennen"
    ],
    "%(count)s racing. You see it half a minute late, so that nobody can copy.": [
      "%(count)s im Rennen. Du siehst alles eine halbe Minute sp\u00e4ter, damit niemand abschauen kann.",
      "%(count)s im Rennen. Du siehst alles eine halbe Minute sp\u00e4ter, damit niemand abschauen kann."
    ],
    "%(count)s still racing": [
      "%(count)s noch im Rennen",
      "%(count)s noch im Rennen"
    ],
    "%(count)s tied": [
      "%(count)s gleichauf",
      "%(count)s gleichauf"
    ],
    "%(date)s \u00b7 deal %(deal)s": "%(date)s \u00b7 Blatt %(deal)s",
    "%(gap)s to your best": "%(gap)s zur Bestzeit",
    "%(name)s (computer)": "%(name)s (Computer)",
    "%(name)s clears it in %(time)s": "%(name)s l\u00f6st es in %(time)s",
    "%(name)s takes the lead": "%(name)s geht in F\u00fchrung",
    "%(name)s wins": "%(name)s gewinnt",
    "%(name)s wins by %(margin)s, with %(time)s.": "%(name)s gewinnt in %(time)s, mit %(margin)s Vorsprung.",
    "%(name)s wins the round": "%(name)s gewinnt die Runde",
    "%(name)s wins the series": "%(name)s gewinnt das Match",
    "%(name)s wins, with %(time)s.": "%(name)s gewinnt mit %(time)s.",
    "%(number)s day streak": [
      "Serie: %(number)s Tag",
      "Serie: %(number)s Tage"
    ],
    "%(place)s fastest in %(club)s": "%(place)s\u00a0Platz nach Zeit in %(club)s",
    "%(place)s of %(total)s": "%(place)s von %(total)s",
    "%(place)s of %(total)s in that race": "%(place)s von %(total)s in diesem Rennen",
    "%(place)s of %(total)s in the cup": "%(place)s von %(total)s im Turnier",
    "%(place)s place": "%(place)s\u00a0Platz",
    "%(place)s place for now": "Vorl\u00e4ufig %(place)s\u00a0Platz",
    "%(rank)s of %(suit)s": "%(suit)s %(rank)s",
    "%(seconds)s s": "%(seconds)s\u00a0s",
    "%(site)s deal %(deal)s": "%(site)s, Blatt %(deal)s",
    "%(site)s, %(month)s": "%(site)s, %(month)s",
    "%(site)s: %(title)s": "%(site)s: %(title)s",
    "%(sum)s, not 13.": "%(sum)s, nicht 13.",
    "%(time)s left": "noch %(time)s",
    "%(time)s to the start": "%(time)s bis zum Start",
    "A King is 13 by itself, so it goes alone. Pick it.": "Ein K\u00f6nig z\u00e4hlt schon 13 und geht deshalb allein. W\u00e4hle ihn.",
    "A new best!": "Neue Bestzeit!",
    "A new deal is out. You have until %(time)s to finish this one.": "Ein neues Blatt ist da. Dieses hier kannst du noch bis %(time)s beenden.",
    "A pause of %(time)s": "Eine Pause von %(time)s",
    "A race needs a connection. Press Start when you are back online.": "F\u00fcr ein Rennen brauchst du eine Verbindung. Dr\u00fccke \u201eStart\u201c, wenn du wieder online bist.",
    "A racer\u2019s board": "Spielfeld eines Spielers",
    "A rival races again in %(seconds)s\u2026": "Ein Gegner startet wieder in %(seconds)s\u2026",
    "A tie: %(name)s took %(time)s too.": "Unentschieden: %(name)s hat auch %(time)s gebraucht.",
    "Added %(count)s move": [
      "%(count)s Zug mehr",
      "%(count)s Z\u00fcge mehr"
    ],
    "Adding up the results\u2026": "Die Ergebnisse werden gez\u00e4hlt\u2026",
    "After %(count)s round": [
      "Nach %(count)s Runde",
      "Nach %(count)s Runden"
    ],
    "An Ace is 1 and a Queen is 12, but the 5 covers the Queen. The 5 needs an 8: turn the stock.": "Ein Ass z\u00e4hlt 1, eine Dame 12, doch die 5 bedeckt die Dame. Die 5 braucht eine 8: Tippe auf den Stapel.",
    "Another round is on. You can race in the next.": "Gerade l\u00e4uft eine Runde. In der n\u00e4chsten kannst du mitspielen.",
    "Any move can be taken back. Try Undo.": "Du kannst jeden Zug zur\u00fccknehmen. Probiere \u201eZur\u00fcck\u201c.",
    "Back %(count)s move. You can win from here.": [
      "%(count)s Zug zur\u00fcck. Von hier aus kannst du gewinnen.",
      "%(count)s Z\u00fcge zur\u00fcck. Von hier aus kannst du gewinnen."
    ],
    "Before move %(number)s": "Vor Zug %(number)s",
    "Best runs of %(date)s": "Die besten Spiele vom %(date)s",
    "Best time: %(time)s": "Bestzeit: %(time)s",
    "Boards are shown 30 seconds late.": "Du siehst die Spielfelder 30 Sekunden sp\u00e4ter.",
    "Call the coach": "Trainer rufen",
    "Call the coach?": "Den Trainer rufen?",
    "Can be won": "L\u00f6sbar",
    "Can you beat it?": "Schaffst du es schneller?",
    "Cannot be won": "Nicht l\u00f6sbar",
    "Can\u2019t connect for live play. This network probably blocks it, as some schools and offices do.": "Keine Verbindung zum Live-Spiel. Vermutlich sperrt dieses Netzwerk sie, wie in manchen Schulen und B\u00fcros.",
    "Catch up on yesterday to keep your streak": "Hol gestern nach und rette deine Serie",
    "Caught up! Your streak is safe, though it is too late for the leaderboard.": "Nachgeholt! Deine Serie ist gerettet, nur f\u00fcr die Bestenliste ist es zu sp\u00e4t.",
    "Change your nickname": "Spitznamen \u00e4ndern",
    "Choose a player": "Person w\u00e4hlen",
    "Clear the pyramid with pairs that make 13. Pick the 6, then the 7.": "R\u00e4ume die Pyramide mit Paaren ab, die 13 ergeben. W\u00e4hle die 6, dann die 7.",
    "Cleared in %(count)s move": [
      "In %(count)s Zug gel\u00f6st",
      "In %(count)s Z\u00fcgen gel\u00f6st"
    ],
    "Cleared in %(time)s": "In %(time)s gel\u00f6st",
    "Cleared in %(time)s.": "In %(time)s gel\u00f6st.",
    "Cleared with the review\u2019s help. It counts for your calendar, but is not ranked.": "Mit Hilfe der Analyse gel\u00f6st. Das z\u00e4hlt f\u00fcr deinen Kalender, wird aber nicht gewertet.",
    "Cleared!": "Gel\u00f6st!",
    "Computers": "Computer",
    "Confirm it in a quick race": "Im Blitzrennen best\u00e4tigen",
    "Copied to the clipboard.": "In die Zwischenablage kopiert.",
    "Copied \u2713": "Kopiert \u2713",
    "Copied.": "Kopiert.",
    "Copy the selected text": "Kopiere den markierten Text",
    "Copy this link:": "Kopiere diesen Link:",
    "Copy this text to share it.": "Kopiere diesen Text, um ihn zu teilen.",
    "Could not reach the site, so there is no snippet.": "Die Website war nicht erreichbar, deshalb gibt es keinen HTML-Code.",
    "Deal %(deal)s": "Blatt %(deal)s",
    "Deal new cards?": "Neue Karten geben?",
    "Deal numbers run from 0 to %(last)s, so this deal is random.": "Die Nummern reichen von 0 bis %(last)s, deshalb bekommst du ein zuf\u00e4lliges Blatt.",
    "Down %(count)s place": [
      "%(count)s Platz nach unten",
      "%(count)s Pl\u00e4tze nach unten"
    ],
    "End the round": "Runde beenden",
    "End this round?": "Diese Runde beenden?",
    "Enter the cup: %(countdown)s": "Zum Turnier: %(countdown)s",
    "Everyone who is here will be dealt in.": "Alle, die hier sind, bekommen Karten.",
    "Find new rivals": "Neue Gegner suchen",
    "Finding pairs": "Paare suchen",
    "Finished": "Beendet",
    "First try: %(place)s of %(total)s": "Erster Versuch: %(place)s von %(total)s",
    "First try: %(place)s of %(total)s, ahead of %(percent)s of them": "Erster Versuch: %(place)s von %(total)s, besser als %(percent)s",
    "Free: %(cards)s.": "Frei: %(cards)s.",
    "Full screen isn\u2019t allowed here.": "Vollbild ist hier nicht erlaubt.",
    "Game over": "Spiel vorbei",
    "Get ready": "Mach dich bereit",
    "Give up": "Aufgeben",
    "Give up this round?": "Diese Runde aufgeben?",
    "Give up?": "Aufgeben?",
    "Guest": "Gast",
    "Guest %(number)s": "Gast %(number)s",
    "Hint": "Tipp",
    "Hint: %(cards)s.": "Tipp: %(cards)s.",
    "Hint: turn the stock.": "Tipp: Deck eine Karte vom Stapel auf.",
    "Invite your rivals": "Lade deine Gegner ein",
    "It costs only time. Pair the 8 and the 5 again.": "Das kostet nur Zeit. Nimm die 8 und die 5 wieder weg.",
    "It ended with a win in reach. Play on to find it.": "Am Ende war ein Sieg noch m\u00f6glich. Spiel weiter und finde ihn.",
    "It is selected: copy it from there.": "Er ist markiert: Kopiere ihn von dort.",
    "It\u2019s a tie": "Unentschieden",
    "Join the race": "Mitspielen",
    "Leader, %(name)s": "Spitze, %(name)s",
    "Leave for a practice deal?": "Zu einem \u00dcbungsblatt wechseln?",
    "Leave the room?": "Den Raum verlassen?",
    "Leave this club?": "Diesen Club verlassen?",
    "Loading\u2026": "L\u00e4dt\u2026",
    "Look ahead. A Jack is 11, and either 2 would take the free one. Which leaves a way to finish?": "Denk voraus. Ein Bube z\u00e4hlt 11, und zum freien Buben passt jede 2. Mit welcher geht das Spiel auf?",
    "Look back at this game, and leave today\u2019s leaderboard?": "Dieses Spiel analysieren und auf die heutige Bestenliste verzichten?",
    "Looking for rivals": "Suche nach Gegnern",
    "Make pairs of 13": "Paare mit Summe 13",
    "Median, %(name)s": "Mittelfeld, %(name)s",
    "Most days in a row: %(days)s": "Meiste Tage in Folge: %(days)s",
    "Move %(number)s": "Zug %(number)s",
    "Move %(number)s cost the most time: about %(time)s, for the extra moves that it led to.": "Zug %(number)s hat am meisten Zeit gekostet: etwa %(time)s, weil er weitere Z\u00fcge n\u00f6tig machte.",
    "Move %(number)s loses": "Zug %(number)s verliert",
    "Move %(number)s lost the game": "Mit Zug %(number)s war das Spiel verloren",
    "Move %(number)s undone": "Zug %(number)s zur\u00fcckgenommen",
    "Move %(number)s: %(move)s": "Zug %(number)s: %(move)s",
    "Moves taken back": "Z\u00fcge zur\u00fccknehmen",
    "Moves that were taken back cost the most time: %(time)s.": "Zur\u00fcckgenommene Z\u00fcge haben am meisten Zeit gekostet: %(time)s.",
    "My answer to your %(time)s:": "Meine Antwort auf deine %(time)s:",
    "New deal": "Neues Blatt",
    "Next cup at %(time)s": "N\u00e4chstes Turnier um %(time)s",
    "Next cup in %(countdown)s, at %(time)s": "N\u00e4chstes Turnier in %(countdown)s, um %(time)s",
    "Next deal in %(countdown)s, at %(time)s": "N\u00e4chstes Blatt in %(countdown)s, um %(time)s",
    "Next round": "N\u00e4chste Runde",
    "Next to catch: %(name)s, %(time)s.": "Direkt vor dir: %(name)s, %(time)s.",
    "No free card has that rank.": "Keine freie Karte hat diesen Wert.",
    "No move put the win at risk.": "Kein Zug hat den Sieg gef\u00e4hrdet.",
    "No one moment cost much time. The pace was even throughout.": "Keine Stelle hat besonders viel Zeit gekostet. Das Tempo war gleichm\u00e4\u00dfig.",
    "No order of moves clears it in one pass, so no move was to blame.": "In einem Durchgang geht es mit keiner Zugfolge auf. Es lag also an keinem Zug.",
    "No order of moves clears it, so no move was to blame.": "Es geht mit keiner Zugfolge auf. Es lag also an keinem Zug.",
    "No passkey was used. You can try again.": "Es wurde kein Passkey verwendet. Du kannst es noch einmal versuchen.",
    "No race has been recorded yet.": "Es wurde noch kein Rennen aufgezeichnet.",
    "No win at this deal takes fewer moves.": "Mit weniger Z\u00fcgen ist dieses Blatt nicht zu l\u00f6sen.",
    "Nobody is left to catch.": "Vor dir ist niemand mehr.",
    "Nobody just now.": "Gerade niemand.",
    "Not ranked": "Nicht gewertet",
    "Not ranked yet. That was so fast that staff will check it first.": "Noch nicht gewertet. Das war so schnell, dass die Moderation es erst pr\u00fcft.",
    "Not ranked, because you had a hint or other help at this deal.": "Nicht gewertet, weil du bei diesem Blatt einen Tipp oder andere Hilfe hattest.",
    "Not ranked, because you played without an account.": "Nicht gewertet, weil du ohne Konto gespielt hast.",
    "Not ranked.": "Nicht gewertet.",
    "Not ranked. For so fast a time to count, you had to clear a quick race before this day\u2019s results closed.": "Nicht gewertet. Damit eine so schnelle Zeit z\u00e4hlt, h\u00e4ttest du vor dem Abschluss dieses Tages ein Blitzrennen l\u00f6sen m\u00fcssen.",
    "Not ranked. It joins your statistics once the server has checked it.": "Nicht gewertet. Es kommt in deine Statistik, sobald der Server es gepr\u00fcft hat.",
    "Not ranked: it reached the server too late. It counts for your calendar.": "Nicht gewertet: Es kam zu sp\u00e4t beim Server an. F\u00fcr deinen Kalender z\u00e4hlt es.",
    "Not ranked: staff have hidden this result.": "Nicht gewertet: Die Moderation hat dieses Ergebnis ausgeblendet.",
    "Not ranked: this deal\u2019s day is over.": "Nicht gewertet: Der Tag dieses Blatts ist vorbei.",
    "Not saved yet": "Noch nicht gespeichert",
    "Not yet: follow this step first.": "Noch nicht: Mach zuerst diesen Schritt.",
    "Nothing covers the Queen now. Pair her with the Ace.": "Jetzt ist die Dame frei. Nimm sie mit dem Ass weg.",
    "Nothing has been lost.": "Es ist nichts verloren gegangen.",
    "Nothing in the %(count)s move after it could help.": [
      "Der Zug danach konnte nichts mehr retten.",
      "Die %(count)s Z\u00fcge danach konnten nichts mehr retten."
    ],
    "Now free: %(cards)s.": "Jetzt frei: %(cards)s.",
    "Offline": "Offline",
    "Offline. Trying to reconnect\u2026": "Offline. Verbinde neu\u2026",
    "One pass": "Ein Durchgang",
    "Only a King goes alone.": "Nur ein K\u00f6nig geht allein.",
    "Only free cards can be removed.": "Du kannst nur freie Karten wegnehmen.",
    "Open in a new tab": "In neuem Tab \u00f6ffnen",
    "Paused.": "Pause.",
    "Pick any racer to watch them.": "W\u00e4hle, wem du zuschauen m\u00f6chtest.",
    "Play again": "Noch einmal",
    "Practice": "\u00dcben",
    "Practice deals are not ranked.": "\u00dcbungsbl\u00e4tter werden nicht gewertet.",
    "Practice still works.": "\u00dcben kannst du trotzdem.",
    "Practise deal %(deal)s": "Blatt %(deal)s \u00fcben",
    "Pyramid board": "Spielfeld mit der Pyramide",
    "Pyramid cleared!": "Pyramide abger\u00e4umt!",
    "Quick race": "Blitzrennen",
    "Race again": "Neues Rennen",
    "Rank %(rank)s on the whole site": "Platz %(rank)s auf der ganzen Website",
    "Rank %(rank)s on the whole site, with your best of %(time)s": "Platz %(rank)s auf der ganzen Website, mit deiner Bestzeit von %(time)s",
    "Rating %(rating)s (%(change)s)": "Spielst\u00e4rke %(rating)s (%(change)s)",
    "Ready \u2713": "Bereit \u2713",
    "Reconnecting": "Verbinde neu",
    "Reconnecting\u2026": "Verbinde neu\u2026",
    "Redone.": "Wiederholt.",
    "Rematch": "Revanche",
    "Removed %(cards)s.": "%(cards)s weggenommen.",
    "Replay held": "Wiederholung gesperrt",
    "Restart": "Neustart",
    "Restart this deal?": "Dieses Blatt neu starten?",
    "Result": "Ergebnis",
    "Results": "Ergebnisse",
    "Review of %(name)s\u2019s game": "Analyse des Spiels von %(name)s",
    "Review round %(number)s": "Analyse von Runde %(number)s",
    "Rewind %(count)s move": [
      "%(count)s Zug zur\u00fcck",
      "%(count)s Z\u00fcge zur\u00fcck"
    ],
    "Rivals found": "Gegner gefunden",
    "Round %(number)s": "Runde %(number)s",
    "Round %(number)s of %(total)s": "Runde %(number)s von %(total)s",
    "Round %(number)s of %(total)s is on": "Runde %(number)s von %(total)s l\u00e4uft",
    "Round %(number)s of %(total)s is starting": "Runde %(number)s von %(total)s beginnt",
    "Round %(number)s starts in %(seconds)s\u2026": "Runde %(number)s beginnt in %(seconds)s\u2026",
    "Round %(number)s, in your group": "Runde %(number)s, in deiner Gruppe",
    "Send one back": "Antwort senden",
    "Shuffling\u2026": "Wird gemischt\u2026",
    "Sign in": "Anmelden",
    "Sign in to earn a rating when you race other players.": "Melde dich an, damit Rennen gegen andere f\u00fcr deine Spielst\u00e4rke z\u00e4hlen.",
    "Sign up to keep it.": "Registriere dich, damit das erhalten bleibt.",
    "Someone who is signed out has left a game unfinished here.": "Jemand, der jetzt abgemeldet ist, hat hier ein Spiel nicht beendet.",
    "Start now": "Jetzt starten",
    "Start the race": "Rennen starten",
    "Starting in %(seconds)s\u2026": "Start in %(seconds)s\u2026",
    "Starting in %(seconds)s\u2026 If nobody comes, you race a recorded run or a computer.": "Start in %(seconds)s\u2026 Kommt niemand, spielst du gegen eine Aufzeichnung oder einen Computer.",
    "Starts in %(time)s": "Start in %(time)s",
    "Step %(step)s of %(total)s": "Schritt %(step)s von %(total)s",
    "Stock, %(count)s card": [
      "Stapel, %(count)s Karte",
      "Stapel, %(count)s Karten"
    ],
    "Stock, empty, no passes left": "Stapel, leer, kein Durchgang mehr",
    "Stock, empty, turn the waste over": "Stapel, leer, Ablage umdrehen",
    "Stopped with %(count)s card left.": [
      "Mit %(count)s \u00fcbrigen Karte beendet.",
      "Mit %(count)s \u00fcbrigen Karten beendet."
    ],
    "Take a seat": "Platz nehmen",
    "Take the challenge": "Duell annehmen",
    "Tap Share, then Add to Home Screen.": "Tippe auf \u201eTeilen\u201c, dann auf \u201eZum Home-Bildschirm\u201c.",
    "Text to share": "Text zum Teilen",
    "That also gives up this round.": "Damit gibst du auch diese Runde auf.",
    "That is %(count)s more than the shortest possible win.": [
      "Das ist %(count)s mehr als bei der k\u00fcrzesten L\u00f6sung.",
      "Das sind %(count)s mehr als bei der k\u00fcrzesten L\u00f6sung."
    ],
    "That is very fast! To get it on the leaderboard, clear a quick race today at a good speed. You need not come first.": "Das ist sehr schnell! Damit es auf die Bestenliste kommt, l\u00f6se heute ein Blitzrennen in gutem Tempo. Den ersten Platz brauchst du daf\u00fcr nicht.",
    "That is very fast! To get it on the leaderboard, sign up, and then clear a quick race today at a good speed.": "Das ist sehr schnell! Damit es auf die Bestenliste kommt, registriere dich und l\u00f6se dann heute ein Blitzrennen in gutem Tempo.",
    "That link does not belong to a member of this club.": "Dieser Link geh\u00f6rt zu keinem Mitglied dieses Clubs.",
    "That needs a connection to the site. You can keep playing meanwhile.": "Daf\u00fcr brauchst du eine Verbindung zur Website. Bis dahin kannst du weiterspielen.",
    "That time would rank %(place)s on the whole site.": "Diese Zeit w\u00e4re der %(place)s\u00a0Platz auf der ganzen Website.",
    "That was so fast that staff will check it before it goes on the leaderboard.": "Das war so schnell, dass die Moderation es pr\u00fcft, bevor es auf die Bestenliste kommt.",
    "That was so fast that staff will check it before you get a place.": "Das war so schnell, dass die Moderation es pr\u00fcft, bevor du einen Platz bekommst.",
    "That was so fast that staff will check it before your rating changes.": "Das war so schnell, dass die Moderation es pr\u00fcft, bevor sich deine Spielst\u00e4rke \u00e4ndert.",
    "That was the last pass through the stock.": "Das war der letzte Durchgang durch den Stapel.",
    "The %(card)s is still covered.": "%(card)s ist noch bedeckt.",
    "The %(card)s. Press its key again for another.": "%(card)s. Dr\u00fccke die Taste noch einmal f\u00fcr eine andere Karte.",
    "The 2 that is left lies on the only Jack, so neither can go. Undo, and try the other 2.": "Die \u00fcbrige 2 liegt auf dem einzigen Buben, so geht keins von beiden weg. Dr\u00fccke \u201eZur\u00fcck\u201c und nimm die andere 2.",
    "The Cup": "Das Turnier",
    "The Cup is over": "Das Turnier ist vorbei",
    "The Cup, round %(round)s of 3": "Turnier, Runde %(round)s von 3",
    "The board at this move": "Das Spielfeld bei diesem Zug",
    "The coach is not sure that this move wins.": "Der Trainer ist nicht sicher, ob dieser Zug gewinnt.",
    "The coach knows a way to win. If you take its help, you give up your rank: no game of yours at this deal can go on the leaderboard. A win still counts for your calendar and your streak.": "Der Trainer kennt einen Weg zum Sieg. Mit seiner Hilfe verzichtest du auf deinen Platz: Keines deiner Spiele mit diesem Blatt kann dann auf die Bestenliste kommen. F\u00fcr deinen Kalender und deine Serie z\u00e4hlt ein Sieg trotzdem.",
    "The computer ran out of time before it found the move that lost.": "Der Computer hat den entscheidenden Fehler nicht rechtzeitig gefunden.",
    "The cup is over": "Das Turnier ist vorbei",
    "The game is already won.": "Das Spiel ist schon gewonnen.",
    "The pause before move %(number)s cost the most time: about %(time)s.": "Die Pause vor Zug %(number)s hat am meisten Zeit gekostet: etwa %(time)s.",
    "The pyramid is cleared.": "Die Pyramide ist abger\u00e4umt.",
    "The race": "Das Rennen",
    "The race is on": "Das Rennen l\u00e4uft",
    "The race is starting": "Das Rennen beginnt",
    "The race starts in": "Das Rennen beginnt in",
    "The race starts soon": "Das Rennen beginnt gleich",
    "The racer\u2019s board": "Das Spielfeld des Spielers",
    "The replay": "Die Wiederholung",
    "The review did not load": "Die Analyse wurde nicht geladen",
    "The server could not be reached.": "Der Server war nicht erreichbar.",
    "The site cannot reach your record just now. This page will keep trying.": "Die Website kann deine Bilanz gerade nicht abrufen. Diese Seite versucht es weiter.",
    "The site could not be reached. Try again in a moment.": "Die Website war nicht erreichbar. Versuch es gleich noch einmal.",
    "The site could not be reached. Try again.": "Die Website war nicht erreichbar. Versuch es noch einmal.",
    "The site was down, so the cup is running late, and is not rated.": "Die Website war ausgefallen. Das Turnier versp\u00e4tet sich deshalb und z\u00e4hlt nicht f\u00fcr die Spielst\u00e4rke.",
    "The site was down, so this cup is not rated.": "Die Website war ausgefallen, deshalb z\u00e4hlt dieses Turnier nicht f\u00fcr die Spielst\u00e4rke.",
    "The standings": "Die Tabelle",
    "The stock and the waste are empty.": "Stapel und Ablage sind leer.",
    "The top of the waste is free to play. Pair the 8 with the 5.": "Die oberste Karte der Ablage ist frei. Nimm die 8 mit der 5 weg.",
    "There is a new card back in Options.": "Unter \u201eOptionen\u201c gibt es eine neue R\u00fcckseite f\u00fcr die Karten.",
    "There is a new felt in Options.": "Unter \u201eOptionen\u201c gibt es einen neuen Filz.",
    "There is no snippet to copy yet.": "Es gibt noch keinen HTML-Code zum Kopieren.",
    "There is nothing to redo.": "Es gibt keinen Zug zum Wiederholen.",
    "There is nothing to undo.": "Es gibt nichts zur\u00fcckzunehmen.",
    "This browser holds %(number)s game that someone played without an account.": [
      "In diesem Browser ist %(number)s Spiel gespeichert, das jemand ohne Konto gespielt hat.",
      "In diesem Browser sind %(number)s Spiele gespeichert, die jemand ohne Konto gespielt hat."
    ],
    "This browser will not remember you. Keep your private link to come back under this name.": "Dieser Browser merkt sich nicht, wer du bist. Bewahre deinen privaten Link auf, um unter diesem Namen zur\u00fcckzukommen.",
    "This deal can\u2019t be won.": "Dieses Blatt ist nicht l\u00f6sbar.",
    "This deal could never be won": "Dieses Blatt war nie l\u00f6sbar",
    "This deal\u2019s day is over. A win will still keep your streak, but is too late for the leaderboard.": "Der Tag dieses Blatts ist vorbei. Ein Sieg rettet noch deine Serie, kommt aber f\u00fcr die Bestenliste zu sp\u00e4t.",
    "This device has a passkey for your account already.": "Dieses Ger\u00e4t hat schon einen Passkey f\u00fcr dein Konto.",
    "This game": "Dieses Spiel",
    "This game began in a review, so it is not counted.": "Dieses Spiel begann in einer Analyse und z\u00e4hlt deshalb nicht.",
    "This game can\u2019t be won from here.": "Von hier aus ist das Spiel nicht zu gewinnen.",
    "This game could still be won": "Dieses Spiel war noch zu gewinnen",
    "This game will count as a loss.": "Dieses Spiel z\u00e4hlt dann als verloren.",
    "This game won\u2019t count in your statistics.": "Dieses Spiel z\u00e4hlt nicht f\u00fcr deine Statistik.",
    "This is not happening now.": "Das ist nicht live.",
    "This link holds no game to review": "Dieser Link enth\u00e4lt kein Spiel zum Analysieren",
    "This race will count as a loss.": "Dieses Rennen z\u00e4hlt dann als verloren.",
    "This wins": "Das gewinnt",
    "Three computers race": "Drei Computer im Rennen",
    "Three passes": "Drei Durchg\u00e4nge",
    "Time is up, and you are offline. Only saved moves count.": "Die Zeit ist um, und du bist offline. Nur gespeicherte Z\u00fcge z\u00e4hlen.",
    "Today\u2019s deal": "Blatt des Tages",
    "Too hard to judge": "Zu schwer zu beurteilen",
    "Try again": "Neuer Versuch",
    "Try the same cards:": "Versuch es mit denselben Karten:",
    "Turned %(card)s.": "%(card)s aufgedeckt.",
    "Turned cards land on the waste. This 2 is no help yet, so turn again.": "Aufgedeckte Karten landen auf der Ablage. Diese 2 hilft noch nicht, also deck noch eine auf.",
    "Turned past a pair": "Ein Paar \u00fcbergangen",
    "Turning the stock": "Karten aufdecken",
    "Undo": "Zur\u00fcck",
    "Undo took back %(count)s losing move.": [
      "%(count)s Zug, der verloren h\u00e4tte, wurde zur\u00fcckgenommen.",
      "%(count)s Z\u00fcge, die verloren h\u00e4tten, wurden zur\u00fcckgenommen."
    ],
    "Undone.": "Zur\u00fcckgenommen.",
    "Until then the deal could be won.": "Bis dahin war das Blatt l\u00f6sbar.",
    "Up %(count)s place": [
      "%(count)s Platz nach oben",
      "%(count)s Pl\u00e4tze nach oben"
    ],
    "Waiting for staff to check it": "Wartet auf Pr\u00fcfung durch die Moderation",
    "Waiting for the host to start.": "Wir warten, bis der Gastgeber startet.",
    "Waiting for the other groups": "Wir warten auf die anderen Gruppen",
    "Waste turned over. Pass %(pass)s of %(total)s.": "Ablage umgedreht. Durchgang %(pass)s von %(total)s.",
    "Waste, empty": "Ablage, leer",
    "What a first try! Clear a quick race about as fast, and it goes on the first-try leaderboard too.": "Was f\u00fcr ein erster Versuch! L\u00f6se ein Blitzrennen etwa gleich schnell, dann kommt er auch auf die Bestenliste der ersten Versuche.",
    "Whoever is still racing is ranked by their cards left.": "Wer noch spielt, wird nach den \u00fcbrigen Karten gewertet.",
    "Whoever leads": "Wer gerade f\u00fchrt",
    "Yes: the pyramid\u2019s 2 had to go first. Finish with the 2 on the waste.": "Richtig: Die 2 aus der Pyramide musste zuerst weg. Nimm zum Schluss die 2 von der Ablage.",
    "Yesterday you cleared it in %(time)s, but were not on the leaderboard.": "Gestern hast du es in %(time)s gel\u00f6st, warst aber nicht auf der Bestenliste.",
    "Yesterday you cleared it, but were not on the leaderboard.": "Gestern hast du es gel\u00f6st, warst aber nicht auf der Bestenliste.",
    "Yesterday you finished %(place)s of %(total)s in %(time)s.": "Gestern hast du mit %(time)s den %(place)s\u00a0Platz von %(total)s belegt.",
    "Yesterday you tried, but did not clear it.": "Gestern hast du es versucht, aber nicht gel\u00f6st.",
    "You": "Du",
    "You are %(name)s.": "Du bist %(name)s.",
    "You are %(place)s of %(total)s": "Du liegst auf dem %(place)s\u00a0Platz von %(total)s",
    "You are in the next round \u2713": "N\u00e4chste Runde bist du dabei \u2713",
    "You are in. Keep this page open, and the cards will come by themselves.": "Du bist dabei. Lass diese Seite offen, die Karten kommen von selbst.",
    "You are offline, so nothing was changed. Try again in a moment.": "Du bist offline, deshalb wurde nichts ge\u00e4ndert. Versuch es gleich noch einmal.",
    "You are offline. Try again in a moment.": "Du bist offline. Versuch es gleich noch einmal.",
    "You beat %(name)s and %(count)s more.": [
      "Du warst schneller als %(name)s und %(count)s weitere Person.",
      "Du warst schneller als %(name)s und %(count)s weitere."
    ],
    "You beat %(name)s and %(other)s.": "Du warst schneller als %(name)s und %(other)s.",
    "You beat %(name)s.": "Du warst schneller als %(name)s.",
    "You came %(place)s of %(total)s": "Du hast den %(place)s\u00a0Platz von %(total)s belegt",
    "You can also start alone.": "Du kannst auch allein starten.",
    "You can keep practising.": "Du kannst weiter \u00fcben.",
    "You can still watch.": "Zuschauen kannst du trotzdem.",
    "You caught up on yesterday in %(time)s.": "Du hast das Blatt von gestern in %(time)s nachgeholt.",
    "You caught up on yesterday.": "Du hast das Blatt von gestern nachgeholt.",
    "You cleared it in %(time)s.": "Du hast es in %(time)s gel\u00f6st.",
    "You cleared it late in %(time)s.": "Du hast es sp\u00e4ter gel\u00f6st, in %(time)s.",
    "You cleared it late.": "Du hast es sp\u00e4ter gel\u00f6st.",
    "You cleared it the next day in %(time)s.": "Du hast es am Tag darauf in %(time)s gel\u00f6st.",
    "You cleared it the next day.": "Du hast es am Tag darauf gel\u00f6st.",
    "You cleared it.": "Du hast es gel\u00f6st.",
    "You have cleared it in %(time)s.": "Du hast es in %(time)s gel\u00f6st.",
    "You have cleared it.": "Du hast es gel\u00f6st.",
    "You have earned the Bronze badge!": "Du hast dir das Bronze-Abzeichen verdient!",
    "You have earned the Gold badge!": "Du hast dir das Gold-Abzeichen verdient!",
    "You have earned the Perfect badge!": "Du hast dir das Abzeichen \u201ePerfekt\u201c verdient!",
    "You have earned the Silver badge!": "Du hast dir das Silber-Abzeichen verdient!",
    "You missed yesterday.": "Gestern hast du nicht gespielt.",
    "You race in round %(number)s.": "Du spielst in Runde %(number)s mit.",
    "You will be dealt in next round.": "In der n\u00e4chsten Runde bekommst du Karten.",
    "You will be ranked by the cards that you have left.": "Dein Platz richtet sich dann nach deinen \u00fcbrigen Karten.",
    "You win by %(margin)s! %(name)s took %(time)s.": "Du gewinnst mit %(margin)s Vorsprung! %(name)s hat %(time)s gebraucht.",
    "You win the cup!": "Du gewinnst das Turnier!",
    "You win the round!": "Du gewinnst die Runde!",
    "You win the series!": "Du gewinnst das Match!",
    "You win!": "Du gewinnst!",
    "Your clock keeps running on this one, and you can come back to it.": "Deine Uhr l\u00e4uft hier weiter, und du kannst sp\u00e4ter zur\u00fcckkommen.",
    "Your next new deal will use that option.": "Diese Option gilt ab deinem n\u00e4chsten neuen Blatt.",
    "Your race is over": "Dein Rennen ist vorbei",
    "Your rating stays the same, because no other signed-in player finished this race.": "Deine Spielst\u00e4rke bleibt gleich, weil sonst niemand dieses Rennen angemeldet beendet hat.",
    "Your result": "Dein Ergebnis",
    "Your results will be taken off its leaderboard.": "Deine Ergebnisse verschwinden dann aus seiner Bestenliste.",
    "Your saved game could not be restored.": "Dein gespeichertes Spiel lie\u00df sich nicht wiederherstellen.",
    "You\u2019re stuck.": "Es geht nicht weiter.",
    "a computer's name\u0004Camel": "Kamel",
    "a computer's name\u0004Falcon": "Falke",
    "a computer's name\u0004Scarab": "Skarab\u00e4us",
    "a day's deal\u0004Cleared": "Gel\u00f6st",
    "a day's deal\u0004caught up": "nachgeholt",
    "a day's deal\u0004cleared": "gel\u00f6st",
    "a day's deal\u0004cleared late": "sp\u00e4ter gel\u00f6st",
    "a day's deal\u0004missed": "verpasst",
    "a day's deal\u0004not played": "nicht gespielt",
    "a day's deal\u0004tried": "versucht",
    "a mark on a card\u0004hinted": "als Tipp markiert",
    "a mark on a card\u0004played": "gespielt",
    "a mark on a card\u0004played next": "wird als N\u00e4chstes gespielt",
    "a mark on a card\u0004the better move": "der bessere Zug",
    "a move in a replay\u0004redo": "vor",
    "a move in a replay\u0004turn the stock": "Karte aufdecken",
    "a move in a replay\u0004turn the waste over": "Ablage umdrehen",
    "a move in a replay\u0004undo": "zur\u00fcck",
    "a pile's label, one card wide\u0004stock": "Stapel",
    "a pile's label, one card wide\u0004waste": "Ablage",
    "a racer's result: removed, or walked out\u0004Out": "Raus",
    "a rating\u0004provisional": "vorl\u00e4ufig",
    "a replay, a button\u0004Pause": "Pause",
    "a replay, a button\u0004Play": "Abspielen",
    "a replay, before its first move\u0004The deal": "Das Blatt",
    "a rival's state\u0004finished": "fertig",
    "a rival's state\u0004playing": "spielt",
    "a room\u0004locked": "geschlossen",
    "badge\u0004Bronze": "Bronze",
    "badge\u0004Gold": "Gold",
    "badge\u0004Perfect": "Perfekt",
    "badge\u0004Silver": "Silber",
    "card rank\u0004Ace": "Ass",
    "card rank\u0004Jack": "Bube",
    "card rank\u0004King": "K\u00f6nig",
    "card rank\u0004Queen": "Dame",
    "card suit\u0004clubs": "Kreuz",
    "card suit\u0004diamonds": "Karo",
    "card suit\u0004hearts": "Herz",
    "card suit\u0004spades": "Pik",
    "happening now\u0004Live": "Live",
    "kind of rival\u0004challenge": "Duell",
    "kind of rival\u0004computer": "Computer",
    "kind of rival\u0004recording": "Aufzeichnung",
    "label beside a racer's name\u0004away": "abwesend",
    "label beside a racer's name\u0004computer": "Computer",
    "label beside a racer's name\u0004ghost": "Geist",
    "label beside a racer's name\u0004guest": "Gast",
    "label beside a racer's name\u0004host": "Gastgeber",
    "label beside a racer's name\u0004out": "raus",
    "label beside a racer's name\u0004ready": "bereit",
    "label beside a racer's name\u0004you": "du",
    "noun, a heading\u0004Race": "Rennen",
    "noun, a race that is not live\u0004Recording": "Aufzeichnung",
    "one pass": "ein Durchgang",
    "par %(par)s": "Minimum %(par)s",
    "place\u0004%(number)snd": "%(number)s.",
    "place\u0004%(number)srd": "%(number)s.",
    "place\u0004%(number)sst": "%(number)s.",
    "place\u0004%(number)sth": "%(number)s.",
    "place\u00041st": "1.",
    "rank %(rank)s": "Platz %(rank)s",
    "the end of a countdown\u0004Go": "Los",
    "the lesson is finished\u0004Done": "Fertig",
    "the pyramid, at the end of a replay\u0004Cleared": "Abger\u00e4umt",
    "under a gap in seconds\u0004to %(name)s": "auf %(name)s",
    "under a gap in seconds\u0004to your best": "zur Bestzeit",
    "verb, a button\u0004Close": "Schlie\u00dfen",
    "verb, a button\u0004Join": "Beitreten",
    "verb, a button\u0004Leave": "Verlassen",
    "verb, a button\u0004Review": "Analyse",
    "verb, a button\u0004Rewind": "Zur\u00fcckspulen",
    "verb, a button\u0004Save": "Speichern",
    "verb, a button\u0004Share": "Teilen",
    "verb, a button that leaves a club\u0004Leave": "Verlassen",
    "whose recording\u0004followed": "du folgst",
    "whose recording\u0004leader": "Spitze",
    "whose recording\u0004median": "Mittelfeld",
    "whose recording\u0004your best": "deine Bestzeit",
    "whose recording\u0004your club": "dein Club",
    "with help": "mit Hilfe"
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
    "DATETIME_FORMAT": "j. F Y H:i",
    "DATETIME_INPUT_FORMATS": [
      "%d.%m.%Y %H:%M:%S",
      "%d.%m.%Y %H:%M:%S.%f",
      "%d.%m.%Y %H:%M",
      "%Y-%m-%d %H:%M:%S",
      "%Y-%m-%d %H:%M:%S.%f",
      "%Y-%m-%d %H:%M",
      "%Y-%m-%d"
    ],
    "DATE_FORMAT": "j. F Y",
    "DATE_INPUT_FORMATS": [
      "%d.%m.%Y",
      "%d.%m.%y",
      "%Y-%m-%d"
    ],
    "DECIMAL_SEPARATOR": ",",
    "FIRST_DAY_OF_WEEK": 1,
    "MONTH_DAY_FORMAT": "j. F",
    "NUMBER_GROUPING": 3,
    "SHORT_DATETIME_FORMAT": "d.m.Y H:i",
    "SHORT_DATE_FORMAT": "d.m.Y",
    "THOUSAND_SEPARATOR": ".",
    "TIME_FORMAT": "H:i",
    "TIME_INPUT_FORMATS": [
      "%H:%M:%S",
      "%H:%M:%S.%f",
      "%H:%M"
    ],
    "YEAR_MONTH_FORMAT": "F Y"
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

