### The web pages. Scripts get every `ui-` message and fill in its variables themselves, so those
### cannot choose between variants; `$stones` comes with its noun.

page-description = Graj w mankalę, ucz się jej i analizuj partie.
page-title-play = Graj
page-title-games = Moje partie
page-title-rules = Zasady
page-title-missing = Nie ma takiej strony
page-skip = Przejdź do treści
page-language = Przełącz na polski
page-menu = Menu
page-needs-script = Plansza wymaga JavaScriptu.
page-cancel = Anuluj
page-done = Gotowe
ui-offline = Brak połączenia z serwerem. Ruchy są zapisane; próbuję ponownie…
ui-failed = Nie udało się. Spróbuj ponownie.
ui-out-of-range = { $name }: podaj liczbę całkowitą od { $least } do { $most }.

## Settings

page-settings = Ustawienia
page-speed = Animacja
page-slow = Wolna
page-normal = Zwykła
page-fast = Szybka
page-no-animation = Brak
page-sound = Dźwięk
page-off = Wyłączony
page-on = Włączony
page-theme = Tło
page-auto = Jak w systemie
page-light = Jasne
page-dark = Ciemne
page-board-wood = Drewno
page-board-night = Nocne niebo
page-board-plain = Duży kontrast
page-pebbles = Kamienie
page-pebbles-glass = Szkiełka
page-pebbles-beans = Fasolki
page-pebbles-discs = Krążki
page-keys = Klawisze: numer pola wykonuje ruch, Ctrl+Z go cofa, ← i → przeglądają ruchy, Esc pomija animację.

## The board

page-board = Plansza
page-commentary = Komentarz
ui-south = { side-south }
ui-north = { side-north }
ui-you = Ty
ui-opponent = Przeciwnik
ui-computer = Komputer
ui-at-level = poziom { $level }
ui-pit = pole { $pit }
ui-your-store = Twój dom
ui-pit-name = { $name }, pole { $pit }: { $stones }
ui-store-name = { $name }, dom: { $stones }
ui-preview = Pole { $pit }: { $effect }
ui-passed-over = Pominięte
ui-captured = Bicie! +{ $count }
ui-nothing-opposite = Nie ma czego bić
ui-extra-move = Dodatkowy ruch!
ui-swept = Pozostałe kamienie +{ $count }
ui-passed = Nie ma czym grać
ui-other-row = To drugi rząd. Wybierz jedno z podświetlonych pól.
ui-empty-pit = Pole { $pit } jest puste. Wybierz pole z kamieniami.

## A game

page-new-game = Nowa gra
page-undo = Cofnij
page-redo = Ponów
page-flip = Obróć
page-flip-board = Obróć planszę
page-resign = Poddaj
ui-again = Jeszcze raz
page-moves = Ruchy
page-no-moves = Tu pojawi się lista ruchów.
page-step-first = Na początek
page-step-back = Ruch wstecz
page-step-forward = Ruch naprzód
page-step-last = Do ostatniego ruchu
ui-versus = { $south } kontra { $north }
ui-goal = Zbierz w swoim domu więcej kamieni niż przeciwnik.
ui-how-to-start = Wybierz podświetlone pole.
ui-your-move = Twój ruch
ui-to-move = Ruch ma { $name }
ui-thinking = { $name } myśli…
ui-unproven = { move-unproven }
ui-you-sow = Rozsiewasz…
ui-sowing = { $name } rozsiewa…
ui-browsing = Podgląd: ruch { $ply } z { $plies }
ui-move-name = Ruch { $number }: { $name }, pole { $pit }
ui-you-win = Wygrywasz!
ui-wins = Wygrywa { $name }
ui-draw = Remis
ui-reason-empty-row = Jeden rząd jest pusty, więc pozostałe kamienie trafiły do domu właściciela.
ui-reason-handed-over = Jeden rząd jest pusty, więc pozostałe kamienie trafiły do domu przy tym pustym rzędzie.
ui-reason-empty-board = Na polach nie ma już kamieni.
ui-reason-majority = { reason-majority }
ui-reason-resigned = { reason-resigned }
ui-reason-agreed = { reason-agreed }
ui-reason-forfeit = { reason-forfeit }
ui-reason-double-forfeit = { reason-double-forfeit }
ui-reason-time = { reason-time }
ui-reason-adjudicated = { reason-adjudicated }
ui-you-time = Skończył ci się czas.
ui-you-forfeit = Przegrywasz walkowerem.
ui-you-resigned = Poddajesz partię.
ui-resign = Poddaj partię
ui-resign-question = Poddać tę partię?
ui-resign-side-question = Czy { $name } poddaje tę partię?
page-see-board = Zamknij i pokaż planszę
page-result = Wynik
ui-sending = Wysyłam twój ruch…
ui-game-restored = Serwer wrócił do wcześniejszej kopii tej partii.
ui-missed-moves = Twój ruch nie został wykonany, bo partia zmieniła się, zanim dotarł.
ui-missed-undo = Nic nie cofnięto, bo partia w międzyczasie się zmieniła.
ui-missed-redo = Nic nie ponowiono, bo partia w międzyczasie się zmieniła.
ui-missed-resign = Partia skończyła się, zanim dotarło twoje poddanie.
ui-missed-offer = Propozycja nie została złożona, bo partia w międzyczasie się zmieniła.
ui-missed-answer = Ta propozycja jest już nieaktualna.
ui-game-gone = Tej partii już nie ma. Oto nowa plansza.
