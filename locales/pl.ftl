# Model-written translation of en.ftl.

computer = Komputer ({ $level })
former-player = Były gracz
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
game-connect4 = Cztery w rzędzie

about-classic = Trzy w rzędzie wygrywają.
about-4x4 = Cztery w rzędzie wygrywają.
about-5x5 = Cztery w rzędzie wygrywają.
about-misere = Kto ułoży trzy w rzędzie, przegrywa.
about-vanishing = Każdy ma trzy znaki: czwarty usuwa twój najstarszy. Trzy w rzędzie wygrywają.
about-wild = Wpisz X lub O. Wygrywa ten, kto dokończy rząd trzech takich samych liter.
about-sos3 = Wpisz S lub O. Każde S-O-S to punkt i dodatkowy ruch.
about-sos4 = { about-sos3 }
about-sos5 = { about-sos3 }
about-ultimate = Wygraj trzy małe plansze w rzędzie. Pole, na którym grasz, wskazuje następną planszę.
about-connect4 = Wrzuć krążek do kolumny. Cztery w rzędzie wygrywają.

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
rules-connect4 = Siedem kolumn, sześć rzędów. Krążek spada na najniższe wolne pole w wybranej kolumnie. Wygrywają cztery w rzędzie: poziomo, pionowo lub na ukos. Pierwszy gracz może wymusić wygraną, zaczynając od środkowej kolumny.

versus = { $host }  vs  { $guest }
your-move = { $player }, twój ruch ({ $mark }). Czas minie { $when }.
played = { $player } zagrywa: { $moves }.
pick-letter = Wybierz literę na pole { $square }.
pick-board = Wybierz małą planszę.
play-on-board = Zagraj na małej planszy { $board }, oznaczonej `*`.
play-on-lit-board = Zagraj na podświetlonej małej planszy { $board }.
column = kolumna { $number }
square = pole { $number }
board-then-square = mała plansza { $board }, potem { $square }
board-alt = Plansza gry „{ $game }”. { $marks }
board-alt-empty = Pusta plansza gry „{ $game }”.
board-alt-latest = Ostatnio: { $moves }.
fading = Jako następny zniknie znak z pola { $square }.
points = Punkty: { $host } { $hostPoints }, { $guest } { $guestPoints }
extra-turn = { $player }: SOS i dodatkowy ruch!
series = Wynik: { $host } { $hostWins }, { $guest } { $guestWins }, remisy { $draws }
games-won = Wygrane gry: { $score }
offers-draw = { $player } proponuje remis
asks-takeback = { $player } prosi o cofnięcie
rated = Rankingowa
casual-chosen = Towarzyska
casual-no-server = Towarzyska: poza serwerem
casual-private-thread = Towarzyska: w prywatnym wątku można odciąć gracza od gry
casual-first-move = Towarzyska: pierwszy ruch wygrywa, a go nie losowano
casual-new-account = Towarzyska: konto ma mniej niż tydzień
casual-erased = Towarzyska: gracz usunął dziś swoje dane
casual-excluded = Towarzyska: gracz wykluczony z rankingu
casual-capped = Towarzyska: wasz limit rankingowych ({ $count } na 24 h)
assisted = Z pomocą
link = Przejdź

won-line = { $winner } układa linię i wygrywa!
won-misere = { $loser } układa trzy w rzędzie, więc wygrywa { $winner }!
won-points = { $winner } wygrywa na punkty!
won-resigned = { $loser } poddaje się, więc wygrywa { $winner }.
won-time = { $loser } przekracza czas, więc wygrywa { $winner }.
won-forfeit = { $loser } nie wykonuje żadnego ruchu, więc { $winner } wygrywa walkowerem.
drawn = Remis.
drawn-endless = Remis: pozycja się powtarzała albo wykonano 100 ruchów.
drawn-agreed = Remis za zgodą graczy.
missed = { $player } nie zjawia się na czas.
called-off = Gra została przerwana bez wyniku.
called-off-by = { $moderator } przerywa grę bez wyniku.
called-off-deleted = Gra graczy { $host } i { $guest } została przerwana, bo jej planszę ciągle usuwano.
toss-stands = { $player } nie zaczyna, bo liczy się przegrane losowanie z nierozegranej gry
paused = Ta gra jest wstrzymana.
paused-lapses = Wróć do niej, kiedy chcesz. Wygaśnie { $when }.
rematch-asked = 🔄 { $player } chce rewanżu.
rematch-started = 🔄 Rewanż się zaczął.
series-game = Gra { $number } z { $games }
series-next = Następna gra jest poniżej.
series-won = { $winner } wygrywa mecz!
series-level = Mecz kończy się remisem.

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
invite-long-clock = Czas na każdy ruch: { $time }.
invite-series = Mecz w formacie best of { $games }.
invite-lapses = To zaproszenie wygaśnie { $when }.
invitations-anyone = Może cię zaprosić każdy, kogo nie zablokujesz.
invitations-nobody = Nikt nie może cię zaprosić, dołączyć do twoich otwartych gier ani poprosić o rewanż. Zmienisz to przez /invitations.
invitations-blocked = Zablokowani: { $players }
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
button-offer-draw = Zaproponuj remis
button-accept-draw = Przyjmij remis
button-take-back = Cofnij ruch
button-allow-takeback = Pozwól cofnąć
button-block = Zablokuj
button-back = Wróć
button-again = Jeszcze raz
button-review = Analiza
button-retry = Popraw
button-replay = Powtórka
button-solution = Rozwiązanie
button-practice = Trening
button-today = Zadanie dnia
button-play = Zagraj: { $game }
button-previous = Poprzednia
button-next = Następna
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
button-this-edition = Tę edycję
button-all-editions = Wszystkie edycje
menu-other-game = Zagraj w inną grę
menu-rules = Wybierz grę
menu-leaderboard = Tabela wyników innej gry

done-resign = Partia poddana.
done-undo = Twój ostatni ruch został cofnięty.
done-offer-draw = Zaproponowano remis. Propozycja jest ważna, dopóki przeciwnik jej nie przyjmie lub nie wykona ruchu.
done-ask-takeback = Prośba o cofnięcie wysłana. Przeciwnik może się zgodzić do następnego ruchu.
done-allow-takeback = Ostatnia tura przeciwnika została cofnięta.
done-block = Zablokowano na wszystkich serwerach. Ta osoba nie dostanie powiadomienia. Cofniesz to przez /invitations.
done-nothing = Nic się nie zmieniło.
resign-confirm = Poddać tę grę? To liczy się jako przegrana.
resign-confirm-early = Opuścić tę grę? Jeśli któraś ze stron nie zrobiła jeszcze ruchu, gra zostanie przerwana bez wyniku.
resign-which = Masz tu kilka gier. Którą poddajesz?
busy-for-managers = Żeby na kanale mogło trwać więcej gier, użyj `/settings gry_na_kanał`.

refuse-stale = Ta gra poszła już dalej. Spójrz jeszcze raz na planszę.
refuse-not-player = To gra kogoś innego. Zacznij własną przez /tictactoe.
refuse-not-your-turn = To jeszcze nie twoja kolej. Poczekaj na ruch przeciwnika.
refuse-not-invited = To zaproszenie jest dla kogoś innego. Zacznij własną grę przez /tictactoe.
refuse-not-challenger = Zaproszenie może anulować tylko osoba, która je wysłała.
refuse-seat-taken = Ktoś już zajął to miejsce. Zacznij własną grę przez /tictactoe.
refuse-yourself = Nie możesz grać ze sobą. Zaproś kogoś innego albo zagraj z komputerem przez /tictactoe.
refuse-other-bot = Inne boty nie mogą grać. Zaproś człowieka albo pomiń opcję `przeciwnik`, żeby zagrać ze mną.
refuse-opponent-and-open = Ustaw opcję `przeciwnik` albo `otwarta`, ale nie obie naraz.
refuse-no-duels-here = Nikt inny nie zobaczyłby tu planszy. Zagraj z komputerem albo zaproś tę osobę na wspólnym kanale.
refuse-channel-busy = Na tym kanale grają { $host } i { $guest }. Zwolni się, gdy skończą, albo { $when }, jeśli nikt nie zrobi ruchu. Na razie możesz zagrać na innym kanale lub w wątku.
refuse-invitation-pending = Jedno zaproszenie już czeka. Najpierw trzeba na nie odpowiedzieć albo je anulować.
refuse-invited-too-soon = Twoje ostatnie zaproszenie dla tej osoby nie zostało przyjęte. Możesz zaprosić ją ponownie { $when }.
refuse-too-many-invitations = Na tym kanale czeka zbyt wiele zaproszeń. Przyjmij któreś albo spróbuj za chwilę.
refuse-unknown-game = Nie mam już tej gry. Zacznij nową przez /tictactoe.
refuse-no-game-here = Nie masz gry na tym kanale. Zacznij ją przez /tictactoe.
refuse-computer-only = Podpowiedzi działają tylko w grze z komputerem.
refuse-nothing-to-undo = Nie było jeszcze twojego ruchu, więc nie ma czego cofać.
refuse-duels-only = To działa tylko w grze dwóch osób.
refuse-casual-only = W grze rankingowej nie cofa się ruchów. Żeby zagrać towarzysko, użyj /tictactoe z opcją `rankingowa` ustawioną na fałsz.
refuse-no-offers-in-tournament = W turnieju nie ma remisów za zgodą ani cofania ruchów.
refuse-already-offered = Twoja prośba już czeka, a odpowiedzi przeciwnika jeszcze nie ma.
refuse-draw-too-early = Remis możesz zaproponować, gdy obie strony zrobią ruch.
refuse-draw-too-soon = Twoja ostatnia propozycja remisu nie została przyjęta. Możesz ją ponowić trzy ruchy po niej.
refuse-takeback-too-soon = Na twoje ostatnie cofnięcie nie było zgody. Możesz poprosić ponownie { $when }.
refuse-unavailable = Ta osoba nie przyjmuje tej gry. Zaproś kogoś innego albo zagraj z komputerem przez /tictactoe.
refuse-engine-waits = Grasz partię rankingową lub turniejową tego rodzaju. Do jej końca podpowiedzi, analizy oraz komputer na poziomach trudny i ekspert czekają. Twoje inne gry nic nie tracą.
refuse-engine-waits-for-move = Ta gra za bardzo zbliża się do pozycji z twojej długiej partii rankingowej lub turniejowej, więc czeka, aż tamta pójdzie dalej. Nic na tym nie traci.
refuse-too-many-boards = Za często przenosisz plansze. Spróbuj ponownie { $when }.
refuse-too-many-blocks = Blokujesz już 1000 osób, a to limit. Odblokuj kogoś albo nie przyjmuj zaproszeń od nikogo.
refuse-block-yourself = Nie możesz zablokować siebie.
refuse-already-asked = Twoja prośba już czeka. Rewanż się zacznie, gdy przeciwnik też o niego poprosi.
refuse-rematch-started = Następna gra już się zaczęła. Poszukaj jej planszy niżej albo użyj /tictactoe.
refuse-opponent-gone = Twój przeciwnik nie jest już dostępny. Zacznij nową grę przez /tictactoe.
refuse-not-finished = Grę można przeanalizować dopiero po jej zakończeniu.
refuse-unreadable = Nie rozumiem. Użyj komendy jeszcze raz.
refuse-storage = Nie mam teraz dostępu do swoich danych, więc nic się nie zmieniło. Spróbuj za chwilę.
refuse-unconfirmed = Moja baza danych wolno odpowiada, więc nie wiem jeszcze, czy to się zapisało. Gdy tylko się dowiem, zobaczysz to na planszy.
refuse-too-many-games = Masz za dużo otwartych gier i zaproszeń. Dokończ którąś grę albo spróbuj ponownie { $when }.
refuse-too-many-challenges = Za szybko wysyłasz zaproszenia. Spróbuj ponownie { $when }.
refuse-too-many-jobs = Za często prosisz o analizy, wykresy i eksport danych. Spróbuj ponownie { $when }.
refuse-internal = Coś poszło nie tak po mojej stronie. Spróbuj za chwilę.
refuse-overloaded = Mam teraz mnóstwo roboty. Spróbuj za chwilę.
refuse-server-only = To działa tylko na serwerze.
refuse-not-manager = Potrzebujesz do tego uprawnienia Zarządzanie serwerem.
refuse-not-moderator = Potrzebujesz do tego uprawnienia Zarządzanie serwerem lub Zarządzanie wydarzeniami.
refuse-bad-emoji = Nie mogę użyć tego emoji, więc nic się nie zmieniło. Podaj jedno standardowe emoji lub jedno z tego serwera, inne dla każdego znaku.
refuse-own-records-only = Poza serwerem możesz zobaczyć tylko własne wyniki.
refuse-no-files = Nie mogę tu załączać plików. Użyj /privacy w wiadomości prywatnej do mnie, żeby dostać swoje dane.
refuse-moved = Ta gra toczy się dalej poniżej.
refuse-paused-too-long = Tę grę wstrzymano ponad 30 dni temu. Zacznij nową przez /tictactoe.
refuse-not-in-server = Tej osoby nie ma na serwerze, więc nie zobaczy zaproszenia. Najpierw zaproś ją na serwer.
refuse-private-duel = Prywatnie można grać tylko z komputerem. Pomiń opcję `prywatna`, żeby zagrać z człowiekiem.
refuse-cannot-host = Długie gry, mecze i turnieje wymagają plansz wysyłanych przeze mnie. Nie mogą być prywatne, a ja muszę być na tym serwerze i mieć tu uprawnienia Wyświetlanie kanału oraz Wysyłanie wiadomości.
refuse-not-in-thread = Nie ma mnie w tym prywatnym wątku, więc nie poprowadzę tu długich gier, meczów ani turniejów. Oznacz mnie, żeby mnie dodać, i spróbuj ponownie.
refuse-cannot-connect = Na czacie kanału głosowego potrzebuję uprawnienia Łączenie, żeby prowadzić długie gry, mecze i turnieje.
refuse-cannot-post-there = Nic się nie zmieniło: i ty, i ja potrzebujemy na tamtym kanale uprawnień Wyświetlanie kanału oraz Wysyłanie wiadomości.
refuse-no-puzzles = Nie mam zadań do tej gry. Wybierz inną.
refuse-unknown-puzzle = Nie mam już tego podejścia. Otwórz zadanie przez /puzzle.
refuse-already-shared = Twój wynik z tego zadania jest już udostępniony.
refuse-unknown-tournament = Nie mam już tego turnieju.
refuse-tournament-busy = Na tym kanale jest już turniej. Dokończ go, anuluj albo użyj innego kanału.
refuse-not-organiser = Może to zrobić tylko organizator lub osoba zarządzająca serwerem.
refuse-own-game = Grasz w tej grze albo przeciwko tej osobie. Najpierw dokończ grę albo poproś innego moderatora.
refuse-own-exclusion = Nie możesz wykluczyć siebie ani cofnąć swojego wykluczenia. Poproś innego moderatora.
refuse-own-tournament = Jesteś na liście graczy tego turnieju, a on już trwa. Poproś innego moderatora.
refuse-own-late-entry = W tym turnieju korzystasz z uprawnień moderatora, więc nie możesz dołączyć po jego rozpoczęciu.
refuse-no-player-chosen = Do tego działania podaj opcję `gracz`.
refuse-tournament-kicked = Moderator usunął cię z tego turnieju bez prawa powrotu.
refuse-no-tournament-here = Na tym kanale nie ma turnieju.
refuse-not-playing-here = Ta osoba nie ma gry na tym kanale. Użyj komendy tam, gdzie jest jej plansza.
refuse-tournament-not-entered = Ta osoba nie bierze udziału w tym turnieju.
refuse-tournament-no-start-time = Do opcji `powtarzaj` podaj też `start_za`: turniej będzie wracać o tej porze dnia.
refuse-tournament-over = Ten turniej już się skończył.
refuse-tournament-full = W tym turnieju nie ma już miejsc.
refuse-tournament-already-in = Już bierzesz udział.
refuse-tournament-not-in = Nie bierzesz udziału w tym turnieju.
refuse-tournament-too-few = Potrzeba co najmniej dwóch graczy. Poczekaj, aż ktoś dołączy.
refuse-tournament-started = Na to już za późno: turniej trwa.
refuse-tournament-stale = Turniej poszedł już dalej. Spójrz jeszcze raz na jego kartę.

hint-wins = Zagraj tak: { $move }. To wygrywa.
hint-scores = Zagraj tak: { $move }. Punktujesz i masz kolejny ruch.
hint-blocks = Zagraj tak: { $move }. To blokuje linię przeciwnika.
hint-two-threats = Zagraj tak: { $move }. To tworzy dwie groźby naraz.
hint-forces-win = Zagraj tak: { $move }. Potem możesz wymusić wygraną.
hint-holds-draw = Zagraj tak: { $move }. To utrzymuje remis.
hint-resists = Spróbuj tak: { $move }. Z bezbłędną grą już sobie nie poradzisz, ale dajesz przeciwnikowi okazję do pomyłki.
hint-promising = Spróbuj tak: { $move }. Ten ruch wygląda najbardziej obiecująco, choć nie umiem tego dowieść.

review-title = Analiza: { $game }
review-missed-win = Ruch { $number }, { $player }: { $move } przeocza wygraną; od razu wygrywa { $better }.
review-missed-block = Ruch { $number }, { $player }: { $move } przeocza blok; linię zatrzymuje { $better }.
review-quick-loss = Ruch { $number }, { $player }: { $move } szybko przegrywa; dłuższą obronę daje { $better }.
review-win-to-draw = Ruch { $number }, { $player }: { $move } zmienia wygraną w remis; wygraną utrzymuje { $better }.
review-win-to-loss = Ruch { $number }, { $player }: { $move } zmienia wygraną w przegraną; wygraną utrzymuje { $better }.
review-draw-to-loss = Ruch { $number }, { $player }: { $move } zmienia remis w przegraną; remis utrzymuje { $better }.
review-estimated = Ruch { $number }, { $player }: { $move } to zapewne punkt zwrotny, a { $better } wygląda lepiej. To tylko szacunkowa ocena.
review-earlier = Wcześniejsze błędy: { $count }
review-flawless = Bezbłędna gra: nikt się nie pomylił.
review-no-slip-since = Od ruchu { $number } nikt się nie pomylił.
review-unproven = Do ruchu { $number } gra jest zbyt złożona, więc nie mam pewności.
review-no-moves = Nie wykonano żadnego ruchu.
review-step = Ruch { $number }, { $player }: { $move }.
review-mistakes = Błędy warte obejrzenia (numery ruchów): { $numbers }.
review-not-lost = Gdy gra się skończyła, pozycja gracza { $player } nie była przegrana.
review-moves = Ruchy: { $moves }
replay-alt = Animowana powtórka gry „{ $game }”. Ruchy: { $moves }

rating-change = { $player }: { $before } → { $after } ({ $change })
rating-capped = Rankingi bez zmian: gry tej samej pary liczą się najwyżej { $count } razy w ciągu 24 godzin.
rating-provisional = ? oznacza ranking tymczasowy. Ustabilizują go niedawne gry z co najmniej trzema osobami.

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
leaderboard-own = { $player }, twoje miejsce: { $place } z { $total }, ranking { $rating }.
leaderboard-own-points = { $player }, twoje miejsce: { $place } z { $total }. Punkty: { $points }.
leaderboard-unranked = { $player }, nie masz jeszcze miejsca w tabeli. Rozegraj pojedynek do końca, żeby je zdobyć.
leaderboard-empty = Nikt nie ma jeszcze rankingu w tej grze. Wyzwij kogoś przez /tictactoe z opcją `przeciwnik`.
leaderboard-no-games = W tym okresie nie było pojedynków rankingowych w tej grze.
page = Strona { $page } z { $pages }
and-more = …i jeszcze { $count }

stats-title = Statystyki: { $player }
stats-people = Przeciwko ludziom
stats-assisted = { $opponent }, z pomocą
stats-tally = wygrane { $wins }, remisy { $draws }, przegrane { $losses }
stats-streak = seria zwycięstw { $streak }, najlepsza { $best }
stats-head-to-head = { $viewer } kontra { $player }
stats-rating = ranking { $rating }
stats-tournaments = Wygrane turnieje: { $count }
stats-puzzles = Seria zadań: { $streak } (najlepsza { $best })
stats-chart-alt = Wykres zmian rankingu w grze „{ $game }”, od { $first } do { $last }.
no-games = { $player } nie ma tu jeszcze ukończonych gier. Zacznij grę przez /tictactoe.

history-title = Ostatnie gry: { $player }
history-won = **Wygrana** · { $game } · { $opponent }
history-drawn = **Remis** · { $game } · { $opponent }
history-agreed = **Remis** (za zgodą) · { $game } · { $opponent }
history-lost = **Przegrana** · { $game } · { $opponent }
history-assisted = z pomocą
history-how = Kliknij numer, żeby przeanalizować tę grę.

ping-turn = { $player }, twój ruch w grze „{ $game }”. Czas minie { $when }.
ping-last-call = { $player }, kończy ci się czas w grze „{ $game }”. Minie { $when }.
ping-accepted = { $player }, twoje zaproszenie do gry „{ $game }” zostało przyjęte. Gramy!
ping-ended = { $player }, twoja gra „{ $game }” się skończyła.
ping-pairing = { $host } i { $guest }, wasza gra turniejowa już czeka.
games-title = Twoje trwające gry
games-none = Nie masz trwających gier. Zacznij nową przez /tictactoe.
games-your-move = **Twój ruch**
games-their-move = Ruch przeciwnika
games-invited = **Masz zaproszenie**
games-inviting = Wysłano zaproszenie
games-paused = Wstrzymana

puzzle-title = Zadanie nr { $number }: { $game }
puzzle-practice-title = Zadanie treningowe: { $game }
puzzle-own-title = Twoja gra „{ $game }”, ruch { $number }
puzzle-own-task = Twój ruch w tej pozycji: { $move }. Znajdź lepszy ({ $mark }).
puzzle-mistake = ❌ { $move } to błąd.
puzzle-punished = ❌ { $move } to błąd. Pozwala na: { $moves }.
puzzle-better = Szukany ruch: { $move }.
puzzle-own-done = To był twój ostatni błąd w tej grze.
puzzle-own-none = W twoich ostatnich grach nie ma teraz błędów do poprawienia. Niepoprawiony błąd wraca po dniu.
puzzle-task =
    { $turns ->
        [one] Grasz jako { $mark }. Wygraj w { $turns } turze przy najlepszej obronie.
        [few] Grasz jako { $mark }. Wygraj w { $turns } turach przy najlepszej obronie.
        [many] Grasz jako { $mark }. Wygraj w { $turns } turach przy najlepszej obronie.
       *[other] Grasz jako { $mark }. Wygraj w { $turns } tury przy najlepszej obronie.
    }
puzzle-points = Ty { $own }, przeciwnik { $other }
puzzle-go-on = ✅ Dobrze! Odpowiedź: { $moves }. Twój ruch ({ $mark }). Pozostałe tury: { $turns }.
puzzle-miss = ❌ Ten ruch nie wymusza wygranej: { $move }.
puzzle-misses = Pomyłki: { $misses } z { $most }
puzzle-solved = 🎉 Rozwiązane!
puzzle-solution = Limit pomyłek wyczerpany. Rozwiązanie, ruch { $number } z { $count }: { $move }
puzzle-next = Następne zadanie pojawi się { $when }.
puzzle-solvers = Wczoraj rozwiązane przez: { $players }
puzzle-share-solved = 🧩 { $player }: zadanie nr { $number } rozwiązane · pomyłki: { $misses } · seria: { $streak }
puzzle-share-failed = 🧩 { $player }: zadanie nr { $number } tym razem bez sukcesu · pomyłki: { $misses } · seria: { $streak }

tournament-title = Turniej: { $game }
tournament-format = System szwajcarski, po dwie gry z każdym przeciwnikiem.
tournament-rounds = Liczba rund: { $rounds }.
tournament-rated = Gry są rankingowe.
tournament-starts = Zacznie się { $when }.
tournament-daily = Powtarza się codziennie.
tournament-weekly = Powtarza się co tydzień.
tournament-last-winner = Ostatni zwycięzca: { $players }
tournament-died-out = Już się nie powtarza: w trzech edycjach z rzędu zabrakło graczy.
tournament-players = Gracze: { $count } (maks. { $most })
tournament-round = Runda { $round } z { $rounds } · grające pary: { $playing }
tournament-bye = { $player } pauzuje
tournament-legend = (Nawiasy) rozstrzygają remisy · 🚪 wycofani · ⛔ wyrzuceni
tournament-finished = Klasyfikacja końcowa
tournament-finished-early = Turniej skończył się wcześniej: zabrakło nowych par.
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
tournament-joined-late = Jesteś w turnieju, od następnej rundy.
tournament-left = Nie bierzesz już udziału w turnieju.
tournament-left-late = Nie dostaniesz już nowych przeciwników. Jeśli teraz grasz, te gry nadal się liczą.
tournament-begun = Turniej się zaczął.
tournament-changed = Warunki zmienione, a wszyscy zapisani zostają.
tournament-cancel-confirm = Anulować ten turniej? Jego gry zostaną przerwane i nikt nie wygra.
tournament-cancel-which = Ten turniej się powtarza. Anulować tylko tę edycję czy wszystkie? Jego gry zostaną przerwane.
tournament-stop-confirm = Jesteś na liście graczy tego turnieju, więc anulować go może tylko inny moderator. Wyłączyć powtarzanie po tej edycji?
tournament-stopped = Ten turniej trwa dalej i już się nie powtórzy.
tournament-reminder = Turniej gry „{ $game }” zacznie się { $when }.
tournament-bye-told = { $player } pauzuje w rundzie { $round }: nie gra i dostaje 2 punkty.
tournament-withdrawn = { $player }, nie było twojego ruchu, więc wypadasz z turnieju. Kliknij Dołącz, żeby grać od następnej rundy.
tournament-withdrawn-late = { $player }, nie było twojego ruchu, więc wypadasz z turnieju. Nie ma już rundy, do której można dołączyć.
tournament-next-round = Gdy ta runda się skończy, oznaczę graczy następnej. Klasyfikacja: { $channel }
tournament-next-begun = Następna runda się zaczęła. Pary: { $channel }
tournament-next-podium = To była ostatnia runda. Gdy wszyscy skończą, ogłoszę zwycięzców na { $channel }
tournament-next-none = Więcej rund nie będzie. Klasyfikacja: { $channel }

moderate-ended = Gra gracza { $player } została przerwana bez wpływu na ranking.
moderate-kicked = { $player } wypada z tego turnieju i nie może do niego wrócić.
moderate-confirm = Wykluczyć gracza { $player } na tym serwerze? Zniknie z tabeli wyników, nie wejdzie do turniejów i zagra tylko towarzysko. Wszyscy oprócz ciebie odzyskają punkty rankingowe stracone z tą osobą w ostatnim tygodniu, czego nie da się cofnąć.
moderate-excluded = Wykluczono gracza { $player }. Zwrócone rankingi: { $count }.
moderate-allowed = Cofnięto wykluczenie gracza { $player }.
moderate-not-excluded = { $player } nie ma wykluczenia.
exclusions-title = Wykluczeni na tym serwerze
exclusions-none = Na tym serwerze nikt nie jest wykluczony.
exclusions-row = { $player } · przez: { $moderator } · { $when }

settings-title = Ustawienia tego serwera
settings-saved = Zapisano. Nowe gry użyją tych ustawień.
settings-checking = Sprawdzam emoji…
settings-language = Język
settings-language-auto = Język serwera
settings-difficulty = Poziom komputera
settings-games-per-channel = Liczba gier naraz na kanale
settings-turn-seconds = Sekundy na ruch
settings-emoji = Znaki
settings-board = Plansze
settings-puzzle-channel = Zadanie dnia
settings-puzzle-hour = Godzina zadania dnia (UTC)
settings-off = wyłączone
settings-default = domyślnie
settings-how = Zmienisz je opcjami tej komendy. Żeby ograniczyć kanały lub role, wejdź w Ustawienia serwera → Integracje.
ladder-confirm = Zresetować wszystkie rankingi na tym serwerze? Rozegrane gry i łączne wyniki zostaną. Tego nie da się cofnąć.
ladder-reset = Rankingi liczą się od nowa.

privacy =
    { "**" }Co o tobie przechowuję**
    Twoje ID użytkownika Discorda wraz z twoimi grami i otrzymanymi zaproszeniami (serwer, kanał, wiadomość, przeciwnik, ruchy, czasy i wynik), twoje łączne wyniki i rankingi, podejścia do zadań i ich serię, turnieje z twoim udziałem oraz osoby, które blokujesz. Nie zapisuję nazw i nie czytam wiadomości.
    Właściciel bota może włączyć wysyłanie wyników, wraz z ID graczy, do innego programu.
    Dane serwera są kasowane 30 dni po usunięciu mnie z niego.
privacy-policy = Polityka prywatności: { $link }
privacy-attached = Twoje dane są w załączniku, w formacie JSON.
privacy-attached-part = Część { $number } twoich danych jest w załączniku, w formacie JSON.
privacy-cut-short = Nie udało się wysłać wszystkich części. Użyj /privacy w prywatnej wiadomości do mnie, aby dostać całość.
privacy-confirm = Usunąć twoje gry, statystyki, rankingi i serię zadań na wszystkich serwerach? Trwające gry rankingowe poddasz, a pozostałe zostaną przerwane. Twoje blokady znikną, a pojedynki przez dobę będą towarzyskie. Przeciwnicy zachowają swoje łączne wyniki. Tego nie da się cofnąć.
privacy-erasing = Usuwam twoje dane… Usuwanie będzie trwać, nawet jeśli zamkniesz tę wiadomość.
privacy-erased = Twoje dane zostały usunięte.
privacy-erased-traces = Twoje dane zostały usunięte. Ostatnie ślady znikną wkrótce.

help =
    { "**" }Jak grać**
    `/tictactoe` zaczyna grę z komputerem albo z osobą z opcji `przeciwnik`. Kliknij przycisk, żeby zrobić ruch, a 🔄, żeby zagrać jeszcze raz.
    `/puzzle` to codziennie nowe zadanie. `/games` pokazuje twoje gry, a `/board` przenosi planszę na dół kanału.
    -# `(X)` to ostatni ruch, a `[X]` to część linii. Zobacz też /hint, /undo, /draw, /resign, /invitations, /stats, /history, /leaderboard, /tournament i /privacy.
help-games = Gry: { $games }.

command-tictactoe = Zagraj w kółko i krzyżyk, SOS i podobne gry
command-resign = Poddaj swoją grę na tym kanale
command-hint = Poproś o prywatną podpowiedź w grze z komputerem
command-undo = Cofnij swój ostatni ruch albo, w grze towarzyskiej, poproś o cofnięcie lub na nie pozwól
command-draw = Zaproponuj lub przyjmij remis w swoim pojedynku tutaj
command-invitations = Wybierz, kto może cię zapraszać, i blokuj osoby
command-challenge = Wyzwij
command-help = Jak grać oraz zasady wszystkich gier
command-stats = Wygrane, remisy, przegrane, serie i ranking
command-history = Ostatnie gry, każda z analizą
command-leaderboard = Gracze z najwyższym rankingiem na tym serwerze
command-settings = Pokaż lub zmień ustawienia tego serwera
command-privacy = Zobacz, wyeksportuj lub usuń zapisane dane o tobie
command-board = Wyślij swoją grę ponownie, na dole kanału
command-games = Pokaż swoje trwające gry
command-puzzle = Rozwiąż dzisiejsze zadanie albo poćwicz
command-tournament = Otwórz na tym kanale turniej systemem szwajcarskim albo zmień jego warunki
command-moderate = Dla moderatorów: zakończ grę, wyrzuć z turnieju lub wyklucz gracza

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
option-clear = Przywróć jedno ustawienie do domyślnego
option-reset = Przywróć ustawienia domyślne
option-private = Graj z komputerem tak, żeby nikt inny tego nie widział
option-clock = Czas na każdy ruch
option-best-of = Zagraj mecz złożony z najwyżej tylu gier
option-rated = Czy pojedynek liczy się do rankingu; domyślnie tak
option-accept = Kto może cię zapraszać
option-block = Zabroń tej osobie zapraszać cię na wszystkich serwerach
option-unblock = Pozwól tej osobie znów cię zapraszać
option-practice = Zadanie, które nie liczy się do twojej serii
option-mine = Popraw błędy ze swoich ostatnich gier
option-rounds = Ile rund; pomiń, a będzie ich tyle, żeby wyłonić zwycięzcę
option-starts-in = Zacznij automatycznie po tylu minutach
option-repeat = Powtarzaj o tej samej porze; wymaga start_za
option-action = Co zrobić
option-moderated = Kogo to dotyczy; niepotrzebne do listy
option-period = Sortuj według rankingu albo punktów z miesiąca lub tygodnia
option-board = Pokazuj plansze jako tekst lub obrazki
option-puzzle-channel = Gdzie wysyłać zadanie dnia
option-puzzle-hour = Godzina wysyłania zadania dnia, w UTC
option-reset-ladder = Zresetuj rankingi tego serwera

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
action-end = Zakończ grę tej osoby na tym kanale, bez wpływu na ranking
action-kick = Wyrzuć z turnieju na tym kanale
action-exclude = Wyklucz z tabeli wyników i turniejów
action-allow = Cofnij wykluczenie
action-list = Pokaż listę wykluczonych
display-auto = Obrazki dla SOS, Ultimate i Czterech w rzędzie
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
terminal-ask-keypad = Twój ruch (1-9 jak na klawiaturze numerycznej, 7 8 9 u góry; albo b2):
terminal-ask-square = Twój ruch (np. { $move }):
terminal-commands = Możesz też wpisać { $hint }, { $undo } lub { $resign }.
terminal-ask-again = Jeszcze raz? (tak, nie lub { $review })
terminal-retry = Wpisz { $retry }, żeby znaleźć lepsze ruchy w miejsce swoich błędów.
terminal-retry-again = Spróbuj ponownie albo wpisz { $solution }.
terminal-ask-letter = Twój ruch (litera, { $letters }, a potem pole, np. { $move }):
terminal-ask-column = Twój ruch (kolumna, 1-{ $last }):
terminal-anytime = W każdej chwili możesz wpisać { $help } lub { $quit }.
terminal-floating = Krążek się tam nie utrzyma: pole pod nim jest puste.
terminal-column-full = Ta kolumna jest pełna.
terminal-word-help = pomoc
terminal-word-quit = koniec
terminal-word-hint = podpowiedź
terminal-word-undo = cofnij
terminal-word-resign = poddaj
terminal-word-review = analiza
terminal-word-retry = popraw
terminal-word-solution = rozwiązanie
terminal-yes = t
terminal-not-a-move = Tu nie ma takiego ruchu.
terminal-taken = To pole jest zajęte.
terminal-wrong-board = Zagraj na polu oznaczonym *.
terminal-won = Wygrywasz!
terminal-lost = Wygrywa komputer.
terminal-puzzle-title = Zadanie { $number }, { $date }: { $game }
terminal-puzzle-task =
    { $turns ->
        [one] Grasz jako { $mark }. Wymuś wygraną w { $turns } turze. Pomyłka nr { $misses } kończy zadanie.
        [few] Grasz jako { $mark }. Wymuś wygraną w { $turns } turach. Pomyłka nr { $misses } kończy zadanie.
        [many] Grasz jako { $mark }. Wymuś wygraną w { $turns } turach. Pomyłka nr { $misses } kończy zadanie.
       *[other] Grasz jako { $mark }. Wymuś wygraną w { $turns } tury. Pomyłka nr { $misses } kończy zadanie.
    }
terminal-puzzle-right = Dobrze. Odpowiedź: { $reply }. Pozostałe tury: { $turns }.
terminal-puzzle-miss = To nie wymusza wygranej na czas. Pomyłka { $misses } z { $most }.
terminal-puzzle-busy = Nie udało się ocenić tego ruchu na czas, więc to nie pomyłka. Zagraj go jeszcze raz.
terminal-puzzle-solved = Rozwiązane! Pomyłki: { $misses }.
terminal-puzzle-failed = Rozwiązanie wraz z odpowiedziami: { $moves }
