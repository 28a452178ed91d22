## The site. The build also writes these into index.html and the manifest, so they take no arguments.

# This language's name for itself.
language-name = English
site-name = Quadrille
site-title = Quadrille: pencil-and-paper games
site-description = Tic-tac-toe, Battleship, Four in a row, Dots and Boxes, Gomoku and Ultimate tic-tac-toe, against a friend or a computer that shows how it thinks. Free, and works offline.
site-loading = Sharpening the pencils…
site-load-failed = Quadrille could not be loaded. Check your connection, then reload.
site-needs-javascript = Quadrille needs JavaScript. Turn it on for this site, then reload.
site-needs-webassembly = Quadrille needs WebAssembly, which this browser lacks or has turned off.

## Each game's name, by its name in addresses

game-tic-tac-toe = Tic-tac-toe
game-battleship = Battleship
game-ultimate = Ultimate tic-tac-toe
game-gomoku = Gomoku
game-four-in-a-row = Four in a row
game-dots-and-boxes = Dots and Boxes

## Each game's blurb and rules, by the same name. The rules' first three lines have pictures.

blurb-tic-tac-toe = Three in a row, on this board or a bigger one.
rules-tic-tac-toe =
    Take turns to put your token in an empty cell.
    Three in a row wins: across, down or diagonally.
    A full board with no line is a tie.
blurb-battleship = Hide your ships, and hunt theirs.
rules-battleship =
    Hide your ships, across or down.
    Take turns to fire. A ripple is a miss, and a burst is a hit.
    Hit every cell of a ship to sink it. Sink them all to win.
blurb-ultimate = Nine boards in one. Your move picks the next.
rules-ultimate =
    Where you play in a small board picks the board for the reply.
    Three in a row wins a small board, and closes it.
    Three small boards in a row win the game.
    If you are sent to a board that is won or full, play in any other.
blurb-gomoku = Five in a row: easy to learn, deep to play.
rules-gomoku =
    Take turns to put your token in any empty cell.
    Five or more in a row wins: across, down or diagonally.
    Block an open three at once, or it becomes unstoppable.
blurb-four-in-a-row = Drop discs, and be first to line up four.
rules-four-in-a-row =
    Take turns to drop a disc down a column. The keys 1 to 7 do it too.
    Four in a row wins: across, down or diagonally.
    Never play just under a cell that would win for the other side.
blurb-dots-and-boxes = Close the most boxes, and know when not to.
rules-dots-and-boxes =
    Take turns to draw a line between two dots.
    Draw a box’s fourth side to win it, and then move again.
    When every line is drawn, whoever has more boxes wins.
# What a search engine or a chat shows of each real page. page-title adds the site's name.
page-title-home = Pencil-and-paper games, free online
page-description-home = Play tic-tac-toe, Battleship, Four in a row, Dots and Boxes and Gomoku against a friend or the computer. Free, with no sign-up, and it works offline.
page-title-puzzles = Puzzles in Gomoku, Four in a row and more
page-description-puzzles = Find the winning move in over 2,000 puzzles from Gomoku, Four in a row, Dots and Boxes and Ultimate tic-tac-toe. They suit your level, and there are three for each day.
page-title-learn = Learn to win: strategy lessons for six games
page-description-learn = Short lessons with positions to play, for tic-tac-toe, Battleship, Gomoku, Four in a row and more. Then see how the computer thinks, with minimax step by step.
page-title-tic-tac-toe = Tic-tac-toe online, with a friend or the computer
page-description-tic-tac-toe = Play tic-tac-toe with a friend, on one device or by link, or against a computer from beginner to unbeatable. Free, with no sign-up, and with bigger boards too.
page-title-battleship = Battleship online, with a friend or the computer
page-description-battleship = Hide your fleet and sink the other one. Play Battleship against the computer at six strengths, or send a friend a link. Free, with no sign-up.
page-title-ultimate = Ultimate tic-tac-toe online, with a friend or the computer
page-description-ultimate = Nine boards in one, where your move picks the next. Play Ultimate tic-tac-toe against the computer at eight strengths, or send a friend a link. Free, with no sign-up.
page-title-gomoku = Gomoku online: five in a row, with a friend or the computer
page-description-gomoku = Play Gomoku on boards of 15×15 to 20×20 against the computer at eight strengths, or send a friend a link. With hints, Renju and Swap2. Free, with no sign-up.
page-title-four-in-a-row = Four in a row online, with a friend or the computer
page-description-four-in-a-row = Drop discs until four line up. Play a computer from beginner to perfect, or send a friend a link, then review your moves. Free, with no sign-up.
page-title-dots-and-boxes = Dots and Boxes online, with a friend or the computer
page-description-dots-and-boxes = Join the dots and close the most boxes, on boards from 2×2 to 6×6. Play the computer at eight strengths, or send a friend a link. Free, with no sign-up.
# The guide under a game's table. Each line of a winning message is a paragraph.
guide = About this game
guide-winning = How to win
guide-pages = More to play
guide-home = All games
guide-languages = In other languages
winning-tic-tac-toe =
    Finish a line if you can, and otherwise block the opponent’s. Then look for a fork: one move that makes two threats, of which only one can be stopped.
    Going first, try a corner: every reply but the centre loses. If the opponent does take the centre, take the opposite corner, and hope that they pick a corner too.
    Going second, take the centre if it is free, and a corner if not. When you hold the centre between two opposite corners, play on a side.
    If neither player slips, the game is always a tie. The computer never does at full strength, so choose a lower one or a bigger board.
winning-battleship =
    Search as if on the dark squares of a chessboard: even the smallest ship must cover one. Begin near the middle, where ships fit in the most ways, and skip gaps too small for any that is still afloat.
    After a hit, try the cells beside it, then follow the line. Ships may touch, so a hit that is left over after a sinking belongs to another.
    Firing at random takes about 95 shots to sink a fleet. The computer at full strength, which weighs every cell’s chance, needs about 44.
    Ships on the edge tend to be found late, but do not make a habit of it: at full strength the computer learns where you hide them.
winning-ultimate =
    Before each move, look at the board to which it sends the opponent. A small board is often not worth winning if the reply wins a better one.
    Two in a row in a small board is useful even before you finish it, since the opponent can no longer safely send you there. Avoid sending them to a board that is won or full, which lets them play anywhere.
    The centre board lies on four lines, a corner on three and a side on two. A drawn board counts for nobody, so it spoils every line through it.
winning-gomoku =
    A four must be blocked at once. An open three, with room at both ends, is nearly as urgent: one more move makes a four that cannot be stopped at both ends.
    Games are won by two threats in one move, such as a four and an open three. Keep your tokens close together, so that their lines cross, and save your fours until they lead somewhere.
    Before attacking, check the diagonals and the lines with a gap, which are the easiest to miss.
    With perfect play the first player wins. Renju and the Swap2 opening make the game fairer, and you can choose either in the rules.
winning-four-in-a-row =
    Start in the centre column: 51 of the 69 possible lines use it. From there, and from nowhere else, the first player can force a win, by move 41 at the latest.
    Make two threats at once: three in a row that can be finished at either end, or two winning cells, one just above the other.
    Long games are decided when the safe moves run out. Counting rows from the bottom, the first player usually wants a threat on an odd row, and the second on an even one.
winning-dots-and-boxes =
    Avoid drawing a box’s third side for as long as you can. When you must, give away the shortest chain of boxes.
    When you are handed a long chain, of three boxes or more, take all but the last two and draw the line at the far end. The opponent gets those two, but must then open the next chain for you. In a loop, leave four. Take the last chain whole.
    So the game turns on who must open the first long chain. The first player wants the number of dots plus the number of long chains to be even, and the second wants it odd. Loops do not count.
# What the game is also called in this language. No trade marks.
other-names-tic-tac-toe = Also known as noughts and crosses, or Xs and Os.
other-names-battleship = Also known as battleships, or sea battle.
other-names-ultimate = Also known as super tic-tac-toe, or ultimate noughts and crosses.
other-names-gomoku = Also known as five in a row, or gobang.
other-names-four-in-a-row = Also known as four in a line, or four up.
other-names-dots-and-boxes = Also known as boxes, squares, or the dot game.
# About. Each line of about-sent is a paragraph.
title-about = About
about-what = Quadrille is a set of pencil-and-paper games, to play against a friend or a computer that shows how it thinks. It is free, with no accounts, adverts or tracking. It runs in your browser, and works offline after a first visit.
about-manual = Manual
about-source = Source code
about-stored-title = What is stored
about-stored = Your games, results and settings, and any names that you type, are kept in this browser, with a copy of the site for playing offline. There are no cookies. Clearing the site’s data in your browser removes it all, so export what you want to keep.
about-sent-title = What is sent
about-sent =
    Nothing about your play leaves this device unless you share it or play a distant friend. The site’s host sees only requests for its pages and files.
    A distant game, with your name and greetings, travels encrypted through relays: servers that the host has chosen, and that others may run. They are contacted only after you make or open an invitation, or test the connection. They see your network address, and when and how much you send, but not the game, and they are asked to delete each message after six weeks. Anyone who has the invitation’s link can read the game.
    A room works the same way. Anyone who has its link can read its names, games and results.
    Notifications come only if you ask for them. Your browser makes them itself while the site is open, with no push service.
about-licence-title = Licence
about-licence = Quadrille is free software, under the MIT License. Its headings are set in Literata, by the Literata Project Authors, under the SIL Open Font License.
# A game in another site's frame. $names is a list of what an address may say.
embed-title = Put a game on your site
embed-about = Choose a game, and paste the line into your page. The frame needs about 360 by 560 pixels or more, and stores nothing.
embed-game = Game
embed-strength = Strength
embed-language = Language of the game
embed-line = Line to copy
embed-copy = Copy
embed-copied = Copied.
embed-try = Try it
embed-open-site = Open Quadrille in a new tab
embed-bad-game = This address names no game. It may name one of these: { $names }.
embed-bad-strength = This address names no strength. It may name one of these: { $names }.

## Small pieces that other messages are made of

sentences = { $first } { $next }
# Ends words that have no stop of their own.
full-stop = { "." }
decimal = { $whole }.{ $tenths }
percent = { $percent }%
date =
    { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
move-count =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
shot-count =
    { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }
game-count =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
hit-count =
    { $hits ->
        [one] { $hits } hit
       *[other] { $hits } hits
    }
piece-count =
    { $pieces ->
        [one] { $pieces } piece
       *[other] { $pieces } pieces
    }
cancel = Cancel
try-again = Try again
share = Share
review = Review
undo = Undo
redo = Redo

## The frame round every page

page-title = { $title } · Quadrille
title-play = Play
title-progress = Progress
title-daily = Daily fleet
title-challenge = Battleship challenge
title-learn = Learn to win
title-course = Course: { $game }
title-puzzles = Puzzles
title-review = Review: { $game }
title-invite = Invite a friend: { $game }
title-your-turn = Your turn · { $title }
title-with-rules = { $game } ({ $rules })
title-broken-link = Broken link
title-not-found = Page not found
site-navigation = Site
learn = Learn
# Other languages add the English word, for someone who has landed in the wrong one.
language = Language
language-not-loaded = That language could not be loaded. Check your connection, then choose it again.
mute = Mute
dark-theme = Dark theme
footer = © { $owner }
footer-default-owner = The Quadrille authors
go-home = Go to the home page
no-such-page = There is no page at this address.
page-not-loaded = This page could not be loaded. Check your connection, then reload.
page-outdated = A new version of Quadrille is out. Reload to carry on: your games are kept.
reload = Reload
crashed-title = Quadrille has stopped
crashed = Something went wrong inside the page. Reload it to carry on: your saved games are still there.

## Links

link-copied = Link copied.
copy-this = Copy this:
link-cut-off = This link has been cut off: its end is missing. Ask for it again, and copy all of it.
link-damaged = This link is damaged: some of its letters have changed. Ask for it again.
link-newer = This link is damaged, or comes from a newer version of Quadrille. Update, then try again.
link-illegal = This link holds a game that breaks the rules.
link-unfinished = This link holds a Battleship game that is not over, so it cannot be shown.
link-not-a-lesson = This link holds a game that the lesson on tic-tac-toe cannot show.
link-not-a-puzzle = This link holds no puzzle: its position has no such win.
link-has-secrets = This link holds a game of Battleship, which the analysis board cannot show.
link-not-a-challenge = This link holds a game, not a challenge.

## The bars along the bottom. $parts is a list of game names and part-title messages.

part-title =
    { $id ->
        [settings] Settings
        [profile] Names and strengths
        [results] Statistics
        [memory] What the computer has learnt
        [daily] Daily fleet
        [challenges] Challenges
        [bots] Bots
        [distant] Games with distant friends
        [rooms] Rooms
        [courses] Lessons
        [analysis] Analysis boards
        [puzzles] Puzzles
        [daily-puzzles] Daily puzzles
        [missed-ideas] Ideas missed in games
       *[paper-game] Game on paper
    }
storage-blocked = This browser blocks storage. You can play, but games are not saved when you leave.
storage-full = This browser’s storage is full. You can play, and your moves will be saved once there is room.
storage-overtaken = A newer version is open in another tab. Reload this one to go on saving.
storage-damaged = { $parts }: some saved data was damaged.
storage-newer = { $parts }: the saved data is from a newer version.
storage-set-aside = It has been set aside, and Export will include it.
your-data = Your data
dismiss = Dismiss
update-ready = A new version is ready. Your games will be kept.
update = Update
later = Later
site-moved = Quadrille has moved, and this copy gets no more updates. To take your games along, export them here and import them there.
go-to-new-address = Go there

## The home page

home-tagline = Pencil-and-paper games, against the computer or a friend.
continue = Continue
play-a-friend = Play a friend
friend-question = Here, or by link?
friend-here = On this device
friend-here-about = Take turns, side by side.
friend-link-about = By link, live or over days.
friend-challenge = Send a challenge
friend-challenge-about = Hide a fleet for your friend to sink.
friend-which-game = Game
home-beat = Next: beat { $strength }
home-beaten = You beat { $strength }
home-tie = Next: tie with { $strength }
home-tied = You tied with { $strength }
home-inbox = Waiting for you
home-awaited = Waiting for friends
paste-link = Paste a link
paste-open = Open
paste-empty = Paste the link that you were sent, then press Open.
paste-no-link = There is no link to a game in that. Copy the whole link, and paste it again.
today-puzzle-about = Find the winning move
today-fleet-about = Find five hidden ships
how-to-play = How to play
today = Today
today-begun = { shot-count } so far
today-streak =
    { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
ladder-beaten = Best win: { $strength }

## Seats and settings. $seat is a seat-name message, and $name what a player is called.

seat-name = Player { $number }
name-with-token = { $name } ({ $token })
you = You
seat-own-name = { $seat } name
player-name =
    { $id ->
        [human] Human
        [remote] Your friend
        [hopeless] Hopeless
       *[clever] { strength-name }
    }
# A computer's name inside a sentence, for languages in which a bare strength would not read as one.
computer-name = { strength-name }
# Tells apart two computers of one name.
player-twin = { $name } { $number }
player-kind =
    { $id ->
        [human] Human
        [hopeless] Computer - Hopeless
       *[clever] Computer - Clever
    }
strength-name =
    { $id ->
        [beginner] Beginner
        [easy] Easy
        [medium] Medium
        [hard] Hard
        [expert] Expert
        [master] Master
        [grandmaster] Grandmaster
       *[clever] Full
    }
settings = Settings
moves = Moves
seat-token = { $seat } token
seat-strength = { $seat } strength
seat-moves = { $seat } moves
seat-score = { $seat } score
speed = Speed
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
rules = Rules
more = More
menu = Menu
close = Close
names = Names
computer = Computer
rules-usual = The usual rules
rules-locked = They can be changed once this game is over.
rules-start-anew = A change starts a new game.
one-tap = One tap a move
alternate-opener = Alternate who starts
play-as = Play as
play-as-token = Play as { $token }

## Playing any game. $mover is a player's name, perhaps with its token, and $reason a whole sentence.

new-game = New Game
reset-game = Reset Game
take-back = Take back
assisted-game = Assisted game
abandon-question = This will abandon the game that you have in progress.
abandon-consent = Abandon it
hint = Hint
show-view = Show the computer's view
start-now = Start now
pause = Pause
resume = Resume
play-again = Play again
try-strength = Try { $strength }
paused = Paused
thinking = Thinking…
countdown = { $name } starts in { $seconds }
countdown-held = Held until you have chosen.
countdown-told = { $name } starts in three seconds, unless you pause.
your-turn = Your turn
your-turn-as = Your turn ({ $token })
your-turn-told = Your turn.
seats-turn = { $name }’s turn
to-move = { $mover } to move
is-thinking = { $name } is thinking…
# Here and wherever there is a $who, the reader has a sentence of their own.
move-told =
    { $who ->
        [you] You played { $cell }
       *[other] { $name } played { $cell }
    }
no-move-yet = No move yet.
aiming-at = Aiming at { $cell }. Tap it again to confirm.
confirm-aim = Play { $cell }
news-new-game = New game.
news-reset = The game, the players and the scores are reset.
news-taken-back = The last game is back.
news-undone = Undone. { move-count } on the board.
computer-stopped = The computer has stopped
computer-cannot-start = The computer cannot start. Your game is kept: check the connection and try again.
computer-broke-rules = The computer chose a move that is not allowed. { $reason }
objection-own-secret = Place your whole fleet before you fire. { $reason }
objection-not-ready = Press Done first: both fleets must be hidden before anyone fires.
objection-other-secret = The other fleet is not placed yet.
objection-wrong-count = This turn takes exactly { shot-count }.
result = Result
result-won =
    { $who ->
        [you] You won
       *[other] { $name } won
    }
# $name is a computer's.
result-lost = You lost to { $name }
result-draw = It’s a tie
result-draw-detail = No move is left, and neither side has won.
result-resigned =
    { $who ->
        [you] You resigned.
       *[other] { $name } resigned.
    }
win-by-line = A line of { $length } { $place }, in { move-count }.
win-by-lines = { $lines } lines at once, in { move-count }.
line-across = along row { $row }
line-down = down column { $column }
line-diagonal = on a diagonal
win-by-losing-line = { $token } made a line, which loses here.

## Clocks. $clock is a clock-name message, and $time is as a clock shows it.

clock = Clock
clock-none = None
clock-name = { $minutes } min + { $seconds } s
clock-about = Each move adds the seconds. Whoever runs out of time loses.
clock-about-apart = If a device stays silent for { $seconds } s past its time, the other can claim the win.
clock-terms = Clock: { $clock }
seat-clock = { $seat } clock
clock-for-placing = to place
second-count =
    { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }
clock-low =
    { $who ->
        [you] You have { second-count } left.
       *[other] { $name } has { second-count } left.
    }
clock-awaits-both = The clocks start when you are both here.
clock-awaits-move = The clocks start after the first move.
clock-by-links = The clocks do not start while you play by links.
clock-started = The clocks are running.
result-out-of-time =
    { $who ->
        [you] You ran out of time.
       *[other] { $name } ran out of time.
    }
result-both-out-of-time = Both players ran out of time.
recent-on-time = decided by the clock
claim = Claim the win
claim-title = { $name } is not answering
claim-soon = You can claim the win in { $time }.
claim-due = The time is up.
claim-checking = Looking for a late move…
claim-unreached = You need a connection to claim the win.
claim-made = { $name } claimed the win: your move did not arrive in time.
claims-crossed = Neither heard from the other, and you both claimed the win.

## A cell's accessible name is its place and some of these. A note is written in the cell.

board = Board
cell-empty = empty
cell-last-move = last move
cell-aimed-at = aimed at
cell-suggested = suggested
cell-in-winning-line = winning line
cell-in-losing-line = losing line
cell-estimate = estimated score { $percent }%
value-name =
    { $value ->
        [win] win
        [loss] loss
       *[draw] draw
    }
value-letter =
    { $value ->
        [win] W
        [loss] L
       *[draw] D
    }
# $moves is 0 where there is no number to give.
cell-value =
    { $moves ->
        [0] { value-name }
       *[other] { value-name } in { move-count }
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
key-best = best move
key-best-play = with best play
key-estimate = estimated score
key-estimate-bare = estimated score, in %
key-threat = would make four
key-chain = chain, with its length
key-foreseen = the engine’s line
key-better = better move
key-blunder = serious mistake

## Tic-tac-toe

board-and-rules = Board and rules
variant = Variant
variant-classic = Classic 3×3
variant-four-in-a-row = { $side }×{ $side }, four in a row
variant-misere = Misère 3×3: a line loses
variant-custom = Custom
width = Width
height = Height
line = Line
rule-misere = misère
rule-board = { $width }×{ $height }, { $line } in a row

## Ultimate

rule-majority = most boards break a tie
ultimate-majority = Most small boards won breaks a tie
ultimate-play-in = Play in the { ninth-name } board
ultimate-play-anywhere = Play in any open board
ultimate-board-won-told = That wins the { ninth-name } board.
ultimate-board-drawn-told = The { ninth-name } board is drawn.
ultimate-win-by-boards = More boards won, { $won } to { $lost }.
ultimate-win-by-line = Three boards in a row, in { move-count }.
ultimate-guide-start = Your cell’s place in its small board picks the board for the reply.
ultimate-guide-sent = The last move took the { ninth-name } cell of its board, so play goes to the { ninth-name } board.
ultimate-guide-arrows = Each arrow points to the board that its cell sends the reply to.
ultimate-guide-won = Three in a row wins a small board. Three such boards in a row win the game.
ultimate-guide-free = That move points to a closed board, so any open board may be played.
ultimate-cell-board-won = board won by { $token }
ultimate-cell-board-drawn = board drawn
ultimate-cell-sends = sends to the { ninth-name } board
ultimate-cell-sends-anywhere = sends to any board
ultimate-cell-barred = not playable now

## Gomoku. $choice and $name in choice-name are the protocol's names for Swap2's choices.

gomoku-winning-line = Winning line
gomoku-freestyle = Five or more
gomoku-exact = Exactly five
gomoku-renju = Renju
gomoku-swap2 = Swap2 opening
gomoku-about-renju = Black may not make two open threes, two fours, or more than five in a row, unless the move also makes exactly five. White wins with five or more.
gomoku-about-swap2 = The opener places two black stones and a white one. The other player takes a colour, or places two more and lets the opener choose.
gomoku-size = Board size
gomoku-board = { $side }×{ $side }
# Not shown, and not translated: `stones` or `tokens`, whichever a new player should start with.
gomoku-usual-style = tokens
gomoku-show-stones = Show stones
gomoku-show-tokens = Show X and O
gomoku-stones = Black and white stones
gomoku-move-numbers = Move numbers
gomoku-rows-up = Row 1 at the bottom
board-style = Board style
rule-exact = exactly five
side-black = Black
side-white = White
cell-black-stone = black stone
cell-white-stone = white stone
cell-move-number = move { $number }
cell-forbidden = forbidden: { ban-name }
win-by-bans = Black has only forbidden points left.
swap2-task-black = Place a black stone
swap2-task-white = Place a white stone
swap2-task-choose = Choose your side
swap2-first-three = { $side } stone { $stone } of 3. Keep it even: the other player picks a colour.
swap2-two-more = { $side } stone { $stone } of 5. Keep it even: the opener picks a colour.
swap2-first-choice = Take a colour, or add two stones. White moves next.
swap2-last-choice = Take a colour. White moves next.
choice-name =
    { $name ->
        [take-black] Take Black
        [take-white] Take White
       *[place-two] Place two more
    }
choice-told =
    { $who ->
        [you]
            { $choice ->
                [take-black] You took Black
                [take-white] You took White
               *[place-two] You chose to place two more
            }
       *[other]
            { $choice ->
                [take-black] { $name } took Black
                [take-white] { $name } took White
               *[place-two] { $name } chose to place two more
            }
    }

## Four in a row. $tokens is a list of X and O.

four-guide = Tap a column to drop a disc, or press 1 to 7.
four-cell-lands = a disc lands here
four-cell-drops = drops to { $cell }
four-cell-threat = would complete four for { $tokens }

## Dots and Boxes

dots-width = Boxes across
dots-height = Boxes down
dots-size = { $width }×{ $height }
dots-boxes = boxes
dots-boxes-of = Boxes won by { $token }
dots-guide-start = Tap between two dots to draw a line.
dots-guide-sides = Whoever draws a box’s fourth side wins it, so avoid drawing the third.
dots-move-again = A box earns another move
dots-completed-told =
    That completes { $boxes ->
        [one] a box
       *[other] two boxes
    }. { $token } has { $own }, and { $other_token } has { $other }.
dots-win = More boxes won, { $won } to { $lost }.
dots-cell-dot = dot
dots-cell-across = line across
dots-cell-down = line down
dots-cell-undrawn = not drawn
dots-cell-drawn = drawn by { $token }
dots-cell-completes =
    completes { $boxes ->
        [one] a box
       *[other] two boxes
    }
dots-cell-third-side = gives a box its third side
dots-cell-box =
    box, { $sides ->
        [0] no sides
        [one] { $sides } side
       *[other] { $sides } sides
    } drawn
dots-cell-box-won = box won by { $token }
dots-cell-in-chain = in a chain of { $boxes }
dots-cell-in-loop = in a loop of { $boxes }

## Battleship: grids and fleets

own-waters = Your waters
enemy-waters = Enemy waters
seats-waters = { $name }’s waters
own-fleet = Your fleet
enemy-fleet = Enemy fleet
# Follows the ship's name.
ship-status =
    , { fleet-size }, { $status ->
        [placed] placed
        [unplaced] unplaced
        [sunk] sunk
       *[afloat] afloat
    }
ship-sunk = sunk
cell-water = water
cell-not-fired-at = not fired at
cell-clear-water = clear water
cell-too-near = water, too near a ship
cell-hit = hit
cell-miss = miss
cell-sank = sank the { ship-name }
cell-latest-shot = latest shot
cell-in-salvo = aimed at, shot { $number }
cell-fits = { ship-name } fits here
cell-does-not-fit = { ship-name } does not fit here
cell-chance = { $percent }% chance
all-numbers = All numbers
legend-battle = Chance of a ship, in %

## Battleship: placing

rotate = Rotate
random-fleet = Random fleet
clear-fleet = Clear fleet
last-fleet = Last fleet
done = Done
to-battle = To battle
move-ships = Move ships
place-your-fleet = Place your fleet
seat-place-ships = { $name }: place ships
press-done = Press Done to hide them.
placing-begin = Choose a ship, then a cell.
placing-left =
    { $ships ->
        [one] { $ships } ship
       *[other] { $ships } ships
    } to go.
placing-move-apart = Move the { ship-name }: it touches the { ship-other-name }.
placing-choose-ship = Choose a ship from the list first, then a cell.
placing-nothing-to-rotate = Choose a ship to rotate first.
placing-pick-it-up = To move it, pick it up from the grid.
ship-in-hand =
    { $heading ->
        [down] { ship-name } in hand, pointing down. Choose its top end.
       *[across] { ship-name } in hand, pointing across. Choose its left end.
    }
ship-picked-up = { ship-name } picked up. Choose a new place, or rotate it.
ship-put-back = { ship-name } put back.
ship-placed-at =
    { ship-name } placed at { $cell }, pointing { $heading ->
        [down] down
       *[across] across
    }.
fleet-randomised = Fleet placed at random.
fleet-cleared = Fleet cleared.
fleet-restored = Your last fleet is placed.

## Battleship: two people at one device

pass-to = Pass to { $name }
pass-device = Pass the device to { $name }
pass-device-first = Pass the device to { $name } first.
fleets-hidden = Both fleets are hidden.
i-am = I am { $name }

## Battleship: firing. In shots-told and latest-shots, $shots is a list of shot messages.

fire-at-enemy = Fire at the enemy’s grid.
is-aiming = { $name } is aiming…
computers-turn = It is the computer’s turn.
shot-miss = { $cell } miss
shot-hit = { $cell } hit
shot-sunk = { $cell } sank the { ship-name }
shots-told =
    { $who ->
        [you] You fired: { $shots }.
       *[other] { $name } fired: { $shots }.
    }
latest-shots = { $who }: { $shots }
shot-at-clear-water = { $cell } is clear water: no ship can be there. Choose it again to use the shot anyway.
battle-won =
    { $ships ->
        [5] All five ships
       *[other] The whole fleet
    } sunk in { shot-count }, { $lost ->
        [0] without loss
       *[other] for the loss of { $lost }
    }.
type-a-shot = Type a shot
fire = Fire
aim = Aim
typed-not-a-cell = That is not a cell. Type a letter from A to J and a number from 1 to 10, such as B7.
typed-off-grid = { $cell } is not on the grid, which runs from A1 to J10.
typed-too-many = That is too many cells: this turn has { shot-count }.
fire-salvo = Fire salvo
salvo-progress = { $aimed } of { shot-count } aimed.
salvo-aimed = Aimed { $aimed } of { $shots }. { $cells }
salvo-full = The salvo is full. Fire it, or choose an aimed cell to free a shot.
salvo-incomplete =
    Aim { $shots ->
        [one] { $shots } more shot
       *[other] { $shots } more shots
    } first.
salvo-press-enter = Press Enter again to fire the salvo.

## Battleship: rules and options

fleet = Fleet
fleet-set =
    { $set ->
        [russian] Ten ships, Russian style
        [german] Ten ships, German style
       *[standard] Five ships
    }
fleet-own = A fleet of your own
fleet-ships = Each side’s ships
fleet-size =
    { $size ->
        [one] { $size } cell
       *[other] { $size } cells
    }
rule-fleet =
    { $set ->
        [russian] ten ships of 4 to 1
        [german] ten ships of 5 to 2
       *[standard] five ships
    }
rule-own-fleet = ships { $sizes }
ships-left = { $status }: { $left } of { $all }
boat-in-hand = { ship-name } in hand. Choose its cell.
boat-placed-at = { ship-name } placed at { $cell }.
cell-chance-about = about { $percent }% chance
legend-estimated = Estimated odds, in %
adviser-estimate =
    { $bound ->
        [over] Over
       *[about] About
    } { $grouped } layouts fit, by an estimate.
keep-apart = Ships may not touch, even at corners
turns = Turns
turns-one-shot = One shot each
turns-hit-again = A hit earns another
turns-salvo = Salvo
rule-apart = no touching
rule-hit-again = a hit earns another
rule-salvo = Salvo
house-rules = House rules: { $rules }
confirm-shots = Tap once to aim, again to fire
type-shots = Show a field for typing shots
learning = Learning
learning-off = Learning is off: the computer meets you as a stranger every time.
learning-nothing-yet = The computer has noticed nothing yet. It learns from the games that you finish against it.
learning-sources = The computer goes by your revealed fleets and fired shots in games that are over, and nothing else.
learning-allow = Let the computer learn my habits
learning-forget = Forget my habits
learning-forget-question = The computer will forget all your games.
learning-forget-consent = Forget
learning-forgotten = The computer has forgotten your games.

## A distant friend: the invitation

invite-a-friend = Invite a friend
invite-about = Send one link, and play live or over days. Nobody needs an account.
invite-name = Your name
invite-name-optional = Optional
invite-one-shot = Over days, you get one shot a visit, or one for each ship with Salvo.
invite-salvo = Play Salvo
opener = Who starts
opener-you = You
opener-friend = Your friend
create-link = Create link
invitation = Invitation
invitation-send = Send this link to your friend
invitation-link = Invitation link
qr-code = QR code of the invitation link
distant-privacy = Moves travel encrypted. Relays see your network address, but not your game.
distant-no-room = You have { game-count } in progress with friends, which is the most. Finish or close one first.
distant-other-seat-here = This browser holds the other seat of that game. Open the private link in another browser.
distant-seat-held = This browser already plays that seat, by a later claim than the private link’s. Nothing has changed.
distant-stranger = This move comes from someone who has no seat in the game. Its second seat was taken first.
distant-not-kept = This game is no longer saved in this browser.
distant-game-with = { $game } with { $name }
distant-invited = Invited
share-invitation = Let’s play! { $game }:
share-move = { $game }: here is my latest. Open it to play on:
share-reminder = { $game }: I am waiting for you.
join = Join
join-invited-by = { $name } invites you to play
join-invited = You are invited to play
join-you-start = You start.
join-other-starts = { $name } starts.
join-freed = Your seat was freed. You can join again.
seat-was-freed = Your seat was freed, and someone else has taken it.
seat-is-mine = Is one yours? In the browser where you played, press More, then Private link. Open that link here, or paste it on Home.
seat-ask-to-free = Or ask the inviter to press More, then Free the seat.
free-seat = Free the seat
free-seat-question = Whoever joined loses the seat, and your invitation is open again.
distant-connection = Moves do not arrive?
notify = Notify me of my turn
notify-on = You will be told while this site is open in the background.
notify-blocked = The browser does not allow notifications from this site. You can change that in its settings.
remind = Remind
send-link = Send link
send-link-again = Send again
errand-play =
    { $parcel ->
        [fleet] Place your fleet. Then there is a link to send.
        [reply] Answer your friend, then send them the link.
       *[move] Make your move, then send your friend the link.
    }
errand-send =
    { $parcel ->
        [joining] Send the link, so that your friend knows you have joined.
        [fleet] Send the link, so that your friend knows your fleet is ready.
        [report] Send the link: it tells your friend what their shot did.
        [request] Send your friend the link with your request.
        [reply] Send your friend the link with your answer.
        [ending] Send the link, so that your friend sees how it ended.
       *[move] Send your friend the link with your move.
    }
errand-await =
    { $parcel ->
        [joining] Your friend joins, and then sends you a link back.
        [fleet] Your friend places their fleet, and then sends you a link.
        [report] Your friend must send a link back with what your shot did.
        [reply] Your friend must send a link back with their answer.
        [ending] Your friend must send a link back to show their fleet.
       *[move] Your friend moves, and then sends you a link.
    }
errand-done = Your link holds all that your friend needs.
errand-withdrawn = Send the link, so that your friend knows the offer is withdrawn.
distant-offline = Offline. Your move will be sent when you are back.

## A distant friend: playing. $name starts a sentence, and may be "Your friend".

distant-joined = { $name } has joined.
distant-watching = Both seats are taken, so you are watching.
distant-not-your-turn = It is not your turn.
distant-series-full = This link has held as many games as it can. Send a new invitation.
distant-unreached = No relay can be reached, so play by links.
distant-unsaved = This browser cannot save the game, so nothing is sent. Make room in its storage, or allow it.
connection-test = Test the connection
connection-testing = Testing…
connection-works = Moves can get through. Working relays: { $working } of { $listed }.
connection-fails = No relay works from here. Moves can still go by link.
connection-none-listed = This site lists no relays, so moves go by link.
connection-no-list = The site’s list of relays could not be read. Are you online?
relay-works = Works, in { $seconds } s.
relay-unreachable = Cannot be reached.
relay-no-answer = Connects, but does not answer.
relay-will-not-take = Refuses moves.
relay-withholds = Takes moves, but does not hand them on.
relay-wants-sign-in = Requires signing in.
relay-wants-work = Requires proof of work.
relay-unwelcoming = Does not let this device in.
relay-too-often = Has had too many requests. Try again later.
delivery =
    { $state ->
        [connecting] Connecting…
        [sending] Sending…
        [seen] Seen
       *[sent] Sent, not seen yet
    }
move-link = Move link
move-link-send = Send move
move-link-about = If your moves do not arrive, a link can carry them.
private-link = Private link
private-link-about = To play on in another browser, open your private link there. It holds your seat and fleet, so keep it to yourself.
private-link-copied = Private link copied. Do not send it to your friend.
distant-asks-undo = { $name } asks to undo
distant-asks-undo-told = { $name } would like to take back a move.
distant-undo-asked = You have asked to take back your move.
distant-undo-declined = { $name } declined to undo.
distant-allow = Allow
distant-decline = Decline
resign = Resign
resign-question = Give up this game?
rematch = Rematch
distant-wants-rematch = { $name } wants a rematch.
distant-rematch-offered = You have offered a rematch.
distant-offers-game = { $name } offers another game: { $game }.
distant-game-offered = You have offered another game: { $game }.
distant-rematch-declined = { $name } declined a rematch.
rematch-accept = Accept
rematch-withdraw = Withdraw
another-game = Other game
another-game-choice = Game
another-game-offer = Offer this game
inbox-status =
    { $status ->
        [rematch-offered] Rematch offered to you
        [rematch-awaited] You offered a rematch
        [rematch-declined] Rematch declined
        [to-send] Not sent yet
        [won] You won
        [lost] You lost
       *[seat-freed] You no longer have a seat
    }
inbox-game-offered = Offered to you: { $game }
close-game = Close game
close-game-question = Nobody can play on in it, and an unfinished game has no winner.
distant-closed = Game closed
distant-closed-by = { $name } closed the game.
distant-no-winner = It has no winner.
greetings = Say something
greeting-hello = Hello!
greeting-good-luck = Good luck!
greeting-nice-move = Nice move!
greeting-oops = Oops!
greeting-good-game = Good game!
greeting-must-go = Back later
greeting-quoted = “{ $greeting }”
greeting-told = { $name }: { greeting-quoted }

## A distant friend: Battleship. $told and $truth are shot messages.

distant-is-placing = { $name } is placing ships
distant-fired-at = Fired at { $cells }
distant-awaits-report = { $name } has yet to answer.
distant-fleet-elsewhere = Your fleet is in another browser
distant-fleet-elsewhere-detail = Open a new private link from there.
distant-unverified = Unverified: a fleet has not been revealed.
distant-false-fleet =
    { $who ->
        [you] You revealed a false fleet.
       *[other] { $name } revealed a false fleet.
    }
distant-false-report =
    { $who ->
        [you] You gave a false report: “{ $told }”, where the truth was “{ $truth }”.
       *[other] { $name } gave a false report: “{ $told }”, where the truth was “{ $truth }”.
    }

## Rooms

title-room = Room
friend-room = Host a room
friend-room-about = One link for a class or a club, with tournaments.
room-about = One link for up to { $most } people, to play each other or a tournament.
room-create = Create room
room-yours = Your rooms
room-of = { $name }’s room
room-nameless = Give a name, so that the others know who you are.
room-not-now = That is no longer possible.
room-someone-else = This browser is in that room as someone else. Open the private link in another browser.
room-not-kept = This room is no longer saved in this browser.
room-full = This room is full. It holds { $most } people.
room-door-closed = The door is closed
room-waiting = You will be let in as soon as the organiser’s device hears of you.
room-left = You have left this room.
room-removed = The organiser has removed you from this room.
room-come-back = Come back
room-you-are-in = You are in, { $name }
room-link = Room link
room-scan = Scan to come in
room-people = People
room-organiser = Organiser
room-playing = Playing
room-play = Play
room-play-with = Play { $name }
room-offer = { $name } would like to play you.
room-offer-sent = Waiting for { $name } to answer.
room-offer-declined = { $name } declined.
room-friendly = A friendly game
room-friendlies = Friendly games
room-watch = Watch
room-no-such-game = No news of that game has come. It may be over.
room-back = Back to the room
room-projector = Projector view
room-tournament = Tournament
room-system = Format
room-round-robin = Round robin
room-swiss = Swiss
room-i-play = I play too
room-size = Players: { $players } · Rounds: { $rounds }
room-start = Start tournament
room-start-question = The standings start afresh. Export these first, if you want to keep them.
room-too-few = A tournament needs two players.
room-awaits-start = Until the organiser starts a tournament, you can play anyone who is free.
room-round = Round { $round }
room-round-of = Round { $round } of { $rounds }
room-earlier-round = Previous round
room-later-round = Later round
room-you-play = You play { $name }.
room-to-board = Go to your board
room-resting = You sit this round out.
room-bye = You have a bye, which is worth a point.
room-games-left = Games still being played: { $games }.
room-awaits-organiser = The tournament goes on when the organiser opens the room again.
room-first-place = First place: { $names }
room-over = The tournament is over
room-standings = Standings
room-column =
    { $column ->
        [rank] Rank
        [name] Name
        [record] W–D–L
        [won] Won
        [drawn] Tied
        [lost] Lost
        [tie-break] Tie-break
        [opponent] Opponent
       *[points] Points
    }
room-gone = left
room-export = Export CSV
room-settle = Settle
room-wins = { $name } wins
room-void = No points for either
room-settled = Settled by the organiser
room-forfeit = Forfeited
room-called-off = The friendly game is off: the tournament comes first.
room-remove = Remove { $name }
room-remove-about = They forfeit any unfinished game, and keep their results so far. This cannot be undone.
room-close-door = Close the door
room-end = End tournament
room-end-question = The standings become final, and unfinished games give no points.
room-leave = Leave the room
room-leave-question = You forfeit any unfinished game, and can come back only as a newcomer.
room-private-about = To go on from another device, open your private link there. Whoever has it can act as you in this room.
room-private-copied = Private link copied. Keep it to yourself.
room-throttled = A relay is throttling this network, so moves may be slow.
room-unreached = No relay can be reached. The room goes on when one can.
summary-room = { $game } as { $name }
summary-no-room = none joined

## A lone hunt: the daily fleet, or a challenge

hunt-goal =
    { $ships ->
        [5] Sink all five ships
       *[other] Sink the whole fleet
    } in as few shots as you can.
# $last is a shot message.
hunt-progress = { shot-count }. { $last }.
hunt-won = Sunk in { shot-count }
hunt-won-detail =
    { $ships ->
        [5] All five ships are
       *[other] The whole fleet is
    } down.
hunt-beat-par = You beat the computer, which needs { $par } on average.
hunt-missed-par = The computer needs { $par } on average.
hunt-closed = This fleet takes no more shots: you have sunk it, or its day has passed.
daily-fleet = The daily fleet
daily-today = Today’s fleet
daily-yesterday = Yesterday’s fleet
daily-of-day = The fleet of { $date }
daily-sunk = Fleets sunk
daily-rules = The same fleet for everyone today. One try, no hints, and you can come back to it.
daily-tomorrow = A new fleet comes tomorrow.
daily-share =
    Quadrille daily fleet, { $date }
    Sunk in { shot-count }{ $streak ->
        [0] { "" }
        [1] { "" }
       *[other] , { $streak } days running
    }
daily-copied = Result copied. It gives nothing away.
daily-share-par = Par: { $par }
spoiler-warning = This link shows a daily fleet that you have yet to sink.
spoiler-challenge = This link shows a fleet that you are still hunting.
spoiler-table = Two people have an unfinished game on this device, and this page may show one of their fleets.
spoiler-play-first = Play the daily fleet
spoiler-show = Show it anyway
friends-fleet = A friend’s fleet
own-challenge-fleet = Your own fleet
challenge-hide = Hide a fleet
challenge-send = Now send the link.
challenge-copied = Link copied. Send it to your friend.
challenge-unfinished-fleet = Place your whole fleet first. { $reason }
challenge-explained = Your friend opens the link and sinks this fleet in as few shots as they can.
challenge-unfinished = Unfinished challenges
challenge-unfinished-hunt = Continue a hunt: { shot-count }, { hit-count }
challenge-from-friend = A friend hid this fleet for you.
challenge-own = You hid this fleet yourself, so the hunt does not count in your statistics.
challenge-touching = Ships may touch.
challenge-apart = No two ships touch, even at a corner.
challenge-hunt-copied = Link to your hunt copied.
challenge-send-back = Send a fleet of your own back
challenge-sunk-by-friend = Your friend sank your fleet in { shot-count }
challenge-hide-another = Hide another fleet

## Reviews

review-start = The start
first-move = First move
previous-move = Previous move
next-move = Next move
last-move = Last move
step-of = { $step } / { $steps }
go-to-own-game = Go to your own game
back-to-game = Back to the game
back-to-daily = Back to the daily fleet
back-to-hunt = Back to the hunt
play-on = Play on from here
play-on-together = Play on together
play-on-seats-computer = “Play on from here” gives the computer the seat of { $mover }.
play-on-too-late = The game could end before your turn.
play-on-before-mistake = Playing on starts before this mistake.
analysed = Analysed { $done } of { move-count }
verdict-mistake = mistake
verdict-good = good move
verdict-turning-point = turning point
verdict-searching = finding where the game turned…
verdict-no-clear-mistake = No clear mistake, but the game slipped most here.
verdict-better = { $cell } looked better.
findings-salvos = Salvos fired: { $salvos }. Full’s are of the same sizes.
findings-lost-to-luck = Every shot took the best odds: this game was lost to luck.
next-mistake = Next mistake
verdict-gave-away-win = gave away a win
verdict-gave-away-draw = gave away a draw
verdict-wasted = could hold no ship
# The idea behind a mistake. $reason is an insight-reason, which must suit a move missed and one allowed.
insight-missed = Instead, { $cell }: { $reason }
insight-allowed = The mistake allows { $cell }: { $reason }
insight-lesson = Lesson: { $idea }
key-completes-line = completes a line
cell-highlighted = highlighted
insight-reason =
    { $idea ->
        [block] the line had to be blocked.
        [under-threat] the disc went right under a threat.
        [fork] a fork makes two threats, and only one can be blocked.
        [block-and-fork] the forced block also makes two threats.
        [stack] two threats get stacked, so blocking the lower allows the upper.
        [chain-of-threats] each threat forces the reply, until one cannot be met.
        [quiet-move] a quiet move, but the win that it prepares cannot be stopped.
        [zugzwang] the safe moves run out, and the loser must play under a threat.
        [odd-and-even] a threat on the right row, odd or even, wins as the columns fill.
        [open-three] the open three becomes an open four.
        [open-four] an open four can be blocked at only one end.
        [four-three] the four must be blocked, and then the three wins.
        [double-three] of two open threes, only one can be stopped.
        [chain-of-fours] four follows four, until one cannot be blocked.
        [small-board] it wins a small board.
        [steering] the winner is sent to the very board that wins the game.
        [free-choice] the winner gets a free choice of boards, and takes the one that wins.
        [sacrifice] a sacrifice gives up a little now, to gain more later.
        [take-all] it takes a box that is now left to the other side.
        [safe-line] it gives nothing away, but this line gives the highlighted boxes.
        [equally-safe] both lines are safe, but they lead to different endings.
        [equal-gift] both lines give as many boxes, but they lead to different endings.
        [small-gift] boxes had to be given, and that is the smallest gift.
        [double-deal] declining the last boxes makes the other side move next.
        [long-chain-rule] with best play, the number of long chains ({ $count }) leaves this player to open first.
        [finish-ship] it is a likelier way to finish a ship that has been hit.
        [no-room] no ship afloat had room where this shot fell.
        [open-water] ships could lie across it in more ways, as far as the highlight runs.
        [parity] the highlighted half of the cells finds every ship, and this shot left that pattern.
       *[line] it completes a line at once.
    }
learn-from-mistakes = Learn from your mistakes
second-try-title = Find a better move
second-try-count = Mistake { $number } of { $count }
second-try-task = { $cell } was played here. What is better?
second-try-no-better = { $cell } is a mistake. Try another move.
second-try-good = Yes: { $cell } is a good move.
findings-mistakes =
    { $who ->
        [you]
            { $count ->
                [0] No mistake of yours was found.
                [one] You made { $count } mistake.
               *[other] You made { $count } mistakes.
            }
       *[other]
            { $name }: { $count ->
                [0] no mistake found
                [one] { $count } mistake
               *[other] { $count } mistakes
            }.
    }
findings-lost-by-degrees =
    { $who ->
        [you] You were outplayed by degrees, with no single clear mistake.
       *[other] { $name }: outplayed by degrees, with no single clear mistake.
    }
findings-lost-from-start = Against best play, this game was lost from the start.
turning-point = Turning point: { $step }. { $cell }
turning-point-choice = Turning point: { $choice }
graph = Graph of how the game stood
graph-standing = From the start to move { $moves }. Dots are mistakes.
graph-ahead =
    { $who ->
        [you] You are ahead
       *[other] { $name } ahead
    }
graph-hits = Hits over { shot-count }. Dashed: what the odds promised.
shots-by = Shots by
review-other-grid = The shooter’s own waters
legend-review = Odds before this shot, in %
legend-this-shot = This shot
legend-afloat = Ship afloat
skill = Skill
skill-note = of the best odds
luck = Luck
luck-note = hits against the odds
findings-hidden-on-purpose = Full hid this fleet on purpose, so poor luck may be good hiding.
par-pending = over { game-count } so far
par = Par
par-shots = shots, Full’s average
par-salvos = salvos, Full’s average

## Puzzles. $side is X, O, Black or White. $reply is a cell, and $moves counts the solver's own.

puzzles-tagline = Find the win. Every answer is proved.
puzzles-about =
    { $game ->
        [tic-tac-toe] A short first set, for children.
        [four-in-a-row] Forks, stacks and waiting moves.
        [gomoku] Double threats and chains of fours.
        [ultimate] Send them where they must lose.
       *[dots-and-boxes] Give a little to take the rest.
    }
puzzles-standing = Rating { $rating } · { $solved } solved
puzzles-solved = Solved
puzzles-today = Today’s puzzles
puzzles-today-about = Any one keeps your streak
puzzle-level =
    { $level ->
        [easy] Easy
        [hard] Hard
       *[middling] Medium
    }
puzzle-level-solved = { $level }, solved
puzzles-by-idea = By idea
puzzles-due =
    { $count ->
        [one] Retry { $count } missed puzzle
       *[other] Retry { $count } missed puzzles
    }
puzzles-none-due = That was the last missed puzzle for today.
puzzle-topic = Idea: { $idea }
puzzle-repeat = You missed this one before. It does not move your rating now.
puzzle-lesson = Learn this idea
puzzle-more = More like this
puzzle-wins-slower =
    { $moves ->
        [1] { $cell } wins too, but misses the goal: you can win at once.
       *[other] { $cell } wins too, but misses the goal: you can win in { $moves }.
    }
puzzle-wins-otherwise = { $cell } wins too, but misses the goal: win by fours in { $moves }.
puzzle-today = Today’s puzzle
puzzle-yesterday = Yesterday’s puzzle
puzzle-of-day = The puzzle of { $date }
puzzle-rating = Your rating
puzzle-difficulty = Difficulty
puzzle-unrated = This puzzle is not one of the set, so it does not move your rating.
goal-win = Win in { move-count }
goal-fours = Win by fours in { move-count }
goal-hold =
    { $moves ->
        [1] Stop the other side from winning
       *[other] Hold out for { move-count }
    }
goal-boxes = Win: take { $boxes } boxes
puzzle-you-are = You are { $side }.
puzzle-go-on = Right! Go on.
puzzle-hint = Try { $cell }.
puzzle-no-four = { $cell } makes no four. Every move must threaten five.
puzzle-loses = { $cell } loses to { $reply }. Try again.
puzzle-only-ties = { $cell } only ties. Try again.
puzzle-too-slow =
    { $moves ->
        [1] { $cell } does not win at once. Try again.
       *[other] After { $cell }, { $reply } stops a win in { $moves }. Try again.
    }
puzzle-too-few-boxes = After { $cell } the other side gets at least half of the boxes. Try again.
puzzle-solved = Solved!
puzzle-shown = The solution
puzzle-next = Next puzzle
solution = Solution
solution-ends-daily = This ends your one try, and the puzzle will not count for your streak.
solution-show = Show the solution
puzzle-share = Quadrille daily puzzle, { $date }: { $game } ({ $level })
puzzle-share-solved =
    { $streak ->
        [0] Solved
        [1] Solved
       *[other] Solved, { $streak } days running
    }
puzzle-share-unsolved = Not solved
idea-title-line = Complete the line
idea-title-fork = A fork
idea-title-block-and-fork = A block that forks
idea-title-chain-of-threats = A chain of threats
idea-title-quiet-move = A quiet move
idea-title-stack = Stacked threats
idea-title-zugzwang = Zugzwang
idea-title-open-four = An open four
idea-title-four-three = Four and three
idea-title-double-three = A double three
idea-title-chain-of-fours = A chain of fours
idea-title-sacrifice = A sacrifice
idea-title-free-choice = A free choice
idea-title-steering = No safe square
idea-title-take-all = Take them all
idea-title-double-deal = The double deal
idea-title-safe-line = The right safe line
idea-title-small-gift = The smallest gift
idea-title-block = Block the line
idea-title-under-threat = Under a threat
idea-title-odd-and-even = Odd and even rows
idea-title-open-three = An open three
idea-title-small-board = Win a small board
idea-title-long-chain-rule = The long chain rule
idea-title-finish-ship = Finish the ship
idea-title-no-room = No room for a ship
idea-title-open-water = Open water
idea-title-parity = Parity
idea-about =
    { $idea ->
        [fork] One move makes two threats, and only one can be blocked.
        [block-and-fork] The block that you had to make also makes two threats.
        [chain-of-threats] Each threat forces the reply, until one cannot be met.
        [quiet-move] The first move threatens nothing yet, but what it prepares cannot be stopped.
        [stack] Two threats lie one above the other, so blocking the first allows the second.
        [zugzwang] The other side would be safe if it could pass, but every move gives you the win.
        [open-four] A four that is open at both ends can be blocked at only one.
        [four-three] The four must be blocked, and then the three becomes an open four.
        [double-three] Of two open threes, only one can be stopped.
        [chain-of-fours] Each four leaves one reply, and brings the next within reach.
        [sacrifice] You give something away, and get the game for it.
        [free-choice] The other side has to send you to a closed board, so you may play anywhere.
        [steering] You send the other side to a board where every cell sends you to your win.
        [take-all] The boxes on offer are enough, so there is no need to keep control.
        [double-deal] You decline the last boxes, so the other side must open the next chain.
        [safe-line] This line settles who runs out of safe moves, and must open the first long chain.
        [small-gift] Something must be given away, and it matters which boxes go first.
       *[line] Before anything else, look for a move that wins at once.
    }

## Writing a bot. Code stands between backticks, and is not translated. $reason is a whole sentence.

title-bots = Write a bot
bots-about = Program a player in JavaScript, and watch it play.
bots-in-browser = Or start here in the browser, with five exercises and nothing to install.
bots-editor = Editor
bots-exercises = Exercises
bots-tournament = Tournament
bots-unnamed = Bot
bots-name = Name
bots-mine = My bots
bots-code = Bot code
bots-keys = Tab indents. To move on, press Esc and then Tab. Ctrl+Enter runs.
bots-received = This bot came from a link or a file. It runs only when you ask, sealed off from your data and the network.
bots-not-saved = Your code is not saved in this browser. Download it before you leave.
bots-too-long = A bot may have at most { $most } characters.
bots-download = Download
bots-downloaded = { $file } is among your downloads.
bots-open-file = Open a file
bots-file-not-text = This file is not text, so it is not a bot.
bots-new = New bot
bots-delete = Delete
bots-delete-question = Its code will be gone for good.
bots-delete-consent = Delete it
bots-opponent = Opponent
bots-games = Games
bots-run = Run
bots-stop = Stop
bots-by-hand = Play it yourself
bots-progress = Games played: { $played } of { $games }
bots-score = Score
bots-lost-games = Review a lost game:
bots-game-number = Game { $number }
bots-console = Console
bots-console-empty = What `console.log` prints appears here.
bots-go-to-line = Go to line { $line }
bots-reference-title = What a bot is told
# Each line is an item of a list.
bots-reference =
    `move(question)` is called on each of your turns, and returns a cell such as `"B2"`.
    `question.legal` lists the cells that you may choose, and `question.moves` those played so far.
    `question.board` has a string for each row, with `X`, `O` and `.` for empty. `question.you` is your letter.
    `question.play(cell)` tries a move, and gives the next position. That has its own `board`, `legal`, `you` and `play`.
    A position's `turn` is the letter to move, and its `winner` a letter or `null`. Once the game is over, `legal` is empty.
    Battleship has no `play`. Its `board` shows your hits as `H` and misses as `M`, and `question.shots` lists each `cell` and `result`. Your fleet is hidden at random.
bots-limits = Limits: { $characters } characters of code and { $seconds } seconds a move. Each move may print { $lines } lines of { $length } characters.
bots-forfeit = The bot forfeits game { $number }.
bots-forfeits = The bot forfeits.
bots-error = Error: { $error }
bots-error-at-line = Error on line { $line }: { $error }
bots-stray-mark = JavaScript does not know the character { $mark }. Delete it, or type a plain one in its place.
bots-no-function = It has no function called move.
bots-not-a-cell = It returned “{ $answer }”, which is not a cell such as B2.
bots-illegal = Its move { $cell } is illegal. { $reason }
bots-not-a-fleet = Its function fleet returned no legal fleet.
bots-late = It ran out of time: no answer in { $seconds } seconds. Does a loop never end?
bots-garbled = It sent too much, or something that is no answer.
bots-not-started = This browser could not start it.
bots-exercise-title =
    { $id ->
        [win] Take a win
        [block] Block
        [minimax] Minimax
        [alpha-beta] Alpha-beta
       *[hunt] Hunt
    }
bots-exercise-task =
    { $id ->
        [win] Never miss a move that wins at once. `question.play(cell)` gives the position after a move. If its `winner` is `you`, return that cell. Write your code in place of `// …`.
        [block] Still take any win, and now block too. A move is safe if the opponent has no `winningMove` after it.
        [minimax] Never lose. Finish `value`: find the value of each move from `position`. Return the highest if `position.turn` is `position.you`, and otherwise the lowest.
        [alpha-beta] Win six games in which a win lies four moves ahead, with at most { $tries } calls of `play` a move. This minimax needs far more. On your turns raise `alpha` to `best`, on the opponent’s lower `beta` to it, and leave the loop once `alpha >= beta`.
       *[hunt] Sink the fleet in at most { $shots } shots on average. Chance needs 95. Ships are straight, so fire beside your `hits` first.
    }
bots-passed = Passed!
bots-next-exercise = Next exercise
bots-not-yet = Not yet.
bots-missed-win = It played { $played }, but { $cell } would have won.
bots-allowed-win = It played { $played }, and now the opponent wins with { $cell }.
bots-too-many-tries = Calls of play for one move: { $tries }. The limit is { $most }.
bots-lost = It lost this game.
bots-not-won = It let this win slip away.
bots-too-slow = Its average number of shots was { $shots }. The limit is { $most }.
bots-tournament-about = Collect up to { $most } bots, by their links or files. Each then plays every other.
bots-links = Paste links to bots
bots-add-links = Add links
bots-open-files = Open files
bots-add-own = Add my bots
bots-no-links = This text holds no link to a bot.
bots-link-number = Link { $number }
bots-left-out = { $source } was left out. { $reason }
bots-too-many = A tournament takes at most { $most } bots.
bots-too-few = Add at least two bots first.
bots-remove = Remove { $name }
bots-games-each = Games for each pair
bots-start-tournament = Start tournament
bots-crosstable = Crosstable
bots-crosstable-about = Ratings are Elo points. A numbered column has the points scored against the player in that place. Press a name to see its games.
# Each line is a column's heading.
bots-columns =
    #
    Player
    Rating
    ±
    Points
    Won
    Tied
    Lost
    Forfeits
bots-first-forfeit = First forfeit by { $name }: { $reason }
summary-bots =
    { $bots ->
        [one] one bot
       *[other] { $bots } bots
    }

## The analysis board. $side is X, O, Black, White or a seat-name message.

title-analysis = Analysis
analysis-about = Try moves, open records, and ask the engine.
analyse = Analyse
analysis-game = Game
analysis-guide = Play either side. Go back and try another move, and it is kept as a variation.
analysis-full = An analysis holds at most { $moves } moves.
analysis-deleted = Deleted { move-count }. Undo restores the tree.
analysis-undone = Undone.
analysis-redone = Redone.
analysis-rules-differ = Not everything fits these rules.
analysis-kept = The board as it was is under Earlier analyses.
new-board = New board
earlier-analyses = Earlier analyses
earlier-analysis =
    { $moves ->
        [0] { $game }: a set-up position
        [one] { $game }: { $first }
       *[other] { $game }, { $moves } moves: { $first }
    }
earlier-full = The list of earlier analyses is full. Delete some to make room for a new board.
earlier-delete = Delete
earlier-delete-question = Delete this analysis? That cannot be undone.
earlier-delete-consent = Delete for good
variations = Variations
variation = Variation:
make-main-line = Make main line
delete-move = Delete from here
cell-foreseen = move { $number } of the engine’s line
engine = Engine
engine-depth = Depth { $depth }
engine-proved = Proved
engine-share = { $side } { $percent }%
line-draws = Draw
line-proved =
    { $value ->
        [win] Win
       *[loss] Loss
    }{ $moves ->
        [0] {""}
       *[other] {" "}in { $moves }
    }
line-within =
    { $value ->
        [win] Win
       *[loss] Loss
    } within { $moves }
set-up = Set up
set-up-title = Set up a position
set-up-place = Place { $side }
set-up-clear = Clear
set-up-turn = To move
set-up-done = Done

## Records. $text is quoted from the record, and $reason is a whole sentence.

record-field = Moves or record
record-example = h8 i9 j10, or a whole .psq or SGF
record-load = Load
record-open = Open a record
record-export =
    { $format ->
        [psq] Save .psq
        [sgf] Save SGF
       *[txt] Copy moves
    }
record-copied = The moves are copied.
record-saved = Saved as { $name }.
record-loaded =
    { $moves ->
        [0] Opened a position of { $game }.
        [one] Opened one move of { $game }.
       *[other] Opened { $moves } moves of { $game }.
    }
record-unchanged = The board is as it was.
record-no-moves = There are no moves in it. Write each as a letter and a number, such as h8.
record-too-large = The record is larger than { $kilobytes } KB.
record-too-deep = The record is more than { $depth } nodes deep.
record-other-size = The record’s board is { $size }, and Gomoku here is played on 15×15, 19×19 or 20×20.
record-renju-size = The record’s board is { $size }, and Renju is played only on 15×15.
record-not-a-move = Move { $number }, “{ $text }”, is not a move.
record-illegal = Move { $number } is illegal: { $reason }
record-out-of-turn = Move { $number }, { $cell }, is played out of turn.
record-bad-set-up = The set-up stones make no position: { $reason }
record-late-set-up = The record adds or removes stones after the first move, which no game here can.
record-cut-off = The record is cut off before its last bracket.
record-not-sgf = It starts like an SGF record, but cannot be read as one.
record-bad-line = Line { $line }, “{ $text }”, is not a move.
record-wrong-encoding = The record’s text is not in the encoding that its CA names, so moves would be lost. Correct its CA, or remove its comments.
record-pass = Move { $number } is a pass, which no game here has.
record-cut-short = That move and any after it are left out.
record-variations-cut = One or more variations stop early, before a pass or a foul.
record-variation-leads = A variation goes on where the main line ends.
record-further-games = Only the first of its games is opened.
record-unknown-rule = Its rule, “{ $rule }”, is not known here.
record-unread = These properties could not be read: { $names }.
record-no-sides = Swap2’s choices are left out.
record-no-comments = Comments and marks are left out.
record-no-details = Names and other details are left out.
record-from-bottom = Count rows from the bottom
record-turned = Its row 1 is now at the bottom.

## Courses. $course is a course’s name in addresses, and $side is X, O, Black or White.

course-computer = How the computer thinks
course-about =
    { $course ->
        [tic-tac-toe] Lines, forks, and never losing
        [battleship] Where to fire, and where to hide
        [ultimate] Where to send, and which boards matter
        [gomoku] Threes, fours and double threats
        [four-in-a-row] Forks, stacks, and odd and even rows
        [dots-and-boxes] Chains, loops and the double deal
       *[computer] Minimax, pruning and counting odds
    }
course-lessons = { $lessons } lessons
course-lessons-done = { $done } of { $lessons } done
course-start = Start
course-play = Play a game
course-done = Course complete!
all-courses = All courses
all-lessons = All lessons
no-such-lesson = This course has no such lesson.
adviser-title = Battleship adviser
adviser-about = The odds for your game on paper.
lesson-number = Lesson { $number } of { $lessons }
lesson-idea = The idea
lesson-task = Position { $number }
lesson-task-done = Position { $number }, solved
lesson-show-next = Next
lesson-try = Try it
lesson-next-task = Next position
lesson-next = Next lesson
lesson-done = Lesson complete!
lesson-is-done = Done
lesson-only-shown = Watch this one first. Your turn comes next.
learn-watch-it = Watch it think on the analysis board
cell-shaded = shaded
cell-wrong-move = a bad move
cell-threat-of = threat by { $side }
sea-goal-aim = Choose a good shot
sea-goal-find = Find the last ship
sea-goal-sink = Sink a ship
sea-goal-safest = Which ship is best hidden?
sea-goal-riskiest = Which unhit ship is most at risk?
sea-good-shot = A good shot: its chance was { $percent }%.
sea-poor-shot = { $cell } has a chance of only { $percent }%.
sea-no-room = No ship can lie at { $cell }.
sea-best-shot = The best cell has { $percent }%.
sea-choose-a-ship = Choose a ship that has not been hit.
sea-exposure = The enemy gives its cells up to { $percent }%.
sea-safer = Another is safer.
sea-riskier = Another is more at risk.
exercise-restart = Start again

## Each lesson’s title and text, by its course and slug. The build moves every lesson-text
## message to a file of its own, so such a message may not be referred to from outside them.

lesson-title-tic-tac-toe-three = Three in a row
lesson-text-tic-tac-toe-three = Three of yours in a line win: across, down, or corner to corner. If you can finish a line, finish it. If not, see whether the other side can, and block that cell.
lesson-title-tic-tac-toe-forks = { idea-title-fork }
lesson-text-tic-tac-toe-forks = Two in a line, with the third cell empty, are a threat. A fork is one move that makes two threats. The other side can block only one, so you win with the other.
lesson-title-tic-tac-toe-looking-ahead = Planning a fork
lesson-text-tic-tac-toe-looking-ahead = A threat forces the reply, so you can plan a fork a move ahead; now and then a quiet move prepares it. In defence, stop the fork before it comes. Answer a corner with the centre, and two opposite corners with a side.
lesson-title-four-in-a-row-four = Four in a line
lesson-text-four-in-a-row-four = Choose a column, and your disc falls to the bottom. Four of yours in a line win: across, upwards or slanting. Find the column that makes four.
lesson-title-four-in-a-row-blocking = { idea-title-block }
lesson-text-four-in-a-row-blocking = A threat is an empty cell that would complete four. Before each move, look for the other side’s threats, above all the slanting ones, and block any that they can reach. On the bottom row, even two discs with room on both sides need an answer.
lesson-title-four-in-a-row-under-a-threat = { idea-title-under-threat }
lesson-text-four-in-a-row-under-a-threat = Some threats hang in the air, and no disc can land there yet. If you play just under one of the other side’s, they play on top and win. Find those cells first, and keep out of their columns.
lesson-title-four-in-a-row-forks = { idea-title-fork }
lesson-text-four-in-a-row-forks = One threat is simply blocked, so make two at once. Three in a line with room at both ends will do, or two lines that share your new disc. Both winning cells must be ones that a disc can reach.
lesson-title-four-in-a-row-stacks = { idea-title-stack }
lesson-text-four-in-a-row-stacks = Two threats in one column, one just above the other, win by themselves. The other side must block the lower one, and that lets you reach the upper one. Look for two of your lines that end in the same column.
lesson-title-four-in-a-row-forcing = { idea-title-chain-of-threats }
lesson-text-four-in-a-row-forcing = While you threaten four, you choose the other side’s moves too. Use their forced discs as steps, until you have a fork or a stack. If no threat leads there yet, look for a quiet move that prepares more than they can stop.
lesson-title-four-in-a-row-waiting = { idea-title-zugzwang }
lesson-text-four-in-a-row-waiting = Nobody may pass, so late in a game the safe moves run out. Whoever must play under a threat then loses. Count the cells that are still safe, and make sure that the last one is yours.
lesson-title-four-in-a-row-odd-and-even = { idea-title-odd-and-even }
lesson-text-four-in-a-row-odd-and-even = Counted from the bottom, the shaded rows are the odd ones. When the other columns are full, the odd rows of the last one fall to whoever started, and the even rows to the other side. So X wants a threat on a shaded row, and O one on a plain row.
lesson-title-gomoku-five = Five in a row
lesson-text-gomoku-five = Five of yours in a line win: across, down or slanting. If you have four, add the fifth, even in a gap. If the other side has four, block it at once.
lesson-title-gomoku-open-four = { idea-title-open-four }
lesson-text-gomoku-open-four = Four in an unbroken line, with both ends empty, cannot be stopped. You make it from an open three: three in a line, perhaps with a gap, and room on both sides. Check that neither end is blocked.
lesson-title-gomoku-open-three = { idea-title-open-three }
lesson-text-gomoku-open-three = If you wait for the other side’s four, it will be an open one, and too late. So answer an open three at once. Play right at one of its ends, or in its gap if it has one.
lesson-title-gomoku-two-fours = Two fours
lesson-text-gomoku-two-fours = A three that is blocked at one end makes only a plain four, which is easily stopped. But where two such lines cross, one move makes two fours. Look for the crossing, even when you have to block.
lesson-title-gomoku-four-three = { idea-title-four-three }
lesson-text-gomoku-four-three = Many games are won by one move that makes a four and an open three. The four must be blocked, so there is no time for the three. It then becomes an open four.
lesson-title-gomoku-double-three = { idea-title-double-three }
lesson-text-gomoku-double-three = Where two of your open twos cross, one move makes two open threes. The other side can stop only one, and the other becomes an open four. It is slower than a four, so check first that they have no fours to answer with.
lesson-title-gomoku-chain-of-fours = { idea-title-chain-of-fours }
lesson-text-gomoku-chain-of-fours = A four leaves only one reply, so you can see a long way ahead. Each four also adds a token that may start the next. Follow the chain in your head until it ends in two threats, and only then begin.
lesson-title-gomoku-initiative = Keeping the attack
lesson-text-gomoku-initiative = An open three forces a reply too, but leaves a choice, so your plan must work against each. Mix threes and fours until two threats meet. Sometimes the best move threatens nothing yet, but prepares two wins.
lesson-title-ultimate-three-boards = Three boards in a row
lesson-text-ultimate-three-boards = Three in a row win a small board, and three small boards in a row win the game. You must play in the board that is lit up. Find the move there that wins your third board.
lesson-title-ultimate-sending = Where to send
lesson-text-ultimate-sending = Your cell picks their board: play top left in your board, and they must play in the top left board. So first find the boards in which they could win. Do not send them there, nor to a won or full board, which lets them play anywhere.
lesson-title-ultimate-which-boards = Which boards matter
lesson-text-ultimate-which-boards = A small board is worth only as much as the lines through it. The centre lies on four, a corner on three and a side on two, until the other side blocks them. When you can choose, take the board that lines up with those you have.
lesson-title-ultimate-steering = { idea-title-steering }
lesson-text-ultimate-steering = One move from winning, you still have to be sent to the right board. So send the other side to a board with few empty cells. If each of them lets you play your winning move, they are lost.
lesson-title-ultimate-free-choice = { idea-title-free-choice }
lesson-text-ultimate-free-choice = A cell that points to a won or full board lets the next player go anywhere. The more boards are closed, the more cells are poisoned in this way. Send the other side to where they cannot avoid one.
lesson-title-ultimate-sacrifice = { idea-title-sacrifice }
lesson-text-ultimate-sacrifice = Only the big line counts, not how many boards you have. So you may let the other side win a small board, if that gives them no line. What matters is where their move sends you.
lesson-title-dots-and-boxes-boxes = Taking boxes
lesson-text-dots-and-boxes-boxes = Draw the fourth side of a box, and it is yours. Then you move again, so one box can lead to the next. Take more than half of them to win.
lesson-title-dots-and-boxes-safe-lines = { idea-title-safe-line }
lesson-text-dots-and-boxes-safe-lines = The third side of a box hands it to the other player. A line is safe if it is no box’s third side. Draw the last safe line, and the other side has to start giving.
lesson-title-dots-and-boxes-short-chains = { idea-title-small-gift }
lesson-text-dots-and-boxes-short-chains = When the safe lines are gone, the boxes form chains, and one line gives a whole chain away. So give the shortest. The other side takes it, must move again, and opens the next chain for you.
lesson-title-dots-and-boxes-double-cross = { idea-title-double-deal }
lesson-text-dots-and-boxes-double-cross = If you take a whole chain, you must open the next. Instead, leave its last two boxes, by drawing the line at the far end. The other side takes both with one line, a double-cross, and must open the next chain for you.
lesson-title-dots-and-boxes-chain-of-two = A chain of two
lesson-text-dots-and-boxes-chain-of-two = Open a chain of two at its end, and the other side can hand both boxes back to you. So draw the line between them. Then they cannot be declined, and the next chain is opened for you.
lesson-title-dots-and-boxes-loops = Loops
lesson-text-dots-and-boxes-loops = A loop is a chain that joins up with itself. To keep control in one, you must leave four boxes, by drawing the line that splits them into two pairs. That is dear, so count first: sometimes it is better to take them all.
lesson-title-dots-and-boxes-long-chain-rule = { idea-title-long-chain-rule }
lesson-text-dots-and-boxes-long-chain-rule = Whoever must open the first long chain, of three boxes or more, usually loses. To avoid that, the side that started wants the dots plus the long chains to be an even number, and the other side an odd one. Loops do not count, and here X started.
lesson-title-dots-and-boxes-sacrifice = { idea-title-sacrifice }
lesson-text-dots-and-boxes-sacrifice = A safe line is not always a good one. If the safe lines would leave you to open the long chain, give a box or two away now. That changes who runs out of moves.
lesson-title-battleship-first-shots = First shots
lesson-text-battleship-first-shots = Five ships are hidden, and you sink one by hitting all its cells. Start near the middle: more ships fit there than by the edge. When you hit one, fire right beside the hit.
lesson-title-battleship-finishing = { idea-title-finish-ship }
lesson-text-battleship-finishing = A ship that you have hit is the best target on the grid. Try the cells beside the hit, where there is room, until a second hit shows the line. Follow it, and after a miss go on from the other end.
lesson-title-battleship-touching = Ships that touch
lesson-text-battleship-touching = Hits in a line need not be one ship. If both ends are misses and nothing has sunk, they belong to ships that lie side by side, so fire across the line. And a hit that is left over after a sinking is another ship.
lesson-title-battleship-gaps = { idea-title-no-room }
lesson-text-battleship-gaps = Look at which ships are still afloat, and how long they are. A gap that is too short for them, both across and down, is sure to be empty. Fire only where one still fits.
lesson-title-battleship-likeliest = { idea-title-open-water }
lesson-text-battleship-likeliest = Count the ways in which a ship could lie over a cell: the more ways, the better the shot. The middle of a long gap beats its ends. Best of all is a cell where two gaps cross.
lesson-title-battleship-chessboard = { idea-title-parity }
lesson-text-battleship-chessboard = Even the shortest ship covers two cells side by side, so firing at every other cell, like a chessboard, finds them all. Keep to one colour, and you search only half of the sea. If the shortest ship left has three cells, every third will do.
lesson-title-battleship-hiding = Hiding
lesson-text-battleship-hiding = A good hunter tries the middle first, and then the cells round each hit. So a ship along the edge tends to be found late, and one that touches another early. Do not hide them all there, though: an opponent who notices will look there first.
lesson-title-computer-minimax = Looking ahead
lesson-text-computer-minimax = In tic-tac-toe nothing is hidden, so the computer can try every move, every reply, and so on to the end. A position is worth the best of its moves, taking it that the opponent does the same. That is minimax.
lesson-title-computer-alpha-beta = Skipping what cannot matter
lesson-text-computer-alpha-beta = Once one reply shows that a move is no better than one already found, the other replies cannot change the choice. Alpha-beta skips them, and still finds the same value. Step through the same tree, and watch it cut.
lesson-title-computer-own-position = Try a position of your own
lesson-text-computer-own-position = Play any moves on the board, and both trees follow it. Open a branch of the list to see how many positions alpha-beta saves.
lesson-title-computer-counting = Counting what is hidden
lesson-text-computer-counting = In Battleship the ships are hidden, so the computer counts every way that the ships could lie, given the reports so far. The share of those layouts that cover a cell is the chance of a hit there.
lesson-title-computer-too-big = When the tree is too big
lesson-text-computer-too-big = Gomoku, Ultimate and the larger boards of Dots and Boxes have too many positions to search to the end. There the computer looks as far as a second allows and estimates the rest. Choose “Show the computer's view” in any game to watch it.
lesson-title-computer-arena = Write a player of your own
lesson-text-computer-arena = Quadrille comes with an arena: a command that plays your bot, in any language, against these players or against a whole class. A first bot takes ten lines; docs/arena.md in Quadrille's source has one.

## What a step of a lesson says, under the board

lesson-text-step-your-threat = One more move completes your line.
lesson-text-step-their-threat = The other side threatens to win where marked.
lesson-text-step-blocked = Blocked, just in time.
lesson-text-step-won = You win.
lesson-text-step-find = Watch the marked move.
lesson-text-step-must-block = A threat, which they must block.
lesson-text-step-two-threats = Two threats at once!
lesson-text-step-only-one = They can block only one.
lesson-text-step-under = A disc on the stop sign would let them reach it.
lesson-text-step-keep-off = Play elsewhere, and it stays out of reach.
lesson-text-step-stacked = Two threats, one on top of the other.
lesson-text-step-lifts = Blocking the lower one opens the upper one.
lesson-text-step-waiting = Your threat is out of reach, so wait.
lesson-text-step-no-safe-move = They have no safe move left.
lesson-text-step-odd-threat = You started, and your threat is on an odd row.
lesson-text-step-their-three = Either end would give them an open four.
lesson-text-step-three = An open three, which they must answer.
lesson-text-step-open-four = An open four: five is threatened at both ends.
lesson-text-step-four-three = A four and an open three at once!
lesson-text-step-two-threes = Two open threes at once!
lesson-text-step-sent = The last move’s place in its board picks the next board.
lesson-text-step-small-board = Three in a row win a small board.
lesson-text-step-bad-cells = Each cell with a stop sign would let them play there.
lesson-text-step-choose-board = You could win several boards, but only one makes a line.
lesson-text-step-let-them = They may win a small board now. Let them!
lesson-text-step-take = A box has three sides. Draw the fourth.
lesson-text-step-again = It is yours, and you move again.
lesson-text-step-enough = More than half of the boxes are yours.
lesson-text-step-safe = Only the marked line gives no box away.
lesson-text-step-chains = No safe line is left: every box lies in a chain.
lesson-text-step-smallest = Give away the shortest: a single box.
lesson-text-step-must-open = They have had to open a chain for you.
lesson-text-step-decline = Do not take these. Draw the marked line instead.
lesson-text-step-split = Draw between the two boxes, not at an end.
lesson-text-step-count = 16 dots and 2 long chains: even, as the starter wants.
lesson-text-step-safe-loses = Here every safe line loses.
lesson-text-step-fleet = Five ships are hidden. Here you may peek.
lesson-text-step-where = Where could the last ship lie?
lesson-text-step-own-fleet = Your fleet. Where will the enemy look first?
lesson-text-step-pattern = Fire at every other cell.

## How the computer thinks. $grouped is $count with its digits grouped.

learn-levels = A win for X is worth +1, a draw 0, and a win for O −1. So X (MAX) picks the highest value, and O (MIN) the lowest.
search-max = MAX
search-min = MIN
search-diagram = The game tree. Each step through it is told below.
search-step = Step
search-step-back = Step back
search-play = Play
search-pause = Pause
search-alpha-beta = Alpha-beta
search-count = Positions visited: { $visited } of { $nodes }.
search-start = These are all the ways that the game can go on. Press Step to search them.
search-root =
    { $side ->
        [max] X is to move, and wants the highest value.
       *[min] O is to move, and wants the lowest value.
    }
search-try =
    { $side ->
        [max] Try { $token } at { $cell }. Now X wants the highest value.
       *[min] Try { $token } at { $cell }. Now O wants the lowest value.
    }
search-leaf = { $token } at { $cell } ends the game, which is worth { $value }.
search-best = { $value } rises from { $cell }: the best for { $token } here so far.
search-no-better = { $value } rises from { $cell }: no better for { $token }, who keeps the earlier move.
search-cut =
    { $side ->
        [max] Cut! X gets at least { $value } here, and O can already hold X to { $limit } elsewhere. The other moves cannot matter.
       *[min] Cut! O holds X to { $value } or less here, and X can already get { $limit } elsewhere. The other moves cannot matter.
    }
search-done = The position is worth { $value }, and { $token } plays { $cell }.
search-game-over = This game is over, so there is nothing to search. Take a move back below.
search-too-big = This tree is too big to draw. Play on below until { $most } cells or fewer are empty.
learn-adviser = Mark some shots and watch the count fall. This grid is saved, so it can also advise you in a game on paper: enter each of your shots, in order, with what you were told.
tree-back = Back a move
tree-empty = Empty the board
tree-wins = { $token } wins
tree-draw = draw
tree-positions =
    { $count ->
        [one] { $grouped } position
       *[other] { $grouped } positions
    }
tree-summary = With best play: { $outcome }. Minimax visits { $positions } to be sure. Alpha-beta reaches the same answer in { $visited }, which saves { $saved }.
tree-branch = { $token } at { $cell }: { $outcome }
tree-leaf = the game ends here
tree-pruned = pruned: { $positions } skipped
tree-visits = alpha-beta visits { $visited } of { $nodes }
adviser-mark-as = Mark the next cell as
adviser-miss = Miss
adviser-hit = Hit
adviser-sank = Sank the { ship-name }
adviser-unmarked = Not fired at
adviser-clear = Clear the grid
adviser-counting = Counting…
adviser-layouts =
    { $count ->
        [one] Only one layout fits.
       *[other] { $grouped } layouts fit.
    }
adviser-correct-it = Correct a mark, or press Undo.
adviser-already-marked = { $cell } is already marked so. To correct it, choose another mark first.
adviser-not-marked = { $cell } has no mark to erase.
adviser-erased = { $cell } erased.
legend-adviser = The percentage of layouts with a ship there. The frame is the computer’s shot.

## Progress, and the statistics below it

choose-a-game = Choose a game
progress-welcome = Your progress starts here
progress-welcome-about = Win a game, solve a puzzle or finish a lesson. This page will show how far you have come, and what to try next.
progress-or-lesson = Or start with a lesson
progress-other-games = Try another game
progress-lessons = { $done } of { $lessons } lessons
progress-rating = Puzzle rating
progress-rating-since = Puzzle rating since { $date }
progress-missed = Ideas most often missed
progress-times = { $times }×
progress-practise = Practise
progress-practise-idea = Practise: { $idea }
next-step = Next step
next-step-lesson = Lesson: { $title }
next-step-game = Play against { $strength }
next-step-puzzle = Solve a puzzle
statistics-of = Statistics: { $game }
bar-won = { $count } won
bar-lost = { $count } lost
bar-drawn = { $count } tied
bar-abandoned = { $count } abandoned
bar-won-by = { $count } to { $seat }
best-quickest = Quickest win
best-in-shots =
    { $shots ->
        [one] shot
       *[other] shots
    }
best-in-moves =
    { $moves ->
        [one] move
       *[other] moves
    }
best-wins-in-a-row = Best streak
best-days-in-a-row = Best daily streak
daily-streak = Days in a row
best-streak-now = now at { $now }
best-accuracy = Accuracy
best-of-shots = of shots hit
trend-score = Wins less losses, over your last { game-count }
trend-shots = Shots in your last { $wins } wins: lower is better
trend-described = A line that goes from { $first } to { $last }
opponent-friend = A friend
opponent-pair = { $first } and { $second }
opponent-distant = A distant friend
opponent-challenge = Challenge
opponent-computers = Two computers
assisted = assisted
histogram = Shots to win
histogram-bin = { $from }–{ $to } shots
histogram-wins =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }
recent-games = Recent games
recent-show-all = Show all
recent-game = { $game }: { $result }
recent-won = Won
recent-lost = Lost
recent-drawn = Tied
recent-won-by = { $seat } won
statistics-erase = Erase statistics
statistics-erase-question = All results and stored games will be erased, with the ideas missed in them. Games in progress and scores stay.
statistics-erase-consent = Yes, erase
statistics-erased = Statistics erased.

## Export and import. $before and $after are summary messages.

backup-explained = Games, scores, statistics and settings live in this browser alone. One file carries them all to another.
backup-may-be-erased = Safari erases them after seven days without a visit, so export now and then.
export = Export
exported = Exported. The file is among your downloads.
export-failed = This browser would not save the file.
import = Import
import-preview = What the import will change
import-warning = Importing this file will make these changes. Export first if you may want to go back.
import-confirm = Confirm import
import-adds = { $part }: adds the file’s ({ $after }).
import-merges = { $part }: merged with the file’s. Afterwards: { $after }.
import-conflict = { $part }: which should stay?
import-keep = Keep this browser’s: { $summary }
import-take = Take the file’s: { $summary }
import-changes-language = The language will change to { $language }.
import-sets-aside = Damaged or newer data in the file ({ piece-count }) is set aside, and kept in later exports.
import-nothing-new = Importing this file would change nothing: it is all here already.
import-unchanged = Nothing was changed.
imported = Imported.
import-full = This browser’s storage is too full for this file, so nothing was imported. Make room, and try again.
import-blocked = This browser blocks storage, so the import lasts only until you leave. Keep the file.
file-unreadable = This file could not be read.
file-too-large = This file is over 5 MB, which is too large to be a Quadrille backup.
file-too-deep = This file is nested too deeply to be a Quadrille backup.
file-empty = This file is empty.
file-cut-off = This file has been cut off: its end is missing.
file-not-text = This file is not text, so it is not a Quadrille backup.
file-not-json = This file is not JSON: it goes wrong at line { $line }, column { $column }.
file-not-a-backup = This file is JSON, but not a Quadrille backup.
file-newer = This backup comes from a newer version of Quadrille. Update, then import it again.
summary-settings =
    { $theme ->
        [light] light
        [dark] dark
       *[system] system
    } theme, sound { $sound ->
        [off] off
       *[on] on
    }
summary-daily =
    { $fleets ->
        [one] { $fleets } fleet
       *[other] { $fleets } fleets
    } sunk
summary-hunts =
    { $hunts ->
        [one] { $hunts } hunt
       *[other] { $hunts } hunts
    }
summary-puzzles = { $solved } solved
summary-rung = { $game } at { $strength }
summary-lessons = { $done } done
summary-finished-game = a finished game
summary-open-game =
    { $moves ->
        [0] no game begun
       *[other] a game in progress after { move-count }
    }
summary-analyses =
    { $boards ->
        [one] one board
       *[other] { $boards } boards
    }
summary-table = { $game }, score { $first }–{ $second }
summary-players = { $first } against { $second }
summary-move = move { $number } was { $cell }
summary-speed = speed: { $speed }
summary-not-learning = learning off
summary-placing = a fleet placed and no shot fired
summary-seats = { game-count } as { $seat }
summary-seat-used = last used at { $time } on { $date }
set-aside-count = Set aside as damaged or newer: { piece-count }. Export includes it, untouched.
set-aside-download = Download set-aside data
set-aside-delete = Delete set-aside data
set-aside-delete-question = It will be gone for good, unless you have downloaded it.
set-aside-delete-consent = Yes, delete
set-aside-deleted = The set-aside data is deleted.

## A choice as the subject of one of the engine's sentences. The rest are in crates/engine/en.ftl.

why-choice =
    { $name ->
        [take-black] Taking Black
        [take-white] Taking White
       *[place-two] Placing two more
    }
