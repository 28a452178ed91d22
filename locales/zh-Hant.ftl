### Traditional Chinese, in Taiwan's usage: a model-made translation, unchecked by native speakers.

## The site

language-name = 繁體中文
site-name = Quadrille
site-title = Quadrille：紙筆遊戲
site-description = 井字遊戲、海戰棋、四子棋、點格棋、五子棋和終極井字遊戲。和朋友對戰，或挑戰會展示思路的電腦。免費，離線也能玩。
site-loading = 正在削鉛筆…
site-load-failed = Quadrille 載入失敗。請檢查網路，然後重新整理。
site-needs-javascript = Quadrille 需要 JavaScript。請為本站啟用，然後重新整理。
site-needs-webassembly = Quadrille 需要 WebAssembly，但此瀏覽器不支援或已將其關閉。

## Each game's name

game-tic-tac-toe = 井字遊戲
game-battleship = 海戰棋
game-ultimate = 終極井字遊戲
game-gomoku = 五子棋
game-four-in-a-row = 四子棋
game-dots-and-boxes = 點格棋

## Each game's blurb and rules

blurb-tic-tac-toe = 三子連成一線，也可以換更大的棋盤。
rules-tic-tac-toe =
    雙方輪流在空格裡落子。
    橫、直或斜向連成三子即獲勝。
    棋盤下滿仍無人連成一線，則為和局。
blurb-battleship = 藏好自己的船，再找出對方的船。
rules-battleship =
    藏好自己的船，橫放直放都可以。
    雙方輪流開火。水波表示未中，爆炸表示命中。
    打中一艘船的每一格即可擊沉它。全部擊沉即獲勝。
blurb-ultimate = 九盤合一，你的落子決定對方下哪盤。
rules-ultimate =
    你下在小棋盤的哪個位置，對方就要去對應的小棋盤落子。
    連成三子即贏下小棋盤，該棋盤隨即關閉。
    贏下的三個小棋盤連成一線即獲勝。
    如果被送到已分勝負或已下滿的棋盤，可任選其他棋盤落子。
blurb-gomoku = 五子連珠，易學難精。
rules-gomoku =
    雙方輪流在任意空位落子。
    橫、直或斜向連成五子或更多即獲勝。
    見到活三要馬上擋，否則就擋不住了。
blurb-four-in-a-row = 投下棋子，搶先連成四子。
rules-four-in-a-row =
    雙方輪流選一個直行投下棋子，也可以按數字鍵 1 到 7。
    橫、直或斜向連成四子即獲勝。
    千萬別下在對方致勝點的正下方。
blurb-dots-and-boxes = 多圍方格，也要懂得何時放手。
rules-dots-and-boxes =
    雙方輪流在相鄰兩點之間畫一條線。
    誰畫出方格的第四條邊，方格就歸誰，並且要再走一步。
    所有線畫完後，方格多的一方獲勝。
page-title-home = 免費線上紙筆遊戲
page-description-home = 線上玩井字遊戲、海戰棋、四子棋、點格棋和五子棋，可以和朋友對戰，也可以挑戰電腦。免費，無須註冊，離線也能玩。
page-title-puzzles = 五子棋、四子棋等殘局謎題
page-description-puzzles = 2000 多道五子棋、四子棋、點格棋和終極井字遊戲謎題，等你找出致勝的一步。難度隨你的程度調整，還有每日一題。
page-title-learn = 學會取勝：六種遊戲的策略課程
page-description-learn = 井字遊戲、五子棋、四子棋等遊戲的簡短課程，每課都有可以動手下的局面。還能一步步看懂極小化極大演算法，瞭解電腦如何思考。
page-title-tic-tac-toe = 井字遊戲（圈圈叉叉）線上玩：雙人對戰或挑戰電腦
page-description-tic-tac-toe = 和朋友在同一台裝置上或透過連結玩井字遊戲，也可以挑戰從入門到不可戰勝的電腦。免費，無須註冊，還有更大的棋盤。
page-title-battleship = 海戰棋線上玩：和朋友連線或挑戰電腦
page-description-battleship = 藏好自己的艦隊，擊沉對方的艦隊。挑戰六種難度的電腦，或傳個連結和朋友玩海戰棋。免費，無須註冊。
page-title-ultimate = 終極井字遊戲線上玩：和朋友連線或挑戰電腦
page-description-ultimate = 九盤合一，你的落子決定對方下哪盤。挑戰八種難度的電腦，或傳個連結和朋友玩終極井字遊戲。免費，無須註冊。
page-title-gomoku = 五子棋線上玩：和朋友連線或挑戰電腦
page-description-gomoku = 在 15×15 到 20×20 的棋盤上下五子棋，挑戰八種難度的電腦，或傳個連結和朋友對戰。有提示，支援連珠和 Swap2 規則。免費，無須註冊。
page-title-four-in-a-row = 四子棋線上玩：和朋友連線或挑戰電腦
page-description-four-in-a-row = 投下棋子，連成四子。挑戰從入門到完美的電腦，或傳個連結和朋友對戰，下完還能覆盤。免費，無須註冊。
page-title-dots-and-boxes = 點格棋線上玩：和朋友連線或挑戰電腦
page-description-dots-and-boxes = 連點成線，圍出更多方格，棋盤從 2×2 到 6×6。挑戰八種難度的電腦，或傳個連結和朋友對戰。免費，無須註冊。
guide = 關於這個遊戲
guide-winning = 怎樣取勝
guide-pages = 更多遊戲
guide-home = 全部遊戲
guide-languages = 其他語言
winning-tic-tac-toe =
    能連成一線就連，否則先擋住對方。然後尋找雙重威脅：一步形成兩個威脅，對方只能擋住一個。
    先手可以試試下在角上：對方只要不下中心就會輸。如果對方下了中心，你就佔對角，等對方也下到角上。
    後手時，中心空著就佔中心，否則佔角。如果你佔著中心，而對方佔了兩個對角，要下在邊上。
    雙方都不失誤，結果總是和局。全力的電腦從不失誤，想贏就選低一些的難度或更大的棋盤。
winning-battleship =
    像只打西洋棋棋盤的黑格那樣搜尋：最小的船也必定佔著一個黑格。從中間附近開始，那裡船的擺法最多；剩下的船都放不進的空隙可以跳過。
    命中後先試相鄰的格子，再順著直線打。船可以緊挨著，所以擊沉一艘後多出來的命中屬於另一艘船。
    隨機開火大約要 95 發才能擊沉一支艦隊。全力的電腦會權衡每一格的機率，只需約 44 發。
    靠邊的船往往較晚被發現，但別養成習慣：全力的電腦會學習你把船藏在哪裡。
winning-ultimate =
    每次落子前，先看看它會把對方送到哪個小棋盤。如果對方下一步能贏下更重要的一盤，眼前這盤往往不值得贏。
    在小棋盤上連成兩子，即使還沒連成三子也有用，因為對方不敢再把你送到那裡。盡量別把對方送到已分勝負或已下滿的棋盤，否則對方可以任選位置。
    中央的小棋盤在四條線上，角上的在三條線上，邊上的在兩條線上。和局的小棋盤不屬於任何一方，經過它的線都會作廢。
winning-gomoku =
    對方衝四必須馬上擋。兩端都有空位的活三幾乎同樣緊急：再下一子就成了兩頭擋不過來的活四。
    取勝要靠一步形成兩個威脅，例如四三。讓棋子彼此靠近，使線路交叉；沒有後續手段時，不要急著衝四。
    進攻之前，先檢查斜線和中間有空位的線，它們最容易漏看。
    雙方都下得完美時，先手必勝。連珠規則和 Swap2 開局能讓對局更公平，都可以在規則裡選擇。
winning-four-in-a-row =
    從正中間的直行開始：69 條可能的連線中有 51 條用到它。先手只有從這一行開局才能必勝，最遲在第 41 步獲勝。
    同時製造兩個威脅：兩端都能補成四子的三連，或上下緊挨著的兩個致勝點。
    漫長的對局在安全的落點用完時見分曉。從下往上數，先手通常需要奇數橫列的威脅，後手則需要偶數列的。
winning-dots-and-boxes =
    盡量不要畫方格的第三條邊。不得不畫時，送出最短的一串方格。
    對方打開三格或更長的長鏈時，吃到只剩最後兩格，然後畫最遠端的那條線。對方得到這兩格，卻必須為你打開下一條鏈。遇到環則留四格。最後一條鏈要全部吃下。
    所以勝負的關鍵是誰被迫打開第一條長鏈。先手希望點數與長鏈數之和為偶數，後手希望它為奇數。環不計入。
other-names-tic-tac-toe = 又稱圈圈叉叉、井字棋或過三關。
other-names-battleship = 又稱戰艦遊戲或海戰遊戲。
other-names-ultimate = 又稱超級井字遊戲或終極圈圈叉叉。
other-names-gomoku = 又稱五子連珠、連五子或五目棋。
other-names-four-in-a-row = 又稱屏風式四子棋、重力四子棋或四連棋。
other-names-dots-and-boxes = 又稱圍地盤或點點連格棋。
title-about = 關於
about-what = Quadrille 是一組紙筆遊戲，可以和朋友對戰，也可以挑戰會展示思路的電腦。它完全免費，沒有帳號、廣告和追蹤。它在你的瀏覽器裡執行，造訪過一次後離線也能玩。
about-manual = 使用手冊
about-source = 原始碼
about-stored-title = 儲存了什麼
about-stored = 你的對局、戰績、設定和輸入的名字都儲存在這個瀏覽器裡，另有一份網站副本供離線使用。沒有 Cookie。在瀏覽器中清除本網站的資料會刪除這一切，想保留的請先匯出。
about-sent-title = 傳送了什麼
about-sent =
    除非你主動分享或與朋友遠端對戰，你的遊戲內容不會離開這台裝置。網站的架設者只能看到對頁面和檔案的請求。
    遠端對局連同你的名字和招呼語，會加密後經中繼伺服器傳輸。這些伺服器由架設者選定，可能由第三方營運。只有在你建立或開啟邀請、或測試連線之後，才會連線它們。它們能看到你的IP 位址以及傳送的時間和大小，但看不到對局；每條訊息都會請它們在六週後刪除。任何拿到邀請連結的人都能看到對局。
    房間的原理相同。任何拿到連結的人都能看到其中的名字、對局和成績。
    只有你開啟後才會有通知。通知由瀏覽器在網站開著時自行產生，不經過推播服務。
about-licence-title = 授權條款
about-licence = Quadrille 是採用 MIT 授權條款的自由軟體。標題字型 Literata 由 Literata 專案的作者群製作，以 SIL Open Font License 授權。
embed-title = 把遊戲放到你的網站上
embed-about = 選一個遊戲，把這行程式碼貼到你的網頁裡。框架需要約 360×560 像素或更大，不會儲存任何資料。
embed-game = 遊戲
embed-strength = 難度
embed-language = 遊戲的語言
embed-line = 要複製的程式碼
embed-copy = 複製
embed-copied = 已複製。
embed-try = 試一試
embed-open-site = 在新分頁中開啟 Quadrille
embed-bad-game = 這個網址沒有指定有效的遊戲。可以指定：{ $names }。
embed-bad-strength = 這個網址沒有指定有效的難度。可以指定：{ $names }。

## Small pieces

sentences = { $first }{ $next }
full-stop = 。
decimal = { $whole }.{ $tenths }
percent = { $percent }%
date = { $year }年{ $month }月{ $day }日
move-count = { $moves } 步
shot-count = { $shots } 發
game-count = { $games } 局
hit-count = 命中 { $hits } 次
piece-count = { $pieces } 項
cancel = 取消
try-again = 重試
share = 分享
review = 覆盤
undo = 復原
redo = 重做

## The frame round every page

page-title = { $title } · Quadrille
title-play = 對戰
title-progress = 進度
title-daily = 每日艦隊
title-challenge = 海戰棋挑戰
title-learn = 學會取勝
title-course = 課程：{ $game }
title-puzzles = 謎題
title-review = 覆盤：{ $game }
title-invite = 邀請朋友：{ $game }
title-your-turn = 輪到你了 · { $title }
title-with-rules = { $game }（{ $rules }）
title-broken-link = 連結無效
title-not-found = 找不到頁面
site-navigation = 網站導覽
learn = 學習
language = 語言 / Language
language-not-loaded = 該語言載入失敗。請檢查網路，然後重新選擇。
mute = 靜音
dark-theme = 深色主題
footer = © { $owner }
footer-default-owner = Quadrille 作者
go-home = 前往首頁
no-such-page = 這個網址沒有對應的頁面。
page-not-loaded = 頁面載入失敗。請檢查網路，然後重新整理。
page-outdated = Quadrille 有新版本了。重新整理即可繼續，你的對局會保留。
reload = 重新整理
crashed-title = Quadrille 已停止執行
crashed = 頁面內部出錯了。重新整理即可繼續，已儲存的對局都還在。

## Links

link-copied = 連結已複製。
copy-this = 請複製：
link-cut-off = 連結不完整，缺少結尾。請讓對方重傳，並完整複製。
link-damaged = 連結已損毀，部分字元有變動。請讓對方重傳。
link-newer = 連結已損毀，或來自較新版本的 Quadrille。請更新後重試。
link-illegal = 連結中的對局不符合規則。
link-unfinished = 連結中的海戰棋對局尚未結束，因此無法顯示。
link-not-a-lesson = 連結中的對局無法在井字遊戲教學中顯示。
link-not-a-puzzle = 連結中沒有謎題：該局面不存在這樣的勝法。
link-has-secrets = 連結中是一局海戰棋，分析棋盤無法顯示。
link-not-a-challenge = 連結中是對局，不是挑戰。

## The bars along the bottom

part-title =
    { $id ->
        [settings] 設定
        [profile] 名字與難度
        [results] 統計
        [memory] 電腦學到的習慣
        [daily] 每日艦隊
        [challenges] 挑戰
        [bots] 機器人
        [distant] 遠端對局
        [rooms] 房間
        [courses] 課程
        [analysis] 分析棋盤
        [puzzles] 謎題
        [daily-puzzles] 每日謎題
        [missed-ideas] 對局中錯過的主題
       *[paper-game] 紙上對局
    }
storage-blocked = 此瀏覽器封鎖了儲存功能。你可以照常玩，但離開後對局不會保留。
storage-full = 此瀏覽器的儲存空間已滿。你可以照常玩，有空間後會自動儲存。
storage-overtaken = 另一個分頁開啟了新版本。請重新整理本頁以繼續儲存。
storage-damaged = { $parts }：部分存檔已損毀。
storage-newer = { $parts }：存檔來自較新版本。
storage-set-aside = 這些資料已另外存放，「匯出」時會一併包含。
your-data = 你的資料
dismiss = 知道了
update-ready = 新版本已準備好，你的對局會保留。
update = 更新
later = 稍後
site-moved = Quadrille 搬家了，這裡不再更新。要帶走你的對局，請先在這裡匯出，再到新網址匯入。
go-to-new-address = 前往新網址

## The home page

home-tagline = 紙筆遊戲：挑戰電腦，或和朋友對戰。
continue = 繼續
play-a-friend = 和朋友玩
friend-question = 在這裡玩，還是傳連結？
friend-here = 用這台裝置
friend-here-about = 坐在一起，輪流走。
friend-link-about = 傳連結，即時對戰或分幾天下完。
friend-challenge = 發起挑戰
friend-challenge-about = 藏一支艦隊，讓朋友來擊沉。
friend-which-game = 遊戲
home-beat = 下一關：戰勝「{ $strength }」
home-beaten = 已戰勝「{ $strength }」
home-tie = 下一關：與「{ $strength }」戰和
home-tied = 已與「{ $strength }」戰和
home-inbox = 等你處理
home-awaited = 等待朋友
paste-link = 貼上連結
paste-open = 開啟
paste-empty = 請貼上收到的連結，再按「開啟」。
paste-no-link = 其中沒有對局連結。請複製完整的連結，再貼上一次。
today-puzzle-about = 找出致勝的一步
today-fleet-about = 找出五艘隱藏的軍艦
how-to-play = 玩法
today = 今天
today-begun = 已射 { shot-count }
today-streak = 連續 { $days } 天
ladder-beaten = 已戰勝：{ $strength }

## Seats and settings

seat-name = 玩家{ $number }
name-with-token = { $name }（{ $token }）
you = 你
seat-own-name = { $seat }的名字
player-name =
    { $id ->
        [human] 真人
        [remote] 你的朋友
        [hopeless] 小迷糊
       *[clever] { strength-name }
    }
computer-name = { strength-name }電腦
player-twin = { $name }{ $number }號
player-kind =
    { $id ->
        [human] 真人
        [hopeless] 電腦 - 小迷糊
       *[clever] 電腦 - 小機靈
    }
strength-name =
    { $id ->
        [beginner] 入門
        [easy] 簡單
        [medium] 中等
        [hard] 困難
        [expert] 專家
        [master] 大師
        [grandmaster] 特級大師
       *[clever] 全力
    }
settings = 設定
moves = 步數
seat-token = { $seat }的棋子
seat-strength = { $seat }的難度
seat-moves = { $seat }的步數
seat-score = { $seat }的得分
speed = 速度
speed-slow = 慢
speed-normal = 正常
speed-fast = 快
rules = 規則
more = 更多
menu = 選單
close = 關閉
names = 名字
computer = 電腦
rules-usual = 標準規則
rules-locked = 這一局結束後才能變更。
rules-start-anew = 變更後將開始新的一局。
one-tap = 點一下即落子
alternate-opener = 輪流先手
play-as = 我執
play-as-token = 我執 { $token }

## Playing any game

new-game = 新的一局
reset-game = 重設遊戲
take-back = 回到上一局
assisted-game = 本局有輔助
abandon-question = 這會放棄你正在進行的對局。
abandon-consent = 放棄對局
hint = 提示
show-view = 顯示電腦的思路
start-now = 立即開始
pause = 暫停
resume = 繼續
play-again = 再來一局
try-strength = 試試「{ $strength }」
paused = 已暫停
thinking = 思考中…
countdown = { $name }將在 { $seconds } 秒後開始
countdown-held = 等你選好再開始。
countdown-told = 如不暫停，{ $name }將在三秒後開始。
your-turn = 輪到你了
your-turn-as = 輪到你了（{ $token }）
your-turn-told = 輪到你了。
seats-turn = 輪到{ $name }
to-move = 輪到{ $mover }
is-thinking = { $name }正在思考…
move-told =
    { $who ->
        [you] 你下在 { $cell }
       *[other] { $name }下在 { $cell }
    }
no-move-yet = 尚未落子。
aiming-at = 已選中 { $cell }，再點一下確認。
confirm-aim = 下在 { $cell }
news-new-game = 新的一局開始。
news-reset = 對局、玩家和得分均已重設。
news-taken-back = 已回到上一局。
news-undone = 已復原。棋盤上還有 { move-count }。
computer-stopped = 電腦已停止執行
computer-cannot-start = 電腦無法啟動。你的對局已保留，請檢查網路後重試。
computer-broke-rules = 電腦走了一步不合規則的棋。{ $reason }
objection-own-secret = 請先佈好整支艦隊再開火。{ $reason }
objection-not-ready = 請先按「完成」：雙方艦隊都藏好後才能開火。
objection-other-secret = 對方的艦隊還沒佈好。
objection-wrong-count = 本回合必須正好射 { shot-count }。
result = 結果
result-won =
    { $who ->
        [you] 你贏了
       *[other] { $name }獲勝
    }
result-lost = 你輸給了{ $name }
result-draw = 和局
result-draw-detail = 已無棋可下，雙方不分勝負。
result-resigned =
    { $who ->
        [you] 你認輸了。
       *[other] { $name }認輸了。
    }
win-by-line = { $place }連成 { $length } 子，用了 { move-count }。
win-by-lines = 同時連成 { $lines } 條線，用了 { move-count }。
line-across = 第 { $row } 橫列
line-down = { $column } 直行
line-diagonal = 斜線上
win-by-losing-line = { $token } 連成了一線，依本局規則算輸。

## Clocks. $clock is a clock-name message, and $time is as a clock shows it.

clock = 棋鐘
clock-none = 不計時
clock-name = { $minutes } 分鐘 + { $seconds } 秒
clock-about = 每走一步加上這些秒數。時間用完就算輸。
clock-about-apart = 一方裝置逾時 { $seconds } 秒仍無回應，另一方可申請判勝。
clock-terms = 棋鐘：{ $clock }
seat-clock = { $seat }的棋鐘
clock-for-placing = 佈陣時間
second-count = { $seconds } 秒
clock-low =
    { $who ->
        [you] 你還剩 { second-count }。
       *[other] { $name }還剩 { second-count }。
    }
clock-awaits-both = 雙方都到場後開始計時。
clock-awaits-move = 第一步之後開始計時。
clock-by-links = 用連結對局時不會開始計時。
clock-started = 開始計時。
result-out-of-time =
    { $who ->
        [you] 你的時間用完了。
       *[other] { $name }的時間用完了。
    }
result-both-out-of-time = 雙方的時間都用完了。
recent-on-time = 時間用完
claim = 申請判勝
claim-title = { $name }沒有回應
claim-soon = { $time } 後可申請判勝。
claim-due = 時間已到。
claim-checking = 正在查看是否有遲到的一步…
claim-unreached = 申請判勝需要連線。
claim-made = 你的這一步沒有準時送達，{ $name }已申請判勝。
claims-crossed = 雙方都沒有收到對方的訊息，且都申請了判勝。

## Cells

board = 棋盤
cell-empty = 空
cell-last-move = 上一步
cell-aimed-at = 已選中
cell-suggested = 推薦
cell-in-winning-line = 獲勝連線
cell-in-losing-line = 落敗連線
cell-estimate = 預估得分率 { $percent }%
value-name =
    { $value ->
        [win] 勝
        [loss] 敗
       *[draw] 和
    }
value-letter =
    { $value ->
        [win] 勝
        [loss] 敗
       *[draw] 和
    }
cell-value =
    { $moves ->
        [0] { value-name }
       *[other] { move-count }後{ value-name }
    }
note-value =
    { $moves ->
        [0] { value-name }
       *[other]
            { value-name }
            { $moves }步
    }
note-value-short =
    { $moves ->
        [0] { value-letter }
       *[other] { value-letter }{ $moves }
    }
key-best = 最佳一步
key-best-play = 雙方最佳應對下
key-estimate = 預估得分率
key-estimate-bare = 預估得分率（%）
key-threat = 可連成四子
key-chain = 鏈及其長度
key-foreseen = 引擎的變化
key-better = 更好的一步
key-blunder = 嚴重失誤

## Tic-tac-toe

board-and-rules = 棋盤與規則
variant = 模式
variant-classic = 經典 3×3
variant-four-in-a-row = { $side }×{ $side }，連四子
variant-misere = 反向 3×3：連成一線者輸
variant-custom = 自訂
width = 寬度
height = 高度
line = 連子數
rule-misere = 反向
rule-board = { $width }×{ $height }，連 { $line } 子

## Ultimate

rule-majority = 和局時比盤數
ultimate-majority = 和局時，贏下小棋盤多者勝
ultimate-play-in = 請下在{ ninth-name }棋盤
ultimate-play-anywhere = 可下在任意未關閉的棋盤
ultimate-board-won-told = 這一步贏下了{ ninth-name }棋盤。
ultimate-board-drawn-told = { ninth-name }棋盤下成和局。
ultimate-win-by-boards = 贏下的棋盤更多，{ $won } 比 { $lost }。
ultimate-win-by-line = 三個棋盤連成一線，用了 { move-count }。
ultimate-guide-start = 這一格在小棋盤中的位置，決定對方去哪個棋盤。
ultimate-guide-sent = 上一步下在小棋盤的{ ninth-name }位置，所以這一步要下在{ ninth-name }棋盤。
ultimate-guide-arrows = 箭頭指向下在該格後對方要去的棋盤。
ultimate-guide-won = 連成三子即贏下小棋盤。贏下的三個棋盤連成一線即獲勝。
ultimate-guide-free = 這一步指向已關閉的棋盤，所以可任選未關閉的棋盤落子。
ultimate-cell-board-won = { $token } 已贏下此棋盤
ultimate-cell-board-drawn = 此棋盤已成和局
ultimate-cell-sends = 把對方送往{ ninth-name }棋盤
ultimate-cell-sends-anywhere = 對方可任選棋盤
ultimate-cell-barred = 現在不能下

## Gomoku

gomoku-winning-line = 獲勝條件
gomoku-freestyle = 五子或以上
gomoku-exact = 恰好五子
# No brackets: title-with-rules adds its own.
gomoku-renju = 連珠禁手規則
gomoku-swap2 = Swap2 開局
gomoku-about-renju = 黑棋不得下出三三、四四或長連，除非這一步同時恰好連成五子。白棋連成五子或以上即獲勝。
gomoku-about-swap2 = 開局方先擺兩顆黑子和一顆白子。對方可以選擇執黑或執白，也可以再擺兩子，交給開局方選擇。
gomoku-size = 棋盤大小
gomoku-board = { $side }×{ $side }
gomoku-usual-style = stones
gomoku-show-stones = 顯示黑白棋子
gomoku-show-tokens = 顯示 X 和 O
gomoku-stones = 黑白棋子
gomoku-move-numbers = 顯示手數
gomoku-rows-up = 第 1 列在最下方
board-style = 棋盤樣式
rule-exact = 恰好五子
side-black = 黑棋
side-white = 白棋
cell-black-stone = 黑子
cell-white-stone = 白子
cell-move-number = 第 { $number } 手
cell-forbidden = 禁手：{ ban-name }
ban-name =
    { $ban ->
        [double-three] 三三
        [double-four] 四四
       *[overline] 長連
    }
win-by-bans = 黑棋只剩禁手點可下。
swap2-task-black = 請擺一顆黑子
swap2-task-white = 請擺一顆白子
swap2-task-choose = 請選擇執黑或執白
swap2-first-three = 第 { $stone }/3 子：{ $side }。請保持均勢，顏色由對方來選。
swap2-two-more = 第 { $stone }/5 子：{ $side }。請保持均勢，顏色由開局方來選。
swap2-first-choice = 選一種顏色，或再擺兩子。接下來白棋走。
swap2-last-choice = 選一種顏色。接下來白棋走。
choice-name =
    { $name ->
        [take-black] 執黑
        [take-white] 執白
       *[place-two] 再擺兩子
    }
choice-told =
    { $who ->
        [you]
            { $choice ->
                [take-black] 你選擇執黑
                [take-white] 你選擇執白
               *[place-two] 你選擇再擺兩子
            }
       *[other]
            { $choice ->
                [take-black] { $name }選擇執黑
                [take-white] { $name }選擇執白
               *[place-two] { $name }選擇再擺兩子
            }
    }

## Four in a row

four-guide = 點選一個直行投下棋子，或按數字鍵 1 到 7。
four-cell-lands = 棋子會落在這裡
four-cell-drops = 會落到 { $cell }
four-cell-threat = { $tokens } 可在此連成四子

## Dots and Boxes

dots-width = 橫向格數
dots-height = 縱向格數
dots-size = { $width }×{ $height }
dots-boxes = 方格
dots-boxes-of = { $token } 得到的方格
dots-guide-start = 在兩點之間點一下，畫一條線。
dots-guide-sides = 誰畫上第四條邊，方格就歸誰，所以盡量別畫第三條。
dots-move-again = 圍成方格要再走一步
dots-completed-told =
    這一步圍成了{ $boxes ->
        [1] 一格
       *[other] 兩格
    }。{ $token } 有 { $own } 格，{ $other_token } 有 { $other } 格。
dots-win = 得到的方格更多，{ $won } 比 { $lost }。
dots-cell-dot = 點
dots-cell-across = 橫線
dots-cell-down = 縱線
dots-cell-undrawn = 未畫
dots-cell-drawn = 由 { $token } 畫出
dots-cell-completes =
    可圍成{ $boxes ->
        [1] 一格
       *[other] 兩格
    }
dots-cell-third-side = 會成為方格的第三條邊
dots-cell-box =
    方格，{ $sides ->
        [0] 尚未畫邊
       *[other] 已畫 { $sides } 條邊
    }
dots-cell-box-won = 方格歸 { $token }
dots-cell-in-chain = 在 { $boxes } 格的鏈中
dots-cell-in-loop = 在 { $boxes } 格的環中

## Battleship: grids and fleets

own-waters = 我方海域
enemy-waters = 敵方海域
seats-waters = { $name }的海域
own-fleet = 我方艦隊
enemy-fleet = 敵方艦隊
ship-status =
    ，{ $size } 格，{ $status ->
        [placed] 已放置
        [unplaced] 未放置
        [sunk] 已沉沒
       *[afloat] 未沉沒
    }
ship-sunk = 已沉沒
cell-water = 海面
cell-not-fired-at = 未砲擊
cell-clear-water = 確定無船
cell-too-near = 海面，離船太近
cell-hit = 命中
cell-miss = 未中
cell-sank = 擊沉{ ship-name }
cell-latest-shot = 最近一發
cell-in-salvo = 已瞄準，第 { $number } 發
cell-fits = 這裡放得下{ ship-name }
cell-does-not-fit = 這裡放不下{ ship-name }
cell-chance = 機率 { $percent }%
all-numbers = 全部數字
legend-battle = 有船的機率（%）

## Battleship: placing

rotate = 旋轉
random-fleet = 隨機佈陣
clear-fleet = 清空
last-fleet = 上次佈陣
done = 完成
to-battle = 開戰
move-ships = 調整佈陣
place-your-fleet = 佈置你的艦隊
seat-place-ships = { $name }：請佈陣
press-done = 按「完成」把船藏好。
placing-begin = 先選一艘船，再選一格。
placing-left = 還剩 { $ships } 艘。
placing-move-apart = 請移動{ ship-name }：它緊挨著{ ship-other-name }。
placing-choose-ship = 請先從清單中選一艘船，再選一格。
placing-nothing-to-rotate = 請先選擇要旋轉的船。
placing-pick-it-up = 要移動它，請從棋盤上拿起。
ship-in-hand =
    { $heading ->
        [down] 已選{ ship-name }，直放。請選擇它上端的位置。
       *[across] 已選{ ship-name }，橫放。請選擇它左端的位置。
    }
ship-picked-up = 已拿起{ ship-name }。請選擇新位置，或旋轉它。
ship-put-back = 已放回{ ship-name }。
ship-placed-at =
    { ship-name }已{ $heading ->
        [down] 直放
       *[across] 橫放
    }在 { $cell }。
fleet-randomised = 已隨機佈陣。
fleet-cleared = 已清空艦隊。
fleet-restored = 已恢復上次的佈陣。

## Battleship: two people at one device

pass-to = 交給{ $name }
pass-device = 請把裝置交給{ $name }
pass-device-first = 請先把裝置交給{ $name }。
fleets-hidden = 雙方艦隊都已藏好。
i-am = 我是{ $name }

## Battleship: firing

fire-at-enemy = 向敵方海域開火。
is-aiming = { $name }正在瞄準…
computers-turn = 現在輪到電腦。
shot-miss = { $cell } 未中
shot-hit = { $cell } 命中
shot-sunk = { $cell } 擊沉{ ship-name }
shots-told =
    { $who ->
        [you] 你開火：{ $shots }。
       *[other] { $name }開火：{ $shots }。
    }
latest-shots = { $who }：{ $shots }
shot-at-clear-water = { $cell } 不可能有船。如果仍要射這一發，請再選一次。
battle-won =
    用 { shot-count }擊沉所有的船，{ $lost ->
        [0] 己方一艘未沉
       *[other] 己方損失 { $lost } 艘
    }。
type-a-shot = 輸入座標
fire = 開火
aim = 瞄準
typed-not-a-cell = 座標無效。請輸入 A 到 J 的字母和 1 到 10 的數字，例如 B7。
typed-off-grid = { $cell } 不在棋盤上，範圍是 A1 到 J10。
typed-too-many = 座標太多了：本回合只有 { shot-count }。
fire-salvo = 齊射
salvo-progress = 共 { shot-count }，已瞄準 { $aimed } 發。
salvo-aimed = 已瞄準 { $aimed }/{ $shots }。{ $cells }
salvo-full = 已全部瞄準。請齊射，或點已瞄準的格子取消一發。
salvo-incomplete = 還需瞄準 { $shots } 發。
salvo-press-enter = 再按一次 Enter 即可齊射。

## Battleship: rules and options

fleet = 艦隊
fleet-set =
    { $set ->
        [russian] 十艘船（俄式）
        [german] 十艘船（德式）
       *[standard] 五艘船
    }
fleet-own = 自訂艦隊
fleet-ships = 雙方各自的船
fleet-size = { $size } 格
rule-fleet =
    { $set ->
        [russian] 4 至 1 格的十艘船
        [german] 5 至 2 格的十艘船
       *[standard] 五艘船
    }
rule-own-fleet = 艦隊 { $sizes }
ships-left = { $status }：{ $all } 艘中的 { $left } 艘
boat-in-hand = 已選{ ship-name }。請選擇它的位置。
boat-placed-at = { ship-name }已放在 { $cell }。
cell-chance-about = 機率約 { $percent }%
legend-estimated = 估算的機率（%）
adviser-estimate =
    { $bound ->
        [over] 據估算，可能的佈陣超過
       *[about] 據估算，可能的佈陣約有
    } { $grouped } 種。
keep-apart = 船不能相鄰，斜角也不行
turns = 回合
turns-one-shot = 每人一發
turns-hit-again = 命中再射一發
turns-salvo = 齊射
rule-apart = 船不相鄰
rule-hit-again = 命中再射一發
rule-salvo = 齊射
house-rules = 自選規則：{ $rules }
confirm-shots = 點格瞄準，再點即開火
type-shots = 顯示座標輸入框
learning = 電腦學習
learning-off = 學習已關閉：電腦每次都把你當作新對手。
learning-nothing-yet = 電腦還沒發現什麼。它會從你和它下完的對局中學習。
learning-sources = 電腦只參考已結束的對局中你公開的佈陣和開火的位置，別的一概不看。
learning-allow = 允許電腦學習我的習慣
learning-forget = 忘掉我的習慣
learning-forget-question = 電腦將忘掉你的所有對局。
learning-forget-consent = 忘掉
learning-forgotten = 電腦已忘掉你的對局。

## A distant friend: the invitation

invite-a-friend = 邀請朋友
invite-about = 傳一個連結就能玩，即時對戰或分幾天下完都可以。雙方都不需要帳號。
invite-name = 你的名字
invite-name-optional = 選填
invite-one-shot = 分幾天下時，每次上線只能射一發。齊射時每艘船可射一發。
invite-salvo = 改用齊射
opener = 誰先手
opener-you = 你
opener-friend = 你的朋友
create-link = 建立連結
invitation = 邀請
invitation-send = 把這個連結傳給朋友
invitation-link = 邀請連結
qr-code = 邀請連結的 QR 碼
distant-privacy = 每一步都加密傳輸。中繼伺服器能看到你的IP 位址，但看不到對局。
distant-no-room = 你和朋友還有 { game-count }沒下完，已達上限。請先下完或關閉一局。
distant-other-seat-here = 此瀏覽器已是該對局的另一方。請用其他瀏覽器開啟私人連結。
distant-seat-held = 這個瀏覽器已在該座位上，且入座時間比這個私人連結晚。沒有任何變更。
distant-stranger = 走這一步的人不在對局中，第二個座位已先被別人佔了。
distant-not-kept = 此瀏覽器已不再儲存這局棋。
distant-game-with = { $game }：對戰{ $name }
distant-invited = 已邀請
share-invitation = 來玩一局吧！{ $game }：
share-move = { $game }：我這邊好了，開啟連結繼續：
share-reminder = { $game }：等你呢。
join = 加入
join-invited-by = { $name }邀請你來玩
join-invited = 有人邀請你來玩
join-you-start = 你先走。
join-other-starts = { $name }先走。
join-freed = 你的座位已被騰出。你可以重新加入。
seat-was-freed = 你的座位已被騰出，並由別人坐下了。
seat-is-mine = 其中一個是你的？請在你之前玩的瀏覽器裡點「更多」，再點「私人連結」，然後在這裡開啟該連結，或把它貼到首頁。
seat-ask-to-free = 也可以請邀請人點「更多」，再點「騰出座位」。
free-seat = 騰出座位
free-seat-question = 已加入的人將失去座位，你的邀請會重新開放。
distant-connection = 對方收不到？
notify = 輪到我時通知我
notify-on = 只要本網站在背景開著，就會通知你。
notify-blocked = 瀏覽器不允許本網站傳送通知。你可以在瀏覽器設定中變更。
remind = 提醒
send-link = 傳送連結
send-link-again = 再次傳送
errand-play =
    { $parcel ->
        [fleet] 先佈陣，之後需要傳送連結。
        [reply] 先答覆朋友，再把連結傳過去。
       *[move] 先走這一步，再把連結傳給朋友。
    }
errand-send =
    { $parcel ->
        [joining] 請傳送連結，讓朋友知道你已加入。
        [fleet] 請傳送連結，讓朋友知道你已佈好陣。
        [report] 請傳送連結，告訴朋友這次開火的結果。
        [request] 請把帶有你的請求的連結傳給朋友。
        [reply] 請把帶有你的答覆的連結傳給朋友。
        [ending] 請傳送連結，讓朋友看到結局。
       *[move] 請把帶有你這一步的連結傳給朋友。
    }
errand-await =
    { $parcel ->
        [joining] 朋友加入後，會傳回一個連結。
        [fleet] 朋友佈好陣後，會傳來一個連結。
        [report] 朋友需要傳回連結，告知你開火的結果。
        [reply] 朋友需要傳回帶有答覆的連結。
        [ending] 朋友需要傳回連結，亮出艦隊。
       *[move] 朋友走完後，會傳來一個連結。
    }
errand-done = 你的連結已包含朋友需要的一切。
errand-withdrawn = 請傳送連結，讓朋友知道提議已撤回。
distant-offline = 目前離線。恢復連線後會傳送你的這一步。

## A distant friend: playing

distant-joined = { $name }已加入。
distant-watching = 兩個座位都有人了，你正在觀戰。
distant-not-your-turn = 還沒輪到你。
distant-series-full = 此連結的對局數已達上限。請重新傳送邀請。
distant-unreached = 連不上中繼伺服器，請用連結對局。
distant-unsaved = 此瀏覽器無法儲存對局，所以不會傳送任何內容。請騰出儲存空間，或允許儲存。
connection-test = 測試連線
connection-testing = 正在測試…
connection-works = 棋步可以送達。{ $listed } 個中繼伺服器中有 { $working } 個可用。
connection-fails = 這裡沒有可用的中繼伺服器。仍可以用連結傳送棋步。
connection-none-listed = 本站沒有列出中繼伺服器，所以棋步要用連結傳送。
connection-no-list = 無法讀取本站的中繼伺服器清單。你連上網路了嗎？
relay-works = 可用，耗時 { $seconds } 秒。
relay-unreachable = 連不上。
relay-no-answer = 能連上，但沒有回應。
relay-will-not-take = 拒收棋步。
relay-withholds = 收下棋步，但不轉送。
relay-wants-sign-in = 要求登入。
relay-wants-work = 要求工作量證明。
relay-unwelcoming = 不允許此裝置使用。
relay-too-often = 請求過多，請稍後再試。
delivery =
    { $state ->
        [connecting] 連線中…
        [sending] 傳送中…
        [seen] 已讀
       *[sent] 已傳送，未讀
    }
move-link = 走棋連結
move-link-send = 傳送這一步
move-link-about = 如果對方收不到你走的棋，可以改用連結傳送。
private-link = 私人連結
private-link-about = 想換個瀏覽器接著玩，就在那裡開啟你的私人連結。它包含你的座位和佈陣，請勿告訴別人。
private-link-copied = 私人連結已複製。別把它傳給朋友。
distant-asks-undo = { $name }請求悔棋
distant-asks-undo-told = { $name }想悔一步棋。
distant-undo-asked = 你已請求悔棋。
distant-undo-declined = { $name }不同意悔棋。
distant-allow = 同意
distant-decline = 拒絕
resign = 認輸
resign-question = 這一局確定認輸嗎？
rematch = 再戰一局
distant-wants-rematch = { $name }想再戰一局。
distant-rematch-offered = 你已邀請對方再戰一局。
distant-offers-game = { $name }提議換個遊戲：{ $game }。
distant-game-offered = 你已提議換個遊戲：{ $game }。
distant-rematch-declined = { $name }拒絕了再戰。
rematch-accept = 接受
rematch-withdraw = 撤回
another-game = 換個遊戲
another-game-choice = 遊戲
another-game-offer = 提議玩這個
inbox-status =
    { $status ->
        [rematch-offered] 對方想再戰一局
        [rematch-awaited] 你已提議再戰
        [rematch-declined] 再戰被拒絕
        [to-send] 尚未傳送
        [won] 你贏了
        [lost] 你輸了
       *[seat-freed] 你已沒有座位
    }
inbox-game-offered = 對方提議：{ $game }
close-game = 關閉對局
close-game-question = 關閉後雙方都無法繼續，沒下完的對局不計勝負。
distant-closed = 對局已關閉
distant-closed-by = { $name }關閉了對局。
distant-no-winner = 本局不計勝負。
greetings = 說點什麼
greeting-hello = 你好！
greeting-good-luck = 祝你好運！
greeting-nice-move = 好棋！
greeting-oops = 哎呀！
greeting-good-game = 這局真精彩！
greeting-must-go = 等一下回來
greeting-quoted = 「{ $greeting }」
greeting-told = { $name }：{ greeting-quoted }

## A distant friend: Battleship

distant-is-placing = { $name }正在佈陣
distant-fired-at = 已向 { $cells } 開火
distant-awaits-report = { $name }尚未回應。
distant-fleet-elsewhere = 你的艦隊在另一個瀏覽器裡
distant-fleet-elsewhere-detail = 請從那裡獲取新的私人連結並開啟。
distant-unverified = 未驗證：有一方的艦隊尚未公開。
distant-false-fleet =
    { $who ->
        [you] 你公開的艦隊是假的。
       *[other] { $name }公開的艦隊是假的。
    }
distant-false-report =
    { $who ->
        [you] 你謊報了戰果：報的是「{ $told }」，實際是「{ $truth }」。
       *[other] { $name }謊報了戰果：報的是「{ $told }」，實際是「{ $truth }」。
    }

## Rooms

title-room = 房間
friend-room = 開一個房間
friend-room-about = 一個連結供全班或社團使用，還能辦比賽。
room-about = 一個連結最多容納 { $most } 人，可自由對局，也可辦比賽。
room-create = 建立房間
room-yours = 你的房間
room-of = { $name }的房間
room-nameless = 請填寫名字，好讓大家知道你是誰。
room-not-now = 現在已無法這樣做。
room-someone-else = 此瀏覽器已用另一個身分進入該房間。請用其他瀏覽器開啟私人連結。
room-not-kept = 此瀏覽器已不再儲存這個房間。
room-full = 房間已滿，最多容納 { $most } 人。
room-door-closed = 房門已關
room-waiting = 主辦人的裝置收到訊息後，你就能進入。
room-left = 你已離開這個房間。
room-removed = 主辦人已將你移出這個房間。
room-come-back = 重新進入
room-you-are-in = { $name }，你已進入房間
room-link = 房間連結
room-scan = 掃描進入
room-people = 成員
room-organiser = 主辦人
room-playing = 對局中
room-play = 對局
room-play-with = 與{ $name }對局
room-offer = { $name }想和你下一局。
room-offer-sent = 正在等待{ $name }回應。
room-offer-declined = { $name }拒絕了。
room-friendly = 友誼賽
room-friendlies = 友誼賽
room-watch = 觀戰
room-no-such-game = 沒有收到這局棋的消息，可能已經結束。
room-back = 返回房間
room-projector = 投影畫面
room-tournament = 比賽
room-system = 賽制
room-round-robin = 循環賽
room-swiss = 瑞士制
room-i-play = 我也參賽
room-size = { $players } 人 · { $rounds } 輪
room-start = 開始比賽
room-start-question = 排名將重新開始。如需保留目前的排名，請先匯出。
room-too-few = 比賽至少需要兩名選手。
room-awaits-start = 比賽開始前，你可以和任何有空的人對局。
room-round = 第 { $round } 輪
room-round-of = 第 { $round } 輪，共 { $rounds } 輪
room-earlier-round = 上一輪
room-later-round = 下一輪
room-you-play = 你的對手是{ $name }。
room-to-board = 前往你的棋盤
room-resting = 本輪你休息。
room-bye = 本輪你輪空，得 1 分。
room-games-left = 還有 { $games } 局正在進行。
room-awaits-organiser = 主辦人重新開啟房間後，比賽會繼續。
room-first-place = 第一名：{ $names }
room-over = 比賽已結束
room-standings = 排名
room-column =
    { $column ->
        [rank] 名次
        [name] 名字
        [record] 勝–和–負
        [won] 勝
        [drawn] 和
        [lost] 負
        [tie-break] 輔分
        [opponent] 對手
       *[points] 積分
    }
room-gone = 已離開
room-export = 匯出 CSV
room-settle = 裁定
room-wins = { $name }獲勝
room-void = 雙方均不得分
room-settled = 由主辦人裁定
room-forfeit = 棄權
room-called-off = 比賽優先，友誼賽已取消。
room-remove = 移出{ $name }
room-remove-about = 未下完的對局判負，已有成績保留。此操作無法復原。
room-close-door = 關閉房門
room-end = 結束比賽
room-end-question = 排名將就此確定，未下完的對局不計分。
room-leave = 離開房間
room-leave-question = 未下完的對局判負，再回來只能算新成員。
room-private-about = 想換一台裝置繼續，就在那裡開啟你的私人連結。拿到它的人都能在這個房間裡以你的身分操作。
room-private-copied = 私人連結已複製，請勿告訴別人。
room-throttled = 中繼伺服器正在限制此網路，著手可能延遲。
room-unreached = 連不上中繼伺服器，連上後房間會繼續。
summary-room = { $game }（{ $name }）
summary-no-room = 未加入任何房間

## A lone hunt

hunt-goal = 用最少的砲彈擊沉所有的船。
hunt-progress = 已射 { shot-count }。{ $last }。
hunt-won = 用 { shot-count }全數擊沉
hunt-won-detail = 所有的船都已擊沉。
hunt-beat-par = 你勝過了電腦，它平均需要 { $par } 發。
hunt-missed-par = 電腦平均需要 { $par } 發。
hunt-closed = 不能再向這支艦隊開火了：它已被你擊沉，或已過期。
daily-fleet = 每日艦隊
daily-today = 今日艦隊
daily-yesterday = 昨日艦隊
daily-of-day = { $date }的艦隊
daily-sunk = 擊沉的艦隊
daily-rules = 今天所有人面對同一支艦隊。只有一次機會，沒有提示，中途離開也能回來繼續。
daily-tomorrow = 明天會有新的艦隊。
daily-share =
    Quadrille 每日艦隊，{ $date }
    用 { shot-count }全數擊沉{ $streak ->
        [0] { "" }
        [1] { "" }
       *[other] ，已連續 { $streak } 天
    }
daily-copied = 成績已複製，不會洩露答案。
daily-share-par = 基準：{ $par }
spoiler-warning = 這個連結會顯示你尚未擊沉的每日艦隊。
spoiler-challenge = 這個連結會顯示你仍在搜尋的艦隊。
spoiler-table = 這台裝置上有一局雙人對局尚未結束，本頁可能會顯示其中一方的艦隊。
spoiler-play-first = 去玩每日艦隊
spoiler-show = 仍然檢視
friends-fleet = 朋友的艦隊
own-challenge-fleet = 你自己的艦隊
challenge-hide = 藏一支艦隊
challenge-send = 現在把連結傳出去吧。
challenge-copied = 連結已複製，傳給朋友吧。
challenge-unfinished-fleet = 請先佈好整支艦隊。{ $reason }
challenge-explained = 朋友開啟連結後，要用最少的砲彈擊沉這支艦隊。
challenge-unfinished = 未完成的挑戰
challenge-unfinished-hunt = 繼續搜尋：已射 { shot-count }，{ hit-count }
challenge-from-friend = 朋友藏好了這支艦隊，等你來找。
challenge-own = 這支艦隊是你自己藏的，所以本次搜尋不計入統計。
challenge-touching = 船可以相鄰。
challenge-apart = 船與船互不相鄰，斜角也不相鄰。
challenge-hunt-copied = 本次搜尋的連結已複製。
challenge-send-back = 回敬一支你的艦隊
challenge-sunk-by-friend = 朋友用 { shot-count }擊沉了你的艦隊
challenge-hide-another = 再藏一支艦隊

## Reviews

review-start = 開局
first-move = 第一步
previous-move = 上一步
next-move = 下一步
last-move = 最後一步
step-of = { $step } / { $steps }
go-to-own-game = 前往你的對局
back-to-game = 返回對局
back-to-daily = 返回每日艦隊
back-to-hunt = 返回搜尋
play-on = 從這裡接著下
play-on-together = 雙人接著下
play-on-seats-computer = 選「從這裡接著下」，電腦將接替{ $mover }。
play-on-too-late = 還沒輪到你，對局就可能結束。
play-on-before-mistake = 將從這步失誤之前接著下。
analysed = 已分析 { $done }/{ move-count }
verdict-mistake = 失誤
verdict-good = 好棋
verdict-turning-point = 轉折點
verdict-searching = 正在尋找轉折點…
verdict-no-clear-mistake = 沒有明顯失誤，但局勢在這裡下滑最多。
verdict-better = { $cell } 看起來更好。
findings-salvos = 共齊射 { $salvos } 輪。全力電腦每輪的發數與此相同。
findings-lost-to-luck = 每一發都選了最高機率：這局輸在運氣。
next-mistake = 下個失誤
verdict-gave-away-win = 錯失勝局
verdict-gave-away-draw = 錯失和局
verdict-wasted = 不可能有船
insight-missed = 不如改選 { $cell }：{ $reason }
insight-allowed = 這步失誤給了對方 { $cell }：{ $reason }
insight-lesson = 課程：{ $idea }
key-completes-line = 可連成一線
cell-highlighted = 已標出
insight-reason =
    { $idea ->
        [block] 這條線必須擋住。
        [under-threat] 棋子正好墊在了威脅下方。
        [fork] 一步造出兩個威脅，只能擋住一個。
        [block-and-fork] 不得不擋的一步，同時造出兩個威脅。
        [stack] 兩個威脅上下相疊，擋住下面的就成全了上面的。
        [chain-of-threats] 每個威脅都逼出應手，直到擋不住為止。
        [quiet-move] 這步看似平靜，它準備的勝利卻無法阻止。
        [zugzwang] 安全的棋走完後，輸的一方只能墊在威脅下方。
        [odd-and-even] 威脅所在列的奇偶有利，棋盤漸漸填滿時就會獲勝。
        [open-three] 活三變成了活四。
        [open-four] 活四只能擋住一頭。
        [four-three] 衝四必須擋，隨後活三獲勝。
        [double-three] 兩個活三只能擋住一個。
        [chain-of-fours] 衝四一個接一個，直到擋不住為止。
        [small-board] 這步能贏下一個小棋盤。
        [steering] 勝方正好被送進決定勝負的棋盤。
        [free-choice] 勝方得以任意落子，拿下決定勝負的棋盤。
        [sacrifice] 現在捨棄一點，之後得到更多。
        [take-all] 這步能吃下一格，現在卻留給了對方。
        [safe-line] 這步什麼也不送，實戰的線卻送出了標出的方格。
        [equally-safe] 兩條線都安全，殘局的結果卻不同。
        [equal-gift] 兩條線送出的方格一樣多，殘局的結果卻不同。
        [small-gift] 總得送出方格，這樣送得最少。
        [double-deal] 讓出最後幾格，對方就必須接著走。
        [long-chain-rule] 雙方都走最佳時會有 { $count } 條長鏈，這一方只能先打開。
        [finish-ship] 這裡更有可能擊沉已被擊中的軍艦。
        [no-room] 這一砲的落點放不下任何剩餘的軍艦。
        [open-water] 在標出的範圍內，軍艦經過這裡的擺法更多。
        [parity] 只搜尋標出的一半格子就能找到每艘軍艦，這一砲卻偏離了它。
       *[line] 這步立刻連成一線。
    }
learn-from-mistakes = 從失誤中學習
second-try-title = 找出更好的一步
second-try-count = 失誤 { $number }/{ $count }
second-try-task = 實戰下的是 { $cell }。下哪裡更好？
second-try-no-better = { $cell } 是失誤，換一步試試。
second-try-good = 對了：{ $cell } 是步好棋。
findings-mistakes =
    { $who ->
        [you]
            { $count ->
                [0] 未發現你有失誤。
               *[other] 你有 { $count } 處失誤。
            }
       *[other]
            { $name }：{ $count ->
                [0] 未發現失誤
               *[other] { $count } 處失誤
            }。
    }
findings-lost-by-degrees =
    { $who ->
        [you] 你沒有明顯失誤，但逐漸落了下風。
       *[other] { $name }：沒有明顯失誤，但逐漸落了下風。
    }
findings-lost-from-start = 只要對方應對無誤，這一局從一開始就是輸棋。
turning-point = 轉折點：第 { $step } 步 { $cell }
turning-point-choice = 轉折點：{ $choice }
graph = 局勢走勢圖
graph-standing = 從開局到第 { $moves } 步。圓點表示失誤。
graph-ahead =
    { $who ->
        [you] 你佔優
       *[other] { $name }佔優
    }
graph-hits = { shot-count }中的命中數。虛線是按機率應有的命中數。
shots-by = 開火方
review-other-grid = 開火方自己的海域
legend-review = 開火前的機率（%）
legend-this-shot = 這一發
legend-afloat = 未沉的船
skill = 技術
skill-note = 相對於最高機率
luck = 運氣
luck-note = 命中數與預期之差
findings-hidden-on-purpose = 這支艦隊是全力電腦精心藏的，運氣差也可能是它藏得好。
par-pending = 目前已算 { game-count }
par = 基準
par-shots = 全力電腦的平均發數
par-salvos = 全力電腦的平均齊射輪數

## Puzzles

puzzles-tagline = 找出致勝的一步。每個答案都經過證明。
puzzles-about =
    { $game ->
        [tic-tac-toe] 幾道入門題，適合孩子。
        [four-in-a-row] 雙殺、疊殺與等著。
        [gomoku] 雙重威脅與連續衝四。
        [ultimate] 把對方送進必敗之地。
       *[dots-and-boxes] 先舍後得，以小換大。
    }
puzzles-standing = 積分 { $rating } · 已解 { $solved } 題
puzzles-solved = 已解
puzzles-today = 今日謎題
puzzles-today-about = 解開任何一題就能保持連續天數
puzzle-level =
    { $level ->
        [easy] 簡單
        [hard] 困難
       *[middling] 中等
    }
puzzle-level-solved = { $level }，已解開
puzzles-by-idea = 依主題
puzzles-due = 重做 { $count } 道錯題
puzzles-none-due = 今天的錯題都重做完了。
puzzle-topic = 主題：{ $idea }
puzzle-repeat = 這道題你之前答錯過，這次不影響積分。
puzzle-lesson = 查看課程
puzzle-more = 更多同類題
puzzle-wins-slower =
    { $moves ->
        [1] 下 { $cell } 也能贏，但沒達到目標：你可以立即獲勝。
       *[other] 下 { $cell } 也能贏，但沒達到目標：{ $moves } 步就能取勝。
    }
puzzle-wins-otherwise = 下 { $cell } 也能贏，但目標是連續衝四，{ $moves } 步取勝。
puzzle-today = 今日謎題
puzzle-yesterday = 昨日謎題
puzzle-of-day = { $date }的謎題
puzzle-rating = 你的積分
puzzle-difficulty = 難度
puzzle-unrated = 這道題不在題庫中，不影響你的積分。
goal-win = { move-count }取勝
goal-fours = 連續衝四，{ move-count }取勝
goal-hold =
    { $moves ->
        [1] 別讓對方獲勝
       *[other] 守住 { $moves } 步
    }
goal-boxes = 拿下 { $boxes } 格取勝
# A Latin letter takes a space, and 黑棋 or 白棋 none.
puzzle-you-are =
    { $side ->
        [X] 你執 X。
        [O] 你執 O。
       *[other] 你執{ $side }。
    }
puzzle-go-on = 對了！繼續。
puzzle-hint = 試試 { $cell }。
puzzle-no-four = { $cell } 不是衝四。每一步都必須威脅連五。
puzzle-loses = 下 { $cell } 會輸給 { $reply }。再試試。
puzzle-only-ties = 下 { $cell } 只能和棋。再試試。
puzzle-too-slow =
    { $moves ->
        [1] 下 { $cell } 不能立即獲勝。再試試。
       *[other] 下 { $cell } 後對方應 { $reply }，就無法在 { $moves } 步內取勝。再試試。
    }
puzzle-too-few-boxes = 下 { $cell } 後，對方至少能得到一半方格。再試試。
puzzle-solved = 答對了！
puzzle-shown = 正解
puzzle-next = 下一題
solution = 答案
solution-ends-daily = 這會結束你唯一的一次機會，本題也不計入連續天數。
solution-show = 檢視答案
puzzle-share = Quadrille 每日謎題，{ $date }：{ $game }（{ $level }）
puzzle-share-solved =
    { $streak ->
        [0] 已解開
        [1] 已解開
       *[other] 已解開，連續 { $streak } 天
    }
puzzle-share-unsolved = 未解開
idea-title-line = 連成一線
idea-title-fork = 雙殺
idea-title-block-and-fork = 連擋帶殺
idea-title-chain-of-threats = 連續威脅
idea-title-quiet-move = 暗藏殺機
idea-title-stack = 疊殺
idea-title-zugzwang = 迫移
idea-title-open-four = 活四
idea-title-four-three = 四三
idea-title-double-three = 雙活三
idea-title-chain-of-fours = 連續衝四
idea-title-sacrifice = 先棄後取
idea-title-free-choice = 任意落子
idea-title-steering = 無處可逃
idea-title-take-all = 全部吃下
idea-title-double-deal = 讓格
idea-title-safe-line = 選對安全線
idea-title-small-gift = 送得最少
idea-title-block = 擋住連線
idea-title-under-threat = 別墊在威脅下方
idea-title-odd-and-even = 奇數列與偶數列
idea-title-open-three = 活三
idea-title-small-board = 贏下小棋盤
idea-title-long-chain-rule = 長鏈法則
idea-title-finish-ship = 追擊到底
idea-title-no-room = 放不下軍艦
idea-title-open-water = 開闊海域
idea-title-parity = 隔格搜尋
idea-about =
    { $idea ->
        [fork] 一步造出兩個威脅，對方只能擋住一個。
        [block-and-fork] 這步不得不擋的棋，同時造出了兩個威脅。
        [chain-of-threats] 每個威脅都逼對方應一手，直到再也擋不住。
        [quiet-move] 第一步暫時沒有威脅，但它埋下的後著無法阻擋。
        [stack] 兩個威脅上下相疊，擋住第一個就成全了第二個。
        [zugzwang] 對方若能不走就安全，可無論走哪一步都會讓你獲勝。
        [open-four] 活四的兩頭都空著，對方只能擋住一頭。
        [four-three] 對方必須擋衝四，隨後活三就能變成活四。
        [double-three] 兩個活三，對方只能擋住一個。
        [chain-of-fours] 每次衝四對方都只有一種應法，又為下一次衝四鋪好了路。
        [sacrifice] 先讓出一些，換來整局的勝利。
        [free-choice] 對方只能把你送往已關閉的棋盤，於是你可以任意落子。
        [steering] 把對方送進一個棋盤，在那裡下哪一格都會把你送向勝利。
        [take-all] 眼前的方格已經夠贏，不必再保住控制權。
        [double-deal] 讓出最後幾格，對方就必須打開下一條鏈。
        [safe-line] 這條線決定了誰先走完安全的棋，被迫打開第一條長鏈。
        [small-gift] 總得送出一些方格，先送哪些很關鍵。
       *[line] 先別想別的，看看有沒有一步就能贏的棋。
    }

## Writing a bot. Code stands between backticks, and is not translated. $reason is a whole sentence.

title-bots = 編寫機器人
bots-about = 用 JavaScript 寫一個棋手，看它對局。
bots-in-browser = 也可以直接在瀏覽器裡開始：有五個練習，不必安裝。
bots-editor = 編輯器
bots-exercises = 練習
bots-tournament = 比賽
bots-unnamed = 機器人
bots-name = 名字
bots-mine = 我的機器人
bots-code = 機器人程式碼
bots-keys = Tab 鍵縮排。要離開，先按 Esc 再按 Tab。Ctrl+Enter 執行。
bots-received = 這個機器人來自連結或檔案。只有你下令它才會執行，而且接觸不到你的資料和網路。
bots-not-saved = 你的程式碼沒有儲存在這個瀏覽器中。離開前請先下載。
bots-too-long = 機器人最多只能有 { $most } 個字元。
bots-download = 下載
bots-downloaded = 已下載 { $file }。
bots-open-file = 開啟檔案
bots-file-not-text = 這不是文字檔，所以不是機器人。
bots-new = 新增機器人
bots-delete = 刪除
bots-delete-question = 它的程式碼將永久遺失。
bots-delete-consent = 確認刪除
bots-opponent = 對手
bots-games = 局數
bots-run = 執行
bots-stop = 停止
bots-by-hand = 親自對戰
bots-progress = 已下局數：{ $played }/{ $games }
bots-score = 得分率
bots-lost-games = 覆盤輸掉的對局：
bots-game-number = 第 { $number } 局
bots-console = 主控台
bots-console-empty = `console.log` 的輸出會顯示在這裡。
bots-go-to-line = 前往第 { $line } 行
bots-reference-title = 機器人收到什麼
bots-reference =
    每次輪到你都會呼叫 `move(question)`，它要回傳一個格子，例如 `"B2"`。
    `question.legal` 列出可選的格子，`question.moves` 列出已下的各步。
    `question.board` 每列一個字串，由 `X`、`O` 和表示空格的 `.` 組成。`question.you` 是你的字母。
    `question.play(cell)` 試下一步，回傳下一個局面。局面也有自己的 `board`、`legal`、`you` 和 `play`。
    局面的 `turn` 是輪到的字母，`winner` 是勝方的字母或 `null`。對局結束後，`legal` 是空的。
    海戰棋沒有 `play`。`board` 用 `H` 表示命中，用 `M` 表示未中，`question.shots` 列出每一砲的 `cell` 和 `result`。你的艦隊會隨機布置。
bots-limits = 限制：程式碼 { $characters } 個字元，每步 { $seconds } 秒。每步最多輸出 { $lines } 行，每行 { $length } 個字元。
bots-forfeit = 第 { $number } 局機器人被判負。
bots-forfeits = 機器人被判負。
bots-error = 錯誤：{ $error }
bots-error-at-line = 第 { $line } 行發生錯誤：{ $error }
bots-stray-mark = JavaScript 無法辨識字元 { $mark }。請刪除它，或改用半形字元。
bots-no-function = 它沒有名為 move 的函式。
bots-not-a-cell = 它回傳了「{ $answer }」，這不是 B2 那樣的格子。
bots-illegal = 它下的 { $cell } 不合規則。{ $reason }
bots-not-a-fleet = 它的 fleet 函式沒有回傳合乎規則的艦隊。
bots-late = 逾時：{ $seconds } 秒內沒有回應。是不是有無窮迴圈？
bots-garbled = 它傳送的內容太多，或者不是回答。
bots-not-started = 這個瀏覽器無法啟動它。
bots-exercise-title =
    { $id ->
        [win] 取勝
        [block] 阻擋
        [minimax] 極小化極大
        [alpha-beta] Alpha-beta
       *[hunt] 追擊
    }
bots-exercise-task =
    { $id ->
        [win] 不要錯過能立即獲勝的一步。`question.play(cell)` 回傳下完一步後的局面。如果它的 `winner` 是 `you`，就回傳那個格子。把程式碼寫在 `// …` 的位置。
        [block] 能贏仍要贏，現在還要會擋。如果下完後對手沒有 `winningMove`，這一步就是安全的。
        [minimax] 做到永不輸棋。完成 `value`：求出 `position` 下每一步的值。如果 `position.turn` 是 `position.you`，回傳最大值，否則回傳最小值。
        [alpha-beta] 贏下六個四步可勝的局面，每步呼叫 `play` 不超過 { $tries } 次。這個極小化極大演算法需要的次數多得多。輪到你時把 `alpha` 提高到 `best`，輪到對手時把 `beta` 降到它，一旦 `alpha >= beta` 就跳出迴圈。
       *[hunt] 平均用不超過 { $shots } 砲擊沉艦隊。隨機開砲需要 95 砲。船都是直的，所以先打 `hits` 旁邊的格子。
    }
bots-passed = 通過！
bots-next-exercise = 下一個練習
bots-not-yet = 還差一點。
bots-missed-win = 它下了 { $played }，但下 { $cell } 就贏了。
bots-allowed-win = 它下了 { $played }，現在對手下 { $cell } 就能贏。
bots-too-many-tries = 一步呼叫了 { $tries } 次 play。上限是 { $most } 次。
bots-lost = 它輸了這一局。
bots-not-won = 它錯過了這場勝利。
bots-too-slow = 它平均用了 { $shots } 砲。上限是 { $most } 砲。
bots-tournament-about = 透過連結或檔案收集最多 { $most } 個機器人，進行循環賽。
bots-links = 貼上機器人的連結
bots-add-links = 加入連結
bots-open-files = 開啟檔案
bots-add-own = 加入我的機器人
bots-no-links = 這段文字裡沒有機器人的連結。
bots-link-number = 連結 { $number }
bots-left-out = 未加入{ $source }。{ $reason }
bots-too-many = 一場比賽最多有 { $most } 個機器人。
bots-too-few = 請先加入至少兩個機器人。
bots-remove = 移除{ $name }
bots-games-each = 每對的局數
bots-start-tournament = 開始比賽
bots-crosstable = 成績表
bots-crosstable-about = 等級分採用 Elo 分。有編號的欄是對該名次棋手的得分。按名字可查看它的對局。
bots-columns =
    #
    棋手
    等級分
    ±
    積分
    勝
    和
    負
    判負
bots-first-forfeit = { $name }第一次被判負：{ $reason }
summary-bots = { $bots } 個機器人

## The analysis board

title-analysis = 分析
analysis-about = 試走幾步，開啟棋譜，問問引擎。
analyse = 分析
analysis-game = 遊戲
analysis-guide = 雙方的棋都由你來下。退回去換一步，它會儲存為變化。
analysis-full = 一份分析最多容納 { $moves } 步。
analysis-deleted = 已刪除 { move-count }。按「復原」可找回變化樹。
analysis-undone = 已復原。
analysis-redone = 已重做。
analysis-rules-differ = 部分內容不符合新規則。
analysis-kept = 原來的棋盤儲存在「以往的分析」中。
new-board = 新棋盤
earlier-analyses = 以往的分析
earlier-analysis =
    { $moves ->
        [0] { $game }：擺出的局面
        [1] { $game }：{ $first }
       *[other] { $game }，{ $moves } 步：{ $first }
    }
earlier-full = 「以往的分析」已滿。請刪除一些，再開新棋盤。
earlier-delete = 刪除
earlier-delete-question = 要刪除這份分析嗎？刪除後無法復原。
earlier-delete-consent = 永久刪除
variations = 變化
variation = 變化：
make-main-line = 設為主線
delete-move = 從這裡刪除
cell-foreseen = 引擎推演的第 { $number } 步
engine = 引擎
engine-depth = 深度 { $depth }
engine-proved = 已證明
engine-share = { $side } { $percent }%
line-draws = 和局
line-proved =
    { $moves ->
        [0] 必
       *[other] { $moves } 步
    }{ $value ->
        [win] 勝
       *[loss] 敗
    }
line-within =
    { $moves } 步內{ $value ->
        [win] 勝
       *[loss] 敗
    }
set-up = 擺棋
set-up-title = 擺出局面
set-up-place = 擺放{ $side }
set-up-clear = 清空
set-up-turn = 輪到
set-up-done = 完成

## Records

record-field = 棋步或棋譜
record-example = h8 i9 j10，或完整的 .psq、SGF
record-load = 載入
record-open = 開啟棋譜
record-export =
    { $format ->
        [psq] 儲存 .psq
        [sgf] 儲存 SGF
       *[txt] 複製棋步
    }
record-copied = 棋步已複製。
record-saved = 已儲存為 { $name }。
record-loaded =
    { $moves ->
        [0] 已開啟一個{ $game }局面。
       *[other] 已開啟{ $game }棋譜，共 { $moves } 步。
    }
record-unchanged = 棋盤保持不變。
record-no-moves = 其中沒有棋步。每一步請寫成字母加數字，例如 h8。
record-too-large = 棋譜超過了 { $kilobytes } KB。
record-too-deep = 棋譜的節點深度超過了 { $depth } 層。
record-other-size = 棋譜的棋盤大小是 { $size }，而這裡的五子棋用 15×15、19×19 或 20×20 棋盤。
record-renju-size = 棋譜的棋盤大小是 { $size }，而連珠只用 15×15 棋盤。
record-not-a-move = 第 { $number } 步「{ $text }」不是有效的棋步。
record-illegal = 第 { $number } 步不合規則：{ $reason }
record-out-of-turn = 第 { $number } 步 { $cell } 的行棋順序不對。
record-bad-set-up = 擺出的棋子不構成有效局面：{ $reason }
record-late-set-up = 棋譜在第一步之後增刪了棋子，這裡的遊戲都不支援。
record-cut-off = 棋譜不完整，缺少最後的括號。
record-not-sgf = 開頭像是 SGF 棋譜，但無法按此格式讀取。
record-bad-line = 第 { $line } 行「{ $text }」不是有效的棋步。
record-wrong-encoding = 棋譜文字的編碼與其 CA 所標的不符，會遺失棋步。請改正 CA，或刪除註解。
record-pass = 第 { $number } 步是虛手，這裡的遊戲都不支援。
record-cut-short = 這一步及之後的棋步已略去。
record-variations-cut = 有變化在虛手或禁手之前提前結束。
record-variation-leads = 主線結束之處由一個變化接續。
record-further-games = 只開啟了其中的第一局。
record-unknown-rule = 無法識別其規則「{ $rule }」。
record-unread = 無法讀取這些屬性：{ $names }。
record-no-sides = Swap2 的選擇已略去。
record-no-comments = 註解和標記已略去。
record-no-details = 姓名等資訊已略去。
record-from-bottom = 橫列從下往上數
record-turned = 棋譜的第 1 列現在位於最下方。

## Courses

course-computer = 電腦如何思考
course-about =
    { $course ->
        [tic-tac-toe] 連線、雙殺，立於不敗
        [battleship] 往哪裡打，往哪裡藏
        [ultimate] 把對方送到哪裡，哪些小棋盤重要
        [gomoku] 活三、衝四與雙重威脅
        [four-in-a-row] 雙殺、疊殺、奇數列與偶數列
        [dots-and-boxes] 鏈、環與讓格
       *[computer] 極小化極大、剪枝與機率計算
    }
course-lessons = 共 { $lessons } 課
course-lessons-done = 已完成 { $done } 課，共 { $lessons } 課
course-start = 開始
course-play = 來一局
course-done = 課程全部完成！
all-courses = 全部課程
all-lessons = 課程目錄
no-such-lesson = 這門課程裡沒有這一課。
adviser-title = 海戰棋參謀
adviser-about = 為你的紙上對局計算機率。
lesson-number = 第 { $number } 課，共 { $lessons } 課
lesson-idea = 要點
lesson-task = 第 { $number } 題
lesson-task-done = 第 { $number } 題，已解開
lesson-show-next = 下一步
lesson-try = 試一試
lesson-next-task = 下一題
lesson-next = 下一課
lesson-done = 本課完成！
lesson-is-done = 已完成
lesson-only-shown = 先看示範，接下來就輪到你。
learn-watch-it = 在分析棋盤上看它思考
cell-shaded = 已標色
cell-wrong-move = 壞棋
cell-threat-of = { $side }的威脅
sea-goal-aim = 選一個好目標
sea-goal-find = 找到最後一艘船
sea-goal-sink = 擊沉一艘船
sea-goal-safest = 哪艘船藏得最好？
sea-goal-riskiest = 哪艘完好的船最危險？
sea-good-shot = 打得好：機率為 { $percent }%。
sea-poor-shot = { $cell } 的機率只有 { $percent }%。
sea-no-room = { $cell } 不可能有船。
sea-best-shot = 最好的格子有 { $percent }%。
sea-choose-a-ship = 請選一艘沒被擊中的船。
sea-exposure = 在對方看來，它所在格子的機率最高為 { $percent }%。
sea-safer = 還有更安全的。
sea-riskier = 還有更危險的。
exercise-restart = 重新開始

## Lessons

lesson-title-tic-tac-toe-three = 三子連線
lesson-text-tic-tac-toe-three = 橫、豎或斜著連成三個就贏了。能連成一線，就馬上連。不能的話，看看對方能不能，再把那一格擋住。
lesson-title-tic-tac-toe-forks = { idea-title-fork }
lesson-text-tic-tac-toe-forks = 一條線上有兩子、第三格還空著，就是威脅。雙殺就是一步形成兩個威脅。對方只能擋住一個，你就用另一個取勝。
lesson-title-tic-tac-toe-looking-ahead = 謀劃雙殺
lesson-text-tic-tac-toe-looking-ahead = 威脅會迫使對方應對，所以你能提前一步謀劃雙殺；有時也要先走一步不帶威脅的棋。防守時，要在雙殺出現之前化解它。對方佔角就佔中心，對方佔了兩個對角就佔邊。
lesson-title-four-in-a-row-four = 四子連線
lesson-text-four-in-a-row-four = 選一直行，棋子就會落到最下面。橫、豎或斜著連成四個就贏了。找出能連成四子的那一直行。
lesson-title-four-in-a-row-blocking = { idea-title-block }
lesson-text-four-in-a-row-blocking = 威脅是指再下一子就能連成四子的空格。每步之前先找對方的威脅，尤其是斜線上的，對方夠得著的就要擋住。在最底下一列，即使只有兩子，只要兩邊都有空位也得應對。
lesson-title-four-in-a-row-under-a-threat = { idea-title-under-threat }
lesson-text-four-in-a-row-under-a-threat = 有些威脅懸在半空，棋子暫時還落不到那裡。如果你下在對方威脅的正下方，對方接著往上一放就贏了。先找出這些格子，避開它們所在的直行。
lesson-title-four-in-a-row-forks = { idea-title-fork }
lesson-text-four-in-a-row-forks = 單個威脅一擋就沒了，所以要一次造出兩個。可以是兩端都空著的三連，也可以是經過新棋子的兩條線。兩個制勝格都必須是棋子馬上夠得著的。
lesson-title-four-in-a-row-stacks = { idea-title-stack }
lesson-text-four-in-a-row-stacks = 同一直行裡上下緊挨的兩個威脅，本身就能取勝。對方必須擋下面那個，你正好夠到上面那個。找一找終點落在同一直行的兩條線。
lesson-title-four-in-a-row-forcing = { idea-title-chain-of-threats }
lesson-text-four-in-a-row-forcing = 只要你一直造威脅，對方下哪裡就由你決定。把對方被迫下的棋子當作臺階，直到形成雙殺或疊殺。如果眼下的威脅還走不到那一步，就找一步讓對方防不勝防的暗著。
lesson-title-four-in-a-row-waiting = { idea-title-zugzwang }
lesson-text-four-in-a-row-waiting = 誰都不能停著，所以到了殘局，安全的棋會走完。那時誰被迫下在威脅下方，誰就輸。數一數還有幾個安全的格子，確保最後一個歸你。
lesson-title-four-in-a-row-odd-and-even = { idea-title-odd-and-even }
lesson-text-four-in-a-row-odd-and-even = 從下往上數，標色的橫列是奇數列。其他直行都填滿後，最後一直行的奇數列歸先手，偶數列歸後手。所以 X 想要標色列上的威脅，O 想要未標色列上的。
lesson-title-gomoku-five = 五子連線
lesson-text-gomoku-five = 橫、豎或斜著連成五個就贏了。已有四個，就補上第五個，補在空隙裡也行。對方有四個，就馬上擋住。
lesson-title-gomoku-open-four = { idea-title-open-four }
lesson-text-gomoku-open-four = 四子緊連、兩端都空，就擋不住了。它由活三而來：一條線上的三子，中間可以有一個空隙，兩邊都有餘地。要看清兩端都沒被堵住。
lesson-title-gomoku-open-three = { idea-title-open-three }
lesson-text-gomoku-open-three = 等對方成四再擋，那就是活四，來不及了。所以見到活三要馬上應對。緊貼著下在它的一端；如果中間有空隙，也可以下在空隙裡。
lesson-title-gomoku-two-fours = 雙四
lesson-text-gomoku-two-fours = 一端被堵的三只能走成衝四，很容易擋。但在兩條這樣的線的交點上，一步就能形成兩個四。即使輪到你防守，也要找找交點。
lesson-title-gomoku-four-three = { idea-title-four-three }
lesson-text-gomoku-four-three = 許多對局都贏在同時形成衝四和活三的一步上。對方必須擋衝四，就顧不上活三了。活三隨即變成活四。
lesson-title-gomoku-double-three = { idea-title-double-three }
lesson-text-gomoku-double-three = 在兩個活二的交點上，一步就能形成兩個活三。對方只能擋一個，另一個就成了活四。它比衝四慢，所以先要確認對方沒有衝四可以反擊。
lesson-title-gomoku-chain-of-fours = { idea-title-chain-of-fours }
lesson-text-gomoku-chain-of-fours = 衝四只有一種應法，所以你能算得很遠。每次衝四還會多出一子，可能引出下一個衝四。先在心裡算到出現兩個威脅，再動手。
lesson-title-gomoku-initiative = 保持先手
lesson-text-gomoku-initiative = 活三也能逼對方應，但應法不止一種，所以你的計畫必須對每一種都成立。交替使用活三和衝四，直到兩個威脅會合。有時最好的一步暫時沒有威脅，卻備好了兩種勝法。
lesson-title-ultimate-three-boards = 三盤連線
lesson-text-ultimate-three-boards = 三子連線贏下一個小棋盤，三個小棋盤連線就贏了整局。你必須下在亮起的小棋盤裡。在那裡找出贏下第三盤的一步。
lesson-title-ultimate-sending = 送到哪裡
lesson-text-ultimate-sending = 你下的格子決定對方的小棋盤：下在左上格，對方就得去左上的小棋盤。所以先找出對方能取勝的小棋盤。別把對方送到那裡，也別送到已分勝負或已下滿的小棋盤，那樣對方就能任意落子。
lesson-title-ultimate-which-boards = 哪些小棋盤重要
lesson-text-ultimate-which-boards = 小棋盤的價值取決於經過它的線。在被對方堵住之前，中心有四條，角有三條，邊有兩條。可以選的時候，就拿與你已有的小棋盤連成一線的那個。
lesson-title-ultimate-steering = { idea-title-steering }
lesson-text-ultimate-steering = 即使只差一步就贏，你也得先被送到那個小棋盤。所以要把對方送到空格很少的小棋盤。如果每個空格都會讓你走出制勝的一步，對方就輸定了。
lesson-title-ultimate-free-choice = { idea-title-free-choice }
lesson-text-ultimate-free-choice = 指向已分勝負或已下滿的小棋盤的格子，會讓下一位任意落子。關閉的小棋盤越多，這樣的毒格就越多。把對方送到躲不開它們的地方。
lesson-title-ultimate-sacrifice = { idea-title-sacrifice }
lesson-text-ultimate-sacrifice = 算數的只有大棋盤上的連線，而不是你贏了幾盤。只要對方連不成線，就可以讓對方贏下一個小棋盤。關鍵是對方那一步會把你送到哪裡。
lesson-title-dots-and-boxes-boxes = 吃下方格
lesson-text-dots-and-boxes-boxes = 畫上方格的第四條邊，它就歸你。然後你再走一步，所以可以一格接一格地吃。吃到一半以上就贏了。
lesson-title-dots-and-boxes-safe-lines = { idea-title-safe-line }
lesson-text-dots-and-boxes-safe-lines = 畫上方格的第三條邊，就等於把它送給對方。不構成任何方格第三條邊的線才是安全線。畫下最後一條安全線，對方就只好開始送格。
lesson-title-dots-and-boxes-short-chains = { idea-title-small-gift }
lesson-text-dots-and-boxes-short-chains = 安全線用完後，方格會連成鏈，畫一條線就送出整條鏈。所以要送最短的。對方吃完還得再走一步，於是為你打開下一條鏈。
lesson-title-dots-and-boxes-double-cross = { idea-title-double-deal }
lesson-text-dots-and-boxes-double-cross = 把一條鏈全吃掉，你就得打開下一條。不如把線畫在鏈的另一頭，讓出最後兩格。對方一條線吃下這兩格，就得為你打開下一條鏈。
lesson-title-dots-and-boxes-chain-of-two = 兩格的鏈
lesson-text-dots-and-boxes-chain-of-two = 從端頭打開兩格的鏈，對方可以把這兩格讓回給你。所以要把線畫在兩格中間。這樣對方就沒法讓格，只能為你打開下一條鏈。
lesson-title-dots-and-boxes-loops = 環
lesson-text-dots-and-boxes-loops = 環是首尾相接的鏈。要在環裡保住控制權，必須讓出四格：畫一條線把它們分成兩對。這個代價不小，所以先算一算：有時全部吃下更好。
lesson-title-dots-and-boxes-long-chain-rule = { idea-title-long-chain-rule }
lesson-text-dots-and-boxes-long-chain-rule = 誰被迫先打開三格或更長的長鏈，誰通常就輸。為此，先手希望點數加長鏈數是偶數，後手希望是奇數。環不算在內，這裡 X 是先手。
lesson-title-dots-and-boxes-sacrifice = { idea-title-sacrifice }
lesson-text-dots-and-boxes-sacrifice = 安全線不一定是好棋。如果畫完安全線後輪到你打開長鏈，不如現在就送出一兩格。這樣，先無棋可走的就換成了對方。
lesson-title-battleship-first-shots = 最初幾發
lesson-text-battleship-first-shots = 海裡藏著五艘船，打中一艘船的所有格子就能擊沉它。先打中間附近：那裡比邊上更容易有船。打中之後，就打緊挨著的格子。
lesson-title-battleship-finishing = { idea-title-finish-ship }
lesson-text-battleship-finishing = 已被擊中的船是最好的目標。先試命中處旁邊有餘地的格子，第二次命中就能看出方向。順著打下去，落空後再從另一端繼續。
lesson-title-battleship-touching = 緊挨著的船
lesson-text-battleship-touching = 連成一線的命中不一定是同一艘船。如果兩端都落空卻沒有船沉沒，那就是幾艘船並排挨著，要朝垂直方向打。擊沉之後多出來的命中，也屬於另一艘船。
lesson-title-battleship-gaps = { idea-title-no-room }
lesson-text-battleship-gaps = 看看還有哪些船沒沉，各有多長。橫豎都放不下它們的空隙一定是空的。只打還放得下船的地方。
lesson-title-battleship-likeliest = { idea-title-open-water }
lesson-text-battleship-likeliest = 數一數船有多少種擺法能蓋住某一格：擺法越多，這一發越好。長空隙的中間勝過兩端。最好的是兩條空隙交叉的格子。
lesson-title-battleship-chessboard = { idea-title-parity }
lesson-text-battleship-chessboard = 最短的船也佔著相鄰的兩格，所以像棋盤黑白格那樣隔一格打一格，就能找到所有的船。只打一種顏色，就只需搜半片海。如果剩下最短的船有三格，每三格打一格就夠了。
lesson-title-battleship-hiding = 藏好艦隊
lesson-text-battleship-hiding = 高手會先打中間，再打每個命中處的周圍。所以靠邊的船往往很晚才被發現，緊挨著別的船的則很早暴露。不過別把船全藏在邊上：對手一旦察覺，就會先搜那裡。
lesson-title-computer-minimax = 向前推演
lesson-text-computer-minimax = 井字遊戲裡沒有隱藏的資訊，所以電腦可以試遍每一步、每一種應對，一直推演到終局。假設對手也這樣做，那麼一個局面的分數就是其中最佳一步的分數。這就是極小化極大演算法。
lesson-title-computer-alpha-beta = 跳過無關的分支
lesson-text-computer-alpha-beta = 只要有一種應對表明某步棋不比已找到的更好，其餘的應對就不會改變選擇。Alpha-beta 剪枝會跳過它們，得到的分數卻完全相同。一步步走完同一棵樹，看它如何剪枝。
lesson-title-computer-own-position = 試試你自己的局面
lesson-text-computer-own-position = 在棋盤上隨意落子，兩棵樹都會跟著變化。展開列表中的分支，看看 Alpha-beta 剪枝省下了多少局面。
lesson-title-computer-counting = 數清隱藏的佈陣
lesson-text-computer-counting = 海戰棋裡的船是藏起來的，所以電腦會根據已知的戰果，數出這些船所有可能的擺法。其中覆蓋某一格的佈陣所佔的比例，就是該格的命中機率。
lesson-title-computer-too-big = 賽局樹太大怎麼辦
lesson-text-computer-too-big = 五子棋、終極井字遊戲和大棋盤的點格棋局面太多，無法搜尋到終局。這時電腦會在一秒內盡量往深處算，剩下的靠估計。在任意對局中選擇「顯示電腦的思路」即可觀看。
lesson-title-computer-arena = 編寫你自己的棋手
lesson-text-computer-arena = Quadrille 附有競技場：只要一行指令，就能讓你用任何語言寫的機器人和這裡的棋手對戰，或和全班同學對戰。第一個機器人只需十行程式碼，範例見 Quadrille 原始碼中的 docs/arena.md。

## Lessons’ steps

lesson-text-step-your-threat = 再下一步就能連成一線。
lesson-text-step-their-threat = 對方下在標記處就會獲勝。
lesson-text-step-blocked = 及時擋住了。
lesson-text-step-won = 你贏了。
lesson-text-step-find = 注意標出的這一步。
lesson-text-step-must-block = 形成威脅，對方必須擋。
lesson-text-step-two-threats = 同時兩個威脅！
lesson-text-step-only-one = 對方只能擋住一個。
lesson-text-step-under = 下在禁止標誌處，對方就夠得著了。
lesson-text-step-keep-off = 下在別處，對方就夠不著。
lesson-text-step-stacked = 兩個威脅，上下相疊。
lesson-text-step-lifts = 擋住下面的，就墊起了上面的。
lesson-text-step-waiting = 你的威脅還夠不著，先等一等。
lesson-text-step-no-safe-move = 對方已經無安全的棋可走。
lesson-text-step-odd-threat = 你是先手，威脅在奇數列。
lesson-text-step-their-three = 對方下在任何一端都是活四。
lesson-text-step-three = 活三，對方必須應。
lesson-text-step-open-four = 活四：兩端都能成五。
lesson-text-step-four-three = 衝四和活三同時形成！
lesson-text-step-two-threes = 同時兩個活三！
lesson-text-step-sent = 上一步在小棋盤中的位置，決定下一個小棋盤。
lesson-text-step-small-board = 三子連線，贏下小棋盤。
lesson-text-step-bad-cells = 下在任何禁止標誌處，對方都能走到那裡。
lesson-text-step-choose-board = 能贏的小棋盤不止一個，但只有一個能連成線。
lesson-text-step-let-them = 對方現在能贏下一個小棋盤。讓給他！
lesson-text-step-take = 有個方格已有三條邊，畫上第四條。
lesson-text-step-again = 它歸你了，你再走一步。
lesson-text-step-enough = 超過一半的方格歸你了。
lesson-text-step-safe = 只有標出的這條線不會送格。
lesson-text-step-chains = 沒有安全線了：每個方格都在鏈裡。
lesson-text-step-smallest = 送出最短的：只有一格。
lesson-text-step-must-open = 對方只好為你打開一條鏈。
lesson-text-step-decline = 別吃這幾格，改畫標出的線。
lesson-text-step-split = 畫在兩格中間，別畫在端頭。
lesson-text-step-count = 16 個點加 2 條長鏈：偶數，正合先手之意。
lesson-text-step-safe-loses = 在這裡，畫任何安全線都會輸。
lesson-text-step-fleet = 五艘船藏在海裡。這次可以偷看。
lesson-text-step-where = 最後一艘船可能在哪裡？
lesson-text-step-own-fleet = 這是你的艦隊。對方會先搜哪裡？
lesson-text-step-pattern = 隔一格打一格。

## How the computer thinks

learn-levels = X 勝記 +1，和局記 0，O 勝記 −1。所以 X（MAX）選最高分，O（MIN）選最低分。
search-max = MAX
search-min = MIN
search-diagram = 賽局樹。搜尋的每一步在下方都有說明。
search-step = 下一步
search-step-back = 上一步
search-play = 播放
search-pause = 暫停
search-alpha-beta = Alpha-beta 剪枝
search-count = 已走訪局面：{ $visited }/{ $nodes }。
search-start = 這是對局所有可能的走向。按「下一步」開始搜尋。
search-root =
    { $side ->
        [max] 輪到 X，它想要最高分。
       *[min] 輪到 O，它想要最低分。
    }
search-try =
    { $side ->
        [max] 試試 { $token } 下在 { $cell }。現在 X 想要最高分。
       *[min] 試試 { $token } 下在 { $cell }。現在 O 想要最低分。
    }
search-leaf = { $token } 下在 { $cell }，對局結束，分數為 { $value }。
search-best = { $cell } 傳回 { $value }：這是 { $token } 目前在這裡的最好結果。
search-no-better = { $cell } 傳回 { $value }：對 { $token } 來說並不更好，保留之前的一步。
search-cut =
    { $side ->
        [max] 剪枝！X 在這裡至少能得 { $value }，而 O 在別處已能把 X 限制在 { $limit }。其餘走法不會影響結果。
       *[min] 剪枝！O 在這裡能讓 X 最多得 { $value }，而 X 在別處已能得到 { $limit }。其餘走法不會影響結果。
    }
search-done = 這個局面的分數為 { $value }，{ $token } 下在 { $cell }。
search-game-over = 對局已結束，沒有可搜尋的了。請在下方退回一步。
search-too-big = 這棵樹太大，畫不下。請在下方接著下，直到空格不超過 { $most } 個。
learn-adviser = 標記幾發，看著佈陣數往下降。這個棋盤會儲存，所以在紙上玩時也能給你當參謀：按順序輸入你的每一發，以及對方報的結果。
tree-back = 退回一步
tree-empty = 清空棋盤
tree-wins = { $token } 勝
tree-draw = 和局
tree-positions = { $grouped } 個局面
tree-summary = 雙方都不失誤時：{ $outcome }。極小化極大演算法要走訪 { $positions }才能確定。Alpha-beta 剪枝只走訪 { $visited } 個就得出同樣的答案，省去了 { $saved } 個。
tree-branch = { $token } 下在 { $cell }：{ $outcome }
tree-leaf = 對局到此結束
tree-pruned = 已剪枝：跳過 { $positions }
tree-visits = Alpha-beta 走訪 { $visited }/{ $nodes } 個局面
adviser-mark-as = 把下一格標記為
adviser-miss = 未中
adviser-hit = 命中
adviser-sank = 擊沉{ ship-name }
adviser-unmarked = 未砲擊
adviser-clear = 清空棋盤
adviser-counting = 計算中…
adviser-layouts =
    { $count ->
        [1] 可能的佈陣只剩一種。
       *[other] 可能的佈陣有 { $grouped } 種。
    }
adviser-correct-it = 請改正標記，或按「復原」。
adviser-already-marked = { $cell } 已經是這個標記了。要改正，請先選擇其他標記。
adviser-not-marked = { $cell } 沒有可清除的標記。
adviser-erased = 已清除 { $cell }。
legend-adviser = 該格有船的佈陣所佔的百分比。方框是電腦會打的位置。

## Progress, and the statistics below it

choose-a-game = 選擇遊戲
progress-welcome = 從這裡開始進步
progress-welcome-about = 贏一局棋、解一道題或學完一課，這裡就會顯示你的進步和下一步。
progress-or-lesson = 也可以從第一課學起
progress-other-games = 試試其他遊戲
progress-lessons = 已學 { $done }/{ $lessons } 課
progress-rating = 解題積分
progress-rating-since = { $date }以來的積分
progress-missed = 最常錯過的主題
progress-times = { $times } 次
progress-practise = 練習
progress-practise-idea = 練習：{ $idea }
next-step = 下一步
next-step-lesson = 課程：{ $title }
next-step-game = 挑戰「{ $strength }」
next-step-puzzle = 解一道題
statistics-of = 統計：{ $game }
bar-won = { $count } 勝
bar-lost = { $count } 敗
bar-drawn = { $count } 和
bar-abandoned = { $count } 局放棄
bar-won-by = { $seat }勝 { $count } 局
best-quickest = 最快獲勝
best-in-shots = 發
best-in-moves = 步
best-wins-in-a-row = 最長連勝
best-days-in-a-row = 最長連續天數
daily-streak = 連續天數
best-streak-now = 目前 { $now }
best-accuracy = 命中率
best-of-shots = 佔全部發數
trend-score = 最近 { game-count }的勝敗差
trend-shots = 最近 { $wins } 場勝局所用的發數：越少越好
trend-described = 一條從 { $first } 到 { $last } 的折線
opponent-friend = 朋友
opponent-pair = { $first }和{ $second }
opponent-distant = 遠端的朋友
opponent-challenge = 挑戰
opponent-computers = 電腦對電腦
assisted = 有輔助
histogram = 獲勝所用發數
histogram-bin = { $from }–{ $to } 發
histogram-wins = { $wins } 勝
recent-games = 最近的對局
recent-show-all = 顯示全部
recent-game = { $game }：{ $result }
recent-won = 勝
recent-lost = 敗
recent-drawn = 和
recent-won-by = { $seat }勝
statistics-erase = 清除統計
statistics-erase-question = 所有戰績、已存的對局和對局中錯過的主題都將被清除。進行中的對局和得分會保留。
statistics-erase-consent = 確定清除
statistics-erased = 統計已清除。

## Export and import

backup-explained = 對局、得分、統計和設定只儲存在此瀏覽器中。用一個檔案就能全部帶到另一個瀏覽器。
backup-may-be-erased = 如果七天沒有造訪，Safari 就會清除這些資料。請不時匯出備份。
export = 匯出
exported = 已匯出，檔案在你的下載項目中。
export-failed = 此瀏覽器未能儲存檔案。
import = 匯入
import-preview = 匯入後的變化
import-warning = 匯入此檔案將帶來這些變化。如果以後可能想恢復，請先匯出。
import-confirm = 確認匯入
import-adds = { $part }：新增檔案中的內容（{ $after }）。
import-merges = { $part }：與檔案中的內容合併（合併後：{ $after }）。
import-conflict = { $part }：要保留哪一個？
import-keep = 保留此瀏覽器的：{ $summary }
import-take = 改用檔案中的：{ $summary }
import-changes-language = 語言將切換為{ $language }。
import-sets-aside = 檔案中已損毀或來自較新版本的資料（{ piece-count }）將另外存放，以後匯出時仍會包含。
import-nothing-new = 匯入此檔案不會帶來任何變化：其中的內容這裡都有了。
import-unchanged = 未做任何變更。
imported = 已匯入。
import-full = 此瀏覽器的儲存空間放不下這個檔案，因此沒有匯入任何內容。請騰出空間後重試。
import-blocked = 此瀏覽器封鎖了儲存功能，匯入的內容在你離開後就會消失。請保留檔案。
file-unreadable = 無法讀取此檔案。
file-too-large = 此檔案超過 5 MB，太大了，不會是 Quadrille 的備份。
file-too-deep = 此檔案的巢狀層數太多，不會是 Quadrille 的備份。
file-empty = 此檔案是空的。
file-cut-off = 此檔案不完整，缺少結尾。
file-not-text = 此檔案不是文字檔，因此不是 Quadrille 的備份。
file-not-json = 此檔案不是 JSON：第 { $line } 行第 { $column } 個字元有錯。
file-not-a-backup = 此檔案是 JSON，但不是 Quadrille 的備份。
file-newer = 此備份來自較新版本的 Quadrille。請更新後重新匯入。
summary-settings =
    { $theme ->
        [light] 淺色
        [dark] 深色
       *[system] 系統
    }主題，聲音{ $sound ->
        [off] 關閉
       *[on] 開啟
    }
summary-daily = 已擊沉 { $fleets } 支艦隊
summary-hunts = { $hunts } 次搜尋
summary-puzzles = 已解 { $solved } 題
summary-rung = { $game }為{ $strength }難度
summary-lessons = 已完成 { $done } 課
summary-finished-game = 一局已結束的對局
summary-open-game =
    { $moves ->
        [0] 尚未開局
       *[other] 對局進行中，已走 { move-count }
    }
summary-analyses = { $boards } 個棋盤
summary-table = { $game }，比分 { $first }:{ $second }
summary-players = { $first }對{ $second }
summary-move = 第 { $number } 步是 { $cell }
summary-speed = 速度：{ $speed }
summary-not-learning = 學習已關閉
summary-placing = 已佈置艦隊，尚未開火
summary-seats = { game-count }（作為{ $seat }）
summary-seat-used = 最後使用於{ $date } { $time }
set-aside-count = 因損毀或來自較新版本而另外存放的資料：{ piece-count }。「匯出」時會原樣包含。
set-aside-download = 下載另存的資料
set-aside-delete = 刪除另存的資料
set-aside-delete-question = 如果沒有下載，這些資料將永久遺失。
set-aside-delete-consent = 確定刪除
set-aside-deleted = 另存的資料已刪除。

## Names shared with the engine

ship-name =
    { $ship ->
        [carrier] 航空母艦
        [battleship] 戰艦
        [cruiser] 巡洋艦
        [submarine] 潛水艇
        [patrol-boat] 巡邏艇
       *[destroyer] 驅逐艦
    }
ship-other-name =
    { $other ->
        [carrier] 航空母艦
        [battleship] 戰艦
        [cruiser] 巡洋艦
        [submarine] 潛水艇
        [patrol-boat] 巡邏艇
       *[destroyer] 驅逐艦
    }
ninth-name =
    { $board ->
        [0] 左上
        [1] 上方
        [2] 右上
        [3] 左側
        [4] 中央
        [5] 右側
        [6] 左下
        [7] 下方
       *[8] 右下
    }

## Lists

list-more = { $list }、{ $item }
list-last = { $list }和{ $item }

## What the rules refuse

why-game-over = 對局已結束。
why-cell-off-grid = { $cell } 不在棋盤上。
why-cell-taken = { $cell } 已有棋子。
why-cell-already-fired-at = { $cell } 已經打過了。
why-cell-in-closed-board = { $cell } 所在的棋盤已關閉。
why-cell-in-wrong-board = { $cell } 不在指定的棋盤裡：上一步把你送到了{ ninth-name }棋盤。
why-ship-off-grid = { ship-name }會超出棋盤。
why-ship-overlaps = { ship-name }會與{ ship-other-name }重疊。
why-ship-touches = { ship-name }會挨著{ ship-other-name }，而船不能相鄰，斜角也不行。
why-ship-already-placed = { ship-name }已經放好了。
why-ship-surplus = 這支艦隊沒有更多的{ ship-name }了。
why-fleet-count = 一支艦隊有 1 至 { $most } 艘船。
why-fleet-size = 一艘船佔 1 至 { $most } 格。
why-fleet-no-room = 這麼多船無法互不相鄰地放進棋盤。
why-chance-about = 約 { $percent }%
why-ship-missing = { ship-name }還沒放置。
why-ship-misshapen = { ship-name }必須佔據一條直線上的 { $size } 格。
why-rules-side = 棋盤的寬和高都須為 3 到 15 格。
why-rules-line = 連子數須為 3 到 6。
why-rules-line-too-long = 這個棋盤上無法連成 { $line } 子。

## Questions that the engine cannot answer

why-bad-question = 電腦沒能理解這個問題。
why-unreadable-answer = 無法讀取電腦的回答。
why-no-move-left = 對局已結束
why-goal-too-hard = 證明這個目標耗時太長。
why-goal-not-of-game = 這個遊戲沒有這樣的目標。
why-refused-move = 第 { $number } 步：{ $fault }
why-refused-shot = 第 { $number } 發：{ $fault }
why-ship-already-sunk = { ship-name }已經被擊沉了。
why-all-sunk = 所有的船都已擊沉，對局結束。
why-contradiction = 戰果互相矛盾：沒有任何佈陣能讓第 { $number } 發（{ $cell }）{ $claim }。
why-contradiction-apart = 戰果互相矛盾：在船不相鄰的規則下，沒有任何佈陣能讓第 { $number } 發（{ $cell }）{ $claim }。
why-claim-miss = 落空
why-claim-hit = 命中而不擊沉
why-claim-sunk = 擊沉{ ship-name }
why-claim-sunk-as-outlined = 擊沉所標位置的{ ship-name }

## Battleship's hints

why-chance = { $percent }%
why-chance-tiny = 1% 以下
why-chance-huge = 99% 以上
why-aim-certain = { $cell }：在所有可能的佈陣中，這一格都有船。
why-aim-chance = { $cell }：在所有可能的佈陣中，這一格有船的佔 { $chance }。
why-aim-ahead = { $fact }{ $likeliest } 的機率更高（{ $best_chance }），但電腦預計打 { $cell } 能讓之後的搜尋更省事。
why-aim-salvo = 命中率最高：{ $shots }。
why-aim-salvo-shot = { $cell }（{ $chance }）

## Battleship's review

why-shot-rival = { $cell } 的機率為 { $chance }
why-shot-spare = { $cell } 不可能有船，不過這輪齊射的砲彈有富餘。
why-shot-wasted = { $cell } 不可能有船；{ $rival }。
why-shot-certain = { $cell } 必定命中。
why-shot-likeliest = { $cell } 是當時機率最高的一格：{ $chance }。
why-shot-among-likeliest =
    { $count ->
        [1] { $cell } 是最可能有船的一格，機率為 { $chance }。
       *[other] { $cell } 是最可能有船的 { $count } 格之一，機率為 { $chance }。
    }
why-shot-fair = { $cell } 這一發還不錯，機率為 { $chance }；{ $rival }。
why-shot-as-clever = { $cell } 也是全力電腦的選擇，機率為 { $chance }；{ $rival }。
why-shot-poor = { $cell } 的機率只有 { $chance }；{ $rival }。

## What Clever has learned

why-habits-no-games = 你還沒有下完的對局可供電腦學習。
why-habits-none = 電腦暫時沒發現你有什麼習慣。
why-habits = 電腦發現你習慣{ $habits }。
why-habit-in-fleets = { $habit }（最近 { $total } 次佈陣中有 { $count } 次）
why-habit-in-ships = { $habit }（最近 { $total } 艘船中有 { $count } 艘）
why-habit-in-openings = { $habit }（最近開局階段的 { $total } 發中有 { $count } 發）
why-habit-repeats = 重複使用同一種佈陣
why-habit-apart = 把船分開放
why-habit-rim = 把船靠邊放
why-habit-inland = 讓船避開邊緣
why-habit-across = 把船橫放
why-habit-down = 把船直放
why-habit-left = 多用左半邊
why-habit-right = 多用右半邊
why-habit-top = 多用上半邊
why-habit-bottom = 多用下半邊
why-habit-same-cells = 把船放在上一局擺過的位置
why-habit-opens-inland = 先搜尋中間
why-habit-opens-on-rim = 先搜尋邊緣

## Dots and Boxes: refusals and motives

why-dots-dot-not-line = { $cell } 是一個點，請選擇兩點之間的線。
why-dots-box-not-line = { $cell } 是一個方格，請選擇它的一條邊。
why-dots-already-drawn = { $cell } 已經畫過了。
why-dots-rules-side = 棋盤的寬和高都須為 2 到 6 格。
why-dots-takes-box = 吃下一格
why-dots-takes-two = 一次吃下兩格
why-dots-safe = 是一條安全線（不會成為任何方格的第三條邊）
why-dots-declines-two = 讓出最後兩格以保住控制權（對方吃下後必須再走一步）
why-dots-declines-four = 讓出最後四格以保住控制權（對方吃下後必須再走一步）
why-dots-gives-least = 送出的方格最少（{ $boxes }）
why-dots-sacrifices = 棄掉 { $boxes }來爭奪控制權（先無別處可走的一方必須打開長鏈）
why-dots-opens-early = 提前棄掉 { $boxes }（對方要麼還回兩格，要麼放棄控制權）
why-dots-opens-loop = 棄掉一個 { $boxes }的環（對方要保住控制權，就得讓出四格而不是兩格）
why-dots-one-box = 1 格
why-dots-boxes = { $count } 格

## Hints

why-move-outlook = { $cell } { $outlook }。
why-move-with-motive = { $cell } { $motive }，{ $outlook }。
why-move-in-lost-game = { $cell } { $motive }，但只要對方應對無誤，怎麼走都會輸。
why-motive-none = 不比別的下法差
why-motive-blocks = 能擋住對方的連線
why-motive-blocks-and-forks = 能擋住對方的連線，同時造出兩個威脅
why-motive-forks = 能同時造出兩個威脅
why-motive-threatens = 威脅連成一線
why-motive-stops-fork = 能阻止對方同時造出兩個威脅
why-motive-prepares-fork = 為雙重威脅做準備
why-motive-wins-board = 能贏下{ ninth-name }棋盤
why-motive-blocks-in-board = 能擋住{ ninth-name }棋盤裡的連線
why-motive-sends-to-board = 把對方送往{ ninth-name }棋盤
why-outlook-wins = 可確保獲勝
why-outlook-wins-now = 可立即獲勝
why-outlook-wins-next = 可迫使對方下一步就輸
why-outlook-wins-in = 可確保 { $moves } 步獲勝
why-outlook-wins-within = 可確保在 { $moves } 步內獲勝
why-outlook-draws-now = 以和局結束對局
why-outlook-keeps-draw = 可保住和局
why-outlook-looks-best = 看起來最好，預估得分率 { $percent }%

## Reviews of those games

why-move-win-to-draw = { $cell } 錯失勝局，只能和棋。{ $reason }
why-move-win-to-loss = { $cell } 把勝局走成了敗局。{ $reason }
why-move-draw-to-loss = { $cell } 把和局走成了敗局。{ $reason }
why-move-allows-win = { $cell } 讓對方有了必勝的走法。{ $reason }
why-move-ignores-threat = { $cell } 忽視了{ $threat }，因而落敗。{ $reason }
why-move-loses-sooner = { $cell } 忽視了{ $threat }，比下 { $better } 輸得更快。
why-threat-line = 對方連成一線的威脅
why-threat-fork = 對方同時造出兩個威脅的機會
why-move-only-draws = { $cell } 只能和棋。{ $reason }
why-move-looks-poor = { $cell } 讓預估得分率降到了 { $percent }%。{ $reason }
why-move-keeps-win = { $cell } 保住了勝局。{ $reason }
why-move-loses-like-all = { $cell } 會輸，不過怎麼走都一樣。
why-move-looks-reasonable = { $cell } 看起來很穩妥，預估得分率 { $percent }%。

## Four in a row's refusals and clauses

why-cell-in-full-column = { $cell } 所在的直行已滿。
why-cell-floating = { $cell } 下面是空的：投進這一行的棋子會落在 { $landing }。
why-motive-lays-threat = 在 { $threat } 埋下威脅
why-motive-avoids-under = 避免了下在對方威脅點 { $threat } 的正下方
why-threat-above = 對方在正上方 { $threat } 的威脅

## Gomoku's refusals and clauses, and set-up positions

why-cell-forbidden = { $cell } 是黑棋的禁手：會形成{ ban-name }。
why-cell-before-choice = 選定執黑或執白後才能下 { $cell }。
why-choice-not-offered = 現在不能選擇{ $cell }。
why-choice =
    { $name ->
        [take-black] 「執黑」
        [take-white] 「執白」
       *[place-two] 「再擺兩子」
    }
why-motive-evens-opening = 能保持開局均勢
why-motive-forces-ban = 衝四抓禁手，黑棋無法阻擋
why-setup-not-possible = 這個遊戲不能從擺出的局面開始。
why-setup-holds-line = { $cell } 所在的連線本應已讓對局結束。
