## The site. The build also writes these into index.html and the manifest, so they take no arguments.

site-name = Quadrille
site-title = Quadrille: pencil-and-paper games
site-description = Tic-tac-toe, Battleship, Ultimate tic-tac-toe and Gomoku, against a friend or a computer that shows how it thinks. Free, and works offline.
# Describes the picture in a link's preview.
site-preview = A game of tic-tac-toe in ink on squared paper
site-loading = Sharpening the pencils…
site-load-failed = Quadrille could not be loaded. Check your connection, then reload.
site-needs-javascript = Quadrille needs JavaScript. Turn it on for this site, then reload.
site-needs-webassembly = Quadrille needs WebAssembly, which this browser lacks or has turned off.

## Each game's name, by its name in addresses

game-tic-tac-toe = Tic-tac-toe
game-battleship = Battleship
game-ultimate = Ultimate tic-tac-toe
game-gomoku = Gomoku

## Names that the engine's sentences share with the page

ship-name =
    { $ship ->
        [carrier] Carrier
        [battleship] Battleship
        [cruiser] Cruiser
        [submarine] Submarine
       *[destroyer] Destroyer
    }
# The second ship of a sentence, which is its object.
ship-other-name =
    { $other ->
        [carrier] Carrier
        [battleship] Battleship
        [cruiser] Cruiser
        [submarine] Submarine
       *[destroyer] Destroyer
    }
# One of Ultimate's small boards, in reading order.
ninth-name =
    { $board ->
        [0] top left
        [1] top
        [2] top right
        [3] middle left
        [4] centre
        [5] middle right
        [6] bottom left
        [7] bottom
       *[8] bottom right
    }

## The engine's lists, joined from the left: "a, b and c"

list-more = { $list }, { $item }
list-last = { $list } and { $item }

## What the rules refuse

why-game-over = The game is over.
why-cell-off-grid = { $cell } is not on the grid.
why-cell-taken = { $cell } is already taken.
why-cell-already-fired-at = { $cell } has already been fired at.
why-cell-in-closed-board = { $cell } is in a board that is already closed.
why-cell-in-wrong-board = { $cell } is in the wrong board: the last move sends you to the { ninth-name } board.
why-ship-off-grid = The { ship-name } would run off the grid.
why-ship-overlaps = The { ship-name } would overlap the { ship-other-name }.
why-ship-touches = The { ship-name } would touch the { ship-other-name }, and ships may not touch, even at a corner.
why-ship-already-placed = The { ship-name } is already placed.
why-ship-missing = The { ship-name } is not placed yet.
why-ship-misshapen =
    The { ship-name } must cover { $size ->
        [one] { $size } cell
       *[other] { $size } cells
    } in a straight line.
why-rules-side = A board is 3 to 15 cells wide and 3 to 15 high.
why-rules-line = A line is 3 to 6 cells long.
why-rules-line-too-long = A line of { $line } does not fit on this board.

## Questions that the engine cannot answer. $fault is a whole sentence.

why-bad-question = The computer did not understand the question.
why-unreadable-answer = The computer's answer could not be read.
why-no-move-left = the game is over
why-refused-move = move { $number }: { $fault }
why-refused-shot = shot { $number }: { $fault }
why-ship-already-sunk = The { ship-name } has already been sunk.
why-all-sunk = All five ships are sunk, so the game is over.
# $claim is one of the why-claim messages.
why-contradiction = The reports contradict each other: no fleet lets shot { $number }, at { $cell }, { $claim }.
why-contradiction-apart = The reports contradict each other: no fleet whose ships do not touch lets shot { $number }, at { $cell }, { $claim }.
why-claim-miss = be a miss
why-claim-hit = be a hit that sinks nothing
why-claim-sunk = sink the { ship-name }
why-claim-sunk-as-outlined = sink the { ship-name } as outlined

## Battleship's hints. $chance and $best_chance are why-chance messages.

why-chance = { $percent }%
why-chance-tiny = under 1%
why-chance-huge = over 99%
why-aim-certain = { $cell }: every fleet that still fits covers this cell.
why-aim-chance = { $cell }: { $chance } of the fleets that still fit cover this cell.
# $fact is why-aim-chance.
why-aim-ahead = { $fact } { $likeliest } is likelier, at { $best_chance }, but Clever expects { $cell } to leave less searching for later.
# $shots is a list of why-aim-salvo-shot.
why-aim-salvo = { $shots }: each figure is the share of the fleets that still fit that cover the cell.
why-aim-salvo-shot = { $cell } ({ $chance })

## Battleship's review. $chance is a why-chance message, and $rival is why-shot-rival.

why-shot-rival = { $cell } had { $chance }
why-shot-spare = { $cell } could hold no ship, but the salvo had shots to spare.
why-shot-wasted = { $cell } could hold no ship; { $rival }.
why-shot-certain = { $cell } was certain to hit.
why-shot-likeliest = { $cell } had the best chance there was: { $chance }.
why-shot-among-likeliest =
    { $count ->
        [one] { $cell } was the likeliest cell, with a chance of { $chance }.
       *[other] { $cell } was among the { $count } likeliest cells, with a chance of { $chance }.
    }
why-shot-fair = { $cell } was a fair shot, with a chance of { $chance }; { $rival }.
why-shot-as-clever = { $cell } was Clever's choice too, with a chance of { $chance }; { $rival }.
why-shot-poor = { $cell } had a chance of only { $chance }; { $rival }.

## What Clever has learned in Battleship

why-habits-no-games = Clever has no finished games of yours to learn from yet.
why-habits-none = Clever has not noticed any habit of yours so far.
# $habits is a list of why-habit-in messages, and the $habit of each is one of the clauses after them.
why-habits = Clever has noticed that you { $habits }.
why-habit-in-fleets =
    { $habit } ({ $count } of your last { $total ->
        [one] fleet
       *[other] { $total } fleets
    })
why-habit-in-ships =
    { $habit } ({ $count } of your last { $total ->
        [one] ship
       *[other] { $total } ships
    })
why-habit-in-openings =
    { $habit } ({ $count } of your last { $total ->
        [one] opening shot
       *[other] { $total } opening shots
    })
why-habit-repeats = hide the same fleet more than once
why-habit-apart = keep your ships apart
why-habit-rim = put ships on the rim
why-habit-inland = keep ships off the rim
why-habit-across = lay ships across
why-habit-down = lay ships downwards
why-habit-left = favour the left half
why-habit-right = favour the right half
why-habit-top = favour the top half
why-habit-bottom = favour the bottom half
why-habit-same-cells = put ships where you had one the game before
why-habit-opens-inland = search away from the rim first
why-habit-opens-on-rim = search the rim first

## Hints in tic-tac-toe, Gomoku and Ultimate. $motive is a why-motive message and $outlook a
## why-outlook one: clauses whose subject is the cell.

why-move-outlook = { $cell } { $outlook }.
why-move-with-motive = { $cell } { $motive } and { $outlook }.
why-move-in-lost-game = { $cell } { $motive }, but every move loses against best play.
why-motive-none = is as good as any
why-motive-blocks = blocks the opponent's line
why-motive-blocks-and-forks = blocks the opponent's line, makes two threats at once
why-motive-forks = makes two threats at once
why-motive-threatens = threatens to complete a line
why-motive-stops-fork = stops the opponent from making two threats at once
why-motive-prepares-fork = prepares a double threat
why-motive-wins-board = wins the { ninth-name } board
why-motive-blocks-in-board = blocks a line in the { ninth-name } board
why-motive-sends-to-board = sends the opponent to the { ninth-name } board
why-outlook-wins = forces a win
why-outlook-wins-now = wins now
why-outlook-wins-next = forces a win on the opponent's next move
# $moves counts the winner's own moves, here and below.
why-outlook-wins-in =
    forces a win in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
why-outlook-wins-within =
    forces a win in at most { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
why-outlook-draws-now = ends the game in a draw
why-outlook-keeps-draw = keeps the draw
why-outlook-looks-best = looks best: its estimated score is { $percent }%

## Reviews of those games. $reason is the hint for the best move, a whole sentence.

why-move-win-to-draw = { $cell } gives away a win, leaving a draw. { $reason }
why-move-win-to-loss = { $cell } turns a win into a loss. { $reason }
why-move-draw-to-loss = { $cell } turns a draw into a loss. { $reason }
why-move-allows-win = { $cell } lets the opponent force a win. { $reason }
# $threat is a why-threat message.
why-move-ignores-threat = { $cell } ignores { $threat }, and loses. { $reason }
why-move-loses-sooner = { $cell } ignores { $threat }, and loses sooner than { $better } would.
why-threat-line = the threat to complete a line
why-threat-fork = the opponent's chance to make two threats at once
why-move-only-draws = { $cell } looks like a mistake: it only draws. { $reason }
why-move-looks-poor = { $cell } looks like a mistake: its estimated score is { $percent }%. { $reason }
why-move-keeps-win = { $cell } keeps the win. { $reason }
why-move-loses-like-all = { $cell } loses against best play, but so does every other move.
why-move-looks-reasonable = { $cell } looks reasonable: its estimated score is { $percent }%.
