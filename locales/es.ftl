### Spanish: a model-made translation, unchecked by native speakers.

## The site

language-name = Español
site-name = Quadrille
site-title = Quadrille: juegos de lápiz y papel
site-description = Tres en raya, Batalla naval, Cuatro en raya, Puntos y cajas, Gomoku y Súper tres en raya, contra un amigo o contra una máquina que te muestra cómo piensa. Es gratis y funciona sin conexión.
site-loading = Afilando los lápices…
site-load-failed = No se pudo cargar Quadrille. Revisa tu conexión y recarga la página.
site-needs-javascript = Quadrille necesita JavaScript. Actívalo para este sitio y recarga la página.
site-needs-webassembly = Quadrille necesita WebAssembly, y este navegador no lo tiene o lo ha desactivado.

## Game names

game-tic-tac-toe = Tres en raya
game-battleship = Batalla naval
game-ultimate = Súper tres en raya
game-gomoku = Gomoku
game-four-in-a-row = Cuatro en raya
game-dots-and-boxes = Puntos y cajas

## Blurbs and rules

blurb-tic-tac-toe = Alinea tres, en este tablero o en uno mayor.
rules-tic-tac-toe =
    En tu turno, pon tu ficha en una casilla vacía.
    Gana quien alinea tres: en horizontal, vertical o diagonal.
    Si el tablero se llena sin ninguna línea, hay empate.
blurb-battleship = Esconde tus barcos y busca los del rival.
rules-battleship =
    Esconde tus barcos, en horizontal o en vertical.
    En tu turno, dispara. Una onda indica «agua»; una explosión, «tocado».
    Acierta en todas las casillas de un barco para hundirlo. Húndelos todos y ganas.
blurb-ultimate = Nueve tableros en uno. Tu jugada decide el siguiente.
rules-ultimate =
    La casilla que elijas decide en qué tablero responde el rival.
    Con tres en raya ganas un tablero pequeño, que queda cerrado.
    Con tres tableros pequeños en raya ganas la partida.
    Si te envían a un tablero ganado o lleno, juega en cualquier otro.
blurb-gomoku = Cinco en raya: fácil de aprender, difícil de dominar.
rules-gomoku =
    En tu turno, pon tu ficha en cualquier casilla vacía.
    Gana quien alinea cinco o más: en horizontal, vertical o diagonal.
    Bloquea enseguida un tres abierto, o será imparable.
blurb-four-in-a-row = Deja caer fichas hasta alinear cuatro.
rules-four-in-a-row =
    En tu turno, suelta una ficha en una columna. También sirven las teclas del 1 al 7.
    Gana quien alinea cuatro: en horizontal, vertical o diagonal.
    Nunca juegues justo debajo de una casilla que dé la victoria al rival.
blurb-dots-and-boxes = Cierra más cajas y aprende cuándo no hacerlo.
rules-dots-and-boxes =
    En tu turno, traza una línea entre dos puntos.
    Traza el cuarto lado de una caja para ganarla y vuelve a jugar.
    Cuando no quedan líneas por trazar, gana quien tiene más cajas.
page-title-home = Juegos de lápiz y papel online gratis
page-description-home = Juega al tres en raya, la batalla naval, el cuatro en raya, puntos y cajas y gomoku con un amigo o contra la máquina. Gratis, sin registro y también sin conexión.
page-title-puzzles = Problemas de gomoku, cuatro en raya y más
page-description-puzzles = Encuentra la jugada ganadora en más de 2000 problemas de gomoku, cuatro en raya, puntos y cajas y súper tres en raya. Se adaptan a tu nivel y hay tres para cada día.
page-title-learn = Aprende a ganar: estrategia para seis juegos
page-description-learn = Lecciones breves con posiciones para jugar: tres en raya, gomoku, cuatro en raya y más. Y descubre cómo piensa la máquina, con minimax paso a paso.
page-title-tic-tac-toe = Tres en raya online, con un amigo o contra la máquina
page-description-tic-tac-toe = Juega al tres en raya con un amigo, en un mismo dispositivo o por enlace, o contra una máquina que va de novata a invencible. Gratis, sin registro y con tableros más grandes.
page-title-battleship = Batalla naval online, con un amigo o contra la máquina
page-description-battleship = Esconde tus barcos y hunde los del rival. Juega a la batalla naval contra la máquina, con seis niveles, o envía un enlace a un amigo. Gratis y sin registro.
page-title-ultimate = Súper tres en raya online, con un amigo o contra la máquina
page-description-ultimate = Nueve tableros en uno: tu jugada decide el siguiente. Juega al súper tres en raya contra la máquina, con ocho niveles, o envía un enlace a un amigo. Gratis y sin registro.
page-title-gomoku = Gomoku online: cinco en raya con un amigo o contra la máquina
page-description-gomoku = Juega al gomoku en tableros de 15×15 a 20×20 contra la máquina, con ocho niveles, o envía un enlace a un amigo. Con pistas, Renju y Swap2. Gratis y sin registro.
page-title-four-in-a-row = Cuatro en raya online, con un amigo o contra la máquina
page-description-four-in-a-row = Suelta fichas hasta alinear cuatro. Juega contra una máquina que va de novata a perfecta, o envía un enlace a un amigo, y revisa tus jugadas. Gratis y sin registro.
page-title-dots-and-boxes = Puntos y cajas online, con un amigo o contra la máquina
page-description-dots-and-boxes = Une los puntos y cierra más cajas que el rival, en tableros de 2×2 a 6×6. Juega contra la máquina, con ocho niveles, o envía un enlace a un amigo. Gratis y sin registro.
guide = Acerca de este juego
guide-winning = Cómo ganar
guide-pages = Más para jugar
guide-home = Todos los juegos
guide-languages = En otros idiomas
winning-tic-tac-toe =
    Completa una línea si puedes y, si no, bloquea la del rival. Después busca una doble amenaza: una jugada que crea dos a la vez, de las que solo se puede parar una.
    Si empiezas tú, prueba una esquina: toda respuesta que no sea el centro pierde. Si el rival toma el centro, ocupa la esquina opuesta y espera que él también elija una esquina.
    Si vas segundo, toma el centro si está libre y, si no, una esquina. Cuando tengas el centro entre dos esquinas opuestas del rival, juega en un lateral.
    Si nadie se equivoca, siempre hay empate. En el nivel máximo la máquina nunca falla, así que elige uno más bajo o un tablero mayor.
winning-battleship =
    Busca como por las casillas negras de un tablero de ajedrez: hasta el barco más pequeño ocupa una. Empieza cerca del centro, donde los barcos caben de más maneras, y sáltate los huecos en los que no quepa ninguno de los que siguen a flote.
    Tras un «tocado», prueba las casillas vecinas y luego sigue la línea. Los barcos pueden tocarse, así que un acierto que sobra tras un hundimiento es de otro barco.
    Disparando al azar hacen falta unos 95 disparos para hundir una flota. En el nivel máximo la máquina, que sopesa la probabilidad de cada casilla, necesita unos 44.
    Los barcos del borde suelen encontrarse tarde, pero no lo conviertas en costumbre: en el nivel máximo la máquina aprende dónde los escondes.
winning-ultimate =
    Antes de cada jugada, mira a qué tablero envía al rival. A menudo no compensa ganar un tablero pequeño si la respuesta gana otro mejor.
    Dos en raya en un tablero pequeño sirven incluso antes de completarlo, porque el rival ya no puede enviarte allí sin riesgo. Evita enviarlo a un tablero ganado o lleno, pues podrá jugar donde quiera.
    Por el tablero central pasan cuatro líneas; por una esquina, tres; por un lateral, dos. Un tablero empatado no cuenta para nadie, así que estropea todas las líneas que pasan por él.
winning-gomoku =
    Un cuatro hay que bloquearlo enseguida. Un tres abierto, con sitio en ambos extremos, es casi igual de urgente: con una jugada más será un cuatro que no se puede tapar por los dos lados.
    Se gana creando dos amenazas con una jugada, como un cuatro y un tres abierto. Mantén tus fichas juntas para que sus líneas se crucen, y guarda tus cuatros hasta que lleven a algo.
    Antes de atacar, revisa las diagonales y las líneas con un hueco, que son las que más se pasan por alto.
    Con juego perfecto gana quien empieza. El Renju y la apertura Swap2 equilibran la partida, y puedes elegirlos en las reglas.
winning-four-in-a-row =
    Empieza en la columna central: la usan 51 de las 69 líneas posibles. Desde ahí, y solo desde ahí, el primer jugador puede forzar la victoria, como muy tarde en la jugada 41.
    Crea dos amenazas a la vez: tres en raya que se puedan completar por ambos extremos, o dos casillas ganadoras, una justo encima de la otra.
    Las partidas largas se deciden cuando se acaban las jugadas seguras. Contando las filas desde abajo, al primer jugador le suele convenir una amenaza en fila impar, y al segundo, en fila par.
winning-dots-and-boxes =
    Evita trazar el tercer lado de una caja mientras puedas. Cuando no quede más remedio, regala la cadena de cajas más corta.
    Si te dan una cadena larga, de tres cajas o más, ciérralas todas menos las dos últimas y traza la línea del extremo más lejano. El rival se lleva esas dos, pero luego debe abrirte la siguiente cadena. En un ciclo, deja cuatro. La última cadena, llévatela entera.
    Así que todo depende de quién deba abrir la primera cadena larga. Al primer jugador le conviene que el número de puntos más el de cadenas largas sea par, y al segundo, que sea impar. Los ciclos no cuentan.
other-names-tic-tac-toe = También se conoce como gato, ta-te-ti, triqui o la vieja.
other-names-battleship = También se conoce como juego de los barquitos o guerra de barcos.
other-names-ultimate = También se conoce como tres en raya definitivo, súper gato o súper ta-te-ti.
other-names-gomoku = También se conoce como cinco en raya o cinco en línea.
other-names-four-in-a-row = También se conoce como cuatro en línea.
other-names-dots-and-boxes = También se conoce como timbiriche o juego de los cuadritos.
title-about = Acerca de
about-what = Quadrille es una colección de juegos de lápiz y papel, para jugar con un amigo o contra una máquina que te muestra cómo piensa. Es gratis y no tiene cuentas, anuncios ni rastreo. Funciona en tu navegador, también sin conexión tras la primera visita.
about-manual = Manual
about-source = Código fuente
about-stored-title = Qué se guarda
about-stored = Tus partidas, resultados y ajustes, y los nombres que escribas, se guardan en este navegador, junto con una copia del sitio para jugar sin conexión. No hay cookies. Si borras los datos del sitio en el navegador, desaparece todo, así que exporta lo que quieras conservar.
about-sent-title = Qué se envía
about-sent =
    Nada de lo que juegas sale de este dispositivo, salvo que lo compartas o juegues a distancia. Quien aloja el sitio solo ve las peticiones de sus páginas y archivos.
    Una partida a distancia, con tu nombre y tus saludos, viaja cifrada por servidores intermedios, que elige quien aloja el sitio y que pueden ser de terceros. Solo se contacta con ellos después de que crees o abras una invitación, o pruebes la conexión. Ven tu dirección de red, y cuándo y cuánto envías, pero no la partida, y se les pide que borren cada mensaje a las seis semanas. Cualquiera que tenga el enlace de la invitación puede ver la partida.
    Una sala funciona igual. Quien tenga su enlace puede leer sus nombres, partidas y resultados.
    Solo recibes notificaciones si las pides. Las crea tu propio navegador mientras el sitio está abierto, sin ningún servicio push.
about-licence-title = Licencia
about-licence = Quadrille es software libre, con licencia MIT. Sus títulos usan la tipografía Literata, de los autores del proyecto Literata, con licencia SIL Open Font License.
embed-title = Pon un juego en tu sitio
embed-about = Elige un juego y pega la línea en tu página. El marco necesita unos 360 por 560 píxeles o más, y no guarda nada.
embed-game = Juego
embed-strength = Nivel
embed-language = Idioma del juego
embed-line = Línea para copiar
embed-copy = Copiar
embed-copied = Copiado.
embed-try = Probar
embed-open-site = Abrir Quadrille en una pestaña nueva
embed-bad-game = Esta dirección no indica ningún juego. Puede indicar uno de estos: { $names }.
embed-bad-strength = Esta dirección no indica ningún nivel. Puede indicar uno de estos: { $names }.

## Small pieces

sentences = { $first } { $next }
full-stop = { "." }
decimal = { $whole },{ $tenths }
percent = { $percent }%
date =
    { $day } de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }
move-count =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
shot-count =
    { $shots ->
        [one] { $shots } disparo
       *[other] { $shots } disparos
    }
game-count =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
hit-count =
    { $hits ->
        [one] { $hits } acierto
       *[other] { $hits } aciertos
    }
piece-count =
    { $pieces ->
        [one] { $pieces } elemento
       *[other] { $pieces } elementos
    }
cancel = Cancelar
try-again = Reintentar
share = Compartir
review = Revisar
undo = Deshacer
redo = Rehacer

## The frame

page-title = { $title } · Quadrille
title-play = Jugar
title-progress = Progreso
title-daily = Flota diaria
title-challenge = Reto de Batalla naval
title-learn = Aprende a ganar
title-course = Curso: { $game }
title-puzzles = Problemas
title-review = Revisión: { $game }
title-invite = Invita a un amigo: { $game }
title-your-turn = Tu turno · { $title }
title-with-rules = { $game } ({ $rules })
title-broken-link = Enlace dañado
title-not-found = Página no encontrada
site-navigation = Sitio
learn = Aprender
language = Idioma / Language
language-not-loaded = No se pudo cargar ese idioma. Revisa tu conexión y vuelve a elegirlo.
mute = Silenciar
dark-theme = Tema oscuro
footer = © { $owner }
footer-default-owner = Los autores de Quadrille
go-home = Ir a la página de inicio
no-such-page = No hay ninguna página en esta dirección.
page-not-loaded = No se pudo cargar esta página. Revisa tu conexión y recárgala.
page-outdated = Hay una nueva versión de Quadrille. Recarga para seguir: tus partidas se conservan.
reload = Recargar
crashed-title = Quadrille se ha detenido
crashed = Algo falló en la página. Recárgala para seguir: tus partidas guardadas siguen ahí.

## Links

link-copied = Enlace copiado.
copy-this = Copia esto:
link-cut-off = Este enlace está cortado: le falta el final. Pídelo otra vez y cópialo entero.
link-damaged = Este enlace está dañado: algunas letras han cambiado. Pídelo otra vez.
link-newer = Este enlace está dañado o es de una versión más reciente de Quadrille. Actualiza y vuelve a intentarlo.
link-illegal = Este enlace contiene una partida que incumple las reglas.
link-unfinished = Este enlace contiene una partida de Batalla naval sin terminar, así que no se puede mostrar.
link-not-a-lesson = Este enlace contiene una partida que la lección de tres en raya no puede mostrar.
link-not-a-puzzle = Este enlace no contiene un problema: en su posición no existe esa victoria.
link-has-secrets = Este enlace contiene una partida de Batalla naval, que el tablero de análisis no puede mostrar.
link-not-a-challenge = Este enlace contiene una partida, no un reto.

## The bars along the bottom

part-title =
    { $id ->
        [settings] Ajustes
        [profile] Nombres y niveles
        [results] Historial
        [memory] Lo que ha aprendido la máquina
        [daily] Flota diaria
        [challenges] Retos
        [bots] Bots
        [distant] Partidas a distancia
        [rooms] Salas
        [courses] Lecciones
        [analysis] Tableros de análisis
        [puzzles] Problemas
        [daily-puzzles] Problemas diarios
        [missed-ideas] Temas no vistos en partidas
       *[paper-game] Partida en papel
    }
storage-blocked = Este navegador bloquea el almacenamiento. Puedes jugar, pero las partidas no se guardan al salir.
storage-full = El almacenamiento del navegador está lleno. Puedes jugar, y tus jugadas se guardarán cuando haya espacio.
storage-overtaken = Hay una versión más reciente abierta en otra pestaña. Recarga esta para seguir guardando.
storage-damaged = { $parts }: algunos datos guardados estaban dañados.
storage-newer = { $parts }: los datos guardados son de una versión más reciente.
storage-set-aside = Se han apartado, y se incluirán al usar «Exportar».
your-data = Tus datos
dismiss = Cerrar
update-ready = Hay una nueva versión. Tus partidas se conservarán.
update = Actualizar
later = Más tarde
site-moved = Quadrille se ha mudado y esta copia ya no se actualiza. Para llevarte tus partidas, expórtalas aquí e impórtalas allí.
go-to-new-address = Ir allí

## The home page

home-tagline = Juegos de lápiz y papel, contra la máquina o un amigo.
continue = Continuar
play-a-friend = Jugar con un amigo
friend-question = ¿Aquí o por enlace?
friend-here = En este dispositivo
friend-here-about = Por turnos, uno junto al otro.
friend-link-about = Por enlace, en vivo o en varios días.
friend-challenge = Envía un reto
friend-challenge-about = Esconde una flota para que tu amigo la hunda.
friend-which-game = Juego
home-beat = Reto: ganar a { $strength }
home-beaten = Ganaste a { $strength }
home-tie = Reto: empatar con { $strength }
home-tied = Empataste con { $strength }
home-inbox = Te esperan
home-awaited = Esperando a tus amigos
paste-link = Pega un enlace
paste-open = Abrir
paste-empty = Pega el enlace que te enviaron y pulsa Abrir.
paste-no-link = Ahí no hay ningún enlace a una partida. Copia el enlace entero y vuelve a pegarlo.
today-puzzle-about = Halla la jugada ganadora
today-fleet-about = Halla cinco barcos ocultos
how-to-play = Cómo se juega
today = Hoy
today-begun = Llevas { shot-count }
today-streak =
    { $days ->
        [one] Racha de { $days } día
       *[other] Racha de { $days } días
    }
ladder-beaten = Mejor victoria: { $strength }

## Seats and settings

seat-name = Jugador { $number }
name-with-token = { $name } ({ $token })
you = Tú
seat-own-name = Nombre del { $seat }
player-name =
    { $id ->
        [human] Humano
        [remote] Tu amigo
        [hopeless] Torpe
       *[clever] { strength-name }
    }
computer-name = «{ strength-name }»
player-twin = { $name } { $number }
player-kind =
    { $id ->
        [human] Humano
        [hopeless] Máquina - Torpe
       *[clever] Máquina - Lince
    }
strength-name =
    { $id ->
        [beginner] Novato
        [easy] Fácil
        [medium] Medio
        [hard] Difícil
        [expert] Experto
        [master] Maestro
        [grandmaster] Gran maestro
       *[clever] Máximo
    }
settings = Ajustes
moves = Jugadas
seat-token = Ficha del { $seat }
seat-strength = Nivel del { $seat }
seat-moves = Jugadas del { $seat }
seat-score = Puntos del { $seat }
speed = Velocidad
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
rules = Reglas
more = Más
menu = Menú
close = Cerrar
names = Nombres
computer = Máquina
rules-usual = Las reglas habituales
rules-locked = Podrás cambiarlas cuando acabe esta partida.
rules-start-anew = Al cambiarlas empieza una partida nueva.
one-tap = Un toque por jugada
alternate-opener = Alternar quién empieza
play-as = Jugar con
play-as-token = Jugar con { $token }

## Playing any game

new-game = Nueva partida
reset-game = Reiniciar
take-back = Recuperar
assisted-game = Partida con ayuda
abandon-question = Abandonarás la partida que tienes en curso.
abandon-consent = Abandonarla
hint = Pista
show-view = Mostrar la vista de la máquina
start-now = Empezar ya
pause = Pausar
resume = Reanudar
play-again = Otra partida
try-strength = Probar { $strength }
paused = En pausa
thinking = Pensando…
countdown = { $name } empieza en { $seconds }
countdown-held = En espera hasta que elijas.
countdown-told = { $name } empieza en tres segundos, salvo que pauses.
your-turn = Tu turno
your-turn-as = Tu turno ({ $token })
your-turn-told = Tu turno.
seats-turn = Turno: { $name }
to-move = Turno: { $mover }
is-thinking = { $name } está pensando…
# A name may be "Tú", so messages like this one have no verb.
move-told =
    { $who ->
        [you] Jugaste { $cell }
       *[other] { $name } jugó { $cell }
    }
no-move-yet = Aún no hay jugadas.
aiming-at = Apuntas a { $cell }. Toca otra vez para confirmar.
confirm-aim = Jugar en { $cell }
news-new-game = Nueva partida.
news-reset = Se han reiniciado la partida, los jugadores y el marcador.
news-taken-back = Se ha recuperado la última partida.
news-undone = Deshecho. Hay { move-count } en el tablero.
computer-stopped = La máquina se ha detenido
computer-cannot-start = La máquina no puede arrancar. Tu partida se conserva: revisa la conexión y vuelve a intentarlo.
computer-broke-rules = La máquina eligió una jugada no permitida. { $reason }
objection-own-secret = Coloca toda tu flota antes de disparar. { $reason }
objection-not-ready = Pulsa «Listo» primero: hay que esconder las dos flotas antes de disparar.
objection-other-secret = La otra flota aún no está colocada.
objection-wrong-count = Este turno es de { shot-count }, ni más ni menos.
result = Resultado
result-won =
    { $who ->
        [you] ¡Ganaste!
       *[other] Ganó { $name }
    }
result-lost = Perdiste contra { $name }
result-draw = Empate
result-draw-detail = No quedan jugadas y nadie ha ganado.
result-resigned =
    { $who ->
        [you] Abandonaste.
       *[other] { $name } abandonó.
    }
win-by-line = Línea de { $length } { $place }, en { move-count }.
win-by-lines = { $lines } líneas a la vez, en { move-count }.
line-across = en la fila { $row }
line-down = en la columna { $column }
line-diagonal = en diagonal
win-by-losing-line = { $token } hizo línea, y aquí eso es perder.

## Clocks. $clock is a clock-name message, and $time is as a clock shows it.

clock = Reloj
clock-none = Sin reloj
clock-name = { $minutes } min + { $seconds } s
clock-about = Cada jugada suma esos segundos. Quien se queda sin tiempo pierde.
clock-about-apart = Si un dispositivo calla { $seconds } s más allá de su tiempo, el otro puede reclamar la victoria.
clock-terms = Reloj: { $clock }
seat-clock = Reloj del { $seat }
clock-for-placing = para colocar
second-count =
    { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }
clock-low =
    { $who ->
        [you] Tienes solo { second-count }.
       *[other] { $name } tiene solo { second-count }.
    }
clock-awaits-both = Los relojes arrancan cuando ambos estén aquí.
clock-awaits-move = Los relojes arrancan tras la primera jugada.
clock-by-links = Los relojes no arrancan mientras se juega con enlaces.
clock-started = Los relojes están en marcha.
result-out-of-time =
    { $who ->
        [you] Te quedaste sin tiempo.
       *[other] { $name } se quedó sin tiempo.
    }
result-both-out-of-time = Ambos se quedaron sin tiempo.
recent-on-time = decidida por tiempo
claim = Reclamar victoria
claim-title = { $name } no responde
claim-soon = Podrás reclamar la victoria en { $time }.
claim-due = Se acabó el tiempo.
claim-checking = Buscando una jugada tardía…
claim-unreached = Necesitas conexión para reclamar la victoria.
claim-made = { $name } reclamó la victoria: tu jugada no llegó a tiempo.
claims-crossed = Ninguno supo del otro y ambos reclamaron la victoria.

## Cells

board = Tablero
cell-empty = vacía
cell-last-move = última jugada
cell-aimed-at = en la mira
cell-suggested = sugerida
cell-in-winning-line = línea ganadora
cell-in-losing-line = línea perdedora
cell-estimate = puntuación estimada: { $percent }%
value-name =
    { $value ->
        [win] gana
        [loss] pierde
       *[draw] empata
    }
value-letter =
    { $value ->
        [win] G
        [loss] P
       *[draw] E
    }
cell-value =
    { $moves ->
        [0] { value-name }
       *[other] { value-name } en { move-count }
    }
note-value =
    { $moves ->
        [0] { value-name }
       *[other]
            { value-name }
            en { $moves }
    }
note-value-short =
    { $moves ->
        [0] { value-letter }
       *[other] { value-letter }{ $moves }
    }
key-best = mejor jugada
key-best-play = con juego perfecto
key-estimate = estimación
key-estimate-bare = estimación, en %
key-threat = haría cuatro
key-chain = cadena y su longitud
key-foreseen = línea del motor
key-better = jugada mejor
key-blunder = error grave

## Tic-tac-toe

board-and-rules = Tablero y reglas
variant = Variante
variant-classic = Clásico 3×3
variant-four-in-a-row = { $side }×{ $side }, cuatro en raya
variant-misere = Inverso 3×3: la línea pierde
variant-custom = Personalizado
width = Ancho
height = Alto
line = Línea
rule-misere = inverso
rule-board = { $width }×{ $height }, { $line } en raya

## Ultimate

rule-majority = desempate por tableros
ultimate-majority = Si hay empate, gana quien tenga más tableros
ultimate-play-in = Juega en el tablero { ninth-name }
ultimate-play-anywhere = Juega en cualquier tablero abierto
ultimate-board-won-told = Esa jugada gana el tablero { ninth-name }.
ultimate-board-drawn-told = Empate en el tablero { ninth-name }.
ultimate-win-by-boards = Más tableros ganados: { $won } a { $lost }.
ultimate-win-by-line = Tres tableros en raya, en { move-count }.
ultimate-guide-start = La casilla que elijas decide en qué tablero responde el rival.
ultimate-guide-sent = La última jugada fue en la casilla { ninth-name-feminine }, así que se juega en el tablero { ninth-name }.
ultimate-guide-arrows = Cada flecha señala el tablero al que esa casilla envía al rival.
ultimate-guide-won = Con tres en raya ganas un tablero pequeño. Con tres tableros en raya, la partida.
ultimate-guide-free = Esa jugada lleva a un tablero cerrado, así que se puede jugar en cualquiera abierto.
ultimate-cell-board-won = tablero ganado por { $token }
ultimate-cell-board-drawn = tablero empatado
ultimate-cell-sends = envía al tablero { ninth-name }
ultimate-cell-sends-anywhere = envía a cualquier tablero
ultimate-cell-barred = no disponible ahora

## Gomoku

gomoku-winning-line = Línea ganadora
gomoku-freestyle = Cinco o más
gomoku-exact = Cinco exactas
gomoku-renju = Renju
gomoku-swap2 = Apertura Swap2
gomoku-about-renju = Las negras no pueden hacer un doble tres, un doble cuatro ni más de cinco en raya, salvo que la jugada también alinee exactamente cinco. Las blancas ganan con cinco o más.
gomoku-about-swap2 = Quien abre pone dos piedras negras y una blanca. Su rival elige color, o pone dos más y le cede la elección.
gomoku-size = Tamaño del tablero
gomoku-board = { $side }×{ $side }
gomoku-usual-style = tokens
gomoku-show-stones = Mostrar piedras
gomoku-show-tokens = Mostrar X y O
gomoku-stones = Piedras negras y blancas
gomoku-move-numbers = Numerar las jugadas
gomoku-rows-up = Fila 1 abajo
board-style = Estilo del tablero
rule-exact = cinco exactas
side-black = Negras
side-white = Blancas
# Helper: $side inside a sentence. The keys are the two messages above.
side-lower =
    { $side ->
        [Negras] negras
        [Blancas] blancas
       *[other] { $side }
    }
cell-black-stone = piedra negra
cell-white-stone = piedra blanca
cell-move-number = jugada { $number }
cell-forbidden = prohibida: { ban-name }
ban-name =
    { $ban ->
        [double-three] doble tres
        [double-four] doble cuatro
       *[overline] más de cinco en raya
    }
win-by-bans = A las negras solo les quedan casillas prohibidas.
swap2-task-black = Pon una piedra negra
swap2-task-white = Pon una piedra blanca
swap2-task-choose = Elige tu color
swap2-first-three = { $side }: piedra { $stone } de 3. Busca el equilibrio: tu rival elige color.
swap2-two-more = { $side }: piedra { $stone } de 5. Busca el equilibrio: quien abrió elige color.
swap2-first-choice = Elige color o añade dos piedras. Después juegan las blancas.
swap2-last-choice = Elige color. Después juegan las blancas.
choice-name =
    { $name ->
        [take-black] Elegir negras
        [take-white] Elegir blancas
       *[place-two] Poner dos más
    }
choice-told =
    { $who ->
        [you]
            { $choice ->
                [take-black] Elegiste negras
                [take-white] Elegiste blancas
               *[place-two] Elegiste poner dos piedras más
            }
       *[other]
            { $choice ->
                [take-black] { $name } eligió negras
                [take-white] { $name } eligió blancas
               *[place-two] { $name } eligió poner dos piedras más
            }
    }

## Four in a row

four-guide = Toca una columna para soltar una ficha, o pulsa del 1 al 7.
four-cell-lands = la ficha cae aquí
four-cell-drops = cae en { $cell }
four-cell-threat = daría cuatro en raya a { $tokens }

## Dots and Boxes

dots-width = Cajas de ancho
dots-height = Cajas de alto
dots-size = { $width }×{ $height }
dots-boxes = cajas
dots-boxes-of = Cajas ganadas por { $token }
dots-guide-start = Toca entre dos puntos para trazar una línea.
dots-guide-sides = Quien traza el cuarto lado de una caja la gana, así que evita trazar el tercero.
dots-move-again = Quien cierra una caja repite
dots-completed-told =
    Esa línea cierra { $boxes ->
        [one] una caja
       *[other] dos cajas
    }. { $token } tiene { $own } y { $other_token } tiene { $other }.
dots-win = Más cajas ganadas: { $won } a { $lost }.
dots-cell-dot = punto
dots-cell-across = línea horizontal
dots-cell-down = línea vertical
dots-cell-undrawn = sin trazar
dots-cell-drawn = trazada por { $token }
dots-cell-completes =
    cierra { $boxes ->
        [one] una caja
       *[other] dos cajas
    }
dots-cell-third-side = es el tercer lado de una caja
dots-cell-box =
    caja, { $sides ->
        [0] ningún lado trazado
        [one] { $sides } lado trazado
       *[other] { $sides } lados trazados
    }
dots-cell-box-won = caja ganada por { $token }
dots-cell-in-chain = en una cadena de { $boxes }
dots-cell-in-loop = en un ciclo de { $boxes }

## Battleship: grids and fleets

own-waters = Tus aguas
enemy-waters = Aguas enemigas
seats-waters = Aguas de { $name }
own-fleet = Tu flota
enemy-fleet = Flota enemiga
ship-status =
    , { fleet-size }, { $status ->
        [placed] colocado
        [unplaced] sin colocar
        [sunk] hundido
       *[afloat] a flote
    }
ship-sunk = hundido
# "Agua" is the call for a miss, so a cell with no ship is "mar".
cell-water = mar
cell-not-fired-at = sin disparar
cell-clear-water = mar despejado
cell-too-near = mar, demasiado cerca de un barco
cell-hit = tocado
cell-miss = agua
cell-sank = { ship-name-lower } hundido
cell-latest-shot = último disparo
cell-in-salvo = en la mira, disparo { $number }
cell-fits = el { ship-name-lower } cabe aquí
cell-does-not-fit = el { ship-name-lower } no cabe aquí
cell-chance = { $percent }% de probabilidad
all-numbers = Todas las cifras
legend-battle = Probabilidad de barco, en %

## Battleship: placing

rotate = Girar
random-fleet = Al azar
clear-fleet = Quitar flota
last-fleet = Última flota
done = Listo
to-battle = Al ataque
move-ships = Mover barcos
place-your-fleet = Coloca tu flota
seat-place-ships = { $name }: coloca tu flota
press-done = Pulsa «Listo» para esconder tu flota.
placing-begin = Elige un barco y luego una casilla.
placing-left =
    { $ships ->
        [one] Falta { $ships } barco.
       *[other] Faltan { $ships } barcos.
    }
placing-move-apart = Aleja el { ship-name-lower } del { ship-other-name }: se tocan.
placing-choose-ship = Elige primero un barco de la lista y luego una casilla.
placing-nothing-to-rotate = Elige primero el barco que quieres girar.
placing-pick-it-up = Para moverlo, selecciónalo en el tablero.
ship-in-hand =
    { $heading ->
        [down] { ship-name } en vertical. Elige su extremo superior.
       *[across] { ship-name } en horizontal. Elige su extremo izquierdo.
    }
ship-picked-up = { ship-name } seleccionado. Elige otro lugar o gíralo.
ship-put-back = { ship-name } devuelto a su lugar.
ship-placed-at =
    { ship-name } colocado en { $cell }, en { $heading ->
        [down] vertical
       *[across] horizontal
    }.
fleet-randomised = Flota colocada al azar.
fleet-cleared = Flota retirada.
fleet-restored = Se ha colocado tu última flota.

## Battleship: two people at one device

pass-to = Pásaselo a { $name }
pass-device = Pásale el dispositivo a { $name }
pass-device-first = Primero pásale el dispositivo a { $name }.
fleets-hidden = Las dos flotas están ocultas.
i-am = Soy { $name }

## Battleship: firing

fire-at-enemy = Dispara al tablero enemigo.
is-aiming = { $name } está apuntando…
computers-turn = Es el turno de la máquina.
shot-miss = { $cell } agua
shot-hit = { $cell } tocado
shot-sunk = { $cell } { ship-name-lower } hundido
shots-told =
    { $who ->
        [you] Disparaste: { $shots }.
       *[other] { $name } disparó: { $shots }.
    }
latest-shots = { $who }: { $shots }
shot-at-clear-water = { $cell } es mar despejado: ahí no puede haber barcos. Vuelve a elegir la casilla para disparar de todos modos.
battle-won =
    Toda la flota hundida en { shot-count }, { $lost ->
        [0] sin bajas
        [one] con { $lost } baja
       *[other] con { $lost } bajas
    }.
type-a-shot = Escribe un disparo
fire = Disparar
aim = Apuntar
typed-not-a-cell = Eso no es una casilla. Escribe una letra de la A a la J y un número del 1 al 10, como B7.
typed-off-grid = { $cell } no está en el tablero, que va de A1 a J10.
typed-too-many = Son demasiadas casillas: este turno es de { shot-count }.
fire-salvo = Lanzar salva
salvo-progress = En la mira: { $aimed } de { shot-count }.
salvo-aimed = En la mira: { $aimed } de { $shots }. { $cells }
salvo-full = La salva está completa. Lánzala o elige una casilla marcada para liberar un disparo.
salvo-incomplete =
    Primero apunta { $shots ->
        [one] { $shots } disparo más
       *[other] { $shots } disparos más
    }.
salvo-press-enter = Pulsa Enter otra vez para lanzar la salva.

## Battleship: rules and options

fleet = Flota
fleet-set =
    { $set ->
        [russian] Diez barcos, a la rusa
        [german] Diez barcos, a la alemana
       *[standard] Cinco barcos
    }
fleet-own = Flota a tu medida
fleet-ships = Los barcos de cada bando
fleet-size =
    { $size ->
        [one] { $size } casilla
       *[other] { $size } casillas
    }
rule-fleet =
    { $set ->
        [russian] diez barcos de 4 a 1
        [german] diez barcos de 5 a 2
       *[standard] cinco barcos
    }
rule-own-fleet = barcos { $sizes }
ships-left = { $status }: { $left } de { $all }
boat-in-hand = { ship-name } seleccionado. Elige su casilla.
boat-placed-at = { ship-name } colocado en { $cell }.
cell-chance-about = cerca de un { $percent }% de probabilidad
legend-estimated = Probabilidad estimada, en %
adviser-estimate =
    { $bound ->
        [over] Más de
       *[about] Unas
    } { $grouped } disposiciones encajan, según una estimación.
keep-apart = Los barcos no pueden tocarse, ni por las esquinas
turns = Turnos
turns-one-shot = Un disparo cada uno
turns-hit-again = Quien acierta repite
turns-salvo = Salva
rule-apart = sin tocarse
rule-hit-again = quien acierta repite
rule-salvo = salva
house-rules = Reglas de la casa: { $rules }
confirm-shots = Un toque para apuntar y otro para disparar
type-shots = Mostrar un campo para escribir disparos
learning = Aprendizaje
learning-off = El aprendizaje está desactivado: la máquina juega siempre como si no te conociera.
learning-nothing-yet = La máquina aún no ha notado nada, pero aprende de las partidas que terminas contra ella.
learning-sources = La máquina solo se basa en tus flotas reveladas y tus disparos de partidas terminadas.
learning-allow = Dejar que la máquina aprenda mis hábitos
learning-forget = Olvidar mis hábitos
learning-forget-question = La máquina olvidará todas tus partidas.
learning-forget-consent = Olvidar
learning-forgotten = La máquina ha olvidado tus partidas.

## A distant friend: the invitation

invite-a-friend = Invita a un amigo
invite-about = Envía un enlace y juega en vivo o a lo largo de varios días. Nadie necesita una cuenta.
invite-name = Tu nombre
invite-name-optional = Opcional
invite-one-shot = En varios días, es un disparo por visita. Con Salva es uno por barco.
invite-salvo = Jugar con Salva
opener = Quién empieza
opener-you = Tú
opener-friend = Tu amigo
create-link = Crear enlace
invitation = Invitación
invitation-send = Envía este enlace a tu amigo
invitation-link = Enlace de invitación
qr-code = Código QR del enlace de invitación
distant-privacy = Las jugadas viajan cifradas. Los servidores intermedios ven tu dirección de red, pero no tu partida.
distant-no-room = Tienes { game-count } en curso con amigos, que es el máximo. Termina o cierra una primero.
distant-other-seat-here = Este navegador ocupa el otro puesto de esa partida. Abre el enlace privado en otro navegador.
distant-seat-held = Este navegador ya ocupa ese puesto, desde después que el enlace privado. No ha cambiado nada.
distant-stranger = Esta jugada es de alguien que no participa en la partida: otra persona ocupó antes el segundo puesto.
distant-not-kept = Esta partida ya no está guardada en este navegador.
distant-game-with = { $game } con { $name }
distant-invited = Invitación creada
share-invitation = ¡Juguemos! { $game }:
share-move = { $game }: aquí va lo mío. Ábrelo para seguir:
share-reminder = { $game }: te estoy esperando.
join = Unirse
join-invited-by = { $name } te invita a jugar
join-invited = Te invitan a jugar
join-you-start = Empiezas tú.
join-other-starts = Empieza { $name }.
join-freed = Tu puesto ha quedado libre. Puedes volver a unirte.
seat-was-freed = Tu puesto quedó libre y lo ha ocupado otra persona.
seat-is-mine = ¿Uno es tuyo? En el navegador donde jugabas, pulsa Más y luego Enlace privado. Abre aquí ese enlace o pégalo en Inicio.
seat-ask-to-free = O pide a quien invita que pulse Más y luego Liberar el puesto.
free-seat = Liberar el puesto
free-seat-question = Quien se unió pierde el puesto y tu invitación vuelve a estar abierta.
distant-connection = ¿No llegan las jugadas?
notify = Avisarme de mi turno
notify-on = Recibirás un aviso mientras este sitio siga abierto en segundo plano.
notify-blocked = El navegador no permite notificaciones de este sitio. Puedes cambiarlo en sus ajustes.
remind = Recordar
send-link = Enviar enlace
send-link-again = Reenviar
errand-play =
    { $parcel ->
        [fleet] Coloca tu flota. Luego habrá un enlace que enviar.
        [reply] Responde a tu amigo y luego envíale el enlace.
       *[move] Haz tu jugada y luego envía el enlace a tu amigo.
    }
errand-send =
    { $parcel ->
        [joining] Envía el enlace para que tu amigo sepa que te has unido.
        [fleet] Envía el enlace para que tu amigo sepa que tu flota está lista.
        [report] Envía el enlace: le dice a tu amigo el resultado de su disparo.
        [request] Envía a tu amigo el enlace con tu petición.
        [reply] Envía a tu amigo el enlace con tu respuesta.
        [ending] Envía el enlace para que tu amigo vea cómo terminó.
       *[move] Envía a tu amigo el enlace con tu jugada.
    }
errand-await =
    { $parcel ->
        [joining] Tu amigo se une y luego te devuelve un enlace.
        [fleet] Tu amigo coloca su flota y luego te envía un enlace.
        [report] Tu amigo debe enviarte un enlace con el resultado de tu disparo.
        [reply] Tu amigo debe enviarte un enlace con su respuesta.
        [ending] Tu amigo debe enviarte un enlace para mostrar su flota.
       *[move] Tu amigo juega y luego te envía un enlace.
    }
errand-done = Tu enlace lleva todo lo que tu amigo necesita.
errand-withdrawn = Envía el enlace para que tu amigo sepa que retiras la propuesta.
distant-offline = Sin conexión. Tu jugada se enviará cuando vuelva.

## A distant friend: playing

distant-joined = { $name } se ha unido.
distant-watching = Los dos puestos están ocupados, así que solo puedes mirar.
distant-not-your-turn = No es tu turno.
distant-series-full = Este enlace ya no admite más partidas. Envía una nueva invitación.
distant-unreached = No responde ningún servidor intermedio: juega con enlaces.
distant-unsaved = Este navegador no puede guardar la partida, así que no se envía nada. Libera espacio o permite el almacenamiento.
connection-test = Probar la conexión
connection-testing = Probando…
connection-works = Las jugadas pueden llegar. Servidores intermedios que funcionan: { $working } de { $listed }.
connection-fails = Ningún servidor intermedio funciona desde aquí. Aún puedes enviar las jugadas por enlace.
connection-none-listed = Este sitio no indica servidores intermedios, así que las jugadas van por enlace.
connection-no-list = No se pudo leer la lista de servidores intermedios del sitio. ¿Tienes conexión?
relay-works = Funciona, en { $seconds } s.
relay-unreachable = No se puede conectar.
relay-no-answer = Conecta, pero no responde.
relay-will-not-take = Rechaza las jugadas.
relay-withholds = Acepta las jugadas, pero no las entrega.
relay-wants-sign-in = Exige iniciar sesión.
relay-wants-work = Exige una prueba de trabajo.
relay-unwelcoming = No admite este dispositivo.
relay-too-often = Ha recibido demasiadas solicitudes. Inténtalo más tarde.
delivery =
    { $state ->
        [connecting] Conectando…
        [sending] Enviando…
        [seen] Visto
       *[sent] Enviado, aún sin ver
    }
move-link = Enlace de la jugada
move-link-send = Enviar jugada
move-link-about = Si tus jugadas no llegan, puedes enviarlas en un enlace.
private-link = Enlace privado
private-link-about = Para seguir en otro navegador, abre allí tu enlace privado. Contiene tu puesto y tu flota, así que no lo compartas.
private-link-copied = Enlace privado copiado. No se lo envíes a tu amigo.
distant-asks-undo = { $name } pide deshacer
distant-asks-undo-told = { $name } quiere deshacer una jugada.
distant-undo-asked = Has pedido deshacer tu jugada.
distant-undo-declined = { $name } no aceptó deshacer.
distant-allow = Permitir
distant-decline = Rechazar
resign = Abandonar
resign-question = ¿Abandonar esta partida?
rematch = Revancha
distant-wants-rematch = { $name } quiere la revancha.
distant-rematch-offered = Has ofrecido la revancha.
distant-offers-game = { $name } propone otro juego: { $game }.
distant-game-offered = Has propuesto otro juego: { $game }.
distant-rematch-declined = { $name } ha rechazado la revancha.
rematch-accept = Aceptar
rematch-withdraw = Retirar
another-game = Otro juego
another-game-choice = Juego
another-game-offer = Proponer este juego
inbox-status =
    { $status ->
        [rematch-offered] Te proponen la revancha
        [rematch-awaited] Has propuesto la revancha
        [rematch-declined] Revancha rechazada
        [to-send] Aún sin enviar
        [won] Has ganado
        [lost] Has perdido
       *[seat-freed] Ya no tienes puesto
    }
inbox-game-offered = Te proponen: { $game }
close-game = Cerrar partida
close-game-question = Nadie podrá seguir jugándola y, si no ha terminado, no tendrá ganador.
distant-closed = Partida cerrada
distant-closed-by = { $name } cerró la partida.
distant-no-winner = No hay ganador.
greetings = Di algo
greeting-hello = ¡Hola!
greeting-good-luck = ¡Suerte!
greeting-nice-move = ¡Buena jugada!
greeting-oops = ¡Uy!
greeting-good-game = ¡Buena partida!
greeting-must-go = Vuelvo luego
greeting-quoted = «{ $greeting }»
greeting-told = { $name }: { greeting-quoted }

## A distant friend: Battleship

distant-is-placing = { $name } coloca su flota
distant-fired-at = Fuego sobre { $cells }
distant-awaits-report = { $name } aún no ha respondido.
distant-fleet-elsewhere = Tu flota está en otro navegador
distant-fleet-elsewhere-detail = Abre un nuevo enlace privado creado allí.
distant-unverified = Sin verificar: falta revelar una flota.
distant-false-fleet =
    { $who ->
        [you] Revelaste una flota falsa.
       *[other] { $name } reveló una flota falsa.
    }
distant-false-report =
    { $who ->
        [you] Diste una respuesta falsa: «{ $told }», cuando la verdad era «{ $truth }».
       *[other] { $name } dio una respuesta falsa: «{ $told }», cuando la verdad era «{ $truth }».
    }

## Rooms

title-room = Sala
friend-room = Organiza una sala
friend-room-about = Un enlace para una clase o un club, con torneos.
room-about = Un enlace para hasta { $most } personas, para jugar entre sí o en un torneo.
room-create = Crear sala
room-yours = Tus salas
room-of = Sala de { $name }
room-nameless = Escribe un nombre para que los demás sepan quién eres.
room-not-now = Eso ya no es posible.
room-someone-else = Este navegador ya está en esa sala como otra persona. Abre el enlace privado en otro navegador.
room-not-kept = Esta sala ya no está guardada en este navegador.
room-full = La sala está llena. Caben { $most } personas.
room-door-closed = La puerta está cerrada
room-waiting = Entrarás en cuanto el dispositivo de quien organiza reciba tu aviso.
room-left = Has salido de esta sala.
room-removed = Quien organiza te ha sacado de esta sala.
room-come-back = Volver a entrar
room-you-are-in = Ya estás dentro, { $name }
room-link = Enlace de la sala
room-scan = Escanea para entrar
room-people = Personas
room-organiser = Organiza
room-playing = Jugando
room-play = Jugar
room-play-with = Jugar con { $name }
room-offer = { $name } quiere jugar contigo.
room-offer-sent = Esperando la respuesta de { $name }.
room-offer-declined = { $name } ha dicho que no.
room-friendly = Partida amistosa
room-friendlies = Partidas amistosas
room-watch = Mirar
room-no-such-game = No hay noticias de esa partida. Puede que haya terminado.
room-back = Volver a la sala
room-projector = Vista de proyector
room-tournament = Torneo
room-system = Sistema
room-round-robin = Todos contra todos
room-swiss = Suizo
room-i-play = Yo también juego
room-size = Jugadores: { $players } · Rondas: { $rounds }
room-start = Empezar torneo
room-start-question = La clasificación empieza de cero. Exporta esta antes si quieres conservarla.
room-too-few = Un torneo necesita dos jugadores.
room-awaits-start = Hasta que empiece un torneo, puedes jugar con quien esté libre.
room-round = Ronda { $round }
room-round-of = Ronda { $round } de { $rounds }
room-earlier-round = Ronda anterior
room-later-round = Ronda siguiente
room-you-play = Juegas contra { $name }.
room-to-board = Ir a tu tablero
room-resting = Descansas en esta ronda.
room-bye = Descansas, y eso vale un punto.
room-games-left = Partidas aún en juego: { $games }.
room-awaits-organiser = El torneo seguirá cuando quien organiza vuelva a abrir la sala.
room-first-place = Primer puesto: { $names }
room-over = El torneo ha terminado
room-standings = Clasificación
room-column =
    { $column ->
        [rank] Puesto
        [name] Nombre
        [record] G–E–P
        [won] Ganadas
        [drawn] Empatadas
        [lost] Perdidas
        [tie-break] Desempate
        [opponent] Rival
       *[points] Puntos
    }
room-gone = se fue
room-export = Exportar CSV
room-settle = Decidir
room-wins = Gana { $name }
room-void = Sin puntos para nadie
room-settled = Decidida por quien organiza
room-forfeit = Por abandono
room-called-off = La partida amistosa se cancela: el torneo tiene prioridad.
room-remove = Sacar a { $name }
room-remove-about = Pierde la partida que tenga en curso y conserva sus resultados. No se puede deshacer.
room-close-door = Cerrar la puerta
room-end = Terminar torneo
room-end-question = La clasificación será definitiva y las partidas sin terminar no darán puntos.
room-leave = Salir de la sala
room-leave-question = Perderás la partida en curso y, si vuelves, empezarás de cero.
room-private-about = Para seguir en otro dispositivo, abre allí tu enlace privado. Quien lo tenga puede actuar por ti en esta sala.
room-private-copied = Enlace privado copiado. No lo compartas.
room-throttled = Un servidor intermedio limita esta red: las jugadas pueden tardar.
room-unreached = No responde ningún servidor intermedio. La sala seguirá cuando alguno responda.
summary-room = { $game } como { $name }
summary-no-room = en ninguna

## A lone hunt

hunt-goal = Hunde todos los barcos con el menor número posible de disparos.
hunt-progress = { shot-count }. { $last }.
hunt-won = Hundida en { shot-count }
hunt-won-detail = Todos los barcos se fueron a pique.
hunt-beat-par = Superaste a la máquina, que necesita { $par } en promedio.
hunt-missed-par = La máquina necesita { $par } en promedio.
hunt-closed = Esta flota no admite más disparos: ya la hundiste o su día ya pasó.
daily-fleet = La flota diaria
daily-today = Flota de hoy
daily-yesterday = Flota de ayer
daily-of-day = Flota del { $date }
daily-sunk = Flotas hundidas
daily-rules = Hoy, la misma flota para todos. Un intento, sin pistas, y puedes retomarlo más tarde.
daily-tomorrow = Mañana llega una nueva flota.
daily-share =
    Flota diaria de Quadrille, { $date }
    Hundida en { shot-count }{ $streak ->
        [0] { "" }
        [1] { "" }
       *[other] , { $streak } días seguidos
    }
daily-copied = Resultado copiado. No revela nada.
daily-share-par = Par: { $par }
spoiler-warning = Este enlace muestra una flota diaria que aún no has hundido.
spoiler-challenge = Este enlace muestra una flota que aún estás cazando.
spoiler-table = Dos personas tienen una partida sin terminar en este dispositivo, y esta página podría mostrar una de sus flotas.
spoiler-play-first = Jugar la flota diaria
spoiler-show = Verla de todos modos
friends-fleet = La flota de un amigo
own-challenge-fleet = Tu propia flota
challenge-hide = Esconde una flota
challenge-send = Ahora envía el enlace.
challenge-copied = Enlace copiado. Envíaselo a tu amigo.
challenge-unfinished-fleet = Primero coloca toda tu flota. { $reason }
challenge-explained = Tu amigo abre el enlace y hunde esta flota con el menor número posible de disparos.
challenge-unfinished = Retos sin terminar
challenge-unfinished-hunt = Continuar una caza: { shot-count }, { hit-count }
challenge-from-friend = Un amigo escondió esta flota para ti.
challenge-own = Esta flota la escondiste tú, así que la caza no cuenta en tu historial.
challenge-touching = Los barcos pueden tocarse.
challenge-apart = Los barcos no se tocan, ni por las esquinas.
challenge-hunt-copied = Enlace a tu caza copiado.
challenge-send-back = Responde con tu propia flota
challenge-sunk-by-friend = Tu amigo hundió tu flota en { shot-count }
challenge-hide-another = Esconder otra flota

## Reviews

review-start = Inicio
first-move = Primera jugada
previous-move = Jugada anterior
next-move = Jugada siguiente
last-move = Última jugada
step-of = { $step } / { $steps }
go-to-own-game = Ir a tu partida
back-to-game = Volver a la partida
back-to-daily = Volver a la flota diaria
back-to-hunt = Volver a la caza
play-on = Seguir desde aquí
play-on-together = Seguir entre dos
play-on-seats-computer = Con «Seguir desde aquí», la máquina ocupa este puesto: { $mover }.
play-on-too-late = La partida podría acabar antes de tu turno.
play-on-before-mistake = Seguirás desde antes de este error.
analysed = Análisis: { $done } de { move-count }
verdict-mistake = error
verdict-good = buena jugada
verdict-turning-point = momento clave
verdict-searching = buscando el momento clave…
verdict-no-clear-mistake = No hay un error claro, pero aquí se perdió más terreno.
verdict-better = { $cell } parecía mejor.
findings-salvos = Salvas lanzadas: { $salvos }. Las de «Máximo» son del mismo tamaño.
findings-lost-to-luck = Cada disparo fue a la casilla más probable: esta partida se perdió por mala suerte.
next-mistake = Siguiente error
verdict-gave-away-win = dejó escapar la victoria
verdict-gave-away-draw = dejó escapar el empate
verdict-wasted = no podía haber barco
insight-missed = En su lugar, { $cell }: { $reason }
insight-allowed = El error permite { $cell }: { $reason }
insight-lesson = Lección: { $idea }
key-completes-line = completa una línea
cell-highlighted = resaltada
insight-reason =
    { $idea ->
        [block] había que bloquear la línea.
        [under-threat] la ficha cayó justo bajo una amenaza.
        [fork] crea dos amenazas, y solo se puede bloquear una.
        [block-and-fork] el bloqueo obligado crea además dos amenazas.
        [stack] se apilan dos amenazas, y bloquear la de abajo permite la de arriba.
        [chain-of-threats] cada amenaza fuerza la respuesta, hasta que una no se puede parar.
        [quiet-move] una jugada tranquila, pero la victoria que prepara es imparable.
        [zugzwang] se acaban las jugadas seguras, y quien pierde debe jugar bajo una amenaza.
        [odd-and-even] una amenaza en la fila adecuada, par o impar, gana al llenarse las columnas.
        [open-three] el tres abierto se convierte en un cuatro abierto.
        [open-four] un cuatro abierto solo se puede bloquear por un extremo.
        [four-three] hay que bloquear el cuatro, y luego gana el tres.
        [double-three] de dos treses abiertos, solo se puede parar uno.
        [chain-of-fours] un cuatro sigue a otro, hasta que uno no se puede bloquear.
        [small-board] gana un tablero pequeño.
        [steering] quien gana es enviado justo al tablero que decide la partida.
        [free-choice] quien gana elige tablero libremente, y toma el decisivo.
        [sacrifice] un sacrificio cede un poco ahora para ganar más después.
        [take-all] se lleva una caja que ahora queda para el rival.
        [safe-line] no regala nada, mientras que esta línea regala las cajas resaltadas.
        [equally-safe] las dos líneas son seguras, pero llevan a finales distintos.
        [equal-gift] las dos líneas regalan el mismo número de cajas, pero llevan a finales distintos.
        [small-gift] había que regalar cajas, y ese es el regalo más pequeño.
        [double-deal] ceder las últimas cajas obliga al rival a jugar después.
        [long-chain-rule] con el mejor juego, el número de cadenas largas ({ $count }) obliga a este jugador a abrir primero.
        [finish-ship] es una forma más probable de rematar un barco tocado.
        [no-room] donde cayó este disparo no cabía ningún barco a flote.
        [open-water] allí los barcos caben de más formas, hasta donde llega lo resaltado.
        [parity] la mitad resaltada de las casillas encuentra todos los barcos, y este disparo dejó ese patrón.
       *[line] completa una línea de inmediato.
    }
learn-from-mistakes = Aprende de tus errores
second-try-title = Busca una jugada mejor
second-try-count = Error { $number } de { $count }
second-try-task = Aquí se jugó { $cell }. ¿Qué jugada es mejor?
second-try-no-better = { $cell } es un error. Prueba otra jugada.
second-try-good = Sí: { $cell } es una buena jugada.
findings-mistakes =
    { $who ->
        [you]
            { $count ->
                [0] No se detectó ningún error tuyo.
                [one] Cometiste { $count } error.
               *[other] Cometiste { $count } errores.
            }
       *[other]
            { $name }: { $count ->
                [0] ningún error detectado
                [one] { $count } error
               *[other] { $count } errores
            }.
    }
findings-lost-by-degrees =
    { $who ->
        [you] Perdiste terreno poco a poco, sin ningún error claro.
       *[other] { $name }: derrota gradual, sin ningún error claro.
    }
findings-lost-from-start = Contra un juego perfecto, esta partida estaba perdida desde el principio.
turning-point = Momento clave: { $step }. { $cell }
turning-point-choice = Momento clave: { $choice }
graph = Gráfico de la evolución de la partida
graph-standing = Del inicio a la jugada { $moves }. Los puntos son errores.
graph-ahead =
    { $who ->
        [you] Llevas ventaja
       *[other] Ventaja: { $name }
    }
graph-hits = Aciertos en { shot-count }. Línea discontinua: los esperados.
shots-by = Quién dispara
review-other-grid = Las aguas de quien dispara
legend-review = Probabilidad antes del disparo, en %
legend-this-shot = Este disparo
legend-afloat = Barco a flote
skill = Destreza
skill-note = de la mejor probabilidad
luck = Suerte
luck-note = aciertos frente a lo esperado
findings-hidden-on-purpose = «Máximo» escondió esta flota con astucia: la mala suerte puede deberse a un buen escondite.
par-pending = en { game-count } por ahora
par = Par
par-shots = disparos, promedio de «Máximo»
par-salvos = salvas, promedio de «Máximo»

## Puzzles

puzzles-tagline = Encuentra cómo ganar. Todas las soluciones están demostradas.
puzzles-about =
    { $game ->
        [tic-tac-toe] Una primera serie corta, para niños.
        [four-in-a-row] Amenazas dobles o apiladas y jugadas de espera.
        [gomoku] Amenazas dobles y cadenas de cuatros.
        [ultimate] Envía al rival adonde no tenga salida.
       *[dots-and-boxes] Cede un poco y llévate el resto.
    }
puzzles-standing = Puntuación: { $rating } · { summary-puzzles }
puzzles-solved = Resueltos
puzzles-today = Problemas de hoy
puzzles-today-about = Basta uno para tu racha
puzzle-level =
    { $level ->
        [easy] Fácil
        [hard] Difícil
       *[middling] Medio
    }
puzzle-level-solved = { $level }, resuelto
puzzles-by-idea = Por tema
puzzles-due =
    { $count ->
        [one] Repite { $count } problema fallado
       *[other] Repite { $count } problemas fallados
    }
puzzles-none-due = Por hoy no quedan problemas por repetir.
puzzle-topic = Tema: { $idea }
puzzle-repeat = Ya fallaste este problema. Ahora no cambia tu puntuación.
puzzle-lesson = Ver la lección
puzzle-more = Más como este
puzzle-wins-slower =
    { $moves ->
        [1] { $cell } también gana, pero no cumple el objetivo: puedes ganar ya.
       *[other] { $cell } también gana, pero no cumple el objetivo: puedes ganar en { move-count }.
    }
puzzle-wins-otherwise = { $cell } también gana, pero el objetivo es ganar con cuatros en { move-count }.
puzzle-today = Problema diario
puzzle-yesterday = Problema de ayer
puzzle-of-day = Problema del { $date }
puzzle-rating = Tu puntuación
puzzle-difficulty = Dificultad
puzzle-unrated = Este problema no es de la colección, así que no cambia tu puntuación.
goal-win = Gana en { move-count }
goal-fours = Gana con cuatros en { move-count }
goal-hold =
    { $moves ->
        [1] Impide que gane el rival
       *[other] Aguanta { move-count }
    }
goal-boxes =
    Gana: llévate { $boxes ->
        [one] { $boxes } caja
       *[other] { $boxes } cajas
    }
puzzle-you-are = Juegas con { side-lower }.
puzzle-go-on = ¡Bien! Sigue.
puzzle-hint = Prueba { $cell }.
puzzle-no-four = { $cell } no forma un cuatro. Cada jugada debe amenazar cinco en raya.
puzzle-loses = { $cell } pierde ante { $reply }. Prueba otra vez.
puzzle-only-ties = { $cell } solo empata. Prueba otra vez.
puzzle-too-slow =
    { $moves ->
        [1] { $cell } no gana de inmediato. Prueba otra vez.
       *[other] Tras { $cell }, { $reply } impide ganar en { $moves }. Prueba otra vez.
    }
puzzle-too-few-boxes = Tras { $cell }, el rival se lleva al menos la mitad de las cajas. Prueba otra vez.
puzzle-solved = ¡Resuelto!
puzzle-shown = La solución
puzzle-next = Siguiente
solution = Solución
solution-ends-daily = Así termina tu único intento, y el problema no contará para tu racha.
solution-show = Ver la solución
puzzle-share = Problema diario de Quadrille, { $date }: { $game } ({ $level })
puzzle-share-solved =
    { $streak ->
        [0] Resuelto
        [1] Resuelto
       *[other] Resuelto, { $streak } días seguidos
    }
puzzle-share-unsolved = Sin resolver
idea-title-line = Completa la línea
idea-title-fork = Doble amenaza
idea-title-block-and-fork = Bloqueo con doble amenaza
idea-title-chain-of-threats = Cadena de amenazas
idea-title-quiet-move = Jugada tranquila
idea-title-stack = Amenazas apiladas
idea-title-zugzwang = Zugzwang
idea-title-open-four = Cuatro abierto
idea-title-four-three = Cuatro-tres
idea-title-double-three = Doble tres
idea-title-chain-of-fours = Cadena de cuatros
idea-title-sacrifice = Sacrificio
idea-title-free-choice = Elección libre
idea-title-steering = Sin casilla segura
idea-title-take-all = Llévatelas todas
idea-title-double-deal = Ceder las dos últimas
idea-title-safe-line = La línea segura correcta
idea-title-small-gift = El regalo más pequeño
idea-title-block = Bloquea la línea
idea-title-under-threat = Bajo una amenaza
idea-title-odd-and-even = Filas pares e impares
idea-title-open-three = Tres abierto
idea-title-small-board = Gana un tablero pequeño
idea-title-long-chain-rule = La regla de las cadenas largas
idea-title-finish-ship = Remata el barco
idea-title-no-room = No cabe ningún barco
idea-title-open-water = Mar abierto
idea-title-parity = Paridad
idea-about =
    { $idea ->
        [fork] Una jugada crea dos amenazas, y solo se puede bloquear una.
        [block-and-fork] El bloqueo que tenías que hacer crea además dos amenazas.
        [chain-of-threats] Cada amenaza fuerza la respuesta, hasta que llega una imparable.
        [quiet-move] La primera jugada aún no amenaza nada, pero lo que prepara es imparable.
        [stack] Hay una amenaza encima de otra: bloquear la primera permite la segunda.
        [zugzwang] El rival se salvaría si pudiera pasar, pero cualquier jugada suya te da la victoria.
        [open-four] Un cuatro abierto por ambos extremos solo se puede bloquear por uno.
        [four-three] Hay que bloquear el cuatro, y entonces el tres se convierte en un cuatro abierto.
        [double-three] De dos treses abiertos, solo se puede parar uno.
        [chain-of-fours] Cada cuatro deja una sola respuesta y prepara el siguiente.
        [sacrifice] Entregas algo y, a cambio, ganas la partida.
        [free-choice] El rival tiene que enviarte a un tablero cerrado, así que juegas donde quieras.
        [steering] Envías al rival a un tablero donde todas las casillas te llevan a la victoria.
        [take-all] Las cajas disponibles bastan, así que no hace falta mantener el control.
        [double-deal] Renuncias a las últimas cajas, y el rival tiene que abrir la siguiente cadena.
        [safe-line] Esta línea decide quién se queda sin jugadas seguras y debe abrir la primera cadena larga.
        [small-gift] Hay que regalar algo, e importa qué cajas se ceden primero.
       *[line] Antes que nada, busca una jugada que gane de inmediato.
    }

## Writing a bot. Code stands between backticks, and is not translated. $reason is a whole sentence.

title-bots = Escribe un bot
bots-about = Programa un jugador en JavaScript y míralo jugar.
bots-in-browser = O empieza aquí, en el navegador, con cinco ejercicios y sin instalar nada.
bots-editor = Editor
bots-exercises = Ejercicios
bots-tournament = Torneo
bots-unnamed = Bot
bots-name = Nombre
bots-mine = Mis bots
bots-code = Código del bot
bots-keys = Tab sangra. Para salir, pulsa Esc y luego Tab. Ctrl+Intro ejecuta.
bots-received = Este bot viene de un enlace o de un archivo. Solo se ejecuta si lo pides, aislado de tus datos y de la red.
bots-not-saved = Tu código no está guardado en este navegador. Descárgalo antes de salir.
bots-too-long = Un bot puede tener como máximo { $most } caracteres.
bots-download = Descargar
bots-downloaded = { $file } está entre tus descargas.
bots-open-file = Abrir un archivo
bots-file-not-text = Este archivo no es de texto, así que no es un bot.
bots-new = Nuevo bot
bots-delete = Borrar
bots-delete-question = Su código se perderá para siempre.
bots-delete-consent = Sí, borrarlo
bots-opponent = Rival
bots-games = Partidas
bots-run = Ejecutar
bots-stop = Detener
bots-by-hand = Jugar contra él
bots-progress = Partidas jugadas: { $played } de { $games }
bots-score = Puntuación
bots-lost-games = Revisa una partida perdida:
bots-game-number = Partida { $number }
bots-console = Consola
bots-console-empty = Aquí aparece lo que escribe `console.log`.
bots-go-to-line = Ir a la línea { $line }
bots-reference-title = Lo que recibe un bot
bots-reference =
    `move(question)` se llama en cada uno de tus turnos y devuelve una casilla, como `"B2"`.
    `question.legal` enumera las casillas que puedes elegir, y `question.moves`, las ya jugadas.
    `question.board` tiene una cadena por fila, con `X`, `O` y `.` para las vacías. `question.you` es tu letra.
    `question.play(cell)` prueba una jugada y da la posición siguiente, con sus propios `board`, `legal`, `you` y `play`.
    En una posición, `turn` es la letra que juega, y `winner`, una letra o `null`. Al acabar la partida, `legal` queda vacío.
    En la batalla naval no hay `play`. `board` muestra tus aciertos con `H` y tus fallos con `M`, y `question.shots` da el `cell` y el `result` de cada disparo. Tu flota se esconde al azar.
bots-limits = Límites: { $characters } caracteres de código y { $seconds } segundos por jugada. Cada jugada puede escribir { $lines } líneas de { $length } caracteres.
bots-forfeit = El bot pierde la partida { $number } por infracción.
bots-forfeits = El bot pierde por infracción.
bots-error = Error: { $error }
bots-error-at-line = Error en la línea { $line }: { $error }
bots-stray-mark = JavaScript no reconoce el carácter { $mark }. Hay que borrarlo o cambiarlo por uno simple.
bots-no-function = No tiene ninguna función llamada move.
bots-not-a-cell = Devolvió «{ $answer }», que no es una casilla como B2.
bots-illegal = Su jugada { $cell } no está permitida. { $reason }
bots-not-a-fleet = Su función fleet no devolvió una flota válida.
bots-late = Se le acabó el tiempo: no respondió en { $seconds } segundos. ¿Hay un bucle sin fin?
bots-garbled = Envió demasiado, o algo que no es una respuesta.
bots-not-started = Este navegador no pudo iniciarlo.
bots-exercise-title =
    { $id ->
        [win] Ganar
        [block] Bloquear
        [minimax] Minimax
        [alpha-beta] Alfa-beta
       *[hunt] Cazar
    }
bots-exercise-task =
    { $id ->
        [win] No dejes pasar una jugada que gane en el acto. `question.play(cell)` da la posición tras una jugada. Si su `winner` es `you`, devuelve esa casilla. Escribe tu código en lugar de `// …`.
        [block] Sigue aprovechando cada victoria y, además, bloquea. Una jugada es segura si después el rival no tiene ningún `winningMove`.
        [minimax] No pierdas nunca. Termina `value`: calcula el valor de cada jugada desde `position`. Devuelve el mayor si `position.turn` es `position.you` y, si no, el menor.
        [alpha-beta] Gana seis partidas en las que la victoria está a cuatro jugadas, con un máximo de { $tries } llamadas a `play` por jugada. Este minimax necesita muchas más. En tus turnos sube `alpha` hasta `best`, en los del rival baja `beta` hasta él, y sal del bucle en cuanto `alpha >= beta`.
       *[hunt] Hunde la flota con { $shots } disparos o menos de media. Al azar hacen falta 95. Los barcos son rectos, así que dispara primero junto a tus `hits`.
    }
bots-passed = ¡Superado!
bots-next-exercise = Siguiente ejercicio
bots-not-yet = Todavía no.
bots-missed-win = Jugó { $played }, pero { $cell } habría ganado.
bots-allowed-win = Jugó { $played }, y ahora el rival gana con { $cell }.
bots-too-many-tries = Llamadas a play en una jugada: { $tries }. El límite es { $most }.
bots-lost = Perdió esta partida.
bots-not-won = Dejó escapar esta victoria.
bots-too-slow = Su media de disparos fue { $shots }. El límite es { $most }.
bots-tournament-about = Reúne hasta { $most } bots, con sus enlaces o archivos. Luego juegan todos contra todos.
bots-links = Pega enlaces a bots
bots-add-links = Añadir enlaces
bots-open-files = Abrir archivos
bots-add-own = Añadir mis bots
bots-no-links = Este texto no contiene ningún enlace a un bot.
bots-link-number = Enlace { $number }
bots-left-out = Se ha omitido { $source }. { $reason }
bots-too-many = Un torneo admite como máximo { $most } bots.
bots-too-few = Añade primero dos bots como mínimo.
bots-remove = Quitar { $name }
bots-games-each = Partidas por pareja
bots-start-tournament = Empezar el torneo
bots-crosstable = Cuadro de resultados
bots-crosstable-about = La valoración va en puntos Elo. Cada columna numerada da los puntos logrados contra quien ocupa ese puesto. Pulsa un nombre para ver sus partidas.
bots-columns =
    #
    Jugador
    Elo
    ±
    Puntos
    Ganadas
    Empates
    Perdidas
    Infracciones
bots-first-forfeit = Primera infracción de { $name }: { $reason }
summary-bots =
    { $bots ->
        [one] un bot
       *[other] { $bots } bots
    }

## The analysis board

title-analysis = Análisis
analysis-about = Prueba jugadas, abre partidas y consulta al motor.
analyse = Analizar
analysis-game = Juego
analysis-guide = Juega con ambos bandos. Si retrocedes y pruebas otra jugada, se guarda como variante.
analysis-full = Un análisis admite como máximo { move-count }.
analysis-deleted = Borrado: { move-count }. «Deshacer» restaura el árbol.
analysis-undone = Deshecho.
analysis-redone = Rehecho.
analysis-rules-differ = No todo encaja con estas reglas.
analysis-kept = El tablero anterior está en «Análisis anteriores».
new-board = Nuevo tablero
earlier-analyses = Análisis anteriores
earlier-analysis =
    { $moves ->
        [0] { $game }: posición preparada
        [one] { $game }: { $first }
       *[other] { $game }, { $moves } jugadas: { $first }
    }
earlier-full = La lista de análisis anteriores está llena. Borra algunos para hacer sitio a un tablero nuevo.
earlier-delete = Borrar
earlier-delete-question = ¿Borrar este análisis? No se puede deshacer.
earlier-delete-consent = Borrar para siempre
variations = Variantes
variation = Variante:
make-main-line = Hacer principal
delete-move = Borrar desde aquí
cell-foreseen = jugada { $number } de la línea del motor
engine = Motor
engine-depth = Profundidad { $depth }
engine-proved = Demostrado
engine-share = { $side } { $percent }%
line-draws = Empata
line-proved =
    { $value ->
        [win] Gana
       *[loss] Pierde
    }{ $moves ->
        [0] {""}
       *[other] {" "}en { $moves }
    }
line-within =
    { $value ->
        [win] Gana
       *[loss] Pierde
    } en { $moves } o menos
set-up = Preparar
set-up-title = Prepara una posición
set-up-place = Poner { side-lower }
set-up-clear = Vaciar
set-up-turn = Turno
set-up-done = Listo

## Records

record-field = Jugadas o registro
record-example = h8 i9 j10, o un .psq o SGF completo
record-load = Cargar
record-open = Abrir un registro
record-export =
    { $format ->
        [psq] Guardar .psq
        [sgf] Guardar SGF
       *[txt] Copiar jugadas
    }
record-copied = Jugadas copiadas.
record-saved = Guardado como { $name }.
record-loaded =
    { $moves ->
        [0] Se cargó una posición de { $game }.
        [one] Se cargó una jugada de { $game }.
       *[other] Se cargaron { $moves } jugadas de { $game }.
    }
record-unchanged = El tablero sigue como estaba.
record-no-moves = No contiene jugadas. Escribe cada una con una letra y un número, como h8.
record-too-large = El registro ocupa más de { $kilobytes } KB.
record-too-deep = El registro tiene más de { $depth } nodos de profundidad.
record-other-size = El tablero del registro es de { $size }, y aquí el Gomoku se juega en 15×15, 19×19 o 20×20.
record-renju-size = El tablero del registro es de { $size }, y el Renju solo se juega en 15×15.
record-not-a-move = La jugada { $number }, «{ $text }», no se reconoce como jugada.
record-illegal = La jugada { $number } es ilegal: { $reason }
record-out-of-turn = La jugada { $number }, { $cell }, está fuera de turno.
record-bad-set-up = Las piedras iniciales no forman una posición válida: { $reason }
record-late-set-up = El registro añade o quita piedras tras la primera jugada, y aquí ningún juego lo permite.
record-cut-off = El registro se corta antes del último paréntesis.
record-not-sgf = Empieza como un registro SGF, pero no se puede leer como tal.
record-bad-line = La línea { $line }, «{ $text }», no se reconoce como jugada.
record-wrong-encoding = El texto del registro no está en la codificación que indica su CA, y se perderían jugadas. Corrige su CA o quita los comentarios.
record-pass = La jugada { $number } es un pase, y aquí ningún juego lo permite.
record-cut-short = Se omiten esa jugada y las siguientes.
record-variations-cut = Una o más variantes terminan antes de tiempo, ante un pase o una jugada prohibida.
record-variation-leads = Una variante continúa donde termina la línea principal.
record-further-games = Solo se abre la primera de sus partidas.
record-unknown-rule = Su regla, «{ $rule }», no se conoce aquí.
record-unread = No se pudieron leer estas propiedades: { $names }.
record-no-sides = Se omiten las elecciones de Swap2.
record-no-comments = Se omiten los comentarios y las marcas.
record-no-details = Se omiten los nombres y otros datos.
record-from-bottom = Contar las filas desde abajo
record-turned = Su fila 1 está ahora abajo.

## Courses

course-computer = Cómo piensa la máquina
course-about =
    { $course ->
        [tic-tac-toe] Líneas, dobles amenazas y no perder nunca
        [battleship] Dónde disparar y dónde esconderse
        [ultimate] Adónde enviar y qué tableros importan
        [gomoku] Treses, cuatros y dobles amenazas
        [four-in-a-row] Amenazas dobles y apiladas, filas pares e impares
        [dots-and-boxes] Cadenas, ciclos y ceder las dos últimas
       *[computer] Minimax, poda y cálculo de probabilidades
    }
course-lessons = { $lessons } lecciones
course-lessons-done = Completadas: { $done } de { $lessons }
course-start = Empezar
course-play = Jugar una partida
course-done = ¡Curso completado!
all-courses = Todos los cursos
all-lessons = Todas las lecciones
no-such-lesson = Este curso no tiene esa lección.
adviser-title = Consejero naval
adviser-about = Las probabilidades de tu partida en papel.
lesson-number = Lección { $number } de { $lessons }
lesson-idea = La idea
lesson-task = Posición { $number }
lesson-task-done = Posición { $number }, resuelta
lesson-show-next = Siguiente
lesson-try = Te toca
lesson-next-task = Otra posición
lesson-next = Siguiente lección
lesson-done = ¡Lección completada!
lesson-is-done = Hecha
lesson-only-shown = Primero mira. Luego te toca a ti.
learn-watch-it = Mira cómo piensa en el tablero de análisis
cell-shaded = sombreada
cell-wrong-move = mala jugada
cell-threat-of = amenaza de { $side }
sea-goal-aim = Elige un buen disparo
sea-goal-find = Encuentra el último barco
sea-goal-sink = Hunde un barco
sea-goal-safest = ¿Qué barco está más a salvo?
sea-goal-riskiest = ¿Qué barco intacto corre más peligro?
sea-good-shot = Buen disparo: tenía un { $percent }%.
sea-poor-shot = { $cell } solo tiene un { $percent }%.
sea-no-room = En { $cell } no puede haber ningún barco.
sea-best-shot = La mejor casilla tiene un { $percent }%.
sea-choose-a-ship = Elige un barco que no esté tocado.
sea-exposure = El rival da a sus casillas hasta un { $percent }%.
sea-safer = Otro está más a salvo.
sea-riskier = Otro corre más peligro.
exercise-restart = Volver a empezar

## Lessons

lesson-title-tic-tac-toe-three = Tres en raya
lesson-text-tic-tac-toe-three = Gana quien pone tres en línea: en horizontal, en vertical o de esquina a esquina. Si puedes completar una línea, hazlo. Si no, mira si el rival puede y tapa esa casilla.
lesson-title-tic-tac-toe-forks = { idea-title-fork }
lesson-text-tic-tac-toe-forks = Dos en línea, con la tercera casilla vacía, son una amenaza. Busca una jugada que cree dos a la vez. El rival solo puede bloquear una, y ganas con la otra.
lesson-title-tic-tac-toe-looking-ahead = Planea la doble amenaza
lesson-text-tic-tac-toe-looking-ahead = Una amenaza fuerza la respuesta, así que puedes planear una doble; a veces la prepara una jugada tranquila. Al defender, evítala antes de que llegue. Responde a una esquina con el centro, y a dos esquinas opuestas con un lado.
lesson-title-four-in-a-row-four = Cuatro en línea
lesson-text-four-in-a-row-four = Elige una columna y tu ficha cae hasta abajo. Ganas con cuatro en línea: en horizontal, hacia arriba o en diagonal. Busca la columna que hace cuatro.
lesson-title-four-in-a-row-blocking = { idea-title-block }
lesson-text-four-in-a-row-blocking = Una amenaza es una casilla vacía que completaría cuatro. Antes de jugar, busca las del rival, sobre todo en diagonal, y bloquea la que pueda alcanzar. En la fila de abajo, hasta dos fichas con sitio a ambos lados exigen respuesta.
lesson-title-four-in-a-row-under-a-threat = { idea-title-under-threat }
lesson-text-four-in-a-row-under-a-threat = Algunas amenazas están en el aire: aún no puede caer ahí ninguna ficha. Si juegas justo debajo de una del rival, él juega encima y gana. Localiza antes esas casillas y evita sus columnas.
lesson-title-four-in-a-row-forks = { idea-title-fork }
lesson-text-four-in-a-row-forks = Una sola amenaza se bloquea sin más, así que crea dos a la vez. Sirven tres en línea con sitio en ambos extremos, o dos líneas que compartan tu nueva ficha. Las dos casillas ganadoras deben estar al alcance.
lesson-title-four-in-a-row-stacks = { idea-title-stack }
lesson-text-four-in-a-row-stacks = Dos amenazas en una columna, una justo encima de otra, ganan solas. El rival debe bloquear la de abajo, y eso te deja alcanzar la de arriba. Busca dos líneas tuyas que acaben en la misma columna.
lesson-title-four-in-a-row-forcing = { idea-title-chain-of-threats }
lesson-text-four-in-a-row-forcing = Mientras amenazas cuatro, eliges también las jugadas del rival. Usa sus fichas forzadas como peldaños hasta lograr una amenaza doble o apilada. Si ninguna amenaza lleva aún ahí, busca una jugada tranquila que prepare más de lo que puede parar.
lesson-title-four-in-a-row-waiting = { idea-title-zugzwang }
lesson-text-four-in-a-row-waiting = Nadie puede pasar, así que al final se acaban las jugadas seguras. Pierde quien tenga que jugar bajo una amenaza. Cuenta las casillas que siguen siendo seguras y procura que la última sea tuya.
lesson-title-four-in-a-row-odd-and-even = { idea-title-odd-and-even }
lesson-text-four-in-a-row-odd-and-even = Contando desde abajo, las filas sombreadas son las impares. Cuando las demás columnas están llenas, las filas impares de la última le tocan a quien empezó, y las pares, a su rival. Por eso X busca una amenaza en una fila sombreada, y O, en una de las otras.
lesson-title-gomoku-five = Cinco en raya
lesson-text-gomoku-five = Ganas con cinco en línea: en horizontal, en vertical o en diagonal. Si tienes cuatro, pon la quinta, aunque sea en un hueco. Si el rival tiene cuatro, bloquea enseguida.
lesson-title-gomoku-open-four = { idea-title-open-four }
lesson-text-gomoku-open-four = Cuatro seguidas, con los dos extremos libres, no se pueden parar. Nacen de un tres abierto: tres en línea, quizá con un hueco, y sitio a ambos lados. Comprueba que ningún extremo esté tapado.
lesson-title-gomoku-open-three = { idea-title-open-three }
lesson-text-gomoku-open-three = Si esperas al cuatro del rival, será abierto y ya será tarde. Por eso, responde enseguida a un tres abierto. Juega justo en uno de sus extremos, o en su hueco si lo tiene.
lesson-title-gomoku-two-fours = Dos cuatros
lesson-text-gomoku-two-fours = Un tres tapado por un extremo solo da un cuatro simple, fácil de parar. Pero donde se cruzan dos líneas así, una jugada hace dos cuatros. Busca el cruce, incluso cuando te toque bloquear.
lesson-title-gomoku-four-three = { idea-title-four-three }
lesson-text-gomoku-four-three = Muchas partidas se ganan con una jugada que hace un cuatro y un tres abierto. Hay que bloquear el cuatro, así que no da tiempo para el tres. Este se convierte en un cuatro abierto.
lesson-title-gomoku-double-three = { idea-title-double-three }
lesson-text-gomoku-double-three = Donde se cruzan dos de tus doses abiertos, una jugada hace dos treses abiertos. El rival solo para uno, y el otro se vuelve un cuatro abierto. Es más lento que un cuatro: mira antes que no pueda responder con cuatros.
lesson-title-gomoku-chain-of-fours = { idea-title-chain-of-fours }
lesson-text-gomoku-chain-of-fours = Un cuatro solo deja una respuesta, así que puedes calcular muy lejos. Cada cuatro añade además una ficha que puede iniciar el siguiente. Sigue la cadena de cabeza hasta que acabe en dos amenazas, y solo entonces empieza.
lesson-title-gomoku-initiative = Mantén el ataque
lesson-text-gomoku-initiative = Un tres abierto también fuerza, pero deja elegir, así que tu plan debe valer contra cada respuesta. Combina treses y cuatros hasta juntar dos amenazas. A veces la mejor jugada aún no amenaza nada, pero prepara dos victorias.
lesson-title-ultimate-three-boards = Tres tableros en raya
lesson-text-ultimate-three-boards = Tres en raya ganan un tablero pequeño, y tres tableros en raya ganan la partida. Debes jugar en el tablero iluminado. Busca ahí la jugada que gana tu tercer tablero.
lesson-title-ultimate-sending = Adónde enviar
lesson-text-ultimate-sending = Tu casilla elige su tablero: si juegas arriba a la izquierda, el rival va al tablero de arriba a la izquierda. Busca primero los tableros donde podría ganar. No lo envíes allí, ni a uno ganado o lleno, que le deja jugar donde quiera.
lesson-title-ultimate-which-boards = Qué tableros importan
lesson-text-ultimate-which-boards = Un tablero pequeño vale lo que las líneas que pasan por él. El centro está en cuatro, una esquina en tres y un lado en dos, hasta que el rival las bloquea. Si puedes elegir, gana el que se alinea con los tuyos.
lesson-title-ultimate-steering = { idea-title-steering }
lesson-text-ultimate-steering = A una jugada de ganar, aún necesitas que te envíen al tablero correcto. Envía al rival a un tablero con pocas casillas libres. Si todas te permiten tu jugada ganadora, está perdido.
lesson-title-ultimate-free-choice = { idea-title-free-choice }
lesson-text-ultimate-free-choice = Una casilla que apunta a un tablero ganado o lleno deja al siguiente jugar donde quiera. Cuantos más tableros cerrados, más casillas envenenadas. Envía al rival adonde no pueda evitarlas.
lesson-title-ultimate-sacrifice = { idea-title-sacrifice }
lesson-text-ultimate-sacrifice = Solo cuenta la línea grande, no cuántos tableros tienes. Puedes dejar que el rival gane un tablero pequeño si no le da línea. Lo que importa es adónde te envía su jugada.
lesson-title-dots-and-boxes-boxes = Cerrar cajas
lesson-text-dots-and-boxes-boxes = Traza el cuarto lado de una caja y es tuya. Después vuelves a jugar, así que una caja puede llevar a otra. Llévate más de la mitad para ganar.
lesson-title-dots-and-boxes-safe-lines = { idea-title-safe-line }
lesson-text-dots-and-boxes-safe-lines = El tercer lado de una caja se la regala al rival. Una línea es segura si no es el tercer lado de ninguna. Traza la última línea segura y el rival tendrá que empezar a regalar.
lesson-title-dots-and-boxes-short-chains = { idea-title-small-gift }
lesson-text-dots-and-boxes-short-chains = Cuando se acaban las líneas seguras, las cajas forman cadenas, y una línea regala una cadena entera. Regala la más corta. El rival se la lleva, debe jugar otra vez y te abre la siguiente.
lesson-title-dots-and-boxes-double-cross = { idea-title-double-deal }
lesson-text-dots-and-boxes-double-cross = Si te llevas una cadena entera, tendrás que abrir la siguiente. En su lugar, deja las dos últimas cajas trazando la línea del extremo más lejano. El rival se lleva ambas con una línea y tiene que abrirte la siguiente cadena.
lesson-title-dots-and-boxes-chain-of-two = La cadena de dos
lesson-text-dots-and-boxes-chain-of-two = Si abres una cadena de dos por un extremo, el rival puede devolverte las dos cajas. Traza la línea que las separa. Así no puede cedértelas y tendrá que abrirte la siguiente cadena.
lesson-title-dots-and-boxes-loops = Ciclos
lesson-text-dots-and-boxes-loops = Un ciclo es una cadena que se cierra sobre sí misma. Para conservar el control debes dejar cuatro cajas, trazando la línea que las parte en dos parejas. Sale caro, así que cuenta antes: a veces es mejor llevárselas todas.
lesson-title-dots-and-boxes-long-chain-rule = { idea-title-long-chain-rule }
lesson-text-dots-and-boxes-long-chain-rule = Quien debe abrir la primera cadena larga, de tres cajas o más, suele perder. Para evitarlo, quien empezó quiere que puntos más cadenas largas sumen un número par, y su rival, uno impar. Los ciclos no cuentan, y aquí empezó X.
lesson-title-dots-and-boxes-sacrifice = { idea-title-sacrifice }
lesson-text-dots-and-boxes-sacrifice = Una línea segura no siempre es buena. Si tras las líneas seguras te tocaría abrir la cadena larga, regala ahora una o dos cajas. Eso cambia quién se queda sin jugadas.
lesson-title-battleship-first-shots = Los primeros disparos
lesson-text-battleship-first-shots = Hay cinco barcos ocultos, y hundes uno al tocar todas sus casillas. Empieza cerca del centro: ahí caben más barcos que junto al borde. Cuando aciertes, dispara justo al lado.
lesson-title-battleship-finishing = { idea-title-finish-ship }
lesson-text-battleship-finishing = Un barco tocado es el mejor blanco. Prueba las casillas vecinas donde haya sitio, hasta que otro acierto muestre la línea. Síguela y, si fallas, continúa por el otro extremo.
lesson-title-battleship-touching = Barcos que se tocan
lesson-text-battleship-touching = Varios aciertos en línea no siempre son un barco. Si hay agua en ambos extremos y nada se ha hundido, son barcos pegados: dispara en perpendicular. Y un acierto que sobra tras un hundimiento es otro barco.
lesson-title-battleship-gaps = { idea-title-no-room }
lesson-text-battleship-gaps = Mira qué barcos siguen a flote y cuánto miden. Un hueco demasiado corto para ellos, en horizontal y en vertical, está vacío seguro. Dispara solo donde aún quepa alguno.
lesson-title-battleship-likeliest = { idea-title-open-water }
lesson-text-battleship-likeliest = Cuenta de cuántas maneras podría un barco cubrir una casilla: cuantas más, mejor es el disparo. El centro de un hueco largo supera a sus extremos. Lo mejor es una casilla donde se cruzan dos huecos.
lesson-title-battleship-chessboard = { idea-title-parity }
lesson-text-battleship-chessboard = Hasta el barco más corto ocupa dos casillas vecinas, así que disparar a una de cada dos, como en un ajedrez, los encuentra todos. Sigue un solo color y buscarás en medio mar. Si el más corto que queda mide tres, basta una de cada tres.
lesson-title-battleship-hiding = Esconderse
lesson-text-battleship-hiding = Un buen cazador prueba primero el centro y luego alrededor de cada acierto. Por eso un barco en el borde suele aparecer tarde, y uno pegado a otro, pronto. Pero no los pongas todos en el borde: quien lo note buscará ahí primero.
lesson-title-computer-minimax = Anticipar las jugadas
lesson-text-computer-minimax = En el tres en raya no hay nada oculto, así que la máquina puede probar cada jugada, cada respuesta, y así hasta el final. Una posición vale tanto como su mejor jugada, suponiendo que el rival también elige la mejor. Eso es el minimax.
lesson-title-computer-alpha-beta = Saltarse lo que no importa
lesson-text-computer-alpha-beta = Cuando una respuesta muestra que una jugada no mejora otra ya encontrada, las demás respuestas no cambian la elección. Alfa-beta se las salta y aun así halla el mismo valor. Recorre el mismo árbol y mira cómo poda.
lesson-title-computer-own-position = Prueba tu propia posición
lesson-text-computer-own-position = Haz las jugadas que quieras en el tablero y los dos árboles lo seguirán. Abre una rama de la lista para ver cuántas posiciones ahorra alfa-beta.
lesson-title-computer-counting = Contar lo oculto
lesson-text-computer-counting = En Batalla naval los barcos están ocultos, así que la máquina cuenta todas las formas de colocar los barcos que encajan con las respuestas recibidas. La probabilidad de acertar en una casilla es la proporción de esas disposiciones que tienen un barco en ella.
lesson-title-computer-too-big = Cuando el árbol es demasiado grande
lesson-text-computer-too-big = El Gomoku, el Súper tres en raya y los tableros grandes de Puntos y cajas tienen demasiadas posiciones para explorarlas hasta el final. Ahí la máquina llega hasta donde puede en un segundo y estima el resto. Elige «Mostrar la vista de la máquina» en cualquier partida para verlo.
lesson-title-computer-arena = Programa tu propio jugador
lesson-text-computer-arena = Quadrille incluye una arena: un comando que enfrenta a tu bot, escrito en cualquier lenguaje, con estos jugadores o con toda una clase. Para un primer bot bastan diez líneas; hay uno en docs/arena.md, en el código fuente de Quadrille.

## Lessons’ steps

lesson-text-step-your-threat = Una jugada más completa tu línea.
lesson-text-step-their-threat = El rival amenaza con ganar en la marca.
lesson-text-step-blocked = Bloqueado justo a tiempo.
lesson-text-step-won = Ganas.
lesson-text-step-find = Fíjate en la jugada marcada.
lesson-text-step-must-block = Una amenaza que el rival debe bloquear.
lesson-text-step-two-threats = ¡Dos amenazas a la vez!
lesson-text-step-only-one = El rival solo puede bloquear una.
lesson-text-step-under = Una ficha en la señal de prohibido le dejaría alcanzarla.
lesson-text-step-keep-off = Juega en otra columna y no la alcanzará.
lesson-text-step-stacked = Dos amenazas, una sobre otra.
lesson-text-step-lifts = Bloquear la de abajo abre la de arriba.
lesson-text-step-waiting = Aún no alcanzas tu amenaza: espera.
lesson-text-step-no-safe-move = Al rival no le quedan jugadas seguras.
lesson-text-step-odd-threat = Empezaste tú y amenazas en una fila impar.
lesson-text-step-their-three = Cualquier extremo le daría un cuatro abierto.
lesson-text-step-three = Un tres abierto: el rival debe responder.
lesson-text-step-open-four = Un cuatro abierto: amenaza cinco por ambos lados.
lesson-text-step-four-three = ¡Un cuatro y un tres abierto a la vez!
lesson-text-step-two-threes = ¡Dos treses abiertos a la vez!
lesson-text-step-sent = La casilla de la última jugada elige el tablero siguiente.
lesson-text-step-small-board = Tres en raya ganan un tablero pequeño.
lesson-text-step-bad-cells = Cada casilla prohibida le dejaría jugar allí.
lesson-text-step-choose-board = Puedes ganar varios tableros, pero solo uno hace línea.
lesson-text-step-let-them = El rival puede ganar un tablero. ¡Déjale!
lesson-text-step-take = Una caja tiene tres lados. Traza el cuarto.
lesson-text-step-again = Es tuya, y vuelves a jugar.
lesson-text-step-enough = Más de la mitad de las cajas son tuyas.
lesson-text-step-safe = Solo la línea marcada no regala nada.
lesson-text-step-chains = No quedan líneas seguras: toda caja está en una cadena.
lesson-text-step-smallest = Regala la más corta: una sola caja.
lesson-text-step-must-open = El rival ha tenido que abrirte una cadena.
lesson-text-step-decline = No te las lleves. Traza la línea marcada.
lesson-text-step-split = Traza entre las dos cajas, no en un extremo.
lesson-text-step-count = 16 puntos y 2 cadenas largas: par, como quiere quien empezó.
lesson-text-step-safe-loses = Aquí todas las líneas seguras pierden.
lesson-text-step-fleet = Hay cinco barcos ocultos. Aquí puedes mirar.
lesson-text-step-where = ¿Dónde puede estar el último barco?
lesson-text-step-own-fleet = Tu flota. ¿Dónde buscará primero el rival?
lesson-text-step-pattern = Dispara a una casilla sí y otra no.

## How the computer thinks

learn-levels = Una victoria de X vale +1; un empate, 0; y una victoria de O, −1. Por eso X (MAX) elige el valor más alto, y O (MIN), el más bajo.
search-max = MAX
search-min = MIN
search-diagram = El árbol de juego. Cada paso se explica debajo.
search-step = Avanzar
search-step-back = Retroceder
search-play = Reproducir
search-pause = Pausar
search-alpha-beta = Alfa-beta
search-count = Posiciones visitadas: { $visited } de { $nodes }.
search-start = Estas son todas las formas en que puede seguir la partida. Pulsa «Avanzar» para explorarlas.
search-root =
    { $side ->
        [max] Juega X, que busca el valor más alto.
       *[min] Juega O, que busca el valor más bajo.
    }
search-try =
    { $side ->
        [max] Probamos { $token } en { $cell }. Ahora X busca el valor más alto.
       *[min] Probamos { $token } en { $cell }. Ahora O busca el valor más bajo.
    }
search-leaf = { $token } en { $cell } termina la partida, que vale { $value }.
search-best = Sube un { $value } desde { $cell }: por ahora, lo mejor para { $token } aquí.
search-no-better = Sube un { $value } desde { $cell }: no es mejor para { $token }, que mantiene la jugada anterior.
search-cut =
    { $side ->
        [max] ¡Poda! Aquí X logra al menos { $value }, y O ya puede limitar a X a { $limit } en otra rama. Las demás jugadas no importan.
       *[min] ¡Poda! Aquí O limita a X a { $value } o menos, y X ya puede lograr { $limit } en otra rama. Las demás jugadas no importan.
    }
search-done = La posición vale { $value }, y { $token } juega { $cell }.
search-game-over = La partida ha terminado y no hay nada que explorar. Deshaz una jugada abajo.
search-too-big = Este árbol es demasiado grande para dibujarlo. Sigue jugando abajo hasta que queden { $most } casillas vacías o menos.
learn-adviser = Marca algunos disparos y mira cómo baja la cuenta. Este tablero se guarda, así que también puede aconsejarte en una partida en papel: anota tus disparos, en orden, con la respuesta que te dieron.
tree-back = Deshacer jugada
tree-empty = Vaciar el tablero
tree-wins = gana { $token }
tree-draw = empate
tree-positions =
    { $count ->
        [one] { $grouped } posición
       *[other] { $grouped } posiciones
    }
tree-summary = Con juego perfecto: { $outcome }. Minimax visita { $positions } para asegurarse. Alfa-beta llega a la misma respuesta con { $visited }: se ahorra { $saved }.
tree-branch = { $token } en { $cell }: { $outcome }
tree-leaf = aquí termina la partida
tree-pruned = podada: { $positions } sin visitar
tree-visits = alfa-beta visita { $visited } de { $nodes }
adviser-mark-as = Marcar la próxima casilla como
adviser-miss = Agua
adviser-hit = Tocado
adviser-sank = { ship-name } hundido
adviser-unmarked = Sin disparar
adviser-clear = Vaciar el tablero
adviser-counting = Contando…
adviser-layouts =
    { $count ->
        [one] Solo encaja una disposición.
       *[other] Encajan { $grouped } disposiciones.
    }
adviser-correct-it = Corrige una marca o pulsa «Deshacer».
adviser-already-marked = { $cell } ya tiene esa marca. Para corregirla, elige antes otra.
adviser-not-marked = { $cell } no tiene ninguna marca que borrar.
adviser-erased = Marca de { $cell } borrada.
legend-adviser = Porcentaje de disposiciones con barco ahí. El recuadro es el disparo de la máquina.

## Progress, and the statistics below it

choose-a-game = Elige un juego
progress-welcome = Tu progreso empieza aquí
progress-welcome-about = Gana una partida, resuelve un problema o termina una lección. Aquí verás cuánto has avanzado y qué probar después.
progress-or-lesson = O empieza con una lección
progress-other-games = Prueba otro juego
progress-lessons = { $done } de { $lessons } lecciones
progress-rating = Puntuación en problemas
progress-rating-since = Puntuación desde el { $date }
progress-missed = Lo que más se te escapa
progress-times = { $times }×
progress-practise = Practicar
progress-practise-idea = Practicar: { $idea }
next-step = Siguiente paso
next-step-lesson = Lección: { $title }
next-step-game = Juega contra { $strength }
next-step-puzzle = Resuelve un problema
statistics-of = Historial: { $game }
bar-won =
    { $count ->
        [one] { $count } ganada
       *[other] { $count } ganadas
    }
bar-lost =
    { $count ->
        [one] { $count } perdida
       *[other] { $count } perdidas
    }
bar-drawn =
    { $count ->
        [one] { $count } empatada
       *[other] { $count } empatadas
    }
bar-abandoned =
    { $count ->
        [one] { $count } abandonada
       *[other] { $count } abandonadas
    }
bar-won-by = { $count } del { $seat }
best-quickest = Victoria más rápida
best-in-shots = disparos
best-in-moves =
    { $moves ->
        [one] jugada
       *[other] jugadas
    }
best-wins-in-a-row = Mejor racha
best-days-in-a-row = Mejor racha diaria
daily-streak = Días seguidos
best-streak-now = actual: { $now }
best-accuracy = Precisión
best-of-shots = de disparos acertados
trend-score =
    Victorias menos derrotas en { $games ->
        [one] tu última partida
       *[other] tus últimas { $games } partidas
    }
trend-shots =
    Disparos en { $wins ->
        [one] tu última victoria
       *[other] tus últimas { $wins } victorias
    }: cuantos menos, mejor
trend-described = Una línea que va de { $first } a { $last }
opponent-friend = Un amigo
opponent-pair = { $first } y { $second }
opponent-distant = Un amigo a distancia
opponent-challenge = Reto
opponent-computers = Dos máquinas
assisted = con ayuda
histogram = Disparos para ganar
# The heading names the unit, which would wrap here.
histogram-bin = { $from }–{ $to }
histogram-wins =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }
recent-games = Partidas recientes
recent-show-all = Ver todas
recent-game = { $game }: { $result }
recent-won = Victoria
recent-lost = Derrota
recent-drawn = Empate
recent-won-by = Ganó { $seat }
statistics-erase = Borrar historial
statistics-erase-question = Se borrarán todos los resultados y las partidas guardadas, con los temas no vistos en ellas. Se conservan las partidas en curso y los marcadores.
statistics-erase-consent = Sí, borrar
statistics-erased = Historial borrado.

## Export and import

backup-explained = Las partidas, los marcadores, el historial y los ajustes solo están en este navegador. Basta un archivo para llevarlos a otro.
backup-may-be-erased = Safari los borra tras siete días sin visitar el sitio. Expórtalos de vez en cuando.
export = Exportar
exported = Datos exportados. El archivo está en tus descargas.
export-failed = Este navegador no permitió guardar el archivo.
import = Importar
import-preview = Qué cambiará al importar
import-warning = Al importar este archivo se harán estos cambios. Exporta antes si quieres poder volver atrás.
import-confirm = Confirmar importación
import-adds = { $part }: se añade lo del archivo ({ $after }).
import-merges = { $part }: se combina con lo del archivo (quedará: { $after }).
import-conflict = { $part }: ¿qué quieres conservar?
import-keep = Lo de este navegador: { $summary }
import-take = Lo del archivo: { $summary }
import-changes-language = El idioma cambiará a { $language }.
import-sets-aside = Los datos del archivo dañados o de una versión más reciente ({ piece-count }) se apartan y se incluyen en futuras exportaciones.
import-nothing-new = Importar este archivo no cambiaría nada: ya está todo aquí.
import-unchanged = No se cambió nada.
imported = Datos importados.
import-full = En el almacenamiento del navegador no cabe este archivo, así que no se ha importado nada. Libera espacio y vuelve a intentarlo.
import-blocked = Este navegador bloquea el almacenamiento, así que lo importado se perderá al salir. Conserva el archivo.
file-unreadable = No se pudo leer este archivo.
file-too-large = Este archivo supera los 5 MB: demasiado para ser una copia de seguridad de Quadrille.
file-too-deep = Este archivo tiene demasiados niveles anidados para ser una copia de seguridad de Quadrille.
file-empty = Este archivo está vacío.
file-cut-off = Este archivo está cortado: le falta el final.
file-not-text = Este archivo no es de texto, así que no es una copia de seguridad de Quadrille.
file-not-json = Este archivo no es JSON: falla en la línea { $line }, columna { $column }.
file-not-a-backup = Este archivo es JSON, pero no es una copia de seguridad de Quadrille.
file-newer = Esta copia de seguridad es de una versión más reciente de Quadrille. Actualiza y vuelve a importarla.
summary-settings =
    tema { $theme ->
        [light] claro
        [dark] oscuro
       *[system] del sistema
    }, sonido { $sound ->
        [off] desactivado
       *[on] activado
    }
summary-daily =
    { $fleets ->
        [one] { $fleets } flota hundida
       *[other] { $fleets } flotas hundidas
    }
summary-hunts =
    { $hunts ->
        [one] { $hunts } caza
       *[other] { $hunts } cazas
    }
summary-puzzles =
    { $solved ->
        [one] { $solved } resuelto
       *[other] { $solved } resueltos
    }
summary-rung = { $game } en nivel { $strength }
summary-lessons = completadas: { $done }
summary-finished-game = una partida terminada
summary-open-game =
    { $moves ->
        [0] ninguna partida empezada
       *[other] una partida en curso con { move-count }
    }
summary-analyses =
    { $boards ->
        [one] un tablero
       *[other] { $boards } tableros
    }
summary-table = { $game }, marcador { $first }–{ $second }
summary-players = { $first } contra { $second }
summary-move = la jugada { $number } fue { $cell }
summary-speed = velocidad: { $speed }
summary-not-learning = aprendizaje desactivado
summary-placing = flota colocada y ningún disparo
summary-seats = { game-count } como { $seat }
summary-seat-used = último uso: { $date }, { $time }
set-aside-count = Datos apartados por estar dañados o ser de una versión más reciente: { piece-count }. «Exportar» los incluye intactos.
set-aside-download = Descargar datos apartados
set-aside-delete = Borrar datos apartados
set-aside-delete-question = Se perderán para siempre, salvo que los hayas descargado.
set-aside-delete-consent = Sí, borrar
set-aside-deleted = Se han borrado los datos apartados.

## Shared names

# Every ship is masculine, which "el" and "hundido" rely on.
ship-name =
    { $ship ->
        [carrier] Portaaviones
        [battleship] Acorazado
        [cruiser] Crucero
        [submarine] Submarino
        [patrol-boat] Patrullero
       *[destroyer] Destructor
    }
# Helper: ship-name inside a sentence.
ship-name-lower =
    { $ship ->
        [carrier] portaaviones
        [battleship] acorazado
        [cruiser] crucero
        [submarine] submarino
        [patrol-boat] patrullero
       *[destroyer] destructor
    }
ship-other-name =
    { $other ->
        [carrier] portaaviones
        [battleship] acorazado
        [cruiser] crucero
        [submarine] submarino
        [patrol-boat] patrullero
       *[destroyer] destructor
    }
# Follows "tablero".
ninth-name =
    { $board ->
        [0] superior izquierdo
        [1] superior
        [2] superior derecho
        [3] central izquierdo
        [4] central
        [5] central derecho
        [6] inferior izquierdo
        [7] inferior
       *[8] inferior derecho
    }
# Helper: follows "casilla".
ninth-name-feminine =
    { $board ->
        [0] superior izquierda
        [1] superior
        [2] superior derecha
        [3] central izquierda
        [4] central
        [5] central derecha
        [6] inferior izquierda
        [7] inferior
       *[8] inferior derecha
    }

## Lists

list-more = { $list }, { $item }
list-last = { $list } y { $item }

## What the rules refuse

why-game-over = La partida ha terminado.
why-cell-off-grid = { $cell } no está en el tablero.
why-cell-taken = { $cell } ya está ocupada.
why-cell-already-fired-at = Ya se disparó a { $cell }.
why-cell-in-closed-board = { $cell } está en un tablero ya cerrado.
why-cell-in-wrong-board = { $cell } está en otro tablero: la última jugada te envía al { ninth-name }.
why-ship-off-grid = El { ship-name-lower } se saldría del tablero.
why-ship-overlaps = El { ship-name-lower } quedaría encima del { ship-other-name }.
why-ship-touches = El { ship-name-lower } tocaría el { ship-other-name }, y los barcos no pueden tocarse, ni por las esquinas.
why-ship-already-placed = El { ship-name-lower } ya está colocado.
why-ship-surplus = En esta flota no hay sitio para otro { ship-name-lower }.
why-fleet-count = Una flota tiene de 1 a { $most } barcos.
why-fleet-size = Un barco ocupa de 1 a { $most } casillas.
why-fleet-no-room = Tantos barcos no caben en el tablero sin tocarse.
why-chance-about = cerca de un { $percent }%
why-ship-missing = Falta colocar el { ship-name-lower }.
why-ship-misshapen =
    El { ship-name-lower } debe ocupar { $size ->
        [one] { $size } casilla
       *[other] { $size } casillas
    } en línea recta.
why-rules-side = El tablero mide de 3 a 15 casillas de ancho y de 3 a 15 de alto.
why-rules-line = La línea mide de 3 a 6 casillas.
why-rules-line-too-long = Una línea de { $line } no cabe en este tablero.

## Questions that the engine cannot answer

why-bad-question = La máquina no entendió la pregunta.
why-unreadable-answer = No se pudo leer la respuesta de la máquina.
why-no-move-left = la partida ha terminado
why-goal-too-hard = Demostrar ese objetivo lleva demasiado tiempo.
why-goal-not-of-game = Este juego no tiene ese objetivo.
why-refused-move = jugada { $number }: { $fault }
why-refused-shot = disparo { $number }: { $fault }
why-ship-already-sunk = El { ship-name-lower } ya está hundido.
why-all-sunk = Todos los barcos están hundidos, así que la partida ha terminado.
why-contradiction = Las respuestas se contradicen: ninguna flota permite que el disparo { $number }, en { $cell }, { $claim }.
why-contradiction-apart = Las respuestas se contradicen: ninguna flota de barcos separados permite que el disparo { $number }, en { $cell }, { $claim }.
why-claim-miss = caiga en el agua
why-claim-hit = toque un barco sin hundirlo
why-claim-sunk = hunda el { ship-name-lower }
why-claim-sunk-as-outlined = hunda el { ship-name-lower } tal como está marcado

## Battleship's hints

# A percentage in a sentence takes an article; "menos del" and "más del" have their own.
why-chance = un { $percent }%
why-chance-tiny = menos del 1%
why-chance-huge = más del 99%
why-aim-certain = { $cell }: todas las flotas aún posibles ocupan esta casilla.
why-aim-chance = { $cell }: hay un barco aquí en { $chance } de las flotas aún posibles.
why-aim-ahead = { $fact } { $likeliest } es más probable ({ $best_chance }), pero la máquina prevé que con { $cell } quedará menos por buscar.
why-aim-salvo = Mayor probabilidad de acertar: { $shots }.
why-aim-salvo-shot = { $cell } ({ $chance })

## Battleship's review

why-shot-rival = { $cell } tenía { $chance }
why-shot-spare = En { $cell } no podía haber barco, pero a la salva le sobraban disparos.
why-shot-wasted = En { $cell } no podía haber barco; { $rival }.
why-shot-certain = { $cell } era un acierto seguro.
why-shot-likeliest = { $cell } tenía la mayor probabilidad: { $chance }.
why-shot-among-likeliest =
    { $count ->
        [one] { $cell } era la casilla más probable, con { $chance }.
       *[other] { $cell } estaba entre las { $count } casillas más probables, con { $chance }.
    }
why-shot-fair = { $cell } fue un disparo razonable, con { $chance } de probabilidad; { $rival }.
why-shot-as-clever = «Máximo» también habría elegido { $cell }, con { $chance } de probabilidad; { $rival }.
why-shot-poor = { $cell } tenía poca probabilidad ({ $chance }); { $rival }.

## What Clever has learned in Battleship

why-habits-no-games = La máquina aún no tiene partidas tuyas terminadas de las que aprender.
why-habits-none = Por ahora, la máquina no ha notado ningún hábito tuyo.
why-habits = La máquina ha notado que { $habits }.
why-habit-in-fleets =
    { $habit } ({ $count } de { $total ->
        [one] { $total } flota reciente
       *[other] tus últimas { $total } flotas
    })
why-habit-in-ships =
    { $habit } ({ $count } de { $total ->
        [one] { $total } barco reciente
       *[other] tus últimos { $total } barcos
    })
why-habit-in-openings =
    { $habit } ({ $count } de { $total ->
        [one] { $total } disparo inicial reciente
       *[other] tus últimos { $total } disparos iniciales
    })
why-habit-repeats = escondes la misma flota más de una vez
why-habit-apart = separas tus barcos
why-habit-rim = pones barcos en el borde
why-habit-inland = alejas los barcos del borde
why-habit-across = pones los barcos en horizontal
why-habit-down = pones los barcos en vertical
why-habit-left = prefieres la mitad izquierda
why-habit-right = prefieres la mitad derecha
why-habit-top = prefieres la mitad superior
why-habit-bottom = prefieres la mitad inferior
why-habit-same-cells = pones barcos donde tenías uno en la partida anterior
why-habit-opens-inland = buscas primero lejos del borde
why-habit-opens-on-rim = buscas primero en el borde

## Dots and Boxes: refusals and motives

why-dots-dot-not-line = { $cell } es un punto: elige una línea entre dos puntos.
why-dots-box-not-line = { $cell } es una caja: elige uno de sus lados.
why-dots-already-drawn = La línea { $cell } ya está trazada.
why-dots-rules-side = El tablero mide de 2 a 6 cajas de ancho y de 2 a 6 de alto.
why-dots-takes-box = cierra una caja
why-dots-takes-two = cierra dos cajas a la vez
why-dots-safe = es una línea segura (no deja ninguna caja con tres lados)
why-dots-declines-two = cede las dos últimas cajas para mantener el control (el rival debe jugar tras cerrarlas)
why-dots-declines-four = cede las cuatro últimas cajas para mantener el control (el rival debe jugar tras cerrarlas)
why-dots-gives-least = regala lo mínimo ({ $boxes })
why-dots-sacrifices = sacrifica { $boxes } en la lucha por el control (quien se quede sin otras jugadas deberá abrir una cadena larga)
why-dots-opens-early = sacrifica { $boxes } por adelantado (el rival debe devolver dos o ceder el control)
why-dots-opens-loop = sacrifica un ciclo de { $boxes } (mantener ahí el control le cuesta al rival cuatro, no dos)
why-dots-one-box = una caja
why-dots-boxes = { $count } cajas

## Hints

why-move-outlook = { $cell } { $outlook }.
why-move-with-motive = { $cell } { $motive } y { $outlook }.
why-move-in-lost-game = { $cell } { $motive }, pero la partida está perdida si el rival no falla.
why-motive-none = vale tanto como cualquier otra jugada
why-motive-blocks = bloquea la línea del rival
why-motive-blocks-and-forks = bloquea la línea del rival, crea dos amenazas a la vez
why-motive-forks = crea dos amenazas a la vez
why-motive-threatens = amenaza con completar una línea
why-motive-stops-fork = impide que el rival cree dos amenazas a la vez
why-motive-prepares-fork = prepara una doble amenaza
why-motive-wins-board = gana el tablero { ninth-name }
why-motive-blocks-in-board = bloquea una línea en el tablero { ninth-name }
why-motive-sends-to-board = envía al rival al tablero { ninth-name }
why-outlook-wins = fuerza la victoria
why-outlook-wins-now = gana de inmediato
why-outlook-wins-next = fuerza la victoria en la próxima jugada del rival
why-outlook-wins-in = fuerza la victoria en { move-count }
why-outlook-wins-within = fuerza la victoria en { move-count } como máximo
why-outlook-draws-now = termina la partida en empate
why-outlook-keeps-draw = mantiene el empate
why-outlook-looks-best = parece lo mejor, con un { $percent }% estimado

## Reviews of those games

why-move-win-to-draw = { $cell } deja escapar la victoria y solo empata. { $reason }
why-move-win-to-loss = { $cell } convierte una victoria en derrota. { $reason }
why-move-draw-to-loss = { $cell } convierte un empate en derrota. { $reason }
why-move-allows-win = { $cell } permite al rival forzar la victoria. { $reason }
why-move-ignores-threat = { $cell } pasa por alto { $threat }, y pierde. { $reason }
why-move-loses-sooner = { $cell } pasa por alto { $threat }, y pierde antes que { $better }.
why-threat-line = la amenaza de completar una línea
why-threat-fork = que el rival puede crear dos amenazas a la vez
why-move-only-draws = { $cell } solo empata. { $reason }
why-move-looks-poor = { $cell } baja la estimación al { $percent }%. { $reason }
why-move-keeps-win = { $cell } mantiene la victoria. { $reason }
why-move-loses-like-all = { $cell } pierde, como cualquier otra jugada.
why-move-looks-reasonable = { $cell } parece una jugada sólida, con un { $percent }% estimado.

## Four in a row: refusals and clauses

why-cell-in-full-column = { $cell } está en una columna llena.
why-cell-floating = { $cell } no tiene nada debajo: en esa columna la ficha cae en { $landing }.
why-motive-lays-threat = deja una amenaza en { $threat } para más adelante
why-motive-avoids-under = evita jugar bajo la amenaza del rival en { $threat }
why-threat-above = la amenaza del rival justo encima, en { $threat }

## Gomoku: refusals and clauses, and set-up positions

why-cell-forbidden = { $cell } está prohibida para las negras: formaría { ban-name }.
why-cell-before-choice = Antes de jugar en { $cell } hay que elegir color.
why-choice-not-offered = { $cell } no es una opción ahora.
why-choice =
    { $name ->
        [take-black] Elegir negras
        [take-white] Elegir blancas
       *[place-two] Poner dos más
    }
why-motive-evens-opening = mantiene equilibrada la apertura
why-motive-forces-ban = forma un cuatro que las negras tienen prohibido bloquear
why-setup-not-possible = Este juego no puede empezar desde una posición preparada.
why-setup-holds-line = { $cell } está en una línea que habría terminado la partida.
