# Model-written translation of en.ftl.

computer = Komputer ({ $level })
former-player = (były gracz)
anyone = ktokolwiek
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
game-connect4 = Czwórki

about-classic = Trzy w rzędzie wygrywają.
about-4x4 = Cztery w rzędzie wygrywają.
about-5x5 = Cztery w rzędzie wygrywają.
about-misere = Trzy w rzędzie przegrywają.
about-vanishing = Zostają twoje trzy ostatnie znaki.
about-wild = Wpisz X lub O. Ułóż trzy takie same.
about-sos3 = Wpisz S lub O. Za każde S-O-S masz punkt i grasz dalej.
about-sos4 = { about-sos3 }
about-sos5 = { about-sos3 }
about-ultimate = Wygraj trzy małe plansze w rzędzie. Twoje pole wskazuje następną planszę.
about-connect4 = Wrzucaj krążki. Ułóż cztery w rzędzie i wygraj.

rules-classic = Ułóż trzy w rzędzie: poziomo, pionowo lub na ukos. Jeśli nikt się nie pomyli, będzie remis.
rules-4x4 = Ułóż cztery w rzędzie: poziomo, pionowo lub na ukos. Jeśli nikt się nie pomyli, będzie remis.
rules-5x5 = { rules-4x4 }
rules-misere = Kto ułoży trzy w rzędzie, przegrywa. Jeśli zaczynasz, bezpieczny jest tylko środek. Jeśli nikt się nie pomyli, będzie remis.
rules-vanishing = Możesz mieć tylko trzy znaki: gdy stawiasz czwarty, najstarszy znika. Trzy w rzędzie wygrywają. Remis jest po 100 ruchach albo gdy ten sam układ pojawi się trzy razy. Kto zaczyna, zawsze może wygrać, jeśli najpierw zajmie środek boku.
rules-wild = Każde z was może wpisać X lub O. Wygrywa ten, kto dokończy rząd trzech takich samych liter. Kto zaczyna, zawsze może wygrać, jeśli najpierw zajmie środek.
rules-sos3 = Wpisz S lub O. Za każde nowe S-O-S masz punkt i grasz dalej. Gdy plansza się zapełni, wygrywa ten, kto ma więcej punktów. Jeśli nikt się nie pomyli, będzie remis.
rules-sos4 = { rules-sos3 }
rules-sos5 = { rules-sos3 }
rules-ultimate = Dziewięć małych plansz tworzy jedną dużą. Pole, które wybierzesz, wysyła przeciwnika na małą planszę w tym samym miejscu. Jeśli jest już wygrana lub pełna, przeciwnik gra, gdzie chce. Żeby wygrać, zdobądź trzy małe plansze w rzędzie.
rules-connect4 = Wybierz jedną z siedmiu kolumn, a twój krążek spadnie na najniższe wolne miejsce. Ułóż cztery w rzędzie: poziomo, pionowo lub na ukos. Kto zaczyna, zawsze może wygrać, jeśli najpierw zagra pośrodku, ale to niełatwe.

versus = { $host } vs { $guest }
your-move = { $mark } { $player }, twój ruch ⏳ { $when }
your-move-untimed = { $mark } { $player }, twój ruch
played = { $player } wybiera { $moves }.
pick-letter = Wybierz literę na pole { $square }.
pick-board = Wybierz małą planszę
play-on-board = Zagraj na małej planszy { $board }, oznaczonej `*`
play-on-lit-board = Zagraj na podświetlonej małej planszy { $board }.
column = kolumnę { $number }
square = pole { $number }
board-then-square = małą planszę { $board }, a potem { $square }
board-alt = Plansza gry „{ $game }”. { $marks }
board-alt-empty = Pusta plansza gry „{ $game }”.
board-alt-latest = W ostatnim ruchu wybrano { $moves }.
fading = Następny zniknie znak zajmujący { $square }
points = Punkty: { $host } { $hostPoints }, { $guest } { $guestPoints }
extra-turn = { $player } układa SOS i gra dalej!
series = Wygrane gry: { $host } { $hostWins }, { $guest } { $guestWins }. Remisy: { $draws }.
games-won = Wygrane gry: { $score }
games-drawn = Remisy: { $count }
offers-draw = { $player } proponuje remis
asks-takeback = { $player } prosi o cofnięcie ruchu
rated = Rankingowa
casual-chosen = Towarzyska
casual-no-server = Towarzyska, bo to nie jest serwer
casual-private-thread = Towarzyska, bo ten wątek jest prywatny
casual-first-move = Towarzyska, bo pierwszy ruch to duża przewaga
casual-new-account = Towarzyska: czyjeś konto ma mniej niż tydzień
casual-erased = Towarzyska: ktoś właśnie usunął swoje dane
casual-excluded = Towarzyska: ktoś nie może tu grać o ranking
casual-capped = Towarzyska: wasz limit to { $count } dziennie
assisted = Z pomocą
link = Przejdź do planszy
link-tournament = Przejdź do turnieju

won-line = { $winner } wygrywa!
won-computer = Tym razem wygrywa komputer.
won-misere = { $loser } układa trzy w rzędzie, więc wygrywa { $winner }!
won-points = { $winner } wygrywa na punkty!
won-resigned = { $loser } poddaje się, więc wygrywa { $winner }.
won-time = { $loser } nie ma już czasu, więc wygrywa { $winner }.
won-forfeit = { $loser } nie robi żadnego ruchu, więc wygrywa { $winner }.
drawn = Remis.
drawn-best = Remis! Lepiej się nie da.
drawn-endless = Remis: gra kręciła się w kółko.
drawn-agreed = Gracze zgodzili się na remis.
missed = { $player } nie zjawia się na czas.
called-off = Gra została przerwana.
called-off-by = { $moderator } przerywa grę.
called-off-deleted = { $host } i { $guest } nie dokończą gry, bo ktoś ciągle usuwał planszę.
toss-stands = { $player } nie zaczyna: liczy się tamto losowanie
paused = Ta gra jest wstrzymana.
paused-lapses = Wróć, kiedy chcesz. Gra przepadnie { $when }.
rematch-asked = 🔄 { $player } chce rewanżu.
series-game = Gra { $number } z { $games }
series-won = { $winner } wygrywa mecz!
series-level = Mecz kończy się remisem.

invite = { $guest }, { $host } rzuca ci wyzwanie!
invite-open = { $host } chce zagrać. Dołącz!
invite-first-host = Zaczyna { $host }
invite-first-guest = Ty zaczynasz
invite-first-random = Losowy start
invite-clock =
    { $seconds ->
        [one] { $seconds } sekunda na ruch
        [few] { $seconds } sekundy na ruch
        [many] { $seconds } sekund na ruch
       *[other] { $seconds } sekundy na ruch
    }
invite-minutes =
    { $minutes ->
        [one] { $minutes } minuta na ruch
        [few] { $minutes } minuty na ruch
        [many] { $minutes } minut na ruch
       *[other] { $minutes } minuty na ruch
    }
invite-long-clock = { $time } na ruch
invite-series = Best of { $games }
invite-lapses = Koniec { $when }
invitations-anyone = Może cię zaprosić każdy, kogo nie zablokujesz.
invitations-nobody = Nikt nie może cię zaprosić, dołączyć do twoich otwartych gier ani poprosić o rewanż. Zmienisz to przez /invitations.
invitations-blocked = Zablokowani: { $players }
invite-declined = { $host } zaprasza, ale { $guest } nie chce teraz grać.
invite-cancelled = { $host } wycofuje zaproszenie.
invite-lapsed = { $host } zaprasza do gry, ale nikt nie odpowiedział na czas.

button-accept = Przyjmij
button-decline = Odrzuć
button-cancel = Anuluj
button-join = Dołącz
button-hint = Wskazówka
button-undo = Cofnij
button-resign = Poddaj się
button-offer-draw = Zaproponuj remis
button-accept-draw = Przyjmij remis
button-take-back = Cofnij ruch
button-allow-takeback = Pozwól cofnąć
button-block = Zablokuj
button-back = Wróć
button-again = Nowa gra
button-review = Analiza
button-retry = Popraw
button-replay = Powtórka
button-next-mistake = Następny błąd
button-solution = Rozwiązanie
button-practice = Trening
button-today = Zadanie dnia
button-play = Zagraj: { $game }
button-previous = Wstecz
button-next = Dalej
button-erase = Usuń moje dane
button-confirm = Potwierdź
button-continue = Kontynuuj
button-private = Graj prywatnie
button-easier = Łatwiej
button-harder = Trudniej
button-solve = Rozwiąż
button-share = Udostępnij
button-leave = Opuść
button-start = Start
button-this-edition = Tylko ten
button-all-editions = Wszystkie
menu-other-game = Spróbuj innej gry
menu-rules = Przeczytaj zasady gry
menu-leaderboard = Zobacz tabelę wyników innej gry

done-resign = Poddajesz tę grę.
done-undo = Twój ostatni ruch został cofnięty.
done-offer-draw = Proponujesz remis. Przeciwnik może go przyjąć, dopóki nie zrobi ruchu.
done-ask-takeback = Prosisz o cofnięcie ruchu. Przeciwnik może się zgodzić, dopóki nikt z was nie zagra.
done-allow-takeback = Pozwalasz przeciwnikowi cofnąć ruch.
done-block = Blokujesz tę osobę wszędzie. Nie powiem jej o tym. Możesz to cofnąć przez /invitations.
done-nothing = Nic się nie zmieniło.
resign-confirm = Poddać tę grę? To liczy się jako przegrana.
resign-confirm-early = Opuścić tę grę? Ktoś z was nie zrobił jeszcze ruchu, więc nikt nie wygra ani nie przegra.
resign-which = Masz tu kilka gier. Którą chcesz poddać?
busy-for-managers = Żeby na kanale mogło trwać więcej gier, użyj `/settings gry_na_kanał`.

refuse-stale = W tej grze coś się już zmieniło. Spójrz jeszcze raz na planszę.
refuse-taken = To pole jest zajęte. Wybierz wolne.
refuse-game-over = Ta gra już się skończyła. Zacznij nową przez /tictactoe.
refuse-not-player = To gra kogoś innego. Zacznij własną przez /tictactoe.
refuse-not-your-turn = To jeszcze nie twoja kolej. Poczekaj na ruch przeciwnika.
refuse-not-invited = To zaproszenie jest dla kogoś innego. Zacznij własną grę przez /tictactoe.
refuse-not-challenger = Zaproszenie może anulować tylko osoba, która je wysłała.
refuse-seat-taken = Ktoś cię wyprzedził. Zacznij własną grę przez /tictactoe.
refuse-yourself = Nie możesz grać ze sobą. Zaproś kogoś innego albo zagraj z komputerem przez /tictactoe.
refuse-other-bot = Inne boty nie mogą grać. Zaproś człowieka albo pomiń opcję `przeciwnik`, żeby zagrać ze mną.
refuse-opponent-and-open = Ustaw opcję `przeciwnik` albo `otwarta`, ale nie obie naraz.
refuse-no-duels-here = Nikt inny nie zobaczyłby tu planszy. Zagraj z komputerem albo zaproś tę osobę tam, gdzie plansza będzie widoczna dla was obojga.
refuse-channel-busy = Teraz grają tu { $host } i { $guest }. Poczekaj, aż skończą, albo zagraj gdzie indziej. Jeśli nikt nie zrobi ruchu, kanał zwolni się { $when }.
refuse-invitation-pending = Jedno zaproszenie już czeka. Poczekaj na odpowiedź albo najpierw je anuluj.
refuse-invited-too-soon = Ta osoba nie przyjęła twojego ostatniego zaproszenia. Możesz zaprosić ją znowu { $when }.
refuse-too-many-invitations = Czeka tu za dużo zaproszeń. Przyjmij któreś albo spróbuj za chwilę.
refuse-unknown-game = Nie mam już tej gry. Zacznij nową przez /tictactoe.
refuse-no-game-here = Nie masz tu żadnej gry. Zacznij nową przez /tictactoe.
refuse-computer-only = Wskazówki działają tylko w grze z komputerem.
refuse-nothing-to-undo = Nie było jeszcze twojego ruchu, więc nie ma czego cofać.
refuse-duels-only = To działa tylko w grze dwóch osób.
refuse-casual-only = W grze rankingowej nie możesz cofać ruchów. Żeby zagrać towarzysko, użyj /tictactoe i ustaw opcję `rankingowa` na False.
refuse-no-offers-in-tournament = W turnieju nie możesz proponować remisu ani cofać ruchów.
refuse-already-offered = Twoja prośba już czeka. Przeciwnik jeszcze nie odpowiedział.
refuse-draw-too-early = Remis możesz zaproponować, gdy każde z was zrobi ruch.
refuse-draw-too-soon = Przeciwnik odrzucił twoją ostatnią propozycję. Możesz spytać znowu, gdy od tamtej pory zrobisz trzy ruchy.
refuse-takeback-too-soon = Ostatnio przeciwnik się nie zgodził. Możesz poprosić znowu { $when }.
refuse-unavailable = Ta osoba teraz nie zagra. Zaproś kogoś innego albo zagraj z komputerem przez /tictactoe.
refuse-engine-waits = Grasz z kimś w tę grę o ranking albo w turnieju, więc nie mogę ci teraz w niej pomagać. Wskazówki, analizy oraz poziomy trudny i ekspert wrócą, gdy skończysz.
refuse-engine-waits-for-move = Ten układ za bardzo przypomina twoją długą grę o ranking albo w turnieju. Żeby było uczciwie, spróbuj znowu, gdy tamta gra pójdzie dalej.
refuse-too-many-boards = Za często używasz /board. Spróbuj znowu { $when }.
refuse-too-many-blocks = Blokujesz już 1000 osób i więcej się nie da. Odblokuj kogoś albo wyłącz wszystkie zaproszenia.
refuse-block-yourself = Nie możesz zablokować siebie.
refuse-already-asked = Twoja prośba już czeka. Rewanż się zacznie, gdy przeciwnik też o niego poprosi.
refuse-rematch-started = Następna gra już się zaczęła. Poszukaj jej planszy niżej albo użyj /tictactoe.
refuse-opponent-gone = Twojego przeciwnika już tu nie ma. Zacznij nową grę przez /tictactoe.
refuse-not-finished = Analizę zobaczysz, gdy gra się skończy.
refuse-unreadable = Nie rozumiem. Użyj komendy jeszcze raz.
refuse-storage = Nie mogę teraz zapisywać ani odczytywać gier, więc nic się nie zmieniło. Spróbuj za chwilę.
refuse-unconfirmed = Zapisywanie idzie teraz wolno, więc nie wiem, czy się udało. Gdy tylko się dowiem, zobaczysz to na planszy.
refuse-too-many-games = Masz naraz za dużo gier i zaproszeń. Dokończ którąś grę albo spróbuj znowu { $when }.
refuse-too-many-challenges = Za szybko wysyłasz zaproszenia. Spróbuj ponownie { $when }.
refuse-too-many-jobs = Prosisz o dużo rzeczy naraz. Spróbuj znowu { $when }.
refuse-internal = Coś poszło nie tak po mojej stronie. Spróbuj za chwilę.
refuse-overloaded = Mam teraz mnóstwo roboty. Spróbuj za chwilę.
refuse-server-only = To działa tylko na serwerze.
refuse-not-manager = Potrzebujesz do tego uprawnienia Zarządzanie serwerem.
refuse-not-moderator = Potrzebujesz do tego uprawnienia Zarządzanie serwerem lub Zarządzanie wydarzeniami.
refuse-bad-emoji = Nie mogę użyć tego emoji, więc nic się nie zmieniło. Wybierz zwykłe emoji albo takie z tego serwera, inne dla każdego znaku.
refuse-own-records-only = Tutaj możesz zobaczyć tylko własne wyniki.
refuse-no-files = Nie wolno mi tu wysyłać plików. Żeby dostać swoje dane, użyj /privacy w prywatnej wiadomości do mnie.
refuse-moved = Ta gra toczy się dalej poniżej.
refuse-paused-too-long = Tę grę wstrzymano ponad 30 dni temu. Zacznij nową przez /tictactoe.
refuse-not-in-server = Tej osoby nie ma na serwerze, więc nie zobaczy zaproszenia. Najpierw zaproś ją na serwer.
refuse-private-duel = Prywatnie można grać tylko z komputerem. Pomiń opcję `prywatna`, żeby zagrać z człowiekiem.
refuse-cannot-host = Do długich gier, meczów i turniejów potrzebuję tu uprawnień Wyświetlanie kanału i Wysyłanie wiadomości. Poproś moderatora albo spróbuj na innym kanale.
refuse-cannot-host-privately = Długie gry i mecze nie mogą być prywatne. Pomiń opcję `prywatna` albo zagraj jedną szybką grę.
refuse-cannot-host-as-guest = Tutaj mogę prowadzić tylko pojedyncze szybkie gry. Jeśli chcesz długą grę albo mecz, napisz do mnie prywatnie lub znajdź serwer, na którym jestem.
refuse-not-in-thread = Nie ma mnie w tym prywatnym wątku, więc nie poprowadzę tu długich gier, meczów ani turniejów. Oznacz mnie, żeby mnie dodać, i spróbuj ponownie.
refuse-cannot-connect = Na czacie kanału głosowego potrzebuję uprawnienia Łączenie, żeby prowadzić długie gry, mecze i turnieje.
refuse-cannot-post-there = Nic się nie zmieniło, bo i ty, i ja potrzebujemy na tamtym kanale uprawnień Wyświetlanie kanału i Wysyłanie wiadomości.
refuse-no-puzzles = Nie mam zadań do tej gry. Wybierz inną.
refuse-unknown-puzzle = To zadanie jest już zamknięte. Otwórz nowe przez /puzzle.
refuse-already-shared = Ten wynik jest już udostępniony.
refuse-unknown-tournament = Nie mam już tego turnieju.
refuse-tournament-busy = Na tym kanale jest już turniej. Dokończ go, anuluj albo użyj innego kanału.
refuse-not-organiser = Może to zrobić tylko organizator lub osoba zarządzająca serwerem.
refuse-own-game = Bierzesz udział w tej grze albo właśnie grasz z tą osobą. Najpierw dokończ grę albo poproś innego moderatora.
refuse-own-exclusion = Nie możesz tego zrobić sobie. Poproś innego moderatora.
refuse-own-tournament = Jesteś na liście graczy, a turniej już trwa, więc poproś innego moderatora.
refuse-own-late-entry = W tym turnieju korzystasz z uprawnień moderatora, więc nie możesz dołączyć po jego rozpoczęciu.
refuse-no-player-chosen = Wybierz kogoś w opcji `gracz`.
refuse-tournament-kicked = Moderator usunął cię z tego turnieju bez prawa powrotu.
refuse-no-tournament-here = Na tym kanale nie ma turnieju.
refuse-not-playing-here = Ta osoba nie gra na tym kanale. Użyj komendy tam, gdzie jest jej plansza.
refuse-tournament-not-entered = Ta osoba nie bierze udziału w tym turnieju.
refuse-tournament-no-start-time = Do opcji `powtarzaj` podaj też opcję `godzina`, na przykład `dzień:Piątek godzina:20:00`, albo `start_za`.
refuse-tournament-no-zone = Potrzebuję do tego twojej strefy czasowej. Dodaj opcję `strefa_czasowa`, na przykład `strefa_czasowa:Europe/Berlin`, albo poproś kogoś, kto zarządza serwerem, żeby ustawił ją przez `/settings strefa_czasowa`.
refuse-tournament-day-without-time = Do opcji `dzień` potrzebna jest też `godzina`, na przykład `dzień:Piątek godzina:20:00`.
refuse-tournament-two-starts = Podaj opcję `godzina`, na przykład `godzina:20:00`, albo `start_za`, ale nie obie naraz.
refuse-bad-time = Nie rozumiem, co to za `godzina`. Wpisz ją tak: `20:00` albo `8:30pm`.
refuse-bad-zone = Nie znam takiej strefy. W opcji `strefa_czasowa` wpisz po angielsku duże miasto w pobliżu i wybierz z listy, na przykład `Europe/Berlin`.
refuse-ping-not-yours = Nie możesz tu oznaczać tej roli. Wybierz inną albo poproś administratora, żeby pozwolił ją oznaczać lub dał ci uprawnienie do wzmianek `@everyone`. Żeby oznaczyć wszystkich, zawsze potrzebujesz tego uprawnienia.
refuse-ping-not-mine = Nie mogę tu oznaczać tej roli. Wybierz inną albo poproś administratora, żeby pozwolił ją oznaczać lub dał mi uprawnienie do wzmianek `@everyone`. Żeby oznaczyć wszystkich, zawsze potrzebuję tego uprawnienia.
refuse-not-shareable = Możesz udostępniać tylko swoje gry, i to takie, które nie są prywatne.
refuse-tournament-over = Ten turniej już się skończył.
refuse-tournament-full = W tym turnieju nie ma już miejsc.
refuse-tournament-already-in = Już bierzesz udział.
refuse-tournament-not-in = Nie bierzesz udziału w tym turnieju.
refuse-tournament-too-few = Potrzeba co najmniej dwóch graczy. Poczekaj, aż ktoś dołączy.
refuse-tournament-started = Na to już za późno: turniej trwa.
refuse-tournament-stale = W turnieju coś się już zmieniło. Spójrz na niego jeszcze raz.

hint-wins = Wybierz { $move }, a wygrasz!
hint-scores = Wybierz { $move }. Punktujesz i grasz dalej.
hint-blocks = Wybierz { $move }. Tak zablokujesz linię przeciwnika.
hint-two-threats = Wybierz { $move }. Potem możesz wygrać na dwa sposoby naraz.
hint-forces-win = Wybierz { $move }. Potem możesz wygrać, cokolwiek zrobi przeciwnik.
hint-holds-draw = Wybierz { $move }. Gra pozostanie wyrównana.
hint-resists = Spróbuj wybrać { $move }. Masz kłopoty, ale przeciwnik może się jeszcze pomylić.
hint-promising = Spróbuj wybrać { $move }. To chyba najlepszy ruch, ale nie mam pewności.

review-title = Analiza: { $game }
review-missed-win = Ruch { $number }: { $player } wybiera { $move }, a wystarczyło wybrać { $better }, żeby od razu wygrać.
review-missed-block = Ruch { $number }: { $player } wybiera { $move } i nie blokuje przeciwnika. Trzeba było wybrać { $better }.
review-quick-loss = Ruch { $number }: { $player } wybiera { $move }, a można było bronić się dłużej, wybierając { $better }.
review-win-to-draw = Ruch { $number }: { $player } wybiera { $move } i zamiast wygranej ma remis. Żeby wygrać, trzeba było wybrać { $better }.
review-win-to-loss = Ruch { $number }: { $player } wybiera { $move } i zamiast wygrywać, przegrywa. Żeby wygrać, trzeba było wybrać { $better }.
review-draw-to-loss = Ruch { $number }: { $player } wybiera { $move }, a to prowadzi do przegranej. Żeby zremisować, trzeba było wybrać { $better }.
review-estimated = Ruch { $number }: { $player } wybiera { $move }. Chyba tu gra się odwróciła i lepiej było wybrać { $better }, ale nie mam pewności.
review-earlier = Wcześniejsze błędy: { $count }
review-flawless = Dobra gra! Nikt się nie pomylił.
review-no-slip-since = Od ruchu { $number } nikt się nie pomylił.
review-unproven = Do ruchu { $number } jest za dużo do policzenia, więc nie mam pewności.
review-no-moves = Nikt nie zrobił ruchu.
review-step = Ruch { $number }: { $player } wybiera { $move }.
review-mistakes = Inne ruchy warte obejrzenia: { $numbers }
review-not-lost = Gra się kończy, choć { $player } wciąż ma szansę.
review-moves = Ruchy: { $moves }
replay-title = Powtórka: { $game }
replay-alt = Animowana powtórka gry „{ $game }”. Ruchy: { $moves }

rating-change = { $player }: { $before } → { $after } ({ $change })
rating-capped = Rankingi bez zmian: gry tych samych dwóch osób liczą się tylko { $count } razy dziennie.
rating-provisional = Znak ? oznacza, że ranking dopiero się ustala. Zagraj z co najmniej trzema różnymi osobami, a się ustali.

leaderboard-title = Tabela wyników: { $game }
leaderboard-month = Punkty zdobyte w tym miesiącu (UTC)
leaderboard-week = Punkty zdobyte w tym tygodniu (UTC)
leaderboard-last-month = Punkty zdobyte w zeszłym miesiącu (UTC)
leaderboard-last-week = Punkty zdobyte w zeszłym tygodniu (UTC)
leaderboard-podium = Najlepsi zeszłego tygodnia w grze „{ $game }”:
leaderboard-row =
    { $games ->
        [one] { $player } { $rating } ({ $games } gra)
        [few] { $player } { $rating } ({ $games } gry)
        [many] { $player } { $rating } ({ $games } gier)
       *[other] { $player } { $rating } ({ $games } gry)
    }
leaderboard-own = { $player }, masz miejsce { $place } z { $total } (ranking { $rating })
leaderboard-own-points = { $player }, masz miejsce { $place } z { $total }. Twoje punkty: { $points }
leaderboard-unranked = { $player }, nie ma cię jeszcze w tabeli. Dokończ grę rankingową, żeby do niej trafić.
leaderboard-empty = Nikt nie ma jeszcze rankingu w tej grze. Użyj /tictactoe z opcją `przeciwnik` i wyprzedź wszystkich.
leaderboard-no-games = W tym czasie nikt nie grał w tę grę o ranking.
leaderboard-streaks = Serie rozwiązanych zadań
leaderboard-streaks-row =
    { $count ->
        [one] { $player } **{ $count }** dzień
        [few] { $player } **{ $count }** dni
        [many] { $player } **{ $count }** dni
       *[other] { $player } **{ $count }** dnia
    }
leaderboard-streaks-empty = Nikt tu nie ma teraz serii. Zacznij swoją od /puzzle.
leaderboard-titles = Zwycięzcy turniejów
leaderboard-titles-row =
    { $count ->
        [one] { $player } **{ $count }** wygrana
        [few] { $player } **{ $count }** wygrane
        [many] { $player } **{ $count }** wygranych
       *[other] { $player } **{ $count }** wygranej
    }
leaderboard-titles-empty = Nikt tu jeszcze nie wygrał turnieju.
leaderboard-own-place = { $player }, masz miejsce { $place } z { $total }.
page = Strona { $page } z { $pages }
and-more = …i jeszcze { $count }

stats-title = Statystyki: { $player }
stats-people = Przeciwko ludziom
stats-assisted = { $opponent }, z pomocą
stats-tally = wygrane { $wins }, remisy { $draws }, przegrane { $losses }
stats-streak = wygrane z rzędu: { $streak }, rekord: { $best }
stats-head-to-head = { $viewer } kontra { $player }
stats-rating = ranking { $rating }
stats-tournaments = Wygrane turnieje: { $count }
stats-puzzles = Seria zadań: { $streak } (rekord { $best })
stats-chart-alt = Wykres zmian rankingu w grze „{ $game }”, od { $first } do { $last }.
no-games = { $player } nie ma tu jeszcze ukończonych gier. Zacznij grę przez /tictactoe.

history-title = Rozegrane gry: { $player }
history-won = **Wygrana** · { $game } · { $opponent }
history-drawn = **Remis** · { $game } · { $opponent }
history-agreed = **Remis** (za zgodą) · { $game } · { $opponent }
history-lost = **Przegrana** · { $game } · { $opponent }
history-assisted = z pomocą
history-how = Kliknij numer, żeby przeanalizować tę grę.

ping-turn = { $player }, twój ruch w grze „{ $game }”. Czas minie { $when }.
ping-last-call = { $player }, pospiesz się! Twój czas w grze „{ $game }” minie { $when }.
ping-waiting = { $player }, gra „{ $game }” czeka na twój ruch.
ping-accepted = { $player }, twoja gra „{ $game }” się zaczyna!
ping-ended = { $player }, twoja gra „{ $game }” się skończyła.
ping-pairing = { $host } i { $guest }, wasza gra turniejowa już czeka.
ping-rematch = { $player }, { $opponent } chce rewanżu w grze „{ $game }”.
ping-role = { $role }, { $host } chce zagrać w grę „{ $game }”!
games-title = Twoje gry
games-none = Teraz w nic nie grasz. Zacznij grę przez /tictactoe.
games-your-move = **Twój ruch**
games-their-move = Ruch przeciwnika
games-invited = **Masz zaproszenie**
games-inviting = Wysłano zaproszenie
games-paused = Wstrzymana

puzzle-title = Zadanie nr { $number }: { $game }
puzzle-practice-title = Zadanie treningowe: { $game }
puzzle-own-title = Twoja gra „{ $game }”, ruch { $number }
puzzle-own-task = Twój wybór padł tu na { $move }. Znajdziesz lepszy ruch ({ $mark })?
puzzle-mistake = ❌ Nie, wybierając { $move }, robisz błąd.
puzzle-punished = ❌ Nie tak: jeśli wybierzesz { $move }, przeciwnik wybierze { $moves }.
puzzle-better = Trzeba było wybrać { $move }.
puzzle-own-done = To był twój ostatni błąd w tej grze.
puzzle-own-none = Nie widzę w twoich ostatnich grach błędów do poprawienia. Te, których nie udało ci się poprawić, wrócą po jednym dniu.
puzzle-task =
    Grasz jako { $mark }. { $turns ->
        [one] Wygraj w { $turns } turze.
        [few] Wygraj w { $turns } turach, cokolwiek zrobi przeciwnik.
        [many] Wygraj w { $turns } turach, cokolwiek zrobi przeciwnik.
       *[other] Wygraj w { $turns } tury, cokolwiek zrobi przeciwnik.
    }
puzzle-points = Ty { $own }, przeciwnik { $other }
puzzle-go-on =
    ✅ Dobrze! Przeciwnik wybiera { $moves }. Grasz jako { $mark }. { $turns ->
        [one] Wygraj w { $turns } turze.
        [few] Wygraj w { $turns } turach.
        [many] Wygraj w { $turns } turach.
       *[other] Wygraj w { $turns } tury.
    }
puzzle-go-again = ✅ Dobrze! Graj dalej ({ $mark }).
puzzle-slower = Dało się szybciej. Pozostałe tury: { $turns }
puzzle-miss = ❌ Nie, wybierając { $move }, nie dasz rady.
puzzle-tried = Sprawdzono już { $moves }
puzzle-misses = Pomyłki: { $misses } z { $most }
puzzle-solved = 🎉 Rozwiązane!
puzzle-solution = Nie masz już prób. Oto rozwiązanie, ruch { $number } z { $count }: trzeba wybrać { $move }
puzzle-next = Następne zadanie pojawi się { $when }
puzzle-solvers = Wczoraj rozwiązane przez: { $players }
puzzle-solved-so-far = ✅ Ile osób już tu rozwiązało: { $count }

tournament-title = Turniej: { $game }
tournament-format = Z każdym przeciwnikiem grasz dwa razy i nikt nie odpada.
tournament-rounds = Rundy: { $rounds }
tournament-rated = Rankingowy
tournament-starts = Zacznie się { $when }.
tournament-daily = Powtarza się codziennie.
tournament-weekly = Powtarza się co tydzień.
tournament-last-winner = Ostatni zwycięzca: { $players }
tournament-died-out = Już się nie powtórzy, bo trzy razy z rzędu nikt nie zagrał.
tournament-players = Gracze: { $count } (najwyżej { $most })
tournament-round = Runda { $round } z { $rounds } · pary, które jeszcze grają: { $playing }
tournament-bye = { $player } ma w tej rundzie wolne
tournament-legend = (Nawiasy) rozstrzygają remisy · 🚪 odeszli · ⛔ wyrzuceni
tournament-finished = Klasyfikacja końcowa
tournament-finished-early = Turniej skończył się wcześniej, bo zabrakło nowych przeciwników.
tournament-cancelled = Turniej został anulowany.
tournament-cancelled-by = { $moderator } anuluje turniej.
tournament-kicked-by =
    { $count ->
        [one] { $moderator } wyrzuca { $count } gracza.
        [few] { $moderator } wyrzuca { $count } graczy.
        [many] { $moderator } wyrzuca { $count } graczy.
       *[other] { $moderator } wyrzuca { $count } gracza.
    }
tournament-podium = Turniej gry „{ $game }” zakończony!
tournament-thread = Runda { $round }: { $host } – { $guest }
tournament-joined = Jesteś w turnieju! Oznaczę cię na początku każdej rundy.
tournament-joined-late = Jesteś w turnieju! Grasz od następnej rundy.
tournament-left = Nie bierzesz już udziału w turnieju.
tournament-left-late = Nie dostaniesz już nowych przeciwników. Jeśli teraz grasz, te gry nadal się liczą.
tournament-begun = Turniej się zaczął.
tournament-changed = Turniej zmieniony. Wszyscy zapisani nadal w nim są.
tournament-cancel-confirm = Anulować ten turniej? Jego gry zostaną przerwane i nikt nie wygra.
tournament-cancel-which = Ten turniej się powtarza. Anulować tylko ten czy wszystkie? Trwające gry zostaną przerwane.
tournament-stop-confirm = Jesteś na liście graczy, więc ten turniej może anulować tylko inny moderator. Czy ma się już więcej nie powtarzać?
tournament-stopped = Ten turniej trwa dalej, ale już się nie powtórzy.
tournament-reminder = Turniej gry „{ $game }” zacznie się { $when }.
tournament-bye-told = { $player } nie ma przeciwnika w rundzie { $round } i dostaje 2 punkty za darmo.
tournament-withdrawn = { $player }, nie było twojego ruchu, więc wypisuję cię z turnieju. Kliknij Dołącz, żeby wrócić w następnej rundzie.
tournament-withdrawn-late = { $player }, nie było twojego ruchu, więc wypisuję cię z turnieju. Nie ma już rund, do których można dołączyć.
tournament-next-round = Gdy ta runda się skończy, oznaczę graczy następnej. Klasyfikacja: { $channel }
tournament-next-begun = Następna runda się zaczęła. Zobacz, kto z kim gra: { $channel }
tournament-next-podium = To ostatnia runda. Gdy wszyscy skończą, ogłoszę zwycięzców na kanale { $channel }
tournament-next-none = Więcej rund nie będzie. Klasyfikacja: { $channel }

moderate-ended = Przerywam grę, w której bierze udział { $player }. Rankingi się nie zmieniają.
moderate-kicked = { $player } wypada z tego turnieju i nie może do niego wrócić.
moderate-confirm = { $player }: wykluczyć tę osobę na tym serwerze? Zniknie z tabeli wyników, nie dołączy do turniejów i będzie grać tylko towarzysko. Wszyscy oprócz ciebie odzyskają punkty rankingowe stracone z nią w ostatnim tygodniu, a tego nie da się już cofnąć.
moderate-excluded = { $player } trafia na listę wykluczonych. Gracze, którzy odzyskali punkty: { $count }.
moderate-allowed = { $player } znika z listy wykluczonych.
moderate-not-excluded = { $player } nie jest na liście wykluczonych.
exclusions-title = Wykluczeni na tym serwerze
exclusions-none = Na tym serwerze nikt nie jest wykluczony.
exclusions-row = { $player } · przez: { $moderator } · { $when }

settings-title = Ustawienia tego serwera
settings-saved = Zapisano. Nowe gry użyją tych ustawień.
settings-checking = Sprawdzam emoji…
settings-language = Język
settings-language-auto = Taki jak na serwerze
settings-difficulty = Poziom komputera
settings-games-per-channel = Liczba gier naraz na kanale
settings-turn-seconds = Sekundy na ruch
settings-emoji = Znaki
settings-board = Plansze
settings-puzzle-channel = Zadanie dnia
settings-puzzle-hour = Godzina zadania dnia (UTC)
settings-puzzle-hour-local = Godzina zadania dnia ({ $zone })
settings-timezone = Strefa czasowa
settings-players-role = Rola oznaczana przy otwartych grach
settings-off = wyłączone
settings-default = domyślnie
settings-how = Zmienisz je opcjami tej komendy. Żeby ograniczyć kanały lub role, wejdź w Ustawienia serwera → Integracje.
ladder-confirm = Zresetować wszystkie rankingi na tym serwerze? Rozegrane gry i łączne wyniki zostaną. Tego nie da się cofnąć.
ladder-reset = Wszystkie rankingi liczą się od nowa.

privacy =
    { "**" }Co o tobie przechowuję**
    Twoje ID użytkownika Discorda wraz z twoimi grami i otrzymanymi zaproszeniami (serwer, kanał, wiadomość, przeciwnik, ruchy, czasy i wynik), twoje łączne wyniki i rankingi, podejścia do zadań i ich serię, turnieje z twoim udziałem oraz osoby, które blokujesz. Nie zapisuję nazw i nie czytam wiadomości.
    Właściciel bota może włączyć wysyłanie wyników, wraz z ID graczy, do innego programu.
    Dane serwera są kasowane 30 dni po usunięciu mnie z niego.
privacy-policy = Polityka prywatności: { $link }
privacy-attached = Twoje dane są w załączonym pliku JSON.
privacy-attached-part = Część { $number } twoich danych jest w załączonym pliku JSON.
privacy-cut-short = Nie udało się wysłać wszystkich części. Użyj /privacy w prywatnej wiadomości do mnie, aby dostać całość.
privacy-confirm = Usunąć wszędzie twoje gry, statystyki, rankingi i serię zadań? Trwające gry rankingowe poddasz, a pozostałe zostaną przerwane. Znikną też twoje blokady, a gry z ludźmi przez dobę będą towarzyskie. Przeciwnicy zachowają swoje łączne wyniki. Tego nie da się cofnąć.
privacy-erasing = Usuwam twoje dane… Dokończę, nawet jeśli zamkniesz tę wiadomość.
privacy-erased = Twoje dane zostały usunięte.
privacy-erased-traces = Twoje dane zostały usunięte. Ostatnie ślady znikną wkrótce.

help =
    { "**" }Jak grać**
    `/tictactoe` zaczyna grę z komputerem albo z osobą z opcji `przeciwnik`. Kliknij przycisk, żeby zrobić ruch, a 🔄, żeby zagrać jeszcze raz.
    `/puzzle` to codziennie nowe zadanie. `/games` pokazuje twoje gry, a `/board` przenosi planszę na dół kanału.
    -# `(X)` to ostatni ruch, a `[X]` to część linii. Wypróbuj też /hint, /undo, /draw, /resign, /invitations, /stats, /history i /privacy.
help-server = Na tym serwerze są też /leaderboard i /tournament.
help-games = Gry: { $games }.

command-tictactoe = Zagraj w kółko i krzyżyk, Czwórki, SOS i inne gry
command-resign = Poddaj swoją grę na tym kanale
command-hint = Poproś o prywatną wskazówkę w grze z komputerem
command-undo = Cofnij swój ostatni ruch albo poproś przeciwnika o zgodę
command-draw = Zaproponuj lub przyjmij remis w swojej grze na tym kanale
command-invitations = Wybierz, kto może cię zapraszać, i blokuj osoby
command-challenge = Rzuć wyzwanie
command-help = Jak grać oraz zasady wszystkich gier
command-stats = Wygrane, remisy, przegrane, serie i ranking
command-history = Wróć do dawnych gier i zobacz ich analizę
command-leaderboard = Najwyższe rankingi, serie zadań i zwycięzcy turniejów na tym serwerze
command-settings = Pokaż lub zmień ustawienia tego serwera
command-privacy = Zobacz, wyeksportuj lub usuń zapisane dane o tobie
command-board = Wyślij swoją grę ponownie, na dole kanału
command-games = Pokaż swoje trwające gry
command-puzzle = Rozwiąż dzisiejsze zadanie albo poćwicz
command-tournament = Zacznij turniej na tym kanale albo go zmień
command-moderate = Dla moderatorów: zakończ grę, wyrzuć z turnieju lub wyklucz gracza

option-opponent = Kogo wyzwać; pomiń, żeby zagrać z komputerem
option-open = Pozwól dołączyć każdemu
option-game = Która gra
option-difficulty = Jak dobrze gra komputer
option-mark = Twój znak
option-first = Kto zaczyna
option-player = Czyje wyniki pokazać; pomiń, żeby zobaczyć własne
option-language = Język plansz i innych publicznych wiadomości
option-games-per-channel = Ile gier może trwać naraz na jednym kanale
option-turn-seconds = Ile sekund może trwać ruch
option-emoji-x = Emoji dla X
option-emoji-o = Emoji dla O
option-clear = Przywróć jedno ustawienie do domyślnego
option-reset = Przywróć wszystkie ustawienia domyślne
option-private = Graj z komputerem tak, żeby nikt inny tego nie widział
option-clock = Czas na każdy ruch
option-best-of = Zagraj mecz złożony z najwyżej tylu gier
option-rated = Czy gra liczy się do rankingu; liczy się, chyba że to wyłączysz
option-accept = Kto może cię zapraszać
option-block = Nie pozwalaj tej osobie nigdzie cię zapraszać
option-unblock = Pozwól tej osobie znów cię zapraszać
option-practice = Zadanie, które nie liczy się do twojej serii
option-mine = Popraw błędy ze swoich ostatnich gier
option-rounds = Ile rund; pomiń, a będzie ich tyle, żeby wyłonić zwycięzcę
option-starts-in = Zacznij automatycznie po tylu minutach
option-repeat = Powtarzaj o tej samej porze, codziennie lub co tydzień
option-time = O której się zaczyna, na przykład 20:00 albo 8pm
option-day = W jaki dzień tygodnia się zaczyna
option-timezone = Strefa czasowa; wpisz po angielsku duże miasto w pobliżu
option-name = Jak go nazwać, na przykład Piątkowe Czwórki
option-ping = Którą rolę oznaczyć godzinę przed startem
option-players-role = Którą rolę oznaczyć, gdy ktoś otworzy grę dla wszystkich
option-show = Według czego ułożyć tabelę
option-action = Co zrobić
option-moderated = O kogo chodzi; niepotrzebne do listy
option-period = Sortuj według rankingu albo punktów z miesiąca lub tygodnia
option-board = Pokazuj plansze jako tekst lub obrazki
option-puzzle-channel = Gdzie wysyłać zadanie dnia
option-puzzle-hour = Godzina wysyłania zadania dnia, w strefie czasowej serwera, a bez niej w UTC
option-reset-ladder = Zresetuj rankingi wszystkich na tym serwerze

accept-anyone = Każdy
accept-nobody = Nikt
first-me = Ja
first-opponent = Przeciwnik
first-random = Rzut monetą
clock-30s = 30 sekund
clock-2m = 2 minuty
clock-10m = 10 minut
clock-1d = 1 dzień
clock-3d = 3 dni
period-all = Od początku
period-month = Ten miesiąc
period-week = Ten tydzień
period-last-month = Zeszły miesiąc
period-last-week = Zeszły tydzień
repeat-daily = Codziennie
repeat-weekly = Co tydzień
day-monday = Poniedziałek
day-tuesday = Wtorek
day-wednesday = Środa
day-thursday = Czwartek
day-friday = Piątek
day-saturday = Sobota
day-sunday = Niedziela
show-ratings = Rankingi
show-streaks = Serie rozwiązanych zadań
show-titles = Wygrane turnieje
action-end = Przerwij grę tej osoby na tym kanale
action-kick = Wyrzuć z turnieju na tym kanale
action-exclude = Wyklucz z tabeli wyników i turniejów
action-allow = Cofnij wykluczenie
action-list = Pokaż listę wykluczonych
display-auto = Obrazki w grach SOS, Ultimate i Czwórki
display-text = Zawsze tekst
display-picture = Zawsze obrazki

name-opponent = przeciwnik
name-open = otwarta
name-game = gra
name-difficulty = poziom
name-mark = znak
name-first = kto_zaczyna
name-private = prywatna
name-clock = czas
name-best-of = mecz
name-rated = rankingowa
name-accept = przyjmuj
name-block = zablokuj
name-unblock = odblokuj
name-player = gracz
name-practice = trening
name-mine = moje
name-rounds = rundy
name-starts-in = start_za
name-repeat = powtarzaj
name-time = godzina
name-day = dzień
name-timezone = strefa_czasowa
name-name = nazwa
name-ping = oznacz
name-players-role = rola_graczy
name-show = pokaż
name-action = działanie
name-period = okres
name-language = język
name-games-per-channel = gry_na_kanał
name-turn-seconds = sekundy_na_ruch
name-emoji-x = emoji_x
name-emoji-o = emoji_o
name-board = plansza
name-puzzle-channel = kanał_zadań
name-puzzle-hour = godzina_zadania
name-clear = wyczyść
name-reset = resetuj
name-reset-ladder = resetuj_rankingi

terminal-player = Gracz
terminal-ask-mark = Chcesz grać jako X czy O?
terminal-you-first = Ty zaczynasz.
terminal-computer-first = Zaczyna komputer.
terminal-ask-keypad = Twój ruch (1-9 jak na klawiaturze numerycznej, 7 8 9 u góry):
terminal-ask-square = Twój ruch (np. { $move }):
terminal-commands = Możesz też wpisać { $hint }, { $undo } lub { $resign }.
terminal-ask-again = Jeszcze raz? (tak, nie lub { $review })
terminal-retry = Wpisz { $retry }, żeby znaleźć lepsze ruchy w miejsce swoich błędów.
terminal-retry-again = Spróbuj ponownie albo wpisz { $solution }.
terminal-ask-letter = Twój ruch (litera, { $letters }, a potem pole, np. { $move }):
terminal-ask-column = Twój ruch (kolumna, 1-{ $last }):
terminal-anytime = W każdej chwili możesz wpisać { $help } lub { $quit }.
terminal-floating = Krążek się tam nie utrzyma, bo nic pod nim nie ma.
terminal-column-full = Ta kolumna jest pełna.
terminal-word-help = pomoc
terminal-word-quit = koniec
terminal-word-hint = podpowiedź
terminal-word-undo = cofnij
terminal-word-resign = poddaj
terminal-word-review = analiza
terminal-word-retry = popraw
terminal-word-solution = rozwiązanie
terminal-word-no = nie
terminal-yes = t
terminal-not-a-move = Tu nie ma takiego ruchu.
terminal-taken = To pole jest zajęte.
terminal-wrong-board = Zagraj na polu oznaczonym *.
terminal-won = Wygrywasz!
terminal-lost = Wygrywa komputer.
terminal-puzzle-title = Zadanie { $number }, { $date }: { $game }
terminal-puzzle-task =
    Grasz jako { $mark }. { $turns ->
        [one] Wygraj w { $turns } turze
        [few] Wygraj w { $turns } turach
        [many] Wygraj w { $turns } turach
       *[other] Wygraj w { $turns } tury
    }, cokolwiek zrobi przeciwnik. Zadanie kończy się po { $misses } pomyłkach.
terminal-puzzle-right =
    Dobrze! Przeciwnik odpowiada: { $reply }. { $turns ->
        [one] Wygraj w { $turns } turze.
        [few] Wygraj w { $turns } turach.
        [many] Wygraj w { $turns } turach.
       *[other] Wygraj w { $turns } tury.
    }
terminal-puzzle-miss = Nie, tak się nie uda. Pomyłki: { $misses } z { $most }.
terminal-puzzle-busy = Nie udało mi się sprawdzić tego ruchu na czas. Nie liczę go jako pomyłki, więc spróbuj jeszcze raz.
terminal-puzzle-solved = Rozwiązane! Pomyłki: { $misses }.
terminal-puzzle-failed = Oto rozwiązanie, razem z ruchami przeciwnika: { $moves }
