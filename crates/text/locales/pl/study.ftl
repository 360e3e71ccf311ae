### The pages for lessons, puzzles, analysis and review. See page.ftl for `ui-` messages.

page-title-learn = Nauka
page-title-puzzles = Zadania
page-title-analysis = Analiza
page-title-review = Omówienie
ui-link-copied = Link skopiowany.
ui-link-local = Działa tylko na tym komputerze.
page-copy-link = Skopiuj ten link

## Help in a game

ui-welcome-link = Naucz się w pięć minut
ui-hint = Rada
page-coach = Trener: ostrzegaj, gdy tracę wygraną lub remis
ui-take-back = Cofnij ruch
ui-play-on = Gram dalej
ui-cancel = { page-cancel }
ui-review = Omów partię
page-analyse = Analizuj pozycję

## Lessons and puzzles

page-lessons = Lekcje
ui-lesson-done = (ukończona)
ui-right = Brawo!
ui-wrong = Niezupełnie
ui-try-again = Jeszcze raz
ui-next = Dalej
ui-next-lesson = Następna lekcja
ui-first-game = Pierwsza wygrana
ui-first-game-text = Znasz już wszystkie zasady. Teraz pokonaj początkującego. Trener ostrzeże cię przed złym ruchem; możesz też prosić o radę.
ui-first-game-start = Zacznij partię
ui-puzzle = Zadanie
ui-daily-puzzle = Zadanie dnia
page-daily-done = (rozwiązane)
ui-puzzle-task = Twój ruch: wygraj. Prowadzi do tego tylko jedno pole.
ui-keep-going = Dobrze! Graj dalej
ui-not-winning = To nie wygrywa
ui-solved = Rozwiązane!
ui-solution-shown = Oto rozwiązanie
ui-next-puzzle = Następne zadanie
page-show-solution = Pokaż rozwiązanie
page-progress = Twoje postępy
page-figure-rating = Ranking
page-figure-solved = Rozwiązane
page-figure-streak = Z rzędu
page-puzzles-adapt = Zadania stają się trudniejsze, gdy rozwiązujesz je za pierwszym razem.

## Analysis

ui-exact-lead = Przy najlepszej grze: { $name } +{ $count }
ui-exact-level = Przy najlepszej grze: remis
ui-estimate-lead = Na oko: { $name } ≈+{ $count }
ui-estimate-level = Na oko: mniej więcej równo
ui-bound-lead = Przy najlepszej grze: { $name } co najmniej +{ $count }
ui-proved = Liczba na polu mówi, o ile kamieni wygrasz (+) lub przegrasz (−), jeśli je wybierzesz, a potem obie strony zagrają najlepiej.
ui-proving = Jeszcze liczę… ≈ znaczy „około”, ≥ „co najmniej”, a ≤ „najwyżej”.
ui-unproved = Ruchów jest za dużo, by policzyć wszystkie. ≈ znaczy „około”, ≥ „co najmniej”, a ≤ „najwyżej”.
ui-game-over = Koniec gry
ui-follow-to = Zagraj najlepsze ruchy aż do ruchu { $number }: pole { $pit }
ui-bad-moves = Ruchu { $number } z linku nie da się wykonać, więc lista kończy się przed nim.
page-back = Wstecz
page-forward = Dalej
page-best-move = Najlepszy
page-best-line = Najlepsze dalsze ruchy
page-set-up = Ustaw
page-share = Link
page-play-on-against = Graj dalej z komputerem
ui-editing-over = Ta partia już się skończyła. Sprawdź, czy w obu rzędach są kamienie.
page-position-text = Plansza jako tekst
page-turn = Czyj ruch?
page-clear = Wyczyść
page-four-each = Po cztery
page-previous-pit = Poprzednie pole
page-which-board = Ta lista może oznaczać dwie plansze. Która jest twoja?
ui-type-pit = { $name }, pole { $pit }: ile?
ui-type-store = { $name }, dom: ile?
ui-typed-all = To wszystko
ui-typed-total = { $rules } · { $stones }
ui-typed-odd = Razem { $stones }, a w grze jest zwykle { $usual }.
ui-reading = Południe: { $south }, dom { $southStore }. Północ: { $north }, dom { $northStore }.
page-explorer = Jak zacząć
page-explorer-turn = Pola
page-explorer-value = Przewaga
page-explorer-played = Ty
page-explorer-faced = Rywal
page-explorer-key = Przewaga to kamienie na koniec, gdy obie strony grają najlepiej. Obok są twoje wygrane–remisy–przegrane po takich ruchach twoich albo rywala.

## What do I play?

ui-ask = Co zagrać?
page-ask-game = W co grasz?
page-ask-purpose = Grasz w innej aplikacji albo na prawdziwej planszy? Podpowiemy ci ruch.
page-ask-game-kalah = Capture (z biciem)
page-ask-about-kalah = Zwykły tryb gier na telefon, zwany też Kalah.
page-ask-game-avalanche = Avalanche (lawina)
page-ask-about-avalanche = Bierzesz kamienie z ostatniego pola i rozkładasz dalej.
page-ask-game-mankala = Mankala
page-ask-about-mankala = Kamienie, które okrążą planszę, omijają swoje pole.
page-ask-other-rules = Inne zasady
page-ask-same-game = Wróć do gry
page-ask-start = Od czego zaczynamy?
page-ask-start-mine = Ja zaczynam
page-ask-start-theirs = Zaczyna przeciwnik
page-ask-start-typed = Plansza wygląda inaczej
page-ask-about-fresh = Nowa gra, po cztery kamienie w polu.
page-ask-about-typed = Wpiszę, ile kamieni gdzie leży.
page-ask-other-game = Inna gra
page-ask-anew = Od nowa
page-retype = Popraw
page-ask-surer = Jeszcze nie zagrane? Mam pewniejszy ruch
ui-ask-resumed = Tu stanęła twoja gra. Czy plansza się zgadza?
ui-ask-thinking = Myślę…
ui-ask-play-pit = Zagraj pole { $pit }
ui-ask-play-pits = Zagraj po kolei te pola
ui-ask-now = graj
ui-ask-then-reply = Potem wskaż ruch przeciwnika.
ui-ask-then-more = Po nich będą dalsze ruchy.
ui-ask-then-over = To kończy grę.
page-answer = Podpowiedz
page-one-move = 1 ruch
page-whole-turn = Zagrane
ui-tap-reply = Wskaż ruch przeciwnika
ui-answer-proved = Przy najlepszej grze { $outlook }.
ui-answer-estimate = Chyba { $outlook }.
ui-answer-so-far = Jeszcze liczę, ale chyba { $outlook }.
ui-answer-final = Ostatecznie { $outlook }.
ui-outlook-win = wygrywasz o { $stones }
ui-outlook-least-win = wygrywasz co najmniej o { $stones }
ui-outlook-level = wychodzi remis
ui-outlook-loss = przegrywasz o { $stones }
ui-outlook-part-win = z wpisanych kamieni zbierasz o { $stones } więcej
ui-outlook-part-level = wpisane kamienie dzielicie po równo
ui-outlook-part-loss = z wpisanych kamieni zbierasz o { $stones } mniej

## Review

page-graph = Przewaga przy najlepszej grze, ruch po ruchu. Straty podaje lista ruchów.
page-figure-best = Najlepsze ruchy
page-figure-lost = Suma strat
page-figure-changes = Zmiany wyniku
page-retry = Spróbuj
ui-retry = Spróbuj znowu
ui-reviewing = Szukam najważniejszych momentów…
ui-unfinished = Partia nie jest dokończona
ui-nothing-to-review = Nie ma jeszcze czego omawiać
ui-review-progress = Sprawdzone ruchy: { $count } z { $all }…
ui-review-proved = Wszystkie ruchy są sprawdzone.
ui-review-unproved = Sprawdzone ruchy: { $count } z { $all }. Pozostałe, z ≈, są ocenione na oko.
ui-played = zagrane
ui-better = lepsze
ui-own-best = Twój ruch z pola { $pit }: lepszego nie było.
ui-own-trims = Przez ruch z pola { $pit } tracisz { $stones }, ale zwycięzca się nie zmienia.
ui-own-changes = Przez ruch z pola { $pit } tracisz { $stones } i zmienia się wynik partii.
ui-their-best = Przeciwnik gra z pola { $pit }. Lepszego ruchu nie miał.
ui-their-trims = Przeciwnik gra z pola { $pit }. Możesz na tym zyskać { $stones }.
ui-their-changes = Przeciwnik myli się, grając z pola { $pit }. To twoja szansa: możesz zyskać { $stones }.
ui-review-ahead = Ruch { $number }: możesz wygrać o { $count }
ui-review-behind = Ruch { $number }: grozi przegrana o { $count }
ui-review-even = Ruch { $number }: zanosi się na remis
ui-review-ahead-estimate = Ruch { $number }: chyba prowadzisz o { $count }
ui-review-behind-estimate = Ruch { $number }: chyba tracisz { $count }
ui-review-even-estimate = Ruch { $number }: chyba po równo
page-next-moment = Inny moment
page-whose-story = Którym graczem jesteś?
page-whole-game = Cała partia
ui-an-estimate = (To szacunek.)
ui-building = Przygotowania do liczenia: { $percent }%

## Show me

ui-show-me = Pokaż
ui-hint-play = Zagraj z pola { $pit }.
ui-show-watch = Patrz na złote pola.
ui-as-you = { $name } (ty)
ui-show-worse = Gorzej: pole { $pit }
ui-show-better = Lepiej: pole { $pit }
ui-show-next = teraz
# With a soft hyphen, for a narrow plate.
ui-show-opponent = Prze­ciwnik
ui-show-back = { page-back }
ui-show-forward = { page-forward }
ui-show-skip = Pomiń
ui-show-close = { page-done }
ui-wins-pit = wygrywa
