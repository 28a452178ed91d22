### Russian: a model-made translation, unchecked by native speakers.

## The site

language-name = Русский
site-name = Quadrille
site-title = Quadrille: игры на бумаге
site-description = Крестики-нолики, морской бой, четыре в ряд, точки и квадраты, гомоку и супер-крестики-нолики — с другом или с компьютером, который показывает, как он думает. Бесплатно, работает без интернета.
site-loading = Точим карандаши…
site-load-failed = Не удалось загрузить Quadrille. Проверьте соединение и обновите страницу.
site-needs-javascript = Для Quadrille нужен JavaScript. Включите его для этого сайта и обновите страницу.
site-needs-webassembly = Для Quadrille нужен WebAssembly, а в этом браузере его нет или он отключён.

## Game names

game-tic-tac-toe = Крестики-нолики
game-battleship = Морской бой
game-ultimate = Супер-крестики-нолики
game-gomoku = Гомоку
game-four-in-a-row = Четыре в ряд
game-dots-and-boxes = Точки и квадраты

## Blurbs and rules

blurb-tic-tac-toe = Три в ряд — на этом поле или на поле побольше.
rules-tic-tac-toe =
    По очереди ставьте свой знак в пустую клетку.
    Три в ряд — победа: по горизонтали, вертикали или диагонали.
    Поле заполнено, а линии нет — ничья.
blurb-battleship = Спрячьте свои корабли и найдите чужие.
rules-battleship =
    Спрячьте свои корабли по горизонтали или вертикали.
    Стреляйте по очереди. Рябь на воде — промах, взрыв — попадание.
    Попадите во все клетки корабля, чтобы потопить его. Потопите все — и победа ваша.
blurb-ultimate = Девять досок в одной. Ваш ход задаёт следующую.
rules-ultimate =
    Выбранная клетка задаёт малую доску для ответного хода.
    Три знака в ряд выигрывают малую доску и закрывают её.
    Три малые доски в ряд — победа.
    Если вас отправили на выигранную или заполненную доску, ходите на любой другой.
blurb-gomoku = Пять в ряд: простые правила, глубокая игра.
rules-gomoku =
    По очереди ставьте свой знак в любую пустую клетку.
    Пять и больше в ряд — победа: по горизонтали, вертикали или диагонали.
    Закрывайте открытую тройку сразу, иначе её не остановить.
blurb-four-in-a-row = Бросайте фишки и соберите четыре в ряд.
rules-four-in-a-row =
    По очереди бросайте фишки в столбцы. Можно и клавишами от 1 до 7.
    Четыре в ряд — победа: по горизонтали, вертикали или диагонали.
    Не ходите прямо под клетку, которая принесёт победу сопернику.
blurb-dots-and-boxes = Закройте больше квадратов, но не жадничайте.
rules-dots-and-boxes =
    По очереди соединяйте две точки линией.
    Провели четвёртую сторону квадрата — он ваш, и вы ходите снова.
    Когда все линии проведены, побеждает тот, у кого больше квадратов.
page-title-home = Игры на бумаге онлайн, бесплатно
page-description-home = Играйте в крестики-нолики, морской бой, четыре в ряд, точки и квадраты и гомоку с другом или с компьютером. Бесплатно, без регистрации и даже без интернета.
page-title-puzzles = Задачи по гомоку, «Четыре в ряд» и другим играм
page-description-puzzles = Найдите выигрывающий ход: больше 2000 задач по гомоку, «Четыре в ряд», «Точкам и квадратам» и супер-крестикам-ноликам. Подбор по вашему уровню и задача дня.
page-title-learn = Как выигрывать: уроки стратегии для шести игр
page-description-learn = Короткие уроки с задачами: крестики-нолики, морской бой, гомоку, четыре в ряд и другие игры. А ещё — как думает компьютер: минимакс по шагам.
page-title-tic-tac-toe = Крестики-нолики онлайн, на двоих или с компьютером
page-description-tic-tac-toe = Играйте в крестики-нолики с другом, на одном устройстве или по ссылке, или с компьютером — от новичка до непобедимого. Бесплатно, без регистрации, есть большие поля.
page-title-battleship = Морской бой онлайн, с другом или с компьютером
page-description-battleship = Спрячьте свой флот и потопите чужой. Играйте в морской бой с компьютером на шести уровнях или отправьте ссылку другу. Бесплатно и без регистрации.
page-title-ultimate = Супер-крестики-нолики онлайн, с другом или с компьютером
page-description-ultimate = Девять досок в одной: ваш ход задаёт следующую. Играйте с компьютером на восьми уровнях или отправьте ссылку другу. Бесплатно и без регистрации.
page-title-gomoku = Гомоку онлайн: пять в ряд с другом или с компьютером
page-description-gomoku = Играйте в гомоку на поле от 15×15 до 20×20 с компьютером на восьми уровнях или отправьте ссылку другу. Есть подсказки, рэндзю и Swap2. Бесплатно и без регистрации.
page-title-four-in-a-row = Четыре в ряд онлайн, с другом или с компьютером
page-description-four-in-a-row = Бросайте фишки, пока четыре не встанут в ряд. Играйте с компьютером — от новичка до безошибочного — или отправьте ссылку другу. Бесплатно и без регистрации.
page-title-dots-and-boxes = Точки и квадраты онлайн, с другом или с компьютером
page-description-dots-and-boxes = Соединяйте точки и закрывайте квадраты на полях от 2×2 до 6×6. Играйте с компьютером на восьми уровнях или отправьте ссылку другу. Бесплатно и без регистрации.
guide = Об этой игре
guide-winning = Как выиграть
guide-pages = Во что ещё сыграть
guide-home = Все игры
guide-languages = На других языках
winning-tic-tac-toe =
    Если можете достроить линию, достройте, а если нет — закройте линию соперника. Затем ищите вилку: ход с двумя угрозами, из которых отразить можно только одну.
    Если ходите первым, попробуйте угол: любой ответ, кроме центра, проигрывает. Если соперник занял центр, займите противоположный угол в надежде, что и он выберет угол.
    Если ходите вторым, занимайте центр, а когда он занят — угол. Если ваш центр оказался между двумя противоположными углами соперника, ходите на боковую клетку.
    Если никто не ошибается, всегда выходит ничья. На высшем уровне компьютер не ошибается, так что выберите уровень пониже или поле побольше.
winning-battleship =
    Сначала ищите большие корабли, стреляя как по чёрным клеткам шахматной доски. Однопалубные оставьте напоследок: к тому времени свободной воды будет меньше.
    После попадания проверьте соседние клетки, а затем идите вдоль линии. Если корабли не касаются, вокруг потопленного стрелять незачем.
    Стреляя наугад, десять кораблей можно потопить примерно за 96 выстрелов. На высшем уровне компьютер взвешивает шансы каждой клетки, и ему хватает примерно 56.
    Прижмите большие корабли к краю и друг к другу, и однопалубные придётся искать долго. Но не делайте из этого привычку: на высшем уровне компьютер запоминает, где вы их прячете.
winning-ultimate =
    Перед каждым ходом смотрите, на какую доску он отправит соперника. Малую доску часто не стоит брать, если ответный ход возьмёт более важную.
    Два знака в ряд на малой доске полезны и без третьего: соперник уже не может безнаказанно отправить вас туда. Старайтесь не отправлять его на выигранную или заполненную доску, иначе он пойдёт куда захочет.
    Через центральную доску проходят четыре линии, через угловую — три, через боковую — две. Ничейная доска не достаётся никому и портит все линии, которые через неё проходят.
winning-gomoku =
    Четвёрку нужно закрывать сразу. Открытая тройка, у которой есть место с обоих концов, почти так же опасна: ещё ход — и получится четвёрка, которую не закрыть с двух сторон.
    Выигрывают вилкой — двумя угрозами за один ход, например четвёркой и открытой тройкой. Ставьте знаки рядом, чтобы их линии пересекались, и берегите четвёрки, пока они ни к чему не ведут.
    Перед атакой проверьте диагонали и линии с пропуском: их проглядеть легче всего.
    При безошибочной игре побеждает тот, кто начинает. Рэндзю и дебют Swap2 выравнивают шансы; их можно выбрать в правилах.
winning-four-in-a-row =
    Начинайте с центрального столбца: через него проходит 51 из 69 возможных линий. С него, и только с него, первый игрок может выиграть при любой защите, самое позднее на 41-м ходу.
    Создавайте две угрозы сразу: три фишки в ряд, которые можно достроить с любого конца, или две выигрышные клетки одна прямо над другой.
    Долгие партии решаются, когда кончаются безопасные ходы. Если считать ряды снизу, первому игроку обычно нужна угроза в нечётном ряду, а второму — в чётном.
winning-dots-and-boxes =
    Как можно дольше не проводите третью сторону квадрата. Когда придётся, отдавайте самую короткую цепочку квадратов.
    Если вам открыли длинную цепочку, от трёх квадратов, заберите все, кроме двух последних, и проведите линию в дальнем конце. Соперник получит эти два, но затем откроет вам следующую цепочку. В кольце оставляйте четыре. Последнюю цепочку забирайте целиком.
    Значит, всё решает то, кому придётся открыть первую длинную цепочку. Первому игроку нужно, чтобы сумма числа точек и числа длинных цепочек была чётной, а второму — нечётной. Кольца не в счёт.
other-names-tic-tac-toe = Игру также называют «крестики и нолики» или «икс-о».
other-names-battleship = Игру также называют «кораблики».
other-names-ultimate = Игру также называют стратегическими или ультимативными крестиками-ноликами.
other-names-gomoku = Игру также называют «пять в ряд» или крестиками-ноликами на большом поле.
other-names-four-in-a-row = Игру также называют «четыре в линию».
other-names-dots-and-boxes = Игру также называют «палочки», «квадратики» или «коробочки».
title-about = О сайте
about-what = Quadrille — сборник игр на бумаге: с другом или с компьютером, который показывает, как он думает. Он бесплатный, без учётных записей, рекламы и слежки. Работает в вашем браузере, а после первого посещения — и без интернета.
about-manual = Руководство
about-source = Исходный код
about-stored-title = Что хранится
about-stored = Ваши партии, результаты, настройки и введённые имена хранятся в этом браузере вместе с копией сайта для игры без интернета. Файлов cookie нет. Если стереть данные сайта в браузере, исчезнет всё, поэтому экспортируйте то, что хотите сохранить.
about-sent-title = Что отправляется
about-sent =
    Сведения о вашей игре не покидают это устройство, пока вы не поделитесь ими или не сыграете с другом на расстоянии. Владелец сайта видит только запросы его страниц и файлов.
    Партия на расстоянии, с вашим именем и приветствиями, передаётся в зашифрованном виде через ретрансляторы — серверы, которые выбрал владелец сайта и которые могут принадлежать другим. Связь с ними устанавливается только после того, как вы создадите или откроете приглашение либо проверите соединение. Они видят ваш сетевой адрес, время и объём отправленного, но не партию; каждое сообщение их просят удалить через шесть недель. Партию может увидеть любой, у кого есть ссылка-приглашение.
    Комната устроена так же. Любой, у кого есть её ссылка, может прочитать имена, партии и результаты.
    Уведомления приходят, только если вы их включите. Их создаёт сам браузер, пока сайт открыт, без push-сервиса.
about-licence-title = Лицензия
about-licence = Quadrille — свободная программа под лицензией MIT. Заголовки набраны шрифтом Literata от авторов проекта Literata, под лицензией SIL Open Font License.
embed-title = Игра для вашего сайта
embed-about = Выберите игру и вставьте строку в свою страницу. Фрейму нужно примерно 360 на 560 пикселей или больше; он ничего не сохраняет.
embed-game = Игра
embed-strength = Уровень
embed-language = Язык игры
embed-line = Строка для вставки
embed-copy = Копировать
embed-copied = Скопировано.
embed-try = Попробовать
embed-open-site = Открыть Quadrille в новой вкладке
embed-bad-game = В этом адресе нет известной игры. Можно указать: { $names }.
embed-bad-strength = В этом адресе нет известного уровня. Можно указать: { $names }.

## Small pieces

sentences = { $first } { $next }
full-stop = { "." }
decimal = { $whole },{ $tenths }
percent = { $percent }%
date =
    { $day } { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    } { $year } г.
move-count =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
shot-count =
    { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }
game-count =
    { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[many] { $games } партий
    }
hit-count =
    { $hits ->
        [one] { $hits } попадание
        [few] { $hits } попадания
       *[many] { $hits } попаданий
    }
piece-count =
    { $pieces ->
        [one] { $pieces } фрагмент
        [few] { $pieces } фрагмента
       *[many] { $pieces } фрагментов
    }
cancel = Отмена
try-again = Повторить
share = Отправить
review = Разбор
undo = Отменить
redo = Вернуть

## The frame

page-title = { $title } · Quadrille
title-play = Играть
title-progress = Успехи
title-daily = Флот дня
title-challenge = Вызов на морской бой
title-learn = Как выигрывать
title-course = Курс: { $game }
title-puzzles = Задачи
title-review = Разбор: { $game }
title-invite = Пригласить друга: { $game }
title-your-turn = Ваш ход · { $title }
title-with-rules = { $game } ({ $rules })
title-broken-link = Неверная ссылка
title-not-found = Страница не найдена
site-navigation = Сайт
learn = Теория
language = Язык / Language
language-not-loaded = Не удалось загрузить язык. Проверьте соединение и выберите его снова.
mute = Без звука
dark-theme = Тёмная тема
footer = © { $owner }
footer-default-owner = Авторы Quadrille
go-home = На главную
no-such-page = По этому адресу нет страницы.
page-not-loaded = Не удалось загрузить страницу. Проверьте соединение и обновите её.
page-outdated = Вышла новая версия Quadrille. Чтобы продолжить, обновите страницу: партии сохранятся.
reload = Обновить страницу
crashed-title = Сбой в Quadrille
crashed = На странице что-то пошло не так. Обновите её, чтобы продолжить: сохранённые партии на месте.

## Links

link-copied = Ссылка скопирована.
copy-this = Скопируйте:
link-cut-off = Ссылка обрезана: не хватает конца. Попросите прислать её снова и скопируйте целиком.
link-damaged = Ссылка повреждена: часть символов изменилась. Попросите прислать её снова.
link-newer = Ссылка повреждена или создана в более новой версии Quadrille. Обновите сайт и попробуйте снова.
link-illegal = Партия по этой ссылке нарушает правила.
link-unfinished = Морской бой по этой ссылке не окончен, поэтому показать его нельзя.
link-not-a-lesson = Партию по этой ссылке нельзя показать в уроке о крестиках-ноликах.
link-not-a-puzzle = По этой ссылке нет задачи: в позиции нет такого выигрыша.
link-has-secrets = По этой ссылке — морской бой, а его нельзя показать на доске анализа.
link-not-a-challenge = По этой ссылке — партия, а не вызов.

## The bottom bars

part-title =
    { $id ->
        [settings] Настройки
        [profile] Имена и уровни
        [results] Статистика
        [memory] Что узнал компьютер
        [daily] Флот дня
        [challenges] Вызовы
        [bots] Боты
        [distant] Партии с друзьями по сети
        [rooms] Комнаты
        [courses] Уроки
        [analysis] Доски анализа
        [puzzles] Задачи
        [daily-puzzles] Задачи дня
        [missed-ideas] Упущенное в партиях
       *[paper-game] Партия на бумаге
    }
storage-blocked = Браузер блокирует хранилище. Играть можно, но после ухода с сайта партии не сохранятся.
storage-full = Хранилище браузера заполнено. Играть можно, а ходы сохранятся, когда появится место.
storage-overtaken = В другой вкладке открыта более новая версия. Обновите эту, чтобы партии снова сохранялись.
storage-damaged = { $parts }: часть сохранённых данных повреждена.
storage-newer = { $parts }: данные сохранены в более новой версии.
storage-set-aside = Эти данные отложены, и «Экспорт» включит их в файл.
your-data = Ваши данные
dismiss = Закрыть
update-ready = Готова новая версия. Ваши партии сохранятся.
update = Обновить
later = Позже
site-moved = Сайт Quadrille переехал, и эта копия больше не обновляется. Чтобы перенести партии, экспортируйте их здесь и импортируйте там.
go-to-new-address = Перейти

## The home page

home-tagline = Игры на бумаге — с компьютером или с другом.
continue = Продолжить
play-a-friend = Играть с другом
friend-question = Здесь или по ссылке?
friend-here = На этом устройстве
friend-here-about = По очереди, сидя рядом.
friend-link-about = По ссылке: сразу или по переписке.
friend-challenge = Бросить вызов
friend-challenge-about = Спрячьте флот, а друг его потопит.
friend-which-game = Игра
home-beat = Цель: уровень «{ $strength }»
home-beaten = Взят уровень «{ $strength }»
home-tie = Цель: ничья на уровне «{ $strength }»
home-tied = Есть ничья на уровне «{ $strength }»
home-inbox = Ждут вас
home-awaited = Ждём друзей
paste-link = Вставьте ссылку
paste-open = Открыть
paste-empty = Вставьте присланную ссылку и нажмите «Открыть».
paste-no-link = Здесь нет ссылки на партию. Скопируйте ссылку целиком и вставьте снова.
today-puzzle-about = Найдите победный ход
today-fleet-about = Найдите пять кораблей
how-to-play = Как играть
today = Сегодня
today-begun = Пока { shot-count }
today-streak =
    { $days ->
        [one] { $days } день подряд
        [few] { $days } дня подряд
       *[many] { $days } дней подряд
    }
ladder-beaten = Взят уровень «{ $strength }»

## Seats and settings

seat-name = Игрок { $number }
name-with-token = { $name } ({ $token })
you = Вы
seat-own-name = { $seat }: имя
player-name =
    { $id ->
        [human] Человек
        [remote] Ваш друг
        [hopeless] Растяпа
       *[clever] { strength-name }
    }
computer-name = «{ strength-name }»
player-twin = { $name } { $number }
# «Компьютер» does not fit the dropdown on a phone.
player-kind =
    { $id ->
        [human] Человек
        [hopeless] Бот Растяпа
       *[clever] Бот Умник
    }
strength-name =
    { $id ->
        [beginner] Новичок
        [easy] Лёгкий
        [medium] Средний
        [hard] Сложный
        [expert] Эксперт
        [master] Профи
        [grandmaster] Виртуоз
       *[clever] Мастер
    }
settings = Настройки
moves = Ходы
seat-token = { $seat }: знак
seat-strength = { $seat }: уровень
seat-moves = { $seat }: ходы
seat-score = { $seat }: счёт
speed = Скорость
speed-slow = Медленно
speed-normal = Обычно
speed-fast = Быстро
rules = Правила
more = Ещё
menu = Меню
close = Закрыть
names = Имена
computer = Бот
rules-usual = Обычные правила
rules-locked = Их можно изменить, когда эта игра закончится.
rules-start-anew = Любое изменение начнёт новую игру.
one-tap = Ход одним касанием
alternate-opener = Начинать по очереди
play-as = Играть за
play-as-token = Играть за { $token }

## Playing any game

new-game = Новая игра
reset-game = Сбросить игру
# Restores a whole game; «взять назад» is said of a move.
take-back = Вернуть всё
assisted-game = Не без помощи
abandon-question = Ваша текущая партия будет брошена.
abandon-consent = Бросить её
hint = Подсказка
show-view = Показать оценки компьютера
start-now = Начать сразу
pause = Пауза
resume = Продолжить
play-again = Ещё раз
try-strength = Теперь «{ $strength }»
paused = Пауза
thinking = Думает…
countdown = { $name } начнёт через { $seconds }
countdown-held = Ждём вашего выбора.
countdown-told = { $name } начнёт через три секунды, если не нажать «Пауза».
your-turn = Ваш ход
your-turn-as = Ваш ход ({ $token })
your-turn-told = Ваш ход.
seats-turn = Ход: { $name }
to-move = Ход: { $mover }
is-thinking = { $name } думает…
move-told =
    { $who ->
        [you] Вы сыграли { $cell }
       *[other] { $name }: ход { $cell }
    }
no-move-yet = Ходов пока нет.
aiming-at = Выбрано: { $cell }. Нажмите ещё раз, чтобы подтвердить.
confirm-aim = Сходить на { $cell }
news-new-game = Новая игра.
news-reset = Игра, игроки и счёт сброшены.
news-taken-back = Прошлая партия восстановлена.
news-undone = Отменено. На поле { move-count }.
computer-stopped = Компьютер остановился
computer-cannot-start = Компьютер не запускается. Партия сохранена: проверьте соединение и попробуйте снова.
computer-broke-rules = Компьютер выбрал недопустимый ход. { $reason }
objection-own-secret = Перед стрельбой расставьте весь флот. { $reason }
objection-not-ready = Сначала нажмите «Готово»: до первого выстрела оба флота должны быть спрятаны.
objection-other-secret = Флот соперника ещё не расставлен.
objection-wrong-count = За этот ход нужно сделать ровно { shot-count }.
result = Результат
result-won =
    { $who ->
        [you] Вы победили
       *[other] Победа: { $name }
    }
result-lost = Вы проиграли боту { $name }
result-draw = Ничья
result-draw-detail = Ходов не осталось, и никто не победил.
result-resigned =
    { $who ->
        [you] Вы сдались.
       *[other] { $name } сдаётся.
    }
win-by-line = { $length } в ряд { $place }, за { move-count }.
win-by-lines =
    Сразу { $lines ->
        [one] { $lines } линия
        [few] { $lines } линии
       *[many] { $lines } линий
    }, за { move-count }.
line-across = на горизонтали { $row }
line-down = на вертикали { $column }
line-diagonal = по диагонали
win-by-losing-line = { $token } выстраивает линию, а здесь это проигрыш.

## Clocks. $clock is a clock-name message, and $time is as a clock shows it.

clock = Часы
clock-none = Без часов
clock-name = { $minutes } мин + { $seconds } с
clock-about = Каждый ход добавляет эти секунды. У кого кончилось время, тот проиграл.
clock-about-apart = Если устройство молчит ещё { $seconds } с сверх своего времени, соперник может забрать победу.
clock-terms = Часы: { $clock }
seat-clock = { $seat }: часы
clock-for-placing = на флот
second-count =
    { $seconds ->
        [one] { $seconds } секунда
        [few] { $seconds } секунды
       *[other] { $seconds } секунд
    }
clock-low =
    { $who ->
        [you] У вас всего { second-count }.
       *[other] { $name }: всего { second-count }.
    }
clock-awaits-both = Часы пойдут, когда вы оба будете здесь.
clock-awaits-move = Часы пойдут после первого хода.
clock-by-links = Пока вы играете по ссылкам, часы не запускаются.
clock-started = Часы пошли.
result-out-of-time =
    { $who ->
        [you] Ваше время вышло.
       *[other] { $name } проигрывает по времени.
    }
result-both-out-of-time = Время вышло у обоих.
recent-on-time = по времени
claim = Забрать победу
claim-title = { $name } не отвечает
claim-soon = Победу можно забрать через { $time }.
claim-due = Время вышло.
claim-checking = Ищем запоздавший ход…
claim-unreached = Чтобы забрать победу, нужна связь.
claim-made = { $name } забирает победу: ваш ход не дошёл вовремя.
claims-crossed = Вы не слышали друг друга и оба потребовали победу.

## Cells

board = Поле
cell-empty = пусто
cell-last-move = последний ход
cell-aimed-at = под прицелом
cell-suggested = подсказка
cell-in-winning-line = выигрышная линия
cell-in-losing-line = проигрышная линия
cell-estimate = оценка { $percent }%
value-name =
    { $value ->
        [win] выигрыш
        [loss] проигрыш
       *[draw] ничья
    }
# Shortened to fit a cell.
value-name-short =
    { $value ->
        [win] выигр.
        [loss] проигр.
       *[draw] ничья
    }
# Chess signs, because a Cyrillic «В3» or «Н3» would read as a cell's name.
value-letter =
    { $value ->
        [win] +
        [loss] −
       *[draw] =
    }
cell-value =
    { $moves ->
        [0] { value-name }
       *[other] { value-name } за { move-count }
    }
note-value =
    { $moves ->
        [0] { value-name-short }
       *[other]
            { value-name-short }
            за { $moves }
    }
note-value-short =
    { $moves ->
        [0] { value-letter }
       *[other] { value-letter }{ $moves }
    }
key-best = лучший ход
key-best-play = при лучшей игре
key-estimate = оценка шансов
key-estimate-bare = оценка шансов, в %
key-threat = даст четвёрку
key-chain = цепочка и её длина
key-foreseen = вариант движка
key-better = ход лучше
key-blunder = грубая ошибка

## Tic-tac-toe

board-and-rules = Поле и правила
variant = Вариант
variant-classic = Классика 3×3
variant-four-in-a-row = { $side }×{ $side }, четыре в ряд
variant-misere = Поддавки 3×3: линия проигрывает
variant-custom = Свой
width = Ширина
height = Высота
line = Линия
rule-misere = поддавки
rule-board = { $width }×{ $height }, { $line } в ряд

## Ultimate

rule-majority = при ничьей решает число досок
ultimate-majority = При ничьей побеждает тот, у кого больше досок
ultimate-play-in = Ходите на { ninth-prepositional } доске
ultimate-play-anywhere = Ходите на любой открытой доске
ultimate-board-won-told = Этот ход выигрывает { ninth-accusative } доску.
ultimate-board-drawn-told = На { ninth-prepositional } доске ничья.
ultimate-win-by-boards = Выиграно больше досок: { $won } против { $lost }.
ultimate-win-by-line = Три доски в ряд, за { move-count }.
ultimate-guide-start = Место клетки на малой доске задаёт доску для ответа.
ultimate-guide-sent = Последний ход сделан в { ninth-accusative } клетку, поэтому игра идёт на { ninth-prepositional } доске.
ultimate-guide-arrows = Стрелка в клетке показывает, на какой доске придётся отвечать.
ultimate-guide-won = Три знака в ряд выигрывают малую доску. Три такие доски в ряд — победа.
ultimate-guide-free = Этот ход ведёт на закрытую доску, поэтому можно ходить на любой открытой.
ultimate-cell-board-won = доска за { $token }
ultimate-cell-board-drawn = на доске ничья
ultimate-cell-sends = отправляет на { ninth-accusative } доску
ultimate-cell-sends-anywhere = отправляет на любую доску
ultimate-cell-barred = сейчас сюда нельзя

## Gomoku

gomoku-winning-line = Выигрышная линия
gomoku-freestyle = Пять и больше
gomoku-exact = Ровно пять
gomoku-renju = Рэндзю
gomoku-swap2 = Дебют Swap2
gomoku-about-renju = Чёрным запрещены вилки 3×3 и 4×4 и длинный ряд (больше пяти), если только ход не даёт заодно ровно пять. Белым для победы нужно пять и больше в ряд.
gomoku-about-swap2 = Первый игрок ставит два чёрных камня и один белый. Второй выбирает цвет или ставит ещё два камня и оставляет выбор первому.
gomoku-size = Размер доски
gomoku-board = { $side }×{ $side }
gomoku-usual-style = tokens
gomoku-show-stones = Показать камни
gomoku-show-tokens = Показать X и O
gomoku-stones = Чёрные и белые камни
gomoku-move-numbers = Номера ходов
gomoku-rows-up = Ряд 1 внизу
board-style = Вид доски
rule-exact = ровно пять
side-black = Чёрные
side-white = Белые
cell-black-stone = чёрный камень
cell-white-stone = белый камень
cell-move-number = ход { $number }
cell-forbidden = фол: { ban-name }
ban-name =
    { $ban ->
        [double-three] вилка 3×3
        [double-four] вилка 4×4
       *[overline] длинный ряд
    }
win-by-bans = У чёрных остались только запрещённые ходы.
swap2-task-black = Поставьте чёрный камень
swap2-task-white = Поставьте белый камень
swap2-task-choose = Выберите сторону
swap2-first-three = { $side }: камень { $stone } из 3. Сохраняйте баланс: цвет выбирает соперник.
swap2-two-more = { $side }: камень { $stone } из 5. Сохраняйте баланс: цвет выбирает первый игрок.
swap2-first-choice = Выберите цвет или добавьте два камня. Дальше ход белых.
swap2-last-choice = Выберите цвет. Дальше ход белых.
choice-name =
    { $name ->
        [take-black] За чёрных
        [take-white] За белых
       *[place-two] Ещё два камня
    }
choice-told =
    { $who ->
        [you]
            { $choice ->
                [take-black] Вы выбрали чёрные
                [take-white] Вы выбрали белые
               *[place-two] Вы решили поставить ещё два камня
            }
       *[other]
            { $choice ->
                [take-black] { $name } выбирает чёрные
                [take-white] { $name } выбирает белые
               *[place-two] { $name } ставит ещё два камня
            }
    }

## Four in a row

four-guide = Чтобы бросить фишку, нажмите на столбец или клавишу 1–7.
four-cell-lands = сюда упадёт фишка
four-cell-drops = фишка упадёт на { $cell }
four-cell-threat = даст четыре в ряд для { $tokens }

## Dots and Boxes

dots-width = Квадратов в ширину
dots-height = Квадратов в высоту
dots-size = { $width }×{ $height }
dots-boxes = квадраты
dots-boxes-of = Квадраты { $token }
dots-guide-start = Нажмите между двумя точками, чтобы провести линию.
dots-guide-sides = Квадрат получает тот, кто проведёт четвёртую сторону, так что не проводите третью.
dots-move-again = За квадрат — ещё один ход
dots-completed-told =
    Этот ход закрывает { $boxes ->
        [1] квадрат
       *[other] два квадрата
    }. У { $token } — { $own }, у { $other_token } — { $other }.
dots-win = Взято больше квадратов: { $won } против { $lost }.
dots-cell-dot = точка
dots-cell-across = горизонтальная линия
dots-cell-down = вертикальная линия
dots-cell-undrawn = не проведена
dots-cell-drawn = проведена игроком { $token }
dots-cell-completes =
    закрывает { $boxes ->
        [1] квадрат
       *[other] два квадрата
    }
dots-cell-third-side = даёт квадрату третью сторону
dots-cell-box =
    квадрат, { $sides ->
        [0] стороны не проведены
        [one] проведена { $sides } сторона
        [few] проведены { $sides } стороны
       *[many] проведено { $sides } сторон
    }
dots-cell-box-won = квадрат взят игроком { $token }
dots-cell-in-chain = в цепочке длиной { $boxes }
dots-cell-in-loop = в кольце длиной { $boxes }

## Battleship: grids and fleets

own-waters = Ваше поле
enemy-waters = Поле противника
seats-waters = Поле: { $name }
own-fleet = Ваш флот
enemy-fleet = Флот противника
# This and ship-sunk are not told which ship it is, so they avoid gender.
ship-status =
    , { $size ->
        [one] { $size } клетка
        [few] { $size } клетки
       *[many] { $size } клеток
    }, { $status ->
        [placed] на поле
        [unplaced] ещё не на поле
        [sunk] на дне
       *[afloat] на плаву
    }
ship-sunk = на дне
cell-water = вода
cell-not-fired-at = не обстреляна
cell-clear-water = заведомо пусто
cell-too-near = вода, слишком близко к кораблю
cell-hit = попадание
cell-miss = мимо
cell-sank = потоплен{ ship-ending } { ship-lowercase }
cell-latest-shot = последний выстрел
cell-in-salvo = под прицелом, выстрел { $number }
cell-fits = { ship-name } здесь помещается
cell-does-not-fit = { ship-name } здесь не помещается
cell-chance = шанс { $percent }%
all-numbers = Все числа
legend-battle = Шанс найти корабль, %

## Battleship: placing

rotate = Повернуть
random-fleet = Случайно
clear-fleet = Очистить
last-fleet = Прошлый
done = Готово
to-battle = В бой
move-ships = Переставить
place-your-fleet = Расставьте флот
seat-place-ships = { $name }: расставьте флот
press-done = Нажмите «Готово», чтобы спрятать флот.
placing-begin = Выберите корабль, затем клетку.
placing-left =
    { $ships ->
        [one] Остался { $ships } корабль
        [few] Осталось { $ships } корабля
       *[many] Осталось { $ships } кораблей
    }.
placing-move-apart = Передвиньте { ship-accusative }: он{ ship-ending } касается { ship-other-name }.
placing-choose-ship = Сначала выберите корабль из списка, затем клетку.
placing-nothing-to-rotate = Сначала выберите, какой корабль повернуть.
placing-pick-it-up = Чтобы передвинуть корабль, возьмите его с поля.
ship-in-hand =
    { $heading ->
        [down] Выбран{ ship-ending } { ship-lowercase }, по вертикали. Укажите верхнюю клетку.
       *[across] Выбран{ ship-ending } { ship-lowercase }, по горизонтали. Укажите левую клетку.
    }
ship-picked-up = Выбран{ ship-ending } { ship-lowercase }. Укажите новое место или поверните.
ship-put-back = { ship-name } снова на месте.
ship-placed-at =
    { ship-name } стоит на { $cell }, { $heading ->
        [down] по вертикали
       *[across] по горизонтали
    }.
fleet-randomised = Флот расставлен случайно.
fleet-cleared = Поле очищено.
fleet-restored = Флот расставлен как в прошлый раз.

## Battleship: two people at one device

pass-to = Дальше: { $name }
pass-device = Передайте устройство. Дальше: { $name }
pass-device-first = Сначала передайте устройство. Дальше: { $name }.
fleets-hidden = Оба флота скрыты.
i-am = Я — { $name }

## Battleship: firing

fire-at-enemy = Стреляйте по полю противника.
is-aiming = { $name } целится…
computers-turn = Сейчас ход компьютера.
shot-miss = { $cell } — мимо
shot-hit = { $cell } — попадание
shot-sunk = { $cell } — потоплен{ ship-ending } { ship-lowercase }
shots-told =
    { $who ->
        [you] Вы выстрелили: { $shots }.
       *[other] { $name } стреляет: { $shots }.
    }
latest-shots = { $who }: { $shots }
shot-at-clear-water = На { $cell } корабля быть не может. Чтобы всё равно выстрелить, выберите клетку снова.
battle-won =
    Все корабли потоплены за { shot-count }, { $lost ->
        [0] без потерь
       *[other] потеряно своих: { $lost }
    }.
type-a-shot = Введите клетку
fire = Огонь
aim = Навести
typed-not-a-cell = Это не клетка. Введите русскую букву от А до К (без Ё и Й) и число от 1 до 10, например Б7.
typed-off-grid = Клетки { $cell } нет на поле: оно идёт от А1 до К10.
typed-too-many = Слишком много клеток: в этом ходу { shot-count }.
fire-salvo = Дать залп
salvo-progress = Выбрано целей: { $aimed } из { $shots }.
salvo-aimed = Выбрано целей: { $aimed } из { $shots }. { $cells }
salvo-full = Залп готов. Стреляйте или нажмите на выбранную клетку, чтобы снять прицел.
salvo-incomplete =
    Сначала выберите ещё { $shots ->
        [one] { $shots } цель
        [few] { $shots } цели
       *[many] { $shots } целей
    }.
salvo-press-enter = Нажмите Enter ещё раз, чтобы дать залп.

## Battleship: rules and options

usual-rules-battleship = battleship apart hit-again ships-4-3-3-2-2-2-1-1-1-1
columns-battleship = А Б В Г Д Е Ж З И К
fleet = Флот
fleet-set =
    { $set ->
        [russian] 10 кораблей, классика
        [german] 10 кораблей, по-немецки
       *[standard] 5 кораблей
    }
fleet-own = Свой набор
fleet-ships = Корабли каждой стороны
fleet-size =
    { $size ->
        [one] { $size } клетка
        [few] { $size } клетки
       *[many] { $size } клеток
    }
rule-fleet =
    { $set ->
        [russian] 10 кораблей, 4–1
        [german] 10 кораблей, 5–2
       *[standard] 5 кораблей
    }
rule-own-fleet = корабли { $sizes }
ships-left = { $status }: { $left } из { $all }
boat-in-hand = Выбран { ship-lowercase }. Укажите клетку.
boat-placed-at = { ship-name } стоит на { $cell }.
cell-chance-about = шанс примерно { $percent }%
legend-estimated = Примерные шансы, %
adviser-estimate =
    { $bound ->
        [over] Подходящих расстановок, по оценке, больше
       *[about] Подходящих расстановок, по оценке, около
    } { $grouped }.
keep-apart = Корабли не касаются даже углами
turns = Ходы
turns-one-shot = По одному выстрелу
turns-hit-again = При попадании ещё выстрел
turns-salvo = Залп
rule-apart = без касаний
rule-hit-again = при попадании ещё выстрел
rule-salvo = залп
house-rules = Свои правила: { $rules }
confirm-shots = Первое касание — прицел, второе — выстрел
type-shots = Показывать строку для ввода выстрелов
# «Обучение» would read as a tutorial.
learning = Привычки
learning-off = Обучение выключено: компьютер каждый раз играет с вами как впервые.
learning-nothing-yet = Компьютер пока ничего не заметил. Он учится на партиях, которые вы с ним доиграли.
learning-sources = Компьютер учитывает только ваши раскрытые флоты и выстрелы в законченных партиях.
learning-allow = Разрешить компьютеру изучать мои привычки
learning-forget = Забыть мои привычки
learning-forget-question = Компьютер забудет все ваши партии.
learning-forget-consent = Забыть
learning-forgotten = Компьютер забыл ваши партии.

## A distant friend: the invitation

invite-a-friend = Пригласить друга
invite-about = Отправьте одну ссылку и играйте в реальном времени или по переписке. Аккаунты не нужны.
invite-name = Ваше имя
invite-name-optional = Необязательно
invite-one-shot = По переписке это один выстрел за визит. Залпом — по одному на корабль.
invite-salvo = Играть залпами
opener = Кто начинает
opener-you = Вы
opener-friend = Ваш друг
create-link = Создать ссылку
invitation = Приглашение
invitation-send = Отправьте эту ссылку другу
invitation-link = Ссылка-приглашение
qr-code = QR-код ссылки-приглашения
distant-privacy = Ходы передаются зашифрованными. Ретрансляторы видят ваш сетевой адрес, но не партию.
distant-no-room = У вас уже { game-count } с друзьями, больше нельзя. Сначала доиграйте или закройте одну.
distant-other-seat-here = Этот браузер играет в той партии за другую сторону. Откройте личную ссылку в другом браузере.
distant-seat-held = Этот браузер уже занимает это место, и занял его позже, чем в личной ссылке. Ничего не изменилось.
distant-stranger = Этот ход прислал тот, кто не участвует в партии: второе место заняли раньше.
distant-not-kept = Эта партия больше не хранится в этом браузере.
distant-game-with = { $game }, соперник: { $name }
distant-invited = Приглашение создано
share-invitation = Сыграем? { $game }:
share-move = { $game }: вот моя ссылка, по ней можно продолжить:
share-reminder = { $game }: жду ответа.
join = Присоединиться
join-invited-by = { $name } приглашает вас сыграть
join-invited = Вас приглашают сыграть
join-you-start = Начинаете вы.
join-other-starts = { $name } начинает.
join-freed = Ваше место освободили. Можно присоединиться снова.
seat-was-freed = Ваше место освободили, и его занял кто-то другой.
seat-is-mine = Одно из них ваше? В браузере, где вы играли, нажмите «Ещё», затем «Личная ссылка». Откройте её здесь или вставьте на главной странице.
seat-ask-to-free = Или попросите пригласившего нажать «Ещё», затем «Освободить место».
free-seat = Освободить место
free-seat-question = Тот, кто присоединился, потеряет место, и приглашение снова будет открыто.
distant-connection = Ходы не доходят?
notify = Уведомлять о моём ходе
notify-on = Уведомления будут приходить, пока этот сайт открыт в фоне.
notify-blocked = Браузер запрещает уведомления с этого сайта. Это можно изменить в его настройках.
remind = Напомнить
send-link = Отправить
send-link-again = Ещё раз
errand-play =
    { $parcel ->
        [fleet] Расставьте флот. Потом нужно будет отправить ссылку.
        [reply] Ответьте другу, затем отправьте ему ссылку.
       *[move] Сделайте ход, затем отправьте другу ссылку.
    }
errand-send =
    { $parcel ->
        [joining] Отправьте ссылку, чтобы друг узнал, что вы в игре.
        [fleet] Отправьте ссылку, чтобы друг узнал, что ваш флот готов.
        [report] Отправьте ссылку: из неё друг узнает итог своего выстрела.
        [request] Отправьте другу ссылку со своим предложением.
        [reply] Отправьте другу ссылку со своим ответом.
        [ending] Отправьте ссылку, чтобы друг увидел, чем всё кончилось.
       *[move] Отправьте другу ссылку со своим ходом.
    }
errand-await =
    { $parcel ->
        [joining] Друг присоединится и пришлёт вам ссылку в ответ.
        [fleet] Друг расставит флот и пришлёт вам ссылку.
        [report] Друг должен прислать ссылку с итогом вашего выстрела.
        [reply] Друг должен прислать ссылку с ответом.
        [ending] Друг должен прислать ссылку, чтобы показать свой флот.
       *[move] Друг сделает ход и пришлёт вам ссылку.
    }
errand-done = В вашей ссылке есть всё, что нужно другу.
errand-withdrawn = Отправьте ссылку, чтобы друг узнал, что предложение отозвано.
distant-offline = Нет сети. Ход отправится, когда она появится.

## A distant friend: playing

distant-joined = { $name } в игре.
distant-watching = Оба места заняты, так что вы зритель.
distant-not-your-turn = Сейчас не ваш ход.
distant-series-full = По этой ссылке больше партий не сыграть. Отправьте новое приглашение.
distant-unreached = Ретрансляторы недоступны: играйте по ссылкам.
distant-unsaved = Браузер не может сохранить партию, поэтому ничего не отправляется. Освободите хранилище или разрешите его.
connection-test = Проверить связь
connection-testing = Проверка…
connection-works = Ходы дойдут. Работающих ретрансляторов: { $working } из { $listed }.
connection-fails = Отсюда не работает ни один ретранслятор. Ходы можно отправлять ссылкой.
connection-none-listed = На этом сайте не указаны ретрансляторы, поэтому ходы отправляются ссылкой.
connection-no-list = Не удалось прочитать список ретрансляторов. Есть ли подключение к сети?
relay-works = Работает, за { $seconds } с.
relay-unreachable = Недоступен.
relay-no-answer = Соединяется, но не отвечает.
relay-will-not-take = Не принимает ходы.
relay-withholds = Принимает ходы, но не передаёт их.
relay-wants-sign-in = Требует входа.
relay-wants-work = Требует доказательства работы (proof of work).
relay-unwelcoming = Не пускает это устройство.
relay-too-often = Слишком много запросов. Попробуйте позже.
delivery =
    { $state ->
        [connecting] Подключение…
        [sending] Отправка…
        [seen] Просмотрено
       *[sent] Отправлено, не просмотрено
    }
move-link = Ссылка с ходом
move-link-send = Отправить ход
move-link-about = Если ходы не доходят, их можно передать ссылкой.
private-link = Личная ссылка
private-link-about = Чтобы продолжить в другом браузере, откройте там личную ссылку. Она даёт доступ к вашему месту в партии и к флоту, поэтому никому её не показывайте.
private-link-copied = Личная ссылка скопирована. Не отправляйте её другу.
distant-asks-undo = { $name } просит отменить ход
distant-asks-undo-told = { $name } хочет взять ход назад.
distant-undo-asked = Вы попросили отменить ваш ход.
distant-undo-declined = { $name } не разрешает отменить ход.
distant-allow = Разрешить
distant-decline = Отказать
resign = Сдаться
resign-question = Сдать эту партию?
rematch = Реванш
distant-wants-rematch = { $name } предлагает реванш.
distant-rematch-offered = Вы предложили реванш.
distant-offers-game = { $name } предлагает другую игру: { $game }.
distant-game-offered = Вы предложили другую игру: { $game }.
distant-rematch-declined = { $name } отказывается от реванша.
rematch-accept = Принять
rematch-withdraw = Отозвать
another-game = Другая игра
another-game-choice = Игра
another-game-offer = Предложить эту игру
inbox-status =
    { $status ->
        [rematch-offered] Вам предлагают реванш
        [rematch-awaited] Вы предложили реванш
        [rematch-declined] Реванш отклонён
        [to-send] Ещё не отправлено
        [won] Вы победили
        [lost] Вы проиграли
       *[seat-freed] У вас больше нет места
    }
inbox-game-offered = Вам предлагают: { $game }
close-game = Закрыть партию
close-game-question = Продолжить её будет нельзя, а в неоконченной партии нет победителя.
distant-closed = Партия закрыта
distant-closed-by = { $name } закрывает партию.
distant-no-winner = Победителя нет.
greetings = Сказать что-нибудь
greeting-hello = Привет!
greeting-good-luck = Удачи!
greeting-nice-move = Отличный ход!
greeting-oops = Ой!
greeting-good-game = Спасибо за игру!
greeting-must-go = Вернусь позже
greeting-quoted = «{ $greeting }»
greeting-told = { $name }: { greeting-quoted }

## A distant friend: Battleship

distant-is-placing = { $name } расставляет корабли
distant-fired-at = Огонь по { $cells }
distant-awaits-report = { $name }: ждём ответа.
distant-fleet-elsewhere = Ваш флот в другом браузере
distant-fleet-elsewhere-detail = Возьмите там новую личную ссылку и откройте её.
distant-unverified = Не проверено: один из флотов не раскрыт.
distant-false-fleet =
    { $who ->
        [you] Вы раскрыли поддельный флот.
       *[other] { $name }: раскрыт поддельный флот.
    }
distant-false-report =
    { $who ->
        [you] Вы дали ложный ответ «{ $told }», а на самом деле «{ $truth }».
       *[other] { $name }: ложный ответ «{ $told }», а на самом деле «{ $truth }».
    }

## Rooms

title-room = Комната
friend-room = Открыть комнату
friend-room-about = Одна ссылка для класса или клуба, с турнирами.
room-about = Одна ссылка для группы до { $most } человек: свободная игра или турнир.
room-create = Создать комнату
room-yours = Ваши комнаты
room-of = Комната: { $name }
room-nameless = Введите имя, чтобы остальные знали, кто вы.
room-not-now = Это уже невозможно.
room-someone-else = В этом браузере в комнату уже вошёл другой участник. Откройте личную ссылку в другом браузере.
room-not-kept = Эта комната больше не хранится в этом браузере.
room-full = Комната заполнена. Она вмещает { $most } человек.
room-door-closed = Вход закрыт
room-waiting = Вы войдёте, как только устройство организатора получит ваш запрос.
room-left = Вы покинули эту комнату.
room-removed = Организатор удалил вас из этой комнаты.
room-come-back = Вернуться
room-you-are-in = { $name }, вы в комнате
room-link = Ссылка на комнату
room-scan = Отсканируйте, чтобы войти
room-people = Участники
room-organiser = Организатор
room-playing = Играет
room-play = Сыграть
room-play-with = Сыграть: { $name }
room-offer = { $name } предлагает вам сыграть.
room-offer-sent = { $name } пока не отвечает.
room-offer-declined = { $name } отказывается.
room-friendly = Товарищеская партия
room-friendlies = Товарищеские партии
room-watch = Смотреть
room-no-such-game = Об этой партии ничего не известно. Возможно, она окончена.
room-back = В комнату
room-projector = Для проектора
room-tournament = Турнир
room-system = Система
room-round-robin = Круговая
room-swiss = Швейцарская
room-i-play = Я тоже играю
room-size = Игроков: { $players } · Туров: { $rounds }
room-start = Начать турнир
room-start-question = Таблица начнётся заново. Чтобы сохранить нынешнюю, сначала экспортируйте её.
room-too-few = Для турнира нужны два игрока.
room-awaits-start = Пока организатор не начал турнир, можно сыграть с любым, кто свободен.
room-round = Тур { $round }
room-round-of = Тур { $round } из { $rounds }
room-earlier-round = Предыдущий тур
room-later-round = Следующий тур
room-you-play = Ваш соперник: { $name }.
room-to-board = К своей доске
room-resting = В этом туре вы отдыхаете.
room-bye = Вы пропускаете тур и получаете очко.
room-games-left = Ещё идёт партий: { $games }.
room-awaits-organiser = Турнир продолжится, когда организатор снова откроет комнату.
room-first-place = Первое место: { $names }
room-over = Турнир окончен
room-standings = Таблица
room-column =
    { $column ->
        [rank] Место
        [name] Имя
        [record] В–Н–П
        [won] Победы
        [drawn] Ничьи
        [lost] Поражения
        [tie-break] Коэфф.
        [opponent] Соперник
       *[points] Очки
    }
room-gone = вне комнаты
room-export = Экспорт в CSV
room-settle = Присудить
room-wins = Побеждает { $name }
room-void = Никому не давать очков
room-settled = Решение организатора
room-forfeit = Техническое поражение
room-called-off = Товарищеская партия отменена: турнир важнее.
room-remove = Удалить: { $name }
room-remove-about = В неоконченной партии будет засчитано поражение, прежние результаты сохранятся. Отменить это нельзя.
room-close-door = Закрыть вход
room-end = Завершить турнир
room-end-question = Таблица станет окончательной, а за неоконченные партии очков не будет.
room-leave = Покинуть комнату
room-leave-question = В неоконченной партии будет засчитано поражение, а вернуться можно только как новый участник.
room-private-about = Чтобы продолжить на другом устройстве, откройте там личную ссылку. С ней любой сможет действовать в комнате от вашего имени.
room-private-copied = Личная ссылка скопирована. Никому её не показывайте.
room-throttled = Ретранслятор ограничивает эту сеть, ходы могут задерживаться.
room-unreached = Ретрансляторы недоступны. Игра продолжится, когда появится связь.
summary-room = { $game } под именем { $name }
summary-no-room = без участия

## A lone hunt

hunt-goal = Потопите все корабли, потратив как можно меньше выстрелов.
hunt-progress = { shot-count }. { $last }.
hunt-won = Потоплен за { shot-count }
hunt-won-detail = Все корабли на дне.
# $par always has a decimal, so the noun is genitive singular.
hunt-beat-par = Вы обошли компьютер: ему в среднем нужно { $par } выстрела.
hunt-missed-par = Компьютеру в среднем нужно { $par } выстрела.
hunt-closed = По этому флоту больше нельзя стрелять: он потоплен или его день прошёл.
daily-fleet = Флот дня
daily-today = Флот дня
daily-yesterday = Вчерашний флот
daily-of-day = Флот за { $date }
daily-sunk = Потоплено флотов
daily-rules = Сегодня у всех один флот. Одна попытка, без подсказок; можно прерваться и вернуться.
daily-tomorrow = Завтра будет новый флот.
daily-share =
    Флот дня в Quadrille, { $date }
    Потоплен за { shot-count }{ $streak ->
        [0] { "" }
        [1] { "" }
        [one] , { $streak } день подряд
        [few] , { $streak } дня подряд
       *[many] , { $streak } дней подряд
    }
daily-copied = Результат скопирован. Расстановку он не выдаёт.
daily-share-par = Норма: { $par }
spoiler-warning = Эта ссылка раскрывает флот дня, который вы ещё не потопили.
spoiler-challenge = Эта ссылка раскрывает флот, за которым вы ещё охотитесь.
spoiler-table = На этом устройстве не доиграна партия вдвоём, и эта страница может раскрыть один из флотов.
spoiler-play-first = Сыграть во «Флот дня»
spoiler-show = Всё равно показать
friends-fleet = Флот друга
own-challenge-fleet = Ваш собственный флот
challenge-hide = Спрячьте флот
challenge-send = Теперь отправьте ссылку.
challenge-copied = Ссылка скопирована. Отправьте её другу.
challenge-unfinished-fleet = Сначала расставьте весь флот. { $reason }
challenge-explained = Друг откроет ссылку и попробует потопить этот флот, потратив как можно меньше выстрелов.
challenge-unfinished = Неоконченные вызовы
challenge-unfinished-hunt = Продолжить охоту: { shot-count }, { hit-count }
challenge-from-friend = Этот флот спрятал для вас друг.
challenge-own = Вы сами спрятали этот флот, поэтому охота не идёт в статистику.
challenge-touching = Корабли могут касаться.
challenge-apart = Корабли не касаются даже углами.
challenge-hunt-copied = Ссылка на вашу охоту скопирована.
challenge-send-back = Отправить в ответ свой флот
challenge-sunk-by-friend = Друг потопил ваш флот за { shot-count }
challenge-hide-another = Спрятать другой флот

## Reviews

review-start = Начало
first-move = Первый ход
previous-move = Предыдущий ход
next-move = Следующий ход
last-move = Последний ход
step-of = { $step } / { $steps }
go-to-own-game = К своей партии
back-to-game = Назад к партии
back-to-daily = Назад к флоту дня
back-to-hunt = Назад к охоте
play-on = Доиграть отсюда
play-on-together = Доиграть вдвоём
play-on-seats-computer = Если нажать «Доиграть отсюда», компьютер займёт это место: { $mover }.
play-on-too-late = Партия может кончиться до вашего хода.
play-on-before-mistake = Вы продолжите с хода до этой ошибки.
analysed =
    Разобрано { $done } из { $moves ->
        [one] { $moves } хода
        [few] { $moves } ходов
       *[many] { $moves } ходов
    }
verdict-mistake = ошибка
verdict-good = хороший ход
verdict-turning-point = переломный момент
verdict-searching = ищем переломный момент…
verdict-no-clear-mistake = Явной ошибки нет, но здесь позиция ухудшилась сильнее всего.
verdict-better = { $cell } выглядит лучше.
findings-salvos = Дано залпов: { $salvos }. У «Мастера» в залпах столько же выстрелов.
findings-lost-to-luck = У каждого выстрела были лучшие шансы: просто не повезло.
next-mistake = След. ошибка
verdict-gave-away-win = упущена победа
verdict-gave-away-draw = упущена ничья
verdict-wasted = корабля там быть не могло
insight-missed = Вместо этого { $cell }: { $reason }
insight-allowed = Ошибка допускает { $cell }: { $reason }
insight-lesson = Урок: { $idea }
key-completes-line = завершает линию
cell-highlighted = выделено
insight-reason =
    { $idea ->
        [block] линию нужно было перекрыть.
        [under-threat] фишка легла прямо под угрозу.
        [fork] вилка создаёт две угрозы, а закрыть можно только одну.
        [block-and-fork] вынужденная защита заодно создаёт две угрозы.
        [stack] угроза встаёт над угрозой, и защита от нижней открывает верхнюю.
        [chain-of-threats] каждая угроза вынуждает ответ, пока защита не кончится.
        [quiet-move] ход тихий, но победу, которую он готовит, не остановить.
        [zugzwang] безопасные ходы кончаются, и проигравший вынужден ходить под угрозу.
        [odd-and-even] угроза в нужном ряду, чётном или нечётном, выигрывает, когда заполнятся столбцы.
        [open-three] открытая тройка становится открытой четвёркой.
        [open-four] открытую четвёрку можно закрыть только с одного конца.
        [four-three] четвёрку нужно закрыть, и тогда выигрывает тройка.
        [double-three] из двух открытых троек остановить можно только одну.
        [chain-of-fours] четвёрка идёт за четвёркой, пока защита не кончится.
        [small-board] этот ход выигрывает малую доску.
        [steering] победителя отправляют как раз на решающую доску.
        [free-choice] победитель получает свободный выбор и берёт решающую доску.
        [sacrifice] жертва отдаёт немного сейчас, чтобы потом получить больше.
        [take-all] этот ход берёт квадрат, который теперь остаётся сопернику.
        [safe-line] этот ход ничего не отдаёт, а сыгранный отдаёт выделенные квадраты.
        [equally-safe] обе линии безопасны, но ведут к разным окончаниям.
        [equal-gift] обе линии отдают поровну квадратов, но ведут к разным окончаниям.
        [small-gift] отдать квадраты пришлось бы, и это наименьшая уступка.
        [double-deal] отказ от последних квадратов передаёт ход сопернику.
        [long-chain-rule] при лучшей игре число длинных цепочек ({ $count }) вынуждает этого игрока открывать первым.
        [finish-ship] так больше шансов добить раненый корабль.
        [no-room] там, куда пришёлся выстрел, не помещался ни один из оставшихся кораблей.
        [open-water] там у кораблей больше способов встать, в пределах выделенного.
        [parity] выделенная половина клеток находит любой корабль, а этот выстрел нарушил порядок.
       *[line] этот ход сразу завершает линию.
    }
learn-from-mistakes = Работа над ошибками
second-try-title = Найдите ход получше
second-try-count = Ошибка { $number } из { $count }
second-try-task = В партии было: { $cell }. Что лучше?
second-try-no-better = { $cell } — ошибка. Попробуйте другой ход.
second-try-good = Да, { $cell } — хороший ход.
findings-mistakes =
    { $who ->
        [you]
            { $count ->
                [0] У вас ошибок не найдено.
                [one] У вас { $count } ошибка.
                [few] У вас { $count } ошибки.
               *[many] У вас { $count } ошибок.
            }
       *[other]
            { $name }: { $count ->
                [0] ошибок не найдено
                [one] { $count } ошибка
                [few] { $count } ошибки
               *[many] { $count } ошибок
            }.
    }
findings-lost-by-degrees =
    { $who ->
        [you] Ваша позиция ухудшалась постепенно, без явной ошибки.
       *[other] { $name }: позиция ухудшалась постепенно, без явной ошибки.
    }
findings-lost-from-start = При лучшей игре соперника эта партия была проиграна с самого начала.
turning-point = Перелом: { $step }. { $cell }
turning-point-choice = Перелом: { $choice }
graph = График хода партии
graph-standing = От начала до хода { $moves }. Точки — это ошибки.
graph-ahead =
    { $who ->
        [you] Перевес у вас
       *[other] Перевес: { $name }
    }
graph-hits = Попадания за { shot-count }. Пунктир — ожидаемые.
shots-by = Кто стрелял
review-other-grid = Поле стрелявшего
legend-review = Шансы перед выстрелом, %
legend-this-shot = Этот выстрел
legend-afloat = Корабль на плаву
skill = Мастерство
skill-note = от лучших шансов
luck = Удача
luck-note = попадания к ожидаемым
findings-hidden-on-purpose = «Мастер» прятал этот флот с расчётом, так что дело, возможно, не в удаче.
par-pending =
    пока по { $games ->
        [one] { $games } партии
        [few] { $games } партиям
       *[many] { $games } партиям
    }
par = Норма
par-shots = выстрела в среднем у «Мастера»
par-salvos = залпа в среднем у «Мастера»

## Puzzles

puzzles-tagline = Найдите выигрыш. Каждый ответ доказан.
puzzles-about =
    { $game ->
        [tic-tac-toe] Первые простые задачи для детей.
        [four-in-a-row] Вилки, угроза над угрозой, выжидание.
        [gomoku] Двойные угрозы и серии четвёрок.
        [ultimate] Отправьте соперника туда, где он проиграет.
       *[dots-and-boxes] Отдайте немного, чтобы забрать остальное.
    }
puzzles-standing = Рейтинг { $rating } · решено: { $solved }
puzzles-solved = Решено
puzzles-today = Задачи дня
puzzles-today-about = Для серии хватит любой
puzzle-level =
    { $level ->
        [easy] Лёгкая
        [hard] Сложная
       *[middling] Средняя
    }
puzzle-level-solved = { $level }, решена
puzzles-by-idea = По темам
puzzles-due =
    { $count ->
        [one] Повторить { $count } задачу
        [few] Повторить { $count } задачи
       *[many] Повторить { $count } задач
    }
puzzles-none-due = На сегодня повторять больше нечего.
puzzle-topic = Тема: { $idea }
puzzle-repeat = В этой задаче вы раньше ошиблись. На рейтинг она уже не влияет.
puzzle-lesson = К уроку
puzzle-more = Ещё на эту тему
puzzle-wins-slower =
    { $moves ->
        [1] { $cell } тоже выигрывает, но цель другая: выиграть сразу.
       *[other] { $cell } тоже выигрывает, но цель другая: выиграть в { move-count }.
    }
puzzle-wins-otherwise = { $cell } тоже выигрывает, но цель другая: выиграть четвёрками в { move-count }.
puzzle-today = Задача дня
puzzle-yesterday = Вчерашняя задача
puzzle-of-day = Задача за { $date }
puzzle-rating = Ваш рейтинг
puzzle-difficulty = Сложность
puzzle-unrated = Эта задача не из набора, поэтому на рейтинг не влияет.
goal-win = Выигрыш в { move-count }
goal-fours = Выигрыш четвёрками в { move-count }
goal-hold =
    { $moves ->
        [1] Не дайте сопернику выиграть
       *[other] Продержитесь { move-count }
    }
goal-boxes =
    Для победы возьмите { $boxes ->
        [one] { $boxes } квадрат
        [few] { $boxes } квадрата
       *[many] { $boxes } квадратов
    }
puzzle-you-are = Ваша сторона: { $side }.
puzzle-go-on = Верно! Продолжайте.
puzzle-hint = Попробуйте { $cell }.
puzzle-no-four = { $cell } не даёт четвёрки. Каждый ход должен грозить пятёркой.
puzzle-loses = { $cell } проигрывает из-за { $reply }. Попробуйте снова.
puzzle-only-ties = { $cell } даёт лишь ничью. Попробуйте снова.
puzzle-too-slow =
    { $moves ->
        [1] { $cell } не выигрывает сразу. Попробуйте снова.
       *[other] После { $cell } ответ { $reply } не даёт выиграть в { move-count }. Попробуйте снова.
    }
puzzle-too-few-boxes = После { $cell } соперник получит не меньше половины квадратов. Попробуйте снова.
puzzle-solved = Решено!
puzzle-shown = Решение
puzzle-next = След. задача
solution = Решение
solution-ends-daily = Единственная попытка закончится, и задача не войдёт в вашу серию.
solution-show = Показать решение
puzzle-share = Задача дня в Quadrille, { $date }: { $game } ({ $level })
puzzle-share-solved =
    { $streak ->
        [0] Решено
        [1] Решено
        [one] Решено, { $streak } день подряд
        [few] Решено, { $streak } дня подряд
       *[many] Решено, { $streak } дней подряд
    }
puzzle-share-unsolved = Не решено
idea-title-line = Завершите линию
idea-title-fork = Вилка
idea-title-block-and-fork = Защита с вилкой
idea-title-chain-of-threats = Серия угроз
idea-title-quiet-move = Тихий ход
idea-title-stack = Угроза над угрозой
idea-title-zugzwang = Цугцванг
idea-title-open-four = Открытая четвёрка
idea-title-four-three = Вилка 4×3
idea-title-double-three = Вилка 3×3
idea-title-chain-of-fours = Серия четвёрок
idea-title-sacrifice = Жертва
idea-title-free-choice = Свободный выбор
idea-title-steering = Ни одной безопасной клетки
idea-title-take-all = Забрать всё
idea-title-double-deal = Отказ от двух квадратов
idea-title-safe-line = Верная безопасная линия
idea-title-small-gift = Наименьшая уступка
idea-title-block = Перекройте линию
idea-title-under-threat = Ход под угрозу
idea-title-odd-and-even = Чётные и нечётные ряды
idea-title-open-three = Открытая тройка
idea-title-small-board = Выиграйте малую доску
idea-title-long-chain-rule = Правило длинных цепочек
idea-title-finish-ship = Добейте корабль
idea-title-no-room = Кораблю нет места
idea-title-open-water = Открытая вода
idea-title-parity = Шахматный порядок
idea-about =
    { $idea ->
        [fork] Один ход создаёт две угрозы, а закрыть можно только одну.
        [block-and-fork] Вынужденная защита заодно создаёт две угрозы.
        [chain-of-threats] На каждую угрозу ответ вынужден, а от последней защиты нет.
        [quiet-move] Первый ход пока ничем не грозит, но того, что он готовит, не остановить.
        [stack] Две угрозы стоят одна над другой: закрыв первую, соперник открывает вторую.
        [zugzwang] Соперника спас бы пропуск хода, а любой ход отдаёт победу вам.
        [open-four] Четвёрку, открытую с двух концов, можно закрыть только с одного.
        [four-three] Четвёрку приходится закрывать, и тогда тройка становится открытой четвёркой.
        [double-three] Из двух открытых троек остановить можно только одну.
        [chain-of-fours] Каждая четвёрка оставляет один ответ и готовит следующую.
        [sacrifice] Вы что-то отдаёте, а взамен получаете победу.
        [free-choice] Соперник вынужден отправить вас на закрытую доску, и вы ходите куда угодно.
        [steering] Вы отправляете соперника на доску, где любая клетка ведёт вас к победе.
        [take-all] Доступных квадратов хватает, так что сохранять контроль незачем.
        [double-deal] Вы отказываетесь от последних квадратов, и соперник должен открыть следующую цепочку.
        [safe-line] Эта линия решает, у кого кончатся безопасные ходы и кто откроет первую длинную цепочку.
        [small-gift] Что-то отдать придётся, и важно, какие квадраты уйдут первыми.
       *[line] Прежде всего ищите ход, который выигрывает сразу.
    }

## Writing a bot. Code stands between backticks, and is not translated. $reason is a whole sentence.

title-bots = Напишите бота
bots-about = Запрограммируйте игрока на JavaScript и посмотрите, как он играет.
bots-in-browser = Или начните прямо в браузере: пять заданий, и ничего не нужно устанавливать.
bots-editor = Редактор
bots-exercises = Задания
bots-tournament = Турнир
bots-unnamed = Бот
bots-name = Имя
bots-mine = Мои боты
bots-code = Код бота
bots-keys = Tab делает отступ. Чтобы выйти, нажмите Esc, затем Tab. Ctrl+Enter запускает.
bots-received = Этот бот получен по ссылке или из файла. Он запустится только по вашей команде, без доступа к вашим данным и к сети.
bots-not-saved = Ваш код не сохранён в этом браузере. Скачайте его, прежде чем уйти.
bots-too-long = В коде бота может быть не больше { $most } символов.
bots-download = Скачать
bots-downloaded = Файл { $file } — в ваших загрузках.
bots-open-file = Открыть файл
bots-file-not-text = Это не текстовый файл, а значит, не бот.
bots-new = Новый бот
bots-delete = Удалить
bots-delete-question = Его код пропадёт навсегда.
bots-delete-consent = Да, удалить
bots-opponent = Соперник
bots-games = Партий
bots-run = Запустить
bots-stop = Стоп
bots-by-hand = Сыграть с ним
bots-progress = Сыграно партий: { $played } из { $games }
bots-score = Результат
bots-lost-games = Разобрать проигранную партию:
bots-game-number = Партия { $number }
bots-console = Консоль
bots-console-empty = Здесь появится вывод `console.log`.
bots-go-to-line = К строке { $line }
bots-reference-title = Что получает бот
bots-reference =
    `move(question)` вызывается на каждом вашем ходу и возвращает клетку, например `"B2"`.
    `question.legal` — клетки, которые можно выбрать, а `question.moves` — уже сделанные ходы.
    `question.board` — по строке на каждый ряд: `X`, `O` и `.` для пустой клетки. `question.you` — ваша буква.
    `question.play(cell)` пробует ход и даёт следующую позицию. У неё свои `board`, `legal`, `you` и `play`.
    В позиции `turn` — буква того, кто ходит, а `winner` — буква или `null`. Когда партия окончена, `legal` пуст.
    В морском бое нет `play`. В `board` попадания отмечены `H`, промахи — `M`, а `question.shots` содержит `cell` и `result` каждого выстрела. Ваш флот расставляется случайно.
bots-limits = Ограничения: { $characters } символов кода и { $seconds } секунд на ход. За ход можно вывести { $lines } строк по { $length } символов.
bots-forfeit = Партия { $number }: боту засчитано поражение.
bots-forfeits = Боту засчитано поражение.
bots-error = Ошибка: { $error }
bots-error-at-line = Ошибка в строке { $line }: { $error }
bots-stray-mark = JavaScript не знает символа { $mark }. Его нужно удалить или заменить обычным.
bots-no-function = В нём нет функции move.
bots-not-a-cell = Он вернул «{ $answer }», а нужна клетка, например B2.
bots-illegal = Его ход { $cell } недопустим. { $reason }
bots-not-a-fleet = Его функция fleet не вернула допустимый флот.
bots-late = Время вышло: нет ответа за { $seconds } секунд. Возможно, цикл не кончается?
bots-garbled = Он прислал слишком много данных или не то, что нужно.
bots-not-started = Этот браузер не смог его запустить.
bots-exercise-title =
    { $id ->
        [win] Победа
        [block] Защита
        [minimax] Минимакс
        [alpha-beta] Альфа-бета
       *[hunt] Охота
    }
bots-exercise-task =
    { $id ->
        [win] Не упускайте ход, который сразу выигрывает. `question.play(cell)` даёт позицию после хода. Если её `winner` равен `you`, верните эту клетку. Пишите код на месте `// …`.
        [block] По-прежнему выигрывайте, когда можно, а теперь ещё и защищайтесь. Ход безопасен, если после него у соперника нет `winningMove`.
        [minimax] Не проигрывайте никогда. Допишите `value`: найдите оценку каждого хода из `position`. Верните наибольшую, если `position.turn` равен `position.you`, а иначе — наименьшую.
        [alpha-beta] Выиграйте шесть партий, где до победы четыре хода, вызывая `play` не больше { $tries } раз за ход. Этому минимаксу нужно гораздо больше. На своём ходу поднимайте `alpha` до `best`, на ходу соперника опускайте до него `beta` и выходите из цикла, как только `alpha >= beta`.
       *[hunt] Потопите флот, тратя в среднем не больше { $shots } выстрелов. Наугад нужно 95. Корабли прямые, так что сначала стреляйте рядом с `hits`.
    }
bots-passed = Выполнено!
bots-next-exercise = Следующее задание
bots-not-yet = Пока нет.
bots-missed-win = Он сходил { $played }, а ход { $cell } выигрывал.
bots-allowed-win = Он сходил { $played }, и теперь соперник выигрывает ходом { $cell }.
bots-too-many-tries = Вызовов play за один ход: { $tries }. Предел — { $most }.
bots-lost = Он проиграл эту партию.
bots-not-won = Он упустил эту победу.
bots-too-slow = Среднее число выстрелов — { $shots }. Предел — { $most }.
bots-tournament-about = Соберите до { $most } ботов по ссылкам или из файлов. Каждый сыграет с каждым.
bots-links = Вставьте ссылки на ботов
bots-add-links = Добавить ссылки
bots-open-files = Открыть файлы
bots-add-own = Добавить моих ботов
bots-no-links = В этом тексте нет ссылки на бота.
bots-link-number = Ссылка { $number }
bots-left-out = Пропущено: { $source }. { $reason }
bots-too-many = В турнире может быть не больше { $most } ботов.
bots-too-few = Сначала добавьте хотя бы двух ботов.
bots-remove = Убрать: { $name }
bots-games-each = Партий на пару
bots-start-tournament = Начать турнир
bots-crosstable = Турнирная таблица
bots-crosstable-about = Рейтинг дан в пунктах Эло. В столбце с номером — очки, набранные против игрока на этом месте. Нажмите на имя, чтобы увидеть его партии.
bots-columns =
    №
    Игрок
    Рейтинг
    ±
    Очки
    Победы
    Ничьи
    Поражения
    Технические
bots-first-forfeit = { $name }, первое техническое поражение: { $reason }
summary-bots =
    { $bots ->
        [one] { $bots } бот
        [few] { $bots } бота
       *[many] { $bots } ботов
    }

## The analysis board

title-analysis = Анализ
analysis-about = Пробуйте ходы, открывайте записи, сверяйтесь с движком.
analyse = Анализ
analysis-game = Игра
analysis-guide = Ходите за обе стороны. Вернитесь и попробуйте другой ход — он сохранится как вариант.
analysis-full = Анализ вмещает максимум { move-count }.
analysis-deleted = Удалено: { move-count }. Кнопка «Отменить» вернёт дерево.
analysis-undone = Отменено.
analysis-redone = Возвращено.
analysis-rules-differ = Не всё подходит под эти правила.
analysis-kept = Прежняя доска есть в разделе «Прошлые анализы».
new-board = Новая доска
earlier-analyses = Прошлые анализы
earlier-analysis =
    { $moves ->
        [0] { $game }: расставленная позиция
        [1] { $game }: { $first }
       *[other] { $game }, { move-count }: { $first }
    }
earlier-full = Список прошлых анализов заполнен. Удалите лишние, чтобы начать новую доску.
earlier-delete = Удалить
earlier-delete-question = Удалить этот анализ? Отменить это нельзя.
earlier-delete-consent = Удалить навсегда
variations = Варианты
variation = Вариант:
make-main-line = Сделать главным
delete-move = Удалить отсюда
cell-foreseen = ход { $number } в варианте движка
engine = Движок
engine-depth = Глубина { $depth }
engine-proved = Доказано
engine-share = { $side } { $percent }%
line-draws = Ничья
line-proved =
    { $value ->
        [win] Выигрыш
       *[loss] Проигрыш
    }{ $moves ->
        [0] {""}
       *[other] {" "}за { $moves }
    }
line-within =
    { $value ->
        [win] Выигрыш
       *[loss] Проигрыш
    } за ≤ { $moves }
set-up = Расставить
set-up-title = Расстановка позиции
set-up-place = Ставить: { $side }
set-up-clear = Очистить
set-up-turn = Чей ход
set-up-done = Готово

## Records

record-field = Ходы или запись
record-example = h8 i9 j10 либо текст .psq или SGF
record-load = Загрузить
record-open = Открыть запись
record-export =
    { $format ->
        [psq] Сохранить .psq
        [sgf] Сохранить SGF
       *[txt] Копировать ходы
    }
record-copied = Ходы скопированы.
record-saved = Сохранено как { $name }.
record-loaded =
    { $moves ->
        [0] { $game }: открыта позиция.
       *[other] { $game }: открыта запись, { move-count }.
    }
record-unchanged = Доска осталась прежней.
record-no-moves = В записи нет ходов. Пишите каждый латинской буквой и числом, например h8.
record-too-large = Запись больше { $kilobytes } КБ.
record-too-deep =
    Глубина записи больше { $depth ->
        [one] { $depth } узла
        [few] { $depth } узлов
       *[many] { $depth } узлов
    }.
record-other-size = В записи доска { $size }, а здесь в гомоку играют на 15×15, 19×19 или 20×20.
record-renju-size = В записи доска { $size }, а в рэндзю играют только на 15×15.
record-not-a-move = Ход { $number }: «{ $text }» — это не ход.
record-illegal = Ход { $number } не по правилам. { $reason }
record-out-of-turn = Ход { $number }, { $cell }, сделан вне очереди.
record-bad-set-up = Расставленные камни не образуют позицию. { $reason }
record-late-set-up = Запись добавляет или убирает камни после первого хода, а здесь так нельзя.
record-cut-off = Запись обрывается до последней скобки.
record-not-sgf = Запись начинается как SGF, но прочитать её не удаётся.
record-bad-line = Строка { $line }: «{ $text }» — это не ход.
record-wrong-encoding = Текст записи не в той кодировке, что указана в CA, поэтому ходы потерялись бы. Исправьте CA или удалите комментарии.
record-pass = Ход { $number } — пас, а здесь пасовать нельзя.
record-cut-short = Этот ход и все следующие пропущены.
record-variations-cut = Один или несколько вариантов обрываются перед пасом или фолом.
record-variation-leads = Там, где кончается главная линия, её продолжает вариант.
record-further-games = Открыта только первая из партий.
record-unknown-rule = Правило «{ $rule }» здесь неизвестно.
record-unread = Не удалось прочитать свойства: { $names }.
record-no-sides = Выбор цвета в Swap2 пропущен.
record-no-comments = Комментарии и пометки пропущены.
record-no-details = Имена и прочие сведения пропущены.
record-from-bottom = Считать ряды снизу
record-turned = Первый ряд записи теперь внизу.

## Courses

course-computer = Как думает компьютер
course-about =
    { $course ->
        [tic-tac-toe] Линии, вилки и игра без поражений
        [battleship] Куда стрелять и где прятаться
        [ultimate] Куда отправлять и какие доски важны
        [gomoku] Тройки, четвёрки и вилки
        [four-in-a-row] Вилки, угроза над угрозой и чётность рядов
        [dots-and-boxes] Цепочки, кольца и отказ от двух квадратов
       *[computer] Минимакс, отсечения и подсчёт шансов
    }
course-lessons = Уроков: { $lessons }
course-lessons-done = Пройдено { $done } из { $lessons }
course-start = Начать
course-play = Сыграть партию
course-done = Курс пройден!
all-courses = Все курсы
all-lessons = Все уроки
no-such-lesson = В этом курсе нет такого урока.
adviser-title = Советник для морского боя
adviser-about = Шансы для вашей партии на бумаге.
lesson-number = Урок { $number } из { $lessons }
lesson-idea = Идея
lesson-task = Позиция { $number }
lesson-task-done = Позиция { $number }, решена
lesson-show-next = Дальше
lesson-try = Попробовать
lesson-next-task = Следующая
lesson-next = Следующий урок
lesson-done = Урок пройден!
lesson-is-done = Пройден
lesson-only-shown = Сначала посмотрите. Потом ваш черёд.
learn-watch-it = Посмотреть, как он думает, на доске анализа
cell-shaded = выделено
cell-wrong-move = плохой ход
cell-threat-of = угроза: { $side }
sea-goal-aim = Выберите хороший выстрел
sea-goal-find = Найдите последний корабль
sea-goal-sink = Потопите корабль
sea-goal-safest = Какой корабль спрятан лучше?
sea-goal-riskiest = Какой целый корабль рискует больше?
sea-good-shot = Хороший выстрел: шанс был { $percent }%.
sea-poor-shot = У { $cell } шанс всего { $percent }%.
sea-no-room = На { $cell } корабля быть не может.
sea-best-shot = У лучшей клетки — { $percent }%.
sea-choose-a-ship = Выберите корабль без попаданий.
sea-exposure = Для противника шанс его клеток — до { $percent }%.
sea-safer = Другой спрятан лучше.
sea-riskier = Другой рискует больше.
exercise-restart = Начать заново

## Lessons

lesson-title-tic-tac-toe-three = Три в ряд
lesson-text-tic-tac-toe-three = Три ваших знака в ряд — победа: поперёк, вдоль или из угла в угол. Можете достроить линию — достройте. Если нет, проверьте, не может ли соперник, и закройте эту клетку.
lesson-title-tic-tac-toe-forks = { idea-title-fork }
lesson-text-tic-tac-toe-forks = Два знака в линии при пустой третьей клетке — это угроза. Вилка — ход, который создаёт сразу две. Соперник закроет только одну, и вы выиграете другой.
lesson-title-tic-tac-toe-looking-ahead = Как готовить вилку
lesson-text-tic-tac-toe-looking-ahead = Угроза вынуждает ответ, поэтому вилку можно задумать заранее; иногда её готовит тихий ход. В защите не допускайте вилки. На угол отвечайте центром, а на два противоположных угла — ходом на сторону.
lesson-title-four-in-a-row-four = Четыре в линию
lesson-text-four-in-a-row-four = Выберите столбец, и фишка упадёт вниз. Четыре ваши фишки в ряд — победа: поперёк, вверх или наискосок. Найдите столбец, который даст четыре.
lesson-title-four-in-a-row-blocking = { idea-title-block }
lesson-text-four-in-a-row-blocking = Угроза — это пустая клетка, которая даст четыре в ряд. Перед ходом ищите угрозы соперника, особенно по диагонали, и закрывайте те, до которых он достаёт. В нижнем ряду ответа требуют даже две фишки со свободным местом по бокам.
lesson-title-four-in-a-row-under-a-threat = { idea-title-under-threat }
lesson-text-four-in-a-row-under-a-threat = Некоторые угрозы висят в воздухе: фишка туда пока не упадёт. Сходите прямо под чужую угрозу — соперник сходит сверху и выиграет. Сначала найдите такие клетки и избегайте их столбцов.
lesson-title-four-in-a-row-forks = { idea-title-fork }
lesson-text-four-in-a-row-forks = Одну угрозу просто закроют, поэтому создавайте сразу две. Подойдут три в ряд со свободными концами или две линии через вашу новую фишку. Обе победные клетки должны быть доступны.
lesson-title-four-in-a-row-stacks = { idea-title-stack }
lesson-text-four-in-a-row-stacks = Две угрозы в одном столбце, одна прямо над другой, выигрывают сами. Соперник обязан закрыть нижнюю — и вы достаёте до верхней. Ищите две свои линии, которые кончаются в одном столбце.
lesson-title-four-in-a-row-forcing = { idea-title-chain-of-threats }
lesson-text-four-in-a-row-forcing = Пока вы угрожаете, вы выбираете и ходы соперника. Используйте его вынужденные фишки как ступеньки, пока не получите вилку или угрозу над угрозой. Если угрозы туда ещё не ведут, ищите тихий ход, после которого всего не отразить.
lesson-title-four-in-a-row-waiting = { idea-title-zugzwang }
lesson-text-four-in-a-row-waiting = Пропускать ход нельзя, поэтому к концу партии безопасные ходы кончаются. Проигрывает тот, кому придётся ходить под угрозу. Сосчитайте безопасные клетки и добейтесь, чтобы последняя досталась вам.
lesson-title-four-in-a-row-odd-and-even = { idea-title-odd-and-even }
lesson-text-four-in-a-row-odd-and-even = Выделенные ряды — нечётные, если считать снизу. Когда остальные столбцы заполнены, нечётные ряды последнего достаются тому, кто начинал, а чётные — сопернику. Значит, крестикам нужна угроза в выделенном ряду, а ноликам — в невыделенном.
lesson-title-gomoku-five = Пять в ряд
lesson-text-gomoku-five = Пять ваших в ряд — победа: поперёк, вдоль или наискосок. Есть четыре — ставьте пятый, хоть в промежуток. Четыре у соперника — закрывайте сразу.
lesson-title-gomoku-open-four = { idea-title-open-four }
lesson-text-gomoku-open-four = Четыре подряд со свободными концами остановить нельзя. Они получаются из открытой тройки: три в линии, возможно с промежутком, и место с обеих сторон. Проверьте, что ни один конец не закрыт.
lesson-title-gomoku-open-three = { idea-title-open-three }
lesson-text-gomoku-open-three = Если дожидаться четвёрки соперника, она окажется открытой, и будет поздно. Поэтому на открытую тройку отвечайте сразу. Ходите вплотную к одному из её концов или в промежуток, если он есть.
lesson-title-gomoku-two-fours = Вилка 4×4
lesson-text-gomoku-two-fours = Тройка, закрытая с одного конца, даёт лишь простую четвёрку, которую легко остановить. Но на пересечении двух таких линий один ход даёт две четвёрки. Ищите пересечение, даже когда нужно защищаться.
lesson-title-gomoku-four-three = { idea-title-four-three }
lesson-text-gomoku-four-three = Многие партии выигрывает ход, создающий четвёрку и открытую тройку. Четвёрку надо закрывать, и на тройку времени нет. Она и становится открытой четвёркой.
lesson-title-gomoku-double-three = { idea-title-double-three }
lesson-text-gomoku-double-three = На пересечении двух ваших открытых двоек один ход даёт две открытые тройки. Соперник остановит одну, а другая станет открытой четвёркой. Это медленнее четвёрки, так что проверьте, нет ли у него ответных четвёрок.
lesson-title-gomoku-chain-of-fours = { idea-title-chain-of-fours }
lesson-text-gomoku-chain-of-fours = На четвёрку есть только один ответ, поэтому считать можно далеко. К тому же каждая четвёрка добавляет камень для следующей. Пройдите серию в уме до двойной угрозы и лишь тогда начинайте.
lesson-title-gomoku-initiative = Не упустить инициативу
lesson-text-gomoku-initiative = Открытая тройка тоже вынуждает ответ, но оставляет выбор, и план должен работать против каждого. Чередуйте тройки и четвёрки, пока не сойдутся две угрозы. Иногда лучший ход пока ничем не грозит, но готовит два выигрыша.
lesson-title-ultimate-three-boards = Три доски в ряд
lesson-text-ultimate-three-boards = Три в ряд выигрывают малую доску, а три малые доски в ряд — партию. Ходить нужно на подсвеченной доске. Найдите там ход, который даст вам третью доску.
lesson-title-ultimate-sending = Куда отправить
lesson-text-ultimate-sending = Ваша клетка задаёт доску соперника: сходите в левую верхнюю — он пойдёт на левую верхнюю доску. Сначала найдите доски, где он может выиграть. Не отправляйте его ни туда, ни на выигранную или заполненную доску: тогда он сходит куда угодно.
lesson-title-ultimate-which-boards = Какие доски важны
lesson-text-ultimate-which-boards = Малая доска ценна лишь линиями, которые через неё проходят. У центра их четыре, у угла три, у стороны две — пока соперник их не перекрыл. Если есть выбор, берите доску на одной линии с вашими.
lesson-title-ultimate-steering = { idea-title-steering }
lesson-text-ultimate-steering = Даже за ход до победы нужно, чтобы вас отправили на нужную доску. Поэтому отправьте соперника туда, где мало пустых клеток. Если каждая из них позволяет вам победный ход, он проиграл.
lesson-title-ultimate-free-choice = { idea-title-free-choice }
lesson-text-ultimate-free-choice = Клетка, указывающая на выигранную или заполненную доску, даёт следующему свободный ход. Чем больше досок закрыто, тем больше таких отравленных клеток. Отправьте соперника туда, где их не избежать.
lesson-title-ultimate-sacrifice = { idea-title-sacrifice }
lesson-text-ultimate-sacrifice = Важна только большая линия, а не число досок. Поэтому малую доску можно отдать, если она не даст сопернику линии. Главное — куда его ход отправит вас.
lesson-title-dots-and-boxes-boxes = Как брать квадраты
lesson-text-dots-and-boxes-boxes = Проведите четвёртую сторону квадрата — и он ваш. Потом вы ходите снова, так что один квадрат тянет за собой другой. Возьмите больше половины, и вы выиграли.
lesson-title-dots-and-boxes-safe-lines = { idea-title-safe-line }
lesson-text-dots-and-boxes-safe-lines = Третья сторона квадрата дарит его сопернику. Линия безопасна, если ни для одного квадрата она не третья. Проведите последнюю безопасную линию, и отдавать начнёт соперник.
lesson-title-dots-and-boxes-short-chains = { idea-title-small-gift }
lesson-text-dots-and-boxes-short-chains = Когда безопасных линий нет, квадраты образуют цепочки, и одна линия отдаёт цепочку целиком. Отдавайте самую короткую. Соперник возьмёт её, должен будет ходить снова и откроет вам следующую.
lesson-title-dots-and-boxes-double-cross = { idea-title-double-deal }
lesson-text-dots-and-boxes-double-cross = Взяв цепочку целиком, вы должны будете открыть следующую. Лучше оставьте два последних квадрата, закрыв дальний конец. Соперник возьмёт оба одной линией и будет вынужден открыть вам следующую цепочку.
lesson-title-dots-and-boxes-chain-of-two = Цепочка из двух
lesson-text-dots-and-boxes-chain-of-two = Откроете цепочку из двух с краю — соперник сможет вернуть вам оба квадрата. Поэтому проводите линию между ними. Тогда вернуть их нельзя, и следующую цепочку откроют вам.
lesson-title-dots-and-boxes-loops = Кольца
lesson-text-dots-and-boxes-loops = Кольцо — это замкнутая цепочка. Чтобы сохранить в нём контроль, придётся оставить четыре квадрата, разделив их линией на две пары. Это дорого, так что сначала посчитайте: иногда лучше забрать всё.
lesson-title-dots-and-boxes-long-chain-rule = { idea-title-long-chain-rule }
lesson-text-dots-and-boxes-long-chain-rule = Кому придётся открыть первую длинную цепочку, от трёх квадратов, тот обычно проигрывает. Поэтому начинавшему нужно, чтобы сумма точек и длинных цепочек была чётной, а сопернику — нечётной. Кольца не считаются, а начинали здесь крестики.
lesson-title-dots-and-boxes-sacrifice = { idea-title-sacrifice }
lesson-text-dots-and-boxes-sacrifice = Безопасная линия не всегда хороша. Если после безопасных линий длинную цепочку открывать вам, отдайте квадрат-другой сейчас. Тогда ходы кончатся у соперника.
lesson-title-battleship-first-shots = Первые выстрелы
lesson-text-battleship-first-shots = Спрятано пять кораблей; корабль тонет, когда подбиты все его клетки. Начинайте ближе к середине: там кораблям больше места, чем у края. Попали — стреляйте рядом.
lesson-title-battleship-finishing = { idea-title-finish-ship }
lesson-text-battleship-finishing = Раненый корабль — лучшая цель. Пробуйте соседние клетки, где есть место, пока второе попадание не покажет направление. Идите по нему, а после промаха продолжайте с другого конца.
lesson-title-battleship-touching = Корабли вплотную
lesson-text-battleship-touching = Попадания в ряд — не всегда один корабль. Если с обоих концов промахи, а ничего не потонуло, корабли стоят борт о борт: стреляйте поперёк. А попадание, оставшееся после потопления, — это другой корабль.
lesson-title-battleship-gaps = { idea-title-no-room }
lesson-text-battleship-gaps = Посмотрите, какие корабли на плаву и какой они длины. Промежуток, слишком короткий для них и вдоль, и поперёк, заведомо пуст. Стреляйте только туда, где корабль ещё помещается.
lesson-title-battleship-likeliest = { idea-title-open-water }
lesson-text-battleship-likeliest = Сосчитайте, сколькими способами корабль может накрыть клетку: чем больше, тем лучше выстрел. Середина длинного промежутка лучше его концов. А лучше всего клетка, где два промежутка пересекаются.
lesson-title-battleship-chessboard = { idea-title-parity }
lesson-text-battleship-chessboard = Даже самый короткий корабль занимает две соседние клетки, поэтому стрельба через клетку, в шахматном порядке, найдёт все. Держитесь одного цвета — и обыщете лишь полморя. Если самый короткий из оставшихся трёхпалубный, хватит каждой третьей.
lesson-title-battleship-hiding = Как прятать
lesson-text-battleship-hiding = Хороший охотник сначала бьёт в середину, а потом вокруг каждого попадания. Поэтому корабль у края обычно находят поздно, а стоящий вплотную к другому — рано. Но не ставьте у края все: заметив это, соперник начнёт оттуда.
lesson-title-computer-minimax = Расчёт вперёд
lesson-text-computer-minimax = В крестиках-ноликах ничего не скрыто, поэтому компьютер может перебрать каждый ход, каждый ответ и так до конца. Оценка позиции равна оценке лучшего хода в ней — при условии, что соперник тоже выбирает лучшее. Это и есть минимакс.
lesson-title-computer-alpha-beta = Как пропускать лишнее
lesson-text-computer-alpha-beta = Если один ответ показал, что ход не лучше уже найденного, остальные ответы выбора не изменят. Альфа-бета пропускает их и всё же находит ту же оценку. Пройдите то же дерево по шагам и следите за отсечениями.
lesson-title-computer-own-position = Попробуйте свою позицию
lesson-text-computer-own-position = Делайте на поле любые ходы, и оба дерева последуют за ним. Раскройте ветвь в списке, чтобы увидеть, сколько позиций экономит альфа-бета.
lesson-title-computer-counting = Как сосчитать скрытое
lesson-text-computer-counting = В морском бое корабли спрятаны, поэтому компьютер считает все расстановки кораблей, которые согласуются с полученными ответами. Доля расстановок с кораблём в клетке — это и есть шанс в неё попасть.
lesson-title-computer-too-big = Когда дерево слишком велико
lesson-text-computer-too-big = В гомоку, супер-крестиках-ноликах и на больших полях «Точек и квадратов» позиций слишком много, чтобы досчитать до конца. Там компьютер считает, сколько успеет за секунду, а остальное оценивает. Чтобы это увидеть, выберите в любой игре «Показать оценки компьютера».
lesson-title-computer-arena = Напишите своего игрока
lesson-text-computer-arena = В Quadrille есть арена — консольная программа, в которой ваш бот на любом языке программирования сыграет с ботами сайта или целого класса. Для первого бота хватит десяти строк; пример есть в docs/arena.md в исходном коде Quadrille.

## Lessons’ steps

lesson-text-step-your-threat = Ещё ход — и ваша линия готова.
lesson-text-step-their-threat = Соперник грозит выиграть на отмеченной клетке.
lesson-text-step-blocked = Успели закрыть.
lesson-text-step-won = Вы выиграли.
lesson-text-step-find = Следите за отмеченным ходом.
lesson-text-step-must-block = Угроза: соперник обязан её закрыть.
lesson-text-step-two-threats = Сразу две угрозы!
lesson-text-step-only-one = Закрыть можно только одну.
lesson-text-step-under = Ход на знак запрета откроет её сопернику.
lesson-text-step-keep-off = Ходите в другой столбец, и до неё не добраться.
lesson-text-step-stacked = Две угрозы, одна над другой.
lesson-text-step-lifts = Закрыв нижнюю, соперник открыл верхнюю.
lesson-text-step-waiting = До вашей угрозы пока не добраться: ждите.
lesson-text-step-no-safe-move = У соперника не осталось безопасных ходов.
lesson-text-step-odd-threat = Вы начинали, и ваша угроза — в нечётном ряду.
lesson-text-step-their-three = С любого конца у соперника выйдет открытая четвёрка.
lesson-text-step-three = Открытая тройка: нужно отвечать.
lesson-text-step-open-four = Открытая четвёрка: пятёрка грозит с обоих концов.
lesson-text-step-four-three = Сразу четвёрка и открытая тройка!
lesson-text-step-two-threes = Сразу две открытые тройки!
lesson-text-step-sent = Клетка последнего хода задаёт следующую доску.
lesson-text-step-small-board = Три в ряд выигрывают малую доску.
lesson-text-step-bad-cells = Любая клетка со знаком запрета пустит его туда.
lesson-text-step-choose-board = Взять можно не одну доску, но линию даст только одна.
lesson-text-step-let-them = Соперник может взять малую доску. Пусть!
lesson-text-step-take = У квадрата три стороны. Проведите четвёртую.
lesson-text-step-again = Он ваш, и вы ходите снова.
lesson-text-step-enough = Больше половины квадратов ваши.
lesson-text-step-safe = Только отмеченная линия ничего не отдаёт.
lesson-text-step-chains = Безопасных линий нет: все квадраты в цепочках.
lesson-text-step-smallest = Отдайте самую короткую: один квадрат.
lesson-text-step-must-open = Сопернику пришлось открыть вам цепочку.
lesson-text-step-decline = Не берите их. Проведите отмеченную линию.
lesson-text-step-split = Проведите линию между квадратами, а не с краю.
lesson-text-step-count = 16 точек и 2 длинные цепочки: чётно, как и нужно начавшему.
lesson-text-step-safe-loses = Здесь любая безопасная линия проигрывает.
lesson-text-step-fleet = Спрятано пять кораблей. Здесь можно подсмотреть.
lesson-text-step-where = Где может стоять последний корабль?
lesson-text-step-own-fleet = Ваш флот. Где противник начнёт искать?
lesson-text-step-pattern = Стреляйте через клетку.

## How the computer thinks

learn-levels = Победа X оценивается в +1, ничья — в 0, победа O — в −1. Поэтому X (MAX) выбирает наибольшую оценку, а O (MIN) — наименьшую.
search-max = MAX
search-min = MIN
search-diagram = Дерево игры. Каждый шаг по нему описан ниже.
search-step = Шаг
search-step-back = Шаг назад
search-play = Пуск
search-pause = Пауза
search-alpha-beta = Альфа-бета
search-count = Просмотрено позиций: { $visited } из { $nodes }.
search-start = Это все возможные продолжения партии. Нажимайте «Шаг», чтобы перебрать их.
search-root =
    { $side ->
        [max] Ходит X, ему нужна наибольшая оценка.
       *[min] Ходит O, ему нужна наименьшая оценка.
    }
search-try =
    { $side ->
        [max] Пробуем { $token } на { $cell }. Теперь X ищет наибольшую оценку.
       *[min] Пробуем { $token } на { $cell }. Теперь O ищет наименьшую оценку.
    }
search-leaf = { $token } на { $cell } заканчивает партию с оценкой { $value }.
search-best = Ход { $cell } возвращает оценку { $value }: пока это здесь лучшее для { $token }.
search-no-better = Ход { $cell } возвращает оценку { $value }: для { $token } это не лучше, остаётся прежний ход.
search-cut =
    { $side ->
        [max] Отсечение! Здесь X получает не меньше { $value }, а в другой ветви O уже не даёт ему больше { $limit }. Остальные ходы ничего не изменят.
       *[min] Отсечение! Здесь O не даёт X больше { $value }, а в другой ветви X уже получает { $limit }. Остальные ходы ничего не изменят.
    }
search-done = Оценка позиции: { $value }, и { $token } ходит на { $cell }.
search-game-over = Партия окончена, перебирать нечего. Отмените ход на поле ниже.
search-too-big = Это дерево слишком велико для рисунка. Играйте на поле ниже, пока пустых клеток не станет { $most } или меньше.
learn-adviser = Отметьте несколько выстрелов и посмотрите, как тает число расстановок. Поле сохраняется, так что может помочь и в партии на бумаге: вносите по порядку свои выстрелы и ответы на них.
tree-back = На ход назад
tree-empty = Очистить поле
tree-wins = { $token } выигрывает
tree-draw = ничья
tree-positions =
    { $count ->
        [one] { $grouped } позиция
        [few] { $grouped } позиции
       *[many] { $grouped } позиций
    }
tree-summary = Исход при лучшей игре: { $outcome }. Полный перебор минимаксом — { $positions }. Альфа-бета даёт тот же ответ, просмотрев { $visited }, то есть на { $saved } меньше.
tree-branch = { $token } на { $cell }: { $outcome }
tree-leaf = здесь партия кончается
tree-pruned = отсечено: { $positions }
tree-visits = альфа-бета просматривает { $visited } из { $nodes }
adviser-mark-as = Отметить следующую клетку как
adviser-miss = Мимо
adviser-hit = Попадание
adviser-sank = Потоплен{ ship-ending } { ship-lowercase }
adviser-unmarked = Не обстреляна
adviser-clear = Очистить поле
adviser-counting = Считаем…
adviser-layouts =
    { $count ->
        [1] Подходит только одна расстановка.
        [one] Подходит { $grouped } расстановка.
        [few] Подходят { $grouped } расстановки.
       *[many] Подходит { $grouped } расстановок.
    }
adviser-correct-it = Исправьте отметку или нажмите «Отменить».
adviser-already-marked = Клетка { $cell } уже так отмечена. Чтобы исправить, сначала выберите другую отметку.
adviser-not-marked = В клетке { $cell } нечего стирать.
adviser-erased = Отметка в { $cell } стёрта.
legend-adviser = Процент расстановок с кораблём в клетке. В рамке — выстрел компьютера.

## Progress, and the statistics below it

choose-a-game = Выберите игру
progress-welcome = Здесь начинаются ваши успехи
progress-welcome-about = Выиграйте партию, решите задачу или пройдите урок. Здесь будет видно, чего вы достигли и что делать дальше.
progress-or-lesson = Или начните с урока
progress-other-games = Попробуйте другую игру
progress-lessons = Уроки: { $done } из { $lessons }
progress-rating = Рейтинг в задачах
progress-rating-since = Рейтинг с { $date }
progress-missed = Что вы упускаете чаще всего
progress-times = { $times }×
progress-practise = Задачи
progress-practise-idea = Задачи: { $idea }
next-step = Следующий шаг
next-step-lesson = Урок: { $title }
next-step-game = Сыграйте на уровне «{ $strength }»
next-step-puzzle = Решите задачу
statistics-of = Статистика: { $game }
bar-won =
    { $count ->
        [one] { $count } победа
        [few] { $count } победы
       *[many] { $count } побед
    }
bar-lost =
    { $count ->
        [one] { $count } поражение
        [few] { $count } поражения
       *[many] { $count } поражений
    }
bar-drawn =
    { $count ->
        [one] { $count } ничья
        [few] { $count } ничьи
       *[many] { $count } ничьих
    }
bar-abandoned = брошено: { $count }
bar-won-by = { $seat }: { $count }
best-quickest = Самая быстрая победа
# Shortened, because it is not told the number to agree with.
best-in-shots =
    { $shots ->
        [one] выстрел
        [few] выстрела
       *[many] выстрелов
    }
best-in-moves =
    { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }
best-wins-in-a-row = Лучшая серия
best-days-in-a-row = Лучшая серия дней
daily-streak = Дней подряд
best-streak-now = сейчас { $now }
best-accuracy = Меткость
best-of-shots = выстрелов в цель
trend-score =
    Победы минус поражения за { $games ->
        [one] последнюю { $games } партию
        [few] последние { $games } партии
       *[many] последние { $games } партий
    }
trend-shots =
    Выстрелы в { $wins ->
        [one] последней { $wins } победе
        [few] последних { $wins } победах
       *[many] последних { $wins } победах
    }: чем меньше, тем лучше
trend-described = Линия идёт от { $first } до { $last }
opponent-friend = Друг
opponent-pair = { $first } и { $second }
opponent-distant = Друг по сети
opponent-challenge = Вызов
opponent-computers = Два компьютера
assisted = не без помощи
histogram = Выстрелов до победы
# The heading names the unit, which would wrap here.
histogram-bin = { $from }–{ $to }
histogram-wins =
    { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
       *[many] { $wins } побед
    }
recent-games = Последние партии
recent-show-all = Показать все
recent-game = { $game }: { $result }
recent-won = победа
recent-lost = поражение
recent-drawn = ничья
recent-won-by = победа — { $seat }
statistics-erase = Стереть статистику
statistics-erase-question = Все результаты и сохранённые партии будут стёрты, как и список упущенного в них. Текущие партии и счёт останутся.
statistics-erase-consent = Да, стереть
statistics-erased = Статистика стёрта.

## Export and import

backup-explained = Партии, счёт, статистика и настройки хранятся только в этом браузере. В другой их можно перенести одним файлом.
backup-may-be-erased = Safari стирает их после семи дней без посещений. Время от времени делайте экспорт.
export = Экспорт
exported = Экспорт выполнен. Файл — в ваших загрузках.
export-failed = Браузер не сохранил файл.
import = Импорт
import-preview = Что изменит импорт
import-warning = Импорт файла внесёт эти изменения. Чтобы их можно было отменить, сначала сделайте экспорт.
import-confirm = Подтвердить импорт
import-adds = { $part }: добавятся данные из файла ({ $after }).
import-merges = { $part }: данные объединятся с данными из файла (станет: { $after }).
import-conflict = { $part }: что оставить?
import-keep = Данные этого браузера: { $summary }
import-take = Данные из файла: { $summary }
import-changes-language = Язык сменится: { $language }.
import-sets-aside = Повреждённые или более новые данные из файла ({ piece-count }) будут отложены и войдут в следующие экспорты.
import-nothing-new = Импорт этого файла ничего не изменит: всё уже здесь.
import-unchanged = Ничего не изменилось.
imported = Импорт выполнен.
import-full = В хранилище браузера нет места для этого файла, поэтому ничего не импортировано. Освободите место и повторите.
import-blocked = Браузер блокирует хранилище, поэтому после ухода с сайта данные пропадут. Не удаляйте файл.
file-unreadable = Не удалось прочитать файл.
file-too-large = Файл больше 5 МБ: резервные копии Quadrille такими большими не бывают.
file-too-deep = В файле слишком глубокая вложенность для резервной копии Quadrille.
file-empty = Файл пуст.
file-cut-off = Файл обрезан: не хватает конца.
file-not-text = Файл не текстовый, значит, это не резервная копия Quadrille.
file-not-json = Это не JSON: ошибка в строке { $line }, столбце { $column }.
file-not-a-backup = Это JSON, но не резервная копия Quadrille.
file-newer = Эта резервная копия из более новой версии Quadrille. Обновите сайт и повторите импорт.
summary-settings =
    { $theme ->
        [light] светлая
        [dark] тёмная
       *[system] системная
    } тема, звук { $sound ->
        [off] выключен
       *[on] включён
    }
summary-daily =
    { $fleets ->
        [one] потоплен { $fleets } флот
        [few] потоплено { $fleets } флота
       *[many] потоплено { $fleets } флотов
    }
summary-hunts =
    { $hunts ->
        [one] { $hunts } охота
        [few] { $hunts } охоты
       *[many] { $hunts } охот
    }
summary-puzzles = решено: { $solved }
summary-rung = { $game } на уровне «{ $strength }»
summary-lessons = пройдено: { $done }
summary-finished-game = законченная партия
summary-open-game =
    { $moves ->
        [0] партия не начата
       *[other] идёт партия, { move-count }
    }
summary-analyses =
    { $boards ->
        [one] { $boards } доска
        [few] { $boards } доски
       *[many] { $boards } досок
    }
summary-table = { $game }, счёт { $first }:{ $second }
summary-players = { $first } — { $second }
summary-move = ход { $number }: { $cell }
summary-speed = скорость: { $speed }
summary-not-learning = обучение выключено
summary-placing = корабли расставлены, выстрелов не было
summary-seats = { game-count } (вы — { $seat })
summary-seat-used = последний раз: { $date }, { $time }
set-aside-count = Отложены повреждённые или более новые данные: { piece-count }. Экспорт включает их без изменений.
set-aside-download = Скачать отложенные данные
set-aside-delete = Удалить отложенные данные
set-aside-delete-question = Если вы их не скачали, они пропадут навсегда.
set-aside-delete-consent = Да, удалить
set-aside-deleted = Отложенные данные удалены.

## Shared names

ship-name =
    { $ship ->
        [carrier] Авианосец
        [battleship] Линкор
        [cruiser] Крейсер
        [submarine] Подлодка
        [patrol-boat] Катер
       *[destroyer] Эсминец
    }
ship-lowercase =
    { $ship ->
        [carrier] авианосец
        [battleship] линкор
        [cruiser] крейсер
        [submarine] подлодка
        [patrol-boat] катер
       *[destroyer] эсминец
    }
ship-accusative =
    { $ship ->
        [carrier] авианосец
        [battleship] линкор
        [cruiser] крейсер
        [submarine] подлодку
        [patrol-boat] катер
       *[destroyer] эсминец
    }
# The feminine ending: потоплен(а), он(а).
ship-ending =
    { $ship ->
        [submarine] а
       *[other] { "" }
    }
# Genitive.
ship-other-name =
    { $other ->
        [carrier] авианосца
        [battleship] линкора
        [cruiser] крейсера
        [submarine] подлодки
        [patrol-boat] катера
       *[destroyer] эсминца
    }
# Feminine, for both «доска» and «клетка».
ninth-name =
    { $board ->
        [0] верхняя левая
        [1] верхняя
        [2] верхняя правая
        [3] средняя левая
        [4] центральная
        [5] средняя правая
        [6] нижняя левая
        [7] нижняя
       *[8] нижняя правая
    }
ninth-accusative =
    { $board ->
        [0] верхнюю левую
        [1] верхнюю
        [2] верхнюю правую
        [3] среднюю левую
        [4] центральную
        [5] среднюю правую
        [6] нижнюю левую
        [7] нижнюю
       *[8] нижнюю правую
    }
ninth-prepositional =
    { $board ->
        [0] верхней левой
        [1] верхней
        [2] верхней правой
        [3] средней левой
        [4] центральной
        [5] средней правой
        [6] нижней левой
        [7] нижней
       *[8] нижней правой
    }

## Lists

list-more = { $list }, { $item }
list-last = { $list } и { $item }

## What the rules refuse

why-game-over = Партия окончена.
why-cell-off-grid = Клетки { $cell } нет на поле.
why-cell-taken = Клетка { $cell } уже занята.
why-cell-already-fired-at = По { $cell } уже стреляли.
why-cell-in-closed-board = Клетка { $cell } на уже закрытой доске.
why-cell-in-wrong-board = Клетка { $cell } не на той доске: последний ход отправляет вас на { ninth-accusative }.
why-ship-off-grid = { ship-name } выйдет за край поля.
why-ship-overlaps = { ship-name } окажется поверх { ship-other-name }.
why-ship-touches = { ship-name } коснётся { ship-other-name }, а кораблям нельзя касаться даже углами.
why-ship-already-placed = { ship-name } уже на поле.
why-ship-surplus = { ship-name } в этом флоте уже сверх комплекта.
why-fleet-count = Во флоте может быть от 1 до { $most } кораблей.
why-fleet-size = Корабль занимает от 1 до { $most } клеток.
why-fleet-no-room = Столько кораблей не поместится на поле без касаний.
why-chance-about = примерно { $percent }%
why-ship-missing = { ship-name } ещё не на поле.
why-ship-misshapen =
    { ship-name } занимает ровно { $size ->
        [one] { $size } клетку
        [few] { $size } клетки
       *[many] { $size } клеток
    } по прямой.
why-rules-side = Ширина и высота поля — от 3 до 15 клеток.
why-rules-line = Длина линии — от 3 до 6 клеток.
why-rules-line-too-long = Линия длиной { $line } не помещается на этом поле.

## Questions that the engine cannot answer

why-bad-question = Компьютер не понял вопроса.
why-unreadable-answer = Не удалось прочитать ответ компьютера.
why-no-move-left = партия окончена
why-goal-too-hard = Доказывать эту цель слишком долго.
why-goal-not-of-game = В этой игре нет такой цели.
why-refused-move = ход { $number }: { $fault }
why-refused-shot = выстрел { $number }: { $fault }
why-ship-already-sunk = { ship-name } уже потоплен{ ship-ending }.
why-all-sunk = Все корабли потоплены, партия окончена.
why-contradiction = Ответы противоречат друг другу: ни при какой расстановке выстрел { $number } (по { $cell }) не может { $claim }.
why-contradiction-apart = Ответы противоречат друг другу: ни при какой расстановке без касаний выстрел { $number } (по { $cell }) не может { $claim }.
why-claim-miss = быть промахом
why-claim-hit = попасть, ничего не потопив
why-claim-sunk = потопить { ship-accusative }
why-claim-sunk-as-outlined = потопить { ship-accusative } в обведённых клетках

## Battleship's hints

why-chance = { $percent }%
why-chance-tiny = меньше 1%
why-chance-huge = больше 99%
why-aim-certain = { $cell }: здесь корабль при любой возможной расстановке.
why-aim-chance = { $cell }: доля возможных расстановок с кораблём здесь — { $chance }.
why-aim-ahead = { $fact } У { $likeliest } шанс выше ({ $best_chance }), но компьютер считает, что после { $cell } искать придётся меньше.
why-aim-salvo = Лучшие шансы попасть: { $shots }.
why-aim-salvo-shot = { $cell } ({ $chance })

## Battleship's review

why-shot-rival = у { $cell } — { $chance }
why-shot-spare = На { $cell } корабля быть не могло, но в залпе были лишние выстрелы.
why-shot-wasted = Шансов у { $cell } не было; { $rival }.
why-shot-certain = { $cell } — верное попадание.
why-shot-likeliest = У { $cell } был лучший шанс: { $chance }.
why-shot-among-likeliest =
    { $count ->
        [1] { $cell } — самая вероятная клетка, шанс { $chance }.
        [one] { $cell } — одна из { $count } самой вероятной клетки, шанс { $chance }.
        [few] { $cell } — одна из { $count } самых вероятных клеток, шанс { $chance }.
       *[many] { $cell } — одна из { $count } самых вероятных клеток, шанс { $chance }.
    }
why-shot-fair = { $cell } — неплохой выстрел, шанс { $chance }; { $rival }.
why-shot-as-clever = «Мастер» тоже выбрал бы { $cell }, шанс { $chance }; { $rival }.
why-shot-poor = У { $cell } шанс был невелик: { $chance }; { $rival }.

## What Clever has learned

why-habits-no-games = У вас пока нет законченных партий, на которых компьютер мог бы учиться.
why-habits-none = Компьютер пока не заметил у вас привычек.
why-habits = Компьютер заметил, что вы { $habits }.
why-habit-in-fleets = { $habit } (последние флоты: { $count } из { $total })
why-habit-in-ships = { $habit } (последние корабли: { $count } из { $total })
why-habit-in-openings = { $habit } (начальные выстрелы последних партий: { $count } из { $total })
why-habit-repeats = повторяете одну и ту же расстановку
why-habit-apart = не ставите корабли вплотную
why-habit-rim = ставите корабли по краю
why-habit-inland = держите корабли подальше от края
why-habit-across = ставите корабли по горизонтали
why-habit-down = ставите корабли по вертикали
why-habit-left = предпочитаете левую половину
why-habit-right = предпочитаете правую половину
why-habit-top = предпочитаете верхнюю половину
why-habit-bottom = предпочитаете нижнюю половину
why-habit-same-cells = ставите корабли туда же, где они были в прошлой партии
why-habit-opens-inland = сначала ищете вдали от края
why-habit-opens-on-rim = сначала ищете по краю

## Dots and Boxes: refusals and motives

why-dots-dot-not-line = { $cell } — это точка: выберите линию между двумя точками.
why-dots-box-not-line = { $cell } — это квадрат: выберите одну из его сторон.
why-dots-already-drawn = Линия { $cell } уже проведена.
why-dots-rules-side = Ширина и высота поля — от 2 до 6 квадратов.
why-dots-takes-box = берёт квадрат
why-dots-takes-two = берёт сразу два квадрата
why-dots-safe = ничего не отдаёт (ни один квадрат не получает третью сторону)
why-dots-declines-two = отдаёт два последних квадрата ради контроля (взяв их, соперник должен ходить)
why-dots-declines-four = отдаёт четыре последних квадрата ради контроля (взяв их, соперник должен ходить)
why-dots-gives-least = отдаёт меньше всего ({ $boxes })
why-dots-sacrifices = жертвует { $boxes } в борьбе за контроль (у кого кончатся другие ходы, тот откроет длинную цепочку)
why-dots-opens-early = заранее жертвует { $boxes } (соперник должен вернуть два или уступить контроль)
why-dots-opens-loop = жертвует кольцо в { $boxes } (контроль обойдётся сопернику в четыре квадрата, а не в два)
why-dots-one-box = один квадрат
why-dots-boxes =
    { $count ->
        [one] { $count } квадрат
        [few] { $count } квадрата
       *[many] { $count } квадратов
    }

## Hints

why-move-outlook = { $cell } { $outlook }.
why-move-with-motive = { $cell } { $motive } и { $outlook }.
why-move-in-lost-game = { $cell } { $motive }, но при лучшей игре соперника проигрывает любой ход.
why-motive-none = не хуже других ходов
why-motive-blocks = закрывает линию соперника
why-motive-blocks-and-forks = закрывает линию соперника, создаёт сразу две угрозы
why-motive-forks = создаёт сразу две угрозы
why-motive-threatens = грозит завершить линию
why-motive-stops-fork = не даёт сопернику создать сразу две угрозы
why-motive-prepares-fork = готовит двойную угрозу
why-motive-wins-board = выигрывает { ninth-accusative } доску
why-motive-blocks-in-board = закрывает линию на { ninth-prepositional } доске
why-motive-sends-to-board = отправляет соперника на { ninth-accusative } доску
why-outlook-wins = форсирует выигрыш
why-outlook-wins-now = сразу приносит победу
why-outlook-wins-next = форсирует выигрыш на следующем ходу соперника
why-outlook-wins-in = форсирует выигрыш в { move-count }
why-outlook-wins-within = форсирует выигрыш не более чем за { move-count }
why-outlook-draws-now = заканчивает партию вничью
why-outlook-keeps-draw = сохраняет ничью
why-outlook-looks-best = выглядит лучше всего (оценка { $percent }%)

## Reviews of moves

why-move-win-to-draw = { $cell } превращает выигрыш в ничью. { $reason }
why-move-win-to-loss = { $cell } превращает выигрыш в проигрыш. { $reason }
why-move-draw-to-loss = { $cell } превращает ничью в проигрыш. { $reason }
why-move-allows-win = { $cell } позволяет сопернику форсировать выигрыш. { $reason }
why-move-ignores-threat = { $cell } не учитывает { $threat } и проигрывает. { $reason }
why-move-loses-sooner = { $cell } не учитывает { $threat } и проигрывает быстрее, чем { $better }.
why-threat-line = угрозу завершить линию
why-threat-fork = возможную вилку соперника
why-move-only-draws = { $cell } даёт лишь ничью. { $reason }
why-move-looks-poor = { $cell } снижает оценку до { $percent }%. { $reason }
why-move-keeps-win = { $cell } сохраняет выигрыш. { $reason }
why-move-loses-like-all = { $cell } проигрывает, как и любой другой ход.
why-move-looks-reasonable = { $cell } выглядит надёжно (оценка { $percent }%).

## Four in a row: refusals and clauses

why-cell-in-full-column = Клетка { $cell } в заполненном столбце.
why-cell-floating = Под { $cell } пусто: фишка в этом столбце упадёт на { $landing }.
why-motive-lays-threat = создаёт угрозу на { $threat } про запас
why-motive-avoids-under = позволяет не ходить под угрозу соперника на { $threat }
why-threat-above = угрозу соперника клеткой выше (на { $threat })

## Gomoku: refusals and clauses

why-cell-forbidden = Чёрным нельзя ходить на { $cell }: получится { ban-name }.
why-cell-before-choice = { $cell }: сначала нужно выбрать сторону.
why-choice-not-offered = { $cell }: сейчас так нельзя.
why-choice =
    { $name ->
        [take-black] Выбор чёрного цвета
        [take-white] Выбор белого цвета
       *[place-two] Добавление двух камней
    }
why-motive-evens-opening = сохраняет равенство в дебюте
why-motive-forces-ban = ловит чёрных на фол (четвёрку им закрыть нельзя)
why-setup-not-possible = Эту игру нельзя начать с расставленной позиции.
why-setup-holds-line = { $cell } входит в линию, которая уже закончила бы партию.
