### Simplified Chinese: a model-made translation, unchecked by native speakers.

## The site

language-name = 简体中文
site-name = Quadrille
site-title = Quadrille：纸笔游戏
site-description = 井字棋、海战棋、四子棋、点格棋、五子棋和终极井字棋。和朋友对战，或挑战会展示思路的电脑。免费，离线也能玩。
site-loading = 正在削铅笔…
site-load-failed = Quadrille 加载失败。请检查网络，然后刷新。
site-needs-javascript = Quadrille 需要 JavaScript。请为本站开启，然后刷新。
site-needs-webassembly = Quadrille 需要 WebAssembly，但此浏览器不支持或已将其关闭。

## Each game's name

game-tic-tac-toe = 井字棋
game-battleship = 海战棋
game-ultimate = 终极井字棋
game-gomoku = 五子棋
game-four-in-a-row = 四子棋
game-dots-and-boxes = 点格棋

## Each game's blurb and rules

blurb-tic-tac-toe = 三子连成一线，也可以换更大的棋盘。
rules-tic-tac-toe =
    双方轮流在空格里落子。
    横、竖或斜向连成三子即获胜。
    棋盘下满仍无人连成一线，则为平局。
blurb-battleship = 藏好自己的船，再找出对方的船。
rules-battleship =
    藏好自己的船，横放竖放都可以。
    双方轮流开火。水波表示未中，爆炸表示命中。
    打中一艘船的每一格即可击沉它。全部击沉即获胜。
blurb-ultimate = 九盘合一，你的落子决定对方下哪盘。
rules-ultimate =
    你下在小棋盘的哪个位置，对方就要去对应的小棋盘落子。
    连成三子即赢下小棋盘，该棋盘随即关闭。
    赢下的三个小棋盘连成一线即获胜。
    如果被送到已分胜负或已下满的棋盘，可任选其他棋盘落子。
blurb-gomoku = 五子连珠，易学难精。
rules-gomoku =
    双方轮流在任意空位落子。
    横、竖或斜向连成五子或更多即获胜。
    见到活三要马上挡，否则就挡不住了。
blurb-four-in-a-row = 投下棋子，抢先连成四子。
rules-four-in-a-row =
    双方轮流选一列投下棋子，也可以按数字键 1 到 7。
    横、竖或斜向连成四子即获胜。
    千万别下在对方制胜点的正下方。
blurb-dots-and-boxes = 多围方格，也要懂得何时放手。
rules-dots-and-boxes =
    双方轮流在相邻两点之间画一条线。
    谁画出方格的第四条边，方格就归谁，并且要再走一步。
    所有线画完后，方格多的一方获胜。
page-title-home = 免费在线纸笔游戏
page-description-home = 在线玩井字棋、海战棋、四子棋、点格棋和五子棋，可以和朋友对战，也可以挑战电脑。免费，无需注册，离线也能玩。
page-title-puzzles = 五子棋、四子棋等残局谜题
page-description-puzzles = 2000 多道五子棋、四子棋、点格棋和终极井字棋谜题，等你找出制胜的一步。难度随你的水平调整，还有每日一题。
page-title-learn = 学会取胜：六种游戏的策略课程
page-description-learn = 井字棋、五子棋、四子棋等游戏的简短课程，每课都有可以动手下的局面。还能一步步看懂极小化极大算法，了解电脑如何思考。
page-title-tic-tac-toe = 井字棋在线玩：双人对战或人机对战
page-description-tic-tac-toe = 和朋友在同一台设备上或通过链接玩井字棋，也可以挑战从入门到不可战胜的电脑。免费，无需注册，还有更大的棋盘。
page-title-battleship = 海战棋在线玩：好友联机或人机对战
page-description-battleship = 藏好自己的舰队，击沉对方的舰队。挑战六档难度的电脑，或发个链接和朋友玩海战棋。免费，无需注册。
page-title-ultimate = 终极井字棋在线玩：好友联机或人机对战
page-description-ultimate = 九盘合一，你的落子决定对方下哪盘。挑战八档难度的电脑，或发个链接和朋友玩终极井字棋。免费，无需注册。
page-title-gomoku = 五子棋在线玩：好友联机或人机对战
page-description-gomoku = 在 15×15 到 20×20 的棋盘上下五子棋，挑战八档难度的电脑，或发个链接和朋友对战。有提示，支持连珠和 Swap2 规则。免费，无需注册。
page-title-four-in-a-row = 四子棋在线玩：好友联机或人机对战
page-description-four-in-a-row = 投下棋子，连成四子。挑战从入门到完美的电脑，或发个链接和朋友对战，下完还能复盘。免费，无需注册。
page-title-dots-and-boxes = 点格棋在线玩：好友联机或人机对战
page-description-dots-and-boxes = 连点成线，围出更多方格，棋盘从 2×2 到 6×6。挑战八档难度的电脑，或发个链接和朋友对战。免费，无需注册。
guide = 关于这个游戏
guide-winning = 怎样取胜
guide-pages = 更多游戏
guide-home = 全部游戏
guide-languages = 其他语言
winning-tic-tac-toe =
    能连成一线就连，否则先挡住对方。然后寻找双重威胁：一步形成两个威胁，对方只能挡住一个。
    先手可以试试下在角上：对方只要不下中心就会输。如果对方下了中心，你就占对角，等对方也下到角上。
    后手时，中心空着就占中心，否则占角。如果你占着中心，而对方占了两个对角，要下在边上。
    双方都不失误，结果总是平局。全力的电脑从不失误，想赢就选低一些的难度或更大的棋盘。
winning-battleship =
    像只打国际象棋棋盘的黑格那样搜索：最小的船也必定占着一个黑格。从中间附近开始，那里船的摆法最多；剩下的船都放不进的空隙可以跳过。
    命中后先试相邻的格子，再顺着直线打。船可以紧挨着，所以击沉一艘后多出来的命中属于另一艘船。
    随机开火大约要 95 炮才能击沉一支舰队。全力的电脑会权衡每一格的概率，只需约 44 炮。
    靠边的船往往较晚被发现，但别养成习惯：全力的电脑会学习你把船藏在哪里。
winning-ultimate =
    每次落子前，先看看它会把对方送到哪个小棋盘。如果对方下一步能赢下更重要的一盘，眼前这盘往往不值得赢。
    在小棋盘上连成两子，即使还没连成三子也有用，因为对方不敢再把你送到那里。尽量别把对方送到已分胜负或已下满的棋盘，否则对方可以任选位置。
    中央的小棋盘在四条线上，角上的在三条线上，边上的在两条线上。打平的小棋盘不属于任何一方，经过它的线都会作废。
winning-gomoku =
    对方冲四必须马上挡。两端都有空位的活三几乎同样紧急：再下一子就成了两头挡不过来的活四。
    取胜要靠一步形成两个威胁，例如四三。让棋子彼此靠近，使线路交叉；没有后续手段时，不要急着冲四。
    进攻之前，先检查斜线和中间有空位的线，它们最容易看漏。
    双方都下得完美时，先手必胜。连珠规则和 Swap2 开局能让对局更公平，都可以在规则里选择。
winning-four-in-a-row =
    从中间一列开始：69 条可能的连线中有 51 条用到它。先手只有从这一列开局才能必胜，最迟在第 41 步获胜。
    同时制造两个威胁：两端都能补成四子的三连，或上下紧挨着的两个制胜点。
    漫长的对局在安全的落点用完时见分晓。从下往上数，先手通常需要奇数行的威胁，后手则需要偶数行的。
winning-dots-and-boxes =
    尽量不要画方格的第三条边。不得不画时，送出最短的一串方格。
    对方打开三格或更长的长链时，吃到只剩最后两格，然后画最远端的那条线。对方得到这两格，却必须为你打开下一条链。遇到环则留四格。最后一条链要全部吃下。
    所以胜负的关键是谁被迫打开第一条长链。先手希望点数与长链数之和为偶数，后手希望它为奇数。环不计入。
other-names-tic-tac-toe = 又称井字游戏、圈圈叉叉或三连棋。
other-names-battleship = 又称战舰游戏或海战游戏。
other-names-ultimate = 又称超级井字棋或大井字棋。
other-names-gomoku = 又称五子连珠、连五子或五目棋。
other-names-four-in-a-row = 又称重力四子棋、屏风式四子棋或四连棋。
other-names-dots-and-boxes = 又称点点连格棋或围地盘。
title-about = 关于
about-what = Quadrille 是一组纸笔游戏，可以和朋友对战，也可以挑战会展示思路的电脑。它完全免费，没有账号、广告和跟踪。它在你的浏览器里运行，访问过一次后离线也能玩。
about-manual = 使用手册
about-source = 源代码
about-stored-title = 保存了什么
about-stored = 你的对局、战绩、设置和输入的名字都保存在这个浏览器里，另有一份网站副本供离线使用。没有 Cookie。在浏览器中清除本网站的数据会删除这一切，想保留的请先导出。
about-sent-title = 发送了什么
about-sent =
    除非你主动分享或与朋友远程对战，你的游戏内容不会离开这台设备。网站的托管方只能看到对页面和文件的请求。
    远程对局连同你的名字和问候语，会加密后经中继服务器传输。这些服务器由托管方选定，可能由第三方运营。只有在你创建或打开邀请、或测试连接之后，才会连接它们。它们能看到你的网络地址以及发送的时间和大小，但看不到对局；每条消息都会请它们在六周后删除。任何拿到邀请链接的人都能看到对局。
    房间的原理相同。任何拿到链接的人都能看到其中的名字、对局和成绩。
    只有你开启后才会有通知。通知由浏览器在网站开着时自行生成，不经过推送服务。
about-licence-title = 许可协议
about-licence = Quadrille 是采用 MIT 许可证的自由软件。标题字体 Literata 由 Literata 项目的作者们制作，采用 SIL Open Font License。
embed-title = 把游戏放到你的网站上
embed-about = 选一个游戏，把这行代码粘贴到你的网页里。框架需要约 360×560 像素或更大，不会保存任何数据。
embed-game = 游戏
embed-strength = 难度
embed-language = 游戏的语言
embed-line = 要复制的代码
embed-copy = 复制
embed-copied = 已复制。
embed-try = 试一试
embed-open-site = 在新标签页中打开 Quadrille
embed-bad-game = 这个地址没有指定有效的游戏。可以指定：{ $names }。
embed-bad-strength = 这个地址没有指定有效的难度。可以指定：{ $names }。

## Small pieces

sentences = { $first }{ $next }
full-stop = 。
decimal = { $whole }.{ $tenths }
percent = { $percent }%
date = { $year }年{ $month }月{ $day }日
move-count = { $moves } 步
shot-count = { $shots } 炮
game-count = { $games } 局
hit-count = 命中 { $hits } 次
piece-count = { $pieces } 项
cancel = 取消
try-again = 重试
share = 分享
review = 复盘
undo = 撤销
redo = 重做

## The frame round every page

page-title = { $title } · Quadrille
title-play = 对战
title-progress = 进度
title-daily = 每日舰队
title-challenge = 海战棋挑战
title-learn = 学会取胜
title-course = 课程：{ $game }
title-puzzles = 谜题
title-review = 复盘：{ $game }
title-invite = 邀请朋友：{ $game }
title-your-turn = 轮到你了 · { $title }
title-with-rules = { $game }（{ $rules }）
title-broken-link = 链接无效
title-not-found = 找不到页面
site-navigation = 网站导航
learn = 学习
language = 语言 / Language
language-not-loaded = 该语言加载失败。请检查网络，然后重新选择。
mute = 静音
dark-theme = 深色主题
footer = © { $owner }
footer-default-owner = Quadrille 作者
go-home = 前往首页
no-such-page = 这个地址没有对应的页面。
page-not-loaded = 页面加载失败。请检查网络，然后刷新。
page-outdated = Quadrille 有新版本了。刷新即可继续，你的对局会保留。
reload = 刷新
crashed-title = Quadrille 已停止运行
crashed = 页面内部出错了。刷新即可继续，已保存的对局都还在。

## Links

link-copied = 链接已复制。
copy-this = 请复制：
link-cut-off = 链接不完整，缺少结尾。请让对方重发，并完整复制。
link-damaged = 链接已损坏，部分字符有变动。请让对方重发。
link-newer = 链接已损坏，或来自较新版本的 Quadrille。请更新后重试。
link-illegal = 链接中的对局不符合规则。
link-unfinished = 链接中的海战棋对局尚未结束，因此无法显示。
link-not-a-lesson = 链接中的对局无法在井字棋教程中显示。
link-not-a-puzzle = 链接中没有谜题：该局面不存在这样的胜法。
link-has-secrets = 链接中是一局海战棋，分析棋盘无法显示。
link-not-a-challenge = 链接中是对局，不是挑战。

## The bars along the bottom

part-title =
    { $id ->
        [settings] 设置
        [profile] 名字与难度
        [results] 统计
        [memory] 电脑学到的习惯
        [daily] 每日舰队
        [challenges] 挑战
        [bots] 机器人
        [distant] 远程对局
        [rooms] 房间
        [courses] 课程
        [analysis] 分析棋盘
        [puzzles] 谜题
        [daily-puzzles] 每日谜题
        [missed-ideas] 对局中错过的主题
       *[paper-game] 纸上对局
    }
storage-blocked = 此浏览器禁用了存储。你可以照常玩，但离开后对局不会保留。
storage-full = 此浏览器的存储空间已满。你可以照常玩，有空间后会自动保存。
storage-overtaken = 另一个标签页打开了新版本。请刷新本页以继续保存。
storage-damaged = { $parts }：部分存档已损坏。
storage-newer = { $parts }：存档来自较新版本。
storage-set-aside = 这些数据已隔离保存，“导出”时会一并包含。
your-data = 你的数据
dismiss = 知道了
update-ready = 新版本已就绪，你的对局会保留。
update = 更新
later = 稍后
site-moved = Quadrille 搬家了，这里不再更新。要带走你的对局，请先在这里导出，再到新网址导入。
go-to-new-address = 前往新网址

## The home page

home-tagline = 纸笔游戏：挑战电脑，或和朋友对战。
continue = 继续
play-a-friend = 和朋友玩
friend-question = 在这里玩，还是发链接？
friend-here = 用这台设备
friend-here-about = 坐在一起，轮流走。
friend-link-about = 发链接，实时对战或分几天下。
friend-challenge = 发起挑战
friend-challenge-about = 藏一支舰队，让朋友来击沉。
friend-which-game = 游戏
home-beat = 下一关：战胜“{ $strength }”
home-beaten = 已战胜“{ $strength }”
home-tie = 下一关：战平“{ $strength }”
home-tied = 已战平“{ $strength }”
home-inbox = 等你处理
home-awaited = 等待朋友
paste-link = 粘贴链接
paste-open = 打开
paste-empty = 请粘贴收到的链接，再按“打开”。
paste-no-link = 其中没有对局链接。请复制完整的链接，再粘贴一次。
today-puzzle-about = 找出制胜的一步
today-fleet-about = 找出五艘隐藏的军舰
how-to-play = 玩法
today = 今天
today-begun = 已开 { shot-count }
today-streak = 连续 { $days } 天
ladder-beaten = 已战胜：{ $strength }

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
computer-name = { strength-name }电脑
player-twin = { $name }{ $number }号
player-kind =
    { $id ->
        [human] 真人
        [hopeless] 电脑 - 小迷糊
       *[clever] 电脑 - 小机灵
    }
strength-name =
    { $id ->
        [beginner] 入门
        [easy] 简单
        [medium] 中等
        [hard] 困难
        [expert] 专家
        [master] 大师
        [grandmaster] 特级大师
       *[clever] 全力
    }
settings = 设置
moves = 步数
seat-token = { $seat }的棋子
seat-strength = { $seat }的难度
seat-moves = { $seat }的步数
seat-score = { $seat }的得分
speed = 速度
speed-slow = 慢
speed-normal = 正常
speed-fast = 快
rules = 规则
more = 更多
menu = 菜单
close = 关闭
names = 名字
computer = 电脑
rules-usual = 常规规则
rules-locked = 这一局结束后才能更改。
rules-start-anew = 更改后将开始新的一局。
one-tap = 点一下即落子
alternate-opener = 轮流先手
play-as = 我执
play-as-token = 我执 { $token }

## Playing any game

new-game = 新一局
reset-game = 重置游戏
take-back = 恢复上局
assisted-game = 本局有辅助
abandon-question = 这会放弃你正在进行的对局。
abandon-consent = 放弃对局
hint = 提示
show-view = 显示电脑的思路
start-now = 立即开始
pause = 暂停
resume = 继续
play-again = 再来一局
try-strength = 试试“{ $strength }”
paused = 已暂停
thinking = 思考中…
countdown = { $name }将在 { $seconds } 秒后开始
countdown-held = 等你选好再开始。
countdown-told = 如不暂停，{ $name }将在三秒后开始。
your-turn = 轮到你了
your-turn-as = 轮到你了（{ $token }）
your-turn-told = 轮到你了。
seats-turn = 轮到{ $name }
to-move = 轮到{ $mover }
is-thinking = { $name }正在思考…
move-told =
    { $who ->
        [you] 你下在 { $cell }
       *[other] { $name }下在 { $cell }
    }
no-move-yet = 尚未落子。
aiming-at = 已选中 { $cell }，再点一下确认。
confirm-aim = 下在 { $cell }
news-new-game = 新一局开始。
news-reset = 对局、玩家和得分均已重置。
news-taken-back = 已恢复上一局。
news-undone = 已撤销。棋盘上还有 { move-count }。
computer-stopped = 电脑已停止运行
computer-cannot-start = 电脑无法启动。你的对局已保留，请检查网络后重试。
computer-broke-rules = 电脑走了一步不合规则的棋。{ $reason }
objection-own-secret = 请先布好整支舰队再开火。{ $reason }
objection-not-ready = 请先按“完成”：双方舰队都藏好后才能开火。
objection-other-secret = 对方的舰队还没布好。
objection-wrong-count = 本回合必须正好开 { shot-count }。
result = 结果
result-won =
    { $who ->
        [you] 你赢了
       *[other] { $name }获胜
    }
result-lost = 你输给了{ $name }
result-draw = 平局
result-draw-detail = 已无棋可下，双方不分胜负。
result-resigned =
    { $who ->
        [you] 你认输了。
       *[other] { $name }认输了。
    }
win-by-line = { $place }连成 { $length } 子，用了 { move-count }。
win-by-lines = 同时连成 { $lines } 条线，用了 { move-count }。
line-across = 第 { $row } 行
line-down = { $column } 列
line-diagonal = 斜线上
win-by-losing-line = { $token } 连成了一线，按本局规则判负。

## Clocks. $clock is a clock-name message, and $time is as a clock shows it.

clock = 棋钟
clock-none = 不计时
clock-name = { $minutes } 分钟 + { $seconds } 秒
clock-about = 每走一步加上这些秒数。时间用完即告负。
clock-about-apart = 一方设备超时 { $seconds } 秒仍无回应，另一方可申请判胜。
clock-terms = 棋钟：{ $clock }
seat-clock = { $seat }的棋钟
clock-for-placing = 布阵时间
second-count = { $seconds } 秒
clock-low =
    { $who ->
        [you] 你还剩 { second-count }。
       *[other] { $name }还剩 { second-count }。
    }
clock-awaits-both = 双方都到场后开始计时。
clock-awaits-move = 第一步之后开始计时。
clock-by-links = 用链接对局时不会开始计时。
clock-started = 开始计时。
result-out-of-time =
    { $who ->
        [you] 你超时了。
       *[other] { $name }超时了。
    }
result-both-out-of-time = 双方都超时了。
recent-on-time = 超时
claim = 申请判胜
claim-title = { $name }没有回应
claim-soon = { $time } 后可申请判胜。
claim-due = 时间已到。
claim-checking = 正在查看是否有迟到的一步…
claim-unreached = 申请判胜需要联网。
claim-made = 你的这一步没有按时送达，{ $name }已申请判胜。
claims-crossed = 双方都没有收到对方的消息，且都申请了判胜。

## Cells

board = 棋盘
cell-empty = 空
cell-last-move = 上一步
cell-aimed-at = 已选中
cell-suggested = 推荐
cell-in-winning-line = 获胜连线
cell-in-losing-line = 落败连线
cell-estimate = 预估得分率 { $percent }%
value-name =
    { $value ->
        [win] 胜
        [loss] 负
       *[draw] 平
    }
value-letter =
    { $value ->
        [win] 胜
        [loss] 负
       *[draw] 平
    }
cell-value =
    { $moves ->
        [0] { value-name }
       *[other] { move-count }后{ value-name }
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
key-best-play = 双方最佳应对下
key-estimate = 预估得分率
key-estimate-bare = 预估得分率（%）
key-threat = 可连成四子
key-chain = 链及其长度
key-foreseen = 引擎的变化
key-better = 更好的一步
key-blunder = 严重失误

## Tic-tac-toe

board-and-rules = 棋盘与规则
variant = 模式
variant-classic = 经典 3×3
variant-four-in-a-row = { $side }×{ $side }，连四子
variant-misere = 反向 3×3：连线者负
variant-custom = 自定义
width = 宽度
height = 高度
line = 连子数
rule-misere = 反向
rule-board = { $width }×{ $height }，连 { $line } 子

## Ultimate

rule-majority = 平局时比盘数
ultimate-majority = 平局时，赢下小棋盘多者胜
ultimate-play-in = 请下在{ ninth-name }棋盘
ultimate-play-anywhere = 可下在任意未关闭的棋盘
ultimate-board-won-told = 这一步赢下了{ ninth-name }棋盘。
ultimate-board-drawn-told = { ninth-name }棋盘下成平局。
ultimate-win-by-boards = 赢下的棋盘更多，{ $won } 比 { $lost }。
ultimate-win-by-line = 三个棋盘连成一线，用了 { move-count }。
ultimate-guide-start = 这一格在小棋盘中的位置，决定对方去哪个棋盘。
ultimate-guide-sent = 上一步下在小棋盘的{ ninth-name }位置，所以这一步要下在{ ninth-name }棋盘。
ultimate-guide-arrows = 箭头指向下在该格后对方要去的棋盘。
ultimate-guide-won = 连成三子即赢下小棋盘。赢下的三个棋盘连成一线即获胜。
ultimate-guide-free = 这一步指向已关闭的棋盘，所以可任选未关闭的棋盘落子。
ultimate-cell-board-won = { $token } 已赢下此棋盘
ultimate-cell-board-drawn = 此棋盘已成平局
ultimate-cell-sends = 把对方送往{ ninth-name }棋盘
ultimate-cell-sends-anywhere = 对方可任选棋盘
ultimate-cell-barred = 现在不能下

## Gomoku

gomoku-winning-line = 获胜条件
gomoku-freestyle = 五子或以上
gomoku-exact = 恰好五子
# No brackets: title-with-rules adds its own.
gomoku-renju = 连珠禁手规则
gomoku-swap2 = Swap2 开局
gomoku-about-renju = 黑棋不得下出三三、四四或长连，除非这一步同时恰好连成五子。白棋连成五子或以上即获胜。
gomoku-about-swap2 = 开局方先摆两颗黑子和一颗白子。对方可以选择执黑或执白，也可以再摆两子，交给开局方选择。
gomoku-size = 棋盘大小
gomoku-board = { $side }×{ $side }
gomoku-usual-style = stones
gomoku-show-stones = 显示黑白棋子
gomoku-show-tokens = 显示 X 和 O
gomoku-stones = 黑白棋子
gomoku-move-numbers = 显示手数
gomoku-rows-up = 第 1 行在最下方
board-style = 棋盘样式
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
       *[overline] 长连
    }
win-by-bans = 黑棋只剩禁手点可下。
swap2-task-black = 请摆一颗黑子
swap2-task-white = 请摆一颗白子
swap2-task-choose = 请选择执黑或执白
swap2-first-three = 第 { $stone }/3 子：{ $side }。请保持均势，颜色由对方来选。
swap2-two-more = 第 { $stone }/5 子：{ $side }。请保持均势，颜色由开局方来选。
swap2-first-choice = 选一种颜色，或再摆两子。接下来白棋走。
swap2-last-choice = 选一种颜色。接下来白棋走。
choice-name =
    { $name ->
        [take-black] 执黑
        [take-white] 执白
       *[place-two] 再摆两子
    }
choice-told =
    { $who ->
        [you]
            { $choice ->
                [take-black] 你选择执黑
                [take-white] 你选择执白
               *[place-two] 你选择再摆两子
            }
       *[other]
            { $choice ->
                [take-black] { $name }选择执黑
                [take-white] { $name }选择执白
               *[place-two] { $name }选择再摆两子
            }
    }

## Four in a row

four-guide = 点一列投下棋子，或按数字键 1 到 7。
four-cell-lands = 棋子会落在这里
four-cell-drops = 会落到 { $cell }
four-cell-threat = { $tokens } 可在此连成四子

## Dots and Boxes

dots-width = 横向格数
dots-height = 纵向格数
dots-size = { $width }×{ $height }
dots-boxes = 方格
dots-boxes-of = { $token } 得到的方格
dots-guide-start = 在两点之间点一下，画一条线。
dots-guide-sides = 谁画上第四条边，方格就归谁，所以尽量别画第三条。
dots-move-again = 围成方格要再走一步
dots-completed-told =
    这一步围成了{ $boxes ->
        [1] 一格
       *[other] 两格
    }。{ $token } 有 { $own } 格，{ $other_token } 有 { $other } 格。
dots-win = 得到的方格更多，{ $won } 比 { $lost }。
dots-cell-dot = 点
dots-cell-across = 横线
dots-cell-down = 竖线
dots-cell-undrawn = 未画
dots-cell-drawn = 由 { $token } 画出
dots-cell-completes =
    可围成{ $boxes ->
        [1] 一格
       *[other] 两格
    }
dots-cell-third-side = 会成为方格的第三条边
dots-cell-box =
    方格，{ $sides ->
        [0] 尚未画边
       *[other] 已画 { $sides } 条边
    }
dots-cell-box-won = 方格归 { $token }
dots-cell-in-chain = 在 { $boxes } 格的链中
dots-cell-in-loop = 在 { $boxes } 格的环中

## Battleship: grids and fleets

own-waters = 我方海域
enemy-waters = 敌方海域
seats-waters = { $name }的海域
own-fleet = 我方舰队
enemy-fleet = 敌方舰队
ship-status =
    ，{ $size } 格，{ $status ->
        [placed] 已放置
        [unplaced] 未放置
        [sunk] 已沉没
       *[afloat] 未沉没
    }
ship-sunk = 已沉没
cell-water = 海面
cell-not-fired-at = 未炮击
cell-clear-water = 确定无船
cell-too-near = 海面，离船太近
cell-hit = 命中
cell-miss = 未中
cell-sank = 击沉{ ship-name }
cell-latest-shot = 最近一炮
cell-in-salvo = 已瞄准，第 { $number } 炮
cell-fits = 这里放得下{ ship-name }
cell-does-not-fit = 这里放不下{ ship-name }
cell-chance = 概率 { $percent }%
all-numbers = 全部数字
legend-battle = 有船的概率（%）

## Battleship: placing

rotate = 旋转
random-fleet = 随机布阵
clear-fleet = 清空
last-fleet = 上次布阵
done = 完成
to-battle = 开战
move-ships = 调整布阵
place-your-fleet = 布置你的舰队
seat-place-ships = { $name }：请布阵
press-done = 按“完成”把船藏好。
placing-begin = 先选一艘船，再选一格。
placing-left = 还剩 { $ships } 艘。
placing-move-apart = 请移动{ ship-name }：它紧挨着{ ship-other-name }。
placing-choose-ship = 请先从列表中选一艘船，再选一格。
placing-nothing-to-rotate = 请先选择要旋转的船。
placing-pick-it-up = 要移动它，请从棋盘上拿起。
ship-in-hand =
    { $heading ->
        [down] 已选{ ship-name }，竖放。请选择它上端的位置。
       *[across] 已选{ ship-name }，横放。请选择它左端的位置。
    }
ship-picked-up = 已拿起{ ship-name }。请选择新位置，或旋转它。
ship-put-back = 已放回{ ship-name }。
ship-placed-at =
    { ship-name }已{ $heading ->
        [down] 竖放
       *[across] 横放
    }在 { $cell }。
fleet-randomised = 已随机布阵。
fleet-cleared = 已清空舰队。
fleet-restored = 已恢复上次的布阵。

## Battleship: two people at one device

pass-to = 交给{ $name }
pass-device = 请把设备交给{ $name }
pass-device-first = 请先把设备交给{ $name }。
fleets-hidden = 双方舰队都已藏好。
i-am = 我是{ $name }

## Battleship: firing

fire-at-enemy = 向敌方海域开火。
is-aiming = { $name }正在瞄准…
computers-turn = 现在轮到电脑。
shot-miss = { $cell } 未中
shot-hit = { $cell } 命中
shot-sunk = { $cell } 击沉{ ship-name }
shots-told =
    { $who ->
        [you] 你开火：{ $shots }。
       *[other] { $name }开火：{ $shots }。
    }
latest-shots = { $who }：{ $shots }
shot-at-clear-water = { $cell } 不可能有船。如果仍要开这一炮，请再选一次。
battle-won =
    用 { shot-count }击沉所有的船，{ $lost ->
        [0] 己方一艘未沉
       *[other] 己方损失 { $lost } 艘
    }。
type-a-shot = 输入坐标
fire = 开火
aim = 瞄准
typed-not-a-cell = 坐标无效。请输入 A 到 J 的字母和 1 到 10 的数字，例如 B7。
typed-off-grid = { $cell } 不在棋盘上，范围是 A1 到 J10。
typed-too-many = 坐标太多了：本回合只有 { shot-count }。
fire-salvo = 齐射
salvo-progress = 共 { shot-count }，已瞄准 { $aimed } 炮。
salvo-aimed = 已瞄准 { $aimed }/{ $shots }。{ $cells }
salvo-full = 已全部瞄准。请齐射，或点已瞄准的格子取消一炮。
salvo-incomplete = 还需瞄准 { $shots } 炮。
salvo-press-enter = 再按一次 Enter 即可齐射。

## Battleship: rules and options

fleet = 舰队
fleet-set =
    { $set ->
        [russian] 十艘船（俄式）
        [german] 十艘船（德式）
       *[standard] 五艘船
    }
fleet-own = 自定义舰队
fleet-ships = 双方各自的船
fleet-size = { $size } 格
rule-fleet =
    { $set ->
        [russian] 4 至 1 格的十艘船
        [german] 5 至 2 格的十艘船
       *[standard] 五艘船
    }
rule-own-fleet = 舰队 { $sizes }
ships-left = { $status }：{ $all } 艘中的 { $left } 艘
boat-in-hand = 已选{ ship-name }。请选择它的位置。
boat-placed-at = { ship-name }已放在 { $cell }。
cell-chance-about = 概率约 { $percent }%
legend-estimated = 估算的概率（%）
adviser-estimate =
    { $bound ->
        [over] 据估算，可能的布阵超过
       *[about] 据估算，可能的布阵约有
    } { $grouped } 种。
keep-apart = 船不能相邻，斜角也不行
turns = 回合
turns-one-shot = 每人一炮
turns-hit-again = 命中再开一炮
turns-salvo = 齐射
rule-apart = 船不相邻
rule-hit-again = 命中再开一炮
rule-salvo = 齐射
house-rules = 自选规则：{ $rules }
confirm-shots = 点格瞄准，再点即开火
type-shots = 显示坐标输入框
learning = 电脑学习
learning-off = 学习已关闭：电脑每次都把你当作新对手。
learning-nothing-yet = 电脑还没发现什么。它会从你下完的人机对局中学习。
learning-sources = 电脑只参考已结束的对局中你公开的布阵和开过的炮，别的一概不看。
learning-allow = 允许电脑学习我的习惯
learning-forget = 忘掉我的习惯
learning-forget-question = 电脑将忘掉你的所有对局。
learning-forget-consent = 忘掉
learning-forgotten = 电脑已忘掉你的对局。

## A distant friend: the invitation

invite-a-friend = 邀请朋友
invite-about = 发一个链接就能开玩，实时对战或分几天下都行。双方都不需要账号。
invite-name = 你的名字
invite-name-optional = 可不填
invite-one-shot = 分几天下时，每次上线只能开一炮。齐射时每艘船可开一炮。
invite-salvo = 改用齐射
opener = 谁先手
opener-you = 你
opener-friend = 你的朋友
create-link = 创建链接
invitation = 邀请
invitation-send = 把这个链接发给朋友
invitation-link = 邀请链接
qr-code = 邀请链接的二维码
distant-privacy = 每一步都加密传输。中继服务器能看到你的网络地址，但看不到对局。
distant-no-room = 你和朋友还有 { game-count }没下完，已达上限。请先下完或关闭一局。
distant-other-seat-here = 此浏览器已是该对局的另一方。请用其他浏览器打开私人链接。
distant-seat-held = 这个浏览器已在该座位上，且比这条私人链接更新。没有任何改动。
distant-stranger = 走这一步的人不在对局中，第二个座位已先被别人占了。
distant-not-kept = 此浏览器已不再保存这局棋。
distant-game-with = { $game }：对战{ $name }
distant-invited = 已邀请
share-invitation = 来玩一局吧！{ $game }：
share-move = { $game }：我这边好了，打开链接继续：
share-reminder = { $game }：等你呢。
join = 加入
join-invited-by = { $name }邀请你来玩
join-invited = 有人邀请你来玩
join-you-start = 你先走。
join-other-starts = { $name }先走。
join-freed = 你的座位已被腾出。你可以重新加入。
seat-was-freed = 你的座位已被腾出，并由别人坐下了。
seat-is-mine = 其中一个是你的？请在你之前玩的浏览器里点“更多”，再点“私人链接”，然后在这里打开该链接，或把它粘贴到首页。
seat-ask-to-free = 也可以请邀请人点“更多”，再点“腾出座位”。
free-seat = 腾出座位
free-seat-question = 已加入的人将失去座位，你的邀请会重新开放。
distant-connection = 对方收不到？
notify = 轮到我时通知我
notify-on = 只要本网站在后台开着，就会通知你。
notify-blocked = 浏览器不允许本网站发送通知。你可以在浏览器设置中更改。
remind = 提醒
send-link = 发送链接
send-link-again = 再次发送
errand-play =
    { $parcel ->
        [fleet] 先布阵，之后需要发送链接。
        [reply] 先答复朋友，再把链接发过去。
       *[move] 先走这一步，再把链接发给朋友。
    }
errand-send =
    { $parcel ->
        [joining] 请发送链接，让朋友知道你已加入。
        [fleet] 请发送链接，让朋友知道你已布好阵。
        [report] 请发送链接，告诉朋友这次开火的结果。
        [request] 请把带有你的请求的链接发给朋友。
        [reply] 请把带有你的答复的链接发给朋友。
        [ending] 请发送链接，让朋友看到结局。
       *[move] 请把带有你这一步的链接发给朋友。
    }
errand-await =
    { $parcel ->
        [joining] 朋友加入后，会发回一个链接。
        [fleet] 朋友布好阵后，会发来一个链接。
        [report] 朋友需要发回链接，告知你开火的结果。
        [reply] 朋友需要发回带有答复的链接。
        [ending] 朋友需要发回链接，亮出舰队。
       *[move] 朋友走完后，会发来一个链接。
    }
errand-done = 你的链接已包含朋友需要的一切。
errand-withdrawn = 请发送链接，让朋友知道提议已撤回。
distant-offline = 当前离线。恢复联网后会发送你的这一步。

## A distant friend: playing

distant-joined = { $name }已加入。
distant-watching = 两个座位都有人了，你正在观战。
distant-not-your-turn = 还没轮到你。
distant-series-full = 此链接的对局数已达上限。请重新发送邀请。
distant-unreached = 连不上中继服务器，请用链接对局。
distant-unsaved = 此浏览器无法保存对局，所以不会发送任何内容。请腾出存储空间，或允许存储。
connection-test = 测试连接
connection-testing = 正在测试…
connection-works = 着法可以送达。{ $listed } 个中继服务器中有 { $working } 个可用。
connection-fails = 这里没有可用的中继服务器。仍可以用链接发送着法。
connection-none-listed = 本站没有列出中继服务器，所以着法要用链接发送。
connection-no-list = 无法读取本站的中继服务器列表。你联网了吗？
relay-works = 可用，用时 { $seconds } 秒。
relay-unreachable = 连不上。
relay-no-answer = 能连上，但没有回应。
relay-will-not-take = 拒收着法。
relay-withholds = 收下着法，但不转发。
relay-wants-sign-in = 要求登录。
relay-wants-work = 要求工作量证明。
relay-unwelcoming = 不允许此设备使用。
relay-too-often = 请求过多，请稍后再试。
delivery =
    { $state ->
        [connecting] 连接中…
        [sending] 发送中…
        [seen] 已读
       *[sent] 已发送，未读
    }
move-link = 走棋链接
move-link-send = 发送这一步
move-link-about = 如果对方收不到你走的棋，可以改用链接发送。
private-link = 私人链接
private-link-about = 想换个浏览器接着玩，就在那里打开你的私人链接。它包含你的座位和布阵，请勿告诉别人。
private-link-copied = 私人链接已复制。别把它发给朋友。
distant-asks-undo = { $name }请求悔棋
distant-asks-undo-told = { $name }想悔一步棋。
distant-undo-asked = 你已请求悔棋。
distant-undo-declined = { $name }不同意悔棋。
distant-allow = 同意
distant-decline = 拒绝
resign = 认输
resign-question = 这一局确定认输吗？
rematch = 再战一局
distant-wants-rematch = { $name }想再战一局。
distant-rematch-offered = 你已邀请对方再战一局。
distant-offers-game = { $name }提议换个游戏：{ $game }。
distant-game-offered = 你已提议换个游戏：{ $game }。
distant-rematch-declined = { $name }拒绝了再战。
rematch-accept = 接受
rematch-withdraw = 撤回
another-game = 换个游戏
another-game-choice = 游戏
another-game-offer = 提议玩这个
inbox-status =
    { $status ->
        [rematch-offered] 对方想再战一局
        [rematch-awaited] 你已提议再战
        [rematch-declined] 再战被拒绝
        [to-send] 尚未发送
        [won] 你赢了
        [lost] 你输了
       *[seat-freed] 你已没有座位
    }
inbox-game-offered = 对方提议：{ $game }
close-game = 关闭对局
close-game-question = 关闭后双方都无法继续，没下完的对局不计胜负。
distant-closed = 对局已关闭
distant-closed-by = { $name }关闭了对局。
distant-no-winner = 本局不计胜负。
greetings = 说点什么
greeting-hello = 你好！
greeting-good-luck = 祝你好运！
greeting-nice-move = 好棋！
greeting-oops = 哎呀！
greeting-good-game = 这局真精彩！
greeting-must-go = 待会儿回来
greeting-quoted = “{ $greeting }”
greeting-told = { $name }：{ greeting-quoted }

## A distant friend: Battleship

distant-is-placing = { $name }正在布阵
distant-fired-at = 已向 { $cells } 开火
distant-awaits-report = { $name }尚未回应。
distant-fleet-elsewhere = 你的舰队在另一个浏览器里
distant-fleet-elsewhere-detail = 请从那里获取新的私人链接并打开。
distant-unverified = 未验证：有一方的舰队尚未公开。
distant-false-fleet =
    { $who ->
        [you] 你公开的舰队是假的。
       *[other] { $name }公开的舰队是假的。
    }
distant-false-report =
    { $who ->
        [you] 你谎报了战果：报的是“{ $told }”，实际是“{ $truth }”。
       *[other] { $name }谎报了战果：报的是“{ $told }”，实际是“{ $truth }”。
    }

## Rooms

title-room = 房间
friend-room = 开一个房间
friend-room-about = 一个链接供全班或社团使用，还能办比赛。
room-about = 一个链接最多容纳 { $most } 人，可自由对局，也可办比赛。
room-create = 创建房间
room-yours = 你的房间
room-of = { $name }的房间
room-nameless = 请填写名字，好让大家知道你是谁。
room-not-now = 现在已无法这样做。
room-someone-else = 此浏览器已用另一个身份进入该房间。请用其他浏览器打开私人链接。
room-not-kept = 此浏览器已不再保存这个房间。
room-full = 房间已满，最多容纳 { $most } 人。
room-door-closed = 房门已关
room-waiting = 组织者的设备收到消息后，你就能进入。
room-left = 你已离开这个房间。
room-removed = 组织者已将你移出这个房间。
room-come-back = 重新进入
room-you-are-in = { $name }，你已进入房间
room-link = 房间链接
room-scan = 扫码进入
room-people = 成员
room-organiser = 组织者
room-playing = 对局中
room-play = 对局
room-play-with = 与{ $name }对局
room-offer = { $name }想和你下一局。
room-offer-sent = 正在等待{ $name }回应。
room-offer-declined = { $name }拒绝了。
room-friendly = 友谊赛
room-friendlies = 友谊赛
room-watch = 观战
room-no-such-game = 没有收到这局棋的消息，可能已经结束。
room-back = 返回房间
room-projector = 投影视图
room-tournament = 比赛
room-system = 赛制
room-round-robin = 循环赛
room-swiss = 瑞士制
room-i-play = 我也参赛
room-size = { $players } 人 · { $rounds } 轮
room-start = 开始比赛
room-start-question = 排名将重新开始。如需保留当前排名，请先导出。
room-too-few = 比赛至少需要两名选手。
room-awaits-start = 比赛开始前，你可以和任何空闲的人对局。
room-round = 第 { $round } 轮
room-round-of = 第 { $round } 轮，共 { $rounds } 轮
room-earlier-round = 上一轮
room-later-round = 下一轮
room-you-play = 你的对手是{ $name }。
room-to-board = 前往你的棋盘
room-resting = 本轮你休息。
room-bye = 本轮你轮空，得 1 分。
room-games-left = 还有 { $games } 局正在进行。
room-awaits-organiser = 组织者重新打开房间后，比赛会继续。
room-first-place = 第一名：{ $names }
room-over = 比赛已结束
room-standings = 排名
room-column =
    { $column ->
        [rank] 名次
        [name] 名字
        [record] 胜–平–负
        [won] 胜
        [drawn] 平
        [lost] 负
        [tie-break] 小分
        [opponent] 对手
       *[points] 积分
    }
room-gone = 已离开
room-export = 导出 CSV
room-settle = 裁定
room-wins = { $name }获胜
room-void = 双方均不得分
room-settled = 由组织者裁定
room-forfeit = 弃权
room-called-off = 比赛优先，友谊赛已取消。
room-remove = 移出{ $name }
room-remove-about = 未下完的对局判负，已有成绩保留。此操作无法撤销。
room-close-door = 关闭房门
room-end = 结束比赛
room-end-question = 排名将就此确定，未下完的对局不计分。
room-leave = 离开房间
room-leave-question = 未下完的对局判负，再回来只能算新成员。
room-private-about = 想换一台设备继续，就在那里打开你的私人链接。拿到它的人都能在这个房间里以你的身份操作。
room-private-copied = 私人链接已复制，请勿告诉别人。
room-throttled = 中继服务器正在限制此网络，着法可能延迟。
room-unreached = 连不上中继服务器，连上后房间会继续。
summary-room = { $game }（{ $name }）
summary-no-room = 未加入任何房间

## A lone hunt

hunt-goal = 用尽量少的炮弹击沉所有的船。
hunt-progress = 已开 { shot-count }。{ $last }。
hunt-won = { shot-count }全歼
hunt-won-detail = 所有的船都已击沉。
hunt-beat-par = 你胜过了电脑，它平均需要 { $par } 炮。
hunt-missed-par = 电脑平均需要 { $par } 炮。
hunt-closed = 不能再向这支舰队开火了：它已被你全歼，或已过期。
daily-fleet = 每日舰队
daily-today = 今日舰队
daily-yesterday = 昨日舰队
daily-of-day = { $date }的舰队
daily-sunk = 全歼舰队数
daily-rules = 今天所有人面对同一支舰队。只有一次机会，没有提示，中途离开也能回来继续。
daily-tomorrow = 明天会有新的舰队。
daily-share =
    Quadrille 每日舰队，{ $date }
    { shot-count }全歼{ $streak ->
        [0] { "" }
        [1] { "" }
       *[other] ，已连续 { $streak } 天
    }
daily-copied = 成绩已复制，不会泄露答案。
daily-share-par = 基准：{ $par }
spoiler-warning = 这个链接会显示你尚未全歼的每日舰队。
spoiler-challenge = 这个链接会显示你仍在搜寻的舰队。
spoiler-table = 这台设备上有一局双人对局尚未结束，本页可能会显示其中一方的舰队。
spoiler-play-first = 去玩每日舰队
spoiler-show = 仍然查看
friends-fleet = 朋友的舰队
own-challenge-fleet = 你自己的舰队
challenge-hide = 藏一支舰队
challenge-send = 现在把链接发出去吧。
challenge-copied = 链接已复制，发给朋友吧。
challenge-unfinished-fleet = 请先布好整支舰队。{ $reason }
challenge-explained = 朋友打开链接后，要用尽量少的炮弹全歼这支舰队。
challenge-unfinished = 未完成的挑战
challenge-unfinished-hunt = 继续搜寻：已开 { shot-count }，{ hit-count }
challenge-from-friend = 朋友藏好了这支舰队，等你来找。
challenge-own = 这支舰队是你自己藏的，所以本次搜寻不计入统计。
challenge-touching = 船可以相邻。
challenge-apart = 船与船互不相邻，斜角也不相邻。
challenge-hunt-copied = 本次搜寻的链接已复制。
challenge-send-back = 回敬一支你的舰队
challenge-sunk-by-friend = 朋友用 { shot-count }全歼了你的舰队
challenge-hide-another = 再藏一支舰队

## Reviews

review-start = 开局
first-move = 第一步
previous-move = 上一步
next-move = 下一步
last-move = 最后一步
step-of = { $step } / { $steps }
go-to-own-game = 前往你的对局
back-to-game = 返回对局
back-to-daily = 返回每日舰队
back-to-hunt = 返回搜寻
play-on = 从这里接着下
play-on-together = 双人接着下
play-on-seats-computer = 选“从这里接着下”，电脑将接替{ $mover }。
play-on-too-late = 还没轮到你，对局就可能结束。
play-on-before-mistake = 将从这步失误之前接着下。
analysed = 已分析 { $done }/{ move-count }
verdict-mistake = 失误
verdict-good = 好棋
verdict-turning-point = 转折点
verdict-searching = 正在寻找转折点…
verdict-no-clear-mistake = 没有明显失误，但局势在这里下滑最多。
verdict-better = { $cell } 看起来更好。
findings-salvos = 共齐射 { $salvos } 轮。全力电脑每轮的炮数与此相同。
findings-lost-to-luck = 每一炮都选了最高概率：这局输在运气。
next-mistake = 下个失误
verdict-gave-away-win = 错失胜局
verdict-gave-away-draw = 错失平局
verdict-wasted = 不可能有船
insight-missed = 不如改选 { $cell }：{ $reason }
insight-allowed = 这步失误给了对方 { $cell }：{ $reason }
insight-lesson = 课程：{ $idea }
key-completes-line = 可连成一线
cell-highlighted = 已标出
insight-reason =
    { $idea ->
        [block] 这条线必须挡住。
        [under-threat] 棋子正好垫在了威胁下方。
        [fork] 一步造出两个威胁，只能挡住一个。
        [block-and-fork] 不得不挡的一步，同时造出两个威胁。
        [stack] 两个威胁上下相叠，挡住下面的就成全了上面的。
        [chain-of-threats] 每个威胁都逼出应手，直到挡不住为止。
        [quiet-move] 这步看似平静，它准备的胜利却无法阻止。
        [zugzwang] 安全的棋走完后，输的一方只能垫在威胁下方。
        [odd-and-even] 威胁所在行的奇偶有利，各列填满时就会获胜。
        [open-three] 活三变成了活四。
        [open-four] 活四只能挡住一头。
        [four-three] 冲四必须挡，随后活三获胜。
        [double-three] 两个活三只能挡住一个。
        [chain-of-fours] 冲四一个接一个，直到挡不住为止。
        [small-board] 这步能赢下一个小棋盘。
        [steering] 胜方正好被送进决定胜负的棋盘。
        [free-choice] 胜方得以任意落子，拿下决定胜负的棋盘。
        [sacrifice] 现在舍弃一点，之后得到更多。
        [take-all] 这步能吃下一格，现在却留给了对方。
        [safe-line] 这步什么也不送，实战的线却送出了标出的方格。
        [equally-safe] 两条线都安全，残局的结果却不同。
        [equal-gift] 两条线送出的方格一样多，残局的结果却不同。
        [small-gift] 总得送出方格，这样送得最少。
        [double-deal] 让出最后几格，对方就必须接着走。
        [long-chain-rule] 双方都走最佳时会有 { $count } 条长链，这一方只能先打开。
        [finish-ship] 这里更有可能击沉已被击中的军舰。
        [no-room] 这一炮的落点放不下任何剩余的军舰。
        [open-water] 在标出的范围内，军舰经过这里的摆法更多。
        [parity] 只搜标出的一半格子就能找到每艘军舰，这一炮却偏离了它。
       *[line] 这步立刻连成一线。
    }
learn-from-mistakes = 从失误中学习
second-try-title = 找出更好的一步
second-try-count = 失误 { $number }/{ $count }
second-try-task = 实战下的是 { $cell }。下哪里更好？
second-try-no-better = { $cell } 是失误，换一步试试。
second-try-good = 对了：{ $cell } 是步好棋。
findings-mistakes =
    { $who ->
        [you]
            { $count ->
                [0] 未发现你有失误。
               *[other] 你有 { $count } 处失误。
            }
       *[other]
            { $name }：{ $count ->
                [0] 未发现失误
               *[other] { $count } 处失误
            }。
    }
findings-lost-by-degrees =
    { $who ->
        [you] 你没有明显失误，但逐渐落了下风。
       *[other] { $name }：没有明显失误，但逐渐落了下风。
    }
findings-lost-from-start = 只要对方应对无误，这一局从一开始就是输棋。
turning-point = 转折点：第 { $step } 步 { $cell }
turning-point-choice = 转折点：{ $choice }
graph = 局势走势图
graph-standing = 从开局到第 { $moves } 步。圆点表示失误。
graph-ahead =
    { $who ->
        [you] 你占优
       *[other] { $name }占优
    }
graph-hits = { shot-count }中的命中数。虚线是按概率应有的命中数。
shots-by = 开火方
review-other-grid = 开火方自己的海域
legend-review = 开炮前的概率（%）
legend-this-shot = 这一炮
legend-afloat = 未沉的船
skill = 技术
skill-note = 相对于最高概率
luck = 运气
luck-note = 命中数与预期之差
findings-hidden-on-purpose = 这支舰队是全力电脑精心藏的，运气差也可能是它藏得好。
par-pending = 目前已算 { game-count }
par = 基准
par-shots = 全力电脑的平均炮数
par-salvos = 全力电脑的平均齐射轮数

## Puzzles

puzzles-tagline = 找出胜着。每个答案都经过证明。
puzzles-about =
    { $game ->
        [tic-tac-toe] 几道入门题，适合孩子。
        [four-in-a-row] 双杀、叠杀与等着。
        [gomoku] 双重威胁与连续冲四。
        [ultimate] 把对方送进必败之地。
       *[dots-and-boxes] 先舍后得，以小换大。
    }
puzzles-standing = 等级分 { $rating } · 已解 { $solved } 题
puzzles-solved = 已解
puzzles-today = 今日谜题
puzzles-today-about = 解开任意一题即可保持连续天数
puzzle-level =
    { $level ->
        [easy] 简单
        [hard] 困难
       *[middling] 中等
    }
puzzle-level-solved = { $level }，已解开
puzzles-by-idea = 按主题
puzzles-due = 重做 { $count } 道错题
puzzles-none-due = 今天的错题都重做完了。
puzzle-topic = 主题：{ $idea }
puzzle-repeat = 这道题你之前做错过，这次不影响等级分。
puzzle-lesson = 查看课程
puzzle-more = 更多同类题
puzzle-wins-slower =
    { $moves ->
        [1] 下 { $cell } 也能赢，但没达到目标：你可以立即获胜。
       *[other] 下 { $cell } 也能赢，但没达到目标：{ $moves } 步就能取胜。
    }
puzzle-wins-otherwise = 下 { $cell } 也能赢，但目标是连续冲四，{ $moves } 步取胜。
puzzle-today = 今日谜题
puzzle-yesterday = 昨日谜题
puzzle-of-day = { $date }的谜题
puzzle-rating = 你的等级分
puzzle-difficulty = 难度
puzzle-unrated = 这道题不在题库中，不影响你的等级分。
goal-win = { move-count }取胜
goal-fours = 连续冲四，{ move-count }取胜
goal-hold =
    { $moves ->
        [1] 别让对方获胜
       *[other] 守住 { $moves } 步
    }
goal-boxes = 拿下 { $boxes } 格取胜
# A Latin letter takes a space, and 黑棋 or 白棋 none.
puzzle-you-are =
    { $side ->
        [X] 你执 X。
        [O] 你执 O。
       *[other] 你执{ $side }。
    }
puzzle-go-on = 对了！继续。
puzzle-hint = 试试 { $cell }。
puzzle-no-four = { $cell } 不是冲四。每一步都必须威胁连五。
puzzle-loses = 下 { $cell } 会输给 { $reply }。再试试。
puzzle-only-ties = 下 { $cell } 只能打平。再试试。
puzzle-too-slow =
    { $moves ->
        [1] 下 { $cell } 不能立即获胜。再试试。
       *[other] 下 { $cell } 后对方应 { $reply }，就无法在 { $moves } 步内取胜。再试试。
    }
puzzle-too-few-boxes = 下 { $cell } 后，对方至少能得到一半方格。再试试。
puzzle-solved = 解开了！
puzzle-shown = 正解
puzzle-next = 下一题
solution = 答案
solution-ends-daily = 这会结束你唯一的一次机会，本题也不计入连续天数。
solution-show = 查看答案
puzzle-share = Quadrille 每日谜题，{ $date }：{ $game }（{ $level }）
puzzle-share-solved =
    { $streak ->
        [0] 已解开
        [1] 已解开
       *[other] 已解开，连续 { $streak } 天
    }
puzzle-share-unsolved = 未解开
idea-title-line = 连成一线
idea-title-fork = 双杀
idea-title-block-and-fork = 连挡带杀
idea-title-chain-of-threats = 连续威胁
idea-title-quiet-move = 暗藏杀机
idea-title-stack = 叠杀
idea-title-zugzwang = 迫移
idea-title-open-four = 活四
idea-title-four-three = 四三
idea-title-double-three = 双活三
idea-title-chain-of-fours = 连续冲四
idea-title-sacrifice = 先弃后取
idea-title-free-choice = 任意落子
idea-title-steering = 无处可逃
idea-title-take-all = 全部吃下
idea-title-double-deal = 让格
idea-title-safe-line = 选对安全线
idea-title-small-gift = 送得最少
idea-title-block = 挡住连线
idea-title-under-threat = 别垫在威胁下方
idea-title-odd-and-even = 奇数行与偶数行
idea-title-open-three = 活三
idea-title-small-board = 赢下小棋盘
idea-title-long-chain-rule = 长链法则
idea-title-finish-ship = 追击到底
idea-title-no-room = 放不下军舰
idea-title-open-water = 开阔海域
idea-title-parity = 隔格搜索
idea-about =
    { $idea ->
        [fork] 一步造出两个威胁，对方只能挡住一个。
        [block-and-fork] 这步不得不挡的棋，同时造出了两个威胁。
        [chain-of-threats] 每个威胁都逼对方应一手，直到再也挡不住。
        [quiet-move] 第一步暂时没有威胁，但它埋下的后招无法阻挡。
        [stack] 两个威胁上下相叠，挡住第一个就成全了第二个。
        [zugzwang] 对方若能不走就安全，可无论走哪一步都会让你获胜。
        [open-four] 活四的两头都空着，对方只能挡住一头。
        [four-three] 对方必须挡冲四，随后活三就能变成活四。
        [double-three] 两个活三，对方只能挡住一个。
        [chain-of-fours] 每次冲四对方都只有一种应法，又为下一次冲四铺好了路。
        [sacrifice] 先让出一些，换来整局的胜利。
        [free-choice] 对方只能把你送往已关闭的棋盘，于是你可以任意落子。
        [steering] 把对方送进一个棋盘，在那里下哪一格都会把你送向胜利。
        [take-all] 眼前的方格已经够赢，不必再保住控制权。
        [double-deal] 让出最后几格，对方就必须打开下一条链。
        [safe-line] 这条线决定了谁先走完安全的棋，被迫打开第一条长链。
        [small-gift] 总得送出一些方格，先送哪些很关键。
       *[line] 先别想别的，看看有没有一步就能赢的棋。
    }

## Writing a bot. Code stands between backticks, and is not translated. $reason is a whole sentence.

title-bots = 编写机器人
bots-about = 用 JavaScript 编写一个棋手，看它对局。
bots-in-browser = 也可以直接在浏览器里开始：有五个练习，无需安装。
bots-editor = 编辑器
bots-exercises = 练习
bots-tournament = 比赛
bots-unnamed = 机器人
bots-name = 名字
bots-mine = 我的机器人
bots-code = 机器人代码
bots-keys = Tab 键缩进。要离开，先按 Esc 再按 Tab。Ctrl+Enter 运行。
bots-received = 这个机器人来自链接或文件。只有你下令它才会运行，而且接触不到你的数据和网络。
bots-not-saved = 你的代码没有保存在此浏览器中。离开前请先下载。
bots-too-long = 机器人最多只能有 { $most } 个字符。
bots-download = 下载
bots-downloaded = { $file } 已下载。
bots-open-file = 打开文件
bots-file-not-text = 这不是文本文件，所以不是机器人。
bots-new = 新建机器人
bots-delete = 删除
bots-delete-question = 它的代码将永久丢失。
bots-delete-consent = 确认删除
bots-opponent = 对手
bots-games = 局数
bots-run = 运行
bots-stop = 停止
bots-by-hand = 亲自对战
bots-progress = 已下局数：{ $played }/{ $games }
bots-score = 得分率
bots-lost-games = 复盘输掉的对局：
bots-game-number = 第 { $number } 局
bots-console = 控制台
bots-console-empty = `console.log` 的输出会显示在这里。
bots-go-to-line = 转到第 { $line } 行
bots-reference-title = 机器人收到什么
bots-reference =
    每轮到你时都会调用 `move(question)`，它要返回一个格子，例如 `"B2"`。
    `question.legal` 列出可选的格子，`question.moves` 列出已走的各步。
    `question.board` 每行一个字符串，由 `X`、`O` 和表示空格的 `.` 组成。`question.you` 是你的字母。
    `question.play(cell)` 试走一步，返回下一个局面。局面也有自己的 `board`、`legal`、`you` 和 `play`。
    局面的 `turn` 是轮到的字母，`winner` 是胜方的字母或 `null`。对局结束后，`legal` 为空。
    海战棋没有 `play`。`board` 用 `H` 表示命中，用 `M` 表示未中，`question.shots` 列出每一炮的 `cell` 和 `result`。你的舰队会随机布置。
bots-limits = 限制：代码 { $characters } 个字符，每步 { $seconds } 秒。每步最多输出 { $lines } 行，每行 { $length } 个字符。
bots-forfeit = 第 { $number } 局机器人被判负。
bots-forfeits = 机器人被判负。
bots-error = 错误：{ $error }
bots-error-at-line = 第 { $line } 行出错：{ $error }
bots-stray-mark = JavaScript 无法识别字符 { $mark }。请删除它，或改用半角字符。
bots-no-function = 它没有名为 move 的函数。
bots-not-a-cell = 它返回了“{ $answer }”，这不是 B2 那样的格子。
bots-illegal = 它走的 { $cell } 不合规则。{ $reason }
bots-not-a-fleet = 它的 fleet 函数没有返回合规的舰队。
bots-late = 超时：{ $seconds } 秒内没有回应。是不是有死循环？
bots-garbled = 它发送的内容太多，或者不是回答。
bots-not-started = 此浏览器无法启动它。
bots-exercise-title =
    { $id ->
        [win] 取胜
        [block] 阻挡
        [minimax] 极小化极大
        [alpha-beta] Alpha-beta
       *[hunt] 追击
    }
bots-exercise-task =
    { $id ->
        [win] 不要错过能立即获胜的一步。`question.play(cell)` 返回走完一步后的局面。如果它的 `winner` 是 `you`，就返回那个格子。把代码写在 `// …` 的位置。
        [block] 能赢仍要赢，现在还要会挡。如果走完后对手没有 `winningMove`，这一步就是安全的。
        [minimax] 做到永不输棋。补全 `value`：求出 `position` 下每一步的值。如果 `position.turn` 是 `position.you`，返回最大值，否则返回最小值。
        [alpha-beta] 赢下六个四步可胜的局面，每步调用 `play` 不超过 { $tries } 次。这个极小化极大算法需要的次数多得多。轮到你时把 `alpha` 提高到 `best`，轮到对手时把 `beta` 降到它，一旦 `alpha >= beta` 就跳出循环。
       *[hunt] 平均用不超过 { $shots } 炮击沉舰队。随机开炮需要 95 炮。船都是直的，所以先打 `hits` 旁边的格子。
    }
bots-passed = 通过！
bots-next-exercise = 下一个练习
bots-not-yet = 还差一点。
bots-missed-win = 它走了 { $played }，但走 { $cell } 就赢了。
bots-allowed-win = 它走了 { $played }，现在对手走 { $cell } 就能赢。
bots-too-many-tries = 一步调用了 { $tries } 次 play。上限是 { $most } 次。
bots-lost = 它输了这一局。
bots-not-won = 它错过了这场胜利。
bots-too-slow = 它平均用了 { $shots } 炮。上限是 { $most } 炮。
bots-tournament-about = 通过链接或文件收集最多 { $most } 个机器人，进行循环赛。
bots-links = 粘贴机器人的链接
bots-add-links = 添加链接
bots-open-files = 打开文件
bots-add-own = 添加我的机器人
bots-no-links = 这段文字里没有机器人的链接。
bots-link-number = 链接 { $number }
bots-left-out = 未添加{ $source }。{ $reason }
bots-too-many = 一场比赛最多有 { $most } 个机器人。
bots-too-few = 请先添加至少两个机器人。
bots-remove = 移除{ $name }
bots-games-each = 每对的局数
bots-start-tournament = 开始比赛
bots-crosstable = 成绩表
bots-crosstable-about = 等级分采用 Elo 分。带编号的列是对该名次棋手的得分。点名字可查看它的对局。
bots-columns =
    #
    棋手
    等级分
    ±
    积分
    胜
    平
    负
    判负
bots-first-forfeit = { $name }第一次被判负：{ $reason }
summary-bots = { $bots } 个机器人

## The analysis board

title-analysis = 分析
analysis-about = 试走几步，打开棋谱，问问引擎。
analyse = 分析
analysis-game = 游戏
analysis-guide = 双方的棋都由你来下。退回去换一步，它会保存为变化。
analysis-full = 一份分析最多容纳 { $moves } 步。
analysis-deleted = 已删除 { move-count }。“撤销”可恢复变化树。
analysis-undone = 已撤销。
analysis-redone = 已重做。
analysis-rules-differ = 部分内容不符合新规则。
analysis-kept = 原来的棋盘保存在“以往的分析”中。
new-board = 新棋盘
earlier-analyses = 以往的分析
earlier-analysis =
    { $moves ->
        [0] { $game }：摆出的局面
        [1] { $game }：{ $first }
       *[other] { $game }，{ $moves } 步：{ $first }
    }
earlier-full = “以往的分析”已满。请删除一些，再开新棋盘。
earlier-delete = 删除
earlier-delete-question = 删除这份分析？此操作无法撤销。
earlier-delete-consent = 永久删除
variations = 变化
variation = 变化：
make-main-line = 设为主线
delete-move = 从这里删除
cell-foreseen = 引擎推演的第 { $number } 步
engine = 引擎
engine-depth = 深度 { $depth }
engine-proved = 已证明
engine-share = { $side } { $percent }%
line-draws = 平局
line-proved =
    { $moves ->
        [0] 必
       *[other] { $moves } 步
    }{ $value ->
        [win] 胜
       *[loss] 败
    }
line-within =
    { $moves } 步内{ $value ->
        [win] 胜
       *[loss] 败
    }
set-up = 摆棋
set-up-title = 摆出局面
set-up-place = 摆放{ $side }
set-up-clear = 清空
set-up-turn = 轮到
set-up-done = 完成

## Records

record-field = 着法或棋谱
record-example = h8 i9 j10，或完整的 .psq、SGF
record-load = 载入
record-open = 打开棋谱
record-export =
    { $format ->
        [psq] 保存 .psq
        [sgf] 保存 SGF
       *[txt] 复制着法
    }
record-copied = 着法已复制。
record-saved = 已保存为 { $name }。
record-loaded =
    { $moves ->
        [0] 已打开一个{ $game }局面。
       *[other] 已打开{ $game }棋谱，共 { $moves } 步。
    }
record-unchanged = 棋盘保持不变。
record-no-moves = 其中没有着法。每一步请写成字母加数字，例如 h8。
record-too-large = 棋谱超过了 { $kilobytes } KB。
record-too-deep = 棋谱的节点深度超过了 { $depth } 层。
record-other-size = 棋谱的棋盘大小是 { $size }，而这里的五子棋用 15×15、19×19 或 20×20 棋盘。
record-renju-size = 棋谱的棋盘大小是 { $size }，而连珠只用 15×15 棋盘。
record-not-a-move = 第 { $number } 步“{ $text }”不是有效的着法。
record-illegal = 第 { $number } 步不合规则：{ $reason }
record-out-of-turn = 第 { $number } 步 { $cell } 的行棋顺序不对。
record-bad-set-up = 摆出的棋子不构成有效局面：{ $reason }
record-late-set-up = 棋谱在第一步之后增删了棋子，这里的游戏都不支持。
record-cut-off = 棋谱不完整，缺少最后的括号。
record-not-sgf = 开头像是 SGF 棋谱，但无法按此格式读取。
record-bad-line = 第 { $line } 行“{ $text }”不是有效的着法。
record-wrong-encoding = 棋谱文本的编码与其 CA 所标的不符，会丢失着法。请改正 CA，或删除注释。
record-pass = 第 { $number } 步是停一手，这里的游戏都不支持。
record-cut-short = 这一步及之后的着法已略去。
record-variations-cut = 有变化在停一手或禁手之前提前结束。
record-variation-leads = 主线结束之处由一个变化接续。
record-further-games = 只打开了其中的第一局。
record-unknown-rule = 无法识别其规则“{ $rule }”。
record-unread = 无法读取这些属性：{ $names }。
record-no-sides = Swap2 的选择已略去。
record-no-comments = 注释和标记已略去。
record-no-details = 姓名等信息已略去。
record-from-bottom = 从下往上数行
record-turned = 棋谱的第 1 行现在位于最下方。

## Courses

course-computer = 电脑如何思考
course-about =
    { $course ->
        [tic-tac-toe] 连线、双杀，立于不败
        [battleship] 往哪里打，往哪里藏
        [ultimate] 把对方送到哪里，哪些小棋盘重要
        [gomoku] 活三、冲四与双重威胁
        [four-in-a-row] 双杀、叠杀、奇数行与偶数行
        [dots-and-boxes] 链、环与让格
       *[computer] 极小化极大、剪枝与概率计算
    }
course-lessons = 共 { $lessons } 课
course-lessons-done = 已完成 { $done } 课，共 { $lessons } 课
course-start = 开始
course-play = 来一局
course-done = 课程全部完成！
all-courses = 全部课程
all-lessons = 课程目录
no-such-lesson = 这门课程里没有这一课。
adviser-title = 海战参谋
adviser-about = 为你的纸上对局计算概率。
lesson-number = 第 { $number } 课，共 { $lessons } 课
lesson-idea = 要点
lesson-task = 第 { $number } 题
lesson-task-done = 第 { $number } 题，已解开
lesson-show-next = 下一步
lesson-try = 试一试
lesson-next-task = 下一题
lesson-next = 下一课
lesson-done = 本课完成！
lesson-is-done = 已完成
lesson-only-shown = 先看示范，接下来就轮到你。
learn-watch-it = 在分析棋盘上看它思考
cell-shaded = 已标色
cell-wrong-move = 坏棋
cell-threat-of = { $side }的威胁
sea-goal-aim = 选一个好目标
sea-goal-find = 找到最后一艘船
sea-goal-sink = 击沉一艘船
sea-goal-safest = 哪艘船藏得最好？
sea-goal-riskiest = 哪艘完好的船最危险？
sea-good-shot = 打得好：概率为 { $percent }%。
sea-poor-shot = { $cell } 的概率只有 { $percent }%。
sea-no-room = { $cell } 不可能有船。
sea-best-shot = 最好的格子有 { $percent }%。
sea-choose-a-ship = 请选一艘没被击中的船。
sea-exposure = 在对方看来，它所在格子的概率最高为 { $percent }%。
sea-safer = 还有更安全的。
sea-riskier = 还有更危险的。
exercise-restart = 重新开始

## Lessons

lesson-title-tic-tac-toe-three = 三子连线
lesson-text-tic-tac-toe-three = 横、竖或斜着连成三个就赢了。能连成一线，就马上连。不能的话，看看对方能不能，再把那一格挡住。
lesson-title-tic-tac-toe-forks = { idea-title-fork }
lesson-text-tic-tac-toe-forks = 一条线上有两子、第三格还空着，就是威胁。双杀就是一步形成两个威胁。对方只能挡住一个，你就用另一个取胜。
lesson-title-tic-tac-toe-looking-ahead = 谋划双杀
lesson-text-tic-tac-toe-looking-ahead = 威胁会迫使对方应对，所以你能提前一步谋划双杀；有时也要先走一步不带威胁的棋。防守时，要在双杀出现之前化解它。对方占角就占中心，对方占了两个对角就占边。
lesson-title-four-in-a-row-four = 四子连线
lesson-text-four-in-a-row-four = 选一列，棋子就会落到最下面。横、竖或斜着连成四个就赢了。找出能连成四子的那一列。
lesson-title-four-in-a-row-blocking = { idea-title-block }
lesson-text-four-in-a-row-blocking = 威胁是指再下一子就能连成四子的空格。每步之前先找对方的威胁，尤其是斜线上的，对方够得着的就要挡住。在最底下一行，即使只有两子，只要两边都有空位也得应对。
lesson-title-four-in-a-row-under-a-threat = { idea-title-under-threat }
lesson-text-four-in-a-row-under-a-threat = 有些威胁悬在半空，棋子暂时还落不到那里。如果你下在对方威胁的正下方，对方接着往上一放就赢了。先找出这些格子，避开它们所在的列。
lesson-title-four-in-a-row-forks = { idea-title-fork }
lesson-text-four-in-a-row-forks = 单个威胁一挡就没了，所以要一次造出两个。可以是两端都空着的三连，也可以是经过新棋子的两条线。两个制胜格都必须是棋子马上够得着的。
lesson-title-four-in-a-row-stacks = { idea-title-stack }
lesson-text-four-in-a-row-stacks = 同一列里上下紧挨的两个威胁，本身就能取胜。对方必须挡下面那个，你正好够到上面那个。找一找终点落在同一列的两条线。
lesson-title-four-in-a-row-forcing = { idea-title-chain-of-threats }
lesson-text-four-in-a-row-forcing = 只要你一直造威胁，对方下哪里就由你决定。把对方被迫下的棋子当作台阶，直到形成双杀或叠杀。如果眼下的威胁还走不到那一步，就找一步让对方防不胜防的暗着。
lesson-title-four-in-a-row-waiting = { idea-title-zugzwang }
lesson-text-four-in-a-row-waiting = 谁都不能停着，所以到了残局，安全的棋会走完。那时谁被迫下在威胁下方，谁就输。数一数还有几个安全的格子，确保最后一个归你。
lesson-title-four-in-a-row-odd-and-even = { idea-title-odd-and-even }
lesson-text-four-in-a-row-odd-and-even = 从下往上数，标色的是奇数行。其他列都填满后，最后一列的奇数行归先手，偶数行归后手。所以 X 想要标色行上的威胁，O 想要未标色行上的。
lesson-title-gomoku-five = 五子连线
lesson-text-gomoku-five = 横、竖或斜着连成五个就赢了。已有四个，就补上第五个，补在空当里也行。对方有四个，就马上挡住。
lesson-title-gomoku-open-four = { idea-title-open-four }
lesson-text-gomoku-open-four = 四子紧连、两端都空，就挡不住了。它由活三而来：一条线上的三子，中间可以有一个空当，两边都有余地。要看清两端都没被堵住。
lesson-title-gomoku-open-three = { idea-title-open-three }
lesson-text-gomoku-open-three = 等对方成四再挡，那就是活四，来不及了。所以见到活三要马上应对。紧贴着下在它的一端；如果中间有空当，也可以下在空当里。
lesson-title-gomoku-two-fours = 双四
lesson-text-gomoku-two-fours = 一端被堵的三只能走成冲四，很容易挡。但在两条这样的线的交点上，一步就能形成两个四。即使轮到你防守，也要找找交点。
lesson-title-gomoku-four-three = { idea-title-four-three }
lesson-text-gomoku-four-three = 许多对局都赢在同时形成冲四和活三的一步上。对方必须挡冲四，就顾不上活三了。活三随即变成活四。
lesson-title-gomoku-double-three = { idea-title-double-three }
lesson-text-gomoku-double-three = 在两个活二的交点上，一步就能形成两个活三。对方只能挡一个，另一个就成了活四。它比冲四慢，所以先要确认对方没有冲四可以反击。
lesson-title-gomoku-chain-of-fours = { idea-title-chain-of-fours }
lesson-text-gomoku-chain-of-fours = 冲四只有一种应法，所以你能算得很远。每次冲四还会多出一子，可能引出下一个冲四。先在心里算到出现两个威胁，再动手。
lesson-title-gomoku-initiative = 保持先手
lesson-text-gomoku-initiative = 活三也能逼对方应，但应法不止一种，所以你的计划必须对每一种都成立。交替使用活三和冲四，直到两个威胁会合。有时最好的一步暂时没有威胁，却备好了两种胜法。
lesson-title-ultimate-three-boards = 三盘连线
lesson-text-ultimate-three-boards = 三子连线赢下一个小棋盘，三个小棋盘连线就赢了整局。你必须下在亮起的小棋盘里。在那里找出赢下第三盘的一步。
lesson-title-ultimate-sending = 送到哪里
lesson-text-ultimate-sending = 你下的格子决定对方的小棋盘：下在左上格，对方就得去左上的小棋盘。所以先找出对方能取胜的小棋盘。别把对方送到那里，也别送到已分胜负或已下满的小棋盘，那样对方就能任意落子。
lesson-title-ultimate-which-boards = 哪些小棋盘重要
lesson-text-ultimate-which-boards = 小棋盘的价值取决于经过它的线。在被对方堵住之前，中心有四条，角有三条，边有两条。可以选的时候，就拿与你已有的小棋盘连成一线的那个。
lesson-title-ultimate-steering = { idea-title-steering }
lesson-text-ultimate-steering = 即使只差一步就赢，你也得先被送到那个小棋盘。所以要把对方送到空格很少的小棋盘。如果每个空格都会让你走出制胜的一步，对方就输定了。
lesson-title-ultimate-free-choice = { idea-title-free-choice }
lesson-text-ultimate-free-choice = 指向已分胜负或已下满的小棋盘的格子，会让下一位任意落子。关闭的小棋盘越多，这样的毒格就越多。把对方送到躲不开它们的地方。
lesson-title-ultimate-sacrifice = { idea-title-sacrifice }
lesson-text-ultimate-sacrifice = 算数的只有大棋盘上的连线，而不是你赢了几盘。只要对方连不成线，就可以让对方赢下一个小棋盘。关键是对方那一步会把你送到哪里。
lesson-title-dots-and-boxes-boxes = 吃下方格
lesson-text-dots-and-boxes-boxes = 画上方格的第四条边，它就归你。然后你再走一步，所以可以一格接一格地吃。吃到一半以上就赢了。
lesson-title-dots-and-boxes-safe-lines = { idea-title-safe-line }
lesson-text-dots-and-boxes-safe-lines = 画上方格的第三条边，就等于把它送给对方。不构成任何方格第三条边的线才是安全线。画下最后一条安全线，对方就只好开始送格。
lesson-title-dots-and-boxes-short-chains = { idea-title-small-gift }
lesson-text-dots-and-boxes-short-chains = 安全线用完后，方格会连成链，画一条线就送出整条链。所以要送最短的。对方吃完还得再走一步，于是为你打开下一条链。
lesson-title-dots-and-boxes-double-cross = { idea-title-double-deal }
lesson-text-dots-and-boxes-double-cross = 把一条链全吃掉，你就得打开下一条。不如把线画在链的另一头，让出最后两格。对方一条线吃下这两格，就得为你打开下一条链。
lesson-title-dots-and-boxes-chain-of-two = 两格的链
lesson-text-dots-and-boxes-chain-of-two = 从端头打开两格的链，对方可以把这两格让回给你。所以要把线画在两格中间。这样对方就没法让格，只能为你打开下一条链。
lesson-title-dots-and-boxes-loops = 环
lesson-text-dots-and-boxes-loops = 环是首尾相接的链。要在环里保住控制权，必须让出四格：画一条线把它们分成两对。这个代价不小，所以先算一算：有时全部吃下更好。
lesson-title-dots-and-boxes-long-chain-rule = { idea-title-long-chain-rule }
lesson-text-dots-and-boxes-long-chain-rule = 谁被迫先打开三格或更长的长链，谁通常就输。为此，先手希望点数加长链数是偶数，后手希望是奇数。环不算在内，这里 X 是先手。
lesson-title-dots-and-boxes-sacrifice = { idea-title-sacrifice }
lesson-text-dots-and-boxes-sacrifice = 安全线不一定是好棋。如果画完安全线后轮到你打开长链，不如现在就送出一两格。这样，先无棋可走的就换成了对方。
lesson-title-battleship-first-shots = 最初几炮
lesson-text-battleship-first-shots = 海里藏着五艘船，打中一艘船的所有格子就能击沉它。先打中间附近：那里比边上更容易有船。打中之后，就打紧挨着的格子。
lesson-title-battleship-finishing = { idea-title-finish-ship }
lesson-text-battleship-finishing = 已被击中的船是最好的目标。先试命中处旁边有余地的格子，第二次命中就能看出方向。顺着打下去，落空后再从另一端继续。
lesson-title-battleship-touching = 紧挨着的船
lesson-text-battleship-touching = 连成一线的命中不一定是同一艘船。如果两端都落空却没有船沉没，那就是几艘船并排挨着，要朝垂直方向打。击沉之后多出来的命中，也属于另一艘船。
lesson-title-battleship-gaps = { idea-title-no-room }
lesson-text-battleship-gaps = 看看还有哪些船没沉，各有多长。横竖都放不下它们的空隙一定是空的。只打还放得下船的地方。
lesson-title-battleship-likeliest = { idea-title-open-water }
lesson-text-battleship-likeliest = 数一数船有多少种摆法能盖住某一格：摆法越多，这一炮越好。长空隙的中间胜过两端。最好的是两条空隙交叉的格子。
lesson-title-battleship-chessboard = { idea-title-parity }
lesson-text-battleship-chessboard = 最短的船也占着相邻的两格，所以像棋盘黑白格那样隔一格打一格，就能找到所有的船。只打一种颜色，就只需搜半片海。如果剩下最短的船有三格，每三格打一格就够了。
lesson-title-battleship-hiding = 藏好舰队
lesson-text-battleship-hiding = 高手会先打中间，再打每个命中处的周围。所以靠边的船往往很晚才被发现，紧挨着别的船的则很早暴露。不过别把船全藏在边上：对手一旦察觉，就会先搜那里。
lesson-title-computer-minimax = 向前推演
lesson-text-computer-minimax = 井字棋里没有隐藏的信息，所以电脑可以试遍每一步、每一种应对，一直推演到终局。假设对手也这样做，那么一个局面的分值就是其中最佳一步的分值。这就是极小化极大算法。
lesson-title-computer-alpha-beta = 跳过无关的分支
lesson-text-computer-alpha-beta = 只要有一种应对表明某步棋不比已找到的更好，其余的应对就不会改变选择。Alpha-beta 剪枝会跳过它们，得到的分数却完全相同。一步步走完同一棵树，看它如何剪枝。
lesson-title-computer-own-position = 试试你自己的局面
lesson-text-computer-own-position = 在棋盘上随意落子，两棵树都会跟着变化。展开列表中的分支，看看 Alpha-beta 剪枝省下了多少局面。
lesson-title-computer-counting = 数清隐藏的布阵
lesson-text-computer-counting = 海战棋里的船是藏起来的，所以电脑会根据已知的战果，数出这些船所有可能的摆法。其中覆盖某一格的布阵所占的比例，就是该格的命中概率。
lesson-title-computer-too-big = 博弈树太大怎么办
lesson-text-computer-too-big = 五子棋、终极井字棋和大棋盘的点格棋局面太多，无法搜索到终局。这时电脑会在一秒内尽量往深处算，剩下的靠估计。在任意对局中选择“显示电脑的思路”即可观看。
lesson-title-computer-arena = 编写你自己的棋手
lesson-text-computer-arena = Quadrille 自带竞技场：用一条命令，就能让你用任何语言写的机器人对战这里的棋手，或对战全班同学。第一个机器人只需十行代码，示例见 Quadrille 源代码中的 docs/arena.md。

## Lessons’ steps

lesson-text-step-your-threat = 再下一步就能连成一线。
lesson-text-step-their-threat = 对方下在标记处就会获胜。
lesson-text-step-blocked = 及时挡住了。
lesson-text-step-won = 你赢了。
lesson-text-step-find = 注意标出的这一步。
lesson-text-step-must-block = 形成威胁，对方必须挡。
lesson-text-step-two-threats = 同时两个威胁！
lesson-text-step-only-one = 对方只能挡住一个。
lesson-text-step-under = 下在禁止标志处，对方就够得着了。
lesson-text-step-keep-off = 下在别处，对方就够不着。
lesson-text-step-stacked = 两个威胁，上下相叠。
lesson-text-step-lifts = 挡住下面的，就垫起了上面的。
lesson-text-step-waiting = 你的威胁还够不着，先等一等。
lesson-text-step-no-safe-move = 对方已经无安全的棋可走。
lesson-text-step-odd-threat = 你是先手，威胁在奇数行。
lesson-text-step-their-three = 对方下在任何一端都是活四。
lesson-text-step-three = 活三，对方必须应。
lesson-text-step-open-four = 活四：两端都能成五。
lesson-text-step-four-three = 冲四和活三同时形成！
lesson-text-step-two-threes = 同时两个活三！
lesson-text-step-sent = 上一步在小棋盘中的位置，决定下一个小棋盘。
lesson-text-step-small-board = 三子连线，赢下小棋盘。
lesson-text-step-bad-cells = 下在任何禁止标志处，对方都能走到那里。
lesson-text-step-choose-board = 能赢的小棋盘不止一个，但只有一个能连成线。
lesson-text-step-let-them = 对方现在能赢下一个小棋盘。让给他！
lesson-text-step-take = 有个方格已有三条边，画上第四条。
lesson-text-step-again = 它归你了，你再走一步。
lesson-text-step-enough = 超过一半的方格归你了。
lesson-text-step-safe = 只有标出的这条线不会送格。
lesson-text-step-chains = 没有安全线了：每个方格都在链里。
lesson-text-step-smallest = 送出最短的：只有一格。
lesson-text-step-must-open = 对方只好为你打开一条链。
lesson-text-step-decline = 别吃这几格，改画标出的线。
lesson-text-step-split = 画在两格中间，别画在端头。
lesson-text-step-count = 16 个点加 2 条长链：偶数，正合先手之意。
lesson-text-step-safe-loses = 在这里，画任何安全线都会输。
lesson-text-step-fleet = 五艘船藏在海里。这次可以偷看。
lesson-text-step-where = 最后一艘船可能在哪里？
lesson-text-step-own-fleet = 这是你的舰队。对方会先搜哪里？
lesson-text-step-pattern = 隔一格打一格。

## How the computer thinks

learn-levels = X 胜记 +1，平局记 0，O 胜记 −1。所以 X（MAX）选最高分，O（MIN）选最低分。
search-max = MAX
search-min = MIN
search-diagram = 博弈树。搜索的每一步在下方都有说明。
search-step = 下一步
search-step-back = 上一步
search-play = 播放
search-pause = 暂停
search-alpha-beta = Alpha-beta 剪枝
search-count = 已访问局面：{ $visited }/{ $nodes }。
search-start = 这是对局所有可能的走向。按“下一步”开始搜索。
search-root =
    { $side ->
        [max] 轮到 X，它想要最高分。
       *[min] 轮到 O，它想要最低分。
    }
search-try =
    { $side ->
        [max] 试试 { $token } 下在 { $cell }。现在 X 想要最高分。
       *[min] 试试 { $token } 下在 { $cell }。现在 O 想要最低分。
    }
search-leaf = { $token } 下在 { $cell }，对局结束，分值为 { $value }。
search-best = { $cell } 传回 { $value }：这是 { $token } 目前在这里的最好结果。
search-no-better = { $cell } 传回 { $value }：对 { $token } 来说并不更好，保留之前的一步。
search-cut =
    { $side ->
        [max] 剪枝！X 在这里至少能得 { $value }，而 O 在别处已能把 X 限制在 { $limit }。其余走法不会影响结果。
       *[min] 剪枝！O 在这里能让 X 最多得 { $value }，而 X 在别处已能得到 { $limit }。其余走法不会影响结果。
    }
search-done = 这个局面的分值为 { $value }，{ $token } 下在 { $cell }。
search-game-over = 对局已结束，没有可搜索的了。请在下方退回一步。
search-too-big = 这棵树太大，画不下。请在下方接着下，直到空格不超过 { $most } 个。
learn-adviser = 标记几炮，看着布阵数往下降。这个棋盘会保存，所以在纸上玩时也能给你当参谋：按顺序输入你的每一炮，以及对方报的结果。
tree-back = 退回一步
tree-empty = 清空棋盘
tree-wins = { $token } 胜
tree-draw = 平局
tree-positions = { $grouped } 个局面
tree-summary = 双方都不失误时：{ $outcome }。极小化极大算法要访问 { $positions }才能确定。Alpha-beta 剪枝只访问 { $visited } 个就得出同样的答案，省去了 { $saved } 个。
tree-branch = { $token } 下在 { $cell }：{ $outcome }
tree-leaf = 对局到此结束
tree-pruned = 已剪枝：跳过 { $positions }
tree-visits = Alpha-beta 访问 { $visited }/{ $nodes } 个局面
adviser-mark-as = 把下一格标记为
adviser-miss = 未中
adviser-hit = 命中
adviser-sank = 击沉{ ship-name }
adviser-unmarked = 未炮击
adviser-clear = 清空棋盘
adviser-counting = 计算中…
adviser-layouts =
    { $count ->
        [1] 可能的布阵只剩一种。
       *[other] 可能的布阵有 { $grouped } 种。
    }
adviser-correct-it = 请改正标记，或按“撤销”。
adviser-already-marked = { $cell } 已经是这个标记了。要改正，请先选择其他标记。
adviser-not-marked = { $cell } 没有可擦除的标记。
adviser-erased = 已擦除 { $cell }。
legend-adviser = 该格有船的布阵所占的百分比。方框是电脑会打的位置。

## Progress, and the statistics below it

choose-a-game = 选择游戏
progress-welcome = 从这里开始进步
progress-welcome-about = 赢一局棋、解一道题或学完一课，这里就会显示你的进步和下一步。
progress-or-lesson = 也可以从第一课学起
progress-other-games = 试试其他游戏
progress-lessons = 已学 { $done }/{ $lessons } 课
progress-rating = 解题等级分
progress-rating-since = { $date }以来的等级分
progress-missed = 最常错过的主题
progress-times = { $times } 次
progress-practise = 练习
progress-practise-idea = 练习：{ $idea }
next-step = 下一步
next-step-lesson = 课程：{ $title }
next-step-game = 挑战“{ $strength }”
next-step-puzzle = 解一道题
statistics-of = 统计：{ $game }
bar-won = { $count } 胜
bar-lost = { $count } 负
bar-drawn = { $count } 平
bar-abandoned = { $count } 局放弃
bar-won-by = { $seat }胜 { $count } 局
best-quickest = 最快获胜
best-in-shots = 炮
best-in-moves = 步
best-wins-in-a-row = 最长连胜
best-days-in-a-row = 最长连续天数
daily-streak = 连续天数
best-streak-now = 当前 { $now }
best-accuracy = 命中率
best-of-shots = 占全部炮数
trend-score = 最近 { game-count }的净胜局数
trend-shots = 最近 { $wins } 场胜局所用的炮数：越少越好
trend-described = 一条从 { $first } 到 { $last } 的折线
opponent-friend = 朋友
opponent-pair = { $first }和{ $second }
opponent-distant = 远程的朋友
opponent-challenge = 挑战
opponent-computers = 电脑对电脑
assisted = 有辅助
histogram = 获胜所用炮数
histogram-bin = { $from }–{ $to } 炮
histogram-wins = { $wins } 胜
recent-games = 最近的对局
recent-show-all = 显示全部
recent-game = { $game }：{ $result }
recent-won = 胜
recent-lost = 负
recent-drawn = 平
recent-won-by = { $seat }胜
statistics-erase = 清除统计
statistics-erase-question = 所有战绩、已存的对局和对局中错过的主题都将被清除。进行中的对局和得分会保留。
statistics-erase-consent = 确定清除
statistics-erased = 统计已清除。

## Export and import

backup-explained = 对局、得分、统计和设置只保存在此浏览器中。用一个文件就能全部带到另一个浏览器。
backup-may-be-erased = 如果七天没有访问，Safari 就会清除这些数据。请不时导出备份。
export = 导出
exported = 已导出，文件在你的下载内容中。
export-failed = 此浏览器未能保存文件。
import = 导入
import-preview = 导入后的变化
import-warning = 导入此文件将带来这些变化。如果以后可能想恢复，请先导出。
import-confirm = 确认导入
import-adds = { $part }：添加文件中的内容（{ $after }）。
import-merges = { $part }：与文件中的内容合并（合并后：{ $after }）。
import-conflict = { $part }：要保留哪一个？
import-keep = 保留此浏览器的：{ $summary }
import-take = 改用文件中的：{ $summary }
import-changes-language = 语言将切换为{ $language }。
import-sets-aside = 文件中已损坏或来自较新版本的数据（{ piece-count }）将隔离保存，以后导出时仍会包含。
import-nothing-new = 导入此文件不会带来任何变化：其中的内容这里都有了。
import-unchanged = 未做任何更改。
imported = 已导入。
import-full = 此浏览器的存储空间放不下这个文件，因此没有导入任何内容。请腾出空间后重试。
import-blocked = 此浏览器禁用了存储，导入的内容在你离开后就会丢失。请保留文件。
file-unreadable = 无法读取此文件。
file-too-large = 此文件超过 5 MB，太大了，不会是 Quadrille 的备份。
file-too-deep = 此文件嵌套过深，不会是 Quadrille 的备份。
file-empty = 此文件是空的。
file-cut-off = 此文件不完整，缺少结尾。
file-not-text = 此文件不是文本，因此不是 Quadrille 的备份。
file-not-json = 此文件不是 JSON：第 { $line } 行第 { $column } 列有错。
file-not-a-backup = 此文件是 JSON，但不是 Quadrille 的备份。
file-newer = 此备份来自较新版本的 Quadrille。请更新后重新导入。
summary-settings =
    { $theme ->
        [light] 浅色
        [dark] 深色
       *[system] 系统
    }主题，声音{ $sound ->
        [off] 关闭
       *[on] 开启
    }
summary-daily = 已全歼 { $fleets } 支舰队
summary-hunts = { $hunts } 次搜寻
summary-puzzles = 已解 { $solved } 题
summary-rung = { $game }为{ $strength }难度
summary-lessons = 已完成 { $done } 课
summary-finished-game = 一局已结束的对局
summary-open-game =
    { $moves ->
        [0] 尚未开局
       *[other] 对局进行中，已走 { move-count }
    }
summary-analyses = { $boards } 个棋盘
summary-table = { $game }，比分 { $first }:{ $second }
summary-players = { $first }对{ $second }
summary-move = 第 { $number } 步是 { $cell }
summary-speed = 速度：{ $speed }
summary-not-learning = 学习已关闭
summary-placing = 已布置舰队，尚未开火
summary-seats = { game-count }（作为{ $seat }）
summary-seat-used = 最后使用于{ $date } { $time }
set-aside-count = 因损坏或来自较新版本而隔离的数据：{ piece-count }。“导出”时会原样包含。
set-aside-download = 下载隔离的数据
set-aside-delete = 删除隔离的数据
set-aside-delete-question = 如果没有下载，这些数据将永久丢失。
set-aside-delete-consent = 确定删除
set-aside-deleted = 隔离的数据已删除。

## Names shared with the engine

ship-name =
    { $ship ->
        [carrier] 航空母舰
        [battleship] 战列舰
        [cruiser] 巡洋舰
        [submarine] 潜艇
        [patrol-boat] 巡逻艇
       *[destroyer] 驱逐舰
    }
ship-other-name =
    { $other ->
        [carrier] 航空母舰
        [battleship] 战列舰
        [cruiser] 巡洋舰
        [submarine] 潜艇
        [patrol-boat] 巡逻艇
       *[destroyer] 驱逐舰
    }
ninth-name =
    { $board ->
        [0] 左上
        [1] 上方
        [2] 右上
        [3] 左侧
        [4] 中央
        [5] 右侧
        [6] 左下
        [7] 下方
       *[8] 右下
    }

## Lists

list-more = { $list }、{ $item }
list-last = { $list }和{ $item }

## What the rules refuse

why-game-over = 对局已结束。
why-cell-off-grid = { $cell } 不在棋盘上。
why-cell-taken = { $cell } 已有棋子。
why-cell-already-fired-at = { $cell } 已经打过了。
why-cell-in-closed-board = { $cell } 所在的棋盘已关闭。
why-cell-in-wrong-board = { $cell } 不在指定的棋盘里：上一步把你送到了{ ninth-name }棋盘。
why-ship-off-grid = { ship-name }会超出棋盘。
why-ship-overlaps = { ship-name }会与{ ship-other-name }重叠。
why-ship-touches = { ship-name }会挨着{ ship-other-name }，而船不能相邻，斜角也不行。
why-ship-already-placed = { ship-name }已经放好了。
why-ship-surplus = 这支舰队没有更多的{ ship-name }了。
why-fleet-count = 一支舰队有 1 至 { $most } 艘船。
why-fleet-size = 一艘船占 1 至 { $most } 格。
why-fleet-no-room = 这么多船无法互不相邻地放进棋盘。
why-chance-about = 约 { $percent }%
why-ship-missing = { ship-name }还没放置。
why-ship-misshapen = { ship-name }必须占据一条直线上的 { $size } 格。
why-rules-side = 棋盘的宽和高都须为 3 到 15 格。
why-rules-line = 连子数须为 3 到 6。
why-rules-line-too-long = 这个棋盘上无法连成 { $line } 子。

## Questions that the engine cannot answer

why-bad-question = 电脑没能理解这个问题。
why-unreadable-answer = 无法读取电脑的回答。
why-no-move-left = 对局已结束
why-goal-too-hard = 证明这个目标耗时太长。
why-goal-not-of-game = 这个游戏没有这样的目标。
why-refused-move = 第 { $number } 步：{ $fault }
why-refused-shot = 第 { $number } 炮：{ $fault }
why-ship-already-sunk = { ship-name }已经被击沉了。
why-all-sunk = 所有的船都已击沉，对局结束。
why-contradiction = 战果互相矛盾：没有任何布阵能让第 { $number } 炮（{ $cell }）{ $claim }。
why-contradiction-apart = 战果互相矛盾：在船不相邻的规则下，没有任何布阵能让第 { $number } 炮（{ $cell }）{ $claim }。
why-claim-miss = 落空
why-claim-hit = 命中而不击沉
why-claim-sunk = 击沉{ ship-name }
why-claim-sunk-as-outlined = 击沉所标位置的{ ship-name }

## Battleship's hints

why-chance = { $percent }%
why-chance-tiny = 1% 以下
why-chance-huge = 99% 以上
why-aim-certain = { $cell }：在所有可能的布阵中，这一格都有船。
why-aim-chance = { $cell }：在所有可能的布阵中，这一格有船的占 { $chance }。
why-aim-ahead = { $fact }{ $likeliest } 的概率更高（{ $best_chance }），但电脑预计打 { $cell } 能让之后的搜索更省事。
why-aim-salvo = 命中率最高：{ $shots }。
why-aim-salvo-shot = { $cell }（{ $chance }）

## Battleship's review

why-shot-rival = { $cell } 的概率为 { $chance }
why-shot-spare = { $cell } 不可能有船，不过这轮齐射的炮弹有富余。
why-shot-wasted = { $cell } 不可能有船；{ $rival }。
why-shot-certain = { $cell } 必定命中。
why-shot-likeliest = { $cell } 是当时概率最高的一格：{ $chance }。
why-shot-among-likeliest =
    { $count ->
        [1] { $cell } 是最可能有船的一格，概率为 { $chance }。
       *[other] { $cell } 是最可能有船的 { $count } 格之一，概率为 { $chance }。
    }
why-shot-fair = { $cell } 这一炮还不错，概率为 { $chance }；{ $rival }。
why-shot-as-clever = { $cell } 也是全力电脑的选择，概率为 { $chance }；{ $rival }。
why-shot-poor = { $cell } 的概率只有 { $chance }；{ $rival }。

## What Clever has learned

why-habits-no-games = 你还没有下完的对局可供电脑学习。
why-habits-none = 电脑暂时没发现你有什么习惯。
why-habits = 电脑发现你习惯{ $habits }。
why-habit-in-fleets = { $habit }（最近 { $total } 次布阵中有 { $count } 次）
why-habit-in-ships = { $habit }（最近 { $total } 艘船中有 { $count } 艘）
why-habit-in-openings = { $habit }（最近开局阶段的 { $total } 炮中有 { $count } 炮）
why-habit-repeats = 重复使用同一种布阵
why-habit-apart = 把船分开放
why-habit-rim = 把船靠边放
why-habit-inland = 让船避开边缘
why-habit-across = 把船横放
why-habit-down = 把船竖放
why-habit-left = 多用左半边
why-habit-right = 多用右半边
why-habit-top = 多用上半边
why-habit-bottom = 多用下半边
why-habit-same-cells = 把船放在上一局放过的位置
why-habit-opens-inland = 先搜索中间
why-habit-opens-on-rim = 先搜索边缘

## Dots and Boxes: refusals and motives

why-dots-dot-not-line = { $cell } 是一个点，请选择两点之间的线。
why-dots-box-not-line = { $cell } 是一个方格，请选择它的一条边。
why-dots-already-drawn = { $cell } 已经画过了。
why-dots-rules-side = 棋盘的宽和高都须为 2 到 6 格。
why-dots-takes-box = 吃下一格
why-dots-takes-two = 一次吃下两格
why-dots-safe = 是一条安全线（不会成为任何方格的第三条边）
why-dots-declines-two = 让出最后两格以保住控制权（对方吃下后必须再走一步）
why-dots-declines-four = 让出最后四格以保住控制权（对方吃下后必须再走一步）
why-dots-gives-least = 送出的方格最少（{ $boxes }）
why-dots-sacrifices = 弃掉 { $boxes }来争夺控制权（先无别处可走的一方必须打开长链）
why-dots-opens-early = 提前弃掉 { $boxes }（对方要么还回两格，要么放弃控制权）
why-dots-opens-loop = 弃掉一个 { $boxes }的环（对方要保住控制权，就得让出四格而不是两格）
why-dots-one-box = 1 格
why-dots-boxes = { $count } 格

## Hints

why-move-outlook = { $cell } { $outlook }。
why-move-with-motive = { $cell } { $motive }，{ $outlook }。
why-move-in-lost-game = { $cell } { $motive }，但只要对方应对无误，怎么走都会输。
why-motive-none = 不比别的走法差
why-motive-blocks = 能挡住对方的连线
why-motive-blocks-and-forks = 能挡住对方的连线，同时造出两个威胁
why-motive-forks = 能同时造出两个威胁
why-motive-threatens = 威胁连成一线
why-motive-stops-fork = 能阻止对方同时造出两个威胁
why-motive-prepares-fork = 为双重威胁做准备
why-motive-wins-board = 能赢下{ ninth-name }棋盘
why-motive-blocks-in-board = 能挡住{ ninth-name }棋盘里的连线
why-motive-sends-to-board = 把对方送往{ ninth-name }棋盘
why-outlook-wins = 可确保获胜
why-outlook-wins-now = 可立即获胜
why-outlook-wins-next = 可迫使对方下一步就输
why-outlook-wins-in = 可确保 { $moves } 步获胜
why-outlook-wins-within = 可确保在 { $moves } 步内获胜
why-outlook-draws-now = 以平局结束对局
why-outlook-keeps-draw = 可保住平局
why-outlook-looks-best = 看起来最好，预估得分率 { $percent }%

## Reviews of those games

why-move-win-to-draw = { $cell } 错失胜局，只能打平。{ $reason }
why-move-win-to-loss = { $cell } 把胜局走成了败局。{ $reason }
why-move-draw-to-loss = { $cell } 把平局走成了败局。{ $reason }
why-move-allows-win = { $cell } 让对方有了必胜的走法。{ $reason }
why-move-ignores-threat = { $cell } 忽视了{ $threat }，因而落败。{ $reason }
why-move-loses-sooner = { $cell } 忽视了{ $threat }，比下 { $better } 输得更快。
why-threat-line = 对方连成一线的威胁
why-threat-fork = 对方同时造出两个威胁的机会
why-move-only-draws = { $cell } 只能打平。{ $reason }
why-move-looks-poor = { $cell } 让预估得分率降到了 { $percent }%。{ $reason }
why-move-keeps-win = { $cell } 保住了胜局。{ $reason }
why-move-loses-like-all = { $cell } 会输，不过怎么走都一样。
why-move-looks-reasonable = { $cell } 看起来很稳妥，预估得分率 { $percent }%。

## Four in a row's refusals and clauses

why-cell-in-full-column = { $cell } 所在的列已满。
why-cell-floating = { $cell } 下面是空的：投进这一列的棋子会落在 { $landing }。
why-motive-lays-threat = 在 { $threat } 埋下威胁
why-motive-avoids-under = 避免了下在对方威胁点 { $threat } 的正下方
why-threat-above = 对方在正上方 { $threat } 的威胁

## Gomoku's refusals and clauses, and set-up positions

why-cell-forbidden = { $cell } 是黑棋的禁手：会形成{ ban-name }。
why-cell-before-choice = 选定执黑或执白后才能下 { $cell }。
why-choice-not-offered = 现在不能选择{ $cell }。
why-choice =
    { $name ->
        [take-black] “执黑”
        [take-white] “执白”
       *[place-two] “再摆两子”
    }
why-motive-evens-opening = 能保持开局均势
why-motive-forces-ban = 冲四抓禁手，黑棋无法阻挡
why-setup-not-possible = 这个游戏不能从摆出的局面开始。
why-setup-holds-line = { $cell } 所在的连线本应已让对局结束。
