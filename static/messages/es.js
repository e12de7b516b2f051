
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
    "#%(rank)s": "n.\u00ba\u00a0%(rank)s",
    "%(card)s, row %(row)s, place %(column)s, covered": "%(card)s, fila %(row)s, posici\u00f3n %(column)s, carta tapada",
    "%(card)s, row %(row)s, place %(column)s, free": "%(card)s, fila %(row)s, posici\u00f3n %(column)s, libre",
    "%(card)s, waste, free": "%(card)s, descarte, libre",
    "%(cleared)s of %(count)s day cleared": [
      "%(cleared)s de %(count)s d\u00eda resuelto",
      "%(cleared)s de %(count)s d\u00edas resueltos"
    ],
    "%(cleared)s of %(count)s day cleared: a Bronze badge": [
      "%(cleared)s de %(count)s d\u00eda resuelto: insignia de Bronce",
      "%(cleared)s de %(count)s d\u00edas resueltos: insignia de Bronce"
    ],
    "%(cleared)s of %(count)s day cleared: a Gold badge": [
      "%(cleared)s de %(count)s d\u00eda resuelto: insignia de Oro",
      "%(cleared)s de %(count)s d\u00edas resueltos: insignia de Oro"
    ],
    "%(cleared)s of %(count)s day cleared: a Perfect badge": [
      "%(cleared)s de %(count)s d\u00eda resuelto: insignia Perfecta",
      "%(cleared)s de %(count)s d\u00edas resueltos: insignia Perfecta"
    ],
    "%(cleared)s of %(count)s day cleared: a Silver badge": [
      "%(cleared)s de %(count)s d\u00eda resuelto: insignia de Plata",
      "%(cleared)s de %(count)s d\u00edas resueltos: insignia de Plata"
    ],
    "%(cleared)s of %(count)s day to Bronze": [
      "%(cleared)s de %(count)s d\u00eda para el Bronce",
      "%(cleared)s de %(count)s d\u00edas para el Bronce"
    ],
    "%(cleared)s of %(count)s day to Gold": [
      "%(cleared)s de %(count)s d\u00eda para el Oro",
      "%(cleared)s de %(count)s d\u00edas para el Oro"
    ],
    "%(cleared)s of %(count)s day to Perfect": [
      "%(cleared)s de %(count)s d\u00eda para la insignia Perfecta",
      "%(cleared)s de %(count)s d\u00edas para la insignia Perfecta"
    ],
    "%(cleared)s of %(count)s day to Silver": [
      "%(cleared)s de %(count)s d\u00eda para la Plata",
      "%(cleared)s de %(count)s d\u00edas para la Plata"
    ],
    "%(count)s away, so the round ends in a moment": [
      "%(count)s ausente, as\u00ed que la ronda acaba enseguida",
      "%(count)s ausentes, as\u00ed que la ronda acaba enseguida"
    ],
    "%(count)s card left": [
      "Queda %(count)s carta",
      "Quedan %(count)s cartas"
    ],
    "%(count)s card left.": [
      "Queda %(count)s carta.",
      "Quedan %(count)s cartas."
    ],
    "%(count)s cleared": [
      "%(count)s lo resolvi\u00f3",
      "%(count)s lo resolvieron"
    ],
    "%(count)s day": [
      "%(count)s d\u00eda",
      "%(count)s d\u00edas"
    ],
    "%(count)s day in a row!": [
      "\u00a1%(count)s d\u00eda de racha!",
      "\u00a1%(count)s d\u00edas seguidos!"
    ],
    "%(count)s entered": [
      "%(count)s inscrito",
      "%(count)s inscritos"
    ],
    "%(count)s left": [
      "queda %(count)s",
      "quedan %(count)s"
    ],
    "%(count)s move": [
      "%(count)s jugada",
      "%(count)s jugadas"
    ],
    "%(count)s move did not reach the server before your race ended, and did not count.": [
      "%(count)s jugada no lleg\u00f3 al servidor antes del final de tu carrera y no cont\u00f3.",
      "%(count)s jugadas no llegaron al servidor antes del final de tu carrera y no contaron."
    ],
    "%(count)s of %(total)s ready. It starts when all are.": [
      "%(count)s de %(total)s listo. Empieza cuando lo est\u00e9n todos.",
      "%(count)s de %(total)s listos. Empieza cuando lo est\u00e9n todos."
    ],
    "%(count)s player here": [
      "%(count)s jugador aqu\u00ed",
      "%(count)s jugadores aqu\u00ed"
    ],
    "%(count)s point": [
      "%(count)s punto",
      "%(count)s puntos"
    ],
    "%(count)s racing": [
      "%(count)s en carrera",
      "%(count)s en carrera"
    ],
    "%(count)s racing. You see it half a minute late, so that nobody can copy.": [
      "%(count)s en carrera. Lo ves con medio minuto de retraso, para que nadie copie.",
      "%(count)s en carrera. Lo ves con medio minuto de retraso, para que nadie copie."
    ],
    "%(count)s still racing": [
      "%(count)s sigue en carrera",
      "%(count)s siguen en carrera"
    ],
    "%(count)s tied": [
      "%(count)s en empate",
      "%(count)s en empate"
    ],
    "%(date)s \u00b7 deal %(deal)s": "%(date)s \u00b7 reparto %(deal)s",
    "%(gap)s to your best": "%(gap)s frente a tu r\u00e9cord",
    "%(name)s (computer)": "%(name)s (robot)",
    "%(name)s clears it in %(time)s": "%(name)s lo resuelve en %(time)s",
    "%(name)s takes the lead": "%(name)s se pone en cabeza",
    "%(name)s wins": "Gana %(name)s",
    "%(name)s wins by %(margin)s, with %(time)s.": "%(name)s gana por %(margin)s, con %(time)s.",
    "%(name)s wins the round": "%(name)s gana la ronda",
    "%(name)s wins the series": "%(name)s gana la serie",
    "%(name)s wins, with %(time)s.": "Gana %(name)s, con %(time)s.",
    "%(number)s day streak": [
      "Racha de %(number)s d\u00eda",
      "Racha de %(number)s d\u00edas"
    ],
    "%(place)s fastest in %(club)s": "%(place)s por tiempo en %(club)s",
    "%(place)s of %(total)s": "%(place)s de %(total)s",
    "%(place)s of %(total)s in that race": "%(place)s de %(total)s en esa carrera",
    "%(place)s of %(total)s in the cup": "%(place)s de %(total)s en la copa",
    "%(place)s place": "Puesto: %(place)s",
    "%(place)s place for now": "Puesto por ahora: %(place)s",
    "%(rank)s of %(suit)s": "%(rank)s de %(suit)s",
    "%(seconds)s s": "%(seconds)s\u00a0s",
    "%(site)s deal %(deal)s": "%(site)s, reparto %(deal)s",
    "%(site)s, %(month)s": "%(site)s, %(month)s",
    "%(site)s: %(title)s": "%(site)s: %(title)s",
    "%(sum)s, not 13.": "%(sum)s, no 13.",
    "%(time)s left": "Quedan %(time)s",
    "%(time)s to the start": "%(time)s para empezar",
    "A King is 13 by itself, so it goes alone. Pick it.": "El Rey ya vale 13, as\u00ed que se quita solo. El\u00edgelo.",
    "A new best!": "\u00a1Nuevo r\u00e9cord!",
    "A new deal is out. You have until %(time)s to finish this one.": "Hay un reparto nuevo. Hora l\u00edmite para terminar este: %(time)s.",
    "A pause of %(time)s": "Una pausa de %(time)s",
    "A race needs a connection. Press Start when you are back online.": "Para una carrera hace falta conexi\u00f3n. Pulsa Empezar cuando la recuperes.",
    "A racer\u2019s board": "Mesa de un participante",
    "A rival races again in %(seconds)s\u2026": "Un rival vuelve a competir en %(seconds)s\u2026",
    "A tie: %(name)s took %(time)s too.": "Empate: %(name)s tambi\u00e9n tard\u00f3 %(time)s.",
    "Added %(count)s move": [
      "A\u00f1adi\u00f3 %(count)s jugada",
      "A\u00f1adi\u00f3 %(count)s jugadas"
    ],
    "Adding up the results\u2026": "Sumando los resultados\u2026",
    "After %(count)s round": [
      "Tras %(count)s ronda",
      "Tras %(count)s rondas"
    ],
    "An Ace is 1 and a Queen is 12, but the 5 covers the Queen. The 5 needs an 8: turn the stock.": "El As vale 1 y la Reina 12, pero el 5 la tapa. El 5 necesita un 8: saca una carta del mazo.",
    "Another round is on. You can race in the next.": "Hay otra ronda en marcha. Podr\u00e1s competir en la siguiente.",
    "Any move can be taken back. Try Undo.": "Toda jugada tiene marcha atr\u00e1s. Prueba Deshacer.",
    "Back %(count)s move. You can win from here.": [
      "Retrocediste %(count)s jugada. Desde aqu\u00ed puedes ganar.",
      "Retrocediste %(count)s jugadas. Desde aqu\u00ed puedes ganar."
    ],
    "Before move %(number)s": "Antes de la jugada %(number)s",
    "Best runs of %(date)s": "Mejores partidas del %(date)s",
    "Best time: %(time)s": "Mejor tiempo: %(time)s",
    "Boards are shown 30 seconds late.": "Las mesas se ven con 30 segundos de retraso.",
    "Call the coach": "Llamar al entrenador",
    "Call the coach?": "\u00bfLlamar al entrenador?",
    "Can be won": "Se puede ganar",
    "Can you beat it?": "\u00bfPuedes superarlo?",
    "Cannot be won": "No se puede ganar",
    "Can\u2019t connect for live play. This network probably blocks it, as some schools and offices do.": "No se puede conectar para jugar en vivo. Es probable que esta red lo bloquee, como pasa en algunas escuelas y oficinas.",
    "Catch up on yesterday to keep your streak": "Recupera el d\u00eda de ayer y mant\u00e9n tu racha",
    "Caught up! Your streak is safe, though it is too late for the leaderboard.": "\u00a1D\u00eda recuperado! Tu racha est\u00e1 a salvo, aunque ya es tarde para la clasificaci\u00f3n.",
    "Change your nickname": "Cambia tu apodo",
    "Choose a player": "Elige un jugador",
    "Clear the pyramid with pairs that make 13. Pick the 6, then the 7.": "Despeja la pir\u00e1mide con parejas que sumen 13. Elige el 6 y luego el 7.",
    "Cleared in %(count)s move": [
      "Resuelto en %(count)s jugada",
      "Resuelto en %(count)s jugadas"
    ],
    "Cleared in %(time)s": "Resuelto en %(time)s",
    "Cleared in %(time)s.": "Resuelto en %(time)s.",
    "Cleared with the review\u2019s help. It counts for your calendar, but is not ranked.": "Resuelto con ayuda del an\u00e1lisis. Cuenta para tu calendario, pero no clasifica.",
    "Cleared!": "\u00a1Resuelto!",
    "Computers": "Robots",
    "Confirm it in a quick race": "Conf\u00edrmalo en una carrera r\u00e1pida",
    "Copied to the clipboard.": "Copiado al portapapeles.",
    "Copied \u2713": "Copiado \u2713",
    "Copied.": "Copiado.",
    "Copy the selected text": "Copia el texto seleccionado",
    "Copy this link:": "Copia este enlace:",
    "Copy this text to share it.": "Copia este texto para compartirlo.",
    "Could not reach the site, so there is no snippet.": "No se pudo conectar con el sitio, as\u00ed que no hay c\u00f3digo.",
    "Deal %(deal)s": "Reparto %(deal)s",
    "Deal new cards?": "\u00bfRepartir cartas nuevas?",
    "Deal numbers run from 0 to %(last)s, so this deal is random.": "Los n\u00fameros de reparto van del 0 al %(last)s, as\u00ed que este se eligi\u00f3 al azar.",
    "Down %(count)s place": [
      "Bajas %(count)s puesto",
      "Bajas %(count)s puestos"
    ],
    "End the round": "Terminar la ronda",
    "End this round?": "\u00bfTerminar esta ronda?",
    "Enter the cup: %(countdown)s": "Inscr\u00edbete en la copa: %(countdown)s",
    "Everyone who is here will be dealt in.": "Todos los presentes recibir\u00e1n cartas.",
    "Find new rivals": "Buscar otros rivales",
    "Finding pairs": "Buscar parejas",
    "Finished": "Fin",
    "First try: %(place)s of %(total)s": "Primer intento: %(place)s de %(total)s",
    "First try: %(place)s of %(total)s, ahead of %(percent)s of them": "Primer intento: %(place)s de %(total)s, por delante del %(percent)s",
    "Free: %(cards)s.": "Cartas libres: %(cards)s.",
    "Full screen isn\u2019t allowed here.": "Aqu\u00ed no se permite la pantalla completa.",
    "Game over": "Fin de la partida",
    "Get ready": "Prep\u00e1rate",
    "Give up": "Rendirse",
    "Give up this round?": "\u00bfTe rindes en esta ronda?",
    "Give up?": "\u00bfTe rindes?",
    "Guest": "Invitado",
    "Guest %(number)s": "Invitado %(number)s",
    "Hint": "Pista",
    "Hint: %(cards)s.": "Pista: %(cards)s.",
    "Hint: turn the stock.": "Pista: saca una carta del mazo.",
    "Invite your rivals": "Invita a tus rivales",
    "It costs only time. Pair the 8 and the 5 again.": "Solo cuesta tiempo. Junta otra vez el 8 y el 5.",
    "It ended with a win in reach. Play on to find it.": "Termin\u00f3 con la victoria al alcance. Sigue jugando para encontrarla.",
    "It is selected: copy it from there.": "Ya est\u00e1 seleccionado: c\u00f3pialo desde ah\u00ed.",
    "It\u2019s a tie": "Hay empate",
    "Join the race": "\u00danete a la carrera",
    "Leader, %(name)s": "L\u00edder, %(name)s",
    "Leave for a practice deal?": "\u00bfPasar a un reparto de pr\u00e1ctica?",
    "Leave the room?": "\u00bfSalir de la sala?",
    "Leave this club?": "\u00bfSalir de este club?",
    "Loading\u2026": "Cargando\u2026",
    "Look ahead. A Jack is 11, and either 2 would take the free one. Which leaves a way to finish?": "Piensa antes. La Jota vale 11, y la que est\u00e1 libre va con cualquiera de los 2. \u00bfCu\u00e1l te deja terminar?",
    "Look back at this game, and leave today\u2019s leaderboard?": "\u00bfAnalizar esta partida y renunciar a la clasificaci\u00f3n de hoy?",
    "Looking for rivals": "Buscando rivales",
    "Make pairs of 13": "Parejas que sumen 13",
    "Median, %(name)s": "Mediana, %(name)s",
    "Most days in a row: %(days)s": "M\u00e1ximo de d\u00edas seguidos: %(days)s",
    "Move %(number)s": "Jugada %(number)s",
    "Move %(number)s cost the most time: about %(time)s, for the extra moves that it led to.": "Lo que m\u00e1s tiempo cost\u00f3 fue la jugada %(number)s: cerca de %(time)s, por las jugadas de m\u00e1s que provoc\u00f3.",
    "Move %(number)s loses": "La jugada %(number)s pierde",
    "Move %(number)s lost the game": "La partida se perdi\u00f3 en la jugada %(number)s",
    "Move %(number)s undone": "Jugada %(number)s deshecha",
    "Move %(number)s: %(move)s": "Jugada %(number)s: %(move)s",
    "Moves taken back": "Jugadas deshechas",
    "Moves that were taken back cost the most time: %(time)s.": "Lo que m\u00e1s tiempo cost\u00f3 fueron las jugadas deshechas: %(time)s.",
    "My answer to your %(time)s:": "Mi respuesta a tu %(time)s:",
    "New deal": "Nuevo reparto",
    "Next cup at %(time)s": "Pr\u00f3xima copa: %(time)s",
    "Next cup in %(countdown)s, at %(time)s": "Pr\u00f3xima copa en %(countdown)s (hora: %(time)s)",
    "Next deal in %(countdown)s, at %(time)s": "Pr\u00f3ximo reparto en %(countdown)s (hora: %(time)s)",
    "Next round": "Siguiente ronda",
    "Next to catch: %(name)s, %(time)s.": "Siguiente por alcanzar: %(name)s, %(time)s.",
    "No free card has that rank.": "No hay ninguna carta libre de ese valor.",
    "No move put the win at risk.": "Ninguna jugada puso en peligro la victoria.",
    "No one moment cost much time. The pace was even throughout.": "Ning\u00fan momento cost\u00f3 mucho tiempo. El ritmo fue constante.",
    "No order of moves clears it in one pass, so no move was to blame.": "No hay forma de resolverlo en una vuelta, as\u00ed que ninguna jugada tuvo la culpa.",
    "No order of moves clears it, so no move was to blame.": "No hay forma de resolverlo, as\u00ed que ninguna jugada tuvo la culpa.",
    "No passkey was used. You can try again.": "No se us\u00f3 ninguna llave de acceso. Puedes intentarlo de nuevo.",
    "No race has been recorded yet.": "A\u00fan no hay ninguna carrera grabada.",
    "No win at this deal takes fewer moves.": "Este reparto no se puede ganar en menos jugadas.",
    "Nobody is left to catch.": "Ya no queda nadie por alcanzar.",
    "Nobody just now.": "Nadie por ahora.",
    "Not ranked": "No clasifica",
    "Not ranked yet. That was so fast that staff will check it first.": "A\u00fan no clasifica. Fue tan r\u00e1pido que antes lo revisar\u00e1n los moderadores.",
    "Not ranked, because you had a hint or other help at this deal.": "No clasifica, porque usaste una pista u otra ayuda en este reparto.",
    "Not ranked, because you played without an account.": "No clasifica, porque jugaste sin cuenta.",
    "Not ranked.": "No clasifica.",
    "Not ranked. For so fast a time to count, you had to clear a quick race before this day\u2019s results closed.": "No clasifica. Para que contara un tiempo tan r\u00e1pido, ten\u00edas que resolver una carrera r\u00e1pida antes del cierre de los resultados de ese d\u00eda.",
    "Not ranked. It joins your statistics once the server has checked it.": "No clasifica. Se sumar\u00e1 a tus estad\u00edsticas cuando el servidor la haya comprobado.",
    "Not ranked: it reached the server too late. It counts for your calendar.": "No clasifica: lleg\u00f3 demasiado tarde al servidor. Cuenta para tu calendario.",
    "Not ranked: staff have hidden this result.": "No clasifica: los moderadores ocultaron este resultado.",
    "Not ranked: this deal\u2019s day is over.": "No clasifica: el d\u00eda de este reparto ya termin\u00f3.",
    "Not saved yet": "A\u00fan sin guardar",
    "Not yet: follow this step first.": "Todav\u00eda no: primero sigue este paso.",
    "Nothing covers the Queen now. Pair her with the Ace.": "Ya nada tapa a la Reina. J\u00fantala con el As.",
    "Nothing has been lost.": "No se ha perdido nada.",
    "Nothing in the %(count)s move after it could help.": [
      "La jugada siguiente ya no pod\u00eda arreglarlo.",
      "Las %(count)s jugadas siguientes ya no pod\u00edan arreglarlo."
    ],
    "Now free: %(cards)s.": "Ahora puedes usar: %(cards)s.",
    "Offline": "Sin conexi\u00f3n",
    "Offline. Trying to reconnect\u2026": "Sin conexi\u00f3n. Intentando reconectar\u2026",
    "One pass": "Una vuelta",
    "Only a King goes alone.": "Solo el Rey se quita sin pareja.",
    "Only free cards can be removed.": "Solo se pueden quitar cartas libres.",
    "Open in a new tab": "Abrir en otra pesta\u00f1a",
    "Paused.": "En pausa.",
    "Pick any racer to watch them.": "Elige a un participante para verlo jugar.",
    "Play again": "Jugar otra vez",
    "Practice": "Pr\u00e1ctica",
    "Practice deals are not ranked.": "Los repartos de pr\u00e1ctica no clasifican.",
    "Practice still works.": "La pr\u00e1ctica sigue funcionando.",
    "Practise deal %(deal)s": "Practicar el reparto %(deal)s",
    "Pyramid board": "Mesa de la pir\u00e1mide",
    "Pyramid cleared!": "\u00a1Pir\u00e1mide resuelta!",
    "Quick race": "Carrera r\u00e1pida",
    "Race again": "Otra carrera",
    "Rank %(rank)s on the whole site": "Puesto %(rank)s de todo el sitio",
    "Rank %(rank)s on the whole site, with your best of %(time)s": "Puesto %(rank)s de todo el sitio, con tu r\u00e9cord de %(time)s",
    "Rating %(rating)s (%(change)s)": "Nivel %(rating)s (%(change)s)",
    "Ready \u2713": "Todo listo \u2713",
    "Reconnecting": "Reconectando",
    "Reconnecting\u2026": "Reconectando\u2026",
    "Redone.": "Jugada rehecha.",
    "Rematch": "Revancha",
    "Removed %(cards)s.": "Quitaste %(cards)s.",
    "Replay held": "Repetici\u00f3n retenida",
    "Restart": "Reiniciar",
    "Restart this deal?": "\u00bfReiniciar este reparto?",
    "Result": "Resultado",
    "Results": "Resultados",
    "Review of %(name)s\u2019s game": "An\u00e1lisis de la partida de %(name)s",
    "Review round %(number)s": "Analizar la ronda %(number)s",
    "Rewind %(count)s move": [
      "Retroceder %(count)s jugada",
      "Retroceder %(count)s jugadas"
    ],
    "Rivals found": "Ya tienes rivales",
    "Round %(number)s": "Ronda %(number)s",
    "Round %(number)s of %(total)s": "Ronda %(number)s de %(total)s",
    "Round %(number)s of %(total)s is on": "Ronda %(number)s de %(total)s en marcha",
    "Round %(number)s of %(total)s is starting": "Va a empezar la ronda %(number)s de %(total)s",
    "Round %(number)s starts in %(seconds)s\u2026": "La ronda %(number)s empieza en %(seconds)s\u2026",
    "Round %(number)s, in your group": "Ronda %(number)s, en tu grupo",
    "Send one back": "Devolver el reto",
    "Shuffling\u2026": "Barajando\u2026",
    "Sign in": "Iniciar sesi\u00f3n",
    "Sign in to earn a rating when you race other players.": "Inicia sesi\u00f3n para obtener un nivel al competir con otros jugadores.",
    "Sign up to keep it.": "Reg\u00edstrate para guardarlo.",
    "Someone who is signed out has left a game unfinished here.": "Alguien que ya cerr\u00f3 sesi\u00f3n dej\u00f3 aqu\u00ed una partida sin terminar.",
    "Start now": "Empezar ya",
    "Start the race": "Empezar la carrera",
    "Starting in %(seconds)s\u2026": "Empieza en %(seconds)s\u2026",
    "Starting in %(seconds)s\u2026 If nobody comes, you race a recorded run or a computer.": "Empieza en %(seconds)s\u2026 Si no llega nadie, compites contra una grabaci\u00f3n o un robot.",
    "Starts in %(time)s": "Empieza en %(time)s",
    "Step %(step)s of %(total)s": "Paso %(step)s de %(total)s",
    "Stock, %(count)s card": [
      "Mazo, %(count)s carta",
      "Mazo, %(count)s cartas"
    ],
    "Stock, empty, no passes left": "Mazo, vac\u00edo, no quedan vueltas",
    "Stock, empty, turn the waste over": "Mazo, vac\u00edo, devolver el descarte al mazo",
    "Stopped with %(count)s card left.": [
      "Par\u00f3 con %(count)s carta por quitar.",
      "Par\u00f3 con %(count)s cartas por quitar."
    ],
    "Take a seat": "Tomar asiento",
    "Take the challenge": "Aceptar el reto",
    "Tap Share, then Add to Home Screen.": "Toca Compartir y luego A\u00f1adir (o Agregar) a pantalla de inicio.",
    "Text to share": "Texto para compartir",
    "That also gives up this round.": "Con eso tambi\u00e9n te rindes en esta ronda.",
    "That is %(count)s more than the shortest possible win.": [
      "Es %(count)s m\u00e1s que la victoria m\u00e1s corta posible.",
      "Son %(count)s m\u00e1s que la victoria m\u00e1s corta posible."
    ],
    "That is very fast! To get it on the leaderboard, clear a quick race today at a good speed. You need not come first.": "\u00a1Qu\u00e9 rapidez! Para entrar en la clasificaci\u00f3n, resuelve hoy una carrera r\u00e1pida a buen ritmo. No hace falta que llegues en primer lugar.",
    "That is very fast! To get it on the leaderboard, sign up, and then clear a quick race today at a good speed.": "\u00a1Qu\u00e9 rapidez! Para entrar en la clasificaci\u00f3n, reg\u00edstrate y resuelve hoy una carrera r\u00e1pida a buen ritmo.",
    "That link does not belong to a member of this club.": "Ese enlace no es de ning\u00fan miembro de este club.",
    "That needs a connection to the site. You can keep playing meanwhile.": "Para eso hace falta conexi\u00f3n con el sitio. Mientras tanto puedes seguir jugando.",
    "That time would rank %(place)s on the whole site.": "Ese tiempo ser\u00eda el %(place)s de todo el sitio.",
    "That was so fast that staff will check it before it goes on the leaderboard.": "Fue tan r\u00e1pido que los moderadores lo revisar\u00e1n antes de que entre en la clasificaci\u00f3n.",
    "That was so fast that staff will check it before you get a place.": "Fue tan r\u00e1pido que los moderadores lo revisar\u00e1n antes de darte un puesto.",
    "That was so fast that staff will check it before your rating changes.": "Fue tan r\u00e1pido que los moderadores lo revisar\u00e1n antes de que cambie tu nivel.",
    "That was the last pass through the stock.": "Esa fue la \u00faltima vuelta al mazo.",
    "The %(card)s is still covered.": "La carta %(card)s sigue tapada.",
    "The %(card)s. Press its key again for another.": "%(card)s. Pulsa de nuevo su tecla para elegir otra carta.",
    "The 2 that is left lies on the only Jack, so neither can go. Undo, and try the other 2.": "El 2 que queda tapa la \u00fanica Jota, as\u00ed que no se pueden quitar. Pulsa Deshacer y prueba el otro 2.",
    "The Cup": "La Copa",
    "The Cup is over": "La Copa ha terminado",
    "The Cup, round %(round)s of 3": "La Copa, ronda %(round)s de 3",
    "The board at this move": "La mesa en esta jugada",
    "The coach is not sure that this move wins.": "El entrenador no est\u00e1 seguro de que esta jugada gane.",
    "The coach knows a way to win. If you take its help, you give up your rank: no game of yours at this deal can go on the leaderboard. A win still counts for your calendar and your streak.": "El entrenador sabe c\u00f3mo ganar. Si aceptas su ayuda, renuncias a tu puesto: ninguna partida tuya con este reparto podr\u00e1 entrar en la clasificaci\u00f3n. Si ganas, s\u00ed cuenta para tu calendario y tu racha.",
    "The computer ran out of time before it found the move that lost.": "Al programa se le acab\u00f3 el tiempo antes de encontrar la jugada perdedora.",
    "The cup is over": "La copa ha terminado",
    "The game is already won.": "La partida ya est\u00e1 ganada.",
    "The pause before move %(number)s cost the most time: about %(time)s.": "Lo que m\u00e1s tiempo cost\u00f3 fue la pausa antes de la jugada %(number)s: cerca de %(time)s.",
    "The pyramid is cleared.": "La pir\u00e1mide est\u00e1 resuelta.",
    "The race": "La carrera",
    "The race is on": "La carrera est\u00e1 en marcha",
    "The race is starting": "La carrera va a empezar",
    "The race starts in": "La carrera empieza en",
    "The race starts soon": "La carrera empieza pronto",
    "The racer\u2019s board": "Mesa del participante",
    "The replay": "La repetici\u00f3n",
    "The review did not load": "No se pudo cargar el an\u00e1lisis",
    "The server could not be reached.": "No se pudo conectar con el servidor.",
    "The site cannot reach your record just now. This page will keep trying.": "El sitio no puede acceder a tu historial ahora mismo. Esta p\u00e1gina seguir\u00e1 intent\u00e1ndolo.",
    "The site could not be reached. Try again in a moment.": "No se pudo conectar con el sitio. Int\u00e9ntalo de nuevo en un momento.",
    "The site could not be reached. Try again.": "No se pudo conectar con el sitio. Int\u00e9ntalo de nuevo.",
    "The site was down, so the cup is running late, and is not rated.": "El sitio dej\u00f3 de funcionar, as\u00ed que la copa va con retraso y no cuenta para el nivel.",
    "The site was down, so this cup is not rated.": "El sitio dej\u00f3 de funcionar, as\u00ed que esta copa no cuenta para el nivel.",
    "The standings": "Las posiciones",
    "The stock and the waste are empty.": "El mazo y el descarte est\u00e1n vac\u00edos.",
    "The top of the waste is free to play. Pair the 8 with the 5.": "La carta de arriba del descarte est\u00e1 libre. Junta el 8 con el 5.",
    "There is a new card back in Options.": "Tienes un nuevo dorso de cartas en Opciones.",
    "There is a new felt in Options.": "Tienes un nuevo tapete en Opciones.",
    "There is no snippet to copy yet.": "A\u00fan no hay c\u00f3digo que copiar.",
    "There is nothing to redo.": "No hay nada que rehacer.",
    "There is nothing to undo.": "No hay nada que deshacer.",
    "This browser holds %(number)s game that someone played without an account.": [
      "Este navegador guarda %(number)s partida que alguien jug\u00f3 sin cuenta.",
      "Este navegador guarda %(number)s partidas que alguien jug\u00f3 sin cuenta."
    ],
    "This browser will not remember you. Keep your private link to come back under this name.": "Este navegador no te recordar\u00e1. Guarda tu enlace privado para volver con este nombre.",
    "This deal can\u2019t be won.": "Este reparto no se puede ganar.",
    "This deal could never be won": "Este reparto era imposible de ganar",
    "This deal\u2019s day is over. A win will still keep your streak, but is too late for the leaderboard.": "El d\u00eda de este reparto ya termin\u00f3. Si ganas, mantienes tu racha, pero ya es tarde para la clasificaci\u00f3n.",
    "This device has a passkey for your account already.": "Este dispositivo ya tiene una llave de acceso para tu cuenta.",
    "This game": "Esta partida",
    "This game began in a review, so it is not counted.": "Esta partida empez\u00f3 en un an\u00e1lisis, as\u00ed que no cuenta.",
    "This game can\u2019t be won from here.": "Desde aqu\u00ed ya no se puede ganar.",
    "This game could still be won": "Esta partida a\u00fan se pod\u00eda ganar",
    "This game will count as a loss.": "Esta partida contar\u00e1 como derrota.",
    "This game won\u2019t count in your statistics.": "Esta partida no contar\u00e1 en tus estad\u00edsticas.",
    "This is not happening now.": "Esto no es en vivo.",
    "This link holds no game to review": "Este enlace no tiene ninguna partida que analizar",
    "This race will count as a loss.": "Esta carrera contar\u00e1 como derrota.",
    "This wins": "Esta gana",
    "Three computers race": "Compiten tres robots",
    "Three passes": "Tres vueltas",
    "Time is up, and you are offline. Only saved moves count.": "Se acab\u00f3 el tiempo y no tienes conexi\u00f3n. Solo cuentan las jugadas guardadas.",
    "Today\u2019s deal": "Reparto de hoy",
    "Too hard to judge": "Demasiado dif\u00edcil de juzgar",
    "Try again": "Reintentar",
    "Try the same cards:": "Prueba con las mismas cartas:",
    "Turned %(card)s.": "Sale %(card)s.",
    "Turned cards land on the waste. This 2 is no help yet, so turn again.": "Las cartas que sacas van al descarte. Este 2 a\u00fan no sirve, as\u00ed que saca otra.",
    "Turned past a pair": "Dej\u00f3 pasar una pareja",
    "Turning the stock": "Sacar del mazo",
    "Undo": "Deshacer",
    "Undo took back %(count)s losing move.": [
      "Se deshizo %(count)s jugada perdedora.",
      "Se deshicieron %(count)s jugadas perdedoras."
    ],
    "Undone.": "Jugada deshecha.",
    "Until then the deal could be won.": "Hasta entonces se pod\u00eda ganar.",
    "Up %(count)s place": [
      "Subes %(count)s puesto",
      "Subes %(count)s puestos"
    ],
    "Waiting for staff to check it": "Pendiente de los moderadores",
    "Waiting for the host to start.": "Esperando a que el anfitri\u00f3n d\u00e9 la salida.",
    "Waiting for the other groups": "Esperando a los dem\u00e1s grupos",
    "Waste turned over. Pass %(pass)s of %(total)s.": "El descarte vuelve al mazo. Vuelta %(pass)s de %(total)s.",
    "Waste, empty": "Descarte, vac\u00edo",
    "What a first try! Clear a quick race about as fast, and it goes on the first-try leaderboard too.": "\u00a1Qu\u00e9 primer intento! Resuelve una carrera r\u00e1pida a un ritmo parecido y entrar\u00e1 tambi\u00e9n en la clasificaci\u00f3n de primer intento.",
    "Whoever is still racing is ranked by their cards left.": "Quien siga en carrera se clasificar\u00e1 seg\u00fan las cartas que le queden.",
    "Whoever leads": "Quien vaya en cabeza",
    "Yes: the pyramid\u2019s 2 had to go first. Finish with the 2 on the waste.": "Eso es: primero iba el 2 de la pir\u00e1mide. Termina con el 2 del descarte.",
    "Yesterday you cleared it in %(time)s, but were not on the leaderboard.": "Ayer lo resolviste en %(time)s, pero no entraste en la clasificaci\u00f3n.",
    "Yesterday you cleared it, but were not on the leaderboard.": "Ayer lo resolviste, pero no entraste en la clasificaci\u00f3n.",
    "Yesterday you finished %(place)s of %(total)s in %(time)s.": "Ayer quedaste %(place)s de %(total)s, con %(time)s.",
    "Yesterday you tried, but did not clear it.": "Ayer lo intentaste, pero no lo resolviste.",
    "You": "T\u00fa",
    "You are %(name)s.": "Eres %(name)s.",
    "You are %(place)s of %(total)s": "Vas %(place)s de %(total)s",
    "You are in the next round \u2713": "Est\u00e1s en la siguiente ronda \u2713",
    "You are in. Keep this page open, and the cards will come by themselves.": "Ya est\u00e1s dentro. Deja esta p\u00e1gina abierta y las cartas aparecer\u00e1n solas.",
    "You are offline, so nothing was changed. Try again in a moment.": "No tienes conexi\u00f3n, as\u00ed que no se cambi\u00f3 nada. Int\u00e9ntalo de nuevo en un momento.",
    "You are offline. Try again in a moment.": "No tienes conexi\u00f3n. Int\u00e9ntalo de nuevo en un momento.",
    "You beat %(name)s and %(count)s more.": [
      "Superaste a %(name)s y a %(count)s m\u00e1s.",
      "Superaste a %(name)s y a %(count)s m\u00e1s."
    ],
    "You beat %(name)s and %(other)s.": "Superaste a %(name)s y a %(other)s.",
    "You beat %(name)s.": "Superaste a %(name)s.",
    "You came %(place)s of %(total)s": "Quedaste %(place)s de %(total)s",
    "You can also start alone.": "Tambi\u00e9n puedes empezar sin nadie m\u00e1s.",
    "You can keep practising.": "Puedes seguir practicando.",
    "You can still watch.": "Aun as\u00ed puedes mirar.",
    "You caught up on yesterday in %(time)s.": "Recuperaste el d\u00eda de ayer en %(time)s.",
    "You caught up on yesterday.": "Recuperaste el d\u00eda de ayer.",
    "You cleared it in %(time)s.": "Lo resolviste en %(time)s.",
    "You cleared it late in %(time)s.": "Lo resolviste fuera de plazo, en %(time)s.",
    "You cleared it late.": "Lo resolviste fuera de plazo.",
    "You cleared it the next day in %(time)s.": "Lo resolviste al d\u00eda siguiente, en %(time)s.",
    "You cleared it the next day.": "Lo resolviste al d\u00eda siguiente.",
    "You cleared it.": "Lo resolviste.",
    "You have cleared it in %(time)s.": "Ya lo resolviste en %(time)s.",
    "You have cleared it.": "Ya lo resolviste.",
    "You have earned the Bronze badge!": "\u00a1Ganaste la insignia de Bronce!",
    "You have earned the Gold badge!": "\u00a1Ganaste la insignia de Oro!",
    "You have earned the Perfect badge!": "\u00a1Ganaste la insignia Perfecta!",
    "You have earned the Silver badge!": "\u00a1Ganaste la insignia de Plata!",
    "You missed yesterday.": "Ayer no jugaste.",
    "You race in round %(number)s.": "Compites en la ronda %(number)s.",
    "You will be dealt in next round.": "Recibir\u00e1s cartas en la siguiente ronda.",
    "You will be ranked by the cards that you have left.": "Tu puesto depender\u00e1 de las cartas que te queden.",
    "You win by %(margin)s! %(name)s took %(time)s.": "\u00a1Ganaste por %(margin)s! %(name)s tard\u00f3 %(time)s.",
    "You win the cup!": "\u00a1Ganaste la copa!",
    "You win the round!": "\u00a1Ganaste la ronda!",
    "You win the series!": "\u00a1Ganaste la serie!",
    "You win!": "\u00a1Ganaste!",
    "Your clock keeps running on this one, and you can come back to it.": "Tu reloj sigue corriendo en esta partida, y puedes volver a ella.",
    "Your next new deal will use that option.": "Esa opci\u00f3n se aplicar\u00e1 en tu pr\u00f3ximo reparto.",
    "Your race is over": "Tu carrera ha terminado",
    "Your rating stays the same, because no other signed-in player finished this race.": "Tu nivel no cambia, porque ning\u00fan otro jugador con sesi\u00f3n iniciada termin\u00f3 esta carrera.",
    "Your result": "Tu resultado",
    "Your results will be taken off its leaderboard.": "Tus resultados se quitar\u00e1n de su clasificaci\u00f3n.",
    "Your saved game could not be restored.": "No se pudo recuperar tu partida guardada.",
    "You\u2019re stuck.": "No hay salida.",
    "a computer's name\u0004Camel": "Camello",
    "a computer's name\u0004Falcon": "Halc\u00f3n",
    "a computer's name\u0004Scarab": "Escarabajo",
    "a day's deal\u0004Cleared": "Resuelto",
    "a day's deal\u0004caught up": "recuperado",
    "a day's deal\u0004cleared": "resuelto",
    "a day's deal\u0004cleared late": "resuelto tarde",
    "a day's deal\u0004missed": "faltaste",
    "a day's deal\u0004not played": "sin jugar",
    "a day's deal\u0004tried": "intentado",
    "a mark on a card\u0004hinted": "sugerida",
    "a mark on a card\u0004played": "jugada",
    "a mark on a card\u0004played next": "se juega a continuaci\u00f3n",
    "a mark on a card\u0004the better move": "la mejor jugada",
    "a move in a replay\u0004redo": "rehacer",
    "a move in a replay\u0004turn the stock": "sacar del mazo",
    "a move in a replay\u0004turn the waste over": "devolver el descarte al mazo",
    "a move in a replay\u0004undo": "deshacer",
    "a pile's label, one card wide\u0004stock": "mazo",
    "a pile's label, one card wide\u0004waste": "descarte",
    "a racer's result: removed, or walked out\u0004Out": "Fuera",
    "a rating\u0004provisional": "provisional",
    "a replay, a button\u0004Pause": "Pausa",
    "a replay, a button\u0004Play": "Ver",
    "a replay, before its first move\u0004The deal": "El reparto",
    "a rival's state\u0004finished": "termin\u00f3",
    "a rival's state\u0004playing": "jugando",
    "a room\u0004locked": "cerrada",
    "badge\u0004Bronze": "Bronce",
    "badge\u0004Gold": "Oro",
    "badge\u0004Perfect": "Perfecta",
    "badge\u0004Silver": "Plata",
    "card rank\u0004Ace": "As",
    "card rank\u0004Jack": "Jota",
    "card rank\u0004King": "Rey",
    "card rank\u0004Queen": "Reina",
    "card suit\u0004clubs": "tr\u00e9boles",
    "card suit\u0004diamonds": "diamantes",
    "card suit\u0004hearts": "corazones",
    "card suit\u0004spades": "picas",
    "happening now\u0004Live": "En vivo",
    "kind of rival\u0004challenge": "reto",
    "kind of rival\u0004computer": "robot",
    "kind of rival\u0004recording": "grabaci\u00f3n",
    "label beside a racer's name\u0004away": "ausente",
    "label beside a racer's name\u0004computer": "robot",
    "label beside a racer's name\u0004ghost": "fantasma",
    "label beside a racer's name\u0004guest": "invitado",
    "label beside a racer's name\u0004host": "anfitri\u00f3n",
    "label beside a racer's name\u0004out": "fuera",
    "label beside a racer's name\u0004ready": "a punto",
    "label beside a racer's name\u0004you": "t\u00fa",
    "noun, a heading\u0004Race": "Carrera",
    "noun, a race that is not live\u0004Recording": "Grabaci\u00f3n",
    "one pass": "una vuelta",
    "par %(par)s": "m\u00edn.\u00a0%(par)s",
    "place\u0004%(number)snd": "%(number)s.\u00ba",
    "place\u0004%(number)srd": "%(number)s.\u00ba",
    "place\u0004%(number)sst": "%(number)s.\u00ba",
    "place\u0004%(number)sth": "%(number)s.\u00ba",
    "place\u00041st": "1.\u00ba",
    "rank %(rank)s": "puesto %(rank)s",
    "the end of a countdown\u0004Go": "\u00a1Ya!",
    "the lesson is finished\u0004Done": "Listo",
    "the pyramid, at the end of a replay\u0004Cleared": "Resuelta",
    "under a gap in seconds\u0004to %(name)s": "vs. %(name)s",
    "under a gap in seconds\u0004to your best": "vs. tu r\u00e9cord",
    "verb, a button\u0004Close": "Cerrar",
    "verb, a button\u0004Join": "Unirme",
    "verb, a button\u0004Leave": "Salir",
    "verb, a button\u0004Review": "Analizar",
    "verb, a button\u0004Rewind": "Retroceder",
    "verb, a button\u0004Save": "Guardar",
    "verb, a button\u0004Share": "Compartir",
    "verb, a button that leaves a club\u0004Leave": "Salir",
    "whose recording\u0004followed": "lo sigues",
    "whose recording\u0004leader": "l\u00edder",
    "whose recording\u0004median": "mediana",
    "whose recording\u0004your best": "tu r\u00e9cord",
    "whose recording\u0004your club": "tu club",
    "with help": "con ayuda"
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
    "DATETIME_FORMAT": "j \\d\\e F \\d\\e Y \\a \\l\\a\\s H:i",
    "DATETIME_INPUT_FORMATS": [
      "%d/%m/%Y %H:%M:%S",
      "%d/%m/%Y %H:%M:%S.%f",
      "%d/%m/%Y %H:%M",
      "%d/%m/%y %H:%M:%S",
      "%d/%m/%y %H:%M:%S.%f",
      "%d/%m/%y %H:%M",
      "%Y-%m-%d %H:%M:%S",
      "%Y-%m-%d %H:%M:%S.%f",
      "%Y-%m-%d %H:%M",
      "%Y-%m-%d"
    ],
    "DATE_FORMAT": "j \\d\\e F \\d\\e Y",
    "DATE_INPUT_FORMATS": [
      "%d/%m/%Y",
      "%d/%m/%y",
      "%Y-%m-%d"
    ],
    "DECIMAL_SEPARATOR": ",",
    "FIRST_DAY_OF_WEEK": 1,
    "MONTH_DAY_FORMAT": "j \\d\\e F",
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
    "YEAR_MONTH_FORMAT": "F \\d\\e Y"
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

