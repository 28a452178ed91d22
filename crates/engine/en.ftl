### The engine's English: the protocol's sentences, and the end of the page's English catalogue.
### Their translations are in locales/.

## Names that the engine's sentences share with the page

ship-name =
    { $ship ->
        [carrier] Carrier
        [battleship] Battleship
        [cruiser] Cruiser
        [submarine] Submarine
        [patrol-boat] Patrol boat
       *[destroyer] Destroyer
    }
# The second ship of a sentence, which is its object.
ship-other-name =
    { $other ->
        [carrier] Carrier
        [battleship] Battleship
        [cruiser] Cruiser
        [submarine] Submarine
        [patrol-boat] Patrol boat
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
ban-name =
    { $ban ->
        [double-three] two open threes
        [double-four] two fours
       *[overline] more than five in a row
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
why-ship-surplus = The { ship-name } would be one too many for this fleet.
why-fleet-count = A fleet has 1 to { $most } ships.
why-fleet-size = A ship covers 1 to { $most } cells.
why-fleet-no-room = So many ships cannot fit on the grid without touching.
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
why-goal-too-hard = That goal takes too long to prove.
why-goal-not-of-game = This game has no such goal.
why-refused-move = move { $number }: { $fault }
why-refused-shot = shot { $number }: { $fault }
why-ship-already-sunk = The { ship-name } has already been sunk.
why-all-sunk =
    { $ships ->
        [5] All five ships are sunk
       *[other] The whole fleet is sunk
    }, so the game is over.
# $claim is one of the why-claim messages.
why-contradiction = The reports contradict each other: no fleet lets shot { $number }, at { $cell }, { $claim }.
why-contradiction-apart = The reports contradict each other: no fleet whose ships do not touch lets shot { $number }, at { $cell }, { $claim }.
why-claim-miss = be a miss
why-claim-hit = be a hit that sinks nothing
why-claim-sunk = sink the { ship-name }
why-claim-sunk-as-outlined = sink the { ship-name } as outlined

## Battleship's hints. $chance and $best_chance are why-chance messages.

why-chance = { $percent }%
why-chance-about = about { $percent }%
why-chance-tiny = under 1%
why-chance-huge = over 99%
why-aim-certain = { $cell }: every fleet that still fits covers this cell.
why-aim-chance = { $cell }: { $chance } of the fleets that still fit cover this cell.
# $fact is why-aim-chance.
why-aim-ahead = { $fact } { $likeliest } is likelier, at { $best_chance }, but the computer expects { $cell } to leave less searching for later.
# $shots is a list of why-aim-salvo-shot.
why-aim-salvo = The best chances of a hit: { $shots }.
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
why-shot-as-clever = { $cell } was Full's choice too, with a chance of { $chance }; { $rival }.
why-shot-poor = { $cell } had a chance of only { $chance }; { $rival }.

## What Clever has learned in Battleship

why-habits-no-games = The computer has no finished games of yours to learn from yet.
why-habits-none = The computer has not noticed any habit of yours so far.
# $habits is a list of why-habit-in messages, and the $habit of each is one of the clauses after them.
why-habits = The computer has noticed that you { $habits }.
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

## Dots and Boxes: what the rules refuse, and then motives for why-move-with-motive.
## $boxes is why-dots-one-box or why-dots-boxes.

why-dots-dot-not-line = { $cell } is a dot: choose a line between two dots.
why-dots-box-not-line = { $cell } is a box: choose one of its sides.
why-dots-already-drawn = { $cell } is already drawn.
why-dots-rules-side = A board is 2 to 6 boxes wide and 2 to 6 high.
why-dots-takes-box = takes a box
why-dots-takes-two = takes two boxes at once
why-dots-safe = is a safe line (it gives no box a third side)
why-dots-declines-two = declines the last two boxes to keep control (the opponent must move after taking them)
why-dots-declines-four = declines the last four boxes to keep control (the opponent must move after taking them)
why-dots-gives-least = gives away the least ({ $boxes })
why-dots-sacrifices = sacrifices { $boxes } in the fight for control (the side that runs out of other moves must open a long chain)
why-dots-opens-early = sacrifices { $boxes } early (the opponent must give two back or give up control)
why-dots-opens-loop = sacrifices a loop of { $boxes } (keeping control there costs the opponent four, not two)
why-dots-one-box = one box
why-dots-boxes = { $count } boxes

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
why-outlook-looks-best = looks best, at an estimated { $percent }%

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
why-move-only-draws = { $cell } only draws. { $reason }
why-move-looks-poor = { $cell } drops the estimate to { $percent }%. { $reason }
why-move-keeps-win = { $cell } keeps the win. { $reason }
why-move-loses-like-all = { $cell } loses, as every move does.
why-move-looks-reasonable = { $cell } looks sound, at an estimated { $percent }%.

## Four in a row's own refusals and clauses. $threat is a cell that would complete four.

why-cell-in-full-column = { $cell } is in a column that is full.
why-cell-floating = { $cell } has nothing under it: a disc in that column lands on { $landing }.
why-motive-lays-threat = lays a threat at { $threat } for later
why-motive-avoids-under = avoids playing under the opponent's threat at { $threat }
why-threat-above = the opponent's threat just above it, at { $threat }

## Gomoku's own refusals and clauses, and positions that are set up. $cell may be why-choice.

why-cell-forbidden = { $cell } is forbidden to Black: it would make { ban-name }.
why-cell-before-choice = { $cell } must wait until a side has been chosen.
why-choice-not-offered = { $cell } is not on offer now.
why-motive-evens-opening = keeps the opening even
why-motive-forces-ban = makes a four that Black may not block
why-setup-not-possible = This game cannot start from a position that is set up.
why-setup-holds-line = { $cell } is in a line that would have ended play.
