# Model-written translation of en.ftl.

computer = Komputer ({ $level })
former-player = Były gracz
level-easy = łatwy
level-medium = średni
level-hard = trudny
level-expert = ekspert

game-classic = Klasyczne
game-4x4 = 4×4
game-5x5 = 5×5
game-misere = Na odwrót
game-vanishing = Znikające
game-wild = Dzikie
game-sos3 = SOS 3×3
game-sos4 = SOS 4×4
game-sos5 = SOS 5×5
game-ultimate = Ultimate

about-classic = Trzy w rzędzie wygrywają.
about-4x4 = Cztery w rzędzie wygrywają.
about-5x5 = Cztery w rzędzie wygrywają.
about-misere = Kto ułoży trzy w rzędzie, przegrywa.
about-vanishing = Każdy ma trzy znaki: czwarty usuwa twój najstarszy. Trzy w rzędzie wygrywają.
about-wild = Wpisz X lub O. Wygrywa ten, kto dokończy rząd trzech takich samych liter.
about-sos3 = Wpisz S lub O. Każde S-O-S to punkt i dodatkowy ruch.
about-sos4 = { about-sos3 }
about-sos5 = { about-sos3 }
about-ultimate = Wygraj trzy małe plansze w rzędzie. Pole, na którym grasz, wysyła przeciwnika na odpowiadającą mu planszę.

rules-classic = Ułóż trzy w rzędzie: poziomo, pionowo lub na ukos. Przy najlepszej grze jest remis.
rules-4x4 = Ułóż cztery w rzędzie: poziomo, pionowo lub na ukos. Przy najlepszej grze jest remis.
rules-5x5 = { rules-4x4 }
rules-misere = Kto ułoży trzy w rzędzie, przegrywa. Przy najlepszej grze jest remis, o ile pierwszy gracz zacznie od środka.
rules-vanishing = Masz najwyżej trzy znaki: czwarty usuwa twój najstarszy. Trzy w rzędzie wygrywają. Ta sama pozycja trzy razy albo 100 ruchów to remis. Pierwszy gracz może wymusić wygraną, zaczynając od środka boku.
rules-wild = Każdy może wpisać X lub O. Wygrywa ten, kto dokończy rząd trzech takich samych liter. Pierwszy gracz może wymusić wygraną, zaczynając od środka.
rules-sos3 = Wpisz S lub O. Każde nowe S-O-S daje punkt i dodatkowy ruch. Wygrywa ten, kto po zapełnieniu planszy ma więcej punktów. Przy najlepszej grze jest remis.
rules-sos4 = { rules-sos3 }
rules-sos5 = { rules-sos3 }
rules-ultimate = Dziewięć małych plansz tworzy dużą. Pole, na którym grasz, wskazuje planszę, na której musi zagrać przeciwnik; jeśli jest już wygrana lub pełna, wybiera sam. Trzy zdobyte plansze w rzędzie wygrywają. Nikt nie wie, kto wygrywa przy najlepszej grze.

versus = { $host }  vs  { $guest }
your-move = { $player }, twój ruch ({ $mark }). Czas minie { $when }.
played = { $player }: zagrano { $moves }.
pick-letter = Wybierz literę na pole { $square }.
pick-board = Wybierz małą planszę.
play-on-board = Zagraj na małej planszy { $board }, oznaczonej `*`.
fading = Jako następny zniknie znak z pola { $square }.
points = Punkty: { $host } { $hostPoints }, { $guest } { $guestPoints }
extra-turn = { $player }: SOS i dodatkowy ruch!
series = Wynik: { $host } { $hostWins }, { $guest } { $guestWins }, remisy { $draws }
assisted = Użyto podpowiedzi lub cofnięcia ruchu.

won-line = { $winner } układa linię i wygrywa!
won-misere = { $loser } układa trzy w rzędzie, więc wygrywa { $winner }!
won-points = { $winner } wygrywa na punkty!
won-resigned = { $loser } poddaje się, więc wygrywa { $winner }.
won-time = { $loser } przekracza czas, więc wygrywa { $winner }.
drawn = Remis.
drawn-endless = Remis: pozycja się powtarzała albo wykonano 100 ruchów.
called-off = Gra została przerwana bez wyniku.
rematch-asked = 🔄 { $player } chce rewanżu.
rematch-started = 🔄 Rewanż się zaczął.

invite = { $guest }, { $host } wyzywa cię na pojedynek!
invite-open = { $host } szuka przeciwnika. Każdy może dołączyć!
invite-marks = { $host } gra jako { $hostMark }, przeciwko { $guestMark }.
invite-first-host = Zaczyna { $host }.
invite-first-guest = Zaczyna osoba, która przyjmie wyzwanie.
invite-first-random = O tym, kto zaczyna, zdecyduje rzut monetą.
invite-clock =
    { $seconds ->
        [one] Na każdy ruch masz { $seconds } sekundę.
        [few] Na każdy ruch masz { $seconds } sekundy.
        [many] Na każdy ruch masz { $seconds } sekund.
       *[other] Na każdy ruch masz { $seconds } sekundy.
    }
invite-lapses = To zaproszenie wygaśnie { $when }.
invite-declined = { $guest } odrzuca zaproszenie od gracza { $host }.
invite-cancelled = Zaproszenie od gracza { $host } zostało anulowane.
invite-lapsed = Zaproszenie od gracza { $host } wygasło.

button-accept = Przyjmij
button-decline = Odrzuć
button-cancel = Anuluj
button-join = Dołącz
button-hint = Podpowiedź
button-undo = Cofnij
button-resign = Poddaj się
button-back = Wróć
button-again = Jeszcze raz
button-review = Analiza
button-previous = Poprzednia
button-next = Następna
button-erase = Usuń moje dane
button-confirm = Potwierdź

done-resign = Partia poddana.
done-undo = Twój ostatni ruch został cofnięty.

refuse-stale = Ta gra poszła już dalej. Spójrz jeszcze raz na planszę.
refuse-not-player = To gra kogoś innego. Zacznij własną przez /tictactoe.
refuse-not-your-turn = To jeszcze nie twoja kolej. Poczekaj na ruch przeciwnika.
refuse-not-invited = To zaproszenie jest dla kogoś innego. Zacznij własną grę przez /tictactoe.
refuse-not-challenger = Zaproszenie może anulować tylko osoba, która je wysłała.
refuse-seat-taken = Ktoś już zajął to miejsce. Zacznij własną grę przez /tictactoe.
refuse-yourself = Nie możesz grać ze sobą. Zaproś kogoś innego albo zagraj z komputerem przez /tictactoe.
refuse-other-bot = Inne boty nie mogą grać. Zaproś człowieka albo pomiń `opponent`, żeby zagrać ze mną.
refuse-opponent-and-open = Podaj `opponent` albo ustaw `open`, ale nie jedno i drugie.
refuse-no-duels-here = Nikt inny nie zobaczyłby tu planszy. Zagraj z komputerem albo zaproś tę osobę na wspólnym kanale.
refuse-channel-busy = Na tym kanale grają { $host } i { $guest }. Zwolni się, gdy skończą, albo { $when }, jeśli nikt nie zrobi ruchu. Na razie możesz zagrać na innym kanale lub w wątku.
refuse-invitation-pending = Jedno zaproszenie już czeka. Najpierw trzeba na nie odpowiedzieć albo je anulować.
refuse-invited-too-soon = Twoje ostatnie zaproszenie dla tej osoby nie zostało przyjęte. Możesz zaprosić ją ponownie { $when }.
refuse-too-many-invitations = Na tym kanale czeka zbyt wiele zaproszeń. Przyjmij któreś albo spróbuj za chwilę.
refuse-unknown-game = Nie mam już tej gry. Zacznij nową przez /tictactoe.
refuse-no-game-here = Nie masz gry na tym kanale. Zacznij ją przez /tictactoe.
refuse-computer-only = Podpowiedzi i cofanie działają tylko w grze z komputerem.
refuse-nothing-to-undo = Nie było jeszcze twojego ruchu, więc nie ma czego cofać.
refuse-already-asked = Twoja prośba już czeka. Rewanż się zacznie, gdy przeciwnik też o niego poprosi.
refuse-rematch-started = Następna gra już się zaczęła. Poszukaj jej planszy niżej albo użyj /tictactoe.
refuse-opponent-gone = Twój przeciwnik nie jest już dostępny. Zacznij nową grę przez /tictactoe.
refuse-not-finished = Grę można przeanalizować dopiero po jej zakończeniu.
refuse-unreadable = Nie rozumiem. Spróbuj ponownie albo zacznij nową grę przez /tictactoe.
refuse-storage = Nie mam teraz dostępu do swoich danych, więc nic się nie zmieniło. Spróbuj za chwilę.
refuse-overloaded = Mam teraz mnóstwo roboty. Spróbuj za chwilę.
refuse-server-only = To działa tylko na serwerze.
refuse-not-manager = Potrzebujesz do tego uprawnienia Zarządzanie serwerem.
refuse-bad-emoji = Nie mogę użyć tego emoji, więc nic się nie zmieniło. Podaj jedno standardowe emoji lub jedno z tego serwera, inne dla każdego znaku.
refuse-own-records-only = Poza serwerem możesz zobaczyć tylko własne wyniki.
refuse-no-files = Nie mogę tu załączać plików. Użyj /privacy w wiadomości prywatnej do mnie, żeby dostać swoje dane.

hint-wins = Zagraj { $move }: to wygrywa.
hint-scores = Zagraj { $move }: punktujesz i masz kolejny ruch.
hint-blocks = Zagraj { $move }: to blokuje linię przeciwnika.
hint-two-threats = Zagraj { $move }: to tworzy dwie groźby naraz.
hint-forces-win = Zagraj { $move }: potem możesz wymusić wygraną.
hint-holds-draw = Zagraj { $move }: to utrzymuje remis.
hint-resists = Spróbuj { $move }. Z bezbłędną grą już sobie nie poradzisz, ale tak dajesz przeciwnikowi okazję do pomyłki.
hint-promising = Spróbuj { $move }: wygląda najbardziej obiecująco, choć nie umiem tego dowieść.

review-title = Analiza: { $game }
review-win-to-draw = Ruch { $number }, { $player }: zagranie { $move } zmieniło wygraną w remis. Zagranie { $better } utrzymałoby wygraną.
review-win-to-loss = Ruch { $number }, { $player }: zagranie { $move } zmieniło wygraną w przegraną. Zagranie { $better } utrzymałoby wygraną.
review-draw-to-loss = Ruch { $number }, { $player }: zagranie { $move } zmieniło remis w przegraną. Zagranie { $better } utrzymałoby remis.
review-estimated = Ruch { $number }, { $player }: zagranie { $move } było zapewne punktem zwrotnym, a { $better } wygląda lepiej. To tylko szacunkowa ocena.
review-earlier =
    { $count ->
        [one] Wcześniej wynik zmienił się jeszcze { $count } raz.
        [few] Wcześniej wynik zmienił się jeszcze { $count } razy.
        [many] Wcześniej wynik zmienił się jeszcze { $count } razy.
       *[other] Wcześniej wynik zmienił się jeszcze { $count } raza.
    }
review-flawless = Bezbłędna gra: żaden ruch nie zmienił wyniku.
review-no-slip-since = Od ruchu { $number } żadne zagranie nie zmieniło wyniku.
review-unproven = Do ruchu { $number } gra jest zbyt złożona, więc nie mam pewności.
review-no-moves = Nie wykonano żadnego ruchu.
review-moves = Ruchy: { $moves }
replay-alt = Animowana powtórka gry „{ $game }”. Ruchy: { $moves }

rating-change = { $player }: { $before } → { $after } ({ $change })
rating-capped = Rankingi bez zmian: gry tej samej pary liczą się najwyżej { $count } razy w ciągu 24 godzin.
rating-provisional = ? oznacza ranking tymczasowy, który ustabilizuje się po kolejnych grach.

leaderboard-title = Tabela wyników: { $game }
leaderboard-row =
    { $games ->
        [one] { $player } { $rating } ({ $games } gra)
        [few] { $player } { $rating } ({ $games } gry)
        [many] { $player } { $rating } ({ $games } gier)
       *[other] { $player } { $rating } ({ $games } gry)
    }
leaderboard-own = { $player }, twoje miejsce: { $place } z { $total }, ranking { $rating }.
leaderboard-unranked = { $player }, nie masz jeszcze miejsca w tabeli. Rozegraj pojedynek do końca, żeby je zdobyć.
leaderboard-empty = Nikt nie ma jeszcze rankingu w tej grze. Wyzwij kogoś przez /tictactoe z opcją `opponent`.
page = Strona { $page } z { $pages }

stats-title = Statystyki: { $player }
stats-people = Przeciwko ludziom
stats-assisted = { $opponent }, z pomocą
stats-tally = wygrane { $wins }, remisy { $draws }, przegrane { $losses }
stats-streak = seria zwycięstw { $streak }, najlepsza { $best }
stats-head-to-head = { $viewer } kontra { $player }
stats-rating = Ranking w grze „{ $game }”: { $rating }
stats-chart-alt = Wykres zmian rankingu w grze „{ $game }”, od { $first } do { $last }.
no-games = { $player } nie ma tu jeszcze ukończonych gier. Zacznij grę przez /tictactoe.

history-title = Ostatnie gry: { $player }
history-won = Wygrana w grze „{ $game }”, przeciwnik: { $opponent }
history-drawn = Remis w grze „{ $game }”, przeciwnik: { $opponent }
history-lost = Przegrana w grze „{ $game }”, przeciwnik: { $opponent }
history-assisted = z pomocą

settings-title = Ustawienia tego serwera
settings-saved = Zapisano. Nowe gry użyją tych ustawień.
settings-checking = Sprawdzam emoji…
settings-language = Język
settings-language-auto = Język serwera
settings-difficulty = Poziom komputera
settings-games-per-channel = Liczba gier naraz na kanale
settings-turn-seconds = Sekundy na ruch
settings-emoji = Znaki
settings-default = domyślnie
settings-how = Zmienisz je opcjami tej komendy. Żeby ograniczyć kanały lub role, wejdź w Ustawienia serwera → Integracje.

privacy =
    { "**" }Co o tobie przechowuję**
    Twoje ID użytkownika Discorda wraz z twoimi grami i otrzymanymi zaproszeniami (serwer, kanał, wiadomość, przeciwnik, ruchy, czasy i wynik), twoje łączne wyniki i rankingi. Nie zapisuję nazw i nie czytam wiadomości.
    Dane serwera są kasowane 30 dni po usunięciu mnie z niego.
privacy-attached = Twoje dane są w załączniku, w formacie JSON.
privacy-confirm = Usunąć twoje gry, statystyki i rankingi na wszystkich serwerach? Trwające gry zostaną przerwane. Przeciwnicy zachowają swoje łączne wyniki. Tego nie da się cofnąć.
privacy-erasing = Usuwam twoje dane… Usuwanie będzie trwać, nawet jeśli zamkniesz tę wiadomość.
privacy-erased = Twoje dane zostały usunięte.
privacy-kept = Niczego nie usunięto.

help =
    { "**" }Jak grać**
    `/tictactoe` zaczyna grę z komputerem. Podaj `opponent`, żeby kogoś wyzwać, albo ustaw `open`, żeby każdy mógł dołączyć. Kliknij pole, żeby zrobić ruch, a 🔄, żeby zagrać jeszcze raz.
    `/hint`, `/undo` i `/resign` dotyczą twojej gry na tym kanale. Zobacz też `/stats`, `/history`, `/leaderboard`, `/settings` i `/privacy`.
    Na planszy `(X)` to ostatni ruch, a `[X]` to część linii.

command-tictactoe = Zagraj w kółko i krzyżyk, SOS i podobne gry
command-resign = Poddaj swoją grę na tym kanale
command-hint = Poproś o prywatną podpowiedź w grze z komputerem
command-undo = Cofnij swój ostatni ruch w grze z komputerem
command-help = Jak grać oraz zasady wszystkich gier
command-stats = Wygrane, remisy, przegrane, serie i ranking
command-history = Ostatnie gry, każda z analizą
command-leaderboard = Gracze z najwyższym rankingiem na tym serwerze
command-settings = Pokaż lub zmień ustawienia tego serwera
command-privacy = Zobacz, wyeksportuj lub usuń zapisane dane o tobie

option-opponent = Kogo wyzwać; pomiń, żeby zagrać z komputerem
option-open = Pozwól dołączyć każdemu
option-game = Która gra
option-difficulty = Jak dobrze gra komputer
option-mark = Twój znak
option-first = Kto zaczyna
option-player = Czyje wyniki; pomiń, żeby zobaczyć własne
option-language = Język plansz i innych publicznych wiadomości
option-games-per-channel = Ile gier może trwać naraz na jednym kanale
option-turn-seconds = Ile sekund może trwać ruch
option-emoji-x = Emoji dla X
option-emoji-o = Emoji dla O
option-reset = Przywróć ustawienia domyślne

first-me = Ja
first-opponent = Przeciwnik
first-random = Rzut monetą

terminal-player = Gracz
terminal-ask-mark = Chcesz grać jako X czy O?
terminal-you-first = Ty zaczynasz.
terminal-computer-first = Zaczyna komputer.
terminal-ask-keypad = Twój ruch (1-9 jak na klawiaturze numerycznej, 7 8 9 u góry; albo b2):
terminal-ask-square = Twój ruch (np. { $move }):
terminal-commands = Możesz też wpisać { $hint }, { $undo } lub { $resign }.
terminal-ask-again = Jeszcze raz? (tak, nie lub { $review })
terminal-word-hint = podpowiedź
terminal-word-undo = cofnij
terminal-word-resign = poddaj
terminal-word-review = analiza
terminal-yes = t
terminal-not-a-move = Tu nie ma takiego ruchu.
terminal-taken = To pole jest zajęte.
terminal-wrong-board = Zagraj na polu oznaczonym *.
terminal-won = Wygrywasz!
terminal-lost = Wygrywa komputer.
