### A model-made German translation, unchecked by native speakers.

## The site

language-name = Deutsch
site-name = Quadrille
site-title = Quadrille: Spiele mit Stift und Papier
site-description = Tic-Tac-Toe, Schiffe versenken, Vier in einer Reihe, Käsekästchen, Gomoku und Ultimate Tic-Tac-Toe, gegen Freunde oder einen Computer, der zeigt, wie er denkt. Kostenlos und auch offline.
site-loading = Die Stifte werden gespitzt …
site-load-failed = Quadrille konnte nicht geladen werden. Prüfe deine Verbindung und lade neu.
site-needs-javascript = Quadrille braucht JavaScript. Schalte es für diese Website ein und lade neu.
site-needs-webassembly = Quadrille braucht WebAssembly. In diesem Browser fehlt es oder ist ausgeschaltet.

## Game names

game-tic-tac-toe = Tic-Tac-Toe
game-battleship = Schiffe versenken
game-ultimate = Ultimate Tic-Tac-Toe
game-gomoku = Gomoku
game-four-in-a-row = Vier in einer Reihe
# A soft hyphen, for browsers that cannot hyphenate German.
game-dots-and-boxes = Käse{"\u00AD"}kästchen

## Blurbs and rules

blurb-tic-tac-toe = Drei in einer Reihe, auch auf größeren Brettern.
rules-tic-tac-toe =
    Setzt abwechselnd euer Zeichen in ein freies Feld.
    Drei in einer Reihe gewinnen: waagerecht, senkrecht oder diagonal.
    Ist das Brett voll und hat niemand eine Reihe, endet die Partie unentschieden.
blurb-battleship = Versteck deine Schiffe und versenk die des Gegners.
rules-battleship =
    Versteck deine Schiffe, waagerecht oder senkrecht.
    Schießt abwechselnd. Wellen bedeuten „Wasser“, eine Explosion „Treffer“.
    Triff alle Felder eines Schiffs, um es zu versenken. Wer alle versenkt, gewinnt.
blurb-ultimate = Neun Bretter in einem. Dein Zug bestimmt das nächste.
rules-ultimate =
    Dein Feld im kleinen Brett bestimmt das Brett für den Gegenzug.
    Drei in einer Reihe gewinnen ein kleines Brett und schließen es.
    Drei kleine Bretter in einer Reihe gewinnen die Partie.
    Wirst du in ein gewonnenes oder volles Brett geschickt, spielst du in einem beliebigen anderen.
blurb-gomoku = Fünf in einer Reihe: leicht zu lernen, schwer zu meistern.
rules-gomoku =
    Setzt abwechselnd euer Zeichen in ein beliebiges freies Feld.
    Fünf oder mehr in einer Reihe gewinnen: waagerecht, senkrecht oder diagonal.
    Blockiere einen offenen Dreier sofort, sonst ist er nicht mehr zu stoppen.
blurb-four-in-a-row = Steine einwerfen, bis vier in einer Reihe liegen.
rules-four-in-a-row =
    Werft abwechselnd einen Stein in eine Spalte. Das geht auch mit den Tasten 1 bis 7.
    Vier in einer Reihe gewinnen: waagerecht, senkrecht oder diagonal.
    Setz nie direkt unter ein Feld, mit dem der Gegner gewinnen würde.
blurb-dots-and-boxes = Schließ die meisten Kästchen, aber nicht um jeden Preis.
rules-dots-and-boxes =
    Zieht abwechselnd eine Linie zwischen zwei Punkten.
    Wer die vierte Seite eines Kästchens zieht, bekommt es und ist noch mal dran.
    Sind alle Linien gezogen, gewinnt, wer mehr Kästchen hat.
page-title-home = Spiele mit Stift und Papier, kostenlos online
page-description-home = Spiel Tic-Tac-Toe, Schiffe versenken, Vier in einer Reihe, Käsekästchen und Gomoku zu zweit oder gegen den Computer. Kostenlos, ohne Anmeldung und auch offline.
page-title-puzzles = Rätsel zu Gomoku, Vier in einer Reihe und mehr
page-description-puzzles = Finde den Gewinnzug in über 2000 Rätseln zu Gomoku, Vier in einer Reihe, Käsekästchen und Ultimate Tic-Tac-Toe. Sie passen sich deiner Stärke an, und jeder Tag hat drei eigene.
page-title-learn = Gewinnen lernen: Strategie für sechs Spiele
page-description-learn = Kurze Lektionen mit Stellungen zum Ausspielen, für Tic-Tac-Toe, Schiffe versenken, Gomoku und mehr. Dazu: wie der Computer denkt, mit Minimax Schritt für Schritt.
page-title-tic-tac-toe = Tic-Tac-Toe online, zu zweit oder gegen den Computer
page-description-tic-tac-toe = Spiel Tic-Tac-Toe zu zweit, an einem Gerät oder per Link, oder gegen einen Computer von Anfänger bis unschlagbar. Kostenlos, ohne Anmeldung und auch auf größeren Brettern.
page-title-battleship = Schiffe versenken online, zu zweit oder gegen den Computer
page-description-battleship = Versteck deine Flotte und versenk die des Gegners. Spiel Schiffe versenken gegen den Computer in sechs Stärken, oder schick Freunden einen Link. Kostenlos und ohne Anmeldung.
page-title-ultimate = Ultimate Tic-Tac-Toe online, zu zweit oder gegen den Computer
page-description-ultimate = Neun Bretter in einem, und dein Zug bestimmt das nächste. Spiel gegen den Computer in acht Stärken, oder schick Freunden einen Link. Kostenlos und ohne Anmeldung.
page-title-gomoku = Gomoku online: Fünf in einer Reihe, zu zweit oder gegen den Computer
page-description-gomoku = Spiel Gomoku auf 15×15 bis 20×20 Feldern gegen den Computer in acht Stärken, oder schick Freunden einen Link. Mit Tipps, Renju und Swap2. Kostenlos und ohne Anmeldung.
page-title-four-in-a-row = Vier in einer Reihe online, zu zweit oder gegen den Computer
page-description-four-in-a-row = Wirf Steine ein, bis vier in einer Reihe liegen. Spiel gegen einen Computer von Anfänger bis perfekt, oder schick Freunden einen Link. Kostenlos und ohne Anmeldung.
page-title-dots-and-boxes = Käsekästchen online, zu zweit oder gegen den Computer
page-description-dots-and-boxes = Verbinde Punkte und schließ die meisten Kästchen, auf Brettern von 2×2 bis 6×6. Spiel gegen den Computer in acht Stärken, oder schick Freunden einen Link. Kostenlos, ohne Anmeldung.
guide = Über dieses Spiel
guide-winning = So gewinnst du
guide-pages = Mehr zum Spielen
guide-home = Alle Spiele
guide-languages = In anderen Sprachen
winning-tic-tac-toe =
    Vollende eine Reihe, wenn du kannst, und blockiere sonst die des Gegners. Such danach eine Gabel: einen Zug mit zwei Drohungen, von denen sich nur eine abwehren lässt.
    Wenn du anfängst, probier eine Ecke: Jede Antwort außer der Mitte verliert. Nimmt der Gegner die Mitte, nimm die Ecke gegenüber und hoffe, dass auch er eine Ecke wählt.
    Ziehst du als Zweiter, nimm die Mitte, wenn sie frei ist, sonst eine Ecke. Hältst du die Mitte zwischen zwei gegenüberliegenden Ecken des Gegners, setz auf ein Randfeld.
    Macht niemand einen Fehler, endet die Partie immer unentschieden. Mit maximaler Stärke macht der Computer keinen, also wähl eine geringere oder ein größeres Brett.
winning-battleship =
    Such wie auf den dunklen Feldern eines Schachbretts: Selbst das kleinste Schiff bedeckt eines davon. Lass Lücken aus, in die kein verbliebenes Schiff passt.
    Probier nach einem Treffer die Nachbarfelder und folge dann der Linie. Dürfen sich Schiffe nicht berühren, ist rund um ein versenktes nur Wasser.
    Wer zufällig schießt, braucht für zehn Schiffe etwa 98 Schüsse. Mit maximaler Stärke wägt der Computer die Chance jedes Feldes ab und braucht etwa 48.
    Schiffe am Rand werden oft spät gefunden, aber mach das nicht zur Gewohnheit: Mit maximaler Stärke lernt der Computer, wo du sie versteckst.
winning-ultimate =
    Sieh dir vor jedem Zug das Brett an, in das er den Gegner schickt. Ein kleines Brett zu gewinnen lohnt oft nicht, wenn der Gegenzug ein besseres gewinnt.
    Zwei in einer Reihe nützen in einem kleinen Brett schon, bevor du sie vollendest, denn der Gegner kann dich nicht mehr gefahrlos dorthin schicken. Schick ihn möglichst nicht in ein gewonnenes oder volles Brett, sonst hat er freie Wahl.
    Das mittlere Brett liegt auf vier Reihen, eine Ecke auf drei, ein Randbrett auf zwei. Ein unentschiedenes Brett zählt für niemanden und verdirbt so jede Reihe, die hindurchführt.
winning-gomoku =
    Ein Vierer muss sofort blockiert werden. Ein offener Dreier, mit Platz an beiden Enden, ist fast ebenso dringend: Ein weiterer Zug macht daraus einen Vierer, der sich nicht an beiden Enden stoppen lässt.
    Gewonnen wird mit zwei Drohungen in einem Zug, etwa einem Vierer und einem offenen Dreier. Halte deine Zeichen beisammen, damit sich ihre Reihen kreuzen, und heb dir Vierer auf, bis sie zu etwas führen.
    Prüf vor dem Angriff die Diagonalen und die Reihen mit Lücke, denn die übersieht man am leichtesten.
    Bei perfektem Spiel gewinnt, wer anfängt. Renju und die Swap2-Eröffnung machen das Spiel fairer, und beide kannst du in den Regeln wählen.
winning-four-in-a-row =
    Beginn in der mittleren Spalte: 51 der 69 möglichen Viererreihen nutzen sie. Von dort, und nur von dort, kann der erste Spieler den Sieg erzwingen, spätestens im 41. Zug.
    Stell zwei Drohungen zugleich auf: drei Steine, die sich an beiden Enden ergänzen lassen, oder zwei Gewinnfelder direkt übereinander.
    Lange Partien entscheiden sich, wenn die sicheren Züge ausgehen. Von unten gezählt will der erste Spieler meist eine Drohung in einer ungeraden Zeile, der zweite in einer geraden.
winning-dots-and-boxes =
    Zieh so lange wie möglich keine dritte Seite eines Kästchens. Wenn es sein muss, verschenk die kürzeste Kette von Kästchen.
    Bekommst du eine lange Kette, also drei Kästchen oder mehr, nimm alle bis auf die letzten zwei und zieh die Linie am hinteren Ende. Der Gegner erhält diese zwei, muss dir dann aber die nächste Kette öffnen. In einem Ring lässt du vier übrig. Die letzte Kette nimmst du ganz.
    Entscheidend ist also, wer die erste lange Kette öffnen muss. Der erste Spieler will, dass die Zahl der Punkte plus die Zahl der langen Ketten gerade ist, der zweite, dass sie ungerade ist. Ringe zählen nicht mit.
other-names-tic-tac-toe = Auch bekannt als Drei gewinnt, Kreis und Kreuz oder XXO.
other-names-battleship = Auch bekannt als Schiffchen versenken oder Seeschlacht.
other-names-ultimate = Auch bekannt als Super-Tic-Tac-Toe oder Meta-Tic-Tac-Toe.
other-names-gomoku = Auch bekannt als Fünf in einer Reihe oder Gobang.
other-names-four-in-a-row = Auch bekannt als Vier in einer Linie.
other-names-dots-and-boxes = Auch bekannt als Kästchenspiel oder Dots and Boxes.
title-about = Über Quadrille
about-what = Quadrille ist eine Sammlung von Spielen mit Stift und Papier, gegen Freunde oder einen Computer, der zeigt, wie er denkt. Es ist kostenlos, ohne Konten, Werbung oder Tracking. Es läuft in deinem Browser, nach dem ersten Besuch auch offline.
about-manual = Anleitung
about-source = Quellcode
about-stored-title = Was gespeichert wird
about-stored = Deine Partien, Ergebnisse und Einstellungen sowie Namen, die du eingibst, liegen in diesem Browser, zusammen mit einer Kopie der Website zum Offline-Spielen. Cookies gibt es nicht. Löschst du die Daten der Website im Browser, ist alles weg. Exportiere also, was du behalten willst.
about-sent-title = Was gesendet wird
about-sent =
    Nichts von deinen Partien verlässt dieses Gerät, außer du teilst es oder spielst eine Fernpartie. Wer die Website betreibt, sieht nur die Abrufe ihrer Seiten und Dateien.
    Eine Fernpartie läuft samt deinem Namen und deinen Grüßen verschlüsselt über Relay-Server, die der Betreiber ausgewählt hat und die Dritten gehören können. Sie werden erst kontaktiert, wenn du eine Einladung erstellst oder öffnest oder die Verbindung testest. Sie sehen deine Netzwerkadresse und wann und wie viel du sendest, aber nicht die Partie, und werden gebeten, jede Nachricht nach sechs Wochen zu löschen. Wer den Link der Einladung hat, kann die Partie mitlesen.
    Ein Raum funktioniert genauso. Wer seinen Link hat, kann seine Namen, Partien und Ergebnisse lesen.
    Benachrichtigungen gibt es nur, wenn du sie einschaltest. Dein Browser erzeugt sie selbst, solange die Website offen ist, ohne Push-Dienst.
about-licence-title = Lizenz
about-licence = Quadrille ist freie Software unter der MIT-Lizenz. Die Überschriften sind in Literata gesetzt, von den Autoren des Literata-Projekts, unter der SIL Open Font License.
embed-title = Ein Spiel für deine Website
embed-about = Wähl ein Spiel und füg die Zeile in deine Seite ein. Der Rahmen braucht etwa 360 mal 560 Pixel oder mehr und speichert nichts.
embed-game = Spiel
embed-strength = Stärke
embed-language = Sprache des Spiels
embed-line = Zeile zum Kopieren
embed-copy = Kopieren
embed-copied = Kopiert.
embed-try = Ausprobieren
embed-open-site = Quadrille in neuem Tab öffnen
embed-bad-game = Diese Adresse nennt kein bekanntes Spiel. Möglich sind: { $names }.
embed-bad-strength = Diese Adresse nennt keine bekannte Stärke. Möglich sind: { $names }.

## Small pieces

sentences = { $first } { $next }
full-stop = { "." }
decimal = { $whole },{ $tenths }
percent = { $percent }%
date =
    { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }
move-count =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
move-count-dative =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }
shot-count =
    { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüsse
    }
shot-count-dative =
    { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüssen
    }
game-count =
    { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }
hit-count = { $hits } Treffer
piece-count =
    { $pieces ->
        [one] { $pieces } Eintrag
       *[other] { $pieces } Einträge
    }
cancel = Abbrechen
try-again = Erneut versuchen
share = Teilen
review = Rückblick
undo = Zurück
redo = Vor

## The frame round every page

page-title = { $title } · Quadrille
title-play = Spielen
title-progress = Fortschritt
title-daily = Tagesflotte
title-challenge = Herausforderung
title-learn = Gewinnen lernen
title-course = Kurs: { $game }
title-puzzles = Rätsel
title-review = Rückblick: { $game }
title-invite = Freund einladen: { $game }
title-your-turn = Du bist dran · { $title }
title-with-rules = { $game } ({ $rules })
title-broken-link = Defekter Link
title-not-found = Seite nicht gefunden
site-navigation = Website
learn = Lernen
language = Sprache / Language
language-not-loaded = Diese Sprache konnte nicht geladen werden. Prüfe deine Verbindung und wähle sie erneut.
mute = Ton aus
dark-theme = Dunkles Design
footer = © { $owner }
footer-default-owner = Die Quadrille-Autoren
go-home = Zur Startseite
no-such-page = Unter dieser Adresse gibt es keine Seite.
page-not-loaded = Diese Seite konnte nicht geladen werden. Prüfe deine Verbindung und lade neu.
page-outdated = Es gibt eine neue Version von Quadrille. Lade neu, um weiterzuspielen: Deine Partien bleiben erhalten.
reload = Neu laden
crashed-title = Quadrille ist abgestürzt
crashed = Auf der Seite ist etwas schiefgegangen. Lade sie neu: Deine gespeicherten Partien sind noch da.

## Links

link-copied = Link kopiert.
copy-this = Zum Kopieren:
link-cut-off = Dieser Link ist abgeschnitten: Das Ende fehlt. Lass ihn dir noch mal schicken und kopiere ihn ganz.
link-damaged = Dieser Link ist beschädigt: Einige Zeichen wurden verändert. Lass ihn dir noch mal schicken.
link-newer = Dieser Link ist beschädigt oder stammt aus einer neueren Version von Quadrille. Aktualisiere die Seite und versuch es erneut.
link-illegal = Dieser Link enthält eine Partie, die gegen die Regeln verstößt.
link-unfinished = Dieser Link enthält eine Partie Schiffe versenken, die noch läuft und deshalb nicht gezeigt werden kann.
link-not-a-lesson = Dieser Link enthält eine Partie, die die Lektion zu Tic-Tac-Toe nicht zeigen kann.
link-not-a-puzzle = Dieser Link enthält kein Rätsel: In seiner Stellung gibt es keinen solchen Sieg.
link-has-secrets = Dieser Link enthält eine Partie Schiffe versenken, die das Analysebrett nicht zeigen kann.
link-not-a-challenge = Dieser Link enthält eine Partie, keine Herausforderung.

## The bars along the bottom

part-title =
    { $id ->
        [settings] Einstellungen
        [profile] Namen und Spielstärken
        [results] Statistik
        [memory] Was der Computer gelernt hat
        [daily] Tagesflotte
        [challenges] Herausforderungen
        [bots] Bots
        [distant] Fernpartien mit Freunden
        [rooms] Räume
        [courses] Lektionen
        [analysis] Analysebretter
        [puzzles] Rätsel
        [daily-puzzles] Tagesrätsel
        [missed-ideas] In Partien übersehene Motive
       *[paper-game] Partie auf Papier
    }
storage-blocked = Dieser Browser blockiert das Speichern. Du kannst spielen, aber beim Verlassen gehen die Partien verloren.
storage-full = Der Speicher dieses Browsers ist voll. Du kannst spielen. Deine Züge werden gespeichert, sobald wieder Platz ist.
storage-overtaken = In einem anderen Tab läuft eine neuere Version. Lade diesen neu, um weiter zu speichern.
storage-damaged = { $parts }: Einige gespeicherte Daten waren beschädigt.
storage-newer = { $parts }: Die gespeicherten Daten stammen aus einer neueren Version.
storage-set-aside = Sie wurden beiseitegelegt und werden bei „Exportieren“ mitgesichert.
your-data = Deine Daten
dismiss = Schließen
update-ready = Eine neue Version ist da. Deine Partien bleiben erhalten.
update = Aktualisieren
later = Später
site-moved = Quadrille ist umgezogen, und diese Kopie bekommt keine Updates mehr. Um deine Partien mitzunehmen, exportiere sie hier und importiere sie dort.
go-to-new-address = Zur neuen Adresse

## The home page

home-tagline = Spiele mit Stift und Papier, gegen den Computer oder Freunde.
# The game's name follows.
continue = Fortsetzen
play-a-friend = Zu zweit spielen
friend-question = Hier oder per Link?
friend-here = An diesem Gerät
friend-here-about = Abwechselnd, Seite an Seite.
friend-link-about = Per Link, live oder über Tage.
friend-challenge = Herausfordern
friend-challenge-about = Versteck eine Flotte, die dein Freund versenken muss.
friend-which-game = Spiel
home-beat = Ziel: „{ $strength }“ schlagen
home-beaten = „{ $strength }“ geschlagen
home-tie = Ziel: Remis gegen „{ $strength }“
home-tied = Remis gegen „{ $strength }“ geschafft
home-inbox = Wartet auf dich
home-awaited = Warten auf Freunde
paste-link = Link einfügen
paste-open = Öffnen
paste-empty = Füg den Link ein, den du bekommen hast, und drück auf „Öffnen“.
paste-no-link = Darin steht kein Link zu einer Partie. Kopier den ganzen Link und füg ihn noch mal ein.
today-puzzle-about = Finde den Gewinnzug
today-fleet-about = Finde fünf versteckte Schiffe
how-to-play = So geht’s
today = Heute
today-begun = Bisher { shot-count }
today-streak =
    { $days ->
        [one] Serie: { $days } Tag
       *[other] { $days } Tage in Folge
    }
ladder-beaten = Bester Sieg: { $strength }

## Seats and settings

seat-name = Spieler { $number }
name-with-token = { $name } ({ $token })
you = Du
seat-own-name = Name von { $seat }
# "Schlaukopf" would be cut off on the name plate.
player-name =
    { $id ->
        [human] Mensch
        [remote] Dein Freund
        [hopeless] Schussel
       *[clever] { strength-name }
    }
computer-name = „{ strength-name }“
player-twin = { $name } { $number }
player-kind =
    { $id ->
        [human] Mensch
        [hopeless] Computer: Schussel
       *[clever] Computer: Tüftler
    }
strength-name =
    { $id ->
        [beginner] Anfänger
        [easy] Leicht
        [medium] Mittel
        [hard] Schwer
        [expert] Experte
        [master] Meister
        [grandmaster] Großmeister
       *[clever] Maximal
    }
settings = Einstellungen
moves = Züge
seat-token = Zeichen von { $seat }
seat-strength = Stärke von { $seat }
seat-moves = Züge von { $seat }
seat-score = Punkte von { $seat }
speed = Tempo
speed-slow = Langsam
speed-normal = Normal
speed-fast = Schnell
rules = Regeln
more = Mehr
menu = Menü
close = Schließen
names = Namen
computer = Computer
rules-usual = Die üblichen Regeln
rules-locked = Nach diesem Spiel kannst du sie ändern.
rules-start-anew = Eine Änderung startet ein neues Spiel.
one-tap = Einmal tippen pro Zug
alternate-opener = Abwechselnd beginnen
play-as = Spielen als
play-as-token = Spielen als { $token }

## Playing any game

new-game = Neues Spiel
reset-game = Zurücksetzen
take-back = Rückgängig
assisted-game = Partie mit Hilfe
abandon-question = Deine laufende Partie wird dadurch verworfen.
abandon-consent = Partie verwerfen
hint = Tipp
show-view = Sicht des Computers zeigen
start-now = Jetzt starten
pause = Pause
resume = Weiter
play-again = Noch mal
try-strength = Stufe { $strength }
paused = Pausiert
thinking = Denkt nach …
countdown = { $name } beginnt in { $seconds }
countdown-held = Angehalten, bis du gewählt hast.
countdown-told = { $name } beginnt in drei Sekunden, wenn du nicht pausierst.
your-turn = Du bist dran
your-turn-as = Du bist dran ({ $token })
your-turn-told = Du bist dran.
seats-turn = { $name } ist dran
# Where a name may be "Du", a colon form avoids a verb that would have to agree with it.
to-move = Am Zug: { $mover }
is-thinking = { $name } denkt nach …
move-told =
    { $who ->
        [you] Du hast { $cell } gespielt
       *[other] { $name } hat { $cell } gespielt
    }
no-move-yet = Noch kein Zug.
aiming-at = { $cell } gewählt. Zum Bestätigen noch mal tippen.
confirm-aim = Auf { $cell } setzen
news-new-game = Neues Spiel.
news-reset = Spiel, Spieler und Punkte sind zurückgesetzt.
news-taken-back = Die letzte Partie ist wieder da.
news-undone = Zurückgenommen. { move-count } auf dem Brett.
computer-stopped = Der Computer ist ausgefallen
computer-cannot-start = Der Computer startet nicht. Deine Partie bleibt erhalten: Prüfe die Verbindung und versuch es erneut.
computer-broke-rules = Der Computer hat einen unerlaubten Zug gewählt. { $reason }
objection-own-secret = Platziere erst deine ganze Flotte, bevor du schießt. { $reason }
objection-not-ready = Drück erst „Fertig“: Vor dem ersten Schuss müssen beide Flotten versteckt sein.
objection-other-secret = Die andere Flotte ist noch nicht platziert.
objection-wrong-count = In diesem Zug hast du genau { shot-count }.
result = Ergebnis
result-won =
    { $who ->
        [you] Du hast gewonnen
       *[other] { $name } hat gewonnen
    }
result-lost = Verloren gegen { $name }
result-draw = Unentschieden
result-draw-detail = Kein Zug ist mehr möglich, und niemand hat gewonnen.
# The key must match the message "you".
result-resigned =
    { $who ->
        [you] Du hast aufgegeben.
       *[other] { $name } hat aufgegeben.
    }
win-by-line =
    { $length ->
        [3] Dreierreihe
        [4] Viererreihe
        [5] Fünferreihe
        [6] Sechserreihe
       *[other] { $length }er-Reihe
    } { $place }, nach { move-count-dative }.
win-by-lines = { $lines } Reihen auf einmal, nach { move-count-dative }.
line-across = in Zeile { $row }
line-down = in Spalte { $column }
line-diagonal = in der Diagonalen
win-by-losing-line = { $token } hat eine Reihe gebildet und verliert damit.

## Clocks. $clock is a clock-name message, and $time is as a clock shows it.

clock = Uhr
clock-none = Keine
clock-name = { $minutes } Min. + { $seconds } s
clock-about = Jeder Zug bringt die Sekunden dazu. Wessen Zeit abläuft, verliert.
clock-about-apart = Schweigt ein Gerät { $seconds } s über seine Zeit hinaus, kann das andere den Sieg fordern.
clock-terms = Uhr: { $clock }
seat-clock = Uhr von { $seat }
clock-for-placing = zum Platzieren
second-count =
    { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    }
clock-low =
    { $who ->
        [you] Du hast noch { second-count }.
       *[other] { $name } hat noch { second-count }.
    }
clock-awaits-both = Die Uhren starten, sobald ihr beide da seid.
clock-awaits-move = Die Uhren starten nach dem ersten Zug.
clock-by-links = Solange ihr per Link spielt, starten die Uhren nicht.
clock-started = Die Uhren laufen.
result-out-of-time =
    { $who ->
        [you] Deine Zeit ist abgelaufen.
       *[other] { $name } hat die Zeit überschritten.
    }
result-both-out-of-time = Beide haben die Zeit überschritten.
recent-on-time = durch Zeit entschieden
claim = Sieg fordern
claim-title = { $name } antwortet nicht
claim-soon = In { $time } kannst du den Sieg fordern.
claim-due = Die Zeit ist um.
claim-checking = Kam noch ein Zug?
claim-unreached = Um den Sieg zu fordern, brauchst du eine Verbindung.
claim-made = { $name } hat den Sieg gefordert: Dein Zug kam nicht rechtzeitig an.
claims-crossed = Ihr habt nichts voneinander gehört und beide den Sieg gefordert.

## Cells

board = Brett
cell-empty = frei
cell-last-move = letzter Zug
cell-aimed-at = anvisiert
cell-suggested = empfohlen
cell-in-winning-line = Gewinnreihe
cell-in-losing-line = Verlustreihe
cell-estimate = geschätzte Aussichten { $percent } %
value-name =
    { $value ->
        [win] Sieg
        [loss] Verlust
       *[draw] Remis
    }
value-letter =
    { $value ->
        [win] S
        [loss] V
       *[draw] R
    }
cell-value =
    { $moves ->
        [0] { value-name }
       *[other] { value-name } in { move-count-dative }
    }
note-value =
    { $moves ->
        [0] { value-name }
       *[other]
            { value-name }
            in { $moves }
    }
note-value-short =
    { $moves ->
        [0] { value-letter }
       *[other] { value-letter }{ $moves }
    }
key-best = bester Zug
key-best-play = bei bestem Spiel
key-estimate = Schätzung
key-estimate-bare = Schätzung in %
key-threat = ergäbe Vierer
key-chain = Kette mit Länge
key-foreseen = Variante der Engine
key-better = besserer Zug
key-blunder = grober Fehler

## Tic-tac-toe

board-and-rules = Brett und Regeln
variant = Variante
variant-classic = Klassisch 3×3
variant-four-in-a-row = { $side }×{ $side }, vier in einer Reihe
variant-misere = Misère 3×3: Reihe verliert
variant-custom = Eigene
width = Breite
height = Höhe
line = Reihe
rule-misere = Misère
rule-board = { $width }×{ $height }, { $line } in einer Reihe

## Ultimate

rule-majority = Brettmehrheit statt Remis
ultimate-majority = Bei Remis gewinnt, wer mehr kleine Bretter hat
ultimate-play-in = Setz im Brett { ninth-name }
ultimate-play-anywhere = Wähle ein offenes Brett
ultimate-board-won-told = Das gewinnt das Brett { ninth-name }.
ultimate-board-drawn-told = Das Brett { ninth-name } endet unentschieden.
ultimate-win-by-boards = Mehr Bretter gewonnen, { $won } zu { $lost }.
ultimate-win-by-line = Drei Bretter in einer Reihe, nach { move-count-dative }.
ultimate-guide-start = Dein Feld im kleinen Brett bestimmt das Brett für den Gegenzug.
ultimate-guide-sent = Der letzte Zug ging ins Feld { ninth-name }, also geht es im Brett { ninth-name } weiter.
ultimate-guide-arrows = Jeder Pfeil zeigt auf das Brett, in das sein Feld den Gegner schickt.
ultimate-guide-won = Drei in einer Reihe gewinnen ein kleines Brett, drei solche Bretter in einer Reihe die Partie.
ultimate-guide-free = Dieser Zug zeigt auf ein geschlossenes Brett, also ist jedes offene erlaubt.
ultimate-cell-board-won = Brett von { $token } gewonnen
ultimate-cell-board-drawn = Brett unentschieden
ultimate-cell-sends = schickt ins Brett { ninth-name }
ultimate-cell-sends-anywhere = schickt in ein beliebiges Brett
ultimate-cell-barred = gerade nicht spielbar

## Gomoku

gomoku-winning-line = Gewinnreihe
gomoku-freestyle = Fünf oder mehr
gomoku-exact = Genau fünf
gomoku-renju = Renju
gomoku-swap2 = Swap2-Eröffnung
gomoku-about-renju = Schwarz darf weder zwei offene Dreier noch zwei Vierer noch mehr als fünf in einer Reihe bilden, außer der Zug ergibt zugleich genau fünf. Weiß gewinnt mit fünf oder mehr.
gomoku-about-swap2 = Wer eröffnet, setzt zwei schwarze Steine und einen weißen. Der Gegner wählt eine Farbe oder setzt zwei weitere Steine und gibt die Wahl zurück.
gomoku-size = Brettgröße
gomoku-board = { $side }×{ $side }
gomoku-usual-style = tokens
gomoku-show-stones = Steine zeigen
gomoku-show-tokens = X und O zeigen
gomoku-stones = Schwarze und weiße Steine
gomoku-move-numbers = Zugnummern
gomoku-rows-up = Zeile 1 unten
board-style = Brettstil
rule-exact = genau fünf
side-black = Schwarz
side-white = Weiß
cell-black-stone = schwarzer Stein
cell-white-stone = weißer Stein
cell-move-number = Zug { $number }
cell-forbidden = verboten: { ban-name }
ban-name =
    { $ban ->
        [double-three] zwei offene Dreier
        [double-four] zwei Vierer
       *[overline] mehr als fünf in einer Reihe
    }
win-by-bans = Schwarz hat nur noch verbotene Felder.
swap2-task-black = Setz einen schwarzen Stein
swap2-task-white = Setz einen weißen Stein
swap2-task-choose = Wähle deine Seite
swap2-first-three = Stein { $stone } von 3 ({ $side }). Setz ausgewogen: Der Gegner wählt die Farbe.
swap2-two-more = Stein { $stone } von 5 ({ $side }). Setz ausgewogen: Wer eröffnet hat, wählt die Farbe.
swap2-first-choice = Wähle eine Farbe oder setz zwei Steine dazu. Dann zieht Weiß.
swap2-last-choice = Wähle eine Farbe. Dann zieht Weiß.
choice-name =
    { $name ->
        [take-black] Schwarz nehmen
        [take-white] Weiß nehmen
       *[place-two] Noch zwei setzen
    }
choice-told =
    { $who ->
        [you]
            { $choice ->
                [take-black] Du hast Schwarz gewählt
                [take-white] Du hast Weiß gewählt
               *[place-two] Du hast zwei weitere Steine gewählt
            }
       *[other]
            { $choice ->
                [take-black] { $name } hat Schwarz gewählt
                [take-white] { $name } hat Weiß gewählt
               *[place-two] { $name } hat zwei weitere Steine gewählt
            }
    }

## Four in a row

four-guide = Tippe zum Einwerfen auf eine Spalte oder drück 1 bis 7.
four-cell-lands = hier landet ein Stein
four-cell-drops = fällt auf { $cell }
four-cell-threat = ergäbe einen Vierer für { $tokens }

## Dots and Boxes

dots-width = Kästchen pro Zeile
dots-height = Kästchen pro Spalte
dots-size = { $width }×{ $height }
dots-boxes = Kästchen
dots-boxes-of = Kästchen von { $token }
dots-guide-start = Tippe zwischen zwei Punkte, um eine Linie zu ziehen.
dots-guide-sides = Wer die vierte Seite zieht, bekommt das Kästchen. Meide also die dritte.
dots-move-again = Kästchen bringt Extrazug
dots-completed-told =
    Das schließt { $boxes ->
        [one] ein Kästchen
       *[other] zwei Kästchen
    }. { $token } hat { $own }, { $other_token } hat { $other }.
dots-win = Mehr Kästchen gewonnen, { $won } zu { $lost }.
dots-cell-dot = Punkt
dots-cell-across = waagerechte Linie
dots-cell-down = senkrechte Linie
dots-cell-undrawn = nicht gezogen
dots-cell-drawn = von { $token } gezogen
dots-cell-completes =
    schließt { $boxes ->
        [one] ein Kästchen
       *[other] zwei Kästchen
    }
dots-cell-third-side = gibt einem Kästchen die dritte Seite
dots-cell-box =
    Kästchen, { $sides ->
        [0] keine Seite
        [one] { $sides } Seite
       *[other] { $sides } Seiten
    } gezogen
dots-cell-box-won = Kästchen von { $token }
dots-cell-in-chain = in einer Kette aus { $boxes } Kästchen
dots-cell-in-loop = in einem Ring aus { $boxes } Kästchen

## Battleship: grids and fleets

own-waters = Deine Gewässer
enemy-waters = Feindliche Gewässer
seats-waters = Gewässer: { $name }
own-fleet = Deine Flotte
enemy-fleet = Feindliche Flotte
ship-status =
    , { fleet-size }, { $status ->
        [placed] platziert
        [unplaced] nicht platziert
        [sunk] versenkt
       *[afloat] schwimmt noch
    }
ship-sunk = versenkt
cell-water = Wasser
cell-not-fired-at = nicht beschossen
cell-clear-water = sicher Wasser
cell-too-near = Wasser, zu nah an einem Schiff
cell-hit = Treffer
cell-miss = Fehlschuss
cell-sank = { ship-name } versenkt
cell-latest-shot = letzter Schuss
cell-in-salvo = anvisiert, Schuss { $number }
cell-fits = { ship-name } passt hierhin
cell-does-not-fit = { ship-name } passt nicht hierhin
cell-chance = { $percent } % Chance
all-numbers = Alle Zahlen
legend-battle = Chance auf ein Schiff, in %

## Battleship: placing

rotate = Drehen
random-fleet = Zufällig
clear-fleet = Leeren
last-fleet = Letzte Flotte
done = Fertig
to-battle = Ins Gefecht
move-ships = Umstellen
place-your-fleet = Platziere deine Flotte
seat-place-ships = { $name }: Schiffe platzieren
press-done = Drück „Fertig“, um sie zu verstecken.
placing-begin = Wähle ein Schiff, dann ein Feld.
placing-left =
    Noch { $ships ->
        [one] { $ships } Schiff
       *[other] { $ships } Schiffe
    }.
placing-move-apart = { ship-subject } berührt { ship-other-name }: Verschieb das Schiff.
placing-choose-ship = Wähle erst ein Schiff aus der Liste, dann ein Feld.
placing-nothing-to-rotate = Wähle erst ein Schiff zum Drehen.
placing-pick-it-up = Nimm das Schiff zum Verschieben vom Raster auf.
ship-in-hand =
    { $heading ->
        [down] { ship-name } in der Hand, senkrecht. Wähle das obere Ende.
       *[across] { ship-name } in der Hand, waagerecht. Wähle das linke Ende.
    }
ship-picked-up = { ship-name } aufgenommen. Wähle einen neuen Platz oder dreh das Schiff.
ship-put-back = { ship-name } zurückgelegt.
ship-placed-at =
    { ship-name } auf { $cell } platziert, { $heading ->
        [down] senkrecht
       *[across] waagerecht
    }.
fleet-randomised = Flotte zufällig platziert.
fleet-cleared = Flotte entfernt.
fleet-restored = Deine letzte Flotte ist platziert.

## Battleship: two people at one device

pass-to = Weiter an { $name }
pass-device = Gib das Gerät an { $name } weiter
pass-device-first = Gib das Gerät erst an { $name } weiter.
fleets-hidden = Beide Flotten sind verdeckt.
i-am = Ich bin { $name }

## Battleship: firing

fire-at-enemy = Schieß auf das Raster des Gegners.
is-aiming = { $name } zielt …
computers-turn = Der Computer ist dran.
shot-miss = { $cell } Wasser
shot-hit = { $cell } Treffer
shot-sunk = { $cell } { ship-name } versenkt
shots-told =
    { $who ->
        [you] Du hast geschossen: { $shots }.
       *[other] { $name } hat geschossen: { $shots }.
    }
latest-shots = { $who }: { $shots }
shot-at-clear-water = { $cell } ist sicher Wasser: Dort kann kein Schiff liegen. Wähle es erneut, um trotzdem zu schießen.
battle-won =
    Alle Schiffe mit { shot-count-dative } versenkt, { $lost ->
        [0] ohne Verluste
        [one] ein eigenes verloren
       *[other] { $lost } eigene verloren
    }.
type-a-shot = Schuss eingeben
fire = Feuer
aim = Zielen
typed-not-a-cell = Das ist kein Feld. Gib einen Buchstaben von A bis J und eine Zahl von 1 bis 10 ein, etwa B7.
typed-off-grid = { $cell } liegt nicht im Raster. Es reicht von A1 bis J10.
typed-too-many = Zu viele Felder: In diesem Zug hast du { shot-count }.
fire-salvo = Salve abfeuern
salvo-progress = { $aimed } von { shot-count-dative } gesetzt.
salvo-aimed = { $aimed } von { $shots } gesetzt. { $cells }
salvo-full = Die Salve ist voll. Feuere sie ab oder wähle ein anvisiertes Feld, um einen Schuss freizugeben.
salvo-incomplete =
    Setz erst noch { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüsse
    }.
salvo-press-enter = Drück noch mal Enter, um die Salve abzufeuern.

## Battleship: rules and options

usual-rules-battleship = battleship apart ships-5-4-4-3-3-3-2-2-2-2
fleet = Flotte
fleet-set =
    { $set ->
        [russian] Zehn Schiffe, russisch
        [german] Zehn Schiffe, deutsch
       *[standard] Fünf Schiffe
    }
fleet-own = Eigene Flotte
fleet-ships = Die Schiffe jeder Seite
fleet-size =
    { $size ->
        [one] { $size } Feld
       *[other] { $size } Felder
    }
rule-fleet =
    { $set ->
        [russian] 10 Schiffe, 4–1
        [german] 10 Schiffe, 5–2
       *[standard] fünf Schiffe
    }
rule-own-fleet = Schiffe { $sizes }
ships-left = { $status }: { $left } von { $all }
boat-in-hand = { ship-name } in der Hand. Wähle sein Feld.
boat-placed-at = { ship-name } auf { $cell } platziert.
cell-chance-about = etwa { $percent } % Chance
legend-estimated = Geschätzte Chancen, in %
adviser-estimate =
    { $bound ->
        [over] Über
       *[about] Etwa
    } { $grouped } Aufstellungen passen (geschätzt).
keep-apart = Schiffe dürfen sich nicht berühren, auch nicht über Eck
turns = Modus
turns-one-shot = Je ein Schuss
turns-hit-again = Nach Treffer noch mal
turns-salvo = Salve
rule-apart = ohne Berührung
rule-hit-again = nach Treffer noch mal
rule-salvo = Salve
house-rules = Hausregeln: { $rules }
confirm-shots = Erstes Tippen zielt, zweites schießt
type-shots = Eingabefeld für Schüsse anzeigen
learning = Lernen
learning-off = Lernen ist aus: Der Computer behandelt dich jedes Mal wie einen neuen Gegner.
learning-nothing-yet = Der Computer hat noch nichts bemerkt. Er lernt aus den Partien, die du gegen ihn zu Ende spielst.
learning-sources = Der Computer nutzt nur deine aufgedeckten Flotten und deine Schüsse aus beendeten Partien, sonst nichts.
learning-allow = Der Computer darf meine Gewohnheiten lernen
learning-forget = Meine Gewohnheiten vergessen
learning-forget-question = Der Computer vergisst dann alle deine Partien.
learning-forget-consent = Vergessen
learning-forgotten = Der Computer hat deine Partien vergessen.

## A distant friend: the invitation

invite-a-friend = Freund einladen
invite-about = Verschick einen Link, und ihr spielt live oder über Tage. Niemand braucht ein Konto.
invite-name = Dein Name
invite-name-optional = Freiwillig
invite-one-shot = Über Tage ist das ein Schuss pro Besuch. Mit Salve ist es einer pro Schiff.
invite-salvo = Mit Salve spielen
opener = Wer beginnt
opener-you = Du
opener-friend = Dein Freund
create-link = Link erstellen
invitation = Einladung
invitation-send = Schick deinem Freund diesen Link
invitation-link = Einladungslink
qr-code = QR-Code des Einladungslinks
distant-privacy = Züge werden verschlüsselt übertragen. Relay-Server sehen deine Netzwerkadresse, aber nicht deine Partie.
distant-no-room = Du spielst schon { game-count } mit Freunden, mehr geht nicht. Beende oder schließ erst eine.
distant-other-seat-here = Dieser Browser hat den anderen Platz in dieser Partie. Öffne den privaten Link in einem anderen Browser.
distant-seat-held = Dieser Browser hat den Platz schon, und zwar mit neuerem Anspruch als der private Link. Nichts wurde geändert.
distant-stranger = Dieser Zug kommt von jemandem, der nicht mitspielt. Der zweite Platz war schon vergeben.
distant-not-kept = Diese Partie ist in diesem Browser nicht mehr gespeichert.
distant-game-with = { $game } mit { $name }
distant-invited = Eingeladen
share-invitation = Spielen wir? { $game }:
share-move = { $game }: Hier ist mein Stand. Öffne ihn, um weiterzuspielen:
share-reminder = { $game }: Ich warte auf dich.
join = Mitspielen
join-invited-by = { $name } lädt dich zum Spielen ein
join-invited = Du bist zum Spielen eingeladen
join-you-start = Du beginnst.
join-other-starts = { $name } beginnt.
join-freed = Dein Platz wurde freigegeben. Du kannst wieder mitspielen.
seat-was-freed = Dein Platz wurde freigegeben, und jemand anderes hat ihn genommen.
seat-is-mine = Einer ist deiner? Drück in dem Browser, in dem du gespielt hast, „Mehr“ und dann „Privater Link“. Öffne den Link hier oder füge ihn auf der Startseite ein.
seat-ask-to-free = Oder bitte die Person, die eingeladen hat, „Mehr“ und dann „Platz freigeben“ zu drücken.
free-seat = Platz freigeben
free-seat-question = Wer beigetreten ist, verliert den Platz, und deine Einladung ist wieder offen.
distant-connection = Züge kommen nicht an?
notify = Melden, wenn ich dran bin
notify-on = Du wirst benachrichtigt, solange diese Website im Hintergrund offen ist.
notify-blocked = Der Browser erlaubt dieser Website keine Benachrichtigungen. Das kannst du in seinen Einstellungen ändern.
remind = Erinnern
send-link = Link senden
send-link-again = Erneut senden
errand-play =
    { $parcel ->
        [fleet] Stell deine Flotte auf. Danach gibt es einen Link zu senden.
        [reply] Antworte deinem Freund und schick ihm dann den Link.
       *[move] Mach deinen Zug und schick deinem Freund dann den Link.
    }
errand-send =
    { $parcel ->
        [joining] Schick den Link, damit dein Freund weiß, dass du dabei bist.
        [fleet] Schick den Link, damit dein Freund weiß, dass deine Flotte steht.
        [report] Schick den Link: Er sagt deinem Freund, wie sein Schuss ausging.
        [request] Schick deinem Freund den Link mit deiner Anfrage.
        [reply] Schick deinem Freund den Link mit deiner Antwort.
        [ending] Schick den Link, damit dein Freund das Ende sieht.
       *[move] Schick deinem Freund den Link mit deinem Zug.
    }
errand-await =
    { $parcel ->
        [joining] Dein Freund tritt bei und schickt dir dann einen Link zurück.
        [fleet] Dein Freund stellt seine Flotte auf und schickt dir einen Link.
        [report] Dein Freund muss dir per Link sagen, wie dein Schuss ausging.
        [reply] Dein Freund muss dir einen Link mit seiner Antwort schicken.
        [ending] Dein Freund muss dir per Link seine Flotte zeigen.
       *[move] Dein Freund zieht und schickt dir dann einen Link.
    }
errand-done = Dein Link enthält alles, was dein Freund braucht.
errand-withdrawn = Schick den Link, damit dein Freund weiß, dass du zurückziehst.
distant-offline = Offline. Dein Zug wird gesendet, sobald du wieder online bist.

## A distant friend: playing

distant-joined = { $name } ist jetzt dabei.
distant-watching = Beide Plätze sind besetzt, du schaust also zu.
distant-not-your-turn = Du bist nicht dran.
distant-series-full = Mehr Partien passen nicht in diesen Link. Schick eine neue Einladung.
distant-unreached = Kein Relay-Server erreichbar, also spielt per Link.
distant-unsaved = Dieser Browser kann die Partie nicht speichern, darum wird nichts gesendet. Schaff Platz oder erlaube das Speichern.
connection-test = Verbindung testen
connection-testing = Test läuft…
connection-works = Züge kommen durch. Funktionierende Relay-Server: { $working } von { $listed }.
connection-fails = Von hier aus funktioniert kein Relay-Server. Per Link kannst du Züge trotzdem senden.
connection-none-listed = Diese Website nennt keine Relay-Server, darum gehen Züge per Link.
connection-no-list = Die Liste der Relay-Server ließ sich nicht lesen. Bist du online?
relay-works = Funktioniert, in { $seconds } s.
relay-unreachable = Nicht erreichbar.
relay-no-answer = Verbindet sich, antwortet aber nicht.
relay-will-not-take = Lehnt Züge ab.
relay-withholds = Nimmt Züge an, gibt sie aber nicht weiter.
relay-wants-sign-in = Verlangt eine Anmeldung.
relay-wants-work = Verlangt einen Arbeitsnachweis (Proof of Work).
relay-unwelcoming = Lässt dieses Gerät nicht zu.
relay-too-often = Hat zu viele Anfragen erhalten. Versuch es später noch einmal.
delivery =
    { $state ->
        [connecting] Verbinden …
        [sending] Senden …
        [seen] Gesehen
       *[sent] Gesendet, noch nicht gesehen
    }
move-link = Zug-Link
move-link-send = Zug senden
move-link-about = Wenn deine Züge nicht ankommen, geht es auch per Link.
private-link = Privater Link
private-link-about = Um in einem anderen Browser weiterzuspielen, öffne dort deinen privaten Link. Er enthält deinen Platz und deine Flotte, also behalte ihn für dich.
private-link-copied = Privater Link kopiert. Schick ihn nicht deinem Freund.
distant-asks-undo = { $name } bittet um Rücknahme
distant-asks-undo-told = { $name } möchte einen Zug zurücknehmen.
distant-undo-asked = Du hast um Rücknahme deines Zugs gebeten.
distant-undo-declined = { $name } hat die Rücknahme abgelehnt.
distant-allow = Erlauben
distant-decline = Ablehnen
resign = Aufgeben
resign-question = Diese Partie aufgeben?
rematch = Revanche
distant-wants-rematch = { $name } möchte eine Revanche.
distant-rematch-offered = Du hast eine Revanche angeboten.
distant-offers-game = { $name } schlägt ein anderes Spiel vor: { $game }.
distant-game-offered = Du hast ein anderes Spiel vorgeschlagen: { $game }.
distant-rematch-declined = { $name } hat die Revanche abgelehnt.
rematch-accept = Annehmen
rematch-withdraw = Zurückziehen
another-game = Anderes Spiel
another-game-choice = Spiel
another-game-offer = Dieses Spiel vorschlagen
inbox-status =
    { $status ->
        [rematch-offered] Revanche-Angebot für dich
        [rematch-awaited] Du hast eine Revanche angeboten
        [rematch-declined] Revanche abgelehnt
        [to-send] Noch nicht gesendet
        [won] Du hast gewonnen
        [lost] Du hast verloren
       *[seat-freed] Du hast keinen Platz mehr
    }
inbox-game-offered = Vorschlag für dich: { $game }
close-game = Partie schließen
close-game-question = Dann kann niemand mehr weiterspielen, und eine unbeendete Partie hat keinen Sieger.
distant-closed = Partie geschlossen
distant-closed-by = { $name } hat die Partie geschlossen.
distant-no-winner = Es gibt keinen Sieger.
greetings = Sag etwas
greeting-hello = Hallo!
greeting-good-luck = Viel Glück!
greeting-nice-move = Guter Zug!
greeting-oops = Hoppla!
greeting-good-game = Gut gespielt!
greeting-must-go = Bis später
greeting-quoted = „{ $greeting }“
greeting-told = { $name }: { greeting-quoted }

## A distant friend: Battleship

distant-is-placing = { $name } platziert Schiffe
distant-fired-at = Auf { $cells } geschossen
distant-awaits-report = { $name } hat noch nicht geantwortet.
distant-fleet-elsewhere = Deine Flotte ist in einem anderen Browser
distant-fleet-elsewhere-detail = Öffne einen neuen privaten Link von dort.
distant-unverified = Ungeprüft: Eine Flotte wurde nicht aufgedeckt.
distant-false-fleet =
    { $who ->
        [you] Du hast eine falsche Flotte aufgedeckt.
       *[other] { $name } hat eine falsche Flotte aufgedeckt.
    }
distant-false-report =
    { $who ->
        [you] Deine Angabe „{ $told }“ war falsch, richtig war „{ $truth }“.
       *[other] { $name }: Die Angabe „{ $told }“ war falsch, richtig war „{ $truth }“.
    }

## Rooms

title-room = Raum
friend-room = Raum eröffnen
friend-room-about = Ein Link für Klasse oder Verein, mit Turnieren.
room-about = Ein Link für bis zu { $most } Personen, für freie Partien oder ein Turnier.
room-create = Raum erstellen
room-yours = Deine Räume
room-of = Raum von { $name }
room-nameless = Gib einen Namen an, damit die anderen wissen, wer du bist.
room-not-now = Das geht nicht mehr.
room-someone-else = Dieser Browser ist als jemand anderes in diesem Raum. Öffne den privaten Link in einem anderen Browser.
room-not-kept = Dieser Raum ist in diesem Browser nicht mehr gespeichert.
room-full = Dieser Raum ist voll. Er fasst { $most } Personen.
room-door-closed = Die Tür ist geschlossen
room-waiting = Du kommst hinein, sobald das Gerät der Spielleitung von dir erfährt.
room-left = Du hast diesen Raum verlassen.
room-removed = Die Spielleitung hat dich aus diesem Raum entfernt.
room-come-back = Zurückkommen
room-you-are-in = Du bist dabei, { $name }
room-link = Link zum Raum
room-scan = Scannen und mitspielen
room-people = Im Raum
room-organiser = Spielleitung
room-playing = Spielt
room-play = Spielen
room-play-with = Spielen gegen { $name }
room-offer = { $name } möchte gegen dich spielen.
room-offer-sent = { $name } hat noch nicht geantwortet.
room-offer-declined = { $name } hat abgelehnt.
room-friendly = Freie Partie
room-friendlies = Freie Partien
room-watch = Zusehen
room-no-such-game = Von dieser Partie ist nichts angekommen. Vielleicht ist sie vorbei.
room-back = Zum Raum
room-projector = Beamer-Ansicht
room-tournament = Turnier
room-system = Modus
room-round-robin = Jeder gegen jeden
room-swiss = Schweizer System
room-i-play = Ich spiele mit
room-size = Spieler: { $players } · Runden: { $rounds }
room-start = Turnier starten
room-start-question = Die Tabelle beginnt von vorn. Exportiere diese vorher, wenn du sie behalten willst.
room-too-few = Ein Turnier braucht zwei Spieler.
room-awaits-start = Bis die Spielleitung ein Turnier startet, kannst du gegen alle spielen, die frei sind.
room-round = Runde { $round }
room-round-of = Runde { $round } von { $rounds }
room-earlier-round = Vorige Runde
room-later-round = Spätere Runde
room-you-play = Du spielst gegen { $name }.
room-to-board = Zu deinem Brett
room-resting = Du setzt diese Runde aus.
room-bye = Du hast ein Freilos, das einen Punkt zählt.
room-games-left = Noch laufende Partien: { $games }.
room-awaits-organiser = Das Turnier geht weiter, sobald die Spielleitung den Raum wieder öffnet.
room-first-place = Erster Platz: { $names }
room-over = Das Turnier ist vorbei
room-standings = Tabelle
room-column =
    { $column ->
        [rank] Platz
        [name] Name
        [record] S–U–N
        [won] Siege
        [drawn] Unentschieden
        [lost] Niederlagen
        [tie-break] Wertung
        [opponent] Gegner
       *[points] Punkte
    }
room-gone = gegangen
room-export = Als CSV exportieren
room-settle = Werten
room-wins = { $name } gewinnt
room-void = Keine Punkte für beide
room-settled = Von der Spielleitung gewertet
room-forfeit = Kampflos
room-called-off = Die freie Partie ist abgebrochen: Das Turnier geht vor.
room-remove = { $name } entfernen
room-remove-about = Eine laufende Partie gilt als verloren, die bisherigen Ergebnisse bleiben. Das lässt sich nicht rückgängig machen.
room-close-door = Tür schließen
room-end = Turnier beenden
room-end-question = Die Tabelle ist dann endgültig, und laufende Partien geben keine Punkte.
room-leave = Raum verlassen
room-leave-question = Eine laufende Partie gilt als verloren, und wenn du zurückkommst, fängst du von vorn an.
room-private-about = Um auf einem anderen Gerät weiterzumachen, öffne dort deinen privaten Link. Wer ihn hat, kann in diesem Raum für dich handeln.
room-private-copied = Privater Link kopiert. Behalte ihn für dich.
room-throttled = Ein Relay-Server drosselt dieses Netz, Züge können also dauern.
room-unreached = Kein Relay-Server erreichbar. Es geht weiter, sobald einer antwortet.
summary-room = { $game } als { $name }
summary-no-room = keinem beigetreten

## A lone hunt

hunt-goal = Versenk alle Schiffe mit möglichst wenigen Schüssen.
hunt-progress = { shot-count }. { $last }.
hunt-won = Mit { shot-count-dative } versenkt
hunt-won-detail = Alle Schiffe sind gesunken.
hunt-beat-par = Du hast den Computer geschlagen: Er braucht im Schnitt { $par }.
hunt-missed-par = Der Computer braucht im Schnitt { $par }.
hunt-closed = Auf diese Flotte kannst du nicht mehr schießen: Sie ist versenkt, oder ihr Tag ist vorbei.
daily-fleet = Die Tagesflotte
daily-today = Heutige Flotte
daily-yesterday = Gestrige Flotte
daily-of-day = Die Flotte vom { $date }
daily-sunk = Versenkte Flotten
daily-rules = Heute für alle dieselbe Flotte. Ein Versuch, keine Tipps, Pausen sind erlaubt.
daily-tomorrow = Morgen kommt eine neue Flotte.
daily-share =
    Quadrille-Tagesflotte, { $date }
    Mit { shot-count-dative } versenkt{ $streak ->
        [0] { "" }
        [1] { "" }
       *[other] , { $streak } Tage in Folge
    }
daily-copied = Ergebnis kopiert. Es verrät nichts.
daily-share-par = Richtwert: { $par }
spoiler-warning = Dieser Link zeigt eine Tagesflotte, die du noch nicht versenkt hast.
spoiler-challenge = Dieser Link zeigt eine Flotte, die du noch jagst.
spoiler-table = Auf diesem Gerät ist eine Partie zu zweit noch offen, und diese Seite könnte eine der beiden Flotten zeigen.
spoiler-play-first = Tagesflotte spielen
spoiler-show = Trotzdem zeigen
friends-fleet = Flotte eines Freundes
own-challenge-fleet = Deine eigene Flotte
challenge-hide = Flotte verstecken
challenge-send = Verschick jetzt den Link.
challenge-copied = Link kopiert. Schick ihn deinem Freund.
challenge-unfinished-fleet = Platziere erst deine ganze Flotte. { $reason }
challenge-explained = Dein Freund öffnet den Link und versenkt diese Flotte mit möglichst wenigen Schüssen.
challenge-unfinished = Offene Herausforderungen
challenge-unfinished-hunt = Jagd fortsetzen: { shot-count }, { hit-count }
challenge-from-friend = Ein Freund hat diese Flotte für dich versteckt.
challenge-own = Du hast diese Flotte selbst versteckt, daher zählt die Jagd nicht für deine Statistik.
challenge-touching = Schiffe dürfen sich berühren.
challenge-apart = Die Schiffe berühren sich nicht, auch nicht über Eck.
challenge-hunt-copied = Link zu deiner Jagd kopiert.
challenge-send-back = Eigene Flotte zurückschicken
challenge-sunk-by-friend = Dein Freund hat deine Flotte mit { shot-count-dative } versenkt
challenge-hide-another = Neue Flotte verstecken

## Reviews

review-start = Der Anfang
first-move = Erster Zug
previous-move = Voriger Zug
next-move = Nächster Zug
last-move = Letzter Zug
step-of = { $step } / { $steps }
go-to-own-game = Zu deiner Partie
back-to-game = Zurück zur Partie
back-to-daily = Zurück zur Tagesflotte
back-to-hunt = Zurück zur Jagd
play-on = Ab hier weiterspielen
play-on-together = Zu zweit weiterspielen
play-on-seats-computer = Bei „Ab hier weiterspielen“ übernimmt der Computer diese Seite: { $mover }.
play-on-too-late = Die Partie könnte vor deinem Zug enden.
play-on-before-mistake = Du spielst vor diesem Fehler weiter.
analysed = { $done } von { move-count-dative } analysiert
verdict-mistake = Fehler
verdict-good = guter Zug
verdict-turning-point = Wendepunkt
verdict-searching = Wendepunkt wird gesucht …
verdict-no-clear-mistake = Kein klarer Fehler, aber hier ging am meisten verloren.
verdict-better = { $cell } sah besser aus.
findings-salvos = Abgefeuerte Salven: { $salvos }. Die Salven von „Maximal“ sind gleich groß.
findings-lost-to-luck = Jeder Schuss hatte die beste Chance: Diese Niederlage war Pech.
next-mistake = Nächster Fehler
verdict-gave-away-win = Sieg verschenkt
verdict-gave-away-draw = Remis verschenkt
verdict-wasted = kein Schiff möglich
insight-missed = Stattdessen { $cell }: { $reason }
insight-allowed = Der Fehler erlaubt { $cell }: { $reason }
insight-lesson = Lektion: { $idea }
key-completes-line = vollendet eine Reihe
cell-highlighted = hervorgehoben
insight-reason =
    { $idea ->
        [block] Die Reihe musste blockiert werden.
        [under-threat] Der Stein fiel direkt unter eine Drohung.
        [fork] Eine Zwickmühle schafft zwei Drohungen, und nur eine lässt sich abwehren.
        [block-and-fork] Die nötige Abwehr schafft zugleich zwei Drohungen.
        [stack] Zwei Drohungen liegen dann übereinander, und wer die untere blockiert, lässt die obere zu.
        [chain-of-threats] Jede Drohung erzwingt die Antwort, bis eine nicht mehr abzuwehren ist.
        [quiet-move] Ein stiller Zug, doch der Sieg, den er vorbereitet, ist nicht zu verhindern.
        [zugzwang] Die sicheren Züge gehen aus, und der Verlierer muss unter eine Drohung ziehen.
        [odd-and-even] Eine Drohung in der richtigen Zeile, gerade oder ungerade, gewinnt, wenn sich die Spalten füllen.
        [open-three] Aus dem offenen Dreier wird ein offener Vierer.
        [open-four] Ein offener Vierer lässt sich nur an einem Ende blockieren.
        [four-three] Der Vierer muss blockiert werden, und dann gewinnt der Dreier.
        [double-three] Von zwei offenen Dreiern lässt sich nur einer stoppen.
        [chain-of-fours] Vierer folgt auf Vierer, bis einer nicht mehr zu blockieren ist.
        [small-board] Der Zug gewinnt ein kleines Brett.
        [steering] Der Sieger wird genau in das Brett geschickt, das die Partie entscheidet.
        [free-choice] Der Sieger bekommt freie Wahl und nimmt das entscheidende Brett.
        [sacrifice] Ein Opfer gibt jetzt wenig her und bringt später mehr.
        [take-all] Der Zug nimmt ein Kästchen, das nun dem Gegner bleibt.
        [safe-line] Der Zug verschenkt nichts, diese Linie aber die hervorgehobenen Kästchen.
        [equally-safe] Beide Linien sind sicher, führen aber zu verschiedenen Endspielen.
        [equal-gift] Beide Linien geben gleich viele Kästchen her, führen aber zu verschiedenen Endspielen.
        [small-gift] Kästchen waren herzugeben, und das ist das kleinste Geschenk.
        [double-deal] Der Verzicht auf die letzten Kästchen bringt den Gegner an den Zug.
        [long-chain-rule] Bei bestem Spiel zwingt die Zahl der langen Ketten ({ $count }) diese Seite, zuerst zu öffnen.
        [finish-ship] So lässt sich ein getroffenes Schiff eher versenken.
        [no-room] Wo dieser Schuss fiel, hatte kein verbliebenes Schiff Platz.
        [open-water] Dort können Schiffe auf mehr Arten liegen, so weit die Markierung reicht.
        [parity] Die hervorgehobene Hälfte der Felder findet jedes Schiff, und dieser Schuss verließ das Muster.
       *[line] Der Zug vollendet sofort eine Reihe.
    }
learn-from-mistakes = Aus Fehlern lernen
second-try-title = Finde einen besseren Zug
second-try-count = Fehler { $number } von { $count }
second-try-task = Hier wurde { $cell } gespielt. Was ist besser?
second-try-no-better = { $cell } ist ein Fehler. Versuch einen anderen Zug.
second-try-good = Ja: { $cell } ist ein guter Zug.
findings-mistakes =
    { $who ->
        [you]
            { $count ->
                [0] Bei dir wurde kein Fehler gefunden.
                [one] Du hast einen Fehler gemacht.
               *[other] Du hast { $count } Fehler gemacht.
            }
       *[other]
            { $name }: { $count ->
                [0] kein Fehler gefunden
               *[other] { $count } Fehler
            }.
    }
findings-lost-by-degrees =
    { $who ->
        [you] Du wurdest nach und nach überspielt, ohne klaren Fehler.
       *[other] { $name }: nach und nach überspielt, ohne klaren Fehler.
    }
findings-lost-from-start = Bei bestem Gegenspiel war diese Partie von Anfang an verloren.
turning-point = Wendepunkt: { $step }. { $cell }
turning-point-choice = Wendepunkt: { $choice }
graph = Diagramm des Partieverlaufs
graph-standing = Vom Anfang bis Zug { $moves }. Punkte markieren Fehler.
graph-ahead =
    { $who ->
        [you] Du liegst vorn
       *[other] Vorteil: { $name }
    }
graph-hits = Treffer bei { shot-count-dative }. Gestrichelt: erwartete Treffer.
shots-by = Schütze
review-other-grid = Gewässer des Schützen
legend-review = Chancen vor dem Schuss, in %
legend-this-shot = Dieser Schuss
legend-afloat = Nicht versenkt
skill = Können
skill-note = der besten Chancen
luck = Glück
luck-note = Treffer gegenüber Erwartung
findings-hidden-on-purpose = „Maximal“ hat diese Flotte mit Bedacht versteckt. Was wie Pech aussieht, kann also ein gutes Versteck sein.
par-pending = aus bisher { game-count }
par = Richtwert
par-shots = Schüsse, Schnitt von „Maximal“
par-salvos = Salven, Schnitt von „Maximal“

## Puzzles

puzzles-tagline = Finde den Sieg. Jede Lösung ist bewiesen.
puzzles-about =
    { $game ->
        [tic-tac-toe] Ein kurzer Einstieg für Kinder.
        [four-in-a-row] Zwickmühlen, Stapel und Wartezüge.
        [gomoku] Doppeldrohungen und Viererketten.
        [ultimate] Schick den Gegner ins Verderben.
       *[dots-and-boxes] Opfere wenig und hol dir den Rest.
    }
puzzles-standing = Wertung { $rating } · { $solved } gelöst
puzzles-solved = Gelöst
puzzles-today = Tagesrätsel
puzzles-today-about = Eines genügt für deine Serie
puzzle-level =
    { $level ->
        [easy] Leicht
        [hard] Schwer
       *[middling] Mittel
    }
puzzle-level-solved = { $level }, gelöst
puzzles-by-idea = Nach Motiv
puzzles-due = { $count } Rätsel wiederholen
puzzles-none-due = Für heute ist kein Rätsel mehr zu wiederholen.
puzzle-topic = Motiv: { $idea }
puzzle-repeat = Dieses Rätsel ist dir schon einmal misslungen. Es ändert deine Wertung nicht mehr.
puzzle-lesson = Zur Lektion
puzzle-more = Mehr davon
puzzle-wins-slower =
    { $moves ->
        [1] { $cell } gewinnt auch, verfehlt aber das Ziel: Du kannst sofort gewinnen.
       *[other] { $cell } gewinnt auch, verfehlt aber das Ziel: Es geht in { $moves } Zügen.
    }
puzzle-wins-otherwise = { $cell } gewinnt auch, aber das Ziel ist ein Sieg mit Vierern in { $moves } Zügen.
puzzle-today = Tagesrätsel
puzzle-yesterday = Gestriges Rätsel
puzzle-of-day = Das Rätsel vom { $date }
puzzle-rating = Deine Wertung
puzzle-difficulty = Schwierigkeit
puzzle-unrated = Dieses Rätsel gehört nicht zur Sammlung und ändert deine Wertung daher nicht.
goal-win = Gewinne in { move-count-dative }
goal-fours = Gewinne mit Vierern in { move-count-dative }
goal-hold =
    { $moves ->
        [1] Verhindere den Sieg des Gegners
       *[other] Halte { move-count } durch
    }
goal-boxes = Hol { $boxes } Kästchen zum Sieg
puzzle-you-are = Du bist { $side }.
puzzle-go-on = Richtig! Weiter so.
puzzle-hint = Probier { $cell }.
puzzle-no-four = { $cell } bildet keinen Vierer. Jeder Zug muss mit einem Fünfer drohen.
puzzle-loses = { $cell } verliert wegen { $reply }. Versuch es noch mal.
puzzle-only-ties = { $cell } bringt nur ein Remis. Versuch es noch mal.
puzzle-too-slow =
    { $moves ->
        [1] { $cell } gewinnt nicht sofort. Versuch es noch mal.
       *[other] Nach { $cell } verhindert { $reply } den Sieg in { $moves } Zügen. Versuch es noch mal.
    }
puzzle-too-few-boxes = Nach { $cell } holt der Gegner mindestens die Hälfte der Kästchen. Versuch es noch mal.
puzzle-solved = Gelöst!
puzzle-shown = Die Lösung
puzzle-next = Nächstes Rätsel
solution = Lösung
solution-ends-daily = Damit endet dein einziger Versuch, und das Rätsel zählt nicht für deine Serie.
solution-show = Lösung zeigen
puzzle-share = Quadrille-Tagesrätsel, { $date }: { $game } ({ $level })
puzzle-share-solved =
    { $streak ->
        [0] Gelöst
        [1] Gelöst
       *[other] Gelöst, { $streak } Tage in Folge
    }
puzzle-share-unsolved = Nicht gelöst
idea-title-line = Die Reihe vollenden
idea-title-fork = Eine Zwickmühle
idea-title-block-and-fork = Abwehr mit Zwickmühle
idea-title-chain-of-threats = Eine Kette von Drohungen
idea-title-quiet-move = Ein stiller Zug
idea-title-stack = Gestapelte Drohungen
idea-title-zugzwang = Zugzwang
idea-title-open-four = Ein offener Vierer
idea-title-four-three = Vierer und Dreier
idea-title-double-three = Ein Doppeldreier
idea-title-chain-of-fours = Eine Kette von Vierern
idea-title-sacrifice = Ein Opfer
idea-title-free-choice = Freie Wahl
idea-title-steering = Kein sicheres Feld
idea-title-take-all = Alle nehmen
idea-title-double-deal = Der Verzicht
idea-title-safe-line = Die richtige sichere Linie
idea-title-small-gift = Das kleinste Geschenk
idea-title-block = Die Reihe blockieren
idea-title-under-threat = Unter einer Drohung
idea-title-odd-and-even = Gerade und ungerade Zeilen
idea-title-open-three = Ein offener Dreier
idea-title-small-board = Ein kleines Brett gewinnen
idea-title-long-chain-rule = Die Regel der langen Ketten
idea-title-finish-ship = Das Schiff versenken
idea-title-no-room = Kein Platz für ein Schiff
idea-title-open-water = Offenes Wasser
idea-title-parity = Das Schachbrettmuster
idea-about =
    { $idea ->
        [fork] Ein Zug schafft zwei Drohungen, und nur eine lässt sich abwehren.
        [block-and-fork] Der nötige Abwehrzug schafft zugleich zwei Drohungen.
        [chain-of-threats] Jede Drohung erzwingt die Antwort, bis eine nicht mehr abzuwehren ist.
        [quiet-move] Der erste Zug droht noch nichts, aber was er vorbereitet, ist nicht zu stoppen.
        [stack] Zwei Drohungen liegen übereinander: Wer die erste blockiert, lässt die zweite zu.
        [zugzwang] Der Gegner wäre sicher, wenn er aussetzen dürfte, aber jeder Zug bringt dir den Sieg.
        [open-four] Ein Vierer mit zwei offenen Enden lässt sich nur an einem blockieren.
        [four-three] Der Vierer muss blockiert werden, und dann wird der Dreier zum offenen Vierer.
        [double-three] Von zwei offenen Dreiern lässt sich nur einer stoppen.
        [chain-of-fours] Jeder Vierer lässt nur eine Antwort zu und bereitet den nächsten vor.
        [sacrifice] Du gibst etwas her und gewinnst dafür die Partie.
        [free-choice] Der Gegner muss dich in ein geschlossenes Brett schicken, also hast du freie Wahl.
        [steering] Du schickst den Gegner in ein Brett, in dem dich jedes Feld zum Sieg führt.
        [take-all] Die angebotenen Kästchen reichen, du brauchst die Kontrolle also nicht zu behalten.
        [double-deal] Du verzichtest auf die letzten Kästchen, sodass der Gegner die nächste Kette öffnen muss.
        [safe-line] Diese Linie entscheidet, wem die sicheren Züge ausgehen und wer die erste lange Kette öffnen muss.
        [small-gift] Etwas musst du hergeben, und es kommt darauf an, welche Kästchen zuerst.
       *[line] Such immer zuerst nach einem Zug, der sofort gewinnt.
    }

## Writing a bot. Code stands between backticks, and is not translated. $reason is a whole sentence.

title-bots = Schreib einen Bot
bots-about = Programmiere einen Spieler in JavaScript und sieh ihm beim Spielen zu.
bots-in-browser = Oder fang hier im Browser an, mit fünf Übungen und ohne Installation.
bots-editor = Editor
bots-exercises = Übungen
bots-tournament = Turnier
bots-unnamed = Bot
bots-name = Name
bots-mine = Meine Bots
bots-code = Bot-Code
bots-keys = Tab rückt ein. Weiter geht es mit Esc und dann Tab. Strg+Enter startet.
bots-received = Dieser Bot stammt aus einem Link oder einer Datei. Er läuft nur, wenn du ihn startest, abgeschottet von deinen Daten und vom Netz.
bots-not-saved = Dein Code ist in diesem Browser nicht gespeichert. Lade ihn herunter, bevor du gehst.
bots-too-long = Ein Bot darf höchstens { $most } Zeichen haben.
bots-download = Herunterladen
bots-downloaded = { $file } liegt bei deinen Downloads.
bots-open-file = Datei öffnen
bots-file-not-text = Diese Datei ist kein Text, also auch kein Bot.
bots-new = Neuer Bot
bots-delete = Löschen
bots-delete-question = Sein Code ist dann endgültig weg.
bots-delete-consent = Ja, löschen
bots-opponent = Gegner
bots-games = Partien
bots-run = Starten
bots-stop = Anhalten
bots-by-hand = Selbst antreten
bots-progress = Gespielte Partien: { $played } von { $games }
bots-score = Ergebnis
bots-lost-games = Verlorene Partien im Rückblick:
bots-game-number = Partie { $number }
bots-console = Konsole
bots-console-empty = Was `console.log` ausgibt, erscheint hier.
bots-go-to-line = Zu Zeile { $line }
bots-reference-title = Was ein Bot erfährt
bots-reference =
    `move(question)` wird bei jedem deiner Züge aufgerufen und gibt ein Feld wie `"B2"` zurück.
    `question.legal` nennt die erlaubten Felder, `question.moves` die bisher gespielten.
    `question.board` enthält je Reihe eine Zeichenkette mit `X`, `O` und `.` für leer. `question.you` ist dein Buchstabe.
    `question.play(cell)` probiert einen Zug und liefert die nächste Stellung. Auch sie hat `board`, `legal`, `you` und `play`.
    `turn` ist der Buchstabe am Zug, `winner` ein Buchstabe oder `null`. Ist die Partie vorbei, ist `legal` leer.
    Bei Schiffe versenken gibt es kein `play`. `board` zeigt Treffer als `H` und Fehlschüsse als `M`, und `question.shots` nennt je Schuss `cell` und `result`. Deine Flotte wird zufällig versteckt.
bots-limits = Grenzen: { $characters } Zeichen Code und { $seconds } Sekunden pro Zug. Jeder Zug darf { $lines } Zeilen zu { $length } Zeichen ausgeben.
bots-forfeit = Der Bot verliert Partie { $number } kampflos.
bots-forfeits = Der Bot verliert kampflos.
bots-error = Fehler: { $error }
bots-error-at-line = Fehler in Zeile { $line }: { $error }
bots-stray-mark = JavaScript kennt das Zeichen { $mark } nicht. Es muss gelöscht oder durch ein einfaches ersetzt werden.
bots-no-function = Er hat keine Funktion namens move.
bots-not-a-cell = Er gab „{ $answer }“ zurück, und das ist kein Feld wie B2.
bots-illegal = Sein Zug { $cell } ist nicht erlaubt. { $reason }
bots-not-a-fleet = Seine Funktion fleet gab keine erlaubte Flotte zurück.
bots-late = Seine Zeit ist um: keine Antwort in { $seconds } Sekunden. Endet eine Schleife nie?
bots-garbled = Er hat zu viel gesendet, oder etwas, das keine Antwort ist.
bots-not-started = Dieser Browser konnte ihn nicht starten.
bots-exercise-title =
    { $id ->
        [win] Gewinnen
        [block] Blocken
        [minimax] Minimax
        [alpha-beta] Alpha-Beta
       *[hunt] Jagen
    }
bots-exercise-task =
    { $id ->
        [win] Verpasse nie einen Zug, der sofort gewinnt. `question.play(cell)` liefert die Stellung nach einem Zug. Ist ihr `winner` gleich `you`, gib dieses Feld zurück. Schreib deinen Code an die Stelle von `// …`.
        [block] Nimm weiter jeden Sieg mit, und blocke jetzt auch. Ein Zug ist sicher, wenn der Gegner danach keinen `winningMove` hat.
        [minimax] Verliere nie. Vollende `value`: Bestimme den Wert jedes Zuges von `position` aus. Gib den höchsten zurück, wenn `position.turn` gleich `position.you` ist, sonst den niedrigsten.
        [alpha-beta] Gewinne sechs Partien, in denen der Sieg vier Züge entfernt ist, mit höchstens { $tries } Aufrufen von `play` pro Zug. Dieses Minimax braucht viel mehr. Erhöhe bei deinen Zügen `alpha` auf `best`, senke bei denen des Gegners `beta` darauf, und verlass die Schleife, sobald `alpha >= beta` gilt.
       *[hunt] Versenk die Flotte mit im Schnitt höchstens { $shots } Schüssen. Der Zufall braucht 95. Schiffe sind gerade, also schieß zuerst neben deine `hits`.
    }
bots-passed = Bestanden!
bots-next-exercise = Nächste Übung
bots-not-yet = Noch nicht.
bots-missed-win = Er spielte { $played }, aber { $cell } hätte gewonnen.
bots-allowed-win = Er spielte { $played }, und jetzt gewinnt der Gegner mit { $cell }.
bots-too-many-tries = Aufrufe von play für einen Zug: { $tries }. Erlaubt sind { $most }.
bots-lost = Er hat diese Partie verloren.
bots-not-won = Er hat diesen Sieg verschenkt.
bots-too-slow = Er brauchte im Schnitt { $shots } Schüsse. Erlaubt sind { $most }.
bots-tournament-about = Sammle bis zu { $most } Bots, als Links oder Dateien. Dann spielt jeder gegen jeden.
bots-links = Links zu Bots einfügen
bots-add-links = Links hinzufügen
bots-open-files = Dateien öffnen
bots-add-own = Meine Bots hinzufügen
bots-no-links = Dieser Text enthält keinen Link zu einem Bot.
bots-link-number = Link { $number }
bots-left-out = { $source } wurde ausgelassen. { $reason }
bots-too-many = An einem Turnier nehmen höchstens { $most } Bots teil.
bots-too-few = Füge zuerst mindestens zwei Bots hinzu.
bots-remove = { $name } entfernen
bots-games-each = Partien je Paar
bots-start-tournament = Turnier starten
bots-crosstable = Kreuztabelle
bots-crosstable-about = Die Wertung ist in Elo-Punkten. Eine nummerierte Spalte zeigt die Punkte gegen den Spieler auf diesem Platz. Drück auf einen Namen, um seine Partien zu sehen.
bots-columns =
    #
    Spieler
    Wertung
    ±
    Punkte
    Siege
    Remis
    Niederlagen
    Kampflos
bots-first-forfeit = Erste kampflose Niederlage von { $name }: { $reason }
summary-bots =
    { $bots ->
        [one] ein Bot
       *[other] { $bots } Bots
    }

## The analysis board

title-analysis = Analyse
analysis-about = Probier Züge aus, öffne Partien und frag die Engine.
analyse = Analyse
analysis-game = Spiel
analysis-guide = Zieh für beide Seiten. Gehst du zurück und probierst einen anderen Zug, bleibt er als Variante erhalten.
analysis-full = Eine Analyse fasst höchstens { move-count }.
analysis-deleted = { move-count } gelöscht. „Zurück“ stellt den Baum wieder her.
analysis-undone = Zurückgenommen.
analysis-redone = Wiederhergestellt.
analysis-rules-differ = Nicht alles passt zu diesen Regeln.
analysis-kept = Das bisherige Brett findest du unter „Frühere Analysen“.
new-board = Neues Brett
earlier-analyses = Frühere Analysen
earlier-analysis =
    { $moves ->
        [0] { $game }: eine aufgebaute Stellung
        [one] { $game }: { $first }
       *[other] { $game }, { $moves } Züge: { $first }
    }
earlier-full = Die Liste der früheren Analysen ist voll. Lösch einige, um Platz für ein neues Brett zu schaffen.
earlier-delete = Löschen
earlier-delete-question = Diese Analyse löschen? Das lässt sich nicht rückgängig machen.
earlier-delete-consent = Endgültig löschen
variations = Varianten
variation = Variante:
make-main-line = Als Hauptvariante
delete-move = Ab hier löschen
cell-foreseen = Zug { $number } der Engine-Variante
engine = Engine
engine-depth = Tiefe { $depth }
engine-proved = Bewiesen
engine-share = { $side } { $percent } %
line-draws = Remis
line-proved =
    { $value ->
        [win] Sieg
       *[loss] Verlust
    }{ $moves ->
        [0] {""}
       *[other] {" "}in { $moves }
    }
line-within =
    { $value ->
        [win] Sieg
       *[loss] Verlust
    } in max. { $moves }
set-up = Aufbauen
set-up-title = Stellung aufbauen
set-up-place = { $side } setzen
set-up-clear = Leeren
set-up-turn = Am Zug
set-up-done = Fertig

## Records

record-field = Züge oder Notation
record-example = h8 i9 j10 oder eine Partie als .psq/SGF
record-load = Laden
record-open = Datei öffnen
record-export =
    { $format ->
        [psq] .psq speichern
        [sgf] SGF speichern
       *[txt] Züge kopieren
    }
record-copied = Die Züge sind kopiert.
record-saved = Als { $name } gespeichert.
record-loaded =
    { $moves ->
        [0] { $game }: Stellung geladen.
        [one] { $game }: ein Zug geladen.
       *[other] { $game }: { $moves } Züge geladen.
    }
record-unchanged = Das Brett ist unverändert.
record-no-moves = Darin stehen keine Züge. Schreib jeden als Buchstaben und Zahl, etwa h8.
record-too-large = Die Notation ist größer als { $kilobytes } KB.
record-too-deep = Die Notation ist mehr als { $depth } Knoten tief.
record-other-size = Das Brett der Notation hat die Größe { $size }, hier wird Gomoku aber auf 15×15, 19×19 oder 20×20 gespielt.
record-renju-size = Das Brett der Notation hat die Größe { $size }, Renju wird aber nur auf 15×15 gespielt.
record-not-a-move = Zug { $number }, „{ $text }“, ist kein Zug.
record-illegal = Zug { $number } ist nicht erlaubt: { $reason }
record-out-of-turn = Zug { $number }, { $cell }, kommt von der Seite, die nicht dran ist.
record-bad-set-up = Die aufgebauten Steine ergeben keine gültige Stellung: { $reason }
record-late-set-up = Die Notation fügt nach dem ersten Zug Steine hinzu oder entfernt welche. Das geht hier in keinem Spiel.
record-cut-off = Die Notation bricht vor der letzten Klammer ab.
record-not-sgf = Das beginnt wie eine SGF-Notation, lässt sich aber nicht als solche lesen.
record-bad-line = Zeile { $line }, „{ $text }“, ist kein Zug.
record-wrong-encoding = Der Text hat nicht die Kodierung, die sein CA nennt, daher gingen Züge verloren. Korrigiere CA oder entferne die Kommentare.
record-pass = In Zug { $number } wird gepasst. Das geht hier in keinem Spiel.
record-cut-short = Dieser Zug und alle weiteren entfallen.
record-variations-cut = Mindestens eine Variante endet vorzeitig, vor einem Passen oder einem verbotenen Zug.
record-variation-leads = Wo die Hauptvariante endet, geht eine Nebenvariante weiter.
record-further-games = Nur die erste der Partien ist geöffnet.
record-unknown-rule = Die Regel „{ $rule }“ ist hier unbekannt.
record-unread = Diese Eigenschaften ließen sich nicht lesen: { $names }.
record-no-sides = Die Farbwahl aus Swap2 entfällt.
record-no-comments = Kommentare und Markierungen entfallen.
record-no-details = Namen und andere Angaben entfallen.
record-from-bottom = Reihen von unten zählen
record-turned = Reihe 1 der Notation liegt jetzt unten.

## Courses

course-computer = Wie der Computer denkt
course-about =
    { $course ->
        [tic-tac-toe] Reihen, Zwickmühlen und nie mehr verlieren
        [battleship] Wohin schießen, wo verstecken
        [ultimate] Wohin schicken, und welche Bretter zählen
        [gomoku] Dreier, Vierer und doppelte Drohungen
        [four-in-a-row] Zwickmühlen, Stapel, gerade und ungerade Zeilen
        [dots-and-boxes] Ketten, Ringe und der Verzicht
       *[computer] Minimax, Alpha-Beta und Chancen zählen
    }
course-lessons = { $lessons } Lektionen
course-lessons-done = { $done } von { $lessons } geschafft
course-start = Anfangen
course-play = Partie spielen
course-done = Kurs geschafft!
all-courses = Alle Kurse
all-lessons = Alle Lektionen
no-such-lesson = Diese Lektion gibt es in diesem Kurs nicht.
adviser-title = Ratgeber für Schiffe versenken
adviser-about = Die Chancen für deine Partie auf Papier.
lesson-number = Lektion { $number } von { $lessons }
lesson-idea = Die Idee
lesson-task = Stellung { $number }
lesson-task-done = Stellung { $number }, gelöst
lesson-show-next = Weiter
lesson-try = Jetzt du
lesson-next-task = Nächste Stellung
lesson-next = Nächste Lektion
lesson-done = Lektion geschafft!
lesson-is-done = Geschafft
lesson-only-shown = Schau erst zu. Danach bist du dran.
learn-watch-it = Sieh ihm am Analysebrett beim Denken zu
cell-shaded = schattiert
cell-wrong-move = ein schlechter Zug
cell-threat-of = Drohung von { $side }
sea-goal-aim = Wähle einen guten Schuss
sea-goal-find = Finde das letzte Schiff
sea-goal-sink = Versenke ein Schiff
sea-goal-safest = Welches Schiff liegt am sichersten?
sea-goal-riskiest = Welches heile Schiff ist am meisten in Gefahr?
sea-good-shot = Guter Schuss: Die Chance lag bei { $percent } %.
sea-poor-shot = { $cell } hat nur { $percent } % Chance.
sea-no-room = Auf { $cell } kann kein Schiff liegen.
sea-best-shot = Das beste Feld hat { $percent } %.
sea-choose-a-ship = Wähle ein Schiff, das nicht getroffen ist.
sea-exposure = Der Gegner gibt seinen Feldern bis zu { $percent } %.
sea-safer = Ein anderes liegt sicherer.
sea-riskier = Ein anderes ist mehr in Gefahr.
exercise-restart = Von vorn

## Lessons

lesson-title-tic-tac-toe-three = Drei in einer Reihe
lesson-text-tic-tac-toe-three = Drei von dir in einer Reihe gewinnen: quer, längs oder von Ecke zu Ecke. Kannst du eine Reihe vollenden, tu es. Wenn nicht, schau, ob der Gegner es kann, und blockiere das Feld.
lesson-title-tic-tac-toe-forks = { idea-title-fork }
lesson-text-tic-tac-toe-forks = Zwei in einer Reihe, deren drittes Feld frei ist, sind eine Drohung. Eine Zwickmühle ist ein Zug mit zwei Drohungen. Der Gegner kann nur eine abwehren, also gewinnst du mit der anderen.
lesson-title-tic-tac-toe-looking-ahead = Zwickmühlen planen
lesson-text-tic-tac-toe-looking-ahead = Eine Drohung erzwingt die Antwort, so kannst du eine Zwickmühle vorausplanen; manchmal bereitet ein stiller Zug sie vor. In der Abwehr verhinderst du sie, bevor sie kommt. Antworte auf eine Ecke mit der Mitte und auf zwei gegenüberliegende Ecken mit einem Rand.
lesson-title-four-in-a-row-four = Vier in einer Reihe
lesson-text-four-in-a-row-four = Wähle eine Spalte, und dein Stein fällt nach unten. Vier von dir in einer Reihe gewinnen: quer, nach oben oder schräg. Finde die Spalte, die vier ergibt.
lesson-title-four-in-a-row-blocking = { idea-title-block }
lesson-text-four-in-a-row-blocking = Eine Drohung ist ein freies Feld, das einen Vierer vollenden würde. Such vor jedem Zug die Drohungen des Gegners, vor allem die schrägen, und blockiere jede, die er erreichen kann. In der untersten Zeile brauchen schon zwei Steine mit Platz auf beiden Seiten eine Antwort.
lesson-title-four-in-a-row-under-a-threat = { idea-title-under-threat }
lesson-text-four-in-a-row-under-a-threat = Manche Drohungen hängen in der Luft: Dort kann noch kein Stein landen. Spielst du direkt unter eine des Gegners, setzt er obendrauf und gewinnt. Such erst diese Felder und meide ihre Spalten.
lesson-title-four-in-a-row-forks = { idea-title-fork }
lesson-text-four-in-a-row-forks = Eine Drohung wird einfach blockiert, also stell zwei auf einmal auf. Das schaffen drei in einer Reihe mit Platz an beiden Enden oder zwei Reihen durch deinen neuen Stein. Beide Siegfelder müssen erreichbar sein.
lesson-title-four-in-a-row-stacks = { idea-title-stack }
lesson-text-four-in-a-row-stacks = Zwei Drohungen direkt übereinander gewinnen von selbst. Der Gegner muss die untere blockieren, und dadurch erreichst du die obere. Such zwei deiner Reihen, die in derselben Spalte enden.
lesson-title-four-in-a-row-forcing = { idea-title-chain-of-threats }
lesson-text-four-in-a-row-forcing = Solange du einen Vierer androhst, bestimmst du auch die Züge des Gegners. Nutze seine erzwungenen Steine als Stufen, bis du eine Zwickmühle oder einen Stapel hast. Führt noch keine Drohung dorthin, such einen stillen Zug, der mehr vorbereitet, als er abwehren kann.
lesson-title-four-in-a-row-waiting = { idea-title-zugzwang }
lesson-text-four-in-a-row-waiting = Passen ist verboten, deshalb gehen spät in der Partie die sicheren Züge aus. Wer dann unter eine Drohung spielen muss, verliert. Zähl die Felder, die noch sicher sind, und sorg dafür, dass du das letzte bekommst.
lesson-title-four-in-a-row-odd-and-even = { idea-title-odd-and-even }
lesson-text-four-in-a-row-odd-and-even = Von unten gezählt sind die schattierten Zeilen die ungeraden. Sind die anderen Spalten voll, fallen die ungeraden Zeilen der letzten an die Seite, die begonnen hat, und die geraden an die andere. X will also eine Drohung in einer schattierten Zeile, O eine in einer der übrigen.
lesson-title-gomoku-five = Fünf in einer Reihe
lesson-text-gomoku-five = Fünf von dir in einer Reihe gewinnen: quer, längs oder schräg. Hast du vier, setz den fünften dazu, auch in eine Lücke. Hat der Gegner vier, blockiere sofort.
lesson-title-gomoku-open-four = { idea-title-open-four }
lesson-text-gomoku-open-four = Vier in ununterbrochener Reihe mit zwei freien Enden sind nicht aufzuhalten. Sie entstehen aus einem offenen Dreier: drei in einer Reihe, vielleicht mit Lücke, und Platz auf beiden Seiten. Prüf, dass kein Ende blockiert ist.
lesson-title-gomoku-open-three = { idea-title-open-three }
lesson-text-gomoku-open-three = Wartest du auf den Vierer des Gegners, ist er offen und es ist zu spät. Antworte deshalb sofort auf einen offenen Dreier. Setz direkt an eines seiner Enden oder in seine Lücke.
lesson-title-gomoku-two-fours = Zwei Vierer
lesson-text-gomoku-two-fours = Ein Dreier, der an einem Ende blockiert ist, ergibt nur einen einfachen Vierer, der leicht zu stoppen ist. Wo sich aber zwei solche Reihen kreuzen, macht ein Zug zwei Vierer. Such die Kreuzung, auch wenn du blockieren musst.
lesson-title-gomoku-four-three = { idea-title-four-three }
lesson-text-gomoku-four-three = Viele Partien gewinnt ein Zug, der einen Vierer und einen offenen Dreier macht. Der Vierer muss blockiert werden, für den Dreier bleibt keine Zeit. Er wird dann zum offenen Vierer.
lesson-title-gomoku-double-three = { idea-title-double-three }
lesson-text-gomoku-double-three = Wo sich zwei deiner offenen Zweier kreuzen, macht ein Zug zwei offene Dreier. Der Gegner stoppt nur einen, der andere wird zum offenen Vierer. Das ist langsamer als ein Vierer: Prüf vorher, ob er mit Vierern antworten kann.
lesson-title-gomoku-chain-of-fours = { idea-title-chain-of-fours }
lesson-text-gomoku-chain-of-fours = Ein Vierer lässt nur eine Antwort zu, deshalb kannst du weit vorausrechnen. Jeder Vierer bringt zudem einen Stein, der den nächsten ermöglichen kann. Verfolge die Kette im Kopf bis zu zwei Drohungen, und fang erst dann an.
lesson-title-gomoku-initiative = Am Drücker bleiben
lesson-text-gomoku-initiative = Auch ein offener Dreier erzwingt eine Antwort, lässt aber die Wahl: Dein Plan muss gegen jede gehen. Misch Dreier und Vierer, bis zwei Drohungen zusammentreffen. Manchmal droht der beste Zug noch nichts, bereitet aber zwei Siege vor.
lesson-title-ultimate-three-boards = Drei Bretter in einer Reihe
lesson-text-ultimate-three-boards = Drei in einer Reihe gewinnen ein kleines Brett, drei kleine Bretter in einer Reihe die Partie. Du musst in dem Brett spielen, das leuchtet. Finde dort den Zug, der dein drittes Brett gewinnt.
lesson-title-ultimate-sending = Wohin schicken?
lesson-text-ultimate-sending = Dein Feld bestimmt das Brett des Gegners: Spielst du oben links, muss er ins Brett oben links. Such also erst die Bretter, in denen er gewinnen könnte. Schick ihn nicht dorthin und auch in kein gewonnenes oder volles Brett, denn dann darf er überall spielen.
lesson-title-ultimate-which-boards = Welche Bretter zählen
lesson-text-ultimate-which-boards = Ein kleines Brett ist nur so viel wert wie die Reihen, die hindurchgehen. Die Mitte liegt auf vier, eine Ecke auf drei, ein Rand auf zwei, bis der Gegner sie blockiert. Hast du die Wahl, nimm das Brett, das mit deinen in einer Reihe liegt.
lesson-title-ultimate-steering = { idea-title-steering }
lesson-text-ultimate-steering = Auch einen Zug vor dem Sieg musst du erst ins richtige Brett geschickt werden. Schick den Gegner deshalb in ein Brett mit wenigen freien Feldern. Erlaubt dir jedes davon deinen Siegzug, ist er verloren.
lesson-title-ultimate-free-choice = { idea-title-free-choice }
lesson-text-ultimate-free-choice = Ein Feld, das auf ein gewonnenes oder volles Brett zeigt, lässt den Nächsten überall spielen. Je mehr Bretter geschlossen sind, desto mehr Felder sind so vergiftet. Schick den Gegner dorthin, wo er ihnen nicht ausweichen kann.
lesson-title-ultimate-sacrifice = { idea-title-sacrifice }
lesson-text-ultimate-sacrifice = Nur die große Reihe zählt, nicht die Zahl deiner Bretter. Du darfst dem Gegner also ein kleines Brett überlassen, wenn es ihm keine Reihe bringt. Wichtig ist, wohin sein Zug dich schickt.
lesson-title-dots-and-boxes-boxes = Kästchen nehmen
lesson-text-dots-and-boxes-boxes = Zieh die vierte Seite eines Kästchens, und es gehört dir. Dann bist du noch mal dran, so kann ein Kästchen zum nächsten führen. Wer mehr als die Hälfte hat, gewinnt.
lesson-title-dots-and-boxes-safe-lines = { idea-title-safe-line }
lesson-text-dots-and-boxes-safe-lines = Die dritte Seite eines Kästchens schenkt es dem Gegner. Eine Linie ist sicher, wenn sie keinem Kästchen die dritte Seite gibt. Zieh die letzte sichere Linie, dann muss der Gegner anfangen zu schenken.
lesson-title-dots-and-boxes-short-chains = { idea-title-small-gift }
lesson-text-dots-and-boxes-short-chains = Sind die sicheren Linien weg, bilden die Kästchen Ketten, und eine Linie verschenkt eine ganze Kette. Gib also die kürzeste her. Der Gegner nimmt sie, muss noch mal ziehen und öffnet dir die nächste.
lesson-title-dots-and-boxes-double-cross = { idea-title-double-deal }
lesson-text-dots-and-boxes-double-cross = Nimmst du eine Kette ganz, musst du die nächste öffnen. Lass stattdessen ihre letzten zwei Kästchen liegen, indem du die Linie am hinteren Ende ziehst. Der Gegner nimmt beide mit einer Linie und muss dir die nächste Kette öffnen.
lesson-title-dots-and-boxes-chain-of-two = Die Zweierkette
lesson-text-dots-and-boxes-chain-of-two = Öffnest du eine Zweierkette am Ende, kann der Gegner dir beide Kästchen zurückgeben. Zieh deshalb die Linie zwischen ihnen. Dann nützt kein Verzicht, und die nächste Kette wird dir geöffnet.
lesson-title-dots-and-boxes-loops = Ringe
lesson-text-dots-and-boxes-loops = Ein Ring ist eine Kette, die sich schließt. Um darin die Kontrolle zu behalten, musst du vier Kästchen liegen lassen: Zieh die Linie, die sie in zwei Paare teilt. Das ist teuer, also zähl vorher: Manchmal nimmst du besser alle.
lesson-title-dots-and-boxes-long-chain-rule = { idea-title-long-chain-rule }
lesson-text-dots-and-boxes-long-chain-rule = Wer die erste lange Kette öffnen muss, also eine ab drei Kästchen, verliert meist. Deshalb will die Seite, die begonnen hat, dass Punkte plus lange Ketten eine gerade Zahl ergeben, die andere eine ungerade. Ringe zählen nicht, und hier hat X begonnen.
lesson-title-dots-and-boxes-sacrifice = { idea-title-sacrifice }
lesson-text-dots-and-boxes-sacrifice = Eine sichere Linie ist nicht immer eine gute. Müsstest nach den sicheren Linien du die lange Kette öffnen, verschenk jetzt ein, zwei Kästchen. Das ändert, wem die Züge ausgehen.
lesson-title-battleship-first-shots = Die ersten Schüsse
lesson-text-battleship-first-shots = Fünf Schiffe sind versteckt; du versenkst eines, wenn du alle seine Felder triffst. Fang nahe der Mitte an: Dort passen mehr Schiffe hin als am Rand. Hast du getroffen, schieß direkt daneben.
lesson-title-battleship-finishing = { idea-title-finish-ship }
lesson-text-battleship-finishing = Ein getroffenes Schiff ist das beste Ziel. Probier die Felder neben dem Treffer, wo Platz ist, bis ein zweiter Treffer die Richtung zeigt. Folge ihr, und mach nach einem Fehlschuss am anderen Ende weiter.
lesson-title-battleship-touching = Schiffe Seite an Seite
lesson-text-battleship-touching = Treffer in einer Reihe müssen nicht ein Schiff sein. Sind beide Enden Fehlschüsse und nichts ist gesunken, liegen Schiffe nebeneinander: Schieß quer zur Reihe. Und ein Treffer, der nach dem Versenken übrig bleibt, ist ein weiteres Schiff.
lesson-title-battleship-gaps = { idea-title-no-room }
lesson-text-battleship-gaps = Schau, welche Schiffe noch schwimmen und wie lang sie sind. Eine Lücke, die quer und längs zu kurz für sie ist, ist sicher leer. Schieß nur dorthin, wo noch eines hinpasst.
lesson-title-battleship-likeliest = { idea-title-open-water }
lesson-text-battleship-likeliest = Zähl, auf wie viele Arten ein Schiff über einem Feld liegen kann: je mehr, desto besser der Schuss. Die Mitte einer langen Lücke schlägt ihre Enden. Am besten ist ein Feld, in dem sich zwei Lücken kreuzen.
lesson-title-battleship-chessboard = { idea-title-parity }
lesson-text-battleship-chessboard = Selbst das kürzeste Schiff bedeckt zwei Nachbarfelder: Wer wie im Schachbrett auf jedes zweite schießt, findet alle. Bleib bei einer Farbe, dann suchst du nur das halbe Meer ab. Hat das kürzeste übrige Schiff drei Felder, reicht jedes dritte.
lesson-title-battleship-hiding = Verstecken
lesson-text-battleship-hiding = Ein guter Jäger probiert erst die Mitte und dann die Felder um jeden Treffer. Ein Schiff am Rand wird deshalb eher spät gefunden, eines neben einem anderen früh. Leg aber nicht alle an den Rand: Wer das merkt, sucht dort zuerst.
lesson-title-computer-minimax = Vorausdenken
lesson-text-computer-minimax = Bei Tic-Tac-Toe ist nichts verborgen. Der Computer kann also jeden Zug und jede Antwort durchprobieren, bis zum Ende. Eine Stellung ist so viel wert wie ihr bester Zug, vorausgesetzt, der Gegner denkt genauso. Das ist Minimax.
lesson-title-computer-alpha-beta = Weglassen, was nichts ändert
lesson-text-computer-alpha-beta = Zeigt eine Antwort, dass ein Zug nicht besser ist als ein schon gefundener, ändern die übrigen Antworten nichts mehr. Alpha-Beta lässt sie weg und findet doch denselben Wert. Geh denselben Baum durch und sieh zu, wie es schneidet.
lesson-title-computer-own-position = Probier eine eigene Stellung
lesson-text-computer-own-position = Spiel beliebige Züge auf dem Brett, und beide Bäume folgen ihm. Öffne einen Zweig der Liste, um zu sehen, wie viele Stellungen Alpha-Beta spart.
lesson-title-computer-counting = Verborgenes zählen
lesson-text-computer-counting = Beim Schiffeversenken sind die Schiffe verborgen. Deshalb zählt der Computer alle Aufstellungen der Schiffe, die zu den bisherigen Angaben passen. Der Anteil der Aufstellungen, die ein Feld belegen, ist die Trefferchance dort.
lesson-title-computer-too-big = Wenn der Baum zu groß ist
lesson-text-computer-too-big = Gomoku, Ultimate und die größeren Bretter bei Käsekästchen haben zu viele Stellungen, um bis zum Ende zu suchen. Dort rechnet der Computer so weit, wie er in einer Sekunde kommt, und schätzt den Rest. Wähle in einem beliebigen Spiel „Sicht des Computers zeigen“, um ihm zuzusehen.
lesson-title-computer-arena = Schreib deinen eigenen Spieler
lesson-text-computer-arena = Zu Quadrille gehört eine Arena: ein Befehl, der deinen Bot, egal in welcher Programmiersprache, gegen diese Spieler oder eine ganze Klasse antreten lässt. Für den ersten Bot reichen zehn Zeilen. Ein Beispiel steht in docs/arena.md im Quellcode von Quadrille.

## Lessons’ steps

lesson-text-step-your-threat = Noch ein Zug, und deine Reihe ist voll.
lesson-text-step-their-threat = Der Gegner droht, am markierten Feld zu gewinnen.
lesson-text-step-blocked = Gerade noch blockiert.
lesson-text-step-won = Du gewinnst.
lesson-text-step-find = Achte auf den markierten Zug.
lesson-text-step-must-block = Eine Drohung: Der Gegner muss blockieren.
lesson-text-step-two-threats = Zwei Drohungen auf einmal!
lesson-text-step-only-one = Der Gegner kann nur eine abwehren.
lesson-text-step-under = Ein Stein auf dem Stoppschild machte das Feld erreichbar.
lesson-text-step-keep-off = Spiel woanders, dann bleibt es unerreichbar.
lesson-text-step-stacked = Zwei Drohungen, direkt übereinander.
lesson-text-step-lifts = Wer die untere blockiert, gibt die obere frei.
lesson-text-step-waiting = Deine Drohung ist noch unerreichbar: Warte ab.
lesson-text-step-no-safe-move = Der Gegner hat keinen sicheren Zug mehr.
lesson-text-step-odd-threat = Du hast begonnen und drohst in einer ungeraden Zeile.
lesson-text-step-their-three = An jedem Ende bekäme der Gegner einen offenen Vierer.
lesson-text-step-three = Ein offener Dreier: Der Gegner muss antworten.
lesson-text-step-open-four = Ein offener Vierer: An beiden Enden drohen fünf.
lesson-text-step-four-three = Vierer und offener Dreier auf einmal!
lesson-text-step-two-threes = Zwei offene Dreier auf einmal!
lesson-text-step-sent = Der Platz des letzten Zugs bestimmt das nächste Brett.
lesson-text-step-small-board = Drei in einer Reihe gewinnen ein kleines Brett.
lesson-text-step-bad-cells = Jedes Feld mit Stoppschild ließe den Gegner dort spielen.
lesson-text-step-choose-board = Mehrere Bretter sind zu haben, aber nur eines ergibt eine Reihe.
lesson-text-step-let-them = Der Gegner kann jetzt ein Brett gewinnen. Soll er!
lesson-text-step-take = Ein Kästchen hat drei Seiten. Zieh die vierte.
lesson-text-step-again = Es gehört dir, und du ziehst noch mal.
lesson-text-step-enough = Mehr als die Hälfte der Kästchen gehört dir.
lesson-text-step-safe = Nur die markierte Linie verschenkt nichts.
lesson-text-step-chains = Keine Linie ist mehr sicher: Jedes Kästchen liegt in einer Kette.
lesson-text-step-smallest = Verschenk die kürzeste: ein einzelnes Kästchen.
lesson-text-step-must-open = Der Gegner musste dir eine Kette öffnen.
lesson-text-step-decline = Nimm diese nicht. Zieh die markierte Linie.
lesson-text-step-split = Zieh zwischen den beiden Kästchen, nicht am Ende.
lesson-text-step-count = 16 Punkte und 2 lange Ketten: gerade, gut für den, der begann.
lesson-text-step-safe-loses = Hier verliert jede sichere Linie.
lesson-text-step-fleet = Fünf Schiffe sind versteckt. Hier darfst du spicken.
lesson-text-step-where = Wo kann das letzte Schiff liegen?
lesson-text-step-own-fleet = Deine Flotte. Wo sucht der Gegner zuerst?
lesson-text-step-pattern = Schieß auf jedes zweite Feld.

## How the computer thinks

learn-levels = Ein Sieg für X zählt +1, ein Remis 0 und ein Sieg für O −1. X (MAX) wählt also den höchsten Wert und O (MIN) den niedrigsten.
search-max = MAX
search-min = MIN
search-diagram = Der Spielbaum. Jeder Schritt wird darunter beschrieben.
search-step = Schritt
search-step-back = Zurück
search-play = Abspielen
search-pause = Pause
search-alpha-beta = Alpha-Beta
search-count = Besuchte Stellungen: { $visited } von { $nodes }.
search-start = Das sind alle möglichen Fortsetzungen. Drück „Schritt“, um sie zu durchsuchen.
search-root =
    { $side ->
        [max] X ist am Zug und will den höchsten Wert.
       *[min] O ist am Zug und will den niedrigsten Wert.
    }
search-try =
    { $side ->
        [max] Versuch: { $token } auf { $cell }. Jetzt will X den höchsten Wert.
       *[min] Versuch: { $token } auf { $cell }. Jetzt will O den niedrigsten Wert.
    }
search-leaf = { $token } auf { $cell } beendet die Partie mit dem Wert { $value }.
search-best = Von { $cell } kommt { $value } zurück: hier bisher das Beste für { $token }.
search-no-better = Von { $cell } kommt { $value } zurück: nicht besser für { $token }, es bleibt beim früheren Zug.
search-cut =
    { $side ->
        [max] Schnitt! X bekommt hier mindestens { $value }, und O kann X anderswo schon auf { $limit } begrenzen. Die übrigen Züge spielen keine Rolle.
       *[min] Schnitt! O begrenzt X hier auf höchstens { $value }, und X bekommt anderswo schon { $limit }. Die übrigen Züge spielen keine Rolle.
    }
search-done = Die Stellung hat den Wert { $value }, und { $token } spielt { $cell }.
search-game-over = Diese Partie ist zu Ende, es gibt also nichts zu suchen. Nimm unten einen Zug zurück.
search-too-big = Dieser Baum ist zu groß zum Zeichnen. Spiel unten weiter, bis höchstens { $most } Felder frei sind.
learn-adviser = Markiere ein paar Schüsse und sieh zu, wie die Zahl sinkt. Dieses Raster wird gespeichert und kann dich so auch bei einer Partie auf Papier beraten: Trag deine Schüsse der Reihe nach ein, jeweils mit der Antwort darauf.
tree-back = Zug zurück
tree-empty = Brett leeren
tree-wins = { $token } gewinnt
tree-draw = Remis
tree-positions =
    { $count ->
        [one] { $grouped } Stellung
       *[other] { $grouped } Stellungen
    }
tree-summary = Bei bestem Spiel: { $outcome }. Minimax besucht { $positions }, um sicher zu sein. Alpha-Beta kommt mit { $visited } zum selben Ergebnis und spart so { $saved }.
tree-branch = { $token } auf { $cell }: { $outcome }
tree-leaf = hier endet die Partie
tree-pruned = abgeschnitten: { $positions } übersprungen
tree-visits = Alpha-Beta besucht { $visited } von { $nodes }
adviser-mark-as = Nächstes Feld markieren als
adviser-miss = Wasser
adviser-hit = Treffer
adviser-sank = { ship-name } versenkt
adviser-unmarked = Nicht beschossen
adviser-clear = Raster leeren
adviser-counting = Wird gezählt …
adviser-layouts =
    { $count ->
        [one] Nur eine Aufstellung passt.
       *[other] { $grouped } Aufstellungen passen.
    }
adviser-correct-it = Korrigiere eine Markierung oder drück „Zurück“.
adviser-already-marked = { $cell } ist schon so markiert. Wähle zum Korrigieren erst eine andere Markierung.
adviser-not-marked = Auf { $cell } gibt es keine Markierung zum Löschen.
adviser-erased = { $cell } gelöscht.
legend-adviser = Prozent der Aufstellungen mit einem Schiff dort. Der Rahmen zeigt den Schuss des Computers.

## Progress, and the statistics below it

choose-a-game = Spiel wählen
progress-welcome = Hier beginnt dein Fortschritt
progress-welcome-about = Gewinne eine Partie, löse ein Rätsel oder schließ eine Lektion ab. Hier siehst du dann, wie weit du bist und was als Nächstes kommt.
progress-or-lesson = Oder beginne mit einer Lektion
progress-other-games = Probier ein anderes Spiel
progress-lessons = { $done } von { $lessons } Lektionen
progress-rating = Wertung bei Rätseln
progress-rating-since = Rätselwertung seit dem { $date }
progress-missed = Am häufigsten übersehen
progress-times = { $times }×
progress-practise = Üben
progress-practise-idea = Üben: { $idea }
next-step = Nächster Schritt
next-step-lesson = Lektion: { $title }
next-step-game = Spiel gegen „{ $strength }“
next-step-puzzle = Löse ein Rätsel
statistics-of = Statistik: { $game }
bar-won = { $count } gewonnen
bar-lost = { $count } verloren
bar-drawn = { $count } unentschieden
bar-abandoned = { $count } abgebrochen
bar-won-by = { $count } für { $seat }
best-quickest = Schnellster Sieg
best-in-shots = Schüsse
best-in-moves =
    { $moves ->
        [one] Zug
       *[other] Züge
    }
best-wins-in-a-row = Beste Serie
best-days-in-a-row = Beste Tagesserie
daily-streak = Tage in Folge
best-streak-now = aktuell { $now }
best-accuracy = Treffer{"\u00AD"}quote
best-of-shots = der Schüsse trafen
trend-score = Siege minus Niederlagen in deinen letzten { game-count }
trend-shots = Schüsse bei deinen letzten { $wins } Siegen: Weniger ist besser
trend-described = Eine Linie, die von { $first } bis { $last } verläuft
opponent-friend = Ein Freund
opponent-pair = { $first } und { $second }
opponent-distant = Ein Freund (Fernpartie)
opponent-challenge = Herausforderung
opponent-computers = Zwei Computer
assisted = mit Hilfe
histogram = Schüsse bis zum Sieg
# The heading gives the unit, which would wrap here.
histogram-bin = { $from }–{ $to }
histogram-wins =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }
recent-games = Letzte Partien
recent-show-all = Alle zeigen
recent-game = { $game }: { $result }
recent-won = Gewonnen
recent-lost = Verloren
recent-drawn = Unentschieden
recent-won-by = Sieg für { $seat }
statistics-erase = Statistik löschen
statistics-erase-question = Alle Ergebnisse und gespeicherten Partien werden gelöscht, samt den darin übersehenen Motiven. Laufende Partien und Punkte bleiben erhalten.
statistics-erase-consent = Ja, löschen
statistics-erased = Statistik gelöscht.

## Export and import

backup-explained = Partien, Punkte, Statistik und Einstellungen liegen nur in diesem Browser. Mit einer einzigen Datei nimmst du alles in einen anderen mit.
backup-may-be-erased = Safari löscht sie nach sieben Tagen ohne Besuch. Exportiere sie also ab und zu.
export = Exportieren
exported = Exportiert. Die Datei liegt in deinen Downloads.
export-failed = Dieser Browser hat die Datei nicht gespeichert.
import = Importieren
import-preview = Was der Import ändert
import-warning = Der Import dieser Datei ändert Folgendes. Exportiere vorher, falls du zum alten Stand zurückwillst.
import-confirm = Import bestätigen
import-adds = { $part }: Der Stand der Datei ({ $after }) kommt hinzu.
import-merges = { $part }: wird mit dem Stand der Datei zusammengeführt (danach: { $after }).
import-conflict = { $part }: Was soll bleiben?
import-keep = Der Stand dieses Browsers: { $summary }
import-take = Der Stand der Datei: { $summary }
import-changes-language = Die Sprache wechselt zu { $language }.
import-sets-aside = Beschädigte oder neuere Daten in der Datei ({ piece-count }) werden beiseitegelegt und bleiben in späteren Exporten erhalten.
import-nothing-new = Der Import dieser Datei würde nichts ändern: Alles ist schon da.
import-unchanged = Es wurde nichts geändert.
imported = Importiert.
import-full = Im Speicher dieses Browsers ist kein Platz für die Datei, daher wurde nichts importiert. Schaffe Platz und versuche es noch einmal.
import-blocked = Dieser Browser blockiert das Speichern, daher hält der Import nur, bis du die Seite verlässt. Bewahre die Datei auf.
file-unreadable = Diese Datei konnte nicht gelesen werden.
file-too-large = Diese Datei ist größer als 5 MB und damit zu groß für eine Quadrille-Sicherung.
file-too-deep = Diese Datei ist zu tief verschachtelt für eine Quadrille-Sicherung.
file-empty = Diese Datei ist leer.
file-cut-off = Diese Datei ist abgeschnitten: Das Ende fehlt.
file-not-text = Diese Datei ist kein Text und damit keine Quadrille-Sicherung.
file-not-json = Diese Datei ist kein JSON: Der Fehler liegt in Zeile { $line }, Spalte { $column }.
file-not-a-backup = Diese Datei ist JSON, aber keine Quadrille-Sicherung.
file-newer = Diese Sicherung stammt aus einer neueren Version von Quadrille. Aktualisiere Quadrille und importiere sie dann erneut.
summary-settings =
    { $theme ->
        [light] helles Design
        [dark] dunkles Design
       *[system] Systemdesign
    }, Ton { $sound ->
        [off] aus
       *[on] an
    }
summary-daily =
    { $fleets ->
        [one] { $fleets } Flotte
       *[other] { $fleets } Flotten
    } versenkt
summary-hunts =
    { $hunts ->
        [one] { $hunts } Jagd
       *[other] { $hunts } Jagden
    }
summary-puzzles = { $solved } gelöst
summary-rung = { $game } auf Stufe { $strength }
summary-lessons = { $done } geschafft
summary-finished-game = eine beendete Partie
summary-open-game =
    { $moves ->
        [0] keine Partie begonnen
       *[other] eine laufende Partie nach { move-count-dative }
    }
summary-analyses =
    { $boards ->
        [one] ein Brett
       *[other] { $boards } Bretter
    }
summary-table = { $game }, Stand { $first }:{ $second }
summary-players = { $first } gegen { $second }
summary-move = Zug { $number } war { $cell }
summary-speed = Tempo: { $speed }
summary-not-learning = Lernen aus
summary-placing = Flotte aufgestellt, noch kein Schuss
summary-seats = { game-count } als { $seat }
summary-seat-used = zuletzt benutzt: { $date }, { $time }
set-aside-count = Als beschädigt oder neuer beiseitegelegt: { piece-count }. „Exportieren“ sichert diese Daten unverändert mit.
set-aside-download = Beiseitegelegtes herunterladen
set-aside-delete = Beiseitegelegtes löschen
set-aside-delete-question = Die Daten sind dann endgültig weg, außer du hast sie heruntergeladen.
set-aside-delete-consent = Ja, löschen
set-aside-deleted = Die beiseitegelegten Daten sind gelöscht.

## Names shared with the engine

ship-name =
    { $ship ->
        [carrier] Flugzeugträger
        [battleship] Schlachtschiff
        [cruiser] Kreuzer
        [submarine] U-Boot
        [patrol-boat] Schnellboot
       *[destroyer] Zerstörer
    }
# With its article, to start a sentence.
ship-subject =
    { $ship ->
        [carrier] Der Flugzeugträger
        [battleship] Das Schlachtschiff
        [cruiser] Der Kreuzer
        [submarine] Das U-Boot
        [patrol-boat] Das Schnellboot
       *[destroyer] Der Zerstörer
    }
ship-accusative =
    { $ship ->
        [carrier] den Flugzeugträger
        [battleship] das Schlachtschiff
        [cruiser] den Kreuzer
        [submarine] das U-Boot
        [patrol-boat] das Schnellboot
       *[destroyer] den Zerstörer
    }
# The second ship of a sentence, in the accusative.
ship-other-name =
    { $other ->
        [carrier] den Flugzeugträger
        [battleship] das Schlachtschiff
        [cruiser] den Kreuzer
        [submarine] das U-Boot
        [patrol-boat] das Schnellboot
       *[destroyer] den Zerstörer
    }
# Follows "Brett" or "Feld".
ninth-name =
    { $board ->
        [0] oben links
        [1] oben Mitte
        [2] oben rechts
        [3] Mitte links
        [4] in der Mitte
        [5] Mitte rechts
        [6] unten links
        [7] unten Mitte
       *[8] unten rechts
    }

## Lists

list-more = { $list }, { $item }
list-last = { $list } und { $item }

## What the rules refuse

why-game-over = Die Partie ist zu Ende.
why-cell-off-grid = { $cell } liegt außerhalb des Spielfelds.
why-cell-taken = { $cell } ist schon besetzt.
why-cell-already-fired-at = Auf { $cell } wurde schon geschossen.
why-cell-in-closed-board = { $cell } liegt in einem Brett, das schon geschlossen ist.
why-cell-in-wrong-board = { $cell } liegt im falschen Brett: Der letzte Zug schickt dich ins Brett { ninth-name }.
why-ship-off-grid = { ship-subject } würde über den Rand ragen.
why-ship-overlaps = { ship-subject } würde { ship-other-name } überdecken.
why-ship-touches = { ship-subject } würde { ship-other-name } berühren. Das ist nicht erlaubt, auch nicht über Eck.
why-ship-already-placed = { ship-subject } ist schon platziert.
why-ship-surplus = { ship-subject } wäre in dieser Flotte ein Schiff zu viel.
why-fleet-count = Eine Flotte hat 1 bis { $most } Schiffe.
why-fleet-size = Ein Schiff belegt 1 bis { $most } Felder.
why-fleet-no-room = So viele Schiffe passen nicht ohne Berührung auf das Raster.
why-chance-about = etwa { $percent } %
why-ship-missing = { ship-subject } ist noch nicht platziert.
why-ship-misshapen =
    { ship-subject } muss { $size ->
        [one] { $size } Feld
       *[other] { $size } Felder
    } in gerader Linie belegen.
why-rules-side = Ein Brett ist 3 bis 15 Felder breit und 3 bis 15 hoch.
why-rules-line = Eine Reihe ist 3 bis 6 Felder lang.
why-rules-line-too-long = Eine { $line }er-Reihe passt nicht auf dieses Brett.

## Questions that the engine cannot answer

why-bad-question = Der Computer hat die Frage nicht verstanden.
why-unreadable-answer = Die Antwort des Computers war nicht lesbar.
why-no-move-left = die Partie ist zu Ende
why-goal-too-hard = Der Beweis für dieses Ziel dauert zu lange.
why-goal-not-of-game = In diesem Spiel gibt es dieses Ziel nicht.
why-refused-move = Zug { $number }: { $fault }
why-refused-shot = Schuss { $number }: { $fault }
why-ship-already-sunk = { ship-subject } ist schon versenkt.
why-all-sunk = Alle Schiffe sind versenkt, die Partie ist also zu Ende.
# The claims end a relative clause, so their verb comes last.
why-contradiction = Die Angaben widersprechen sich: Es gibt keine Flotte, bei der Schuss { $number } auf { $cell } { $claim }.
why-contradiction-apart = Die Angaben widersprechen sich: Es gibt keine Flotte ohne Berührungen, bei der Schuss { $number } auf { $cell } { $claim }.
why-claim-miss = ins Wasser geht
why-claim-hit = trifft, ohne etwas zu versenken
why-claim-sunk = { ship-accusative } versenkt
why-claim-sunk-as-outlined = { ship-accusative } wie eingezeichnet versenkt

## Battleship's hints

why-chance = { $percent } %
why-chance-tiny = unter 1 %
why-chance-huge = über 99 %
why-aim-certain = { $cell }: Jede noch mögliche Flotte belegt dieses Feld.
why-aim-chance = { $cell }: Dieses Feld ist bei { $chance } der noch möglichen Flotten belegt.
why-aim-ahead = { $fact } { $likeliest } ist mit { $best_chance } wahrscheinlicher, aber der Computer erwartet, dass { $cell } die weitere Suche verkürzt.
why-aim-salvo = Die besten Trefferchancen: { $shots }.
why-aim-salvo-shot = { $cell } ({ $chance })

## Battleship's review

why-shot-rival = { $cell } hatte { $chance }
why-shot-spare = Auf { $cell } konnte kein Schiff liegen, aber die Salve hatte Schüsse übrig.
why-shot-wasted = Auf { $cell } konnte kein Schiff liegen; { $rival }.
why-shot-certain = { $cell } war ein sicherer Treffer.
why-shot-likeliest = { $cell } hatte die beste Chance: { $chance }.
why-shot-among-likeliest =
    { $count ->
        [one] { $cell } war das wahrscheinlichste Feld, mit einer Chance von { $chance }.
       *[other] { $cell } gehörte zu den { $count } wahrscheinlichsten Feldern, mit einer Chance von { $chance }.
    }
why-shot-fair = { $cell } war ein ordentlicher Schuss, mit einer Chance von { $chance }; { $rival }.
why-shot-as-clever = { $cell } war auch die Wahl von „Maximal“, mit einer Chance von { $chance }; { $rival }.
why-shot-poor = { $cell } hatte nur eine Chance von { $chance }; { $rival }.

## What Clever has learned

why-habits-no-games = Der Computer hat noch keine beendeten Partien von dir, aus denen er lernen kann.
why-habits-none = Der Computer hat bisher keine Gewohnheit bei dir bemerkt.
# The habits follow "dass du", so their verb comes last.
why-habits = Der Computer hat bemerkt, dass du { $habits }.
why-habit-in-fleets =
    { $habit } ({ $total ->
        [one] { $count }-mal bei deiner letzten Flotte
       *[other] { $count } deiner letzten { $total } Flotten
    })
why-habit-in-ships =
    { $habit } ({ $total ->
        [one] { $count }-mal bei deinem letzten Schiff
       *[other] { $count } deiner letzten { $total } Schiffe
    })
why-habit-in-openings =
    { $habit } ({ $total ->
        [one] { $count }-mal bei deinem letzten Eröffnungsschuss
       *[other] { $count } deiner letzten { $total } Eröffnungsschüsse
    })
why-habit-repeats = dieselbe Flotte mehrmals versteckst
why-habit-apart = deine Schiffe auf Abstand hältst
why-habit-rim = Schiffe an den Rand legst
why-habit-inland = Schiffe vom Rand fernhältst
why-habit-across = Schiffe waagerecht legst
why-habit-down = Schiffe senkrecht legst
why-habit-left = die linke Hälfte bevorzugst
why-habit-right = die rechte Hälfte bevorzugst
why-habit-top = die obere Hälfte bevorzugst
why-habit-bottom = die untere Hälfte bevorzugst
why-habit-same-cells = Schiffe auf dieselben Felder wie in der Partie davor legst
why-habit-opens-inland = zuerst abseits des Rands suchst
why-habit-opens-on-rim = zuerst den Rand absuchst

## Dots and Boxes: refusals and motives

why-dots-dot-not-line = { $cell } ist ein Punkt: Wähle eine Linie zwischen zwei Punkten.
why-dots-box-not-line = { $cell } ist ein Kästchen: Wähle eine seiner Seiten.
why-dots-already-drawn = { $cell } ist schon gezogen.
why-dots-rules-side = Ein Brett ist 2 bis 6 Kästchen breit und 2 bis 6 hoch.
why-dots-takes-box = holt ein Kästchen
why-dots-takes-two = holt zwei Kästchen auf einmal
why-dots-safe = ist eine sichere Linie (sie gibt keinem Kästchen die dritte Seite)
why-dots-declines-two = behält die Kontrolle durch Verzicht auf die letzten zwei Kästchen (nimmt der Gegner sie, muss er noch mal ziehen)
why-dots-declines-four = behält die Kontrolle durch Verzicht auf die letzten vier Kästchen (nimmt der Gegner sie, muss er noch mal ziehen)
why-dots-gives-least = verschenkt am wenigsten ({ $boxes })
why-dots-sacrifices = opfert { $boxes } im Kampf um die Kontrolle (wem die anderen Züge ausgehen, der muss eine lange Kette öffnen)
why-dots-opens-early = opfert früh { $boxes } (der Gegner muss zwei zurückgeben oder die Kontrolle abgeben)
why-dots-opens-loop = opfert einen Ring aus { $boxes } (die Kontrolle kostet den Gegner dort vier statt zwei)
why-dots-one-box = ein Kästchen
why-dots-boxes = { $count } Kästchen

## Hints

why-move-outlook = { $cell } { $outlook }.
why-move-with-motive = { $cell } { $motive } und { $outlook }.
why-move-in-lost-game = { $cell } { $motive }, aber bei bestem Gegenspiel ist die Partie verloren.
why-motive-none = ist so gut wie jeder andere Zug
why-motive-blocks = blockiert die Reihe des Gegners
why-motive-blocks-and-forks = blockiert die Reihe des Gegners, schafft zwei Drohungen zugleich
why-motive-forks = schafft zwei Drohungen zugleich
why-motive-threatens = droht eine Reihe zu vollenden
why-motive-stops-fork = verhindert eine Doppeldrohung des Gegners
why-motive-prepares-fork = bereitet eine Doppeldrohung vor
why-motive-wins-board = gewinnt das Brett { ninth-name }
why-motive-blocks-in-board = blockiert eine Reihe im Brett { ninth-name }
why-motive-sends-to-board = schickt den Gegner ins Brett { ninth-name }
why-outlook-wins = erzwingt den Sieg
why-outlook-wins-now = gewinnt sofort
why-outlook-wins-next = erzwingt den Sieg beim nächsten Zug des Gegners
why-outlook-wins-in = erzwingt den Sieg in { move-count-dative }
why-outlook-wins-within = erzwingt den Sieg in höchstens { move-count-dative }
why-outlook-draws-now = beendet die Partie mit einem Remis
why-outlook-keeps-draw = hält das Remis
why-outlook-looks-best = sieht mit geschätzt { $percent } % am besten aus

## Reviews of those games

why-move-win-to-draw = { $cell } verschenkt den Sieg, es bleibt ein Remis. { $reason }
why-move-win-to-loss = { $cell } macht aus einem Sieg eine Niederlage. { $reason }
why-move-draw-to-loss = { $cell } macht aus einem Remis eine Niederlage. { $reason }
why-move-allows-win = { $cell } lässt den Gegner den Sieg erzwingen. { $reason }
why-move-ignores-threat = { $cell } übersieht { $threat } und verliert. { $reason }
why-move-loses-sooner = { $cell } übersieht { $threat } und verliert schneller als { $better }.
why-threat-line = die Gewinndrohung des Gegners
why-threat-fork = die Chance des Gegners auf eine Doppeldrohung
why-move-only-draws = { $cell } bringt nur ein Remis. { $reason }
why-move-looks-poor = { $cell } senkt die geschätzten Aussichten auf { $percent } %. { $reason }
why-move-keeps-win = { $cell } bleibt auf Siegkurs. { $reason }
why-move-loses-like-all = { $cell } verliert, wie jeder andere Zug auch.
why-move-looks-reasonable = { $cell } sieht mit geschätzt { $percent } % solide aus.

## Four in a row: refusals and clauses

why-cell-in-full-column = { $cell } liegt in einer vollen Spalte.
why-cell-floating = Unter { $cell } liegt nichts: Ein Stein landet in dieser Spalte auf { $landing }.
why-motive-lays-threat = baut auf { $threat } eine Drohung für später auf
why-motive-avoids-under = meidet das Feld unter der gegnerischen Drohung auf { $threat }
why-threat-above = die gegnerische Drohung direkt darüber auf { $threat }

## Gomoku: refusals and clauses, and set-up positions

why-cell-forbidden = { $cell } ist für Schwarz verboten: Das ergäbe { ban-name }.
why-cell-before-choice = { $cell } geht erst, wenn eine Seite gewählt ist.
why-choice-not-offered = { $cell } steht gerade nicht zur Wahl.
why-choice =
    { $name ->
        [take-black] „Schwarz nehmen“
        [take-white] „Weiß nehmen“
       *[place-two] „Noch zwei setzen“
    }
why-motive-evens-opening = hält die Eröffnung ausgeglichen
why-motive-forces-ban = bildet einen Vierer (den Schwarz nicht blockieren darf)
why-setup-not-possible = Dieses Spiel kann nicht mit einer aufgebauten Stellung beginnen.
why-setup-holds-line = { $cell } liegt in einer Reihe, die das Spiel beendet hätte.
