### Brazilian Portuguese: a model-made translation, unchecked by native speakers.

## The site

language-name = Português
site-name = Quadrille
site-title = Quadrille: jogos de lápis e papel
site-description = Jogo da velha, Batalha naval, Quatro em linha, Jogo dos pontinhos, Gomoku e Super jogo da velha, contra um amigo ou um computador que mostra como pensa. É grátis e funciona offline.
site-loading = Apontando os lápis…
site-load-failed = Não foi possível carregar o Quadrille. Verifique a conexão e recarregue.
site-needs-javascript = O Quadrille precisa de JavaScript. Ative-o para este site e recarregue.
site-needs-webassembly = O Quadrille precisa de WebAssembly, que este navegador não tem ou desativou.

## Games' names

game-tic-tac-toe = Jogo da velha
game-battleship = Batalha naval
game-ultimate = Super jogo da velha
game-gomoku = Gomoku
game-four-in-a-row = Quatro em linha
game-dots-and-boxes = Jogo dos pontinhos

## Blurbs and rules

blurb-tic-tac-toe = Três em linha, neste tabuleiro ou em um maior.
rules-tic-tac-toe =
    Na sua vez, ponha seu símbolo em uma casa vazia.
    Vence quem alinhar três: na horizontal, vertical ou diagonal.
    Se o tabuleiro encher e ninguém alinhar, dá velha: é empate.
blurb-battleship = Esconda seus navios e cace os do rival.
rules-battleship =
    Esconda seus navios, na horizontal ou na vertical.
    Atire na sua vez. A onda indica tiro na água; a explosão, acerto.
    Acerte todas as casas de um navio para afundá-lo. Afunde todos para vencer.
blurb-ultimate = Nove tabuleiros em um. Sua jogada define o próximo.
rules-ultimate =
    A casa em que você joga define em qual tabuleiro pequeno o adversário vai jogar.
    Três em linha conquistam um tabuleiro pequeno e o fecham.
    Três tabuleiros pequenos em linha vencem a partida.
    Se você cair em um tabuleiro conquistado ou cheio, jogue em qualquer outro.
blurb-gomoku = Cinco em linha: fácil de aprender, difícil de dominar.
rules-gomoku =
    Na sua vez, ponha seu símbolo em qualquer casa vazia.
    Vence quem alinhar cinco ou mais: na horizontal, vertical ou diagonal.
    Bloqueie logo uma trinca aberta, ou será tarde demais.
blurb-four-in-a-row = Solte fichas até alinhar quatro.
rules-four-in-a-row =
    Na sua vez, solte uma ficha em uma coluna. As teclas de 1 a 7 também servem.
    Vence quem alinhar quatro: na horizontal, vertical ou diagonal.
    Nunca jogue logo abaixo de uma casa que daria a vitória ao adversário.
blurb-dots-and-boxes = Feche mais quadrados e saiba quando não fechar.
rules-dots-and-boxes =
    Na sua vez, trace uma linha entre dois pontos.
    Trace o quarto lado de um quadrado para ganhá-lo e jogue de novo.
    Quando as linhas acabarem, vence quem tiver mais quadrados.
page-title-home = Jogos de lápis e papel online grátis
page-description-home = Jogue jogo da velha, batalha naval, quatro em linha, jogo dos pontinhos e gomoku com um amigo ou contra o computador. Grátis, sem cadastro e também offline.
page-title-puzzles = Problemas de gomoku, quatro em linha e mais
page-description-puzzles = Ache a jogada vencedora em mais de 2.000 problemas de gomoku, quatro em linha, jogo dos pontinhos e super jogo da velha. Eles se ajustam ao seu nível, e há três para cada dia.
page-title-learn = Aprenda a vencer: estratégia para seis jogos
page-description-learn = Lições curtas com posições para jogar: jogo da velha, batalha naval, gomoku e mais. Depois veja como o computador pensa, com minimax passo a passo.
page-title-tic-tac-toe = Jogo da velha online, com um amigo ou contra o computador
page-description-tic-tac-toe = Jogo da velha para dois, no mesmo aparelho ou por link, ou contra um computador que vai de iniciante a invencível. Grátis, sem cadastro e também em tabuleiros maiores.
page-title-battleship = Batalha naval online, com um amigo ou contra o computador
page-description-battleship = Esconda sua frota e afunde a do adversário. Jogue batalha naval contra o computador, em seis níveis, ou mande um link para um amigo. Grátis e sem cadastro.
page-title-ultimate = Super jogo da velha online, com um amigo ou contra o computador
page-description-ultimate = Nove tabuleiros em um: sua jogada define o próximo. Jogue contra o computador, em oito níveis, ou mande um link para um amigo. Grátis e sem cadastro.
page-title-gomoku = Gomoku online: cinco em linha com um amigo ou contra o computador
page-description-gomoku = Jogue gomoku em tabuleiros de 15×15 a 20×20 contra o computador, em oito níveis, ou mande um link para um amigo. Com dicas, Renju e Swap2. Grátis e sem cadastro.
page-title-four-in-a-row = Quatro em linha online, com um amigo ou contra o computador
page-description-four-in-a-row = Solte fichas até alinhar quatro. Enfrente um computador que vai de iniciante a perfeito, ou mande um link para um amigo, e revise suas jogadas. Grátis e sem cadastro.
page-title-dots-and-boxes = Jogo dos pontinhos online, com um amigo ou contra o computador
page-description-dots-and-boxes = Ligue os pontos e feche mais quadrados, em tabuleiros de 2×2 a 6×6. Jogue contra o computador, em oito níveis, ou mande um link para um amigo. Grátis e sem cadastro.
guide = Sobre este jogo
guide-winning = Como vencer
guide-pages = Mais para jogar
guide-home = Todos os jogos
guide-languages = Em outros idiomas
winning-tic-tac-toe =
    Complete uma linha se puder; se não, bloqueie a do adversário. Depois procure uma ameaça dupla: uma jogada que cria duas ameaças, das quais só uma pode ser parada.
    Se você começa, tente um canto: qualquer resposta que não seja o centro perde. Se o adversário pegar o centro, pegue o canto oposto e torça para que ele também escolha um canto.
    Jogando em segundo, pegue o centro se estiver livre; se não, um canto. Quando tiver o centro entre dois cantos opostos do adversário, jogue em uma lateral.
    Se ninguém errar, sempre dá velha. No nível máximo o computador nunca erra, então escolha um nível mais baixo ou um tabuleiro maior.
winning-battleship =
    Procure como nas casas pretas de um tabuleiro de xadrez: até o menor navio ocupa uma delas. Comece perto do centro, onde os navios cabem de mais maneiras, e pule os espaços pequenos demais para os que ainda restam.
    Depois de um acerto, tente as casas vizinhas e siga a linha. Os navios podem se encostar, então um acerto que sobra depois de um naufrágio é de outro navio.
    Atirando ao acaso, são uns 95 tiros para afundar uma frota. No nível máximo o computador, que pesa a chance de cada casa, precisa de uns 44.
    Navios na borda costumam ser achados tarde, mas não faça disso um hábito: no nível máximo o computador aprende onde você os esconde.
winning-ultimate =
    Antes de cada jogada, olhe o tabuleiro para onde ela manda o adversário. Muitas vezes não compensa conquistar um tabuleiro pequeno se a resposta conquista um melhor.
    Dois em linha em um tabuleiro pequeno já ajudam antes de você completá-los, pois o adversário não pode mais mandar você para lá sem risco. Evite mandá-lo para um tabuleiro conquistado ou cheio, que o deixa jogar onde quiser.
    Pelo tabuleiro central passam quatro linhas; por um canto, três; por uma lateral, duas. Um tabuleiro empatado não conta para ninguém e estraga todas as linhas que passam por ele.
winning-gomoku =
    Uma quadra precisa ser bloqueada na hora. Uma trinca aberta, com espaço nas duas pontas, é quase tão urgente: com mais uma jogada vira uma quadra que não dá para fechar dos dois lados.
    Vence-se criando duas ameaças em uma jogada, como uma quadra e uma trinca aberta. Mantenha seus símbolos próximos, para que as linhas se cruzem, e guarde suas quadras até que levem a algo.
    Antes de atacar, confira as diagonais e as linhas com um buraco, que são as mais fáceis de não ver.
    Com jogo perfeito, vence quem começa. O Renju e a abertura Swap2 equilibram a partida, e você pode escolhê-los nas regras.
winning-four-in-a-row =
    Comece na coluna central: 51 das 69 linhas possíveis passam por ela. Dali, e só dali, o primeiro jogador pode forçar a vitória, no máximo na jogada 41.
    Crie duas ameaças de uma vez: três em linha que possam ser completados pelas duas pontas, ou duas casas vencedoras, uma logo acima da outra.
    Partidas longas se decidem quando acabam as jogadas seguras. Contando as fileiras de baixo para cima, o primeiro jogador costuma querer uma ameaça em fileira ímpar, e o segundo, em fileira par.
winning-dots-and-boxes =
    Evite traçar o terceiro lado de um quadrado enquanto puder. Quando não houver saída, entregue a cadeia de quadrados mais curta.
    Ao receber uma cadeia longa, de três quadrados ou mais, pegue todos menos os dois últimos e trace a linha da outra ponta. O adversário fica com esses dois, mas depois tem de abrir a próxima cadeia para você. Em um ciclo, deixe quatro. A última cadeia, pegue inteira.
    Tudo depende, então, de quem terá de abrir a primeira cadeia longa. O primeiro jogador quer que o número de pontos mais o de cadeias longas seja par, e o segundo, que seja ímpar. Ciclos não contam.
other-names-tic-tac-toe = Também conhecido como jogo do galo ou três em linha.
other-names-battleship = Também conhecida como guerra naval.
other-names-ultimate = Também conhecido como jogo da velha supremo ou jogo da velha 2.
other-names-gomoku = Também conhecido como cinco em linha.
other-names-four-in-a-row = Também conhecido como quatro em fila.
other-names-dots-and-boxes = Também conhecido como pontos e caixas ou jogo dos quadrados.
title-about = Sobre
about-what = O Quadrille é uma coleção de jogos de lápis e papel, para jogar contra um amigo ou um computador que mostra como pensa. É grátis, sem contas, anúncios nem rastreamento. Roda no seu navegador e funciona offline depois da primeira visita.
about-manual = Manual
about-source = Código-fonte
about-stored-title = O que é guardado
about-stored = Suas partidas, resultados e configurações, e os nomes que você digitar, ficam neste navegador, junto com uma cópia do site para jogar offline. Não há cookies. Apagar os dados do site no navegador remove tudo, então exporte o que quiser manter.
about-sent-title = O que é enviado
about-sent =
    Nada do que você joga sai deste aparelho, a menos que você compartilhe ou jogue a distância. Quem hospeda o site vê apenas os pedidos de suas páginas e arquivos.
    Uma partida a distância, com seu nome e suas saudações, viaja criptografada por retransmissores: servidores escolhidos por quem hospeda o site, que podem ser de terceiros. Eles só são contatados depois que você cria ou abre um convite, ou testa a conexão. Eles veem seu endereço de rede, e quando e quanto você envia, mas não a partida, e recebem o pedido de apagar cada mensagem após seis semanas. Quem tiver o link do convite pode ver a partida.
    Uma sala funciona do mesmo jeito. Quem tiver o link dela pode ler seus nomes, partidas e resultados.
    Só há notificações se você pedir. O próprio navegador as cria enquanto o site está aberto, sem serviço de push.
about-licence-title = Licença
about-licence = O Quadrille é software livre, sob a licença MIT. Os títulos usam a fonte Literata, dos autores do projeto Literata, sob a SIL Open Font License.
embed-title = Ponha um jogo no seu site
embed-about = Escolha um jogo e cole a linha na sua página. O quadro precisa de uns 360 por 560 pixels ou mais, e não guarda nada.
embed-game = Jogo
embed-strength = Nível
embed-language = Idioma do jogo
embed-line = Linha para copiar
embed-copy = Copiar
embed-copied = Copiado.
embed-try = Experimentar
embed-open-site = Abrir o Quadrille em uma nova aba
embed-bad-game = Este endereço não indica nenhum jogo. Ele pode indicar um destes: { $names }.
embed-bad-strength = Este endereço não indica nenhum nível. Ele pode indicar um destes: { $names }.

## Small pieces

sentences = { $first } { $next }
full-stop = { "." }
decimal = { $whole },{ $tenths }
percent = { $percent }%
date =
    { $day ->
        [1] { $day }º
       *[other] { $day }
    } de { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    } de { $year }
# CLDR's "one" covers 0 too, hence the [0] cases throughout.
move-count =
    { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
shot-count =
    { $shots ->
        [0] { $shots } tiros
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }
game-count =
    { $games ->
        [0] { $games } partidas
        [one] { $games } partida
       *[other] { $games } partidas
    }
hit-count =
    { $hits ->
        [0] { $hits } acertos
        [one] { $hits } acerto
       *[other] { $hits } acertos
    }
piece-count =
    { $pieces ->
        [0] { $pieces } itens
        [one] { $pieces } item
       *[other] { $pieces } itens
    }
cancel = Cancelar
try-again = Tentar de novo
share = Enviar
review = Revisar
undo = Desfazer
redo = Refazer

## The frame round every page

page-title = { $title } · Quadrille
title-play = Jogar
title-progress = Progresso
title-daily = Frota diária
title-challenge = Desafio de Batalha naval
title-learn = Aprenda a vencer
title-course = Curso: { $game }
title-puzzles = Problemas
title-review = Revisão: { $game }
title-invite = Convidar um amigo: { $game }
title-your-turn = Sua vez · { $title }
title-with-rules = { $game } ({ $rules })
title-broken-link = Link quebrado
title-not-found = Página não encontrada
site-navigation = Site
learn = Aprender
language = Idioma / Language
language-not-loaded = Não foi possível carregar esse idioma. Verifique a conexão e escolha-o de novo.
mute = Silenciar
dark-theme = Tema escuro
footer = © { $owner }
footer-default-owner = Os autores do Quadrille
go-home = Ir para a página inicial
no-such-page = Não há nenhuma página neste endereço.
page-not-loaded = Não foi possível carregar esta página. Verifique a conexão e recarregue.
page-outdated = Saiu uma nova versão do Quadrille. Recarregue para continuar: suas partidas ficam salvas.
reload = Recarregar
crashed-title = O Quadrille parou
crashed = Algo deu errado na página. Recarregue para continuar: suas partidas salvas ainda estão aqui.

## Links

link-copied = Link copiado.
copy-this = Copie isto:
link-cut-off = Este link foi cortado: falta o final. Peça-o de novo e copie tudo.
link-damaged = Este link está danificado: algumas letras mudaram. Peça-o de novo.
link-newer = Este link está danificado ou vem de uma versão mais nova do Quadrille. Atualize e tente de novo.
link-illegal = Este link traz uma partida que quebra as regras.
link-unfinished = Este link traz uma partida de Batalha naval que não terminou, por isso ela não pode ser mostrada.
link-not-a-lesson = Este link traz uma partida que a lição de jogo da velha não consegue mostrar.
link-not-a-puzzle = Este link não traz um problema: essa vitória não existe na posição.
link-has-secrets = Este link traz uma partida de Batalha naval, que o tabuleiro de análise não consegue mostrar.
link-not-a-challenge = Este link traz uma partida, não um desafio.

## The bars along the bottom

part-title =
    { $id ->
        [settings] Configurações
        [profile] Nomes e níveis
        [results] Histórico
        [memory] O que o computador aprendeu
        [daily] Frota diária
        [challenges] Desafios
        [bots] Bots
        [distant] Partidas a distância
        [rooms] Salas
        [courses] Lições
        [analysis] Tabuleiros de análise
        [puzzles] Problemas
        [daily-puzzles] Problemas diários
        [missed-ideas] Temas não vistos nas partidas
       *[paper-game] Partida no papel
    }
storage-blocked = Este navegador bloqueia o armazenamento. Você pode jogar, mas as partidas não ficam salvas ao sair.
storage-full = O armazenamento deste navegador está cheio. Você pode jogar, e as jogadas serão salvas quando houver espaço.
storage-overtaken = Há uma versão mais nova aberta em outra aba. Recarregue esta para continuar salvando.
storage-damaged = { $parts }: alguns dados salvos estavam danificados.
storage-newer = { $parts }: os dados salvos são de uma versão mais nova.
storage-set-aside = Eles foram separados e serão incluídos quando você exportar.
your-data = Seus dados
dismiss = Fechar
update-ready = Há uma nova versão. Suas partidas serão mantidas.
update = Atualizar
later = Depois
site-moved = O Quadrille mudou de endereço, e esta cópia não será mais atualizada. Para levar suas partidas, exporte-as aqui e importe-as lá.
go-to-new-address = Ir para lá

## The home page

home-tagline = Jogos de lápis e papel, contra o computador ou um amigo.
continue = Continuar
play-a-friend = Jogar com um amigo
friend-question = Aqui ou por link?
friend-here = Neste aparelho
friend-here-about = Um de cada vez, lado a lado.
friend-link-about = Por link, ao vivo ou ao longo de dias.
friend-challenge = Envie um desafio
friend-challenge-about = Esconda uma frota para seu amigo afundar.
friend-which-game = Jogo
home-beat = Meta: vencer o { $strength }
home-beaten = Você venceu o { $strength }
home-tie = Meta: empatar com o { $strength }
home-tied = Você empatou com o { $strength }
home-inbox = Esperando por você
home-awaited = Esperando os amigos
paste-link = Cole um link
paste-open = Abrir
paste-empty = Cole o link que você recebeu e toque em Abrir.
paste-no-link = Não há nenhum link de partida aí. Copie o link inteiro e cole de novo.
today-puzzle-about = Ache a jogada vencedora
today-fleet-about = Ache cinco navios ocultos
how-to-play = Como jogar
today = Hoje
today-begun = { shot-count } até agora
today-streak =
    { $days ->
        [one] Sequência de { $days } dia
       *[other] { $days } dias seguidos
    }
ladder-beaten = Melhor vitória: { $strength }

## Seats and settings

seat-name = Jogador { $number }
name-with-token = { $name } ({ $token })
you = Você
seat-own-name = Nome do { $seat }
player-name =
    { $id ->
        [human] Humano
        [remote] Seu amigo
        [hopeless] Trapalhão
       *[clever] { strength-name }
    }
computer-name = “{ strength-name }”
player-twin = { $name } { $number }
player-kind =
    { $id ->
        [human] Humano
        [hopeless] Máquina - Trapalhão
       *[clever] Máquina - Esperto
    }
strength-name =
    { $id ->
        [beginner] Iniciante
        [easy] Fácil
        [medium] Médio
        [hard] Difícil
        [expert] Mestre
        [master] Grão-mestre
        [grandmaster] Lenda
       *[clever] Máximo
    }
settings = Configurações
moves = Jogadas
seat-token = Símbolo do { $seat }
seat-strength = Nível do { $seat }
seat-moves = Jogadas do { $seat }
seat-score = Placar do { $seat }
speed = Velocidade
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
rules = Regras
more = Mais
menu = Menu
close = Fechar
names = Nomes
computer = Máquina
rules-usual = As regras de sempre
rules-locked = Você poderá mudá-las quando este jogo acabar.
rules-start-anew = Qualquer mudança começa um novo jogo.
one-tap = Um toque por jogada
alternate-opener = Alternar quem começa
play-as = Jogar com
play-as-token = Jogar com { $token }

## Playing any game

new-game = Novo jogo
# Not "Zerar jogo", which means to beat a game.
reset-game = Redefinir
take-back = Recuperar
assisted-game = Partida com ajuda
abandon-question = Isso abandona a partida que você tem em andamento.
abandon-consent = Abandonar
hint = Dica
show-view = Mostrar a visão do computador
start-now = Começar já
pause = Pausar
resume = Retomar
play-again = Jogar outra
try-strength = Tentar o { $strength }
paused = Em pausa
thinking = Pensando…
countdown = { $name } começa em { $seconds }
countdown-held = Aguardando sua escolha.
countdown-told = { $name } começa em três segundos, a menos que você pause.
your-turn = Sua vez
your-turn-as = Sua vez ({ $token })
your-turn-told = Sua vez.
seats-turn = { $name } joga agora
to-move = Vez: { $mover }
is-thinking = { $name } está pensando…
move-told =
    { $who ->
        [you] Você jogou { $cell }
       *[other] { $name } jogou { $cell }
    }
no-move-yet = Nenhuma jogada ainda.
aiming-at = Mirando em { $cell }. Toque de novo para confirmar.
confirm-aim = Jogar em { $cell }
news-new-game = Novo jogo.
news-reset = A partida, os jogadores e o placar foram redefinidos.
news-taken-back = A última partida está de volta.
news-undone = Desfeito. { move-count } no tabuleiro.
computer-stopped = O computador parou
computer-cannot-start = O computador não consegue iniciar. Sua partida está salva: verifique a conexão e tente de novo.
computer-broke-rules = O computador escolheu uma jogada proibida. { $reason }
objection-own-secret = Posicione toda a frota antes de atirar. { $reason }
objection-not-ready = Aperte Pronto primeiro: as duas frotas devem estar escondidas antes do primeiro tiro.
objection-other-secret = A outra frota ainda não foi posicionada.
objection-wrong-count = Este turno exige exatamente { shot-count }.
result = Resultado
result-won =
    { $who ->
        [you] Você venceu
       *[other] { $name } venceu
    }
result-lost = Você perdeu para { $name }
result-draw = Deu empate
result-draw-detail = Não há mais jogadas, e ninguém venceu.
result-resigned =
    { $who ->
        [you] Você desistiu.
       *[other] { $name } desistiu.
    }
win-by-line = { $length } em linha { $place }, em { move-count }.
win-by-lines = { $lines } linhas de uma vez, em { move-count }.
line-across = na fileira { $row }
line-down = na coluna { $column }
line-diagonal = na diagonal
win-by-losing-line = { $token } fez uma linha, e aqui quem alinha perde.

## Clocks. $clock is a clock-name message, and $time is as a clock shows it.

clock = Relógio
clock-none = Sem relógio
clock-name = { $minutes } min + { $seconds } s
clock-about = Cada jogada soma esses segundos. Quem fica sem tempo perde.
clock-about-apart = Se um aparelho ficar mudo por { $seconds } s além do seu tempo, o outro pode reivindicar a vitória.
clock-terms = Relógio: { $clock }
seat-clock = Relógio do { $seat }
clock-for-placing = para posicionar
second-count =
    { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }
clock-low =
    { $who ->
        [you] Você tem só { second-count }.
       *[other] { $name } tem só { second-count }.
    }
clock-awaits-both = Os relógios começam quando os dois estiverem aqui.
clock-awaits-move = Os relógios começam após a primeira jogada.
clock-by-links = Os relógios não começam enquanto vocês jogam por links.
clock-started = Os relógios estão correndo.
result-out-of-time =
    { $who ->
        [you] Seu tempo acabou.
       *[other] { $name } ficou sem tempo.
    }
result-both-out-of-time = Os dois ficaram sem tempo.
recent-on-time = decidida no tempo
claim = Reivindicar vitória
claim-title = { $name } não responde
claim-soon = Você poderá reivindicar a vitória em { $time }.
claim-due = O tempo acabou.
claim-checking = Procurando uma jogada atrasada…
claim-unreached = Você precisa de conexão para reivindicar a vitória.
claim-made = { $name } reivindicou a vitória: sua jogada não chegou a tempo.
claims-crossed = Um não teve notícias do outro, e os dois reivindicaram a vitória.

## Cells' names and notes

board = Tabuleiro
cell-empty = vazia
cell-last-move = última jogada
cell-aimed-at = na mira
cell-suggested = sugestão
cell-in-winning-line = linha vencedora
cell-in-losing-line = linha perdedora
cell-estimate = pontuação estimada de { $percent }%
value-name =
    { $value ->
        [win] vitória
        [loss] derrota
       *[draw] empate
    }
value-letter =
    { $value ->
        [win] V
        [loss] D
       *[draw] E
    }
cell-value =
    { $moves ->
        [0] { value-name }
       *[other] { value-name } em { move-count }
    }
note-value =
    { $moves ->
        [0] { value-name }
       *[other]
            { value-name }
            em { $moves }
    }
note-value-short =
    { $moves ->
        [0] { value-letter }
       *[other] { value-letter }{ $moves }
    }
key-best = melhor jogada
key-best-play = com jogo perfeito
key-estimate = estimativa
key-estimate-bare = estimativa, em %
key-threat = faria quatro
key-chain = cadeia e seu tamanho
key-foreseen = linha do motor
key-better = jogada melhor
key-blunder = erro grave

## Tic-tac-toe

board-and-rules = Tabuleiro e regras
variant = Variante
variant-classic = Clássico 3×3
variant-four-in-a-row = { $side }×{ $side }, quatro em linha
variant-misere = Misère 3×3: quem alinha perde
variant-custom = Personalizado
width = Largura
height = Altura
line = Linha
rule-misere = misère
rule-board = { $width }×{ $height }, { $line } em linha

## Ultimate

rule-majority = desempate por tabuleiros
ultimate-majority = No empate, vence quem tem mais tabuleiros
ultimate-play-in = Jogue no tabuleiro { ninth-name }
ultimate-play-anywhere = Jogue em qualquer tabuleiro aberto
ultimate-board-won-told = Isso conquista o tabuleiro { ninth-name }.
ultimate-board-drawn-told = Deu velha no tabuleiro { ninth-name }.
ultimate-win-by-boards = Mais tabuleiros conquistados: { $won } a { $lost }.
ultimate-win-by-line = Três tabuleiros em linha, em { move-count }.
ultimate-guide-start = A casa escolhida define em qual tabuleiro pequeno o adversário vai jogar.
ultimate-guide-sent = A última jogada foi na casa { ninth-name }, então o jogo vai para o tabuleiro { ninth-name }.
ultimate-guide-arrows = Cada seta aponta o tabuleiro para onde a casa manda o adversário.
ultimate-guide-won = Três em linha conquistam um tabuleiro pequeno. Três deles em linha vencem a partida.
ultimate-guide-free = Essa jogada aponta para um tabuleiro fechado, então vale qualquer um que esteja aberto.
ultimate-cell-board-won = tabuleiro conquistado por { $token }
ultimate-cell-board-drawn = tabuleiro empatado
ultimate-cell-sends = manda para o tabuleiro { ninth-name }
ultimate-cell-sends-anywhere = manda para qualquer tabuleiro
ultimate-cell-barred = indisponível agora

## Gomoku

gomoku-winning-line = Linha vencedora
gomoku-freestyle = Cinco ou mais
gomoku-exact = Exatamente cinco
gomoku-renju = Renju
gomoku-swap2 = Abertura Swap2
gomoku-about-renju = As Pretas não podem fazer duas trincas abertas, duas quadras nem mais de cinco em linha, a menos que a jogada também faça exatamente cinco. As Brancas vencem com cinco ou mais.
gomoku-about-swap2 = Quem abre põe duas pedras pretas e uma branca. O outro jogador escolhe uma cor, ou põe mais duas e deixa a escolha para quem abriu.
gomoku-size = Tamanho do tabuleiro
gomoku-board = { $side }×{ $side }
gomoku-usual-style = tokens
gomoku-show-stones = Mostrar pedras
gomoku-show-tokens = Mostrar X e O
gomoku-stones = Pedras pretas e brancas
gomoku-move-numbers = Numerar as jogadas
gomoku-rows-up = Fileira 1 embaixo
board-style = Estilo do tabuleiro
rule-exact = exatamente cinco
side-black = Pretas
side-white = Brancas
cell-black-stone = pedra preta
cell-white-stone = pedra branca
cell-move-number = jogada { $number }
cell-forbidden = proibida: { ban-name }
ban-name =
    { $ban ->
        [double-three] duas trincas abertas
        [double-four] duas quadras
       *[overline] mais de cinco em linha
    }
win-by-bans = Só restam pontos proibidos para as Pretas.
swap2-task-black = Ponha uma pedra preta
swap2-task-white = Ponha uma pedra branca
swap2-task-choose = Escolha seu lado
swap2-first-three = Pedra { $stone } de 3 ({ $side }). Equilibre: o outro jogador escolhe a cor.
swap2-two-more = Pedra { $stone } de 5 ({ $side }). Equilibre: quem abriu escolhe a cor.
swap2-first-choice = Escolha uma cor ou ponha mais duas pedras. As Brancas jogam a seguir.
swap2-last-choice = Escolha uma cor. As Brancas jogam a seguir.
choice-name =
    { $name ->
        [take-black] Quero Pretas
        [take-white] Quero Brancas
       *[place-two] Pôr mais duas
    }
choice-told =
    { $who ->
        [you]
            { $choice ->
                [take-black] Você escolheu as Pretas
                [take-white] Você escolheu as Brancas
               *[place-two] Você preferiu pôr mais duas
            }
       *[other]
            { $choice ->
                [take-black] { $name } escolheu as Pretas
                [take-white] { $name } escolheu as Brancas
               *[place-two] { $name } preferiu pôr mais duas
            }
    }

## Four in a row

four-guide = Toque em uma coluna para soltar a ficha, ou tecle de 1 a 7.
four-cell-lands = a ficha cai aqui
four-cell-drops = cai em { $cell }
four-cell-threat = completaria quatro para { $tokens }

## Dots and Boxes

dots-width = Quadrados na largura
dots-height = Quadrados na altura
dots-size = { $width }×{ $height }
dots-boxes = quadrados
dots-boxes-of = Quadrados de { $token }
dots-guide-start = Toque entre dois pontos para traçar uma linha.
dots-guide-sides = Quem traça o quarto lado ganha o quadrado, então evite traçar o terceiro.
dots-move-again = Quem fecha joga de novo
dots-completed-told =
    Isso fecha { $boxes ->
        [one] um quadrado
       *[other] dois quadrados
    }. { $token } tem { $own }, e { $other_token } tem { $other }.
dots-win = Mais quadrados fechados: { $won } a { $lost }.
dots-cell-dot = ponto
dots-cell-across = linha horizontal
dots-cell-down = linha vertical
dots-cell-undrawn = não traçada
dots-cell-drawn = traçada por { $token }
dots-cell-completes =
    fecha { $boxes ->
        [one] um quadrado
       *[other] dois quadrados
    }
dots-cell-third-side = é o terceiro lado de um quadrado
dots-cell-box =
    quadrado, { $sides ->
        [0] nenhum lado traçado
        [one] { $sides } lado traçado
       *[other] { $sides } lados traçados
    }
dots-cell-box-won = quadrado de { $token }
dots-cell-in-chain = em uma cadeia de { $boxes }
dots-cell-in-loop = em um ciclo de { $boxes }

## Battleship: grids and fleets

own-waters = Suas águas
enemy-waters = Águas inimigas
seats-waters = Águas: { $name }
own-fleet = Sua frota
enemy-fleet = Frota inimiga
ship-status =
    , { fleet-size }, { $status ->
        [placed] posicionado
        [unplaced] não posicionado
        [sunk] afundado
       *[afloat] navegando
    }
ship-sunk = afundado
cell-water = água
cell-not-fired-at = sem tiro
cell-clear-water = água livre
cell-too-near = água, perto demais de um navio
cell-hit = acerto
cell-miss = tiro na água
cell-sank = afundou o { ship-noun }
cell-latest-shot = último tiro
cell-in-salvo = na mira, tiro { $number }
cell-fits = o { ship-noun } cabe aqui
cell-does-not-fit = o { ship-noun } não cabe aqui
cell-chance = { $percent }% de chance
all-numbers = Todos os números
legend-battle = Chance de navio, em %

## Battleship: placing

rotate = Girar
random-fleet = Sortear frota
clear-fleet = Limpar frota
last-fleet = Última frota
done = Pronto
to-battle = À batalha
move-ships = Mover navios
place-your-fleet = Posicione sua frota
seat-place-ships = { $name }: posicione a frota
press-done = Aperte Pronto para escondê-la.
placing-begin = Escolha um navio e uma casa.
placing-left =
    { $ships ->
        [0] Não falta nenhum navio.
        [one] Falta { $ships } navio.
       *[other] Faltam { $ships } navios.
    }
placing-move-apart = Mova o { ship-noun }: ele encosta no { ship-other-name }.
placing-choose-ship = Escolha primeiro um navio da lista, depois uma casa.
placing-nothing-to-rotate = Escolha primeiro um navio para girar.
placing-pick-it-up = Para movê-lo, pegue-o na grade.
ship-in-hand =
    { $heading ->
        [down] { ship-name } na mão, na vertical. Escolha a ponta de cima.
       *[across] { ship-name } na mão, na horizontal. Escolha a ponta esquerda.
    }
ship-picked-up = { ship-name } na mão. Escolha outro lugar ou gire-o.
ship-put-back = { ship-name } de volta ao lugar.
ship-placed-at =
    { ship-name } posicionado em { $cell }, na { $heading ->
        [down] vertical
       *[across] horizontal
    }.
fleet-randomised = Frota posicionada ao acaso.
fleet-cleared = Frota removida.
fleet-restored = Sua última frota foi posicionada.

## Battleship: two people at one device

pass-to = Passe para { $name }
pass-device = Passe o aparelho para { $name }
pass-device-first = Primeiro passe o aparelho para { $name }.
fleets-hidden = As duas frotas estão escondidas.
i-am = Sou { $name }

## Battleship: firing

fire-at-enemy = Atire na grade inimiga.
is-aiming = { $name } está mirando…
computers-turn = É a vez do computador.
shot-miss = { $cell } água
shot-hit = { $cell } acertou
shot-sunk = { $cell } afundou o { ship-noun }
shots-told =
    { $who ->
        [you] Você atirou: { $shots }.
       *[other] { $name } atirou: { $shots }.
    }
latest-shots = { $who }: { $shots }
shot-at-clear-water = { $cell } é água livre: não pode haver navio ali. Escolha-a de novo para atirar mesmo assim.
battle-won =
    Toda a frota afundada em { shot-count }, { $lost ->
        [0] sem perdas
       *[other] com a perda de { $lost }
    }.
type-a-shot = Digite a casa
fire = Atirar
aim = Mirar
typed-not-a-cell = Isso não é uma casa. Digite uma letra de A a J e um número de 1 a 10, como B7.
typed-off-grid = { $cell } fica fora da grade, que vai de A1 a J10.
typed-too-many = São casas demais: este turno tem { shot-count }.
fire-salvo = Disparar salva
salvo-progress = Na mira: { $aimed } de { shot-count }.
salvo-aimed = Na mira: { $aimed } de { $shots }. { $cells }
salvo-full = A salva está completa. Dispare ou escolha uma casa na mira para liberar um tiro.
salvo-incomplete =
    Antes, mire mais { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }.
salvo-press-enter = Aperte Enter de novo para disparar a salva.

## Battleship: rules and options

fleet = Frota
fleet-set =
    { $set ->
        [russian] Dez navios, à russa
        [german] Dez navios, à alemã
       *[standard] Cinco navios
    }
fleet-own = Frota personalizada
fleet-ships = Os navios de cada lado
fleet-size =
    { $size ->
        [one] { $size } casa
       *[other] { $size } casas
    }
rule-fleet =
    { $set ->
        [russian] dez navios de 4 a 1
        [german] dez navios de 5 a 2
       *[standard] cinco navios
    }
rule-own-fleet = navios { $sizes }
ships-left = { $status }: { $left } de { $all }
boat-in-hand = { ship-name } na mão. Escolha a casa.
boat-placed-at = { ship-name } posicionado em { $cell }.
cell-chance-about = cerca de { $percent }% de chance
legend-estimated = Chances estimadas, em %
adviser-estimate =
    { $bound ->
        [over] Mais de
       *[about] Cerca de
    } { $grouped } disposições possíveis, por estimativa.
keep-apart = Navios não se encostam, nem nos cantos
turns = Turnos
turns-one-shot = Um tiro por vez
turns-hit-again = Acertou, atira de novo
turns-salvo = Salva de tiros
rule-apart = sem encostar
rule-hit-again = acerto dá outro tiro
rule-salvo = salva de tiros
house-rules = Regras da casa: { $rules }
confirm-shots = Um toque mira, outro atira
type-shots = Mostrar um campo para digitar os tiros
learning = Aprendizado
learning-off = Aprendizado desligado: o computador sempre joga como se não conhecesse você.
learning-nothing-yet = O computador ainda não notou nada. Ele aprende com as partidas que você termina contra ele.
learning-sources = O computador usa só suas frotas reveladas e seus tiros em partidas já terminadas.
learning-allow = Deixar o computador aprender meus hábitos
learning-forget = Esquecer meus hábitos
learning-forget-question = O computador vai esquecer todas as suas partidas.
learning-forget-consent = Esquecer
learning-forgotten = O computador esqueceu suas partidas.

## A distant friend: the invitation

invite-a-friend = Convide um amigo
invite-about = Envie um link e jogue ao vivo ou ao longo de dias. Ninguém precisa de conta.
invite-name = Seu nome
invite-name-optional = Opcional
invite-one-shot = Ao longo de dias, é um tiro por visita. Com salva, é um por navio.
invite-salvo = Jogar com salva
opener = Quem começa
opener-you = Você
opener-friend = Seu amigo
create-link = Criar link
invitation = Convite
invitation-send = Envie este link ao seu amigo
invitation-link = Link do convite
qr-code = QR code do link do convite
distant-privacy = As jogadas viajam criptografadas. Os retransmissores veem seu endereço de rede, mas não sua partida.
distant-no-room = Você tem { game-count } em andamento com amigos, e esse é o limite. Termine ou encerre uma antes.
distant-other-seat-here = Este navegador ocupa o outro lugar dessa partida. Abra o link privado em outro navegador.
distant-seat-held = Este navegador já ocupa esse lugar, desde depois do link privado. Nada mudou.
distant-stranger = Esta jogada vem de alguém que não tem lugar na partida. O segundo lugar já estava ocupado.
distant-not-kept = Esta partida não está mais salva neste navegador.
distant-game-with = { $game } com { $name }
distant-invited = Convite feito
share-invitation = Vamos jogar! { $game }:
share-move = { $game }: já fiz minha parte. Abra para continuar:
share-reminder = { $game }: estou esperando você.
join = Entrar
join-invited-by = { $name } convida você para jogar
join-invited = Você recebeu um convite para jogar
join-you-start = Você começa.
join-other-starts = { $name } começa.
join-freed = Seu lugar foi liberado. Você pode entrar de novo.
seat-was-freed = Seu lugar foi liberado, e outra pessoa o ocupou.
seat-is-mine = Um deles é seu? No navegador em que você jogava, toque em Mais e depois em Link privado. Abra esse link aqui ou cole-o no Início.
seat-ask-to-free = Ou peça a quem convidou que toque em Mais e depois em Liberar o lugar.
free-seat = Liberar o lugar
free-seat-question = Quem entrou perde o lugar, e seu convite fica aberto de novo.
distant-connection = As jogadas não chegam?
notify = Avisar quando for minha vez
notify-on = Você receberá um aviso enquanto este site estiver aberto em segundo plano.
notify-blocked = O navegador não permite notificações deste site. Você pode mudar isso nas configurações dele.
remind = Lembrar
send-link = Enviar link
send-link-again = Reenviar
errand-play =
    { $parcel ->
        [fleet] Posicione sua frota. Depois haverá um link para enviar.
        [reply] Responda ao seu amigo e depois envie o link.
       *[move] Faça sua jogada e depois envie o link ao seu amigo.
    }
errand-send =
    { $parcel ->
        [joining] Envie o link para seu amigo saber que você entrou.
        [fleet] Envie o link para seu amigo saber que sua frota está pronta.
        [report] Envie o link: ele diz ao seu amigo o resultado do tiro.
        [request] Envie ao seu amigo o link com seu pedido.
        [reply] Envie ao seu amigo o link com sua resposta.
        [ending] Envie o link para seu amigo ver como terminou.
       *[move] Envie ao seu amigo o link com sua jogada.
    }
errand-await =
    { $parcel ->
        [joining] Seu amigo entra e depois envia um link de volta.
        [fleet] Seu amigo posiciona a frota e depois envia um link.
        [report] Seu amigo precisa enviar um link com o resultado do seu tiro.
        [reply] Seu amigo precisa enviar um link com a resposta.
        [ending] Seu amigo precisa enviar um link para mostrar a frota.
       *[move] Seu amigo joga e depois envia um link.
    }
errand-done = Seu link leva tudo de que seu amigo precisa.
errand-withdrawn = Envie o link para seu amigo saber que a proposta foi retirada.
distant-offline = Sem conexão. Sua jogada será enviada quando ela voltar.

## A distant friend: playing

distant-joined = { $name } entrou.
distant-watching = Os dois lugares estão ocupados, então você está assistindo.
distant-not-your-turn = Não é a sua vez.
distant-series-full = Este link chegou ao limite de partidas. Envie um novo convite.
distant-unreached = Nenhum retransmissor responde: jogue por links.
distant-unsaved = Este navegador não consegue salvar a partida, então nada é enviado. Libere espaço ou permita o armazenamento.
connection-test = Testar a conexão
connection-testing = Testando…
connection-works = As jogadas conseguem passar. Retransmissores funcionando: { $working } de { $listed }.
connection-fails = Nenhum retransmissor funciona daqui. As jogadas ainda podem ir por link.
connection-none-listed = Este site não lista retransmissores, então as jogadas vão por link.
connection-no-list = Não foi possível ler a lista de retransmissores do site. Você está on-line?
relay-works = Funciona, em { $seconds } s.
relay-unreachable = Não foi possível conectar.
relay-no-answer = Conecta, mas não responde.
relay-will-not-take = Recusa as jogadas.
relay-withholds = Aceita as jogadas, mas não as repassa.
relay-wants-sign-in = Exige login.
relay-wants-work = Exige prova de trabalho.
relay-unwelcoming = Não aceita este dispositivo.
relay-too-often = Recebeu pedidos demais. Tente mais tarde.
delivery =
    { $state ->
        [connecting] Conectando…
        [sending] Enviando…
        [seen] Visto
       *[sent] Enviado, ainda não visto
    }
move-link = Link da jogada
move-link-send = Enviar jogada
move-link-about = Se suas jogadas não chegarem, um link pode levá-las.
private-link = Link privado
private-link-about = Para continuar em outro navegador, abra nele seu link privado. O link guarda seu lugar e sua frota, então não o mostre a ninguém.
private-link-copied = Link privado copiado. Não o envie ao seu amigo.
distant-asks-undo = { $name } pede para desfazer
distant-asks-undo-told = { $name } gostaria de desfazer uma jogada.
distant-undo-asked = Você pediu para desfazer sua jogada.
distant-undo-declined = { $name } não aceitou desfazer.
distant-allow = Permitir
distant-decline = Recusar
resign = Desistir
resign-question = Desistir desta partida?
rematch = Revanche
distant-wants-rematch = { $name } quer revanche.
distant-rematch-offered = Você propôs uma revanche.
distant-offers-game = { $name } propõe outro jogo: { $game }.
distant-game-offered = Você propôs outro jogo: { $game }.
distant-rematch-declined = { $name } recusou a revanche.
rematch-accept = Aceitar
rematch-withdraw = Retirar
another-game = Outro jogo
another-game-choice = Jogo
another-game-offer = Propor este jogo
inbox-status =
    { $status ->
        [rematch-offered] Revanche proposta a você
        [rematch-awaited] Você propôs revanche
        [rematch-declined] Revanche recusada
        [to-send] Ainda não enviado
        [won] Você venceu
        [lost] Você perdeu
       *[seat-freed] Você não tem mais lugar
    }
inbox-game-offered = Proposta para você: { $game }
close-game = Encerrar partida
close-game-question = Ninguém poderá continuar, e uma partida inacabada fica sem vencedor.
distant-closed = Partida encerrada
distant-closed-by = { $name } encerrou a partida.
distant-no-winner = Não houve vencedor.
greetings = Diga algo
greeting-hello = Oi!
greeting-good-luck = Boa sorte!
greeting-nice-move = Boa jogada!
greeting-oops = Ops!
# Said after a game; "Bom jogo!" is a wish before one.
greeting-good-game = Jogão!
greeting-must-go = Volto depois
greeting-quoted = “{ $greeting }”
greeting-told = { $name }: { greeting-quoted }

## A distant friend: Battleship

distant-is-placing = { $name } está posicionando a frota
distant-fired-at = Disparo em { $cells }
distant-awaits-report = { $name } ainda não respondeu.
distant-fleet-elsewhere = Sua frota está em outro navegador
distant-fleet-elsewhere-detail = Abra um novo link privado criado nele.
distant-unverified = Não verificado: uma frota não foi revelada.
distant-false-fleet =
    { $who ->
        [you] Você revelou uma frota falsa.
       *[other] { $name } revelou uma frota falsa.
    }
distant-false-report =
    { $who ->
        [you] Você deu uma resposta falsa: “{ $told }”, quando a verdade era “{ $truth }”.
       *[other] { $name } deu uma resposta falsa: “{ $told }”, quando a verdade era “{ $truth }”.
    }

## Rooms

title-room = Sala
friend-room = Organize uma sala
friend-room-about = Um link para uma turma ou um clube, com torneios.
room-about = Um link para até { $most } pessoas, para partidas livres ou um torneio.
room-create = Criar sala
room-yours = Suas salas
room-of = Sala de { $name }
room-nameless = Digite um nome para os outros saberem quem você é.
room-not-now = Isso não é mais possível.
room-someone-else = Este navegador já está nessa sala como outra pessoa. Abra o link privado em outro navegador.
room-not-kept = Esta sala não está mais salva neste navegador.
room-full = A sala está cheia. Cabem { $most } pessoas.
room-door-closed = A porta está fechada
room-waiting = Você entra assim que o aparelho de quem organiza receber seu pedido.
room-left = Você saiu desta sala.
room-removed = Quem organiza removeu você desta sala.
room-come-back = Voltar a entrar
room-you-are-in = Você entrou, { $name }
room-link = Link da sala
room-scan = Escaneie para entrar
room-people = Pessoas
room-organiser = Organiza
room-playing = Jogando
room-play = Jogar
room-play-with = Jogar com { $name }
room-offer = { $name } quer jogar com você.
room-offer-sent = Esperando a resposta de { $name }.
room-offer-declined = { $name } recusou.
room-friendly = Partida amistosa
room-friendlies = Partidas amistosas
room-watch = Assistir
room-no-such-game = Não há notícias dessa partida. Talvez tenha terminado.
room-back = Voltar à sala
room-projector = Tela do projetor
room-tournament = Torneio
room-system = Sistema
room-round-robin = Todos contra todos
room-swiss = Suíço
room-i-play = Eu também jogo
room-size = Jogadores: { $players } · Rodadas: { $rounds }
room-start = Começar torneio
room-start-question = A classificação recomeça do zero. Exporte esta antes, se quiser guardá-la.
room-too-few = Um torneio precisa de dois jogadores.
room-awaits-start = Até começar um torneio, você pode jogar com quem estiver livre.
room-round = Rodada { $round }
room-round-of = Rodada { $round } de { $rounds }
room-earlier-round = Rodada anterior
room-later-round = Rodada seguinte
room-you-play = Você joga contra { $name }.
room-to-board = Ir ao seu tabuleiro
room-resting = Você folga nesta rodada.
room-bye = Você folga, e isso vale um ponto.
room-games-left = Partidas ainda em andamento: { $games }.
room-awaits-organiser = O torneio continua quando quem organiza abrir a sala de novo.
room-first-place = Primeiro lugar: { $names }
room-over = O torneio terminou
room-standings = Classificação
room-column =
    { $column ->
        [rank] Posição
        [name] Nome
        [record] V–E–D
        [won] Vitórias
        [drawn] Empates
        [lost] Derrotas
        [tie-break] Desempate
        [opponent] Adversário
       *[points] Pontos
    }
room-gone = saiu
room-export = Exportar CSV
room-settle = Decidir
room-wins = { $name } vence
room-void = Sem pontos para ninguém
room-settled = Decidida por quem organiza
room-forfeit = Por abandono
room-called-off = A partida amistosa foi cancelada: o torneio tem prioridade.
room-remove = Remover { $name }
room-remove-about = A pessoa perde a partida em andamento e mantém seus resultados. Não dá para desfazer.
room-close-door = Fechar a porta
room-end = Encerrar torneio
room-end-question = A classificação fica definitiva, e partidas inacabadas não dão pontos.
room-leave = Sair da sala
room-leave-question = Você perde a partida em andamento e, se voltar, começa do zero.
room-private-about = Para continuar em outro aparelho, abra nele seu link privado. Quem o tiver pode agir por você nesta sala.
room-private-copied = Link privado copiado. Não o mostre a ninguém.
room-throttled = Um retransmissor está limitando esta rede: as jogadas podem demorar.
room-unreached = Nenhum retransmissor responde. A sala continua quando algum responder.
summary-room = { $game } como { $name }
summary-no-room = em nenhuma

## A lone hunt

hunt-goal = Afunde todos os navios com o mínimo de tiros.
hunt-progress = { shot-count }. { $last }.
hunt-won = Frota afundada em { shot-count }
hunt-won-detail = Todos os navios foram a pique.
hunt-beat-par = Você superou o computador, que precisa de { $par } tiros em média.
hunt-missed-par = O computador precisa de { $par } tiros em média.
hunt-closed = Esta frota não aceita mais tiros: você já a afundou, ou o dia dela passou.
daily-fleet = A frota diária
daily-today = Frota de hoje
daily-yesterday = Frota de ontem
daily-of-day = A frota de { $date }
daily-sunk = Frotas afundadas
daily-rules = A mesma frota para todos hoje. Uma só tentativa, sem dicas. Dá para continuar depois.
daily-tomorrow = Amanhã tem frota nova.
daily-share =
    Frota diária do Quadrille, { $date }
    Afundada em { shot-count }{ $streak ->
        [0] { "" }
        [1] { "" }
       *[other] , { $streak } dias seguidos
    }
daily-copied = Resultado copiado. Ele não revela nada.
daily-share-par = Meta: { $par }
spoiler-warning = Este link mostra uma frota diária que você ainda não afundou.
spoiler-challenge = Este link mostra uma frota que você ainda está caçando.
spoiler-table = Duas pessoas têm uma partida inacabada neste dispositivo, e esta página pode mostrar uma das frotas delas.
spoiler-play-first = Jogar a frota diária
spoiler-show = Mostrar mesmo assim
friends-fleet = Frota de um amigo
own-challenge-fleet = Sua própria frota
challenge-hide = Esconda uma frota
challenge-send = Agora envie o link.
challenge-copied = Link copiado. Envie-o ao seu amigo.
challenge-unfinished-fleet = Primeiro posicione toda a frota. { $reason }
challenge-explained = Seu amigo abre o link e tenta afundar esta frota com o mínimo de tiros.
challenge-unfinished = Desafios inacabados
challenge-unfinished-hunt = Continuar caçada: { shot-count }, { hit-count }
challenge-from-friend = Um amigo escondeu esta frota para você.
challenge-own = Foi você quem escondeu esta frota, então a caçada não entra no seu histórico.
challenge-touching = Os navios podem se encostar.
challenge-apart = Os navios não se encostam, nem nos cantos.
challenge-hunt-copied = Link da sua caçada copiado.
challenge-send-back = Responder com uma frota sua
challenge-sunk-by-friend = Seu amigo afundou sua frota em { shot-count }
challenge-hide-another = Esconder outra frota

## Reviews

review-start = O início
first-move = Primeira jogada
previous-move = Jogada anterior
next-move = Próxima jogada
last-move = Última jogada
step-of = { $step } / { $steps }
go-to-own-game = Ir para a sua partida
back-to-game = Voltar à partida
back-to-daily = Voltar à frota diária
back-to-hunt = Voltar à caçada
play-on = Continuar daqui
play-on-together = Continuar a dois
play-on-seats-computer = Com “Continuar daqui”, o computador assume este lugar: { $mover }.
play-on-too-late = A partida poderia acabar antes da sua vez.
play-on-before-mistake = Você continua de antes deste erro.
analysed = Análise: { $done } de { move-count }
verdict-mistake = erro
verdict-good = boa jogada
verdict-turning-point = momento decisivo
verdict-searching = procurando onde o jogo virou…
verdict-no-clear-mistake = Nenhum erro claro, mas foi aqui que o jogo mais piorou.
verdict-better = { $cell } parecia melhor.
findings-salvos = Salvas disparadas: { $salvos }. As do “Máximo” têm os mesmos tamanhos.
findings-lost-to-luck = Todos os tiros foram nas casas mais prováveis: a derrota foi puro azar.
next-mistake = Próximo erro
verdict-gave-away-win = desperdiçou a vitória
verdict-gave-away-draw = desperdiçou o empate
verdict-wasted = não podia ter navio
insight-missed = Em vez disso, { $cell }: { $reason }
insight-allowed = O erro permite { $cell }: { $reason }
insight-lesson = Lição: { $idea }
key-completes-line = completa uma linha
cell-highlighted = em destaque
insight-reason =
    { $idea ->
        [block] era preciso bloquear a linha.
        [under-threat] a ficha caiu logo abaixo de uma ameaça.
        [fork] um garfo cria duas ameaças, e só dá para bloquear uma.
        [block-and-fork] o bloqueio obrigatório também cria duas ameaças.
        [stack] duas ameaças se empilham, e bloquear a de baixo libera a de cima.
        [chain-of-threats] cada ameaça força a resposta, até que uma não tem defesa.
        [quiet-move] uma jogada silenciosa, mas a vitória que ela prepara não tem defesa.
        [zugzwang] as jogadas seguras acabam, e quem perde tem de jogar sob uma ameaça.
        [odd-and-even] uma ameaça na fileira certa, par ou ímpar, vence quando as colunas se enchem.
        [open-three] a trinca aberta vira uma quadra aberta.
        [open-four] uma quadra aberta só pode ser bloqueada em uma ponta.
        [four-three] é preciso bloquear a quadra, e então a trinca vence.
        [double-three] de duas trincas abertas, só dá para parar uma.
        [chain-of-fours] vem uma quadra atrás da outra, até que uma não tem defesa.
        [small-board] a jogada conquista um tabuleiro pequeno.
        [steering] quem vence é mandado justo ao tabuleiro que decide a partida.
        [free-choice] quem vence ganha escolha livre e pega o tabuleiro decisivo.
        [sacrifice] um sacrifício cede um pouco agora para ganhar mais depois.
        [take-all] pega um quadrado que agora fica para o adversário.
        [safe-line] não entrega nada, mas a linha jogada entrega os quadrados em destaque.
        [equally-safe] as duas linhas são seguras, mas levam a finais diferentes.
        [equal-gift] as duas linhas entregam o mesmo número de quadrados, mas levam a finais diferentes.
        [small-gift] era preciso entregar quadrados, e essa é a menor entrega.
        [double-deal] recusar os últimos quadrados obriga o adversário a jogar em seguida.
        [long-chain-rule] com o melhor jogo, o número de cadeias longas ({ $count }) obriga este jogador a abrir primeiro.
        [finish-ship] é um jeito mais provável de afundar um navio já atingido.
        [no-room] nenhum navio restante cabia onde este tiro caiu.
        [open-water] ali os navios cabem de mais maneiras, até onde vai o destaque.
        [parity] a metade das casas em destaque acha todos os navios, e este tiro saiu desse padrão.
       *[line] completa uma linha na hora.
    }
learn-from-mistakes = Aprenda com seus erros
second-try-title = Ache uma jogada melhor
second-try-count = Erro { $number } de { $count }
second-try-task = Aqui a jogada foi { $cell }. Qual é melhor?
second-try-no-better = { $cell } é um erro. Tente outra jogada.
second-try-good = Isso: { $cell } é uma boa jogada.
findings-mistakes =
    { $who ->
        [you]
            { $count ->
                [0] Nenhum erro seu foi encontrado.
                [one] Você cometeu { $count } erro.
               *[other] Você cometeu { $count } erros.
            }
       *[other]
            { $name }: { $count ->
                [0] nenhum erro encontrado
                [one] { $count } erro
               *[other] { $count } erros
            }.
    }
findings-lost-by-degrees =
    { $who ->
        [you] Você perdeu terreno aos poucos, sem nenhum erro claro.
       *[other] { $name }: perdeu terreno aos poucos, sem nenhum erro claro.
    }
findings-lost-from-start = Contra um adversário perfeito, esta partida estava perdida desde o início.
turning-point = Momento decisivo: { $step }. { $cell }
turning-point-choice = Momento decisivo: { $choice }
graph = Gráfico do andamento da partida
graph-standing = Do início à jogada { $moves }. Os pontos marcam erros.
graph-ahead =
    { $who ->
        [you] Você está na frente
       *[other] { $name } na frente
    }
graph-hits = Acertos em { shot-count }. Tracejado: o esperado pelas chances.
shots-by = Quem atira
review-other-grid = Águas de quem atira
legend-review = Chances antes do tiro, em %
legend-this-shot = Este tiro
legend-afloat = Navio à tona
skill = Habilidade
skill-note = das melhores chances
luck = Sorte
# Follows a figure that may be negative.
luck-note = acertos vs. o esperado
findings-hidden-on-purpose = O “Máximo” escolheu a dedo onde esconder esta frota: o que parece azar pode ser mérito dele.
par-pending = em { game-count } até agora
par = Meta
par-shots = tiros, média do “Máximo”
par-salvos = salvas, média do “Máximo”

## Puzzles

puzzles-tagline = Ache a vitória. Toda solução é comprovada.
puzzles-about =
    { $game ->
        [tic-tac-toe] Uma primeira série curta, para crianças.
        [four-in-a-row] Garfos, pilhas e jogadas de espera.
        [gomoku] Ameaças duplas e sequências de quadras.
        [ultimate] Mande o adversário para onde ele perde.
       *[dots-and-boxes] Ceda um pouco para levar o resto.
    }
puzzles-standing = Rating { $rating } · { summary-puzzles }
puzzles-solved = Resolvidos
puzzles-today = Problemas de hoje
puzzles-today-about = Basta um para sua sequência
puzzle-level =
    { $level ->
        [easy] Fácil
        [hard] Difícil
       *[middling] Médio
    }
puzzle-level-solved = { $level }, resolvido
puzzles-by-idea = Por tema
puzzles-due =
    { $count ->
        [one] Refaça { $count } problema que você errou
       *[other] Refaça { $count } problemas que você errou
    }
puzzles-none-due = Por hoje, não há mais problemas para refazer.
puzzle-topic = Tema: { $idea }
puzzle-repeat = Você já errou este problema. Agora ele não altera seu rating.
puzzle-lesson = Ver a lição
puzzle-more = Mais como este
puzzle-wins-slower =
    { $moves ->
        [1] { $cell } também vence, mas não cumpre a meta: dá para vencer já.
       *[other] { $cell } também vence, mas não cumpre a meta: dá para vencer em { move-count }.
    }
puzzle-wins-otherwise = { $cell } também vence, mas a meta é vencer com quadras em { move-count }.
puzzle-today = Problema diário
puzzle-yesterday = Problema de ontem
puzzle-of-day = O problema de { $date }
puzzle-rating = Seu rating
puzzle-difficulty = Dificuldade
puzzle-unrated = Este problema não faz parte da série, por isso não altera seu rating.
goal-win = Vença em { move-count }
goal-fours = Vença com quadras em { move-count }
goal-hold =
    { $moves ->
        [1] Impeça a vitória do adversário
       *[other] Resista por { move-count }
    }
goal-boxes = Vença: feche { $boxes } quadrados
puzzle-you-are =
    Você joga com { $side ->
        [X] { $side }
        [O] { $side }
       *[other] as { $side }
    }.
puzzle-go-on = Certo! Continue.
puzzle-hint = Tente { $cell }.
puzzle-no-four = { $cell } não faz quadra. Toda jogada deve ameaçar cinco.
puzzle-loses = { $cell } perde para { $reply }. Tente de novo.
puzzle-only-ties = { $cell } só empata. Tente de novo.
puzzle-too-slow =
    { $moves ->
        [1] { $cell } não vence na hora. Tente de novo.
       *[other] Após { $cell }, { $reply } impede a vitória em { $moves }. Tente de novo.
    }
puzzle-too-few-boxes = Após { $cell }, o adversário leva ao menos metade dos quadrados. Tente de novo.
puzzle-solved = Resolvido!
puzzle-shown = A solução
puzzle-next = Próximo
solution = Solução
solution-ends-daily = Isso encerra sua única tentativa, e o problema não contará para sua sequência.
solution-show = Ver a solução
puzzle-share = Problema diário do Quadrille, { $date }: { $game } ({ $level })
puzzle-share-solved =
    { $streak ->
        [0] Resolvido
        [1] Resolvido
       *[other] Resolvido, { $streak } dias seguidos
    }
puzzle-share-unsolved = Não resolvido
idea-title-line = Complete a linha
idea-title-fork = Um garfo
idea-title-block-and-fork = Bloqueio com garfo
idea-title-chain-of-threats = Sequência de ameaças
idea-title-quiet-move = Jogada silenciosa
idea-title-stack = Ameaças empilhadas
idea-title-zugzwang = Zugzwang
idea-title-open-four = Quadra aberta
idea-title-four-three = Quadra e trinca
idea-title-double-three = Trinca dupla
idea-title-chain-of-fours = Sequência de quadras
idea-title-sacrifice = Um sacrifício
idea-title-free-choice = Escolha livre
idea-title-steering = Nenhuma casa segura
idea-title-take-all = Pegue todos
idea-title-double-deal = A entrega dupla
idea-title-safe-line = A linha segura certa
idea-title-small-gift = A menor entrega
idea-title-block = Bloqueie a linha
idea-title-under-threat = Sob uma ameaça
idea-title-odd-and-even = Fileiras pares e ímpares
idea-title-open-three = Trinca aberta
idea-title-small-board = Conquiste um tabuleiro pequeno
idea-title-long-chain-rule = A regra das cadeias longas
idea-title-finish-ship = Termine de afundar o navio
idea-title-no-room = Sem espaço para um navio
idea-title-open-water = Mar aberto
idea-title-parity = Paridade
idea-about =
    { $idea ->
        [fork] Uma jogada cria duas ameaças, e só dá para bloquear uma.
        [block-and-fork] O bloqueio obrigatório também cria duas ameaças.
        [chain-of-threats] Cada ameaça força a resposta, até surgir uma sem defesa.
        [quiet-move] A primeira jogada ainda não ameaça nada, mas o que ela prepara não tem defesa.
        [stack] Duas ameaças ficam uma sobre a outra, e bloquear a primeira libera a segunda.
        [zugzwang] O adversário estaria a salvo se pudesse passar a vez, mas toda jogada dá a vitória a você.
        [open-four] Uma quadra aberta nas duas pontas só pode ser bloqueada em uma.
        [four-three] A quadra tem de ser bloqueada, e então a trinca vira uma quadra aberta.
        [double-three] De duas trincas abertas, só dá para parar uma.
        [chain-of-fours] Cada quadra deixa uma só resposta e prepara a seguinte.
        [sacrifice] Você entrega algo e, em troca, ganha a partida.
        [free-choice] O adversário tem de mandar você a um tabuleiro fechado, e você joga onde quiser.
        [steering] Você manda o adversário a um tabuleiro em que toda casa leva você à vitória.
        [take-all] Os quadrados disponíveis bastam, então não é preciso manter o controle.
        [double-deal] Você recusa os últimos quadrados, e o adversário tem de abrir a próxima cadeia.
        [safe-line] Esta linha decide quem fica sem jogadas seguras e tem de abrir a primeira cadeia longa.
        [small-gift] É preciso entregar algo, e faz diferença quais quadrados vão primeiro.
       *[line] Antes de tudo, procure uma jogada que vença na hora.
    }

## Writing a bot. Code stands between backticks, and is not translated. $reason is a whole sentence.

title-bots = Escreva um bot
bots-about = Programe um jogador em JavaScript e veja-o jogar.
bots-in-browser = Ou comece aqui no navegador, com cinco exercícios e sem instalar nada.
bots-editor = Editor
bots-exercises = Exercícios
bots-tournament = Torneio
bots-unnamed = Bot
bots-name = Nome
bots-mine = Meus bots
bots-code = Código do bot
bots-keys = Tab recua. Para sair, pressione Esc e depois Tab. Ctrl+Enter executa.
bots-received = Este bot veio de um link ou de um arquivo. Ele só roda quando você pede, isolado dos seus dados e da rede.
bots-not-saved = Seu código não está salvo neste navegador. Baixe-o antes de sair.
bots-too-long = Um bot pode ter no máximo { $most } caracteres.
bots-download = Baixar
bots-downloaded = { $file } está nos seus downloads.
bots-open-file = Abrir um arquivo
bots-file-not-text = Este arquivo não é de texto, então não é um bot.
bots-new = Novo bot
bots-delete = Excluir
bots-delete-question = O código dele será perdido para sempre.
bots-delete-consent = Sim, excluir
bots-opponent = Adversário
bots-games = Partidas
bots-run = Executar
bots-stop = Parar
bots-by-hand = Jogar contra ele
bots-progress = Partidas jogadas: { $played } de { $games }
bots-score = Pontuação
bots-lost-games = Revise uma partida perdida:
bots-game-number = Partida { $number }
bots-console = Console
bots-console-empty = O que `console.log` escreve aparece aqui.
bots-go-to-line = Ir para a linha { $line }
bots-reference-title = O que um bot recebe
bots-reference =
    `move(question)` é chamada em cada vez sua e retorna uma casa, como `"B2"`.
    `question.legal` lista as casas que você pode escolher, e `question.moves`, as já jogadas.
    `question.board` tem uma string por linha, com `X`, `O` e `.` para as vazias. `question.you` é a sua letra.
    `question.play(cell)` testa uma jogada e dá a posição seguinte, com seus próprios `board`, `legal`, `you` e `play`.
    Em uma posição, `turn` é a letra da vez, e `winner`, uma letra ou `null`. Quando a partida acaba, `legal` fica vazio.
    Na batalha naval não há `play`. `board` mostra seus acertos com `H` e seus erros com `M`, e `question.shots` traz `cell` e `result` de cada tiro. Sua frota é escondida ao acaso.
bots-limits = Limites: { $characters } caracteres de código e { $seconds } segundos por jogada. Cada jogada pode escrever { $lines } linhas de { $length } caracteres.
bots-forfeit = O bot perde a partida { $number } por infração.
bots-forfeits = O bot perde por infração.
bots-error = Erro: { $error }
bots-error-at-line = Erro na linha { $line }: { $error }
bots-stray-mark = O JavaScript não reconhece o caractere { $mark }. É preciso apagá-lo ou trocá-lo por um simples.
bots-no-function = Ele não tem uma função chamada move.
bots-not-a-cell = Ele retornou “{ $answer }”, que não é uma casa como B2.
bots-illegal = A jogada { $cell } não é permitida. { $reason }
bots-not-a-fleet = A função fleet dele não retornou uma frota válida.
bots-late = O tempo acabou: nenhuma resposta em { $seconds } segundos. Há um laço sem fim?
bots-garbled = Ele enviou dados demais, ou algo que não é uma resposta.
bots-not-started = Este navegador não conseguiu iniciá-lo.
bots-exercise-title =
    { $id ->
        [win] Vencer
        [block] Bloquear
        [minimax] Minimax
        [alpha-beta] Alfa-beta
       *[hunt] Caçar
    }
bots-exercise-task =
    { $id ->
        [win] Nunca deixe passar uma jogada que vence na hora. `question.play(cell)` dá a posição após uma jogada. Se o `winner` dela for `you`, retorne essa casa. Escreva seu código no lugar de `// …`.
        [block] Continue aproveitando toda vitória e agora bloqueie também. Uma jogada é segura se depois dela o adversário não tem nenhum `winningMove`.
        [minimax] Nunca perca. Termine `value`: calcule o valor de cada jogada a partir de `position`. Retorne o maior se `position.turn` for `position.you` e, se não for, o menor.
        [alpha-beta] Vença seis partidas em que a vitória está a quatro jogadas, com no máximo { $tries } chamadas de `play` por jogada. Este minimax precisa de muito mais. Na sua vez, suba `alpha` até `best`; na do adversário, baixe `beta` até ele; e saia do laço assim que `alpha >= beta`.
       *[hunt] Afunde a frota com no máximo { $shots } tiros, em média. Ao acaso são 95. Os navios são retos, então atire primeiro ao lado dos seus `hits`.
    }
bots-passed = Concluído!
bots-next-exercise = Próximo exercício
bots-not-yet = Ainda não.
bots-missed-win = Ele jogou { $played }, mas { $cell } teria vencido.
bots-allowed-win = Ele jogou { $played }, e agora o adversário vence com { $cell }.
bots-too-many-tries = Chamadas de play em uma jogada: { $tries }. O limite é { $most }.
bots-lost = Ele perdeu esta partida.
bots-not-won = Ele deixou esta vitória escapar.
bots-too-slow = A média de tiros dele foi { $shots }. O limite é { $most }.
bots-tournament-about = Reúna até { $most } bots, por links ou arquivos. Depois, todos jogam contra todos.
bots-links = Cole links de bots
bots-add-links = Adicionar links
bots-open-files = Abrir arquivos
bots-add-own = Adicionar meus bots
bots-no-links = Este texto não contém nenhum link de bot.
bots-link-number = Link { $number }
bots-left-out = { $source } ficou de fora. { $reason }
bots-too-many = Um torneio aceita no máximo { $most } bots.
bots-too-few = Adicione primeiro pelo menos dois bots.
bots-remove = Remover { $name }
bots-games-each = Partidas por dupla
bots-start-tournament = Iniciar torneio
bots-crosstable = Tabela cruzada
bots-crosstable-about = O rating é em pontos Elo. Cada coluna numerada traz os pontos feitos contra quem está naquela posição. Pressione um nome para ver as partidas dele.
bots-columns =
    #
    Jogador
    Rating
    ±
    Pontos
    Vitórias
    Empates
    Derrotas
    Infrações
bots-first-forfeit = Primeira infração de { $name }: { $reason }
summary-bots =
    { $bots ->
        [one] { $bots } bot
       *[other] { $bots } bots
    }

## The analysis board

title-analysis = Análise
analysis-about = Teste jogadas, abra registros e consulte o motor.
analyse = Analisar
analysis-game = Jogo
analysis-guide = Jogue pelos dois lados. Volte e tente outra jogada: ela fica salva como variante.
analysis-full = Uma análise comporta no máximo { $moves } jogadas.
analysis-deleted = Exclusão de { move-count }. Desfazer restaura a árvore.
analysis-undone = Desfeito.
analysis-redone = Refeito.
analysis-rules-differ = Nem tudo cabe nestas regras.
analysis-kept = O tabuleiro de antes está em Análises anteriores.
new-board = Novo tabuleiro
earlier-analyses = Análises anteriores
earlier-analysis =
    { $moves ->
        [0] { $game }: posição montada
        [one] { $game }: { $first }
       *[other] { $game }, { $moves } jogadas: { $first }
    }
earlier-full = A lista de análises anteriores está cheia. Exclua algumas para abrir espaço para um novo tabuleiro.
earlier-delete = Excluir
earlier-delete-question = Excluir esta análise? Não é possível desfazer.
earlier-delete-consent = Excluir de vez
variations = Variantes
variation = Variante:
make-main-line = Tornar principal
delete-move = Excluir daqui em diante
cell-foreseen = jogada { $number } da linha do motor
engine = Motor
engine-depth = Profundidade { $depth }
engine-proved = Provado
engine-share = { $side } { $percent }%
line-draws = Empate
line-proved =
    { $value ->
        [win] Vitória
       *[loss] Derrota
    }{ $moves ->
        [0] {""}
       *[other] {" "}em { $moves }
    }
line-within =
    { $value ->
        [win] Vitória
       *[loss] Derrota
    } em até { $moves }
set-up = Montar
set-up-title = Monte uma posição
set-up-place = Pôr { $side }
set-up-clear = Limpar
set-up-turn = Quem joga
set-up-done = Pronto

## Records

record-field = Jogadas ou registro
record-example = h8 i9 j10, ou um .psq ou SGF inteiro
record-load = Carregar
record-open = Abrir um registro
record-export =
    { $format ->
        [psq] Salvar .psq
        [sgf] Salvar SGF
       *[txt] Copiar jogadas
    }
record-copied = Jogadas copiadas.
record-saved = Salvo como { $name }.
record-loaded =
    { $moves ->
        [0] Posição de { $game } carregada.
        [one] Uma jogada de { $game } carregada.
       *[other] { $moves } jogadas de { $game } carregadas.
    }
record-unchanged = O tabuleiro ficou como estava.
record-no-moves = Nenhuma jogada encontrada. Escreva cada uma com uma letra e um número, como h8.
record-too-large = O registro tem mais de { $kilobytes } KB.
record-too-deep = O registro tem mais de { $depth } nós de profundidade.
record-other-size = O tabuleiro do registro é { $size }, e aqui o Gomoku é jogado em 15×15, 19×19 ou 20×20.
record-renju-size = O tabuleiro do registro é { $size }, e o Renju só é jogado em 15×15.
record-not-a-move = A jogada { $number }, “{ $text }”, não é uma jogada.
record-illegal = A jogada { $number } é ilegal: { $reason }
record-out-of-turn = A jogada { $number }, { $cell }, foi feita fora da vez.
record-bad-set-up = As pedras iniciais não formam uma posição válida: { $reason }
record-late-set-up = O registro põe ou tira pedras após a primeira jogada, o que nenhum jogo daqui permite.
record-cut-off = O registro foi cortado antes do último parêntese.
record-not-sgf = O texto começa como um registro SGF, mas não pode ser lido como tal.
record-bad-line = A linha { $line }, “{ $text }”, não é uma jogada.
record-wrong-encoding = O texto do registro não está na codificação indicada no CA, e jogadas se perderiam. Corrija o CA ou remova os comentários.
record-pass = Na jogada { $number } alguém passa a vez, o que nenhum jogo daqui permite.
record-cut-short = Essa jogada e as seguintes ficam de fora.
record-variations-cut = Uma ou mais variantes terminam mais cedo, antes de um passe ou de uma jogada proibida.
record-variation-leads = Uma variante continua onde a linha principal termina.
record-further-games = Só a primeira das partidas foi aberta.
record-unknown-rule = A regra “{ $rule }” não é conhecida aqui.
record-unread = Não foi possível ler estas propriedades: { $names }.
record-no-sides = As escolhas do Swap2 ficam de fora.
record-no-comments = Comentários e marcas ficam de fora.
record-no-details = Nomes e outros dados ficam de fora.
record-from-bottom = Contar as linhas de baixo para cima
record-turned = A linha 1 do registro agora fica embaixo.

## Courses

course-computer = Como o computador pensa
course-about =
    { $course ->
        [tic-tac-toe] Linhas, garfos e nunca perder
        [battleship] Onde atirar e onde se esconder
        [ultimate] Para onde mandar e quais tabuleiros importam
        [gomoku] Trincas, quadras e ameaças duplas
        [four-in-a-row] Garfos, pilhas e fileiras pares e ímpares
        [dots-and-boxes] Cadeias, ciclos e a entrega dupla
       *[computer] Minimax, poda e cálculo de chances
    }
course-lessons = { $lessons } lições
course-lessons-done = Concluídas: { $done } de { $lessons }
course-start = Começar
course-play = Jogar uma partida
course-done = Curso concluído!
all-courses = Todos os cursos
all-lessons = Todas as lições
no-such-lesson = Este curso não tem essa lição.
adviser-title = Conselheiro naval
adviser-about = As chances da sua partida no papel.
lesson-number = Lição { $number } de { $lessons }
lesson-idea = A ideia
lesson-task = Posição { $number }
lesson-task-done = Posição { $number }, resolvida
lesson-show-next = Avançar
lesson-try = Sua vez
lesson-next-task = Próxima posição
lesson-next = Próxima lição
lesson-done = Lição concluída!
lesson-is-done = Feita
lesson-only-shown = Primeiro observe. Depois é a sua vez.
learn-watch-it = Veja-o pensar no tabuleiro de análise
cell-shaded = sombreada
cell-wrong-move = jogada ruim
cell-threat-of = ameaça de { $side }
sea-goal-aim = Escolha um bom tiro
sea-goal-find = Ache o último navio
sea-goal-sink = Afunde um navio
sea-goal-safest = Qual navio está mais seguro?
sea-goal-riskiest = Qual navio intacto corre mais risco?
sea-good-shot = Bom tiro: a chance era de { $percent }%.
sea-poor-shot = { $cell } tem só { $percent }% de chance.
sea-no-room = Nenhum navio pode estar em { $cell }.
sea-best-shot = A melhor casa tem { $percent }%.
sea-choose-a-ship = Escolha um navio que não foi atingido.
sea-exposure = O inimigo dá às casas dele até { $percent }%.
sea-safer = Outro está mais seguro.
sea-riskier = Outro corre mais risco.
exercise-restart = Recomeçar

## Lessons

lesson-title-tic-tac-toe-three = Três em linha
lesson-text-tic-tac-toe-three = Três seus em linha vencem: deitados, em pé ou de canto a canto. Se puder completar uma linha, complete. Se não, veja se o adversário pode, e bloqueie essa casa.
lesson-title-tic-tac-toe-forks = { idea-title-fork }
lesson-text-tic-tac-toe-forks = Dois em linha, com a terceira casa vazia, são uma ameaça. Um garfo é uma jogada que cria duas ameaças. O adversário só bloqueia uma, e você vence com a outra.
lesson-title-tic-tac-toe-looking-ahead = Planeje um garfo
lesson-text-tic-tac-toe-looking-ahead = Uma ameaça força a resposta, então dá para planejar um garfo; às vezes uma jogada silenciosa o prepara. Na defesa, evite o garfo antes que ele venha. Responda a um canto com o centro, e a dois cantos opostos com um lado.
lesson-title-four-in-a-row-four = Quatro em linha
lesson-text-four-in-a-row-four = Escolha uma coluna, e sua peça cai até embaixo. Quatro suas em linha vencem: deitadas, em pé ou inclinadas. Ache a coluna que faz quatro.
lesson-title-four-in-a-row-blocking = { idea-title-block }
lesson-text-four-in-a-row-blocking = Uma ameaça é uma casa vazia que completaria quatro. Antes de jogar, procure as do adversário, sobretudo nas diagonais, e bloqueie a que ele puder alcançar. Na fileira de baixo, até duas peças com espaço dos dois lados pedem resposta.
lesson-title-four-in-a-row-under-a-threat = { idea-title-under-threat }
lesson-text-four-in-a-row-under-a-threat = Algumas ameaças ficam no ar: nenhuma peça pode cair ali ainda. Se você jogar logo abaixo de uma do adversário, ele joga em cima e vence. Ache primeiro essas casas e evite as colunas delas.
lesson-title-four-in-a-row-forks = { idea-title-fork }
lesson-text-four-in-a-row-forks = Uma ameaça só é fácil de bloquear, então crie duas de uma vez. Servem três em linha com espaço nas duas pontas, ou duas linhas que passem pela nova peça. As duas casas vencedoras precisam estar ao alcance.
lesson-title-four-in-a-row-stacks = { idea-title-stack }
lesson-text-four-in-a-row-stacks = Duas ameaças na mesma coluna, uma logo acima da outra, vencem sozinhas. O adversário tem de bloquear a de baixo, e assim você alcança a de cima. Procure duas linhas suas que terminem na mesma coluna.
lesson-title-four-in-a-row-forcing = { idea-title-chain-of-threats }
lesson-text-four-in-a-row-forcing = Enquanto ameaça quatro, você escolhe também as jogadas do adversário. Use as peças forçadas dele como degraus, até ter um garfo ou ameaças empilhadas. Se nenhuma ameaça leva até lá, procure uma jogada silenciosa que prepare mais do que ele pode parar.
lesson-title-four-in-a-row-waiting = { idea-title-zugzwang }
lesson-text-four-in-a-row-waiting = Ninguém pode passar, então no fim as jogadas seguras acabam. Perde quem tiver de jogar sob uma ameaça. Conte as casas que ainda são seguras e garanta que a última seja sua.
lesson-title-four-in-a-row-odd-and-even = { idea-title-odd-and-even }
lesson-text-four-in-a-row-odd-and-even = Contando de baixo para cima, as fileiras sombreadas são as ímpares. Quando as outras colunas enchem, as fileiras ímpares da última ficam para quem começou, e as pares, para o outro lado. Por isso X quer uma ameaça numa fileira sombreada, e O, numa das outras.
lesson-title-gomoku-five = Cinco em linha
lesson-text-gomoku-five = Cinco suas em linha vencem: deitadas, em pé ou inclinadas. Se você tem quatro, ponha a quinta, mesmo que seja num buraco. Se o adversário tem quatro, bloqueie já.
lesson-title-gomoku-open-four = { idea-title-open-four }
lesson-text-gomoku-open-four = Quatro seguidas, com as duas pontas livres, não têm defesa. Elas nascem de uma trinca aberta: três em linha, talvez com um buraco, e espaço dos dois lados. Confira se nenhuma ponta está bloqueada.
lesson-title-gomoku-open-three = { idea-title-open-three }
lesson-text-gomoku-open-three = Se você esperar a quadra do adversário, ela será aberta, e será tarde. Por isso responda logo a uma trinca aberta. Jogue bem em uma das pontas, ou no buraco, se houver.
lesson-title-gomoku-two-fours = Duas quadras
lesson-text-gomoku-two-fours = Uma trinca bloqueada em uma ponta só dá uma quadra simples, fácil de parar. Mas onde duas linhas assim se cruzam, uma jogada faz duas quadras. Procure o cruzamento, mesmo quando tiver de bloquear.
lesson-title-gomoku-four-three = { idea-title-four-three }
lesson-text-gomoku-four-three = Muitas partidas são vencidas por uma jogada que faz uma quadra e uma trinca aberta. É preciso bloquear a quadra, e não sobra tempo para a trinca. Ela então vira uma quadra aberta.
lesson-title-gomoku-double-three = { idea-title-double-three }
lesson-text-gomoku-double-three = Onde duas duplas abertas suas se cruzam, uma jogada faz duas trincas abertas. O adversário só para uma, e a outra vira quadra aberta. É mais lento que uma quadra: confira antes se ele não pode responder com quadras.
lesson-title-gomoku-chain-of-fours = { idea-title-chain-of-fours }
lesson-text-gomoku-chain-of-fours = Uma quadra só deixa uma resposta, então dá para calcular longe. Cada quadra ainda acrescenta uma peça que pode iniciar a próxima. Siga a sequência de cabeça até ela dar em duas ameaças, e só então comece.
lesson-title-gomoku-initiative = Mantenha o ataque
lesson-text-gomoku-initiative = Uma trinca aberta também força, mas deixa escolha, então seu plano tem de valer contra cada resposta. Misture trincas e quadras até juntar duas ameaças. Às vezes a melhor jogada ainda não ameaça nada, mas prepara duas vitórias.
lesson-title-ultimate-three-boards = Três tabuleiros em linha
lesson-text-ultimate-three-boards = Três em linha conquistam um tabuleiro pequeno, e três tabuleiros em linha vencem o jogo. Você tem de jogar no tabuleiro aceso. Ache ali a jogada que conquista o seu terceiro.
lesson-title-ultimate-sending = Para onde mandar
lesson-text-ultimate-sending = Sua casa escolhe o tabuleiro dele: jogue no alto à esquerda, e ele vai para o tabuleiro do alto à esquerda. Ache primeiro os tabuleiros em que ele poderia vencer. Não o mande para lá, nem para um conquistado ou cheio, que o deixa jogar em qualquer lugar.
lesson-title-ultimate-which-boards = Quais tabuleiros importam
lesson-text-ultimate-which-boards = Um tabuleiro pequeno vale pelas linhas que passam por ele. O centro está em quatro, um canto em três e um lado em duas, até o adversário bloqueá-las. Quando puder escolher, pegue o que se alinha com os seus.
lesson-title-ultimate-steering = { idea-title-steering }
lesson-text-ultimate-steering = A uma jogada da vitória, você ainda precisa ser mandado ao tabuleiro certo. Então mande o adversário a um tabuleiro com poucas casas vazias. Se todas permitem a sua jogada vencedora, ele está perdido.
lesson-title-ultimate-free-choice = { idea-title-free-choice }
lesson-text-ultimate-free-choice = Uma casa que aponta para um tabuleiro conquistado ou cheio deixa o próximo jogar em qualquer lugar. Quanto mais tabuleiros fechados, mais casas ficam envenenadas assim. Mande o adversário para onde ele não possa evitá-las.
lesson-title-ultimate-sacrifice = { idea-title-sacrifice }
lesson-text-ultimate-sacrifice = Só a linha grande conta, não quantos tabuleiros você tem. Pode deixar o adversário conquistar um pequeno, se isso não lhe der linha. O que importa é para onde a jogada dele manda você.
lesson-title-dots-and-boxes-boxes = Fechar quadrados
lesson-text-dots-and-boxes-boxes = Trace o quarto lado de um quadrado, e ele é seu. Aí você joga de novo, e um quadrado pode levar a outro. Pegue mais da metade para vencer.
lesson-title-dots-and-boxes-safe-lines = { idea-title-safe-line }
lesson-text-dots-and-boxes-safe-lines = O terceiro lado de um quadrado o entrega ao adversário. Uma linha é segura se não é o terceiro lado de nenhum. Trace a última linha segura, e ele terá de começar a entregar.
lesson-title-dots-and-boxes-short-chains = { idea-title-small-gift }
lesson-text-dots-and-boxes-short-chains = Quando as linhas seguras acabam, os quadrados formam cadeias, e uma linha entrega uma cadeia inteira. Entregue a mais curta. O adversário a pega, tem de jogar de novo e abre a próxima para você.
lesson-title-dots-and-boxes-double-cross = { idea-title-double-deal }
lesson-text-dots-and-boxes-double-cross = Se você pega uma cadeia inteira, tem de abrir a próxima. Em vez disso, deixe os dois últimos quadrados, traçando a linha da outra ponta. O adversário pega os dois com uma linha e tem de abrir a próxima cadeia para você.
lesson-title-dots-and-boxes-chain-of-two = A cadeia de dois
lesson-text-dots-and-boxes-chain-of-two = Se você abre uma cadeia de dois pela ponta, o adversário pode devolver os dois quadrados. Por isso trace a linha entre eles. Assim ele não pode devolvê-los, e abre a próxima cadeia para você.
lesson-title-dots-and-boxes-loops = Ciclos
lesson-text-dots-and-boxes-loops = Um ciclo é uma cadeia que se fecha em si mesma. Para manter o controle nele, é preciso deixar quatro quadrados, traçando a linha que os divide em dois pares. Sai caro, então conte antes: às vezes é melhor pegar todos.
lesson-title-dots-and-boxes-long-chain-rule = { idea-title-long-chain-rule }
lesson-text-dots-and-boxes-long-chain-rule = Quem tem de abrir a primeira cadeia longa, de três quadrados ou mais, costuma perder. Para evitar isso, quem começou quer que pontos mais cadeias longas deem um número par, e o outro lado, um ímpar. Ciclos não contam, e aqui X começou.
lesson-title-dots-and-boxes-sacrifice = { idea-title-sacrifice }
lesson-text-dots-and-boxes-sacrifice = Uma linha segura nem sempre é boa. Se depois das linhas seguras caberia a você abrir a cadeia longa, entregue agora um ou dois quadrados. Isso muda quem fica sem jogadas.
lesson-title-battleship-first-shots = Os primeiros tiros
lesson-text-battleship-first-shots = Há cinco navios escondidos, e você afunda um acertando todas as casas dele. Comece perto do meio: ali cabem mais navios do que na borda. Quando acertar, atire bem ao lado.
lesson-title-battleship-finishing = { idea-title-finish-ship }
lesson-text-battleship-finishing = Um navio atingido é o melhor alvo. Tente as casas vizinhas onde houver espaço, até um segundo acerto mostrar a linha. Siga-a e, depois de errar, continue pela outra ponta.
lesson-title-battleship-touching = Navios encostados
lesson-text-battleship-touching = Acertos em linha nem sempre são um só navio. Se as duas pontas deram água e nada afundou, são navios lado a lado: atire na transversal. E um acerto que sobra depois de um afundamento é outro navio.
lesson-title-battleship-gaps = { idea-title-no-room }
lesson-text-battleship-gaps = Veja quais navios ainda restam e o tamanho deles. Um espaço curto demais para eles, na horizontal e na vertical, com certeza está vazio. Atire só onde algum ainda caiba.
lesson-title-battleship-likeliest = { idea-title-open-water }
lesson-text-battleship-likeliest = Conte de quantas maneiras um navio poderia cobrir uma casa: quanto mais, melhor o tiro. O meio de um espaço longo vale mais que as pontas. O melhor é uma casa onde dois espaços se cruzam.
lesson-title-battleship-chessboard = { idea-title-parity }
lesson-text-battleship-chessboard = Até o menor navio ocupa duas casas vizinhas, então atirar em uma sim, outra não, como no xadrez, acha todos. Fique em uma cor, e você vasculha só metade do mar. Se o menor que resta tem três casas, basta uma a cada três.
lesson-title-battleship-hiding = Esconder-se
lesson-text-battleship-hiding = Um bom caçador tenta primeiro o meio e depois as casas em volta de cada acerto. Por isso um navio na borda costuma ser achado tarde, e um encostado em outro, cedo. Mas não ponha todos na borda: quem perceber vai procurar lá primeiro.
lesson-title-computer-minimax = Pensando à frente
lesson-text-computer-minimax = No jogo da velha nada fica escondido, então o computador pode testar cada jogada, cada resposta e assim por diante, até o fim. Uma posição vale o mesmo que sua melhor jogada, supondo que o adversário também jogue o melhor possível. Isso é o minimax.
lesson-title-computer-alpha-beta = Pular o que não importa
lesson-text-computer-alpha-beta = Quando uma resposta mostra que uma jogada não é melhor que outra já encontrada, as demais respostas não mudam a escolha. O alfa-beta as pula e ainda acha o mesmo valor. Percorra a mesma árvore e veja a poda.
lesson-title-computer-own-position = Teste uma posição sua
lesson-text-computer-own-position = Faça as jogadas que quiser no tabuleiro, e as duas árvores o acompanham. Abra um ramo da lista para ver quantas posições o alfa-beta poupa.
lesson-title-computer-counting = Contando o que está escondido
lesson-text-computer-counting = Na Batalha naval os navios ficam escondidos, então o computador conta todas as formas de dispor os navios, dadas as respostas até o momento. A fração dessas disposições que cobre uma casa é a chance de acertar ali.
lesson-title-computer-too-big = Quando a árvore é grande demais
lesson-text-computer-too-big = O Gomoku, o Super jogo da velha e os tabuleiros maiores do Jogo dos pontinhos têm posições demais para buscar até o fim. Neles, o computador vai até onde consegue em um segundo e estima o resto. Escolha “Mostrar a visão do computador” em qualquer jogo para acompanhar.
lesson-title-computer-arena = Programe seu próprio jogador
lesson-text-computer-arena = O Quadrille vem com uma arena: um comando que põe seu bot, em qualquer linguagem, contra estes jogadores ou contra uma turma inteira. Bastam dez linhas para o primeiro bot; há um em docs/arena.md, no código-fonte do Quadrille.

## Lessons’ steps

lesson-text-step-your-threat = Mais uma jogada completa a sua linha.
lesson-text-step-their-threat = O adversário ameaça vencer na marca.
lesson-text-step-blocked = Bloqueado bem na hora.
lesson-text-step-won = Você vence.
lesson-text-step-find = Observe a jogada marcada.
lesson-text-step-must-block = Uma ameaça que ele precisa bloquear.
lesson-text-step-two-threats = Duas ameaças de uma vez!
lesson-text-step-only-one = Ele só consegue bloquear uma.
lesson-text-step-under = Uma peça no sinal de proibido deixaria que ele a alcançasse.
lesson-text-step-keep-off = Jogue em outra coluna e ela fica fora de alcance.
lesson-text-step-stacked = Duas ameaças, uma sobre a outra.
lesson-text-step-lifts = Bloquear a de baixo abre a de cima.
lesson-text-step-waiting = Sua ameaça está fora de alcance: espere.
lesson-text-step-no-safe-move = Ele não tem mais jogada segura.
lesson-text-step-odd-threat = Você começou e ameaça numa fileira ímpar.
lesson-text-step-their-three = Qualquer ponta daria a ele uma quadra aberta.
lesson-text-step-three = Uma trinca aberta: ele precisa responder.
lesson-text-step-open-four = Uma quadra aberta: ameaça cinco nas duas pontas.
lesson-text-step-four-three = Uma quadra e uma trinca aberta de uma vez!
lesson-text-step-two-threes = Duas trincas abertas de uma vez!
lesson-text-step-sent = A casa da última jogada escolhe o próximo tabuleiro.
lesson-text-step-small-board = Três em linha conquistam um tabuleiro pequeno.
lesson-text-step-bad-cells = Cada casa proibida deixaria que ele jogasse lá.
lesson-text-step-choose-board = Dá para ganhar vários tabuleiros, mas só um forma linha.
lesson-text-step-let-them = Ele pode ganhar um tabuleiro agora. Deixe!
lesson-text-step-take = Um quadrado tem três lados. Trace o quarto.
lesson-text-step-again = Ele é seu, e você joga de novo.
lesson-text-step-enough = Mais da metade dos quadrados são seus.
lesson-text-step-safe = Só a linha marcada não entrega nada.
lesson-text-step-chains = Não há mais linha segura: todo quadrado está em uma cadeia.
lesson-text-step-smallest = Entregue a mais curta: um só quadrado.
lesson-text-step-must-open = Ele teve de abrir uma cadeia para você.
lesson-text-step-decline = Não pegue estes. Trace a linha marcada.
lesson-text-step-split = Trace entre os dois quadrados, não na ponta.
lesson-text-step-count = 16 pontos e 2 cadeias longas: par, como quer quem começou.
lesson-text-step-safe-loses = Aqui toda linha segura perde.
lesson-text-step-fleet = Há cinco navios escondidos. Aqui você pode espiar.
lesson-text-step-where = Onde pode estar o último navio?
lesson-text-step-own-fleet = Sua frota. Onde o inimigo vai procurar primeiro?
lesson-text-step-pattern = Atire em uma casa sim, outra não.

## How the computer thinks

learn-levels = A vitória de X vale +1, o empate, 0, e a vitória de O, −1. Por isso X (MAX) escolhe o maior valor, e O (MIN), o menor.
search-max = MAX
search-min = MIN
search-diagram = A árvore do jogo. Cada passo é descrito abaixo.
search-step = Avançar
search-step-back = Voltar
search-play = Animar
search-pause = Pausar
search-alpha-beta = Alfa-beta
search-count = Posições visitadas: { $visited } de { $nodes }.
search-start = Estas são todas as continuações possíveis. Aperte Avançar para percorrê-las.
search-root =
    { $side ->
        [max] É a vez de X, que quer o maior valor.
       *[min] É a vez de O, que quer o menor valor.
    }
search-try =
    { $side ->
        [max] Testando { $token } em { $cell }. Agora X quer o maior valor.
       *[min] Testando { $token } em { $cell }. Agora O quer o menor valor.
    }
search-leaf = { $token } em { $cell } termina a partida, que vale { $value }.
search-best = { $value } sobe de { $cell }: o melhor para { $token } aqui até agora.
search-no-better = { $value } sobe de { $cell }: não é melhor para { $token }, que mantém a jogada anterior.
search-cut =
    { $side ->
        [max] Corte! X consegue ao menos { $value } aqui, e O já pode limitar X a { $limit } em outro ramo. As demais jogadas não importam.
       *[min] Corte! Aqui o jogador O limita X a { $value } ou menos, e X já consegue { $limit } em outro ramo. As demais jogadas não importam.
    }
search-done = A posição vale { $value }, e { $token } joga { $cell }.
search-game-over = Esta partida terminou, então não há o que buscar. Volte uma jogada abaixo.
search-too-big = Esta árvore é grande demais para desenhar. Jogue abaixo até restarem no máximo { $most } casas vazias.
learn-adviser = Marque alguns tiros e veja a contagem cair. Esta grade fica salva, então também pode ajudar em uma partida no papel: anote seus tiros, em ordem, com a resposta de cada um.
tree-back = Voltar uma jogada
tree-empty = Limpar o tabuleiro
tree-wins = { $token } vence
tree-draw = empate
tree-positions =
    { $count ->
        [0] { $grouped } posições
        [one] { $grouped } posição
       *[other] { $grouped } posições
    }
tree-summary = Com jogo perfeito: { $outcome }. O minimax visita { $positions } para ter certeza. A alfa-beta chega à mesma resposta com { $visited }, economizando { $saved }.
tree-branch = { $token } em { $cell }: { $outcome }
tree-leaf = a partida termina aqui
tree-pruned = podado: { $positions } a menos
tree-visits = a alfa-beta visita { $visited } de { $nodes }
adviser-mark-as = Marcar a próxima casa como
adviser-miss = Água
adviser-hit = Acerto
adviser-sank = Afundou o { ship-noun }
adviser-unmarked = Sem tiro
adviser-clear = Limpar a grade
adviser-counting = Contando…
adviser-layouts =
    { $count ->
        [0] Nenhuma disposição é possível.
        [one] Só uma disposição é possível.
       *[other] { $grouped } disposições possíveis.
    }
adviser-correct-it = Corrija uma marca ou aperte Desfazer.
adviser-already-marked = { $cell } já tem essa marca. Para corrigir, escolha outra marca antes.
adviser-not-marked = { $cell } não tem marca para apagar.
adviser-erased = Marca de { $cell } apagada.
legend-adviser = Porcentagem das disposições com navio ali. A moldura é o tiro do computador.

## Progress, and the statistics below it

choose-a-game = Escolha um jogo
progress-welcome = Seu progresso começa aqui
progress-welcome-about = Vença uma partida, resolva um problema ou conclua uma lição. Aqui você verá quanto avançou e o que tentar em seguida.
progress-or-lesson = Ou comece por uma lição
progress-other-games = Experimente outro jogo
progress-lessons = { $done } de { $lessons } lições
progress-rating = Rating em problemas
progress-rating-since = Rating desde { $date }
progress-missed = O que você mais deixa passar
progress-times = { $times }×
progress-practise = Praticar
progress-practise-idea = Praticar: { $idea }
next-step = Próximo passo
next-step-lesson = Lição: { $title }
next-step-game = Jogue contra o { $strength }
next-step-puzzle = Resolva um problema
statistics-of = Histórico: { $game }
bar-won =
    { $count ->
        [0] { $count } vitórias
        [one] { $count } vitória
       *[other] { $count } vitórias
    }
bar-lost =
    { $count ->
        [0] { $count } derrotas
        [one] { $count } derrota
       *[other] { $count } derrotas
    }
bar-drawn =
    { $count ->
        [0] { $count } empates
        [one] { $count } empate
       *[other] { $count } empates
    }
bar-abandoned =
    { $count ->
        [0] { $count } abandonos
        [one] { $count } abandono
       *[other] { $count } abandonos
    }
bar-won-by = { $count } para o { $seat }
best-quickest = Vitória mais rápida
best-in-shots = tiros
best-in-moves =
    { $moves ->
        [0] jogadas
        [one] jogada
       *[other] jogadas
    }
best-wins-in-a-row = Melhor sequência
best-days-in-a-row = Melhor sequência diária
daily-streak = Dias seguidos
best-streak-now = atual: { $now }
best-accuracy = Precisão
best-of-shots = dos tiros acertaram
trend-score =
    Vitórias menos derrotas, { $games ->
        [one] na sua última partida
       *[other] nas suas últimas { game-count }
    }
trend-shots = Tiros nas suas últimas { $wins } vitórias: quanto menos, melhor
trend-described = Uma linha que vai de { $first } a { $last }
opponent-friend = Um amigo
opponent-pair = { $first } e { $second }
opponent-distant = Um amigo a distância
opponent-challenge = Desafio
opponent-computers = Dois computadores
assisted = com ajuda
histogram = Tiros para vencer
histogram-bin = { $from }–{ $to } tiros
histogram-wins =
    { $wins ->
        [0] { $wins } vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    }
recent-games = Partidas recentes
recent-show-all = Mostrar todas
recent-game = { $game }: { $result }
recent-won = Vitória
recent-lost = Derrota
recent-drawn = Empate
recent-won-by = { $seat } venceu
statistics-erase = Apagar histórico
statistics-erase-question = Todos os resultados e partidas guardadas serão apagados, com os temas não vistos nelas. As partidas em andamento e os placares ficam.
statistics-erase-consent = Sim, apagar
statistics-erased = Histórico apagado.

## Export and import

backup-explained = Partidas, placares, histórico e configurações ficam só neste navegador. Um arquivo leva tudo para outro.
backup-may-be-erased = O Safari apaga tudo após sete dias sem visita. Exporte de vez em quando.
export = Exportar
exported = Exportado. O arquivo está nos seus downloads.
export-failed = Este navegador não salvou o arquivo.
import = Importar
import-preview = O que a importação vai mudar
import-warning = Importar este arquivo fará estas mudanças. Exporte antes se quiser poder voltar atrás.
import-confirm = Confirmar importação
import-adds = { $part }: adiciona o que está no arquivo ({ $after }).
import-merges = { $part }: combina com o que está no arquivo (ficará: { $after }).
import-conflict = { $part }: o que deve ficar?
import-keep = O que está neste navegador: { $summary }
import-take = O que está no arquivo: { $summary }
import-changes-language = O idioma mudará para { $language }.
import-sets-aside = Os dados danificados ou mais novos do arquivo ({ piece-count }) ficam separados e entram nas próximas exportações.
import-nothing-new = Importar este arquivo não mudaria nada: já está tudo aqui.
import-unchanged = Nada foi alterado.
imported = Importado.
import-full = Este arquivo não cabe no armazenamento do navegador, então nada foi importado. Libere espaço e tente de novo.
import-blocked = Este navegador bloqueia o armazenamento, então a importação só dura até você sair. Guarde o arquivo.
file-unreadable = Não foi possível ler este arquivo.
file-too-large = Este arquivo tem mais de 5 MB, grande demais para ser um backup do Quadrille.
file-too-deep = Este arquivo tem níveis aninhados demais para ser um backup do Quadrille.
file-empty = Este arquivo está vazio.
file-cut-off = Este arquivo foi cortado: falta o final.
file-not-text = Este arquivo não é de texto, então não é um backup do Quadrille.
file-not-json = Este arquivo não é JSON: há um erro na linha { $line }, coluna { $column }.
file-not-a-backup = Este arquivo é JSON, mas não é um backup do Quadrille.
file-newer = Este backup vem de uma versão mais nova do Quadrille. Atualize e importe de novo.
summary-settings =
    tema { $theme ->
        [light] claro
        [dark] escuro
       *[system] do sistema
    }, som { $sound ->
        [off] desligado
       *[on] ligado
    }
summary-daily =
    { $fleets ->
        [0] nenhuma frota afundada
        [one] { $fleets } frota afundada
       *[other] { $fleets } frotas afundadas
    }
summary-hunts =
    { $hunts ->
        [0] nenhuma caçada
        [one] { $hunts } caçada
       *[other] { $hunts } caçadas
    }
summary-puzzles =
    { $solved ->
        [0] { $solved } resolvidos
        [one] { $solved } resolvido
       *[other] { $solved } resolvidos
    }
summary-rung = { $game } no nível { $strength }
summary-lessons = concluídas: { $done }
summary-finished-game = uma partida terminada
summary-open-game =
    { $moves ->
        [0] nenhuma partida iniciada
       *[other] uma partida em andamento, com { move-count }
    }
summary-analyses =
    { $boards ->
        [0] nenhum tabuleiro
        [one] um tabuleiro
       *[other] { $boards } tabuleiros
    }
summary-table = { $game }, placar de { $first } a { $second }
summary-players = { $first } contra { $second }
summary-move = a jogada { $number } foi { $cell }
summary-speed = velocidade: { $speed }
summary-not-learning = aprendizado desligado
summary-placing = frota posicionada e nenhum tiro
summary-seats = { game-count } como { $seat }
summary-seat-used = último uso: { $date }, { $time }
set-aside-count = Dados separados por estarem danificados ou serem mais novos: { piece-count }. Eles são incluídos, intactos, quando você exporta.
set-aside-download = Baixar dados separados
set-aside-delete = Excluir dados separados
set-aside-delete-question = Eles serão perdidos para sempre, a menos que você os tenha baixado.
set-aside-delete-consent = Sim, excluir
set-aside-deleted = Os dados separados foram excluídos.

## Names that the engine's sentences share with the page

# Other messages rely on every ship being masculine.
ship-name =
    { $ship ->
        [carrier] Porta-aviões
        [battleship] Encouraçado
        [cruiser] Cruzador
        [submarine] Submarino
        [patrol-boat] Barco-patrulha
       *[destroyer] Destróier
    }
# Helper: the same, inside a sentence.
ship-noun =
    { $ship ->
        [carrier] porta-aviões
        [battleship] encouraçado
        [cruiser] cruzador
        [submarine] submarino
        [patrol-boat] barco-patrulha
       *[destroyer] destróier
    }
ship-other-name =
    { $other ->
        [carrier] porta-aviões
        [battleship] encouraçado
        [cruiser] cruzador
        [submarine] submarino
        [patrol-boat] barco-patrulha
       *[destroyer] destróier
    }
# Follows both "tabuleiro" and "casa", so it has no gender.
ninth-name =
    { $board ->
        [0] de cima à esquerda
        [1] de cima
        [2] de cima à direita
        [3] do meio à esquerda
        [4] do centro
        [5] do meio à direita
        [6] de baixo à esquerda
        [7] de baixo
       *[8] de baixo à direita
    }

## The engine's lists

list-more = { $list }, { $item }
list-last = { $list } e { $item }

## What the rules refuse

why-game-over = A partida terminou.
why-cell-off-grid = { $cell } fica fora da grade.
why-cell-taken = { $cell } já está ocupada.
why-cell-already-fired-at = { $cell } já recebeu um tiro.
why-cell-in-closed-board = { $cell } fica em um tabuleiro já fechado.
why-cell-in-wrong-board = { $cell } fica no tabuleiro errado: a última jogada manda você para o { ninth-name }.
why-ship-off-grid = O { ship-noun } sairia da grade.
why-ship-overlaps = O { ship-noun } ficaria sobre o { ship-other-name }.
why-ship-touches = O { ship-noun } encostaria no { ship-other-name }, e os navios não podem se encostar, nem nos cantos.
why-ship-already-placed = O { ship-noun } já foi posicionado.
why-ship-surplus = Seria um { ship-noun } a mais para esta frota.
why-fleet-count = Uma frota tem de 1 a { $most } navios.
why-fleet-size = Um navio ocupa de 1 a { $most } casas.
why-fleet-no-room = Tantos navios não cabem na grade sem se encostar.
why-chance-about = cerca de { $percent }%
why-ship-missing = O { ship-noun } ainda não foi posicionado.
why-ship-misshapen =
    O { ship-noun } deve ocupar { $size ->
        [one] { $size } casa
       *[other] { $size } casas
    } em linha reta.
why-rules-side = Um tabuleiro tem de 3 a 15 casas de largura e de 3 a 15 de altura.
why-rules-line = Uma linha tem de 3 a 6 casas.
why-rules-line-too-long = Uma linha de { $line } não cabe neste tabuleiro.

## Questions that the engine cannot answer

why-bad-question = O computador não entendeu a pergunta.
why-unreadable-answer = Não foi possível ler a resposta do computador.
why-no-move-left = a partida terminou
why-goal-too-hard = Esse objetivo demora demais para ser provado.
why-goal-not-of-game = Este jogo não tem esse objetivo.
why-refused-move = jogada { $number }: { $fault }
why-refused-shot = tiro { $number }: { $fault }
why-ship-already-sunk = O { ship-noun } já foi afundado.
why-all-sunk = Todos os navios afundaram, então a partida terminou.
why-contradiction = As respostas se contradizem: nenhuma frota permite que o tiro { $number }, em { $cell }, { $claim }.
why-contradiction-apart = As respostas se contradizem: nenhuma frota com navios que não se encostam permite que o tiro { $number }, em { $cell }, { $claim }.
why-claim-miss = caia na água
why-claim-hit = acerte sem afundar nada
why-claim-sunk = afunde o { ship-noun }
why-claim-sunk-as-outlined = afunde o { ship-noun } na posição indicada

## Battleship's hints

why-chance = { $percent }%
why-chance-tiny = menos de 1%
why-chance-huge = mais de 99%
why-aim-certain = { $cell }: todas as frotas ainda possíveis cobrem esta casa.
why-aim-chance = { $cell }: há navio nesta casa em { $chance } das frotas ainda possíveis.
why-aim-ahead = { $fact } { $likeliest } é mais provável, com { $best_chance }, mas o computador calcula que { $cell } encurta o resto da busca.
why-aim-salvo = Maiores chances de acerto: { $shots }.
why-aim-salvo-shot = { $cell } ({ $chance })

## Battleship's review

why-shot-rival = { $cell } tinha { $chance }
why-shot-spare = { $cell } não podia ter navio, mas a salva tinha tiros de sobra.
why-shot-wasted = { $cell } não podia ter navio; { $rival }.
why-shot-certain = { $cell } era acerto garantido.
why-shot-likeliest = { $cell } tinha a melhor chance de todas: { $chance }.
why-shot-among-likeliest =
    { $count ->
        [one] { $cell } era a casa mais provável, com { $chance } de chance.
       *[other] { $cell } estava entre as { $count } casas mais prováveis, com { $chance } de chance.
    }
why-shot-fair = { $cell } foi um tiro razoável, com { $chance } de chance; { $rival }.
why-shot-as-clever = { $cell } também era a escolha do “Máximo”, com { $chance } de chance; { $rival }.
why-shot-poor = { $cell } tinha pouca chance ({ $chance }); { $rival }.

## What Clever has learned in Battleship

why-habits-no-games = Você ainda não terminou nenhuma partida com a qual o computador possa aprender.
why-habits-none = O computador ainda não notou nenhum hábito seu.
why-habits = O computador notou que você { $habits }.
why-habit-in-fleets =
    { $habit } ({ $count } { $total ->
        [one] de { $total } frota recente
       *[other] das suas últimas { $total } frotas
    })
why-habit-in-ships =
    { $habit } ({ $count } { $total ->
        [one] de { $total } navio recente
       *[other] dos seus últimos { $total } navios
    })
why-habit-in-openings =
    { $habit } ({ $count } { $total ->
        [one] de { $total } tiro inicial recente
       *[other] dos seus últimos { $total } tiros iniciais
    })
why-habit-repeats = esconde a mesma frota mais de uma vez
why-habit-apart = mantém os navios afastados
why-habit-rim = põe navios na borda
why-habit-inland = evita pôr navios na borda
why-habit-across = põe navios na horizontal
why-habit-down = põe navios na vertical
why-habit-left = prefere a metade esquerda
why-habit-right = prefere a metade direita
why-habit-top = prefere a metade de cima
why-habit-bottom = prefere a metade de baixo
why-habit-same-cells = põe navios em casas que usou na partida anterior
why-habit-opens-inland = procura primeiro longe da borda
why-habit-opens-on-rim = procura primeiro na borda

## Dots and Boxes: refusals and motives

why-dots-dot-not-line = { $cell } é um ponto: escolha uma linha entre dois pontos.
why-dots-box-not-line = { $cell } é um quadrado: escolha um dos lados dele.
why-dots-already-drawn = { $cell } já foi traçada.
why-dots-rules-side = Um tabuleiro tem de 2 a 6 quadrados de largura e de 2 a 6 de altura.
why-dots-takes-box = fecha um quadrado
why-dots-takes-two = fecha dois quadrados de uma vez
why-dots-safe = é uma linha segura (não deixa nenhum quadrado com três lados)
why-dots-declines-two = recusa os dois últimos quadrados para manter o controle (o adversário tem de jogar depois de pegá-los)
why-dots-declines-four = recusa os quatro últimos quadrados para manter o controle (o adversário tem de jogar depois de pegá-los)
why-dots-gives-least = entrega o mínimo ({ $boxes })
why-dots-sacrifices = sacrifica { $boxes } na luta pelo controle (quem ficar sem outras jogadas tem de abrir uma cadeia longa)
why-dots-opens-early = sacrifica { $boxes } desde já (o adversário tem de devolver dois ou ceder o controle)
why-dots-opens-loop = sacrifica um ciclo de { $boxes } (manter o controle ali custa quatro ao adversário, não dois)
why-dots-one-box = um quadrado
why-dots-boxes = { $count } quadrados

## Hints in tic-tac-toe, Gomoku and Ultimate

why-move-outlook = { $cell } { $outlook }.
why-move-with-motive = { $cell } { $motive } e { $outlook }.
why-move-in-lost-game = { $cell } { $motive }, mas todas as jogadas perdem contra um adversário perfeito.
why-motive-none = vale tanto quanto qualquer outra
why-motive-blocks = bloqueia a linha do adversário
why-motive-blocks-and-forks = bloqueia a linha do adversário, cria duas ameaças de uma vez
why-motive-forks = cria duas ameaças de uma vez
why-motive-threatens = ameaça completar uma linha
why-motive-stops-fork = impede o adversário de criar duas ameaças de uma vez
why-motive-prepares-fork = prepara uma ameaça dupla
why-motive-wins-board = conquista o tabuleiro { ninth-name }
why-motive-blocks-in-board = bloqueia uma linha no tabuleiro { ninth-name }
why-motive-sends-to-board = manda o adversário para o tabuleiro { ninth-name }
why-outlook-wins = força a vitória
why-outlook-wins-now = vence na hora
why-outlook-wins-next = força o adversário a perder na próxima jogada
why-outlook-wins-in =
    força a vitória em { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
why-outlook-wins-within =
    força a vitória em até { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
why-outlook-draws-now = termina a partida em empate
why-outlook-keeps-draw = mantém o empate
why-outlook-looks-best = parece a melhor opção, com estimativa de { $percent }%

## Reviews of those games

why-move-win-to-draw = { $cell } desperdiça a vitória e fica no empate. { $reason }
why-move-win-to-loss = { $cell } transforma a vitória em derrota. { $reason }
why-move-draw-to-loss = { $cell } transforma o empate em derrota. { $reason }
why-move-allows-win = { $cell } deixa o adversário forçar a vitória. { $reason }
why-move-ignores-threat = { $cell } ignora { $threat } e perde. { $reason }
why-move-loses-sooner = { $cell } ignora { $threat } e perde mais cedo do que { $better } perderia.
why-threat-line = a ameaça de completar uma linha
why-threat-fork = o risco de o adversário criar duas ameaças de uma vez
why-move-only-draws = { $cell } só empata. { $reason }
why-move-looks-poor = { $cell } derruba a estimativa para { $percent }%. { $reason }
why-move-keeps-win = { $cell } mantém a vitória. { $reason }
why-move-loses-like-all = { $cell } perde, como qualquer outra jogada.
why-move-looks-reasonable = { $cell } parece uma boa opção, com estimativa de { $percent }%.

## Four in a row's refusals and clauses

why-cell-in-full-column = { $cell } fica em uma coluna cheia.
why-cell-floating = { $cell } não tem nada embaixo: uma ficha nessa coluna cai em { $landing }.
why-motive-lays-threat = arma uma ameaça em { $threat } para mais tarde
why-motive-avoids-under = evita jogar abaixo da ameaça do adversário em { $threat }
why-threat-above = a ameaça do adversário logo acima (em { $threat })

## Gomoku's refusals and clauses, and set-up positions

why-cell-forbidden = { $cell } é proibida para as Pretas: faria { ban-name }.
why-cell-before-choice = { $cell } tem de esperar até que um lado seja escolhido.
why-choice-not-offered = { $cell } não é uma opção agora.
why-choice =
    { $name ->
        [take-black] Escolher as Pretas
        [take-white] Escolher as Brancas
       *[place-two] Pôr mais duas
    }
why-motive-evens-opening = mantém a abertura equilibrada
why-motive-forces-ban = faz uma quadra que as Pretas não podem bloquear
why-setup-not-possible = Este jogo não pode começar de uma posição montada.
why-setup-holds-line = { $cell } está em uma linha que já teria encerrado a partida.
