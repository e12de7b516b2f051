
'use strict';
{
  const globals = this;
  const django = globals.django || (globals.django = {});

  
  django.pluralidx = function(n) {
    const v = (n > 1);
    if (typeof v === 'boolean') {
      return v ? 1 : 0;
    } else {
      return v;
    }
  };
  

  /* gettext library */

  django.catalog = django.catalog || {};
  
  const newcatalog = {
    "#%(rank)s": "n\u00b0\u00a0%(rank)s",
    "%(card)s, row %(row)s, place %(column)s, covered": "%(card)s, rang\u00e9e %(row)s, position %(column)s, carte couverte",
    "%(card)s, row %(row)s, place %(column)s, free": "%(card)s, rang\u00e9e %(row)s, position %(column)s, libre",
    "%(card)s, waste, free": "%(card)s, d\u00e9fausse, libre",
    "%(cleared)s of %(count)s day cleared": [
      "Jours r\u00e9ussis\u00a0: %(cleared)s sur %(count)s",
      "Jours r\u00e9ussis\u00a0: %(cleared)s sur %(count)s"
    ],
    "%(cleared)s of %(count)s day cleared: a Bronze badge": [
      "Jours r\u00e9ussis\u00a0: %(cleared)s sur %(count)s, badge Bronze",
      "Jours r\u00e9ussis\u00a0: %(cleared)s sur %(count)s, badge Bronze"
    ],
    "%(cleared)s of %(count)s day cleared: a Gold badge": [
      "Jours r\u00e9ussis\u00a0: %(cleared)s sur %(count)s, badge Or",
      "Jours r\u00e9ussis\u00a0: %(cleared)s sur %(count)s, badge Or"
    ],
    "%(cleared)s of %(count)s day cleared: a Perfect badge": [
      "Jours r\u00e9ussis\u00a0: %(cleared)s sur %(count)s, badge Parfait",
      "Jours r\u00e9ussis\u00a0: %(cleared)s sur %(count)s, badge Parfait"
    ],
    "%(cleared)s of %(count)s day cleared: a Silver badge": [
      "Jours r\u00e9ussis\u00a0: %(cleared)s sur %(count)s, badge Argent",
      "Jours r\u00e9ussis\u00a0: %(cleared)s sur %(count)s, badge Argent"
    ],
    "%(cleared)s of %(count)s day to Bronze": [
      "Badge Bronze\u00a0: %(cleared)s sur %(count)s jour",
      "Badge Bronze\u00a0: %(cleared)s sur %(count)s jours"
    ],
    "%(cleared)s of %(count)s day to Gold": [
      "Badge Or\u00a0: %(cleared)s sur %(count)s jour",
      "Badge Or\u00a0: %(cleared)s sur %(count)s jours"
    ],
    "%(cleared)s of %(count)s day to Perfect": [
      "Badge Parfait\u00a0: %(cleared)s sur %(count)s jour",
      "Badge Parfait\u00a0: %(cleared)s sur %(count)s jours"
    ],
    "%(cleared)s of %(count)s day to Silver": [
      "Badge Argent\u00a0: %(cleared)s sur %(count)s jour",
      "Badge Argent\u00a0: %(cleared)s sur %(count)s jours"
    ],
    "%(count)s away, so the round ends in a moment": [
      "%(count)s absent\u00a0: la manche se termine dans un instant",
      "%(count)s absents\u00a0: la manche se termine dans un instant"
    ],
    "%(count)s card left": [
      "%(count)s carte restante",
      "%(count)s cartes restantes"
    ],
    "%(count)s card left.": [
      "Il reste %(count)s carte.",
      "Il reste %(count)s cartes."
    ],
    "%(count)s cleared": [
      "%(count)s a r\u00e9ussi",
      "%(count)s ont r\u00e9ussi"
    ],
    "%(count)s day": [
      "%(count)s jour",
      "%(count)s jours"
    ],
    "%(count)s day in a row!": [
      "%(count)s jour d\u2019affil\u00e9e\u00a0!",
      "%(count)s jours d\u2019affil\u00e9e\u00a0!"
    ],
    "%(count)s entered": [
      "%(count)s inscrit",
      "%(count)s inscrits"
    ],
    "%(count)s left": [
      "reste %(count)s",
      "reste %(count)s"
    ],
    "%(count)s move": [
      "%(count)s coup",
      "%(count)s coups"
    ],
    "%(count)s move did not reach the server before your race ended, and did not count.": [
      "%(count)s coup n\u2019est pas arriv\u00e9 au serveur avant la fin de votre course et n\u2019a pas compt\u00e9.",
      "%(count)s coups ne sont pas arriv\u00e9s au serveur avant la fin de votre course et n\u2019ont pas compt\u00e9."
    ],
    "%(count)s of %(total)s ready. It starts when all are.": [
      "%(count)s joueur pr\u00eat sur %(total)s. On d\u00e9marre quand tous le sont.",
      "%(count)s joueurs pr\u00eats sur %(total)s. On d\u00e9marre quand tous le sont."
    ],
    "%(count)s player here": [
      "%(count)s joueur pr\u00e9sent",
      "%(count)s joueurs pr\u00e9sents"
    ],
    "%(count)s point": [
      "%(count)s point",
      "%(count)s points"
    ],
    "%(count)s racing": [
      "%(count)s en course",
      "%(count)s en course"
    ],
    "%(count)s racing. You see it half a minute late, so that nobody can copy.": [
      "%(count)s en course. L\u2019image a 30 secondes de retard, pour que personne ne puisse copier.",
      "%(count)s en course. L\u2019image a 30 secondes de retard, pour que personne ne puisse copier."
    ],
    "%(count)s still racing": [
      "Encore %(count)s en course",
      "Encore %(count)s en course"
    ],
    "%(count)s tied": [
      "%(count)s ex \u00e6quo",
      "%(count)s ex \u00e6quo"
    ],
    "%(date)s \u00b7 deal %(deal)s": "%(date)s \u00b7 donne %(deal)s",
    "%(gap)s to your best": "%(gap)s sur votre record",
    "%(name)s (computer)": "%(name)s (ordinateur)",
    "%(name)s clears it in %(time)s": "%(name)s r\u00e9ussit en %(time)s",
    "%(name)s takes the lead": "%(name)s prend la t\u00eate",
    "%(name)s wins": "%(name)s a gagn\u00e9",
    "%(name)s wins by %(margin)s, with %(time)s.": "%(name)s gagne en %(time)s, avec %(margin)s d\u2019avance.",
    "%(name)s wins the round": "%(name)s remporte la manche",
    "%(name)s wins the series": "%(name)s remporte le match",
    "%(name)s wins, with %(time)s.": "%(name)s gagne, en %(time)s.",
    "%(number)s day streak": [
      "S\u00e9rie\u00a0: %(number)s jour",
      "S\u00e9rie\u00a0: %(number)s jours"
    ],
    "%(place)s fastest in %(club)s": "%(place)s temps du club %(club)s",
    "%(place)s of %(total)s": "%(place)s sur %(total)s",
    "%(place)s of %(total)s in that race": "%(place)s sur %(total)s dans cette course",
    "%(place)s of %(total)s in the cup": "%(place)s sur %(total)s dans la coupe",
    "%(place)s place": "%(place)s rang",
    "%(place)s place for now": "%(place)s rang pour l\u2019instant",
    "%(rank)s of %(suit)s": "%(rank)s de %(suit)s",
    "%(seconds)s s": "%(seconds)s\u00a0s",
    "%(site)s deal %(deal)s": "%(site)s, donne %(deal)s",
    "%(site)s, %(month)s": "%(site)s, %(month)s",
    "%(site)s: %(title)s": "%(site)s\u00a0: %(title)s",
    "%(sum)s, not 13.": "%(sum)s, et non 13.",
    "%(time)s left": "Encore %(time)s",
    "%(time)s to the start": "D\u00e9part dans %(time)s",
    "A King is 13 by itself, so it goes alone. Pick it.": "Un Roi vaut 13 \u00e0 lui seul, il part donc tout seul. Choisissez-le.",
    "A new best!": "Nouveau record\u00a0!",
    "A new deal is out. You have until %(time)s to finish this one.": "Une nouvelle donne est arriv\u00e9e. Vous avez jusqu\u2019\u00e0 %(time)s pour finir celle-ci.",
    "A pause of %(time)s": "Une pause de %(time)s",
    "A race needs a connection. Press Start when you are back online.": "Il faut une connexion pour faire la course. Appuyez sur D\u00e9marrer quand vous serez de nouveau en ligne.",
    "A racer\u2019s board": "Le plateau d\u2019un joueur",
    "A rival races again in %(seconds)s\u2026": "Un adversaire repart dans %(seconds)s\u2026",
    "A tie: %(name)s took %(time)s too.": "\u00c9galit\u00e9\u00a0: %(name)s a aussi mis %(time)s.",
    "Added %(count)s move": [
      "%(count)s coup de plus",
      "%(count)s coups de plus"
    ],
    "Adding up the results\u2026": "Calcul des r\u00e9sultats\u2026",
    "After %(count)s round": [
      "Apr\u00e8s %(count)s manche",
      "Apr\u00e8s %(count)s manches"
    ],
    "An Ace is 1 and a Queen is 12, but the 5 covers the Queen. The 5 needs an 8: turn the stock.": "L\u2019As vaut 1 et la Dame 12, mais le 5 couvre la Dame. Il faut un 8 pour le 5\u00a0: piochez.",
    "Another round is on. You can race in the next.": "Une manche est en cours. Vous pourrez jouer la suivante.",
    "Any move can be taken back. Try Undo.": "Tout coup peut \u00eatre repris. Essayez Annuler.",
    "Back %(count)s move. You can win from here.": [
      "%(count)s coup en arri\u00e8re. D\u2019ici, vous pouvez gagner.",
      "%(count)s coups en arri\u00e8re. D\u2019ici, vous pouvez gagner."
    ],
    "Before move %(number)s": "Avant le coup %(number)s",
    "Best runs of %(date)s": "Meilleures parties du %(date)s",
    "Best time: %(time)s": "Meilleur temps\u00a0: %(time)s",
    "Boards are shown 30 seconds late.": "Les plateaux s\u2019affichent avec 30 secondes de retard.",
    "Call the coach": "Appeler le coach",
    "Call the coach?": "Appeler le coach\u00a0?",
    "Can be won": "Gagnable",
    "Can you beat it?": "Ferez-vous mieux\u00a0?",
    "Cannot be won": "Impossible \u00e0 gagner",
    "Can\u2019t connect for live play. This network probably blocks it, as some schools and offices do.": "Connexion impossible pour jouer en direct. Ce r\u00e9seau la bloque sans doute, comme dans certaines \u00e9coles et entreprises.",
    "Catch up on yesterday to keep your streak": "Rattrapez la donne d\u2019hier pour garder votre s\u00e9rie",
    "Caught up! Your streak is safe, though it is too late for the leaderboard.": "Jour rattrap\u00e9\u00a0! Votre s\u00e9rie est sauve, m\u00eame s\u2019il est trop tard pour le classement.",
    "Change your nickname": "Changer de pseudo",
    "Choose a player": "Choisissez un joueur",
    "Clear the pyramid with pairs that make 13. Pick the 6, then the 7.": "Videz la pyramide avec des paires qui font 13. Choisissez le 6, puis le 7.",
    "Cleared in %(count)s move": [
      "R\u00e9ussie en %(count)s coup",
      "R\u00e9ussie en %(count)s coups"
    ],
    "Cleared in %(time)s": "R\u00e9ussie en %(time)s",
    "Cleared in %(time)s.": "Donne r\u00e9ussie en %(time)s.",
    "Cleared with the review\u2019s help. It counts for your calendar, but is not ranked.": "R\u00e9ussie avec l\u2019aide de l\u2019analyse. Cette partie compte pour votre calendrier, mais n\u2019est pas class\u00e9e.",
    "Cleared!": "R\u00e9ussi\u00a0!",
    "Computers": "Ordinateurs",
    "Confirm it in a quick race": "Confirmer en course rapide",
    "Copied to the clipboard.": "Copi\u00e9 dans le presse-papiers.",
    "Copied \u2713": "Copi\u00e9 \u2713",
    "Copied.": "Copi\u00e9.",
    "Copy the selected text": "Copiez le texte s\u00e9lectionn\u00e9",
    "Copy this link:": "Copiez ce lien\u00a0:",
    "Copy this text to share it.": "Copiez ce texte pour le partager.",
    "Could not reach the site, so there is no snippet.": "Impossible de joindre le site\u00a0: il n\u2019y a donc pas de code.",
    "Deal %(deal)s": "Donne %(deal)s",
    "Deal new cards?": "Distribuer de nouvelles cartes\u00a0?",
    "Deal numbers run from 0 to %(last)s, so this deal is random.": "Les num\u00e9ros de donne vont de 0 \u00e0 %(last)s. Celle-ci est donc tir\u00e9e au hasard.",
    "Down %(count)s place": [
      "%(count)s place perdue",
      "%(count)s places perdues"
    ],
    "End the round": "Terminer la manche",
    "End this round?": "Terminer cette manche\u00a0?",
    "Enter the cup: %(countdown)s": "Participer \u00e0 la coupe\u00a0: %(countdown)s",
    "Everyone who is here will be dealt in.": "Toutes les personnes pr\u00e9sentes recevront des cartes.",
    "Find new rivals": "Changer d\u2019adversaires",
    "Finding pairs": "Recherche des paires",
    "Finished": "Termin\u00e9",
    "First try: %(place)s of %(total)s": "Premier essai\u00a0: %(place)s sur %(total)s",
    "First try: %(place)s of %(total)s, ahead of %(percent)s of them": "Premier essai\u00a0: %(place)s sur %(total)s, devant %(percent)s des joueurs",
    "Free: %(cards)s.": "Cartes libres\u00a0: %(cards)s.",
    "Full screen isn\u2019t allowed here.": "Le plein \u00e9cran n\u2019est pas autoris\u00e9 ici.",
    "Game over": "Partie termin\u00e9e",
    "Get ready": "Pr\u00e9parez-vous",
    "Give up": "Abandon",
    "Give up this round?": "Abandonner cette manche\u00a0?",
    "Give up?": "Abandonner\u00a0?",
    "Guest": "Invit\u00e9",
    "Guest %(number)s": "Invit\u00e9 %(number)s",
    "Hint": "Indice",
    "Hint: %(cards)s.": "Indice\u00a0: %(cards)s.",
    "Hint: turn the stock.": "Indice\u00a0: piochez.",
    "Invite your rivals": "Invitez vos adversaires",
    "It costs only time. Pair the 8 and the 5 again.": "Cela ne co\u00fbte que du temps. Associez de nouveau le 8 et le 5.",
    "It ended with a win in reach. Play on to find it.": "Elle s\u2019est arr\u00eat\u00e9e alors que la victoire \u00e9tait possible. Reprenez-la pour trouver comment.",
    "It is selected: copy it from there.": "Le texte est s\u00e9lectionn\u00e9\u00a0: il ne reste qu\u2019\u00e0 le copier.",
    "It\u2019s a tie": "\u00c9galit\u00e9",
    "Join the race": "Rejoindre la course",
    "Leader, %(name)s": "En t\u00eate, %(name)s",
    "Leave for a practice deal?": "Passer \u00e0 une donne d\u2019entra\u00eenement\u00a0?",
    "Leave the room?": "Quitter le salon\u00a0?",
    "Leave this club?": "Quitter ce club\u00a0?",
    "Loading\u2026": "Chargement\u2026",
    "Look ahead. A Jack is 11, and either 2 would take the free one. Which leaves a way to finish?": "Anticipez. Un Valet vaut 11, et chaque 2 peut prendre celui qui est libre. Lequel permet de finir\u00a0?",
    "Look back at this game, and leave today\u2019s leaderboard?": "Analyser cette partie et renoncer au classement du jour\u00a0?",
    "Looking for rivals": "Recherche d\u2019adversaires",
    "Make pairs of 13": "Formez des paires de 13",
    "Median, %(name)s": "M\u00e9diane, %(name)s",
    "Most days in a row: %(days)s": "Record de jours d\u2019affil\u00e9e\u00a0: %(days)s",
    "Move %(number)s": "Coup %(number)s",
    "Move %(number)s cost the most time: about %(time)s, for the extra moves that it led to.": "C\u2019est le coup %(number)s qui a co\u00fbt\u00e9 le plus de temps\u00a0: environ %(time)s, \u00e0 cause des coups qu\u2019il a ajout\u00e9s.",
    "Move %(number)s loses": "Le coup %(number)s perd",
    "Move %(number)s lost the game": "Le coup %(number)s a fait perdre la partie",
    "Move %(number)s undone": "Coup %(number)s annul\u00e9",
    "Move %(number)s: %(move)s": "Coup %(number)s\u00a0: %(move)s",
    "Moves taken back": "Coups annul\u00e9s",
    "Moves that were taken back cost the most time: %(time)s.": "Ce sont les coups annul\u00e9s qui ont co\u00fbt\u00e9 le plus de temps\u00a0: %(time)s.",
    "My answer to your %(time)s:": "Ma r\u00e9ponse \u00e0 votre %(time)s\u00a0:",
    "New deal": "Nouvelle donne",
    "Next cup at %(time)s": "Prochaine coupe \u00e0 %(time)s",
    "Next cup in %(countdown)s, at %(time)s": "Prochaine coupe dans %(countdown)s, \u00e0 %(time)s",
    "Next deal in %(countdown)s, at %(time)s": "Prochaine donne dans %(countdown)s, \u00e0 %(time)s",
    "Next round": "Manche suivante",
    "Next to catch: %(name)s, %(time)s.": "\u00c0 rattraper maintenant\u00a0: %(name)s, %(time)s.",
    "No free card has that rank.": "Aucune carte libre n\u2019a cette valeur.",
    "No move put the win at risk.": "Aucun coup n\u2019a mis la victoire en danger.",
    "No one moment cost much time. The pace was even throughout.": "Aucun moment n\u2019a co\u00fbt\u00e9 beaucoup de temps. Le rythme est rest\u00e9 r\u00e9gulier.",
    "No order of moves clears it in one pass, so no move was to blame.": "Aucune suite de coups n\u2019en vient \u00e0 bout en un seul tour\u00a0: aucun coup n\u2019est donc en cause.",
    "No order of moves clears it, so no move was to blame.": "Aucune suite de coups n\u2019en vient \u00e0 bout\u00a0: aucun coup n\u2019est donc en cause.",
    "No passkey was used. You can try again.": "Aucune cl\u00e9 d\u2019acc\u00e8s n\u2019a \u00e9t\u00e9 utilis\u00e9e. Vous pouvez r\u00e9essayer.",
    "No race has been recorded yet.": "Aucune course n\u2019a encore \u00e9t\u00e9 enregistr\u00e9e.",
    "No win at this deal takes fewer moves.": "Impossible de gagner cette donne en moins de coups.",
    "Nobody is left to catch.": "Il n\u2019y a plus personne \u00e0 rattraper.",
    "Nobody just now.": "Personne pour le moment.",
    "Not ranked": "Non class\u00e9e",
    "Not ranked yet. That was so fast that staff will check it first.": "Partie pas encore class\u00e9e. C\u2019\u00e9tait si rapide que les mod\u00e9rateurs vont d\u2019abord v\u00e9rifier.",
    "Not ranked, because you had a hint or other help at this deal.": "Partie non class\u00e9e, car vous avez eu un indice ou une autre aide sur cette donne.",
    "Not ranked, because you played without an account.": "Partie non class\u00e9e, car vous avez jou\u00e9 sans compte.",
    "Not ranked.": "Partie non class\u00e9e.",
    "Not ranked. For so fast a time to count, you had to clear a quick race before this day\u2019s results closed.": "Partie non class\u00e9e. Pour qu\u2019un temps aussi rapide compte, il fallait vider la pyramide en course rapide avant la cl\u00f4ture des r\u00e9sultats de ce jour.",
    "Not ranked. It joins your statistics once the server has checked it.": "Partie non class\u00e9e. Elle rejoindra vos statistiques une fois v\u00e9rifi\u00e9e par le serveur.",
    "Not ranked: it reached the server too late. It counts for your calendar.": "Partie non class\u00e9e\u00a0: elle est arriv\u00e9e trop tard au serveur. Elle compte pour votre calendrier.",
    "Not ranked: staff have hidden this result.": "Partie non class\u00e9e\u00a0: les mod\u00e9rateurs ont masqu\u00e9 ce r\u00e9sultat.",
    "Not ranked: this deal\u2019s day is over.": "Partie non class\u00e9e\u00a0: le jour de cette donne est pass\u00e9.",
    "Not saved yet": "Pas encore enregistr\u00e9",
    "Not yet: follow this step first.": "Pas encore\u00a0: suivez d\u2019abord cette \u00e9tape.",
    "Nothing covers the Queen now. Pair her with the Ace.": "Plus rien ne couvre la Dame. Associez-la \u00e0 l\u2019As.",
    "Nothing has been lost.": "Rien n\u2019est perdu.",
    "Nothing in the %(count)s move after it could help.": [
      "Ensuite, %(count)s coup n\u2019a rien pu y changer.",
      "Les %(count)s coups suivants ne pouvaient rien y changer."
    ],
    "Now free: %(cards)s.": "Vous lib\u00e9rez\u00a0: %(cards)s.",
    "Offline": "Hors ligne",
    "Offline. Trying to reconnect\u2026": "Hors ligne. Tentative de reconnexion\u2026",
    "One pass": "Un seul tour",
    "Only a King goes alone.": "Seul un Roi se retire sans partenaire.",
    "Only free cards can be removed.": "Seules les cartes libres peuvent \u00eatre retir\u00e9es.",
    "Open in a new tab": "Ouvrir dans un nouvel onglet",
    "Paused.": "En pause.",
    "Pick any racer to watch them.": "Choisissez un joueur pour le regarder.",
    "Play again": "Rejouer",
    "Practice": "Entra\u00eenement",
    "Practice deals are not ranked.": "Les donnes d\u2019entra\u00eenement ne sont pas class\u00e9es.",
    "Practice still works.": "L\u2019entra\u00eenement reste possible.",
    "Practise deal %(deal)s": "S\u2019entra\u00eener sur la donne %(deal)s",
    "Pyramid board": "Plateau de la pyramide",
    "Pyramid cleared!": "Pyramide vid\u00e9e\u00a0!",
    "Quick race": "Course rapide",
    "Race again": "Nouvelle course",
    "Rank %(rank)s on the whole site": "Rang %(rank)s sur tout le site",
    "Rank %(rank)s on the whole site, with your best of %(time)s": "Rang %(rank)s sur tout le site, avec votre record de %(time)s",
    "Rating %(rating)s (%(change)s)": "Cote %(rating)s (%(change)s)",
    "Ready \u2713": "Pr\u00eat \u2713",
    "Reconnecting": "Reconnexion",
    "Reconnecting\u2026": "Reconnexion\u2026",
    "Redone.": "Coup r\u00e9tabli.",
    "Rematch": "Revanche",
    "Removed %(cards)s.": "Vous retirez\u00a0: %(cards)s.",
    "Replay held": "Replay en attente",
    "Restart": "Rejouer",
    "Restart this deal?": "Rejouer cette donne depuis le d\u00e9but\u00a0?",
    "Result": "R\u00e9sultat",
    "Results": "R\u00e9sultats",
    "Review of %(name)s\u2019s game": "Analyse de la partie de %(name)s",
    "Review round %(number)s": "Analyser la manche %(number)s",
    "Rewind %(count)s move": [
      "Reculer de %(count)s coup",
      "Reculer de %(count)s coups"
    ],
    "Rivals found": "Adversaires trouv\u00e9s",
    "Round %(number)s": "Manche %(number)s",
    "Round %(number)s of %(total)s": "Manche %(number)s sur %(total)s",
    "Round %(number)s of %(total)s is on": "La manche %(number)s sur %(total)s est lanc\u00e9e",
    "Round %(number)s of %(total)s is starting": "La manche %(number)s sur %(total)s commence",
    "Round %(number)s starts in %(seconds)s\u2026": "La manche %(number)s commence dans %(seconds)s\u2026",
    "Round %(number)s, in your group": "Manche %(number)s, dans votre groupe",
    "Send one back": "D\u00e9fier en retour",
    "Shuffling\u2026": "On bat les cartes\u2026",
    "Sign in": "Se connecter",
    "Sign in to earn a rating when you race other players.": "Connectez-vous pour obtenir une cote en affrontant d\u2019autres joueurs.",
    "Sign up to keep it.": "Inscrivez-vous pour garder ce r\u00e9sultat.",
    "Someone who is signed out has left a game unfinished here.": "Une personne qui s\u2019est d\u00e9connect\u00e9e a laiss\u00e9 une partie en cours ici.",
    "Start now": "D\u00e9marrer",
    "Start the race": "Lancer la course",
    "Starting in %(seconds)s\u2026": "D\u00e9part dans %(seconds)s\u2026",
    "Starting in %(seconds)s\u2026 If nobody comes, you race a recorded run or a computer.": "D\u00e9part dans %(seconds)s\u2026 Si personne ne vient, vous affronterez une partie enregistr\u00e9e ou un ordinateur.",
    "Starts in %(time)s": "D\u00e9part dans %(time)s",
    "Step %(step)s of %(total)s": "\u00c9tape %(step)s sur %(total)s",
    "Stock, %(count)s card": [
      "Pioche, %(count)s carte",
      "Pioche, %(count)s cartes"
    ],
    "Stock, empty, no passes left": "Pioche, vide, aucun tour restant",
    "Stock, empty, turn the waste over": "Pioche, vide, retourner la d\u00e9fausse",
    "Stopped with %(count)s card left.": [
      "Arr\u00eat avec %(count)s carte restante.",
      "Arr\u00eat avec %(count)s cartes restantes."
    ],
    "Take a seat": "Prendre place",
    "Take the challenge": "Relever le d\u00e9fi",
    "Tap Share, then Add to Home Screen.": "Touchez Partager, puis Sur l\u2019\u00e9cran d\u2019accueil.",
    "Text to share": "Texte \u00e0 partager",
    "That also gives up this round.": "Vous abandonnerez aussi cette manche.",
    "That is %(count)s more than the shortest possible win.": [
      "C\u2019est %(count)s de plus que la victoire la plus courte.",
      "C\u2019est %(count)s de plus que la victoire la plus courte."
    ],
    "That is very fast! To get it on the leaderboard, clear a quick race today at a good speed. You need not come first.": "C\u2019est tr\u00e8s rapide\u00a0! Pour que ce temps entre au classement, videz la pyramide \u00e0 bonne allure aujourd\u2019hui en course rapide. Pas besoin de finir en t\u00eate.",
    "That is very fast! To get it on the leaderboard, sign up, and then clear a quick race today at a good speed.": "C\u2019est tr\u00e8s rapide\u00a0! Pour que ce temps entre au classement, inscrivez-vous, puis videz la pyramide \u00e0 bonne allure aujourd\u2019hui en course rapide.",
    "That link does not belong to a member of this club.": "Ce lien n\u2019appartient \u00e0 aucun membre de ce club.",
    "That needs a connection to the site. You can keep playing meanwhile.": "Il faut pour cela une connexion au site. En attendant, vous pouvez continuer \u00e0 jouer.",
    "That time would rank %(place)s on the whole site.": "Ce temps serait le %(place)s de tout le site.",
    "That was so fast that staff will check it before it goes on the leaderboard.": "C\u2019\u00e9tait si rapide que les mod\u00e9rateurs vont v\u00e9rifier ce temps avant qu\u2019il entre au classement.",
    "That was so fast that staff will check it before you get a place.": "C\u2019\u00e9tait si rapide que les mod\u00e9rateurs vont v\u00e9rifier avant de vous classer.",
    "That was so fast that staff will check it before your rating changes.": "C\u2019\u00e9tait si rapide que les mod\u00e9rateurs vont v\u00e9rifier avant que votre cote change.",
    "That was the last pass through the stock.": "C\u2019\u00e9tait le dernier tour de pioche.",
    "The %(card)s is still covered.": "%(card)s\u00a0: cette carte est encore couverte.",
    "The %(card)s. Press its key again for another.": "%(card)s. Appuyez encore sur sa touche pour changer de carte.",
    "The 2 that is left lies on the only Jack, so neither can go. Undo, and try the other 2.": "Le 2 restant couvre le seul Valet\u00a0: aucun ne peut partir. Annulez, puis essayez l\u2019autre 2.",
    "The Cup": "La Coupe",
    "The Cup is over": "La Coupe est termin\u00e9e",
    "The Cup, round %(round)s of 3": "La Coupe, manche %(round)s sur 3",
    "The board at this move": "Le plateau \u00e0 ce coup",
    "The coach is not sure that this move wins.": "Le coach n\u2019est pas s\u00fbr que ce coup soit gagnant.",
    "The coach knows a way to win. If you take its help, you give up your rank: no game of yours at this deal can go on the leaderboard. A win still counts for your calendar and your streak.": "Le coach sait comment gagner. En acceptant son aide, vous renoncez \u00e0 votre rang\u00a0: aucune de vos parties sur cette donne ne pourra entrer au classement. Une victoire comptera quand m\u00eame pour votre calendrier et votre s\u00e9rie.",
    "The computer ran out of time before it found the move that lost.": "L\u2019ordinateur a manqu\u00e9 de temps pour trouver le coup perdant.",
    "The cup is over": "La coupe est termin\u00e9e",
    "The game is already won.": "La partie est d\u00e9j\u00e0 gagn\u00e9e.",
    "The pause before move %(number)s cost the most time: about %(time)s.": "C\u2019est la pause avant le coup %(number)s qui a co\u00fbt\u00e9 le plus de temps\u00a0: environ %(time)s.",
    "The pyramid is cleared.": "La pyramide est vid\u00e9e.",
    "The race": "La course",
    "The race is on": "La course est lanc\u00e9e",
    "The race is starting": "La course commence",
    "The race starts in": "D\u00e9part de la course dans",
    "The race starts soon": "La course commence bient\u00f4t",
    "The racer\u2019s board": "Le plateau du joueur",
    "The replay": "Le replay",
    "The review did not load": "L\u2019analyse ne s\u2019est pas charg\u00e9e",
    "The server could not be reached.": "Impossible de joindre le serveur.",
    "The site cannot reach your record just now. This page will keep trying.": "Le site n\u2019a pas acc\u00e8s \u00e0 vos r\u00e9sultats pour le moment. Cette page va r\u00e9essayer toute seule.",
    "The site could not be reached. Try again in a moment.": "Impossible de joindre le site. R\u00e9essayez dans un instant.",
    "The site could not be reached. Try again.": "Impossible de joindre le site. R\u00e9essayez.",
    "The site was down, so the cup is running late, and is not rated.": "Le site a \u00e9t\u00e9 en panne\u00a0: la coupe a du retard et ne compte pas pour la cote.",
    "The site was down, so this cup is not rated.": "Le site a \u00e9t\u00e9 en panne\u00a0: cette coupe ne compte pas pour la cote.",
    "The standings": "Le classement",
    "The stock and the waste are empty.": "La pioche et la d\u00e9fausse sont vides.",
    "The top of the waste is free to play. Pair the 8 with the 5.": "La carte du dessus de la d\u00e9fausse est libre. Associez le 8 au 5.",
    "There is a new card back in Options.": "Un nouveau dos de cartes vous attend dans Options.",
    "There is a new felt in Options.": "Un nouveau tapis vous attend dans Options.",
    "There is no snippet to copy yet.": "Il n\u2019y a pas encore de code \u00e0 copier.",
    "There is nothing to redo.": "Il n\u2019y a rien \u00e0 r\u00e9tablir.",
    "There is nothing to undo.": "Il n\u2019y a rien \u00e0 annuler.",
    "This browser holds %(number)s game that someone played without an account.": [
      "Ce navigateur contient %(number)s partie que quelqu\u2019un a jou\u00e9e sans compte.",
      "Ce navigateur contient %(number)s parties que quelqu\u2019un a jou\u00e9es sans compte."
    ],
    "This browser will not remember you. Keep your private link to come back under this name.": "Ce navigateur ne se souviendra pas de vous. Gardez votre lien priv\u00e9 pour revenir sous ce nom.",
    "This deal can\u2019t be won.": "Cette donne est impossible \u00e0 gagner.",
    "This deal could never be won": "Cette donne \u00e9tait impossible \u00e0 gagner",
    "This deal\u2019s day is over. A win will still keep your streak, but is too late for the leaderboard.": "Le jour de cette donne est pass\u00e9. Une victoire pr\u00e9servera votre s\u00e9rie, mais il est trop tard pour le classement.",
    "This device has a passkey for your account already.": "Cet appareil a d\u00e9j\u00e0 une cl\u00e9 d\u2019acc\u00e8s pour votre compte.",
    "This game": "Cette partie",
    "This game began in a review, so it is not counted.": "Cette partie a commenc\u00e9 dans une analyse, elle ne compte donc pas.",
    "This game can\u2019t be won from here.": "Cette partie ne peut plus \u00eatre gagn\u00e9e \u00e0 partir d\u2019ici.",
    "This game could still be won": "Cette partie pouvait encore \u00eatre gagn\u00e9e",
    "This game will count as a loss.": "Cette partie comptera comme une d\u00e9faite.",
    "This game won\u2019t count in your statistics.": "Cette partie ne comptera pas dans vos statistiques.",
    "This is not happening now.": "Ce n\u2019est pas du direct.",
    "This link holds no game to review": "Ce lien ne contient aucune partie \u00e0 analyser",
    "This race will count as a loss.": "Cette course comptera comme une d\u00e9faite.",
    "This wins": "Celui-ci gagne",
    "Three computers race": "Trois ordinateurs font la course",
    "Three passes": "Trois tours",
    "Time is up, and you are offline. Only saved moves count.": "Le temps est \u00e9coul\u00e9 et vous \u00eates hors ligne. Seuls les coups enregistr\u00e9s comptent.",
    "Today\u2019s deal": "Donne du jour",
    "Too hard to judge": "Trop difficile \u00e0 juger",
    "Try again": "R\u00e9essayer",
    "Try the same cards:": "Essayez avec les m\u00eames cartes\u00a0:",
    "Turned %(card)s.": "Carte pioch\u00e9e\u00a0: %(card)s.",
    "Turned cards land on the waste. This 2 is no help yet, so turn again.": "Les cartes pioch\u00e9es vont sur la d\u00e9fausse. Ce 2 ne sert pas pour l\u2019instant\u00a0: piochez encore.",
    "Turned past a pair": "Paire manqu\u00e9e en piochant",
    "Turning the stock": "Pioche",
    "Undo": "Annuler",
    "Undo took back %(count)s losing move.": [
      "%(count)s coup perdant a \u00e9t\u00e9 annul\u00e9.",
      "%(count)s coups perdants ont \u00e9t\u00e9 annul\u00e9s."
    ],
    "Undone.": "Coup annul\u00e9.",
    "Until then the deal could be won.": "Jusque-l\u00e0, la donne \u00e9tait gagnable.",
    "Up %(count)s place": [
      "%(count)s place gagn\u00e9e",
      "%(count)s places gagn\u00e9es"
    ],
    "Waiting for staff to check it": "En attente de v\u00e9rification par les mod\u00e9rateurs",
    "Waiting for the host to start.": "On attend que l\u2019h\u00f4te donne le d\u00e9part.",
    "Waiting for the other groups": "On attend les autres groupes",
    "Waste turned over. Pass %(pass)s of %(total)s.": "D\u00e9fausse retourn\u00e9e. Tour %(pass)s sur %(total)s.",
    "Waste, empty": "D\u00e9fausse, vide",
    "What a first try! Clear a quick race about as fast, and it goes on the first-try leaderboard too.": "Quel premier essai\u00a0! Videz la pyramide \u00e0 peu pr\u00e8s aussi vite en course rapide, et il entrera aussi au classement du premier essai.",
    "Whoever is still racing is ranked by their cards left.": "Les joueurs encore en course seront class\u00e9s selon leurs cartes restantes.",
    "Whoever leads": "Le joueur en t\u00eate",
    "Yes: the pyramid\u2019s 2 had to go first. Finish with the 2 on the waste.": "Oui\u00a0: le 2 de la pyramide devait partir en premier. Finissez avec le 2 de la d\u00e9fausse.",
    "Yesterday you cleared it in %(time)s, but were not on the leaderboard.": "Hier, vous avez r\u00e9ussi en %(time)s, sans figurer au classement.",
    "Yesterday you cleared it, but were not on the leaderboard.": "Hier, vous avez r\u00e9ussi, sans figurer au classement.",
    "Yesterday you finished %(place)s of %(total)s in %(time)s.": "Hier, vous avez fini au %(place)s rang sur %(total)s, en %(time)s.",
    "Yesterday you tried, but did not clear it.": "Hier, vous avez essay\u00e9, sans r\u00e9ussir.",
    "You": "Vous",
    "You are %(name)s.": "Vous \u00eates %(name)s.",
    "You are %(place)s of %(total)s": "Vous \u00eates au %(place)s rang sur %(total)s",
    "You are in the next round \u2713": "Vous jouez la prochaine manche \u2713",
    "You are in. Keep this page open, and the cards will come by themselves.": "Votre place est r\u00e9serv\u00e9e. Gardez cette page ouverte\u00a0: les cartes arriveront toutes seules.",
    "You are offline, so nothing was changed. Try again in a moment.": "Vous \u00eates hors ligne\u00a0: rien n\u2019a \u00e9t\u00e9 modifi\u00e9. R\u00e9essayez dans un instant.",
    "You are offline. Try again in a moment.": "Vous \u00eates hors ligne. R\u00e9essayez dans un instant.",
    "You beat %(name)s and %(count)s more.": [
      "Vous avez battu %(name)s et %(count)s autre.",
      "Vous avez battu %(name)s et %(count)s autres."
    ],
    "You beat %(name)s and %(other)s.": "Vous avez battu %(name)s et %(other)s.",
    "You beat %(name)s.": "Vous avez battu %(name)s.",
    "You came %(place)s of %(total)s": "Vous finissez au %(place)s rang sur %(total)s",
    "You can also start alone.": "Vous pouvez aussi d\u00e9marrer en solo.",
    "You can keep practising.": "Vous pouvez continuer \u00e0 vous entra\u00eener.",
    "You can still watch.": "Vous pouvez tout de m\u00eame regarder.",
    "You caught up on yesterday in %(time)s.": "Vous avez rattrap\u00e9 la donne d\u2019hier en %(time)s.",
    "You caught up on yesterday.": "Vous avez rattrap\u00e9 la donne d\u2019hier.",
    "You cleared it in %(time)s.": "Vous l\u2019avez r\u00e9ussie en %(time)s.",
    "You cleared it late in %(time)s.": "Vous l\u2019avez r\u00e9ussie en retard, en %(time)s.",
    "You cleared it late.": "Vous l\u2019avez r\u00e9ussie en retard.",
    "You cleared it the next day in %(time)s.": "Vous l\u2019avez r\u00e9ussie le lendemain, en %(time)s.",
    "You cleared it the next day.": "Vous l\u2019avez r\u00e9ussie le lendemain.",
    "You cleared it.": "Vous l\u2019avez r\u00e9ussie.",
    "You have cleared it in %(time)s.": "Vous l\u2019avez r\u00e9ussie en %(time)s.",
    "You have cleared it.": "Vous l\u2019avez r\u00e9ussie.",
    "You have earned the Bronze badge!": "Vous avez obtenu le badge Bronze\u00a0!",
    "You have earned the Gold badge!": "Vous avez obtenu le badge Or\u00a0!",
    "You have earned the Perfect badge!": "Vous avez obtenu le badge Parfait\u00a0!",
    "You have earned the Silver badge!": "Vous avez obtenu le badge Argent\u00a0!",
    "You missed yesterday.": "Vous avez manqu\u00e9 la donne d\u2019hier.",
    "You race in round %(number)s.": "Vous jouerez la manche %(number)s.",
    "You will be dealt in next round.": "Vous recevrez des cartes \u00e0 la prochaine manche.",
    "You will be ranked by the cards that you have left.": "Votre rang d\u00e9pendra des cartes qu\u2019il vous reste.",
    "You win by %(margin)s! %(name)s took %(time)s.": "Vous gagnez avec %(margin)s d\u2019avance\u00a0! %(name)s a mis %(time)s.",
    "You win the cup!": "Vous remportez la coupe\u00a0!",
    "You win the round!": "Vous remportez la manche\u00a0!",
    "You win the series!": "Vous remportez le match\u00a0!",
    "You win!": "Vous avez gagn\u00e9\u00a0!",
    "Your clock keeps running on this one, and you can come back to it.": "Le chrono de cette partie continue de tourner, et vous pourrez y revenir.",
    "Your next new deal will use that option.": "Cette option s\u2019appliquera \u00e0 votre prochaine donne.",
    "Your race is over": "Votre course est termin\u00e9e",
    "Your rating stays the same, because no other signed-in player finished this race.": "Votre cote ne change pas, car aucun autre joueur connect\u00e9 \u00e0 son compte n\u2019a fini cette course.",
    "Your result": "Votre r\u00e9sultat",
    "Your results will be taken off its leaderboard.": "Vos r\u00e9sultats seront retir\u00e9s de son classement.",
    "Your saved game could not be restored.": "Impossible de restaurer votre partie enregistr\u00e9e.",
    "You\u2019re stuck.": "La partie est bloqu\u00e9e.",
    "a computer's name\u0004Camel": "Chameau",
    "a computer's name\u0004Falcon": "Faucon",
    "a computer's name\u0004Scarab": "Scarab\u00e9e",
    "a day's deal\u0004Cleared": "R\u00e9ussie",
    "a day's deal\u0004caught up": "rattrap\u00e9e",
    "a day's deal\u0004cleared": "r\u00e9ussie",
    "a day's deal\u0004cleared late": "r\u00e9ussie en retard",
    "a day's deal\u0004missed": "manqu\u00e9e",
    "a day's deal\u0004not played": "non jou\u00e9e",
    "a day's deal\u0004tried": "tent\u00e9e",
    "a mark on a card\u0004hinted": "indiqu\u00e9e par l\u2019indice",
    "a mark on a card\u0004played": "jou\u00e9e",
    "a mark on a card\u0004played next": "jou\u00e9e ensuite",
    "a mark on a card\u0004the better move": "le meilleur coup",
    "a move in a replay\u0004redo": "r\u00e9tablir",
    "a move in a replay\u0004turn the stock": "piocher",
    "a move in a replay\u0004turn the waste over": "retourner la d\u00e9fausse",
    "a move in a replay\u0004undo": "annuler",
    "a pile's label, one card wide\u0004stock": "pioche",
    "a pile's label, one card wide\u0004waste": "d\u00e9fausse",
    "a racer's result: removed, or walked out\u0004Out": "Forfait",
    "a rating\u0004provisional": "provisoire",
    "a replay, a button\u0004Pause": "Pause",
    "a replay, a button\u0004Play": "Lecture",
    "a replay, before its first move\u0004The deal": "La donne",
    "a rival's state\u0004finished": "a fini",
    "a rival's state\u0004playing": "en jeu",
    "a room\u0004locked": "verrouill\u00e9",
    "badge\u0004Bronze": "Bronze",
    "badge\u0004Gold": "Or",
    "badge\u0004Perfect": "Parfait",
    "badge\u0004Silver": "Argent",
    "card rank\u0004Ace": "As",
    "card rank\u0004Jack": "Valet",
    "card rank\u0004King": "Roi",
    "card rank\u0004Queen": "Dame",
    "card suit\u0004clubs": "tr\u00e8fle",
    "card suit\u0004diamonds": "carreau",
    "card suit\u0004hearts": "c\u0153ur",
    "card suit\u0004spades": "pique",
    "happening now\u0004Live": "En direct",
    "kind of rival\u0004challenge": "d\u00e9fi",
    "kind of rival\u0004computer": "ordi",
    "kind of rival\u0004recording": "diff\u00e9r\u00e9",
    "label beside a racer's name\u0004away": "absent",
    "label beside a racer's name\u0004computer": "ordi",
    "label beside a racer's name\u0004ghost": "fant\u00f4me",
    "label beside a racer's name\u0004guest": "invit\u00e9",
    "label beside a racer's name\u0004host": "h\u00f4te",
    "label beside a racer's name\u0004out": "forfait",
    "label beside a racer's name\u0004ready": "pr\u00eat",
    "label beside a racer's name\u0004you": "vous",
    "noun, a heading\u0004Race": "Course",
    "noun, a race that is not live\u0004Recording": "En diff\u00e9r\u00e9",
    "one pass": "un seul tour",
    "par %(par)s": "id\u00e9al\u00a0: %(par)s",
    "place\u0004%(number)snd": "%(number)se",
    "place\u0004%(number)srd": "%(number)se",
    "place\u0004%(number)sst": "%(number)se",
    "place\u0004%(number)sth": "%(number)se",
    "place\u00041st": "1er",
    "rank %(rank)s": "rang %(rank)s",
    "the end of a countdown\u0004Go": "Partez\u00a0!",
    "the lesson is finished\u0004Done": "Termin\u00e9",
    "the pyramid, at the end of a replay\u0004Cleared": "Vid\u00e9e",
    "under a gap in seconds\u0004to %(name)s": "sur %(name)s",
    "under a gap in seconds\u0004to your best": "sur votre record",
    "verb, a button\u0004Close": "Fermer",
    "verb, a button\u0004Join": "Rejoindre",
    "verb, a button\u0004Leave": "Quitter",
    "verb, a button\u0004Review": "Analyser",
    "verb, a button\u0004Rewind": "Reculer",
    "verb, a button\u0004Save": "Valider",
    "verb, a button\u0004Share": "Partager",
    "verb, a button that leaves a club\u0004Leave": "Quitter",
    "whose recording\u0004followed": "suivi",
    "whose recording\u0004leader": "en t\u00eate",
    "whose recording\u0004median": "m\u00e9diane",
    "whose recording\u0004your best": "votre record",
    "whose recording\u0004your club": "votre club",
    "with help": "avec aide"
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
    "DATETIME_FORMAT": "j F Y H:i",
    "DATETIME_INPUT_FORMATS": [
      "%d/%m/%Y %H:%M:%S",
      "%d/%m/%Y %H:%M:%S.%f",
      "%d/%m/%Y %H:%M",
      "%Y-%m-%d %H:%M:%S",
      "%Y-%m-%d %H:%M:%S.%f",
      "%Y-%m-%d %H:%M",
      "%Y-%m-%d"
    ],
    "DATE_FORMAT": "j F Y",
    "DATE_INPUT_FORMATS": [
      "%d/%m/%Y",
      "%d/%m/%y",
      "%Y-%m-%d"
    ],
    "DECIMAL_SEPARATOR": ",",
    "FIRST_DAY_OF_WEEK": 1,
    "MONTH_DAY_FORMAT": "j F",
    "NUMBER_GROUPING": 3,
    "SHORT_DATETIME_FORMAT": "d/m/Y H:i",
    "SHORT_DATE_FORMAT": "d/m/Y",
    "THOUSAND_SEPARATOR": "\u00a0",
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

