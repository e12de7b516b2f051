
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
    "#%(rank)s": "%(rank)s\u00ba",
    "%(card)s, row %(row)s, place %(column)s, covered": "%(card)s, fileira %(row)s, posi\u00e7\u00e3o %(column)s, coberta",
    "%(card)s, row %(row)s, place %(column)s, free": "%(card)s, fileira %(row)s, posi\u00e7\u00e3o %(column)s, livre",
    "%(card)s, waste, free": "%(card)s, descarte, livre",
    "%(cleared)s of %(count)s day cleared": [
      "%(cleared)s de %(count)s dia resolvido",
      "%(cleared)s de %(count)s dias resolvidos"
    ],
    "%(cleared)s of %(count)s day cleared: a Bronze badge": [
      "Dias resolvidos: %(cleared)s de %(count)s, medalha de Bronze",
      "%(cleared)s de %(count)s dias resolvidos: medalha de Bronze"
    ],
    "%(cleared)s of %(count)s day cleared: a Gold badge": [
      "Dias resolvidos: %(cleared)s de %(count)s, medalha de Ouro",
      "%(cleared)s de %(count)s dias resolvidos: medalha de Ouro"
    ],
    "%(cleared)s of %(count)s day cleared: a Perfect badge": [
      "Dias resolvidos: %(cleared)s de %(count)s, medalha Perfeita",
      "%(cleared)s de %(count)s dias resolvidos: medalha Perfeita"
    ],
    "%(cleared)s of %(count)s day cleared: a Silver badge": [
      "Dias resolvidos: %(cleared)s de %(count)s, medalha de Prata",
      "%(cleared)s de %(count)s dias resolvidos: medalha de Prata"
    ],
    "%(cleared)s of %(count)s day to Bronze": [
      "%(cleared)s de %(count)s dia para o Bronze",
      "%(cleared)s de %(count)s dias para o Bronze"
    ],
    "%(cleared)s of %(count)s day to Gold": [
      "%(cleared)s de %(count)s dia para o Ouro",
      "%(cleared)s de %(count)s dias para o Ouro"
    ],
    "%(cleared)s of %(count)s day to Perfect": [
      "%(cleared)s de %(count)s dia para a medalha Perfeita",
      "%(cleared)s de %(count)s dias para a medalha Perfeita"
    ],
    "%(cleared)s of %(count)s day to Silver": [
      "%(cleared)s de %(count)s dia para a Prata",
      "%(cleared)s de %(count)s dias para a Prata"
    ],
    "%(count)s away, so the round ends in a moment": [
      "%(count)s ausente, por isso a rodada termina em instantes",
      "%(count)s ausentes, por isso a rodada termina em instantes"
    ],
    "%(count)s card left": [
      "Resta %(count)s carta",
      "Restam %(count)s cartas"
    ],
    "%(count)s card left.": [
      "Resta %(count)s carta.",
      "Restam %(count)s cartas."
    ],
    "%(count)s cleared": [
      "%(count)s resolveu",
      "%(count)s resolveram"
    ],
    "%(count)s day": [
      "%(count)s dia",
      "%(count)s dias"
    ],
    "%(count)s day in a row!": [
      "%(count)s dia na sequ\u00eancia!",
      "%(count)s dias seguidos!"
    ],
    "%(count)s entered": [
      "%(count)s inscri\u00e7\u00e3o",
      "%(count)s inscri\u00e7\u00f5es"
    ],
    "%(count)s left": [
      "resta %(count)s",
      "restam %(count)s"
    ],
    "%(count)s move": [
      "%(count)s jogada",
      "%(count)s jogadas"
    ],
    "%(count)s move did not reach the server before your race ended, and did not count.": [
      "%(count)s jogada n\u00e3o chegou ao servidor antes do fim da sua corrida e n\u00e3o contou.",
      "%(count)s jogadas n\u00e3o chegaram ao servidor antes do fim da sua corrida e n\u00e3o contaram."
    ],
    "%(count)s of %(total)s ready. It starts when all are.": [
      "%(count)s de %(total)s confirmou. Come\u00e7a quando todos estiverem prontos.",
      "%(count)s de %(total)s confirmaram. Come\u00e7a quando todos estiverem prontos."
    ],
    "%(count)s player here": [
      "%(count)s pessoa aqui",
      "%(count)s pessoas aqui"
    ],
    "%(count)s point": [
      "%(count)s ponto",
      "%(count)s pontos"
    ],
    "%(count)s racing": [
      "%(count)s na corrida",
      "%(count)s na corrida"
    ],
    "%(count)s racing. You see it half a minute late, so that nobody can copy.": [
      "%(count)s na corrida. Voc\u00ea v\u00ea com meio minuto de atraso, para ningu\u00e9m copiar.",
      "%(count)s na corrida. Voc\u00ea v\u00ea com meio minuto de atraso, para ningu\u00e9m copiar."
    ],
    "%(count)s still racing": [
      "%(count)s ainda na corrida",
      "%(count)s ainda na corrida"
    ],
    "%(count)s tied": [
      "%(count)s empatado",
      "%(count)s empatados"
    ],
    "%(date)s \u00b7 deal %(deal)s": "%(date)s \u00b7 jogo %(deal)s",
    "%(gap)s to your best": "%(gap)s do seu recorde",
    "%(name)s (computer)": "%(name)s (computador)",
    "%(name)s clears it in %(time)s": "%(name)s resolve em %(time)s",
    "%(name)s takes the lead": "%(name)s assume a lideran\u00e7a",
    "%(name)s wins": "%(name)s venceu",
    "%(name)s wins by %(margin)s, with %(time)s.": "%(name)s venceu por %(margin)s, com %(time)s.",
    "%(name)s wins the round": "%(name)s venceu a rodada",
    "%(name)s wins the series": "%(name)s venceu a s\u00e9rie",
    "%(name)s wins, with %(time)s.": "%(name)s venceu, com %(time)s.",
    "%(number)s day streak": [
      "Sequ\u00eancia de %(number)s dia",
      "Sequ\u00eancia de %(number)s dias"
    ],
    "%(place)s fastest in %(club)s": "%(place)s melhor tempo em %(club)s",
    "%(place)s of %(total)s": "%(place)s de %(total)s",
    "%(place)s of %(total)s in that race": "%(place)s de %(total)s nessa corrida",
    "%(place)s of %(total)s in the cup": "%(place)s de %(total)s no torneio",
    "%(place)s place": "%(place)s lugar",
    "%(place)s place for now": "%(place)s lugar por enquanto",
    "%(rank)s of %(suit)s": "%(rank)s de %(suit)s",
    "%(seconds)s s": "%(seconds)s\u00a0s",
    "%(site)s deal %(deal)s": "%(site)s, jogo %(deal)s",
    "%(site)s, %(month)s": "%(site)s, %(month)s",
    "%(site)s: %(title)s": "%(site)s: %(title)s",
    "%(sum)s, not 13.": "%(sum)s, e n\u00e3o 13.",
    "%(time)s left": "Faltam %(time)s",
    "%(time)s to the start": "%(time)s para o in\u00edcio",
    "A King is 13 by itself, so it goes alone. Pick it.": "O Rei j\u00e1 vale 13, por isso sai sozinho. Escolha o Rei.",
    "A new best!": "Novo recorde!",
    "A new deal is out. You have until %(time)s to finish this one.": "Saiu um novo jogo. Voc\u00ea pode terminar este at\u00e9 as %(time)s.",
    "A pause of %(time)s": "Uma pausa de %(time)s",
    "A race needs a connection. Press Start when you are back online.": "A corrida precisa de conex\u00e3o. Aperte Come\u00e7ar quando a conex\u00e3o voltar.",
    "A racer\u2019s board": "Mesa de um participante",
    "A rival races again in %(seconds)s\u2026": "Um rival come\u00e7a outra corrida em %(seconds)s\u2026",
    "A tie: %(name)s took %(time)s too.": "Empate: %(name)s tamb\u00e9m fez %(time)s.",
    "Added %(count)s move": [
      "%(count)s jogada a mais",
      "%(count)s jogadas a mais"
    ],
    "Adding up the results\u2026": "Somando os resultados\u2026",
    "After %(count)s round": [
      "Ap\u00f3s %(count)s rodada",
      "Ap\u00f3s %(count)s rodadas"
    ],
    "An Ace is 1 and a Queen is 12, but the 5 covers the Queen. The 5 needs an 8: turn the stock.": "O \u00c1s vale 1 e a Dama vale 12, mas o 5 cobre a Dama. O 5 precisa de um 8: vire uma carta do monte.",
    "Another round is on. You can race in the next.": "H\u00e1 outra rodada em andamento. Voc\u00ea pode jogar na pr\u00f3xima.",
    "Any move can be taken back. Try Undo.": "Qualquer jogada pode ser desfeita. Experimente Desfazer.",
    "Back %(count)s move. You can win from here.": [
      "Voc\u00ea voltou %(count)s jogada. Daqui \u00e9 poss\u00edvel vencer.",
      "Voc\u00ea voltou %(count)s jogadas. Daqui \u00e9 poss\u00edvel vencer."
    ],
    "Before move %(number)s": "Antes da jogada %(number)s",
    "Best runs of %(date)s": "Melhores partidas de %(date)s",
    "Best time: %(time)s": "Melhor tempo: %(time)s",
    "Boards are shown 30 seconds late.": "As mesas aparecem com 30 segundos de atraso.",
    "Call the coach": "Chamar o treinador",
    "Call the coach?": "Chamar o treinador?",
    "Can be won": "Tem solu\u00e7\u00e3o",
    "Can you beat it?": "Consegue fazer melhor?",
    "Cannot be won": "Sem solu\u00e7\u00e3o",
    "Can\u2019t connect for live play. This network probably blocks it, as some schools and offices do.": "N\u00e3o foi poss\u00edvel conectar para jogar ao vivo. Esta rede deve bloquear a conex\u00e3o, como acontece em algumas escolas e empresas.",
    "Catch up on yesterday to keep your streak": "Recupere o dia de ontem para manter sua sequ\u00eancia",
    "Caught up! Your streak is safe, though it is too late for the leaderboard.": "Dia recuperado! Sua sequ\u00eancia est\u00e1 garantida, embora seja tarde para o ranking.",
    "Change your nickname": "Mude seu apelido",
    "Choose a player": "Escolha um jogador",
    "Clear the pyramid with pairs that make 13. Pick the 6, then the 7.": "Limpe a pir\u00e2mide com pares que somam 13. Escolha o 6 e depois o 7.",
    "Cleared in %(count)s move": [
      "Resolvido em %(count)s jogada",
      "Resolvido em %(count)s jogadas"
    ],
    "Cleared in %(time)s": "Resolvido em %(time)s",
    "Cleared in %(time)s.": "Resolvido em %(time)s.",
    "Cleared with the review\u2019s help. It counts for your calendar, but is not ranked.": "Resolvido com a ajuda da an\u00e1lise. Conta para o seu calend\u00e1rio, mas n\u00e3o entra no ranking.",
    "Cleared!": "Resolvido!",
    "Computers": "Computadores",
    "Confirm it in a quick race": "Comprovar em uma corrida r\u00e1pida",
    "Copied to the clipboard.": "Copiado para a \u00e1rea de transfer\u00eancia.",
    "Copied \u2713": "Copiado \u2713",
    "Copied.": "Copiado.",
    "Copy the selected text": "Copie o texto selecionado",
    "Copy this link:": "Copie este link:",
    "Copy this text to share it.": "Copie este texto para compartilhar.",
    "Could not reach the site, so there is no snippet.": "N\u00e3o foi poss\u00edvel acessar o site, por isso n\u00e3o h\u00e1 c\u00f3digo.",
    "Deal %(deal)s": "Jogo %(deal)s",
    "Deal new cards?": "Dar novas cartas?",
    "Deal numbers run from 0 to %(last)s, so this deal is random.": "Os n\u00fameros dos jogos v\u00e3o de 0 a %(last)s, por isso este jogo foi sorteado.",
    "Down %(count)s place": [
      "Caiu %(count)s posi\u00e7\u00e3o",
      "Caiu %(count)s posi\u00e7\u00f5es"
    ],
    "End the round": "Encerrar a rodada",
    "End this round?": "Encerrar esta rodada?",
    "Enter the cup: %(countdown)s": "Entre no torneio: %(countdown)s",
    "Everyone who is here will be dealt in.": "Todos que estiverem aqui receber\u00e3o cartas.",
    "Find new rivals": "Buscar outros rivais",
    "Finding pairs": "Procurando pares",
    "Finished": "Fim",
    "First try: %(place)s of %(total)s": "Primeira tentativa: %(place)s de %(total)s",
    "First try: %(place)s of %(total)s, ahead of %(percent)s of them": "Primeira tentativa: %(place)s de %(total)s, \u00e0 frente de %(percent)s deles",
    "Free: %(cards)s.": "Livres: %(cards)s.",
    "Full screen isn\u2019t allowed here.": "A tela cheia n\u00e3o \u00e9 permitida aqui.",
    "Game over": "Fim da partida",
    "Get ready": "Prepare-se",
    "Give up": "Desistir",
    "Give up this round?": "Desistir desta rodada?",
    "Give up?": "Desistir?",
    "Guest": "Convidado",
    "Guest %(number)s": "Convidado %(number)s",
    "Hint": "Dica",
    "Hint: %(cards)s.": "Dica: %(cards)s.",
    "Hint: turn the stock.": "Dica: vire uma carta do monte.",
    "Invite your rivals": "Convide seus rivais",
    "It costs only time. Pair the 8 and the 5 again.": "S\u00f3 custa tempo. Junte o 8 e o 5 de novo.",
    "It ended with a win in reach. Play on to find it.": "Ela terminou com a vit\u00f3ria ao seu alcance. Continue jogando para encontr\u00e1-la.",
    "It is selected: copy it from there.": "O c\u00f3digo est\u00e1 selecionado: \u00e9 s\u00f3 copiar.",
    "It\u2019s a tie": "Deu empate",
    "Join the race": "Entrar na corrida",
    "Leader, %(name)s": "L\u00edder, %(name)s",
    "Leave for a practice deal?": "Sair para um jogo de treino?",
    "Leave the room?": "Sair da sala?",
    "Leave this club?": "Sair deste clube?",
    "Loading\u2026": "Carregando\u2026",
    "Look ahead. A Jack is 11, and either 2 would take the free one. Which leaves a way to finish?": "Pense adiante. O Valete vale 11, e qualquer um dos 2 tira o que est\u00e1 livre. Qual deles permite terminar?",
    "Look back at this game, and leave today\u2019s leaderboard?": "Analisar esta partida e sair do ranking de hoje?",
    "Looking for rivals": "Buscando rivais",
    "Make pairs of 13": "Forme pares de 13",
    "Median, %(name)s": "Mediana, %(name)s",
    "Most days in a row: %(days)s": "Recorde de dias seguidos: %(days)s",
    "Move %(number)s": "Jogada %(number)s",
    "Move %(number)s cost the most time: about %(time)s, for the extra moves that it led to.": "A jogada %(number)s foi o que mais custou tempo: cerca de %(time)s, pelas jogadas a mais que exigiu.",
    "Move %(number)s loses": "A jogada %(number)s perde",
    "Move %(number)s lost the game": "A jogada %(number)s perdeu a partida",
    "Move %(number)s undone": "Jogada %(number)s desfeita",
    "Move %(number)s: %(move)s": "Jogada %(number)s: %(move)s",
    "Moves taken back": "Jogadas desfeitas",
    "Moves that were taken back cost the most time: %(time)s.": "As jogadas desfeitas foram o que mais custou tempo: %(time)s.",
    "My answer to your %(time)s:": "Minha resposta ao seu %(time)s:",
    "New deal": "Novo jogo",
    "Next cup at %(time)s": "Pr\u00f3ximo torneio \u00e0s %(time)s",
    "Next cup in %(countdown)s, at %(time)s": "Pr\u00f3ximo torneio em %(countdown)s, \u00e0s %(time)s",
    "Next deal in %(countdown)s, at %(time)s": "Pr\u00f3ximo jogo em %(countdown)s, \u00e0s %(time)s",
    "Next round": "Pr\u00f3xima rodada",
    "Next to catch: %(name)s, %(time)s.": "Agora alcance %(name)s: %(time)s.",
    "No free card has that rank.": "Nenhuma carta livre tem esse valor.",
    "No move put the win at risk.": "Nenhuma jogada p\u00f4s a vit\u00f3ria em risco.",
    "No one moment cost much time. The pace was even throughout.": "Nenhum momento custou muito tempo. O ritmo foi constante do in\u00edcio ao fim.",
    "No order of moves clears it in one pass, so no move was to blame.": "Nenhuma ordem de jogadas o resolve em uma volta, ent\u00e3o a culpa n\u00e3o foi de nenhuma jogada.",
    "No order of moves clears it, so no move was to blame.": "Nenhuma ordem de jogadas o resolve, ent\u00e3o a culpa n\u00e3o foi de nenhuma jogada.",
    "No passkey was used. You can try again.": "Nenhuma chave de acesso foi usada. Voc\u00ea pode tentar de novo.",
    "No race has been recorded yet.": "Nenhuma corrida foi gravada ainda.",
    "No win at this deal takes fewer moves.": "N\u00e3o h\u00e1 como vencer este jogo com menos jogadas.",
    "Nobody is left to catch.": "N\u00e3o h\u00e1 mais ningu\u00e9m para alcan\u00e7ar.",
    "Nobody just now.": "Ningu\u00e9m no momento.",
    "Not ranked": "Fora do ranking",
    "Not ranked yet. That was so fast that staff will check it first.": "Ainda fora do ranking. Foi t\u00e3o r\u00e1pido que a modera\u00e7\u00e3o vai verificar primeiro.",
    "Not ranked, because you had a hint or other help at this deal.": "Fora do ranking, porque voc\u00ea usou uma dica ou outra ajuda neste jogo.",
    "Not ranked, because you played without an account.": "Fora do ranking, porque voc\u00ea jogou sem conta.",
    "Not ranked.": "Fora do ranking.",
    "Not ranked. For so fast a time to count, you had to clear a quick race before this day\u2019s results closed.": "Fora do ranking. Para um tempo t\u00e3o r\u00e1pido valer, era preciso limpar a pir\u00e2mide em uma corrida r\u00e1pida antes de fecharem os resultados deste dia.",
    "Not ranked. It joins your statistics once the server has checked it.": "Fora do ranking. Entra nas suas estat\u00edsticas assim que o servidor verificar a partida.",
    "Not ranked: it reached the server too late. It counts for your calendar.": "Fora do ranking: chegou tarde demais ao servidor. Conta para o seu calend\u00e1rio.",
    "Not ranked: staff have hidden this result.": "Fora do ranking: a modera\u00e7\u00e3o ocultou este resultado.",
    "Not ranked: this deal\u2019s day is over.": "Fora do ranking: o dia deste jogo acabou.",
    "Not saved yet": "Ainda n\u00e3o foi salvo",
    "Not yet: follow this step first.": "Ainda n\u00e3o: siga primeiro este passo.",
    "Nothing covers the Queen now. Pair her with the Ace.": "Agora nada cobre a Dama. Junte-a com o \u00c1s.",
    "Nothing has been lost.": "Nada foi perdido.",
    "Nothing in the %(count)s move after it could help.": [
      "Depois dela, houve %(count)s jogada, que j\u00e1 n\u00e3o podia ajudar.",
      "Nenhuma das %(count)s jogadas seguintes podia ajudar."
    ],
    "Now free: %(cards)s.": "Livres agora: %(cards)s.",
    "Offline": "Sem conex\u00e3o",
    "Offline. Trying to reconnect\u2026": "Sem conex\u00e3o. Tentando reconectar\u2026",
    "One pass": "Uma volta",
    "Only a King goes alone.": "S\u00f3 o Rei sai sozinho.",
    "Only free cards can be removed.": "S\u00f3 \u00e9 poss\u00edvel tirar cartas livres.",
    "Open in a new tab": "Abrir em nova aba",
    "Paused.": "Em pausa.",
    "Pick any racer to watch them.": "Escolha um participante para assistir.",
    "Play again": "Jogar de novo",
    "Practice": "Treino",
    "Practice deals are not ranked.": "Jogos de treino n\u00e3o entram no ranking.",
    "Practice still works.": "O treino continua funcionando.",
    "Practise deal %(deal)s": "Treinar o jogo %(deal)s",
    "Pyramid board": "Mesa da pir\u00e2mide",
    "Pyramid cleared!": "Pir\u00e2mide limpa!",
    "Quick race": "Corrida r\u00e1pida",
    "Race again": "Outra corrida",
    "Rank %(rank)s on the whole site": "Posi\u00e7\u00e3o %(rank)s no site inteiro",
    "Rank %(rank)s on the whole site, with your best of %(time)s": "Posi\u00e7\u00e3o %(rank)s no site inteiro, com seu recorde de %(time)s",
    "Rating %(rating)s (%(change)s)": "N\u00edvel %(rating)s (%(change)s)",
    "Ready \u2713": "Pronto \u2713",
    "Reconnecting": "Reconectando",
    "Reconnecting\u2026": "Reconectando\u2026",
    "Redone.": "Jogada refeita.",
    "Rematch": "Revanche",
    "Removed %(cards)s.": "Voc\u00ea tirou %(cards)s.",
    "Replay held": "Replay retido",
    "Restart": "Reiniciar",
    "Restart this deal?": "Reiniciar este jogo?",
    "Result": "Resultado",
    "Results": "Resultados",
    "Review of %(name)s\u2019s game": "An\u00e1lise da partida de %(name)s",
    "Review round %(number)s": "Analisar a rodada %(number)s",
    "Rewind %(count)s move": [
      "Retroceder %(count)s jogada",
      "Retroceder %(count)s jogadas"
    ],
    "Rivals found": "Rivais encontrados",
    "Round %(number)s": "Rodada %(number)s",
    "Round %(number)s of %(total)s": "Rodada %(number)s de %(total)s",
    "Round %(number)s of %(total)s is on": "A rodada %(number)s de %(total)s come\u00e7ou",
    "Round %(number)s of %(total)s is starting": "A rodada %(number)s de %(total)s vai come\u00e7ar",
    "Round %(number)s starts in %(seconds)s\u2026": "A rodada %(number)s come\u00e7a em %(seconds)s\u2026",
    "Round %(number)s, in your group": "Rodada %(number)s, no seu grupo",
    "Send one back": "Devolver o desafio",
    "Shuffling\u2026": "Embaralhando\u2026",
    "Sign in": "Entrar",
    "Sign in to earn a rating when you race other players.": "Entre na sua conta para ganhar um n\u00edvel ao enfrentar outros jogadores.",
    "Sign up to keep it.": "Crie uma conta para guardar o resultado.",
    "Someone who is signed out has left a game unfinished here.": "Algu\u00e9m que saiu da conta deixou aqui uma partida por terminar.",
    "Start now": "Come\u00e7ar j\u00e1",
    "Start the race": "Come\u00e7ar a corrida",
    "Starting in %(seconds)s\u2026": "Come\u00e7a em %(seconds)s\u2026",
    "Starting in %(seconds)s\u2026 If nobody comes, you race a recorded run or a computer.": "Come\u00e7a em %(seconds)s\u2026 Se ningu\u00e9m vier, voc\u00ea enfrenta uma grava\u00e7\u00e3o ou um computador.",
    "Starts in %(time)s": "Come\u00e7a em %(time)s",
    "Step %(step)s of %(total)s": "Passo %(step)s de %(total)s",
    "Stock, %(count)s card": [
      "Monte, %(count)s carta",
      "Monte, %(count)s cartas"
    ],
    "Stock, empty, no passes left": "Monte, vazio, n\u00e3o h\u00e1 mais voltas",
    "Stock, empty, turn the waste over": "Monte, vazio, devolver o descarte ao monte",
    "Stopped with %(count)s card left.": [
      "Parou com %(count)s carta restante.",
      "Parou com %(count)s cartas restantes."
    ],
    "Take a seat": "Ocupar um lugar",
    "Take the challenge": "Aceitar o desafio",
    "Tap Share, then Add to Home Screen.": "Toque em Compartilhar e depois em Adicionar \u00e0 Tela de In\u00edcio.",
    "Text to share": "Texto para compartilhar",
    "That also gives up this round.": "Com isso, voc\u00ea tamb\u00e9m desiste desta rodada.",
    "That is %(count)s more than the shortest possible win.": [
      "\u00c9 %(count)s a mais que a vit\u00f3ria mais curta poss\u00edvel.",
      "S\u00e3o %(count)s a mais que a vit\u00f3ria mais curta poss\u00edvel."
    ],
    "That is very fast! To get it on the leaderboard, clear a quick race today at a good speed. You need not come first.": "Que rapidez! Para esse tempo entrar no ranking, limpe hoje a pir\u00e2mide em uma corrida r\u00e1pida, em bom ritmo. N\u00e3o precisa chegar em primeiro.",
    "That is very fast! To get it on the leaderboard, sign up, and then clear a quick race today at a good speed.": "Que rapidez! Para esse tempo entrar no ranking, crie uma conta e limpe hoje a pir\u00e2mide em uma corrida r\u00e1pida, em bom ritmo.",
    "That link does not belong to a member of this club.": "Esse link n\u00e3o pertence a um membro deste clube.",
    "That needs a connection to the site. You can keep playing meanwhile.": "Para isso \u00e9 preciso conex\u00e3o com o site. Enquanto isso, voc\u00ea pode continuar jogando.",
    "That time would rank %(place)s on the whole site.": "Esse tempo ficaria em %(place)s no site inteiro.",
    "That was so fast that staff will check it before it goes on the leaderboard.": "Foi t\u00e3o r\u00e1pido que a modera\u00e7\u00e3o vai verificar antes de o tempo entrar no ranking.",
    "That was so fast that staff will check it before you get a place.": "Foi t\u00e3o r\u00e1pido que a modera\u00e7\u00e3o vai verificar antes de voc\u00ea receber uma posi\u00e7\u00e3o.",
    "That was so fast that staff will check it before your rating changes.": "Foi t\u00e3o r\u00e1pido que a modera\u00e7\u00e3o vai verificar antes de o seu n\u00edvel mudar.",
    "That was the last pass through the stock.": "Essa foi a \u00faltima volta no monte.",
    "The %(card)s is still covered.": "A carta %(card)s ainda est\u00e1 coberta.",
    "The %(card)s. Press its key again for another.": "%(card)s. Aperte a mesma tecla de novo para escolher outra.",
    "The 2 that is left lies on the only Jack, so neither can go. Undo, and try the other 2.": "O 2 que sobrou cobre o \u00fanico Valete, e nenhum dos dois pode sair. Desfa\u00e7a e tente o outro 2.",
    "The Cup": "Torneio",
    "The Cup is over": "O Torneio terminou",
    "The Cup, round %(round)s of 3": "Torneio, rodada %(round)s de 3",
    "The board at this move": "A mesa nesta jogada",
    "The coach is not sure that this move wins.": "O treinador n\u00e3o tem certeza de que esta jogada vence.",
    "The coach knows a way to win. If you take its help, you give up your rank: no game of yours at this deal can go on the leaderboard. A win still counts for your calendar and your streak.": "O treinador sabe como vencer. Se aceitar a ajuda, voc\u00ea abre m\u00e3o da sua posi\u00e7\u00e3o: nenhuma partida sua neste jogo poder\u00e1 entrar no ranking. A vit\u00f3ria ainda conta para o seu calend\u00e1rio e a sua sequ\u00eancia.",
    "The computer ran out of time before it found the move that lost.": "O tempo do computador acabou antes de ele achar a jogada que perdeu a partida.",
    "The cup is over": "O torneio terminou",
    "The game is already won.": "A partida j\u00e1 est\u00e1 ganha.",
    "The pause before move %(number)s cost the most time: about %(time)s.": "A pausa antes da jogada %(number)s foi o que mais custou tempo: cerca de %(time)s.",
    "The pyramid is cleared.": "A pir\u00e2mide est\u00e1 limpa.",
    "The race": "A corrida",
    "The race is on": "A corrida come\u00e7ou",
    "The race is starting": "A corrida vai come\u00e7ar",
    "The race starts in": "A corrida come\u00e7a em",
    "The race starts soon": "A corrida come\u00e7a em breve",
    "The racer\u2019s board": "Mesa do participante",
    "The replay": "O replay",
    "The review did not load": "A an\u00e1lise n\u00e3o carregou",
    "The server could not be reached.": "N\u00e3o foi poss\u00edvel acessar o servidor.",
    "The site cannot reach your record just now. This page will keep trying.": "O site n\u00e3o consegue acessar seu hist\u00f3rico agora. Esta p\u00e1gina vai continuar tentando.",
    "The site could not be reached. Try again in a moment.": "N\u00e3o foi poss\u00edvel acessar o site. Tente de novo daqui a pouco.",
    "The site could not be reached. Try again.": "N\u00e3o foi poss\u00edvel acessar o site. Tente de novo.",
    "The site was down, so the cup is running late, and is not rated.": "O site ficou fora do ar, por isso o torneio est\u00e1 atrasado e n\u00e3o conta para o n\u00edvel.",
    "The site was down, so this cup is not rated.": "O site ficou fora do ar, por isso este torneio n\u00e3o conta para o n\u00edvel.",
    "The standings": "A classifica\u00e7\u00e3o",
    "The stock and the waste are empty.": "O monte e o descarte est\u00e3o vazios.",
    "The top of the waste is free to play. Pair the 8 with the 5.": "A carta de cima do descarte est\u00e1 livre. Junte o 8 com o 5.",
    "There is a new card back in Options.": "H\u00e1 um novo verso de carta em Op\u00e7\u00f5es.",
    "There is a new felt in Options.": "H\u00e1 um novo feltro em Op\u00e7\u00f5es.",
    "There is no snippet to copy yet.": "Ainda n\u00e3o h\u00e1 c\u00f3digo para copiar.",
    "There is nothing to redo.": "N\u00e3o h\u00e1 nada para refazer.",
    "There is nothing to undo.": "N\u00e3o h\u00e1 nada para desfazer.",
    "This browser holds %(number)s game that someone played without an account.": [
      "Este navegador guarda %(number)s partida que algu\u00e9m jogou sem conta.",
      "Este navegador guarda %(number)s partidas que algu\u00e9m jogou sem conta."
    ],
    "This browser will not remember you. Keep your private link to come back under this name.": "Este navegador n\u00e3o vai se lembrar de voc\u00ea. Guarde seu link privado para voltar com este nome.",
    "This deal can\u2019t be won.": "Este jogo n\u00e3o tem solu\u00e7\u00e3o.",
    "This deal could never be won": "Este jogo n\u00e3o tinha solu\u00e7\u00e3o",
    "This deal\u2019s day is over. A win will still keep your streak, but is too late for the leaderboard.": "O dia deste jogo acabou. Uma vit\u00f3ria ainda mant\u00e9m sua sequ\u00eancia, mas j\u00e1 n\u00e3o entra no ranking.",
    "This device has a passkey for your account already.": "Este aparelho j\u00e1 tem uma chave de acesso da sua conta.",
    "This game": "Esta partida",
    "This game began in a review, so it is not counted.": "Esta partida come\u00e7ou em uma an\u00e1lise, por isso n\u00e3o conta.",
    "This game can\u2019t be won from here.": "A partir daqui, n\u00e3o \u00e9 poss\u00edvel vencer.",
    "This game could still be won": "Ainda era poss\u00edvel vencer esta partida",
    "This game will count as a loss.": "Esta partida contar\u00e1 como derrota.",
    "This game won\u2019t count in your statistics.": "Esta partida n\u00e3o contar\u00e1 nas suas estat\u00edsticas.",
    "This is not happening now.": "Isto n\u00e3o \u00e9 ao vivo.",
    "This link holds no game to review": "Este link n\u00e3o tem partida para analisar",
    "This race will count as a loss.": "Esta corrida contar\u00e1 como derrota.",
    "This wins": "Esta vence",
    "Three computers race": "Corrida de tr\u00eas computadores",
    "Three passes": "Tr\u00eas voltas",
    "Time is up, and you are offline. Only saved moves count.": "O tempo acabou e voc\u00ea est\u00e1 sem conex\u00e3o. S\u00f3 as jogadas salvas contam.",
    "Today\u2019s deal": "Jogo de hoje",
    "Too hard to judge": "Dif\u00edcil demais de avaliar",
    "Try again": "Tentar de novo",
    "Try the same cards:": "Tente com as mesmas cartas:",
    "Turned %(card)s.": "Carta virada: %(card)s.",
    "Turned cards land on the waste. This 2 is no help yet, so turn again.": "As cartas viradas v\u00e3o para o descarte. Este 2 ainda n\u00e3o ajuda, ent\u00e3o vire outra.",
    "Turned past a pair": "Deixou passar um par",
    "Turning the stock": "Virando o monte",
    "Undo": "Desfazer",
    "Undo took back %(count)s losing move.": [
      "%(count)s jogada perdedora foi desfeita.",
      "%(count)s jogadas perdedoras foram desfeitas."
    ],
    "Undone.": "Jogada desfeita.",
    "Until then the deal could be won.": "At\u00e9 ali, era poss\u00edvel vencer.",
    "Up %(count)s place": [
      "Subiu %(count)s posi\u00e7\u00e3o",
      "Subiu %(count)s posi\u00e7\u00f5es"
    ],
    "Waiting for staff to check it": "Aguardando a verifica\u00e7\u00e3o da modera\u00e7\u00e3o",
    "Waiting for the host to start.": "Aguardando o anfitri\u00e3o come\u00e7ar.",
    "Waiting for the other groups": "Aguardando os outros grupos",
    "Waste turned over. Pass %(pass)s of %(total)s.": "Descarte devolvido ao monte. Volta %(pass)s de %(total)s.",
    "Waste, empty": "Descarte, vazio",
    "What a first try! Clear a quick race about as fast, and it goes on the first-try leaderboard too.": "Que primeira tentativa! Limpe a pir\u00e2mide em uma corrida r\u00e1pida em ritmo parecido, e ela entra tamb\u00e9m no ranking de primeiras tentativas.",
    "Whoever is still racing is ranked by their cards left.": "Quem ainda est\u00e1 na corrida \u00e9 classificado pelas cartas que restam.",
    "Whoever leads": "Quem estiver na frente",
    "Yes: the pyramid\u2019s 2 had to go first. Finish with the 2 on the waste.": "Isso: o 2 da pir\u00e2mide tinha de sair primeiro. Termine com o 2 do descarte.",
    "Yesterday you cleared it in %(time)s, but were not on the leaderboard.": "Ontem voc\u00ea resolveu em %(time)s, mas n\u00e3o entrou no ranking.",
    "Yesterday you cleared it, but were not on the leaderboard.": "Ontem voc\u00ea resolveu, mas n\u00e3o entrou no ranking.",
    "Yesterday you finished %(place)s of %(total)s in %(time)s.": "Ontem voc\u00ea ficou em %(place)s de %(total)s, com %(time)s.",
    "Yesterday you tried, but did not clear it.": "Ontem voc\u00ea tentou, mas n\u00e3o resolveu.",
    "You": "Voc\u00ea",
    "You are %(name)s.": "Voc\u00ea \u00e9 %(name)s.",
    "You are %(place)s of %(total)s": "Voc\u00ea est\u00e1 em %(place)s de %(total)s",
    "You are in the next round \u2713": "Voc\u00ea est\u00e1 na pr\u00f3xima rodada \u2713",
    "You are in. Keep this page open, and the cards will come by themselves.": "Voc\u00ea est\u00e1 no torneio. Deixe esta p\u00e1gina aberta, e as cartas vir\u00e3o sozinhas.",
    "You are offline, so nothing was changed. Try again in a moment.": "Voc\u00ea est\u00e1 sem conex\u00e3o, por isso nada mudou. Tente de novo daqui a pouco.",
    "You are offline. Try again in a moment.": "Voc\u00ea est\u00e1 sem conex\u00e3o. Tente de novo daqui a pouco.",
    "You beat %(name)s and %(count)s more.": [
      "Voc\u00ea venceu %(name)s e mais %(count)s.",
      "Voc\u00ea venceu %(name)s e mais %(count)s."
    ],
    "You beat %(name)s and %(other)s.": "Voc\u00ea venceu %(name)s e %(other)s.",
    "You beat %(name)s.": "Voc\u00ea venceu %(name)s.",
    "You came %(place)s of %(total)s": "Voc\u00ea ficou em %(place)s de %(total)s",
    "You can also start alone.": "Voc\u00ea tamb\u00e9m pode come\u00e7ar sem mais ningu\u00e9m.",
    "You can keep practising.": "Voc\u00ea pode continuar treinando.",
    "You can still watch.": "Voc\u00ea ainda pode assistir.",
    "You caught up on yesterday in %(time)s.": "Voc\u00ea recuperou o dia de ontem em %(time)s.",
    "You caught up on yesterday.": "Voc\u00ea recuperou o dia de ontem.",
    "You cleared it in %(time)s.": "Voc\u00ea resolveu em %(time)s.",
    "You cleared it late in %(time)s.": "Voc\u00ea resolveu com atraso, em %(time)s.",
    "You cleared it late.": "Voc\u00ea resolveu com atraso.",
    "You cleared it the next day in %(time)s.": "Voc\u00ea resolveu no dia seguinte, em %(time)s.",
    "You cleared it the next day.": "Voc\u00ea resolveu no dia seguinte.",
    "You cleared it.": "Voc\u00ea resolveu.",
    "You have cleared it in %(time)s.": "Voc\u00ea j\u00e1 resolveu em %(time)s.",
    "You have cleared it.": "Voc\u00ea j\u00e1 resolveu.",
    "You have earned the Bronze badge!": "Voc\u00ea ganhou a medalha de Bronze!",
    "You have earned the Gold badge!": "Voc\u00ea ganhou a medalha de Ouro!",
    "You have earned the Perfect badge!": "Voc\u00ea ganhou a medalha Perfeita!",
    "You have earned the Silver badge!": "Voc\u00ea ganhou a medalha de Prata!",
    "You missed yesterday.": "Voc\u00ea n\u00e3o jogou ontem.",
    "You race in round %(number)s.": "Voc\u00ea joga na rodada %(number)s.",
    "You will be dealt in next round.": "Voc\u00ea receber\u00e1 cartas na pr\u00f3xima rodada.",
    "You will be ranked by the cards that you have left.": "Sua posi\u00e7\u00e3o ser\u00e1 definida pelas cartas que restam.",
    "You win by %(margin)s! %(name)s took %(time)s.": "Voc\u00ea venceu por %(margin)s! %(name)s fez %(time)s.",
    "You win the cup!": "Voc\u00ea venceu o torneio!",
    "You win the round!": "Voc\u00ea venceu a rodada!",
    "You win the series!": "Voc\u00ea venceu a s\u00e9rie!",
    "You win!": "Voc\u00ea venceu!",
    "Your clock keeps running on this one, and you can come back to it.": "O rel\u00f3gio desta partida continua correndo, e voc\u00ea pode voltar a ela.",
    "Your next new deal will use that option.": "Essa op\u00e7\u00e3o valer\u00e1 no seu pr\u00f3ximo jogo novo.",
    "Your race is over": "Sua corrida terminou",
    "Your rating stays the same, because no other signed-in player finished this race.": "Seu n\u00edvel n\u00e3o muda, porque nenhum outro jogador com conta terminou esta corrida.",
    "Your result": "Seu resultado",
    "Your results will be taken off its leaderboard.": "Seus resultados sair\u00e3o do ranking do clube.",
    "Your saved game could not be restored.": "N\u00e3o foi poss\u00edvel recuperar sua partida salva.",
    "You\u2019re stuck.": "N\u00e3o h\u00e1 mais sa\u00edda.",
    "a computer's name\u0004Camel": "Camelo",
    "a computer's name\u0004Falcon": "Falc\u00e3o",
    "a computer's name\u0004Scarab": "Escaravelho",
    "a day's deal\u0004Cleared": "Resolvido",
    "a day's deal\u0004caught up": "recuperado",
    "a day's deal\u0004cleared": "resolvido",
    "a day's deal\u0004cleared late": "resolvido com atraso",
    "a day's deal\u0004missed": "passou em branco",
    "a day's deal\u0004not played": "n\u00e3o jogado",
    "a day's deal\u0004tried": "tentado",
    "a mark on a card\u0004hinted": "indicada pela dica",
    "a mark on a card\u0004played": "jogada",
    "a mark on a card\u0004played next": "pr\u00f3xima a jogar",
    "a mark on a card\u0004the better move": "a melhor jogada",
    "a move in a replay\u0004redo": "refazer",
    "a move in a replay\u0004turn the stock": "virar carta do monte",
    "a move in a replay\u0004turn the waste over": "devolver o descarte ao monte",
    "a move in a replay\u0004undo": "desfazer",
    "a pile's label, one card wide\u0004stock": "monte",
    "a pile's label, one card wide\u0004waste": "descarte",
    "a racer's result: removed, or walked out\u0004Out": "Fora",
    "a rating\u0004provisional": "provis\u00f3rio",
    "a replay, a button\u0004Pause": "Pausar",
    "a replay, a button\u0004Play": "Assistir",
    "a replay, before its first move\u0004The deal": "In\u00edcio do jogo",
    "a rival's state\u0004finished": "terminou",
    "a rival's state\u0004playing": "jogando",
    "a room\u0004locked": "trancada",
    "badge\u0004Bronze": "Bronze",
    "badge\u0004Gold": "Ouro",
    "badge\u0004Perfect": "Perfeita",
    "badge\u0004Silver": "Prata",
    "card rank\u0004Ace": "\u00c1s",
    "card rank\u0004Jack": "Valete",
    "card rank\u0004King": "Rei",
    "card rank\u0004Queen": "Dama",
    "card suit\u0004clubs": "paus",
    "card suit\u0004diamonds": "ouros",
    "card suit\u0004hearts": "copas",
    "card suit\u0004spades": "espadas",
    "happening now\u0004Live": "Ao vivo",
    "kind of rival\u0004challenge": "desafio",
    "kind of rival\u0004computer": "computador",
    "kind of rival\u0004recording": "grava\u00e7\u00e3o",
    "label beside a racer's name\u0004away": "ausente",
    "label beside a racer's name\u0004computer": "computador",
    "label beside a racer's name\u0004ghost": "fantasma",
    "label beside a racer's name\u0004guest": "convidado",
    "label beside a racer's name\u0004host": "anfitri\u00e3o",
    "label beside a racer's name\u0004out": "fora",
    "label beside a racer's name\u0004ready": "pronto",
    "label beside a racer's name\u0004you": "voc\u00ea",
    "noun, a heading\u0004Race": "Corrida",
    "noun, a race that is not live\u0004Recording": "Grava\u00e7\u00e3o",
    "one pass": "uma volta",
    "par %(par)s": "m\u00ednimo %(par)s",
    "place\u0004%(number)snd": "%(number)s\u00ba",
    "place\u0004%(number)srd": "%(number)s\u00ba",
    "place\u0004%(number)sst": "%(number)s\u00ba",
    "place\u0004%(number)sth": "%(number)s\u00ba",
    "place\u00041st": "1\u00ba",
    "rank %(rank)s": "posi\u00e7\u00e3o %(rank)s",
    "the end of a countdown\u0004Go": "J\u00e1!",
    "the lesson is finished\u0004Done": "Conclu\u00edda",
    "the pyramid, at the end of a replay\u0004Cleared": "Limpa",
    "under a gap in seconds\u0004to %(name)s": "de %(name)s",
    "under a gap in seconds\u0004to your best": "do seu recorde",
    "verb, a button\u0004Close": "Fechar",
    "verb, a button\u0004Join": "Entrar",
    "verb, a button\u0004Leave": "Sair",
    "verb, a button\u0004Review": "Analisar",
    "verb, a button\u0004Rewind": "Retroceder",
    "verb, a button\u0004Save": "Salvar",
    "verb, a button\u0004Share": "Compartilhar",
    "verb, a button that leaves a club\u0004Leave": "Sair",
    "whose recording\u0004followed": "voc\u00ea segue",
    "whose recording\u0004leader": "l\u00edder",
    "whose recording\u0004median": "mediana",
    "whose recording\u0004your best": "seu recorde",
    "whose recording\u0004your club": "seu clube",
    "with help": "com ajuda"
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
    "DATETIME_FORMAT": "j \\d\\e F \\d\\e Y \u00e0\\s H:i",
    "DATETIME_INPUT_FORMATS": [
      "%Y-%m-%d %H:%M:%S",
      "%Y-%m-%d %H:%M:%S.%f",
      "%Y-%m-%d %H:%M",
      "%d/%m/%Y %H:%M:%S",
      "%d/%m/%Y %H:%M:%S.%f",
      "%d/%m/%Y %H:%M",
      "%d/%m/%y %H:%M:%S",
      "%d/%m/%y %H:%M:%S.%f",
      "%d/%m/%y %H:%M",
      "%Y-%m-%d"
    ],
    "DATE_FORMAT": "j \\d\\e F \\d\\e Y",
    "DATE_INPUT_FORMATS": [
      "%Y-%m-%d",
      "%d/%m/%Y",
      "%d/%m/%y"
    ],
    "DECIMAL_SEPARATOR": ",",
    "FIRST_DAY_OF_WEEK": 0,
    "MONTH_DAY_FORMAT": "j \\d\\e F",
    "NUMBER_GROUPING": 3,
    "SHORT_DATETIME_FORMAT": "d/m/Y H:i",
    "SHORT_DATE_FORMAT": "d/m/Y",
    "THOUSAND_SEPARATOR": ".",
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

