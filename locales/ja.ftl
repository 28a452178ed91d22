### A model-made translation into Japanese, unchecked by native speakers.

## The site

language-name = 日本語
site-name = Quadrille
site-title = Quadrille：紙とえんぴつのゲーム
site-description = 三目並べ、海戦ゲーム、四目並べ、ドット＆ボックス、五目並べ、アルティメット三目並べ。友だちや、考え方が見えるコンピューターと対戦できます。無料で、オフラインでも遊べます。
site-loading = えんぴつを削っています…
site-load-failed = Quadrilleを読み込めませんでした。接続を確認して、再読み込みしてください。
site-needs-javascript = QuadrilleにはJavaScriptが必要です。このサイトで有効にして、再読み込みしてください。
site-needs-webassembly = QuadrilleにはWebAssemblyが必要ですが、このブラウザでは非対応か、無効になっています。

## Game names

game-tic-tac-toe = 三目並べ
game-battleship = 海戦ゲーム
game-ultimate = アルティメット三目並べ
game-gomoku = 五目並べ
game-four-in-a-row = 四目並べ
game-dots-and-boxes = ドット＆ボックス

## Blurbs and rules

blurb-tic-tac-toe = おなじみの○×ゲーム。大きな盤でも。
rules-tic-tac-toe =
    空いているマスに、交互に自分のマークを置きます。
    縦・横・斜めのどれかに3つ並べたら勝ちです。
    どちらも並ばずに盤が埋まると引き分けです。
blurb-battleship = 艦を隠して、敵の艦を探しましょう。
rules-battleship =
    自分の艦を、縦か横の向きで隠します。
    交互に撃ちます。波紋は「はずれ」、爆発は「命中」です。
    艦の全マスに当てると撃沈です。すべて沈めたら勝ちです。
blurb-ultimate = 9つの盤で勝負。あなたの手で次の盤が決まります。
rules-ultimate =
    小盤のどこに打つかで、相手が次に打つ小盤が決まります。
    3つ並べるとその小盤を獲得し、そこにはもう打てません。
    小盤を3つ並べたら勝ちです。
    送られた小盤が決着済み（獲得済みか、空きなし）なら、ほかの好きな小盤に打てます。
blurb-gomoku = 5つ並べるだけ。かんたんなのに奥深いゲーム。
rules-gomoku =
    空いている好きな場所に、交互に打ちます。
    縦・横・斜めのどれかに5つ以上並べたら勝ちです。
    両端の空いた三（活三）は、すぐに止めないと手遅れになります。
blurb-four-in-a-row = コマを落として、先に4つ並べよう。
rules-four-in-a-row =
    交互に列を選んでコマを落とします。1〜7のキーでも落とせます。
    縦・横・斜めのどれかに4つ並べたら勝ちです。
    相手が勝てるマスの真下には、打たないようにしましょう。
blurb-dots-and-boxes = 箱を多く取れば勝ち。あえて取らないのも作戦。
rules-dots-and-boxes =
    交互に、点と点の間に線を引きます。
    4辺目を引くとその箱を獲得し、続けてもう1本引きます。
    すべての線を引き終えたとき、箱が多いほうの勝ちです。
page-title-home = 無料で遊べる紙とえんぴつのゲーム
page-description-home = 三目並べ、海戦ゲーム、四目並べ、ドット＆ボックス、五目並べを、友だちやコンピューターとブラウザで対戦。無料・登録不要で、オフラインでも遊べます。
page-title-puzzles = 詰め五目や四目並べなどのパズル
page-description-puzzles = 五目並べ、四目並べ、ドット＆ボックス、アルティメット三目並べの2000問以上から、勝ちの一手を探しましょう。実力に合わせて出題され、日替わりの問題もあります。
page-title-learn = 勝ち方を学ぶ：6つのゲームの戦略レッスン
page-description-learn = 三目並べ、五目並べ、四目並べなどの勝ち方を、局面を解きながら学べる短いレッスン。ミニマックス法を一手ずつ追って、コンピューターの考え方も学べます。
page-title-tic-tac-toe = 三目並べ（○×ゲーム）：2人対戦・コンピューター対戦
page-description-tic-tac-toe = 1台の端末でもリンクでも友だちと三目並べ。入門から絶対に負けない最強まで、コンピューターとも対戦できます。無料・登録不要で、大きな盤もあります。
page-title-battleship = 海戦ゲーム：友だちとオンライン対戦・コンピューター対戦
page-description-battleship = 自分の艦隊を隠して、敵の艦隊を沈めましょう。6段階のコンピューターと、またはリンクを送って友だちと海戦ゲームで対戦できます。無料・登録不要。
page-title-ultimate = アルティメット三目並べ：オンライン対戦・コンピューター対戦
page-description-ultimate = 9つの盤で勝負。あなたの手で次の盤が決まります。8段階のコンピューターと、またはリンクを送って友だちと対戦できます。無料・登録不要。
page-title-gomoku = 五目並べ：友だちとオンライン対戦・コンピューター対戦
page-description-gomoku = 15×15から20×20の盤で五目並べ。8段階のコンピューターと、またはリンクを送って友だちと対戦できます。ヒントつきで、連珠とSwap2にも対応。無料・登録不要。
page-title-four-in-a-row = 四目並べ：友だちとオンライン対戦・コンピューター対戦
page-description-four-in-a-row = コマを落として4つ並べましょう。入門から完璧までのコンピューターと、またはリンクを送って友だちと対戦し、あとで振り返れます。無料・登録不要。
page-title-dots-and-boxes = ドット＆ボックス：オンライン対戦・コンピューター対戦
page-description-dots-and-boxes = 点をつないで、箱を多く取りましょう。盤は2×2から6×6まで。8段階のコンピューターと、またはリンクを送って友だちと対戦できます。無料・登録不要。
guide = このゲームについて
guide-winning = 勝ち方のコツ
guide-pages = ほかの遊び
guide-home = すべてのゲーム
guide-languages = ほかの言語
winning-tic-tac-toe =
    3つ並べられるなら並べ、できなければ相手の列を止めます。その次に狙うのは両狙いです。1手で2か所にリーチをかければ、相手は片方しか止められません。
    先手なら角を試しましょう。相手は中央以外に打つと負けます。中央に打たれたら対角の角を取り、相手も角に打つのを待ちます。
    後手なら、中央が空いていれば中央、なければ角を取ります。自分の中央が相手の対角の角2つにはさまれたら、辺に打ちましょう。
    どちらもミスをしなければ、必ず引き分けです。最強のコンピューターはミスをしないので、勝ちたいときは強さを下げるか、大きな盤を選びましょう。
winning-battleship =
    市松模様の片方の色だけを撃つように探します。いちばん小さな艦でも、必ずそのどれかに重なるからです。艦の置き方が最も多い中央付近から始め、残りの艦が入らないすき間は飛ばしましょう。
    命中したら隣のマスを試し、そのまま列をたどります。艦どうしは接していることもあるので、撃沈のあとに余った命中は別の艦のものです。
    でたらめに撃つと、艦隊を沈めるのに約95発かかります。各マスの確率を比べる最強のコンピューターなら約44発です。
    端の艦は見つかるのが遅くなりがちですが、くせにはしないこと。最強のコンピューターは、あなたの隠し場所を学習します。
winning-ultimate =
    打つ前に、その手で相手をどの小盤へ送るかを見ましょう。次の手でもっと大事な小盤を取られるなら、目の前の小盤は取らないほうがよいこともよくあります。
    小盤で2つ並べておくだけでも役に立ちます。相手はあなたをそこへ送りにくくなるからです。決着済みの小盤へ相手を送ると好きな場所に打たれるので、なるべく避けましょう。
    中央の小盤は4本、角は3本、辺は2本の列に関わります。引き分けの小盤はどちらのものにもならず、そこを通る列はすべて使えなくなります。
winning-gomoku =
    四はすぐに止めなければなりません。両端に余裕のある活三も、ほぼ同じくらい急ぎます。あと1手で、両端を止めきれない四になるからです。
    勝つには、四三のように1手で2つの狙いを作ります。列が交わるようにマークを近くに集め、四は勝ちにつながるときまで取っておきましょう。
    攻める前に、見落としやすい斜めの列と、間の空いた列を確かめましょう。
    双方が最善を尽くすと先手が勝ちます。連珠やSwap2の開局はその差を縮めるもので、どちらもルールで選べます。
winning-four-in-a-row =
    中央の列から始めましょう。4つの並び方は69通りあり、そのうち51通りが中央の列を使います。先手はそこから始めたときだけ、遅くとも41手目で必ず勝てます。
    狙いは2つ同時に作ります。どちらの端でも4つ目を置ける3連や、上下に続く2つの勝ちマスがその例です。
    長い対局は、安全な手が尽きたときに決まります。段を下から数えて、ふつう先手は奇数段に、後手は偶数段に勝ちマスを作ると有利です。
winning-dots-and-boxes =
    箱の3辺目は、できるだけ引かないようにします。引くしかないときは、いちばん短いチェーン（箱のつながり）を渡しましょう。
    3箱以上の長いチェーンをもらったら、最後の2箱を残して取り、いちばん奥の線を引きます。相手はその2箱を取れますが、次のチェーンを開けなければなりません。ループでは4箱残します。最後のチェーンは全部取りましょう。
    つまり勝負は、最初の長いチェーンをどちらが開けるかで決まります。点の数と長いチェーンの数の合計を、先手は偶数に、後手は奇数にしたいところです。ループは数えません。
other-names-tic-tac-toe = ○×ゲーム、まるばつ、ティックタックトーとも呼ばれます。
other-names-battleship = 戦艦ゲーム、軍艦ゲームとも呼ばれます。
other-names-ultimate = スーパー○×ゲーム、スーパー三目並べとも呼ばれます。
other-names-gomoku = 五並べとも呼ばれます。これを競技にしたものが連珠です。
other-names-four-in-a-row = 重力付き四目並べとも呼ばれます。
other-names-dots-and-boxes = ドットアンドボックス、点と箱とも呼ばれます。
title-about = このサイトについて
about-what = Quadrilleは、紙とえんぴつのゲーム集です。友だちや、考え方が見えるコンピューターと対戦できます。無料で、アカウントも広告もトラッキングもありません。ブラウザの中で動き、一度開けばオフラインでも遊べます。
about-manual = マニュアル
about-source = ソースコード
about-stored-title = 保存されるもの
about-stored = 対局、成績、設定、入力した名前は、オフラインで遊ぶためのサイトのコピーとともに、このブラウザに保存されます。Cookieは使いません。ブラウザでこのサイトのデータを消去するとすべて消えるので、残したいものはエクスポートしてください。
about-sent-title = 送信されるもの
about-sent =
    共有したり、離れた友だちと対戦したりしないかぎり、プレイの内容がこの端末の外に出ることはありません。サイトの運営者に見えるのは、ページやファイルへのリクエストだけです。
    離れた友だちとの対局は、名前やあいさつも含めて暗号化され、中継サーバーを通ります。中継サーバーは運営者が選んだもので、第三者が運用している場合があります。接続するのは、招待を作るか開くか、接続をテストしたあとだけです。中継サーバーからはIPアドレスと送信の時刻や量が見えますが、ゲームの内容は見えません。各メッセージは6週間後に削除するよう求めています。招待リンクを持っている人は、だれでも対局を見られます。
    ルームも同じしくみです。リンクを知っている人は、名前、ゲーム、結果を見ることができます。
    通知は、オンにしたときだけ届きます。サイトを開いている間にブラウザ自身が作るもので、プッシュサービスは使いません。
about-licence-title = ライセンス
about-licence = QuadrilleはMITライセンスの自由ソフトウェアです。見出しの書体Literataは、Literataプロジェクトの作者によるもので、SIL Open Font Licenseで提供されています。
embed-title = ゲームを自分のサイトに載せる
embed-about = ゲームを選び、この1行をページに貼り付けてください。フレームには約360×560ピクセル以上が必要です。データは何も保存しません。
embed-game = ゲーム
embed-strength = 強さ
embed-language = ゲームの言語
embed-line = コピーするコード
embed-copy = コピー
embed-copied = コピーしました。
embed-try = 試す
embed-open-site = Quadrilleを新しいタブで開く
embed-bad-game = このアドレスのゲーム名は正しくありません。指定できるのは次のとおりです：{ $names }。
embed-bad-strength = このアドレスの強さは正しくありません。指定できるのは次のとおりです：{ $names }。

## Small pieces

sentences = { $first }{ $next }
full-stop = 。
decimal = { $whole }.{ $tenths }
percent = { $percent }%
date =
    { $year }年{ $month ->
        [1] 1月
        [2] 2月
        [3] 3月
        [4] 4月
        [5] 5月
        [6] 6月
        [7] 7月
        [8] 8月
        [9] 9月
        [10] 10月
        [11] 11月
       *[12] 12月
    }{ $day }日
move-count = { $moves }手
shot-count = { $shots }発
game-count = { $games }ゲーム
hit-count = 命中{ $hits }発
piece-count = { $pieces }件
cancel = キャンセル
try-again = 再試行
share = 共有
review = 振り返り
undo = 取り消し
redo = やり直し

## The frame round every page

page-title = { $title } · Quadrille
title-play = 遊ぶ
title-progress = 成績
# Also names past days' games in the statistics, so not 今日. 日替り is spelt short to fit the tab.
title-daily = 日替り艦隊
title-challenge = 海戦チャレンジ
title-learn = 勝ち方を学ぶ
title-course = 講座：{ $game }
title-puzzles = パズル
title-review = 振り返り：{ $game }
title-invite = 友だちを招待：{ $game }
title-your-turn = あなたの番 · { $title }
title-with-rules = { $game }（{ $rules }）
title-broken-link = 無効なリンク
title-not-found = ページが見つかりません
site-navigation = サイト
learn = 解説
language = 言語 / Language
language-not-loaded = その言語を読み込めませんでした。接続を確認して、もう一度選んでください。
mute = ミュート
dark-theme = ダークテーマ
footer = © { $owner }
footer-default-owner = Quadrille制作者一同
go-home = ホームへ
no-such-page = このアドレスにページはありません。
page-not-loaded = ページを読み込めませんでした。接続を確認して、再読み込みしてください。
page-outdated = Quadrilleの新しいバージョンがあります。続けるには再読み込みしてください。ゲームはそのまま残ります。
reload = 再読み込み
crashed-title = Quadrilleが停止しました
crashed = ページ内で問題が起きました。続けるには再読み込みしてください。保存したゲームは残っています。

## Links

link-copied = リンクをコピーしました。
copy-this = これをコピーしてください：
link-cut-off = リンクが途中で切れています。もう一度送ってもらい、最後までコピーしてください。
link-damaged = リンクの文字が一部変わっていて、開けません。もう一度送ってもらってください。
link-newer = リンクが壊れているか、新しいバージョンのQuadrilleのものです。更新してから、もう一度お試しください。
link-illegal = このリンクのゲームは、ルールに反しています。
link-unfinished = このリンクの海戦ゲームはまだ終わっていないため、表示できません。
link-not-a-lesson = このリンクのゲームは、三目並べのレッスンでは表示できません。
link-not-a-puzzle = このリンクはパズルではありません。この局面に、指定の勝ち方はありません。
link-has-secrets = このリンクは海戦ゲームのため、検討盤では表示できません。
link-not-a-challenge = このリンクはチャレンジではなく、ゲームの記録です。

## The bars along the bottom

part-title =
    { $id ->
        [settings] 設定
        [profile] 名前と強さ
        [results] 成績
        [memory] コンピューターの学習内容
        [daily] 日替り艦隊
        [challenges] チャレンジ
        [bots] ボット
        [distant] オンライン対戦
        [rooms] ルーム
        [courses] レッスン
        [analysis] 検討盤
        [puzzles] パズル
        [daily-puzzles] 日替りパズル
        [missed-ideas] 対局で見逃したテーマ
       *[paper-game] 紙でのゲーム
    }
storage-blocked = このブラウザはデータの保存をブロックしています。遊べますが、ページを離れるとゲームは残りません。
storage-full = ブラウザの保存領域がいっぱいです。このまま遊べます。空きができると、打った手が保存されます。
storage-overtaken = 別のタブで新しいバージョンが開いています。保存を続けるには、このタブを再読み込みしてください。
storage-damaged = { $parts }：保存データの一部が壊れていました。
storage-newer = { $parts }：新しいバージョンの保存データです。
storage-set-aside = このデータは退避してあり、「エクスポート」に含まれます。
your-data = あなたのデータ
dismiss = 閉じる
update-ready = 新しいバージョンがあります。ゲームはそのまま残ります。
update = 更新
later = あとで
site-moved = Quadrilleは移転したため、ここは今後更新されません。ゲームを引き継ぐには、ここでエクスポートし、移転先でインポートしてください。
go-to-new-address = 移転先へ

## The home page

home-tagline = 紙とえんぴつのゲームで、コンピューターや友だちと対戦。
continue = 続きから
play-a-friend = 友だちと対戦
friend-question = この端末で？ それともリンクで？
friend-here = この端末で
friend-here-about = 並んで、交代で遊びます。
friend-link-about = リンクで、リアルタイムでも何日かけてでも。
friend-challenge = 挑戦状を送る
friend-challenge-about = 艦隊を隠して、友だちに沈めてもらいます。
friend-which-game = ゲーム
home-beat = 次は{ $strength }に勝とう
home-beaten = { $strength }に勝利
home-tie = 次は{ $strength }と引き分けよう
home-tied = { $strength }と引き分け達成
home-inbox = あなたを待っています
home-awaited = 友だち待ち
paste-link = リンクを貼り付け
paste-open = 開く
paste-empty = 届いたリンクを貼り付けて、「開く」を押してください。
paste-no-link = ゲームへのリンクが見つかりません。リンク全体をコピーして、もう一度貼り付けてください。
today-puzzle-about = 勝ちの一手を探そう
today-fleet-about = 隠れた5隻を探そう
how-to-play = 遊び方
today = 今日
today-begun = ここまで{ shot-count }
today-streak = { $days }日連続
ladder-beaten = { $strength }まで撃破

## Seats and settings

seat-name = プレイヤー{ $number }
name-with-token = { $name }（{ $token }）
you = あなた
seat-own-name = { $seat }の名前
player-name =
    { $id ->
        [human] 人間
        [remote] 友だち
        [hopeless] ヘッポコ
       *[clever] { strength-name }
    }
computer-name = { strength-name }CPU
player-twin = { $name }{ $number }
player-kind =
    { $id ->
        [human] 人間
        [hopeless] CPU：ヘッポコ
       *[clever] CPU：ハカセ
    }
strength-name =
    { $id ->
        [beginner] 入門
        [easy] 初級
        [medium] 中級
        [hard] 上級
        [expert] 達人
        [master] 名人
        [grandmaster] 大名人
       *[clever] 最強
    }
settings = 設定
moves = 手数
seat-token = { $seat }のマーク
seat-strength = { $seat }の強さ
seat-moves = { $seat }の手数
seat-score = { $seat }のスコア
speed = 速さ
speed-slow = 遅い
speed-normal = 普通
speed-fast = 速い
rules = ルール
more = その他
menu = メニュー
close = 閉じる
names = 名前
computer = CPU
rules-usual = 通常のルール
rules-locked = このゲームが終わると変更できます。
rules-start-anew = 変更すると新しいゲームが始まります。
one-tap = 1タップで着手
alternate-opener = 先手を毎回交代
play-as = 自分のマーク
play-as-token = { $token }でプレイ

## Playing any game

new-game = 新規ゲーム
reset-game = リセット
take-back = 復元
assisted-game = 補助ありのゲーム
abandon-question = 進行中のゲームは破棄されます。
abandon-consent = 破棄
hint = ヒント
show-view = コンピューターの思考を表示
start-now = すぐ開始
pause = 一時停止
resume = 再開
play-again = もう一度
try-strength = { $strength }に挑戦
paused = 一時停止中
thinking = 考え中…
countdown = { $name }の開始まで{ $seconds }秒
countdown-held = 選び終わるまで待ちます。
countdown-told = 一時停止しなければ、3秒後に{ $name }が始めます。
your-turn = あなたの番
your-turn-as = あなたの番（{ $token }）
your-turn-told = あなたの番です。
seats-turn = { $name }の番
to-move = { $mover }の番
is-thinking = { $name }が考え中…
move-told =
    { $who ->
        [you] あなたは{ $cell }に打ちました
       *[other] { $name }が{ $cell }に打ちました
    }
no-move-yet = まだ打っていません。
aiming-at = { $cell }を選択中です。もう一度タップで確定します。
confirm-aim = { $cell }に打つ
news-new-game = 新しいゲームです。
news-reset = ゲーム、プレイヤー、スコアをリセットしました。
news-taken-back = 前のゲームを復元しました。
news-undone = 取り消しました。現在{ move-count }です。
computer-stopped = コンピューターが停止しました
computer-cannot-start = コンピューターを起動できません。ゲームは残っています。接続を確認して、もう一度お試しください。
computer-broke-rules = コンピューターが反則の手を選びました。{ $reason }
objection-own-secret = 撃つ前に、すべての艦を配置してください。{ $reason }
objection-not-ready = 先に「完了」を押してください。両方の艦隊を隠すまで撃てません。
objection-other-secret = 相手の艦隊はまだ配置されていません。
objection-wrong-count = このターンは、ちょうど{ shot-count }撃ちます。
result = 結果
result-won =
    { $who ->
        [you] あなたの勝ち
       *[other] { $name }の勝ち
    }
result-lost = { $name }に負けました
result-draw = 引き分け
result-draw-detail = 勝負がつかないまま、打てる手がなくなりました。
result-resigned =
    { $who ->
        [you] あなたは投了しました。
       *[other] { $name }が投了しました。
    }
win-by-line = { move-count }で、{ $place }に{ $length }つ並びました。
win-by-lines = { move-count }で、{ $lines }ラインが同時にそろいました。
line-across = { $row }行目
line-down = { $column }列
line-diagonal = 斜め
win-by-losing-line = 並べてしまった{ $token }の負けです。

## Clocks. $clock is a clock-name message, and $time is as a clock shows it.

clock = 持ち時間
clock-none = なし
clock-name = { $minutes }分＋{ $seconds }秒
clock-about = 1手ごとにこの秒数が加算されます。時間切れは負けです。
clock-about-apart = 持ち時間を{ $seconds }秒過ぎても応答がなければ、相手は勝ちを申告できます。
clock-terms = 持ち時間：{ $clock }
seat-clock = { $seat }の持ち時間
clock-for-placing = 配置時間
second-count = { $seconds }秒
clock-low =
    { $who ->
        [you] あなたの残り時間は{ second-count }です。
       *[other] { $name }の残り時間は{ second-count }です。
    }
clock-awaits-both = 2人がそろうと時計が動き出します。
clock-awaits-move = 最初の手のあとに時計が動き出します。
clock-by-links = リンクで対戦している間、時計は動き出しません。
clock-started = 時計が動き出しました。
result-out-of-time =
    { $who ->
        [you] あなたは時間切れです。
       *[other] { $name }が時間切れになりました。
    }
result-both-out-of-time = 両者とも時間切れです。
recent-on-time = 時間切れ
claim = 勝ちを申告
claim-title = { $name }から応答がありません
claim-soon = あと{ $time }で勝ちを申告できます。
claim-due = 時間切れです。
claim-checking = 遅れて届いた手を確認中…
claim-unreached = 勝ちの申告には接続が必要です。
claim-made = あなたの手が時間内に届かず、{ $name }が勝ちを申告しました。
claims-crossed = 互いに応答が届かず、両者が勝ちを申告しました。

## Cells

board = 盤
cell-empty = 空き
cell-last-move = 直前の手
cell-aimed-at = 選択中
cell-suggested = おすすめ
cell-in-winning-line = 勝ちのライン
cell-in-losing-line = 負けのライン
cell-estimate = 推定勝率{ $percent }%
value-name =
    { $value ->
        [win] 勝ち
        [loss] 負け
       *[draw] 引分
    }
value-letter =
    { $value ->
        [win] 勝
        [loss] 負
       *[draw] 分
    }
cell-value =
    { $moves ->
        [0] { value-name }
       *[other] { move-count }で{ value-name }
    }
note-value =
    { $moves ->
        [0] { value-name }
       *[other]
            { value-name }
            { $moves }手
    }
note-value-short =
    { $moves ->
        [0] { value-letter }
       *[other] { value-letter }{ $moves }
    }
key-best = 最善手
key-best-play = 最善を尽くした場合
key-estimate = 推定勝率
key-estimate-bare = 推定勝率（%）
key-threat = 4つ並ぶマス
key-chain = チェーンと長さ
key-foreseen = エンジンの読み筋
key-better = より良い手
key-blunder = 大悪手

## Tic-tac-toe

board-and-rules = 盤とルール
variant = 種類
variant-classic = 定番の3×3
variant-four-in-a-row = { $side }×{ $side }、4つ並べ
variant-misere = 逆ルール3×3：並べたら負け
variant-custom = カスタム
width = 横
height = 縦
line = 並べる数
rule-misere = 逆ルール
rule-board = { $width }×{ $height }、{ $line }つ並べ

## Ultimate

rule-majority = 引き分けは小盤の数で判定
ultimate-majority = 引き分けなら小盤が多いほうの勝ち
ultimate-play-in = { ninth-name }の小盤に打ちます
ultimate-play-anywhere = 未決着の小盤ならどこでも打てます
ultimate-board-won-told = { ninth-name }の小盤を獲得しました。
ultimate-board-drawn-told = { ninth-name }の小盤は引き分けです。
ultimate-win-by-boards = 小盤の数は{ $won }対{ $lost }です。
ultimate-win-by-line = { move-count }で、小盤が3つ並びました。
ultimate-guide-start = 小盤の中の位置で、相手が打つ小盤が決まります。
ultimate-guide-sent = 直前の手が{ ninth-name }のマスなので、次は{ ninth-name }の小盤に打ちます。
ultimate-guide-arrows = 矢印のマスに打つと、相手はその方向の小盤に打ちます。
ultimate-guide-won = 3つ並べると小盤を獲得します。小盤を3つ並べたら勝ちです。
ultimate-guide-free = 送り先が決着済みなので、未決着の小盤ならどこでも打てます。
ultimate-cell-board-won = { $token }が獲得した小盤
ultimate-cell-board-drawn = 引き分けの小盤
ultimate-cell-sends = 送り先は{ ninth-name }の小盤
ultimate-cell-sends-anywhere = 送り先は自由
ultimate-cell-barred = 今は打てません

## Gomoku

gomoku-winning-line = 勝ちの条件
gomoku-freestyle = 5つ以上
gomoku-exact = ちょうど5つ
gomoku-renju = 連珠
gomoku-swap2 = Swap2で開局
gomoku-about-renju = 黒は三三、四四、長連（6つ以上）が禁手です。ただし、同時に五連ができる手は打てます。白は5つ以上並べれば勝ちです。
gomoku-about-swap2 = 仮先（最初に打つ人）が黒石2つと白石1つを置きます。相手は色を選ぶか、さらに2つ置いて仮先に選ばせます。
gomoku-size = 盤の大きさ
gomoku-board = { $side }×{ $side }
gomoku-usual-style = stones
gomoku-show-stones = 碁石で表示
gomoku-show-tokens = XとOで表示
gomoku-stones = 黒石と白石
gomoku-move-numbers = 手順の番号
gomoku-rows-up = 1行目を下に表示
board-style = 盤の表示
rule-exact = ちょうど5つ
side-black = 黒
side-white = 白
cell-black-stone = 黒石
cell-white-stone = 白石
cell-move-number = { $number }手目
cell-forbidden = 禁手：{ ban-name }
ban-name =
    { $ban ->
        [double-three] 三三
        [double-four] 四四
       *[overline] 長連
    }
win-by-bans = 黒には禁手しか残っていません。
swap2-task-black = 黒石を置いてください
swap2-task-white = 白石を置いてください
swap2-task-choose = 色を選んでください
swap2-first-three = { $side }石（{ $stone }/3）。相手が色を選ぶので、互角にしましょう。
swap2-two-more = { $side }石（{ $stone }/5）。仮先が色を選ぶので、互角にしましょう。
swap2-first-choice = 色を選ぶか、石を2つ追加します。次は白番です。
swap2-last-choice = 色を選んでください。次は白番です。
choice-name =
    { $name ->
        [take-black] 黒を選択
        [take-white] 白を選択
       *[place-two] 石を2つ追加
    }
choice-told =
    { $who ->
        [you]
            { $choice ->
                [take-black] あなたは黒を選びました
                [take-white] あなたは白を選びました
               *[place-two] あなたは石2つの追加を選びました
            }
       *[other]
            { $choice ->
                [take-black] { $name }が黒を選びました
                [take-white] { $name }が白を選びました
               *[place-two] { $name }が石2つの追加を選びました
            }
    }

## Four in a row

four-guide = 列をタップするか1〜7のキーで、コマを落とします。
four-cell-lands = コマが落ちるマス
four-cell-drops = { $cell }に落下
four-cell-threat = { $tokens }が4つ並ぶマス

## Dots and Boxes

dots-width = 横の箱の数
dots-height = 縦の箱の数
dots-size = { $width }×{ $height }
dots-boxes = 箱
dots-boxes-of = { $token }が獲得した箱
dots-guide-start = 点と点の間をタップして線を引きます。
dots-guide-sides = 箱は4辺目を引いた人のものです。3辺目は避けましょう。
dots-move-again = 箱を取ったら、もう1手
dots-completed-told = 箱が{ $boxes }個完成しました。{ $token }は{ $own }個、{ $other_token }は{ $other }個です。
dots-win = 箱の数は{ $won }対{ $lost }です。
dots-cell-dot = 点
dots-cell-across = 横線
dots-cell-down = 縦線
dots-cell-undrawn = 線なし
dots-cell-drawn = { $token }が引いた線
dots-cell-completes = 箱が{ $boxes }個完成
dots-cell-third-side = 箱の3辺目
dots-cell-box =
    箱、{ $sides ->
        [0] 引かれた辺なし
       *[other] 引かれた辺は{ $sides }本
    }
dots-cell-box-won = { $token }が獲得した箱
dots-cell-in-chain = { $boxes }箱のチェーンの一部
dots-cell-in-loop = { $boxes }箱のループの一部

## Battleship: grids and fleets

own-waters = 自分の海域
enemy-waters = 敵の海域
seats-waters = { $name }の海域
own-fleet = 自分の艦隊
enemy-fleet = 敵の艦隊
ship-status =
    、{ $size }マス、{ $status ->
        [placed] 配置済み
        [unplaced] 未配置
        [sunk] 沈没
       *[afloat] 健在
    }
ship-sunk = 沈没
cell-water = 海
cell-not-fired-at = 未攻撃
cell-clear-water = 艦のいない海
cell-too-near = 海、艦に近すぎるマス
cell-hit = 命中
cell-miss = はずれ
cell-sank = { ship-name }を撃沈
cell-latest-shot = 直前の砲撃
cell-in-salvo = 選択中、{ $number }発目
cell-fits = { ship-name }を置けます
cell-does-not-fit = { ship-name }は置けません
cell-chance = 確率{ $percent }%
all-numbers = 全マスの数値
legend-battle = 艦がいる確率（%）

## Battleship: placing

rotate = 回転
random-fleet = おまかせ
clear-fleet = 全消去
last-fleet = 前回の配置
done = 完了
to-battle = 出撃
move-ships = 艦を動かす
place-your-fleet = 艦隊を配置しましょう
seat-place-ships = { $name }：艦を配置
press-done = 「完了」を押すと艦が隠れます。
placing-begin = 艦を選び、次にマスを選びます。
placing-left = あと{ $ships }隻です。
placing-move-apart = { ship-name }が{ ship-other-name }に接しています。動かしてください。
placing-choose-ship = 先に一覧から艦を選び、次にマスを選んでください。
placing-nothing-to-rotate = 先に回転する艦を選んでください。
placing-pick-it-up = 動かすには、盤上でその艦を選んでください。
ship-in-hand =
    { $heading ->
        [down] { ship-name }（縦向き）を選択中です。上端のマスを選んでください。
       *[across] { ship-name }（横向き）を選択中です。左端のマスを選んでください。
    }
ship-picked-up = { ship-name }を持ち上げました。置き場所を選ぶか、回転してください。
ship-put-back = { ship-name }を元に戻しました。
ship-placed-at =
    { ship-name }を{ $cell }に{ $heading ->
        [down] 縦向き
       *[across] 横向き
    }で配置しました。
fleet-randomised = 艦隊をランダムに配置しました。
fleet-cleared = 配置を消去しました。
fleet-restored = 前回と同じ配置にしました。

## Battleship: two people at one device

pass-to = { $name }に交代
pass-device = 端末を{ $name }に渡してください
pass-device-first = 先に端末を{ $name }に渡してください。
fleets-hidden = どちらの艦隊も隠れています。
i-am = { $name }として続行

## Battleship: firing

fire-at-enemy = 敵の海域を撃ちましょう。
is-aiming = { $name }がねらっています…
computers-turn = コンピューターの番です。
shot-miss = { $cell } はずれ
shot-hit = { $cell } 命中
shot-sunk = { $cell } { ship-name }撃沈
shots-told =
    { $who ->
        [you] あなたの砲撃：{ $shots }。
       *[other] { $name }の砲撃：{ $shots }。
    }
latest-shots = { $who }：{ $shots }
shot-at-clear-water = { $cell }に艦がいる可能性はありません。それでも撃つなら、もう一度選んでください。
battle-won =
    { shot-count }で全艦を撃沈しました。{ $lost ->
        [0] 損失はありません
       *[other] 損失は{ $lost }隻です
    }。
type-a-shot = 座標を入力
fire = 発射
aim = 照準
typed-not-a-cell = マスの指定が違います。B7のように、A〜Jの文字と1〜10の数字を入力してください。
typed-off-grid = { $cell }は盤の外です。範囲はA1〜J10です。
typed-too-many = マスが多すぎます。このターンは{ shot-count }です。
fire-salvo = 斉射
salvo-progress = { shot-count }中{ $aimed }発が照準済みです。
salvo-aimed = { $shots }発中{ $aimed }発が照準済みです。{ $cells }
salvo-full = 全弾が照準済みです。斉射するか、照準済みのマスを選んで解除してください。
salvo-incomplete = あと{ $shots }発、ねらいを決めてください。
salvo-press-enter = もう一度Enterを押すと斉射します。

## Battleship: rules and options

fleet = 艦隊
fleet-set =
    { $set ->
        [russian] 10隻（ロシア式）
        [german] 10隻（ドイツ式）
       *[standard] 5隻
    }
fleet-own = 自由に編成
fleet-ships = 各陣営の艦
fleet-size = { $size }マス
rule-fleet =
    { $set ->
        [russian] 4〜1マスの10隻
        [german] 5〜2マスの10隻
       *[standard] 5隻
    }
rule-own-fleet = 艦隊 { $sizes }
ships-left = { $status }：{ $all }隻中{ $left }隻
boat-in-hand = { ship-name }を選択中です。置くマスを選んでください。
boat-placed-at = { ship-name }を{ $cell }に配置しました。
cell-chance-about = 確率およそ{ $percent }%
legend-estimated = 推定の確率（%）
adviser-estimate =
    { $bound ->
        [over] ありうる配置は、推定で{ $grouped }通り以上です
       *[about] ありうる配置は、推定でおよそ{ $grouped }通りです
    }。
keep-apart = 艦どうしの接触禁止（斜めも）
turns = ターン
turns-one-shot = 1発ずつ
turns-hit-again = 命中でもう1発
turns-salvo = 斉射
rule-apart = 接触禁止
rule-hit-again = 命中でもう1発
rule-salvo = 斉射
house-rules = 追加ルール：{ $rules }
confirm-shots = タップで照準、再タップで発射
type-shots = 座標の入力欄を表示する
learning = 学習
learning-off = 学習はオフです。コンピューターは毎回、初対面のつもりで対戦します。
learning-nothing-yet = コンピューターはまだ何も気づいていません。あなたと最後まで遊んだゲームから学習します。
learning-sources = コンピューターが参考にするのは、終了したゲームで公開されたあなたの艦隊と砲撃だけです。
learning-allow = コンピューターによるクセの学習を許可
learning-forget = 学習したクセを消去
learning-forget-question = コンピューターは、あなたとのゲームをすべて忘れます。
learning-forget-consent = 消去
learning-forgotten = コンピューターは、あなたとのゲームを忘れました。

## A distant friend: the invitation

invite-a-friend = 友だちを招待
invite-about = リンクを1つ送るだけで、リアルタイムでも何日かけてでも遊べます。アカウントは不要です。
invite-name = あなたの名前
invite-name-optional = 省略できます
invite-one-shot = 何日もかける場合、1回に撃てるのは1発です。斉射なら艦の数だけ撃てます。
invite-salvo = 斉射で遊ぶ
opener = 先手
opener-you = あなた
opener-friend = 友だち
create-link = リンクを作成
invitation = 招待
invitation-send = このリンクを友だちに送ってください
invitation-link = 招待リンク
qr-code = 招待リンクのQRコード
distant-privacy = 着手は暗号化して送られます。中継サーバーからIPアドレスは見えますが、ゲームの内容は見えません。
distant-no-room = 友だちとの対戦が、上限の{ game-count }に達しています。先にどれかを最後まで遊ぶか、打ち切ってください。
distant-other-seat-here = このブラウザは、そのゲームの相手側の席で使われています。専用リンクは別のブラウザで開いてください。
distant-seat-held = このブラウザは、その専用リンクより後からこの席に着いています。何も変更していません。
distant-stranger = この手は、ゲームに席のない人からのものです。2つ目の席は先に埋まっています。
distant-not-kept = このゲームは、もうこのブラウザに保存されていません。
distant-game-with = { $name }との{ $game }
distant-invited = 招待中
share-invitation = 対戦しよう！{ $game }：
share-move = { $game }：こちらは済みました。リンクを開いて続きをどうぞ：
share-reminder = { $game }：待っています。
join = 参加する
join-invited-by = { $name }から対戦の招待です
join-invited = 対戦に招待されています
join-you-start = あなたが先手です。
join-other-starts = { $name }が先手です。
join-freed = あなたの席は空席に戻されました。もう一度参加できます。
seat-was-freed = あなたの席は空席に戻され、別の人が座りました。
seat-is-mine = どちらかがあなたの席ですか？遊んでいたブラウザで「その他」、「専用リンク」の順に押し、そのリンクをここで開くか、ホームに貼り付けてください。
seat-ask-to-free = または、招待した人に「その他」、「席を空ける」の順に押してもらってください。
free-seat = 席を空ける
free-seat-question = 参加した人は席を失い、招待がもう一度有効になります。
distant-connection = 手が届かないときは
notify = 自分の番を通知する
notify-on = このサイトをバックグラウンドで開いている間、通知します。
notify-blocked = ブラウザがこのサイトの通知を許可していません。ブラウザの設定で変更できます。
remind = 知らせる
send-link = リンクを送る
send-link-again = 再送する
errand-play =
    { $parcel ->
        [fleet] 艦隊を配置してください。そのあとリンクを送ります。
        [reply] 返事をしてから、友だちにリンクを送ってください。
       *[move] 手を進めてから、友だちにリンクを送ってください。
    }
errand-send =
    { $parcel ->
        [joining] リンクを送って、参加したことを友だちに伝えてください。
        [fleet] リンクを送って、配置が済んだことを友だちに伝えてください。
        [report] リンクを送って、砲撃の結果を友だちに伝えてください。
        [request] あなたの申し出が入ったリンクを友だちに送ってください。
        [reply] あなたの返事が入ったリンクを友だちに送ってください。
        [ending] リンクを送って、結末を友だちに伝えてください。
       *[move] あなたの手が入ったリンクを友だちに送ってください。
    }
errand-await =
    { $parcel ->
        [joining] 友だちが参加して、リンクを送り返します。
        [fleet] 友だちが艦隊を配置して、リンクを送ります。
        [report] 友だちが砲撃の結果をリンクで送り返す番です。
        [reply] 友だちが返事をリンクで送り返す番です。
        [ending] 友だちがリンクを送り返して艦隊を公開する番です。
       *[move] 友だちが手を進めて、リンクを送ります。
    }
errand-done = リンクには友だちに必要なものがすべて入っています。
errand-withdrawn = リンクを送って、申し出を取り下げたことを伝えてください。
distant-offline = オフラインです。接続が戻ると手を送信します。

## A distant friend: playing

distant-joined = { $name }が参加しました。
distant-watching = 席が両方埋まっているため、観戦中です。
distant-not-your-turn = あなたの番ではありません。
distant-series-full = このリンクで遊べるゲーム数の上限に達しました。新しい招待を送ってください。
distant-unreached = 中継サーバーにつながらないため、リンクで対戦します。
distant-unsaved = このブラウザでは対局を保存できないため、何も送信されません。保存領域を空けるか、保存を許可してください。
connection-test = 接続をテスト
connection-testing = テスト中…
connection-works = 打った手は届きます。中継サーバー{ $listed }台のうち{ $working }台が使えます。
connection-fails = ここから使える中継サーバーはありません。リンクでなら手を送れます。
connection-none-listed = このサイトには中継サーバーの登録がないため、手はリンクで送ります。
connection-no-list = 中継サーバーの一覧を読み込めませんでした。ネットにつながっていますか？
relay-works = 使えます（{ $seconds }秒）。
relay-unreachable = つながりません。
relay-no-answer = つながりますが、応答がありません。
relay-will-not-take = 手を受け付けません。
relay-withholds = 手を受け取りますが、相手に渡しません。
relay-wants-sign-in = ログインが必要です。
relay-wants-work = プルーフ・オブ・ワークが必要です。
relay-unwelcoming = この端末からは利用できません。
relay-too-often = リクエストが多すぎます。あとでお試しください。
delivery =
    { $state ->
        [connecting] 接続中…
        [sending] 送信中…
        [seen] 既読
       *[sent] 送信済み・未読
    }
move-link = 着手リンク
move-link-send = 手を送信
move-link-about = 手が届かないときは、リンクで送れます。
private-link = 専用リンク
private-link-about = 別のブラウザで続けるには、そちらで専用リンクを開きます。あなたの席と艦隊の情報が入っているので、人には教えないでください。
private-link-copied = 専用リンクをコピーしました。友だちには送らないでください。
distant-asks-undo = { $name }から「待った」
distant-asks-undo-told = { $name }が「待った」をお願いしています。
distant-undo-asked = 「待った」をお願いしました。
distant-undo-declined = { $name }が「待った」を断りました。
distant-allow = 許可
distant-decline = 拒否
resign = 投了
resign-question = このゲームを投了しますか？
rematch = 再戦
distant-wants-rematch = { $name }が再戦を希望しています。
distant-rematch-offered = 再戦を申し込みました。
distant-offers-game = { $name }が別のゲームを提案しています：{ $game }。
distant-game-offered = 別のゲームを提案しました：{ $game }。
distant-rematch-declined = { $name }が再戦を断りました。
rematch-accept = 受ける
rematch-withdraw = 取り下げる
another-game = 別のゲーム
another-game-choice = ゲーム
another-game-offer = このゲームを提案
inbox-status =
    { $status ->
        [rematch-offered] 再戦の申し込みがあります
        [rematch-awaited] 再戦を申し込みました
        [rematch-declined] 再戦は断られました
        [to-send] 未送信
        [won] あなたの勝ち
        [lost] あなたの負け
       *[seat-freed] 席がなくなりました
    }
inbox-game-offered = 提案があります：{ $game }
close-game = 打ち切り
close-game-question = どちらも続きを打てなくなり、途中のゲームは勝者なしになります。
distant-closed = ゲーム打ち切り
distant-closed-by = { $name }がゲームを打ち切りました。
distant-no-winner = 勝者はいません。
greetings = ひとこと
greeting-hello = こんにちは！
greeting-good-luck = よろしく！
greeting-nice-move = いい手！
greeting-oops = しまった！
greeting-good-game = いい勝負でした！
greeting-must-go = またあとで
greeting-quoted = 「{ $greeting }」
greeting-told = { $name }：{ greeting-quoted }

## A distant friend: Battleship

distant-is-placing = { $name }が艦を配置中
distant-fired-at = { $cells }を砲撃
distant-awaits-report = { $name }の返答を待っています。
distant-fleet-elsewhere = 艦隊は別のブラウザにあります
distant-fleet-elsewhere-detail = そちらで新しい専用リンクを作り、ここで開いてください。
distant-unverified = 未確認：公開されていない艦隊があります。
distant-false-fleet =
    { $who ->
        [you] あなたはうその艦隊を公開しました。
       *[other] { $name }がうその艦隊を公開しました。
    }
distant-false-report =
    { $who ->
        [you] あなたは「{ $told }」とうその報告をしました。本当は「{ $truth }」でした。
       *[other] { $name }が「{ $told }」とうその報告をしました。本当は「{ $truth }」でした。
    }

## Rooms

title-room = ルーム
friend-room = ルームを開く
friend-room-about = クラスやクラブでリンク1つ。大会も開けます。
room-about = リンク1つで最大{ $most }人。自由に対戦したり、大会を開いたりできます。
room-create = ルームを作成
room-yours = あなたのルーム
room-of = { $name }のルーム
room-nameless = ほかの人にわかるように、名前を入力してください。
room-not-now = その操作はもうできません。
room-someone-else = このブラウザは、別の人としてそのルームに入っています。専用リンクは別のブラウザで開いてください。
room-not-kept = このルームは、もうこのブラウザに保存されていません。
room-full = このルームは満員です。定員は{ $most }人です。
room-door-closed = 受付は締め切られています
room-waiting = 主催者の端末に届きしだい、入室できます。
room-left = このルームから退出しました。
room-removed = 主催者によってこのルームから外されました。
room-come-back = もう一度入る
room-you-are-in = { $name }さん、入室しました
room-link = ルームのリンク
room-scan = スキャンして入室
room-people = 参加者
room-organiser = 主催者
room-playing = 対戦中
room-play = 対戦
room-play-with = { $name }と対戦
room-offer = { $name }から対戦の申し込みです。
room-offer-sent = { $name }の返事を待っています。
room-offer-declined = { $name }が断りました。
room-friendly = フリー対戦
room-friendlies = フリー対戦
room-watch = 観戦
room-no-such-game = そのゲームの情報が届いていません。もう終わったのかもしれません。
room-back = ルームに戻る
room-projector = プロジェクター表示
room-tournament = 大会
room-system = 形式
room-round-robin = 総当たり
room-swiss = スイス式
room-i-play = 自分も参加
room-size = { $players }人 · 全{ $rounds }回戦
room-start = 大会を始める
room-start-question = 順位表は新しくなります。残したい場合は、先にエクスポートしてください。
room-too-few = 大会には2人以上必要です。
room-awaits-start = 大会が始まるまで、空いている人と対戦できます。
room-round = { $round }回戦
room-round-of = { $round }回戦（全{ $rounds }回戦）
room-earlier-round = 前の回戦
room-later-round = 次の回戦
room-you-play = 対戦相手は{ $name }です。
room-to-board = 自分の対戦へ
room-resting = この回戦はお休みです。
room-bye = 不戦勝で1点が入ります。
room-games-left = 進行中のゲームは残り{ $games }件です。
room-awaits-organiser = 主催者がもう一度ルームを開くと、大会が再開します。
room-first-place = 優勝：{ $names }
room-over = 大会は終了しました
room-standings = 順位表
room-column =
    { $column ->
        [rank] 順位
        [name] 名前
        [record] 勝–分–敗
        [won] 勝ち
        [drawn] 引き分け
        [lost] 負け
        [tie-break] 同点判定
        [opponent] 対戦相手
       *[points] 勝ち点
    }
room-gone = 退出
room-export = CSVで保存
room-settle = 裁定
room-wins = { $name }の勝ち
room-void = どちらも0点
room-settled = 主催者の裁定
room-forfeit = 棄権
room-called-off = 大会を優先するため、フリー対戦は中止になりました。
room-remove = { $name }を外す
room-remove-about = 途中のゲームは負けになり、これまでの結果は残ります。元には戻せません。
room-close-door = 受付を締め切る
room-end = 大会を終える
room-end-question = 順位が確定し、途中のゲームには点が入りません。
room-leave = ルームを出る
room-leave-question = 途中のゲームは負けになり、戻るときは新しい参加者になります。
room-private-about = 別の端末で続けるには、そちらで専用リンクを開きます。リンクを知っている人は、このルームであなたとして操作できます。
room-private-copied = 専用リンクをコピーしました。人には教えないでください。
room-throttled = 中継サーバーがこの回線を制限しているため、手が遅れることがあります。
room-unreached = 中継サーバーにつながりません。つながりしだい再開します。
summary-room = { $game }（{ $name }）
summary-no-room = 参加なし

## A lone hunt

hunt-goal = できるだけ少ない弾数で、全艦を沈めましょう。
hunt-progress = { shot-count }目：{ $last }。
hunt-won = { shot-count }で撃沈
hunt-won-detail = 全艦を沈めました。
hunt-beat-par = 平均{ $par }発のコンピューターに勝ちました。
hunt-missed-par = コンピューターは平均{ $par }発です。
hunt-closed = この艦隊はもう撃てません。撃沈済みか、日付が過ぎています。
daily-fleet = 日替り艦隊
daily-today = 今日の艦隊
daily-yesterday = 昨日の艦隊
daily-of-day = { $date }の艦隊
daily-sunk = 撃沈した艦隊
daily-rules = 今日は全員が同じ艦隊に挑みます。挑戦は1回、ヒントなしです。中断しても再開できます。
daily-tomorrow = 明日、新しい艦隊が現れます。
daily-share =
    Quadrille 日替り艦隊 { $date }
    { shot-count }で撃沈{ $streak ->
        [0] { "" }
        [1] { "" }
       *[other] 、{ $streak }日連続
    }
daily-copied = 結果をコピーしました。ネタバレはありません。
daily-share-par = 目安：{ $par }発
spoiler-warning = このリンクには、まだ沈めていない日替り艦隊の答えが含まれています。
spoiler-challenge = このリンクには、挑戦中の艦隊の答えが含まれています。
spoiler-table = この端末でふたりの対戦が続いています。このページには、どちらかの艦隊が表示されるおそれがあります。
spoiler-play-first = 日替り艦隊に挑戦
spoiler-show = それでも表示
friends-fleet = 友だちの艦隊
own-challenge-fleet = 自分で隠した艦隊
challenge-hide = 艦隊を隠しましょう
challenge-send = あとはリンクを送るだけです。
challenge-copied = リンクをコピーしました。友だちに送ってください。
challenge-unfinished-fleet = 先にすべての艦を配置してください。{ $reason }
challenge-explained = 友だちはリンクを開き、できるだけ少ない弾数でこの艦隊を沈めます。
challenge-unfinished = 途中のチャレンジ
challenge-unfinished-hunt = 続きから：{ shot-count }、{ hit-count }
challenge-from-friend = 友だちがあなたのために隠した艦隊です。
challenge-own = 自分で隠した艦隊なので、成績には含まれません。
challenge-touching = 艦どうしが接していることもあります。
challenge-apart = 艦どうしは、斜めにも接していません。
challenge-hunt-copied = 挑戦の記録のリンクをコピーしました。
challenge-send-back = 自分の艦隊でお返し
challenge-sunk-by-friend = 友だちがあなたの艦隊を{ shot-count }で沈めました
challenge-hide-another = 別の艦隊を隠す

## Reviews

review-start = 開始局面
first-move = 最初の手
previous-move = 前の手
next-move = 次の手
last-move = 最後の手
step-of = { $step } / { $steps }
go-to-own-game = 自分のゲームへ
back-to-game = ゲームへ
back-to-daily = 日替り艦隊へ
back-to-hunt = チャレンジへ
play-on = ここから対戦
play-on-together = ふたりで続行
play-on-seats-computer = 「ここから対戦」では、コンピューターが{ $mover }の側を受け持ちます。
play-on-too-late = 自分の番の前に終局するおそれがあります。
play-on-before-mistake = この悪手の直前から再開します。
analysed = { move-count }中{ $done }手を解析済み
verdict-mistake = 悪手
verdict-good = 好手
verdict-turning-point = 勝負の分かれ目
verdict-searching = 勝負の分かれ目を探しています…
verdict-no-clear-mistake = はっきりした悪手はありませんが、ここで最も形勢を損ねました。
verdict-better = { $cell }のほうがよさそうでした。
findings-salvos = 斉射は{ $salvos }回です。目安は、最強CPUが各回同じ弾数で撃った場合の値です。
findings-lost-to-luck = どの砲撃も最高の確率でした。負けたのは運のせいです。
next-mistake = 次の悪手
verdict-gave-away-win = 勝ちを逃した手
verdict-gave-away-draw = 引き分けを逃した手
verdict-wasted = 艦がいるはずのないマス
insight-missed = 代わりに{ $cell }：{ $reason }
insight-allowed = このミスで{ $cell }を許します：{ $reason }
insight-lesson = レッスン：{ $idea }
key-completes-line = ラインが完成
cell-highlighted = 強調表示
insight-reason =
    { $idea ->
        [block] ラインを止める必要がありました。
        [under-threat] リーチの真下に打ってしまいました。
        [fork] リーチが2つでき、片方しか止められません。
        [block-and-fork] 止める手が、同時にリーチを2つ作ります。
        [stack] リーチが上下に重なり、下を止めると上が決まります。
        [chain-of-threats] 受けを強いる攻めが続き、最後は止められません。
        [quiet-move] 静かな一手ですが、その先の勝ちは止められません。
        [zugzwang] 安全な手が尽き、負ける側はリーチの真下に打つしかありません。
        [odd-and-even] 奇数・偶数の有利な段にあるリーチが、列が埋まると勝ちになります。
        [open-three] 活三が達四になります。
        [open-four] 達四は片方の端しか止められません。
        [four-three] 四を止めるしかなく、残った三で勝ちが決まります。
        [double-three] 2つの活三は、片方しか止められません。
        [chain-of-fours] 四が続き、最後は止められません。
        [small-board] 小盤を1つ取れる手です。
        [steering] 勝つ側が、ちょうど勝負を決める小盤に送られます。
        [free-choice] 勝つ側が好きな小盤を選べるようになり、勝負を決めます。
        [sacrifice] いま少し捨てて、あとで多くを得ます。
        [take-all] 相手に残してしまった箱を取れました。
        [safe-line] 何も渡さない手です。実戦の線は、強調された箱を渡します。
        [equally-safe] どちらも安全な線ですが、終盤の結果が変わります。
        [equal-gift] どちらの線も渡す箱の数は同じですが、終盤の結果が変わります。
        [small-gift] 箱を渡すしかない場面で、これが最小の犠牲です。
        [double-deal] 最後の箱を残せば、次の線は相手が引くことになります。
        [long-chain-rule] 最善を尽くすと長いチェーンは{ $count }本になり、こちらが先に開けることになります。
        [finish-ship] 命中した艦を仕留める見込みが、より高いマスです。
        [no-room] 撃ったマスには、残りのどの艦も入りませんでした。
        [open-water] 強調された範囲で、艦の置き方がより多いマスです。
        [parity] 強調された半分のマスだけで全艦が見つかりますが、その模様から外れました。
       *[line] すぐにラインが完成します。
    }
learn-from-mistakes = 悪手の復習
second-try-title = もっといい手を探しましょう
second-try-count = 悪手 { $number }/{ $count }
second-try-task = 実戦では{ $cell }でした。もっといい手は？
second-try-no-better = { $cell }は悪手です。別の手を試しましょう。
second-try-good = 正解！{ $cell }は好手です。
findings-mistakes =
    { $who ->
        [you]
            { $count ->
                [0] あなたの悪手は見つかりませんでした。
               *[other] あなたの悪手は{ $count }回です。
            }
       *[other]
            { $name }：{ $count ->
                [0] 悪手は見つかりませんでした
               *[other] 悪手は{ $count }回です
            }。
    }
findings-lost-by-degrees =
    { $who ->
        [you] あなたにはっきりした悪手はなく、少しずつ差がつきました。
       *[other] { $name }：はっきりした悪手はなく、少しずつ差がつきました。
    }
findings-lost-from-start = 相手が最善を尽くせば、この対局は最初から負けでした。
turning-point = 分かれ目：{ $step }手目 { $cell }
turning-point-choice = 分かれ目：{ $choice }
graph = 形勢グラフ
graph-standing = 開始から{ $moves }手目まで。点は悪手です。
graph-ahead =
    { $who ->
        [you] あなたが優勢
       *[other] { $name }優勢
    }
graph-hits = 全{ shot-count }の命中数の推移。破線は期待値です。
shots-by = 撃った側
review-other-grid = 撃った側の海域
legend-review = この砲撃の前の確率（%）
legend-this-shot = この砲撃
legend-afloat = 残っている艦
skill = 実力
skill-note = 最高の確率との比
luck = 運
luck-note = 命中数と期待値の差
findings-hidden-on-purpose = 最強CPUが考えて隠した艦隊です。不運に見えても、隠し方がうまかったのかもしれません。
par-pending = 現在{ game-count }の平均
par = 目安
par-shots = 最強CPUの平均弾数
par-salvos = 最強CPUの平均斉射数

## Puzzles

puzzles-tagline = 勝ち筋を見つけましょう。答えはすべて証明済みです。
puzzles-about =
    { $game ->
        [tic-tac-toe] 子ども向けの短い入門編。
        [four-in-a-row] ダブルリーチ、2段リーチ、手待ち。
        [gomoku] 両ねらいと四追い。
        [ultimate] 逃げ場のない小盤へ相手を送りましょう。
       *[dots-and-boxes] 少し渡して、残りを総取り。
    }
puzzles-standing = レート{ $rating } · { $solved }問正解
puzzles-solved = 正解数
puzzles-today = 今日のパズル
puzzles-today-about = どれか1問で連続日数が続きます
puzzle-level =
    { $level ->
        [easy] 初級
        [hard] 上級
       *[middling] 中級
    }
puzzle-level-solved = { $level }、クリア済み
puzzles-by-idea = テーマ別
puzzles-due = 間違えた{ $count }問に再挑戦
puzzles-none-due = 今日の再挑戦はこれで終わりです。
puzzle-topic = テーマ：{ $idea }
puzzle-repeat = 前に間違えたパズルです。今回はレートは変わりません。
puzzle-lesson = レッスンを見る
puzzle-more = 同じテーマのパズル
puzzle-wins-slower =
    { $moves ->
        [1] { $cell }でも勝てますが、目標には届きません。すぐに勝てる手があります。
       *[other] { $cell }でも勝てますが、目標には届きません。{ $moves }手で勝てます。
    }
puzzle-wins-otherwise = { $cell }でも勝てますが、目標は四追い{ $moves }手での勝ちです。
puzzle-today = 今日のパズル
puzzle-yesterday = 昨日のパズル
puzzle-of-day = { $date }のパズル
puzzle-rating = レート
puzzle-difficulty = 難易度
puzzle-unrated = 問題集にないパズルなので、レートは変わりません。
goal-win = { move-count }で勝ち
goal-fours = 四追い{ move-count }で勝ち
goal-hold =
    { $moves ->
        [1] 相手の勝ちを防ぐ
       *[other] { move-count }しのぐ
    }
goal-boxes = 箱を{ $boxes }個取って勝ち
puzzle-you-are = あなたは{ $side }です。
puzzle-go-on = 正解！続けましょう。
puzzle-hint = { $cell }を試してみましょう。
puzzle-no-four = { $cell }では四になりません。毎手、四を作ってください。
puzzle-loses = { $cell }は{ $reply }と返されて負けます。もう一度どうぞ。
puzzle-only-ties = { $cell }では引き分け止まりです。もう一度どうぞ。
puzzle-too-slow =
    { $moves ->
        [1] { $cell }では、すぐには勝てません。もう一度どうぞ。
       *[other] { $cell }は{ $reply }と受けられ、{ $moves }手では勝てません。もう一度どうぞ。
    }
puzzle-too-few-boxes = { $cell }では、相手に箱を半分以上取られます。もう一度どうぞ。
puzzle-solved = クリア！
puzzle-shown = 解答
puzzle-next = 次のパズル
solution = 解答
solution-ends-daily = 1回だけの挑戦が終わり、このパズルは連続日数に数えられません。
solution-show = 解答を見る
puzzle-share = Quadrille 日替りパズル { $date }：{ $game }（{ $level }）
puzzle-share-solved =
    { $streak ->
        [0] クリア
        [1] クリア
       *[other] クリア、{ $streak }日連続
    }
puzzle-share-unsolved = 未クリア
idea-title-line = ラインの完成
idea-title-fork = ダブルリーチ
idea-title-block-and-fork = 止めてダブルリーチ
idea-title-chain-of-threats = 連続の攻め
idea-title-quiet-move = 静かな一手
idea-title-stack = 2段リーチ
idea-title-zugzwang = ツークツワンク
idea-title-open-four = 達四
idea-title-four-three = 四三
idea-title-double-three = 三三
idea-title-chain-of-fours = 四追い
idea-title-sacrifice = 捨て石
idea-title-free-choice = 自由な一手
idea-title-steering = 逃げ場なし
idea-title-take-all = 総取り
idea-title-double-deal = 2箱残し
idea-title-safe-line = 正しい安全手
idea-title-small-gift = 最小の犠牲
idea-title-block = ラインを止める
idea-title-under-threat = リーチの真下
idea-title-odd-and-even = 奇数段と偶数段
idea-title-open-three = 活三
idea-title-small-board = 小盤を取る
idea-title-long-chain-rule = 長いチェーンの法則
idea-title-finish-ship = 艦を仕留める
idea-title-no-room = 艦が入らないマス
idea-title-open-water = 広い海域
idea-title-parity = 市松模様
idea-about =
    { $idea ->
        [fork] 1手でリーチが2つでき、相手は片方しか止められません。
        [block-and-fork] 相手のリーチを止める手で、同時に自分のリーチが2つできます。
        [chain-of-threats] 相手に受けを強制し続け、最後は受けきれなくします。
        [quiet-move] 初手は直接の攻めではありませんが、相手は次のねらいを防げません。
        [stack] リーチが上下に重なっていて、相手が下を止めても、上に打って勝てます。
        [zugzwang] パスできれば相手は安全ですが、どこに打ってもあなたの勝ちになります。
        [open-four] 両端の空いた四は、片方しか止められません。
        [four-three] 相手は四を止めるしかなく、次に三が達四になります。
        [double-three] 2つの活三は、片方しか止められません。
        [chain-of-fours] 四を打つたびに相手の受けは1つに決まり、次の四につながります。
        [sacrifice] 何かを渡す代わりに、勝ちを手に入れます。
        [free-choice] 相手は決着済みの小盤に送るしかないので、あなたは好きな場所に打てます。
        [steering] どのマスに打ってもあなたの勝ちにつながる小盤へ、相手を送ります。
        [take-all] 今取れる箱だけで足りるので、主導権を保つ必要はありません。
        [double-deal] 最後の箱をあえて残すと、相手は次のチェーンを開けるしかありません。
        [safe-line] 安全な手が尽きて最初の長いチェーンを開けるのはどちらか、この線で決まります。
        [small-gift] 箱を渡すしかないときは、どれから渡すかが大切です。
       *[line] まずは、すぐに勝てる手がないか探しましょう。
    }

## Writing a bot. Code stands between backticks, and is not translated. $reason is a whole sentence.

title-bots = ボットを作る
bots-about = JavaScriptでプレイヤーを書いて、対戦させてみましょう。
bots-in-browser = インストールせずに、このブラウザーで5つの練習問題から始めることもできます。
bots-editor = エディター
bots-exercises = 練習問題
bots-tournament = 大会
bots-unnamed = ボット
bots-name = 名前
bots-mine = 自分のボット
bots-code = ボットのコード
bots-keys = Tabで字下げします。次へ移るにはEscのあとTab。Ctrl+Enterで実行します。
bots-received = このボットはリンクかファイルから開いたものです。指示したときだけ、あなたのデータやネットワークから切り離して実行されます。
bots-not-saved = コードはこのブラウザーに保存されていません。離れる前にダウンロードしてください。
bots-too-long = ボットは{ $most }文字までです。
bots-download = ダウンロード
bots-downloaded = { $file }をダウンロードしました。
bots-open-file = ファイルを開く
bots-file-not-text = テキストファイルではないため、ボットとして開けません。
bots-new = 新しいボット
bots-delete = 削除
bots-delete-question = コードは元に戻せません。
bots-delete-consent = 削除する
bots-opponent = 相手
bots-games = 対局数
bots-run = 実行
bots-stop = 停止
bots-by-hand = 自分で対戦
bots-progress = 対局数：{ $played }／{ $games }
bots-score = 得点率
bots-lost-games = 負けた対局を振り返る：
bots-game-number = 第{ $number }局
bots-console = コンソール
bots-console-empty = `console.log`の出力がここに表示されます。
bots-go-to-line = { $line }行目へ
bots-reference-title = ボットが受け取るもの
bots-reference =
    `move(question)`は自分の番のたびに呼ばれ、`"B2"`のようなマスを返します。
    `question.legal`は選べるマス、`question.moves`はこれまでの手の一覧です。
    `question.board`は1行ごとの文字列で、`X`、`O`、空きの`.`からなります。`question.you`は自分の文字です。
    `question.play(cell)`は手を試して、次の局面を返します。局面にも`board`、`legal`、`you`、`play`があります。
    局面の`turn`は手番の文字、`winner`は勝者の文字か`null`です。対局が終わると`legal`は空になります。
    海戦ゲームに`play`はありません。`board`では命中が`H`、はずれが`M`で、`question.shots`に各弾の`cell`と`result`が入ります。自分の艦隊はランダムに配置されます。
bots-limits = 制限：コードは{ $characters }文字、1手{ $seconds }秒まで。出力は1手につき{ $lines }行、1行{ $length }文字までです。
bots-forfeit = 第{ $number }局はボットの反則負けです。
bots-forfeits = ボットの反則負けです。
bots-error = エラー：{ $error }
bots-error-at-line = { $line }行目でエラー：{ $error }
bots-stray-mark = JavaScriptでは文字 { $mark } を使えません。削除するか、半角で入力し直してください。
bots-no-function = moveという関数がありません。
bots-not-a-cell = 返された「{ $answer }」は、B2のようなマスではありません。
bots-illegal = { $cell }は打てない手です。{ $reason }
bots-not-a-fleet = 関数fleetが正しい艦隊を返しませんでした。
bots-late = 時間切れです。{ $seconds }秒たっても応答がありません。終わらないループはありませんか？
bots-garbled = 送ったデータが多すぎるか、答えになっていません。
bots-not-started = このブラウザーでは起動できませんでした。
bots-exercise-title =
    { $id ->
        [win] 勝ちを取る
        [block] 防ぐ
        [minimax] ミニマックス
        [alpha-beta] アルファベータ
       *[hunt] 追撃
    }
bots-exercise-task =
    { $id ->
        [win] すぐ勝てる手を逃さないようにしましょう。`question.play(cell)`は打ったあとの局面を返します。その`winner`が`you`なら、そのマスを返します。コードは`// …`の場所に書いてください。
        [block] 勝ちを取りながら、相手の勝ちも防ぎましょう。打ったあと相手に`winningMove`がなければ、その手は安全です。
        [minimax] 絶対に負けないようにしましょう。`value`を完成させます。`position`から打てる各手の値を求め、`position.turn`が`position.you`なら最大値を、そうでなければ最小値を返します。
        [alpha-beta] 4手で勝てる6つの局面を、1手あたり{ $tries }回以内の`play`で勝ち切りましょう。このミニマックスでは大幅に超えてしまいます。自分の番では`alpha`を`best`まで上げ、相手の番では`beta`を下げ、`alpha >= beta`になったらループを抜けます。
       *[hunt] 平均{ $shots }発以内で艦隊を沈めましょう。ランダムでは95発かかります。船はまっすぐなので、まず`hits`の隣を撃ちます。
    }
bots-passed = 合格！
bots-next-exercise = 次の問題
bots-not-yet = もう一歩です。
bots-missed-win = { $played }に打ちましたが、{ $cell }なら勝ちでした。
bots-allowed-win = { $played }に打ったため、相手が{ $cell }で勝ちます。
bots-too-many-tries = 1手でplayを{ $tries }回呼びました。上限は{ $most }回です。
bots-lost = この対局に負けました。
bots-not-won = この勝ちを逃しました。
bots-too-slow = 平均{ $shots }発かかりました。上限は{ $most }発です。
bots-tournament-about = リンクかファイルでボットを{ $most }体まで集めて、総当たり戦を行います。
bots-links = ボットのリンクを貼り付け
bots-add-links = リンクを追加
bots-open-files = ファイルを開く
bots-add-own = 自分のボットを追加
bots-no-links = このテキストにボットのリンクはありません。
bots-link-number = リンク{ $number }
bots-left-out = { $source }は追加されませんでした。{ $reason }
bots-too-many = 大会に出られるボットは{ $most }体までです。
bots-too-few = まずボットを2体以上追加してください。
bots-remove = { $name }を外す
bots-games-each = 1組あたりの対局数
bots-start-tournament = 大会を始める
bots-crosstable = 対戦表
bots-crosstable-about = レーティングはイロレーティングです。番号の列は、その順位の相手から得た点です。名前を押すと対局が表示されます。
bots-columns =
    #
    プレイヤー
    レーティング
    ±
    点
    勝ち
    引き分け
    負け
    反則
bots-first-forfeit = { $name }の最初の反則：{ $reason }
summary-bots = ボット{ $bots }体

## The analysis board

title-analysis = 検討
analysis-about = 手を試したり、棋譜を開いたり、エンジンに聞いたり。
analyse = 検討
analysis-game = ゲーム
analysis-guide = どちらの側も打てます。戻って別の手を試すと、変化として残ります。
analysis-full = 1つの検討に記録できるのは{ $moves }手までです。
analysis-deleted = { move-count }を削除しました。「取り消し」で元に戻せます。
analysis-undone = 取り消しました。
analysis-redone = やり直しました。
analysis-rules-differ = このルールに合わない部分があります。
analysis-kept = 元の盤は「過去の検討」にあります。
new-board = 新しい盤
earlier-analyses = 過去の検討
earlier-analysis =
    { $moves ->
        [0] { $game }：編集した局面
        [1] { $game }：{ $first }
       *[other] { $game }、{ $moves }手：{ $first }
    }
earlier-full = 「過去の検討」がいっぱいです。新しい盤を使うには、いくつか削除してください。
earlier-delete = 削除
earlier-delete-question = この検討を削除しますか？元には戻せません。
earlier-delete-consent = 完全に削除
variations = 変化
variation = 変化：
make-main-line = 本譜に設定
delete-move = ここから削除
cell-foreseen = エンジンの読み筋の{ $number }手目
engine = エンジン
engine-depth = 深さ{ $depth }
engine-proved = 読み切り
engine-share = { $side } { $percent }%
line-draws = 引き分け
line-proved =
    { $moves ->
        [0] { "" }
       *[other] { $moves }手で
    }{ $value ->
        [win] 勝ち
       *[loss] 負け
    }
line-within =
    { $moves }手以内に{ $value ->
        [win] 勝ち
       *[loss] 負け
    }
set-up = 局面編集
set-up-title = 局面の編集
set-up-place = { $side }を配置
set-up-clear = 消去
set-up-turn = 手番
set-up-done = 完了

## Records

record-field = 手順または棋譜
record-example = h8 i9 j10、または.psqやSGFの全文
record-load = 読み込み
record-open = 棋譜を開く
record-export =
    { $format ->
        [psq] .psqで保存
        [sgf] SGFで保存
       *[txt] 手順をコピー
    }
record-copied = 手順をコピーしました。
record-saved = { $name }として保存しました。
record-loaded =
    { $moves ->
        [0] { $game }の局面を開きました。
       *[other] { $game }の棋譜（{ $moves }手）を開きました。
    }
record-unchanged = 盤面は元のままです。
record-no-moves = 手が見つかりません。h8のように、英字と数字で書いてください。
record-too-large = 棋譜が{ $kilobytes } KBを超えています。
record-too-deep = 棋譜の深さが{ $depth }ノードを超えています。
record-other-size = この棋譜の盤は{ $size }ですが、ここの五目並べは15×15、19×19、20×20のいずれかです。
record-renju-size = この棋譜の盤は{ $size }ですが、連珠は15×15でしか打てません。
record-not-a-move = { $number }手目の「{ $text }」は、手として読めません。
record-illegal = { $number }手目は反則です：{ $reason }
record-out-of-turn = { $number }手目の{ $cell }は、手番が違います。
record-bad-set-up = 初期配置が局面として成り立ちません：{ $reason }
record-late-set-up = この棋譜は初手のあとに石を追加・削除しており、ここのゲームでは扱えません。
record-cut-off = 棋譜が、最後のかっこの前で切れています。
record-not-sgf = SGFの棋譜のようですが、正しく読み取れません。
record-bad-line = { $line }行目の「{ $text }」は、手として読めません。
record-wrong-encoding = 棋譜の文字コードがCAの指定と違うため、手が失われます。CAを直すか、コメントを削除してください。
record-pass = { $number }手目はパスですが、ここのゲームでは扱えません。
record-cut-short = その手以降は省きました。
record-variations-cut = 一部の変化は、パスまたは禁手の手前で終わっています。
record-variation-leads = 本譜が終わった所からは、変化が続きます。
record-further-games = 最初の対局だけを開きました。
record-unknown-rule = ルール「{ $rule }」には対応していません。
record-unread = 次のプロパティは読めませんでした：{ $names }。
record-no-sides = Swap2の選択は省きました。
record-no-comments = コメントと印は省きました。
record-no-details = 名前などの情報は省きました。
record-from-bottom = 行を下から数える
record-turned = 棋譜の1行目を下にしました。

## Courses

course-computer = コンピューターの考え方
course-about =
    { $course ->
        [tic-tac-toe] ライン、ダブルリーチ、負けない打ち方
        [battleship] どこを撃ち、どこに隠すか
        [ultimate] どこへ送るか、どの小盤が大事か
        [gomoku] 三、四、そして両狙い
        [four-in-a-row] ダブルリーチ、2段リーチ、奇数段と偶数段
        [dots-and-boxes] チェーン、ループ、2箱残し
       *[computer] ミニマックス法、枝刈り、確率の計算
    }
course-lessons = 全{ $lessons }レッスン
course-lessons-done = { $lessons }件中{ $done }件完了
course-start = はじめる
course-play = 対局する
course-done = 講座クリア！
all-courses = 講座の一覧
all-lessons = レッスンの一覧
no-such-lesson = この講座にそのレッスンはありません。
adviser-title = 海戦のアドバイザー
adviser-about = 紙の対戦でも確率がわかります。
lesson-number = レッスン { $number } / { $lessons }
lesson-idea = 考え方
lesson-task = 第{ $number }問
lesson-task-done = 第{ $number }問、クリア済み
lesson-show-next = 次へ
lesson-try = やってみる
lesson-next-task = 次の問題
lesson-next = 次のレッスン
lesson-done = レッスンクリア！
lesson-is-done = 完了
lesson-only-shown = まずはお手本を見ましょう。出番はそのあとです。
learn-watch-it = 検討盤で考える様子を見る
cell-shaded = 色付き
cell-wrong-move = 悪手
cell-threat-of = { $side }の狙い
sea-goal-aim = よい一発を選ぶ
sea-goal-find = 最後の艦を見つける
sea-goal-sink = 艦を沈める
sea-goal-safest = いちばん安全な艦は？
sea-goal-riskiest = 無傷でいちばん危ない艦は？
sea-good-shot = よい一発です。確率は{ $percent }%でした。
sea-poor-shot = { $cell }の確率は{ $percent }%だけです。
sea-no-room = { $cell }に艦は入りません。
sea-best-shot = 最善のマスは{ $percent }%です。
sea-choose-a-ship = 無傷の艦を選んでください。
sea-exposure = 相手から見た確率は最大{ $percent }%です。
sea-safer = もっと安全な艦があります。
sea-riskier = もっと危ない艦があります。
exercise-restart = 最初から

## Lessons

lesson-title-tic-tac-toe-three = 3つ並べる
lesson-text-tic-tac-toe-three = たて、よこ、ななめのどれかに3つ並べたら勝ちです。並べられるなら、すぐに並べましょう。できないときは、相手が並べられないかを見て、そのマスをふさぎます。
lesson-title-tic-tac-toe-forks = { idea-title-fork }
lesson-text-tic-tac-toe-forks = 2つ並んで残りの1マスが空いていれば、リーチです。1手で2つのリーチを作るのがダブルリーチ。相手は片方しか止められないので、もう片方で勝てます。
lesson-title-tic-tac-toe-looking-ahead = ダブルリーチの準備
lesson-text-tic-tac-toe-looking-ahead = リーチをかければ相手の手は決まるので、その先のダブルリーチを計画できます。静かな一手で準備することもあります。守るときは、角には中央で、対角の2つの角には辺で応じましょう。
lesson-title-four-in-a-row-four = 4つ並べる
lesson-text-four-in-a-row-four = 列を選ぶと、コマは下まで落ちます。たて、よこ、ななめのどれかに4つ並べたら勝ちです。4つ並ぶ列を見つけましょう。
lesson-title-four-in-a-row-blocking = { idea-title-block }
lesson-text-four-in-a-row-blocking = リーチとは、置けば4つ並ぶ空きマスのことです。打つ前に相手のリーチ、特にななめを探し、届くものは止めましょう。いちばん下の段では、両側が空いた2つでも受けが必要です。
lesson-title-four-in-a-row-under-a-threat = { idea-title-under-threat }
lesson-text-four-in-a-row-under-a-threat = 宙に浮いていて、まだコマが届かないリーチもあります。相手のリーチの真下に打つと、その上に打たれて負けます。先にそのマスを見つけて、その列を避けましょう。
lesson-title-four-in-a-row-forks = { idea-title-fork }
lesson-text-four-in-a-row-forks = リーチが1つなら止められるだけなので、同時に2つ作りましょう。両端の空いた3つ並びか、新しいコマで交わる2本のラインです。どちらの勝ちマスにも、すぐコマが届く必要があります。
lesson-title-four-in-a-row-stacks = { idea-title-stack }
lesson-text-four-in-a-row-stacks = 同じ列の上下に続く2つのリーチは、それだけで勝ちになります。相手は下を止めるしかなく、そのおかげで上に届きます。同じ列で終わる2本のラインを探しましょう。
lesson-title-four-in-a-row-forcing = { idea-title-chain-of-threats }
lesson-text-four-in-a-row-forcing = リーチをかけ続けるかぎり、相手の手もあなたが決められます。止めさせたコマを足場にして、ダブルリーチか2段リーチまで進めましょう。まだ続かないなら、受けきれない狙いを作る静かな一手を探します。
lesson-title-four-in-a-row-waiting = { idea-title-zugzwang }
lesson-text-four-in-a-row-waiting = パスはできないので、終盤には安全な手が尽きます。そのとき、リーチの真下に打たされた側が負けます。安全なマスを数えて、最後の1つが自分に回るようにしましょう。
lesson-title-four-in-a-row-odd-and-even = { idea-title-odd-and-even }
lesson-text-four-in-a-row-odd-and-even = 色付きの段は、下から数えて奇数段です。ほかの列が埋まると、最後の列の奇数段は先手に、偶数段は後手に回ります。だからXは色付きの段に、Oはそれ以外の段にリーチを作りたいのです。
lesson-title-gomoku-five = 5つ並べる
lesson-text-gomoku-five = たて、よこ、ななめのどれかに5つ並べたら勝ちです。4つあれば、すき間でもよいので5つ目を置きましょう。相手に4つあれば、すぐに止めます。
lesson-title-gomoku-open-four = { idea-title-open-four }
lesson-text-gomoku-open-four = 両端の空いた4つの連なりは、止められません。これは活三、つまり両側に余地のある3つの並び（飛んでいても可）から作ります。どちらの端もふさがれていないか確かめましょう。
lesson-title-gomoku-open-three = { idea-title-open-three }
lesson-text-gomoku-open-three = 相手が四を作るまで待つと、達四になって手遅れです。活三にはすぐ応じましょう。すぐ隣の端か、飛び三ならそのすき間に打ちます。
lesson-title-gomoku-two-fours = 四四
lesson-text-gomoku-two-fours = 片端を止められた三からは、簡単に止まる四しかできません。でも、そんなラインが2本交わる点なら、1手で四が2つできます。止める番のときも、交点を探しましょう。
lesson-title-gomoku-four-three = { idea-title-four-three }
lesson-text-gomoku-four-three = 多くの対局は、四と活三を同時に作る1手で決まります。相手は四を止めるしかなく、三を止める暇がありません。その三が達四になります。
lesson-title-gomoku-double-three = { idea-title-double-three }
lesson-text-gomoku-double-three = 両端の空いた二が2本交わる点では、1手で活三が2つできます。相手は片方しか止められず、もう片方が達四になります。四より遅いので、相手に四の反撃がないか先に確かめましょう。
lesson-title-gomoku-chain-of-fours = { idea-title-chain-of-fours }
lesson-text-gomoku-chain-of-fours = 四に対する受けは1つだけなので、ずっと先まで読めます。四を打つたびに、次の四の種になる石も増えます。狙いが2つになるまで頭の中でたどってから、打ち始めましょう。
lesson-title-gomoku-initiative = 攻めをつなぐ
lesson-text-gomoku-initiative = 活三も受けを強いますが、受け方は複数あるので、どれにも通じる読みが必要です。三と四を組み合わせて、2つの狙いが重なるまで攻めましょう。すぐには何も狙わず、2通りの勝ちを用意する手が最善のこともあります。
lesson-title-ultimate-three-boards = 小盤を3つ並べる
lesson-text-ultimate-three-boards = 3つ並べると小盤を取れて、小盤を3つ並べると勝ちです。打てるのは、明るくなっている小盤だけ。そこで3つ目の小盤を取る手を見つけましょう。
lesson-title-ultimate-sending = どこへ送るか
lesson-text-ultimate-sending = 打ったマスで相手の小盤が決まります。左上のマスに打てば、相手は左上の小盤です。相手が勝てる小盤へは送らず、どこにでも打ててしまう決着済みの小盤へも送らないようにしましょう。
lesson-title-ultimate-which-boards = 大事な小盤
lesson-text-ultimate-which-boards = 小盤の価値は、そこを通るラインで決まります。相手にふさがれるまでは、中央は4本、角は3本、辺は2本です。選べるときは、自分の小盤と並ぶものを取りましょう。
lesson-title-ultimate-steering = { idea-title-steering }
lesson-text-ultimate-steering = あと1手で勝ちでも、その小盤へ送ってもらう必要があります。そこで、空きマスの少ない小盤へ相手を送りましょう。どのマスに打ってもあなたが勝ちの手を打てるなら、相手の負けです。
lesson-title-ultimate-free-choice = { idea-title-free-choice }
lesson-text-ultimate-free-choice = 決着済みか満杯の小盤を指すマスに打つと、次の人はどこにでも打てます。閉じた小盤が増えるほど、そんな危ないマスも増えます。それを避けられない小盤へ、相手を送りましょう。
lesson-title-ultimate-sacrifice = { idea-title-sacrifice }
lesson-text-ultimate-sacrifice = 大事なのは大きなラインで、小盤の数ではありません。相手のラインにならないなら、小盤を取らせてもかまいません。問題は、その手で自分がどこへ送られるかです。
lesson-title-dots-and-boxes-boxes = 箱を取る
lesson-text-dots-and-boxes-boxes = 箱の4本目の辺を引くと、その箱はあなたのものです。続けてもう1手打てるので、次々に取れることもあります。半分より多く取れば勝ちです。
lesson-title-dots-and-boxes-safe-lines = { idea-title-safe-line }
lesson-text-dots-and-boxes-safe-lines = 箱の3本目の辺を引くと、その箱は相手に渡ります。どの箱の3本目にもならない線が、安全な線です。最後の安全な線を引けば、相手は箱を渡すしかありません。
lesson-title-dots-and-boxes-short-chains = { idea-title-small-gift }
lesson-text-dots-and-boxes-short-chains = 安全な線がなくなると箱はチェーンになり、1本引くだけで丸ごと相手に渡ります。だから、いちばん短いものを渡しましょう。相手は取ったあと、もう1手打って次のチェーンを開けます。
lesson-title-dots-and-boxes-double-cross = { idea-title-double-deal }
lesson-text-dots-and-boxes-double-cross = チェーンを全部取ると、次のチェーンを自分で開けることになります。そこで最後の2箱は取らず、奥の端に線を引きましょう。相手は1本で2箱を取り、次のチェーンを開けるしかありません。
lesson-title-dots-and-boxes-chain-of-two = 2箱のチェーン
lesson-text-dots-and-boxes-chain-of-two = 2箱のチェーンを端から開けると、相手に2箱残しで返されます。そこで、2箱の間に線を引きましょう。これなら返されず、次のチェーンは相手が開けます。
lesson-title-dots-and-boxes-loops = ループ
lesson-text-dots-and-boxes-loops = ループは、輪になったチェーンです。主導権を保つには4箱を残し、2箱ずつに分ける線を引きます。代償が大きいので先に数えましょう。全部取るほうがよいこともあります。
lesson-title-dots-and-boxes-long-chain-rule = { idea-title-long-chain-rule }
lesson-text-dots-and-boxes-long-chain-rule = 3箱以上の長いチェーンを最初に開ける側は、たいてい負けます。それを避けるため、先手は点の数と長いチェーンの数の和を偶数に、後手は奇数にしたいのです。ループは数えず、ここではXが先手です。
lesson-title-dots-and-boxes-sacrifice = { idea-title-sacrifice }
lesson-text-dots-and-boxes-sacrifice = 安全な線が、いつもよい手とはかぎりません。安全な線を引いていくと長いチェーンを開ける番になるなら、今のうちに1、2箱を渡しましょう。先に手が尽きる側が入れ替わります。
lesson-title-battleship-first-shots = 最初の一発
lesson-text-battleship-first-shots = 5隻の艦が隠れていて、全部のマスに当てると沈みます。まずは真ん中の近くを撃ちましょう。端よりも艦がいやすいからです。当たったら、そのすぐ隣を撃ちます。
lesson-title-battleship-finishing = { idea-title-finish-ship }
lesson-text-battleship-finishing = 一度当てた艦は、いちばんよい的です。余地のある隣のマスを試し、2発目が当たれば向きがわかります。その向きにたどり、外れたら反対の端から続けましょう。
lesson-title-battleship-touching = 接している艦
lesson-text-battleship-touching = 一列の命中が、1隻の艦とはかぎりません。両端が外れで何も沈んでいなければ艦が隣り合っているので、列と直角に撃ちましょう。撃沈のあとに残った命中も、別の艦です。
lesson-title-battleship-gaps = { idea-title-no-room }
lesson-text-battleship-gaps = 残っている艦と、その長さを確かめましょう。たてにもよこにも短すぎるすき間は、必ず空です。まだ艦が入る場所だけを撃ちます。
lesson-title-battleship-likeliest = { idea-title-open-water }
lesson-text-battleship-likeliest = そのマスを通る艦の置き方を数えましょう。多いほど、よい一発です。長いすき間なら端より真ん中、2つのすき間が交わるマスなら最高です。
lesson-title-battleship-chessboard = { idea-title-parity }
lesson-text-battleship-chessboard = いちばん短い艦でも隣り合う2マスを占めるので、市松模様に1マスおきに撃てば全部見つかります。片方の色だけなら、探すのは海の半分です。残りの最短の艦が3マスなら、3マスに1発で足ります。
lesson-title-battleship-hiding = 隠し方
lesson-text-battleship-hiding = 上手な相手は、まず中央を、次に命中の周りを撃ちます。だから端の艦は見つかるのが遅く、ほかの艦に接した艦は早く見つかりがちです。ただし全部を端に置くと、気づいた相手はそこから探します。
lesson-title-computer-minimax = 先を読む
lesson-text-computer-minimax = 三目並べには隠れた情報がないので、コンピューターはすべての手と、それに対するすべての応手を、終局まで順に試せます。相手も同じように最善を選ぶとして、いちばんよい手の値をその局面の値とします。これがミニマックス法です。
lesson-title-computer-alpha-beta = むだな枝を切る
lesson-text-computer-alpha-beta = ある応手によって、その手がすでに見つけた手よりよくないとわかれば、残りの応手を調べても結論は変わりません。アルファベータ法はそれらを飛ばして、同じ値を求めます。同じ木を一手ずつたどり、枝刈りを見てみましょう。
lesson-title-computer-own-position = 好きな局面で試す
lesson-text-computer-own-position = 盤に好きな手を打つと、2つの木がそれに合わせて変わります。一覧の枝を開くと、アルファベータ法で省ける局面の数がわかります。
lesson-title-computer-counting = 隠れたものを数える
lesson-text-computer-counting = 海戦ゲームでは艦が隠れているので、コンピューターは、これまでの報告に合う艦の配置をすべて数えます。そのうち、あるマスに艦がいる配置の割合が、そのマスの命中確率です。
lesson-title-computer-too-big = 木が大きすぎるとき
lesson-text-computer-too-big = 五目並べ、アルティメット三目並べ、大きな盤のドット＆ボックスは、局面が多すぎて最後まで探索できません。そこでコンピューターは1秒で読めるところまで読み、その先は推定します。どのゲームでも「コンピューターの思考を表示」を選ぶと、その様子が見られます。
lesson-title-computer-arena = 自分のプレイヤーを作る
lesson-text-computer-arena = Quadrilleにはアリーナが付属しています。好きな言語で書いたボットを、ここのプレイヤーやクラス全員のボットと対戦させるコマンドです。最初のボットは10行で書けます。Quadrilleのソースのdocs/arena.mdに例があります。

## Lessons’ steps

lesson-text-step-your-threat = あと1手でラインが完成します。
lesson-text-step-their-threat = 相手は印のマスで勝とうとしています。
lesson-text-step-blocked = ぎりぎりで止めました。
lesson-text-step-won = あなたの勝ちです。
lesson-text-step-find = 印の手に注目。
lesson-text-step-must-block = 相手はこの狙いを止めるしかありません。
lesson-text-step-two-threats = 狙いが同時に2つ！
lesson-text-step-only-one = 相手は片方しか止められません。
lesson-text-step-under = 禁止マークに打つと、相手がそこに届きます。
lesson-text-step-keep-off = ほかの列に打てば、相手は届きません。
lesson-text-step-stacked = リーチが上下に2つ並びました。
lesson-text-step-lifts = 下を止めると、上に届きます。
lesson-text-step-waiting = リーチにはまだ届きません。待ちましょう。
lesson-text-step-no-safe-move = 相手にはもう安全な手がありません。
lesson-text-step-odd-threat = 先手のあなたのリーチは奇数段にあります。
lesson-text-step-their-three = どちらの端に打たれても達四になります。
lesson-text-step-three = 活三です。相手は受けるしかありません。
lesson-text-step-open-four = 達四です。両端で五ができます。
lesson-text-step-four-three = 四と活三が同時にできました！
lesson-text-step-two-threes = 活三が同時に2つ！
lesson-text-step-sent = 直前の手の位置で、次の小盤が決まります。
lesson-text-step-small-board = 3つ並べると小盤を取れます。
lesson-text-step-bad-cells = 禁止マークに打つと、相手はそこに打てます。
lesson-text-step-choose-board = 取れる小盤は複数ありますが、ラインになるのは1つです。
lesson-text-step-let-them = 相手は小盤を取れます。取らせましょう！
lesson-text-step-take = 3辺ある箱に、4本目を引きましょう。
lesson-text-step-again = 箱はあなたのもの。もう1手打てます。
lesson-text-step-enough = 半分より多くの箱を取りました。
lesson-text-step-safe = 箱を渡さないのは、印の線だけです。
lesson-text-step-chains = 安全な線はもうなく、どの箱もチェーンの中です。
lesson-text-step-smallest = いちばん短い1箱を渡します。
lesson-text-step-must-open = 相手はチェーンを開けるしかありませんでした。
lesson-text-step-decline = ここは取らずに、印の線を引きます。
lesson-text-step-split = 端ではなく、2箱の間に引きます。
lesson-text-step-count = 点16個と長いチェーン2本で偶数。先手の狙いどおりです。
lesson-text-step-safe-loses = ここでは、安全な線はどれも負けです。
lesson-text-step-fleet = 5隻の艦が隠れています。今だけ見せます。
lesson-text-step-where = 最後の艦はどこに入るでしょう？
lesson-text-step-own-fleet = あなたの艦隊です。相手はどこから探すでしょう？
lesson-text-step-pattern = 1マスおきに撃ちます。

## How the computer thinks

learn-levels = Xの勝ちを+1、引き分けを0、Oの勝ちを−1とします。X（MAX）は最大の値を、O（MIN）は最小の値を選びます。
search-max = MAX
search-min = MIN
search-diagram = ゲーム木です。各ステップの説明は下にあります。
search-step = ステップ
search-step-back = 前のステップ
search-play = 再生
search-pause = 一時停止
search-alpha-beta = アルファベータ法
search-count = 調べた局面：{ $visited }/{ $nodes }
search-start = ここから起こりうる展開のすべてです。「ステップ」を押して探索しましょう。
search-root =
    { $side ->
        [max] Xの番です。最大の値を目指します。
       *[min] Oの番です。最小の値を目指します。
    }
search-try =
    { $side ->
        [max] { $token }を{ $cell }に置いてみます。次はXが最大の値を目指します。
       *[min] { $token }を{ $cell }に置いてみます。次はOが最小の値を目指します。
    }
search-leaf = { $token }を{ $cell }に置くと終局で、値は{ $value }です。
search-best = { $cell }から{ $value }が返ります。{ $token }にとって、今のところ最善です。
search-no-better = { $cell }から{ $value }が返ります。{ $token }の得にはならないので、前の手のままです。
search-cut =
    { $side ->
        [max] 枝刈り！ここではXが{ $value }以上を得ますが、Oはすでに別の手でXを{ $limit }に抑えられます。残りの手は結果に影響しません。
       *[min] 枝刈り！ここではOがXを{ $value }以下に抑えますが、Xはすでに別の手で{ $limit }を得られます。残りの手は結果に影響しません。
    }
search-done = この局面の値は{ $value }で、{ $token }は{ $cell }に打ちます。
search-game-over = 終局しているため、探索する手がありません。下の盤で1手戻してください。
search-too-big = 木が大きすぎて描けません。空きマスが{ $most }個以下になるまで、下の盤で進めてください。
learn-adviser = 砲撃の印をつけて、数が減っていく様子を見てみましょう。この盤は保存されるので、紙で遊ぶときのアドバイス役にもなります。撃ったマスと相手の返答を、順に入力してください。
tree-back = 1手戻す
tree-empty = 盤をクリア
tree-wins = { $token }の勝ち
tree-draw = 引き分け
tree-positions = { $grouped }局面
tree-summary = 最善を尽くすと{ $outcome }です。ミニマックス法は、それを確かめるのに{ $positions }を調べます。アルファベータ法は{ $visited }局面で同じ答えを出し、{ $saved }局面の節約になります。
tree-branch = { $token }を{ $cell }に：{ $outcome }
tree-leaf = ここで終局
tree-pruned = 枝刈り：{ $positions }を省略
tree-visits = アルファベータ法は{ $nodes }局面中{ $visited }局面を探索
adviser-mark-as = 次のマスにつける印
adviser-miss = はずれ
adviser-hit = 命中
adviser-sank = { ship-name }を撃沈
adviser-unmarked = 未攻撃
adviser-clear = 盤をクリア
adviser-counting = 計算中…
adviser-layouts =
    { $count ->
        [1] ありうる配置は1通りだけです。
       *[other] ありうる配置は{ $grouped }通りです。
    }
adviser-correct-it = 印を直すか、「取り消し」を押してください。
adviser-already-marked = { $cell }には同じ印がついています。直すには、先に別の印を選んでください。
adviser-not-marked = { $cell }には消す印がありません。
adviser-erased = { $cell }の印を消しました。
legend-adviser = そのマスに艦がいる配置の割合（%）。枠はコンピューターが撃つマスです。

## Progress, and the statistics below it

choose-a-game = ゲームを選択
progress-welcome = ここから始めましょう
progress-welcome-about = 対局に勝つ、パズルを解く、レッスンを終える。ここに、これまでの歩みと次の一歩が表示されます。
progress-or-lesson = レッスンから始めることもできます
progress-other-games = ほかのゲームも試そう
progress-lessons = レッスン { $done }/{ $lessons }
progress-rating = パズルのレート
progress-rating-since = { $date }からのレート
progress-missed = 見逃しの多いテーマ
progress-times = { $times }回
progress-practise = 練習
progress-practise-idea = 練習：{ $idea }
next-step = 次の一歩
next-step-lesson = レッスン：{ $title }
next-step-game = { $strength }と対局
next-step-puzzle = パズルを解く
statistics-of = 成績：{ $game }
bar-won = { $count }勝
bar-lost = { $count }敗
bar-drawn = { $count }分け
bar-abandoned = 放棄{ $count }回
bar-won-by = { $seat }が{ $count }勝
best-quickest = 最短勝利
best-in-shots = 発
best-in-moves = 手
best-wins-in-a-row = 最多連勝
best-days-in-a-row = 最長連続日数
daily-streak = 連続日数
best-streak-now = 現在{ $now }
best-accuracy = 命中率
best-of-shots = 命中÷砲撃
trend-score = 直近{ game-count }の勝ち越し数
trend-shots = 直近{ $wins }勝の弾数（少ないほど好成績）
trend-described = { $first }から{ $last }へ推移する折れ線
opponent-friend = 友だち
opponent-pair = { $first }と{ $second }
opponent-distant = オンラインの友だち
opponent-challenge = チャレンジ
opponent-computers = コンピューターどうし
assisted = 補助あり
histogram = 勝利までの弾数
histogram-bin = { $from }〜{ $to }発
histogram-wins = { $wins }勝
recent-games = 最近のゲーム
recent-show-all = すべて表示
recent-game = { $game }：{ $result }
recent-won = 勝ち
recent-lost = 負け
recent-drawn = 引き分け
recent-won-by = { $seat }の勝ち
statistics-erase = 成績を消去
statistics-erase-question = すべての結果、保存済みのゲーム、対局で見逃したテーマを消去します。進行中のゲームとスコアは残ります。
statistics-erase-consent = 消去
statistics-erased = 成績を消去しました。

## Export and import

backup-explained = ゲーム、スコア、成績、設定は、このブラウザだけに保存されています。ファイル1つで、すべて別のブラウザに移せます。
backup-may-be-erased = Safariは7日間アクセスがないとデータを消去します。ときどきエクスポートしてください。
export = エクスポート
exported = エクスポートしました。ファイルはダウンロードフォルダにあります。
export-failed = このブラウザではファイルを保存できませんでした。
import = インポート
import-preview = インポートで変わる内容
import-warning = このファイルをインポートすると、次のように変わります。元に戻すかもしれない場合は、先にエクスポートしてください。
import-confirm = インポートを実行
import-adds = { $part }：ファイルの内容（{ $after }）を追加します。
import-merges = { $part }：ファイルの内容と統合します（統合後：{ $after }）。
import-conflict = { $part }：どちらを残しますか？
import-keep = このブラウザの内容を残す：{ $summary }
import-take = ファイルの内容にする：{ $summary }
import-changes-language = 言語が{ $language }に変わります。
import-sets-aside = ファイル内の壊れたデータや新しいバージョンのデータ（{ piece-count }）は退避し、今後のエクスポートにも含めます。
import-nothing-new = このファイルの内容はすべてここにあるため、インポートしても何も変わりません。
import-unchanged = 何も変更していません。
imported = インポートしました。
import-full = ブラウザの保存領域が足りないため、何もインポートされませんでした。空きを作ってから、もう一度お試しください。
import-blocked = ブラウザが保存をブロックしているため、インポートした内容はページを離れると消えます。ファイルは残しておいてください。
file-unreadable = このファイルを読み込めませんでした。
file-too-large = このファイルは5 MBを超えており、Quadrilleのバックアップとしては大きすぎます。
file-too-deep = このファイルは、Quadrilleのバックアップとしては入れ子が深すぎます。
file-empty = このファイルは空です。
file-cut-off = このファイルは途中で切れています。
file-not-text = このファイルはテキストではないため、Quadrilleのバックアップではありません。
file-not-json = このファイルはJSONではありません。{ $line }行{ $column }列に誤りがあります。
file-not-a-backup = このファイルはJSONですが、Quadrilleのバックアップではありません。
file-newer = 新しいバージョンのQuadrilleのバックアップです。更新してから、もう一度インポートしてください。
summary-settings =
    { $theme ->
        [light] ライト
        [dark] ダーク
       *[system] システムの
    }テーマ、サウンド{ $sound ->
        [off] オフ
       *[on] オン
    }
summary-daily = { $fleets }艦隊を撃沈
summary-hunts = 挑戦{ $hunts }回
summary-puzzles = { $solved }問正解
summary-rung = { $game }は{ $strength }
summary-lessons = { $done }件完了
summary-finished-game = 終了したゲーム
summary-open-game =
    { $moves ->
        [0] ゲーム開始前
       *[other] { move-count }まで進んだゲーム
    }
summary-analyses = 検討盤{ $boards }面
summary-table = { $game }、スコア{ $first }対{ $second }
summary-players = { $first }対{ $second }
summary-move = { $number }手目は{ $cell }
summary-speed = 速さ：{ $speed }
summary-not-learning = 学習オフ
summary-placing = 艦隊は配置済み、未砲撃
summary-seats = { game-count }（{ $seat }として）
summary-seat-used = 最終使用：{ $date } { $time }
set-aside-count = 壊れているか新しいバージョンのため退避したデータ：{ piece-count }。エクスポートには、そのまま含まれます。
set-aside-download = 退避データをダウンロード
set-aside-delete = 退避データを削除
set-aside-delete-question = ダウンロードしていない場合、元には戻せません。
set-aside-delete-consent = 削除
set-aside-deleted = 退避データを削除しました。

## Names that the engine shares with the page

ship-name =
    { $ship ->
        [carrier] 空母
        [battleship] 戦艦
        [cruiser] 巡洋艦
        [submarine] 潜水艦
        [patrol-boat] 哨戒艇
       *[destroyer] 駆逐艦
    }
ship-other-name =
    { $other ->
        [carrier] 空母
        [battleship] 戦艦
        [cruiser] 巡洋艦
        [submarine] 潜水艦
        [patrol-boat] 哨戒艇
       *[destroyer] 駆逐艦
    }
ninth-name =
    { $board ->
        [0] 左上
        [1] 上
        [2] 右上
        [3] 左
        [4] 中央
        [5] 右
        [6] 左下
        [7] 下
       *[8] 右下
    }

## Lists

list-more = { $list }、{ $item }
list-last = { $list }、{ $item }

## What the rules refuse

why-game-over = ゲームは終了しています。
why-cell-off-grid = { $cell }は盤の外です。
why-cell-taken = { $cell }はすでに埋まっています。
why-cell-already-fired-at = { $cell }はすでに撃っています。
why-cell-in-closed-board = { $cell }は決着済みの小盤にあります。
why-cell-in-wrong-board = { $cell }には打てません。直前の手で、{ ninth-name }の小盤に送られています。
why-ship-off-grid = { ship-name }が盤からはみ出します。
why-ship-overlaps = { ship-name }が{ ship-other-name }と重なります。
why-ship-touches = { ship-name }が{ ship-other-name }に接してしまいます。艦どうしは、斜めでも接触禁止です。
why-ship-already-placed = { ship-name }は配置済みです。
why-ship-surplus = この艦隊に、これ以上の{ ship-name }はありません。
why-fleet-count = 艦隊は1〜{ $most }隻です。
why-fleet-size = 艦の長さは1〜{ $most }マスです。
why-fleet-no-room = これだけの艦は、接触させずに盤に置けません。
why-chance-about = およそ{ $percent }%
why-ship-missing = { ship-name }がまだ配置されていません。
why-ship-misshapen = { ship-name }は、まっすぐな{ $size }マスでなければなりません。
why-rules-side = 盤の大きさは、縦横それぞれ3〜15マスです。
why-rules-line = 並べる数は3〜6です。
why-rules-line-too-long = この盤では{ $line }つ並べられません。

## Questions that the engine cannot answer

why-bad-question = コンピューターが質問を理解できませんでした。
why-unreadable-answer = コンピューターの回答を読み取れませんでした。
why-no-move-left = ゲームは終了しています
why-goal-too-hard = その目標は、証明に時間がかかりすぎます。
why-goal-not-of-game = このゲームに、その目標はありません。
why-refused-move = { $number }手目：{ $fault }
why-refused-shot = { $number }発目：{ $fault }
why-ship-already-sunk = { ship-name }はすでに沈んでいます。
why-all-sunk = 全艦が沈んだため、ゲームは終了です。
why-contradiction = 報告が矛盾しています。{ $number }発目（{ $cell }）が{ $claim }配置はありません。
why-contradiction-apart = 報告が矛盾しています。接触禁止のルールでは、{ $number }発目（{ $cell }）が{ $claim }配置はありません。
why-claim-miss = はずれになる
why-claim-hit = 撃沈なしの命中になる
why-claim-sunk = { ship-name }を撃沈する
why-claim-sunk-as-outlined = 枠で示した位置の{ ship-name }を撃沈する

## Battleship's hints

why-chance = { $percent }%
why-chance-tiny = 1%未満
why-chance-huge = 99%超
why-aim-certain = { $cell }：ありうるどの配置でも、ここに艦がいます。
why-aim-chance = { $cell }：ありうる配置の{ $chance }で、ここに艦がいます。
why-aim-ahead = { $fact }確率は{ $likeliest }（{ $best_chance }）が上ですが、コンピューターは{ $cell }を撃つほうが残りを探しやすいと見ています。
why-aim-salvo = 命中しやすいマス：{ $shots }。
why-aim-salvo-shot = { $cell }（{ $chance }）

## Battleship's review

why-shot-rival = { $cell }なら{ $chance }でした
why-shot-spare = { $cell }に艦がいるはずはありませんでしたが、斉射の弾が余っていました。
why-shot-wasted = { $cell }に艦がいるはずはありませんでした。{ $rival }。
why-shot-certain = { $cell }は確実に命中するマスでした。
why-shot-likeliest = { $cell }は最も確率の高いマス（{ $chance }）でした。
why-shot-among-likeliest =
    { $count ->
        [1] { $cell }は最も確率の高いマス（{ $chance }）でした。
       *[other] { $cell }は確率{ $chance }で、上位{ $count }マスの1つでした。
    }
why-shot-fair = { $cell }は確率{ $chance }で、悪くないねらいでした。{ $rival }。
why-shot-as-clever = { $cell }は確率{ $chance }で、最強CPUと同じ選択でした。{ $rival }。
why-shot-poor = { $cell }の確率は{ $chance }にすぎませんでした。{ $rival }。

## What Clever has learned in Battleship

why-habits-no-games = コンピューターが学習できる終了済みのゲームは、まだありません。
why-habits-none = コンピューターは、まだあなたのクセに気づいていません。
why-habits = コンピューターが気づいたあなたのクセ：{ $habits }。
why-habit-in-fleets = { $habit }（直近{ $total }回中{ $count }回）
why-habit-in-ships = { $habit }（直近{ $total }隻中{ $count }隻）
why-habit-in-openings = { $habit }（直近の序盤の砲撃{ $total }発中{ $count }発）
why-habit-repeats = 同じ配置を繰り返す
why-habit-apart = 艦どうしを離す
why-habit-rim = 艦を外周に置く
why-habit-inland = 艦を外周に置かない
why-habit-across = 艦を横向きに置く
why-habit-down = 艦を縦向きに置く
why-habit-left = 左半分を好む
why-habit-right = 右半分を好む
why-habit-top = 上半分を好む
why-habit-bottom = 下半分を好む
why-habit-same-cells = 前回と同じ場所に艦を置く
why-habit-opens-inland = 内側から探す
why-habit-opens-on-rim = 外周から探す

## Dots and Boxes: refusals and motives

why-dots-dot-not-line = { $cell }は点です。点と点の間の線を選んでください。
why-dots-box-not-line = { $cell }は箱です。その辺を1つ選んでください。
why-dots-already-drawn = { $cell }はすでに引かれています。
why-dots-rules-side = 盤の大きさは、縦横それぞれ2〜6箱です。
why-dots-takes-box = 箱を取る手
why-dots-takes-two = 箱を2つ同時に取る手
why-dots-safe = 安全な線（どの箱の3辺目にもならない）
why-dots-declines-two = 最後の2箱を譲って主導権を保つ手（相手は取ったあと、もう1手必要）
why-dots-declines-four = 最後の4箱を譲って主導権を保つ手（相手は取ったあと、もう1手必要）
why-dots-gives-least = 渡す箱が最も少ない手（{ $boxes }）
why-dots-sacrifices = 主導権争いのために{ $boxes }を捨てる手（手が尽きた側が長いチェーンを開ける）
why-dots-opens-early = 早めに{ $boxes }を捨てる手（相手は2箱返すか、主導権を手放すしかない）
why-dots-opens-loop = { $boxes }のループを捨てる手（相手が主導権を保つ代償は2箱でなく4箱）
why-dots-one-box = 1箱
why-dots-boxes = { $count }箱

## Hints

# A motive (why-motive-*, and why-dots-* above) is a noun phrase, followed by で or ですが.
# An outlook is a polite predicate that ends the sentence.
why-move-outlook = { $cell }は{ $outlook }。
why-move-with-motive = { $cell }は{ $motive }で、{ $outlook }。
why-move-in-lost-game = { $cell }は{ $motive }ですが、相手が最善を尽くせば、どの手でも負けます。
why-motive-none = ほかに劣らない手
why-motive-blocks = 相手のラインを止める手
why-motive-blocks-and-forks = 相手のラインを止めつつ両ねらいをかける手
why-motive-forks = 両ねらいをかける手
why-motive-threatens = ラインの完成をねらう手
why-motive-stops-fork = 相手の両ねらいを防ぐ手
why-motive-prepares-fork = 両ねらいを準備する手
why-motive-wins-board = { ninth-name }の小盤を取る手
why-motive-blocks-in-board = { ninth-name }の小盤でラインを止める手
why-motive-sends-to-board = 相手を{ ninth-name }の小盤に送る手
why-outlook-wins = 必勝です
why-outlook-wins-now = その場で勝ちが決まります
why-outlook-wins-next = 相手の次の手でこちらの勝ちが決まります
why-outlook-wins-in = { $moves }手で必ず勝てます
why-outlook-wins-within = { $moves }手以内に必ず勝てます
why-outlook-draws-now = 引き分けで終局する手です
why-outlook-keeps-draw = 引き分けを保てます
why-outlook-looks-best = 最善と見られます（推定勝率{ $percent }%）

## Reviews of those games

why-move-win-to-draw = { $cell }は勝ちを逃し、引き分けにしてしまう手です。{ $reason }
why-move-win-to-loss = { $cell }では、勝てる局面が負けになります。{ $reason }
why-move-draw-to-loss = { $cell }では、引き分けの局面が負けになります。{ $reason }
why-move-allows-win = { $cell }は相手に必勝の手順を与えます。{ $reason }
why-move-ignores-threat = { $cell }は{ $threat }を見落としていて、負けます。{ $reason }
why-move-loses-sooner = { $cell }は{ $threat }を見落としていて、{ $better }より早く負けます。
why-threat-line = ライン完成のねらい
why-threat-fork = 相手に両ねらいがあること
why-move-only-draws = { $cell }では引き分け止まりです。{ $reason }
why-move-looks-poor = { $cell }で推定勝率が{ $percent }%に下がります。{ $reason }
why-move-keeps-win = { $cell }は勝ちを保つ手です。{ $reason }
why-move-loses-like-all = { $cell }では負けますが、ほかのどの手でも同じです。
why-move-looks-reasonable = { $cell }は妥当な手のようです（推定勝率{ $percent }%）。

## Four in a row's refusals and clauses

why-cell-in-full-column = { $cell }の列はいっぱいです。
why-cell-floating = { $cell }の下は空いています。この列のコマは{ $landing }に落ちます。
why-motive-lays-threat = あとで効くリーチを{ $threat }に作る手
why-motive-avoids-under = 相手のリーチ（{ $threat }）の真下を避ける手
why-threat-above = 真上にある相手のリーチ（{ $threat }）

## Gomoku's refusals and clauses, and set-up positions

why-cell-forbidden = { $cell }は{ ban-name }になるため、黒の禁手です。
why-cell-before-choice = { $cell }は、色が決まるまで打てません。
why-choice-not-offered = { $cell }は、今は選べません。
why-choice =
    { $name ->
        [take-black] 「黒を選択」
        [take-white] 「白を選択」
       *[place-two] 「石を2つ追加」
    }
why-motive-evens-opening = 序盤を互角に保つ手
why-motive-forces-ban = 黒が禁手で止められない四を作る手
why-setup-not-possible = このゲームは、編集した局面からは始められません。
why-setup-holds-line = { $cell }を含むラインで、すでに勝負がついています。
