### Rooms and their tournaments, which only a server has. The site leaves out the `ui-room-` messages.

## The way in

page-title-rooms = Pokoje
page-title-room = Pokój
page-title-projector = Widok na rzutnik
page-to-rooms = Pokój dla klasy lub klubu
page-to-room = Do pokoju
ui-room-title = { page-title-room }
page-have-code = Masz kod?
page-enter-room = Wejdź
ui-room-type-code = Wpisz osiem cyfr kodu pokoju.
ui-room-bad-code = Nie ma pokoju z takim kodem. Sprawdź wszystkie osiem cyfr.
page-for-class = Dla klasy lub klubu
page-room-means = Pokaż kod, a każdy dołączy z telefonu, podając tylko imię. Można grać w parach albo urządzić turniej.
page-new-room = Nowy pokój
page-room-name = Nazwa pokoju
page-room-name-example = Klasa 4b
ui-room-usual-name = Nasz pokój
page-make-room = Załóż pokój

## A player

page-room-your-name = Jak masz na imię?
ui-room-join = Dołącz
ui-room-closed = Drzwi są zamknięte: nikt nowy nie dołączy.
ui-room-handed-back = Ten link oddaje ci twoje miejsce, razem z imieniem i punktami.
ui-room-take-place = Wracam na swoje miejsce
ui-room-playing-as = Grasz jako { $name }
ui-room-choose = Poczekaj na turniej albo zagraj z kimś od razu.
ui-room-choose-after = Możesz teraz z kimś zagrać.
page-play-anyone = Graj z kimkolwiek
ui-room-seeking = Szukamy przeciwnika…
ui-room-challenging = Czekamy, aż { $name } odpowie…
ui-room-challenged-by = { $name } chce z tobą zagrać.
ui-room-challenge-lapsed = { $name } nie może teraz zagrać.
ui-room-play = Graj
ui-room-opponent = Teraz twój przeciwnik to { $name }
ui-room-game-is-on = Twoja partia trwa!
ui-room-second-game = Druga partia: { $name }
ui-room-to-game = Wróć do partii
ui-room-next-game = Następna partia
ui-room-leave = Robię przerwę
ui-room-leave-question = Robisz przerwę? Nie dostaniesz partii, dopóki nie wrócisz.
ui-room-leave-game-question = Robisz przerwę? Trwającą partię przegrasz walkowerem.
ui-room-you-away = Masz przerwę. Aby grać dalej, naciśnij „Wracam do gry”.
ui-room-you-missed = Nie było twojego ruchu na czas, więc masz przerwę. Aby grać dalej, naciśnij „Wracam do gry”.
ui-room-come-back = Wracam do gry
ui-room-you-removed = Usunięto cię z tego pokoju.
ui-room-hurry = Zrób ruch w ciągu { $seconds } s, inaczej przegrasz.
ui-room-hurry-other = { $name } ma jeszcze { $seconds } s na ruch.

## The people and their games

ui-room-people = W pokoju: { $count }
ui-room-standings = Tabela
ui-room-nobody = Nikt jeszcze nie dołączył.
page-show-everyone = Pokaż wszystkich
ui-room-is-free = może zagrać
ui-room-is-seeking = szuka przeciwnika
ui-room-is-playing = gra
ui-room-is-waiting = czeka
ui-room-is-offline = offline
ui-room-is-away = ma przerwę
page-boards = Trwające partie
ui-room-watch = Oglądaj

## A tournament

ui-room-round = Runda { $round } z { $rounds }
ui-room-ended = Koniec turnieju
ui-room-ended-early = Koniec turnieju po rundzie { $round }
ui-room-standing = Twoje miejsce: { $place } · punkty: { $points }
ui-room-points = { $points } pkt
ui-room-awaiting-round = Następna partia włączy się sama, gdy skończy się ta runda.
ui-room-awaiting-end = Trwają jeszcze ostatnie partie.
ui-room-bye = W tej rundzie nie masz pary, co liczy się jak wygrana.
ui-room-to-podium = Zobacz podium
page-podium = Podium
page-tiebreaks = Wygrana to 1 punkt, a remis pół. Przy równych punktach decydują małe liczby: suma punktów przeciwników (Buchholz), a potem suma punktów pokonanych, za remis połowa (Sonneborn-Berger).

## Whoever runs it

page-room-unreachable = Ten pokój jest dostępny tylko z tego komputera. Aby wpuścić telefony, zatrzymaj Mankalę i uruchom ją poleceniem
page-scan-or-type = Zeskanuj kod albo wpisz te cyfry na stronie
page-copy-room-link = Kopiuj link
page-full-screen = Pełny ekran
page-play-too = Też gram
ui-room-close-door = Zamknij drzwi
ui-room-open-door = Otwórz drzwi
page-start-tournament = Zacznij turniej
page-tournament = Turniej
page-rounds = Liczba rund
ui-room-too-few = Potrzeba co najmniej dwóch osób. Na razie: { $count }.
ui-room-swiss = Graczy: { $count }. System szwajcarski: grają ze sobą osoby z podobnym wynikiem. Aby grał każdy z każdym, wybierz { $rounds }.
ui-room-round-robin = Graczy: { $count }. Każdy zagra z każdym, do rundy { $rounds }.
page-first-move = Jak wyrównać przewagę pierwszego ruchu?
page-fairness-turns = Na zmianę
page-fairness-means-turns = Każdy zaczyna mniej więcej co drugą partię
page-fairness-two-games = Dwie partie w rundzie
page-fairness-means-two-games = Każdy zaczyna jedną z nich
page-fairness-pie = { page-pie }
page-fairness-means-pie = { page-pie-means }
page-fairness-fair = Równy start
page-fairness-means-fair = Kamienie leżą tak, że nikt nie ma przewagi
ui-room-sitting-out = Mają przerwę i nie zagrają: { $count }.
ui-room-starts-at-once = Partie zaczną się od razu, a kto nie ruszy się w ciągu 45 sekund, przegra walkowerem.
ui-room-no-clock = Bez zegara przegrywa ten, kto przez trzy minuty nie zrobi ruchu.
ui-room-interrupts = Turniej przerwie trwające partie.
ui-room-replaces-standings = Tabela poprzedniego turnieju zniknie. Jeśli jest potrzebna, najpierw ją pobierz.
page-stop-tournament = Zakończ turniej
ui-room-stop-question = Kiedy zakończyć turniej?
ui-room-stop-after-round = Po tej rundzie
ui-room-stop-now = Teraz: trwające partie się nie liczą
ui-room-decide = Rozstrzygnij
ui-room-decide-question = Jak kończy się partia { $south } kontra { $north }?
ui-room-manage = Zmień imię, oddaj miejsce lub usuń
page-person-name = Imię
page-end-break = Zakończ przerwę tej osoby
page-hand-back = Przenieś na inny telefon
page-hand-back-means = Daj zeskanować ten kod tylko tej osobie. Działa raz, a poprzedni telefon lub przeglądarka traci miejsce.
page-joined-again = Albo, jeśli jest już w pokoju drugi raz, jako kto?
page-hand-to = Przenieś
ui-room-remove = Usuń z pokoju
ui-room-remove-question = Usunąć z pokoju osobę „{ $name }”? Jej trwająca partia skończy się walkowerem. Później można ją wpuścić z powrotem.
page-removed = Usunięci
ui-room-let-back = Wpuść
page-download-standings = Tabela (CSV)
page-download-games = Zapisy partii
ui-room-delete = Usuń pokój
ui-room-delete-question = Usunąć na zawsze pokój „{ $name }” razem z tabelą? Gracze zachowają swoje partie.

## The standings as a file

csv-separator = ;
csv-decimal-mark = ,
csv-place = miejsce
csv-name = imię
csv-points = punkty
csv-buchholz = buchholz
csv-sonneborn-berger = sonneborn_berger

## Refused requests, by code

refusal-host-only = W tej sieci pokoje zakłada osoba, która uruchomiła Mankalę, w przeglądarce otwartej linkiem gospodarza.
refusal-no-such-room = Nie ma takiego pokoju. Być może został usunięty.
refusal-no-such-player = Nie ma tu takiej osoby.
refusal-not-your-room = To może zrobić tylko osoba prowadząca pokój.
refusal-not-in-room = Najpierw dołącz do pokoju.
refusal-removed = { ui-room-you-removed }
refusal-door-closed = { ui-room-closed }
refusal-room-full = Pokój jest pełny: limit osób to { $most }.
refusal-too-many-rooms = Limit pokoi to { $most }. Najpierw któryś usuń.
refusal-no-name = Wpisz imię albo nazwę.
refusal-player-busy = Ta osoba nie może teraz zagrać.
refusal-tournament-running = To będzie możliwe dopiero po turnieju.
refusal-no-tournament = Żaden turniej teraz nie trwa.
refusal-too-few-players = Do turnieju potrzeba co najmniej dwóch osób.
